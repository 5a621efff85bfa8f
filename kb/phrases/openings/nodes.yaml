instances-failed-to-join: |
  nodes won't join
  worker nodes fail to join the cluster
  instances not joining eks
  new workers never register
  NodeCreationFailure
  node join failure
  nodes missing from kubectl
  instances running but not in the cluster
  nodes don't appear
  cant get nodes to join
  self managed nodes not showing up
  asg has instances, cluster doesn't see them
  boxes boot but never check in
  instance healthy in ec2, invisible to kubernetes
  nodes not coming up
  workers aren't coming online
  node registration failing
  5 instances, 0 nodes
  no new nodes have joined since noon
  why won't my nodes join?
  bottlerocket nodes not joining
  al2023 workers never make it into the cluster
  windows nodes do not register
  instances are InService but kubectl doesn't list them
  eks can't see my instances
  machines launch, nothing joins
  ec2 running, node absent
  nodes stopped joining
  trouble getting workers to attach to the cluster
  node never came up
  scaled the group to 8, console shows 8 healthy instances but kubectl only lists the old 5
  anyone seen this? fresh instances pass status checks and then just never become nodes. no idea where to look
  hey all, new cluster in the dr account and none of the workers are joining. been at it for two hours
  we rolled a new ami last night and the replacements aren't registering, old ones are still fine
  the instances exist, I can ssm in, but the cluster has no idea about them
  got paged, asg on billing-prod scaled out ok but the extra machines are nowhere in k9s
  moved the workers to different subnets yesterday and since then nothing joins
  desired is 6 and ec2 agrees, kubernetes thinks we have 2. help
  instance count higher than registered node count
  the instances are up but they aren't in kubectl
  not one of the new machines registered
  instances are not getting added to the cluster
  ec2 shows ten, the cluster still shows six
  instances launched but eks shows no nodes
  nodes don't register with the control plane
  whatever the group launches doesn't join
  the node group's instances never appear as nodes
  ec2 instances exist, nodes don't
  running instances, nothing in get nodes
  they boot and never join
  new instances aren't turning into nodes
  workers can't join
  nodes aren't showing in the eks console
  asg scaled but node count didn't change
  the new capacity never reached the cluster
  instance up, node missing
  nodes unable to join
  node isn't registering
  joining fails
  instances are up but not in kubectl
  I can ssm to the boxes but the cluster doesn't list them
  new instances aren't in the cluster
  instances boot but there is no node for them
  machines come up, then nothing in the cluster
  scaling adds instances but no nodes
  we get more ec2s and no more nodes
  asg has 6, the cluster sees 3
  desired is 4 but only 1 is in the cluster

kubelet-cannot-register: |
  kubelet can't register the node
  kubelet says node not found
  unable to register node
  kubelet logs node not found over and over
  error getting node
  kubelet is running but there's no node object
  kubelet keeps attempting to register
  kubelet registration errors on the new box, service itself is active

node-not-ready: |
  NotReady
  nodes are NotReady
  a worker is unready
  KubeNodeNotReady
  KubeNodeUnreachable
  Node is unreachable
  KubeNodeReadinessFlapping
  Node readiness status is flapping
  NodeStatusUnknown
  node down
  lost three nodes
  nodes going offline
  nodes keep dropping out of Ready
  kubelet stopped posting status
  nodes stuck NotReady
  workers never become ready
  node went dark
  unhealthy nodes
  node frozen, unresponsive
  nodes in Unknown state
  3/10 nodes ready
  two nodes just died
  all workers NotReady after upgrade
  node keeps flapping
  nodes joined but won't go Ready
  cluster_failed_node_count above 0
  node has been unready for 15 minutes
  node lost heartbeat
  why is this node not ready?
  nodes falling off the cluster
  ready node count dropped
  NodeNotReady events
  ip-10-1-2-3 is not ready
  node hung
  Kubernetes nodes unavailable
  node has the unreachable taint
  NotReady,SchedulingDisabled
  woke up to six nodes NotReady on search-prod, ec2 says they're fine, nothing was deployed
  every hour or so one random worker goes not ready for a couple of minutes and then comes back by itself
  we're losing nodes one after the other, they turn NotReady and the pods get moved. started around 2pm
  all the workers in one az went unreachable at the same time, the other zones look healthy
  anyone around? a third of the fleet is showing not ready and customers are noticing
  same thing as last week, nodes bouncing in and out of ready again
  [Triggered] count of unready workers above 2 for edge-prod
  thought it was fixed yesterday but the nodes are NotReady again
  several nodes went NotReady
  a worker keeps dropping to NotReady and recovering
  nodes flipped to not ready
  they all show NotReady
  nodes register and then stay NotReady
  node goes unknown
  workers turned NotReady at once
  node switched Ready to NotReady and back
  node status flapping
  nodes stopped reporting
  kubelet stopped reporting on two nodes
  reason KubeletNotReady
  kubelet is not ready
  workers got the unreachable taint
  tainted node.kubernetes.io/not-ready
  nodes carry node.kubernetes.io/unreachable

kubelet-exits-at-start: |
  kubelet not starting
  kubelet keeps crashing
  kubelet fails to start
  kubelet restart loop
  kubelet is dead
  kubelet.service failed
  kubelet exits with status 1
  kubelet dies on boot
  kubelet inactive
  kubelet not running on the node
  systemd keeps restarting kubelet
  kubelet panics
  can't start the kubelet
  kubelet activating auto-restart
  kubelet won't stay up
  kubelet broken on new ami
  failed to run kubelet
  kubelet crashed
  got onto one of the boxes and the kubelet service is restarting every five seconds
  after the ami bump kubelet just exits straight away on every new worker, haven't read the journal yet
  kubelet is down on the node
  kubelet stopped
  kubelet service is down

nodeadm-failed: |
  nodeadm failing
  nodeadm init error
  nodeadm-config.service failed
  nodeadm-run failed
  nodeadm hangs
  nodeadm crashes on boot
  nodeadm won't run
  al2023 bootstrap fails
  node bootstrap failed
  nodeadm is broken on our image
  nodeadm times out
  console output of the new al2023 instances shows nodeadm bailing out and nothing after that

user-data-has-no-effect: |
  user data not running
  userdata ignored
  my bootstrap script never ran
  launch template user data has no effect
  kubelet extra args not applied
  cloud-init skipped our script
  pre bootstrap commands don't execute
  user data changes aren't picked up
  startup script does nothing on the nodes
  NodeConfig is being ignored
  custom userdata doesn't work
  user data broken
  node labels from user data missing
  put a few lines in the user data to install an agent, nodes come up fine but there's no trace it ever ran
  since al2023 none of our userdata settings take effect on the workers

pods-evicted-by-kubelet: |
  pods getting evicted
  lots of Evicted pods
  evictions everywhere
  kubelet keeps evicting pods
  pod status Evicted
  eviction storm
  KubeNodeEviction
  why are my pods being evicted?
  node pressure evictions
  KubeNodePressure
  node was low on resource
  workloads randomly evicted
  Node has an active pressure condition
  came in to a couple hundred evicted pods across the cluster and they keep coming
  our jobs get evicted halfway through, always on the same few nodes, not sure why

node-disk-filling: |
  disk pressure
  nodes have DiskPressure
  node disk full
  root volume filling up
  workers out of disk
  out of disk space
  no space left
  ENOSPC on the nodes
  ephemeral storage exhausted
  NodeFilesystemSpaceFillingUp
  NodeFilesystemAlmostOutOfSpace
  Filesystem has less than 5% space left
  node_filesystem_utilization high
  image gc failing
  ImageGCFailed
  FreeDiskSpaceFailed
  /var/lib/containerd is at 100%
  nodefs 95%
  disk usage high on worker
  evicted for ephemeral storage
  disk-pressure taint on nodes
  node running low on disk
  NodeHasDiskPressure
  disk is full
  images eating all the node storage
  out of inodes on a node
  NodeFilesystemFilesFillingUp
  worker-root-disk-used-high
  KubeletHasDiskPressure
  rootfs full
  pull fails, no space left on device
  evictions because of disk
  the ci nodes fill their disks every couple of days and then everything on them gets evicted
  third disk pressure page tonight on ingest-prod, different node each time, df says 91%
  builds are dying with no space left on device and the node got tainted
  [Warn] disk usage above 85% on host ip-10-4-5-6 in cluster media-prod
  pods get evicted and the nodes show DiskPressure
  disk on the workers is at 93% and climbing
  Node condition DiskPressure=True
  node volume nearly full
  something is eating the disk on the nodes

node-memory-short: |
  MemoryPressure
  nodes under memory pressure
  node OOM
  SystemOOM
  worker out of memory
  oom killer going wild on the nodes
  node memory at 98%
  NodeMemoryHighUtilization
  Host is running out of memory
  node_memory_utilization high
  evicted, low on memory
  nodes low on ram
  NodeHasInsufficientMemory
  kubelet got oom killed
  memory exhausted on workers
  high memory on nodes
  HostOutOfMemory
  nodes keep ooming
  memory-pressure taint
  pods evicted because of memory
  node mem maxed
  OOMKilled all over one node
  HostOomKillDetected
  memory on the workers climbs all day until the kernel starts shooting things
  a few nodes on api-prod report MemoryPressure and pods are being kicked off them, started after this morning's release

node-overloaded: |
  node cpu at 100%
  nodes overloaded
  PIDPressure
  PLEG is not healthy
  pleg errors
  KubeletPlegDurationHigh
  NodeCPUHighUsage
  NodeSystemSaturation
  load average through the roof on workers
  cpu pegged on the nodes
  node out of pids
  high cpu on worker
  node_cpu_utilization high
  nodes super slow
  HostHighCpuLoad
  node is thrashing, huge load
  pid pressure on two nodes
  workers saturated
  KubeletPodStartUpLatencyHigh
  cannot fork on the node
  one worker has a load of 200 and everything on it is crawling, even ssm barely answers

container-runtime-failing: |
  containerd down
  containerd keeps crashing
  container runtime is down
  containerd won't start
  runtime not ready
  containerd hung
  crictl times out
  cannot connect to containerd.sock
  containerd restarting on nodes
  runc errors on every container
  docker daemon dead on the worker
  ContainerRuntimeUnhealthy
  containerd.service failed
  container runtime not responding
  containerd broken
  containerd seems wedged on a couple of nodes, nothing starts or stops there until we reboot

node-reports-problem: |
  node problem detector firing
  KernelDeadlock
  ReadonlyFilesystem on a node
  KernelReady false
  NetworkingReady is False
  StorageReady condition false
  node monitoring agent reports a fault
  AcceleratedHardwareReady false
  npd flagged a worker
  node health agent shows a bad condition

image-pull-failing: |
  ImagePullBackOff
  ErrImagePull
  can't pull images
  image pulls failing
  nodes cannot pull from ecr
  failed to pull image
  pods stuck pulling
  image pull errors everywhere
  ecr pull denied
  image pull timeout
  back-off pulling image
  new workers can't download any image
  pull access denied
  pods in ImagePullBackOff
  registry unreachable from nodes
  ecr 403 on pull
  images won't pull
  pulls hang forever
  image pull broken
  Init:ImagePullBackOff
  ErrImagePull on the fresh workers
  no basic auth credentials pulling from ecr
  everything that lands on the new group sits in ImagePullBackOff, the same images run fine on the old nodes
  deploys on shop-stg are stuck since lunch, pods can't fetch their image from ecr

system-pod-image-not-pulled: |
  aws-node ImagePullBackOff
  kube-proxy ErrImagePull
  coredns image won't pull
  can't pull the cni image
  kube-system pods in ImagePullBackOff
  failed to pull amazon-k8s-cni
  vpc cni image pull error
  kube-proxy and aws-node can't pull their images
  aws-node Init:ErrImagePull
  coredns ImagePullBackOff
  pause image pull fails

node-not-authorized: |
  kubelet 401
  node Unauthorized
  kubelet logs full of Unauthorized
  nodes can't authenticate to the cluster
  kubelet forbidden
  workers get 401 from the api server
  node role not authorized to join
  kubelet auth failing
  api server rejects the kubelet
  system:anonymous in kubelet log
  nodes denied by the control plane
  unauthorized errors on the workers
  kubelet access denied
  journal on the new instances is wall to wall Unauthorized from kubelet
  someone touched aws-auth and now the nodes are all getting unauthorized

cluster-access-refused: |
  kubectl unauthorized
  must be logged in to the server
  locked out of the cluster
  kubectl forbidden
  can't access the eks cluster
  kubectl 401
  lost access to eks
  ci gets Unauthorized from the cluster
  server asked for the client to provide credentials
  kubectl access denied
  helm says unauthorized
  my role can't use kubectl
  eks console says I don't have access to kubernetes objects
  cannot authenticate to eks
  k9s won't let me in
  forbidden when listing pods
  kubectl auth error
  can't log in to the cluster
  kubectl permission denied on get nodes
  pipeline can't auth to eks
  I can see the cluster in the console but every kubectl command tells me I'm unauthorized, worked on friday
  new teammate ran update-kubeconfig and still gets kicked out by the cluster
  we edited aws-auth and now nobody can get in
  github actions can't authenticate to the cluster
  the deploy job gets unauthorized from eks
  argo lost access to the cluster
  can't kubectl into prod any more
  no access to the cluster I just created
  eks answers 401
  kubectl gets a 401
  the cluster api returns 401 to me
  the creator left and everyone gets Unauthorized

gpus-not-available: |
  gpus not detected
  no gpu on node
  node shows 0 gpus
  gpu missing from allocatable
  nvidia device plugin crashing
  nvidia-smi fails
  pods can't see the gpu
  cuda not available in pod
  insufficient nvidia.com/gpu
  gpu pods pending
  g5 nodes have no gpu resource
  gpu capacity zero
  nvidia driver not loaded
  gpu nodes broken
  GPUs not advertised
  device plugin finds no devices
  gpus disappeared
  gpu not allocatable
  kubernetes doesn't recognise the gpus
  NVML error
  gpu jobs won't schedule
  nvidia.com/gpu missing
  the p4d workers joined and look healthy but describe node lists no gpu so training can't start
  ml team says torch finds no cuda device since we replaced the gpu group
  allocatable gpu count is 0
  the node's gpu capacity is 0
  nvidia.com/gpu shows 0 on every g5

kubelet-port-unreachable: |
  kubectl logs hangs
  kubectl exec times out
  can't exec into pods
  can't get pod logs
  port-forward not working
  error dialing backend
  timeout on kubelet port 10250
  KubeletDown
  kubelet target down
  Kubelet has disappeared from Prometheus target discovery
  kubectl top nodes shows unknown
  metrics-server can't scrape nodes
  logs and exec broken
  exec fails on new nodes
  kubectl logs tls internal error
  kubelet unreachable on port 10250
  kubectl logs i/o timeout
  no metrics from the kubelets
  kubectl exec not working
  KubeletInstanceUnreachable
  kubectl top fails
  can't shell into any pod
  get pods works fine but logs and exec just sit there and time out, only for pods on the new group
  apps are healthy, nodes Ready, yet nobody can tail logs with kubectl since the sg cleanup

nodes-keep-being-replaced: |
  node churn
  nodes constantly recycled
  workers keep getting terminated
  nodes disappearing
  instances cycling every 10 minutes
  karpenter keeps replacing nodes
  asg keeps killing instances
  nodes come and go
  something is terminating our nodes
  nodes only live a few minutes
  high node turnover
  unexpected node terminations
  nodes get recreated over and over
  karpenter is churning
  why do my nodes keep restarting?
  nodes vanish randomly
  nodes rotating nonstop
  karpenter consolidating too aggressively
  workers being killed mid job
  nodes keep dying and new ones come up
  node replacement loop
  instances keep terminating and relaunching
  nodes rebooting on their own
  no node in etl-prod is older than 20 minutes, they join, run pods and get taken out again
  long jobs never finish because the node underneath gets deleted, happens several times a day
  we went through 90 nodes overnight on a cluster of 12, who is killing them
  workers get swapped out all the time
  nodes are replaced every hour and nobody knows by what
  nodes barely last an hour before something deletes them
  something keeps deleting our nodes
