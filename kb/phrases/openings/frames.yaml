# Each frame is filled with several short openings, which then take the frame's label.
# Under `as-filled` they keep their own.
as-filled: |
  hey team, {}
  hi all, {}, can someone take a look?
  {}, any ideas?
  {} on ledger-prod since this morning
  {}, started about 20 min ago
  help, {}
  ugh {} again
  anyone else seeing {}?
  seeing {} in staging
  we're getting {} in prod
  {} after the upgrade
  {} since yesterday's deploy
  {}, worked fine last week
  {}. nothing changed on our side
  {}, what should I check?
  {}, how do I fix this?
  how do I debug {}
  {} - what do I do
  why {}?
  {}, please help, this is blocking the release
  got paged: {}
  so {} and I have no idea why
  {}, customers are affected
  urgent: {}
  {} in eu-west-1, the other regions are fine
  {} on the new cluster, the old one is ok
  merged a terraform PR an hour ago and now {}
  we upgraded to 1.32 last night and today {}
  thought we fixed it but {}
  still {}
  {}, same as last week
  it's back, {}
  {}. who can help?
  morning, {}, been like that all night
  Hello, we are facing an issue where {}. Please advise.
  {}, I've been staring at this for an hour
  {} (atlas-stg)
  fyi {} right now, looking into it
  heads up, {}, investigating
  {}, has anyone seen this before?
  {}, already tried restarting, no luck
  quick one, {}, is that a known problem?
  {} and the demo is tomorrow
  sorry to bother you, {}
  I'm on call and {}, where do I start
  {}, everything else looks healthy
  our database team reports {}
  {}, so the jenkins builds are queueing
  {} and checkout is throwing 500s
  console just says {}
  keeps failing with {}
  {}, third time today
  not sure if this is the right channel but {}
  {}, thanks in advance
  apply went through ok but {}
  we moved to al2023 on monday, now {}
  {}, a first for us
  looks like {}
  I think {}
  {} for the last 40 minutes, only on some of them
  what is happening here, {}
  did someone change something? {}
  {}, it was all good until lunch
  [FIRING] {}
  is it just me or {}
  new account, first cluster, {}
  {} :fire:
  following the runbook didn't help, {}
  what does it mean when I get {}
  {}, it's 3am and I'm out of ideas
  {}. I followed the guide step by step.
  {}. The docs were no help.
  {}. The rest are fine. Thanks!
  Going through the tutorial. {}. Is that expected?
  {}, my colleague is on holiday
  {} although we fixed the config
  {}, and rolling back fixes it
  {} whenever load gets high
  we fixed the role but {}
  {}, a reboot fixes it for a while

over: |
  postmortem for the {} incident is up
  the {} post-mortem needs comments
  RCA for {} is published
  retro about {} is on thursday
  fyi the {} from yesterday is fixed
  the {} issue is resolved
  {} is sorted now, thanks all
  {} was last week, all good now
  we had {} last month
  remember the {} outage?
  closing the ticket about {}
  no more {} since the fix
  haven't seen {} in weeks
  update: {} has cleared
  that {} thing turned out to be a typo, fixed
  {} earlier was a false alarm
  writing up last quarter's {} incident
  thanks for the help with {} yesterday
  is this the {} thing from last time
  the {} errors have stopped
  blameless review of {} moved to friday
  {} is gone after the rollback
  confirmed, the new version fixes {}
  that worked, {} no longer happens
  action items from the {} incident are done
  for the record, {} on tuesday was my change, reverted
  we recovered from {} overnight
  back in march we saw {} once
  nvm about {}, works now
  good news, {} is history
  I don't see any {}
  we don't have {} at the moment
  no sign of {} today
  Noor fixed the {} problem
  root cause of the monday outage: {}
  {} is behind us
  we survived {}
  at my last job we got {} a lot
  turns out {} was only the drill
  zero cases of {} this week
  the {} errors ended at noon
  stand down on {}
  debrief on {} is in the folder
  impact was half an hour of {}
  {} at first, second try worked
  {} for a few minutes, all caught up
  shoutout to Bo for sorting out {}

chatter: |
  PR to add an alert for {}
  please review the runbook for {}
  I wrote a doc on {}
  added a dashboard panel for {}
  nice blog post on {}
  lunch and learn: {}
  renaming the {} alert
  who owns the alert for {}?
  the wiki page on {} is out of date
  ticket to handle {} better is in the backlog
  added a test that simulates {}
  we should document what to do about {}
  tuning the threshold of the {} monitor
  the talk covers {} and more
  interview question about {}
  my PR guards against {}
  changelog says they fixed {}
  where's the playbook for {}?
  this is unrelated to {}
  training exercise for new hires: {}
  lol imagine {} on a friday
  TIL about {}
  can you approve my change for the {} alarm
  I muted {} in dev
  we should write down how to handle {}
  someone should make a runbook for {}
  for the report I need to know how often we got {}
  reading up on {} for the docs
  reading the aws docs about {}
  the runbook link in the {} alert is wrong
  let me know if you ever see {}
  the grafana panel for {} needs a better title
  adding {} to the onboarding guide
  the script now retries when it sees {}
  pro tip: {} usually means a config slip
  studying {} for the exam

question: |
  how do we prevent {} in future?
  what would happen if {}
  do we have an alert for {}?
  how would we detect {}
  is there a metric for {}
  should we page on {}?
  what's the best way to avoid {}
  hypothetically, if {}, who gets called?
  would reservations protect us from {}
  how can I simulate {} for a test
  for the design doc, how likely is {}
  has anyone written automation for {}?
  just curious, how common is {}
  could the new design lead to {} some day?
  suppose {}, then what
  in theory we could get {}

plan: |
  tomorrow's maintenance may cause {}
  expect {} during tonight's upgrade
  game day next week will cover {}
  we'll add monitoring for {} next sprint
  planning a change so we never get {}
  if you see {} this weekend it's the drill
  going to reproduce {} in the sandbox on monday
  next quarter's goal is less {}
  agenda for friday: {}
  I'll write the runbook for {} tomorrow
  I'll look into preventing {} at some point, no rush
  want to try a bigger size so we avoid {}
  todo: guard against {}

elsewhere: |
  gke: {}
  {} on aks
  {} in our gke cluster
  {} on minikube
  azure cluster, {}
  {} on my k3s homelab
  {} in gcp
  {} on openshift
  my laptop: {}
  {} on my home pc
  the android emulator says {}
  {} in the databricks workspace
