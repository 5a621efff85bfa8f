- id: instances-failed-to-join
  kind: symptom
  title: The instances started but never joined the cluster
  match:
    - "{Instances|Instance} failed to join the {kubernetes |}cluster"
    - text: NodeCreationFailure
      unless: ["Unhealthy nodes", "Couldn't proceed with upgrade", "new nodes are not joining"]
      confidence: medium
    - mentions:
        - "node*|instance*|worker*"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*"
        - "eks|node group|kubectl"
    - mentions:
        - "node*|instance*|worker*"
        - "never show*|never appear*|not show* up|don't show up|don't appear|not appear*|no resources found"
        - "kubectl get nodes|eks|node group"
  known_as: [join, joining, registration, bootstrap]
  cause: >-
    EC2 launched the instances of {nodegroup}, but no kubelet registered in time. Most often they
    have no network path to the API server endpoint (NAT route, security group, endpoint access),
    their IAM role is not mapped, or their user data does not bootstrap them.
  fix: >-
    Read a failed instance's console output, or `journalctl -u '*kubelet*'` on it, and paste that
    here. A timeout is the network: give the subnet a NAT route or VPC endpoints, and turn on
    private endpoint access. `Unauthorized` means that the node role needs an access entry or
    aws-auth mapping. No kubelet log means that the user data never bootstrapped the node.
  risk: >-
    Private endpoint access, or a new VPC endpoint, redirects every caller in the VPC, and cuts off
    those that its security group does not admit on 443. A new default route affects every subnet on
    its table, and in place of an internet gateway cuts off their public addresses. One slip in
    aws-auth can lock out every role in it.
  prevent: >-
    Create node groups from one tested module with private subnets, the cluster security group and
    private endpoint access, and try each launch template change on a one-node group first.
  meanwhile: >-
    Keep the working nodes: pause upgrades and scale-down, and scale up a group that still joins. If
    a launch template or AMI change started it, launch from the previous version.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: The first error of the boot. On Xen types such as t2, leave out `--latest`.
  variants:
    - when: {ami_family: Windows}
      fix: >-
        Read the EC2Launch log and the `EKS` event log of a failed instance, and paste that here. A
        timeout is the network: give the subnet a NAT route or VPC endpoints, and turn on private
        endpoint access. `Unauthorized` means that the node role needs an `EC2_WINDOWS` access entry
        or aws-auth mapping. No kubelet log means that the user data never ran
        `Start-EKSBootstrap.ps1`.
  causes:
    - rule: nodes-have-no-route-out
      how_to_tell: No NAT gateway route, or a public subnet without public IPs.
      likelier_with:
        - >-
          {new vpc|new subnet|new subnets|private subnet|private subnets|public subnet|one zone|one
          az}
      unlikely_with: ['{on purpose|by design|air gapped|isolated|same subnets|same subnet}']
      likelier_when: {setting.enable_nat_gateway: false}
    - rule: node-role-not-mapped
      how_to_tell: It has no access entry or aws-auth line.
      likelier_with: ['{aws-auth|Unauthorized|self managed|unmanaged|new role|own asg|karpenter}']
    - rule: security-group-blocks-api-server
      how_to_tell: The launch template has its own security groups.
      likelier_with:
        - >-
          {vpc_security_group_ids|securityGroupIds|attachIDs|custom security group|own security
          group|custom sg}
    - rule: custom-ami-without-bootstrap
      how_to_tell: The launch template sets an AMI id.
      likelier_with: ['{ami_id|image_id|custom AMI|golden|packer|own AMI|hardened}']
    - rule: public-access-cidrs-block-nodes
      how_to_tell: Private access is off, and the NAT's address is not listed.
      likelier_with:
        - >-
          {public access cidrs|allowlist|whitelist|locked down the endpoint|restricted the endpoint}
    - rule: vpc-endpoint-missing
      how_to_tell: It needs ec2, ecr.api, ecr.dkr, s3 and sts.
      likelier_with:
        - >-
          {privateCluster|vpc endpoint|fully private|air gapped|airgapped|no internet|without
          internet|isolated|no nat|private cluster}
    - rule: al2023-bootstrap-script
      how_to_tell: The user data still calls it.
      likelier_with: ['{al2023|amazon linux 2023|bootstrap.sh}']
      unlikely_when: {ami_family: [Bottlerocket, Windows, Ubuntu]}
      likelier_when: {ami_family: AL2023}
    - rule: node-role-missing-policies
      how_to_tell: It needs AmazonEKSWorkerNodePolicy, ECR pull and CNI permissions.
      likelier_with: ['{node_role_arn|instanceRoleARN|permissions boundary}']
    - rule: vpc-dns-disabled
      how_to_tell: DNS hostnames or DNS support is off.
      likelier_with: ['{enable_dns_hostnames|enable_dns_support|dns hostnames|resource aws_vpc}']
    - rule: bootstrap-wrong-cluster
      how_to_tell: The kubelet logs x509 or no such host.
      likelier_with: ['{rebuilt|recreated the cluster|copied|cloned|old cluster}']
    - rule: user-data-script-failed
      how_to_tell: The console output shows a cloud-init error.
      confirm: >-
        aws ec2 get-console-output --instance-id {instance} --latest --output text # on t2 and other
        Xen types, without --latest
      likelier_with:
        - >-
          {pre_bootstrap_user_data|preBootstrapCommands|user data|new launch template|template
          version}
    - rule: api-endpoint-not-private
      how_to_tell: Private endpoint access is off.
      likelier_with: ['{fully private|air gapped|no internet|isolated|no nat}']
    - rule: access-entry-wrong-type
      how_to_tell: Its type is STANDARD.
    - rule: cni-addon-missing
      how_to_tell: The nodes are NotReady, with no aws-node pod.
      likelier_when: {terraform_aws_eks: '>=21'}
      likelier_with: ['{bootstrap_self_managed_addons|disableDefaultAddons}']
    - rule: kubelet-restricted-label
      how_to_tell: It is under kubernetes.io or k8s.io.
      likelier_with: [node-role.kubernetes.io]
    - rule: nodeadm-cluster-details-missing
      how_to_tell: With your own AMI id it needs the endpoint, CA and cidr.
      likelier_with: ['{nodeadm|nodeconfig}']
      unlikely_when: {ami_family: [Bottlerocket, Windows]}
    - rule: ami-family-mismatch
      how_to_tell: The AMI's name and the AMI type disagree.
      likelier_when: {ami_family: [Bottlerocket, Ubuntu, Windows]}
    - rule: network-acl-blocks-nodes
      how_to_tell: It lacks outbound 443, or inbound 1024-65535.
      likelier_with: ['{nacl|network acl|one zone|one az|one subnet}']
    - rule: firewall-blocks-node-egress
      how_to_tell: Egress goes through a transit gateway or firewall.
      likelier_with: ['{transit gateway|tgw|firewall|inspection|landing zone}']
    - rule: node-proxy-not-configured
      how_to_tell: The VPC's only way out is a proxy.
      likelier_with: ['{http proxy|https proxy|corporate proxy|squid|no_proxy}']
    - rule: dhcp-options-break-node-name
      how_to_tell: The kubelet logs node not found.
      likelier_with: [dhcp]
    - rule: ami-release-regression
      how_to_tell: Nothing of yours changed.
      likelier_with: ['{nothing changed|no changes|latest ami|new ami|ami update}']
  questions:
    - asked: [how do I get on the node without ssh, how do I get a shell on the instance,
        "no ssh key, how do I log in", can I use ssm to get in]
      answer: >-
        Run `aws ssm start-session --target {instance}`; the role needs `AmazonSSMManagedInstanceCore`
        and a path to SSM. On a node that has joined, `kubectl debug node/{node} -it --image=busybox
        --profile=sysadmin` works too. With neither, read `aws ec2 get-console-output --instance-id
        {instance} --latest --output text`.
    - asked: [where are the logs on the node, which logs should I look at,
        how do I get the kubelet logs, where is the bootstrap log]
      answer: >-
        `journalctl -u kubelet` has the join errors. Before it come `journalctl -u nodeadm-config -u
        nodeadm-run` on AL2023 and `/var/log/cloud-init-output.log`. Without a shell, use `aws ec2
        get-console-output --instance-id {instance} --latest --output text`.
    - asked: [do I need to recreate the node group, can a CREATE_FAILED node group recover,
        will the nodes join by themselves after the fix, do I have to relaunch the instances]
      answer: >-
        A group in `CREATE_FAILED` has to be deleted and created again. Otherwise a running kubelet
        keeps trying, and joins within a minute or two of a mapping or security group fix. If the
        bootstrap itself failed, or the user data changed, replace the instances.
    - asked: [how long should a node take to join, how long does it take for nodes to show up,
        how long until it times out]
      answer: >-
        A Linux node normally registers one or two minutes after launch, and Windows in five or more.
        After ten minutes it will not join unaided; Karpenter gives up after 15, and EKS after 20 or
        more.
    - asked: [the instances get terminated before I can look, how do I keep a failed instance around,
        how do I debug before it rolls back]
      answer: >-
        The console output stays readable for a short while after termination. To keep one, detach it
        with `aws autoscaling detach-instances`, or launch one by hand from the same template, subnet
        and instance profile.
    - asked: [what does a node need to join, what are the requirements for joining,
        is there a checklist for nodes joining]
      answer: >-
        Four things: user data with the cluster's name, endpoint and CA; a path on 443 to the API
        server, EC2, ECR and S3; a role with the worker and ECR policies; and an access entry or
        `aws-auth` line for that role.
    - asked: [is there an automated troubleshooter, is there an aws runbook for this,
        what should I send to aws support]
      answer: >-
        Run the Systems Manager runbook `AWSSupport-TroubleshootEKSWorkerNode` with the cluster name
        and instance id. For a support case, attach the bundle from `sudo bash
        /etc/eks/log-collector-script/eks-log-collector.sh`.
    - asked: [are my existing nodes affected, does this affect running pods,
        is the old node group still ok]
      answer: >-
        Nodes that have joined keep running, and a failed update leaves the old nodes in place. But
        you cannot add or replace capacity in this group, so do not drain or terminate anything yet.
    - asked: ["ec2 status checks pass, why doesn't it join",
        the instance is running and healthy in ec2, what do the status checks prove]
      answer: >-
        Status checks show only that the machine and its kernel are up. Joining is done later by the
        kubelet, which EC2 and Auto Scaling know nothing about.
    - asked: [which ports do nodes need open, what security group rules do nodes need,
        which ports between nodes and the control plane]
      answer: >-
        Node to cluster on TCP 443, cluster to node on TCP 10250 and any webhook ports, and TCP and
        UDP 53 between nodes, along with your pods' own traffic. Nodes also need outbound 443 to EC2,
        ECR and S3.
    - asked: [how do I test whether the node can reach the api server,
        how do I check connectivity from the instance, what can I curl from the node]
      answer: >-
        On the node, run `curl -sk -m 5 https://<endpoint>/livez`. Any answer, even 401, proves the
        path; a timeout is routing or a firewall.
    - asked: [what is the difference between managed and self-managed nodes,
        what is a managed node group, what is a node group]
      answer: >-
        A node group is an Auto Scaling group of like nodes. For a managed one EKS writes the
        bootstrap, maps the role and drains nodes during updates; for a self-managed one you do all
        three.
    - asked: [should I just retry, is it worth rerunning the apply, could it be transient]
      answer: >-
        Rarely: when every instance fails, the next ones fail the same way after another 20 minutes.
        Read one instance's console output first.
    - asked: [which terraform setting gives nodes a public ip,
        how do I turn on auto-assign public ip,
        the nodes are in public subnets without a public address]
      answer: >-
        `map_public_ip_on_launch = true` on the subnet. It applies only to instances launched
        afterwards, so replace the failed ones.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "unexpected state 'CREATE_FAILED', wanted target 'ACTIVE'. last error: i-0a1b2c3d4e5f60718: NodeCreationFailure: Instances failed to join the kubernetes cluster"
    described_as:
      - the ec2 instances are running but kubectl get nodes shows nothing
      - node group sits in creating for twenty minutes and then fails although the machines are up
      - >-
        The autoscaling group has healthy instances and the EKS console shows zero nodes. I followed
        the getting started guide, waited half an hour, and the workers still are not part of the
        cluster.
      - >-
        Terraform keeps printing still creating for the workers for over twenty minutes and then
        errors. I can see the VMs in the EC2 console with 2/2 checks, but the Compute tab stays
        empty.
      - >-
        First time setting up EKS. Control plane is active, I clicked add node group, and it ends in
        Create failed every time. Deleted and retried three times with no luck.
      - >-
        We scaled from three to six, the ASG launched the boxes and we are paying for them, but
        Kubernetes still only knows the original three.
      - >-
        Deployed the worker CloudFormation stack and it completed, yet watching for nodes just says
        no resources found and everything in kube-system is pending.
      - >-
        The same code works in our dev account. In staging the machines boot fine but never attach
        to the control plane, and I have no idea where to look.
    no_match:
      - "NodeCreationFailure: Unhealthy nodes in the kubernetes cluster"
      - >-
        Error: NodeCreationFailure: Couldn't proceed with upgrade process as new nodes are not
        joining node group web

- id: kubelet-cannot-register
  kind: symptom
  title: The kubelet is running but its Node does not exist in the cluster
  priority: low
  match:
    - text: Error getting node ... not found
      when: {about_eks: true}
    - kubelet ... node ip ... internal not found
    - text: Failed to contact API server when waiting for CSINode publishing
      when: {about_eks: true}
    - text: failed to get node info node ... not found
      when: {about_eks: true}
    - text: Failed to ensure {node |}lease exists will retry
      when: {about_eks: true}
    - text: Unable to register node ... with API server
    - text: Failed to initialize CSINode error updating CSINode annotation
      when: {about_eks: true}
      confidence: medium
    - text: Failed to initialize CSINodeInfo error updating CSINode annotation
      when: {about_eks: true}
      confidence: medium
    - text: failed to get node ... when trying to set owner ref to the node lease
      when: {about_eks: true}
      confidence: medium
  known_as: [registration, register, join]
  cause: >-
    The kubelet has not managed to create its Node object, and these lines repeat until it does.
    Behind them is usually an unmapped node role, no network path to the API server, or a node name
    that differs from the instance's private DNS name.
  fix: >-
    Find the `Unable to register node` line and read its error. For `Unauthorized`, give the node role
    an access entry or aws-auth mapping. For a timeout, fix routes, security groups or endpoint
    access. For `forbidden`, correct the hostname or the VPC's DHCP options.
  prevent: >-
    Create the node role, its access entry and the security group rules in the same code as the
    nodes.
  meanwhile: >-
    Leave the instances running, since the kubelet keeps trying, and scale up a group that still
    joins.
  confirm: journalctl -u kubelet --no-pager | grep -m 5 'Unable to register'
  causes:
    - rule: node-role-not-mapped
      how_to_tell: The error is Unauthorized.
    - rule: security-group-blocks-api-server
      how_to_tell: Port 443 of a private address times out.
    - rule: nodes-have-no-route-out
      how_to_tell: Port 443 of a public address times out.
    - rule: node-name-mismatch
      how_to_tell: The error is forbidden and shows two different node names.
      likelier_with: ["{hostname|forbidden}"]
    - rule: access-entry-wrong-type
      how_to_tell: >-
        The error is forbidden, and the user is an assumed-role ARN instead of system:node.
    - rule: dhcp-options-break-node-name
      how_to_tell: The node name is empty or carries a custom domain.
      likelier_with: ["{dhcp|custom domain}"]
    - rule: bootstrap-wrong-cluster
      how_to_tell: >-
        The error is x509 or no such host: the user data names another cluster, endpoint or CA.
    - rule: public-access-cidrs-block-nodes
      how_to_tell: >-
        A public address times out, and the endpoint's allowed CIDRs leave out the NAT gateway.
    - rule: aws-auth-role-has-path
      how_to_tell: The error is Unauthorized, and the rolearn in aws-auth includes a path.
    - rule: vpc-dns-disabled
      how_to_tell: The endpoint's name does not resolve on the node.
    - rule: node-private-dns-name-empty
      how_to_tell: The user is `system:node:` with no name, on one node among many.
  questions:
    - asked: [what is the kubelet, what does the kubelet do, what does registering a node mean]
      answer: >-
        The kubelet is the agent on each node. It creates the Node object in the cluster, which is
        registering, then starts the pods assigned to it and reports the node's health.
    - asked: [what does node not found mean in the kubelet log,
        is error getting node the real error, why is the log full of node not found]
      answer: >-
        It only says that registration has not succeeded yet. The reason is on the `Unable to
        register node` line: `journalctl -u kubelet | grep 'Unable to register'`.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
    - {title: Karpenter troubleshooting, url: "https://github.com/aws/karpenter-provider-aws/blob/main/website/content/en/docs/troubleshooting.md"}
  examples:
    match:
      - "kubelet[3120]: E0302 09:14:07.118 kubelet.go:2448] \"Error getting node\" err=\"node \\\"ip-10-0-3-17.eu-west-1.compute.internal\\\" not found\""
    described_as:
      - kubelet log is full of node not found over and over
      - I logged in to a worker that is missing from the cluster. The kubelet is active, but it prints many times a second that its own node is not found, and it never gets further.
      - >-
        The service is running on the box and keeps logging attempting to register node, then error
        getting node, but it never appears in the list.
      - >-
        Journal on the missing worker is an endless wall of nodes have not yet been read and failed
        to get node info for its own hostname.
      - >-
        The eviction manager complains every ten seconds that it can't get stats because ip-10-x
        isn't found. What is the real error?

- id: custom-ami-without-bootstrap
  title: The instance has no bootstrap user data, as happens with a custom AMI id
  match:
    - when: {setting.ami_id: "ami-*", setting.enable_bootstrap_user_data: [null, false]}
      with: [instances-failed-to-join, eksctl-nodes-timeout, nodeclaim-not-registered]
      unless: ["bootstrap.sh", "NodeConfig", "karpenter", "self_managed_node_groups", "worker_groups"]
    - when: {setting.ami_id: ["ami-*", "data.*", "var.*", "local.*"], setting.enable_bootstrap_user_data: null, setting.user_data_template_path: null}
      also: ["eks_managed_node_groups"]
      unless: ["bootstrap.sh", "NodeConfig", "self_managed_node_groups"]
    - when: {setting.image_id: "*", setting.user_data: null}
      also: ["aws_launch_template", "aws_eks_node_group"]
    - when: {ami_type: "CUSTOM"}
      with: [instances-failed-to-join, eksctl-nodes-timeout, nodeclaim-not-registered]
      unless: ["bootstrap.sh", "NodeConfig", "enable_bootstrap_user_data true"]
    - mentions:
        - "custom ami|own ami|ami id|image id|hardened ami|golden ami|custom image|packer"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|not run*|never run*"
        - "launch template|node group|eks|bootstrap*"
    - mentions:
        - "no user data|without user data|without any user data|empty user data|user data is empty|no userdata|without userdata"
        - "eks|kubelet"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|never show*|never appear*|stopped joining|none of the new|dead|inactive|not running|not start*"
    - mentions:
        - "bootstrap.sh|bootstrap script|/etc/eks|nodeadm init"
        - "by hand|manually|myself"
        - "joins|comes up|works|starts|registers"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|never show*|never appear*|stopped joining|none of the new|not run*|never run*|dead|inactive|doesn't run"
    - mentions:
        - "bootstrap script|bootstrap.sh"
        - "not running|not run|never runs|not executed"
        - "manually|by hand"
        - "kubelet"
  known_as: [user data, userdata, bootstrap, bootstrap script, custom ami, ami, ami id, nodeconfig,
    launch template]
  cause: >-
    Nothing in the user data bootstraps the node, so the kubelet never learns which cluster to join.
    EKS adds that part only for managed node groups whose launch template names no AMI id, even if
    the image is EKS-optimized.
  fix:
    default: >-
      Add a nodeadm NodeConfig to the launch template's user data, with the cluster's `name`,
      `apiServerEndpoint`, `certificateAuthority` and service `cidr`. Or, in a new managed group,
      leave out the AMI id and pin a release version, so that EKS bootstraps the nodes.
    terraform: >-
      In terraform-aws-eks, next to `ami_id`, set `enable_bootstrap_user_data = true` and the
      `ami_type` of the image's family.
    eksctl: Set `amiFamily` to match the image.
    karpenter: >-
      `amiFamily: Custom` generates no user data. Name the real family, or write all of `userData`.
  before_apply:
    default: >-
      Give the image user data that joins the cluster: a NodeConfig with `name`,
      `apiServerEndpoint`, `certificateAuthority` and `cidr` on AL2023, `/etc/eks/bootstrap.sh
      {cluster}` on AL2, or `[settings.kubernetes]` on Bottlerocket.
    terraform: >-
      In terraform-aws-eks, set `enable_bootstrap_user_data = true` and the image's `ami_type`
      beside `ami_id`. In an `aws_launch_template`, write `user_data`, or remove `image_id` so that
      EKS bootstraps a managed group.
    eksctl: >-
      Set `amiFamily` to the image's family, and on AL2 put that call in `overrideBootstrapCommand`.
    karpenter: >-
      Karpenter writes it for you if `amiFamily` is the image's real family; with `Custom`, all of
      it goes in `userData`.
    capa: >-
      Point the MachinePool's `bootstrap.configRef` at a NodeadmConfig, or remove
      `awsLaunchTemplate.ami`.
    cloudformation: >-
      Put it in `LaunchTemplateData.UserData`, or remove `ImageId` so that EKS bootstraps a managed
      group.
  command:
    default: |-
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="//"

      --//
      Content-Type: application/node.eks.aws

      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster: {name: {cluster}, apiServerEndpoint: <endpoint>, certificateAuthority: <base64-ca>, cidr: <service-cidr>}
      --//--
    terraform: |-
      # in terraform-aws-eks; in your own aws_launch_template, write user_data instead
      ami_type                   = "AL2023_x86_64_STANDARD" # the image's family
      enable_bootstrap_user_data = true
    eksctl: |-
      # on a group with a new name
      ami: <ami-id>
      amiFamily: AmazonLinux2023 # the image's family
    karpenter: |-
      amiFamily: AL2023 # in place of Custom
      amiSelectorTerms: [{id: <ami-id>}]
  risk: Rolling it out replaces any working nodes of the group.
  prevent: >-
    Keep the AMI id and its bootstrap user data in one launch template module, and boot a test node
    from each new image.
  safety: >-
    Safe for a group whose nodes never joined. A new launch template version changes nothing until
    the group uses it; then any working nodes in it are drained and replaced. Return to the previous
    version to undo it.
  meanwhile: >-
    Run a group on the stock EKS AMI, with no AMI id in its template, which EKS bootstraps itself.
  confirm: >-
    aws ec2 describe-instance-attribute --instance-id {instance} --attribute userData --region
    {region} --query UserData.Value --output text | base64 -d
  proof: >-
    It has no NodeConfig, bootstrap script call or `[settings.kubernetes]` that names the cluster.
    With no user data it prints three stray bytes; a longer binary is gzip, so add `| gunzip`.
  variants:
    - when: {terraform_aws_eks: <18}
      fix:
        terraform: >-
          On module 17, put the user data in a launch template of your own, and give the group its
          `launch_template_id`.
      before_apply:
        terraform: >-
          On module 17, put it in a launch template of your own, and give the group its
          `launch_template_id`.
      command:
        terraform: ""
    - when: {terraform_aws_eks: '>=18 <20.9'}
      fix:
        terraform: >-
          Next to `ami_id`, set `enable_bootstrap_user_data = true` and the image's `platform`. For
          AL2023, upgrade the module and set `ami_type` instead.
      before_apply:
        terraform: >-
          Set `enable_bootstrap_user_data = true` and the image's `platform` beside `ami_id`. For
          AL2023, upgrade the module and set `ami_type` instead.
      command:
        terraform: |-
          platform                   = "<family-of-the-image>" # linux for bootstrap.sh, bottlerocket or windows
          enable_bootstrap_user_data = true
    - when: {ami_family: Bottlerocket}
      fix:
        default: >-
          Put the cluster's name, endpoint and CA under `[settings.kubernetes]` in the user data.
          Or, in a new managed group, leave out the AMI id and pin a release version, so that EKS
          bootstraps the nodes.
        terraform: >-
          In terraform-aws-eks, next to `ami_id`, set `enable_bootstrap_user_data = true` and a
          `BOTTLEROCKET_*` `ami_type`.
        karpenter: "`amiFamily: Custom` generates no user data. Name the real family."
      command:
        default: |-
          [settings.kubernetes]
          cluster-name = "{cluster}"
          api-server = "<endpoint>"
          cluster-certificate = "<base64-ca>"
        terraform: |-
          # in terraform-aws-eks; in your own aws_launch_template, write user_data instead
          ami_type                   = "BOTTLEROCKET_x86_64" # or BOTTLEROCKET_ARM_64
          enable_bootstrap_user_data = true
        eksctl: "amiFamily: Bottlerocket"
        karpenter: "amiFamily: Bottlerocket # in place of Custom"
    - when: {ami_family: Windows}
      fix:
        default: >-
          Call `Start-EKSBootstrap.ps1` from the user data. With a custom AMI, also see that the
          node role has an `EC2_WINDOWS` access entry, or `eks:kube-proxy-windows` in aws-auth.
        terraform: >-
          In terraform-aws-eks, next to `ami_id`, set `enable_bootstrap_user_data = true` and a
          `WINDOWS_*` `ami_type`.
      command:
        default: |-
          <powershell>
          & "$env:ProgramFiles\Amazon\EKS\Start-EKSBootstrap.ps1" -EKSClusterName {cluster} -APIServerEndpoint <endpoint> -Base64ClusterCA <base64-ca> -DNSClusterIP <kube-dns-address> -ServiceCIDR <service-cidr>
          </powershell>
        terraform: |-
          # in terraform-aws-eks; in your own aws_launch_template, write user_data instead
          ami_type                   = "WINDOWS_CORE_2022_x86_64" # the image's release
          enable_bootstrap_user_data = true
    - when: {ami_family: [AL2, Ubuntu]}
      fix:
        default: >-
          Call `/etc/eks/bootstrap.sh` from the launch template's user data, with the cluster's
          name, endpoint and CA.
        terraform: >-
          In terraform-aws-eks, next to `ami_id`, set `enable_bootstrap_user_data = true`; the
          `ami_type` must be one that renders that call.
        eksctl: Set `amiFamily` to match the image, and put the call in `overrideBootstrapCommand`.
        karpenter: "`amiFamily: Custom` generates no user data, so the call goes in `userData`."
      command:
        default: |-
          #!/bin/bash
          /etc/eks/bootstrap.sh {cluster} --apiserver-endpoint <endpoint> --b64-cluster-ca <base64-ca> --dns-cluster-ip <kube-dns-address>
        terraform: |-
          # in terraform-aws-eks; in your own aws_launch_template, write user_data instead
          ami_type                       = "AL2_x86_64" # for an Ubuntu image too: beside ami_id it only picks the template
          use_latest_ami_release_version = false
          enable_bootstrap_user_data     = true
      if_unknown: >-
        Ubuntu and older Amazon Linux images need `/etc/eks/bootstrap.sh` in place of a NodeConfig,
        and Bottlerocket needs TOML.
    - when: {terraform_aws_eks: '>=18 <20'}
      risk: >-
        Rolling it out replaces any working nodes of the group. Upgrade the module one major at a
        time, by its guides: 20 stops managing `aws-auth`, which can lock nodes and people out.
  questions:
    - asked: [why does it work without the ami id, why doesn't EKS bootstrap a custom ami,
        "it is the official ami, why is it custom"]
      answer: >-
        EKS merges in its bootstrap only when it chooses the image. Any AMI id in the launch
        template, even an official one, makes the type `CUSTOM` and leaves the user data to you.
    - asked: [how do I pin the ami without an ami id,
        can I pin a version and keep the eks bootstrap, how do I use a specific ami release]
      answer: >-
        Set the node group's release version (`--release-version`, or `ami_release_version` in
        terraform-aws-eks) and leave the AMI id out.
    - asked: [can I use any ami for eks nodes, does a plain amazon linux or ubuntu image work,
        what does a custom ami need]
      answer: >-
        It needs the kubelet, containerd, the ECR credential provider and nodeadm or a bootstrap
        script, which plain images lack. Build on the EKS-optimized AMI for your Kubernetes version.
    - asked: [do I have to rebuild the AMI, is the image itself broken, do I need a new image]
      answer: >-
        No, if it was built on an EKS-optimized AMI. Only the launch template's user data has to
        change.
    - asked: [will the failed instances fix themselves, do the existing instances need replacing,
        will they join after I add the user data]
      answer: >-
        No. An instance keeps the user data that it was launched with, so replace them. A group in
        `CREATE_FAILED` has to be created again.
    - asked: [where do I put that yaml, where does the NodeConfig go,
        how do I add it to the launch template]
      answer: >-
        In the launch template's user data, as a MIME part of type `application/node.eks.aws`. Publish
        a new template version, and point the group at it.
    - asked: [which module flag adds the bootstrap, what is the terraform setting,
        can the module write the user data]
      answer: >-
        Set `enable_bootstrap_user_data = true` on the node group, with an `ami_type` that matches
        the AMI's family.
    - asked: [who updates the ami afterwards, will eks still patch it,
        how do upgrades work with a custom ami]
      answer: >-
        You do: put the new AMI in a new launch template version and update the group to it, which
        replaces the nodes.
    - asked: [which logs show whether it bootstrapped, where do I look if it still fails,
        how do I verify it worked]
      answer: >-
        On AL2023, `journalctl -u nodeadm-config -u nodeadm-run`; on AL2,
        `/var/log/cloud-init-output.log`. A good node is in `kubectl get nodes` within a few
        minutes.
  links:
    - {title: User data in terraform-aws-eks, url: 'https://github.com/terraform-aws-modules/terraform-aws-eks/blob/master/docs/user_data.md'}
    - {title: bootstrap.sh is not run with a custom AMI, url: 'https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1740'}
    - {title: Customize managed nodes with launch templates, url: 'https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html'}
  examples:
    match:
      - |-
        eks_managed_node_groups = {
          web = {
            ami_id = "ami-0a1b2c3d4e5f60718"
          }
        }
    described_as:
      - nodes join with the default image but not once we put our own ami in the launch template
      - kubelet is not even started on instances from our hardened image
      - >-
        I started an instance straight from the EKS image, outside any node group, and it just sits
        there. The kubelet service is inactive until I log in and run the bootstrap myself.
      - >-
        We pinned the image id in the launch template so that it stops changing, and now the managed
        node group fails after twenty minutes. With the id removed the same template works.
      - |-
        # instances boot but never join
        resource "aws_launch_template" "nodes" {
          image_id      = data.aws_ssm_parameter.eks_ami.value
          instance_type = "m5.large"
        }
      - >-
        We built a CIS image with Packer on top of the EKS one and gave its id to the managed group.
        The instance's user data is completely empty and it never registers.
      - >-
        As soon as the AMI type shows CUSTOM the nodes fail to join, even when I specify the exact
        same official image that EKS picks itself.
      - >-
        Security requires our golden image. The servers boot OK, but nothing seems to tell them
        which cluster they belong to; running the join script manually fixes each one.
      - |-
        # the node group fails since the image was pinned
        eks_managed_node_groups = {
          web = {
            ami_id = "ami-0a1b2c3d4e5f60718"
            enable_bootstrap_user_data = false
          }
        }
      - >-
        I assumed EKS would merge its own startup commands into my launch template like before, but
        since I set an image there only my part runs.
    no_match:
      - >-
        eks_managed_node_groups = { web = { ami_id = "ami-0a1b2c3d4e5f60718",
        enable_bootstrap_user_data = true } }
      - |-
        eks_managed_node_groups = {
          web = { ami_type = "AL2023_x86_64_STANDARD", ami_release_version = "1.31.2-20241121" }
        }

- id: ami-family-mismatch
  title: The user data was written for another operating system than the AMI's
  match:
    - /etc/eks/bootstrap.sh No such file or directory
    - /etc/eks/bootstrap.sh {not found|command not found}
    - text: nodeadm command not found
      near: ['{cloud-init|part-001|part-002|user data}']
    - Unhandled non-multipart ... userdata ... settings.kubernetes
    - mentions:
        - ami family|ami type|platform
        - bottlerocket|ubuntu|al2023|al2
        - wrong user data|mismatch*|does not match|doesn't match|wrong format
        - not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|user data
    - text: Unhandled unknown content-type application/node.eks.aws
      also: ['{amzn2 running|amzn2 finished|ubuntu|Cloud-init v. 19.3}']
      unless: ['{amzn2023|nodeadm-config|nodeadm-run|Cloud-init v. 22.2.2}']
      confidence: medium
    - text: Unhandled unknown content-type application/node.eks.aws
      also: ['{amazon-eks-node-1|amazon-eks-gpu-node-1|amazon-eks-arm64-node-1}']
      confidence: medium
    - text: amiFamily AL2023 ... {amazon-eks-node-1|amazon-eks-gpu-node-1|amazon-eks-arm64-node-1}
      unless: [amazon-eks-node-al2023]
      confidence: medium
    - text: bootstrap.sh line ... {vercmp|imds} command not found
      note: Here bootstrap.sh was copied to an image that lacks the EKS AMI's helper commands.
    - mentions:
        - amiFamily Bottlerocket
        - amazon linux|al2|al2023|ubuntu
        - amiSelector*|ami id|custom ami
        - not join*|never join*|won't join|fail to join|not regist*|never regist*|won't regist*
    - mentions:
        - amiFamily AL2|amiFamily AL2023
        - bottlerocket ami|bottlerocket image|ubuntu ami|ubuntu image
        - not join*|never join*|won't join|fail to join|not regist*|never regist*|won't regist*
  known_as: [ami type, ami family, amifamily, os, operating system, ami, user data format]
  cause: >-
    Each AMI family has its own bootstrap: a nodeadm NodeConfig on AL2023, TOML on Bottlerocket,
    PowerShell on Windows, bootstrap.sh on AL2 and Canonical's EKS Ubuntu. The user data here
    expects one that {ami} does not have, because the family setting is wrong or the image is not
    EKS-optimized.
  fix:
    default: >-
      Look up the AMI's name and set the family to match, so that the right user data is generated.
      For Ubuntu, Karpenter takes the family `AL2`, with `/dev/sda1` in `blockDeviceMappings`. On
      AL2023 replace the bootstrap.sh call with a NodeConfig. A plain Amazon Linux or Ubuntu image
      has no kubelet at all: use the EKS-optimized one.
    terraform: >-
      In terraform-aws-eks, set `ami_type` to the family of `ami_id`, which picks the template.
      Ubuntu has no type, and needs your own call of bootstrap.sh.
    eksctl: Set `amiFamily` next to `ami`.
    karpenter: Make `amiFamily` agree with what `amiSelectorTerms` selects.
  before_apply:
    default: >-
      Make the group's AMI family that of its image, and write the user data for that family: a
      NodeConfig on AL2023, a call of bootstrap.sh on AL2, TOML on Bottlerocket. A plain Amazon
      Linux or Ubuntu image has no kubelet, so use the EKS-optimized one.
    terraform: In terraform-aws-eks, set `ami_type` to the family of `ami_id`.
    eksctl: Set `amiFamily` next to `ami`.
    karpenter: Make `amiFamily` agree with what `amiSelectorTerms` selects.
    capa: Pair an AL2023 `ami` with a NodeadmConfig; an EKSConfig only calls bootstrap.sh.
    cloudformation: Make the template's `UserData` fit its `ImageId`, or the group's `AmiType`.
  command:
    default: |-
      # for an EKS-optimized AL2023 image, as a MIME part of type application/node.eks.aws
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster: {name: {cluster}, apiServerEndpoint: <endpoint>, certificateAuthority: <base64-ca>, cidr: <service-cidr>}
    terraform: |-
      # in terraform-aws-eks; in your own aws_launch_template, rewrite user_data instead
      ami_type = "<type-of-the-image>" # such as AL2023_x86_64_STANDARD or BOTTLEROCKET_x86_64
    eksctl: |-
      # on a group with a new name
      amiFamily: <family-of-the-image> # such as AmazonLinux2023 or Bottlerocket
    karpenter: "amiFamily: <family-of-the-image> # such as AL2023 or Bottlerocket"
  risk: Rolling it out replaces any working nodes of the group.
  prevent: >-
    Look the AMI up from the same family setting that chooses the user data, instead of passing an
    id separately.
  safety: >-
    Safe for nodes that never joined. The change replaces any working nodes of the same group or
    class.
  meanwhile: >-
    Go back to the launch template version and AMI that last worked together, and keep the old
    nodes.
  confirm: aws ec2 describe-images --image-ids {ami} --region {region} --query 'Images[].Name'
  proof: >-
    The name is of another family than the user data, or is a vendor's plain image, with neither
    `eks` nor `k8s` in it.
  variants:
    - when: {terraform_aws_eks: '>=18 <20.9'}
      fix:
        terraform: >-
          Set `platform` to the family of `ami_id`. For AL2023, upgrade the module and set
          `ami_type` instead.
      before_apply:
        terraform: In terraform-aws-eks, set `platform` to the family of `ami_id`.
      command:
        terraform: 'platform = "<family-of-the-image>" # such as bottlerocket or windows'
      if_unknown: Before module 20.9 the input is `platform`.
    - when: {terraform_aws_eks: '>=18 <20'}
      risk: >-
        Rolling it out replaces any working nodes of the group. Upgrade the module one major at a
        time, by its guides: 20 stops managing `aws-auth`, which can lock nodes and people out.
  questions:
    - asked: [what is an ami, what is an ami type, what is bottlerocket, which ami should I use]
      answer: >-
        An AMI is the disk image that a node boots, and a node group's AMI type picks its family and
        architecture. AL2023 is the general default; Bottlerocket is a minimal, read-only OS for
        containers, with no shell and TOML settings.
    - asked: [can I still run my own shell script, can I keep my commands alongside the config,
        where do my custom steps go]
      answer: >-
        On AL2023, yes: use MIME multi-part user data, with the script as a `text/x-shellscript`
        part beside the NodeConfig. Bottlerocket runs scripts only in bootstrap containers.
    - asked: [which logs do I read if it still fails, where do I look on the node,
        where are the boot logs]
      answer: >-
        On AL2023, `journalctl -u nodeadm-config -u nodeadm-run -u kubelet`; on AL2,
        `/var/log/cloud-init-output.log`. Without a shell, use `aws ec2 get-console-output
        --latest`.
  links:
    - {title: User data in terraform-aws-eks, url: "https://github.com/terraform-aws-modules/terraform-aws-eks/blob/master/docs/user_data.md"}
    - {title: Nodes not visible with an Ubuntu AMI, url: "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1179"}
  examples:
    match:
      - "/var/lib/cloud/instance/scripts/part-001: line 9: /etc/eks/bootstrap.sh: No such file or directory"
      - "our node class has amiFamily: Bottlerocket, its amiSelectorTerms pick an Ubuntu image, and the nodes never join"
    described_as:
      - >-
        we swapped the ami id for a different operating system and kept the rest, now no node
        registers
      - >-
        I pointed the node group at a Bottlerocket or Ubuntu image id but left the type at its
        default. The instances start, and the generated user data looks like it is meant for another
        OS.
      - |-
        # workers never register
        amiFamily: AL2
        amiSelectorTerms:
          - name: amazon-eks-node-al2023-x86_64-standard-*
      - >-
        I picked the latest plain Amazon Linux from the marketplace for the workers. Cloud-init says
        the eks script isn't there and there is no kubelet binary on the box.
      - >-
        We pass a 2023 image id to the module but never told it the platform, so it still renders
        the old shell bootstrap. Machines run but don't join.
      - >-
        Moved to Canonical's Ubuntu for EKS and kept the NodeConfig YAML from before. It gets
        ignored as an unknown content type and the workers never appear.
      - |-
        # nodes launch and never register
        ami_id   = data.aws_ami.bottlerocket.id
        ami_type = "AL2_x86_64"
      - >-
        Our pipeline's image lookup started returning a different distro than the family in the node
        class, and every machine since then fails to initialise.
    no_match:
      - >-
        cloud-init[1874]: !!!!!!!!!! ERROR: bootstrap.sh has been removed from AL2023-based EKS
        AMIs.
      - |-
        Cloud-init v. 22.2.2 running 'init' on amzn2023
        __init__.py[WARNING]: Unhandled unknown content-type (application/node.eks.aws) userdata
        systemd[1]: Finished nodeadm-run.service - EKS Nodeadm Run.

- id: bootstrap-wrong-cluster
  title: The node was given the wrong cluster name, endpoint or CA
  match:
    - Unable to register node ... x509 certificate signed by unknown authority
    - Failed to contact API server when waiting for CSINode publishing ... x509 certificate signed by unknown authority
    - text: Waiter ClusterActive failed
      near: ['{ResourceNotFoundException|No cluster found}']
      also: ['{eks-bootstrap|bootstrap.sh|cloud-init}']
    - text: No cluster found for name
      also: ['{eks-bootstrap|bootstrap.sh|cloud-init|pluto}']
    - text: ERROR cluster name is not defined
      when: {about_eks: true}
    - mentions:
        - recreated the cluster|rebuilt the cluster|old cluster|wrong cluster name|cluster name typo|old endpoint
        - user data|bootstrap*|launch template
        - not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*
    - text: Waiter ClusterActive failed ... {ResourceNotFoundException|No cluster found}
      confidence: medium
      note: If you ran the waiter yourself, check your own region, account and cluster name instead.
    - text: "{Failed to ensure lease exists|Failed to update lease|Error updating node status} ... x509 certificate signed by unknown authority"
      confidence: medium
  known_as: [cluster name, ca, certificate, certificate authority, cluster ca, endpoint url,
    wrong cluster, user data, userdata]
  cause: >-
    The user data names a cluster, API endpoint or certificate authority that is not this cluster's.
    It is usually a typo or empty variable in the cluster name, or values left from a cluster that was
    deleted and recreated. A TLS-inspecting proxy gives the same certificate error.
  fix: >-
    Compare the name, endpoint and CA in the user data with `aws eks describe-cluster --name
    <real-cluster-name>`; the name is case-sensitive. Correct the launch template and launch new
    nodes. Behind a proxy, put the endpoint in `NO_PROXY`.
  before_apply:
    default: >-
      Give the user data this cluster's own name, endpoint and CA; the name is case-sensitive.
    terraform: >-
      Take them from the cluster's attributes with `templatefile()`.
  command:
    default: |-
      # prints the values to put in the user data
      aws eks describe-cluster --name <real-cluster-name> --region {region} --query 'cluster.{name:name,apiServerEndpoint:endpoint,certificateAuthority:certificateAuthority.data,cidr:kubernetesNetworkConfig.serviceIpv4Cidr}'
    terraform: |-
      # with terraform-aws-eks, use its outputs cluster_endpoint and cluster_certificate_authority_data
      apiServerEndpoint    = aws_eks_cluster.this.endpoint
      certificateAuthority = aws_eks_cluster.this.certificate_authority[0].data
  risk: Rolling it out replaces any working nodes of the group.
  prevent: >-
    Fill the name, endpoint and CA from the cluster's outputs, and never paste them into a template.
  safety: >-
    Safe: the cluster is not touched, and a new launch template version affects only instances
    launched from it. Updating the group to it drains and replaces its working nodes one by one.
  meanwhile: Launch from the last template version whose nodes joined.
  confirm: >-
    aws ec2 describe-instance-attribute --instance-id {instance} --attribute userData --region
    {region} --query UserData.Value --output text | base64 -d
  proof: The name, endpoint or CA in it differs from what `aws eks describe-cluster` prints.
  questions:
    - asked:
        - how do I get the correct CA
        - where do I get the right certificate value
        - command for the cluster's endpoint and CA
        - where do the right values come from
      answer: >-
        Run `aws eks describe-cluster --name <real-cluster-name> --query
        'cluster.[endpoint,certificateAuthority.data]' --output text`. Use the CA as it is printed:
        it is already base64.
    - asked:
        - how do I see which CA the node has
        - how do I compare the certificate on the node
        - which endpoint is the kubelet using
      answer: >-
        The node's CA is `/etc/kubernetes/pki/ca.crt`, and the endpoint is `server` in
        `/var/lib/kubelet/kubeconfig`. `base64 -w0` of that file should equal the cluster's
        `certificateAuthority.data`.
    - asked:
        - the cluster has the same name, why is the CA different
        - does the CA change when a cluster is recreated
        - does an upgrade change the endpoint
      answer: >-
        A recreated cluster gets a new endpoint and CA, even under the same name. Version upgrades
        change neither.
    - asked:
        - do the existing instances need replacing
        - will the instances pick up the new CA
        - will they join once the template is fixed
      answer: >-
        Replace those that did not join: an instance keeps the user data that it was launched with.
    - asked: [why are the old nodes fine, why do only new nodes fail, why does the other group work]
      answer: >-
        They were launched with other user data. Compare their launch template version with that of
        the failing ones.
    - asked:
        - will the running ones pick it up
        - does a reboot apply the fix
        - do they rejoin after I correct it
      answer: >-
        No, they keep the user data that they were launched with. Terminate the ones that never
        joined, which hold no pods. An instance refresh also ends the group's working nodes,
        undrained unless a termination handler runs.
    - asked:
        - how do I stop hardcoding the endpoint
        - how do we keep the values in sync
        - where should the ca come from
      answer: >-
        Template them from the cluster: in Terraform, `aws_eks_cluster.<name>.endpoint` and
        `certificate_authority[0].data`. A managed group without a custom AMI gets them from EKS.
    - asked: [how do I verify the new nodes, how do I confirm it worked, how soon should they join]
      answer: >-
        They appear in `kubectl get nodes` within a few minutes of launch. If not, read `journalctl
        -u kubelet` on one.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - 'kubelet[2210]: "Unable to register node with API server" err="Post \"https://A1B2.gr7.eu-west-1.eks.amazonaws.com/api/v1/nodes\": tls: failed to verify certificate: x509: certificate signed by unknown authority"'
      - 'kubelet[2210]: "Failed to ensure lease exists, will retry" err="tls: failed to verify certificate: x509: certificate signed by unknown authority"'
    described_as:
      - we rebuilt the cluster with the same name and the old self-managed workers will not connect
      - >-
        I copied the worker stack from staging to production and the instances come up, but they do
        not appear in the new cluster. The cluster name parameter may not be exactly the same as in
        the console.
      - >-
        We destroyed and recreated the cluster under the same name, but the launch template still
        has the old endpoint and certificate pasted in. No workers join.
      - >-
        I copied staging's user data for production, and the machines either get rejected or show up
        in staging.
      - >-
        The ClusterName parameter of my worker stack has a typo compared with the real name, could
        that be why nothing registers?
    no_match:
      - >-
        kubelet[2210]: Failed to pull image "registry.example.com/web:1": x509: certificate signed
        by unknown authority
      - >-
        kubelet[2210]: "Unable to register node with API server" err="Post
        \"https://A1B2.gr7.eu-west-1.eks.amazonaws.com/api/v1/nodes\": dial tcp 10.0.1.9:443: i/o
        timeout"

- id: instance-has-no-credentials
  title: The node has no instance profile credentials
  match:
    - text: "{NoCredentialProviders|no EC2 IMDS role found|Unable to locate credentials}"
      near: ["{could not init cloud provider|eks-bootstrap|bootstrap.sh|nodeadm|Unable to register node}"]
      unless: ["hybrid"]
    - kubelet ... could not get token NoCredentialProviders
    - mentions:
        - "instance profile"
        - "missing|no instance profile|not attached|forgot|without an"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*"
  known_as: [instance profile, iam profile, credentials, role attached]
  cause: >-
    The bootstrap and the kubelet sign their requests with the instance profile's role, read from the
    metadata service. {instance|The instance} has no instance profile, or the profile is empty or its
    role does not trust `ec2.amazonaws.com`.
  fix: >-
    Attach an instance profile that holds the node role, and check the role's trust policy. Put it in
    the launch template of a self-managed group, then launch new nodes. If the role was deleted and
    recreated, add it to the profile again.
  before_apply:
    default: Give the launch template an instance profile that holds the node role.
    terraform: >-
      Set `iam_instance_profile` on the template, and `role` on the `aws_iam_instance_profile`.
    capa: Set `iamInstanceProfile`.
    cloudformation: >-
      Set `IamInstanceProfile` in the template, and `Roles` on the `AWS::IAM::InstanceProfile`.
  command:
    default: >-
      aws ec2 associate-iam-instance-profile[[ --region {region}]] --instance-id {instance}
      --iam-instance-profile Name=<profile>
    terraform: >-
      iam_instance_profile { arn = aws_iam_instance_profile.nodes.arn } # in a self-managed group's
      launch template
  risk: Rolling out a new launch template version replaces any working nodes of the group.
  safety: >-
    Safe: it restarts nothing. Put the profile in the launch template too, or the next instance
    lacks it.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].IamInstanceProfile'
  proof: >-
    It prints an empty list, or a profile that `aws iam get-instance-profile` shows with no role.
  questions:
    - asked: [can I attach a profile to a running instance, do I have to relaunch]
      answer: >-
        `aws ec2 associate-iam-instance-profile` works on a running instance. Put the profile in a
        self-managed group's launch template too, and replace any node whose bootstrap already
        failed.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "failed to run Kubelet: could not init cloud provider \"aws\": error finding instance i-0a1b2c3d4e5f60718: \"error listing AWS instances: NoCredentialProviders: no valid providers in chain\""
    described_as:
      - the worker cannot find any aws credentials while it boots
      - I launched the workers from my own template and forgot nothing that I can see, but every aws command on them says that it cannot locate credentials, and the IAM role column in EC2 is empty.
      - >-
        I forgot to attach an IAM profile in the launch template, and the boot log says unable to
        locate credentials.
      - >-
        The worker's role was deleted and recreated, and the metadata service now gives 404 for
        security-credentials. The node dropped out.
      - >-
        On the host, aws sts get-caller-identity finds no identity at all and the kubelet can't get
        a token.

- id: node-metadata-service-unavailable
  title: The node cannot read the instance metadata service
  match:
    - text: "failed to get node address from cloud provider {Timeout after|error querying AWS metadata}"
      confidence: medium
      note: >-
        The kubelet's lookup of its own addresses there timed out or failed. If IMDS answers on the
        node, the lookup is stuck; restart the kubelet and move to an AMI with a newer one.
    - unable to determine AWS zone from cloud provider config or EC2 instance metadata
    - text: Giving up on md from
      when: {about_eks: true}
    - text: IMDS request failed
      near: ["{pluto|sundog|early-boot-config|bottlerocket}"]
    - when: {setting.http_endpoint: "disabled"}
      with: [instances-failed-to-join, eksctl-nodes-timeout, nodeclaim-not-registered]
    - mentions:
        - "imds|metadata service|metadata endpoint|http endpoint"
        - "disabled|turned off|blocked"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*"
    - text: "{bootstrap.sh|eks-bootstrap} ... 401 Unauthorized"
      also: ["{169.254.169.254|imds|meta-data}"]
      confidence: medium
    - mentions:
        - "imdsv2|http tokens|metadata v2"
        - "bootstrap*|user data"
        - "401|not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|never show*|never appear*|stopped joining|none of the new"
        - "requir*|enforc*"
    - when: {setting.http_endpoint: disabled}
      also: ["{eks_managed_node_groups|self_managed_node_groups|aws_eks_node_group|EC2NodeClass}"]
    - Failed to get primary MAC from IMDS
    - text: failed to get MAC from IMDS
      near: [nodeadm]
  known_as: [imds, metadata, metadata service, imdsv2, http endpoint]
  cause: >-
    A node reads its user data, identity and role credentials from IMDS at 169.254.169.254. The launch
    template disables the endpoint, a proxy or firewall rule on the host captures that address, or an
    old AMI only speaks IMDSv1 while tokens are required.
  fix: >-
    Set the metadata option `HttpEndpoint` to `enabled` and put 169.254.169.254 in `NO_PROXY`. Use a
    current AMI where IMDSv2 is required.
  before_apply:
    default: >-
      Leave the metadata endpoint on. A hop limit of 1 is what keeps pods away from it, those that
      need the node's role too.
    terraform: Set `http_endpoint = "enabled"` in `metadata_options`.
    karpenter: "Set `metadataOptions.httpEndpoint: enabled`."
    capa: "Set `instanceMetadataOptions.httpEndpoint: enabled`."
    cloudformation: "Set `HttpEndpoint: enabled` in `MetadataOptions`."
  command:
    default: >-
      aws ec2 modify-instance-metadata-options --instance-id {instance} --region {region}
      --http-endpoint enabled
    terraform: 'http_endpoint = "enabled" # in metadata_options; leave its other keys as they are'
    karpenter: "httpEndpoint: enabled # under spec.metadataOptions of the EC2NodeClass"
  risk: Changing it in the launch template replaces the nodes.
  safety: >-
    The command restarts nothing and leaves the hop limit and token setting alone. Pods that the hop
    limit lets through can then read the node's role. An instance whose bootstrap failed must still
    be replaced.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].MetadataOptions'
  proof: >-
    `HttpEndpoint` is `disabled`, or `HttpTokens` is `required` while the boot script sends no
    token.
  links:
    - {title: cloud-init's EC2 data source, url: "https://github.com/canonical/cloud-init/blob/main/cloudinit/sources/DataSourceEc2.py"}
    - {title: Upgrade from Amazon Linux 2 to AL2023, url: "https://docs.aws.amazon.com/eks/latest/userguide/al2023.html"}
  examples:
    match:
      - |
        kubelet: Failed to set some node status fields: failed to get node address from cloud provider: Timeout after 10s
      - "level=fatal msg=\"Failed to get primary MAC from IMDS\""
      - "kubelet: could not init cloud provider \"aws\": unable to determine AWS zone from cloud provider config or EC2 instance metadata: RequestError"
      - |
        eks_managed_node_groups = {
          web = { metadata_options = { http_endpoint = "disabled" } }
        }
    described_as:
      - security switched off instance metadata and new workers never come up
      - We made IMDSv2 mandatory and our boot script, which curls the instance id and zone, now gets 401 and empty values, so the workers do not bootstrap.
      - |
        # nodes never come up
        metadata_options = {
          http_endpoint = "disabled"
        }
    no_match:
      - |
        eks_managed_node_groups = {
          web = { metadata_options = { http_endpoint = "enabled" } }
        }

- id: node-proxy-not-configured
  title: The node's HTTP proxy settings are missing or too broad
  match:
    - text: proxyconnect tcp
      near: ['{kubelet|containerd|nodeadm|Unable to register node|failed to pull}']
      when: {about_eks: true}
    - text: proxy configuration file {not found|does not contain correct}
      when: {about_eks: true}
      note: Here the variables go in the file that the message names, not in a NodeConfig.
    - text: "{HTTP_PROXY|HTTPS_PROXY}"
      with: [instances-failed-to-join, eksctl-nodes-timeout, nodeclaim-not-registered]
      confidence: medium
    - mentions:
        - http proxy|https proxy|corporate proxy|outbound proxy|squid|behind a proxy|no_proxy
        - not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*
        - eks|nodeadm|node group|kubelet
  known_as: [proxy, http proxy, https_proxy, no_proxy, squid]
  cause: >-
    containerd, the kubelet and nodeadm are systemd units that ignore shell variables. One of them
    lacks the proxy, or `NO_PROXY` leaves out the metadata service, the VPC or the cluster endpoint,
    or the proxy is unreachable.
  fix: >-
    Set `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` in the NodeConfig's `spec.instance.environment`,
    on a current AL2023 AMI; a script sets them too late for nodeadm. `NO_PROXY` must list
    169.254.169.254, localhost, the VPC and service CIDRs, `.internal` and a private API endpoint.
    Check that the proxy admits the nodes. Without an `ec2` endpoint, `aws-node` needs the variables
    too.
  command: |-
    # in the NodeConfig of an AL2023 instance; not for hybrid nodes
    spec:
      instance:
        environment:
          default:
            HTTP_PROXY: http://<proxy>:<port>
            HTTPS_PROXY: http://<proxy>:<port>
            NO_PROXY: localhost,127.0.0.1,169.254.169.254,.internal,<vpc-cidr>,<service-cidr>,<private-endpoint-host>
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe: only new instances get the settings. Try one node first, since a gap in `NO_PROXY` sends
    metadata or cluster traffic to the proxy.
  prevent: >-
    Keep the proxy settings in one user data template, and build `NO_PROXY` from the VPC's and
    cluster's outputs.
  confirm: >-
    sudo cat /proc/$(pidof containerd)/environ /proc/$(pidof kubelet)/environ | tr '\0' '\n' | grep
    -i proxy
  proof: One of the two has no `HTTPS_PROXY`, or `NO_PROXY` lacks the address that fails.
  variants:
    - when: {compute: auto-mode}
      cause: >-
        The NodeClass names no proxy, its `noProxy` leaves out the metadata service or the cluster
        endpoint, or the proxy is unreachable.
      fix: >-
        Set `httpsProxy` and `noProxy` under `advancedNetworking` in a NodeClass of your own. Check
        that the proxy admits the nodes.
      command: |-
        advancedNetworking: # NodeClass, under spec
          httpsProxy: http://<proxy>:<port>
          noProxy: [localhost, 127.0.0.1, 169.254.169.254, .internal, <private-endpoint-host>]
      risk: The change can replace the NodeClass's nodes.
      safety: Try it on a new NodeClass and NodePool first.
      prevent: Build `noProxy` from the VPC's and cluster's outputs.
      confirm: kubectl get nodeclasses.eks.amazonaws.com -o yaml
      proof: There is no `httpsProxy`, or `noProxy` lacks the address that fails.
    - when: {compute: hybrid}
      fix: >-
        Give containerd and the kubelet each a systemd drop-in with `HTTP_PROXY`, `HTTPS_PROXY` and
        `NO_PROXY`, which must list localhost, the VPC and service CIDRs, `.internal`, a private API
        endpoint and, on EC2, 169.254.169.254. kube-proxy needs them too. Check that the proxy
        admits the nodes.
      command: |-
        # http-proxy.conf in /etc/systemd/system/containerd.service.d and kubelet.service.d
        [Service]
        Environment="HTTP_PROXY=http://<proxy>:<port>" "HTTPS_PROXY=http://<proxy>:<port>" "NO_PROXY=<list>"
        # then: sudo systemctl daemon-reload && sudo systemctl restart containerd kubelet
      risk: ""
      safety: Running containers survive the restart of containerd and the kubelet that applies it.
    - when: {ami_family: Bottlerocket}
      fix: >-
        Set `https-proxy` and `no-proxy` under `[settings.network]`. The list must hold
        169.254.169.254, localhost, the VPC and service CIDRs and `.internal`. Check that the proxy
        admits the nodes.
      command: |-
        [settings.network]
        https-proxy = "<proxy>:<port>"
        no-proxy = ["localhost", "127.0.0.1", "169.254.169.254", ".internal", "<vpc-cidr>", "<service-cidr>"]
      confirm: apiclient get settings.network
      proof: There is no `https-proxy`, or `no-proxy` lacks the address that fails.
      if_unknown: >-
        On Bottlerocket use `settings.network.https-proxy` and `no-proxy`; on other images, systemd
        drop-ins.
    - when: {ami_family: [AL2, Ubuntu]}
      fix: >-
        Give containerd and the kubelet each a systemd drop-in with `HTTP_PROXY`, `HTTPS_PROXY` and
        `NO_PROXY`, which must list localhost, the VPC and service CIDRs, `.internal`, a private API
        endpoint and, on EC2, 169.254.169.254. Check that the proxy admits the nodes.
      command: |-
        # http-proxy.conf in /etc/systemd/system/containerd.service.d and kubelet.service.d
        # (snap.kubelet-eks.daemon.service.d on Canonical's EKS image)
        [Service]
        Environment="HTTP_PROXY=http://<proxy>:<port>" "HTTPS_PROXY=http://<proxy>:<port>" "NO_PROXY=<list>"
  questions:
    - asked: [what goes in NO_PROXY, which addresses must bypass the proxy,
        what is the no_proxy list for eks]
      answer: >-
        `localhost`, `127.0.0.1`, `169.254.169.254`, the VPC and service CIDRs, `.internal`, the
        cluster's endpoint if it is private, and the name of each AWS service that has a VPC
        endpoint.
  links:
    - {title: An AL2023 node behind a proxy does not join, url: 'https://github.com/awslabs/amazon-eks-ami/issues/2127'}
    - {title: The NodeConfig API, url: 'https://github.com/awslabs/amazon-eks-ami/blob/main/nodeadm/doc/api.md'}
  examples:
    match:
      - 'kubelet[2210]: "Unable to register node with API server" err="Post \"https://A1B2.gr7.eu-west-1.eks.amazonaws.com/api/v1/nodes\": proxyconnect tcp: dial tcp 10.0.9.9:3128: i/o timeout"'
    described_as:
      - behind the company proxy the node only joins when I run nodeadm init by hand
      - >-
        All outbound traffic in our VPC has to go through squid. I export the proxy variables at the
        top of user data, and curl works on the box, yet image pulls and registration time out.
      - >-
        curl works on the host through our Zscaler proxy, but containerd ignores it and pulls time
        out going direct.
      - >-
        After setting HTTPS_PROXY for the kubelet, it sends metadata and API server calls to the
        proxy too and gets 403 back.
      - >-
        We put http_proxy in /etc/environment, yet the systemd services don't pick it up and the
        worker never registers.
    no_match:
      - "gateway: proxy configuration file not found at /etc/gateway/proxy.conf"
      - >-
        go: example.com/lib@v1.2.0: Get "https://example.com/lib": proxyconnect tcp: dial tcp
        10.0.9.9:3128: i/o timeout
