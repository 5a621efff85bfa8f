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
  Budget question: what does extended support cost per cluster?
  We intend to swap IRSA for Pod Identity. Can both be on during the move?
  What does consolidateAfter actually measure?
  Where does the kubelet write its logs on Bottlerocket?
  We're thinking about leaving kOps for EKS. How did you move your volumes?
  Should CoreDNS run on Fargate or on a small managed group?
  Which IAM policies should a node role have at a minimum?
  What VPC endpoints will we need for a cluster with no internet access? Design stage only.
  How do I set up an alert for when a node goes NotReady on EKS?
  How do I add a custom CA certificate to workers through user data?
  Is there any benefit to a separate node group for system pods?
  Can Cluster Autoscaler and Karpenter run side by side during a migration?
  I'm taking over EKS on-call next month. What should I read first?
  Do we want a policy check that blocks PDBs with zero allowed disruptions? Vote in thread.
  Is Cluster API a reasonable way to manage EKS at our size?
  How can I give a colleague read-only kubectl access?
  How would I rotate the node IAM role with no downtime?
  For the risk register: how likely is a regional Spot shortage, and what fallback do people use?
  Which metrics tell you early that conntrack is getting close to full?
  Do I need the NVIDIA device plugin with the accelerated AMI, or is it included?
  Which exit codes does nodeadm use? I'm documenting them for the on-call wiki.
  Is there a dry-run for drain so I can see what would be evicted?
  What's a sensible timeout for node group creation in Terraform?
  How does Karpenter decide between Spot and on-demand?
  Is gp3 worth it over gp2 for worker root disks?
  How should the KMS key policy look for encrypted node volumes?
  Is it safe to turn off the public endpoint once the VPN is in place?
  Is there a way to test a launch template before rolling it to prod?
  How much memory should be reserved for the kubelet to avoid OOM on big instances?
  Is Karpenter or Cluster Autoscaler the better pick for a small team?
  Can I use prefix delegation together with custom networking?
  What's the difference between access entries and aws-auth?
  What are the tradeoffs of IPv6 clusters?
  Does eksctl support Capacity Blocks?
  Planning to move from AL2 to AL2023 next quarter. Anything to know about nodeadm beforehand?
  Does EKS replace unhealthy nodes automatically if node repair is enabled?
  Does a managed node group respect PodDisruptionBudgets during upgrades? Asking before we write ours.
  Can Windows and Linux node groups share one cluster?
  How do taints on a managed node group differ from Karpenter's startupTaints?
  What permissions does CI need to create node groups?
  Would capacity reservations protect us from insufficient capacity errors on Black Friday?
  How are people handling kubeconfigs for twenty clusters?
  Which tags do subnets need for internal load balancers?
  How long does a control plane upgrade usually take?
  What's the recommended way to size subnets so we never run out of pod IPs?
  How do you calculate max pods for an m6i.xlarge?
  What would happen to running pods if the control plane were unreachable for ten minutes? Just curious.
  Anyone tried Auto Mode in production? Curious about cost.
  How do I scale a node group to zero overnight?
  What's the order for upgrading add-ons, nodes and control plane?
  Why is max pods 29 on m5.large and not 30? Three ENIs with ten addresses each. I'm not hitting the limit, just curious where the formula comes from and why it adds two at the end. Links to a design doc welcome.
  The CronJob "nightly-export" is invalid: spec.schedule: Invalid value: "0 0 2 * * ?": expected exactly 5 fields, found 6 Copied the expression from EventBridge while moving the job to EKS. Helm install aborts on it.
  Can hybrid nodes use the VPC CNI, or only Cilium and Calico? And does the on-prem side need Direct Connect, or is a VPN enough? We have not ordered hardware yet; I'm collecting requirements for the network team.
  Could kops print which instance groups a change will roll before I pass --yes? You can get it from two commands, but not in one view. It's only a convenience; the current behaviour is correct. /kind feature
  Would you accept a PR to make the aws-node tolerations configurable through the add-on schema? Helm has the option but the managed add-on doesn't expose it in the version I looked at. Not blocking us, only for parity.
  Do Spot instances count against the same vCPU quota as On-Demand? We're nowhere near either limit but I'm writing the capacity plan for next year and don't want to request the wrong one. Also is it per region or per account only?
  Should we block IMDS from pods? Security wants hop limit 1 on all launch templates. I don't think any of our apps use the node role, but how would I check that beforehand, without turning it off to see?
  Is your feature request related to a problem? No. Describe the solution you'd like An output with the node IAM role name for each group, not only the ARN. Alternatives Splitting the ARN, which is fine but not pretty.
  FAQ **Does the autoscaler remove nodes that it did not create?** Only if they belong to a discovered group. **Can I run it without IRSA?** Yes, but it is not recommended. **Does it look at real CPU use?** No, only at requests.
  In CDK, is there a way to get the node role of the default capacity without creating the node group myself? I'd like to attach one more policy. The stack deploys fine, I just can't find the property in the API reference.
  Thinking about IPv6 for the next cluster so we never have to worry about subnet space. What doesn't work there? I know you can't convert an existing cluster and that it's Nitro only. Interested in experience with IPv4-only databases.
  Design question for CAPA: should MachinePool own the launch template or only reference one? Owning is simpler, but then users can't share a template between pools. I don't have a strong view and would like input before writing the proposal.
  What's the difference between the cluster security group and the "additional" ones? The console shows both but doesn't say which is attached to nodes. I'm drawing a diagram for a compliance review and don't want to get it wrong.
  Anyone using Cilium instead of the VPC CNI on EKS? Not asking about a specific problem, only whether it was worth it. We like Hubble, but I don't love losing AWS support for networking, and security groups for pods wouldn't be available.
  We're planning a cluster with no internet access at all. Which VPC endpoints are strictly needed for nodes, and which are only nice to have? Each costs money so I don't want to add ones we won't use. Nothing is deployed yet, this is for the estimate.
  ### Question Is it possible to run Karpenter without any managed node group, with only Fargate for the controller? We haven't built anything yet, I'm just comparing layouts. I can't tell from the docs whether CoreDNS would have to be on Fargate too.
  Is there a way to pin the AMI for a managed node group but still get told when a new one is out? I don't want nodes rolling without a PR. Renovate doesn't seem to have a datasource for release versions, unless I missed it.
  EKS Auto Mode vs self-managed Karpenter for a team of three? As far as I can see you can't bring your own AMI and there's no SSH, but we don't need either. Is the surcharge the only real downside? Greenfield, no cluster yet.
  Why do the examples put Karpenter in kube-system now and not its own namespace? Ours is in `karpenter` and has been trouble free. I'd rather not move it without a good reason, but I'll do so if it matters for API priority.
  Pod Identity or IRSA for new workloads? I read that Pod Identity doesn't need an OIDC provider but can't be used on Fargate. We only have EC2 nodes. Is there a reason not to standardise on it, and can both be on one cluster?
  How can I make sure only GPU jobs land on GPU nodes, without adding affinity to every other deployment? I think a taint is enough but a colleague says we need a node selector as well. Why would we need both?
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
