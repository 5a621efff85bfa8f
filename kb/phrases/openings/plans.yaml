plan: |
  upgrading the node groups tomorrow
  we'll drain the old nodes tonight
  going to roll the workers at 6pm
  planning to move to al2023 next sprint
  heads up, nodes will be replaced this weekend
  maintenance on friday, expect some NotReady alerts
  I'll delete the old node group on monday
  next week we switch to karpenter
  cluster upgrade is scheduled for the 14th
  will add more subnets before we run out of ips
  tomorrow I'm bumping the disk size so we don't get DiskPressure
  about to restart containerd on the canary
  gonna test spot interruptions in staging
  game day thursday: we kill nodes and watch
  chaos test will make some nodes unreachable on purpose
  you may see pods pending for a few minutes during the migration
  expect evictions while I rotate the nodes
  we plan to raise the vcpu quota before black friday
  roadmap has gpu nodes in q3
  let's upgrade coredns after the freeze
  I want to try bottlerocket next month
  we need to migrate off aws-auth eventually
  todo: clean up unused launch templates
  reminder, change freeze starts wednesday, no node rollouts
  kubectl will be unavailable for ten minutes tonight
  nodes will churn a bit this afternoon, that's me
  will look at the karpenter settings later
  intend to turn on consolidation after the holidays
  scaling dev to zero over the weekend
  the new nodes will join tomorrow after the cutover
  we should add a pdb before the next drain
  I'll write an alert for nodes not joining
  load test at 3, the autoscaler will add a lot of nodes
  tearing down the demo cluster end of day
  if the upgrade fails tomorrow we roll back
  in case nodes don't come up tonight, call me
  postponing the ami update to next week
  we're going to encrypt node volumes with kms next quarter
  drill today, ignore any node down pages
  next step is to enable irsa for the remaining apps
  let's discuss ip exhaustion at planning
  agenda: node churn, spot strategy, quotas
  I'm intentionally breaking dns in the sandbox for the training
  moving ci to graviton soon, images will need multi arch builds
  the plan is to cordon, drain and delete one az at a time
  we might hit max pods once the sidecars land, will check beforehand
  I'll ask for a higher vcpu limit before the sale
  I'll file for more quota next month, not urgent
  I'll raise the instance quota ahead of the migration
  we'll request more spot quota at some point
  restarting coredns in five minutes
  rolling the workers in 15 min
