karpenter-adds-no-nodes: |
  karpenter not scaling
  karpenter won't provision
  karpenter isn't creating nodes
  karpenter not scaling up
  no nodeclaims created
  karpenter ignores pending pods
  karpenter not working
  karpenter is idle while pods wait
  karpenter broken
  no new nodes from karpenter
  karpenter stopped provisioning
  karpenter not spinning anything up
  pods pending, karpenter silent
  karpenter stuck
  why isn't karpenter adding capacity?
  nodepool not scaling out
  auto mode not creating nodes
  karpenter not reacting
  karpenter doesn't bring up gpu nodes
  karpenter sits there doing nothing
  karpenter can't schedule my pod
  karpenter issues, no nodes
  karpenter not picking up unschedulable pods
  we have a pile of pending pods on feed-prod and karpenter hasn't made a single node in 30 min
  installed karpenter, scaled the inflate deployment, and nothing happens at all
  traffic spike, hpa did its part but karpenter isn't giving us any machines
  upgraded karpenter yesterday and today it doesn't launch anything
  lots of pending pods and karpenter is doing nothing about it
  karpenter isn't adding any capacity
  karpenter hasn't launched anything
  pods pending and no new karpenter nodes

karpenter-launch-failed: |
  karpenter launch failed
  nodeclaim failed to launch
  karpenter CreateFleet errors
  nodeclaim Launched=False
  karpenter errors creating instances
  LaunchFailed on nodeclaims
  karpenter cloud provider errors
  KarpenterCloudProviderErrors
  nodeclaims created but no ec2 instance
  karpenter launch errors in the log
  karpenter fails to provision nodes in a new account

nodeclaim-not-registered: |
  karpenter nodes not joining
  nodeclaim never registers
  nodeclaims stuck Unknown
  karpenter instances don't become nodes
  nodeclaim Registered=False
  karpenter node never shows up
  nodeclaim has no node
  nodeclaims not ready
  karpenter registration timeout
  karpenter starts ec2s but they never join
  nodeclaim says node not registered with cluster
  karpenter terminates unregistered instances
  nodeclaim NodeNotFound
  karpenter creates an instance, waits, deletes it, repeats
  KarpenterNodeClaimNotRegistered
  nodeclaim stuck
  nodeclaims launched, never ready
  karpenter brings up machines, they idle for fifteen minutes without joining, then it throws them away and tries new ones
  I see the karpenter instances running in ec2 but the node column of the nodeclaims stays blank
  karpenter boots boxes and terminates them 15 minutes later, pods never land
  karpenter launches nodes and deletes them 15 minutes later
  karpenter instances get killed after 15m without joining
  nodeclaims sit at Unknown and then get deleted
  karpenter spins up ec2s that never become nodes
  nodeclaims expire after 15 minutes and are replaced
  nodeclaim timed out waiting for its node
  karpenter starts instances and terminates them a quarter of an hour later

karpenter-node-not-initialized: |
  nodeclaim not initialized
  karpenter node never initializes
  Initialized=False on nodeclaim
  startup taint never removed
  karpenter nodes registered but uninitialized
  nodeclaim stuck initializing

karpenter-nodepool-not-ready: |
  nodepool not ready
  ec2nodeclass not ready
  NodeClassNotReady
  nodeclass Ready=False
  karpenter says no nodepools found
  nodepool status unknown
  ec2nodeclass validation failing
  karpenter ignoring nodepool, not ready
  node class won't go ready

karpenter-controller-crashing: |
  karpenter crashloop
  karpenter pod keeps restarting
  karpenter controller panics
  karpenter won't start
  karpenter is down
  karpenter CrashLoopBackOff after upgrade
  karpenter pods not ready
  karpenter controller exits
  karpenter crashing
  karpenter deployment unhealthy

karpenter-keeps-nodes: |
  karpenter not consolidating
  karpenter not scaling down
  consolidation not working
  karpenter leaves idle nodes
  karpenter won't remove empty nodes
  underutilized nodes never consolidated
  DisruptionBlocked
  Unconsolidatable
  drifted nodes not replaced
  karpenter never deletes nodes
  nodepool won't shrink
  karpenter nodes don't expire
  too many half empty karpenter nodes
  karpenter keeps unused nodes running
  consolidation stuck
  karpenter nodes lingering
  load dropped hours ago and karpenter still holds 40 nearly empty nodes, it's costing a fortune
  karpenter is still sitting on dozens of nearly empty nodes
  karpenter won't give back nodes
  karpenter isn't scaling in

autoscaler-adds-no-nodes: |
  autoscaler not adding nodes
  cluster-autoscaler won't scale out
  CA not scaling
  pod didn't trigger scale-up
  autoscaler does nothing
  no scale up
  cluster autoscaler broken
  autoscaler ignoring pending pods
  cluster not scaling up
  node group won't scale from zero
  autoscaling not working
  scale up never happens
  cas isn't growing the asg
  ClusterAutoscalerUnschedulablePods
  autoscaler stuck
  FailedScaleUp
  nodes not scaling
  autoscaler stopped working
  not triggering scale up
  cluster won't grow
  no new nodes are being added
  pods have been pending for 20 minutes and cluster autoscaler hasn't touched the desired count
  we're stuck at 10 nodes on ads-prod with a queue of work and the autoscaler is just watching
  asg isn't scaling although pods are pending
  node group not scaling up
  CA won't scale a group up from zero
  autoscaler can't scale from 0

autoscaler-keeps-nodes: |
  autoscaler not scaling down
  cluster autoscaler won't remove nodes
  idle nodes never go away
  CA doesn't scale in
  scale down not happening
  empty nodes not removed
  cluster won't shrink
  underutilized nodes stay up
  nodes not scaling down
  autoscaler keeps empty workers
  node group never goes back to zero
  scale down blocked
  it's the middle of the night, usage is 8% and cluster autoscaler still hasn't released a single node

karpenter-limits-reached: |
  nodepool limit reached
  karpenter hit its cpu limit
  nodepool limits exceeded
  KarpenterNodepoolAlmostFull
  nodepool at 100% of its limit
  karpenter nodepool maxed out

autoscaler-group-at-max: |
  node group at max size
  asg maxed out
  max node group size reached
  autoscaler hit the max
  asg at maximum capacity
  group is at its max and can't grow

karpenter-launch-loop: |
  karpenter keeps creating nodes but the pod stays pending
  karpenter launches node after node and nothing lands on them
  karpenter provisioning in a loop, pod still unscheduled
  new karpenter nodes stay empty while the pod is pending
  karpenter adds nodes endlessly for one pending pod
