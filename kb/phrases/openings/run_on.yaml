# Openings of one to three sentences, which tell the symptom indirectly or among incidental words.
instances-failed-to-join: |
  doing an online course and my nodes never join
  sorry for the basic question, the instances won't join and I did what the guide said
  probably a silly question, but my nodes aren't joining the practice cluster
  total beginner here, following a workshop and the workers don't join, apologies if this is obvious
  running in ec2: 20. in lens: 14
  aws console 12, kubectl 9. where are the other three
  the fleet came back from the weekend shutdown in ec2 only
  moved the group to the shared vpc and its instances don't get as far as being nodes
  gave the new hosts an hour to show themselves in the cluster and they haven't
  nine healthy targets in the asg, yet I can only find five of them with kubectl
  ubuntu workers boot to a login prompt and that's as far as they get, no node
  capacity looks fine in aws and terrible in kubernetes, a third of the hosts never came in
  the dhcp options were changed on friday and monday's instances haven't registered
  local zone instances run happily and never appear as workers
  we keep shrinking: every instance that's replaced is one node fewer, though the asg stays full
  I'm a backend dev covering for infra. I upped a number in terraform, aws made computers, kubernetes didn't get them
  dr rehearsal and the restored group's instances aren't becoming part of eks
  since we put the proxy in, whatever boots stays unknown to the cluster
  the outpost servers power on fine, eks just doesn't pick them up
  tried a bottlerocket group as an experiment, got three instances and nothing in the cluster to show for it
  the blue group is fully up in aws, so why is everything still running on green with no blue nodes listed
  our grafana has two lines, instances and nodes, and they split at 11:05 and haven't met since
  the replacements booted an hour ago and are sitting outside the cluster
  instances are created ok but in kubectl they are not coming
  the scale up gave us ec2 instances and no extra workers in k9s
  kubernetes only acknowledges half of the servers we're running
  scaled up before the standup, the boxes exist, none is a node yet
  there are fewer nodes than instances on tanager-prod, by five
  the machines from the new image start up and eks never hears from them
  where did my workers go? ec2 has all six and kube has two
  four running instances, no new nodes, and the team is waiting
  I resized the fleet and the additional vms are not shown in the cluster
  the group got bigger this morning and the list of nodes did not
  our extra servers are sitting in the console and have yet to be seen by kubernetes
  aws has thirteen of them running, k8s knows about eight
  the launch went through and the hosts are up, yet the cluster has gained nothing
  the autoscaling group lists fourteen members and the cluster lists nine. been that way for an hour
  I count 7 in the ec2 console and 4 in kubectl on egret-prod, the gap isn't closing
  we added capacity for the launch tonight but kubernetes doesn't seem to have got the memo
  morning all. overnight the asg replaced two workers and their successors are nowhere in the cluster
  three instances have been up for 25 minutes with green checks and there is no node object for any of them
  aws is billing us for machines that eks knows nothing about
  fyi the kafka group on rook-data has its instances but they never turned into workers
  not urgent since it's dev, but whatever I launch from the new template stays a plain ec2 instance
  raised min size to 5, ec2 obliged, get nodes still prints the same 3
  the numbers don't add up on finch-stg: twenty instances, sixteen nodes
  I can ssh to the new machine and it looks fine, it's just not in the cluster
  every box from the packer image boots and then sits outside the cluster. the stock image goes right in
  the group thinks it is at full strength but kube is two short
  we doubled the fleet ahead of the sale and the node count didn't move
  instance refresh is halfway and we're losing nodes, old ones leave and the new ones never arrive
  my guess is the nat, but the servers in the new subnet never phone home
  the hosts are there in aws and absent in k8s. same terraform as wren-dev, where it works
  terminated a sick worker, got a replacement in ec2 within a minute, still waiting for it in kubectl
  so we have ghost instances, running and tagged for the cluster but not members of it
  spark team wanted more room so I gave them 8 extra machines, and they can see none of them
  wanted 6 workers, have 6 instances, have 2 nodes
  there's a mismatch between the asg and the cluster on lark-eu, asg has more
  since the move to al2023 the instances start and kubernetes is none the wiser
  first time doing self managed workers. they're running, now shouldn't they be in the node list by now?
  lens shows five workers while the group has eleven healthy instances
  the scale out worked as far as aws is concerned, but the cluster is the same size as before
  anything launched after 14:00 is invisible to the control plane, anything older is fine
  the eks compute tab has no nodes under the group although its ec2s are up
  two of the four made it in, the other two are just idling in ec2. all from the same template
  hey, the windows boxes came up half an hour ago and haven't introduced themselves to the cluster
  tonight's rotation is on hold because the first fresh instance never became a worker
  we made the endpoint private this morning and no machine has been able to join since
  a bunch of vms are running up the bill doing nothing, they were supposed to be nodes
  desired 9, in service 9, nodes 6. what happened to the rest
  eks only sees the original three, though I scaled to eight before lunch
  ec2 side is perfect. kubernetes side, no trace of them
  the new graviton hosts are stranded, alive in aws but never registered
  I grep get nodes for the new private ips and nothing comes back, the instances are 20 min old
  it's probably something dumb in my userdata but the workers boot and don't enlist
  we're at half capacity on shrike-prod because the replacements aren't making it to the cluster
  instances launch, pass their checks, and that's the end of the story. no node
  got four more servers from the asg, k8s still reports the old number
  only the 1c instances are missing from kubernetes, 1a and 1b ones got in within a minute
  after the security group cleanup new boxes stay strangers to the cluster. existing ones carry on
  fyi no impact yet, but the last three launches on pipit-ci didn't result in nodes
  warm pool instances go InService and we never see them in kubectl
  cluster should have 15 workers according to aws. it has 10
  launched one by hand to test and it didn't become a node either
  the elasticsearch pool was scaled up an hour ago and its machines still aren't known to kubernetes
  more instances than nodes again, and the difference grows each time we scale
  new capacity isn't reaching the cluster. I see it in ec2, the scheduler doesn't
  changed the instance profile, cycled one worker, and its replacement is a no-show
  good morning, the hosts that came up with the 7am scheduled scaling are not among the nodes
  asg went 3 -> 7, kubectl stayed at 3
  the extra workers exist only in the aws console
  autoscaler did its job and the instances started, but they don't come through as nodes
  I have five running boxes that ought to be in the cluster and aren't
  how long should it take for an instance to become a node? mine have been running for 40 minutes
  we scaled for the migration and kubernetes believes nothing has changed, while ec2 has 6 new ones sitting there
  our hardened image gives us instances but no nodes
  ten machines ordered, ten delivered, and kube counts four of them
  the group is healthy according to aws, yet none of its members ever checked in with eks
  rebooted the new hosts twice and they still haven't been picked up by the cluster
  copy of the prod setup in a new region: the servers run, the cluster doesn't list them
  ec2 count and node count have drifted apart since tuesday, 31 against 26
node-not-ready: |
  NotReady all over tanager-stg, just like that
  dude the whole dev cluster is NotReady in k9s
  one zone's worth of nodes has vanished from Ready, instances untouched
  since the security agent went on, workers lock up and show Unknown
  I've been nursing a node all evening, it won't hold Ready for longer than ten minutes
  datadog says hosts are up, kubernetes says three are not ready, who do I believe
  the oldest workers are the ones dying, anything past 30 days goes unready
  node was Ready for five minutes after joining and has been NotReady ever since
  the windows workers all turned NotReady after patch tuesday, linux ones are untouched
  customer demo at 4 and of course two nodes picked today to go NotReady
  we have a cron that reboots NotReady workers and it fired eleven times last night, and twice just now
  pods keep getting moved because their nodes are declared unreachable for a minute or two
  the same rack of outpost nodes has been NotReady on and off since the storm
  whenever the video transcodes kick off we can count on a worker going unready
  not urgent, roughly daily some node quits sending heartbeats
  fyi the kafka hosts take turns going NotReady, restarting helps briefly
  nodes on the etl cluster stop reporting under heavy jobs and need a reboot
  unsolved from my shift: a NotReady worker on tanager-prod, cause unknown
  one more node just went Unknown, aws insists the instance is healthy
  tonight we've had host after host turn NotReady, a power cycle revives them
  a worker goes silent during the mysql backup and is marked unready until I restart it
  each replacement is fine for a few hours and then the same thing, NotReady
  I replace the NotReady worker, the new one is fine for a day, then it's NotReady too
  we lose a node to NotReady whenever the big kafka rebalance runs
  fyi one of the rook-data workers is NotReady, pods moved, no impact, but I'd like to know why
  not urgent, a dev node has been showing NotReady since the weekend
  morning. came in to find three nodes Unknown and their pods rescheduled
  the nodes that run spark executors go NotReady under load and recover when the job dies
  tonight alone we've had five workers go unready, all in the same group
  a node falls off the cluster every few hours. stop and start fixes it until the next time
  get nodes shows 12 and only 8 of them are Ready
  the instance is up in ec2 but kubernetes says it stopped hearing from it at 03:12
  ever since the sale began workers keep blinking out for a couple of minutes
  I terminate the NotReady node, the replacement is fine for a day, then the same thing
  the kubelet on one box has gone quiet and everything on it is marked unknown
  ready count on finch-stg went from 20 to 14 with no scaling going on
  our cassandra node's host went NotReady again mid compaction
  patched the ami yesterday and now workers drop to not ready at random. old ami was rock solid
  nodes are there in the list but the status column says NotReady for the whole of 1b
  could be memory, could be network, but a worker just checks out and has to be bounced
  on call tonight and already two NotReady pages from lark-eu
  it's always the same story, heavy etl starts, node freezes, NotReady, I restart it
  one worker got the unreachable taint by itself and ssm won't connect either
  restarting kubelet gets the node back to Ready for about twenty minutes
  we keep losing workers. they stay in ec2 and turn red in k9s
  the jenkins agents died because the node under them went not ready, second time today
  half the fleet stopped reporting at once, right after the nacl change
  heads up, I have a NotReady node on shrike-prod and can't get it back
  sorry to bother you on a sunday, two prod workers are unready and I don't know kubernetes well
  a node that was healthy for 90 days is suddenly NotReady, its neighbours are fine
  every night around backup time a couple of workers go dark and then return
  node leases stop being renewed on random hosts, a few times per shift
  the clickhouse box keeps dropping out of the cluster and coming back
  will look properly tomorrow but does anyone know why pipit-ci has 3 nodes NotReady right now
  grafana shows nodes dipping out of Ready in a sawtooth since noon
  machine is pingable, node is NotReady, pods are in limbo
  this makes six dead workers this week, each one fixed by a hard reboot
  the control plane has lost touch with two of our nodes
  was about to go to bed and a worker flipped NotReady with the postgres primary on it
  the big memory nodes become unresponsive during training runs, the small ones never do
  no deploy, no change, and a quarter of the nodes are no longer Ready
  it fixes itself after 5 min but nodes going NotReady every hour can't be right
  the nightly batch knocks a node over pretty reliably now
  workers go comatose one at a time, kubernetes shows Unknown and aws shows 2/2 checks
  thanks for earlier. different thing: a node in wren-dev is not ready
  spot or on demand makes no difference, they run a few hours and go NotReady
  we had one go NotReady yesterday and wrote it off, now there are three more
  a host just stopped talking to the cluster halfway through a flink checkpoint
  the redis pods failed over because their node went unready, and it's still unready
  low priority: the same two nodes wobble between Ready and NotReady all day
  nodes keep falling over on swift-ml, they come back when I power them off and on
pod-unschedulable: |
  blue is running, green is entirely Pending, so we can't cut over
  the scheduler keeps saying no to the ingest pods and I can't tell which reason matters
  since we halved the node group some pods never get a turn
  a ray cluster asked for 16 workers and 5 got scheduled
  the monitoring stack is half installed, alertmanager and loki are both Pending
  put a nodeSelector on the gateway and its new pods are going nowhere
  argo workflows are stacking up, each step pends for ages before it gets a worker
  the tenant we onboarded today has yet to get a single pod onto a node
  we're serving on two replicas out of six as the rest can't be placed
  the nightly report didn't go out, its pod has been waiting to be scheduled since 1am
  only 6 of 15 replicas are running, the others are Pending
  our mongo pod has been Pending since I changed its values, dev accepted the same change
  fyi the trino workers' pods have nowhere to land tonight
  the celery pods have been queued for an hour with no node assigned
  the deployment wants 30 and has 22, the other eight haven't been given a node
  morning, last night's cronjobs are all still Pending on egret-prod
  fyi the kafka connect pods have had nowhere to run since the chart upgrade
  not urgent but my test pod has been waiting for a node since yesterday
  spark driver starts and then its executors sit in Pending until the job gives up
  hpa asked for more replicas when the sale began and they're just queued
  we ship tonight and the migration job won't get scheduled
  there seems to be room on the nodes, yet the scheduler won't place anything new
  ci is crawling because the runner pods wait 20 minutes for a spot on a node
  the rollout is at 3 of 10, new pods show <none> in the node column
  I added an affinity rule and now the pods don't land anywhere
  same manifest runs on wren-dev. on rook-data it stays Pending
  pending count has been climbing since 9, now at 140
  our elasticsearch statefulset is 2 of 3, the last pod can't find a home
  jupyter users are staring at a spinner, their pods never get assigned
  probably my requests are silly but the pod has been pending for an hour
  the scheduler turns down every one of our 18 nodes for this pod
  after the drain the evicted pods didn't get a place anywhere else
  airflow is backed up with hundreds of task pods waiting to be placed
  one daemonset pod out of twelve is Pending, always on the same worker
  small pods go straight in, the big one waits forever for a node
  deleted the pending pod, the new one is pending too
  prometheus has been down since its pod got rescheduled, or rather didn't
  we have homeless pods on finch-stg, about forty
  nothing new has been scheduled since lunch, what's already running is fine
  tonight's batch hasn't begun, all its pods say Pending
  helm upgrade timed out and it turns out the pods were never put on a node. they still aren't
  since I added topology spread a third of the replicas are left over with no node
  FailedScheduling all over the events for the flink namespace, began with the morning peak
  the postgres operator made its pod and it's just sat there pending
  twelve healthy nodes and not one will take my job
  devs say previews don't come up, I looked and it's a wall of Pending
  customers are waiting on exports because the worker pods can't get a slot
  scaled the api to 50 for the campaign and only 35 found a node
  will be afk soon, but there are pods pending on lark-eu and I can't see why
  argo says progressing, the pods say Pending, it's been an hour
  the new service has never actually run, its pod is unscheduled since creation
  every morning a pile of pods waits half an hour to be scheduled
  moved the rabbitmq pods to a dedicated pool and they won't land on it
  replicas are stuck in the queue with no node name and no ip
karpenter-adds-no-nodes: |
  we're flat at 14 nodes with a big backlog, karpenter should be well above that
  not one new nodeclaim since my nodepool edit, and the queue keeps growing
  is karpenter on strike? nothing new in an hour and the deploy is waiting
  the render queue is 500 deep and karpenter has contributed exactly nothing
  added a zone constraint and karpenter went quiet, no claims for those pods
  karpenter serves every team but ours, our pods have waited since noon
  restarted karpenter twice and it still won't get a node for the pending ingest pods
  students can't start notebooks since karpenter isn't making room for them
  the ticket sale opened, hpa went to max, karpenter stayed put
  we removed cluster autoscaler yesterday and karpenter hasn't taken over, pods are just waiting
  a hundred pods are waiting while karpenter idles, nothing in its log
  karpenter would normally have doubled the cluster by now and it's the same size, with a backlog
  rabbitmq is backing up, the pods exist, and karpenter has got us no servers for them
  I edited the nodepool this morning and karpenter has made no claims since, with lots waiting
  eighty pods in the queue and karpenter hasn't lifted a finger
  morning, karpenter was supposed to bring up workers for the 6am batch and there are none
  fyi spark jobs on rook-data are starving, karpenter makes no nodeclaims for them
  not urgent, but in dev karpenter ignores my pending pod completely
  traffic tripled with the sale and karpenter is holding at the same twelve nodes
  upgraded karpenter to v1 last night and it hasn't created a thing since
  get nodeclaims comes back empty while pods pile up
  the default pool grows fine, the arm nodepool has stayed at zero all day with work waiting
  karpenter is up, leader elected, no errors, and no new capacity either
  I'm adding nodes by hand tonight because karpenter won't
  usually karpenter reacts in seconds. it has been 25 minutes
  we need more machines and karpenter doesn't seem to agree
  kafka consumers scaled out, their pods are pending, karpenter is asleep
  I narrowed the instance families and now karpenter finds nothing to offer
  last node karpenter made was at 02:10, and the backlog has been growing since
  karpenter sees the pods, logs something about them, and leaves them pending
  maybe a requirements thing? karpenter provides no node for the new team's workloads
  fresh karpenter install, inflate scaled to 5, and crickets
  ci runners wait and wait, the karpenter pool that should serve them has 0 nodes
  on wren-dev karpenter gives me a node for this pod, on egret-prod it doesn't bother
  the cluster has stopped growing. we use karpenter and have 50 pods without a home
  load test begins in an hour and karpenter isn't giving us any more workers
  auto mode hasn't produced a node for my deployment in half an hour
  since the helm values change karpenter just watches pods go pending
  demand is way up and karpenter's node count is a flat line
  karpenter used to spin up big boxes for the nightly etl, tonight it didn't
  no scale up from karpenter on finch-stg all morning, pods are waiting
  our flink job needs six more nodes and karpenter has supplied none
  pods pending for 40 min and karpenter has yet to ask ec2 for anything
  made a nodepool for the ml folks and it never gets used, their pods just wait
  karpenter is sitting on its hands while checkout needs replicas
  expected karpenter to cover the gap when I shrank the managed group, it hasn't
  zero launches from karpenter today although there's plenty of unscheduled work
  we're short of capacity and karpenter is not topping it up
  karpenter won't get us past 20 nodes however many pods are waiting
karpenter-keeps-nodes: |
  karpenter hasn't switched off a single box since the load fell away
  demand dropped days ago and karpenter has yet to shut down any instance
  karpenter workers running nothing except daemonsets, a week old and costing us
  karpenter goes up and never down on our staging cluster
  my boss saw the ec2 line on the invoice. karpenter isn't downsizing anything at night
  changed the ami a week ago and karpenter hasn't rotated out the old workers
  one pod per node across thirty karpenter nodes, surely it should squash those
  the tenant left a month ago and karpenter still runs the same amount of hardware
  each deploy leaves us a few more karpenter nodes and they never get folded back
  kubecost says 70% of tanager-prod is idle and karpenter isn't acting on it
  karpenter hasn't removed any workers since thursday though most are barely used
  management wants to know why karpenter still runs 50 machines with the season over
  not urgent, but we sit at 12% cpu and karpenter removes nothing
  the event ended days ago and karpenter has not scaled anything in, it's getting expensive
  our karpenter fleet is as big at 3am as at noon
  karpenter nodes holding only daemonsets have been up since last week, pure waste
  the promo is long over and we still have every node karpenter bought for it
  egret-prod is mostly air, 15% requested, and karpenter leaves it like that
  no rush, just money: karpenter nodes with one tiny pod each live for weeks
  morning, the spark run finished at 2 and its thirty karpenter workers are still here
  fyi our ec2 spend is up 60% because karpenter never takes anything away
  I set consolidateAfter to a minute and the node count hasn't dropped by one
  karpenter grew us to 70 at peak, fine, but it's midnight and we're at 70
  finops is asking why a cluster this quiet needs so many machines. it's all karpenter
  staging shrinks every evening, prod with the same nodepool never does
  we could fit on a third of these nodes and karpenter isn't repacking
  since the v1 migration karpenter hasn't retired a single worker
  not urgent but wasteful, a 16xlarge from karpenter is hosting just coredns
  scaled everything to zero for the holidays and the karpenter nodes stayed
  karpenter marks them drifted and then leaves them running for days
  nodes are well past expireAfter and karpenter still has them
  kafka moved out last week, yet karpenter holds on to the boxes it ran on
  utilisation is in the teens and karpenter seems content with that
  maybe a pdb, but karpenter has not reclaimed any capacity since monday
  load went down, bill didn't. karpenter cluster
  karpenter is great at adding and hopeless at removing on rook-data
  we are massively overprovisioned tonight and karpenter isn't trimming
  twenty nearly vacant workers and no disruption activity in the karpenter log
  the nodepool only ratchets upward, 12 then 19 then 26, with the same workload
  I delete the spare nodes myself each morning since karpenter won't
  costs are creeping because karpenter doesn't swap big half used instances for small ones
  the gpu box karpenter started for one job on friday is still running with nothing on it
  cluster never gets smaller overnight any more. karpenter, WhenEmptyOrUnderutilized
  after the load test karpenter should have cleaned up, and three days on it hasn't
  we're paying for 400 cores and using 50, why is karpenter ok with this
  karpenter hasn't let go of any node since I added a budget
  traffic is back to normal after the launch but the karpenter node count is not
  expensive one: finch-stg idles all weekend on 25 karpenter nodes
  karpenter has terminated nothing in a week although usage has halved
  too many nodes for too few pods, and karpenter does not merge them
  not an outage, but karpenter is hoarding machines
autoscaler-adds-no-nodes: |
  scaled the asg by hand again tonight since CA didn't respond to the rush
  pending pods everywhere and the cluster-autoscaler log just loops without scaling
  the windows group never grows, the autoscaler handles linux fine
  replicas went from 10 to 80 and CA has not reacted in twenty minutes
  the autoscaler added one node at 9 and then no more, with sixty pods still waiting
  we made a new group for the ingest team and the autoscaler acts like it doesn't exist
  month end processing is late since the cluster autoscaler left us at the minimum
  the autoscaler should bring the etl group up from zero each morning and today it didn't
  I keep raising desired myself as the cluster autoscaler misses every spike
  CA leaves the group at 3 while dozens of jobs wait, and the max is far off
  pods have waited half an hour and cluster autoscaler hasn't touched the desired count
  morning, the group is at 5 of a possible 30, work is queued, and CA is doing nothing about it
  fyi the spark group stays at zero when jobs arrive, cluster-autoscaler used to wake it
  not urgent, the autoscaler on wren-dev doesn't seem to notice pending pods
  we got through the sale by raising the asg manually since the autoscaler wouldn't
  after the 1.32 upgrade cluster autoscaler has not asked for a single instance
  the autoscaler grows group a happily and never group b, where the pods need to go
  tonight's etl is starved, the autoscaler is running but we get no more workers
  kafka consumers can't scale because the cluster autoscaler brings no nodes
  retagged the asgs and now the autoscaler leaves them all at their current size under load
  hpa did its part, cluster autoscaler didn't do its own
  backlog of 200 pods and the asg activity tab is blank. we run cluster-autoscaler
  could be irsa, but CA has stopped giving us capacity
  we've been at eight nodes all through the peak, the autoscaler normally takes us to twenty
  ci queue is an hour long and the autoscaler thinks everything is fine
  cluster autoscaler says no expansion options while my pods wait
  installed the autoscaler, deployed 100 nginx replicas to test it, still two nodes
  the gpu group never comes off zero, autoscaler just skips it
  need more workers and the autoscaler is not providing
  last scale up from CA was on tuesday, and we've had pending pods every day since
  the autoscaler is asleep at the wheel on egret-prod, desired hasn't moved with all this load
  I expected cluster autoscaler to make room for the rollout and it hasn't
  there's headroom in the asg, pods are pending, and the autoscaler isn't using it
  jobs wait all night because the cluster doesn't get bigger. cluster-autoscaler, not karpenter
  demand is up, node count is flat, autoscaler pod looks healthy
autoscaler-keeps-nodes: |
  the autoscaler has left us with dozens of machines and there's no traffic to justify them
  no emergency, the autoscaler went to 50 for a test and a fortnight later we're still at 50
  requests are at 10% and the autoscaler hasn't retired a worker in days
  the autoscaler logs candidates for removal all day and the count stays at 22
  we've been at the asg max for nine days with hardly any load, CA won't come down
  the node graph used to be a wave and now it's a plateau, we're on cluster-autoscaler
  every node has one small pod on it and the autoscaler won't merge them
  term ended, the students are gone, and cluster autoscaler still runs 45 workers
  two weeks after the peak the cluster autoscaler still has us at the peak count
  the autoscaler adds workers every day and never hands any back, so spend keeps rising
  CA hasn't taken out a node in a week though requests are tiny
  cluster autoscaler took the group to 40 on monday and it has been 40 ever since
  no rush, but egret-prod runs at 20% and the autoscaler never removes a worker
  morning, the batch ended hours ago and CA has left all its nodes up
  fyi we're paying for a dozen vacant machines that cluster-autoscaler should have reaped
  the sale is over, the pods are gone, the autoscaler's nodes are not
  min is 2, load is nil, and the autoscaler holds us at 11
  finance noticed that the asg never comes down at night any more
  the autoscaler calls them unneeded and then keeps them anyway
  since the new logging daemonset the cluster autoscaler hasn't dropped one node
  spark leaves, workers stay. cluster-autoscaler with default flags
  not urgent but costly, the gpu group won't go back to zero under CA
  I lower desired by hand every evening because the autoscaler doesn't
  dev shrinks fine, prod has the same autoscaler config and only grows
  our cluster is three times the size it needs to be and never gets smaller
  utilisation has been under 25% for a week and the node count hasn't budged
  we have far more workers than work and the autoscaler isn't trimming them
  maybe local storage is blocking it, the autoscaler hasn't released anything in days
  the bill is up a third because cluster autoscaler hangs on to every instance
  quiet weekend, hardly any pods, and still 28 nodes in the group
  the autoscaler is one way on rook-data, up and never down
  tonight there's no traffic at all and CA still has the peak fleet running
  kafka was moved off, and the autoscaler has not taken away its old workers
  overprovisioned for days now, cluster-autoscaler seems happy to waste money
  the cluster stays at peak size around the clock though it's nearly unused
  after the load test the autoscaler never wound the group back
nodeclaim-not-registered: |
  karpenter thinks capacity is on the way, and it has been on the way for 14 minutes, instance running
  the bottlerocket nodepool gives us ec2 instances and no workers, the al2023 one is ok
  added userdata to the nodeclass and the claims have been nodeless ever since
  new cluster from the blueprint, karpenter launches and its machines don't make it in
  karpenter is churning through instances, none of which ever gets to be a node
  karpenter's instances are up and invisible to kubernetes, the static group is fine
  karpenter starts a server, waits, throws it away and starts another, and we never get a node
  the nodeclaims show an instance and an empty node field, half an hour on
  karpenter gets its instances, I see them in ec2, but they never become nodes
  morning, there are nine nodeclaims on egret-prod with no node name next to them
  fyi karpenter has been launching and discarding a machine every quarter of an hour all night
  karpenter says it made 6, kubernetes has 0 of them
  managed group workers get in fine, the karpenter ones stay outside
  changed the role in the ec2nodeclass and the boxes it starts don't reach the cluster
  not urgent, new karpenter setup in dev: instance boots, claim stays Unknown, no node
  spark pods are nominated to a nodeclaim whose node never arrives
  Launched is true and Registered isn't, for every claim since lunch
  we're paying for karpenter instances that kubernetes has never heard from
  tonight's karpenter nodes all time out before joining and get replaced by more of the same
  since the al2023 alias karpenter's machines run but aren't in get nodes
  probably the access entry, karpenter's ec2s are up and not members of the cluster
  the claims have provider ids, the instances are healthy, the node list hasn't changed
  karpenter scaled for the sale, on paper. none of those servers turned up in kubectl
  only the claims in the new subnet fail to become nodes
  nodeclaims are 12 minutes old and still not ready, and there's no node behind them
  kafka pool: karpenter starts a host, the host never checks in, karpenter tries again
  ec2 is full of karpenter boxes and the cluster has none of them
  more nodeclaims than nodes, 14 against 8, and the extra ones never catch up
  karpenter did launch something for my pod, it just never showed up as a worker
  the vms from our custom nodeclass sit in ec2 until karpenter gives up on them
  karpenter capacity exists in aws only, k8s doesn't see it
  I can ssm into the instance karpenter made but it isn't a node
  each nodeclaim lives fifteen minutes, gets no node, and is deleted
drain-stuck: |
  patch evening, 7 of 8 finished, and the last node has been cordoned for ages with a kafka pod on it
  a long running job is keeping a cordoned worker alive and the rotation is waiting behind it
  the ami rollout did four nodes in ten minutes and then nothing for an hour, fifth is SchedulingDisabled
  kured has held its lock since last night, the node is cordoned and not clearing
  we've got old and new workers side by side for hours because the old ones won't empty
  the upgrade job logs the same two pod names every few seconds and the node stays cordoned
  a single replica with minAvailable 1 seems to be pinning the node I'm trying to clear
  the version roll has stayed on one SchedulingDisabled node for half an hour
  the rabbitmq pod won't come off the worker I'm replacing, the eviction retries forever
  I've spent an hour trying to empty one host and a couple of pods will not move
  the node shows SchedulingDisabled and its pods aren't going anywhere, so the roll has stalled
  all but one worker are patched, that one has been cordoned an hour with a consul pod on it
  the upgrade has been working on one worker for fifty minutes, it's cordoned and still has pods
  node 4 of 9 went SchedulingDisabled at ten and nothing has happened since
  morning, the overnight rotation is parked on a single cordoned node
  fyi the roll on rook-data is waiting on a host whose kafka pod won't move
  not urgent, but a node I cordoned yesterday still hasn't emptied
  tonight's maintenance is overrunning, one pod just will not be evicted
  every other worker emptied in two minutes, this one has taken an hour
  my terminal has been printing evicting pod for the same pod since I started
  we're rolling to the new ami and it doesn't get past the first node
  probably a pdb, the old worker is cordoned and its last two pods stay put
  Ready,SchedulingDisabled for 35 min and the replacement is already there waiting
  can't get the elasticsearch pod off the node so I can't retire it
  the recycle script is sitting on the same box as when I went to lunch
  1.30 to 1.31, six workers done and the seventh won't let go of its pods
  I need this host vacated before aws retires it and the pods won't leave
  the spark driver is holding a cordoned node hostage
  node rotation hasn't advanced in ages, one old node is unschedulable with stuff still running on it
  it cordons the node, moves most things, and then waits forever on one replica
  change window closes at 11 and we're still on the second node of the roll
  staging rolled in 10 minutes, prod has sat on one worker for 90
  three old nodes are cordoned and none of them is getting any emptier
  istiod is the only thing left on the node and it isn't going anywhere
  the worker roll on egret-prod is frozen at one machine marked SchedulingDisabled
  trying to move everything off the old group, a singleton refuses to go
  evictions keep being retried on the postgres pod and the node never clears
  ansible is hanging at the step that empties the node
  the kernel patch roll stalls each time it gets to the node with vault on it
  a cordoned worker has been holding up the whole upgrade since 2pm
  rolling the nodes and progress stopped at 5/12, the current one is cordoned
  decommissioning a worker should take five minutes, this one is still hosting pods after sixty
  blue green node swap, and the last blue one can't be emptied
nodegroup-update-failed: |
  the ami change on our managed group churned for ages tonight and then reverted
  started the node group update three hours ago and the console has it as Updating even now
  the managed group has said Updating since breakfast and it only has four nodes
  morning, last night's node group upgrade ended in Failed and we're on mixed versions
  fyi the kafka nodegroup went back to the old release by itself after an hour of trying
  control plane took the new version fine, the node group won't
  not urgent, each attempt to move the dev nodegroup to the new ami is rolled back
  I pointed the group at launch template v7 and eks gave up on it
  three groups upgraded tonight, the fourth has been in progress for two hours
  the version bump on the managed nodes doubled the instances and then undid everything
  update history on the nodegroup shows three failures and the workers are still 1.29
  pressed update now on the spark group and it never came out the other end
  the pipeline has been waiting on the node group version update for 95 minutes
  we can't get egret-prod's managed workers onto the patched ami, the update errors every time
  eks has been upgrading this nodegroup all afternoon with nothing to show for it
  tried force and the node group update still doesn't complete
  the window ends soon and the managed group upgrade is nowhere near done, no movement for an hour
aws-node-not-ready: |
  upgraded the vpc cni and its pods keep falling over, only staging so no rush
  the aws-node daemonset wants 14 and has 9 ready, since the addon bump
  morning, aws-node has restarted 200 times overnight on two workers
  fyi on each new box the vpc cni pod fails its probe and goes round again
  not urgent, aws-node on wren-dev never gets to 2/2
  moved the cni to irsa and its pods haven't been healthy since
  kube-proxy is fine on those nodes, it's aws-node that won't stay up
  tonight's new workers are useless because aws-node dies on them within a minute
  I delete the aws-node pod, it runs for a bit, then it's red again
  ipamd never comes up on the spark nodes, maybe a missing policy
  the cni rollout is at 3 of 20 as the updated aws-node pods aren't turning ready
  ever since the iam cleanup aws-node is in a restart loop on egret-prod
  aws-node is Running but 0/1 on the kafka hosts and has been for an hour
  liveness keeps killing the vpc cni container, only in the new az
  one worker's aws-node is flapping and nothing else will start there
  upgraded the cluster this morning and aws-node fell over everywhere
cni-not-initialized: |
  the new workers join and then stay NotReady, complaining that there's no network plugin
  morning, fresh nodes on finch-stg say the cni config is uninitialized
  fyi /etc/cni/net.d is empty on the boxes we added tonight and they never go Ready
  swapped to cilium and the nodes are waiting for a cni that doesn't come
  not urgent, the new dev cluster's nodes all report the network as not ready
  built the cluster without default addons and the workers moan about the cni not being initialized
pod-ip-not-assigned: |
  the other team's cluster shares our vpc and between us there are no ips left
  small nodes, many pods, and now the cni says it has no address for them
  since custom networking went on, pods on new workers aren't given an ip
  doubling the replicas used up the pod subnet and the last ones are left without addresses
  lots of spare cpu but pods in one zone are waiting on an ip
  the subnets have a handful of addresses left and tonight's spark pods can't get one
  the sale pushed us to 900 pods and now new ones can't get an address
  morning, the private subnets on egret-prod show 0 available and pods won't start
  fyi spark executors are failing to be given ips, nodes have lots of room
  not urgent yet, but 1a has eleven addresses left and pods there are starting to hang
  pods get a node and then wait ages for an ip
  we seem to have eaten the whole /22
  tonight's deploy needs double the pods for a moment and the vpc has no addresses for them
  turned on prefix delegation and pods on some nodes still come up without an ip
  the cni has no addresses to hand out on the kafka workers
  every rollout stalls until old pods free up their ips
  pods in two zones start fine, in the third there's no ip for them
  I think the subnet's too small, half the replicas have no address
  free ip count hit zero at 9 and nothing has started since
  ci launches 300 pods at once and the last hundred don't get ips
  the warm pool on each node has swallowed all our addresses and new pods go without
  we outgrew our cidr, apparently. pods are queueing for ips on rook-data
  scheduled but addressless, about forty pods, since we added the new tenant
  deleting a few pods lets a few others start, feels like we're at the bottom of the ip barrel
  lambda shares our subnets and has left no ips for the pods
  added nodes to help and it got worse, even fewer addresses for pods
insufficient-instance-capacity: |
  the job is tonight and amazon has none of the gpu instances available in our az
  ec2 has no c7i for us in this zone today and tells us to try elsewhere
  the asg has been asking for c6i.12xlarge since 8 and amazon has none in that zone
  morning, aws seems to be sold out of our instance type in eu-west-1b
  fyi the spark group is 10 short because ec2 can't supply r5d right now
  we need eight p5 tonight and aws says there aren't any
  quota is fine, it's aws that doesn't have the machines
  not urgent, but g6 launches in 2c keep bouncing for lack of capacity on their side
  everyone must be scaling for black friday, we can't get m7g on demand at all
  stopped the big instance and now ec2 has no hardware to start it on
  launches succeed in 1a and get turned away in 1d with a suggestion to pick another zone
  the kafka group is pinned to one az and that az has run out of i4i
  wanted 20 on-demand gpu boxes, aws found us 3
  is the region just full? no x2idn to be had for an hour
spot-capacity-unavailable: |
  the spot group wants 30 and has been getting 4 all morning
  fyi no spot to be had for the spark pool tonight, on demand launches fine
  our spot requests have gone unfilled since the sale season began
  not urgent, ci is slow because the spot market has nothing in our sizes
  the spot pools we use seem to have dried up in eu-west-1
spot-instance-reclaimed: |
  aws took back eleven spot workers in ten minutes, mid spark job
  morning, the etl failed again because its spot nodes get pulled from under it
  fyi spot boxes on pipit-ci barely last twenty minutes tonight before the two minute warning
  not urgent but builds keep dying as amazon reclaims the spot hosts
vcpu-quota-exceeded: |
  growth halts at the same core count each time, I suspect the vcpu quota
  aws stops us at 64 vcpus in this account and we need more nodes
  the group gets to 16 instances and aws refuses the 17th, something about vcpus
  morning, the account's core allowance is used up and egret-prod can't grow
  fyi our vcpu quota for g instances is apparently 0, so the ml group has nothing
  scaling for the sale tonight and we've run into the on-demand vcpu ceiling
  not urgent, the sandbox account won't give me more than 8 vcpus
  spark took all the vcpus the account is allowed and now prod can't launch
  the upgrade needs surge nodes and they'd put us over the vcpu limit, so it refuses
  we always top out at exactly 1152 cores whatever the instance type
  new region, same terraform, and ec2 says we asked for more vcpu than we may have
  the increase is still not approved and launches are bouncing off the vcpu cap
aws-limit-reached: |
  morning, aws says we have as many launch templates as we're allowed and won't make another
  fyi we've bumped into some account quota while adding the kafka group, not sure which
  tonight's scale out stopped on a limit for ebs storage in the region
  not urgent, but the account is at its cap for network interfaces and creates are refused
  can't add another rule, the security group is at its quota
  some service limit is stopping us from growing rook-data, the message only says exceeded
asg-launch-failed: |
  desired is 10, actual is 6, and the activity tab is a column of Failed
  morning, the asg has been trying and failing to start an instance every few minutes since 3
  fyi raised desired on the kafka group and no instance appeared in ec2 at all
  edited the launch template and the group hasn't managed to make a machine since
  not urgent, the dev asg wants two and has zero, nothing even boots
  we scaled for tonight and ec2 has nothing new, the scaling activities are all cancelled
  the group is below its minimum and can't replace what it lost
  asked the asg for five more and there aren't even instances, never mind nodes
  somebody deregistered an ami and the auto scaling group is shrinking with no replacements
  the other asg launches fine, this one errors on every attempt
instance-ended-at-launch: |
  the new boxes live about ten seconds, pending then shutting-down
  morning, the ec2 console is a graveyard of workers that never reached running
  fyi each instance the spark group starts is terminated before I can even connect
  since the template change machines are dead on arrival, no console output
  the asg has been through 60 instances tonight and none lasted a minute
kms-key-unusable: |
  with our cmk on the root volume no instance survives, without it they're fine
  the default ebs key was changed and instances now die before booting
  we turned on ebs encryption by default with our own key and no worker has booted since
  morning, the ami is shared from the security account with a cmk and its instances die at birth
  fyi someone edited the key policy and the kafka group can't launch any more
  not urgent, nodes with the aws managed key start, nodes with ours don't
  compliance made us encrypt the root disks and now the asg gets nothing but terminated instances
  the key for the node volumes is pending deletion, and tonight's scale out is failing
  my guess is the autoscaling role can't use the kms key, the boxes vanish right after launch
  rotated to a new cmk for the disks on egret-prod, replacements never get to running
  karpenter's instances are killed in seconds since I put a kmsKeyID in the block device mapping
  ec2 claims our key is in the wrong state, it looks enabled to me, no launches either way
  copied the encrypted image to the dr region and the workers can't use its key
  ever since the disks got a customer key, every new machine goes straight to terminated
  the volume encryption change went in at noon and we haven't had a working launch after it
node-not-authorized: |
  after a cleanup of aws-auth the nodes get Unauthorized
  logged on to the worker and the kubelet has had 401 from the api for hours
  the new box reaches the api fine and gets told Unauthorized, over and over
  morning, kubelets on rook-data are all being rejected with 401 since the role was recreated
  fyi we switched to access entries and the workers' credentials are no longer accepted
  not urgent, the journal on my test node is just Unauthorized every second
  terraform overwrote aws-auth tonight and the nodes have been locked out
  the cluster doesn't accept the node role of the spark group, the other role is ok
  network's good, it's the control plane refusing the kubelet's identity
  the authenticator log says the worker role isn't mapped, and those hosts can't get in
  renamed the instance role and now the api treats our nodes as strangers, unauthorized
  the kafka workers get an auth failure from the api server when they try to register
  kubelet is being seen as system:anonymous on the boxes from the new ami
  after the configmap edit every kubelet began logging unauthorized
cluster-access-refused: |
  I'm new here and kubectl says I'm not logged in, it works for my colleague
  the gitlab deploy job is unauthorized on the cluster since its role changed
  I can use one cluster and the other asks me to provide credentials
  dev lets me in, but prod says I have to provide credentials
  morning, kubectl worked on friday and today it wants me to log in to the server
  fyi the jenkins deploy role is being turned away by egret-prod, 401
  I'm admin in the aws account and the cluster won't let me list pods
  not urgent, our new hire gets Unauthorized from kubectl with the same sso role as me
  we release tonight and the pipeline can no longer authenticate to eks
  edited aws-auth and now none of us can get in
  the person who created the cluster left and nobody else is accepted by it
  I can use wren-dev, but on finch-stg kubectl says I have to provide credentials
  the console says my principal has no access to kubernetes objects here
  ran update-kubeconfig three times, the cluster still doesn't know who I am
  since the sso permission sets were redone the whole team is shut out of kubectl
  argocd lost its access to the prod cluster overnight, unauthorized on each sync
node-disk-filling: |
  the runners' nodes reach 90% on the root partition daily, and pruning only buys time
  core dumps are piling up on the hosts and the disks are almost gone
  the model images are so large that two of them fill a node
  one chatty container has written 60 gigs of logs and its worker is nearly out of room
  not urgent, flink state is eating the root volume on the workers
  the build nodes' disks creep to full by the afternoon, a prune gets us another day
  the workers gain about 5% of disk an hour and fall over when it hits the top
  morning, three nodes on pipit-ci have the disk-pressure taint again
  fyi kafka's logs are going to the node's root disk and there's 2 gigs left
  not urgent, but I have to prune images on the builders every day or they fill
  mid spark job the node has no space for scratch files and pods get thrown off
  since the sale the log volume has the nodes' disks at 90 plus
  20 gig root volumes and 9 gig images, you can guess how tonight is going
  df says 100% on one worker and I can't find what's using it
  a fresh node lasts two days before its disk is full, replacing it resets the clock
  turned on debug logging and now the hosts are running out of room on /var
  builds die with no space left, always on the older workers
  something is chewing through ephemeral storage on egret-prod
  there's free space but the node has no inodes left
  the kubelet can't free enough by deleting images and the disk keeps growing
  /var/lib/containerd is 78G of an 80G drive on the ml nodes
node-memory-short: |
  fyi since opensearch moved in, the workers sit at 96% memory and crawl
  during the nightly java job the nodes use up all their ram and the kernel kills processes
  the workers have a few hundred megs free by evening and then things start getting killed
  morning, two nodes hit MemoryPressure during the overnight spark job and still have it
  fyi the kernel oom killer is going off on the kafka hosts, taking random pods
  not urgent, node ram on wren-dev climbs all week until we recycle them
  since the sale the boxes are at 97% memory and thrashing
  pods are within their limits, it's the node itself that has no ram left
  we went down to smaller instances and now they keep running out of memory
  a pod with no limit eats the whole worker's memory every night, reboot clears it
  SystemOOM events on three workers tonight
  probably a leak in a daemonset, available memory on every node trends to zero
  the jvm services together use more ram than the node has and it seizes up
  dmesg on the worker is all out of memory, even the kubelet got shot
node-overloaded: |
  load average is 180 on an 8 core worker and everything on it crawls
  morning, the nodes with spark on them are flat out on cpu and probes are timing out
  fyi one kafka host has been at 100% cpu since the sale, its neighbours idle
  not urgent, something forks until the node has no pids left
  tonight the builders are so busy that the kubelet complains about PLEG
  a worker is so slammed that a shell takes a minute to open
pods-evicted-by-kubelet: |
  morning, there are 300 Evicted pods lying around on egret-prod from overnight
  fyi the spark executors get kicked off their nodes halfway through, status Evicted
  not urgent, but the kubelet throws out our pod a few times a day
  since the sale pods are being evicted faster than I can clean them up
  tonight's import has been evicted three times, each from a different worker
gpus-not-available: |
  we rent boxes with A100s in them and kubernetes counts none of the cards
  the g6 workers joined without trouble but jupyter finds no gpu
  each box has four cards and kubernetes counts no gpus
  the g5 node is Ready and its allocatable has no nvidia line at all
  morning, training pods want a gpu, we have four gpu boxes, and kubernetes thinks there are zero gpus
  fyi torch falls back to cpu on the new workers, cuda isn't available
  not urgent, nvidia-smi works on the host but the node advertises nothing
  eight cards in the machine and the cluster counts seven
  since the move to al2023 our gpu instances behave like ordinary ones
  the fine tune is due tonight and the pods can't find the gpus they're sitting on
  old gpu group is fine, the new one offers 0 to the scheduler
  device plugin is running and says it found no devices on the p4d
  the gpus vanish from the node after a few hours, a reboot brings them back
  expensive boxes doing nothing on swift-ml because their accelerators aren't exposed
  inference got 20x slower and it turns out the container sees no card
  upgraded the gpu operator and capacity went from 16 gpus to none
  maybe the wrong ami, the driver isn't loaded on our gpu workers
  karpenter gave us a g6 and the pod still can't get a gpu on it
cluster-dns-failing: |
  the private zone resolves from the bastion and not from inside pods
  pods on one particular worker get no answers to dns queries
  we put in network policies and the apps stopped being able to look up hostnames
  after the node roll our services can't find one another by name
  some calls from pods to postgres fail with unknown host, the ip always works
  pods can curl an ip but not a name, since about ten
  morning, apps on egret-prod are throwing unknown host for things that exist
  fyi the kafka clients in the cluster fail to look up the brokers now and then
  not urgent, but about 2% of lookups from pods take exactly five seconds
  since the sale started service names only resolve some of the time
  pods on the new group can't resolve anything, pods on the old group can
  spark executors can't find the driver by its service name tonight
  the node resolves the rds hostname and the pod on it doesn't
  bouncing coredns helps for ten minutes and then names stop working again
  tightened the node security group and now nothing in the cluster can look anything up
  lots of services are failing at once and all the errors are name resolution
  even kubernetes.default doesn't resolve from my debug pod
  it's always dns, and today it really is: no such host all over finch-stg
  our pods can't turn names into addresses, internal or external
  after the upgrade the apps lose each other by hostname, cluster ips work
coredns-pods-not-ready: |
  morning, both coredns replicas are at 0/1 on the new cluster
  fyi coredns has restarted 40 times tonight on rook-data
  edited the corefile and the coredns pods haven't come back
  not urgent, one of the two coredns pods never turns ready
image-pull-failing: |
  scale out is pointless right now as new nodes can't fetch the app image
  harbor got a new cert and the workers have refused its images ever since
  the dr cluster can't download any of our containers from the primary region's ecr
  fyi the redis pods have been in ImagePullBackOff since this morning's release
  the tag is in the registry and my mac pulls it, the workers can't
  the image exists, I can pull it myself, and the workers say they can't
  morning, every pod from last night's release is in ErrImagePull
  fyi spark pods on the new nodes can't fetch their image, old nodes have it cached
  not urgent, dev can't get images from the shared ecr account
  we removed the nat to save money and now containers can't be downloaded
  tonight's hotfix is going nowhere, the nodes get 403 from the registry
  pods sit on Pulling for ten minutes and then back off
  same tag deploys on finch-stg, on egret-prod it never downloads
  rotated the registry token and the kafka pods haven't been able to pull since
  anything that lands on a fresh worker fails to get its image
  probably the pull secret, half the namespace is in ImagePullBackOff
  ci pushed it, ecr lists it, the kubelet says not found
  since the sale scale out, pulls time out on about a third of the nodes
  the rollout is stuck as the cluster can't grab the new container from artifactory
  nodes in the isolated subnets can't get anything out of ecr
addon-degraded: |
  morning, the console has had a Degraded badge on coredns since the upgrade
  fyi the ebs csi add-on on rook-data reports too few replicas and isn't Active
  not urgent, everything works but eks lists a health issue on the vpc-cni addon
  three add-ons are Active and the fourth has been degraded all night
  shrank the node group and one of the managed addons turned unhealthy
  the same addon is green on wren-dev and degraded here
addon-create-failed: |
  tried to put the efs add-on on egret-prod tonight and it ended in a failed state
  morning, the coredns addon has been Creating since yesterday
  fyi moving kube-proxy to a managed add-on fails on conflicts
  not urgent, the addon version bump won't go through, eks reverts it
  every other add-on installed, the observability one errors out each time
nodegroup-delete-failed: |
  doing some housekeeping and the unused node group has shown Deleting all afternoon
  asked eks to remove the old group this morning and it's still there, Deleting
  fyi the retired spark nodegroup has no instances left and yet won't go away
  not urgent, but I've tried three times to get rid of a managed group and it ends in failure
  the migration is done except that the blue node group refuses to be deleted
  tonight's teardown is hung on a nodegroup that has been deleting for 80 minutes
  someone removed the role first and now the node group can't be removed
cluster-delete-stuck: |
  the test cluster I deleted on friday is still in the console and still costing money
  fyi the nightly cleanup can't remove wren-dev, eks says it's in use
  not urgent, a preview cluster has been in Deleting since the morning
  I just want this eks cluster gone and it keeps refusing
network-delete-blocked: |
  the cluster is deleted but the vpc hangs on, a subnet is still in use
  everything else is destroyed, but the subnets have been deleting for 20 minutes
  morning, the nightly teardown left a vpc behind again, it has dependencies
  fyi the old node security group can't be removed, something still references it
  not urgent, leftover enis are stopping me from deleting the wren-dev network
  eks is long gone and its vpc won't die
stuck-terminating: |
  removed a pod before my meeting and it's Terminating an hour later
  the kafka pod has been Terminating for three hours so its replacement can't start
  morning, a node whose instance is long gone is still listed and won't delete
  fyi a few nodeclaims from last week are still hanging on their finalizer
  not urgent, old spark pods never finish going away, they say Terminating for days
  I deleted it, it said deleted, and the pod is still there terminating
  tonight's deploy is waiting for old pods that won't die
pods-lack-aws-credentials: |
  our pod reaches dynamodb as the node's role and not its own, since the helm upgrade
  the service account has the annotation and the app still shows up in cloudtrail as the node
  morning, pods on the rebuilt cluster can't find any aws credentials
  fyi spark can't read its bucket from eks since we moved it to pod identity
  not urgent, my pod gets no token mounted for its iam role
  on the al2023 nodes the sdk in our pods comes up with no creds, on the old nodes it's fine
  the kafka connector pod fails to assume its role tonight, nothing changed in iam
  same chart, new namespace, and the pods have lost their aws identity
  we set the hop limit to 1 and a bunch of workloads can no longer authenticate to aws
  sts rejects the web identity token from every pod on finch-stg
  external-dns isn't picking up its role, probably the oidc trust
  made the association an hour ago and the container still has no credentials
  the app is using the instance profile instead of the role I gave its service account
pods-stuck-creating: |
  the pods got nodes straight away and have said ContainerCreating for 25 minutes
  morning, last night's jobs never got past ContainerCreating on rook-data
  fyi kafka-2 is scheduled but its container is never created
  not urgent, anything placed on one particular worker hangs in creating
  tonight's release is half out, the rest are frozen in ContainerCreating
volume-mount-timed-out: |
  the postgres pod moved to another node and its disk didn't follow
  morning, kafka-1 has been waiting on its ebs volume since the node was replaced
  fyi pods on the new workers time out mounting efs, old workers are ok
  not urgent, a volume is still attached to a dead node and its pod can't start
pod-volume-claim-unbound: |
  since the upgrade new claims never get a volume, existing ones are fine
  morning, the kafka pvcs on the new cluster have been Pending all night
  fyi I asked for 100Gi an hour ago and no disk has been made for the pvc
nodes-keep-being-replaced: |
  our karpenter nodes all got swapped for new ones at once, nobody asked for it
  the whole karpenter fleet got recycled this morning and we don't know why
  came in to find that all the nodes had been replaced, and no one had shipped anything
  karpenter replaced every worker during the night without any change from us
  no node on egret-prod is older than 40 minutes and nobody is rolling anything
  morning, we went through 90 instances overnight for a 10 node cluster
  fyi spark jobs can't finish because their workers are swapped out from under them
  not urgent, but the kafka pods move house every hour as nodes come and go
  something kills a healthy worker every few minutes tonight and a new one takes its place
nodegroup-create-failed: |
  the new managed group has said Creating for 35 minutes, the last one took three
  morning, the kafka nodegroup I kicked off last night ended as Create failed
  fyi can't get a gpu node group made on swift-ml, three tries
  not urgent, adding a second node group to dev fails after twenty minutes each time
karpenter-launch-failed: |
  karpenter makes claims and ec2 turns each one down, no instance ever exists
  morning, nodeclaims on rook-data appear and vanish in seconds with a launch error
  fyi since the scp change karpenter's fleet requests are all rejected
  karpenter is trying for the spark pods tonight but every launch errors out
karpenter-controller-crashing: |
  morning, the karpenter pods have 130 restarts each since the chart bump
  fyi karpenter itself won't stay up on finch-stg, it dies seconds after start
  not urgent, the karpenter controller in dev gets oomkilled every few minutes
kubelet-port-unreachable: |
  the pods run fine but I can't get logs or a shell from any on the new group
  morning, kubectl top shows unknown for half the nodes since the sg change
  fyi exec into the kafka pods just hangs tonight, get and describe are fine
pod-traffic-failing: |
  calls work when both pods share a node and hang when they don't
  morning, pods on the new group can't reach the kafka pods on the old one
  fyi nothing in the cluster can get out to the internet since the route change
load-balancer-not-working: |
  applied the ingress before lunch and there's still no alb for it
  morning, all targets behind the nlb went unhealthy after the node roll
  we launch tonight and the service's external ip is still pending
api-server-not-reachable: |
  morning, every kubectl command against egret-prod hangs and then times out, vpn is on
  fyi the ci runners haven't been able to reach the cluster endpoint since we made it private
cluster-has-no-nodes: |
  morning, the cluster is Active and there isn't one worker in it
  fyi wren-dev was scaled down for the night and still has no nodes at all
