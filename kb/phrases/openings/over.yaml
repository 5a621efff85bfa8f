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
  Confirmed fixed in the latest chart. Appreciate the fast turnaround!
  Maintenance complete, every worker is on the patched AMI, no errors seen.
  Retro: we spotted the disk pressure quickly last month, and the larger volumes have held up since.
  Closing this issue, it hasn't happened again since the upgrade.
  The incident is resolved. All node groups are Active and the queue has drained.
  Big thanks to whoever wrote the drain script, last night's rotation was painless.
  Lessons from last year's IP exhaustion are written up in the wiki, worth a read for new joiners.
  Post-mortem note: March's outage came from an expired credential; all action items are now closed.
  Audit done: no node role has missing policies and no cluster has health issues.
  In hindsight the aws-auth lockout two years ago is why we adopted access entries so early.
  Migration to Karpenter finished with zero failed launches. Nice work everyone.
  FYI the vCPU quota increase was approved, we now have 1024 in both regions.
  Thanks, the NAT route was it. All nodes joined and we're good.
  The failover drill passed. We killed a third of the nodes and replacements were Ready in 90 seconds.
  Weekly report: 412 nodes launched, 409 consolidated, no incidents.
  haven't had a stuck node in months
  we haven't had pending pods since moving to karpenter
  so glad the scale up problems are behind us
  not had a single failed launch this quarter
  that alert was me testing in the sandbox, ignore
  Confirmed, the new Bottlerocket release boots fine with our settings. Rolled 60 nodes through staging without one failing to join, so we've unpinned the AMI. Thanks for turning it around so quickly. No further issues here.
  With the CNI applied to the workload cluster, all Machines went to Running and the nodes flipped to Ready. I had simply not read that far in the quick start. Everything's working, thanks for the pointer. /close
  The SCP exemption was merged this morning and RunInstances isn't being denied any longer. Karpenter has launched 30-odd nodes since, all initialized. Thanks security folks 🙏 resolving this thread, no other asks.
  We opened 443 from the node security group to the cluster security group and everything registered straight away. kubectl logs and exec work too. Didn't have to recreate anything. Thanks all, the reachability analyzer tip saved my afternoon.
  The add-on went from DEGRADED back to ACTIVE by itself as soon as the first nodes were there, just as you said it would. Both coredns pods Running, health issues list empty. Nothing wrong any more, thanks for explaining the ordering.
  🤦 it was me. Graviton instance with the x86 ami_type. Changed it and got Apply complete! Resources: 1 added, 0 changed, 0 destroyed. Nodes are up and taking pods. Not a provider problem, please ignore and thanks for looking.
  Can confirm `before_compute = true` on vpc-cni does the trick 🎉 Built the cluster from scratch twice today, aws-node is there before the first instance boots and nothing sits in NotReady any more. Thank you for the quick answer!
  Lowered the MTU as you proposed and the hybrid nodes have stayed Ready for nine days straight. No flapping, no dropped heartbeats, webhooks answer. Happy with that. Closing the ticket, many thanks to the team.
  Added four more instance types to the spot group as suggested. Haven't had a launch fail for lack of capacity in a month, even at Monday peak. So that's the fix as far as I'm concerned. Closing; will reopen only if it comes back.
  We found the typo in the cluster name in user data, fixed it in launch template v8, and the instance refresh completed at 100%. Nodes registered, workloads are moved over. Not your bug, apologies. Closed.
  For future readers: I swapped the old bootstrap.sh user data for a NodeConfig and the AL2023 nodes come up without any trouble. We've migrated all 9 clusters that way. No changes needed in this repo, so I'm closing my own issue.
  That worked 👍 created the ENIConfig for the third zone, recycled the one node, and its aws-node is 2/2 now. Pods get 100.64.x addresses in all zones. I don't see anything else wrong so I'm closing the issue.
  The leftover ENI is deleted, the security group went with it and destroy ran to the end. Account is clean, no stacks or subnets left behind. I don't need anything else, closing. Thanks for the describe-network-interfaces one-liner.
  CI is green again after moving the runner into the VPC. Terraform reaches the private endpoint, no more i/o timeouts on the aws-auth step, 14 pipelines in a row. Merging this and closing the linked issue.
  Closing as completed via #3127. The Karpenter controller policy now includes the missing IAM action, and two reporters have confirmed that launches succeed on the new release. You don't need the inline policy workaround any longer.
  Closing as a duplicate of #1874, which was fixed and released last spring. The reporter confirmed on Slack that after upgrading the VPC CNI their nodes no longer go NotReady and that they have no remaining problems.
  Fargate is fine now, thanks. After the rollout restart both CoreDNS pods landed on fargate nodes and DNS resolves from everywhere. They aren't Pending any more and the add-on reads Active. Closing the discussion.
  Thanks! kops validate passes now that the NS records are delegated: Your cluster k8s.example.com is ready No machines missing, no system pods pending. It wasn't a kops bug at all, closing.
  Raised limits.cpu on the NodePool and the backlog cleared in three minutes. Karpenter was doing exactly what we'd told it to, so not a bug. All pods scheduled. Closing as working as intended, and thanks for the quick triage.
  Retested with eksctl 0.204 and I can't reproduce it any more. Cluster and both nodegroups create without the timeout, 5 runs out of 5. Whatever it was has been fixed in between, so no need to keep this open. /close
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
