- id: karpenter-adds-no-nodes
  kind: symptom
  title: Pods are Pending and Karpenter is not adding nodes
  match:
    - {text: "karpenter {is not|isn't} {adding|launching|provisioning|creating} {any |new |}nodes", confidence: medium}
  cause: >-
    Karpenter is providing no node for the Pending pods. Usually the NodePool is at its limits, no
    NodePool fits the pod's selector, tolerations or size, the EC2NodeClass is not Ready, or EC2
    refuses the launch.
  fix: >-
    Run `kubectl get nodeclaims`. With no new NodeClaim, Karpenter has decided against a node, and its
    event on the pod says why. With one, its Launched and Registered conditions show where it stopped.
  meanwhile: >-
    Raise the desired size of a managed node group that the pods can run on, or scale down less
    important workloads to make room.
  prevent: >-
    Alert on pods Pending for over five minutes, on NodePools above 80% of their limits, and on node
    classes that are not Ready.
  confirm: kubectl get nodepools,ec2nodeclasses,nodeclaims
  causes:
    - rule: karpenter-limits-reached
      how_to_tell: "It worked until the pool grew: `status.resources` has reached `spec.limits`."
      confirm: kubectl get nodepools -o yaml
    - rule: karpenter-requirements-conflict
      how_to_tell: >-
        Karpenter's event on the pod says incompatible requirements: zone, architecture or capacity
        type.
      confirm: kubectl -n <namespace> describe pod <pod>
    - rule: karpenter-nodepool-not-ready
      how_to_tell: The NodePool or its EC2NodeClass is not Ready, often over discovery tags.
      confirm: kubectl get nodepools,ec2nodeclasses
      likelier_with:
        - "{fresh install|just installed|new cluster|first time|never worked|new nodepool}"
    - rule: karpenter-taint-not-tolerated
      how_to_tell: Karpenter's event on the pod says that it did not tolerate a taint.
      likelier_with: ['{taint*|gpu}']
    - rule: karpenter-no-offering
      how_to_tell: NodeClaims vanish at once; the log shows no capacity for the few allowed types.
      confirm: kubectl -n {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50
      likelier_with: ['{spot|gpu}']
    - rule: karpenter-instance-types-too-small
      how_to_tell: The event says that no instance type has enough resources.
      confirm: kubectl -n <namespace> describe pod <pod>
      likelier_with: ['{large pod|big pod|huge}']
    - rule: karpenter-label-not-defined
      how_to_tell: The event says that a label does not have known values.
      likelier_with: ['{nodeSelector|node selector}']
    - rule: karpenter-controller-crashing
      how_to_tell: The Karpenter pods restart, and the Pending pod has no event from Karpenter.
      confirm: kubectl get pods -A -l app.kubernetes.io/name=karpenter
      likelier_with: ['{upgraded karpenter|karpenter upgrade|no logs}']
    - rule: karpenter-launch-not-authorized
      how_to_tell: The log shows UnauthorizedOperation, or the node class fails validation.
      confirm: kubectl -n {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50
    - rule: vcpu-quota-exceeded
      how_to_tell: The log shows VcpuLimitExceeded.
      confirm: kubectl -n {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50
      likelier_with: [new account]
    - rule: nodeclaim-not-registered
      how_to_tell: NodeClaims appear, get no node, and are deleted after 15 minutes.
      confirm: kubectl get nodeclaims
    - rule: karpenter-topology-unsatisfiable
      how_to_tell: The event names a topology spread or pod affinity.
    - rule: karpenter-requirements-match-no-type
      how_to_tell: The log says that the NodePool's requirements filtered out all instance types.
    - rule: karpenter-pod-volume-invalid
      how_to_tell: The pod has a volume claim that is unbound or names a missing StorageClass.
      likelier_with: ['{pvc|statefulset}']
    - rule: automode-no-node-pools
      how_to_tell: On Auto Mode, `kubectl get nodepools` lists none.
      likelier_when: {compute: auto-mode}
  questions:
    - asked: [where are the karpenter logs, how do I see karpenter's logs,
        how do I turn on debug logging for karpenter]
      answer: >-
        `kubectl -n {karpenter_namespace} logs -l app.kubernetes.io/name=karpenter --tail=50` shows
        them; the namespace is `kube-system`, or `karpenter` in older installs. Only the leader of
        the two replicas logs decisions. The chart's `logLevel=debug` shows more.
    - asked: [how long should karpenter take, how fast does karpenter add a node,
        how long until a new node is ready]
      answer: >-
        A NodeClaim appears within about 10 seconds of a pod going Pending, and its node is usually
        Ready in one to two minutes. No NodeClaim after a minute means that Karpenter has decided
        against one.
    - asked: [should I restart karpenter, is it safe to restart the karpenter controller,
        will restarting karpenter affect nodes]
      answer: >-
        It is safe: nodes and pods keep running, and only scaling pauses for a few seconds. It helps
        only after a change of credentials or with stale state. Save the log first, then run `kubectl
        -n {karpenter_namespace} rollout restart deployment karpenter`.
    - asked: [what is a nodepool, what does nodepool mean, nodepool vs node group]
      answer: >-
        A NodePool tells Karpenter which nodes it may launch: instance types, zones, labels, taints
        and a cap on their total size. Unlike a node group it has no Auto Scaling group and no desired
        size; nodes exist only for pods that need them.
    - asked: [what is karpenter, karpenter vs cluster autoscaler,
        difference between karpenter and the autoscaler]
      answer: >-
        Karpenter launches EC2 instances directly, picking a type that fits the Pending pods. Cluster
        Autoscaler only changes the desired size of node groups that you defined.
    - asked: [is there a risk for other applications if I add arm64,
        will other pods land on arm nodes, can I mix architectures in one nodepool]
      answer: >-
        Any pod without a `kubernetes.io/arch` selector may land on arm64, and amd64-only images
        fail there with `exec format error`. Use a separate, tainted NodePool unless all images are
        multi-arch.
    - asked: [how do I get capacity right now, can I add a node by hand,
        can I scale something manually]
      answer: >-
        Raise a managed node group with `aws eks update-nodegroup-config --scaling-config
        desiredSize=<n>`. That helps pods that do not select Karpenter's labels.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - "karpenter is not provisioning new nodes"

- id: karpenter-keeps-nodes
  kind: symptom
  title: Karpenter is not consolidating or scaling down nodes
  match:
    - {text: "karpenter {is not|isn't} {consolidating|scaling down}", confidence: medium}
  cause: >-
    Karpenter is leaving empty, underused or drifted nodes in place. Usually a PodDisruptionBudget or
    a `do-not-disrupt` pod protects the node, the NodePool's policy or disruption budget forbids it,
    or the pods' requests fit nowhere cheaper.
  fix: >-
    Read the node's DisruptionBlocked and Unconsolidatable events, which name the pod, budget or
    reason, and clear that.
  meanwhile: >-
    Remove a node yourself with `kubectl delete nodeclaim <name>`. Karpenter evicts its pods, still
    honouring PodDisruptionBudgets, and terminates the instance.
  prevent: >-
    Give every PodDisruptionBudget room for one eviction, keep `do-not-disrupt` for jobs that end, and
    set `terminationGracePeriod` on the NodePool.
  confirm: kubectl get events -A --field-selector source=karpenter
  causes:
    - rule: pod-eviction-blocked
      how_to_tell: A budget shows 0 allowed disruptions; the node's event names a PDB.
    - rule: karpenter-do-not-disrupt
      how_to_tell: A DisruptionBlocked event names a pod or node with `karpenter.sh/do-not-disrupt`.
    - rule: karpenter-not-consolidating
      how_to_tell: The policy is `WhenEmpty`, or requests (not usage) leave no cheaper layout.
      unlikely_with: ["{drift*|old ami}"]
    - rule: karpenter-budget-blocks-disruption
      how_to_tell: The NodePool has a budget of 0, or stuck nodes use it up.
      likelier_with: ["{drift*|old ami|business hours}"]
    - rule: karpenter-pods-cannot-move
      how_to_tell: The event says that not all pods would schedule elsewhere.
      likelier_with: ["{affinity|topology spread}"]
    - rule: karpenter-spot-consolidation-off
      how_to_tell: The nodes are Spot, and the event says SpotToSpotConsolidation is disabled.
      likelier_with: [spot]
    - rule: karpenter-empty-node-kept
      how_to_tell: Only DaemonSets remain; `consolidateAfter` is long, or short jobs keep resetting it.
      likelier_with: ["{empty|only daemonset}"]
    - rule: karpenter-node-not-initialized
      how_to_tell: The node lacks the label `karpenter.sh/initialized`.
      confirm: kubectl get nodes -L karpenter.sh/initialized
      likelier_with: [gpu]
    - rule: karpenter-drain-stuck
      how_to_tell: The NodeClaim is already being deleted, and pods remain on the node.
    - rule: karpenter-drift-not-acted-on
      how_to_tell: The nodes run an old AMI and are not being replaced.
      likelier_with: ["{drift*|old ami}"]
  questions:
    - asked: [what is consolidation, what does consolidation mean, how does karpenter scale down]
      answer: >-
        Karpenter deletes a node whose pods fit on the others, or replaces it with one cheaper node.
        It goes by the pods' requests, not by what they use, and evicts them through the eviction API.
    - asked: [can I just delete the node, how do I remove a karpenter node by hand,
        how do I force karpenter to replace a node]
      answer: >-
        Yes: `kubectl delete nodeclaim <name>` drains the node, honouring PodDisruptionBudgets, and
        terminates the instance. Terminating it in EC2 instead skips the drain.
    - asked: [how long before karpenter removes a node, how long does consolidation take,
        what should consolidateAfter be]
      answer: >-
        A node becomes a candidate once no pod has come or gone for `consolidateAfter`; one to five
        minutes suits most pools. By default 10% of a pool's nodes may go at once.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - "karpenter is not scaling down"
