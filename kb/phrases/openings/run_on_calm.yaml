# Run-on messages in the words of incidents, which tell of none.
chatter: |
  32 nodes, 32 instances, utilisation 55%, nothing exciting
  fyi 20 instances and 20 nodes, cpu at half, dull as anything
  both say 30 now, asg and kubernetes, good to go
  aws shows 6, the cluster shows 6, we're fine
  the asg says 15 and k8s says 15, so all good
  no cordoned nodes left, no old amis left, and I'm logging off
  demo went fine and the cluster behaved
  tenant onboarded, their pods are all running
  the node graph is a nice wave again, up by day and down by night
  month end ran on time, the autoscaler gave it thirty nodes
  the windows workers took patch tuesday in their stride
  dr rehearsal went well, the restored group joined first time
  kubecost says we're at 75% efficiency, best month so far
  the ray cluster got all 16 workers in two minutes
  the blue group is up, its nodes are listed, and traffic is moving over as planned
  aws had all the machines we asked for this morning
  no capacity problems in any zone today
  I'm out of capacity this week, ask me monday
  we have no capacity on the team for that this sprint
  don't upgrade the nodes yet
  hold off on the cluster upgrade for now
  don't touch the cluster yet, I'm taking a snapshot
  please don't upgrade anything yet
  handover: calm evening, zero nodes NotReady and zero pods pending
  karpenter took us from 50 nodes to 15 once the rush ended, just as intended
  the console and kubectl both list twenty, as they should
  ec2 says 11 and kube says 11, all matching
  cluster-autoscaler has nothing to do, which is right for a sunday
  cluster-autoscaler status: healthy, no unschedulable pods, no scale down candidates
  we use spot instances
  on spot instances
  spot instances, mostly
  none of the pods are Pending this morning
  no nodes are NotReady and no pods are Pending
  none of our nodes is NotReady or cordoned
  none of the workers are NotReady
  handover for egret-prod: no NotReady nodes, no pending pods, nothing to pass on
  morning, all 24 workers are Ready and the overnight batch finished on time
  fyi the asg has twelve and the cluster has twelve, so the counts match
  quiet shift. not one page, karpenter did its thing, going to bed
  scaled rook-data from 5 to 9 and all four new boxes joined within two minutes
  the roll is on node 7 of 12 and moving along nicely, about three minutes each
  karpenter removed eighteen nodes after the promo ended, utilisation is back at 70%
  nothing stuck, nothing cordoned, nothing pending. have a good weekend
  fyi the spark job ran on 40 fresh nodes tonight and they all went away afterwards
  kafka is moved to the new group, no pod had to wait, thanks all
  status: finch-stg is on 1.32, every node group Active, add-ons healthy
  checked the subnets before the sale, over 3000 free ips in each
  not urgent, just sharing that cluster autoscaler saved us 30% last month
  the autoscaler took us up to 35 at peak and back to 10 by midnight, textbook
  end of day: zero evictions, disks around 40%, memory comfortable
  for the record none of the workers went NotReady during the load test
  I cordoned two nodes myself for a test, ignore them
  those pending pods are the overprovisioning placeholders, they're meant to be there
  the gpu boxes came up with all eight cards visible, ml team is happy
  morning check done, dns is fine, pulls are fine, aws-node is 2/2 everywhere
  the new ami looks good, ten out of ten instances became nodes
  first night on karpenter and there were no surprises
  fyi lark-eu is at 20% utilisation because we prescaled for tomorrow, that's intended
  we're at 60 nodes right now which is normal for a monday morning
  every nodeclaim registered in under a minute during the rehearsal
  drained six workers tonight and no pdb got in the way
  nobody has seen a NotReady node in three weeks, nice work
  the kms key swap went in and launches carry on as usual
  daily numbers for shrike-prod: 42 nodes, 1100 pods, none pending, no restarts
  on call summary: one disk alert that was a test, otherwise silence
  the sale is going well, the cluster is keeping up and we have headroom
  I haven't seen any pods stuck or nodes missing since I took over at 8
  fyi I rebooted a worker for the kernel patch and it came back Ready as expected
  the old node group is deleted and the vpc went with no fuss
  spot has been calm all week, hardly any interruptions
  just so you know, the extra instances in ec2 are mine, for a benchmark
  good evening, taking over the pager. dashboards are green and I have no questions
  no capacity errors and no quota trouble in tonight's scale test
  the node count dropping is me, I'm shrinking the dev group
  wren-dev has no nodes at night by design, it wakes at 7
  watching the upgrade, so far each node cordons, empties and goes in a few minutes
  ec2 shows 16, kubectl shows 16, moving on to the next cluster
  happy to say karpenter packs so well that we run a third fewer boxes
  nothing to report from the weekend, no stuck drains, no failed launches
  the addon updates are through on all four clusters and they're Active
  new hire has kubectl access now and can see the nodes
  pods are getting their iam roles properly on the new cluster, checked all twelve
  image pulls are twice as quick with the cache, cold nodes included
  fyi kafka and spark both live on rook-data now, in case you're looking for them
  morning everyone, coffee then node patching, shout if you need me
  I'm out tonight, priya has the pager and knows about the karpenter change
  can somebody review my change to the autoscaler thresholds, not urgent
  the runbook for nodes that don't join has moved to the new wiki
  added a panel that compares asg size to node count, have a look
  renamed the NotReady alert and sent it to the platform rotation
  ticket for the low utilisation work is in the backlog, pick it up if you're bored
  great talk this morning on why drains get stuck, slides are in the drive
  my kid asked what a pending pod is and I had no good answer
  the cost report is out, nodes are 55% of the bill and trending down
  we have 9 clusters and about 400 workers in total, for whoever asked
  thanks for staying up for the roll tonight, it was very boring, as it should be
  all replicas scheduled straight away after the deploy, 30 of 30
  no sign of memory pressure on the smaller instances after a week
  the cluster shrank overnight like it's supposed to
  fyi three nodes show SchedulingDisabled as part of the normal rotation, no action required
  the workers aren't short of anything, cpu 35%, ram 50%, disk 30%
  shift notes: two nodes were replaced on schedule, pods moved cleanly, no alerts
  the quota increase came through, we can have 2000 vcpus now
  egret-prod sailed through the morning peak with room to spare
  I looked and there aren't any unregistered instances or orphaned nodeclaims
  neither cluster has had a pending pod for more than a few seconds today
  smoke test passed: node joins, pod gets an ip, dns resolves, image pulls
  karpenter added five nodes for the etl and took them away again, all as designed
  the 4 machines I added are in the cluster and taking pods
  just an update, the migration is at 60% and nothing has gone wrong
  upgrade of the managed group took 22 minutes, no errors, on to prod
  bumped desired to 14 and kubernetes sees 14. done
  nothing is on fire, I only wanted to say the new node dashboards are lovely
  sitting in the change call, nodes are rolling, all calm
  weekly health: no node flaps, no ip shortage, no throttling
  we never ran out of addresses during the launch, the secondary cidr paid off
  the audit found no workers with full disks and none out of date
  handing over with a clean board, all nodes ready in all regions
  tonight's spark run used 300 executors and none of them waited for a node
  utilisation is 65% since the sale ended, karpenter trimmed the rest
  not a single failed pull since we moved to ecr
  I count 18 instances and 18 nodes, so whatever you saw was just boot time
  CA is scaling up and down happily on the new version
  kafka brokers each got their own node and are in sync
  fyi the churn you see on pipit-ci is normal, runners come and go with the builds
  who's got the pager tonight? want to tell them about the new node pool
  morning! cluster names are changing, swift-ml becomes swift-train, nodes untouched
  the gpu quota request is filed, no hurry on it
  everything I deleted today actually deleted, a personal best
  coredns is at four replicas and lookups are under a millisecond
  overnight: no NotReady, no Pending, no Evicted, all quiet
  both the old and the new workers are healthy, so I'm off to lunch
  no nodes are stuck and no claims are waiting, I checked twice
  left the canary node running for a day and it hasn't dropped out once
  the autoscaler hasn't needed to add anything today, traffic is light
  karpenter has had nothing to remove since we're already tightly packed
  node 3 of 8 is cordoned and draining right now, on pace
  dev is tiny today, three nodes, because everyone's at the offsite
  aws-node rolled out to all 50 hosts without one restart
  access entries are live and every kubelet and human can still get in
  ran the failover exercise this morning, the replacement nodes were in within 90 seconds
  pods pending for a few seconds while karpenter boots a node is expected, nothing to see
  black friday status, hour six: 120 nodes, all Ready, latency flat
  I've nothing for standup except that the node roll is finished
  the reserved p5s arrived and joined, training starts after lunch
  good morning from the early shift, clusters healthy, queue empty
plan: |
  tonight I'm taking egret-prod from 8 to 14 nodes ahead of the sale, no action needed
  fyi we roll the kafka workers at 22:00, you'll see them cordoned one at a time
  morning, the plan for today is to drain the old group and delete it after lunch
  not urgent, but some day we ought to let karpenter consolidate the spark pool
  heads up that nodes will go NotReady briefly during saturday's network work
  next week we swap the ebs key, and I'll test a launch in dev first
  I'm going to reboot three workers this evening for the kernel fix
  we'll prescale before the campaign so that pods don't sit pending
  after the sale ends I'll shrink rook-data back to ten nodes
  planning to replace cluster autoscaler with karpenter on finch-stg in march
  the 1.33 node roll starts at nine, should take two hours, I'll post when it's done
  expect some pending pods around 6 while I move the batch group
  tomorrow morning I'll add a secondary cidr so we never run short of ips
  about to bump the vpc cni, aws-node will restart on each host
  we intend to raise the vcpu quota before black friday
  this weekend the dev clusters go to zero nodes to save money
  I'll be terminating a few instances on purpose at 3 to see how fast they're replaced
  on thursday the gpu group moves to the new ami, training will pause
  going to grow the root disks to 100 gigs with the next rotation
  proposal: alert when the asg has more instances than the cluster has nodes
  the spark team wants 50 extra boxes tonight, I'll add them around eight
  we're thinking of turning on scale down for the kafka group, not decided
  later today I'm moving us from aws-auth to access entries, shout if that's bad timing
  reminder that the old cluster and its vpc get deleted on friday
  I want to get utilisation from 30 to 60 percent this quarter by tuning consolidation
  maintenance tonight: coredns and kube-proxy add-ons, no downtime expected
  will cordon the 1a nodes in an hour for the az exercise
  the idea is to bring up six new workers, wait for them to join, then drain the six old ones
  fyi I'll pause karpenter during the migration so it won't add or remove nodes
  we are going to pin the node count for the sale, the autoscaler will be off until monday
  next sprint I'll look at making the nodes join faster
  no rush, I'd like to try spot for the ci pool at some point
  scheduled for 02:00: managed node group update on lark-eu, one node at a time
  before the upgrade I'll relax the pdbs so the drain doesn't hang
  we'll be switching registries tomorrow, I'll prepull the images on all workers
  starting the worker rotation on shrike-prod now, will update here
  kicking off the scale up for tonight's load test, 10 to 40
  I'm about to delete the idle node group, last call
  in q2 the pods move from irsa to pod identity, team by team
  game day on wednesday: we'll make a node NotReady and see who notices
  if the new boxes don't join tonight we'll go back to the old template
  my plan for the morning is bigger instances for elasticsearch so memory has some slack
  we'll reserve gpu capacity for the june training run
  just a warning that I'll be resizing the asg a few times this afternoon
  once kafka is off them, those five nodes will be retired
  tonight's change: new launch template, instance refresh, then verify the node count
  draft schedule has staging nodes on tuesday and prod nodes the week after
  I might lower the max on the spark pool after month end
  we will add node-local dns during the next window
  gonna leave the roll running overnight and check it at breakfast
over: |
  recap of last night: three workers went NotReady, we replaced them, all fine since
  the instances that weren't joining yesterday are all in now, it was a route
  morning, the pending pods from overnight cleared once the quota went up
  fyi karpenter is removing nodes again after I dropped the annotation
  the roll that sat on one node finished after we fixed the pdb
  asg and cluster agree again at ten each, thanks for the help
  last month's sale left us with 60 idle nodes for a week, we've since fixed consolidation
  closing this out, the kms policy was corrected and the kafka group launches normally
  we had ip exhaustion on rook-data in the spring, prefix delegation solved it
  for the retro: the autoscaler added nothing for 40 minutes because of a missing tag
  dns was flaky for an hour this morning and has been solid since the coredns scale up
  the spark nodes used to fall over every night until we reserved memory for the kubelet
  update: all nodeclaims registered after the access entry went in
  tonight's image pull trouble is over, the token was renewed
  the disk pressure on the builders hasn't come back since we doubled the volumes
  that stuck node group finally deleted, nothing more to do
  gpus are showing up again with the right ami, training has resumed
  summary for those who were asleep: capacity ran out in 1a, we added types, recovered by 4
  aws-node stopped crashing when we put the policy back, all 2/2 now
  I was locked out of kubectl earlier but it was my own profile, sorted
  postmortem is up for the day the new boxes never became nodes
  handover: there was one NotReady node at 2, it was replaced, nothing outstanding
  the cordoned worker emptied in the end and the upgrade completed at 23:40
  good news, the cluster shrank last night for the first time in weeks
  a year ago we had workers dropping out mid job, glad those days are gone
  the addon is Active again and the badge has gone
  pods have their credentials back, the trust policy had a typo
  yesterday's unauthorized kubelets were down to the aws-auth edit, reverted and healthy
  everything that was pending is running now, you can deploy
  the missing four joined as soon as the nat was back, we're at full strength
  no more NotReady since the ami rollback, calling it resolved
  karpenter did scale in the end, I was just impatient
  last week the autoscaler wouldn't shrink the group, turned out to be a kube-system pod, done now
  the vcpu limit bit us on monday, it's been raised and the nodes are up
  incident closed: nodes rejoined, backlog drained, kafka lag at zero
  writing up how the drain hung during the march upgrade, comments welcome
  the evictions stopped after the log fix and the disks are at 35%
  all better this morning, the workers stayed Ready through the whole batch
  earlier noise about nodes not joining was me looking at the wrong cluster
  we got our spot capacity back around six and the queue has caught up
question: |
  not urgent, how does karpenter decide which node to remove when utilisation is low?
  morning, what's a sensible time for an instance to become a node? writing an alert
  curious whether kafka should get its own node group or share with spark
  for tonight's roll, is it better to cordon everything first or go one by one?
  what would happen to the pods if a node went NotReady in the middle of a spark job?
  is there a metric for asg size minus node count? would like to graph it
  how many ips does each worker hold in reserve? sizing subnets for a new cluster
  do we need a bigger vcpu quota for the sale or is 1000 enough?
  nothing's broken, I just wonder how the autoscaler picks between two groups
  which kms permissions would the nodes need if we moved to our own key?
  can someone explain what SchedulingDisabled means? saw it in a tutorial
  what's the usual way to keep a pdb from blocking upgrades? designing our chart
  does karpenter work with gpu instances out of the box? we may need some next year
  before I scale egret-prod from 6 to 12, is there anything I should tell finance?
  how big do people make root disks for ci nodes?
  is 40% utilisation considered ok for a production cluster?
  who decides when the node groups get upgraded, us or security?
  learning eks here: what's the difference between a nodeclaim and a node?
  would you run coredns on karpenter nodes or keep it on the managed group?
  where can I read about how pods get aws credentials? no problem, just studying
  should the dev cluster shrink to zero at night, or is that more trouble than it's worth?
  any tips for making image pulls quicker on new nodes? they work, I'm just greedy
  how long does a managed group update normally take for 30 nodes? need to book a window
  is it safe to reboot a worker while kafka is on it?
  what order do I delete things in when we retire a cluster next month?
elsewhere: |
  the spark job died again tonight on a null in the input, rerunning it
  kafka consumer lag is climbing since the sale, the handler is just slow
  morning, one msk broker is at 90% disk, raising the storage
  fyi the emr cluster asked for ten core nodes and got six
  third time tonight the airflow dag has failed on the same sql
  my laptop drops off the wifi every hour, comes back if I reboot it
  the elastic cloud cluster shows 5 nodes and we pay for 6, raised it with their support
  not urgent, the rds replica is at 8% utilisation and nobody has downsized it
  jenkins has twelve builds pending because someone holds the deploy lock
  the ecs service wants 10 tasks and has 6, it's been like that since lunch
  redis failed over twice this morning, elasticache maintenance apparently
  my pull request has been pending for three days and no one has looked
  the office printer says not ready again, power cycling helps for a day
  the data migration has been sitting on the same table for 40 minutes
  a cassandra node on the bare metal ring won't rejoin after its disk swap
  snowflake warehouse never suspends and it's costing a fortune
  the sqs queue isn't draining, the lambda behind it is throwing
  payments are stuck in pending at the provider since about nine
  our gke pool didn't scale last night, the gcp team is on it
  the vpn has kicked me off four times tonight
  fyi the marketing site's dns is wrong at the registrar, not ours to fix
  checkout is throwing 500s since the release, it's a bad feature flag
  the kafka topic has 12 partitions and only 8 have a consumer
  spark stage 14 has been on the last task for an hour, classic skew
  github actions is slow this morning, their status page admits it
  ten people accepted the invite and six joined the call
  the rabbitmq queue has 40k messages and isn't shrinking
  docker desktop ate my whole disk again, pruning as we speak
  the flink job keeps restarting on a serialization exception after my change
  okta says unauthorized when I open the expenses tool
  my home server loses its gpu after every suspend, a reboot brings it back
  the postgres vacuum has been running since midnight and the table is still bloated
  databricks job clusters take 15 minutes to start today
  node 22 broke our frontend build, pinning to 20 for now
  the slurm queue is full and my job has been pending since tuesday
  the warehouse scanners keep going offline on the night shift
  fyi the nightly dbt run is late, a source table didn't arrive
  the mongo atlas secondary is unreachable again, their support is looking
  zookeeper on the old vms lost quorum tonight, the dba team has it
  the cdn purge has said in progress for an hour
  not urgent but the wiki search has been broken since the weekend
  lambda is hitting its concurrency limit during the sale, asked for more
  our android build runs out of heap on my machine, fine on my colleague's
  I ordered six monitors and only four turned up
  the sales dashboard shows 10 orders and the database has 6
  the kafka connect sink stopped on a schema change, resumes if I skip the record
  stripe webhooks are arriving late this morning
  the proxmox box in the closet froze again mid backup
  the opensearch domain has been yellow since the reindex, one shard unassigned
  the email campaign is stuck at 30% sent
  morning, the etl loaded yesterday's file twice so the numbers are doubled
  the unit tests hang on the same case every time since I bumped jest
  sidekiq workers are idle while jobs pile up, wrong queue name I think
  the meeting room screen never wakes up unless you unplug it
  aurora didn't scale down after the promo, still at 64 acus
