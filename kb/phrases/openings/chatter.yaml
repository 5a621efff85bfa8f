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
  nodes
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
