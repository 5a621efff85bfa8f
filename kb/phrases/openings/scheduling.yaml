pod-unschedulable: |
  pods stuck pending
  Pending pods
  pods not scheduling
  unschedulable
  can't schedule pods
  failed scheduling events
  0/12 nodes are available
  pods won't get placed
  deployment stuck in Pending
  scheduler can't find a node
  everything is pending
  jobs sitting unscheduled
  no node fits my pod
  KubePodNotScheduled
  pending pod count high
  pods have nowhere to go
  why is my pod pending?
  pod pending forever
  scheduling is broken
  pods waiting for a node
  nothing gets scheduled on the new nodes
  pending pods piling up
  replicas not being assigned to nodes
  KubePodNotReady Pending
  unschedulable pods above threshold
  stuck in pending
  workloads queueing, no nodes for them
  scheduling failures
  release is blocked, 25 pods have been Pending on core-prod for half an hour and the nodes don't even look busy
  hpa went to 40 replicas and most of them can't find a home
  ci runners are all waiting to be scheduled since about 9, devs are getting loud
  the deploy has a dozen pods pending
  jobs have been sitting in Pending
  a backlog of pending pods
  half the replicas are pending
  pods remain in pending state
  won't schedule
  nothing is being scheduled
  nothing schedules
  pods will not schedule anywhere
  not schedulable
  mysql-0 is pending
  kafka-1 stuck in Pending
  redis-2 pending after a node went away
  jenkins agent pods stay pending
  the postgres pod won't schedule
  no pod will schedule
  nothing will get scheduled anywhere
  none of it will run, all unschedulable

pod-insufficient-cpu-or-memory: |
  insufficient cpu
  Insufficient memory
  pods pending, not enough cpu
  no node has enough memory for the pod
  can't schedule, insufficient resources
  requests don't fit on any node
  KubeCPUOvercommit
  KubeMemoryOvercommit
  cluster is out of allocatable cpu
  scheduler says insufficient cpu and memory

pod-taint-not-tolerated: |
  untolerated taint
  pod doesn't tolerate the taint
  pending because of taints
  taints blocking scheduling
  missing toleration, pods won't schedule
  nodes had taints the pod didn't tolerate

node-pod-limit-reached: |
  max pods reached
  hit the pod limit
  nodes at max pods
  KubeletTooManyPods
  Kubelet is running at capacity
  only 17 pods per node
  pod limit per node exceeded
  node is out of pod slots
  scheduler says too many pods
  can't fit more pods on small instances
  maxPods too low
  pod capacity full
  capped at 29 pods on m5.large
  eni pod limit
  too many pods error
  OutOfpods
  max pods
  nodes have loads of cpu free but won't take more than 11 pods each

pod-volume-claim-unbound: |
  pvc pending
  pvc won't bind
  unbound PersistentVolumeClaims
  volume not provisioning
  pvc stuck in Pending
  no pv gets created
  ProvisioningFailed
  waiting for a volume to be created
  ebs volume never provisioned
  storage class not creating volumes
  persistent volume claim not bound
  the statefulset won't start on the new cluster, its claims have been pending since I applied it

pod-volume-in-other-zone: |
  volume node affinity conflict
  pv is in a different az
  ebs volume in the wrong zone
  pod can't schedule, its volume is in another zone
  no node in the volume's az

cluster-has-no-nodes: |
  no nodes
  cluster has zero nodes
  kubectl get nodes is empty
  no nodes available to schedule pods
  get nodes says no resources found
  all nodes are gone
  node count is 0
  not a single worker in the cluster
  eks cluster without any nodes

drain-stuck: |
  drain stuck
  can't drain node
  node won't drain
  kubectl drain never finishes
  pdb blocking drain
  cannot evict pod
  eviction blocked by disruption budget
  drain timing out
  node draining for an hour
  drain fails
  pods won't evict
  stuck evicting pods
  reached max retries evicting pods
  node cordoned but pods never leave
  upgrade failed with PodEvictionFailure
  pdb won't let go
  FailedDraining
  drain taking forever
  trying to take a worker out for maintenance and the drain loops on the same two pods
  the node roll gives up each time because it can't get the pods off, console says pod eviction failure
  been draining one node for ages, it just keeps retrying
  drain keeps retrying
  the drain won't finish
  can't get the pods off the node
  eviction keeps failing

stuck-terminating: |
  pods stuck Terminating
  node stuck deleting
  nodeclaim won't delete
  pod won't die
  terminating forever
  can't delete node
  finalizer stuck on node
  nodeclaim stuck terminating
  pods hang in terminating
  node object won't go away
  ghost node still listed after the instance is gone
  can't delete pod
  karpenter node stuck in deletion
  namespace stuck terminating
  deleted those pods an hour ago and they're still showing as Terminating
  namespace Terminating for hours
  can't finish the cleanup, a namespace is stuck Terminating
