- id: karpenter-runtime-panic
  aliases: [karpenter-nil-selector-panic, karpenter-nodepool-without-spec]
  title: Karpenter hits a bug and panics
  match:
    - text: "{invalid memory address or nil pointer dereference|runtime error: index out of range|fatal error: concurrent map}"
      also: ['{aws/karpenter|awslabs/karpenter|sigs.k8s.io/karpenter|karpenter.sh|karpenter-core}']
      unless: ['{eksctl|k8s.io/kops|terraform-provider}']
    - mentions: [karpenter, nil pointer|segfault*|sigsegv|segmentation fault]
    - text: hashSelector
      also: ['{nil pointer|panic}']
      note: >-
        Here it is 1.7.0's panic on a spread or affinity rule without a `labelSelector`, fixed in
        1.7.1.
    - text: invalid memory address or nil pointer dereference
      near:
        - "controller: {disruption|provisioner} namespace"
        - "{Reconciler error|Observed a panic}"
      confidence: medium
    - text: resolveNodeClassFromNodePool
      also: ['{nil pointer|SIGSEGV}']
      note: >-
        Here a NodePool has no `nodeClassRef`, often through wrong indentation, which the CRDs up to
        0.34 accept.
  outranks: [karpenter-controller-crashing]
  cause: >-
    This is a bug in the Karpenter controller, usually set off by one object that lacks a field the
    code expects: a NodePool without a `spec` or node class reference, a pod with an unusual
    affinity, or a node deleted in mid-loop. CRDs from another release than the controller let such
    objects in.
  fix: >-
    Upgrade to the latest patch of your minor version, with its CRDs, or roll back to the release
    that worked. The first Karpenter frame in the stack trace tells which kind of object to look at;
    correct the one that changed last.
  confirm: >-
    kubectl logs -n {karpenter_namespace} -l app.kubernetes.io/name=karpenter --tail=200 --previous
  proof: It ends in `panic` and a stack trace through Karpenter's own packages.
  links:
    - {title: A panic after a node is removed, url: "https://github.com/aws/karpenter-provider-aws/issues/1703"}
  examples:
    match:
      - |-
        panic: runtime error: invalid memory address or nil pointer dereference
        goroutine 88 [running]:
        sigs.k8s.io/karpenter/pkg/controllers/state.(*Cluster).UpdateNode(0xc000112000)
      - |-
        Observed a panic: nil pointer dereference
        sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling.hashSelector(0x0)
      - |-
        [signal SIGSEGV: segmentation violation]
        github.com/aws/karpenter-provider-aws/pkg/cloudprovider.(*CloudProvider).resolveNodeClassFromNodePool(0xc000112000)
    described_as:
      - the karpenter controller runs for a while and then dies with a go stack trace
      - >-
        since karpenter 1.7.0 the disruption controller logs recovered panics and nothing is
        consolidated
      - karpenter began to crash as soon as we applied a nodepool whose spec came out empty

- id: karpenter-port-in-use
  title: Karpenter's port is taken on the node
  match:
    - text: "{8080|8081|8000|8001|8443|9090}: bind: address already in use"
      also: ["karpenter"]
      unless: ["{kubelet|ipamd|kube-proxy}"]
    - mentions:
        - "karpenter"
        - "hostnetwork|host network*"
        - "port conflict*|port clash*|port is taken|already in use|never ready|not ready|crash*"
  outranks: [karpenter-controller-crashing]
  cause: >-
    With `hostNetwork: true` Karpenter's metrics, health and webhook ports are opened on the node,
    where another host-network pod, such as aws-node's network policy agent or node-local DNS, may
    hold them. A sidecar can clash in the same way.
  fix: >-
    Move the port with the chart's `controller.metrics.port`, `controller.healthProbe.port` or, up
    to 1.0, `webhook.port`. Or turn `hostNetwork` off: Karpenter 1.1 and later has no webhook that
    the control plane must reach.
  links:
    - {title: Pods never ready on the host network, url: "https://github.com/aws/karpenter-provider-aws/issues/4145"}
  examples:
    match:
      - "karpenter panic: error listening on :8081: listen tcp :8081: bind: address already in use"
    described_as:
      - "karpenter fails its probes once we run it on the host network"

- id: karpenter-update-conflict
  aliases: [karpenter-cost-tracking-noise]
  title: Karpenter logs a harmless error and retries
  priority: low
  match:
    - text: Operation cannot be fulfilled on {nodeclaims|nodepools|machines|provisioners|ec2nodeclasses}.karpenter ... the object has been modified
      confidence: medium
      note: Two of its controllers wrote the same object at once, and the later write is retried.
    - text: nodeclaim is missing required labels
      note: The cost metric reads labels that a NodeClaim gets only after launch.
    - text: failed to {update|process} nodeclaim {from|for} cost tracking
      confidence: medium
      note: Only the cost metric is affected.
  cause: The line is noise, and does not explain missing or replaced nodes.
  fix: >-
    Ignore it if it comes and goes; newer releases log fewer. If nodes do not launch, look for
    another error. If one object conflicts without end, look for a GitOps tool or a second Karpenter
    that keeps rewriting it.
  links:
    - {title: Conflicts logged during a replacement, url: 'https://github.com/aws/karpenter-provider-aws/issues/7936'}
    - {title: Error logs from the NodeClaim controller, url: 'https://github.com/kubernetes-sigs/karpenter/issues/2762'}
  examples:
    match:
      - 'Reconciler error: Operation cannot be fulfilled on nodeclaims.karpenter.sh "web-x7k2p": the object has been modified; please apply your changes to the latest version and try again'
      - '{"level":"ERROR","controller":"state.nodeclaim","error":"nodeclaim is missing required labels (missingLabels=[topology.kubernetes.io/zone])"}'
    described_as:
      - karpenter logs conflicts on its nodeclaims although nodes launch fine
      - every node that karpenter launches comes with an error about cost tracking

- id: karpenter-queue-message-unreadable
  title: Karpenter's interruption queue holds a message that is not an EventBridge event
  priority: low
  match:
    - "unmarshalling the message as Metadata"
    - text: "parsing sqs message"
      also: ["{interruption|karpenter}"]
  cause: >-
    Karpenter expects unchanged EventBridge events as JSON. This message is something else: a manual
    test, the output of an input transformer, or another producer's message in a shared queue.
    Karpenter drops it and goes on.
  fix: >-
    Give each cluster its own queue and make it the direct target of the EventBridge rules, without
    a transformer. Test with a real interruption from Fault Injection Service; events for instances
    that Karpenter does not own are ignored silently.
  links:
    - {title: Messages in the interruption queue, url: "https://github.com/aws/karpenter-provider-aws/issues/4772"}
  examples:
    match:
      - "ERROR controller.interruption parsing sqs message, unmarshalling the message as Metadata, invalid character 't' in literal"
    described_as:
      - "karpenter cannot parse what arrives in the sqs queue"

- id: karpenter-type-has-no-price
  title: Karpenter skips an instance type for which it has no price
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "china|cn-north-1|cn-northwest-1|govcloud|isolatedvpc|isolated vpc|no internet|air gapped|airgapped"
        - "instance type*|instance famil*"
        - "older types|other types|newer|new instance|only some|g5|g6"
        - "can't launch|cannot launch|can't start|cannot start|won't launch|never launch*|not launch*|not supported"
  cause: >-
    Karpenter treats an offering without a price as unavailable. Where it cannot reach the pricing
    API, as in an isolated VPC, GovCloud or China, it knows only the prices compiled into its
    release, so newer instance types never launch.
  fix: >-
    Upgrade Karpenter to a release whose price list has the type, or give it a path to the pricing
    API with `pricing:GetProducts`. Until then run that type in a managed node group.
  links:
    - {title: Types outside the static price list, url: "https://github.com/aws/karpenter-provider-aws/issues/7322"}
  examples:
    match:
      - "in our isolated vpc karpenter cannot launch the newer instance types, while the older types are fine"
    described_as:
      - "ec2 offers the new family in our region and i can start it by hand, but karpenter, with no access to pricing, acts as if it did not exist"

- id: karpenter-dry-run-denied-by-scp
  title: A service control policy denies Karpenter's validation dry run
  match:
    - text: "{Controller isn't authorized to call|unauthorized to call} ec2:{RunInstances|CreateFleet}"
      also: ["{service control policy|SCP}"]
    - text: "{RunInstances|CreateFleet}AuthCheckFailed"
      also: ["{service control policy|SCP}"]
  outranks: [karpenter-launch-not-authorized, scp-denies-launch]
  cause: >-
    From 1.3 an EC2NodeClass is Ready only if a dry run of the launch passes, and an SCP denies it.
    The dry run can differ from a real launch, so an SCP on instance types, EBS encryption, IMDSv2
    or tags may deny it even though the real nodes would comply.
  fix: >-
    Decode the message, or read the call in CloudTrail, to find the condition, and meet it in the
    node class (`tags`, `encrypted`, `metadataOptions`) and the NodePool's instance types. If real
    launches comply, upgrade to 1.7 or later, which validates a real launch template, set
    `settings.disableDryRun=true` (1.6.2 and later), or have the controller role exempted.
  risk: Changing a node class that is in use drifts its nodes, and Karpenter replaces them.
  confirm: >-
    kubectl logs -n {karpenter_namespace} -l app.kubernetes.io/name=karpenter --tail=500 | grep 'unauthorized
    to call'
  proof: The denial names a service control policy.
  links:
    - {title: Validation fails under an SCP, url: "https://github.com/aws/karpenter-provider-aws/issues/7927"}
  examples:
    match:
      - |
        EC2NodeClass web: ValidationSucceeded=False RunInstancesAuthCheckFailed
        unauthorized to call ec2:RunInstances with an explicit deny in a service control policy
    described_as:
      - "our organization's guardrails let karpenter launch nodes until the upgrade, and now node class validation fails"

- id: karpenter-bottlerocket-root-volume-flag
  title: rootVolume is set on Bottlerocket's small OS disk
  match:
    - text: "deviceName: /dev/xvda rootVolume: true"
      also: ["bottlerocket", "/dev/xvdb", "{filtered out|no instance type|pending|ephemeral-storage}"]
      confidence: medium
    - mentions:
        - "bottlerocket"
        - "rootvolume"
        - "filtered out|filters out|no instance type*|pending"
  outranks: [karpenter-requirements-match-no-type, karpenter-instance-types-too-small]
  cause: >-
    `rootVolume: true` tells Karpenter which disk holds the kubelet's data. On Bottlerocket that is
    `/dev/xvdb`. Set on the 4Gi `/dev/xvda`, it leaves no ephemeral storage after reservations, so
    Karpenter rules out every instance type.
  fix: >-
    Remove `rootVolume: true` from the `/dev/xvda` mapping, or move it to `/dev/xvdb`.
  risk: Changing a node class that is in use drifts its nodes, and Karpenter replaces them.
  confirm: kubectl get ec2nodeclass -o jsonpath='{.items[*].spec.blockDeviceMappings}'
  proof: "`rootVolume` is true on `/dev/xvda`."
  links:
    - {title: A Bottlerocket pool filters out all types, url: "https://github.com/aws/karpenter-provider-aws/issues/8535"}
  examples:
    match:
      - |
        alias: bottlerocket@latest
        blockDeviceMappings:
          - deviceName: /dev/xvda
            rootVolume: true
          - deviceName: /dev/xvdb
        # pods stay pending
    described_as:
      - "the same nodepool works with al2023 but matches no instance type with our two bottlerocket volumes"

- id: karpenter-node-uses-controller-role
  title: The node class names the controller's role, not the node role
  match:
    - text: "role: {KarpenterController|KarpenterControllerRole|karpenter-controller}"
      also: ["{EC2NodeClass|subnetSelectorTerms}"]
      unless: ["{assumed-role|role-arn|arn:aws:iam|KarpenterNodeRole}"]
      confidence: medium
  cause: >-
    `spec.role` is the role that the instances run as. The controller's role is not trusted by EC2,
    has no worker node policies and no access entry, so the launch is denied or the nodes never
    join.
  fix: >-
    Set `role` to the node role, such as `KarpenterNodeRole-<cluster>`, allow the controller
    `iam:PassRole` on it, and give it an `EC2_LINUX` access entry. Where the field is immutable,
    create a new EC2NodeClass.
  risk: Changing a node class that is in use drifts its nodes, and Karpenter replaces them.
  confirm: kubectl get ec2nodeclass -o custom-columns=NAME:.metadata.name,ROLE:.spec.role
  proof: ROLE is the role of Karpenter's own service account.
  links:
    - {title: Nodes never join with the wrong role, url: "https://github.com/aws/karpenter-provider-aws/issues/6659"}
  examples:
    match:
      - |
        kind: EC2NodeClass
        spec:
          role: KarpenterControllerRole-shop-prod
        # the instances do not join
    described_as:
      - "we put the same iam role on the karpenter service account and in the node class and no node comes up"

- id: karpenter-static-pool-inactive
  title: A static NodePool needs its feature gate and allows few settings
  match:
    - "Cannot transition NodePool between static"
    - "is {not |}supported on static NodePools"
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "static nodepool*|static node pool*|static capacity|spec.replicas"
        - "not creat*|doesn't create|no node*|nothing|ignor*|not launch*|never launch*"
  cause: >-
    `spec.replicas` makes a NodePool static from 1.8, but only with the `StaticCapacity` feature
    gate, which is off by default; without it the pool launches nothing. A static pool takes no
    `weight` and no limit but `nodes`, and a pool cannot change between static and dynamic.
  fix: >-
    Set `settings.featureGates.staticCapacity=true` and upgrade the CRDs. Create the static pool
    under a new name, without `weight` or CPU and memory limits, and keep `limits.nodes` above
    `replicas` so that drifted nodes can be replaced.
  confirm: helm get values karpenter -n {karpenter_namespace} --all
  proof: "`settings.featureGates.staticCapacity` is false."
  links:
    - {title: A static NodePool creates no nodes, url: "https://github.com/kubernetes-sigs/karpenter/issues/2703"}
  examples:
    match:
      - "The NodePool \"web\" is invalid: spec: Invalid value: \"object\": only 'limits.nodes' is supported on static NodePools"
    described_as:
      - "we set replicas on a nodepool, it is ready, and no nodeclaim ever appears"

- id: karpenter-guide-template-not-found
  aliases: [karpenter-helm-command-split]
  title: A command from Karpenter's getting-started guide ran with an unset variable
  match:
    - text: "{returned error: 404|404 Not Found|Template format error}"
      also: [karpenter, getting-started ... cloudformation.yaml]
      confidence: medium
      note: >-
        Here the CloudFormation template was not downloaded, so its stack and node role do not
        exist.
    - text: helm {upgrade|install|template} requires {2 arguments|at least 1 argument}
      also: [karpenter]
      note: Here an empty value or a trailing comment changed the number of Helm's arguments.
  cause: >-
    The guide builds its commands from variables such as `KARPENTER_VERSION`. One is empty in this
    shell, has a `v` too many or too few, or the command comes from an old guide.
  fix: >-
    Export the current guide's variables again in this shell, with a version that has no `v`, and
    copy its command whole, with no comment or space after a backslash.
  confirm: printenv KARPENTER_VERSION KARPENTER_NAMESPACE CLUSTER_NAME
  proof: It prints fewer than three values, or a version that starts with `v`.
  links:
    - {title: The template does not exist, url: "https://github.com/aws/karpenter-provider-aws/issues/1492"}
  examples:
    match:
      - |-
        curl -fsSL https://karpenter.sh/v0.20.0/getting-started/getting-started-with-eksctl/cloudformation.yaml
        curl: (22) The requested URL returned error: 404
      - |-
        helm upgrade --install karpenter oci://public.ecr.aws/karpenter/karpenter --wait # for the webhook
        Error: "helm upgrade" requires 2 arguments
    described_as:
      - the link to the cloudformation file in the karpenter tutorial is dead
      - pasting the karpenter install command only prints helm's usage

- id: karpenter-webhook-rejects-manifest
  kind: template
  title: Karpenter's validation webhook rejects the manifest
  priority: low
  match:
    - text: "webhook.{provisioners.|}karpenter.{sh|k8s.aws} denied the request"
      confidence: medium
  cause: >-
    The webhook was reached and found a field that this Karpenter release does not accept; the end
    of the message names it. The manifest is written for another release, sets two fields that
    exclude each other, or the controller and its CRDs differ in version.
  fix: >-
    Correct the field by the documentation of the installed version, and upgrade the CRDs together
    with the controller. From 0.33 the CRDs validate by themselves, so delete a webhook
    configuration that an older release left behind.
  risk: Delete only webhook configurations that name Karpenter; other controllers depend on theirs.
  links:
    - {title: The webhook blocks a NodePool, url: "https://github.com/aws/karpenter-provider-aws/issues/5671"}
  examples:
    match:
      - "admission webhook \"validation.webhook.karpenter.sh\" denied the request: validation failed: must not set the field(s): spec.example"
    described_as:
      - "karpenter's admission check refuses our provisioner"

- id: karpenter-node-lacks-labels
  title: A node lacks the labels that Karpenter needs to disrupt it
  priority: low
  match:
    - "node doesn't have required label"
    - text: "required label {karpenter.sh/capacity-type|topology.kubernetes.io/zone|karpenter.sh/nodepool|karpenter.sh/provisioner-name|node.kubernetes.io/instance-type} doesn't exist"
      confidence: medium
  cause: >-
    Karpenter prices a node by its NodePool, capacity type and zone labels, and skips one without
    them. It copies them from the NodeClaim at registration, so the event is normal for a few
    seconds after launch. If it lasts, registration did not finish or something removed the label.
  fix: >-
    Ignore it on a new node. Otherwise read the NodeClaim's Registered condition, and with
    `amiFamily: Custom` pass the labels to the kubelet in your user data. Deleting the NodeClaim
    replaces the node.
  risk: >-
    Deleting a NodeClaim evicts its pods.
  confirm: >-
    kubectl get node {node} --show-labels
  proof: The label in the message is missing from a node that is minutes old.
  links:
    - {title: The capacity type label is missing, url: "https://github.com/kubernetes-sigs/karpenter/issues/660"}
  examples:
    match:
      - "Normal DisruptionBlocked karpenter node doesn't have required label \"karpenter.sh/capacity-type\""
    described_as:
      - "karpenter says that it cannot deprovision a node because of a missing capacity type label"

- id: karpenter-nodeclaim-spec-immutable
  title: An update to a NodeClaim is refused because its spec is immutable
  match:
    - text: "NodeClaim ... is invalid ... spec is immutable"
      confidence: medium
    - "removing termination finalizer ... spec is immutable"
  cause: >-
    A v1 NodeClaim's spec cannot change. Early 1.0 releases remove the finalizer by writing the whole
    object back; if the spec comes out differently, as with a duration spelled another way, the
    write is refused and the NodeClaim stays Terminating. An edit of your own fails the same way.
  fix: >-
    Upgrade Karpenter and its CRDs to the latest patch; newer releases patch only the finalizer. For
    a stuck NodeClaim whose instance is gone, run
    `kubectl patch nodeclaim <name> --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'`.
    To change a node's settings, edit the NodePool.
  risk: Removing the finalizer while the instance runs leaves it running and billed.
  links:
    - {title: Finalizers are removed by patch, url: "https://github.com/kubernetes-sigs/karpenter/commit/71f7aef707c91c226afd119a09d104b8190119f2"}
  examples:
    match:
      - 'removing termination finalizer, NodeClaim.karpenter.sh "web-x7k2p" is invalid: spec: Invalid value: "object": spec is immutable'

- id: karpenter-release-bug
  aliases:
    - karpenter-cpu-request-missing
    - karpenter-dry-run-needs-default-vpc
    - karpenter-post-install-hook-fails
    - karpenter-condition-reason-empty
    - karpenter-spot-tags-on-demand
    - karpenter-fleet-request-too-large
    - karpenter-stale-pod-blocks-scheduling
    - karpenter-settings-configmap-missing
    - karpenter-launch-template-has-no-ami
    - karpenter-pending-pod-blocks-consolidation
  title: This Karpenter release has a fault that later ones fix
  match:
    - text: invalid CPU_REQUESTS
      note: >-
        1.7.0 panics without a CPU request; set `controller.resources.requests.cpu`, or run 1.7.1.
    - text: "{VPCIdNotSpecified|No default VPC for this user|No subnets found for the default VPC}"
      near: ['{validating ec2:RunInstances|EC2NodeClass}']
      note: >-
        1.3.0 validates the node class with a dry run in the default VPC, whatever your selectors
        say; 1.3.1 fixed that.
    - text: job karpenter-post-install-hook failed
      note: >-
        Charts 0.37.1 and 1.0.0 run a hook Job with a Bitnami kubectl image, which their later
        patches dropped.
    - text: karpenter-post-install-hook
      near:
        - "{BackoffLimitExceeded|ImagePullBackOff|ErrImagePull|CrashLoopBackOff|Failed to pull image|exec format error|timed out|FailedScheduling}"
      note: >-
        Charts 0.37.1 and 1.0.0 run a hook Job with a Bitnami kubectl image, which their later
        patches dropped.
    - text: conditions ... reason in body should {be at least 1 chars long|match}
      near: [NodeClaim.karpenter.sh]
      note: >-
        NodeClaims from before 0.37 have conditions without the `reason` that its CRD requires; new
        ones are not affected.
    - text: cannot specify tags for Spot instances requests if there are no Spot
      note: >-
        Releases of early 2024 reused a cached Spot launch template for on-demand; a restart clears
        the cache.
    - text: payload for the body of the request is too large
      near: ['{creating fleet|CreateFleet}']
      confidence: medium
      note: >-
        0.35.0 could build a fleet request over EC2's size limit; fewer instance types and zones
        avoid it.
    - text: tracking topology counts, getting node ... not found
      note: >-
        In older releases one pod that is still bound to a deleted node stops all provisioning,
        until that pod is gone.
    - text: "{configmap|configmaps} {karpenter-global-settings|config-logging} not found"
      also: [karpenter]
      note: Images before 0.33 need ConfigMaps that newer charts no longer render.
    - text: Parameter amiIdList cannot be empty
      note: >-
        A Provisioner's own `launchTemplate` had to name an AMI; with an EC2NodeClass, Karpenter
        generates the template.
    - mentions:
        - karpenter
        - not scal* down|doesn't scale down|not consolidat*|never consolidat*|stopped consolidating|no consolidation
        - pending pod|unschedulable pod|pod is pending|pod stuck pending
      when: {karpenter_version: <0.30}
      note: Before 0.30, one pod that could never be scheduled stopped all consolidation.
  outranks: [no-subnet-and-no-default-vpc, karpenter-controller-crashing, karpenter-crds-outdated]
  cause: The message comes from a known fault of an earlier Karpenter release.
  fix: >-
    Upgrade the chart, its CRDs and the controller's IAM policy together, to at least the latest
    patch of your minor version, without overriding the image. From 0.x, go through 1.0 and its
    migration. [[Kubernetes {kubernetes_version} needs Karpenter {karpenter_needed} or later.]]
  risk: Some upgrades drift every node, and Karpenter replaces them; the upgrade guide says which.
  links:
    - {title: Karpenter upgrade guide, url: 'https://karpenter.sh/docs/upgrading/upgrade-guide/'}
  examples:
    match:
      - "panic: validating cli flags / env vars, invalid CPU_REQUESTS 0"
      - "validating ec2:RunInstances authorization, operation error EC2: RunInstances, api error VPCIdNotSpecified: No default VPC for this user"
      - "Error: UPGRADE FAILED: post-upgrade hooks failed: job karpenter-post-install-hook failed: BackoffLimitExceeded"
      - 'NodeClaim.karpenter.sh "web-x7k2p" is invalid: [conditions[0].reason: Invalid value: "": conditions[0].reason in body should be at least 1 chars long]'
      - creating scheduler, tracking topology counts, getting node ip-10-0-1-23.ec2.internal, Node "ip-10-0-1-23.ec2.internal" not found
