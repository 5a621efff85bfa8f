# What an alert means. Patterns are RE2 and ignore case.
#   names:    alerts, metrics and event types, each matched as a whole word
#   titles:   what the title of a home-made alert says, in lower-case words
#   with:     what the alert must hold besides, such as a label's value. It beats an entry without
#   rule:     what it shows. Without one, the alert is known to be no business of ours
#   examples: each must give the rule after "[FIRING:1] "

words:
  # Without one of these in the message, an alert may be about any machine.
  cluster: 'kube|k8s|\beks|_eks|karpenter|\bnode_|\bnode\W{0,2}[:=]|(?-i:\bNode[A-Z])|worker node|not ?ready|ip-\d+-\d+-|node.?(?:group|pool)|\bpods?\b|cluster|coredns|awscni|ipamd|containerinsights|dcgm'
  # In a title or a summary, these make an alert worth asking the classifier about.
  ours: '\b(?:nodes?|kubelets?|karpenter|autoscaler|node ?(?:group|pool|claim)s?|asg|auto ?scaling|core ?dns|cni|ipamd|kube proxy|eks|subnets?|containerd|gpus?|spot|add ?ons?|csi|drain\w*|admission|irsa|api ?server|load balancer controller|instances? (?:launch|not join)\w*|launch\w* instances?|cluster dns|k8s|kubernetes)\b'
  # In a title, these make it another system's, or an application's.
  theirs: '\b(?:rds|aurora|postgres\w*|pg|my ?sql|maria ?db|mongo\w*|redis|valkey|memcached|elasti ?cache|cache|elastic ?search|open ?search|es|kafka|msk|broker|zookeeper|rabbit\w*|cassandra|click ?house|cockroach\w*|redshift|dynamo\w*|databases?|db|replica(?:tion)? lag|sqs|dlq|lambda|ecs|emr|solr|nats|minio|ceph|scylla\w*|neo4j|couch\w*|trino|presto|spark|flink|hadoop|hdfs|splunk|validator|blockchain|consul|vault|nomad|jenkins|bastion|vpn|node ?js|event loop|heap|jvm|sidekiq|celery|airflow|(?:container|pod) (?:high )?(?:memory|cpu)|slo|apdex|5xx|4xx|p9\d|requests? (?:latency|errors?|rate)|error rate|synthetics?|checkout|payments? (?:fail|declin)\w*|billing alarm|costs?|spend|aks|gke)\b'
  # Anywhere in it, these do.
  their_source: '\bAWS/(?:RDS|ElastiCache|ES|Kafka|SQS|SNS|Lambda|ECS|DynamoDB|Redshift|ApiGateway|DocDB|Billing|S3|Kinesis|CloudFront|ElasticMapReduce|AmazonMQ|States)\b|ECS/ContainerInsights|"aws\.(?:rds|ecs|s3|lambda|guardduty|code\w+|glue|backup)"|\b(?:aws\.(?:rds|elasticache|sqs|lambda|ecs|es)|trace|postgresql|mysql|redis|kafka|elasticsearch|jvm)\.[\w.]+\{'
  # These name a machine that is no node, unless the alert also names Kubernetes.
  their_host: 'bastion|jenkins|\bvpn|\becs\b|\bemr\b|postgres|mysql|mongo|redis|kafka|elasticsearch|\bdb\b|gitlab|legacy'
  kubernetes: 'kube|k8s|\beks|karpenter'

shared:
  - &condition [KubeNodePressure, KubeNodeEviction, '(?:Kube(?:rnetes)?)?Node ?Condition\w*', kube_node_status_condition, 'kubernetes_state\.nodes?\.by_condition', kubelet_evictions, 'kubernetes\.kubelet\.evictions', problem_gauge]
  - &workload ['Kube(?:rnetes)?(?:Pod|Container|DaemonSet|Deployment|ReplicaSet)\w+', 'kube_(?:pod|daemonset|deployment)_\w+', 'kubernetes_state\.(?:pod|container|daemonset|deployment)\.[\w.]+', 'kubernetes\.containers\.(?:restarts|state\.\w+)', pod_number_of_container_restarts, service_number_of_running_pods, 'pod_container_status_\w+', replicas_ready, status_replicas_unavailable]
  - &ailing ['\b(?:(?:pods?|daemon ?sets?|deployments?|containers?|controller|replicas?)(?: \w+){0,2}|aws node|core ?dns|karpenter|autoscaler|proxy|csi|cni|agent|plugin|server|driver)(?: is)? (?:down|absent|crash\w*|restart\w*|not (?:ready|running|available)|unready|unavailable|unhealthy|stuck|missing|degraded|oom\w*|failing)\b', '\b(?:unavailable|no|missing|crashing|restarting) (?:\w+ ){0,2}(?:pods|replicas)\b']
  - &aws_node ['\baws.?node(?:-[a-z0-9]{5})?(?:[^\w-]|$|(?-i:[A-Z]))|vpc.?cni']
  - &coredns ['core.?dns|kube-dns']
  - &karpenter ['karpenter(?:[^._\w]|\.\s|$|(?-i:[A-Z]))']
  - &autoscaler ['cluster.?autoscaler']
  - &kube_proxy ['kube.?proxy']
  - &addon ['\be[bf]s.?csi|pod.identity.agent|metrics.server|node.?local.?dns|calico-node|\bcilium']
  - &gpu_plugin ['nvidia.(?:device.plugin|driver)|gpu.operator']
  - &balancer ['load.?balancer.?controller']

alerts:
  # Nodes
  - rule: node-not-ready
    names: ['Kube(?:rnetes)?Node(?:NotReady|Unreachable|ReadinessFlapping|Unready|Down)', 'kubernetes_state\.node\.ready', cluster_failed_node_count, 'node_status_condition_(?:ready|unknown)']
    titles: ['\b(?:nodes?|(?:eks|k8s|kubernetes) workers?)\b(?: \w+){0,4} (?:not ?ready|unready|unreachable|down|flapping|unhealthy|unknown|offline|lost)\b', '\b(?:not ?ready|unready|unreachable|unhealthy|failed) (?:\w+ )?nodes?\b', '\bnodes? readiness']
    examples: [KubeNodeUnreachable, 'EKS: too many unready nodes', 'Nodes down in eu-west-1']
  - rule: node-not-ready
    names: *condition
    with: ['condition\W{1,6}ready\b']
    examples: ['m1 kubernetes_state.node.by_condition{condition:ready,status:unknown} > 0']
  - rule: node-disk-filling
    names: ['Node(?:Filesystem(?:SpaceFillingUp|AlmostOutOfSpace)|(?:Has)?DiskPressure)', 'Kube(?:rnetes)?Node(?:DiskPressure|OutOfDisk)', 'kubernetes_state\.node\.(?:disk_pressure|out_of_disk)', node_filesystem_utilization, node_status_condition_disk_pressure, 'node_filesystem_(?:avail|free)_bytes', 'kubernetes\.node\.(?:image\.)?filesystem\.usage\w*']
    titles: ['\bdisk pressure|\bephemeral storage|\b(?:node|image) ?fs\b', '\bnodes?\b.{0,30}\b(?:disk|file ?system|root (?:volume|fs)|ephemeral storage)\b(?: (?:[^i ]|i[^o ])|$)', '\b(?:disk (?:space|usage|full)|root volume)\b.{0,40}\bnodes?\b']
    examples: [NodeFilesystemAlmostOutOfSpace, Root volume nearly full on an EKS node]
  - rule: node-disk-filling
    names: *condition
    with: ['disk.?pressure|(?:nodefs|imagefs|containerfs)\.']
    examples: ['KubeNodePressure condition=DiskPressure', 'KubeNodeEviction eviction_signal=nodefs.available']
  - rule: node-disk-filling
    names: ['Host(?:OutOfDiskSpace|Disk(?:May|Will)FillIn24Hours)', 'system\.disk\.(?:in_use|free|used)', disk_used_percent]
    with: [&kubernetes 'kube|k8s|\beks|karpenter|\bcluster\W{1,6}\w|\bnodes?\b']
    examples: ['HostOutOfDiskSpace cluster=blue']
  - rule: node-inodes-exhausted
    names: ['NodeFilesystem(?:FilesFillingUp|AlmostOutOfFiles)', 'Host(?:OutOfInodes|Inodes(?:May|Will)FillIn24Hours)', node_filesystem_inodes_free, node_filesystem_files_free, 'system\.fs\.inodes\.in_use']
    titles: ['\bnodes?\b.*\binodes?\b|\binodes?\b.*\bnodes?\b']
    examples: [NodeFilesystemFilesFillingUp]
  - rule: node-memory-short
    names: ['Node(?:MemoryHighUtilization|MemoryMajorPagesFaults|(?:Has)?MemoryPressure)', 'Kube(?:rnetes)?NodeMemoryPressure', 'kubernetes_state\.node\.memory_pressure', node_memory_utilization, node_status_condition_memory_pressure, node_memory_MemAvailable_bytes, node_vmstat_oom_kill]
    titles: ['\bnodes?\b.{0,30}\b(?:memory|oom)\b', '\b(?:memory|oom)\b.{0,40}\bnodes?\b']
    examples: [NodeMemoryHighUtilization, High memory on EKS nodes]
  - rule: node-memory-short
    names: *condition
    with: ['memory.?pressure|memory\.available']
    examples: ['KubeNodePressure condition=MemoryPressure']
  - rule: node-memory-short
    names: ['Host(?:OutOfMemory|MemoryUnderMemoryPressure|OomKillDetected)', 'system\.mem\.\w+', mem_used_percent]
    with: [*kubernetes]
    examples: ['RAM avg:system.mem.pct_usable{kube_cluster_name:blue} < 0.1']
  - rule: node-overloaded
    names: ['Node(?:CPUHighUsage|SystemSaturation)', 'Kubelet(?:PlegDurationHigh|PodStartUpLatencyHigh)', 'kubelet_pleg_relist\w+', 'kubernetes\.kubelet\.pleg\.[\w.]+', node_cpu_utilization, node_status_condition_pid_pressure, 'node_load\d+']
    titles: ['\bpleg\b|\bpid pressure', '\bnodes?\b.{0,30}\b(?:cpu|load average|high load)\b', '\b(?:cpu|load average)\b.{0,40}\bnodes?\b']
    examples: [NodeSystemSaturation, KubeletPlegDurationHigh]
  - rule: node-overloaded
    names: *condition
    with: ['pid.?pressure|pid\.available']
    examples: ['KubeNodePressure condition=PIDPressure']
  - rule: node-overloaded
    names: [HostHighCpuLoad, 'system\.(?:cpu|load)\.[\w.]+', CPUUtilization]
    with: [*kubernetes]
    examples: ['busy CPUUtilization AutoScalingGroupName=eks-blue-1a']
  - rule: pods-evicted-by-kubelet
    names: [KubeNodePressure, KubeNodeEviction, kubelet_evictions, 'kubernetes\.kubelet\.evictions']
    titles: ['\bpods?\b.{0,20}\bevict|\bevict\w+ pods|\bnodes? (?:is |are )?(?:under )?pressure']
    examples: [KubeNodeEviction, Many evicted pods]
  - rule: node-reports-problem
    names: [NodeSystemdServiceFailed, NodeSystemdServiceCrashlooping, problem_counter]
    titles: ['nodeproblem detect|kernel deadlock|read ?only file ?system']
    examples: [NodeProblemDetectorKernelDeadlock]
  - rule: node-reports-problem
    names: *condition
    with: ['KernelDeadlock|ReadonlyFilesystem|(?:Kernel|Storage|Networking|AcceleratedHardware)Ready']
    examples: ['m1 kube_node_status_condition{condition="KernelReady",status="false"}']
  - rule: kubelet-exits-at-start
    names: &unit [NodeSystemdServiceFailed, NodeSystemdServiceCrashlooping, HostSystemdServiceCrashed]
    with: ['kubelet\.service']
    examples: ['NodeSystemdServiceFailed name=kubelet.service']
  - rule: container-runtime-failing
    names: *unit
    with: ['(?:containerd|docker)\.service']
    examples: ['NodeSystemdServiceFailed name=containerd.service']
  - rule: container-runtime-failing
    names: [kubelet_runtime_operations_errors_total, 'kubernetes\.kubelet\.runtime\.errors', 'ContainerRuntime(?:Unhealthy|Ready)', FrequentContainerdRestart]
    titles: ['\bcontainerd\b|container runtime']
    examples: [ContainerdDown]
  - rule: kubelet-port-unreachable
    names: [KubeletDown, KubeletInstanceUnreachable, 'kubernetes\.kubelet\.check']
    titles: ['\bkubelets? (?:\w+ ){0,2}(?:down|unreachable)']
    examples: [KubeletDown]
  - rule: kubelet-port-unreachable
    names: [TargetDown]
    with: ['job\W{1,6}kubelet|\bkubelet\S* targets|\(kubelet\b']
    examples: ['TargetDown job=kubelet']
  - rule: kubelet-client-certificate-expired
    names: ['KubeletClientCertificate(?:Expiration|RenewalErrors)']
    examples: [KubeletClientCertificateRenewalErrors]
  - rule: kubelet-serving-certificate-missing
    names: ['KubeletServerCertificate(?:Expiration|RenewalErrors)']
    titles: ['\bcsrs?\b.*pending|pending.*\bcsrs?\b']
    examples: [KubeletServerCertificateRenewalErrors]
  - rule: kubelet-version-skew
    names: [KubeVersionMismatch]
    examples: [KubeVersionMismatch]
  - rule: node-clock-skew
    names: ['(?:Node|Host)Clock(?:NotSynchronising|Skew\w*)', 'node_timex_\w+']
    examples: [NodeClockSkewDetected]
  - rule: conntrack-table-full
    names: [NodeHighNumberConntrackEntriesUsed, HostConntrackLimit, node_nf_conntrack_entries, '\w*conntrack_allowance_\w+']
    titles: ['\bconntrack\b']
    examples: [NodeHighNumberConntrackEntriesUsed]
  - rule: node-kernel-table-full
    names: [NodeFileDescriptorLimit]
    examples: [NodeFileDescriptorLimit]
  - rule: node-network-allowance-exceeded
    names: ['\w*(?:bw_in|bw_out|pps|linklocal)_allowance_exceeded']
    examples: ['drops node_ethtool_pps_allowance_exceeded']
  - rule: pod-traffic-failing
    names: ['(?:Node|Host)Network(?:(?:Receive|Transmit)Err(?:or)?s|InterfaceFlapping)', ErrorPortAllocation]
    examples: [NodeNetworkTransmitErrs]
  - rule: node-disk-io-throttled
    names: [NodeDiskIOSaturation, 'EBS(?:IO|Byte)Balance']
    titles: ['\bnodes? disk io\b']
    examples: [NodeDiskIOSaturation]
  - rule: node-disk-io-throttled
    names: [BurstBalance, VolumeQueueLength, HostCpuHighIowait, 'HostUnusualDisk\w+']
    with: [*kubernetes]
    examples: ['eks-root-volumes BurstBalance']
  - rule: node-cpu-credits-exhausted
    names: ['CPU_?Credit_?Balance']
    with: [*kubernetes]
    examples: ['credits CPUCreditBalance AutoScalingGroupName=eks-blue-1a']
  - rule: node-disk-failed
    names: ['NodeRAID(?:Degraded|DiskFailure)', StatusCheckFailed_AttachedEBS, 'AWS_EC2_INSTANCE_STORE_DRIVE_\w+', 'AWS_EBS_(?:VOLUME_LOST|DEGRADED\w+)']
    examples: [NodeRAIDDegraded]
  - rule: gpu-xid-error
    names: [DCGM_FI_DEV_XID_ERRORS, 'dcgm\.xid_errors[\w.]*']
    titles: ['\bxid\b']
    examples: [GpuXidErrors]
  - rule: gpus-not-available
    titles: ['\bgpus?\b.{0,30}\b(?:missing|unavailable|not (?:available|allocatable|advertised|detected)|allocatable|unhealthy|zero)\b|\b(?:no|zero|missing) (?:allocatable )?gpus?\b']
    examples: [NodeGPUsMissing]

  # Instances
  - rule: node-instance-interrupted
    names: ['StatusCheckFailed(?:_System|_Instance)?', 'aws\.ec2\.status_check_failed\w*', 'AWS_EC2_\w*(?:RETIREMENT|STOP|REBOOT|MAINTENANCE|TERMINATION|AUTO_RECOVERY)\w*']
    titles: ['\bstatus checks? fail']
    examples: ['eks-blue StatusCheckFailed_Instance', 'AWS Health Event AWS_EC2_PERSISTENT_INSTANCE_RETIREMENT_SCHEDULED']
  - rule: spot-instance-reclaimed
    names: [EC2 Spot Instance Interruption Warning, EC2 Instance Rebalance Recommendation, karpenter_interruption_received_messages_total]
    titles: ['\bspot\b.{0,20}\b(?:interrupt|reclaim|terminat)']
    examples: [EC2 Spot Instance Interruption Warning, SpotInterruptionsHigh]
  - rule: asg-launch-failed
    names: [EC2 Instance Launch Unsuccessful, EC2_INSTANCE_LAUNCH_ERROR, GroupInServiceInstances, GroupPendingInstances, 'aws\.autoscaling\.group_in_service_instances']
    titles: ['\bin ?service (?:instances )?below', '\b(?:asg|auto ?scaling)\b.{0,40}\b(?:launch\w* (?:fail|error)|fail\w+ (?:to )?launch|below desired)']
    examples: [EC2 Instance Launch Unsuccessful, 'eks-blue-short GroupInServiceInstances']
  - rule: instances-failed-to-join
    names: [cluster_node_count, 'kubernetes_state\.node\.count']
    with: ['less than|< ?\d|below|\blow\b|drop']
    examples: ['a17 cluster_node_count was less than the threshold']
  - rule: instances-failed-to-join
    titles: ['\b(?:node count|ready nodes|nodes)\b.{0,12}\b(?:below|less than|lower than)\b.{0,12}\b(?:desired|expected|min)', '\b(?:nodes?|instances?|workers?)\b.{0,20}\b(?:not|never|fail\w* to) (?:join|regist)|\bunregistered nodes|\bnodes? (?:join|registration) fail']
    examples: [InstancesNotJoiningCluster]
  - rule: nodes-keep-being-replaced
    names: ['karpenter_(?:nodes|nodeclaims)_(?:terminated|disrupted)(?:_total)?', '\w*Group_?Terminating_?Instances']
    titles: ['\bnodes?\b.{0,20}\b(?:churn|turnover)', '\bdisrupt\w*.{0,20}\bnodes\b']
    examples: [HighNodeChurn]
  - rule: nodes-cordoned
    names: [KubernetesNodeSchedulingDisabled, kube_node_spec_unschedulable]
    titles: ['\bcordoned\b|\bnodes? (?:is |are )?unschedulable|unschedulable (?:kubernetes )?nodes']
    examples: [KubernetesNodeSchedulingDisabled]
  - rule: aws-limit-reached
    names: [AWS/Usage, 'aws\.usage\.resource_count', ServiceLimitUsage]
    with: ['\b(?:ec2|vpc|ebs|eks|eni|elastic ip|auto ?scaling|fargate)\b']
    examples: ['quota AWS/Usage ResourceCount Service=EC2']
  - rule: aws-limit-reached
    titles: ['\b(?:ec2|v ?cpus?|ebs|eni|eip|vpc)\b.{0,30}\b(?:quota|service limit|per region)']
    examples: [EC2 quota nearly used]
  - rule: vcpu-quota-exceeded
    names: &usage [AWS/Usage, 'aws\.usage\.resource_count']
    with: [vcpu, '/On-?Demand']
    examples: ['quota AWS/Usage Resource=vCPU Class=G/OnDemand']
  - rule: spot-quota-exceeded
    names: *usage
    with: [vcpu, '/Spot']
    examples: ['quota AWS/Usage Resource=vCPU Class=Standard/Spot']
  - rule: aws-api-throttling
    names: *usage
    with: ['call_?count|throttle_?count', '\bec2\b']
    examples: ['calls AWS/Usage CallCount Service=EC2']

  # Capacity
  - rule: node-pod-limit-reached
    names: [KubeletTooManyPods, KubernetesNodeOutOfPodCapacity, node_number_of_running_pods]
    titles: ['\btoo many pods|\bpod (?:capacity|limit)\b|\bmax pods']
    examples: [KubeletTooManyPods]
  - rule: pod-unschedulable
    names: ['Kube(?:CPU|Memory|Mem)Overcommit', KubeDaemonSetNotScheduled, 'scheduler_pending_pods\w*', kube_pod_status_unschedulable, 'kubernetes_state\.pod\.unschedulable', pod_status_pending, 'node_(?:cpu|memory)_reserved_capacity', 'Kube(?:rnetes)?Pods?(?:Pending|Unschedulable|NotScheduled)\w*']
    titles: ['\bpods?\b.{0,30}\b(?:pending|unschedul\w+|not scheduled)|\b(?:pending|unschedul\w+) pods?\b|failed scheduling']
    examples: [KubeMemoryOvercommit, TooManyPendingPods]
  - rule: pod-unschedulable
    names: *workload
    with: ['phase\W{1,6}pending\b|unschedulable']
    examples: ['m1 kubernetes_state.pod.status_phase{pod_phase:pending} > 5']
  - rule: pods-stuck-creating
    names: *workload
    titles: ['\bpods?\b|\bcontainer']
    with: [ContainerCreating]
    examples: ['KubeContainerWaiting reason=ContainerCreating']
  - rule: image-pull-failing
    names: *workload
    titles: ['\bimage ?pull']
    with: ['ImagePull|ErrImage|image pull|image_pull']
    examples: ['KubeContainerWaiting reason=ErrImagePull']
  - rule: volume-mount-timed-out
    titles: ['\bfailed (?:attach volume|mount)\b|\bvolumes? (?:attach|mount)\w* (?:fail|error|stuck|time)']
    examples: [FailedMount events]
  - rule: pod-sandbox-network-failed
    titles: ['\bfailed (?:to )?create pod sand ?box']
    examples: [FailedCreatePodSandBox events]
  - rule: pod-volume-claim-unbound
    names: [KubernetesPersistentvolumeclaimPending, KubePersistentVolumeErrors]
    titles: ['\b(?:pvcs?|volume ?claims?)\b.{0,20}\b(?:pending|unbound)']
    examples: [KubePersistentVolumeErrors]
  - rule: stuck-terminating
    names: [KarpenterNodeClaimsTerminationDurationHigh, 'karpenter_\w+_termination_duration_seconds\w*']
    titles: ['\b(?:pods?|nodes?|node ?claims?)\b.{0,20}\bstuck (?:in )?(?:terminating|deleting)']
    examples: [KarpenterNodeClaimsTerminationDurationHigh]
  - rule: drain-stuck
    titles: ['\bdrain\w*\b.{0,20}\b(?:stuck|fail|block|too long|timeout)|\bstuck draining']
    examples: [NodeDrainStuck]

  # Karpenter and Cluster Autoscaler
  - rule: karpenter-launch-failed
    names: ['KarpenterCloudProviderErrors?', 'karpenter[_.]cloudprovider[_.](?:errors|instance_launch_failures)[\w.]*']
    titles: ['\bkarpenter\b.{0,30}\b(?:launch\w* (?:\w+ )?(?:fail|error)|(?:fail\w*|cannot|can not|unable)(?: to)? launch|insufficient capacity|cloud ?provider)']
    examples: [KarpenterCloudProviderErrors]
  - rule: karpenter-limits-reached
    names: [KarpenterNodepoolNearCapacity, 'karpenter[_.](?:nodepools?|provisioner)[_.](?:usage|limit)\w*']
    titles: ['\b(?:node ?pools?|provisioner)\b.{0,30}\b(?:limits?|almost full|capacity)\b']
    examples: [KarpenterNodepoolNearCapacity]
  - rule: karpenter-adds-no-nodes
    names: [KarpenterClusterStateNotSynced, KarpenterSchedulerQueueDepthHigh, 'karpenter_scheduler_(?:queue_depth|unschedulable_pods_count)', karpenter_cluster_state_synced]
    examples: [KarpenterSchedulerQueueDepthHigh]
  - rule: nodeclaim-not-registered
    titles: ['\b(?:node ?claims?|karpenter)\b.{0,30}\bregist']
    examples: [KarpenterCanNotRegisterNewNodes]
  - rule: karpenter-node-not-initialized
    titles: ['\bnode ?claims?\b.{0,30}\b(?:not |un)initiali']
    examples: [NodeClaimsNotInitialized]
  - rule: karpenter-nodepool-not-ready
    titles: ['\bnode ?(?:pool|class)\w* (?:is )?not ?ready']
    examples: [KarpenterNodePoolNotReady]
  - rule: autoscaler-adds-no-nodes
    names: [ClusterAutoscalerUnschedulablePods, 'cluster_autoscaler[_.]unschedulable[_.]pods[_.]count']
    examples: [ClusterAutoscalerUnschedulablePods]
  - rule: autoscaler-group-at-max
    names: ['ClusterAutoscaler(?:NodeCountNear|NodeGroupAt|AllNodeGroupsAt)Capacity', GroupMaxSize]
    titles: ['\b(?:node ?groups?|asg)\b.{0,30}\b(?:max|maximum|maxed)\b']
    examples: [ClusterAutoscalerNodeGroupAtCapacity]
  - rule: autoscaler-group-in-backoff
    names: ['ClusterAutoscaler(?:NodeGroupUnhealthy|NoHealthyNodeGroups)', cluster_autoscaler_failed_scale_ups_total]
    titles: ['\bautoscaler\b.{0,30}\b(?:fail\w* (?:to )?scale ?up|scale ?ups? fail|back ?off)']
    examples: [ClusterAutoscalerNodeGroupUnhealthy]
  - rule: autoscaler-cluster-unhealthy
    names: ['ClusterAutoscalerNotSafeToScale', cluster_autoscaler_cluster_safe_to_autoscale]
    examples: [ClusterAutoscalerNotSafeToScale]

  # The network
  - rule: subnet-out-of-ips
    names: ['Available_?Ip_?Address_?Count', 'aws\.vpc\.subnet\.available_ip_address_count']
    titles: ['\bsubnets?\b.{0,40}\b(?:ips?|address\w*|exhaust\w*)\b|\b(?:ips?|addresses)\b.{0,30}\bsubnets?\b']
    examples: [SubnetLowOnIPs]
  - rule: pod-ip-not-assigned
    names: ['awscni_\w+', '(?:assign|assigned|total|max)IPAddresses', ipamdErr, eniAllocated]
    titles: ['\b(?:cni|ipamd|pods?|eks)\b.{0,40}\b(?:ips?|addresses)\b|\bip (?:address )?exhaust|\bipamd errors']
    examples: ['m1 rate(awscni_no_available_ip_addresses[5m]) > 0']
  - rule: cni-not-initialized
    names: ['Kube(?:rnetes)?NodeNetworkUnavailable', 'kubernetes_state\.node\.network_unavailable']
    examples: [KubernetesNodeNetworkUnavailable]
  - rule: cni-not-initialized
    names: *condition
    with: ['network.?unavailable']
    examples: ['KubeNodePressure condition=NetworkUnavailable']
  - rule: cluster-dns-failing
    names: ['CoreDNS(?:Forward)?(?:Errors|Latency|Healthcheck|Panic)\w*', 'coredns[_.](?:dns|forward|proxy|panics?|response|request)\w*']
    titles: ['\b(?:core ?dns|cluster dns)\b.{0,30}\b(?:errors?|servfail|latency|slow|time ?outs?|fail\w*)\b']
    examples: [CoreDNSForwardLatencyHigh]

  # Core add-ons: the alerts of any workload, where the workload is one of ours
  - {rule: aws-node-not-ready, names: *workload, titles: *ailing, with: *aws_node, examples: ['KubeDaemonSetRolloutStuck daemonset=aws-node', AwsNodeDown]}
  - {rule: coredns-pods-not-ready, names: *workload, titles: *ailing, with: *coredns, examples: ['KubePodNotReady pod=coredns-6b9c7-x2x4z', CoreDNSDown]}
  - {rule: karpenter-controller-crashing, names: *workload, titles: *ailing, with: *karpenter, examples: ['KubePodCrashLooping namespace=karpenter', KarpenterDown]}
  - {rule: autoscaler-cannot-start, names: *workload, titles: *ailing, with: *autoscaler, examples: ['KubePodCrashLooping container=cluster-autoscaler']}
  - {rule: kube-proxy-not-running, names: *workload, titles: *ailing, with: *kube_proxy, examples: [KubeProxyDown]}
  - {rule: core-addon-pods-failing, names: *workload, titles: *ailing, with: *addon, examples: ['KubeDaemonSetRolloutStuck daemonset=ebs-csi-node']}
  - {rule: gpus-not-available, names: *workload, titles: *ailing, with: *gpu_plugin, examples: ['KubePodCrashLooping pod=nvidia-device-plugin-x2x4z']}
  - {rule: load-balancer-not-working, names: *workload, titles: *ailing, with: *balancer, examples: ['KubePodNotReady pod=aws-load-balancer-controller-x2x4z']}
  - rule: apiservice-unavailable
    names: ['KubeAggregatedAPI(?:Down|Errors)']
    examples: [KubeAggregatedAPIDown]
  - rule: api-server-not-reachable
    names: [KubeAPIDown, KubeAPIInstanceUnreachable]
    examples: [KubeAPIDown]
  - rule: webhook-blocks-changes
    names: ['apiserver_admission_webhook_rejection_count']
    examples: ['m1 apiserver_admission_webhook_rejection_count']

  # EKS
  - rule: addon-degraded
    names: ['EKS Add-?on Health Degraded']
    titles: ['\badd ?ons?\b.{0,30}\bdegraded']
    examples: [EKS Addon Health Degraded]
  - rule: addon-create-failed
    names: ['EKS Add-?on (?:Creation|Update) Failed']
    examples: [EKS Addon Update Failed]
  - rule: fargate-pod-patched
    names: [EKS Fargate Pod Scheduled Termination]
    examples: [EKS Fargate Pod Scheduled Termination]
  - rule: nodegroup-degraded
    titles: ['\bnode ?groups?\b.{0,30}\b(?:degraded|health|unhealthy)']
    examples: [EKSNodeGroupDegraded]
  - rule: cluster-health-issue
    names: ['AWS_EKS_CLUSTER_HEALTH_ISSUES?']
    examples: ['AWS Health Event AWS_EKS_CLUSTER_HEALTH_ISSUES']

  # Not about nodes, whatever their labels name
  - names: *workload
    examples: ['KubePodCrashLooping pod=cart-x2x4z node=ip-10-0-0-1.ec2.internal', 'KubeDaemonSetRolloutStuck daemonset=aws-node-termination-handler']
  - names: [Watchdog, InfoInhibitor, DeadMansSwitch, TargetDown, CPUThrottlingHigh, 'Kube(?:rnetes)?(?:Hpa|Job|Cronjob|StatefulSet|Quota|Pdb|Volume|StateMetrics|Scheduler|ControllerManager|\w+Quota)\w+', 'KubePersistentVolume\w*FillingUp', '(?-i:(?:Prometheus|Alertmanager|Thanos|Loki|Keda|Argo|Velero|CertManager)[A-Z]\w+)', 'Node(?:TextFileCollector|Exporter)\w+', 'EC2 Instance (?:Launch|Terminate) Successful', EC2 Instance State-change Notification, 'EKS Add-?on \w+ Succeeded', 'pod_(?:cpu|memory)_utilization\w*']
    examples: [Watchdog, 'KubePersistentVolumeFillingUp job=kubelet', EC2 Instance Launch Successful]
