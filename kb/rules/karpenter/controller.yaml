- id: karpenter-controller-crashing
  kind: symptom
  title: The Karpenter controller is crashing or will not start
  match:
    - "{ec2 api connectivity check failed|Checking EC2 API connectivity}"
    - text: "karpenter {suffix} 0/1 CrashLoopBackOff"
      when: {suffix: "*-?????"}
    - Back-off restarting failed container controller in pod karpenter
    - text: "{Readiness|Liveness} probe failed ... 8081/{readyz|healthz}"
      also: ["karpenter"]
      confidence: medium
    - text: samber/lo.must
      also: ["karpenter"]
      confidence: medium
    - mentions:
        - "karpenter"
        - "controller|pod|pods"
        - "crashloop*|crash*|panic*|keeps restarting|won't start"
  known_as: [controller, karpenter running, karpenter pods, karpenter healthy, crashloop, crashing,
    restarted karpenter]
  cause: >-
    Before it serves its health probes, Karpenter calls EC2 and looks up the cluster and its
    interruption queue, and it exits if any of that fails. Most often DNS is not available to it
    yet, it has no AWS credentials (IRSA or Pod Identity), or a setting or CRD is missing.
  fix: >-
    Read the first error of the previous container. For a DNS lookup timeout set `dnsPolicy:
    Default`; for a timeout on port 443 give its subnet a NAT route or the `ec2` and `sts` VPC
    endpoints; for a credentials error repair the service account's role; for `no matches for kind`
    install the CRDs of this release.
  meanwhile: >-
    Scale a managed node group by hand for Pending pods. If an upgrade broke it, `helm rollback
    karpenter -n {karpenter_namespace}` restores the last release, but not its CRDs.
  prevent: >-
    Upgrade the CRDs, the controller's IAM policy and the chart together, and run two replicas on
    nodes that Karpenter does not manage.
  confirm: kubectl logs -n {karpenter_namespace} -l app.kubernetes.io/name=karpenter --previous --tail=40
  causes:
    - rule: karpenter-dns-unavailable
      how_to_tell: The log has a lookup timeout, or is empty while CoreDNS is Pending.
    - rule: karpenter-no-credentials
      how_to_tell: The error mentions IMDS or credential providers.
    - rule: irsa-trust-mismatch
      how_to_tell: AssumeRoleWithWebIdentity is denied, often after a move to kube-system.
    - rule: karpenter-queue-not-found
      how_to_tell: The panic names a queue, or comes from NewControllers.
      likelier_with: [NewControllers]
    - rule: karpenter-crds-missing
      how_to_tell: The panic says that no kind matches.
    - rule: karpenter-cluster-name-missing
      how_to_tell: The panic is about validating options or settings.
    - rule: karpenter-controller-policy-outdated
      how_to_tell: An AWS action is denied.
    - rule: vpc-endpoint-missing
      how_to_tell: The cluster is private and a connection to EC2 or STS times out.
      likelier_with: ['443: i/o timeout']
    - rule: karpenter-api-server-unreachable
      how_to_tell: The panic says failed to setup manager, with a timeout on the Service IP.
    - rule: karpenter-controller-starved
      how_to_tell: The last state is OOMKilled, or probes time out on a small CPU limit.
    - rule: karpenter-rbac-outdated
      how_to_tell: The log says forbidden, or that caches did not sync.
    - rule: karpenter-replicas-unschedulable
      how_to_tell: The pods are Pending, not restarting.
      likelier_with: [pending]
    - rule: karpenter-crds-outdated
      how_to_tell: It began with a Karpenter upgrade that left the CRDs as they were.
      likelier_with: [upgrad*]
  questions:
    - asked: [what happens to nodes while karpenter is down, will my nodes die if karpenter crashes,
        are workloads affected when karpenter is down]
      answer: >-
        Nodes and pods keep running. Nothing is added, consolidated or replaced, Spot interruptions
        are not drained, and deleted nodes stay Terminating until it is back.
    - asked: [can karpenter run on its own nodes, where should karpenter itself run,
        do I still need a node group with karpenter]
      answer: >-
        Run it on a small managed node group of two nodes, or on Fargate. The chart keeps it off
        Karpenter's nodes, as it could remove the one it runs on.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - karpenter-6d8f7b9c5-x2k4p   0/1   CrashLoopBackOff   7 (2m ago)   14m
    described_as:
      - karpenter pods restart over and over right after the helm install
      - >-
        installed the karpenter chart on a fresh cluster and both pods go into crashloopbackoff,
        readiness and liveness probes on 8081 are refused and the log is empty or just a go stack
        trace
      - >-
        Karpenter deployment is 0/2, helm --wait times out, and describe only shows failed health
        checks and back-off restarting the controller container.
      - >-
        The eks blueprints addon for karpenter never gets healthy, restart count climbing past
        fifty, exit code 2 each time.

- id: karpenter-dns-unavailable
  title: Karpenter cannot resolve AWS endpoints because cluster DNS is not running
  match:
    - text: "dial tcp: lookup ... amazonaws.com ... {i/o timeout|connection refused}"
      near: ['{ec2 api connectivity|karpenter}']
      unless: ['{karpenter node|karpenter''s node|by karpenter|api.pricing|iam.amazonaws.com}']
    - text: "{ec2 api connectivity check failed|Checking EC2 API connectivity}"
      near: ['dial tcp: lookup ... amazonaws.com ... {i/o timeout|connection refused}']
    - text: unable to hydrate the AWS launch template cache
      unless: ['{UnauthorizedOperation|AccessDenied|InvalidIdentityToken|NoCredentialProviders}']
      confidence: medium
    - mentions:
        - karpenter
        - coredns|dnspolicy|dns
        - chicken and egg|deadlock|can't resolve|cannot resolve|lookup timeout|coredns is pending|coredns pending
    - mentions:
        - karpenter
        - coredns|kube-dns
        - pending|no node|not running|not schedul*
        - crashloop*|crash*|panic*|keeps restarting|restarts|won't start|timeout|times out
    - text: "amazonaws.com/ dial tcp: i/o timeout"
      also: ['{karpenter.sh|ec2.DescribeInstanceTypes|controller.provisioning|controller.aws}']
      unless: ['{api.pricing|iam.amazonaws.com}']
      confidence: medium
    - text: lookup {sts|ec2|ssm|sqs} ... amazonaws.com ... {i/o timeout|connection refused}
      also: ['{karpenter.sh|karpenter.k8s.aws|controller.provisioning|controller.aws}']
    - when: {setting.fargate_profiles: '*'}
      also: [selectors namespace karpenter, '{times out|timed out|timeout|crashloop*|never ready}']
      unless: ['{kube-system|dnsPolicy Default|nodeGroups|node_groups|node group}']
  outranks: [nodes-have-no-route-out, cluster-dns-failing]
  known_as: [dns, coredns, dnsPolicy, resolver, lookup]
  cause: >-
    With `dnsPolicy: ClusterFirst`, the chart's default, Karpenter resolves STS and EC2 through
    CoreDNS. If CoreDNS is Pending, waiting for a node that Karpenter should launch, or is
    unreachable from Karpenter's pod, the lookup times out and the controller exits.
  fix: >-
    Set the chart's `dnsPolicy=Default`, so that Karpenter uses the VPC resolver. Or run CoreDNS on
    the managed node group or a Fargate profile, with the tolerations it needs. If CoreDNS is
    running, allow TCP and UDP 53 between the security groups of the two pods' nodes. If the name
    resolves, give its subnet a NAT route or `sts` and `ec2` VPC endpoints.
  command: >-
    helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace}
    --version <installed-version> --reuse-values --set dnsPolicy=Default
  risk: >-
    With `Default`, Karpenter cannot resolve names inside the cluster, such as that of a proxy. A
    new VPC endpoint redirects every caller in the VPC, and cuts off those that its security group
    does not admit on 443. A NAT route in place of an internet gateway cuts off the public addresses
    of every subnet on that table.
  safety: >-
    Safe: only the controller restarts, and it needs no names inside the cluster, unless you send its
    traffic to a proxy or collector there.
  prevent: >-
    Run Karpenter and CoreDNS on a small managed node group or Fargate profile that does not depend
    on Karpenter.
  confirm: kubectl get pods -n kube-system -l k8s-app=kube-dns -o wide
  proof: >-
    No CoreDNS pod is Running and ready. If one is, this proves nothing: test port 53 from
    Karpenter's node.
  questions:
    - asked: [what does dnsPolicy Default do, is there a downside to it,
        why does karpenter need coredns]
      answer: >-
        With `Default`, it resolves AWS endpoints through the VPC's resolver, so it can start before
        CoreDNS has a node. It can then no longer resolve in-cluster service names.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - |-
        # the karpenter install timed out on a new cluster
        fargateProfiles:
          - name: karpenter
            selectors: [{namespace: karpenter}]
      - 'Checking EC2 API connectivity, WebIdentityErr: failed to retrieve credentials caused by: Post "https://sts.eu-west-1.amazonaws.com/": dial tcp: lookup sts.eu-west-1.amazonaws.com: i/o timeout'
    described_as:
      - karpenter on fargate times out at start and coredns has nowhere to run
      - >-
        new cluster with only a fargate profile for karpenter. the controller dies with an i/o
        timeout looking up sts and both coredns pods are pending, each seems to be waiting for the
        other
      - >-
        bumped karpenter to 0.34 and on a rebuilt cluster it never gets healthy, it can't resolve
        any amazonaws hostname because the dns pods have no node yet
      - >-
        Trying to go all serverless for system pods: karpenter on fargate, everything else on its
        nodes. Day zero never completes, karpenter can't look up the EC2 hostname on port 53 and
        coredns waits for a worker.
      - >-
        We delete all karpenter nodes overnight to save money. In the morning nothing recovers, the
        controller gets connection refused from 172.20.0.10:53 until somebody adds a node by hand.
      - >-
        Tainted the small system node group so only karpenter runs there. Now coredns has no home
        and karpenter fails to fetch credentials because sts won't resolve.
      - |-
        # karpenter restarts with lookup timeouts, coredns is pending
        dnsPolicy: ClusterFirst
        fargateProfiles:
          - name: karpenter
            selectors: [{namespace: karpenter}]
    no_match:
      - >-
        ec2 api connectivity check failed: Post "https://ec2.eu-west-1.amazonaws.com/": dial tcp
        203.0.113.7:443: i/o timeout
      - >-
        our app fails only on karpenter nodes: dial tcp: lookup s3.eu-west-1.amazonaws.com on
        172.20.0.10:53: i/o timeout

- id: karpenter-cluster-name-missing
  title: Karpenter was started without a cluster name
  match:
    - missing field, cluster-name
    - Field validation for 'ClusterName' failed on the 'required' tag
    - Chart cannot be installed without a valid settings.clusterName
    - text: CLUSTER_NAME is required
      also: ["karpenter"]
    - "validating settings ... missing field(s): ... clusterName"
    - aws.clusterName is required
    - mentions:
        - "karpenter"
        - "cluster name|clustername"
        - "missing|required|empty"
        - "crashloop*|crash*|panic*|keeps restarting|restarts|won't start|fail*"
    - text: "settings: aws: clusterName"
      also: ["{karpenter|chart|version} {v|}{0.33|0.34|0.35|0.36|0.37|1.0|1.1|1.2|1.3|1.4|1.5|1.6|1.7|1.8}", "{crash*|panic*|fails|will not start}", "karpenter"]
      unless: ["settings: clusterName"]
      note: "Here it is still under `settings.aws`."
      confidence: medium
  known_as: [cluster name, clusterName, settings, helm values]
  cause: >-
    `settings.clusterName` is required, and it arrived empty: from an unset shell variable, or
    because the values still use an old key, `clusterName` or `settings.aws.clusterName`.
  fix: >-
    Set `settings.clusterName` and upgrade the release. In an umbrella chart, nest it under the
    dependency's name. Keep the image and the chart at the same version.
  command: helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace} --version <installed-version> --reuse-values --set settings.clusterName={cluster}
  safety: >-
    Safe: only the controller restarts, and it is not running anyway.
  confirm: helm get values karpenter -n {karpenter_namespace}
  proof: There is no `clusterName` directly under `settings`, or it is empty.
  links:
    - {title: Karpenter settings, url: "https://karpenter.sh/docs/reference/settings/"}
    - {title: Karpenter restarts without a cluster name, url: "https://github.com/aws/karpenter-provider-aws/issues/4275"}
  examples:
    match:
      - "panic: validating options, missing field, cluster-name"
    described_as:
      - karpenter panics about its settings after we bumped the chart
      - |
        # karpenter panics at start since the chart upgrade, we do pass the name
        settings:
          aws:
            clusterName: shop-prod
            interruptionQueueName: shop-prod
      - >-
        Opened a new terminal and re-ran the karpenter helm command from the guide. It now refuses,
        or the pod aborts, over a required name field being blank.
      - >-
        We wrap karpenter in our own parent chart, and CLUSTER_NAME in the rendered deployment is an
        empty string, though it's right there in values.yaml.
      - >-
        Terraform helm_release still sets clusterName and clusterEndpoint at top level like the old
        example, and the new karpenter version fails validating its options.

- id: karpenter-cluster-endpoint-unresolved
  title: Karpenter cannot work out the cluster's API endpoint
  match:
    - "{failed detecting|unable to detect the|failed to resolve} cluster endpoint"
    - "{not a valid cluster-endpoint URL|not a valid clusterEndpoint URL|not a valid CLUSTER_ENDPOINT URL|cluster endpoint URL is not valid}"
    - Field validation for 'ClusterEndpoint' failed
  cause: >-
    New nodes need the API server's URL. Karpenter takes it from `settings.clusterEndpoint`, or else
    calls `eks:DescribeCluster`. The setting is not an https URL, or the call fails: no permission,
    a wrong cluster name or region, or no route to the EKS API.
  fix: >-
    Check `settings.clusterName` and allow the controller role `eks:DescribeCluster` on that
    cluster. In a private cluster add the `eks` VPC endpoint. Or set `settings.clusterEndpoint` to
    the full `https://` URL, which a cluster that is not EKS must do.
  confirm: >-
    aws iam simulate-principal-policy --policy-source-arn <controller-role-arn> --action-names
    eks:DescribeCluster --resource-arns <cluster-arn> --query 'EvaluationResults[].EvalDecision'
  proof: >-
    `implicitDeny` or `explicitDeny` is the missing permission. With `allowed`, it is one of the two
    settings or the route.
  links:
    - {title: Karpenter settings, url: "https://karpenter.sh/docs/reference/settings/"}
  examples:
    match:
      - FATAL controller.aws unable to detect the cluster endpoint, failed to resolve cluster endpoint, AccessDeniedException
    described_as:
      - karpenter exits while looking up the cluster
      - >-
        karpenter dies at start saying it can't detect the cluster endpoint. we left the endpoint
        value empty and the controller role has no eks permissions

- id: karpenter-replicas-unschedulable
  title: Karpenter's own pods have no node to run on
  match:
    - configured to not run on a Karpenter provisioned node
    - key karpenter.sh/{nodepool|provisioner-name}, karpenter.sh/{nodepool|provisioner-name} DoesNotExist not in
    - text: karpenter {suffix} 0/1 Pending
      when: {suffix: '*-?????'}
      confidence: medium
    - text: karpenter ... 1/1 Running ... karpenter ... 0/1 Pending
      unless: [Running ... Running ... 0/1 Pending]
      confidence: medium
    - mentions:
        - karpenter pod|karpenter pods|karpenter replica*|karpenter controller|second karpenter
        - is pending|are pending|stays pending|stay pending|stuck pending|stuck in pending
        - replica*|anti-affinity|affinity|node group|one node|single node
    - mentions:
        - karpenter pod|karpenter pods|karpenter replica*|karpenter controller|karpenter helm
        - pending|unschedulable|can't be scheduled|cannot be scheduled
        - one node|single node|second|one zone|single az|no node group|only one
    - text: "Name: karpenter-{suffix} Namespace"
      when: {suffix: '*-?????'}
      also: ['FailedScheduling ... {nodes are available|no nodes available}']
    - mentions:
        - karpenter pod pending|karpenter replica pending|pending karpenter pod|pending karpenter replica
        - one node|single node|only one|only have one|just one|non-karpenter
  outranks: [pod-anti-affinity-unsatisfied, pod-selector-matches-no-node, pod-topology-spread-unsatisfied]
  known_as: [karpenter pending, replicas, system node group, karpenter pods, second replica]
  cause: >-
    The chart runs two replicas, whose affinity rules put them on different nodes, from 1.0 in
    different zones, and never on a node that Karpenter launched. With too few other nodes a replica
    stays Pending, and Karpenter will not add capacity for itself.
  fix: >-
    Scale the managed node group to two nodes in two zones, or give Karpenter's namespace a Fargate
    profile. On a small cluster set `replicas=1`. Add tolerations if those nodes have a taint other
    than `CriticalAddonsOnly`.
  command:
    default: |-
      aws eks update-nodegroup-config --cluster-name {cluster} --nodegroup-name {nodegroup} --scaling-config desiredSize=<current-plus-one>  # within its maximum
    helm: helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace} --version <installed-version> --reuse-values --set replicas=1
  safety: >-
    Safe either way. A second node costs a little; with one replica, scaling pauses whenever its node
    is lost.
  confirm: kubectl get nodes -l '!karpenter.sh/nodepool' -L topology.kubernetes.io/zone
  proof: Fewer than two nodes are listed, or they share a zone.
  questions:
    - asked: [does karpenter work with one replica pending, is one pending karpenter pod a problem,
        why two karpenter replicas]
      answer: >-
        It works: one replica leads and the other only stands by.
    - asked: [why can't it run on its own nodes, why does it need two nodes, can I run one replica]
      answer: >-
        The chart keeps it off Karpenter's nodes, so that it cannot remove itself, and spreads
        replicas over hosts and zones. Give it two managed nodes in different zones, or Fargate, or
        set `replicas: 1`.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
  examples:
    match:
      - ignoring pod, configured to not run on a Karpenter provisioned node via the karpenter.sh/nodepool DoesNotExist requirement
      - We keep just one node outside of Karpenter, and there is always a pending karpenter pod.
    described_as:
      - one of the two karpenter pods never gets scheduled
      - >-
        helm install of karpenter times out. we have a single small managed node, one controller pod
        runs and the other sits pending on anti-affinity or topology spread
      - >-
        scaled the managed node group to zero so karpenter could own everything, and now the
        karpenter pods themselves are pending although its own nodes have room
      - >-
        Dev cluster with one t3.medium. Karpenter deployment is forever 1/2 available, argo shows it
        degraded and terraform's helm release runs into its deadline.
      - >-
        Both of our system nodes ended up in the same AZ and the karpenter rollout is stuck, the new
        controller pod can't be placed. Why doesn't it make a node for itself?
      - >-
        Created a cluster with no node groups, expecting karpenter to provide all compute. Its own
        controller is pending so nothing ever starts.

- id: karpenter-leader-election-lost
  title: Karpenter restarts because it cannot renew its leader lease
  match:
    - failed to renew lease ... karpenter-leader-election
    - text: error retrieving resource lock ... karpenter-leader-election
      unless: ["forbidden"]
      confidence: medium
    - text: leader election lost
      also: ["karpenter"]
    - mentions:
        - "karpenter"
        - "leader election|lease"
        - "lost|renew*|crashloop*|crash*|panic*|keeps restarting|restarts|won't start"
  cause: >-
    The controller exits when it cannot renew its lease in time. Its requests are too slow because
    the pod is CPU-throttled (a small limit, or Fargate's smallest size), or because the API server
    queues them at low priority outside `kube-system`.
  fix: >-
    Give the controller about 1 CPU and 1Gi in `controller.resources`, without a tight CPU limit.
    Run it in `kube-system`, or add FlowSchemas for its namespace; a move also changes the subject
    in its IAM trust or Pod Identity association. A single restart during a control plane update is
    harmless.
  confirm: >-
    kubectl get pods -A -l app.kubernetes.io/name=karpenter -o
    jsonpath='{.items[*].spec.containers[*].resources}'
  proof: >-
    A CPU limit well under 1, or no CPU request for a pod on Fargate or on a node whose CPU is
    saturated.
  links:
    - {title: Karpenter loses leader election, url: "https://github.com/aws/karpenter-provider-aws/issues/4168"}
  examples:
    match:
      - "failed to renew lease karpenter/karpenter-leader-election: context deadline exceeded"
    described_as:
      - karpenter panics a few times a day and comes back
      - >-
        Karpenter on fargate at the default quarter vCPU restarts every hour or so. The last lines
        are always client rate limiter or deadline exceeded while updating a lock.
      - >-
        During big scale-ups the active karpenter pod exits with code 1 and the standby takes over,
        then the same happens to that one. Not OOM, it says it lost leadership.

- id: karpenter-api-server-unreachable
  kind: symptom
  title: The Karpenter pod cannot reach the Kubernetes API
  match:
    - text: "failed to setup manager ... {i/o timeout|connection refused}"
      also: ["karpenter"]
  outranks: [pod-cannot-reach-api-service, karpenter-controller-crashing]
  known_as: [api server, kube-proxy, service ip, security group, network policy]
  cause: >-
    Karpenter's first call to the API server, through the `kubernetes` Service IP, timed out or was
    refused. Usually kube-proxy is not working on that node, the cluster security group does not
    admit the node or pod on 443, or a NetworkPolicy or mesh sidecar blocks it. If one replica
    works, the fault is on the other's node.
  fix: >-
    Check `kube-proxy` and `aws-node` on the failing pod's node, and any NetworkPolicy in the
    namespace. Allow 443 from that node's security group to the cluster security group.
  confirm: >-
    kubectl get pods -A -o wide --field-selector spec.nodeName={node}
  causes:
    - rule: kube-proxy-not-running
      how_to_tell: kube-proxy is missing or failing on the pod's node.
    - rule: security-group-blocks-api-server
      how_to_tell: The cluster security group does not allow 443 from the node's security group.
    - rule: network-policy-blocks-pod
      how_to_tell: A NetworkPolicy in the namespace denies egress to the API server.
    - rule: network-acl-blocks-nodes
      how_to_tell: Only pods in one subnet fail.
  links:
    - {title: One Karpenter replica times out on the API server, url: "https://github.com/aws/karpenter-provider-aws/issues/6011"}
  examples:
    match:
      - 'panic: failed to setup manager: failed to get server groups: Get "https://172.20.0.1:443/api": dial tcp 172.20.0.1:443: i/o timeout sigs.k8s.io/karpenter/pkg/operator.NewOperator()'
    described_as:
      - one karpenter replica times out on the api server while the other is fine

- id: karpenter-rbac-outdated
  title: Karpenter's RBAC does not fit the controller that is running
  match:
    - mentions:
        - "karpenter"
        - "lease|leases|clusterrole*|rolebinding*|rbac"
        - "forbidden|not allowed|isn't allowed|not permitted|no permission|cannot list|cannot watch"
    - 'User "system:serviceaccount:{karpenter|kube-system}:karpenter" cannot {list|watch|get|create|update|patch|delete} resource'
    - text: failed to wait for ... caches to sync
      also: ["karpenter"]
      confidence: medium
      note: >-
        Caches also fail to sync when a CRD of this release is not installed: upgrade the CRDs too.
  known_as: [rbac, clusterrole, forbidden, role binding]
  cause: >-
    Kubernetes refuses Karpenter's requests as forbidden. The service account lacks a Kubernetes
    permission that this controller uses. The image is from another release than the chart or
    rendered manifests, or the role bindings name another namespace or service account.
  fix: >-
    Install the chart whose version equals the image's, without overriding `controller.image`, and
    render stored manifests again. Check that the bindings' subject is the pod's service account and
    namespace. From 0.30 to 1.0, the `karpenter-lease` Role and RoleBinding must be in
    `kube-node-lease`; a namespace override at apply time misplaces them.
  prevent: >-
    Upgrade by chart version alone, so that the image, RBAC and CRDs move together.
  confirm: kubectl auth can-i --list --as system:serviceaccount:{karpenter_namespace}:karpenter
  proof: The resource and verb in the error are not listed.
  links:
    - {title: Karpenter cannot update its leader election lock, url: "https://github.com/aws/karpenter-provider-aws/issues/2023"}
  examples:
    match:
      - after the upgrade karpenter crashes at start and says that it is not permitted to list leases
      - 'volumeattachments.storage.k8s.io is forbidden: User "system:serviceaccount:kube-system:karpenter" cannot list resource "volumeattachments" in API group "storage.k8s.io"'
    described_as:
      - karpenter logs forbidden after we changed only the image tag
      - >-
        We keep rendered karpenter yaml in git and renovate bumped just the container digest. Now
        the controller spams that its service account cannot list volumeattachments at cluster
        scope, and provisions nothing.
      - >-
        Moved karpenter from its own namespace to kube-system with kustomize. It starts, is
        forbidden from getting or creating the lease, and never becomes leader.
      - >-
        Karpenter comes up, waits a couple of minutes for informers, gives up and restarts. Above
        that are pages of kubernetes forbidden messages, nothing from AWS.

- id: karpenter-kubernetes-version-unsupported
  title: This Karpenter release does not support the cluster's Kubernetes version
  match:
    - karpenter version is not compatible with K8s version
    - karpenter is not compatible with kubernetes version
    - mentions:
        - "karpenter"
        - "not compatible|incompatible|unsupported|compatibility"
        - "kubernetes version|k8s version|eks version|cluster upgrade|upgraded eks"
  cause: >-
    Each Karpenter release supports a range of Kubernetes versions, and the cluster is outside it.
    The first releases are {karpenter_releases}.
  fix: >-
    Upgrade Karpenter, with its CRDs and IAM policy, to a release that the compatibility matrix
    lists. [[Kubernetes {kubernetes_version} needs Karpenter {karpenter_needed} or later.]] From
    0.x, go through 1.0 and its migration before 1.1 or later.
  risk: Some upgrades drift every node, and Karpenter replaces them; the upgrade guide says which.
  confirm: kubectl get deploy -A -l app.kubernetes.io/name=karpenter -o wide
  proof: The image's tag is older than the first release for the cluster's version.
  links:
    - {title: Karpenter compatibility matrix, url: "https://karpenter.sh/docs/upgrading/compatibility/"}
  examples:
    match:
      - ERROR controller karpenter version is not compatible with K8s version 1.31
    described_as:
      - karpenter complains since the control plane upgrade
      - >-
        upgraded the eks control plane by two versions and left karpenter where it was, now it logs
        a compatibility error and nodes are not coming up properly
      - >-
        Clicked upgrade on EKS to get out of extended support. Karpenter, which nobody has touched
        for a year, now prints that it doesn't go with this K8s version.
      - >-
        Installed the karpenter version from an old blog on a brand new cluster and there's a
        warning about the maximum kubernetes version it supports.

- id: karpenter-cluster-state-not-synced
  title: Karpenter waits for its cluster state to sync and launches nothing
  match:
    - text: "{waiting on cluster sync|cluster is waiting on sync}"
      confidence: medium
      unless: ['{acquired lease|Starting Controller|Starting workers}']
    - text: cluster is waiting on sync for extended duration
      confidence: medium
  cause: >-
    Karpenter neither provisions nor disrupts until it tracks every Node and NodeClaim. A few
    seconds of this are normal. When it lasts, usually a NodeClaim has no provider ID because its
    launch keeps failing, or a Node lacks one.
  fix: >-
    Find the NodeClaim without a provider ID and read its Launched condition. Fix that error, or
    delete the NodeClaim. If there is none, restart the controller.
  risk: Deleting a NodeClaim that does have a node drains and terminates it.
  confirm: kubectl get nodeclaims -o wide
  proof: A NodeClaim that is minutes old has no ID.
  links:
    - {title: Karpenter's provisioner, url: "https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/controllers/provisioning/provisioner.go"}
  examples:
    match:
      - '{"level":"DEBUG","logger":"controller.disruption","message":"waiting on cluster sync"}'
    described_as:
      - karpenter is up but has stopped doing anything at all
      - >-
        pods are pending and karpenter prints nothing useful, at debug level it only repeats that it
        is waiting for a sync. one nodeclaim has been there for hours without an instance
      - >-
        Karpenter silently froze. No scale up, no consolidation, no errors, and the
        karpenter_cluster_state_synced metric has been 0 since a bad launch last night. Restarting
        helps only briefly.
      - >-
        One broken nodepool whose claims can't launch seems to have taken down provisioning for all
        the healthy pools after the controller restarted. It just idles.
      - >-
        Turned on debug because karpenter ignores pending pods, and it prints the same waiting line
        once a second forever.
    no_match:
      - |-
        INFO controller successfully acquired lease kube-system/karpenter-leader-election
        DEBUG controller waiting on cluster sync
        INFO controller Starting workers

- id: karpenter-setting-invalid
  aliases: [karpenter-feature-gates-invalid]
  title: Karpenter exits because one of its settings has an invalid value
  match:
    - text: validating cli flags / env vars
      unless: ['{CPU_REQUESTS|cluster-name|cluster-endpoint|cluster endpoint|clusterEndpoint}']
    - "{ami-refresh-interval|subnet-refresh-interval} must be at least"
    - "{reserved-enis|vm-memory-overhead-percent} cannot be negative"
    - text: parsing feature gates
      also: ['{karpenter|panic}']
      note: >-
        Here a key under `settings.featureGates` is neither true nor false, as a gate that the new
        chart added is with reused values.
  cause: >-
    Karpenter validates its flags and environment variables at start, and the one in the message is
    empty or not an allowed value. This often follows `helm upgrade --reuse-values`, or an image
    from another release than the chart.
  fix: >-
    Set a valid value: `logLevel` takes `debug`, `info` or `error`, `settings.preferencePolicy`
    `Respect` or `Ignore`, and `settings.minValuesPolicy` `Strict` or `BestEffort`. Upgrade with
    your own values file, without `--reuse-values`.
  risk: >-
    An upgrade without `--reuse-values` drops every value that your file lacks, so compare it with
    `helm get values` first.
  confirm: helm get values karpenter -n {karpenter_namespace} --all
  proof: The setting in the message is empty or has another value than those allowed.
  links:
    - {title: Karpenter settings, url: "https://karpenter.sh/docs/reference/settings/"}
  examples:
    match:
      - 'panic: validating cli flags / env vars, invalid LOG_LEVEL "warn"'
      - 'panic: parsing feature gates, invalid value of NodeRepair: , err: strconv.ParseBool: parsing "": invalid syntax'
    described_as:
      - >-
        karpenter panics while validating its environment variables after we changed the log level
        in the helm values
      - karpenter panics after a helm upgrade that reused the old values
      - >-
        ran helm upgrade with reuse values to a newer karpenter and the pods crash parsing feature
        gates, one of the new gates is rendered with an empty value

- id: karpenter-controller-starved
  title: The Karpenter controller runs out of memory or CPU
  match:
    - text: "karpenter {suffix} 0/1 OOMKilled"
      when: {suffix: "*-?????"}
      confidence: medium
    - mentions:
        - "karpenter pod|karpenter pods|karpenter controller|karpenter is|karpenter gets|karpenter keeps"
        - "oomkill*|oom|out of memory|memory leak|exit code 137|cpu throttl*"
  outranks: [node-memory-exhausted]
  known_as: [oom, oomkilled, memory, cpu limit, throttling, resources]
  cause: >-
    Karpenter's memory and CPU use grows with the number of pods, nodes and NodePools, and it has
    outgrown its limit. The chart sets no requests, so on Fargate it gets the smallest size.
  fix: >-
    Raise `controller.resources` to at least 1 CPU and 1Gi, and more on a large cluster. If memory
    climbs steadily, upgrade to the latest patch.
  command: helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace} --version <installed-version> --reuse-values --set controller.resources.requests.memory=2Gi --set controller.resources.limits.memory=2Gi
  safety: >-
    Safe: only the controller restarts. Its nodes need that much unrequested memory, or it stays
    Pending.
  confirm: kubectl describe pods -A -l app.kubernetes.io/name=karpenter
  proof: Last State is `OOMKilled`, or probes time out under a small CPU limit.
  links:
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - karpenter-6d8f7b9c5-x2k4p   0/1   OOMKilled   5   2h
    described_as:
      - >-
        whenever a big batch of pods arrives the karpenter controller is killed with code 137 and
        provisioning stalls until it is back
      - >-
        Cluster grew to a few hundred nodes and karpenter takes minutes to react, its memory graph
        is a sawtooth up to the limit, followed by a restart.
      - >-
        Karpenter's last state is terminated, OOMKilled, every time the nightly spark run submits
        thousands of executors.

- id: karpenter-zonal-shift
  title: A zonal shift keeps Karpenter out of an Availability Zone
  match:
    - "Zonal shift detected: offerings in zone"
    - is in zonally shifted availability zone
  cause: >-
    An Application Recovery Controller zonal shift is active for the cluster. Karpenter launches
    nothing in that zone and does not terminate instances there, so pods tied to it stay Pending.
  fix: >-
    Wait for the shift to end, or cancel it once the zone is healthy. Let the NodePool and the pods
    use the other zones.
  confirm: >-
    aws arc-zonal-shift list-zonal-shifts --region {region}
  proof: A shift away from that zone is `ACTIVE` for the cluster.
  links:
    - {title: Karpenter scheduling, url: "https://karpenter.sh/docs/concepts/scheduling/"}
  examples:
    match:
      - "Zonal shift detected: offerings in zone eu-west-1a (euw1-az1) are unavailable for this NodePool"
    described_as:
      - karpenter suddenly avoids one availability zone and leaves old nodes there undeleted
