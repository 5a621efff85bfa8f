# What is read from a paste besides errors.
#   says:     how a sentence refers to the fact when it is not known
#   settings: keys whose value is the fact, whatever their case or separators
#   patterns: RE2 patterns, case-insensitive; the first group is the value
#   named:    values, each with the pattern that shows it, unless someone says that they don't use it
#   single:   with several values it is unknown to an answer, though any may fit a `when`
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
  ami_family:
    says: the AMI family
    report: true
    single: true
    named:
      AL2023: 'al2023|amazon ?linux[ -]?2023'
      AL2: '\bal2(?:_|\b)|amazon ?linux[ -]?2(?:\b|_)|amzn2\b|amazon-eks-(?:arm64-|gpu-)?node-1\.'
      Bottlerocket: 'bottlerocket|early-boot-config'
      Windows: 'windows_(?:core|full)|windows[ _]?(?:server)?[ _-]?20\d\d|windows (?:managed |self-managed )?(?:node|worker|instance)|EC2_WINDOWS|kubernetes\.io/os\W{1,4}windows|ProgramData.Amazon.EKS'
      Ubuntu: 'ubuntu ?(?:pro)?[ /-]?(?:\d\d|eks|focal|jammy|noble)|family: ubuntu'
  network_plugin:
    says: the network plugin
    report: true
    of_cluster: true
    single: true
    named:
      vpc-cni: 'aws-node(?:[^-]|-[a-z0-9]{5}\b|$)|ipamd|aws[ -]cni|vpc[ _-]?cni|\bamazonvpc\b|aws[_-](?:vpc_)?k8s[_-](?:cni|i-)|eniconfig|MissingIAMPermissions|WARM_(?:IP|ENI|PREFIX)_TARGET|ENABLE_(?:PREFIX_DELEGATION|POD_ENI)|pod-eni|SecurityGroupPolicy|aws-eks-nodeagent|assign an IP address to container'
      cilium: 'cilium'
      calico: 'calico|tigera'
      flannel: 'flannel|\bcanal\b'
      weave: 'weave[ -]net'
  capacity_type:
    says: the capacity type
    report: true
    single: true
    named:
      spot: '\bspot(?:\W{1,3}true|["''\]),]|$|\s+(?:instance|node|capacity|interruption|request|fleet|and|or|only)|\W{1,8}on.?demand)|(?:type|values|demand)\W{1,30}spot\b|\b(?:on|use|using) spot\b|(?:Max)?SpotInstance'
      on-demand: '\bon[-_]?demand\b'
      reserved: 'capacity.?type\W{1,8}(?:reserved|capacity.block)|\bcr-[0-9a-f]{8,17}\b'
  compute:
    says: what runs the nodes
    report: true
    single: true
    named:
      managed: 'EKS Node ?Group \(|\baws_eks_node_group\b|eks[_-]managed[_-]node[_-]group|managedNodeGroups|AWS::EKS::Nodegroup|NodeCreationFailure|AsgInstanceLaunchFailures|calling the (?:Create|Update)Nodegroup|eks\.amazonaws\.com/nodegroup[=:]|(?:^|[^-\s]\s+)managed node ?group'
      self-managed: 'self[ _-]managed[ _-](?:node|worker)|unmanaged node'
      karpenter: 'ec2nodeclass|failed launching nodeclaim|\bal2(?:023)?@(?:latest|v\d)|AL2 aliases|karpenter\.k8s\.aws|karpenter(?:-\w+)?[ -](?:node|launch|provision|creat)'
      auto-mode: '\bauto[ -]?mode\b|compute-type\W{1,4}auto\b|eks\.amazonaws\.com/(?:v1|nodeclass)\b'
      fargate: 'fargate-scheduler|\bfargate-ip-|\bon fargate|fargate[ _-]?(?:profile|only)'
      hybrid: '\bhybrid[ _-]?nodes?\b|compute-type\W{1,4}hybrid|\bmi-[0-9a-f]{17}\b'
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
  node_role_arn: {says: the node role}  # only a judge knows it: a paste may hold many roles
  nodeclass: {says: the node class}
  pod_name: {says: the pod}  # this and those below, too, come only from a judge
  pod_namespace: {says: its namespace}
  deployment: {says: the Deployment}
  limited_resource: {says: the resource}
  budget_name: {says: the budget}
  daemon_set: {says: the DaemonSet}
  taint_key: {says: the taint}
  taint_effect: {says: its effect}
  volume_zone: {says: the volume's zone}
  node_zone: {says: the node's zone}
  csr_name: {says: the request}
  webhook_kind: {says: its kind}
  webhook_configuration: {says: the webhook configuration}
  webhook_index: {says: its place in that}
  removed_role:  # from aws-auth, in the lines of a plan
    says: a role
    patterns: ['(?m)^ *- (?: {2,}|- )"?rolearn"?: *"?arn:aws[\w-]*:iam::\d+:role/([\w+=,.@/-]*\w)']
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

  # What people say around pasted output, which joins it to the cluster.
  cluster_in_words:  # with the word after it. It is the cluster if it has an environment's word
    says: the cluster
    shape: '(?!(?:\S*-)?(?:nodes?|nodegroup|nodepool|workers?|ng|mng|pool|role|pods?|api|svc|db|rds|sg|vpc|asg|lt|alb|nlb|subnet|bucket|queue|ns|ci|runners?|spot|ondemand)(?:[- ]|$))(?!\S*-(?=[a-z]*\d)\w{5,}(?: |$))\S+(?: (?!(?:pod|role|node.?(?:group|pool)|pool|namespace|ns|deployment|service|account|vpc|subnet|bucket|branch|workspace|profile|database|db|asg|group|channel|repo|stack|pipeline|queue|job|app)\b).*)?'
    patterns:
      - '(?:\b(?:on|in|of|for|join|joins|joining|joined) (?:the |our )?(?:(?:eks )?cluster )?|\bcluster(?: is|Name|_ID)? )[`*]?([a-z]\w*(?:-\w+)+(?: (?-i:[a-z]+(?: ?(?:group|pool))?))?)(?:[`*,;!?)\s]|[.:]\s|\.?$)'
      - '(?:^|[\s`])([a-z]\w*(?:-\w+)+)`? (?:eks )?cluster\b'
      - '\[(?:firing|resolved)[^\]\n]*\] \w+ \(?([a-z]\w*(?:-\w+)+)(?:[\s)]|$)'
  role:
    says: the role
    shape: '[\w+=,.@/-]*(?:[\w][-_]\w|\wrole|role\w\w)[\w+=,.@/-]*'
    patterns:
      - '(?:assumed-role|:role)/([\w+=,.@-]*\w)'
      - '\brole(?: is| named| called|:)? +[`"(]?([\w.@-]*\w)'
      - '\b([\w-]*(?:node|worker|instance)-?role[\w-]*)'
  node_role:
    says: the node role
    shape: '[\w+=,.@/-]*(?:[\w][-_]\w|\wrole|role\w\w)[\w+=,.@/-]*'
    patterns:
      # The first branch passes over a role that is said to be something else's.
      - '\b(?:node|worker|instance|nodeclass)s?\b[^\n.;]{0,40}?\b(?:(?:cluster|controller|account|irsa|execution|admin)(?:.s)?(?: iam)? role\b|role(?: is| named| called|:)? +[`"(]?(?:arn:aws[\w-]*:iam::\d+:role/)?([\w.@/-]*\w))'
      - '\b(?:node|worker|instance)s? (?:use|run as|run with|assume) (?:the )?[`"]?([\w.@-]*\w)[`"]? role'
  service_account:
    says: the service account
    patterns:
      - 'system:serviceaccount:([a-z0-9-]+:[a-z0-9.-]*[a-z0-9])'
      - '\b(?:service ?account|SA)(?: is|:)? +[`"]?([a-z0-9-]+[/:][a-z0-9.-]*[a-z0-9])'
  karpenter_namespace:
    says: Karpenter's namespace
    single: true
    of_cluster: true
    # Where it runs. A trust policy or a webhook may name the wrong one, and that is the fault.
    patterns:
      - '\bUser \W{0,3}system:serviceaccount:([a-z0-9-]+):karpenter\b'
      - '([a-z0-9-]+)/karpenter-leader-election'
      - '(?:^|\s)([a-z0-9-]+) +karpenter-[a-z0-9]+-[a-z0-9]{5} +\d+/\d+ '
      - '\bkarpenter (?:runs|is(?: running| installed)?) in (?:the )?`?(karpenter|kube-system)\b'
  cni_workload: {says: the CNI, patterns: ['\b(aws-node|ipamd)\b']}
  discovery_value:
    says: the tag's value
    patterns: ['(?:select|look|expect|want)\w*[^\n]{0,60}karpenter\.sh/discovery["`]?[:=] *["`]?([\w.-]*\w)']
  unreached_address:
    says: the address
    shape: '(?:10|172|192|100)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}'
    patterns: ['(?:dial tcp|reach|connect\w* to|endpoint)[^\d\n]{1,40}(\d+\.\d+\.\d+\.\d+)(?:[^/\d]|$)']
  service_account_name:
    says: the service account
    shape: '[a-z0-9.]+-[a-z0-9.-]+'
    patterns: ['\b(?:service ?account|SA)(?: is| named| called|:)? +[`"]?([a-z0-9.-]*[a-z0-9])(?:[`",.)]?(?:\s|$))']
  service_account_namespace:
    says: its namespace
    shape: '(?!(?:the|a|and|is|in|its|same|this|that|new|own)$).+'
    patterns:
      - '\b(?:namespace|ns)(?: is|:)? +[`"]?([a-z0-9-]+)'
      - '\bin (?:the )?[`"]?([a-z0-9-]+)[`"]? namespace'
  pod_credentials: {says: IRSA, patterns: ['\b(irsa|pod[ -]identity)\b']}
  ip_family: {says: IPv6, patterns: ['\b(ipv6)(?: eks)? cluster', '(?:ip.?family\W{1,4}|cluster is )(ipv6)']}
  oidc_issuer:
    says: the cluster's issuer
    patterns: ['https://(oidc\.eks\.[a-z0-9-]+\.amazonaws\.com/id/[0-9a-f]{32})']
  authentication_mode:
    says: its authentication mode
    patterns:
      - '\bauth(?:entication)?[ _-]?mode\W{0,4}(?:is |to |was )?\W?(API_AND_CONFIG_MAP|CONFIG_MAP|API)\b'
      - '\b(API_AND_CONFIG_MAP|CONFIG_MAP|API)(?:-only)?\W{1,2}(?:auth(?:entication)? )?mode\b'
  nat_address:
    says: the NAT gateway's address
    shape: '(?!10\.|172\.(?:1[6-9]|2\d|3[01])\.|192\.168\.)(?:(?:25[0-5]|2[0-4]\d|1?[1-9]?\d|10\d)(?:\.|$)){4}'
    patterns: ['\b(?:NAT|egress|EIP|elastic IP)[^\n\d]{0,40}?(\d+\.\d+\.\d+\.\d+)(?:[^/\d]|$)']
  node_cidr:
    says: the nodes' range
    shape: '(?:(?:25[0-5]|2[0-4]\d|1?[1-9]?\d|10\d)\.){3}0/(?:1[6-9]|2[0-8])'
    patterns: ['\b(?:node|worker|node ?group|pod subnet|pods? (?:are )?in)s?\b[^\n\d.]{0,50}?(\d+\.\d+\.\d+\.\d+/\d\d)']
  node_security_group:
    says: the nodes' security group
    patterns:
      - '\b(?:node|worker|node ?group|instance)s?(?:\W{1,2}(?:s|the|a|use|uses|have|has|are|is|in|with|only|own|their|get|run|carry|security|group|sg|attached))*\W{1,3}(sg-[0-9a-f]{8,17})\b'
  cluster_security_group:
    says: the cluster security group
    patterns: ['\b(?:cluster|control.plane)(?:\W{1,2}(?:s|is|uses|primary|security|group|sg))+\W{1,3}(sg-[0-9a-f]{8,17})\b']
  security_group_of:
    says: whose security group it is
    patterns: ['\b(cluster|control.plane|node|worker|endpoint)s?(?:''s?)? (?:security.group|sg)\b']
  aws_endpoint:
    says: the service
    shape: 'ec2|api\.ecr|dkr\.ecr|sts|eks|eks-auth|elasticloadbalancing|autoscaling|logs|ssm|sqs|kms|secretsmanager|elasticfilesystem'
    patterns: ['\b((?:api\.|dkr\.)?[a-z0-9-]+)\.[a-z]{2}(?:-gov)?-[a-z]+-\d\.(?:amazonaws\.com|api\.aws)\b']
  aws_caller:
    says: what calls AWS
    patterns:
      - '\b(?:[an]|load[ -]?)?(lb|balancer)[ -]controller\b'
      - '\b(autoscaler|session manager|ssm|cloudwatch|layer|blob|sts)s?\b'
      - '(WebIdentity)'
  public_nodes:
    says: where the nodes are
    patterns: ['(?:node|worker|group|instance)s?(?: (?:are|is|run|live|sit|now|all|in|into|on|to|uses?|the|a|our|two))+ (public) subnet']
  webhook_port:
    says: the webhook's port
    shape: '(?!10250)\d{4,5}'
    patterns: ['(?:https://[\w.-]+:|\bport |dial tcp [\d.]+:)(\d+)\b']
  webhook_owner: {says: the webhook, patterns: ['\b(istio|linkerd|gatekeeper|karpenter)[\w.-]*\b']}

  # The kind of resource that a message was read from: cluster, nodegroup, addon or
  # fargate-profile, or cluster-update or nodegroup-update.
  reported_on: {says: the resource}

  # Tool releases.
  terraform_aws_eks:
    says: your release
    report: true
    of_cluster: true
    patterns:
      - 'terraform-aws-modules/eks/aws(?://[\w/-]+)?"?\s+(?:version\s*=\s*"[~>= ]*)?v?(\d+(?:\.\d+){0,2})'
      # Of an upgrade ("from 20.37 to 21"), the release that it goes to.
      - '(?:terraform-aws-eks|terraform-aws-modules/eks|eks module|module version|module:\s+EKS)[\s:@]+(?:version )?(?:(?:from )?v?[12]\d[\d.x]* (?:to|->) |to )?v?([12]\d(?:\.\d+){0,2})\b'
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
  kops_version:
    says: your release
    report: true
    of_cluster: true
    patterns: ['\bkops(?: version)?:?\s+v?(1\.\d\d?(?:\.\d+)?)']
  karpenter_version:
    says: your release
    report: true
    of_cluster: true
    patterns: ['karpenter(?: version| chart|/controller)?[:\s]+v?(0\.\d+(?:\.\d+)?|1\.1?\d\.\d+|1\.1?\d\b)']

  # Captured by an `aws` clause.
  aws_code: {says: an error}
  aws_operation: {says: the call}
  aws_service: {says: AWS}

  # Worked out from other facts and from kb/tables.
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
  support: {says: unknown}  # of kubernetes_version today: standard, extended, retired or unknown
  support_ends: {says: the date in EKS's calendar}  # when that support ends, or ended
  next_kubernetes: {says: the next minor version}  # after kubernetes_version, if EKS runs it
  karpenter_needed: {says: a release that supports it}  # the first for kubernetes_version

  # From kb/tables alone, so known in every answer.
  partition: {says: aws}  # of an ARN in the region
  newest_kubernetes: {says: the newest version}
  oldest_standard: {says: the oldest version in standard support}
  oldest_extended: {says: the oldest version that EKS runs}
  usable_kubernetes: {says: a supported version}  # kubernetes_version unless retired, else the newest
  al2_last_version: {says: its last version}
  al2_ended: {says: its last day}  # of EKS publishing AL2 images
  ami_family_limits: {says: each has its own range}  # "AL2 ends at 1.32, ..."
  karpenter_releases: {says: those in its matrix}  # "1.5 for 1.33, ...", for what EKS runs
  eksctl_coredns_releases: {says: a newer release}  # likewise, with that version's CoreDNS manifest
  newest_eks_module: {says: the newest release}

# The facts and captures that name what is at fault. They make a finding's subject.
subjects: [nodegroup, nodepool, nodeclass, addon, role, role_name, removed_role, key_pair, webhook, budget, subnet,
  security_group, launch_template, ami, node, instance]

# Which tool printed a paste: the one with the most kinds of marker, the earlier on a tie.
tools:
  capa: ['\bclusterctl\b', '\bclusterawsadm\b', 'cluster\.x-k8s\.io|cluster-api', '\bAWS(?:Machine|Cluster\b|Managed)', '\bcap[ai]\b', 'KubeadmControlPlane|MachineDeployment|MachinePool']
  kops: ['\bkops\b', 'InstanceGroup\b', 'nodeup|protokube', 'error running task']
  crossplane: ['crossplane|upbound', 'ReconcileError|CannotCreateExternalResource|CannotObserveExternalResource', '(?:observe|async create|async update) failed']
  cdk: ['\bcdk\b', 'awscdk|Custom::AWSCDK', '\beks\.\w+\((?:this|self|stack|scope),|KubernetesVersion\.V1_', 'KubectlProvider|KubectlLayer|AMI does not match the instance types architecture']
  pulumi: ['pulumi', '(?:^|[^\w:])(?:eks|aws|kubernetes):[a-z][\w/.]+:(?-i:(?:get)?[A-Z])', '\beks\.(?:Cluster|ManagedNodeGroup)\w*\(']
  eksctl: ['eksctl', '\[(?:ℹ|✖|✔)', 'managedNodeGroups:|nodeGroups:|kind: ClusterConfig', '--nodes-m(?:in|ax)\b|iamserviceaccount|withOIDC|zone\(s\) specified|version\(s\) found matching|Found (?:up|down)grade from|invalid Fargate profile "']
  terraform: ['terraform|(?:^|\s)tf\b|\btofu\b|opentofu|terragrunt', '\.tf line \d', '\bmodule\.\w|\bmodule "', '\baws_(?:eks|launch|iam|vpc(?:\b|_[^k])|subnet|security)\w*', 'eks_managed_node_group|\b(?:ami_type|instance_types|cluster_version) +=', 'Error: (?:error )?(?:creating|waiting for|updating|deleting|reading) E[KC]']
  karpenter: ['karpenter', 'nodeclaim|ec2nodeclass|AWSNodeTemplate|\bal2(?:023)?@(?:latest|v\d)|AL2 aliases', '\bnodepool\b|kind: Provisioner']
  cloudformation: ['cloudformation', 'AWS::\w+::\w+', 'HandlerErrorCode|failed to stabilize|Unable to fetch parameters \[']
  helm: ['\bhelm (?:install|upgrade)', '(?:INSTALLATION|UPGRADE) FAILED']
  awscli: ['\baws (?:eks|ec2|autoscaling) [a-z]+-', 'when calling the \w+ operation']
  kubectl: ['\bkubectl\b', 'Error from server']
