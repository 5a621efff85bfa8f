node-cannot-reach-api-server: |
  node can't reach the api server
  kubelet times out to the control plane
  workers cannot connect to the cluster endpoint
  kubelet i/o timeout on 443
  no route from nodes to eks endpoint
  curl to the api from the node hangs
  nodes lost connection to the control plane
  kubelet dial tcp timeout
  instance can't resolve the eks endpoint
  kubelet can't talk to apiserver
  from the worker itself the cluster endpoint just times out, from my laptop it's fine

cni-not-initialized: |
  cni not initialized
  NetworkPluginNotReady
  network plugin not ready
  cni config uninitialized
  node NotReady, no cni
  NetworkReady=false
  container runtime network not ready
  cni plugin missing
  nothing in /etc/cni/net.d
  NetworkUnavailable
  nodes say cni isn't ready
  no networks found in cni
  workers join but stay NotReady complaining about the network plugin

aws-node-not-ready: |
  aws-node crashing
  aws-node CrashLoopBackOff
  aws-node not ready
  aws-node 1/2
  ipamd not starting
  vpc-cni pods failing
  cni is down
  aws-node keeps restarting
  aws-node readiness probe failed
  cni pods crashlooping
  vpc cni not working
  ipamd errors
  aws cni unhealthy
  aws-node daemonset broken
  cni broken after upgrade
  aws-node won't start
  aws-node can't connect to 50051
  KubePodCrashLooping kube-system aws-node
  KubeDaemonSetRolloutStuck aws-node
  aws-node stuck in init
  cni issues
  aws-node is restarting on every worker we added today, the older ones are 2/2
  bumped the vpc cni and now its pods never pass their probes

pod-ip-not-assigned: |
  no more IPs
  ip exhaustion
  subnet is full
  ran out of ip addresses
  subnets exhausted
  pods not getting IPs
  no free ips in subnet
  failed to assign ip
  subnet-free-ips-low
  AvailableIpAddressCount low
  no available IP addresses
  InsufficientFreeAddressesInSubnet
  running low on pod ips
  cni can't allocate addresses
  ip pool empty
  vpc out of address space
  pod has no ip
  ip allocation failing
  not enough ips
  awscni no available addresses
  ip shortage in one az
  subnet has 3 addresses left
  can't attach more enis
  SubnetIPsExhausted
  we're out of addresses
  ipamd has no ips to hand out
  subnet ip utilization above 90%
  new pods on pay-prod are waiting for an address and the private subnets look nearly used up
  big scale up this morning and now the cni says it can't give containers an ip
  pods aren't getting ips on some nodes
  pods can't get addresses
  cni couldn't give the container an address
  free ips in the subnet are almost gone

pod-sandbox-network-failed: |
  FailedCreatePodSandBox
  failed to create pod sandbox
  sandbox errors
  failed to setup network for sandbox
  pod sandbox creation failing
  pod network setup fails
  cni add failed
  sandbox keeps being recreated
  can't create sandbox on new nodes
  events are full of sandbox failures

pods-stuck-creating: |
  ContainerCreating
  stuck ContainerCreating
  pods hang in container creating
  containers never start
  pods scheduled but not starting
  pods stuck at Init:0/1
  PodInitializing forever
  KubeContainerWaiting ContainerCreating
  everything is ContainerCreating
  pod stuck creating
  pods won't leave ContainerCreating
  container creating for 20 minutes
  pods get a node but never run
  pods not starting on the new workers
  pods won't start
  pods not coming up
  rollout on web-prod is frozen, the new replicas have been ContainerCreating for a quarter of an hour, only on two nodes
  anything that lands on that worker just stays in creating

cluster-dns-failing: |
  dns broken in the cluster
  pods can't resolve names
  dns timeouts
  dns failing
  name resolution fails in pods
  nslookup times out from a pod
  intermittent dns errors
  can't resolve kubernetes.default
  service names don't resolve
  SERVFAIL from coredns
  CoreDNSErrorsHigh
  CoreDNSLatencyHigh
  dns is flaky
  cluster dns down
  EAI_AGAIN in all pods
  dns lookups slow on some nodes
  no dns on the new workers
  temporary failure in name resolution in pods
  coredns not resolving
  UnknownHostException across services
  dns issues on eks
  coredns timing out
  pods on the new group can't look anything up, internal or external, same pods are fine on the old nodes
  about one lookup in ten fails across orders-prod since this morning, apps are throwing no such host
  dns works on some nodes only
  lookups only succeed from pods next to coredns

coredns-pods-not-ready: |
  coredns not ready
  coredns crashloop
  coredns 0/1
  coredns pods down
  CoreDNSDown
  coredns keeps restarting
  coredns won't start
  coredns stuck Pending
  coredns is unhealthy
  coredns readiness failing
  coredns broken
  coredns pods pending on new cluster
  kube-dns has no endpoints
  coredns not scheduling
  coredns not running
  both coredns replicas are running but never go ready since the upgrade

pod-traffic-failing: |
  pods can't talk to each other
  pod to pod traffic broken
  cross node networking fails
  pods have no internet
  no egress from pods
  can't reach services from the new nodes
  ClusterIP times out
  pod networking is down
  packet loss between nodes
  connections between pods time out
  pods can't reach rds from new nodes
  service unreachable from other nodes
  network broken on one node
  pods cannot ping across azs
  outbound connections from pods hang
  connection resets between pods
  no connectivity on new workers
  pods can't connect to anything
  calls work when both pods are on the same node and time out when they aren't
  everything on the new node group is cut off from the pods on the old one

pods-lack-aws-credentials: |
  irsa not working
  pods can't get aws credentials
  pod identity broken
  unable to locate credentials in pod
  pods can't assume their role
  NoCredentialProviders in pods
  AssumeRoleWithWebIdentity denied
  service account role not picked up
  pod uses the node role instead
  no creds in containers
  pods can't reach imds
  WebIdentityErr
  pods get AccessDenied from aws
  irsa failing on new cluster
  workloads lost their iam permissions
  pod has no iam role
  metadata service times out from pods
  apps on the replaced nodes all fail to find aws credentials, nothing changed in the apps
  annotated the service account but the sdk in the pod still says there are no credentials
  controllers can't get credentials after moving to pod identity

load-balancer-not-working: |
  alb not created
  ingress has no address
  load balancer stuck pending
  service external ip pending
  targets unhealthy
  nlb not registering nodes
  alb controller not creating anything
  target group is empty
  new nodes not in the load balancer
  ingress 504 after node rotation
  LoadBalancer service never gets a hostname
  elb shows nodes OutOfService
  load balancer not working
  alb health checks failing on pods
  UnHealthyHostCount on the ingress
  aws load balancer controller errors
  nlb broken
  ingress not provisioning
  applied the ingress half an hour ago and there is still no alb in the console

api-server-not-reachable: |
  kubectl times out
  kubectl hangs
  can't reach the cluster
  unable to connect to the server
  api server unreachable
  eks endpoint not responding
  KubeAPIDown
  kubectl connection refused
  can't connect to eks
  kubectl i/o timeout
  cluster unreachable from ci
  control plane not answering
  kubectl not working
  kubectl get nodes hangs
  helm can't reach the cluster
  apiserver down
  kubectl no such host
  kube api timing out
  kubectl tls handshake timeout
  every kubectl command against data-prod sits for 30s and dies, on vpn and off

webhook-blocks-changes: |
  failed calling webhook
  webhook timeout blocks deploys
  admission webhook denying everything
  webhook has no endpoints
  kyverno is down and nothing can be created
  gatekeeper blocking pods
  mutating webhook times out
  validating webhook errors
  can't apply anything, webhook fails
  webhook unreachable
  webhook broken
  admission controller rejects all pods
  no pod can be created in the cluster because some webhook isn't answering

network-delete-blocked: |
  can't delete vpc
  subnet won't delete
  security group has a dependent object
  DependencyViolation
  destroy stuck on subnets
  leftover enis block deletion
  vpc deletion hangs
  sg can't be removed, in use
  internet gateway still destroying
  terraform destroy hangs on the vpc
  eni won't detach or delete
  security group delete fails
  cluster is gone but the teardown has been chewing on the subnets and one security group for 20 minutes

volume-mount-timed-out: |
  FailedMount
  FailedAttachVolume
  volume won't attach
  ebs not mounting
  efs mount timeout
  unable to attach or mount volumes
  multi-attach error
  pvc mount fails
  volume stuck attaching
  pod waiting on its volume to mount
  ebs volume stuck on old node
  mounts failing on new nodes
  can't mount pv
  disk won't attach to the node
  volume not detaching
  statefulset pod moved to another node and has been waiting for its ebs volume to attach ever since

addon-degraded: |
  addon degraded
  add-on is DEGRADED
  coredns addon degraded
  ebs csi addon unhealthy
  InsufficientNumberOfReplicas
  eks addon has health issues
  addon never becomes active
  vpc-cni add-on shows degraded
  aws-ebs-csi-driver degraded
  addon stuck in degraded state
  terraform sat on the coredns addon for twenty minutes and gave up, status is DEGRADED rather than ACTIVE

addon-create-failed: |
  addon install failed
  add-on CREATE_FAILED
  addon update failed
  can't install the ebs csi addon
  addon stuck creating
  addon stuck updating
  eks addon won't upgrade
  addon UPDATE_FAILED
  vpc-cni addon update errors out
  kube-proxy addon upgrade failing
  cannot create addon

core-addon-pods-failing: |
  kube-proxy crashloop
  kube-system pods crashing
  ebs csi controller crashing
  kube-proxy not running
  KubeProxyDown
  system pods failing on new nodes
  csi node pods keep restarting
  pod identity agent crashloop
  efs csi pods not ready
  core daemonsets unhealthy
  kube-proxy is broken
