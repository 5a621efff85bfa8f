- id: autoscaler-wrong-cloud-provider
  title: Cluster Autoscaler is started for GCE instead of AWS
  match:
    - text: "Couldn't open cloud provider configuration /etc/gce.conf"
      also: ["{aws|eks}"]
    - text: "Failed to create GCE Manager"
      also: ["{aws|eks}"]
  outranks: [autoscaler-cannot-start]
  cause: >-
    `--cloud-provider` is missing or not `aws`, so the autoscaler uses its default, GCE, or it is
    given a `--cloud-config` file that only GCE mounts. The chart's `cloudProvider` and
    `cloudConfigPath` values set them.
  fix: >-
    Set `cloudProvider=aws` and leave `cloudConfigPath` empty, or upgrade the chart without
    `--reuse-values`. In a plain manifest pass `--cloud-provider=aws` and drop `--cloud-config`.
  confirm: >-
    kubectl -n kube-system get deployment -o yaml -l app.kubernetes.io/name=aws-cluster-autoscaler
  links:
    - {title: The GCE configuration is opened on EKS, url: "https://github.com/kubernetes/autoscaler/issues/5243"}
  examples:
    match:
      - "F0301 aws_cloud_provider.go:369] Couldn't open cloud provider configuration /etc/gce.conf: no such file or directory"
    described_as:
      - "on eks the autoscaler exits looking for a google cloud config file"

- id: autoscaler-minimum-disagrees
  title: The Auto Scaling group's minimum is higher than Cluster Autoscaler believes
  match:
    - "Terminating instance without replacement will violate group's min size constraint"
    - text: "desiredSize equals minSize"
  cause: >-
    The instance is terminated with a decrement of the desired size, and the Auto Scaling group is
    already at its minimum. For Cluster Autoscaler, the minimum in `--nodes=MIN:MAX:NAME` is lower
    than the group's own, or the group was just changed.
  fix: >-
    Lower the group's minimum size, or make the `--nodes` flag agree with it. Auto-discovery reads
    the sizes from the group, so they cannot differ.
  confirm: >-
    aws autoscaling describe-auto-scaling-groups --region {region} --query
    'AutoScalingGroups[].[AutoScalingGroupName,MinSize,DesiredCapacity]'
  links:
    - {title: Scale-down violates the minimum, url: "https://github.com/kubernetes/autoscaler/issues/941"}
  examples:
    match:
      - "failed to delete ip-10-0-1-23.ec2.internal: ValidationError: Currently, desiredSize equals minSize (3). Terminating instance without replacement will violate group's min size constraint."
    described_as:
      - "the autoscaler picks an empty node again and again and aws refuses to terminate it"

- id: autoscaler-no-expansion-options
  kind: symptom
  title: Cluster Autoscaler has no node group that could run the pod
  match:
    - text: "No expansion options"
      confidence: medium
    - text: "No pod can fit to"
      also: ["{scale_up.go|orchestrator.go}"]
      confidence: medium
  cause: >-
    No node group is a candidate for the Pending pod. If no group is named in the log just before,
    the autoscaler has discovered none: the tags, cluster name or region are wrong. Otherwise each
    is at its maximum size or its template node lacks the pod's labels or resources.
  fix: >-
    Check that the Auto Scaling groups carry `k8s.io/cluster-autoscaler/enabled` and
    `k8s.io/cluster-autoscaler/<cluster>` and that `AWS_REGION` is theirs. Then read the predicate
    errors at `--v=4`, and raise the maximum or add `node-template` tags.
  confirm: >-
    kubectl -n kube-system get configmap cluster-autoscaler-status -o yaml
  causes:
    - rule: autoscaler-finds-no-groups
      how_to_tell: "The status ConfigMap lists no node groups."
    - rule: autoscaler-group-at-max
      how_to_tell: "The log skips the group for its maximum size."
    - rule: autoscaler-template-lacks-labels
      how_to_tell: "The group is at zero and the pod has a node selector."
    - rule: autoscaler-pod-larger-than-node
      how_to_tell: "The predicate error is insufficient CPU or memory."
  links:
    - {title: No scale-up for unschedulable pods, url: "https://github.com/kubernetes/autoscaler/issues/2783"}
  examples:
    match:
      - |
        I0301 scale_up.go:300] Upcoming 0 nodes
        I0301 scale_up.go:423] No expansion options
    described_as:
      - "the autoscaler sees the unschedulable pods but finds no option to expand"

- id: autoscaler-template-lacks-resource
  title: Cluster Autoscaler's template node lacks an extended resource
  match:
    - text: "{didn't trigger scale-up|predicate checking error|Scale-up predicate failed|predicateReasons} ... Insufficient {vpc.amazonaws.com|aws.amazon.com/neuron|aws.amazon.com/neuroncore|hugepages|smarter-devices}"
      unless: ["max node group size reached"]
  outranks: [windows-node-has-no-addresses, pod-eni-unavailable, pod-insufficient-extended-resource]
  cause: >-
    For a group at zero, Cluster Autoscaler builds a template node from the instance type. Resources
    that a controller or device plugin adds later, such as `vpc.amazonaws.com/PrivateIPv4Address` on
    Windows, `pod-eni`, EFA, Neuron or hugepages, are not on it. It works only while a real node is
    still remembered.
  fix: >-
    Tag the Auto Scaling group `k8s.io/cluster-autoscaler/node-template/resources/<resource name>`
    with the amount that a node offers, or keep its minimum size at 1. Windows groups also need the
    `node-template/label/kubernetes.io/os` tag.
  confirm: >-
    kubectl -n kube-system get configmap cluster-autoscaler-status -o yaml
  links:
    - {title: Windows groups do not scale from zero, url: "https://github.com/kubernetes/autoscaler/issues/2888"}
  examples:
    match:
      - "Normal NotTriggerScaleUp cluster-autoscaler pod didn't trigger scale-up: 1 Insufficient vpc.amazonaws.com/PrivateIPv4Address"
    described_as:
      - "the windows group scales from zero for a few days and then stops until we start one node by hand"
      - >-
        Pods with a security group policy or a neuron request never make cluster autoscaler start
        the empty group, it thinks the new node wouldn't have that resource.

- id: autoscaler-stale-template
  title: Cluster Autoscaler remembers a node that no longer describes the group
  match:
    - text: "didn't trigger scale-up ... node(s) had {untolerated |}taint"
      also: ["{taint was removed|removed the taint|removed that taint|untainted|no longer has}"]
      confidence: medium
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "taint*|label*|instance type"
        - "removed|changed|untaint*"
        - "still thinks|still sees|still believes|cache*|stale|until we restart*|until restart*"
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler|ca"
        - "from zero|from 0"
        - "only the first time|only once|first time only|never again|until we restart*|until restart*|after a restart"
  outranks: [pod-taint-not-tolerated]
  cause: >-
    Cluster Autoscaler caches the last real node of each group and prefers it to the group's tags.
    After the group goes to zero it keeps that node's taints, labels and resources, even if they
    have changed since, or the GPU was not advertised at the time.
  fix: >-
    Restart the autoscaler, or start one node in the group, to refresh the template.
    `--node-info-cache-expire-time` bounds how long it is kept. Label GPU nodes
    `k8s.amazonaws.com/accelerator` so that they are not cached before the GPU shows.
  confirm: >-
    kubectl -n kube-system get configmap cluster-autoscaler-status -o yaml
  links:
    - {title: A removed taint is remembered, url: "https://github.com/kubernetes/autoscaler/issues/6452"}
  examples:
    match:
      - "we removed the taint from the empty node group but cluster autoscaler still thinks it is there"
    described_as:
      - "the group scales up from nothing once, and after it has shrunk the autoscaler says that the pod does not fit"
      - >-
        We changed the labels and instance type of a group that sits at zero. Cluster autoscaler
        goes on judging it by the old ones until its pod is bounced.

- id: autoscaler-pods-have-nowhere-to-go
  title: Cluster Autoscaler finds no other node for the pods of an underused node
  priority: low
  match:
    - "is not suitable for removal: {can reschedule only|failed to find place for}"
    - text: "NoPlaceToMovePods"
      confidence: medium
  known_as: [affinity, anti affinity, room, fit elsewhere, topology spread, node selector]
  cause: >-
    A node is removed only if each of its pods fits on another existing node. One does not, because
    of its requests, node selector, anti-affinity, host port or a volume in that zone. Unlike
    Karpenter, the autoscaler never swaps a node for a smaller one.
  fix: >-
    Loosen the constraints or lower the requests of the pods on that node, or use smaller instance
    types. If the pods need the node, nothing is wrong.
  confirm: >-
    kubectl get pods -A -o wide --field-selector spec.nodeName={node}
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - "I0301 cluster.go:160] node ip-10-0-1-23.ec2.internal is not suitable for removal: can reschedule only 3 out of 4 pods"
    described_as:
      - "a nearly idle node stays because one of its pods cannot be moved anywhere"
      - >-
        Three workers at thirty percent each and cluster autoscaler won't merge them. Each has one
        replica of an app with required anti-affinity.

- id: autoscaler-deletion-taint-left
  title: A node keeps the taint of a scale-down that did not finish
  match:
    - text: "node(s) had {untolerated |}taint ToBeDeletedByClusterAutoscaler"
      unless: ["{Insufficient|didn't match|Too many pods}"]
      confidence: medium
    - mentions:
        - "tobedeletedbyclusterautoscaler"
        - "stuck|never delet*|never remov*|not remov*|remain*|stays|for hours|for days"
  outranks: [pod-taint-not-tolerated]
  cause: >-
    Cluster Autoscaler taints a node `ToBeDeletedByClusterAutoscaler` before it drains it. That
    lasts minutes. If it stays, the autoscaler was restarted or evicted in mid-drain, or a lifecycle
    hook holds the instance in Terminating:Wait.
  fix: >-
    Restart the autoscaler, which clears the taint from Ready nodes at start, or remove the taint
    yourself. Check the group's lifecycle hooks, and annotate the autoscaler's pod
    `cluster-autoscaler.kubernetes.io/safe-to-evict: "false"`. Do not tolerate the taint.
  confirm: >-
    kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key
  links:
    - {title: Groups get stuck during node deletion, url: "https://github.com/kubernetes/autoscaler/issues/3949"}
  examples:
    match:
      - "0/2 nodes are available: 2 node(s) had untolerated taint {ToBeDeletedByClusterAutoscaler: 1700000000}"
    described_as:
      - "a node marked for deletion by the autoscaler is still running days later and takes no pods"

- id: autoscaler-mixed-sizes
  title: Cluster Autoscaler assumes that all instance types in a group are the same size
  match:
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "mixed instance*|mixedinstancespolicy|several instance types|multiple instance types|different sizes"
        - "too small|smaller|doesn't fit|does not fit|wrong size|won't fit|never picks"
  cause: >-
    The autoscaler simulates one node for each group, from an existing node or the first type in the
    mixed instances policy, and only raises the desired size. The Auto Scaling group then chooses
    the type, which may be too small for the pod.
  fix: >-
    Keep only types with the same CPU and memory in a group, and make a group for each size, with
    `--expander=least-waste`.
  confirm: >-
    kubectl -n kube-system get configmap cluster-autoscaler-status -o yaml
  links:
    - {title: Estimating the size of mixed groups, url: "https://github.com/kubernetes/autoscaler/issues/3217"}
  examples:
    match:
      - "with a mixed instances policy cluster autoscaler gets us a node that is too small for the pod"
    described_as:
      - |
        # cluster autoscaler adds a node that is too small for the pod
        instance_types = ["m6i.large", "m6i.4xlarge"]
      - "our node group lists large and 4xlarge types and the big pod never gets the big one"
      - >-
        Our spot ASG has everything from large to 8xlarge. Cluster autoscaler sometimes says a pod
        can't fit and sometimes adds ten nodes where one was enough.

- id: autoscaler-node-objects-remain
  title: Node objects remain after their instances are terminated
  match:
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "terminat*|scal* down|scales down"
        - "node object*|still listed|still shows"
        - "not remov*|doesn't remove|never remov*|not delet*|notready|remain*"
  cause: >-
    Cluster Autoscaler only terminates the instance. The AWS cloud controller manager deletes the
    Node object, and on a self-managed cluster it is not running or the node has no provider ID. On
    EKS this takes a minute or two.
  fix: >-
    Run the AWS cloud controller manager, with `--cloud-provider=external` on the kubelets. Remove
    the leftovers with `kubectl delete node`.
  risk: >-
    Deleting the Node of an instance that still runs removes its pods.
  confirm: >-
    kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
  links:
    - {title: Node objects are not removed, url: "https://github.com/kubernetes/autoscaler/issues/3639"}
  examples:
    match:
      - "cluster autoscaler terminates the instance but the node object is never removed"
    described_as:
      - "on our kubeadm cluster every scale-down leaves a dead notready entry in kubectl get nodes"

- id: autoscaler-placeholder-id-rejected
  title: Cluster Autoscaler cannot parse its own placeholder instance id
  match:
    - "wrong id: expected format aws:/// ... i-placeholder"
  cause: >-
    For each instance that an Auto Scaling group has failed to launch, Cluster Autoscaler makes up an
    id from the group's name. Releases from before October 2019, such as 1.14.5, reject that id when
    the name has dots, capitals or underscores, and the whole loop stops.
  fix: >-
    Upgrade Cluster Autoscaler to the latest patch for your Kubernetes version. To unblock it now,
    lower the group's desired capacity to its running count, and read why its launches fail.
  confirm: aws autoscaling describe-scaling-activities --auto-scaling-group-name <group> --max-items 5
  links:
    - {title: The fix for placeholder names, url: "https://github.com/kubernetes/autoscaler/commit/7d7b6e555fe0ea8a7fa58548c25c0eacffbeab98"}
  examples:
    match:
      - "wrong id: expected format aws:///<zone>/<name>, got aws:///us-east-1a/i-placeholder-web.shop.example.com-3"
