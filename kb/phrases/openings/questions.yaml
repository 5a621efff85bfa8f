question: |
  how do I add a node group?
  how do I drain a node safely
  how to increase max pods
  how does karpenter pick instance types?
  how do nodes join an eks cluster?
  how can I ssh into a worker
  how to resize the root volume of nodes
  how many pods fit on an m5.large?
  how many ips does each node use
  how long does a node group upgrade take?
  how much memory does the kubelet reserve
  how do I enable prefix delegation
  how to set up irsa
  how do we rotate nodes
  how do I request a vcpu quota increase?
  how can I see which nodes are spot
  how to install the nvidia device plugin
  how do I delete a cluster
  how would I alert on NotReady nodes?
  how do you monitor disk pressure
  how to avoid running out of ips
  how do we prevent spot interruptions from hurting jobs
  how to stop karpenter from consolidating a node
  how can I make pods not schedule on a node
  how do I get kubelet logs
  how does cluster autoscaler decide to scale down
  how do I give ci kubectl access
  how to pass user data in al2023
  how should we size subnets for eks
  how do I pull from ecr in another account
  how do people handle node upgrades here
  how to simulate a node failure
  what is a nodeclaim?
  what does cordon do
  what's the default disk size on eks nodes
  what is the max pods for t3.large
  what's our vcpu limit in us-west-2?
  what version of the cni are we on
  what ami do the workers use
  what happens if a node goes NotReady?
  what happens to pods when spot is reclaimed
  what would happen if coredns went down
  what's the difference between a nodepool and a node group
  what are the eviction thresholds
  what's the best way to upgrade nodes
  what port does the kubelet listen on
  what permissions does the node role need
  what instance types should we use for ci
  what is the supported version skew
  what does PLEG stand for
  what's the timeout for a drain
  which subnets do the nodes use?
  which clusters run karpenter
  which kms key encrypts the node volumes
  where are the containerd logs
  where is the node group defined
  where do I set the kubelet flags
  when is the next node rotation?
  when does 1.30 go out of support
  why do we use bottlerocket?
  why did we choose karpenter over the autoscaler
  why do we have three node groups
  should we move to karpenter?
  should we use spot for batch
  should I use managed or self managed nodes
  thoughts on eks auto mode?
  anyone tried graviton for java services?
  anyone using cilium instead of the vpc cni
  any experience with bottlerocket?
  karpenter or cluster autoscaler for a small cluster?
  pros and cons of one big node group
  is it worth running node local dns
  thinking about bigger disks for the workers
  considering ipv6 so we never run out of addresses
  proposal: separate nodepool for gpu jobs
  rfc on node upgrade strategy
  design question, one cluster per team or shared?
  recommendations for kubelet reserved memory?
  best practice for pdbs?
  is it safe to delete an empty node group?
  is it possible to run eks without a nat
  is there a way to pin a pod to a node
  is there a limit on nodes per cluster?
  is prefix delegation on in prod?
  is fargate cheaper than nodes
  can karpenter launch windows nodes?
  can a node group span azs
  can we mix arm and x86 in one cluster?
  can I change the instance type without recreating the group
  can pods use the node's iam role
  does eks replace unhealthy nodes automatically?
  does karpenter respect pdbs
  does draining evict daemonsets?
  does the autoscaler scale from zero
  do we need a nat for nodes to join?
  do we have alerts for pending pods
  do nodes need public ips
  do I need to restart the kubelet after changing its config
  would a bigger instance avoid memory pressure?
  will pods be evicted during the upgrade?
  if an az fails, do the nodes move?
  if we hit the quota would karpenter fall back
  are gpu nodes available in dev?
  are we still on al2
  could someone explain how consolidation works
  curious how the cni assigns ips
  quick question about taints and tolerations
  looking for an example ec2nodeclass
  anyone know a good tool for node cost reports
  just wondering whether kubelet certs rotate by themselves
  for the design doc, what failure modes do node groups have
  we want nodes that don't get replaced during business hours, is that a setting?
  I'd like idle nodes to go away faster, what's the knob
  nothing is broken, just asking how dns works in the cluster
  not urgent, what's the process to get more gpu quota
  what's a good value for max pods
  what's a reasonable drain timeout
  what's a sensible disk size for build nodes?
  what's the recommended cni version for 1.32
  what's the cheapest gpu instance
  what's the usual time for a node to join
  any tips for speeding up node startup?
  any reason not to use spot for ci?
  anyone know if eks supports ubuntu nodes
  anyone have an example of nodeadm user data
  does anyone know the ip limit per eni
  irsa or pod identity for new apps?
  alb or nlb for grpc?
  gp2 or gp3 for root volumes
  how big should the pod subnets be
  how often do we patch nodes
  how is coredns scaled
  how are node certs issued
  how do I add a toleration
  how do I create a pvc
  how do I exec into a pod
  how do I expose a service with an alb
  how do I upgrade an addon
  how do I create a cluster with eksctl
  how do I turn on consolidation
  how do I encrypt node disks with kms
  how do I get a kubeconfig
  how do I build arm images
  how to scale a node group to zero
  how to delete a node group safely
  how to write a validating webhook
  how to check node memory usage
  how to see free ips in a subnet
  how to install cluster autoscaler
  is the node group upgrade disruptive?
  is there a cost to idle gpus
  is containerd the default now
  is it ok to run coredns on spot
  is the kubelet port open to the vpc
  are nodes rotated automatically
  can the autoscaler and karpenter coexist
  can I attach one ebs volume to two nodes
  does deleting a nodeclaim terminate the instance
  does user data run on every boot
  do spot nodes get a warning
  when does karpenter consolidate
  when should we use fargate
  where do I find the autoscaler logs
  which addons do we install
  why would anyone use self managed nodes
  does karpenter support windows
  does karpenter work with fargate
  does the autoscaler support mixed instance types
  does eks support ipv6 nodes
  does the cni support network policies
  does nodeadm take kubelet flags
  does bottlerocket support gpus
  do managed node groups support spot
  do we use capacity reservations
  does coredns cache lookups
  does containerd share layers between pods
  can karpenter use savings plans
  can karpenter scale to zero
  can the kubelet use swap
  can we run gpus on spot
  can we get bigger disks on the ci nodes
  is karpenter installed in staging
  is there a max pods setting in the module
  is the autoscaler version tied to kubernetes
  is the drain timeout configurable
  are the subnets big enough for 500 nodes
  which ami has the nvidia driver
  which load balancer does the ingress use
  which instance types does karpenter pick
  would karpenter help with costs
  would more replicas make dns faster
  will karpenter move my pod
  will the upgrade restart pods
  has anyone set up karpenter with terraform
  has the node upgrade been scheduled
  did we ever enable prefix delegation
  did the node rotation happen
  where do we configure the pod limit
  why is the default disk only 20G
  what's the eta on the gpu nodes
  what's the status of the karpenter migration
  how's the node upgrade going
  do spot interruptions affect the sla?
  do evictions count as restarts?
  are spot interruptions billed?
  how frequent are spot interruptions for m6i
  what's the vcpu quota in this account
  what is our limit on instances
