nodegroup-create-failed: |
  nodegroup creation failed
  can't create node group
  managed node group failed
  CREATE_FAILED nodegroup
  node group never becomes active
  node group creating for 25 minutes
  mng create fails
  new node group won't come up
  node group creation times out
  node group create hangs
  error creating eks node group
  ng stuck in creating
  adding a node group fails
  nodegroup won't provision
  node group still creating
  node group failed
  third try at adding a managed group to labs-dev, it spins for 20 min and ends up as create failed
  the new node group has said Creating since before lunch, is that normal
  the new managed group has been in CREATING for 25 minutes
  creating a node group and it never finishes

nodegroup-degraded: |
  nodegroup DEGRADED
  node group unhealthy
  health issue on the node group
  mng shows degraded
  node group status is degraded
  eks reports nodegroup health problems
  degraded managed nodes
  node group has a health warning
  ng went degraded
  nodegroup health check red
  console has a red banner on the workers group saying degraded, the nodes seem to be running though

nodegroup-update-failed: |
  node group update failed
  nodegroup upgrade hangs
  node group stuck UPDATING
  can't upgrade node group
  ami update rolled back
  rolling update of nodes stuck
  mng version update fails
  node upgrade not progressing
  worker upgrade failing
  nodegroup update timed out
  node rollout stalled
  launch template update keeps failing on the group
  node group won't update
  upgrade stuck on nodes
  node patching failed
  node group upgrade taking hours
  NodeGroup UPDATE_FAILED
  kicked off the 1.32 upgrade of the workers two hours ago and it's still in progress with half the nodes on the old version
  monthly ami roll on crm-prod failed twice and rolled itself back
  node group upgrade has been running for 2 hours and still says updating
  the node upgrade fails and rolls back

nodegroup-delete-failed: |
  node group won't delete
  nodegroup stuck deleting
  DELETE_FAILED nodegroup
  nodegroup deletion hangs
  unable to remove node group
  mng delete fails
  destroy stuck on the node group
  can't get rid of old nodegroup
  node group deleting for an hour
  ng deletion failed
  node group still destroying
  trying to clean up the blue group and it just sits in Deleting, instances are long gone

cluster-create-failed: |
  eks cluster creation failed
  can't create cluster
  cluster stuck in CREATING
  control plane failed to create
  create cluster errors out
  new eks cluster status FAILED
  cluster never becomes active
  cluster create hangs
  eks won't provision

cluster-update-failed: |
  cluster upgrade failed
  eks upgrade stuck
  control plane update hangs
  can't upgrade the cluster
  cluster stuck UPDATING
  upgrade to 1.33 rejected
  eks version update error
  kubernetes upgrade blocked
  control plane upgrade failing

cluster-delete-stuck: |
  can't delete cluster
  cluster stuck DELETING
  eks delete fails
  eksctl delete cluster hangs
  cluster won't go away
  terraform destroy stuck on eks
  cluster teardown failing
  cluster deletion blocked
  unable to destroy the eks cluster

terraform-wait-timeout: |
  terraform times out on eks
  terraform still creating forever
  tf apply hangs on the node group
  terraform timeout waiting for nodegroup
  apply stuck on aws_eks_node_group
  tofu timed out waiting for ACTIVE
  terraform gave up waiting for the cluster
  eks module apply never finishes
  atlantis has printed still creating for the eks workers for 40 minutes now

eksctl-nodes-timeout: |
  eksctl timed out waiting for nodes
  eksctl hangs waiting for at least 2 nodes
  eksctl create nodegroup times out
  eksctl stuck
  eksctl create cluster never finishes
  eksctl timeout
  eksctl waiting forever for nodes to be ready

cloudformation-stack-failed: |
  cloudformation stack failed
  eks stack ROLLBACK_COMPLETE
  cfn rolled back the nodegroup stack
  eksctl stack failed
  cdk deploy of the cluster rolls back
  stack CREATE_FAILED
  UPDATE_ROLLBACK_FAILED on the eks stack
  cloudformation rollback
  node stack keeps rolling back
