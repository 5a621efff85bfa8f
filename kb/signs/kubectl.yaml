# docs/signs.md describes the format.
- rule: apiservice-unavailable
  command: (?:get|describe) .*\b(?:apiservice)
  shows: ^(?P<it>v\S+) (?P<service>\S+) False \((?P<why>\w+)\)
  means: fault
  says: 'The APIService {it}, served by `{service}`, is unavailable: `{why}`.'
  example: |
    $ kubectl get apiservices
    v1.example.io tools/api False (MissingEndpoints) 9d

- rule: apiservice-unavailable
  command: (?:get|describe) .*\b(?:apiservice)
  shows: ' True '
  lacks: 'False'
  means: clear
  says: Every APIService is available.
  example: |
    $ kubectl get apiservices
    v1.apps Local True 9d

- rule: namespace-waits-for-finalizers
  command: (?:get|describe) .*\b(?:ns|namespace)
  shows: 'finalizers remaining: (?P<finalizer>\S+)'
  means: suspect
  beside: drain*|evict*|PodEvictionFailure|terminating|stuck
  says: '{it} waits for the finalizer `{finalizer}`.'
  example: |
    $ kubectl get ns shop -o yaml
    message: Some content in the namespace has finalizers remaining: example.io/hold in 1 resource instances

- rule: kubernetes-destroy-stuck-on-finalizer
  command: (?:get|describe) .*\b(?:ing|svc|service|targetgroupbinding)
  shows: (?P<finalizer>(?:ingress|service|elbv2|group\.ingress)\.k8s\.aws/[\w-]+)
  beside: delet*|destroy*|DependencyViolation|tear*|terminating
  says: '{it} has the finalizer `{finalizer}`, which only the load balancer controller removes.'
  example: |
    $ kubectl get ingress shop -o yaml
    finalizers:
    - ingress.k8s.aws/resources

- rule: karpenter-finalizer-left-behind
  command: (?:get|describe) .*\b(?:deploy|pods?).*karpenter|-n karpenter get
  shows: No resources found|NotFound
  beside: terminating|finalizer*|uninstall*
  says: Karpenter is not running, so nothing removes its finalizers.
  example: |
    $ kubectl get pods -n karpenter
    No resources found in karpenter namespace.

- rule: ebs-volume-still-attached
  command: (?:get|describe) .*\b(?:volumeattachment)
  shows: ^csi-\S+ ebs\S+ (?P<it>\S+) (?P<node>\S+) true
  beside: multi attach|FailedAttachVolume|VolumeInUse|old node|already attached
  says: '{it} is attached to `{node}`.'
  example: |
    $ kubectl get volumeattachments
    csi-aa ebs.csi.aws.com pvc-1 ip-10-0-0-1 true 9d

- rule: service-has-no-endpoints
  command: (?:get|describe) .*\b(?:ep|endpoints|endpointslices?|svc|service)
  shows: '^(?:\S+ )?(?P<it>[a-z]\S*) (?:<none>|IPv4 <unset> <unset>) \d+[smhd]\w*$|^Endpoints:(?: <none>)?$'
  beside: load balancer*|loadbalancer|ingress|alb|nlb|502|503|504|connection refused
  says: The Service {it} has no endpoints.
  example: |
    $ kubectl get endpoints shop
    shop <none> 9d

- rule: load-balancer-controller-missing
  command: (?:get|describe) .*\b(?:ingressclass|load-balancer-controller)
  shows: No resources found|NotFound
  unless: (?i)secret|serviceaccount
  means: suspect
  beside: load balancer*|loadbalancer|ingress|alb|nlb|502|503|504
  says: The load balancer controller, or its IngressClass, is not there.
  example: |
    $ kubectl get ingressclasses
    No resources found

- rule: load-balancer-controller-missing
  command: get (?:deploy\w*|pods?) (?:-A|-n kube-system)$|-n kube-system get (?:deploy\w*|pods?)$|helm (?:ls|list) -A
  shows: coredns|REVISION
  lacks: load-balancer|lb-controller|ingress
  beside: ingress|alb|nlb|loadbalancer & address|pending|never|nothing|not created
  says: No `aws-load-balancer-controller` is listed.
  example: |
    $ kubectl get deploy -A
    kube-system coredns 2/2 2 2 9d

- rule: load-balancer-controller-policy-outdated
  command: (?:get|describe) .*\b(?:load-balancer-controller)
  shows: load-balancer-controller:(?P<version>v[\d.]+)
  says: The controller is {version}, so its role needs the policy of that release.
  example: |
    $ kubectl get deploy aws-load-balancer-controller -o wide
    lb 2/2 public.ecr.aws/eks/aws-load-balancer-controller:v2.11.0

- rule: cluster-has-no-autoscaler
  command: get (?:deploy\w*|pods?) (?:-A|--all-namespaces)$
  shows: coredns
  lacks: autoscaler|karpenter
  beside: not scal*|never scal*|no new node*|doesn t scale|won t scale|autoscal*|not grow*|never grow*
  says: Neither Cluster Autoscaler nor Karpenter is listed.
  example: |
    $ kubectl get deploy -A
    kube-system coredns 2/2 2 2 9d

- rule: gpu-not-advertised
  command: get (?:ds|daemonsets?|pods?) (?:-A|--all-namespaces|-n kube-system)$|-n kube-system get (?:ds|daemonsets?)$
  shows: kube-proxy
  lacks: nvidia|gpu
  beside: gpu*|nvidia
  says: No NVIDIA device plugin is listed.
  example: |
    $ kubectl get daemonsets -A
    kube-system kube-proxy 3 3 3 3 3 <none> 9d

- rule: pod-insufficient-gpu
  command: get (?:ds|daemonsets?|pods?) (?:-A|--all-namespaces|-n kube-system)$|-n kube-system get (?:ds|daemonsets?)$
  shows: kube-proxy
  lacks: nvidia|gpu
  says: No NVIDIA device plugin is listed.
  example: |
    $ kubectl get daemonsets -A
    kube-system kube-proxy 3 3 3 3 3 <none> 9d

- rule: gpu-operator-conflicts-with-ami
  command: gpu-operator
  shows: ^(?P<it>nvidia-driver-daemonset\S*) \d/\d (?P<state>\S*(?:BackOff|Error|ErrImagePull))
  means: suspect
  beside: gpu*|nvidia
  says: The operator's driver pod {it} is in `{state}`.
  example: |
    $ kubectl get pods -n gpu-operator
    nvidia-driver-daemonset-x 0/1 ImagePullBackOff 0 9m

- rule: gpus-all-allocated
  command: describe no
  shows: '^nvidia\.com/gpu: (?P<count>[1-9]\d*)$(?s:.*)^nvidia\.com/gpu (?P=count) '
  beside: gpu*
  says: Pods already hold all {count} GPUs of {it}.
  example: |
    $ kubectl describe node ip-10-0-0-1
    nvidia.com/gpu: 4
    Allocated resources:
    nvidia.com/gpu 4 4

- rule: max-pods-exceeds-eni-capacity
  command: (?:get|describe) .*\b(?:no)
  shows: \b(?P<type>[a-z]\w+\.(?:small|medium|large|xlarge|2xlarge)) (?P<pods>110|250)$
  beside: ip|ips|assign an ip|address*|ContainerCreating
  says: A `{type}` node takes {pods} pods, far more than its interfaces have addresses for without prefix delegation.
  example: |
    $ kubectl get nodes -o custom-columns=A:a,B:b,C:c
    ip-10-0-0-1 c5.xlarge 110

- rule: cni-warm-pool-too-large
  command: aws-node
  shows: '(?P<setting>WARM_ENI_TARGET|WARM_PREFIX_TARGET)(?:=|: |\nvalue: )''?(?P<value>[2-9]|\d\d)\b'
  beside: ip|ips|assign an ip|address*|ContainerCreating
  says: '`{setting}` is {value}, so each node holds that many spare.'
  example: |
    $ kubectl set env ds/aws-node --list
    WARM_ENI_TARGET=3

- rule: cni-warm-pool-too-large
  command: aws-node
  shows: '(?P<setting>WARM_IP_TARGET|MINIMUM_IP_TARGET)(?:=|: |\nvalue: )''?(?P<value>[3-9]\d|\d{3})\b'
  beside: out of ip*|exhaust*|free ip*|free address*|InsufficientFreeAddresses*
  says: '`{setting}` is {value}, so each node holds at least that many addresses.'
  example: |
    $ kubectl set env ds/aws-node --list
    MINIMUM_IP_TARGET=60

- rule: cni-warm-pool-too-small
  command: aws-node
  shows: '(?P<setting>WARM_IP_TARGET)(?:=|: |\nvalue: )''?(?P<value>[12])\b'
  beside: ip|ips|assign an ip|address*|ContainerCreating
  says: '`{setting}` is {value}, so a burst of pods must wait for EC2.'
  example: |
    $ kubectl set env ds/aws-node --list
    WARM_IP_TARGET=1

- rule: prefix-delegation-fragmented
  command: aws-node
  shows: '(?P<setting>ENABLE_PREFIX_DELEGATION)(?:=|: |\nvalue: )''?(?P<value>false)\b'
  means: clear
  says: Prefix delegation is off.
  example: |
    $ kubectl set env ds/aws-node --list
    ENABLE_PREFIX_DELEGATION=false

- rule: pod-eni-unavailable
  command: aws-node
  shows: '(?P<setting>ENABLE_POD_ENI)(?:=|: |\nvalue: )''?(?P<value>false)\b'
  beside: pod eni|SecurityGroupPolicy|security groups for pods
  says: '`{setting}` is {value}.'
  example: |
    $ kubectl set env ds/aws-node --list
    ENABLE_POD_ENI=false

- rule: snat-breaks-peered-traffic
  command: aws-node
  shows: '(?P<setting>AWS_VPC_K8S_CNI_EXTERNALSNAT)(?:=|: |\nvalue: )''?(?P<value>false)\b'
  beside: peer*|transit gateway|tgw|on prem*|vpn|direct connect
  says: '`{setting}` is {value}, so traffic that leaves the VPC has the node''s address.'
  example: |
    $ kubectl set env ds/aws-node --list
    AWS_VPC_K8S_CNI_EXTERNALSNAT=false

- rule: network-policy-blocks-pod
  command: (?:get|describe) .*\b(?:netpol|networkpolic)
  shows: '^(?:\S+ )?(?P<it>\S*deny\S*) <none> '
  beside: dns|coredns|resolv*|lookup*|no such host|timeout|timed out|times out|time out|hang*|unable to connect|reach*|connect*|talk*
  says: The network policy {it} selects every pod of its namespace.
  example: |
    $ kubectl get netpol -A
    shop deny-all <none> 2h

- rule: network-policy-blocks-pod
  command: (?:get|describe) .*\b(?:netpol|networkpolic)
  shows: 'policyTypes: ... - Egress|Policy Types:.*Egress'
  lacks: \b53\b
  beside: dns|coredns|resolv*|lookup*|no such host|timeout|timed out|times out|time out|hang*|unable to connect
  says: The network policy {it} limits egress, and does not allow port 53.
  example: |
    $ kubectl get netpol lock -o yaml
    policyTypes:
    - Egress

- rule: network-policy-blocks-pod
  command: get (?:netpol|networkpolic).* (?:-A|--all-namespaces)$
  shows: No resources found
  means: clear
  says: There is no network policy.
  example: |
    $ kubectl get netpol -A
    No resources found

- rule: coredns-overloaded
  command: top pod
  shows: ^(?:\S+ )?(?P<it>coredns\S+) (?P<use>(?:[89]\d\d|\d{4})m \d+Mi|\d+m 1[56]\dMi)
  beside: dns|coredns|resolv*|lookup*|no such host
  says: '{it} uses {use}.'
  example: |
    $ kubectl top pods
    coredns-x 1400m 90Mi

- rule: coredns-rbac-outdated
  command: clusterrole.*coredns
  shows: \bendpoints\b
  lacks: endpointslices
  means: suspect
  beside: dns|coredns|resolv*|lookup*|no such host
  says: '`system:coredns` does not cover `endpointslices`.'
  example: |
    $ kubectl get clusterrole system:coredns -o yaml
    - endpoints

- rule: coredns-ready-plugin-missing
  command: (?:get|describe) .*\b(?:cm|configmap).* coredns
  shows: kubernetes cluster\.local
  lacks: \bready\b
  beside: ready|readiness|0 1
  says: The Corefile has no `ready` line.
  example: |
    $ kubectl get cm coredns -o yaml
    kubernetes cluster.local {

- rule: coredns-config-outdated
  command: (?:get|describe) .*\b(?:cm|configmap).* coredns
  shows: ^(?P<word>proxy|upstream)\b
  means: suspect
  beside: dns|coredns|resolv*|lookup*|no such host
  says: The Corefile still has `{word}`.
  example: |
    $ kubectl get cm coredns -o yaml
    proxy . /etc/resolv.conf

- rule: coredns-forwarding-loop
  command: (?:get|describe) .*\b(?:cm|configmap).* coredns
  shows: forward \. (?P<to>127\.\S+|172\.20\.0\.10|10\.100\.0\.10)\b
  means: suspect
  beside: dns|coredns|resolv*|lookup*|no such host
  says: The Corefile forwards to `{to}`, which is CoreDNS itself.
  example: |
    $ kubectl get cm coredns -o yaml
    forward . 127.0.0.1

- rule: coredns-upstream-unreachable
  command: (?:get|describe) .*\b(?:cm|configmap).* coredns
  shows: forward \. (?P<to>(?!127\.|169\.254|172\.20\.0\.10\b|10\.100\.0\.10\b)\d[\d.]+)
  beside: dns|coredns|resolv*|lookup*|no such host & external|outside|public|upstream|servfail
  says: The Corefile forwards to `{to}`.
  example: |
    $ kubectl get cm coredns -o yaml
    forward . 10.9.0.2

- rule: fargate-coredns-pending
  command: coredns
  shows: 'compute-type(?:: ?|=)ec2'
  beside: fargate
  says: 'CoreDNS is annotated `eks.amazonaws.com/compute-type: ec2`.'
  example: |
    $ kubectl get deploy coredns -o yaml
    eks.amazonaws.com/compute-type: ec2

- rule: container-hits-memory-limit
  command: (?:get|describe) .*\b(?:po)
  shows: 'Reason: OOMKilled ... Limits: ... memory: (?P<limit>\S+)'
  beside: oom*|memory|137
  says: A container of {it} was `OOMKilled`, with a limit of {limit}.
  example: |
    $ kubectl describe pod shop
    Reason: OOMKilled
    Limits:
      memory: 256Mi

- rule: pod-exceeds-ephemeral-storage-limit
  command: (?:get|describe) .*\b(?:limitrange|limits)
  shows: ^Container ephemeral-storage .* (?P<limit>\d+[MG]i?) \S+$
  beside: evict*
  says: A LimitRange gives containers a default limit of {limit} of ephemeral storage.
  example: |
    $ kubectl describe limitrange
    Container ephemeral-storage - - 1Gi 1Gi -

- rule: image-pull-secret-missing
  command: (?:get|describe) .*\b(?:secret)
  shows: No resources found|NotFound
  beside: pull*|ImagePullBackOff|ErrImagePull
  says: The secret is not in the namespace.
  example: |
    $ kubectl get secret registry
    Error from server (NotFound): secrets "registry" not found

- rule: pod-secret-or-configmap-missing
  command: (?:get|describe) .*\b(?:secret|cm|configmap)
  shows: (?:secrets|configmaps) (?P<it>(?!aws-auth)\S+) not found
  beside: ContainerCreating|FailedMount|CreateContainerConfigError
  says: '{it} is not in the namespace.'
  example: |
    $ kubectl get cm flags
    Error from server (NotFound): configmaps "flags" not found

- rule: nodegroup-manager-denied
  command: eks:node-manager
  shows: NotFound
  means: fault
  says: The role or binding `eks:node-manager` is gone.
  example: |
    $ kubectl get clusterrolebinding eks:node-manager
    Error from server (NotFound)

- rule: karpenter-crds-missing
  command: (?:crds?|api-resources) .*karpenter
  shows: NotFound|No resources found|\ANAME .*\Z
  means: suspect
  beside: karpenter
  says: No Karpenter CRD is installed.
  example: |
    $ kubectl get crd nodepools.karpenter.sh
    Error from server (NotFound)

- rule: karpenter-requirements-conflict
  command: (?:get|describe) .*\b(?:nodepool)
  shows: 'key: kubernetes\.io/arch\n(?:operator: In\n)?values:(?: \[)?\s?(?:- )?amd64\]?$(?!\n(?:- )?[\w-]+$)'
  unless: '^items:'
  beside: arm64|graviton & pending|unschedul*|incompatible
  says: The NodePool {it} allows only `amd64` for `kubernetes.io/arch`.
  example: |
    $ kubectl get nodepool web -o yaml
    - key: kubernetes.io/arch
      operator: In
      values:
      - amd64

- rule: karpenter-requirements-conflict
  command: (?:get|describe) .*\b(?:nodepool)
  shows: 'key: kubernetes\.io/arch\n(?:operator: In\n)?values:(?: \[)?\s?(?:- )?arm64\]?$(?!\n(?:- )?[\w-]+$)'
  unless: '^items:'
  beside: amd64|x86* & pending|unschedul*|incompatible
  says: The NodePool {it} allows only `arm64` for `kubernetes.io/arch`.
  example: |
    $ kubectl get nodepool web -o yaml
    - key: kubernetes.io/arch
      operator: In
      values:
      - arm64

- rule: karpenter-requirements-conflict
  command: (?:get|describe) .*\b(?:nodepool)
  shows: 'key: karpenter\.sh/capacity-type\n(?:operator: In\n)?values:(?: \[)?\s?(?:- )?spot\]?$(?!\n(?:- )?[\w-]+$)'
  unless: '^items:'
  beside: on demand & pending|unschedul*|incompatible
  says: The NodePool {it} allows only `spot` for `karpenter.sh/capacity-type`.
  example: |
    $ kubectl get nodepool web -o yaml
    - key: karpenter.sh/capacity-type
      operator: In
      values:
      - spot

- rule: karpenter-requirements-conflict
  command: (?:get|describe) .*\b(?:nodepool)
  shows: 'key: karpenter\.sh/capacity-type\n(?:operator: In\n)?values:(?: \[)?\s?(?:- )?on-demand\]?$(?!\n(?:- )?[\w-]+$)'
  unless: '^items:'
  beside: spot & pending|unschedul*|incompatible
  says: The NodePool {it} allows only `on-demand` for `karpenter.sh/capacity-type`.
  example: |
    $ kubectl get nodepool web -o yaml
    - key: karpenter.sh/capacity-type
      operator: In
      values:
      - on-demand

- rule: karpenter-expiry-evicts-pods
  command: (?:get|describe) .*\b(?:nodepool)
  shows: '[eE]xpire ?After: (?P<after>\d+m|(?:1?\d|2[0-4])h)\w*$'
  beside: replac*|churn*|recycl*|disappear*|vanish*|terminat*|cycl*|come and go|rotat*|killed
  says: '{it} expires its nodes after {after}.'
  example: |
    $ kubectl get nodepool web -o yaml
    expireAfter: 6h

- rule: karpenter-node-churn
  command: (?:get|describe) .*\b(?:nodepool)
  shows: '[cC]onsolidate ?After: (?P<after>\d\d?s|[01]m)$'
  unless: WhenEmpty$
  beside: churn*|replac*|recycl*|cycl*|come and go
  says: '{it} consolidates after only {after}.'
  example: |
    $ kubectl get nodepool web -o yaml
    consolidateAfter: 0s

- rule: karpenter-nodes-drifted
  command: (?:get|describe) .*\b(?:nodeclaim)
  shows: (?P<why>AMIDrift|NodePoolDrifted|NodeClassDrift|SubnetDrift|SecurityGroupDrift|RequirementsDrifted)
  beside: replac*|churn*|recycl*|disappear*|vanish*|terminat*|cycl*|come and go|rotat*|killed
  says: '{it} has drifted: `{why}`.'
  example: |
    $ kubectl describe nodeclaim web-x
    Reason: AMIDrift

- rule: karpenter-nodes-drifted
  command: (?:get|describe) .*\b(?:ec2nodeclass)
  shows: '[aA]lias: (?P<alias>\w+@latest)'
  beside: drift*|all nodes|all our nodes|every node & replac*|roll*|recycl*
  says: '{it} follows `{alias}`, so each AMI release replaces its nodes.'
  example: |
    $ kubectl get ec2nodeclass web -o yaml
    - alias: al2023@latest

- rule: ami-family-mismatch
  command: (?:get|describe) .*\b(?:ec2nodeclass)
  shows: '(?i)\A(?=(?s:.*?)ami ?Family: (?P<family>AL2|AL2023|Bottlerocket)$)(?s:.*?)name: (?P<image>(?!\S*(?P=family)\b)\S*(?:al2023|bottlerocket|ubuntu)\S*\*\S*)'
  unless: '^items:'
  means: suspect
  beside: join*|regist*|NodeCreationFailure|not ready|notready|become nodes
  says: '{it} has `amiFamily: {family}`, and selects the image `{image}`.'
  example: |
    $ kubectl get ec2nodeclass web -o yaml
    amiFamily: AL2023
    amiSelectorTerms:
    - name: bottlerocket-aws-*

- rule: karpenter-public-subnet-selected
  command: (?:get|describe) .*\b(?:ec2nodeclass)
  shows: '[sS]ubnet ?Selector ?Terms: ... (?P<tag>kubernetes\.io/role/elb)'
  means: suspect
  beside: join*|regist*|NodeCreationFailure|not ready|notready|become nodes
  says: '{it} selects subnets by `{tag}`, the tag of public subnets.'
  example: |
    $ kubectl get ec2nodeclass web -o yaml
    subnetSelectorTerms:
    - tags:
        kubernetes.io/role/elb: "1"

- rule: autoscaler-version-mismatch
  command: autoscaler
  shows: cluster-autoscaler:(?P<version>v[\d.]+)
  says: Cluster Autoscaler is {version}.
  example: |
    $ kubectl get deploy cluster-autoscaler -o wide
    ca registry.k8s.io/autoscaling/cluster-autoscaler:v1.24.0

- rule: autoscaler-scale-down-disabled
  command: autoscaler
  shows: (?P<flag>--scale-down-enabled=false)
  means: suspect
  beside: scal*|idle|empty
  says: Cluster Autoscaler runs with `{flag}`.
  example: |
    $ kubectl get deploy cluster-autoscaler -o yaml
    - --scale-down-enabled=false

- rule: autoscaler-cluster-limit-reached
  command: autoscaler
  shows: (?P<flag>--(?:max-nodes-total|cores-total|memory-total)=[\d:]*[1-9]\d*)
  beside: pending|unschedul*
  says: Cluster Autoscaler runs with `{flag}`.
  example: |
    $ kubectl get deploy cluster-autoscaler -o yaml
    - --max-nodes-total=20

- rule: autoscaler-group-in-backoff
  command: cluster-autoscaler-status
  shows: '(?:ScaleUp|status): Backoff'
  means: suspect
  beside: pending|schedul*|unschedulable|no node*|scal*
  says: A group's scale-up is in `Backoff`.
  example: |
    $ kubectl get cm cluster-autoscaler-status -o yaml
    ScaleUp: Backoff (ready=2)

- rule: drain-pod-returns-to-node
  command: (?:get|describe) .*\b(?:po|deploy)
  shows: '[tT]olerations:(?:\n- | \[?\{?| )op(?:erator)?(?:: ?|=)Exists(?:\}\]|$(?!\n(?:key|effect)))'
  unless: DaemonSet
  beside: drain*|PodEvictionFailure
  says: '{it} tolerates every taint.'
  example: |
    $ kubectl get deploy agent -o yaml
    tolerations:
    - operator: Exists

- rule: pod-terminating-on-dead-node
  command: get nodes?\b
  shows: ^(?P<it>\S+) NotReady
  beside: pod* & terminating
  says: '{it} is NotReady, so its kubelet confirms nothing.'
  example: |
    $ kubectl get nodes
    ip-10-0-0-1 NotReady <none> 9d v1.31.0

- rule: eviction-webhook-unavailable
  command: webhookconfiguration
  shows: pods/eviction
  beside: drain*|evict*
  says: '{it} intercepts `pods/eviction`.'
  example: |
    $ kubectl get validatingwebhookconfiguration guard -o yaml
    - pods/eviction

- rule: automode-storage-class-unsupported
  command: (?:get|describe) .*\b(?:sc|storageclass)
  shows: '^(?P<it>\S+) (?:\(default\) )?(?P<driver>ebs\.csi\.aws\.com|kubernetes\.io/aws-ebs) '
  unless: ebs\.csi\.eks
  beside: auto mode|automode
  says: The class {it} uses `{driver}`, and none uses `ebs.csi.eks.amazonaws.com`.
  example: |
    $ kubectl get sc
    gp2 kubernetes.io/aws-ebs Delete

- rule: ebs-access-mode-unsupported
  command: (?:get|describe) .*\b(?:pvc)
  shows: (?:ReadWriteMany|\bRWX\b) ... \b(?P<class>gp[23]|ebs\S*)
  unless: efs|fsx
  beside: pending|unbound|provision*
  says: A claim asks the class `{class}` for ReadWriteMany.
  example: |
    $ kubectl get pvc data -o yaml
    - ReadWriteMany
    storageClassName: gp3

- rule: cni-blocked-by-pod-security
  command: (?:get|describe) .*\b(?:ns|namespace)\w* kube-system
  shows: 'pod-security\.kubernetes\.io/enforce(?:=|: )(?P<level>restricted|baseline)'
  means: suspect
  beside: aws node|cni|not ready|notready
  says: '`kube-system` enforces the `{level}` Pod Security level.'
  example: |
    $ kubectl get ns kube-system --show-labels
    kube-system Active 9d pod-security.kubernetes.io/enforce=baseline

- rule: caller-lacks-rbac
  command: auth can-i (?!.*--as)
  shows: \Ano\b
  beside: forbidden
  says: The API server knows the caller, and refuses the action.
  example: |
    $ kubectl auth can-i list pods
    no

- rule: kubectl-uses-other-identity
  command: config view
  shows: 'name: AWS_PROFILE\nvalue: (?P<profile>\S+)'
  beside: unauthorized|logged in|forbidden|credentials|denied|locked out
  says: The kubeconfig pins the profile `{profile}`, whatever the shell uses.
  example: |
    $ kubectl config view --minify
    - name: AWS_PROFILE
      value: old

- rule: helm-release-left-over
  command: helm (?:history|status|list|ls)
  shows: \b(?P<state>pending-(?:install|upgrade|rollback))\b
  beside: in progress|re use a name
  says: A revision of {it} is `{state}`.
  example: |
    $ helm status shop
    STATUS: pending-install

- rule: caller-not-mapped
  command: (?:get|describe) .*aws-auth
  shows: rolearn
  told: '(?:assumed-role/|:user/|\b(?:assumes|assume|assuming|signed in as|logged in as|runs? as)(?: the)?(?: role)? |\b(?:I|[wW]e|[mM]y|[oO]ur|CI|pipeline|job)(?: uses?)?(?: the)? role(?: is)? )`?((?=[\w-]*(?:[_-]|[A-Z]))[\w-]{3,64})'
  lacks: (?i){told}
  beside: kubectl|helm|pipeline|ci & unauthorized|logged in|credentials
  says: '`aws-auth` does not map `{told}`.'
  example: |
    CI assumes ci-apply
    $ kubectl get cm aws-auth -o yaml
    - rolearn: arn:aws:iam::123456789012:role/admin

- rule: pod-secret-or-configmap-missing
  command: 'get (?:secrets?|cm|configmaps?)(?:,\w+)?(?: -|$)'
  shows: '^NAME '
  told: (?:secret|configmap) "([\w.-]+)" not found
  lacks: '{told} '
  says: '`{told}` is not in the list.'
  example: |
    secret "db-login" not found
    $ kubectl get secrets
    NAME TYPE DATA AGE
    other Opaque 1 9d

- rule: karpenter-do-not-disrupt
  command: (?:grep|select|custom-columns|jsonpath).*do-not-disrupt
  shows: 'do-not-disrupt: true|^(?:\S+ )?(?P<it>[a-z]\S*-\S+)(?: true)?$'
  unless: not found
  beside: scale down|scales down|scaling down|scale in|consolidat*|idle|empty|underus*|underutil*|remov*|drain*|terminating|drift*
  says: '{it} is annotated `karpenter.sh/do-not-disrupt`.'
  example: |
    $ kubectl get pods -o yaml | grep do-not-disrupt
    karpenter.sh/do-not-disrupt: true

- rule: autoscaler-pod-blocks-scale-down
  command: (?:grep|select|custom-columns|jsonpath).*safe-to-evict
  shows: 'safe-to-evict: false|^(?:\S+ )?(?P<it>[a-z]\S*-\S+) false$'
  beside: scale down|scales down|scaling down|scale in|consolidat*|idle|empty|underus*|underutil*|remov*|drain*|terminating|drift*
  says: 'A pod is annotated `safe-to-evict: false`.'
  example: |
    $ kubectl get pods -o yaml | grep safe-to-evict
    cluster-autoscaler.kubernetes.io/safe-to-evict: "false"

- rule: pod-finalizer-holds-drain
  command: get po.*finalizers
  shows: (?P<finalizer>[\w.-]+\.\w+/[\w.-]+)
  beside: terminating|drain*
  says: '{it} has the finalizer `{finalizer}`.'
  example: |
    $ kubectl get pod shop -o jsonpath={.metadata.finalizers}
    ["example.io/hold"]

- rule: storage-class-missing
  command: get (?:sc|storageclass\w*)$
  shows: ^NAME PROVISIONER.*\n(?P<first>\S+)
  lacks: \(default\)
  beside: pvc*|claim*|volume* & pending|unbound|provision*
  says: No storage class, `{first}` included, is the default, so a claim that names none stays Pending.
  example: |
    $ kubectl get sc
    NAME PROVISIONER AGE
    slow ebs.csi.aws.com 9d

- rule: ebs-csi-driver-missing
  command: get csidrivers?$
  shows: ^NAME|No resources found
  lacks: ebs\.csi
  beside: pvc*|claim*|volume* & pending|unbound|provision*
  says: '`ebs.csi.aws.com` is not among the CSI drivers.'
  example: |
    $ kubectl get csidriver
    No resources found

- rule: kubelet-serving-certificate-missing
  command: get csr.*grep.* -?i? ?[pP]ending
  shows: \A(?P<count>[1-9]\d*)$
  beside: logs|exec|10250|tls|metrics
  says: '{count} certificate requests are Pending.'
  example: |
    $ kubectl get csr | grep -c Pending
    12

- rule: webhook-blocks-system-pods
  command: get (?:po|deploy)
  shows: ^(?:\S+ )?(?P<it>\S*(?:webhook|kyverno|gatekeeper|admission|istiod)\S*) 0/\d+ (?!Completed)
  unless: (?:webhook|kyverno|gatekeeper|admission|istiod)\S* [1-9]\d*/
  beside: webhook*
  says: '{it}, which serves a webhook, is not ready.'
  example: |
    $ kubectl get pods
    gatekeeper-controller-x 0/1 Pending 0 9m

- rule: spot-instance-reclaimed
  command: get no.*capacity
  shows: ^(?P<it>ip-\S+) .*\b(?i:spot)\b
  unless: (?i)on.demand
  beside: replac*|churn*|recycl*|disappear*|vanish*|terminat*|come and go
  says: '{it} is a Spot Instance.'
  example: |
    $ kubectl get nodes -L karpenter.sh/capacity-type
    ip-10-0-0-1 Ready <none> 9m v1.31.0 spot

- rule: karpenter-no-credentials
  command: (?:get|describe) (?:sa|serviceaccount).*karpenter
  shows: '^kind: ServiceAccount|^Annotations:'
  lacks: role-arn
  beside: crash*|credential*
  says: The service account has no `eks.amazonaws.com/role-arn`, so it needs a Pod Identity association.
  example: |
    $ kubectl get sa karpenter -o yaml
    kind: ServiceAccount

- rule: autoscaler-no-credentials
  command: (?:get|describe) (?:sa|serviceaccount).*autoscaler
  shows: '^kind: ServiceAccount|^Annotations:'
  lacks: role-arn
  beside: crash*|credential*
  says: The service account has no `eks.amazonaws.com/role-arn`, so it needs a Pod Identity association.
  example: |
    $ kubectl get sa autoscaler -o yaml
    kind: ServiceAccount

- rule: image-wrong-architecture
  command: (?:manifest|image|imagetools|docker) inspect|crane (?:config|manifest)
  shows: '(?i)(?:architecture: |linux/|\A)(?P<arch>amd64|arm64)'
  unless: (?s)amd64.*arm64|arm64.*amd64
  says: The image is built only for `{arch}`.
  example: |
    $ docker manifest inspect shop:1
    "architecture": "arm64",

- rule: cni-eniconfig-missing
  command: get eniconfigs?$
  shows: '^[a-z-]+-\d[a-z] '
  told: \b[a-z]{2}-[a-z]+-\d[a-z]\b
  lacks: '{told}'
  beside: aws node|cni|not ready|notready|ContainerCreating|eniconfig*
  says: There is no ENIConfig for `{told}`.
  example: |
    the nodes are in eu-west-1b
    $ kubectl get eniconfig
    eu-west-1a 9d
