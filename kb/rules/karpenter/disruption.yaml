- id: karpenter-instance-gone-node-stays
  title: The instance is gone but its Karpenter node and pods remain
  match:
    - mentions:
        - "karpenter"
        - "ec2 console|aws console|by hand|manually|outside karpenter|already terminated|no longer exists|instance is gone"
        - "terminat*|delet*"
        - "still listed|still there|still shows|hang*|stuck|remain*|unknown|notready"
  unless: ["{never|not} {registers|register|registered|joins|join|joined}"]
  known_as: [instance gone, instance terminated, instance running, instance exists]
  cause: >-
    The instance was terminated outside Karpenter. No kubelet is left to confirm that its pods are
    gone, so they stay Terminating, the drain never ends and the `karpenter.sh/termination`
    finalizer keeps the node. Current releases notice the missing instance and clean up.
  fix: >-
    Check that the instance is terminated, then force delete its pods (`--grace-period=0 --force`)
    or remove the node's finalizer. Upgrade Karpenter, and remove nodes with `kubectl delete node`
    in future.
  risk: >-
    Force deleting a StatefulSet pod whose instance still runs can start a second copy.
  safety: Safe once EC2 shows the instance as terminated, since nothing runs there any more.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].State'
  proof: The state is `terminated`, or the instance is not found.
  links:
    - {title: Nodes that cannot be deleted, url: "https://github.com/aws/karpenter-provider-aws/issues/601"}
  examples:
    match:
      - "we terminated a karpenter instance by hand and the node is still listed with its pods stuck"
    described_as:
      - "the ec2 instance no longer exists, yet the node object stays unknown, its pods are terminating for hours and kubectl delete node never returns"
      - >-
        I terminated a karpenter worker from the AWS console and it haunts kubectl get nodes, with a
        statefulset pod that won't move off it.

- id: karpenter-unhealthy-node-kept
  title: Karpenter does not replace NotReady nodes by default
  match:
    - mentions:
        - "karpenter"
        - "notready|not ready|unhealthy|unknown state|unresponsive"
        - "node|nodes"
        - "not replac*|never replac*|doesn't replace|won't replace|isn't replac*|not remov*|never remov*|doesn't remove|doesn't terminate|not terminat*|never terminat*|not recycl*"
  outranks: [node-not-ready]
  known_as: [node repair, nodeRepair, auto repair, repair gate]
  cause: >-
    Once a node has registered, Karpenter keeps it however unhealthy it is, unless node repair is
    on. That feature gate exists from 1.1 and is off by default. The nodes themselves usually hang
    because pods without memory limits starve the kubelet.
  fix: >-
    Delete the NodeClaim to replace the node now. Set `settings.featureGates.nodeRepair=true`, which
    replaces a node after 30 minutes NotReady or Unknown, unless over 20% of its pool is unhealthy.
    Set memory limits on pods and raise `kubeReserved` in the EC2NodeClass.
  command:
    default: kubectl delete nodeclaim <name>
    helm: helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace} --version <installed-version> --reuse-values --set settings.featureGates.nodeRepair=true
  risk: >-
    Deleting a NodeClaim evicts its pods, and repair does so without a graceful drain. A new
    `kubeReserved` replaces all the class's nodes.
  safety: >-
    Mostly safe on a dead node, whose pods are already down; its local data and logs are lost. Node
    repair terminates unhealthy nodes without waiting for a drain.
  confirm: helm get values karpenter -n {karpenter_namespace} --all
  proof: "`settings.featureGates.nodeRepair` is false or absent."
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - "some nodes go NotReady and karpenter never replaces them"
    described_as:
      - "a karpenter node's kubelet died overnight and the node sat there until we deleted it ourselves"
      - >-
        A karpenter worker went NotReady six hours ago, pods stuck terminating, and nothing replaces
        it. With an ASG I'd have expected a health check to do so.
      - >-
        Every week we manually terminate a frozen karpenter instance whose kubelet stopped posting
        status. Shouldn't it heal that by itself?

- id: karpenter-empty-node-kept
  title: Karpenter keeps nodes that are empty
  match:
    - text: "Removed emptiness TTL from node"
      also: ["Added TTL to empty node", "{not being terminated|never|why|not removed|not deleted}"]
      confidence: medium
    - mentions:
        - "karpenter|whenempty|ttlsecondsafterempty"
        - "empty node*|nodes are empty|node is empty|only daemonset*|daemonset only|whenempty|ttlsecondsafterempty|no workload*"
        - "not remov*|never remov*|doesn't remove|not delet*|never delet*|doesn't delete|not terminat*|never terminat*|not scal* down|never scal* down|doesn't scale down|stay around|stays around"
    - text: "kind: Provisioner"
      also: ["empty node ... {never|not|stay|remain}"]
      unless: ["{ttlSecondsAfterEmpty|consolidation enabled true}"]
      confidence: medium
  known_as: [consolidateAfter, timer, cronjob, ttlSecondsAfterEmpty, short jobs]
  cause: >-
    A NodePool removes an empty node only after `consolidateAfter`, and every pod that lands on it,
    such as a CronJob's, restarts that timer. `Never`, a node that never initialized, or a budget of
    0 also keeps it.
  fix: >-
    Make `consolidateAfter` shorter than the gap between short-lived pods (a Provisioner needs
    `ttlSecondsAfterEmpty` or `consolidation.enabled`). Check that the node has the
    `karpenter.sh/initialized` label, and read its DisruptionBlocked events.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"disruption":{"consolidateAfter":"1m"}}}'
  risk: >-
    Under `WhenEmptyOrUnderutilized`, a shorter wait also drains underused nodes sooner, which
    evicts their pods.
  safety: >-
    Safe: it drifts no node. Under `WhenEmptyOrUnderutilized`, underused nodes are also drained
    sooner.
  confirm: >-
    kubectl get nodeclaims -o
    custom-columns=NODE:.status.nodeName,LAST_POD_EVENT:.status.lastPodEventTime
  proof: The empty node's last pod event is more recent than `consolidateAfter`.
  links:
    - {title: Nodes with only DaemonSets stay, url: "https://github.com/aws/karpenter-provider-aws/issues/3455"}
  examples:
    match:
      - |
        # empty nodes are not cleaned up
        kind: Provisioner
        spec:
          providerRef:
            name: web
      - "karpenter nodes that run only daemonsets are never removed"
    described_as:
      - "we scaled the deployment to zero yesterday and the karpenter instances are still up with nothing on them"
      - >-
        The batch finished hours ago and the karpenter GPU machines only run aws-node and
        kube-proxy, yet they don't scale to zero.
      - >-
        Karpenter scales up great but never down. Our provisioner has neither a TTL nor
        consolidation in it.

- id: karpenter-drift-not-acted-on
  title: Karpenter leaves outdated nodes in place
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "drift*|new ami|old ami|old version|eks upgrade|cluster upgrade|control plane"
        - "not replac*|never replac*|doesn't replace|won't replace|not recycl*|doesn't recycle|not upgrad*|not roll*|doesn't roll|stay on|still on|not drift*|doesn't drift"
    - text: "amiSelectorTerms: - id: ami"
      also: ["{stay on|still on|remain on|still run|not upgraded}", "{control plane|cluster upgrade|EKS upgrade}"]
      note: "Here the AMI is pinned by id."
      confidence: medium
  known_as: [drift, drifted, pinned ami, drift gate]
  cause: >-
    Either the nodes are not marked Drifted, because the AMI is pinned by id or name, or they are
    and cannot be disrupted: a budget of 0, a PodDisruptionBudget, `do-not-disrupt`, or limits that
    leave no room for a replacement.
  fix: >-
    Look for the Drifted condition on a NodeClaim. If it is absent, update `amiSelectorTerms`. If it
    is there, clear what the DisruptionBlocked event names and raise the NodePool's limits.
  risk: >-
    Drift replaces every affected node.
  safety: >-
    It starts the rollout: every drifted node is drained and replaced, within the disruption budgets.
  confirm: >-
    kubectl describe nodeclaims
  proof: >-
    A NodeClaim whose `Image ID` is the old AMI has no Drifted condition, or has had it for hours
    beside a DisruptionBlocked event.
  links:
    - {title: No drift after an EKS upgrade, url: "https://github.com/aws/karpenter-provider-aws/issues/6888"}
  examples:
    match:
      - |
        # workers are still on 1.30 after the cluster upgrade
        amiSelectorTerms:
          - id: ami-0a1b2c3d
      - "after the cluster upgrade the karpenter nodes stay on the old version and are not replaced"
    described_as:
      - "new karpenter nodes have the new kubelet but the existing ones are never rolled"
      - >-
        Upgraded the control plane last week, managed groups followed, but karpenter's workers are
        all still on the previous kubelet version.
      - >-
        Changed the image in the node class for a CVE and expected a rolling replacement. Days later
        the old machines are still serving.

- id: karpenter-interruption-removes-node
  title: Karpenter removes the node because EC2 is taking the instance away
  priority: low
  match:
    - text: initiating delete from interruption message
      also: ['{why|unexpected|unexpectedly|immediately|keeps|constantly|suddenly}']
      confidence: medium
    - text: "{SpotInterrupted|Spot interruption warning was triggered}"
      also: ['{why|unexpected|unexpectedly|keeps|constantly|too often|every hour}']
      confidence: medium
    - text: initiating delete from interruption message
      near: ['{spot_interrupted|SpotInterruptionKind}']
      unless: ['{launched nodeclaim|deleted nodeclaim|tainted node|found provisionable}']
      note: Here EC2 reclaimed a Spot Instance, with two minutes' notice.
    - text: initiating delete from interruption message
      unless: ['{launched nodeclaim|deleted nodeclaim|tainted node|found provisionable}']
      confidence: medium
    - text: Spot interruption warning was triggered
      note: Here EC2 reclaimed a Spot Instance, with two minutes' notice.
    - text: An unhealthy warning was triggered for the instance
      note: >-
        Here EC2 reported scheduled maintenance or a failed status check, and Karpenter replaces the
        node by itself.
    - text: Interruption triggered termination for the {Node|NodeClaim}
      confidence: medium
    - text: TerminatingOnInterruption
      confidence: medium
  outranks: [spot-instance-reclaimed]
  cause: >-
    Karpenter drains the node because of an event from its interruption queue, which `messageKind`
    in its log names.
  fix: >-
    For Spot, allow many more instance types and zones, and run what must not be interrupted
    on-demand. Maintenance needs no action. For `instance_stopped` or `instance_terminated`, read
    the instance's state reason and CloudTrail: someone ended it, or, with `Client.InternalError` or
    `InvalidKMSKey` seconds after launch, its volume's KMS key policy does not allow the Karpenter
    controller role.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].StateReason'
  proof: The code is `Server.SpotInstanceTermination`, or names who or what stopped the instance.
  links:
    - {title: Nodes deleted from an interruption message, url: 'https://github.com/aws/karpenter-provider-aws/issues/4935'}
    - {title: Karpenter disruption, url: 'https://karpenter.sh/docs/concepts/disruption/'}
  examples:
    match:
      - |-
        why do our nodes go away?
        INFO controller.interruption initiating delete from interruption message {"messageKind": "SpotInterruptionKind"}
      - Warning SpotInterrupted karpenter Spot interruption warning was triggered
    described_as:
      - karpenter cordons and drains fresh nodes and the log blames the interruption controller
    no_match:
      - |-
        INFO controller initiating delete from interruption message {"messageKind": "spot_interrupted"}
        INFO controller tainted node
        INFO controller launched nodeclaim

- id: karpenter-tolerating-pod-not-drained
  title: Pods that tolerate Karpenter's disruption taint are not drained
  match:
    - mentions:
        - "karpenter"
        - "tolerat*"
        - "exists|all taints|every taint|karpenter.sh/disrupted|karpenter.sh/disruption"
        - "not drain*|doesn't drain|never drain*|not evict*|doesn't evict|no sigterm|not graceful*|killed"
    - mentions:
        - "karpenter"
        - "daemonset*|daemon set*"
        - "failed and pending|failed pending|pending and failed|flap*|circle|cycl*"
        - "consolidat*|terminating|shutting down|disrupt*"
  cause: >-
    Karpenter does not evict a pod that tolerates `karpenter.sh/disrupted:NoSchedule`, as a bare
    `operator: Exists` does, since it would come straight back. Such a pod runs until the instance
    shuts down, and DaemonSet pods are recreated and fail there until the node is gone.
  fix: >-
    Replace the blanket toleration with specific ones on pods that need a clean drain. For
    DaemonSets that must tolerate everything, set the kubelet's `shutdownGracePeriod` in user data
    and leave terminating nodes out of your alerts.
  risk: Changing a node class that is in use drifts its nodes, and Karpenter replaces them.
  confirm: kubectl -n {pod_namespace} get pod {pod_name} -o jsonpath='{.spec.tolerations}'
  proof: A toleration has `Exists` and no key, or the key `karpenter.sh/disrupted`.
  links:
    - {title: The node is not drained before shutdown, url: "https://github.com/kubernetes-sigs/karpenter/issues/1894"}
  examples:
    match:
      - "karpenter does not evict our pod, which tolerates all taints, before it stops the instance"
    described_as:
      - "aws-node and kube-proxy pods fail over and over on a node that karpenter is removing"

- id: karpenter-nodes-not-in-target-group
  title: Karpenter's nodes are not added to a target group that is attached to an Auto Scaling group
  match:
    - mentions:
        - "karpenter"
        - "target group*|targetgroup*"
        - "not registered in|not registered with|not registered to|never registered in|not join the target|doesn't join the target|don't join the target|not added|never added|missing from"
  cause: >-
    A target group attached to a node group's Auto Scaling group receives only that group's
    instances. Karpenter launches outside any Auto Scaling group, so nothing registers its nodes.
  fix: >-
    Let the AWS Load Balancer Controller fill the existing target group through a
    `TargetGroupBinding` for the Service, and detach it from the Auto Scaling group.
  risk: >-
    The controller deregisters targets that are not the Service's, so bind only a target group that
    serves nothing else.
  confirm: kubectl get targetgroupbindings -A -o wide
  proof: No binding has the target group's ARN.
  links:
    - {title: Nodes do not join target groups, url: "https://github.com/kubernetes-sigs/karpenter/issues/1203"}
  examples:
    match:
      - "karpenter nodes are never added to the target group of our alb"
    described_as:
      - "only the managed nodes appear behind the load balancer that terraform made, and none of karpenter's"

- id: karpenter-nominated-pod-stays-pending
  title: Karpenter thinks that the pod fits an existing node, and the scheduler does not
  match:
    - mentions:
        - "karpenter"
        - "nominat*|should schedule on|thinks|believes|disagree*"
        - "stay* pending|stuck pending|stuck in pending|still pending|remain* pending|pending for|never schedul*"
        - "existing node*|no new node*|scheduler disagree*|same node|for hours"
    - mentions:
        - "karpenter"
        - "scheduler disagree*|disagrees with the scheduler"
        - "pending|unschedulable"
    - text: is nominated for a pending pod
      also: ["{for hours|for days|forever|stuck|never}"]
      confidence: medium
  cause: >-
    Karpenter launches nothing while its simulation places the pod on a node that exists or is
    starting. The scheduler refuses that node for something Karpenter sees differently: a start-up
    taint or GPU that is still awaited, a volume limit or zone, or a topology spread constraint.
  fix: >-
    Take the node from the Nominated event and find its reason in the scheduler's FailedScheduling
    event. Repair the DaemonSet that keeps it uninitialized, or cordon it so that Karpenter launches
    another. Upgrade Karpenter, as many such differences were bugs.
  confirm: >-
    kubectl get events -A --field-selector reason=Nominated
  proof: The same pod is nominated to the same node for many minutes.
  links:
    - {title: The scheduler cannot use the nominated node, url: "https://github.com/aws/karpenter-provider-aws/issues/3575"}
  examples:
    match:
      - "karpenter keeps nominating an existing node for the pod, which stays pending"
      - "Cannot disrupt Node: state node is nominated for a pending pod, repeating for hours"
    no_match:
      - "Normal DisruptionBlocked 5s karpenter Cannot disrupt Node: state node is nominated for a pending pod"
    described_as:
      - "the events say that the pod should schedule on a node we already have, yet it waits and no capacity is added"
      - >-
        Karpenter keeps saying the pod should go on a certain existing node, kube-scheduler keeps
        saying no, and they've been in this standoff since morning.
      - >-
        Pod pending for two hours with a Nominated event repeating. When I cordon the node that it
        names, a new machine appears at once.

- id: karpenter-spot-or-on-demand
  aliases: [karpenter-few-spot-types]
  priority: low
  title: Karpenter prefers Spot and uses on-demand only when Spot is unavailable
  match:
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - on-demand instead of spot|on-demand instances instead of spot|on-demand nodes instead of spot|spot instead of on-demand|only spot|only launches spot|only schedules spot|only launches on-demand|always on-demand|never spot|always picks spot
        - why|instead|although|even though|allows|unexpected*
    - text: "karpenter.sh/capacity-type operator: In values: {spot, on-demand|on-demand, spot}"
      also:
        - "{only get|only ever get|only getting|always get|always launches|only launches|all nodes are|never get|never launches} {on-demand|spot}"
      confidence: medium
    - text: instance types are recommended when flexible to spot but requesting on-demand
      note: Here fewer than five types qualify and none had Spot; the on-demand launch goes ahead.
  cause: >-
    A NodePool that allows both always tries Spot first and keeps no ratio. It launches on-demand
    when `karpenter.sh/capacity-type` omits `spot`, when the few fitting types have no Spot capacity
    or quota, or when the account lacks the Spot service-linked role.
  fix: >-
    For more Spot, list `spot`, allow many instance types and zones, create
    `AWSServiceRoleForEC2Spot` and read the fleet errors in the log. For on-demand, select
    `karpenter.sh/capacity-type: on-demand` in the pod or use a separate NodePool.
  links:
    - {title: On-demand instead of Spot, url: "https://github.com/aws/karpenter-provider-aws/issues/5743"}
  examples:
    match:
      - |-
        # we always get spot, the order seems ignored
        - key: karpenter.sh/capacity-type
          operator: In
          values: ["on-demand", "spot"]
      - karpenter gives us on-demand instead of spot although the pool allows both
      - "failed while checking on-demand fallback: at least 5 instance types are recommended when flexible to spot but requesting on-demand, the current provisioning request only has 2 instance type options"
    described_as:
      - our nodepool lists both capacity types and we never get the mix that we expected
      - >-
        We allowed spot in the karpenter pool to cut costs and every single node is still full
        price.
      - >-
        I wanted a seventy thirty split of spot and on-demand, but karpenter goes a hundred percent
        spot, even for the database.
      - we get on-demand nodes although the pool prefers spot

- id: karpenter-limits-not-enforced
  title: A NodePool's limits do not remove nodes and can be overrun
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "limit|limits"
        - "not respect*|not enforc*|ignores the limit*|limits are ignored|limit is ignored|does not stop|doesn't stop|not prevent*|goes over|overrun*|lowering|lowered"
        - "cpu|spec.limits|limits.nodes"
        - "new node*|more nodes|running nodes|existing nodes|scale down"
  cause: >-
    `spec.limits` only stops further launches: lowering it removes no node, and parallel launches
    can overshoot it. `cpu: 1000` means a thousand cores, not one. Each NodePool counts alone, and a
    key that is no resource name, such as `gpu`, limits nothing.
  fix: >-
    Compare the limit with the NodePool's `status.resources` and use the same keys and units (`cpu`,
    `memory`, `nvidia.com/gpu`) on every pool. Delete NodeClaims to get below a lowered limit.
  risk: >-
    Deleting a NodeClaim evicts its pods.
  confirm: >-
    kubectl get nodepools -o
    custom-columns=NAME:.metadata.name,LIMITS:.spec.limits,USED:.status.resources
  proof: USED is above LIMITS, or a key of LIMITS is not in USED.
  links:
    - {title: Limits do not constrain the pool, url: "https://github.com/aws/karpenter-provider-aws/issues/5909"}
  examples:
    match:
      - "the cpu limit on the nodepool does not stop karpenter from adding new nodes"
    described_as:
      - "we cut the pool's limit to save money and karpenter kept all of its instances"
      - >-
        We set the pool's cpu limit to 0 for the night to shut things down, and every karpenter node
        was still running in the morning.

- id: karpenter-pods-cannot-move
  title: Karpenter keeps the node because a pod would have nowhere to run
  match:
    - text: not all pods would schedule
      unless: ["would schedule against {uninitialized|a non-initialized}"]
      confidence: medium
    - text: Scheduling simulation failed to schedule all pods
      confidence: medium
  outranks: [karpenter-not-consolidating]
  known_as: [affinity, anti affinity, topology spread, node selector, room, fit elsewhere]
  cause: >-
    Before it consolidates or replaces a node, Karpenter simulates rescheduling, and one pod fits no
    other node and no NodePool. Its node selector or affinity names a removed NodePool or label, it
    lacks a toleration, its volume or spread needs another zone, or the pool is at its limits.
  fix: >-
    The event names the pod and, after `=>`, the reason. Correct that pod's node selector, affinity
    or requests, or delete it. Or widen the NodePool's requirements and limits so that a replacement
    node can launch.
  risk: >-
    The node is then drained, and a deleted pod stays Pending if it still fits nowhere.
  confirm: kubectl get events -A --field-selector source=karpenter | grep -i 'not all pods'
  proof: An event of the node names a pod, and after `=>` why it fits nowhere.
  links:
    - {title: The event for a failed scheduling simulation, url: "https://github.com/kubernetes-sigs/karpenter/pull/1233"}
  examples:
    match:
      - "Normal Unconsolidatable 4m karpenter not all pods would schedule, shop/web-1"
    described_as:
      - >-
        We renamed a nodepool and its old drifted nodes never leave. Karpenter says that some pod on
        them couldn't be placed anywhere else, that deployment still selects the previous pool.

- id: karpenter-protected-pod-evicted
  title: Karpenter removes a node although its pod has do-not-disrupt
  match:
    - mentions:
        - "do-not-disrupt"
        - "evict*|drain*|kill*|terminat*"
        - "despite|even though|even with|although|anyway|still evict*|still get*|not respect*|not honor*"
      unless: ["{do-not-evict|safe-to-evict|expireAfter|terminationGracePeriod|expired}"]
    - text: "kind: {Deployment|StatefulSet|Job|CronJob} metadata: ... karpenter.sh/do-not-disrupt ... spec"
      also: ["{evict*|killed|drained|terminated|disrupted}"]
      unless: ["template ... do-not-disrupt"]
      note: "Here it is on the workload; move it to `spec.template.metadata.annotations`."
      confidence: medium
  outranks: [karpenter-do-not-disrupt, karpenter-consolidation-interrupts-pods]
  cause: >-
    The annotation counts only on the pod or node, and only against consolidation and drift. Spot
    interruptions, node repair and a NodePool's `terminationGracePeriod` override it. There is also a
    race, commonest before 0.37: a pod that lands just as Karpenter picks the node is drained with it.
  fix: >-
    Check that the running pod has `karpenter.sh/do-not-disrupt: "true"` as an annotation, and read
    the reason in Karpenter's log. Upgrade Karpenter, and run such jobs on-demand in a NodePool with
    `consolidationPolicy: WhenEmpty` and a `consolidateAfter` of several minutes.
  confirm: kubectl -n {pod_namespace} get pod {pod_name} -o jsonpath='{.metadata.annotations}'
  proof: >-
    The annotation is missing from the running pod. If it is there, the disruption was a forceful
    one.
  links:
    - {title: Pods scheduled while a node is chosen for consolidation, url: "https://github.com/kubernetes-sigs/karpenter/issues/651"}
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - |
        # pods are evicted on consolidation
        kind: StatefulSet
        metadata:
          name: web
          annotations:
            karpenter.sh/do-not-disrupt: "true"
        spec:
          replicas: 1
      - karpenter evicted our build pod seconds after it started, even though the pod has do-not-disrupt
    described_as:
      - >-
        Once in a while a gitlab job pod with the do-not-disrupt annotation is evicted while still in
        init. It had just been scheduled to a node that karpenter was about to remove as empty.
      - >-
        Our workflow pods are all marked as not to be disrupted, yet a few each day land on a node and
        are thrown off it moments later by consolidation.
      - >-
        CI pods sometimes slip onto a node just as karpenter is deleting it, before any taint
        appears, and the pipeline job fails when the machine vanishes.

- id: karpenter-rebalance-notice
  priority: low
  title: A Spot rebalance recommendation is only a notice, and Karpenter does not act on it
  match:
    - text: "{Spot rebalance recommendation was triggered|SpotRebalanceRecommendation}"
      also: ['{why|what does|what is|should I|should we|worry}']
      unless: ['{termination handler|nth|SpotInterrupted}']
      confidence: medium
  cause: >-
    EC2 signals that the Spot Instance is at a raised risk of interruption. Karpenter publishes the
    event and leaves the node running; it drains only on the two-minute interruption warning.
  fix: >-
    Nothing needs doing. If interruptions do follow often, allow more instance types and zones in
    the NodePool.
  links:
    - {title: Karpenter disruption, url: 'https://karpenter.sh/docs/concepts/disruption/'}
  examples:
    match:
      - why do I keep seeing this? Normal SpotRebalanceRecommendation 2m karpenter Spot rebalance recommendation was triggered
    described_as:
      - karpenter reports a rebalance recommendation for a spot node and then leaves it running
    no_match:
      - >-
        Normal SpotRebalanceRecommendation node/ip-10-0-1-2.ec2.internal Spot rebalance
        recommendation was triggered
