# Real trouble with a rare cause. It teaches only what an incident sounds like, and is no label.
incident: |
  karpenter: not provisioning for 14 pods, nodepool batch is at 1000/1000 cpu of its limit
  cannot add access entry: cluster auth mode is CONFIG_MAP, needs API or API_AND_CONFIG_MAP
  bumped the coredns image and it crashloops on the word proxy in our ancient Corefile
  curl for the metadata token works on the host but hangs inside any pod unless I set hostNetwork. Began with the AL2023 nodes.
  eksctl chokes on my yaml, doesnt recognise instanceTypes where i put it under nodeGroups
  destroy has spent 20 min on the subnets. cluster is gone but theres still an ELB from an ingress and some ENIs in there
  Istio injection times out on every pod create. istiod is healthy. Node SG only lets the control plane in on 443 and 10250, not 15017.
  I hand edited aws-auth, think I messed up the indentation under mapRoles, and now all nodes are NotReady and everyone's locked out.
  Instances failed to join the kubernetes cluster. We set our own AMI id in the template and pass no user data.
  We pointed the launch template at a Bottlerocket image but still send the bash script from Amazon Linux. Instances never come up.
  gave the worker role a STANDARD access entry and kubelets authenticate but are forbidden from registering
  cluster autoscaler is healthy but its status configmap lists zero node groups. our ASGs dont have any k8s.io tags on them
  preflight: image ami-0abc1234 is arm64 but machine type c6i.large is x86_64
  Our user data installs the security agent first with set -e. That step returns 1 now so it never gets to the join part.
  karpenter adds a node, kills it 5 min later, adds another, all day long. pods restart constantly
  ci user has eks:* but creating the nodegroup is denied on handing over the worker role, iam:PassRole
  After the node roll prometheus won't schedule. Its disk lives in 1a and the remaining nodes are in 1b and 1c.
  Raised min_size from 2 to 4 and apply blows up because the group currently wants 2, which is less than the new floor.
  Instances failed to join. It began when we put node-role.kubernetes.io/app in the kubelet labels; kubelet exits immediately.
  node pool sync: EC2 has no key pair named 'bastion' in ap-south-1
  teardown: subnet-0abc1234 cannot be removed, 3 network interfaces from cluster dev still use it
  eks-deploy: could not describe cluster: session token is past its expiry time
  Moved the app to another namespace and now it's denied on AssumeRoleWithWebIdentity. Same service account name, same annotation.
  Node not registered with cluster. Looking at the node SG, its outbound rules list is empty.
  create pool: cluster dev has a node group named general already
  sync failed: cluster prod-eks answered 401 for arn:aws:iam::111122223333:role/deployer; principal has no access entry or mapping
  aws-node crashloops on all new workers, ipamd log shows 403s from ec2 when it describes ENIs. we took the CNI policy off the role last week
  Workers are running in EC2 but never appear in kubectl.
  ran init -upgrade, got v21 of the eks module, and now cluster_name and cluster_version are unsupported?!
  The golden image is built in our tooling account, and in prod the node group says that ami id doesn't exist.
  kubeconfig has --role-arn for the eks admin role and sts says my user isnt allowed to assume it
  Instances failed to join the kubernetes cluster; flow logs show return traffic REJECTed, the NACL doesn't open ephemeral ports.
  going to 1.33 and the lookup for the amazon-linux-2 node image finds nothing, 1.32 resolves fine
  EKS won't take my node group with diskSize 80 now that I've attached my own template, says it belongs in there.
  EC2NodeClass stuck not ready, status has no subnets in it. We select on the discovery tag but I'm not sure the network team ever added it.
  On-prem box fails nodeadm init at SSM registration. The code and id were generated last month.
  Switched public access off and now kubectl from home hangs then times out on a 10.x address. From the bastion it's fine.
  Failed to connect to cluster: auth provider command "aws" could not be spawned (ENOENT)
  Wanted a cheap cluster with both subnets in 1a and EKS won't create it.
  image puller: docker.io answered 429, anonymous pull allowance used up for this node's address
  Cluster is up but has zero nodes.
  On-demand launches fine but spot ones are refused for exceeding the account's max spot count.
  tofu: kubernetes_namespace.apps: request to http://localhost/api/v1/namespaces was refused, provider has no host
  Karpenter tries to launch instances and fails.
  kubectl top says the metrics api isnt available on our new eks cluster and hpas show unknown
  Network team tightened the subnet ACL to inbound 443 only and now workers get no replies from anything.
  Nodes get sluggish and flap about an hour into heavy builds. BurstBalance on the gp2 root hits zero at the same moment.
  On the new 1.30 cluster claims with no class just sit there. gp2 is listed but isn't marked default.
  renamed my ec2nodeclass to general and nothing provisions now, the pool still points to default
  0/8 nodes are available, pod didn't trigger scale-up. The ASG is at 8 with a max of 8.
  First apply always fails with EC2 calling the worker instance profile name invalid, second apply a minute later succeeds.
  Can't change logging on the cluster, it gives a 409 because the version bump I started earlier is still going.
  Instances failed to join the kubernetes cluster. Fully private VPC, we've got s3 and ecr endpoints but not the ec2 one.
  eks plugin: cannot build client, region is empty
  Converting our self-installed CoreDNS to the managed add-on fails, it reports conflicts on fields owned by kubectl.
  nodegroup upgrade keeps failing
  one worker's time is 9 minutes off, chrony cant sync, and its aws calls fail with signature expired
  NodeCreationFailure: instances failed to join. Endpoint is public only and limited to our VPN range; the NAT address isn't on the list.
  Since security made our own CMK the default for EBS, workers go pending then terminated within seconds. With the aws/ebs key they launch.
  LT targets our ODCR but launches fail, reservation is for 1a and already fully used
  aws-node Readiness probe failed: timeout: failed to connect service ":50051". Searched old issues, none of them helped.
  Swapped m5.large for m7g.large to save some cash and now the group is refused, it says the type doesn't go with the x86 image.
  create iamserviceaccount bails out saying theres no oidc provider associated w/ the cluster
  Node is NotReady. Got in via SSM and / is 100% used, mostly /var/lib/containerd.
  halfway thru the cluster apply everything started failing with expired token, i'd pasted session keys an hour before
  hybrid join: SSM registration refused, activation has passed its expiry date
  helm provider went to 3.0 and my kubernetes { } block with the eks endpoint is suddenly unsupported
  kops wrapper: no Route 53 hosted zone matches k8s.example.com
  nodegroup with our own image in the LT errors out because i also pass version = "1.31"
  ingress shop/web: model build failed, found no subnets tagged kubernetes.io/role/elb
  All our nodes carry CriticalAddonsOnly and my app stays Pending with untolerated taint.
  Node went NotReady, kubelet stopped posting status. EC2 says the spot instance was taken back at that minute.
  NetworkPluginNotReady: cni plugin not initialized. Cluster was made with bootstrapSelfManagedAddons false and nobody installed vpc-cni.
  AsgInstanceLaunchFailures on the workers group. I don't have console access to see any more than that.
  nodeclass default: image discovery produced no AMIs for the given selector
  EKS login step failed: AWS does not recognise the supplied access key id
  second karpenter pod is forever pending, we only have one managed node and it wont go on nodes it made itself
  dns in pods is broken-ish
  Workers get killed with no drain, and the ASG history says it was to even out the zones.
  NodePoolError: managed group needs launch template userdata as multipart MIME, got a bare shell script
  nodegroup create: role/ci may not hand role/eks-node to the service (iam:PassRole missing)
  Any kops command gives access denied on the S3 bucket holding our cluster config since I switched profiles.
  managed group refuses the LT we used for self managed because it has iam_instance_profile set
  ERROR worker pool spot-a: Spot request would go over the account's Spot vCPU allowance
  Pods stuck in ContainerCreating in one AZ only. VPC console shows 0 available addresses on that /24.
  Gave Bottlerocket 200G on /dev/xvda but pods still only see 20G and get evicted.
  kubelet[2211]: startup aborted, option --network-plugin is not recognised
  getting "instances failed to join the kubernetes cluster" again, this is blocking our release, who can look
  pull failed on ip-10-0-2-8: image index has no entry for linux/arm64
  I append a mirror section to config.toml in user data and now containerd won't start, duplicate table.
  Can't get a single g5 in the new account. Activity tab says we're allowed 0 vCPUs for that bucket.
  nvidia daemonset logs that libnvidia-ml is nowhere to be found on our home-baked ami, allocatable gpu is 0
  destroyed and recreated the cluster and apply fails since /aws/eks/dev/cluster is still there in cloudwatch
  Our VPC hands out corp.example as the domain, nodes call themselves ip-10-0-1-5.corp.example and are refused when registering.
  following a course on a new free account, t3.medium workers never launch, not eligible for free tier it says
  setup error: AWSServiceRoleForAmazonEKSNodegroup is absent and the caller is not allowed to create it
  changed instanceType in the yaml, reran create nodegroup, it says 0 created and excludes mine
  roll failed: lt-0abc1234 has versions 1-6, version 9 was requested
  we add a swapfile in userdata and kubelet refuses to start now
  cluster-autoscaler: AWS refused autoscaling:DescribeAutoScalingGroups for assumed-role/ca-irsa (403)
  upgrade precheck FAILED: control plane subnets have 2 unused IPs, at least 5 needed
  hosted CI runners cant helm upgrade, dial to the eks url on 443 times out. cluster api is vpc-only
  karpenter pod keeps crashing
  Made a fresh IAM role for the second batch of workers. They boot, kubelet gets 401 over and over. The first batch with the old role is fine and aws-auth only lists that one.
  Step 'Configure kubectl' failed: EKS in us-west-2 knows no cluster called staging-2
  node ip-10-0-1-77 unhealthy: runtime reports that no network plugin has been initialised
  fargate only cluster, both coredns pods pending since creation, no nodes available
  kubectl logs gives tls internal error on new nodes and theres a pile of Pending kubelet-serving CSRs
  I set min 2 max 10 on the managed group and it stays at 2 with dozens of pods pending. Haven't installed anything extra, isn't it automatic?
  Can't create a managed node group, it ends up Create failed.
  reconcile postponed: EKS returned 409, cluster prod is already being updated by another operation
  Brand new cluster from module v21, nodes register and stay NotReady. kube-system is totally empty, not even aws-node.
  1.27 nodes dont come up, kubelet exits on --container-runtime which we've been passing since forever
  cloud-init: part-001 called /etc/eks/bootstrap.sh, which is not provided on Amazon Linux 2023 images
  Karpenter logs a nonexistent SQS queue error every second. I set interruptionQueue to the cluster name like the guide but never created one.
  Set max-pods to 110 on m5.large without prefix mode, and everything after pod 29 is stuck with no IP although the subnet is nearly empty.
  Why is terraform talking to 127.0.0.1:80 for my config map? The cluster is in AWS. Started when the plan wanted to replace the cluster.
  control plane upgrade refused, it needs a handful of spare addresses and our two /28s have 1 left between them
  annotated the SA but get-caller-identity in the pod still returns the worker instance role, so s3 is denied
  node-problem: system-wide OOM on ip-10-0-7-21, 40Mi available, kernel killed 6 processes
  Console says the node group is Degraded.
  Tried to take the cluster from 1.28 straight to 1.31 and the update was rejected.
  Put a plain bash script in the launch template for a managed group and EKS refuses it, wants some multipart format.
  node died and the statefulset pod moved but its stuck on multi-attach, disk still shows in use by the dead instance
  Instances failed to join the kubernetes cluster. On the box kubelet keeps getting Unauthorized, and the worker role is in neither aws-auth nor access entries.
  cni plugin not initialized on every node, and ipamd.log has UnauthorizedOperation for DescribeNetworkInterfaces
  windows node is Ready but pods fail sandbox creation over a missing PrivateIPv4Address label. linux pods fine
  cluster is 1.31, autoscaler image still 1.21, it spams failures listing v1beta1 stuff and never scales
  Added a SecurityGroupPolicy and the matching pods are Pending for lack of pod-eni. Nodes are all t3.large.
  launch rejected: sg-0abc1234 is in vpc-0aaa1111 whereas subnet-0def5678 is in vpc-0bbb2222
  A worker is showing as not ready and I don't know where to look.
  failed to assign an IP address to container - subnet has thousands free, but we forced max-pods=110 on t3.medium with no prefixes
  node-roller: giving up on ip-10-0-3-14 after 60 tries; evicting db/pg-0 returns 429, budget pg-pdb allows 0 disruptions
  fatal: [localhost]: FAILED! => {"msg": "Unable to create worker template: image ami-0def5678 could not be located in eu-north-1"}
  Node group update failed. One deployment's PDB has maxUnavailable 0 and its pod never leaves the old node.
  I only changed an output and Terraform rolled all the workers, release_version moved by itself.
  Nodes go NotReady whenever the batch job runs. Serial console shows the OOM killer going after everything. No limits on those pods.
  workers keep vanishing mid job with two minutes warning, ec2 shows them as terminated by spot service
  We set http_endpoint to disabled for a compliance finding, and now the node's own startup can't get its instance id.
  eks wont let me move the control plane up since one forgotten nodegroup is still two versions behind
  Instances failed to join. They're in public subnets but came up without public IPs, MapPublicIpOnLaunch is false.
  enabled custom networking and nodes in the third az never go ready. we made eniconfigs for a and b only
  we top out at exactly 8 on demand xlarge nodes, the ninth is always rejected with something about a limit of 32 cores
  [scaler] launch of r6i.8xlarge in eu-west-1b failed: AWS is out of on-demand capacity for the type in that zone
  The EKS cluster itself fails to create.
  coredns add-on status is DEGRADED. Not sure since when, only noticed it this morning.
  agent: IMDSv2 token PUT from the pod network timed out (host network succeeds); response hop limit is 1
  Moved workers into the private subnets and none register. From one of them curl to anything outside hangs. The route table only has the local entry.
  Rolled out the log agent and it's Pending on our six fullest nodes for lack of CPU. Karpenter does nothing about it.
  passing an explicit aws provider to eks.Cluster in pulumi throws, demands some credential opts
  third eksctl cluster in the region rolls back at the NAT's EIP, max number of addresses reached
  nodegroup CREATE_FAILED: instances failed to join. DNS hostnames and DNS resolution are both switched off on the vpc
  NodePool has instance-family c6g and arch amd64 and Karpenter says everything got filtered out, launches nothing.
  level=error msg="eni allocation failed" subnet=subnet-0abc1234 reason="no addresses remaining in subnet"
  health probe to https://EXAMPLE.gr7.us-east-1.eks.amazonaws.com (10.0.12.8:443) got no answer in 30s; endpoint has public access disabled
  Turned on prefix mode and set both WARM_PREFIX_TARGET and WARM_IP_TARGET to 0, now aws-node quits on startup complaining about the combination.
  istio-init fails on the new RHEL 9 workers, legacy iptables can't find the nat table.
  EFS mounts time out only for pods in the zone we just added. I don't think there's a mount target there.
  Changed the AMI to 2023 and kept our user data which calls /etc/eks/bootstrap.sh. Console output says that script's been removed and nodes never appear.
  Moved vpc-cni to its own IRSA role and now it isn't allowed to assign private addresses, so nothing on the node gets networking.
  Fresh bastion, cluster is Active, kubectl get nodes goes to localhost:8080. There's no .kube directory here.
  kubelet refused its arguments: node-role.kubernetes.io/infra is under a protected prefix and cannot be self-assigned
  Pods in default get Fargate nodes, but the same deployment in my new namespace stays Pending. The profile only lists default and kube-system.
  token helper: cached Identity Center login for profile dev is no longer valid, sign in again
  timed out waiting for at least 1 nodes to join the cluster and become ready in "ng-1". Ran it twice, went for lunch, same result.
  First time using spot in this account, and the launch fails as our role can't create the linked role for EC2 Spot.
  I can list pods in team-a, but get nodes says my user isn't allowed at cluster scope. It clearly knows who I am.
  Kubelet stopped posting node status. Memory graph hit 100% right before and the console log has oom-killer lines.
  kubelet: Error getting node, node not found. The VPC's DHCP option set has a custom domain and the hostname ends with it.
  NodeCreationFailure: Instances failed to join the kubernetes cluster. The subnets' default route points at a NAT gateway that shows as blackhole.
  rebuilt dev under the same name and kubectl says no such host for the long eks address
  Restricted the public endpoint to the office IP and within a minute every node went NotReady. Private access is off.
  kubelet wont start on the workers
  scale-up skipped: eks-general is already at its ceiling (12/12)
  Pinned kube-proxy add-on version is refused now that the cluster's on 1.32.
  Nearly empty nodes hang around all night. Autoscaler says it can't remove them because of a pod with an emptyDir.
  First eksctl create died midway. Running it again says the stack is already there, though I see no cluster.
  kube client: credential plugin declares client.authentication.k8s.io/v1alpha1, which this build dropped
  control plane update failed, dunno
  my nodes wont join the cluster, no idea why
  NodeClaim has been deleting since yesterday, node's tainted, and Karpenter keeps saying 3 pods are waiting to be evicted.
  fleet request returned 0/12 instances: none of the selected Spot pools has capacity
  provision failed: EKS no longer accepts 1.21 for new clusters
  Node not registered with cluster. The NodeClaim just stays like that. What information would help?
  daemonset aws-node cannot create pods: admission call to kyverno-svc failed, service has no endpoints
  authenticator: denied login for role/worker-ng2 from i-0abc1234: ARN has no identity mapping
  Pods keep getting evicted off the build nodes, df shows root at 96%. Our images are around 6GB each on a 20GB volume.
  Unhealthy nodes in the kubernetes cluster. aws-node is restarting and AmazonEKS_CNI_Policy isn't attached to any role.
  Terraform Cloud run fails at the helm_release because it can't find an executable called aws. Locally no problem.
  nodepool arm-spot ignored: after applying its requirements 0 of 812 instance types remain
  Instances failed to join the kubernetes cluster. nc to the private endpoint on 443 hangs, and the cluster SG has no inbound rule from the worker SG.
  cluster provisioning aborted: zone use1-az3 cannot host EKS control plane instances, choose other subnets
  NodeCreationFailure: Instances failed to join the kubernetes cluster. Third attempt today, any ideas welcome.
  turned on tags in imds and launches fail because kubernetes.io/cluster/prod isnt a legal key anymore
  nodes at 30% and karpenter leaves them, event says it cant replace with anything cheaper
  kops validate: machine i-0abc1234 has not yet joined cluster. Waited half an hour, no change.
  CreateCluster says it can't assume the role I gave it. The trust policy has ec2 as principal, is that wrong?
  I can't delete my node group, it just fails.
  pipeline: node group blue ended CREATE_FAILED, its 3 EC2 instances did not register with Kubernetes
  node group creation fails every time
  al2023 node doesnt join, nodeadm-config unit shows a yaml decode error at the kubelet flags in my NodeConfig
  same nodegroup code in a second region fails saying my ssh key ops-key doesnt exist. i can see it in us-east-1
  Since 1.0 even kubectl get nodepools fails, the conversion call goes to a service in kube-system but we run in the karpenter namespace.
  some app leaks threads and then nothing on that worker can fork, even ssh says resource temporarily unavailable
  placement error: g6.xlarge is not sold in us-east-1e
  since the upgrade to 1.23 new gp2 claims wait forever for ebs.csi.aws.com. theres no ebs pod anywhere in kube-system
  NodeCreationFailure: Unhealthy nodes in the kubernetes cluster. There's no aws-node daemonset, we declared no addons.
  ingress never gets an address, alb controller says auto discovery came up with no subnets
  ec2 DescribeInstances: gave up after 10 attempts, the account is being rate limited
  changed desired_size 3 -> 5 in the module and plan says no changes. what
  device-plugin: NVML shared library absent on host, no NVIDIA driver appears to be installed; advertising 0 devices
  no config change, nodes on this weeks eks ami lose networking and the ones on last weeks are fine. pinning back fixes it
  cluster-tool: exhausted the AWS credential chain (env, shared file, web identity, IMDS) without finding credentials
  AWSMachine never gets an instance, capa log says it found no images for ubuntu with our k8s patch version in this region
  two of our eks workers flipped to NotReady overnight and havent come back
  karpenter: could not schedule pod. Our only NodePool is tainted dedicated=batch and this pod has no tolerations.
  made a pod identity association but the sdk times out on 169.254.170.23. dont see any agent daemonset
  Account is two days old, node group fails and EC2 says we're pending verification.
  works in sandbox, but in the prod OU worker launches are blocked by an org level policy even for admins
  about a third of launches fail, always the ones going to 1c, it says m7i isnt supported there
  AWSMachine md-0-abcde: cannot place instance, cluster has no private subnet in failure domain eu-west-1c
  all egress here must go via squid. curl on the worker works w/ the env var but containerd goes direct and pulls time out
  ApiException (403): user "eks-dev" lacks permission to list "nodes" cluster-wide
  I listed just our S3 policy under attachPolicyARNs and now workers can't describe instances or pull from ECR.
  worker i-0abc1234 shut down during launch: root volume could not be encrypted, Auto Scaling role has no grant on the KMS key
  put our admin role under mapUsers with userarn and it has no effect, still locked out
  self managed workers up in ec2, nothing in get nodes. journal is wall to wall unauthorized. i never did the configmap step, is it needed
  Nothing on the new nodes can reach any ClusterIP, pod IPs work. Turns out there's no kube-proxy pod on them.
  jenkins agents mounting /var/run/docker.sock stopped working once nodes went to 1.24
  Moved to Auto Mode and pods using our old ebs.csi.aws.com StorageClass don't get scheduled on the new nodes.
  EKS deploy workflow fails at configure-aws-credentials, not authorized for web identity. Only from release branches, main works.
  bumped aws-cdk-lib and eks.Cluster no longer compiles, wants a kubectlLayer prop
  woke up to 300 Evicted pods, kubelet says its low on ephemeral storage and image gc cant free anything
  Been trying to get p4d on demand in 2a all day, AWS keeps saying they don't have any right now and to try another zone.
  auto mode wont give my gpu pod a node, only general-purpose and system pools are enabled
  deploy: a stack called eksctl-dev-cluster is present from a previous run, cannot create
  Node upgrade runs for 20 minutes and gives up on one node each time. There's a single-replica app on it with minAvailable 1.
  Added a few lines of userData to the Bottlerocket node class and Karpenter now errors on parsing it when building launch templates.
  Instances failed to join the kubernetes cluster. Deleted and recreated the group, same thing. Haven't been able to get logs yet.
  DNS lookups time out from pods, but only on the new group. Its SG isn't allowed into the SG of the nodes that run CoreDNS on 53.
  nodes are Ready but logs and exec hang then time out dialing 10250, only on the group with our custom sg
  Nothing schedules, everything's Pending on our EKS cluster.
  Jenkins agent can't run the EKS plan, provider goes through env, profile and metadata and comes up with no keys at all.
  timed out waiting for at least 2 nodes to join the cluster and become ready - publicAccessCIDRs has just my home /32, privateAccess false
  Instances failed to join the kubernetes cluster. Just spotted that user data passes the name and endpoint of the old cluster.
  Applying my NodePool and kubectl says it has never heard of that kind in karpenter.sh/v1. Argo installed the chart with skipCrds.
  Apply gets a 409 on the admin access entry. It's the same role that created the cluster, so I guess EKS added one already.
  the eks commands in my container want me to specify a region, on the laptop they just work
  cant create an access entry on our older cluster, its still in CONFIG_MAP mode and the api says no
  new macbook, copied my kubeconfig over, kubectl says aws-iam-authenticator isnt there
  failed to assign an IP address to container. Checked the subnet, available IPs: 0.
  karpenter resolves subnets ok but finds zero SGs for the discovery tag so nothing launches
  A bunch of pods are stuck creating, events say aws-cni couldn't give the container an address.
  kops validate failing for 30 min, api record in route53 still points at 203.0.113.123
  long applies fail at the helm step with unauthorized about 15 min in, rerun works. we pass the token from aws_eks_cluster_auth
  [FIRING] worker ip-10-0-5-9: nodefs 3% free, kubelet is evicting pods to reclaim disk
  gpu group scales 1 to 3 fine but never wakes up from 0, CA thinks the nodeSelector wouldnt match
  nodeadm: scanned instance user data, no part of type application/node.eks.aws present
  CA pod restarts constantly, AccessDenied when describing the auto scaling groups with its IRSA role.
  Node group spins for 25 minutes and fails. The EC2s are running and pass status checks, they just never show up in the cluster.
  Karpenter logs "could not schedule pod". A colleague set this up and is on holiday, help appreciated.
  Plan fails on the node group's role, name_prefix has to be 38 chars or fewer and our group name is pretty long.
  render worker template: userdata is 19,204 bytes; EC2 accepts 16,384 at most
  machine create error: EC2 does not know an IAM instance profile called workers-prod
  csi-provisioner: volume for claim data-0 not created, the driver's role is not permitted ec2:CreateVolume
  containerd exited 1: could not parse /etc/containerd/config.toml near line 41
  addon sync: vpc-cni v1.11.4-eksbuild.1 is not offered for Kubernetes 1.32
  tf destroy hangs on the ingress forever, the alb controller got uninstalled first
  Pods can reach each other on port 80 when they share a node, but across nodes it times out. An allow-all self rule on the SG makes it go away.
  pool validation: "m5.larg" is not an EC2 instance type in us-east-2
  nodes keep going notready
  Every morning kubectl fails saying the SSO token can't be refreshed, until I go through the browser login again.
  tried scaling the nodegroup to 10 and it refuses since max is 6
  NodeCreationFailure, instances failed to join. Only change was AL2 to AL2023, user data still runs bootstrap.sh.
  Workers can't look up the API hostname at all. I noticed enableDnsSupport is false on this VPC.
  terraform sits on the coredns addon for 20 min, its degraded. nodegroup hasnt been created yet at that point
  Copied a tutorial with worker_groups and subnets, and the current EKS module says neither is expected here.
  eksctl lists versions only up to 1.29 and refuses 1.32, yet the console offers it.
  EBS add-on installed and Active, PVC stays Pending. The provisioner sidecar shows CreateVolume being refused for the node instance role. I didn't give the add-on a service account role, thought that was optional.
  Changed only the AMI id to Bottlerocket in our launch template. The user data is still the #!/bin/bash script. Instances hang early in boot on the user data step, no SSM, no node. Does it not run scripts?
  Appended a registry mirror block to /etc/containerd/config.toml in user data. Since then containerd won't start on new nodes (something about a duplicated table) and kubelet loops as it can't connect to the socket.
  Bumped the chart, pods rolled OK. Now a field straight out of the current docs is rejected as unknown when I apply the EC2NodeClass. The CRDs still have last year's creation date and schema, seems helm upgrade didn't touch them.
  Controller installed OK, Ingress never gets an ADDRESS. Events say it couldn't discover any subnets. The VPC was made by another team, and the public subnets have just a Name tag, nothing with kubernetes.io/role.
  Trying to adopt our self-installed kube-proxy and vpc-cni as managed add-ons. Both end in Create failed with a list of fields that clash with what's in the cluster. I left the conflict resolution option on None.
  Been trying since morning to get 2 p4d.24xlarge in us-east-1b. Quota is 768 so not that. The scaling activity says AWS doesn't have enough of them in that zone right now and suggests other zones. Node group stuck Creating.
  Our deploy role has eks:* and ec2:*. Cluster create went through with an admin; creating the node group from CI is denied, and the message is about handing role/eks-node to the service rather than about any eks action.
  eksctl get cluster lists it OK from CodeBuild, but create nodegroup stops when it talks to Kubernetes, saying it's not authorized. Same command works from my laptop. The CodeBuild role isn't in aws-auth or the access entries, does it need to be?
  Our own AMI, fine up to 1.26. On 1.27 nodes register but can't pull aws-node or anything else from ECR, requests go out with no auth. The role has ECR read and get-login-password works on the box. There's no credential provider binary in the image.
  Pre-upgrade insights all passing, but the 1.30 -> 1.31 update is refused: it needs a few free addresses in the subnets given at cluster creation. Those are /27s shared with the nodes and show 0 and 2 available.
  Pod requests cpu: 4, memory: 15Gi. NodePool allows only m6i.xlarge, which is 4 / 16, so it should fit? Karpenter won't launch anything and says no type has enough resources once daemonsets are counted. Smaller pods work.
  eksctl delete cluster has been printing that 2 pods can't be evicted from the last node once a minute for half an hour. They're coredns and ebs-csi-controller; everything else drained fine and there's nowhere left for them to go.
  Spot nodes stop being added at exactly 64 vCPUs each time, whatever types or zones I allow. On-demand launches keep working. The fleet error says we've gone over the max number of spot instances for the account.
  Launches succeed in a, b and c, and fail whenever the ASG picks the us-east-1e subnet, with a message that m6i.large isn't supported there. So the group is always one short and shows Degraded.
  After the minor upgrade the controller logs a 403 for listing instance profiles every few seconds. We didn't touch IAM, the policy is from the CloudFormation of the version we first installed. Rolling back the chart makes it stop.
  Created a SecurityGroupPolicy and set ENABLE_POD_ENI=true. Matching pods are Pending forever, the others run. Nodes are t3.large and have no vpc.amazonaws.com/pod-eni under Allocatable, no trunk interface either.
  Pipeline upgrades the control plane and changes logging in parallel jobs. The first succeeds, the second gets a 409 because the cluster's already busy with another update. Retrying 10 min later passes.
  Chicken and egg: terraform waits on the node group, the nodes are NotReady for lack of a network plugin, and the vpc-cni addon is only planned after the node group. If I add the addon by hand in the console the apply completes.
  Scaling 1 -> N works. From 0 it never does: CA decides the pod's nodeSelector (workload=ml) wouldn't match the group. The label is set through kubelet args in user data; the ASG only has the two discovery tags.
  We rebuilt the cluster under the same name and kept the ASG. bootstrap finishes with "complete!" but the nodes never show. The kubeconfig on the node has the endpoint of the deleted cluster, it's hardcoded in user data.
  All nodes Ready. Pods on the same node can talk on port 80, pods on different nodes time out. No network policies. Node SG is the module default: ingress from itself on 53 and 1025-65535 only.
  Cluster is 1.31, upgrade went fine. Autoscaler image is still v1.21.2 and has stopped scaling, the log is just failures to list beta PodDisruptionBudget and CSIStorageCapacity resources that the server doesn't have.
  Module v20, apply succeeded, node group Active. But the console says my principal can't see Kubernetes objects and kubectl is rejected, with the very same role that ran terraform. I didn't set enable_cluster_creator_admin_permissions or any access_entries.
  kops update finished with no errors and the control plane is Ready, but validate has been failing for 30 min, listing both worker instance ids as not having joined yet. They're running in EC2. Terminating them gives the same result.
