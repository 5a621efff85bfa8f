- id: karpenter-extra-nodes-for-taint
  title: An undeclared start-up taint makes Karpenter launch extra nodes
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "taint*"
        - "cilium|istio|agent-not-ready|daemonset|temporary|at boot|after boot"
        - "extra node*|second node|two nodes|duplicate node*|another node|too many nodes|keeps replacing|keeps launching|keeps creating|keeps adding|loop|endless*|over and over|again and again|constantly|churn*"
  known_as: [taint, startup taint, startupTaints, undeclared taint]
  cause: >-
    A DaemonSet or the user data taints new nodes for a while, and the NodePool does not declare it.
    Karpenter concludes that the pending pod cannot run there and launches another node, which later
    sits empty.
  fix: >-
    List the taint, with the same key and effect, under the NodePool's
    `spec.template.spec.startupTaints`, for example `node.cilium.io/agent-not-ready`.
  risk: The change drifts the pool's nodes, and Karpenter replaces them.
  safety: It replaces the pool's nodes once, as `startupTaints` is part of their template.
  confirm: kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
  proof: A node in its first minute has a taint that the NodePool does not list.
  links:
    - {title: Karpenter FAQ, url: "https://karpenter.sh/docs/faq/"}
  examples:
    match:
      - since we installed cilium, which taints new nodes, karpenter launches a second node for every pending pod
    described_as:
      - >-
        one pending pod gets two or three karpenter nodes within a minute, the pod lands on the
        first and the others are removed as empty a little later
      - >-
        Since we put cilium or istio ambient in, karpenter overshoots each scale-up: a second and
        third machine get ordered while the first one is still waiting for its agent.
      - >-
        The EFS driver marks new nodes for thirty seconds, and in that window karpenter decides
        they're useless and buys duplicates.

- id: karpenter-launch-loop
  kind: symptom
  title: Karpenter keeps launching nodes that the pod does not land on
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "keeps launching|keeps creating|keeps adding|keeps provisioning|endless*|in a loop|infinite*"
        - "node|nodes|nodeclaim*"
        - "pending|never schedul*|not schedul*|empty"
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "daemonset*|limitrange*"
        - "stuck in a loop|endless*|infinite*|over and over"
        - "node creation|new node*|creat* node*|launch*"
  cause: >-
    Karpenter expects the pod to fit the new node, but the scheduler disagrees, so the node is
    removed as empty and another is launched. Usually the node has less room than calculated, a
    DaemonSet or injected sidecar takes more than expected (older releases miss requests that come
    from limits or a LimitRange), or the node carries a taint that the NodePool does not declare.
  fix: >-
    While a new node is up, read the pod's FailedScheduling event. For a resource, give DaemonSets
    explicit requests, allow only larger instance types or correct `spec.kubelet`; for a taint,
    declare it in `startupTaints`. Set NodePool `limits` to cap the cost meanwhile.
  risk: >-
    A change to `spec.kubelet` or `startupTaints`, or narrower requirements, drifts the working
    nodes, and Karpenter replaces them.
  confirm: kubectl get events -A --field-selector reason=FailedScheduling
  causes:
    - rule: karpenter-capacity-overestimated
      how_to_tell: >-
        The scheduler reports insufficient memory, CPU or pods on the new node, after DaemonSets.
    - rule: karpenter-extra-nodes-for-taint
      how_to_tell: The scheduler names a taint that the NodePool does not list.
    - rule: karpenter-resource-not-registered
      how_to_tell: The pod needs a GPU and the node advertises none.
    - rule: pod-host-port-taken
      how_to_tell: A DaemonSet holds the pod's host port.
  links:
    - {title: Nodes are created in a loop for a pending pod, url: "https://github.com/aws/karpenter-provider-aws/issues/5406"}
  examples:
    match:
      - karpenter keeps creating nodes in a loop and the pod is still pending
    described_as:
      - >-
        the pod is nominated to a new nodeclaim every few minutes, each node becomes ready, stays
        empty and is deleted, and the pod never runs
      - >-
        Woke up to sixty empty karpenter nodes and the same single pod still pending. It orders a
        new one each minute and the scheduler uses none of them.
      - >-
        Runaway scaling: karpenter creates a node for the job, job doesn't land, node is reaped,
        repeat all night.
      - >-
        Karpenter consolidates the brand new node away before the big pod that it was launched for
        gets scheduled, then starts another. The pod has been pending through a dozen such cycles.

- id: karpenter-security-group-drift
  title: Karpenter replaces nodes because their security groups differ from the node class
  match:
    - SecurityGroupDrift
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "security group*|firewall manager"
        - "drift*"
        - "keeps replacing|keeps launching|keeps creating|keeps adding|loop|endless*|over and over|again and again|constantly|churn*|replac*|terminat*"
  outranks: [karpenter-node-churn]
  cause: >-
    Karpenter marks a node as drifted when its instance's security groups are not exactly those that
    the EC2NodeClass selects. If it recurs, something adds groups after launch, typically AWS
    Firewall Manager, or the selector's tag moves between groups.
  fix: >-
    Add the extra groups to `securityGroupSelectorTerms`, or exempt the nodes from the policy that
    attaches them. To stop the replacements meanwhile, add a disruption budget with `nodes: "0"` and
    `reasons: [Drifted]`.
  risk: Nodes that lack a newly selected group drift in their turn, and Karpenter replaces them.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].SecurityGroups'
  proof: The instance has a group that is not in the EC2NodeClass's `status.securityGroups`.
  links:
    - {title: Added security groups count as drift, url: "https://github.com/aws/karpenter-provider-aws/issues/6211"}
  examples:
    match:
      - '{"message":"marking drifted","NodeClaim":{"name":"web-x7k2p"},"reason":"SecurityGroupDrift"}'
    described_as:
      - >-
        every karpenter node is marked drifted minutes after launch although we changed nothing. our
        organisation automatically attaches its own security group to each instance

- id: karpenter-nodes-drifted
  priority: low
  title: Karpenter is replacing nodes that have drifted from their NodePool or node class
  match:
    - text: "{AMIDrift|SubnetDrift|NodeClassDrift|NodePoolDrifted|RequirementsDrifted}"
      also: ['{why|unexpected|unexpectedly|keeps|constantly|suddenly|no change}']
      confidence: medium
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - drift*
        - all nodes|every node|all our nodes|all the nodes|unexpected*|suddenly|no change*|without any change
    - text: "{reason: drifted|via drift replace|via drift delete}"
      also:
        - "{why|unexpected|unexpectedly|keeps|constantly|suddenly|no change|nothing changed|nothing is changed|no reason}"
      confidence: medium
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - latest
        - new ami*|ami release*|every release
        - replac*|recycl*|roll*
        - all nodes|every node|all our nodes|as soon as|immediately
    - text: "alias: {al2023|al2|bottlerocket|windows2022}@latest"
      also:
        - "{all nodes|every node|all our nodes|all the nodes|whole fleet} ... {replaced|recycled|rolled|rotated}"
        - "{overnight|without any change|no change|nothing changed|suddenly|unexpected*|by itself|on their own|every week}"
      note: Here the alias follows `@latest`.
      confidence: medium
    - text: "Evicted pod: Drifted"
      unless: ['{Successfully assigned|Started container|Pod should schedule on}']
      confidence: medium
    - text: "alias: {al2023|al2|bottlerocket|windows2022}@latest"
      near:
        - nodes {get|got|are|were|keep getting|keep being} {replaced|recycled|rolled|rotated}
        - "{unexpected*|overnight|every week|by itself|on their own|suddenly|for no reason}"
      confidence: medium
    - mentions:
        - karpenter
        - new ami*|ami release*|ami update*
        - each time|every time|whenever|as soon as
        - replaces|recycles|rolls|rotates|replaced|recycled|rotated
      unless: ['{not replac*|never replac*|doesn''t replace}']
  outranks: [pods-evicted-by-kubelet]
  known_as: [drift, drifted, new ami, ami release, latest ami, nodeclass change]
  cause: >-
    The nodes no longer match what the NodePool or EC2NodeClass resolves to. An `@latest` alias or a
    control plane upgrade selects a new AMI, an edit to the template or selectors counts too, and
    some Karpenter upgrades (1.12) drift every node once.
  fix: >-
    Read the reason of the NodeClaim's Drifted condition. Pin the AMI alias to a release, and pace
    or pause replacement with `disruption.budgets` and `reasons: [Drifted]`. If new nodes drift at
    once, look for a requirement or label that they do not really have.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"disruption":{"budgets":[{"nodes":"0","reasons":["Drifted"]},{"nodes":"10%"}]}}}'
  risk: >-
    The patch replaces the pool's whole list of budgets, and pinning another AMI than the nodes run
    replaces them again.
  safety: >-
    Safe: the budget only pauses drift, and restarts nothing. Nodes stay on the old AMI until you lift
    it. Pinning an alias other than the one that the nodes run starts another round. The patch
    replaces the pool's whole list of budgets, so save that first.
  meanwhile: >-
    Set the NodePool's budgets to `[{nodes: "0", reasons: [Drifted]}, {nodes: "10%"}]` to pause the
    roll. Nodes that are already draining carry on.
  confirm: kubectl describe nodeclaims
  proof: Drifted is True, and its reason names what changed.
  questions:
    - asked: [what is drift in karpenter, what does drifted mean, which changes replace karpenter nodes]
      answer: >-
        A node has drifted when it no longer matches its NodePool's template or EC2NodeClass: AMI,
        subnets, security groups, user data, labels or taints. Karpenter then replaces it. Limits,
        weight and disruption settings cause no drift.
    - asked: [how do I see why it drifted, what caused the drift, which field drifted]
      answer: >-
        In `kubectl describe nodeclaim <name>`, the Drifted condition's reason names it, such as
        `AMIDrift` or `NodePoolDrifted`.
    - asked: [can I limit it to nights or weekends, can I set a maintenance window,
        how do I block drift in working hours]
      answer: >-
        Add a budget that blocks the other hours: `{nodes: "0", reasons: [Drifted], schedule: "0 8 * *
        mon-fri", duration: 10h}`. Schedules are in UTC.
    - asked: [how do I resume afterwards, how do I unpause drift, how do I lift the budget]
      answer: >-
        Remove the `nodes: "0"` entry with `kubectl edit nodepool {nodepool}`. Drifted nodes are then
        replaced at the pace of the remaining budget.
    - asked: [can drift be limited to a time window, can we schedule the replacements,
        only at night or on weekends]
      answer: >-
        Block the other hours with a budget such as `{nodes: "0", reasons: [Drifted], schedule: "0 8
        * * *", duration: 12h}`, in UTC. Keep `{nodes: "10%"}` beside it, or every drifted node can
        go at once when the block ends.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - |-
        # every node was recycled overnight
        amiSelectorTerms:
          - alias: bottlerocket@latest
      - "why are our nodes being replaced? nodeclaim/web-x7k2p Type: Drifted, Status: True, Reason: AMIDrift"
      - "Normal Evicted 2m karpenter Evicted pod: Drifted"
      - |-
        Our nodes get rotated unexpectedly every week or so.
        amiSelectorTerms:
        - alias: al2023@latest
      - Each time AWS publishes a new AMI, Karpenter rolls the whole fleet during business hours.
    described_as:
      - >-
        karpenter rolled the whole cluster in the middle of the night though nobody deployed
        anything, the new nodes have a newer ami
      - >-
        I added one tag to the EC2NodeClass and karpenter began draining every worker in production,
        one after another.
      - >-
        Roughly once a week all karpenter machines get recycled during business hours, and it lines
        up with Amazon publishing a new EKS image.
      - >-
        Whenever a new EKS AMI is released, Karpenter rotates our entire fleet in the middle of the
        day.

- id: karpenter-expiry-evicts-pods
  title: Node expiry evicts pods in spite of budgets and do-not-disrupt
  match:
    - Deleting the pod to accommodate the terminationTime
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - expireafter|expir*|terminationgraceperiod|30 days|720h
        - do-not-disrupt|pdb|budget*
        - ignor*|despite|even though|anyway|not respect*|not honor*|still evict*
    - text: TerminationGracePeriodExpiring
      also:
        - All pods will be deleted by
        - "{why|unexpected*|killed|despite|even though|do-not-disrupt}"
      confidence: medium
    - text: expireAfter
      also: ['{do-not-disrupt|PDB}', '{still|anyway} {terminated|evicted|killed|deleted|drained}']
      when: {setting.expire_after: ['*h', '*m']}
      confidence: medium
    - text: "{replaced|recycled|terminated|rotated} {every|after|after exactly} 30 days"
      also: ['{NodePool|karpenter}']
      confidence: medium
    - text: "Evicted pod: Forceful Termination"
      confidence: medium
      note: >-
        `Forceful Termination` also stands for a Spot interruption, node repair, or a node that
        someone deleted.
    - text: TerminationGracePeriodExpiring ... All pods will be deleted by
      unless: ['Disrupting {Node|NodeClaim}']
      confidence: medium
    - mentions: [expireAfter, terminationGracePeriod, killed|interrupted|cut off, job*|pod*]
      unless: [expireAfter Never]
  outranks: [karpenter-do-not-disrupt, pod-eviction-blocked]
  known_as: [expiry, expireAfter, expired, ttl, node lifetime, node age]
  cause: >-
    From 1.0 expiry is forceful: at `expireAfter` (30 days by default) Karpenter starts to drain
    without waiting for a replacement or the NodePool's budgets. With `terminationGracePeriod` set,
    it deletes the remaining pods when that runs out, whatever their PodDisruptionBudget or
    annotation.
  fix: >-
    Raise `expireAfter` or set it to `Never` and let drift renew the nodes. Make
    `terminationGracePeriod` longer than your longest job, or remove it.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"template":{"spec":{"expireAfter":"Never"}}}}'
  risk: Changing either field drifts the pool's nodes, and Karpenter replaces them.
  safety: >-
    It replaces the nodes once: the change drifts them, and existing NodeClaims keep their old expiry
    until then. With `Never`, only drift brings new AMIs.
  confirm: >-
    kubectl get nodeclaims -o
    custom-columns=NAME:.metadata.name,CREATED:.metadata.creationTimestamp,EXPIRES:.spec.expireAfter,GRACE:.spec.terminationGracePeriod
  proof: The nodes go when they are as old as EXPIRES.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - |-
        # nodes are recycled after 30 days
        kind: NodePool
        spec:
          disruption:
            consolidationPolicy: WhenEmpty
      - Normal Disrupted pod/train-0 Deleting the pod to accommodate the terminationTime 2025-03-01 10:00:00 of the node.
      - |-
        Karpenter gets our long jobs killed every day.
        expireAfter: 24h
        terminationGracePeriod: 1h
    described_as:
      - >-
        a batch of karpenter nodes all went away at once exactly thirty days after they were
        created, outside our maintenance window, and took long running jobs with them
      - >-
        Our twelve hour training run had do-not-disrupt on it and karpenter still killed it. The
        node was precisely as old as the pool's expireAfter.
      - >-
        Since v1, nodes reaching their max age are drained in office hours with no replacement
        ready, although our budget says zero then.

- id: karpenter-old-annotation-ignored
  title: Karpenter evicts the pod because it does not honour that annotation
  match:
    - Invalid karpenter.sh/do-not-disrupt annotation
    - mentions:
        - "karpenter"
        - "do-not-evict|do-not-consolidate|safe-to-evict"
        - "ignor*|despite|even though|anyway|not respect*|not honor*|still evict*|no longer|stopped working"
  outranks: [karpenter-do-not-disrupt]
  cause: >-
    Karpenter 1.0 dropped `karpenter.sh/do-not-evict` and `do-not-consolidate`, and it never read
    Cluster Autoscaler's `safe-to-evict`. Only `karpenter.sh/do-not-disrupt` with a valid value
    protects a pod, and not from Spot interruptions.
  fix: >-
    Put `karpenter.sh/do-not-disrupt: "true"` in the annotations of the pod template, not of the
    Deployment or Job itself.
  risk: >-
    Changing a Deployment's template rolls its pods, so annotate a pod that must keep running
    directly.
  confirm: kubectl -n {pod_namespace} get pod {pod_name} -o jsonpath='{.metadata.annotations}'
  proof: It has no `karpenter.sh/do-not-disrupt`, or one that is neither `true` nor a duration.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
  examples:
    match:
      - since karpenter 1.0 our jobs are evicted even though they have do-not-evict
    described_as:
      - |
        # karpenter consolidates these pods away in the middle of a run
        metadata:
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
            karpenter.sh/do-not-evict: "true"
      - >-
        Came over from cluster autoscaler, where safe-to-evict false kept our jobs alive. Karpenter
        evicts them without a second thought.
      - >-
        The do-not-evict marker protected our runners for years and stopped having any effect with
        the v1 upgrade.

- id: karpenter-consolidation-interrupts-pods
  priority: low
  title: Karpenter's consolidation evicts running jobs and single replicas
  match:
    - text: "Evicted pod: Underutilized"
      also: ['{why|unexpected|keeps|killed|downtime|failed}']
      confidence: medium
    - mentions:
        - karpenter
        - consolidat*|underutilized
        - job|jobs|runner*|build*|single replica|one replica
        - killed|evict*|interrupt*|downtime
    - text: "Evicted pod: Underutilized"
      unless: ['{Successfully assigned|Started container|Pod should schedule on}']
      confidence: medium
  known_as: [consolidation, consolidate, underutilized, consolidateAfter, bin packing]
  cause: >-
    Karpenter drains underused nodes to save cost. It waits for a replacement node but not for
    replacement pods, so jobs are interrupted and a workload with one replica is briefly down.
  fix: >-
    Annotate pods that must finish with `karpenter.sh/do-not-disrupt: "true"`, or run them in a
    NodePool with `consolidationPolicy: WhenEmpty`. Give services two replicas and a
    PodDisruptionBudget, and raise `consolidateAfter`.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"disruption":{"consolidationPolicy":"WhenEmpty","consolidateAfter":"5m"}}}'
  safety: >-
    Safe: disruption settings drift no node and apply at once. Underused nodes then stay, which costs
    more.
  confirm: kubectl get events -A --field-selector reason=DisruptionTerminating
  proof: The pod's node was disrupted as Underutilized at that time.
  questions:
    - asked: [how do I stop karpenter from evicting my job, how do I protect a pod from consolidation,
        how do I keep one node from being removed]
      answer: >-
        Put `karpenter.sh/do-not-disrupt: "true"` on the pod template or the node. It holds off
        consolidation, but not a Spot interruption or the NodePool's `terminationGracePeriod`.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - "the build failed: Normal Evicted pod/runner-5 Evicted pod: Underutilized"
      - "Normal Evicted 2m karpenter Evicted pod: Underutilized"
    described_as:
      - >-
        our ci builds die at random halfway through, the pod is evicted and the on-demand node it
        ran on is deleted by karpenter right after
      - >-
        Airflow tasks get SIGTERM mid-run several times a day. No OOM, no spot reclaim, the events
        just say evicted, underutilized.
      - Our one-replica grafana blips for a minute whenever karpenter repacks the cluster.
      - >-
        GitHub Actions self-hosted runners lose contact with the server near the end of long jobs,
        just when the other jobs on that karpenter node have finished.

- id: karpenter-interruptions-unhandled
  title: Spot nodes vanish without a drain because interruption handling is not set up
  match:
    - mentions:
        - "karpenter"
        - "spot"
        - "interrupt*|reclaim*"
        - "not drain*|no drain|without drain*|never drain*|isn't drain*|no warning|not handl*|doesn't handle|not cordon*"
    - text: "interruptionQueue"
      also: ["spot", "{without being drained|without a drain|without draining|not drained|never drained|no drain|without warning}"]
      unless: ["{NonExistentQueue|AccessDenied}"]
      confidence: medium
  known_as: [interruption queue, sqs, interruption handling, spot interruption]
  cause: >-
    Karpenter learns of Spot interruptions only from an SQS queue that EventBridge fills.
    `settings.interruptionQueue` is empty or under its pre-0.32 key, or the rules or the queue's
    policy deliver nothing.
  fix: >-
    Create the queue and EventBridge rules from the getting-started CloudFormation template or your
    module, and set `settings.interruptionQueue` to the queue's name. Its policy must let
    `events.amazonaws.com` send messages.
  command:
    default: helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace} --version <installed-version> --reuse-values --set settings.interruptionQueue=<queue-name>
    terraform: >-
      enable_spot_termination = true  # in the karpenter sub-module; pass its queue_name to the chart
  safety: Safe once the queue exists and the controller may read it. Only the controller restarts.
  confirm: helm get values karpenter -n {karpenter_namespace}
  proof: "`settings.interruptionQueue` is missing or empty."
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - when a spot instance is reclaimed karpenter does not drain the node first
    described_as:
      - >-
        spot nodes just go notready and disappear, pods are killed with no graceful shutdown and the
        karpenter log says nothing about the two minute notice
      - >-
        When AWS takes a spot instance back, karpenter only starts a replacement after the node is
        dead, so we get several minutes of errors. I thought it reacted to the warning.
      - >-
        Ran a FIS spot experiment, the SQS queue shows no messages and karpenter neither cordons nor
        drains.

- id: karpenter-termination-handler-conflict
  title: Node Termination Handler and Karpenter replace the same Spot nodes in a loop
  match:
    - mentions:
        - "karpenter"
        - "termination handler|nth"
        - "rebalance*|keeps replacing|keeps launching|keeps creating|keeps adding|loop|endless*|over and over|again and again|constantly|churn*|short lived|conflict*"
  outranks: [karpenter-node-churn]
  cause: >-
    Node Termination Handler drains a node on a Spot rebalance recommendation. Karpenter does not
    know why, launches the same instance type again, and that gets the next recommendation.
  fix: >-
    Uninstall the handler and use Karpenter's interruption queue. Or keep it off Karpenter's nodes,
    or set its `enableRebalanceDraining` and `enableSpotInterruptionDraining` to false.
  risk: >-
    Without the handler, managed groups and Karpenter's queue still drain, but self-managed Spot
    groups do not.
  confirm: >-
    kubectl get daemonsets,deployments -A -l app.kubernetes.io/name=aws-node-termination-handler
  proof: The handler is installed, and runs on Karpenter's nodes or reads a queue.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - we run karpenter with the node termination handler and spot nodes are replaced over and over
    described_as:
      - >-
        new spot nodes are cordoned and drained a few minutes after they start, then the same type
        comes back. we kept the aws termination handler from our asg days
      - >-
        Our karpenter spot workers last about five minutes each, drained on a rebalance
        recommendation by a daemonset, and are replaced by the identical type.

- id: karpenter-picks-unsuitable-types
  title: The NodePool allows instance types that are too small, old or costly
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "picks|picked|chooses|chose|selects|launches|launched"
        - "nano|micro|tiny|metal|old generation|previous generation|burstable|c1.medium|m1.small|expensive"
        - "instance*"
        - "why|unexpected*|instead|don't want|problem*|fail*"
  cause: >-
    Karpenter takes the cheapest available type that meets the pods' requests and the NodePool's
    requirements. Without limits that includes tiny, burstable and old non-Nitro types, which lack
    IPv6 and prefix support. On Spot it may be a large type with spare capacity.
  fix: >-
    Add requirements: `karpenter.k8s.aws/instance-category` in `c`, `m`, `r`, `instance-generation`
    greater than 2, `instance-hypervisor` in `nitro`, and bounds on `instance-cpu`. Give the pods
    realistic requests.
  risk: Nodes that no longer fit the requirements are drifted and replaced.
  confirm: >-
    kubectl get nodepools -o jsonpath='{.items[*].spec.template.spec.requirements}'
  proof: Nothing bounds the category, generation or size.
  links:
    - {title: Karpenter FAQ, url: "https://karpenter.sh/docs/faq/"}
  examples:
    match:
      - why does karpenter keep choosing these, it picks tiny burstable instances that our daemonsets fill up
    described_as:
      - >-
        karpenter gave us a mix of ancient and very small instance types, some of which never get
        ready. the nodepool only restricts the capacity type
      - >-
        Why did karpenter hand us a bare metal box, and a t3a.nano next to it? We left the
        requirements wide open.
      - >-
        Latency is all over the place since karpenter, it keeps choosing burstable or ten-year-old
        instance families because they're cheapest.

- id: karpenter-spread-not-achieved
  title: Pods bunch up in one zone although Karpenter launched nodes in several
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "topology spread|topologyspread*"
        - "same zone|one zone|same az|single az|not spread*|uneven*|same node"
  cause: >-
    The scheduler spreads only over zones that already have a node, and places pods as soon as the
    first node is Ready. The other new nodes stay empty and are consolidated. `ScheduleAnyway` is
    only a preference.
  fix: >-
    Use `whenUnsatisfiable: DoNotSchedule` and set `minDomains` to the number of zones. Check that
    the NodePool and its subnets cover them all.
  risk: >-
    The change rolls the workload's pods, and some then stay Pending while a zone has no capacity.
  links:
    - {title: Karpenter FAQ, url: "https://karpenter.sh/docs/faq/"}
  examples:
    match:
      - with karpenter all replicas end up in the same zone despite our topology spread constraint
    described_as:
      - >-
        karpenter starts a node in each of three zones, every replica lands on whichever is ready
        first and the other two are deleted again
      - >-
        We set a zone spread with ScheduleAnyway and after a night of karpenter consolidation all
        replicas sit in a single AZ.
      - >-
        An AZ outage took our whole service down, karpenter had put every spot node in the cheapest
        zone.

- id: karpenter-nodepool-choice
  title: Pods land on another NodePool than the one intended
  match:
    - mentions:
        - "karpenter|nodepool*"
        - "weight|weights|weighted|two nodepools|multiple nodepools|several nodepools"
        - "wrong nodepool|wrong pool|other pool|other nodepool|ignor*|not respect*|lower weight"
  cause: >-
    When several NodePools fit a pod, `weight` only orders them for new nodes. The scheduler still
    uses any existing node with room, and Karpenter falls back to a lower weight when the first pool
    is at its limits or out of capacity.
  fix: >-
    Make the pools exclusive: select `karpenter.sh/nodepool` in the pod, and taint the special pool
    so that other pods stay off it.
  risk: A new taint drifts that pool's nodes, and Karpenter replaces them.
  confirm: >-
    kubectl get nodepools -o
    custom-columns=NAME:.metadata.name,WEIGHT:.spec.weight,TAINTS:.spec.template.spec.taints
  proof: The pool that the pods land on has no taint that keeps them off.
  links:
    - {title: Karpenter FAQ, url: "https://karpenter.sh/docs/faq/"}
  examples:
    match:
      - karpenter ignores our nodepool weight and uses the fallback pool
    described_as:
      - >-
        ordinary web pods keep ending up on nodes from the expensive gpu pool and keep them alive,
        both pools match the pods
      - >-
        I gave the reserved or spot pool weight 100 and the fallback 10, yet karpenter often
        launches from the fallback.
      - >-
        Two teams each have a NodePool and their pods get mixed over both. We only labelled the
        pools.

- id: karpenter-pod-eni-slow
  title: Pods with their own security group wait up to 30 minutes on new Karpenter nodes
  match:
    - mentions:
        - "karpenter"
        - "security groups for pods|securitygrouppolicy|pod-eni|pod security group*"
        - "containercreating|30 minutes|half an hour"
  cause: >-
    The VPC resource controller can be slow to attach the trunk interface to a node that Karpenter
    launched, and pods that request `vpc.amazonaws.com/pod-eni` wait for it. Types without trunking,
    such as the T family, never get one.
  fix: >-
    Add the label `vpc.amazonaws.com/has-trunk-attached: "false"` to the NodePool, and allow only
    instance types that support ENI trunking.
  risk: A new label drifts the pool's nodes, and Karpenter replaces them.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - pods using security groups for pods sit in ContainerCreating on fresh karpenter nodes
    described_as:
      - >-
        only the pods covered by a security group policy take half an hour to start when karpenter
        adds a node for them

- id: karpenter-pod-pinned-to-hostname
  title: The pod is tied to a hostname that no new node can have
  match:
    - text: "key kubernetes.io/hostname ... not in ... hostname-placeholder"
      confidence: medium
  outranks: [karpenter-cannot-schedule-pod, karpenter-requirements-conflict, karpenter-topology-unsatisfiable]
  cause: >-
    The pod requires a certain `kubernetes.io/hostname`: through its node selector or affinity, a
    local PersistentVolume, or a required pod affinity. That node is full or gone, and a new node
    never has its name.
  fix: >-
    Remove the hostname constraint or make it preferred, or free room on that node. If a local
    volume's node is gone, delete the claim and the pod so that the volume is recreated.
  risk: Deleting the claim discards the volume's data.
  confirm: kubectl get pv -o custom-columns=NAME:.metadata.name,CLAIM:.spec.claimRef.name,AFFINITY:.spec.nodeAffinity
  proof: >-
    The pod's volume has a `kubernetes.io/hostname` affinity. If not, it is in the pod's own spec.
  links:
    - {title: Karpenter scheduling, url: "https://karpenter.sh/docs/concepts/scheduling/"}
  examples:
    match:
      - 'could not schedule pod, incompatible with nodepool "web", key kubernetes.io/hostname, kubernetes.io/hostname In [ip-10-0-1-5.ec2.internal] not in kubernetes.io/hostname In [hostname-placeholder-0042]'
