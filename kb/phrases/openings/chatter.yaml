chatter: |
  good morning all
  thanks!
  lunch anyone?
  brb
  lol
  ok
  sounds good
  on it
  looking
  +1
  will do
  any update?
  who is on call this week?
  standup in 5
  I'm out tomorrow
  happy friday
  welcome to the team
  can you join the call?
  I can't join the meeting, running late
  not ready for the demo yet
  my calendar is full
  we're at capacity this sprint
  no capacity on the team for that
  I'm drained
  stuck in traffic
  stuck in a meeting
  under a lot of pressure this week
  my memory is terrible
  out of office until monday
  approval is still pending
  expense report pending
  two new hires joining next week
  nobody showed up to the sync
  registration for the offsite is open
  no space left in the meeting room
  can we reschedule?
  scheduling the retro is impossible
  the coffee machine is broken
  hit my limit for today
  what can this bot do?
  hello bot
  are you there?
  test
  nice work everyone
  sorry, wrong channel
  let me check
  give me ten minutes
  I'll take this one
  moving to a thread
  who's driving?
  can someone page sam
  spot on
  anyone have a spot at the table
  it's always dns lol
  kubernetes was a mistake haha
  congrats on the launch
  the launch is delayed to march
  contract workers haven't registered for the training
  invite didn't show up
  I got evicted from my desk
  clock is ticking on the audit
  got my cka certificate
  no idea
  not sure, ask priya
  status page updated
  customers have been told
  do we need an incident channel?
  I'm not the right person for this
  can't make it today
  don't worry about it
  no rush
  hiring freeze is still on
  waiting on legal
  who owns the node groups?
  who manages the eks clusters
  which team looks after coredns?
  who set up the autoscaler?
  who has admin on the prod cluster?
  can I get access to the staging cluster?
  please add me to the eks admins group
  who do I ask about vcpu quotas
  is anyone using the gpu nodes today?
  can I borrow a node for a load test
  where's the karpenter repo?
  link to the node dashboard?
  what did the spot nodes cost in may
  finance is asking about the ec2 bill
  savings plan renews next month
  karpenter saved us 30%
  we have 120 nodes in prod
  we use karpenter
  we run bottlerocket everywhere
  the cluster is on 1.31
  it's a managed node group
  we deploy with terraform
  nodes are m6i.large in private subnets
  this is the staging cluster
  region is eu-west-1
  we're on the vpc cni with prefix delegation
  no nat in that vpc, that's intended
  the cluster is private only
  we don't use spot
  we don't run cluster autoscaler any more
  karpenter
  eks
  node group
  kubelet
  terraform
  coredns
  gpu nodes
  launch template
  kubectl get nodes
  setting up a new cluster today
  building the sandbox vpc, no internet access on purpose
  creating a node group for the data team
  draining node 4 now
  cordoned the old workers
  deleting the test cluster
  scaling the group to 10
  upgrading staging now
  restarting coredns
  rolling the nodes, ignore the noise
  running terraform apply
  I'm rebooting that node
  pulling the logs now
  checking the subnets
  it isn't the disk
  not a memory problem
  it's not dns
  the security groups look right
  we're nowhere near the quota
  ruled out capacity
  nothing changed on our side
  already checked the iam role
  that's a different cluster
  that's unrelated
  can someone review my node group PR
  PR up to bump the vpc cni
  please approve the karpenter upgrade MR
  lgtm, merge the nodepool change
  left comments on your launch template diff
  review wanted: raise max pods to 110
  PR adds an alert for NodeNotReady
  added a runbook for DiskPressure
  wrote a wiki page on nodes failing to join
  updated the docs on ImagePullBackOff
  new dashboard shows pending pods and not ready nodes
  I renamed the KubeNodeNotReady alert
  can we lower the severity of the disk pressure alert
  the memory pressure alert is too noisy, tuning the threshold
  silenced KubeletDown for the maintenance
  ticket for handling InsufficientInstanceCapacity is in the backlog
  this PR retries on RequestLimitExceeded
  my change prevents PodEvictionFailure by fixing the pdb
  added a test for the NodeCreationFailure path
  good blog post about ip exhaustion on eks
  great talk on debugging NotReady nodes
  sharing an article on why pods get stuck pending
  interview question: a node won't join, what do you check
  workshop on karpenter troubleshooting is thursday
  release notes mention a fix for a containerd crash
  typo in the drain runbook
  the PR for the autoscaler is still pending review
  my terraform PR is stuck waiting for approval
  the node group doc is not ready yet
  could you look over the user data change before I merge
  opened a jira to bump root volumes to 100G
  I filed a quota increase for vcpus just in case
  slides for the eks upgrade are in the drive
  TIL kubelet evicts pods on disk pressure
  fun fact, t3.small only fits 11 pods
  psa: don't edit aws-auth by hand or nodes won't join
  reminder that spot nodes can be interrupted at any time
  tip: exec format error usually means the wrong arch
  the faq now covers Unauthorized errors
  karpenter 1.5 is out
  aws announced new graviton instances
  new eks ami released today
  al2 is end of life soon
  need a second pair of eyes on the coredns config change
  draft of the capacity plan is ready for comments
  adding a monitor for subnet free ips
  merged the fix for the flaky node drain test
  writing a guide on FailedScheduling messages
  please don't delete the blue node group
  don't drain anything until I say
  do not touch the gpu nodes today
  don't upgrade the cluster yet
  hold off on scaling down
  please leave the old workers running
  no need to restart the kubelet
  don't merge the cni bump
  nobody touch aws-auth please
  can you cordon node 7 for me
  could you bump the asg to 12
  please scale dev down when you're done
  can someone add a gpu nodepool for us
  we need a new node group for the ml team
  requesting more ips for the analytics vpc
  I need an ingress for the new service
  go ahead and delete the stack
  feel free to recycle those nodes
  I set max pods to 58
  root volumes are 80G now
  the nodes have 64G of memory
  our pdbs allow one disruption
  dns goes through node local cache
  images come from ecr
  we use irsa for everything
  the alb is managed by the controller
  kms key is in the security account
  spot is about half the fleet
  user data lives in the module
  containerd is on 1.7
  the autoscaler runs in kube-system
  karpenter manages the batch nodes
  eksctl made this cluster
  cdk owns that stack
  the webhook belongs to the security team
  our vcpu quota is 2000
  each subnet is a /20
  coredns has four replicas
  we pin the ami version
  nodeadm replaced bootstrap.sh
  gpu nodes are g5.2xlarge
  I love karpenter
  eks docs are terrible
  kubectl plugins are neat
  the nodeadm docs aren't very clear
  I don't like managed node groups
  I've never used bottlerocket
  I don't know much about the cni
  haven't had time for the node upgrade
  didn't get to the karpenter ticket today
  I can't review the nodegroup PR until tomorrow
  no opinion on spot
  not a fan of cluster autoscaler
  autoscaler
  vpc cni
  load balancer
  spot instances
  user data
  containerd
  node pool
  ingress
  irsa
  gpu
  dns
  kms
  subnets
  addons
  cloudformation
  eksctl
  nodeadm
  pods
  drain
  upgrade
  the nodes
  our nodes
  about the workers
  re: nodes
  nodes?
  not ready, give me a minute
  I'm not ready
  slides not ready yet
  memory looks good on the nodes
  cpu is fine on every worker
  nodes sit around 30% cpu
  disk looks ok
  dns is OK
  raised the limits to be safe
  deleting the old test cluster, nobody needs it
  sent in a quota request
  not ready yet, sorry
  I'm not ready to merge
