- id: capa-instance-provision-failed
  kind: symptom
  title: Cluster API could not create the machine's EC2 instance
  match:
    - InstanceProvisionFailed
    - failed to create AWSMachine instance
    - mentions: ["capa|capi|cluster api|cluster-api|clusterctl|awsmachine*|awscluster*|awsmanaged*", "instance*|ec2", "not created|never created|no instance*|not launch*|never launch*|fails to create|failed to create"]
  cause: >-
    CAPA failed before or at RunInstances, and the summary in `clusterctl describe` hides why. Most
    often the AMI lookup finds no image for this Kubernetes version and region, or the SSH key pair
    in `sshKeyName` does not exist there; next come a missing instance profile and the vCPU quota.
  fix: >-
    Read the AWSMachine's events and conditions, or the capa-controller-manager log, for the AWS
    error. For the AMI, pick a version that `clusterawsadm ami list` shows, or set `ami.id`. For the
    key pair, create it in the region or set `sshKeyName: ""`.
  risk: >-
    A new AWSMachineTemplate or Kubernetes version replaces the machines that the group already has.
  safety: >-
    Reading the events, creating the key pair and raising a quota touch nothing that runs, and CAPA
    retries by itself. A new template rolls the group.
  prevent: >-
    Pin `ami.id` and set `sshKeyName` in every machine template, and create the clusterawsadm stack
    in each account first.
  confirm: kubectl describe awsmachines -A
  causes:
    - rule: capa-ami-lookup-empty
      how_to_tell: The event says that no AMIs were found.
    - rule: key-pair-not-found
      how_to_tell: The event has InvalidKeyPair.NotFound; an unset sshKeyName means `default`.
    - rule: instance-profile-not-found
      how_to_tell: The event calls iamInstanceProfile.name invalid.
    - rule: vcpu-quota-exceeded
      how_to_tell: The event has VcpuLimitExceeded.
    - rule: capa-no-subnet-for-machine
      how_to_tell: The event says that no subnets are available.
    - rule: instance-type-not-in-zone
      how_to_tell: The event says that the instance type is unsupported in the zone.
    - rule: capa-controller-policy-outdated
      how_to_tell: The event has UnauthorizedOperation or AccessDenied.
  links:
    - {title: InstanceProvisionFailed in the quick start, url: 'https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4722'}
    - {title: Pre-built CAPA AMIs, url: 'https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/images/built-amis.md'}
    - {title: CAPA's prerequisites, url: 'https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/using-clusterawsadm-to-fulfill-prerequisites.md'}
  examples:
    match:
      - Cluster/shop-prod  False  Error  InstanceProvisionFailed @ Machine/shop-prod-control-plane-x7k2p  9m  1 of 2 completed
    described_as:
      - cluster api made the vpc and load balancer but no ec2 instance appears
      - >-
        the AWSCluster is ready, but the first control plane AWSMachine has no instance id or state
        and the ec2 console is empty
      - >-
        capi machine has been in Provisioning for forty minutes, describe shows a red error on the
        infrastructure and a truncated message
      - >-
        new machinedeployment on capa makes Machine objects but aws never starts a vm for any of
        them
      - >-
        quick start on aws gets as far as the nat gateways and elb, then the awsmachine logs
        FailedCreate events over and over
    no_match:
      - AWSMachine/shop-prod-md-0-x7k2p  InstanceReady  False  Info  InstanceProvisionStarted  20s
      - Machine/shop-prod-md-0-x7k2p  Provisioned  aws:///us-east-1a/i-0a1b2c3d4e5f60718  Waiting for a node with matching ProviderID to exist
      - OpenStackMachine/shop-prod-md-0-x7k2p  False  Error  InstanceProvisionFailed  no valid host was found

- id: capa-ami-lookup-empty
  title: CAPA has no AMI for this Kubernetes version, OS and region
  match:
    - found no AMIs with {the |}name
    - text: failed to find ami
      when: {tool: capa}
      unless: ['{operation error|status code|RequestError|RequestLimitExceeded|AuthFailure}']
      confidence: medium
    - text: capa-ami
      near: ['{no AMIs|not found|failed to find}']
      unless: ['{operation error|status code|RequestError|RequestLimitExceeded|AuthFailure}']
      confidence: medium
    - text: "258751437250"
      near: ['{ami|image|owner}']
      confidence: medium
      also: ['{missing|empty|not found|no AMIs|deleted|failed}']
    - mentions:
        - capa|capi|cluster api|cluster-api|clusterctl|awsmachine*|awscluster*|awsmanaged*
        - ami|amis
        - not found|no ami*|missing|can't find|cannot find|not available|not published|empty|deleted
  cause: >-
    Without `ami.id`, CAPA searches its community account for an image named after the OS and the
    exact Kubernetes patch version, and none matches in {region}. Images exist for only some regions
    and some patches of the last three minors; older ones are deleted. Releases up to v2.6.1 search
    account 258751437250, whose images are gone.
  fix: >-
    Choose a version that `clusterawsadm ami list` shows, with `imageLookupBaseOS` to match (such as
    `ubuntu-24.04`). On an old CAPA, upgrade or set `imageLookupOrg: "819546954734"`. For
    production, build an AMI with image-builder and set `ami.id` in a new AWSMachineTemplate.
  command: "ami: { id: <ami-of-that-version> }  # in a new AWSMachineTemplate, or the pool's awsLaunchTemplate"
  risk: A new template or Kubernetes version replaces every machine of that group.
  safety: >-
    Safe for a cluster that has no machines yet. On a running one the machines are drained and
    replaced in turn, so use an AMI of the same Kubernetes version, and keep the old template.
  prevent: >-
    Build or copy the AMI into your own account and pin `ami.id`, so that no public image's
    retirement can stop a scale-up.
  confirm: clusterawsadm ami list --region {region} --owner-id 819546954734
  proof: >-
    No row has your exact Kubernetes version and OS. If one does, CAPA is searching the old account
    or for another architecture.
  links:
    - {title: Pre-built CAPA AMIs, url: 'https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/images/built-amis.md'}
    - {title: Using your own AMI, url: 'https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/images/custom-amis.md'}
  examples:
    match:
      - 'failed to create AWSMachine instance: failed to find ami: found no AMIs with the name: "capa-ami-ubuntu-24.04-?1.31.3-*"'
      - found no AMIs with name "capa-ami-ubuntu-24.04-?1.31.3-*", architecture "x86_64", ownerID "819546954734"
    described_as:
      - the quick start's kubernetes version has no capa image in my region
      - >-
        generated a capa cluster with the newest kubernetes patch release and no machine launches,
        an older patch number works
      - >-
        our cluster api workers have run for a year, today a replacement can't be created because
        the public image for that version seems to have vanished
      - >-
        same capi manifest works in us-east-1, in our opt-in region the controller's image search
        comes back with nothing
      - |-
        kind: AWSMachineTemplate
        imageLookupBaseOS: ubuntu-18.04
        # no ami id, version v1.30.2; no instance, image lookup fails
      - >-
        clusterawsadm ami list doesn't show the version that I want to upgrade to, and the new
        control plane machine never gets an instance
    no_match:
      - >-
        failed to create AWSMachine instance: failed to find ami: failed to find AMI with name
        "capa-ami-ubuntu-24.04-?1.31.3-*", architecture "x86_64", ownerID "819546954734": operation
        error EC2: DescribeImages, api error RequestLimitExceeded: Request limit exceeded.
      - >-
        failed to create AWSMachine instance: failed to run instance: api error
        InvalidAMIID.NotFound: The image id '[ami-0a1b2c3d4e5f60718]' does not exist

- id: capa-eks-ami-lookup-al2
  title: CAPA looks up an Amazon Linux 2 AMI that EKS does not publish
  match:
    - text: failed to get ami SSM parameter ... amazon-linux-2{-arm64|-gpu|}/recommended/image_id
      unless: ["{AccessDenied*|not authorized}"]
    - text: failed to get ami SSM parameter
      near: ["ParameterNotFound"]
      confidence: medium
    - text: "eksLookupType: {AmazonLinux|AmazonLinuxGPU}"
      when: {"kubernetes_version": ">=1.33"}
      unless: ["{AmazonLinux2023|AmazonLinux2023GPU}"]
      confidence: medium
  outranks: [al2-not-published]
  cause: >-
    With a launch template or an AWSMachine and no `ami.id`, CAPA reads the EKS-optimized AMI from
    SSM and defaults to Amazon Linux 2, whatever `amiType` says. EKS stopped publishing AL2 on
    {al2_ended}, at Kubernetes {al2_last_version}, so the parameter does not exist.
  fix: >-
    Set `ami.eksLookupType: AmazonLinux2023` (CAPA v2.9 or later), or an AL2023 `ami.id`, and
    bootstrap with NodeadmConfig (v2.11 or later) instead of EKSConfig. An AWSManagedMachinePool can
    instead drop `awsLaunchTemplate` and use `amiType: AL2023_x86_64_STANDARD`, which takes a new
    pool.
  risk: Changing the AMI replaces the nodes.
  confirm: >-
    aws ssm get-parameter --region {region} --name
    /aws/service/eks/optimized-ami/{kubernetes_version}/amazon-linux-2/recommended/image_id
  proof: "`ParameterNotFound`."
  links:
    - title: AL2023 with a launch template
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/5530
  examples:
    match:
      - 'Failed to reconcile launch template: failed to get ami SSM parameter: "/aws/service/eks/optimized-ami/1.34/amazon-linux-2/recommended/image_id": ParameterNotFound'
      - |
        kind: AWSMachineTemplate
        ami:
          eksLookupType: AmazonLinux
        ---
        kind: MachineDeployment
        version: v1.33
    described_as:
      - my AWSManagedMachinePool asks for AL2023 but the controller keeps looking for amazon linux 2
      - >-
        raised our capa eks cluster to 1.33, the control plane upgraded but worker machines fail on
        an ssm parameter that doesn't exist. 1.32 was fine
      - >-
        cluster api eks machinedeployment without an ami id creates no instances on the latest
        version, the error path has amazon-linux-2 in it
      - |
        kind: AWSManagedMachinePool
        amiType: AL2023_x86_64_STANDARD
        awsLaunchTemplate:
          instanceType: m6i.large
        # 1.33; launch template never created, parameter not found
      - >-
        managed pools without a launch template work on 1.34 with capa, as soon as I add one it
        can't resolve the image
      - >-
        the stock eks flavor from clusterctl generate gives me a control plane and zero workers on
        new kubernetes versions, the recommended image lookup fails
    no_match:
      - |
        kind: AWSMachineTemplate
        ami:
          eksLookupType: AmazonLinux2023
        ---
        kind: MachineDeployment
        version: v1.33

- id: capa-eksconfig-on-al2023
  title: EKSConfig cannot bootstrap Amazon Linux 2023 nodes
  match:
    - text: "kind: {EKSConfig|EKSConfigTemplate}"
      also: ["{AmazonLinux2023|AL2023}"]
      unless: ["NodeadmConfig"]
      confidence: medium
    - mentions: ["eksconfig*|capa|awsmachine*", "al2023|amazon linux 2023|amazonlinux2023", "not join*|never join*|won't join|don't join|fail*|stuck"]
  cause: >-
    EKSConfig writes user data that calls `/etc/eks/bootstrap.sh`, which AL2023 replaced with
    nodeadm. The instance boots and never joins. AL2023 also cannot fetch CAPA's user data from
    Secrets Manager.
  fix: >-
    On CAPA v2.11 or later, point `bootstrap.configRef` at a NodeadmConfig or NodeadmConfigTemplate,
    and set `cloudInit.insecureSkipSecretsManager: true` in the AWSMachineTemplate. On older
    releases, supply a NodeConfig yourself through `bootstrap.dataSecretName`, or use a managed pool
    without a launch template.
  risk: A new bootstrap template replaces the machines.
  confirm: >-
    kubectl get machinedeployments,machinepools -A -o
    custom-columns=NAME:.metadata.name,BOOTSTRAP:.spec.template.spec.bootstrap.configRef.kind
  proof: The AL2023 group shows `EKSConfig` or `EKSConfigTemplate`.
  links:
    - title: EKSConfig or NodeadmConfig
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/eks/creating-a-cluster.md
  examples:
    match:
      - |
        kind: AWSMachineTemplate
        spec: {template: {spec: {ami: {eksLookupType: AmazonLinux2023}}}}
        ---
        kind: EKSConfigTemplate
        # the machines stay in Provisioned
    described_as:
      - capa eks workers stopped joining when we moved to the 2023 image
      - >-
        put an al2023 ami id in the AWSMachineTemplate and kept our EKSConfigTemplate, instances run
        but cloud-init says that bootstrap.sh is gone
      - >-
        cluster api eks nodes on the new amazon linux have nodeadm failing with no config found, the
        user data capa wrote is still a shell script
      - >-
        had to leave AL2 for 1.33, changed only eksLookupType, and now the capi machines stay
        Provisioned with no kubelet running
      - >-
        our capa AWSMachinePool rolled to amazon linux 2023 and preBootstrapCommands and
        kubeletExtraArgs do nothing, no node registers
      - >-
        does the capa eks bootstrap provider speak nodeadm? with the 2023 images my workers boot and
        just sit idle

- id: capa-ami-or-version-required
  title: The machine has neither an AMI id nor a Kubernetes version
  match:
    - spec.ami.id or Machine's spec.version must be defined
    - ami.id or MachinePool's spec.template.spec.version must be defined
  cause: >-
    CAPA finds an AMI by Kubernetes version unless it is given an id. The Machine or MachinePool has
    no `version`, and its AWS template has no `ami.id`.
  fix: >-
    Set `spec.template.spec.version` on the MachineDeployment or MachinePool to the control plane's
    version, or set `ami.id` in the AWS template.
  confirm: kubectl get machinedeployments,machinepools -A
  proof: The group's `VERSION` is empty.
  links:
    - title: CAPA source, ec2/instances.go
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/services/ec2/instances.go
  examples:
    match:
      - Either AWSMachinePool's spec.awslaunchtemplate.ami.id or MachinePool's spec.template.spec.version must be defined
    described_as:
      - capa does not know which image to use for my pool

- id: capa-no-subnet-for-machine
  title: No private subnet of the cluster fits the machine
  match:
    - text: "availabilityZones: {us|eu|ap|ca|sa|me|af|il} {east|west|central|north|south|northeast|southeast} {1|2|3|4}"
      also: ["{AWSMachinePool|AWSManagedMachinePool}"]
      unless: ["{east|west|central|north|south|northeast|southeast} {1|2|3|4} {a|b|c|d|e|f}", "{1a|1b|2a|wlz}"]
      note: "Here `availabilityZones` holds a region; a zone's name ends in a letter, as in `us-east-1a`."
      confidence: medium
    - when: {tool: "capa", setting.failure_domain: "??-*-[1-9]"}
      unless: ["wlz"]
      note: "Here `failureDomain` holds a region; a zone's name ends in a letter, as in `us-east-1a`."
    - getting subnets for {spec|parent} azs
    - "failed getting nodegroup subnets"
    - failed to run machine ... no subnets available
    - text: no subnets available in availability zone
      when: {tool: "capa"}
    - no subnets found for supplied availability zone
    - mentions: ["capa|capi|cluster api|cluster-api|clusterctl|awsmachine*|awscluster*|awsmanaged*", "no subnet*|only public subnet*|no private subnet*", "machine*|instance*", "fail*|error|not created|stuck"]
    - text: "cannot enable private subnets restriction when no private subnets are specified"
      note: "Here `restrictPrivateSubnets` is on for the EKS control plane; list private subnets or turn it off."
  cause: >-
    CAPA places a machine in a private subnet from the cluster's `spec.network.subnets`, in the
    machine's `failureDomain` if it has one. There is none: the cluster has only public subnets
    (those that route to an internet gateway), or no subnet in that zone.
  fix: >-
    List a private subnet for each zone in use under `spec.network.subnets`, or change
    `failureDomain` or `availabilityZones` to a zone that has one. To use a public subnet on
    purpose, set `publicIP: true` and `subnet.id` in the machine template.
  risk: A new `failureDomain` or machine template also replaces the group's working machines.
  confirm: kubectl get awsclusters,awsmanagedcontrolplanes -A -o jsonpath='{..network.subnets}'
  proof: No subnet with `isPublic` false is in the machine's zone.
  links:
    - title: CAPA source, ec2/instances.go
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/services/ec2/instances.go
  examples:
    match:
      - |
        kind: AWSManagedMachinePool
        spec:
          availabilityZones:
            - eu-west-1
      - 'failed to create AWSMachine instance: failed to run machine "shop-prod-md-0-x7k2p", no subnets available in availability zone "us-east-1c"'
      - >-
        AWSManagedControlPlane "shop-prod" is invalid: spec.restrictPrivateSubnets: cannot enable
        private subnets restriction when no private subnets are specified
    no_match:
      - |
        kind: AWSManagedMachinePool
        spec:
          availabilityZones:
            - eu-west-1a
      - "kind: AWSMachinePool spec: availabilityZones: [us-west-2-lax-1a]"
    described_as:
      - with our existing vpc cluster api finds nowhere to put the instances
      - >-
        pointed capa at the default vpc, which only has public subnets, the load balancer is created
        and the machines can't be placed
      - >-
        set failureDomain to us-east-1d on a machinedeployment and its machines never launch, the
        others in a, b and c do
      - >-
        brought our own network to cluster api and listed the subnets, the controller still says
        that none is available for the instance
      - |
        kind: AWSCluster
        subnets:
          - {id: subnet-0a1b2c3d, isPublic: true}
        # the only subnet; control plane machine is never run
      - >-
        our capa pool names three availabilityZones but the cluster network only covers two, and the
        node group is not created

- id: capa-subnet-selector-mismatch
  title: The machine's subnet id or filters select no usable subnet
  match:
    - text: no subnets available matching criteria
      also:
        - "{capa|capi|clusterctl|x-k8s.io|AWSCluster|AWSMachine|AWSManaged|failed to run machine}"
    - subnets matching criteria but post-filtering failed
    - availability zone ... does not match failure domain
    - unable to find subnet ... among the AWSCluster subnets
  cause: >-
    The `subnet` id or filters match nothing, or every match is ruled out: it is in another zone
    than the Machine's `failureDomain`, is private while `publicIP` is true, or is not among the
    cluster's subnets. A KubeadmControlPlane spreads machines over zones, so a single pinned subnet
    fails for the rest.
  fix: >-
    Remove `subnet` from the template and let the failure domain choose, or use filters that match
    one subnet in every zone. Make sure that each is listed in the AWSCluster's
    `spec.network.subnets`.
  risk: A new machine template also replaces the group's working machines.
  confirm: >-
    aws ec2 describe-subnets --filters Name=vpc-id,Values={vpc} --region {region} --query
    'Subnets[].[SubnetId,AvailabilityZone,Tags]'
  proof: No subnet both fits the id or filters and lies in the Machine's `failureDomain`.
  links:
    - title: CAPA source, ec2/instances.go
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/services/ec2/instances.go
  examples:
    match:
      - failed to run machine "shop-prod-cp-x7k2p", found 1 subnets matching criteria but post-filtering failed. subnet "subnet-0a1b2c3d" availability zone "us-east-1a" does not match failure domain "us-east-1b".
    described_as:
      - the second control plane machine fails because I pinned a subnet
      - >-
        selecting subnets by tag filter in the AWSMachineTemplate, capa says that the matches were
        all filtered out
      - >-
        hard-coded one subnet id for the capi masters, one comes up and the rest complain that the
        zone doesn't match
      - >-
        made a new subnet for gpu workers and referenced it in the machine template only, capa won't
        use it

- id: capa-public-ip-needs-public-subnet
  title: The machine asks for a public IP but has no public subnet
  match:
    - with public IP, no public subnets available
    - failed to reconcile bastion host, no public subnets are available
  cause: >-
    `publicIP: true`, or an enabled bastion, needs a subnet whose route table leads to an internet
    gateway. The cluster lists none, or none in the machine's zone.
  fix: >-
    Drop `publicIP` or set `bastion.enabled: false`, and reach nodes through Session Manager.
    Otherwise add a public subnet in that zone to `spec.network.subnets`.
  risk: >-
    Dropping `publicIP` takes a new machine template, which also replaces the group's working
    machines.
  confirm: kubectl get awsclusters -A -o jsonpath='{..network.subnets}'
  proof: No subnet in the machine's zone has `isPublic` true.
  links:
    - title: CAPA source, ec2/instances.go
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/services/ec2/instances.go
  examples:
    match:
      - failed to run machine "shop-prod-md-0-x7k2p" with public IP, no public subnets available in availability zone "eu-west-1b"
    described_as:
      - the bastion is never created in our private vpc

- id: capa-instance-terminated
  aliases: [capa-machine-in-failed-state]
  title: The machine's EC2 instance was terminated outside Cluster API
  match:
    - EC2 instance state {terminated|shutting-down|stopped|stopping} is unexpected
    - text: "{InstanceUnexpectedTermination|Unexpected EC2 instance termination}"
      also:
        - "{capa|capi|clusterctl|x-k8s.io|AWSCluster|AWSMachine|AWSManaged|InstanceUnexpectedTermination}"
    - text: InstanceTerminated
      when: {tool: capa}
      near: [Error]
      confidence: medium
    - text: failed to find instance by id
      when: {tool: capa}
    - text: Error state detected, skipping reconciliation
      confidence: medium
      when: {tool: capa}
      note: Here the AWSMachine already has a `failureReason`, which is final.
  cause: >-
    The instance behind the AWSMachine is gone or stopping, and CAPA never relaunches one for the
    same Machine. Usually Spot was reclaimed or someone terminated it. If it died seconds after
    launch, the controller's role probably cannot use the KMS key that encrypts its EBS volume.
  fix: >-
    Read the instance's StateReason, and fix the key policy if it names the volume or KMS key. Then
    delete the Machine so that its owner makes a new one, and add a MachineHealthCheck to do that
    for you.
  risk: Deleting a control plane Machine removes an etcd member, so check quorum first.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].StateReason'
  proof: >-
    A code such as `Server.SpotInstanceTermination` or `Client.UserInitiatedShutdown`;
    `Client.InternalError` points at the KMS key. After about an hour the instance is no longer
    listed.
  links:
    - title: CAPA source, controllers/awsmachine_controller.go
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/controllers/awsmachine_controller.go
  examples:
    match:
      - 'Failure Message: Failure detected from referenced resource Kind=AWSMachine with name "shop-prod-md-0-x7k2p": EC2 instance state "terminated" is unexpected'
      - '"Error state detected, skipping reconciliation" controller="awsmachine" AWSMachine="default/shop-prod-md-0-x7k2p"'
    described_as:
      - a machine is in the Failed phase and is never replaced
      - >-
        spot took back a cluster api worker last night, the Machine is Failed and the deployment
        stays one short
      - >-
        capa instances go from pending straight to terminated in seconds since we turned on ebs
        encryption with our own key
      - >-
        a cost script stopped our capi ec2 instances overnight and the machines now show an
        unexpected state error
      - fixed the underlying aws problem but the capi machine is still Failed and is not retried

- id: capa-secret-userdata-not-loaded
  title: cloud-init never loads the user data that CAPA keeps in Secrets Manager
  match:
    - text: "boothooks/part-001 line ... aws command not found"
      note: "Here the AMI has no AWS CLI: install it in the image."
      confidence: medium
    - text: No such file or directory ... /etc/secret-userdata.txt
      confidence: medium
    - text: /etc/secret-userdata.txt
      also: ["{failed stage init|failed run of stage init|Traceback|RuntimeError}"]
      confidence: medium
    - mentions: ["capa|capi|cluster api|cluster-api|clusterctl|awsmachine*|awscluster*|awsmanaged*", "cloud-init|boothook", "23.3*|secret-userdata*|custom ami|image-builder", "fail*|not join*|never|stuck|not run*"]
  unless:
    - "{Running pre-flight checks|This node has joined the cluster|control-plane has initialized successfully}"
  cause: >-
    CAPA's boothook downloads the real user data from Secrets Manager to `/etc/secret-userdata.txt`
    and restarts cloud-init. One warning about the missing file is normal. But without
    image-builder's datasource, newer cloud-init (23.3 on) treats it as fatal, so kubeadm never
    runs. An AMI without the AWS CLI fails the same way.
  fix: >-
    Use a current CAPA AMI, or rebuild yours with a current image-builder, which adds that
    datasource. Otherwise pin cloud-init below 23.3, or set `cloudInit.insecureSkipSecretsManager:
    true`. Each takes a new AWSMachineTemplate.
  command: "ami: { id: <ami-from-a-current-image-builder> }  # in a new AWSMachineTemplate"
  prevent: >-
    Pin the AMI by id, and boot one machine from each new image before rolling it out.
  risk: >-
    A new template replaces the group's machines. Skipping Secrets Manager leaves the join token,
    and on control plane nodes the CA keys, readable in EC2 user data.
  safety: >-
    Machines that never joined run nothing. Healthy ones of the same group are drained and replaced
    too, so try the image on one MachineDeployment first, and keep the old template to go back.
  confirm: aws ec2 get-console-output --instance-id {instance} --latest --output text
  proof: >-
    cloud-init fails on `/etc/secret-userdata.txt` or a missing `aws` command, and no kubeadm output
    follows. On Xen types such as t2, leave out `--latest`.
  variants:
    - when: {ami_family: AL2023}
      cause: >-
        By default CAPA keeps the real user data in Secrets Manager, and AL2023 lacks the cloud-init
        datasource that loads it, so the node is never configured.
      fix: >-
        Set `cloudInit.insecureSkipSecretsManager: true` in the AWSMachineTemplate, as CAPA requires
        for AL2023. An existing template needs a copy under a new name.
      command: "cloudInit: { insecureSkipSecretsManager: true }"
      risk: >-
        A new template replaces the group's machines. The bootstrap data becomes readable in EC2
        user data, so keep secrets out of it.
      confirm: >-
        kubectl get awsmachinetemplates -A -o
        custom-columns=NAME:.metadata.name,SKIP:.spec.template.spec.cloudInit.insecureSkipSecretsManager
      proof: "`SKIP` is not true for the AL2023 template."
  links:
    - title: Machines with cloud-init 23.3 fail to join
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4745
    - title: User data privacy
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/userdata-privacy.md
  examples:
    match:
      - |-
        util.py[WARNING]: failed stage init
        RuntimeError: [Errno 2] No such file or directory: '/etc/secret-userdata.txt' for url: file:///etc/secret-userdata.txt
    described_as:
      - with our freshly built ubuntu image kubeadm never runs on the capa instance
      - >-
        built our own node image for cluster api with the latest packages, instances boot and
        cloud-init crashes on a missing include file. the older image is fine
      - >-
        used a stock canonical ami with kubeadm installed for capa, there is no kubeadm log at all
        and the user data is just a mime boothook
      - >-
        after patching the golden image, capi machines download their secret but never execute it,
        cloud-init status says error
      - >-
        capa with a rhel image: the box is up, /run/kubeadm is empty and cloud-init stopped in its
        init stage. skipping secrets manager makes it work
      - >-
        nodes from last month's image-builder run join, this month's with a newer cloud-init do
        nothing after boot
    no_match:
      - |-
        util.py[WARNING]: [Errno 2] No such file or directory: '/etc/secret-userdata.txt' for url: file:///etc/secret-userdata.txt
        +++ aws.cluster.x-k8s.io encrypted cloud-init script finished
        [preflight] Running pre-flight checks
        This node has joined the cluster:
      - |-
        !!! AWS CLI reported unknown error 255 for SecretsManager::GetSecretValue
        !!! Connect timeout on endpoint URL: "https://secretsmanager.eu-west-1.amazonaws.com/"
        util.py[WARNING]: [Errno 2] No such file or directory: '/etc/secret-userdata.txt' for url: file:///etc/secret-userdata.txt

- id: capa-userdata-secret-unreachable
  title: The instance cannot fetch its bootstrap data from Secrets Manager
  match:
    - text: could not get secret value
      also: ['{aws.cluster.x-k8s.io|AWS CLI reported}']
    - text: Failed to get secret value after {n:int} attempts
      also: ['{capa|capi|clusterctl|x-k8s.io|AWSCluster|AWSMachine|AWSManaged|AWS CLI reported}']
    - text: AWS CLI reported {service error|unknown error} ... for SecretsManager::GetSecretValue
    - text: aws.cluster.x-k8s.io encrypted cloud-init script ... exiting with status
      confidence: medium
  outranks: [capa-secret-userdata-not-loaded]
  cause: >-
    CAPA's boot script reads the user data from Secrets Manager with the instance profile, and the
    call failed. The subnet has no NAT route or `secretsmanager` VPC endpoint, the profile lacks
    `secretsmanager:GetSecretValue` and `DeleteSecret` on `aws.cluster.x-k8s.io/*`, or the AMI has
    no AWS CLI.
  fix: >-
    Read the CLI's error in `/var/log/cloud-init-output.log`. Add the route or endpoint for a
    timeout; for a denial, set `iamInstanceProfile` to a profile made by clusterawsadm. Then delete
    the Machine, since the script runs only once.
  risk: Deleting the Machine terminates its instance.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --latest --output text --region {region}
  proof: >-
    A line that begins "AWS CLI reported" names an error for `SecretsManager::GetSecretValue`. On
    Xen types such as t2, leave out `--latest`.
  links:
    - title: User data privacy
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/userdata-privacy.md
  examples:
    match:
      - "!!! [2025-03-02T10:11:12+00:00] AWS CLI reported unknown error 255 for SecretsManager::GetSecretValue"
    described_as:
      - capa instances in an isolated subnet hang at boot fetching a secret
      - >-
        air-gapped vpc with endpoints for ec2 and ecr, cluster api masters boot and the console log
        shows a connect timeout to secretsmanager
      - >-
        swapped in our own instance profile on the AWSMachineTemplate and now the boot script gets
        access denied reading its user data
      - >-
        behind a proxy, capa nodes never bootstrap, the aws cli call at the top of cloud-init-output
        retries and exits
      - >-
        left iamInstanceProfile out of my capi machine template, the instance starts and says unable
        to locate credentials while getting a secret value
      - >-
        removed the nat gateway to save money and new capa machines can't pull down their encrypted
        cloud-init
    no_match:
      - >-
        +++ [2025-03-02T10:11:12+00:00] AWS CLI reported successful execution for
        SecretsManager::GetSecretValue
      - >-
        pod/billing-7d9f: could not get secret value from SecretsManager: ResourceNotFoundException

- id: capa-ignition-needs-bucket
  title: Ignition user data needs an S3 bucket on the AWSCluster
  match:
    - using Ignition by default requires a cluster wide object storage
    - using Ignition with ... storageType=ClusterObjectStore
    - requested object creation but bucket management is not enabled
  cause: >-
    For Ignition (Flatcar), CAPA puts each machine's bootstrap data in an S3 bucket, and
    `spec.s3Bucket` is not set on the AWSCluster.
  fix: >-
    Set `spec.s3Bucket` with a name and the control plane and node instance profiles, and enable
    `s3Buckets` in the clusterawsadm configuration. Or set `ignition.storageType:
    UnencryptedUserData`, which leaves the secrets readable in EC2 user data.
  risk: >-
    Update the clusterawsadm stack from your existing configuration file, or its other settings are
    lost.
  confirm: kubectl get awsclusters -A -o jsonpath='{..s3Bucket}'
  proof: It prints nothing.
  links:
    - title: CAPA source, controllers/awsmachine_controller.go
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/controllers/awsmachine_controller.go
  examples:
    match:
      - "failed to resolve userdata: using Ignition by default requires a cluster wide object storage configured at `AWSCluster.spec.s3Bucket`."
    described_as:
      - flatcar machines are never created by capa
      - >-
        switched the capi bootstrap format to ignition and the awsmachine errors about object
        storage
      - >-
        trying flatcar on cluster api aws with my usual AWSCluster, no instance launches and it asks
        for a bucket
      - >-
        ubuntu workers are fine in this capa cluster, the ignition ones fail before ec2 is even
        called

- id: capa-s3-bucket-failed
  title: CAPA cannot create the S3 bucket for bootstrap data
  match:
    - text: failed to reconcile S3 Bucket for AWSCluster
      confidence: medium
    - text: creating S3 bucket ... {AccessDenied|BucketAlreadyExists}
      when: {tool: capa}
  cause: >-
    The controller may manage buckets only if the clusterawsadm stack has `s3Buckets.enable: true`,
    and only under the prefix `cluster-api-provider-aws-`. Bucket names are also global.
  fix: >-
    Give `spec.s3Bucket.name` that prefix and a unique ending, and update the stack with S3 buckets
    enabled.
  risk: >-
    Update the clusterawsadm stack from your existing configuration file, or its other settings are
    lost.
  confirm: kubectl get awsclusters -A -o jsonpath='{..s3Bucket.name}'
  proof: >-
    The name lacks the prefix `cluster-api-provider-aws-`. If it has it, the stack has buckets off,
    or the name is taken.
  links:
    - title: "CAPA source, clusterawsadm defaults"
      url: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/cmd/clusterawsadm/api/bootstrap/v1beta1/defaults.go
  examples:
    match:
      - "failed to reconcile S3 Bucket for AWSCluster default/shop-prod: ensuring bucket exists: creating S3 bucket: BucketAlreadyExists"
    described_as:
      - our flatcar cluster never gets its ignition bucket
