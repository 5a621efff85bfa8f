asg-launch-failed: |
  asg can't launch instances
  asg not launching
  AsgInstanceLaunchFailures
  EC2 Instance Launch Unsuccessful
  scaling activity failed
  instances fail to launch
  auto scaling group stuck below desired
  desired 5, running 0
  launch failures in the asg
  no instances being created
  asg won't scale out
  ec2 launch errors
  GroupInServiceInstances below desired
  could not launch instances
  autoscaling group launches keep failing
  node group has no instances
  asg isn't bringing anything up
  launching a new ec2 instance failed
  raised desired on the workers and nothing appeared in ec2, activity tab is all red
  node group can't launch instances
  managed nodes fail to launch
  the group won't grow, every launch fails

instance-ended-at-launch: |
  instances terminate immediately
  instance goes from pending to terminated
  ec2 dies seconds after launch
  Client.InternalError on launch
  instances shut down as soon as they start
  new instances killed instantly
  workers terminated before they even boot
  Server.InternalError at launch
  instances die right away
  each instance the group starts is shutting-down within ten seconds, no console log at all

aws-limit-reached: |
  hit an aws limit
  quota exceeded
  service quota reached
  LimitExceeded from ec2
  aws quota problem
  account limit blocking new nodes
  ran into some ec2 quota
  we're capped by aws
  over quota
  can't launch more, account limit
  ServiceQuotaExceededException
  out of quota
  service limit hit on scale up
  quota usage at 100%
  can't grow past 30 instances in the new region, smells like a quota but I don't know which
  scale out stops at the same number every time, I suspect an account limit
  ec2 limit hit
  reached an ec2 instance limit
  aws limit reached
  limit exceeded launching instances
  hitting a quota
  feels like an aws limit, the asg won't go higher

vcpu-quota-exceeded: |
  vcpu quota
  out of vcpus
  hit the vCPU limit
  on-demand vcpu quota reached
  ec2 cpu quota maxed
  requested more vcpu than our limit
  not enough vcpu quota for gpu instances
  vcpu cap
  g instance quota is 0
  InstanceLimitExceeded
  vcpu quota usage above 90%
  asg refuses to add workers, says we're over the vcpu allowance for that instance family

insufficient-instance-capacity: |
  no capacity
  ICE errors
  aws is out of capacity
  ec2 capacity error
  no g5 capacity in us-east-1
  instance type unavailable in the az right now
  capacity shortage
  not enough capacity in the zone
  aws has no m6i left
  getting iced
  out of capacity
  can't get any p4d, sold out
  capacity issues in eu-west-1a
  InsufficientCapacityError
  on demand capacity unavailable
  been trying to get r7g boxes for an hour and aws keeps saying it doesn't have enough in that zone
  aws is out of p5s
  ec2 has run out of c7i
  no instances available in the zone
  aws can't give us that instance type
  the gpu group can't grow, launches fail on capacity
  every launch fails for lack of capacity

spot-capacity-unavailable: |
  no spot capacity
  can't get spot instances
  spot unavailable
  UnfulfillableCapacity
  spot requests not fulfilled
  spot pool is dry
  spot nodes won't launch
  out of spot
  spot capacity errors
  insufficient spot capacity
  spot group can't find any instances

spot-instance-reclaimed: |
  spot interruptions
  spot nodes getting reclaimed
  losing spot instances
  EC2 Spot Instance Interruption Warning
  spot terminations spiking
  aws keeps taking our spot nodes
  spot nodes keep dying
  spot preempted
  lots of spot evictions
  spot instances terminated
  spot rebalance storm
  spot reclaim
  half the spot fleet got yanked in five minutes and the jobs went with it

kms-key-unusable: |
  kms error
  kms key problem on launch
  InvalidKMSKey
  kms access denied for nodes
  encrypted volumes won't launch
  kms key in wrong state
  can't use the cmk
  ebs encryption breaks the nodes
  kms key inaccessible
  instances fail with a kms message
  kms permission issue
  KMS key not usable
  turned on ebs encryption with our key and the workers stopped launching

aws-api-throttling: |
  aws api throttling
  ec2 api rate limited
  RequestLimitExceeded
  getting throttled by aws
  ThrottlingException from eks
  karpenter is being throttled
  cni throttled by ec2
  DescribeInstances throttled
  autoscaler hitting aws rate limits
  too many ec2 api calls, throttled
  api throttling on scale up
  ec2 throttling

registry-rate-limited: |
  docker hub rate limit
  toomanyrequests pulling images
  image pulls rate limited
  dockerhub 429
  hit the pull limit
  registry throttling our nodes
  pull rate limit reached

image-wrong-architecture: |
  wrong architecture
  pods crash on graviton
  amd64 image on arm nodes
  no matching manifest for arm64
  image doesn't run on arm
  arch mismatch in container
  no match for platform
  x86 binary fails on the graviton workers
  containers die with exec format error
  image built for the wrong platform

ami-architecture-mismatch: |
  ami architecture mismatch
  arm instance with x86 ami
  instance type doesn't match the ami architecture
  ami type not valid for graviton
  wrong ami arch for t4g
  node group rejects m7g with our ami

kubelet-outside-version-skew: |
  version skew
  kubelet version too old
  nodes are 3 versions behind the control plane
  KubeVersionMismatch
  node and cluster versions don't match
  kubelet newer than api server
  kubelet skew error
  unsupported version skew on workers
  different semantic versions of Kubernetes components running

node-clock-skew: |
  clock skew
  node clock is off
  time drift on workers
  NodeClockNotSynchronising
  NodeClockSkewDetected
  ntp not syncing on nodes
  chrony broken on the node
  wrong time on the instance
  clock out of sync
  node time is minutes behind

kubelet-client-certificate-expired: |
  kubelet cert expired
  node certificate expired
  KubeletClientCertificateExpiration
  kubelet certificate rotation failing
  KubeletClientCertificateRenewalErrors
  expired certs on the workers
  kubelet x509 certificate has expired

kubelet-serving-certificate-missing: |
  csr pending
  node csrs not approved
  kubelet has no serving certificate
  CSRs piling up
  kubelet serving cert missing
  certificate signing requests stuck
  KubeletServerCertificateRenewalErrors

client-distrusts-api-certificate: |
  kubectl x509 error
  kubectl certificate signed by unknown authority
  kubectl doesn't trust the cluster cert
  tls verify fails against the eks endpoint
  certificate error connecting to the cluster
  helm x509 unknown authority

conntrack-table-full: |
  conntrack full
  nf_conntrack table full
  NodeHighNumberConntrackEntriesUsed
  conntrack exhausted on nodes
  conntrack limit hit
  running out of conntrack entries

node-instance-interrupted: |
  instance status check failed
  StatusCheckFailed on a worker
  node failing ec2 status checks
  instance impaired
  1/2 checks passed on the node
  worker hardware degraded, aws retiring it
  system reachability check failed
