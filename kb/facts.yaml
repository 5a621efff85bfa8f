# What is read from a paste besides errors.
#   says:     how a sentence refers to the fact when it is not known
#   settings: keys whose value is the fact, whatever their case or separators
#   patterns: RE2 patterns, case-insensitive; the first group is the value
#   shape:    what a whole value must look like
#   report:   shown in a report's `facts`
#   of_cluster: the same for every node group, in whichever group's lines it stands
facts:
  tool: {says: your tool, report: true}
  about_eks: {says: "true"}  # true when the paste names EKS, Kubernetes or one of their tools
  cluster:
    says: the cluster
    report: true
    of_cluster: true
    shape: '(?!true$)[a-z0-9][\w-]{1,99}'
    settings: [cluster_name, eks_cluster_name]
    patterns:
      - 'arn:aws[\w-]*:eks:[\w-]+:\d+:(?:cluster|nodegroup|addon|fargateprofile|access-entry)/([\w-]+)'
      - 'EKS (?:Node ?Group|Cluster|Add-?On|Fargate Profile|Access Entry) \(([\w-]+)[:)]'
      - '\bcluster "([\w-]+)"'
      - '"eksctl-([\w-]+?)-(?:cluster"|nodegroup-)'
      - '--cluster[= ]([\w-]+)'
      - 'clusterctl describe cluster ([\w-]+)'
      - '(?:^|\s)Cluster/([\w-]+) +(?:True|False)'
      - 'kind: ClusterConfig\s+metadata:\s+name: "?([\w-]+)'
      - 'eksctl create cluster [^\n]{0,80}?--name[= ]([\w-]+)'
  nodegroup:
    says: the node group
    report: true
    shape: '[a-z0-9][\w-]{0,99}'
    settings: [node_group_name]
    patterns:
      - 'EKS Node ?Group \([\w-]+:([\w-]+)\)'
      - 'arn:aws[\w-]*:eks:[\w-]+:\d+:nodegroup/[\w-]+/([\w-]+)'
      - '\bnodegroup "([\w-]+)"'
      - '"eksctl-[\w-]+?-nodegroup-([\w-]+)"'
      - 'Nodegroup ([\w-]+) failed to stabilize'
  nodepool:
    says: the NodePool
    report: true
    shape: '[a-z0-9][a-z0-9.-]{0,62}'
    patterns:
      - 'nodepool"?[:= ]\s*(?:\{"name":\s*)?"([\w.-]+)"'
      - 'karpenter\.sh/nodepool(?:=|: | In \[)([\w.-]+)'
  region:
    says: the region
    report: true
    of_cluster: true
    patterns:
      - '\b((?:us|eu|ap|sa|ca|me|af|il|mx|cn)(?:-gov)?-(?:north|south|east|west|central){1,2}-\d)'
  zone:
    says: the Availability Zone
    patterns:
      - '\b((?:us|eu|ap|sa|ca|me|af|il|mx|cn)(?:-gov)?-(?:north|south|east|west|central){1,2}-\d[a-f])\b'
  kubernetes_version:
    says: the cluster's version
    report: true
    of_cluster: true
    shape: '1\.\d\d'
    settings: [cluster_version, kubernetes_version, eks_version, k8s_version]
    patterns:
      - 'will use version (1\.\d\d)'
      - '\bv(1\.\d\d)\.\d+-eks-'
      - '\b(?:kubernetes|k8s|kubelet|EKS|cluster|control plane)(?: version)?(?::| is(?: on| at)?| runs| on)? +["v]?(1\.\d\d)\b'
      - '(?:optimized-ami/|aws-k8s-|amazon-eks-(?:[a-z0-9_]+-){1,4})(1\.\d\d)\b'
      - '(?:^|[\s(,])(?:--)?version"?(?: *[=:] *"?| )v?(1\.[1-4]\d)(?:["\s,]|$)'
      - 'KubernetesVersion\.V(1_\d\d)'
  ami_type:
    says: the AMI type
    report: true
    patterns:
      - '\b((?:AL2|AL2023|BOTTLEROCKET|WINDOWS_(?:CORE|FULL)_\d{4})_(?:x86_64|ARM_64)(?:_(?:GPU|STANDARD|NVIDIA|NEURON|FIPS))*)\b'
      - 'ami[_-]?type"? *[=:] *"?(CUSTOM)\b'
  ami:
    says: the AMI
    patterns: ['\b(ami-[0-9a-f]{8,17})\b']
  instance_type:
    says: the instance type
    report: true
    patterns:
      - '\b([a-z]{1,4}\d[a-z0-9]{0,5}(?:-flex)?\.(?:nano|micro|small|medium|large|\d{0,3}xlarge|metal(?:-\d+xl)?))\b'
  instance: {says: the instance, patterns: ['\b(i-[0-9a-f]{8,17})\b']}
  node: {says: the node, patterns: ['\b(ip-\d+-\d+-\d+-\d+\.[a-z0-9.-]*internal)\b']}
  role_arn: {says: the role, patterns: ['\b(arn:aws[\w-]*:iam::\d{12}:role/[\w+=@/-]+(?:\.[\w+=@/-]+)*)']}
  subnet: {says: the subnet, patterns: ['\b(subnet-[0-9a-f]{8,17})\b']}
  vpc: {says: the VPC, of_cluster: true, patterns: ['\b(vpc-[0-9a-f]{8,17})\b']}
  security_group: {says: the security group, patterns: ['\b(sg-[0-9a-f]{8,17})\b']}
  launch_template: {says: the launch template, patterns: ['\b(lt-[0-9a-f]{8,17})\b']}
  stack: {says: the stack, patterns: ['CloudFormation stack "([\w-]+)"', 'The stack named ([\w-]+)']}
  addon:
    says: the add-on
    shape: '[a-z][a-z0-9_-]+'
    settings: [addon_name]
    patterns: ['EKS Add-?On \([\w-]+:([\w-]+)\)', '\baddon "([\w-]+)"']
  min_size: {says: the minimum, shape: '\d+', settings: [min_size, min_capacity, nodes_min, asg_min_size]}
  max_size: {says: the maximum, shape: '\d+', settings: [max_size, max_capacity, nodes_max, asg_max_size]}
  desired_size:
    says: the desired size
    shape: '\d+'
    settings: [desired_size, desired_capacity, asg_desired_capacity]

  # Tool releases.
  terraform_aws_eks:
    says: your release
    report: true
    of_cluster: true
    patterns:
      - 'terraform-aws-modules/eks/aws(?://[\w/-]+)?"?\s+(?:version\s*=\s*"[~>= ]*)?v?(\d+(?:\.\d+){0,2})'
      - '(?:terraform-aws-eks|terraform-aws-modules/eks|eks module|module version|module:\s+EKS)[\s:@]+v?([12]\d(?:\.\d+){0,2})\b'
  terraform_aws_provider:
    says: your release
    report: true
    of_cluster: true
    patterns: ['hashicorp/aws"?\s+(?:version\s*=\s*"[~>= ]*)?v?(\d+(?:\.\d+){1,2})']
  pulumi_eks:
    says: your release
    report: true
    of_cluster: true
    patterns:
      - 'pulumi[/_-]eks"?[\s:@="^~v]+(\d+\.\d+(?:\.\d+)?)'
      - '(?:^|\s)eks +v?([0-4]\.\d+\.\d+)\s+(?:[a-z-]+ +v?\d+\.\d+\.\d+|nodejs|python|go|dotnet)'
  eksctl_version:
    says: your release
    report: true
    of_cluster: true
    patterns: ['eksctl(?: version)?:?\s+v?(0\.\d+(?:\.\d+)?)']
  karpenter_version:
    says: your release
    report: true
    of_cluster: true
    patterns: ['karpenter(?: version| chart)?[:\s]+v?(0\.\d+(?:\.\d+)?|1\.\d\.\d+|1\.\d\b)']

  # Captured by an `aws` clause.
  aws_code: {says: an error}
  aws_operation: {says: the call}
  aws_service: {says: AWS}

  # Worked out from other facts and from kb/tables.
  ami_family: {says: the AMI family}  # AL2, AL2023, Bottlerocket, Windows or Ubuntu
  ami_arch: {says: its architecture}  # arm64 or x86_64
  instance_arch: {says: its architecture}  # arm64 or x86_64
  ami_last_version: {says: its last version}
  feature_gate: {says: a feature gate}
  feature_gate_problem: {says: unknown}  # too-new or removed, for kubernetes_version
  feature_gate_added: {says: a later version}
  feature_gate_removed: {says: a later version}
  removed_flag: {says: a flag}
  removed_flag_in: {says: a later version}
  removed_api: {says: an API version}
  removed_api_in: {says: a later version}
  replacement_api: {says: its stable version}
  outdated_tool: {says: the tool}  # a tool whose release is too old for kubernetes_version
  needed_release: {says: a newer release}

# The facts and captures that name what is at fault. They make a finding's subject.
subjects: [nodegroup, nodepool, nodeclass, addon, role, role_name, key_pair, webhook, budget, subnet,
  security_group, launch_template, ami, node, instance]

# Which tool printed a paste: the one with the most kinds of marker, the earlier on a tie.
tools:
  capa: ['\bclusterctl\b', '\bclusterawsadm\b', 'cluster\.x-k8s\.io|cluster-api', '\bAWS(?:Machine|Cluster\b|Managed)', '\bcap[ai]\b', 'KubeadmControlPlane|MachineDeployment|MachinePool']
  kops: ['\bkops\b', 'InstanceGroup\b', 'nodeup|protokube', 'error running task']
  crossplane: ['crossplane|upbound', 'ReconcileError|CannotCreateExternalResource|CannotObserveExternalResource', '(?:observe|async create|async update) failed']
  cdk: ['\bcdk\b', 'awscdk|Custom::AWSCDK', 'KubectlProvider|KubectlLayer']
  pulumi: ['pulumi', '(?:^|[^\w:])(?:eks|aws|kubernetes):[a-z][\w/.]+:(?-i:[A-Z])', '\beks\.(?:Cluster|ManagedNodeGroup)\w*\(']
  eksctl: ['eksctl', '\[(?:ℹ|✖|✔)', 'managedNodeGroups:|nodeGroups:|kind: ClusterConfig']
  terraform: ['terraform|\btofu\b|opentofu|terragrunt', '\.tf line \d', '\bmodule\.\w|\bmodule "', '\baws_(?:eks|launch|iam|vpc|subnet|security)\w*', 'eks_managed_node_group|\b(?:ami_type|instance_types|cluster_version) +=', 'Error: (?:error )?(?:creating|waiting for|updating|deleting|reading) E[KC]']
  karpenter: ['karpenter', 'nodeclaim|ec2nodeclass|AWSNodeTemplate', '\bnodepool\b|kind: Provisioner']
  cloudformation: ['cloudformation', 'AWS::\w+::\w+', 'HandlerErrorCode|failed to stabilize']
  helm: ['\bhelm (?:install|upgrade)', '(?:INSTALLATION|UPGRADE) FAILED']
  awscli: ['\baws (?:eks|ec2|autoscaling) [a-z]+-', 'when calling the \w+ operation']
  kubectl: ['\bkubectl\b', 'Error from server']
