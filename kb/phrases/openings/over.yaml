over: |
  nodes are joining now
  all nodes Ready again
  fixed, thanks
  that did the trick, workers registered
  resolved: node group is active
  disk pressure cleared
  pods are scheduling again
  karpenter is launching nodes again
  dns is back to normal
  the drain finally finished
  upgrade completed without issues
  node group update went fine
  all green after the rollout
  no more evictions since the resize
  no pending pods now
  zero NotReady nodes today
  cluster looks healthy
  everything is running fine
  nodes came up fine
  new workers joined in two minutes
  gpu nodes work great
  autoscaler scaled up nicely
  karpenter consolidated as expected
  image pulls are ok now
  kubectl works again
  quota increase approved
  plenty of ips left
  disk usage is fine
  memory looks normal on all nodes
  no errors in the kubelet log
  aws-node is healthy
  coredns recovered
  nvm, it was my vpn
  false alarm, the node was being replaced
  ignore that, sorted
  never mind, they showed up
  alert resolved by itself
  incident closed
  all clear
  we're good, the nodes are back
  mitigated by adding a subnet
  the old node group deleted cleanly
  migration to al2023 is done, no problems
  quiet night, no node alerts
  handover: nothing open, one NotReady blip that recovered
  haven't seen a spot interruption all week
  not seeing the ImagePullBackOff any more
  the crashloop stopped after the rollback
  nodes no longer flap
  terraform apply succeeded
  addon is ACTIVE now
  pvc bound, all good
  FYI the NodeCreationFailure from this morning is resolved
  the VcpuLimitExceeded errors are gone, aws raised the limit
  fyi yesterday's DiskPressure was a log file, cleaned up
  update: InsufficientFreeAddressesInSubnet is fixed, added a cidr
  the FailedScheduling noise earlier was my test
  that Unauthorized thing got sorted last night
  closing the AsgInstanceLaunchFailures ticket
  the exec format error is fixed with a multi arch build
  CREATE_FAILED was a typo in the role, recreated and it's healthy
  for the record the DELETE_FAILED group is gone now
  Ec2SubnetInvalidConfiguration was fixed on tuesday
  good news, no ErrImagePull since the endpoint went in
  turned out the nodes didn't join because of a missing route, fixed now
  root cause was the kms key policy, all good since
  we had too many pods errors but prefix delegation solved it
  pods were pending for a bit, they're running now
  nodes went NotReady earlier but recovered on their own
  karpenter wasn't scaling this morning, fixed by the limit bump
  thanks for fixing the stuck drain
  kudos to dana for solving the dns outage
  postmortem for the NotReady incident is ready
  rca on last week's ip exhaustion is in confluence
  retro on the node join outage at 2pm
  writing up the spot interruption incident from march
  incident review: karpenter failed to launch nodes on the 3rd
  action items from the DiskPressure outage
  please read the post-mortem on the MaxSpotInstanceCountExceeded event
  timeline of tuesday's coredns failure attached
  lessons learned from the failed upgrade
  last month we ran out of ips, that's why the subnets are big
  remember when all the nodes went NotReady on black friday
  we hit the vcpu limit once last year
  back in june the node group got stuck deleting
  at my old job nodes never joined on the first try
  we used to get evictions all the time before the resize
  that was last quarter's capacity problem
  the outage two weeks ago was InsufficientInstanceCapacity
  is this like the NodeCreationFailure we had last month?
  was that the same PodEvictionFailure as last time
  does anyone have notes from the kubelet crash in april
  weekly summary: 2 node incidents, both closed
  last time it was the security group
  the report for the ImagePullBackOff incident needs a reviewer
  how long did yesterday's node outage last?
  who wrote the postmortem about throttling
  follow up from the OOM incident: add reservations
  that was another account and it's long closed
  had this ages ago, it was aws-auth
  RESOLVED KubeNodeUnreachable
  Recovered: node disk usage
  OK: subnet free ips
  node group created successfully
  stack CREATE_COMPLETE
  eksctl finished, cluster is ready
  launched a nodeclaim and it registered
  kubelet is active and running
  containerd is up
  nodeadm completed
  user data ran fine
  volume attached
  ingress got its address
  targets are healthy
  csr approved
  status checks passed
  dns resolves fine
  irsa works
  gpus show up now
  logs and exec work again
  webhook is answering again
  vpc deleted
  cluster upgraded
  addon updated
  instances launched
  node drained
  spot capacity is back
  clock is in sync
  no throttling today
  no disk pressure anywhere
  no memory pressure
  none of the nodes are NotReady
  no pods are pending
  nothing is stuck
  not a single eviction
  rolled 40 nodes without a failure
  0 errors, 0 restarts
  all checks passing
  karpenter has been rock solid
  the autoscaler works like a charm
  scale down worked
  pods reach each other now
  image pulled ok
  haven't had a stuck node in months
  we haven't had pending pods since moving to karpenter
  so glad the scale up problems are behind us
  not had a single failed launch this quarter
  that alert was me testing in the sandbox, ignore
  we don't have pending pods
  we don't see any NotReady nodes
  there aren't any evictions
  I don't see any disk pressure
  no sign of memory pressure
  we haven't hit the quota
  we're not out of ips
  dns is not the problem
  not seeing any failed launches
  no nodes are down
  nothing pending
  no crashloops
  I can't reproduce the pull errors any more
  no stuck pods left
  don't have any issues with karpenter
  no problems with the node group
  autoscaler isn't an issue any more
  all the nodes joined
  the pending pods got scheduled
  every pod got placed in the end
  the node group update went through fine
  no OOM kills since
  quota bump was granted
  Ola fixed the pull errors
  Kim fixed the dns failures
  all 8 workers joined, done
