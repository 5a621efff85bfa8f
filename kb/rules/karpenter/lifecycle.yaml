- id: nodeclaim-not-registered
  kind: symptom
  title: Karpenter launched an instance that never registered as a node
  match:
    - text: deleted {nodeclaim|machine} ... node "" provider-id aws
      also: ['{created|launched} {nodeclaim|machine}']
      unless: ['{node ip|Node name ip|disrupting}']
      note: Here NodeClaims are deleted with an instance but no node name.
      confidence: medium
    - Node not registered with cluster
    - terminating due to registration ttl
    - text: "{NodeNotFound|Registered=False|Registered=Unknown}"
      near: ['{nodeclaim|karpenter}']
      confidence: medium
    - text: "NodeRegistrationHealthy{=False|, Status: False|, Status: Unknown -> False}"
      confidence: medium
    - text: RegistrationFailed
      near: [NodeRegistrationHealthy]
    - text: terminating due to timeout
      near: [registration]
    - Triggering termination for node that failed to join
    - text: "{state node doesn't contain both a node and a nodeclaim|Nodeclaim does not have an associated node}"
      unless: ['{NodeReady|KubeletReady|Reason: Initialized}']
      confidence: medium
    - mentions:
        - karpenter|nodeclaim*|ec2nodeclass
        - launch*|creat*|start*|running|provision*
        - not join*|never join*|won't join|don't join|doesn't join|not register*|never register*|won't register|don't register|doesn't register|fail to join|fails to join|fail to register|unable to join|not show* up
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - instance*|ec2|node*
        - not join*|never join*|won't join|don't join|doesn't join|can't join|fail to join|fails to join|unable to join|not register*|never register*|never become*|never turn into|never show*|never appear*
    - mentions:
        - karpenter
        - instance*|node*|vm
        - terminat*|destroy*|delet*|killed
        - as soon as it|right after launch*|immediately after launch*|seconds after launch*|after 15 minutes
    - mentions:
        - karpenter
        - instance*|node*
        - getting terminated|gets terminated|get terminated|are terminated|is terminated
        - as soon as|immediately|right away|within seconds
    - text: rolearn ... KarpenterController
      also:
        - "username: system:node"
        - "{not join|never join|don't join|not register*|never register*}"
      unless: [role/KarpenterNode]
      note: Here aws-auth maps the controller's role, not the node role.
      confidence: medium
    - KarpenterCannotRegisterNewNodes
  outranks: [instances-failed-to-join]
  known_as: [register, registration, join, access entry, unregistered]
  cause: >-
    EC2 started the instance, but its kubelet did not join. After 15 minutes Karpenter terminates it
    and tries again. Most often the Karpenter node role has no access entry or aws-auth mapping, the
    selected security groups or subnets give no path to the API server, or the user data does not fit
    the AMI.
  fix: >-
    Give the node role an `EC2_LINUX` access entry (`EC2_WINDOWS` for Windows), or map it in
    aws-auth with `system:bootstrappers` and `system:nodes`. Compare the instance's subnet and
    security groups with a working node's. Then read its console output or `journalctl -u kubelet`:
    `Unauthorized` means the role, a timeout the network. An instance that dies within a minute
    could not use its volume's KMS key.
  risk: >-
    An access entry overrides the role's aws-auth mapping, and a bad edit of aws-auth can lock
    everyone out. A change to the node class replaces its working nodes.
  safety: >-
    Adding an access entry or a security group rule restarts nothing. A change to the EC2NodeClass
    drifts its working nodes too.
  meanwhile: >-
    Scale up a managed node group for the Pending pods. To stop paying for instances that never
    join, set the NodePool's `limits.cpu` to 0, which keeps its nodes but replaces none that is lost
    or expires.
  prevent: >-
    Create the node role and its access entry together, pin the AMI alias, and alert on NodeClaims
    that stay unregistered for five minutes.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: The first error of the boot. On Xen types such as t2, leave out `--latest`.
  variants:
    - when: {ami_family: Windows}
      fix: >-
        Give the node role an `EC2_WINDOWS` access entry, or map it in aws-auth with
        `system:bootstrappers`, `system:nodes` and `eks:kube-proxy-windows`. Compare the instance's
        subnet and security groups with a working node's, and read its console output. An instance
        that dies within a minute could not use its volume's KMS key.
    - when: {compute: auto-mode}
      fix: >-
        Give the NodeClass's role an access entry of type `EC2`, with the access policy
        `AmazonEKSAutoNodePolicy`. Compare the NodeClass's subnets and security groups with a
        working node's, and read the instance's console output. An instance that dies within a
        minute could not use its volume's KMS key.
  causes:
    - rule: node-role-not-mapped
      how_to_tell: The role in the EC2NodeClass is in neither the access entries nor aws-auth.
    - rule: security-group-blocks-api-server
      how_to_tell: The selected security groups are not admitted by the cluster's on 443.
    - rule: nodes-have-no-route-out
      how_to_tell: The subnet selector also matches public, intra or pod subnets with no NAT route.
    - rule: access-entry-wrong-type
      how_to_tell: >-
        The node role has an access entry, but not of the nodes' type, which is `EC2_LINUX` for
        Linux.
    - rule: ami-family-mismatch
      how_to_tell: amiFamily is not the family of the selected AMI.
      likelier_with: ['{amiSelectorTerms: id|custom ami|golden ami}']
    - rule: custom-ami-without-bootstrap
      how_to_tell: amiFamily is Custom and userData does not join the node.
      likelier_with: ['amiFamily: Custom']
    - rule: ebs-kms-key-not-usable
      how_to_tell: The instance terminates within a minute, and its volume uses your own KMS key.
      likelier_with: ['{kmsKeyID|kms|within seconds|immediately terminated}']
    - rule: user-data-script-failed
      how_to_tell: cloud-init's output ends in an error from your own script.
      likelier_with: ['{userData|user data}']
    - rule: al2023-bootstrap-script
      how_to_tell: The alias is now AL2023, and userData still calls `bootstrap.sh`.
      likelier_with: [al2023]
    - rule: node-role-missing-policies
      how_to_tell: The node role lacks AmazonEKSWorkerNodePolicy or ECR read access.
    - rule: vpc-endpoint-missing
      how_to_tell: The subnets are isolated and lack the ec2, ecr or sts endpoint.
      likelier_with: ['{private cluster|no nat|isolated|no internet|air gapped}']
    - rule: karpenter-public-subnet-selected
      how_to_tell: Only instances in some subnets fail, and those have no public IP.
      likelier_with: ['{some nodes|sometimes|intermittent*|one zone}']
    - rule: access-entry-role-recreated
      how_to_tell: The node role was deleted and recreated after its access entry was made.
      likelier_with: [recreated]
    - rule: karpenter-ami-selector-too-broad
      how_to_tell: A wildcard name term also selects AMIs of another OS or Kubernetes version.
  questions:
    - asked: [what is a nodeclaim, what does nodeclaim mean, nodeclaim vs node]
      answer: >-
        A NodeClaim is Karpenter's record of one instance that it asked for. It becomes Launched
        when EC2 starts it, Registered when its kubelet joins, and Initialized when the node is
        Ready for pods.
    - asked:
        - which role do karpenter nodes use
        - how do I find the karpenter node role
        - node role or controller role
      answer: >-
        `kubectl get ec2nodeclass -o wide` shows it, from `spec.role`. That role needs the access
        entry (`EC2_LINUX`, or `EC2_WINDOWS`); the controller's role is a different one and needs
        none.
    - asked:
        - how do I keep the instance around to debug
        - it gets terminated before I can look
        - how do I get logs from the nodeclaim's instance
      answer: >-
        You have 15 minutes. Take the instance id from `kubectl get nodeclaims -o wide`, then read
        `aws ec2 get-console-output --instance-id {instance} --latest`, or open an SSM session and
        run `journalctl -u kubelet`.
    - asked:
        - why do managed nodes join but not karpenter's
        - managed node group works, why not karpenter
        - what is different about karpenter nodes
      answer: >-
        EKS maps a managed group's role and attaches the cluster security group for you. Karpenter's
        nodes have their own role, which you must map, and only the subnets and security groups that
        the EC2NodeClass selects.
    - asked:
        - should I delete the stuck nodeclaims
        - do I need to clean up nodeclaims
        - will karpenter retry by itself
      answer: >-
        It retries by itself. After a fix to access or the network, running instances usually join
        within a minute. After a change to the EC2NodeClass, delete the unregistered NodeClaims to
        skip the wait; they hold no pods.
    - asked:
        - am I paying for those instances
        - do unregistered nodes cost money
        - how do I stop it launching more
      answer: >-
        Yes, each is billed until Karpenter ends it, and then it launches another. Setting the
        NodePool's `limits.cpu` to 0 stops that, and all other scale-up in that pool.
    - asked:
        - can I raise the 15 minute timeout
        - is the registration timeout configurable
        - do the nodes just need longer
      answer: >-
        More time would not help: a healthy Linux node registers in a minute or two. If user data
        really takes that long, bake its work into the AMI.
    - asked:
        - which field picks the security groups
        - where do karpenter nodes get their security groups
        - how do I change which groups they get
      answer: >-
        `spec.securityGroupSelectorTerms` in the EC2NodeClass; `status.securityGroups` shows what
        matched. Changing it drifts and replaces that class's nodes.
    - asked:
        - how do I keep karpenter out of a subnet
        - which field picks the subnets
        - that subnet must stay isolated
      answer: >-
        `spec.subnetSelectorTerms` in the EC2NodeClass. Remove the `karpenter.sh/discovery` tag from
        that subnet, or list the wanted ones by ID. Nodes in that subnet then drift, and are drained
        and replaced.
    - asked:
        - how do I stop the launch loop
        - can I pause karpenter while I debug
        - it keeps launching more
      answer: >-
        Set `spec.limits.cpu: 0` on the NodePool. Running nodes stay, but the pool launches nothing,
        not even to replace a lost node, until you restore the limit.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
    - {title: Instances launch but do not join, url: "https://github.com/aws/karpenter-provider-aws/issues/6885"}
  examples:
    match:
      - "nodeclaim web-x7k2p  Message: Node not registered with cluster  Reason: NodeNotFound  Status: Unknown  Type: Registered"
    described_as:
      - karpenter starts ec2 instances, kills them after fifteen minutes and starts new ones
      - >-
        nodeclaims stay at ready unknown with no node name. i can see the instances running in the
        ec2 console but kubectl get nodes never lists them and the pods stay pending
      - >-
        Karpenter is burning money: it boots a machine, the machine shows 2/2 checks in EC2, never
        appears in the cluster, and it's swapped for another. Managed group workers join without
        trouble.
      - >-
        The nodeclaim has launched true, an instance id and a zone, but registered stays unknown and
        the NODE column is blank. No errors in the controller log.
      - >-
        First time using karpenter, created the node role by hand. Pods get nominated, EC2s come up,
        but the cluster never gains a worker.
      - >-
        After we recreated the cluster, every VM from karpenter is a ghost, visible in AWS and
        unknown to kubernetes.
    no_match:
      - |-
        Normal Launched 2m karpenter Status condition transitioned, Type: Launched, Status: Unknown -> True, Reason: Launched
        Normal DisruptionBlocked 2m karpenter Nodeclaim does not have an associated node
        Normal Registered 90s karpenter Status condition transitioned, Type: Registered, Status: Unknown -> True, Reason: Registered
        Normal Initialized 70s karpenter Status condition transitioned, Type: Initialized, Status: Unknown -> True, Reason: Initialized
      - >-
        {"level":"DEBUG","message":"terminating due to
        timeout","timeout":"5m0s","reason":"launch_timeout"}

- id: karpenter-launch-failed
  kind: symptom
  title: Karpenter could not launch the instance
  match:
    - failed launching nodeclaim
    - text: "{Could not launch node|Provisioning failed, launching node}"
      confidence: medium
    - text: "{launching|creating} {nodeclaim|machine}, creating instance"
      confidence: medium
    - text: with fleet error(s)
      confidence: medium
    - "{Error getting launch template configs|Error creating fleet request}"
    - text: LaunchFailed
      near: [nodeclaim]
    - too few instances returned
    - text: terminating due to timeout
      near: [launch_timeout]
  cause: >-
    The EC2 calls for a NodeClaim failed, and Karpenter gives the claim up after five minutes. The
    end of the error in its log holds EC2's own code. Usually the controller's role is denied, the
    allowed types have no capacity or quota, or the account has no service-linked role for Spot.
  fix: >-
    Read the NodeClaim's Launched condition, the controller's log, or the CreateFleet and
    CreateLaunchTemplate events in CloudTrail. For a denial add the action to the controller's IAM
    policy; for capacity allow more types and zones.
  risk: Consolidation may then replace running nodes with cheaper types that you allow.
  safety: >-
    Looking or adding permissions changes no node. Wider requirements drift none, but give
    consolidation more choice.
  meanwhile: >-
    Allow more instance families, zones and `on-demand` in the NodePool, or scale up a managed node
    group.
  prevent: >-
    Allow many instance types and zones, upgrade the controller's IAM policy with the chart, and
    alert on `karpenter_cloudprovider_errors_total`.
  confirm: kubectl describe nodeclaims
  causes:
    - rule: insufficient-instance-capacity
      how_to_tell: The code is InsufficientInstanceCapacity.
      confirm: kubectl -n {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50
      likelier_with: [gpu]
    - rule: karpenter-launch-not-authorized
      how_to_tell: The code is UnauthorizedOperation.
      confirm: kubectl describe nodeclaims
      likelier_with: ['{just installed|new cluster|upgrad*}']
    - rule: vcpu-quota-exceeded
      how_to_tell: The code is VcpuLimitExceeded.
    - rule: spot-capacity-unavailable
      how_to_tell: The code is UnfulfillableCapacity.
      confirm: kubectl -n {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50
      likelier_with: [spot]
    - rule: service-linked-role-missing
      how_to_tell: The code is ServiceLinkedRoleCreationNotPermitted.
      likelier_with: ['{spot|new account}']
    - rule: subnet-out-of-ips
      how_to_tell: The code is InsufficientFreeAddressesInSubnet.
    - rule: scp-denies-launch
      how_to_tell: The denial names a service control policy.
    - rule: spot-quota-exceeded
      how_to_tell: The code is MaxSpotInstanceCountExceeded.
    - rule: passrole-denied
      how_to_tell: The decoded denial names iam:PassRole on the node role.
    - rule: instance-profile-not-found
      how_to_tell: The instance profile name is called invalid.
    - rule: ebs-kms-key-not-usable
      how_to_tell: The instance starts and is terminated within seconds.
      likelier_with: [kms]
    - rule: automode-custom-tags-denied
      how_to_tell: The cluster runs Auto Mode and the NodeClass sets tags.
      likelier_with: [auto mode]
    - rule: block-device-mapping-invalid
      how_to_tell: The code is InvalidBlockDeviceMapping.
  questions:
    - asked:
        - does karpenter retry a failed launch
        - how long does karpenter avoid an instance type
        - will it try another instance type
      answer: >-
        Yes. After a capacity error it skips that type, zone and capacity type for three minutes and
        tries the others that the NodePool allows. Other errors are retried with backoff.
    - asked:
        - where do I see the full launch error
        - how do I find the CreateFleet error
        - where is the ec2 error for karpenter
      answer: >-
        In the Launched condition of `kubectl describe nodeclaims`, in `kubectl -n
        {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50`, and in CloudTrail
        under `CreateFleet`.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - '{"level":"ERROR","logger":"controller","message":"failed launching nodeclaim","NodeClaim":{"name":"web-x7k2p"}}'
    described_as:
      - nodeclaims appear but no ec2 instance is ever created
      - >-
        Karpenter logs created nodeclaim, and a second later an error that it couldn't launch it.
        The claim has no type, zone or provider id, and the EC2 console stays empty.
      - >-
        kubectl get nodeclaims is a list of blank rows with ready false, they get deleted and
        recreated every few minutes, and the fleet call comes back with errors.
    no_match:
      - >-
        {"level":"INFO","time":"2026-03-01T10:00:00.000Z","logger":"controller","message":"launched
        nodeclaim","controller":"nodeclaim.lifecycle","NodeClaim":{"name":"web-x7k2p"},"provider-id":"aws:///eu-west-1a/i-0a1b2c3d4e5f60718"}
      - >-
        {"level":"DEBUG","message":"terminating due to
        timeout","timeout":"15m0s","reason":"registration_timeout"}

- id: karpenter-launch-template-vanished
  title: A launch template that Karpenter cached has been deleted
  match:
    - launch templates not found when creating fleet request
    - text: InvalidLaunchTemplateName.NotFoundException
      near: ['{karpenter|nodeclaim|fleet}']
      confidence: medium
    - Launch template used for instance launch wasn't found
  outranks: [launch-template-not-found]
  cause: >-
    Karpenter generates launch templates, caches their names and deletes unused ones. This one was
    gone at launch: removed by a clean-up job, by a second Karpenter with the same cluster name, or
    in a race with its own expiry.
  fix: >-
    A single occurrence heals on retry. If it repeats, restart the controller to clear its cache and
    look in CloudTrail for who calls DeleteLaunchTemplate.
  confirm: >-
    aws cloudtrail lookup-events --region {region} --lookup-attributes
    AttributeKey=EventName,AttributeValue=DeleteLaunchTemplate --max-results 10
  proof: Someone other than this cluster's controller deletes `karpenter.k8s.aws/` templates.
  links:
    - {title: Karpenter's instance provider, url: "https://github.com/aws/karpenter-provider-aws/blob/main/pkg/providers/instance/instance.go"}
  examples:
    match:
      - creating instance, launch templates not found when creating fleet request
    described_as:
      - karpenter refers to a launch template that is not there

- id: karpenter-unregistered-taint-missing
  title: The node joined without the karpenter.sh/unregistered taint
  match:
    - missing required startup taint, karpenter.sh/unregistered
    - "UnregisteredTaint{NotFound|Missing}"
    - taint must be present on Karpenter-managed nodes
    - prevents registration related race conditions on Karpenter-managed nodes
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "unregistered taint|unregistered"
        - "missing|custom"
      unless: ["{register-with-taints|registerWithTaints key} ... karpenter.sh/unregistered"]
    - text: "amiFamily: Custom"
      also: ["apiVersion: karpenter.k8s.aws/v1 kind", "userData", "{--register-with-taints|registerWithTaints}"]
      unless: ["unregistered"]
      confidence: medium
  cause: >-
    From 1.0 a node must register with the taint `karpenter.sh/unregistered:NoExecute`, which
    Karpenter removes once it has synced labels and taints. With `amiFamily: Custom`, or user data
    that starts the kubelet with its own taints, it is missing. Early 1.x releases then fail the
    NodeClaim; later ones only warn.
  fix: >-
    Add `--register-with-taints=karpenter.sh/unregistered:NoExecute` to the kubelet's flags in your
    user data, or the same under `registerWithTaints` or Bottlerocket's `node-taints`. Or set the
    AMI's real `amiFamily` and let Karpenter write the bootstrap.
  risk: The change drifts the nodes, and Karpenter replaces them.
  confirm: >-
    kubectl get ec2nodeclass -o jsonpath='{.items[*].spec.userData}'
  proof: The user data starts the kubelet without `karpenter.sh/unregistered`.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
    - {title: Missing required startup taint, url: "https://github.com/kubernetes-sigs/karpenter/issues/1635"}
  examples:
    match:
      - '"controller":"nodeclaim.lifecycle","error":"missing required startup taint, karpenter.sh/unregistered"'
      - |
        Our nodes fail to register with this class:
        apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        spec:
          amiFamily: Custom
          userData: |
            kubelet --register-with-taints=team=web:NoSchedule
    no_match:
      - |
        apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        spec:
          amiFamily: Custom
          userData: |
            kubelet --register-with-taints=karpenter.sh/unregistered:NoExecute
    described_as:
      - custom ami nodes join and are then removed since karpenter 1.0
      - |
        # nodes join and are dropped again since 1.0
        kind: EC2NodeClass
        spec:
          amiFamily: Custom
          userData: |
            /etc/eks/bootstrap.sh shop-prod --kubelet-extra-args '--node-labels=team=web'
      - >-
        We write our own bootstrap for a golden image. Following the v1 upgrade the workers show up
        Ready, yet karpenter never marks the claim registered and kills them after fifteen minutes,
        mentioning a taint.
      - >-
        Each new node with our Custom family gets an event about registration race conditions and a
        taint that should have been there.

- id: karpenter-startup-taint-remains
  title: A start-up taint is never removed from the node
  match:
    - '{StartupTaint|KnownEphemeralTaint} "{taint}" still exists'
    - 'Startup taint "{taint}" is still on the node'
    - "{StartupTaintsExist|KnownEphemeralTaintsExist}"
    - mentions:
        - "karpenter|nodeclaim*"
        - "startup taint*|startuptaint*"
        - "not removed|never removed|stuck|remain*|still there"
    - text: "startupTaints"
      also: ["{nothing removes|never removed|not removed|never goes away|stays on the node}"]
      confidence: medium
  unless: ['KnownEphemeralTaint node.kubernetes.io/{not-ready|unreachable}']
  known_as: [startup taint, taint, startupTaints, agent not ready, cilium taint]
  cause: >-
    Karpenter counts a node as initialized only when its start-up taints are gone, and {taint|one}
    is still there. The agent that removes it (Cilium, the EBS or EFS CSI node pod, the cloud
    controller) is not running there or does not tolerate the node's other taints. Early 1.0
    releases could also put back a taint that was removed very quickly.
  fix: >-
    Check that agent's DaemonSet pod on the node and its tolerations. Remove `startupTaints` entries
    for agents that you do not run. If the agent is healthy, restart its pod and upgrade Karpenter.
  command: |-
    kubectl taint node {node} <taint-key>-  # one node, once its agent works
  risk: >-
    Editing `startupTaints` replaces the pool's nodes. Removing the taint before its agent works
    lets pods start without their network or storage.
  safety: >-
    Safe only if that agent works on the node; otherwise pods start without their network or storage.
    Editing `startupTaints` replaces the pool's nodes.
  confirm: >-
    kubectl get pods -A -o wide --field-selector spec.nodeName={node}
  proof: The agent that owns the taint has no pod on the node, or one that is not ready.
  questions:
    - asked: [what is a startup taint, taints vs startupTaints, who removes the startup taint]
      answer: >-
        It keeps pods off a new node until an agent such as Cilium or a CSI driver is ready and
        removes it. Karpenter never removes it, and pods need not tolerate it.
    - asked: [can I remove the taint by hand, is it ok to untaint the node,
        who is supposed to remove it]
      answer: >-
        The agent that it waits for, such as Cilium or a CSI driver, removes it. By hand frees only
        that node, and pods may start before their network or storage works.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
    - {title: Start-up taints restored after removal, url: "https://github.com/kubernetes-sigs/karpenter/issues/1772"}
  examples:
    match:
      - Initialized Unknown StartupTaintsExist StartupTaint "ebs.csi.aws.com/agent-not-ready:NoExecute" still exists
    described_as:
      - new karpenter nodes are ready but only daemonsets run on them
      - >-
        new nodes go ready but keep an agent-not-ready taint forever, the nodeclaim never
        initializes and the workload stays pending until we remove the taint by hand
      - >-
        Copied a NodePool example that has a cilium entry under startupTaints. We use the VPC CNI.
        Nodes arrive, look healthy and no application pod is ever placed on them.
      - >-
        Now and then a karpenter node keeps the efs.csi.aws.com or ebs agent-not-ready mark for
        hours, empty and never cleaned up, with pods waiting for it.

- id: karpenter-resource-not-registered
  title: The node never advertises a resource that Karpenter expects
  match:
    - 'Resource "{resource}" was requested but not registered'
    - "Expected resource \"{resource}\" didn't register on the node"
    - text: ResourceNotRegistered
      near: ["{nodeclaim|Initialized}"]
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "gpu|nvidia|neuron"
        - "not initializ*|never initializ*|uninitialized|no allocatable|not advertis*|still pending|stays pending"
        - "launch*|comes up|joins|provisions"
    - mentions:
        - "karpenter"
        - "gpu|nvidia"
        - "were provisioned|was provisioned|is provisioned|gets created|is created|came up|launched"
        - "still pending|still on pending|still in pending|stay* pending|remain* pending"
  known_as: [device plugin, gpu, nvidia plugin, extended resource, pod eni]
  cause: >-
    Karpenter launched the node for {resource|an extended resource} and waits for it to appear in
    the node's allocatable. For `nvidia.com/gpu` the device plugin is missing, does not tolerate the
    pool's taints, or the AMI has no driver. For `vpc.amazonaws.com/pod-eni`, security groups for
    pods are off. If no resource at all appears, the node never joined.
  fix: >-
    Run the NVIDIA (or Neuron or EFA) device plugin DaemonSet on these nodes with matching
    tolerations, on an accelerated AMI. For pod ENIs, set `ENABLE_POD_ENI=true` on the VPC CNI.
    Until then the node is neither initialized nor consolidated.
  command: >-
    helm install nvdp nvidia-device-plugin --repo
    https://nvidia.github.io/k8s-device-plugin -n nvidia --create-namespace --set gfd.enabled=true
    --set-json 'nfd.worker.tolerations=[{"key":"nvidia.com/gpu","operator":"Exists"}]'
  risk: Another AMI drifts the class's nodes, and Karpenter replaces them.
  safety: >-
    Safe: it adds DaemonSets and restarts no workload. Skip it on Bottlerocket's NVIDIA variant or
    with the GPU Operator, which bring their own plugin.
  confirm: >-
    kubectl get node {node} -o jsonpath='{.status.allocatable}'
  proof: The resource is absent, or 0.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - Initialized Unknown ResourceNotRegistered Resource "nvidia.com/gpu" was requested but not registered
    described_as:
      - karpenter brings up a gpu node but the pod still does not land on it
      - >-
        karpenter launches a g5 for the training pod and it joins, but the node shows no gpu in
        allocatable, the pod stays pending and the node is never cleaned up
      - >-
        Karpenter spun up a g4dn for our inference server, node is Ready, nodeclaim stays unknown.
        describe node has no nvidia line under capacity and we're paying for an idle card.
      - >-
        Added a taint to the karpenter GPU pool. Since then the instances come up and sit there, the
        nvidia daemonset shows zero desired and vllm never schedules.
      - >-
        The inf2 or EFA box that karpenter launches joins fine, but the claim says a requested
        resource never showed up and it's never marked initialized.

- id: karpenter-node-not-initialized
  kind: symptom
  title: A Karpenter node never finishes initializing
  match:
    - text: "{state node|node} isn't initialized"
      near: ['{disrupt|DisruptionBlocked|karpenter}']
    - NodeClaim is not initialized
    - would schedule against {uninitialized|a non-initialized node}
    - Inflight check failed for node
    - text: Node status is NotReady
      near: ['{nodeclaim|Initialized}']
    - text: command reached timeout ... waiting for replacement initialization
      note: The replacement node was not initialized in time, so Karpenter kept the old one.
      confidence: medium
    - KnownEphemeralTaint node.kubernetes.io/{not-ready|unreachable}
  known_as: [initialized, uninitialized, startup taint, device plugin]
  cause: >-
    Karpenter leaves a node alone until it is Ready, its start-up taints are gone and its expected
    resources are registered. That takes a minute or two on a healthy node. If it lasts, the CNI is
    not ready, a start-up taint remains or a device plugin is missing.
  fix: >-
    Read the NodeClaim's Initialized condition, which names what is awaited, and repair that
    DaemonSet on the node.
  confirm: kubectl describe nodeclaims
  causes:
    - rule: karpenter-startup-taint-remains
      how_to_tell: The NodeClaim's Initialized condition names a taint.
      confirm: kubectl describe nodeclaims
      likelier_with: ["{cilium|istio|taint*}"]
    - rule: karpenter-resource-not-registered
      how_to_tell: The condition names a resource such as nvidia.com/gpu.
      likelier_with: ["{gpu|nvidia|neuron}"]
    - rule: cni-missing-permissions
      how_to_tell: The node is NotReady and aws-node logs a denial.
      likelier_with: ["{NotReady|not ready}"]
    - rule: subnet-out-of-ips
      how_to_tell: The node is NotReady and its subnet has no free addresses.
    - rule: cni-daemonset-not-on-node
      how_to_tell: The node is NotReady and has no aws-node pod.
    - rule: system-pod-image-not-pulled
      how_to_tell: aws-node or kube-proxy is in ImagePullBackOff on the node.
    - rule: daemonset-pod-does-not-fit
      how_to_tell: The agent that would remove the taint is Pending on this node.
  questions:
    - asked: [what does initialized mean for a karpenter node, does an uninitialized node matter,
        can pods run on an uninitialized node]
      answer: >-
        A node is initialized once it is Ready, its start-up taints are gone and its devices are
        advertised. Until then Karpenter counts it as capacity on its way, so it neither adds another
        for those pods nor consolidates it.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - failed terminating nodes while executing a disruption command, command reached timeout, waiting for replacement initialization, nodeclaim not initialized
      - "Normal DisruptionBlocked karpenter Cannot disrupt Node: state node isn't initialized"
      - Initialized Unknown KnownEphemeralTaintsExist KnownEphemeralTaint "node.kubernetes.io/not-ready:NoSchedule" still exists
    described_as:
      - empty karpenter nodes hang around and have no initialized label

- id: karpenter-capacity-overestimated
  title: The node has less capacity than Karpenter calculated
  match:
    - "expected ... of resource {memory|ephemeral-storage|cpu|pods}, but found ... of expected"
    - text: "{FailedConsistencyCheck|ConsistencyCheckFailed}"
      unless: ["PDB"]
      confidence: medium
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "too small|doesn't fit|does not fit|can't fit|not fit|less allocatable"
        - "launch*|creat*|provision*|picks"
    - text: "consistency error"
      near: ["nodeclaim.consistency"]
      unless: ["PDB"]
      confidence: medium
  known_as: [overhead, allocatable, memory overhead, daemonset overhead, vmMemoryOverheadPercent]
  cause: >-
    Karpenter predicts a node's resources from the instance type, `spec.kubelet` and
    `blockDeviceMappings`. The real node is smaller, because user data or a custom AMI changes pod
    limits, reservations or disks, or the memory overhead is above the assumed 7.5%. Pods may then
    not fit the node launched for them.
  fix: >-
    Declare `maxPods` and reservations in the node class's `spec.kubelet` and the real disk in
    `blockDeviceMappings`, not just in user data. For memory, raise
    `settings.vmMemoryOverheadPercent`.
  risk: A change to the node class drifts its nodes, and Karpenter replaces them.
  confirm: >-
    kubectl get nodeclaims -o custom-columns=NAME:.metadata.name,ALLOCATABLE:.status.allocatable
  proof: A value is higher than under Allocatable in `kubectl describe node` for the same node.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - consistency check failed, expected 100Gi of resource ephemeral-storage, but found 20Gi (20.0% of expected)
    described_as:
      - karpenter launches a node for the pod and then the pod does not fit on it
      - >-
        karpenter picks an instance it thinks is just big enough, the scheduler then says
        insufficient memory on that very node, so it is deleted as empty and the same type is
        launched again
      - >-
        Pod asks for 14.5Gi, karpenter chooses a 16 GB machine, and kubelet there reports slightly
        less allocatable than the nodeclaim promised, so the pod never binds.
      - >-
        We raise kube-reserved in our own bootstrap script. Karpenter seems unaware and keeps buying
        nodes that are a hair too tight for the workload.

- id: karpenter-do-not-disrupt
  title: A do-not-disrupt annotation keeps the node
  match:
    - text: "karpenter.sh/do-not-disrupt true"
      with: [karpenter-keeps-nodes, drain-stuck, stuck-terminating]
      confidence: medium
    - 'has "karpenter.sh/do-not-{disrupt|evict}" annotation'
    - has do-not-evict annotation
    - 'disruption is blocked {through|with} the "karpenter.sh/do-not-{disrupt|consolidate}" annotation'
    - mentions:
        - "karpenter"
        - "do-not-disrupt|do-not-evict"
        - "blocks|blocked|blocking|keeps the node|stuck"
  beside: ["drain*|consolidat*|disrupt*|drift*|expir*|replac*|remov*|terminat*|delet*|scale down|upgrad*|roll*|go away|empty"]
  known_as: [do-not-disrupt, annotation, do not evict, annotated, protected pod]
  cause: >-
    The node, or a running pod on it, carries `karpenter.sh/do-not-disrupt`, so Karpenter neither
    consolidates it nor replaces it for drift, and a drain waits for that pod. A
    `terminationGracePeriod` lets drift go ahead despite a pod's annotation, but not the node's.
  fix: >-
    Wait for the pod to finish, or remove the annotation from it and its template. Keep such pods in
    their own NodePool, and set `terminationGracePeriod` there to bound the wait.
  command: "kubectl -n {pod_namespace} annotate pod {pod_name} karpenter.sh/do-not-disrupt-  # or annotate node, if it is there; use the key in the message"
  risk: >-
    Without the annotation, the pod can be evicted at once, and a change to its template rolls the
    pods. Setting `terminationGracePeriod` drifts every node of the pool, and when it runs out pods
    are deleted whatever protects them.
  safety: >-
    Safe only if the pod can be interrupted: Karpenter may evict it within seconds, and a job loses
    its progress. Annotate it again to undo that, if the drain has not begun.
  prevent: >-
    Use the annotation only on pods that end by themselves. Current releases also take a duration
    such as `30m` for its value.
  meanwhile: >-
    Once the work on it is done, delete the annotated pod. Karpenter can then drain the node.
  confirm: kubectl get events -A --field-selector reason=DisruptionBlocked
  proof: >-
    The node's event names the `karpenter.sh/do-not-disrupt` annotation, and the pod that has it.
  questions:
    - asked: [how do I find pods with do-not-disrupt, which pod has the annotation,
        list do-not-disrupt pods]
      answer: >-
        `kubectl get events -A --field-selector reason=DisruptionBlocked` names the pod for each node.
        The annotation can also be on the node itself.
    - asked: [does adding terminationGracePeriod replace nodes,
        what does terminationGracePeriod do on a nodepool,
        will existing nodes get terminationGracePeriod]
      answer: >-
        It caps a drain, after which Karpenter deletes the pods whatever protects them. Existing
        NodeClaims do not get it: setting it drifts them, and their replacements have it.
    - asked: [will the annotation come back, do I remove it from the deployment too,
        why do new pods have the annotation]
      answer: Yes, each new pod gets it from its template. Remove it there too, which rolls the pods.
    - asked: [does it block expiry too, does do-not-disrupt stop expireAfter,
        does it protect against spot interruptions]
      answer: >-
        An expired node starts to drain anyway, and the pod holds that up until
        `terminationGracePeriod`, or for ever without one. Nothing holds off a Spot reclaim.
    - asked: [how do I list all pods with that annotation, which pods have it,
        find every annotated pod]
      answer: >-
        Run `kubectl get pods -A -o json | jq -r '.items[].metadata |
        select(.annotations["karpenter.sh/do-not-disrupt"]) | .namespace + "/" + .name'`. Nodes can
        carry it too.
    - asked: [does it protect against spot interruptions, does it stop every disruption,
        what does the annotation block]
      answer: >-
        It blocks consolidation and, unless the NodePool has a `terminationGracePeriod`, drift. It
        cannot stop a Spot reclaim or an instance failure.
    - asked: [does removing it restart the pod, what happens once I remove it,
        will the job be killed]
      answer: >-
        Removing it from a pod restarts nothing, but Karpenter may then evict that pod within
        minutes. Removing it from the Deployment's template rolls the pods.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - 'Cannot disrupt Node: pod "ci/runner-5" has "karpenter.sh/do-not-disrupt" annotation'
      - Normal DisruptionBlocked karpenter Pod has "karpenter.sh/do-not-disrupt" annotation (Pod=ci/runner-5)
    described_as:
      - a nearly empty node is never scaled down while a ci runner is on it
      - >-
        Karpenter won't roll three nodes to the new image. Their events point to an annotation on an
        airflow worker or gitlab runner that lives forever.
      - >-
        One team put the don't-evict-me annotation in the base helm chart, so each node has at least
        one such pod and the cluster never shrinks.
      - >-
        One karpenter node outlives all the others and never gets the new AMI. It has no PDB, only a
        notebook pod from a chart that sets some karpenter annotation.
    no_match:
      - >-
        Normal DisruptionBlocked karpenter Pdb prevents pod evictions
        (PodDisruptionBudget=[shop/web])
      - |-
        kind: Pod
        metadata:
          annotations:
            karpenter.sh/do-not-disrupt: "true"

- id: karpenter-budget-blocks-disruption
  title: The NodePool's disruption budget allows no disruption now
  match:
    - No allowed disruptions ... due to blocking budget
    - text: 'budgets: - nodes: "0"'
      also: ['{never|not} {replaced|removed|consolidated|deleted|rotated|disrupted|scaled down}']
      unless: ['{schedule|reasons}']
      note: Here a budget of 0 has no schedule, so it always applies.
      confidence: medium
    - mentions:
        - budget*
        - nodes 0|nodes set to 0|nodes to 0|nodes is 0|zero nodes
        - karpenter|nodepool*|disruption
        - never|not|won't|doesn't
        - consolidat*|replac*|drift*|remov*|scal* down
      unless: ['{schedule|reasons}']
  beside: ["consolidat*|disrupt*|drift*|replac*|remov*|rotat*|scale down|upgrad*|roll*|empty|ami"]
  known_as: [nodepool budget, karpenter budget, disruption.budgets, budgets, schedule, window]
  cause: >-
    The strictest active entry in `spec.disruption.budgets` leaves no node to disrupt. It is `nodes:
    "0"`, perhaps on a schedule (in UTC), or it is used up by nodes that are already being deleted
    or are NotReady.
  fix: >-
    Raise the budget, or narrow its `schedule`, `duration` and `reasons`. Clear nodes that are stuck
    terminating or NotReady, since they count against it.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"disruption":{"budgets":[{"nodes":"10%"}]}}}'
  risk: >-
    The patch replaces all the pool's budgets, schedules included, and held-back nodes are drained
    as soon as the new one allows it.
  safety: >-
    The edit drifts nothing, but all the consolidation and drift that were held back start at once, at
    that pace and honouring PodDisruptionBudgets. The patch replaces the whole list, schedules
    included. `nodes: "0"` pauses it again.
  meanwhile: >-
    Remove a node yourself with `kubectl delete nodeclaim <name>`, which ignores NodePool budgets.
    It evicts the node's pods and loses their local data. PDBs hold, until any
    `terminationGracePeriod` runs out.
  confirm: >-
    kubectl get nodepools -o jsonpath='{.items[*].spec.disruption.budgets}'
  proof: An active budget is 0, or no more than the pool's nodes that are NotReady or being deleted.
  questions:
    - asked: [is a nodepool budget the same as a pdb, what is a karpenter disruption budget,
        what is the default nodepool budget]
      answer: >-
        No. A NodePool's budget limits how many nodes Karpenter disrupts at once, 10% by default, and
        a PDB limits how many of an app's pods are evicted. Expiry and Spot interruptions ignore the
        NodePool's.
    - asked: [how do I pause karpenter disruption,
        how do I stop karpenter from replacing nodes right now, can I freeze consolidation]
      answer: >-
        `kubectl patch nodepool {nodepool} --type merge -p
        '{"spec":{"disruption":{"budgets":[{"nodes":"0"}]}}}'` stops consolidation and drift, and
        scale-up still works. It replaces the list of budgets, so save that first. Drains under way,
        expiry and Spot interruptions continue.
    - asked: [can I allow only empty nodes to go, can a budget apply to one reason,
        can I block drift but allow consolidation]
      answer: >-
        Give each budget `reasons`, from `Empty`, `Underutilized` and `Drifted`. `{nodes: "0",
        reasons: [Underutilized, Drifted]}` lets only empty nodes go. Keep `{nodes: "10%"}` beside
        it, since a reason that no budget covers has no limit.
    - asked: [which timezone is the schedule in, how does the schedule work,
        when is the budget active]
      answer: >-
        UTC. The budget applies from each time that the cron `schedule` fires, for its `duration`.
    - asked: [which budget wins if there are several, what is the default budget,
        how is the percentage rounded]
      answer: >-
        The strictest active one wins, and the default is 10%, rounded up. Nodes that are NotReady
        or already being deleted use it up.
    - asked: [does editing the budget replace nodes, does that cause drift,
        do I restart karpenter for it]
      answer: >-
        Budgets are outside the template, so an edit drifts nothing and applies at once. Disruptions
        that were held back then start.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - |-
        # old nodes are never rotated
        disruption:
          budgets:
            - nodes: "0"
      - Normal DisruptionBlocked nodepool/web No allowed disruptions for disruption reason Underutilized due to blocking budget
      - |-
        Karpenter never consolidates anything.
        disruption:
          budgets:
          - nodes: "0"
    described_as:
      - karpenter consolidates nothing during the day
      - |-
        # empty and drifted nodes are never removed
        kind: NodePool
        spec:
          disruption:
            budgets:
              - nodes: "0"
      - >-
        We added a maintenance window to the NodePool and now even completely empty nodes stay until
        the weekend. I thought the schedule said when it may act.
      - >-
        Karpenter replaces drifted nodes painfully slowly or not at all while one old node is stuck
        deleting. There are no PDBs, the pool allows ten percent.
      - >-
        Karpenter never consolidates or replaces a node, and the pool's disruption budget is zero
        nodes.

- id: karpenter-spot-consolidation-off
  title: Karpenter will not replace one Spot node with another
  match:
    - SpotToSpotConsolidation is disabled
    - can't replace a spot node with a spot node
    - SpotToSpotConsolidation requires ... cheaper instance type options
    - mentions:
        - "karpenter"
        - "spot"
        - "not scal* down|doesn't scale down|won't scale down|never scal* down|not remov*|never remov*|not consolidat*|never consolidat*|won't consolidate|doesn't consolidate|stopped consolidating|never go away|not terminat*|not delet*|not replac*|never replac*"
        - "smaller|cheaper|oversized|too big|underutili*"
  known_as: [spot to spot, feature gate, spotToSpotConsolidation, spot consolidation]
  cause: >-
    Replacing a Spot node with a cheaper Spot node needs the `SpotToSpotConsolidation` feature gate
    (0.34 and later) and, for a single node, at least 15 cheaper instance types. Otherwise Karpenter
    only deletes Spot nodes whose pods fit elsewhere.
  fix: >-
    Set `settings.featureGates.spotToSpotConsolidation=true`, and widen the NodePool's requirements
    so that 15 cheaper types qualify.
  command: helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace} --version <installed-version> --reuse-values --set settings.featureGates.spotToSpotConsolidation=true
  risk: More consolidation means more pod evictions.
  safety: >-
    Mostly safe: the controller restarts, then replaces Spot nodes with cheaper ones within the
    budgets, so pods move more often. Set it to false to stop that.
  confirm: kubectl get events -A --field-selector reason=Unconsolidatable
  proof: An event names `SpotToSpotConsolidation`.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - Normal Unconsolidatable karpenter SpotToSpotConsolidation is disabled, can't replace a spot node with a spot node
    described_as:
      - oversized spot nodes are never swapped for smaller ones
      - >-
        after a traffic spike we are left with a huge spot instance running three small pods.
        karpenter downsizes on-demand nodes fine but leaves the spot one alone
      - >-
        Our all-spot karpenter pool never right-sizes. A 12xlarge left over from last night's batch
        hosts one small pod, and the event says unconsolidatable with a feature being disabled.
      - >-
        Turned on the spot to spot flag and karpenter still keeps the big instance, saying it needs
        fifteen cheaper options and only got four.

- id: karpenter-not-consolidating
  priority: low
  title: Karpenter sees no cheaper way to run the node's pods
  match:
    - text: Can't replace with a cheaper node
      confidence: medium
    - Can't remove without creating ... {candidates|nodes}
    - has {non-empty |}consolidation disabled
    - has consolidation policy WhenEmpty, but node is not empty
    - text: which can prevent consolidation
      confidence: medium
      also:
        - "{not consolidat*|never consolidat*|won't consolidate|underutilized nodes|not scaling down|why|mean}"
    - mentions:
        - karpenter
        - underutilized|underutilised|empty node*|idle|consolidat*
        - not consolidat*|never consolidat*|doesn't consolidate|won't consolidate|not remov*|not scal* down|never scales down|doesn't scale down
    - text: "consolidationPolicy: WhenEmpty"
      also:
        - "{underused|underutilized nodes|underutilised|half empty|mostly empty|nearly empty|almost empty|low utilization|barely used|one small pod}"
      unless: ['{WhenEmptyOrUnderutilized|WhenUnderutilized}']
      note: Here `WhenEmpty` keeps every node that still runs one workload pod.
      confidence: medium
    - text: "consolidateAfter: Never"
      also:
        - "{nodes stay|nodes remain|never removed|not removed|never deleted|not deleted|never scales down|not scaling down|never consolidat*|not consolidat*|never go away}"
      note: "Here `consolidateAfter: Never` keeps even empty nodes."
      confidence: medium
  known_as: [consolidation policy, consolidationPolicy, WhenEmpty, WhenEmptyOrUnderutilized, requests,
    cheaper node, consolidation enabled]
  cause: >-
    Consolidation goes by pod requests, not usage, and acts only if the pods fit on other nodes or
    on one cheaper node. Anti-affinity, topology spread and narrow NodePool requirements often rule
    that out, and `WhenEmpty` or `consolidateAfter: Never` turns it off. This is a notice, not a
    failure.
  fix: >-
    Use `consolidationPolicy: WhenEmptyOrUnderutilized` with a short `consolidateAfter`, and allow
    smaller instance types. Bring requests closer to usage and loosen the pods' spread and
    anti-affinity rules.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"disruption":{"consolidationPolicy":"WhenEmptyOrUnderutilized","consolidateAfter":"5m"}}}'
  risk: More consolidation means more pod evictions.
  safety: >-
    It causes evictions: Karpenter starts moving pods off underused nodes, within the budgets. Single
    replicas and jobs restart unless they are protected. Set `WhenEmpty` to stop it.
  meanwhile: >-
    Run `kubectl delete nodeclaim <name>` on an idle node. It evicts the pods and loses their local
    data. Those that fit nowhere else wait for a new node.
  confirm: kubectl get events -A --field-selector reason=Unconsolidatable
  proof: The node's event says that no cheaper node would do, or that consolidation is disabled.
  questions:
    - asked: [why won't karpenter remove a node at 10% cpu, does karpenter look at real usage,
        nodes are idle but stay]
      answer: >-
        It looks only at requests. Compare Allocated resources in `kubectl describe node {node}` with
        `kubectl top node`, and lower requests that are far above usage.
    - asked: [what is the difference between the policies, WhenEmpty or WhenEmptyOrUnderutilized,
        which policy should I use]
      answer: >-
        `WhenEmpty` removes only nodes without workload pods. `WhenEmptyOrUnderutilized` also evicts
        pods to repack them, which saves more and restarts more.
    - asked: [how do I see why it keeps a node, what is blocking consolidation,
        where does it give the reason]
      answer: >-
        Run `kubectl get events -A --field-selector reason=Unconsolidatable`, and again with
        `reason=DisruptionBlocked`.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - |-
        # half empty nodes are kept for weeks
        kind: NodePool
        spec:
          disruption:
            consolidationPolicy: WhenEmpty
            consolidateAfter: 1m
      - Normal Unconsolidatable nodeclaim/web-x7k2p Can't remove without creating 2 candidates
    described_as:
      - our karpenter nodes sit at twenty percent and are never merged
      - >-
        lots of half empty karpenter nodes and the bill keeps growing. cpu usage is low everywhere,
        but the pods have big requests and anti-affinity and nothing gets merged
      - >-
        Finance asks why we have forty karpenter nodes at night with hardly any traffic.
        eks-node-viewer shows them a third full, and karpenter only emits Unconsolidatable.
      - >-
        I expected karpenter to bin pack, but each node that still has one real pod lives on
        forever. The pool's policy is WhenEmpty.
      - >-
        Scaled the app from fifty replicas to five and the large on-demand box is not swapped for a
        cheaper one. We only allow two instance sizes.
    no_match:
      - >-
        {"level":"INFO","message":"pod(s) have a preferred Anti-Affinity which can prevent
        consolidation","pods":"shop/web-1"}

- id: karpenter-drain-stuck
  title: A Karpenter node is stuck draining
  match:
    - text: Failed to drain node, ... pods are waiting to be evicted
      confidence: medium
    - text: AwaitingVolumeDetachment
      confidence: medium
    - mentions:
        - karpenter|nodeclaim*
        - stuck terminating|stuck deleting|stuck draining|stuck in terminating|never terminat*|won't delete
        - node|nodes|nodeclaim*
      unless: ['{uninstall|uninstalled|uninstalling|removed karpenter|deleted karpenter}']
    - text: "{state node is marked for deletion|node is deleting or marked for deletion}"
      also: ['{stuck|hours|forever|never}']
      confidence: medium
    - mentions: [karpenter|nodeclaim*, instance is terminating, stuck|minutes|hours]
    - text: "Cannot disrupt {NodeClaim|Node}: state node is marked for deletion"
      confidence: medium
      unless: ['Disrupting {Node|NodeClaim}']
  beside: ["drain*|terminat*|delet*|stuck"]
  unless: [RemovingNode]
  known_as: [draining, volume detach, volumeattachment, pods left]
  cause: >-
    Karpenter terminates an instance only after its pods are evicted and its volumes detached. The
    event is normal for a short while. If it lasts, a PodDisruptionBudget, a
    `karpenter.sh/do-not-disrupt` pod, a long grace period or a pod's finalizer is holding the
    drain. Once drained, Karpenter 1.x also waits until EC2 reports the instance terminated, which
    takes minutes on metal and GPU types.
  fix: >-
    List the pods left on the node and clear what holds each. Set `terminationGracePeriod` on the
    NodePool to bound future drains. Leave the node's finalizer in place while the controller runs.
  command: >-
    kubectl -n {pod_namespace} delete pod {pod_name}  # the one that is left on the node
  risk: >-
    Deleting a pod bypasses its PodDisruptionBudget, as does `terminationGracePeriod` when it runs
    out. Setting that field drifts the pool's nodes, and Karpenter replaces them.
  safety: >-
    Deleting the pod bypasses its PodDisruptionBudget, so its service may be down until it starts
    elsewhere. It still gets its grace period. Karpenter then terminates the instance.
  confirm: >-
    kubectl get pods -A -o wide --field-selector spec.nodeName={node}
  proof: Pods other than those of DaemonSets are still on the node, minutes after the drain began.
  questions:
    - asked: [how long will it wait, is there a drain timeout, will it give up eventually]
      answer: >-
        For ever, unless the NodeClaim has a `terminationGracePeriod`, after which the remaining
        pods are deleted. Setting it on the NodePool affects only new NodeClaims, and drifts the old
        ones.
    - asked: [can I terminate the instance in ec2, can I just remove the finalizer,
        how do I force it]
      answer: >-
        Terminating the instance kills its pods and loses their local data, and Karpenter then
        cleans up. Removing the finalizer also skips the drain, and leaves the instance running if
        the controller is down.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - Warning FailedDraining karpenter Failed to drain node, 7 pods are waiting to be evicted
    described_as:
      - a node has been tainted as disrupted for hours and does not go away
      - >-
        a nodeclaim has had a deletion timestamp since yesterday, the node is cordoned with a couple
        of pods still on it and the ec2 instance keeps running
      - >-
        A karpenter worker has been on its way out since Friday. It has the disrupted taint, the log
        repeats that two pods are waiting to be evicted, and we still pay for it.
      - >-
        kubectl delete nodeclaim just hangs. Controller is healthy, and there's a pod in Terminating
        with a day-long grace period on that machine.

- id: karpenter-finalizer-left-behind
  title: Karpenter's finalizer keeps nodes from being deleted
  match:
    - text: karpenter.sh/termination
      near: [deletionTimestamp]
      confidence: medium
    - mentions:
        - karpenter
        - uninstall*|removed karpenter|deleted karpenter|destroy*
        - finalizer*|left behind|orphan*|still running|can't delete|cannot delete|stuck
        - node|nodes|nodeclaim*|instance*
  known_as: [karpenter finalizer, finalizer, karpenter running, controller running,
    uninstalled karpenter, karpenter instances]
  cause: >-
    Karpenter's nodes and NodeClaims carry the finalizer `karpenter.sh/termination`, and only a
    running controller drains them, terminates the instance and removes it. Without the controller
    the objects hang and the instances keep running, which also blocks deleting their security
    groups and subnets. If the controller is running, the drain is blocked by a pod or it may not
    terminate the instance.
  fix: >-
    Get the controller running again, delete the NodePools, wait until no NodeClaim is left and only
    then uninstall. Otherwise terminate the instances tagged `karpenter.sh/nodepool` for this
    cluster yourself and remove the finalizers.
  command: |-
    aws ec2 terminate-instances --instance-ids <id-in-the-nodeclaims-providerID> --region {region}
    kubectl patch nodeclaim <name> --type merge -p '{"metadata":{"finalizers":null}}'  # and the same on its node
  risk: >-
    Both ways terminate the nodes. Removing a finalizer alone leaves the instance running and
    billed.
  safety: >-
    Bringing the controller back is the safe way. By hand, the instance's pods die without a drain,
    and removing only the finalizer leaves the instance running and billed.
  confirm: kubectl get pods -A -l app.kubernetes.io/name=karpenter
  proof: No Karpenter pod is running.
  questions:
    - asked: [how do I find karpenter's leftover instances, which instances belong to karpenter,
        list orphaned karpenter nodes]
      answer: >-
        Run `aws ec2 describe-instances --filters Name=tag-key,Values=karpenter.sh/nodepool
        Name=tag:kubernetes.io/cluster/{cluster},Values=owned`.
    - asked: [will the instance keep running if I remove the finalizer, does that leak the instance]
      answer: >-
        Without a working controller, yes, and it is billed until you terminate it. A working one
        terminates it, undrained, within minutes of the NodeClaim going. Note its ID from the
        NodeClaim's `status.providerID` first.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - |-
        kind: Node
        metadata:
          deletionTimestamp: "2025-03-01T10:00:00Z"
          finalizers:
          - karpenter.sh/termination
      - we uninstalled karpenter and now its nodeclaims are stuck deleting
    described_as:
      - ec2 instances are left over after we destroyed the cluster with karpenter in it
      - >-
        terraform destroy removed the karpenter release and then hung on the subnets and node
        security group, because the instances that it had launched are still running and nothing
        deletes them
      - >-
        helm uninstalled karpenter first, and now its nodes can't be removed, kubectl delete node
        prints deleted and then blocks forever.
      - >-
        Tore down the test cluster with eksctl and next month's bill shows a few EC2 machines that
        belong to no autoscaling group, tagged with a nodepool name.
      - >-
        Our CI destroy job fails on the VPC each time, network interfaces in use by workers that
        karpenter made and terraform doesn't know about.

- id: karpenter-node-churn
  title: Karpenter keeps replacing nodes
  match:
    - text: replacement was deleted
      near: ['{nodeclaim|disruption}']
      confidence: medium
    - mentions:
        - karpenter
        - node|nodes
        - churn*|flapping|keeps replacing|constantly replac*|keeps terminating|keeps deleting|too aggressive*|too often|every few minutes
    - mentions:
        - karpenter
        - consolidat*
        - too quick*|too fast|too soon|too eager*|right away|seconds later
    - text: "{WhenEmptyOrUnderutilized|WhenUnderutilized}"
      also:
        - "{constantly replac*|keep getting replaced|keeps replacing|churn*|replaced every few|restart every few|evicted every few|come and go}"
      when: {setting.consolidate_after: [0s, 1s, 5s, 10s, 15s, 30s, 1m, 60s]}
      unless: ['{Unsupported value|cannot be combined}']
      note: Here `consolidateAfter` is a minute or less.
      confidence: medium
    - text: expireAfter
      also: ['{NodePool|karpenter}', '{few minutes|repeatedly|constantly|churn*}']
      when: {setting.expire_after: ['?m', '??m', '??s', '???s']}
      note: Here `expireAfter` is only minutes; raise it to days, such as `720h`.
      confidence: medium
    - text: WhenEmptyOrUnderutilized
      near:
        - pods {get|are|keep getting} {moved|rescheduled|evicted|restarted}
        - "{all day|all the time|constantly|too often}"
      when: {setting.consolidate_after: [0s, 1s, 5s, 10s, 15s, 30s, 1m, 60s]}
      confidence: medium
    - mentions:
        - karpenter
        - creates|launches|adds
        - deletes it|removes it|terminates it
        - underutiliz*|consolidat*
        - another|again|loop|over and over
  known_as: [consolidation, churn, consolidateAfter, karpenter]
  cause: >-
    Karpenter replaces nodes on purpose for consolidation, drift and expiry. A short
    `consolidateAfter` with bursty pods causes constant consolidation, an `@latest` AMI alias drifts
    every node at each release, and Node Termination Handler acting on rebalance recommendations
    causes a Spot loop.
  fix: >-
    Read the reason in the log's disruption lines. Raise `consolidateAfter` or use `WhenEmpty`, pin
    the AMI alias, and add `disruption.budgets`. Annotate pods that must finish with
    `karpenter.sh/do-not-disrupt`, and turn off rebalance draining in Node Termination Handler.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"disruption":{"consolidateAfter":"15m"}}}'
  risk: Pinning another AMI than the nodes run replaces them once more.
  safety: >-
    Safe: disruption settings drift no node and apply at once. Idle nodes stay a little longer.
  meanwhile: >-
    Add the budget `{nodes: "0", reasons: [Underutilized]}` to the NodePool, which pauses repacking.
    Keep the others, or the default `{nodes: "10%"}`, or drift has no limit.
  confirm: kubectl get events -A --field-selector reason=DisruptionTerminating
  proof: >-
    Many nodes go within the hour, and the message gives the reason, such as Underutilized or
    Drifted.
  questions:
    - asked: [what should consolidateAfter be, what value is sensible,
        how do I make it less aggressive]
      answer: >-
        Longer than the gaps in your load, often 10 to 30 minutes. The timer restarts whenever a pod
        is added to the node or leaves it.
    - asked: [how do I protect long jobs, can I exempt one workload,
        how do I stop it evicting this pod]
      answer: >-
        Annotate the pod template with `karpenter.sh/do-not-disrupt: "true"`. For services, use a
        PDB and two replicas.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - |-
        # constant node churn all day
        disruption:
          consolidationPolicy: WhenEmptyOrUnderutilized
          consolidateAfter: 10s
      - karpenter keeps replacing our nodes every few minutes and the pods restart all day
      - Karpenter creates a node, deletes it five minutes later as underutilized, then creates another one.
      - |-
        Pods get moved around all day.
        consolidationPolicy: WhenEmptyOrUnderutilized
        consolidateAfter: 0s
    described_as:
      - nodes live for ten minutes and pods are evicted all the time
      - >-
        karpenter consolidates a node, launches a new one minutes later and then consolidates that
        too. our deployments are evicted dozens of times a day with no change in load
      - >-
        No karpenter node in our cluster is older than half an hour. Devs complain about constant
        restarts, and the NAT and AWS Config bills went up from all the launches.
      - >-
        Ever since v1 with consolidateAfter 0s, karpenter plays musical chairs: removes a node, pods
        go pending, it buys the same size again.
      - >-
        Each time the five-minute cronjob fires, a node is added and then a different one is
        drained, shuffling our services around all day.

- id: karpenter-repair-halted
  title: Node repair has stopped because too many nodes are unhealthy
  match:
    - "more {than|then} ... nodes are unhealthy in the {nodepool|cluster}"
    - NodeRepairBlocked
  cause: >-
    Karpenter stops repairing when more than 20% of a NodePool's nodes are unhealthy, since the
    fault is then probably shared and replacements would fail too.
  fix: >-
    Find what the unhealthy nodes have in common, such as a new AMI, CNI version or network change,
    and roll it back. Then delete the NodeClaims that do not recover.
  risk: Deleting a NodeClaim drains and terminates its node.
  confirm: kubectl get nodes -L karpenter.sh/nodepool
  proof: Over a fifth of one pool's nodes are NotReady.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - Warning NodeRepairBlocked karpenter more than 20% nodes are unhealthy in the nodepool
    described_as:
      - notready nodes are not replaced although auto repair is on
