# What people say around an opening, which changes nothing: around an incident, or around anything.
incident: |
  no deploys today
  no terraform changes that I know of
  nothing changed
  nobody touched anything
  the console looks normal
  ec2 says the instances are fine
  instances look alive
  status checks are green
  the old nodes are ok
  older workers unaffected
  the other node group is healthy
  rest of the cluster seems fine
  other clusters are ok
  staging is fine
  apps are still serving
  the controller is running
  the pods themselves look healthy
  nodes are Ready
  plenty of cpu and memory
  security groups look right
  same config works in dev
  I can ssm in
  my sso login is fresh
  it worked on friday
  was fine yesterday
  worked last week
  this has been ok for months
  never seen this before
  happened 4 times since midnight
  it recovers and then comes back
  we clear it and it is back an hour later
  goes away for a bit after a reboot
  started during the morning peak
  started around 10:30
  began right after lunch
  since about 6am
  since sunday
  for like 20 min now
  for the last two hours
  its been 45 minutes
  been like this all night
  getting worse
  about a third of them
  only some of them
  all of them
  only in one az
  just the new ones
  both prod and staging
  within a couple of minutes of each other
  second time this week
  tried twice
  retried and got the same
  restarted it, no change
  rolled back and it didn't help
  been poking at it since 8
  I'm stumped
  out of ideas
  no clue why
  haven't looked at the logs yet
  logs don't say much
  nothing obvious in the events
  not sure since when
  I have a bad feeling
  what gives
  any ideas
  anyone seen this
  where do I even start
  can someone look
  pls help
  is that normal
  what am I missing
  how do I fix it
  should I just roll back
  pager just went off
  just got paged
  woke up to this
  just noticed
  customers are noticing
  the release is blocked
  we have a backlog building
  the data team is waiting
  ml team is asking
  devs are complaining
  the search api is affected
  checkout is degraded
  ci is backed up
  need this for a demo tomorrow
  load test is at 3
  traffic is low
  traffic doubled
  it's costing us money
  we upgraded to 1.33 yesterday
  bumped the module last night
  after the ami update
  since the node rotation
  after this morning's apply
  merged a small PR earlier
  terraform plan was clean
  apply finished ok
  we moved to new subnets
  added a new node group today
  created a managed group for the batch team
  changed the launch template this afternoon
  scaled the asg from 4 to 9
  bumped desired to 12
  switched to al2023
  we're on karpenter
  set it up with eksctl
  built with terraform
  new account
  brand new cluster
  private subnets
  self managed nodes
  security did some cleanup on monday
  I inherited this cluster
  followed the docs
  the person who built it is on pto
  I'm on call for the first time
  was about to log off
  doing the monthly patching
  we're migrating the workloads over
  can whoever is on call take a look
  I'm in meetings until 3
  that's all I have
  someone deleted something yesterday
  I cleaned it up and it came back
  the ticket has more detail
  any pointers welcome
  we tried the runbook
  I followed the docs
  checked the runbook already
  the other group works fine
  the same config is ok in dev
  by hand it works
  we have a reservation
  this shouldn't happen
  the old ones are happy
  the review was approved
  thanks for any hints
  ever since the node was replaced
  third time tonight
  twice already tonight
  we go live tonight
  not urgent but annoying
  not an emergency
  no impact yet
  it's getting expensive
  finance has noticed
  since the sale started
  since the campaign ended
  ahead of black friday
  usually during the spark job
  in the middle of the nightly etl
  the kafka consumers are lagging
  these run our elasticsearch
  airflow is backed up
  the postgres pods live there
  jenkins builds are waiting
  a reboot fixes it for a while
  it comes back if I restart it
  fine for an hour after a bounce
  my guess is iam
  probably something I did
  maybe the network
  could be a coincidence
  its twin is healthy
  never happens on the other cluster
  normally takes two minutes
  I only changed a tag
  right after my change
  will dig in properly tomorrow
  handing this over unsolved
  for two days now

any: |
  hey
  hi team
  hey folks
  morning
  ok so
  so
  hmm
  ugh
  sorry
  btw
  quick one
  thanks
  cc @maria
  @here
  on falcon-prod
  in otter-stg
  on birch-dev
  cluster is maple-prod-eu
  this is on cedar-ci
  for the garnet cluster
  on harbor-prod-2
  in us-east-1
  eu-west-2
  in the sandbox account
  the m6i ones
  the general pool
  for the platform team
  as far as I can tell
  I think
  apparently
  for what it's worth
  if that matters
  more in thread
  at 14:20
  like 30 of them
  you know the one
  long story
  lol
  fyi
  good morning
  evening all
  not urgent
  no rush
  low priority
  heads up
  tonight
  this morning
  on gannet-etl
  on osprey-prod
  vireo-data
  for the spark team
  the kafka pool
