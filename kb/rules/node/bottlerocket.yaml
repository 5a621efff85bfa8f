- id: bottlerocket-setting-rejected
  title: Bottlerocket's API rejected a setting
  match:
    - when PATCHing /settings
    - Error PATCHing /settings
    - text: Json deserialize error
      near: ["{early-boot-config|apiclient|bottlerocket}"]
    - Unable to deserialize into {KubernetesLabelKey|KubernetesLabelValue|KubernetesTaintValue|KubernetesName|KubernetesClusterName|KubernetesQuantityValue}
    - mentions:
        - "bottlerocket"
        - "unknown field|unknown setting|unsupported setting|invalid setting|unknown variant"
        - "user data|boot*|not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*"
    - text: max-pods
      near: ["invalid type string"]
      also: ["{bottlerocket|settings.kubernetes}"]
    - text: settings.kubernetes.max-pods max-pods
      confidence: medium
      note: Here `max-pods` is written as a table; it is a key of `[settings.kubernetes]`.
  cause: >-
    The TOML user data parses, but a key is unknown to this Bottlerocket version and variant, or a
    value has the wrong type. One bad setting rejects the whole document, so the node gets no
    cluster settings. Typos, keys under the wrong table and unquoted dotted label keys are usual.
  fix: >-
    Correct or remove the key that the error names, or move to a release that has it. Quote label and
    sysctl keys and their values, and write taints as `key = ["value:NoSchedule"]`.
  before_apply: >-
    Correct or remove that setting. Quote label and sysctl keys and their values, leave numbers and
    booleans bare, and write taints as `key = ["value:NoSchedule"]`.
  risk: Rolling it out replaces any working nodes of the group.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    early-boot-config prints `Error PATCHing`, with the key that it refuses. On Xen types such as
    t2, leave out `--latest`.
  links:
    - {title: User data is rejected when settings are patched, url: "https://github.com/bottlerocket-os/bottlerocket/issues/4135"}
  examples:
    match:
      - "early-boot-config[1201]: Error PATCHing '/settings?tx=bottlerocket-launch': Status 400 when PATCHing /settings?tx=bottlerocket-launch: Json deserialize error: unknown field `max_pods`"
      - |
        [settings.kubernetes.max-pods]
        max-pods = 58
    described_as:
      - added one kubelet option to the toml and bottlerocket nodes stopped booting
      - |
        # Bottlerocket node does not start with this user data
        [settings.kubernetes]
        max-pods = "110"
        [settings.kubernetes.node-labels]
        example.com/team = web
      - >-
        I copied a kubelet option from the latest Bottlerocket docs into user data, and our older OS
        version fails to boot calling it an unknown field.
      - >-
        apiclient set refuses my change with a deserialization error although the TOML is valid.
      - >-
        One typo in a key under settings.kubernetes and the whole pool stopped joining.
    no_match:
      - |
        [settings.kubernetes]
        max-pods = 58

- id: bottlerocket-cannot-reach-ec2
  title: Bottlerocket cannot get its private DNS name from EC2
  match:
    - Timed out retrieving private DNS name from EC2
    - pluto ... Error describing instance
    - text: Failed to start Generate additional settings for Kubernetes
      confidence: medium
    - mentions:
        - "bottlerocket"
        - "pluto"
        - "timeout|timed out|hang*|5 minutes|fail*"
  cause: >-
    At boot pluto calls `ec2:DescribeInstances` to learn the node's name, and gives up after five
    minutes. The subnet has no NAT route or `ec2` VPC endpoint, a proxy is in the way, or the node
    role lacks the permission. FIPS variants call the FIPS endpoint.
  fix: >-
    Give the subnet a route to a NAT gateway, or an `ec2` interface endpoint with private DNS that
    admits the whole VPC on 443, and attach AmazonEKSWorkerNodePolicy. Outside GovCloud, a FIPS
    variant needs the `ec2-fips` endpoint instead. Behind a proxy set `settings.network.https-proxy`
    and `no-proxy`. The boot does not resume, so then replace the instances.
  command:
    default: |-
      # only if the call times out and the VPC has no ec2 endpoint; a denied call needs the policy
      aws ec2 create-vpc-endpoint --vpc-id {vpc} --region {region} --vpc-endpoint-type Interface --service-name com.amazonaws.{region}.ec2 --subnet-ids <subnets> --security-group-ids <group-allowing-443-from-the-vpc> --private-dns-enabled
    terraform: |-
      # only if the call times out and the VPC has no ec2 endpoint; a denied call needs the policy
      resource "aws_vpc_endpoint" "ec2" {
        vpc_id              = var.vpc_id
        service_name        = "com.amazonaws.{region}.ec2"
        vpc_endpoint_type   = "Interface"
        subnet_ids          = var.private_subnet_ids
        security_group_ids  = [aws_security_group.endpoints.id]
        private_dns_enabled = true
      }
  risk: >-
    Every EC2 API call in the VPC then goes to the endpoint, and fails if its security group does
    not admit the caller. Replacing an instance deletes its local data; one that never joined holds
    no pods.
  safety: >-
    Safe if the endpoint's security group admits the whole VPC on 443, because private DNS sends
    every EC2 API call in the VPC to it. Delete it to undo it.
  prevent: Create the NAT route or the endpoints with the VPC, before any node group.
  confirm: >-
    aws ec2 describe-route-tables --filters Name=vpc-id,Values={vpc} --region {region} --query
    "(RouteTables[?Associations[?SubnetId=='{subnet}']] ||
    RouteTables[?Associations[?Main]])[].[RouteTableId,Routes]"
  proof: >-
    No `0.0.0.0/0` route, one in state `blackhole`, or one to an `igw-` for nodes with no public IP,
    in a VPC with no `ec2` endpoint.
  links:
    - {title: pluto times out retrieving the private DNS name, url: 'https://github.com/bottlerocket-os/bottlerocket/issues/4382'}
    - {title: Deploy private clusters with limited internet access, url: 'https://docs.aws.amazon.com/eks/latest/userguide/private-clusters.html'}
  examples:
    match:
      - "[  306.32] pluto[1343]: Timed out retrieving private DNS name from EC2: deadline has elapsed"
      - "Timed out retrieving private DNS name from EC2: deadline has elapsed"
    described_as:
      - bottlerocket waits five minutes at boot in our private vpc and then gives up
      - >-
        Bottlerocket workers in subnets without a NAT gateway stopped joining at 1.26. The serial
        console shows a settings generator waiting for about five minutes and then failing. Amazon
        Linux in other subnets is fine.
      - >-
        pluto times out retrieving the private DNS name and the host never starts the kubelet. There
        is no internet route from that subnet.
      - >-
        Behind our proxy the Amazon Linux pool joins, but Bottlerocket sits on a start job for
        generating Kubernetes settings and then fails.
      - >-
        The sundog service errors after a long wait on a describe instances call, only in the
        restricted VPC.
    no_match:
      - "[  OK  ] Finished Generate additional settings for Kubernetes."
      - "pluto[1343]: Timed-out waiting for EKS Describe Cluster API response: deadline has elapsed"

- id: bottlerocket-cluster-settings-missing
  title: Bottlerocket lacks the cluster's name, endpoint or DNS address
  match:
    - Unable to retrieve cluster name and AWS region from Bottlerocket API
    - Timed-out waiting for EKS Describe Cluster API response
    - pluto ... Error describing cluster
    - text: Failed to start User-specified setting generators
      confidence: medium
  known_as: [cluster settings, api-server, cluster-certificate, settings.kubernetes]
  cause: >-
    Bottlerocket needs `cluster-name`, `api-server` and `cluster-certificate` in its user data, and
    pluto works out the other Kubernetes settings by asking the EKS and EC2 APIs. Either one of
    those is not set, or the APIs are unreachable or denied to the node role.
  fix: >-
    Set `cluster-name`, `api-server`, `cluster-certificate` and `cluster-dns-ip` under
    `[settings.kubernetes]`. Check the route to the EKS and EC2 APIs, and the role's
    `eks:DescribeCluster`.
  before_apply: >-
    Set `cluster-name`, `api-server` and `cluster-certificate` under `[settings.kubernetes]`. EKS
    adds them only for a managed node group with no AMI id.
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    pluto or sundog fails on the cluster's name, or on describing the cluster. On Xen types such as
    t2, leave out `--latest`.
  links:
    - {title: Bottlerocket's pluto, url: "https://github.com/bottlerocket-os/bottlerocket-core-kit/blob/develop/sources/api/pluto/src/main.rs"}
  examples:
    match:
      - "sundog[1343]: Setting generator 'pluto cluster-dns-ip' failed with exit code 1 - stderr: Timed-out waiting for EKS Describe Cluster API response"
    described_as:
      - bottlerocket stops at the setting generators
      - >-
        I launched the Bottlerocket AMI in my own ASG with no user data at all, and it fails
        generating the cluster DNS IP at boot.
      - >-
        Our TOML only has the admin container and some labels. With a custom image id the host
        doesn't know its cluster name and never joins.
      - >-
        Self-managed Bottlerocket: pluto complains about a missing setting and I never filled in
        api-server or cluster-certificate.

- id: bottlerocket-pause-image-pull-failed
  title: Bottlerocket cannot pull its pause or host container images
  match:
    - host-ctr ... failed to pull image
    - host-ctr ... retries exhausted
  known_as: [pause image, pause, ecr, host containers]
  cause: >-
    host-ctr pulls the control and admin containers from ECR, and in older releases also the pause
    image that the kubelet waits for. The node has no path to ECR and S3, its role cannot pull, or a
    custom source is wrong.
  fix: >-
    Add a NAT route or endpoints for `ecr.api`, `ecr.dkr` and S3, and attach
    AmazonEC2ContainerRegistryReadOnly. Check any `pod-infra-container-image` or host container
    `source` in the user data.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    host-ctr repeats `failed to pull image`, with a timeout or a refusal. On Xen types such as t2,
    leave out `--latest`.
  links:
    - {title: The kubelet fails to start on Bottlerocket, url: "https://github.com/bottlerocket-os/bottlerocket/issues/3630"}
  examples:
    match:
      - "host-ctr[1620]: level=warning msg=\"failed to pull image. waiting 4.1s before retrying...\" error=\"RequestError: send request failed\""
    described_as:
      - no ssm session and no kubelet on bottlerocket in an isolated subnet

- id: bottlerocket-bootstrap-container-failed
  title: An essential bootstrap container or command stopped the boot
  match:
    - Failed to start bootstrap container
    - Failed to start Bootstrap Commands
    - text: Bootstrap command ... failed
      near: ['{bootstrap-commands|bottlerocket|apiclient}']
      unless: ['{preBootstrapCommands|overrideBootstrapCommand}']
    - Unable to decode base64 in user data of bootstrap container
    - mentions:
        - bottlerocket
        - bootstrap container*|bootstrap command*
        - not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|fail*|exit*
  cause: >-
    Bottlerocket runs bootstrap containers and commands before the kubelet, and halts when one marked
    `essential` fails. Its image could not be pulled, its script exited non-zero, or its `user-data`
    is not base64.
  fix: >-
    Set `essential = false` so that a node comes up, then read `journalctl -u
    bootstrap-containers@NAME` from the admin container. Check the image's architecture and that the
    node role may pull it.
  risk: >-
    With `essential = false` the node joins and takes pods without that setup, so use a tainted test
    group.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    It shows `Failed to start` for a bootstrap container or for Bootstrap Commands. On Xen types
    such as t2, leave out `--latest`.
  links:
    - {title: Bottlerocket's bootstrap containers, url: "https://github.com/bottlerocket-os/bottlerocket-core-kit/blob/develop/sources/api/bootstrap-containers/src/main.rs"}
  examples:
    match:
      - "[FAILED] Failed to start bootstrap container setup-disks."
    described_as:
      - nodes hang at boot since we added a setup container to bottlerocket
      - |
        # Bottlerocket never finishes booting with this
        [settings.bootstrap-containers.setup]
        source = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/setup:1"
        mode = "once"
        essential = true

- id: bottlerocket-data-volume-too-small
  title: The disk size was set on Bottlerocket's OS volume, not its data volume
  match:
    - mentions:
        - bottlerocket
        - xvda|disk size|volume size|root volume
        - 20gb|20 gb|20gi|20 gib|disk pressure|no space|ephemeral storage|not applied|ignored
        - still|only|but|despite
    - text: The node was low on resource ephemeral-storage
      also: [bottlerocket, xvda]
      unless: [xvdb]
      confidence: medium
    - mentions: [bottlerocket, migrat*|switch*|moved, low on resource ephemeral-storage]
    - text: /dev/xvda ... volume size {30|40|50|60|64|80|100|120|128|150|200|250|256|300|500}
      also: ['{amiFamily|alias|ami type} bottlerocket']
      unless: ['{xvdb|AL2|AL2023|AmazonLinux2|AmazonLinux2023}']
      confidence: medium
    - mentions: [bottlerocket, xvda, fill up|fills up|filling up|run out|runs out|disk full|evicted]
      unless: [xvdb]
  outranks: [node-disk-pressure]
  beside:
    - "disk*|evict*|no space|ephemeral storage|storage"
  only_for: {ami_family: Bottlerocket}
  known_as: [data volume, xvdb, xvda, second volume, bottlerocket volume]
  cause: >-
    Bottlerocket has two volumes: `/dev/xvda` holds the OS and `/dev/xvdb` holds images, logs and pod
    storage. Enlarging the first leaves the data volume at its default of 20 GiB.
  fix: Put the size on `/dev/xvdb` in the block device mappings, and replace the nodes.
  command:
    default: |-
      # in the launch template's BlockDeviceMappings, keeping its other devices and its KMS key
      {"DeviceName": "/dev/xvdb", "Ebs": {"VolumeSize": 100, "VolumeType": "gp3", "Encrypted": true}}
    terraform: |-
      # in the module's mapping, keeping its other devices and its KMS key; aws_launch_template takes a block
      block_device_mappings = {
        xvdb = { device_name = "/dev/xvdb", ebs = { volume_size = 100, volume_type = "gp3", encrypted = true } }
      }
    karpenter: |-
      # in the mapping that you have, keeping its other devices and its KMS key
      blockDeviceMappings:
        - {deviceName: /dev/xvda, ebs: {volumeSize: 4Gi, volumeType: gp3, encrypted: true}}
        - {deviceName: /dev/xvdb, ebs: {volumeSize: 100Gi, volumeType: gp3, encrypted: true}}
    eksctl: "volumeSize: 100 # on a new node group; with no volumeName, eksctl puts it on /dev/xvdb"
  risk: Replacing nodes evicts their pods.
  safety: >-
    Safe as a rolling change: every node is drained and replaced.
  meanwhile: Grow the data volume with `aws ec2 modify-volume`, then drain and reboot the node.
  prevent: >-
    Keep a block device mapping for each AMI family, and alert on the nodes' free ephemeral storage.
  confirm: >-
    aws ec2 describe-volumes --filters Name=attachment.instance-id,Values={instance} --region {region}
    --query 'Volumes[].[Attachments[0].Device,Size]'
  proof: "`/dev/xvda` has your size, and `/dev/xvdb` is still 20."
  variants:
    - when: {terraform_aws_eks: <18}
      command:
        terraform: ""
  questions:
    - asked: [which device is the data volume, xvda or xvdb, which disk do I enlarge]
      answer: >-
        `/dev/xvdb` holds images, logs and `emptyDir`. `/dev/xvda` is only the OS.
  links:
    - {title: Block device mappings for Bottlerocket, url: 'https://github.com/aws/karpenter-provider-aws/issues/5915'}
    - {title: Bottlerocket's default volumes, url: 'https://github.com/bottlerocket-os/bottlerocket/blob/develop/README.md#default-volumes'}
  examples:
    match:
      - bottlerocket nodes have xvda set to 100 but still only show 20gb of ephemeral storage
      - |-
        # from our Karpenter node class
        spec:
          amiSelectorTerms:
            - alias: bottlerocket@latest
          blockDeviceMappings:
            - deviceName: /dev/xvda
              ebs: {volumeSize: 80Gi}
      - |-
        Bottlerocket nodes fill up quickly.
        deviceName: /dev/xvda
        ebs:
          volumeSize: 200Gi
    no_match:
      - |-
        apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        spec:
          amiFamily: Bottlerocket
          blockDeviceMappings:
            - deviceName: /dev/xvda
              ebs: {volumeSize: 4Gi}
            - deviceName: /dev/xvdb
              ebs: {volumeSize: 80Gi}
      - |-
        amiFamily: AL2023
        blockDeviceMappings:
          - deviceName: /dev/xvda
            ebs: {volumeSize: 80Gi}
    described_as:
      - we gave the nodes a big disk and they still fill up at twenty gigabytes
      - |-
        # Bottlerocket pods are evicted for storage although the disk is 200Gi
        amiFamily: Bottlerocket
        blockDeviceMappings:
          - deviceName: /dev/xvda
            ebs: {volumeSize: 200Gi}
      - >-
        We moved from AL2 to Bottlerocket with the same 100 GB xvda mapping, and big images now fail
        with no space. The instance has a second little disk I never asked for.
      - >-
        Allocatable ephemeral storage shows about 17Gi on the Bottlerocket hosts no matter how large
        I make the root volume.
      - |-
        # still out of space for images
        ami_type = "BOTTLEROCKET_x86_64"
        block_device_mappings = { root = { device_name = "/dev/xvda", ebs = { volume_size = 150 } } }

- id: bottlerocket-selinux-denial
  title: Bottlerocket's SELinux policy denied a container
  match:
    - text: avc denied ... scontext system_u:system_r:{container_t|control_t}
      also: ["{bottlerocket|local_t|api_socket_t|data_t|cache_t|os_t}"]
    - mentions:
        - "bottlerocket"
        - "selinux|avc"
        - "denied|denial*|permission*"
  cause: >-
    Bottlerocket always enforces SELinux. Ordinary containers run as `container_t` and may not change
    host files, other pods' files or the API socket, whatever their user id.
  fix: >-
    Prefer the vendor's Bottlerocket settings for the agent, or keep its data in an `emptyDir`. A
    trusted system pod can ask for a wider label through `securityContext.seLinuxOptions.type`, such
    as `control_t`. Enforcement cannot be turned off.
  risk: >-
    `control_t` lets the pod change the host's settings, so give it only to an agent that you trust.
  confirm: journalctl -k --no-pager | grep -i avc
  proof: An `avc` denial names the pod's process in `comm`, at the time of the failure.
  links:
    - {title: Bottlerocket security guidance, url: "https://github.com/bottlerocket-os/bottlerocket/blob/develop/SECURITY_GUIDANCE.md"}
  examples:
    match:
      - "audit: type=1400 avc: denied { write } for pid=5491 comm=\"agent\" name=\"api.sock\" scontext=system_u:system_r:container_t:s0 tcontext=system_u:object_r:api_socket_t:s0"
    described_as:
      - a daemonset gets permission denied as root, only on bottlerocket
      - >-
        The log collector gets permission denied on host files on Bottlerocket even as root, and
        dmesg has avc denied lines.
      - >-
        Our agent can't open the API socket or the runtime's state directory on the new OS, though
        the file modes look right.
      - >-
        Same pod spec is fine on AL2023; on Bottlerocket writes to the mounted host directory are
        refused with an audit message about container_t.

- id: bottlerocket-read-only-host-path
  title: A pod mounts a host path that is read-only on Bottlerocket
  match:
    - text: failed to {mkdir|generate spec} ... read-only file system
      also: ["bottlerocket"]
    - mentions:
        - "bottlerocket"
        - "read-only file system|read only filesystem|read-only root"
        - "hostpath|mkdir|daemonset|mount*"
    - text: "MountVolume.SetUp failed ... mkdir ... read-only file system"
      also: ["bottlerocket"]
  cause: >-
    Bottlerocket's root file system is immutable, so the runtime cannot create a `hostPath` such as
    one under `/usr` or a new top-level directory. Installers that expect a shell or package manager
    on the host fail too.
  fix: >-
    Point the volume at a writable place under `/var`, `/opt` or `/mnt`, or use the chart's
    Bottlerocket option. Otherwise keep that DaemonSet on AL2023 nodes.
  confirm: kubectl -n <namespace> get pod <pod> -o jsonpath='{.spec.volumes[*].hostPath.path}'
  proof: A path is under `/usr`, or in a top-level directory that Bottlerocket does not have.
  links:
    - {title: Bottlerocket security guidance, url: "https://github.com/bottlerocket-os/bottlerocket/blob/develop/SECURITY_GUIDANCE.md"}
  examples:
    match:
      - "On Bottlerocket: Error: failed to generate container \"4f2a\" spec: failed to generate spec: failed to mkdir \"/data/agent\": mkdir /data: read-only file system"
    described_as:
      - the agent cannot create its directory on bottlerocket hosts
      - Our monitoring agent runs on Amazon Linux workers, but on the Bottlerocket ones its container cannot be created, because making its host directory fails on a read-only file system.
      - >-
        Our security agent daemonset works on Amazon Linux, but on Bottlerocket it can't mkdir its
        hostPath because the file system is read-only.
      - >-
        The monitoring chart tries to install files under /usr and /opt on the host and fails to
        create its container since we changed OS.
      - >-
        A pod that drops a binary onto the node's root gets CreateContainerError only on the
        immutable image.

- id: bottlerocket-user-namespaces-disabled
  title: User namespaces are turned off on the node
  match:
    - max_user_namespaces needs to be set to non-zero
    - rootlesskit ... fork/exec /proc/self/exe no space left on device
    - mentions:
        - "bottlerocket|auto mode"
        - "rootless|user namespace*|hostUsers"
        - "fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't|no space left"
    - failed to start noop process for unshare ... no space left on device
  outranks: [node-disk-pressure]
  cause: >-
    Bottlerocket and many hardened images set `user.max_user_namespaces` to 0. Rootless BuildKit,
    Podman and pods with `hostUsers: false` then fail, often with a misleading "no space left on
    device".
  fix: >-
    Raise it on the nodes that need it: `"user.max_user_namespaces" = "16384"` under
    `[settings.kernel.sysctl]`. It widens the kernel's attack surface, so keep those nodes apart.
  risk: New user data reaches only new nodes, and replacing the running ones evicts their pods.
  confirm: cat /proc/sys/user/max_user_namespaces
  proof: It prints 0.
  links:
    - {title: Rootless Docker does not start on Bottlerocket, url: "https://github.com/bottlerocket-os/bottlerocket/issues/2887"}
  examples:
    match:
      - "[rootlesskit:parent] error: failed to start the child: fork/exec /proc/self/exe: no space left on device"
    described_as:
      - rootless buildkit cannot start on our bottlerocket nodes but works on amazon linux
    no_match:
      - no space left on device
      - "fork/exec /usr/bin/git: no space left on device"

- id: node-network-not-configured-at-boot
  title: The instance's network did not come up at boot
  match:
    - text: Failed to start Wait for Network to be Configured
      also: ["{bottlerocket|eks|nodeadm|kubelet}"]
      confidence: medium
    - failed to ensure primary ENI only configuration
    - text: Failed to start ... EKS Nodeadm Boot Hook
      confidence: medium
    - text: failed to determine the name of primary link
      when: {about_eks: true}
  cause: >-
    systemd-networkd did not get the primary interface configured in time, so nothing that needs user
    data or the network ran. On single nodes it is an intermittent DHCP failure; on all of them,
    suspect the subnet's address family or the image's network settings.
  fix: >-
    Terminate the instance so that it is replaced, and update to the latest AMI release. If every node
    fails, compare the subnet's IPv4, IPv6 and DHCP options with one that works.
  risk: >-
    Terminating the instance deletes its local data, and a new AMI replaces the working nodes too.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    Waiting for the network fails before any user data is read. On Xen types such as t2, leave out
    `--latest`.
  links:
    - {title: A Bottlerocket node intermittently fails to wait for the network, url: "https://github.com/bottlerocket-os/bottlerocket/issues/3726"}
  examples:
    match:
      - "nodeadm-internal: Command failed {\"error\": \"failed to ensure primary ENI only configuration: context deadline exceeded\"}"
      - |
        Welcome to Bottlerocket OS 1.18.0 (aws-k8s-1.28)!
        [FAILED] Failed to start Wait for Network to be Configured.
    described_as:
      - once in a while a new instance never gets on the network

- id: bottlerocket-data-volume-unusable
  title: Bottlerocket cannot find or mount its data volume
  match:
    - "{Timed out waiting for device|Dependency failed for} ... BOTTLEROCKET-DATA"
    - text: "{Failed to start|Dependency failed for} Prepare Local Filesystem /local"
      confidence: medium
    - text: "{Failed to mount|Dependency failed for} Local Directory /local"
      confidence: medium
  cause: >-
    Bottlerocket mounts the partition labelled `BOTTLEROCKET-DATA`, normally on `/dev/xvdb`, at
    `/local` before containerd starts. The block device mappings leave that volume out, or give it a
    snapshot that is not a Bottlerocket data volume.
  fix: >-
    Map `/dev/xvdb` with only a size and type, so that it keeps the AMI's snapshot, or take your own
    snapshot from the data volume of a stopped node of the same variant. Then launch new nodes.
  risk: Rolling it out replaces any working nodes of the group.
  confirm: >-
    aws ec2 describe-volumes --filters Name=attachment.instance-id,Values={instance} --region
    {region} --query 'Volumes[].[Attachments[0].Device,SnapshotId]'
  proof: >-
    There is no `/dev/xvdb`, or its snapshot is neither the AMI's nor one of a Bottlerocket data
    volume.
  links:
    - {title: Bottlerocket's mount of the data partition, url: "https://github.com/bottlerocket-os/bottlerocket-core-kit/blob/develop/packages/release/local.mount"}
  examples:
    match:
      - "[ TIME ] Timed out waiting for device /dev/disk/by-partlabel/BOTTLEROCKET-DATA."
