- id: autoscaler-finds-no-groups
  title: Cluster Autoscaler has not discovered the node group
  match:
    - text: no node group config
      unless: ["fargate-ip", "No unschedulable pods"]
      confidence: medium
    - text: autoscaler/<YOUR CLUSTER
      near: ["node-group-auto-discovery"]
      confidence: medium
    - text: "ASGs: [] I0*"
      near: ["Regenerating instance to ASG map"]
      confidence: medium
    - text: "ASGs: [] I1*"
      near: ["Regenerating instance to ASG map"]
      confidence: medium
    - mentions:
        - "cluster autoscaler"
        - "auto discovery|autodiscovery|asg|asgs|auto scaling group*"
        - "not discover*|doesn't discover|not find|can't find|doesn't find|doesn't see|not detect*"
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "tag|tags|tagged|untagged"
        - "no node group*|no groups|zero groups|no asg*|ignores|not pick* up|doesn't pick up"
  beside: ["autoscaler|discover*|NotTriggerScaleUp|ca|autoscal*|scale up|scaling up|scale out"]
  known_as: [tags, discovery, discovery tags, auto discovery, asg tags, tagged, discovered]
  cause: >-
    Cluster Autoscaler manages only Auto Scaling groups that carry every tag in
    `--node-group-auto-discovery`, in its own region. The group lacks a tag, the flag holds a wrong
    or placeholder cluster name, or `AWS_REGION` is wrong. The message is normal for Fargate and
    Karpenter nodes.
  fix: >-
    Tag the Auto Scaling group with `k8s.io/cluster-autoscaler/enabled` and
    `k8s.io/cluster-autoscaler/<cluster>`; managed node groups get both from EKS. Check the flag's
    cluster name and the region, which charts from before 2025 default to us-east-1.
  command:
    default: |-
      # if the flag and the region are right, and the group lacks the tags
      aws autoscaling create-or-update-tags[[ --region {region}]] --tags ResourceId=<group>,ResourceType=auto-scaling-group,Key=k8s.io/cluster-autoscaler/enabled,Value=true,PropagateAtLaunch=false ResourceId=<group>,ResourceType=auto-scaling-group,Key=k8s.io/cluster-autoscaler/{cluster},Value=owned,PropagateAtLaunch=false
    helm: >-
      helm upgrade <release> autoscaler/cluster-autoscaler -n <namespace> --version
      <installed-version> --reuse-values --set autoDiscovery.clusterName=<the-cluster-name> --set
      awsRegion=<its-region>
    terraform: |-
      # merge into the existing map: Terraform deletes the entries that you leave out
      autoscaling_group_tags = { "k8s.io/cluster-autoscaler/enabled" = "true", "k8s.io/cluster-autoscaler/{cluster}" = "owned" }  # on a self-managed group of terraform-aws-eks 18.23 or later
  risk: >-
    Once it manages the group, the autoscaler also drains and removes its idle nodes, so tag only
    this cluster's groups.
  safety: >-
    Safe: tagging replaces no node. The autoscaler then manages the group both ways, so it also
    removes idle nodes down to the minimum. Remove the tags to undo it.
  meanwhile: Raise the group's desired size by hand for the Pending pods.
  prevent: >-
    Set the discovery tags and the chart's `autoDiscovery.clusterName` from one variable.
  confirm: >-
    aws autoscaling describe-auto-scaling-groups --region {region} --filters
    Name=tag-key,Values=k8s.io/cluster-autoscaler/enabled --query
    "AutoScalingGroups[].[AutoScalingGroupName,Tags[?starts_with(Key,'k8s.io/cluster-autoscaler/')].Key]"
  proof: The group is missing, or lacks a key that is in `--node-group-auto-discovery`.
  variants:
    - when: {compute: managed}
      fix: >-
        EKS puts both discovery tags on a managed group's Auto Scaling group, so check the cluster
        name in the flag (the chart's `autoDiscovery.clusterName`) and the region (`awsRegion`),
        which charts from before 2025 default to us-east-1.
      command: >-
        helm upgrade <release> autoscaler/cluster-autoscaler -n <namespace> --version
        <installed-version> --reuse-values --set autoDiscovery.clusterName=<the-cluster-name> --set
        awsRegion=<its-region>
      safety: >-
        Only the autoscaler restarts. It then manages the groups both ways, within their sizes.
  questions:
    - asked: [which tags does the autoscaler need, what are the discovery tags,
        do the tags go on the asg or the instances]
      answer: >-
        `k8s.io/cluster-autoscaler/enabled` and `k8s.io/cluster-autoscaler/{cluster}`, on the Auto
        Scaling group itself. They must be the keys in `--node-group-auto-discovery`, and are picked
        up within a minute.
    - asked: [do managed node groups get the tags automatically, do I have to tag managed groups,
        who adds the discovery tags]
      answer: >-
        Yes, EKS puts both on a managed group's Auto Scaling group. Self-managed groups are yours to
        tag.
    - asked: [can I run it together with karpenter, can both autoscalers run at once,
        do karpenter and the autoscaler conflict]
      answer: >-
        They can, but both may add a node for the same Pending pod. Keep their pods apart with taints
        and selectors, or run only one.
    - asked: [do the tags go on the asg or the node group, I tagged the node group,
        where do I put the tags]
      answer: >-
        On the Auto Scaling group itself. Tags on an EKS node group or its launch template do not
        reach it.
    - asked: [how do I verify it sees the group, do I restart it after tagging,
        how soon is it discovered]
      answer: >-
        It looks again about every minute, with no restart. `kubectl -n kube-system get configmap
        cluster-autoscaler-status -o yaml` lists the groups that it knows.
  links:
    - {title: Cluster Autoscaler on AWS, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/cloudprovider/aws/README.md"}
    - {title: Nodes are skipped for having no node group config, url: "https://github.com/kubernetes/autoscaler/issues/3041"}
  examples:
    match:
      - I0301 pre_filtering_processor.go:57] Node ip-10-0-1-23.ec2.internal should not be processed by cluster autoscaler (no node group config)
      - |-
        I0301 10:00:00.1 1 auto_scaling_groups.go:354] Regenerating instance to ASG map for ASGs: []
        I0301 10:00:00.2 1 aws_manager.go:263] Refreshed ASG list
    no_match:
      - |-
        I0301 auto_scaling_groups.go:320] Regenerating instance to ASG map for ASGs: [web]
        I0301 reflector.go:131] Starting reflector *v1.Pod (0s)
      - >-
        I0301 pre_filtering_processor.go:57] Node fargate-ip-10-0-1-23.ec2.internal should not be
        processed by cluster autoscaler (no node group config)
    described_as:
      - the autoscaler runs without errors but never scales anything
      - >-
        cluster autoscaler is running and its log has no errors, but the status configmap lists no
        node groups and it skips every node. our self-managed auto scaling groups only have a name
        tag
      - |-
        # pods stay pending and the autoscaler sees no groups
        autoDiscovery:
          clusterName: my-cluster
        awsRegion: us-east-1
      - >-
        Installed the cluster-autoscaler chart in our Ireland cluster with just the cluster name.
        It's healthy, logs an empty ASG list each minute, and pending pods get didn't trigger
        scale-up with no reason after the colon.
      - >-
        Applied the autodiscover example yaml straight from github without editing. Pod runs,
        nothing scales up or down, each node is skipped for having no group config.
      - >-
        Upgraded the terraform eks module and our self-managed workers lost some tags. Since then
        cluster autoscaler acts as though they weren't there.
      - |-
        # cluster-autoscaler runs but manages nothing
        - --node-group-auto-discovery=asg:tag=k8s.io/cluster-autoscaler/enabled,k8s.io/cluster-autoscaler/<YOUR CLUSTER NAME>
      - >-
        I put the autoscaler tags on the EKS cluster and on the EC2 instances. It still registers
        zero groups.

- id: autoscaler-group-at-max
  title: The node group is at its maximum size
  match:
    - max node group size reached
    - text: Skipping node group ... max size reached
      unless:
        - "{Final scale-up plan|Scale-up setting group|Best option to resize|TriggeredScaleUp}"
    - size increase too large - desired
    - didn't trigger scale-up ... max limit reached
    - mentions:
        - cluster autoscaler|clusterautoscaler|autoscaler
        - max size|maxsize|maximum size|max nodes|max_size
        - reached|hit|already at|stuck at|stops at
    - text: New SetDesiredCapacity value ... is above max value
      also: ['{Failed to increase node group size|FailedToScaleUpGroup|autoscaler}']
      note: Here `--nodes` allows more than the group's own maximum.
      confidence: medium
    - text: "{cluster autoscaler|cluster-autoscaler}"
      also: ['{never adds|not scaling up|never scales up|does not scale up|pending}']
      when: {min_size: '>={max_size}'}
      unless: ['{min_size|minSize} ... {min_size|minSize}']
      note: Here the minimum equals the maximum.
      confidence: medium
  beside: ["pending|unschedul*|scal*|autoscaler|NotTriggerScaleUp|max*|more nodes|new nodes|grow*|add nodes|adding nodes|insufficient cpu|insufficient memory|capped|cap|ceiling|stuck at|queu*|waiting|capacity|go above|go past|go beyond|more than|another node|extra nodes|hpa|replicas|bigger|larger|expand*"]
  outranks: [pod-insufficient-cpu-or-memory, node-pod-limit-reached, pod-selector-matches-no-node, pod-taint-not-tolerated]
  known_as: [max, max size, maximum, maxsize, asg max, max nodes, ceiling]
  cause: >-
    Cluster Autoscaler never takes an Auto Scaling group above its maximum size, and the groups that
    could run the pod are there.
  fix: >-
    Raise the node group's maximum size where it is defined; auto-discovery picks it up within a
    minute. With `--nodes=MIN:MAX:NAME`, raise it in the flag too.
  command:
    default: |-
      # for a managed node group
      aws eks update-nodegroup-config --cluster-name {cluster} --nodegroup-name {nodegroup} --scaling-config maxSize=<n> --region {region}
    terraform: "max_size = <n>  # in the module's group; on aws_eks_node_group, also ignore changes to desired_size"
    eksctl: eksctl scale nodegroup --cluster {cluster} --name {nodegroup} --nodes-max <n>
    cdk: "cluster.addNodegroupCapacity('<id>', { maxSize: <n>, desiredSize: <present-size> })  // add to the existing call; a new id makes a new group"
    cloudformation: "MaxSize: <n>  # in ScalingConfig or on the Auto Scaling group; set the desired size there to the present one"
    kops: "maxSize: <n>  # in kops edit ig; then kops update cluster --yes"
    capa: 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "<n>"  # with the clusterapi provider, this annotation of the MachineDeployment or MachinePool'
  risk: An apply that also sets a smaller desired size terminates nodes.
  safety: >-
    Safe: a higher maximum replaces no node, and the autoscaler can then add nodes up to it, at
    their cost. Change it in your code too, or the next apply reverts it. Check that the apply does
    not also set a smaller desired size, which terminates nodes.
  meanwhile: Scale down less important workloads on that group to free room.
  prevent: >-
    Alarm when a group's desired size nears its maximum.
  confirm: >-
    aws autoscaling describe-auto-scaling-groups --region {region} --query
    'AutoScalingGroups[].[AutoScalingGroupName,DesiredCapacity,MaxSize]'
  proof: The group that the pod needs has the same number for its desired and maximum size.
  variants:
    - when: {terraform_aws_eks: <18}
      command:
        terraform: "max_capacity = <n>  # in node_groups; in a worker group, asg_max_size"
    - when: {compute: self-managed}
      command:
        default: >-
          aws autoscaling update-auto-scaling-group --auto-scaling-group-name <group> --max-size <n>
          --region {region}
        terraform: "max_size = <n>  # in the module's group; on aws_autoscaling_group, also ignore changes to desired_capacity"
        eksctl: eksctl scale nodegroup --cluster {cluster} --name {nodegroup} --nodes-max <n>
        cloudformation: "MaxSize: <n>  # on the Auto Scaling group; set DesiredCapacity to the present size"
        kops: "maxSize: <n>  # in kops edit ig; then kops update cluster --yes"
        capa: 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "<n>"  # with the clusterapi provider, this annotation of the MachineDeployment or MachinePool'
  questions:
    - asked: [what should I set the max to, how high should max size be, how many more nodes do I need]
      answer: >-
        Divide the Pending pods' requests by one node's allocatable, add that to the current size, and
        leave a quarter spare. Check that the vCPU quota and the subnets' free addresses cover it.
    - asked: [do I need to restart the autoscaler after raising max,
        how soon does it pick up the new max, do I also need to change desired size]
      answer: >-
        No restart and no change of desired size. It rereads the group within a minute, and nodes are
        Ready a few minutes later.
    - asked: [how do I raise the max of a self managed asg, can I change max on the asg directly,
        can I bump max in the console]
      answer: >-
        For a self-managed group run `aws autoscaling update-auto-scaling-group
        --auto-scaling-group-name <group> --max-size <n>`. Change a managed one through EKS, not on
        its Auto Scaling group. Put the value in code too, or the next apply reverts it.
    - asked: [does raising the max cost anything, will a higher maximum cost more,
        do I pay for the maximum]
      answer: >-
        The maximum itself is free. You pay for the nodes that the autoscaler then adds, while they
        run.
    - asked: [will terraform revert it, will the next apply undo the new max,
        do I need to change it in code too]
      answer: >-
        Yes, the next apply restores the maximum in your code, and can remove the nodes above it.
        Change `max_size` there too.
    - asked: [is there an upper limit on node group size, how large can a node group be,
        how many nodes can a group have]
      answer: >-
        The default EKS quota is 450 nodes in a managed group, and can be raised. The vCPU quota and
        free addresses usually run out first.
    - asked: [do I raise desired too, should I bump the desired size, is changing max enough]
      answer: >-
        Change only the maximum. The autoscaler sets the desired size itself, within a minute or so.
    - asked: [what could stop us next, what else limits the scale up, will we hit another limit]
      answer: >-
        The EC2 vCPU quota, free IP addresses in the subnets, EC2's capacity for the type, and the
        autoscaler's `--max-nodes-total`.
    - asked: [who lowered the max, when was it changed, who set that limit]
      answer: >-
        Look up `UpdateNodegroupConfig` and `UpdateAutoScalingGroup` with `aws cloudtrail
        lookup-events`.
    - asked: [how do I verify it is scaling, how do I confirm it worked,
        how long until the nodes come]
      answer: >-
        `kubectl describe pod` shows a `TriggeredScaleUp` event within a minute or two, and `kubectl
        get nodes` the new nodes a few minutes later.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - "Normal NotTriggerScaleUp cluster-autoscaler pod didn't trigger scale-up: 1 max node group size reached"
    described_as:
      - the cluster grows to a certain number of nodes and then stops
      - >-
        the autoscaler added nodes up to five and then stopped although plenty of pods are still
        pending, desired capacity on the group equals its maximum
      - >-
        Black Friday traffic, HPA wants sixty pods, a third are pending and the node count is pinned
        at ten. Cluster autoscaler is healthy and says it's skipping the group.
      - >-
        Made the cluster with eksctl --nodes 3 and no other sizing flags, installed cluster
        autoscaler, and it never goes to four.
      - |-
        # cluster-autoscaler adds nothing although pods are pending
        scaling_config {
          desired_size = 2
          min_size = 2
          max_size = 2
        }
      - >-
        Raised the ceiling on the ASG in the console but the autoscaler still stops at the old
        number, which is also in its --nodes argument.
    no_match:
      - |-
        I0301 10:00:00.1 1 orchestrator.go:420] Skipping node group eks-system-1a2b - max size reached
        I0301 10:00:00.2 1 orchestrator.go:185] Best option to resize: eks-web-3c4d
        I0301 10:00:00.3 1 executor.go:147] Scale-up: setting group eks-web-3c4d size to 3
      - >-
        Normal TriggeredScaleUp cluster-autoscaler pod triggered scale-up: [{eks-web-3c4d 5->6 (max:
        6)}]
      - "W0301 static_autoscaler.go:555] Max total nodes in cluster reached: 50"

- id: autoscaler-cluster-limit-reached
  title: A cluster-wide limit of Cluster Autoscaler is reached
  match:
    - Max total nodes in cluster reached
    - max node total count already reached
    - "max cluster {cpu|memory|cpu, memory} limit reached"
    - Skipping node group ... maximal limit exceeded for
  outranks: [pod-insufficient-cpu-or-memory]
  known_as: [max-nodes-total, cores-total, memory-total, cluster wide limit]
  cause: >-
    `--max-nodes-total`, `--cores-total` or `--memory-total` caps the whole cluster, whatever each
    group's maximum is. Nodes that the autoscaler does not manage count too.
  fix: Raise or remove the flag on the Deployment.
  safety: >-
    Safe: only the autoscaler restarts. The cost can rise to the new limit.
  confirm: kubectl -n kube-system describe deployment cluster-autoscaler
  proof: "`--max-nodes-total`, `--cores-total` or `--memory-total` is at what the cluster has now."
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - "W0301 static_autoscaler.go:555] Max total nodes in cluster reached: 50"
    described_as:
      - no group is at its maximum and still nothing scales up

- id: autoscaler-pod-larger-than-node
  title: The pod would not fit a new node of any group
  match:
    - text: didn't trigger scale-up ... Insufficient {cpu|memory}
      confidence: medium
      unless: ['{max node group size|backoff|nvidia.com|ephemeral-storage}']
    - text: "can't be scheduled on ... predicate checking error: Insufficient {cpu|memory}"
      confidence: medium
      unless:
        - "{Final scale-up plan|Scale-up setting group|Best option to resize|TriggeredScaleUp}"
  outranks: [pod-insufficient-cpu-or-memory]
  known_as: [too big, too large, pod size, pod requests, requests, instance size, fit, bigger instance]
  cause: >-
    Cluster Autoscaler simulated an empty node of each group, and the pod's requests exceed what is
    left after kubelet reservations and DaemonSets. With mixed instance types, it simulates only the
    first type or an existing node.
  fix: >-
    Add a node group with a larger instance type, or lower the requests: a pod that asks for 4 CPUs
    does not fit a 4-vCPU instance. Keep the types within one group the same size.
  command:
    default: kubectl -n <namespace> set resources deployment <name> -c <container> --requests=cpu=<cpu>,memory=<memory>
    terraform: |-
      instance_types = ["<larger-type>"]  # on a new entry of eks_managed_node_groups
    eksctl: eksctl create nodegroup --cluster {cluster} --name <new-group> --node-type <larger-type> --node-private-networking
  risk: Changing the requests rolls the Deployment's pods.
  safety: >-
    A new group of larger nodes is safe and touches nothing that runs. Lowering requests rolls the
    Deployment, and is safe only if the pod really uses less.
  confirm: >-
    kubectl get nodes -o
    custom-columns=NAME:.metadata.name,CPU:.status.allocatable.cpu,MEMORY:.status.allocatable.memory
  proof: The pod's request, plus those of the DaemonSets, is more than any node has.
  questions:
    - asked: [can I change the instance type of the node group, can I make the existing nodes bigger,
        do I need a new node group for larger instances]
      answer: >-
        A managed group's instance types are fixed, so create a new group. Only a type set in your own
        launch template can be changed, by rolling out a new version.
  links:
    - {title: Cluster Autoscaler on AWS, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/cloudprovider/aws/README.md"}
    - {title: No scale-up because of insufficient CPU, url: "https://github.com/kubernetes/autoscaler/issues/2749"}
  examples:
    match:
      - "pod didn't trigger scale-up (it wouldn't fit if a new node is added): 1 Insufficient memory"
    described_as:
      - the autoscaler says a new node would not help
      - >-
        a pod requests 8 cpus and our node group runs 8 vcpu instances. the autoscaler never adds a
        node and says it wouldn't fit even if one were added
      - >-
        Bumped a service to 16Gi of memory on our 16 GB workers. It's been pending since and cluster
        autoscaler won't grow the group, though max is far away.
      - >-
        Small pods make the ASG scale, the spark driver doesn't. NotTriggerScaleUp, insufficient
        memory for each group.
      - >-
        After adding two more daemonsets our largest job no longer triggers any scale-up, it used to
        just fit on a fresh node.

- id: autoscaler-group-in-backoff
  kind: symptom
  title: A scale-up failed, and Cluster Autoscaler has backed off from the group
  match:
    - in backoff after failed scale-up
    - Node group ... is not ready for scaleup
    - not ready for scale-up
    - Scale-up timed out for node group
    - Disabling scale-up for node group
    - Nodes added to group ... failed to register within
    - AWS cannot provision any more instances for this node group
    - Instance group ... cannot provision any more nodes
    - "{placeholder-cannot-be-fulfilled|ScaleUpTimedOut}"
    - text: scaling failed with description
      near: ["ASG"]
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "backoff|back off|backed off"
        - "node group*|nodegroup*|asg|scale up"
    - Some nodes that failed to create were removed
  outranks: [pod-unschedulable, pod-insufficient-cpu-or-memory, pod-selector-matches-no-node, pod-taint-not-tolerated]
  known_as: [backoff, capacity, quota, spot capacity, ice, launch failure, scaling activity, vcpu]
  cause: >-
    The group's desired size went up, but EC2 launched nothing or no node registered within
    `--max-node-provision-time` (15 minutes). The autoscaler avoids the group for 5 to 30 minutes.
    Usually Spot or on-demand capacity or a vCPU quota ran out, or the instances fail to join.
  fix: >-
    Read the Auto Scaling group's activity history. For a failed launch, add instance types and
    zones or raise the quota. If instances did start, find out why they do not join. The back-off
    ends by itself, or with a restart of the autoscaler.
  meanwhile: >-
    Scale up another node group that the pods can use, with other instance types or on-demand
    capacity.
  prevent: >-
    Give each workload two or more node groups with different instance types, so that the autoscaler
    has a fallback.
  confirm: >-
    aws autoscaling describe-scaling-activities --region {region} --auto-scaling-group-name <group>
    --max-items 5
  causes:
    - rule: spot-capacity-unavailable
      how_to_tell: The activity says that there is no Spot capacity.
    - rule: insufficient-instance-capacity
      how_to_tell: The activity says that the zone lacks capacity.
    - rule: vcpu-quota-exceeded
      how_to_tell: The activity names a vCPU limit.
    - rule: subnet-out-of-ips
      how_to_tell: The activity says that the subnet has no free addresses.
    - rule: node-role-not-mapped
      how_to_tell: Instances run, and their kubelet logs Unauthorized.
    - rule: ebs-kms-key-not-usable
      how_to_tell: Instances terminate right after launch.
    - rule: spot-quota-exceeded
      how_to_tell: The activity says that the Spot request limit is reached.
  questions:
    - asked: [what does backoff mean, how long does the backoff last]
      answer: >-
        After a failed scale-up the autoscaler skips that group for 5 minutes, doubling up to 30.
        Restarting it clears that, but it backs off again unless the launch now works.
    - asked: [can I clear the backoff, how long until it tries again, will it try another group]
      answer: >-
        It waits 5 minutes, doubling up to 30, and meanwhile tries other groups that fit. Restarting
        the autoscaler clears that, but the launch fails again unless its cause is fixed.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
    - {title: A scale-up times out, url: "https://github.com/kubernetes/autoscaler/issues/6128"}
  examples:
    match:
      - "pod didn't trigger scale-up: 1 in backoff after failed scale-up"
      - "static_autoscaler.go:440] Some nodes that failed to create were removed, skipping iteration"
    described_as:
      - the autoscaler tried once to add a node and then gave up
      - >-
        the autoscaler raises desired capacity on the spot group, no instance shows up, fifteen
        minutes later it lowers it again and pods say the group is in backoff
      - >-
        Autoscaler status configmap shows ScaleUp Backoff for our GPU group. It retries about every
        half hour, and restarting the pod makes it try immediately.
      - >-
        Target size says 8, ready says 5, and after a while cluster autoscaler reports a timeout and
        refuses to touch that group.

- id: autoscaler-unregistered-nodes
  kind: symptom
  title: Cluster Autoscaler is removing instances that never became nodes
  match:
    - Removing ... unregistered node
    - Found longUnregistered Nodes
    - skipping removal of ... unregistered nodes
    - Failed to remove unregistered nodes
    - text: DeleteUnregistered
      when: {"about_eks": true}
    - node group min size reached, skipping unregistered node removal
  known_as: [unregistered, join, joining, register]
  cause: >-
    The group has instances with no Node object, and the autoscaler terminates them after 15
    minutes. They failed to join, usually over an unmapped node role, the network or user data, or
    they belong to another cluster whose groups match the discovery tags.
  fix: >-
    Check that the discovery flag includes this cluster's own tag. Then read the console output of
    such an instance before it is removed.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: The first error of the boot. On Xen types such as t2, leave out `--latest`.
  causes:
    - rule: node-role-not-mapped
      how_to_tell: The kubelet logs Unauthorized.
    - rule: user-data-script-failed
      how_to_tell: cloud-init stops before the kubelet starts.
    - rule: nodes-have-no-route-out
      how_to_tell: Only instances in one subnet fail, with timeouts.
    - rule: autoscaler-provider-id-wrong
      how_to_tell: The nodes are there, without an AWS provider ID.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - "Failed to remove node aws:///us-east-1a/i-0a1b2c3d: node group min size reached, skipping unregistered node removal"
      - I0301 static_autoscaler.go:744] Removing unregistered node aws:///eu-west-1a/i-0a1b2c3d4e5f60718
    described_as:
      - the autoscaler terminates new instances every fifteen minutes
      - >-
        the asg shows more instances than kubectl shows nodes, and the autoscaler keeps terminating
        the extra ones as unregistered and then asks for new ones
      - >-
        Cluster autoscaler in staging is killing the production cluster's instances, calling them
        unregistered. Both live in one account and use only the enabled tag.
      - >-
        The status shows longUnregistered 2, and these machines are replaced over and over without
        ever running a pod.

- id: autoscaler-provider-id-wrong
  title: A node has no AWS provider ID that Cluster Autoscaler can read
  match:
    - text: "wrong id: expected format aws:///"
      unless: ["i-placeholder"]
    - Node ... has no providerId
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "providerid|provider id"
        - "missing|empty|wrong|invalid|no"
  known_as: [provider id, providerID, cloud provider, spec.providerID]
  cause: >-
    Cluster Autoscaler maps nodes to instances by `spec.providerID`, in the form
    `aws:///<zone>/<instance id>`. This node has none or another kind: its kubelet runs without the
    AWS cloud provider, or it is a Fargate, hybrid or k3s node.
  fix: >-
    For EC2 nodes, run the AWS cloud controller manager with `--cloud-provider=external`, or pass
    the kubelet `--provider-id`. A wrong ID cannot be edited, so the node must register again. For
    nodes outside EC2, upgrade the autoscaler to the latest patch.
  risk: >-
    Registering a node again means deleting its Node object, which removes its pods; drain it first.
    A new kubelet flag in the user data replaces the working nodes too.
  confirm: kubectl get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
  proof: An ID is `<none>`, or does not start with `aws:///`.
  links:
    - {title: The AWS provider's source, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/cloudprovider/aws/aws_cloud_provider.go"}
  examples:
    match:
      - "Failed to get node infos for groups: wrong id: expected format aws:///<zone>/<name>, got k3s://web-1"
    described_as:
      - the autoscaler cannot match our self-built nodes to their group
      - >-
        On our kubeadm or k3s cluster on EC2, cluster autoscaler adds an instance, it joins and runs
        pods, and fifteen minutes later is terminated as if it had never registered.
      - >-
        Rancher RKE2 nodes in an ASG: the autoscaler errors each loop about an id in the wrong
        format, expecting aws:/// and a zone.
      - >-
        kubectl describe node has no ProviderID line on our hand-rolled workers, and cluster
        autoscaler won't scale them down.

- id: autoscaler-cluster-unhealthy
  title: Cluster Autoscaler has paused because too many nodes are unready
  match:
    - Cluster is not ready for autoscaling
    - text: "Cluster has no {ready |}nodes"
      near: ["{autoscaler|ClusterUnhealthy|actionable}"]
  known_as: [unready nodes, notready, unhealthy, nodes ready]
  cause: >-
    Cluster Autoscaler stops when more than 45% of the nodes, and more than three, are unready
    (`--max-total-unready-percentage`, `--ok-total-unready-count`).
  fix: >-
    Repair or remove the NotReady nodes, and it resumes by itself. Raise the thresholds only if many
    unready nodes are normal for you, as with slow-starting GPU or Windows nodes.
  risk: Removing a NotReady node stops any pods that still run on it.
  safety: >-
    Repairing the nodes is safe. Find out why they are NotReady before you remove them, as their pods
    may still be running.
  confirm: kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
  proof: The cluster-wide health is `Unhealthy`, with many nodes unready.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - W0301 static_autoscaler.go:320] Cluster is not ready for autoscaling
    described_as:
      - the autoscaler froze when half the nodes went notready
      - >-
        A batch of broken workers is stuck NotReady, and now cluster autoscaler refuses to scale
        even the healthy groups, up or down.

- id: autoscaler-group-size-stuck
  title: Cluster Autoscaler is stuck correcting a group's size
  match:
    - Failed to fix node group sizes
    - attempt to delete existing nodes targetSize
  outranks: [autoscaler-group-in-backoff]
  cause: >-
    After a scale-up that did not complete, the group's desired size is above its registered nodes.
    The autoscaler tries to lower it, the AWS provider refuses because the instances exist, and each
    loop ends before any scaling.
  fix: >-
    Terminate the group's instance that never became a node, or set the desired size to the number
    of real nodes, and restart the autoscaler. Then find out why it did not launch or join, and
    upgrade to the latest patch.
  risk: Lowering the desired size lets the group choose which instance to terminate.
  confirm: kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
  proof: A group's `cloudProviderTarget` stays above its registered nodes.
  links:
    - {title: Stuck on fixing node group sizes, url: "https://github.com/kubernetes/autoscaler/issues/6128"}
  examples:
    match:
      - "Failed to fix node group sizes: failed to decrease web: attempt to delete existing nodes targetSize:7 delta:-1 existingNodes: 7"
    described_as:
      - no group scales since one gpu scale-up timed out

- id: autoscaler-waits-for-upcoming-node
  title: Cluster Autoscaler expects the pod to fit a node that is not coming
  match:
    - text: marked as unschedulable can be scheduled on node template-node-for
      confidence: medium
      unless: ['Scale-up: setting group', No unschedulable pods]
    - text: marked as unschedulable can be scheduled on node template-node-for
      also: ['{pending|never|why|doesn''t|won''t|stuck|not launch|fall back|fallback}']
      confidence: medium
  cause: >-
    The autoscaler counts instances that a group has been asked for as upcoming nodes, and adds
    nothing for pods that would fit them. That is normal during a launch. If the group cannot
    launch, the pods wait until `--max-node-provision-time` runs out.
  fix: >-
    Read the group's scaling activities for the launch failure. Allow
    `autoscaling:DescribeScalingActivities`, so that recent releases notice it early and try another
    group, or shorten `--max-node-provision-time`.
  confirm: >-
    aws autoscaling describe-scaling-activities --region {region} --auto-scaling-group-name <group>
    --max-items 5
  proof: The latest launches are `Failed`.
  links:
    - {title: Scale-up stalls when a group fails to scale from zero, url: "https://github.com/kubernetes/autoscaler/issues/5000"}
  examples:
    match:
      - Pod web-5d marked as unschedulable can be scheduled on node template-node-for-spot-123-upcoming-0. Ignoring in scale up.
      - |-
        Pods are pending for 20 minutes and no node comes
        I0301 10:00:00.1 1 filter_out_schedulable.go:120] Pod shop/web-5d marked as unschedulable can be scheduled on node template-node-for-eks-web-123-upcoming-0. Ignoring in scale up.
        I0301 10:00:00.1 1 static_autoscaler.go:547] No unschedulable pods
    described_as:
      - the autoscaler does not fall back to the on-demand group
      - >-
        the spot group has no capacity and the autoscaler keeps waiting for it instead of trying our
        on-demand group, pods are pending for a quarter of an hour each time
      - >-
        When spot runs dry, cluster autoscaler believes placeholder instances are on their way and
        says the pods can be scheduled. Nothing arrives and the fallback ASG stays at zero.
      - >-
        Autoscaler log says no unschedulable pods and two upcoming nodes, while I'm staring at
        pending pods and an ASG that fails to launch.
    no_match:
      - |-
        I0301 10:00:00.1 1 filter_out_schedulable.go:120] Pod shop/web-5d marked as unschedulable can be scheduled on node template-node-for-eks-web-123-upcoming-0. Ignoring in scale up.
        I0301 10:00:00.1 1 static_autoscaler.go:547] No unschedulable pods

- id: autoscaler-ignores-low-priority-pod
  title: Cluster Autoscaler treats the pod as expendable
  match:
    - has priority below ... Ignoring in scale up
  cause: >-
    Pods with a priority below `--expendable-pods-priority-cutoff`, -10 by default, never trigger a
    scale-up. Overprovisioning pods with a lower priority therefore reserve nothing.
  fix: >-
    Lower the flag, or move the pods to a new PriorityClass with a value at or above the cutoff,
    such as -10 or -1; a class's value cannot be edited.
  confirm: kubectl get priorityclass
  proof: The pod's class has a value below -10.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - Pod pause-5d has priority below -10 (-100) and will scheduled when enough resources is free. Ignoring in scale up.
    described_as:
      - our placeholder pods stay pending and add no spare nodes
      - >-
        Set up overprovisioning with pause pods at priority -100 or lower. They get preempted as
        intended but then sit pending and no spare node is added.

- id: autoscaler-below-minimum
  title: Cluster Autoscaler does not scale a group up to its minimum size
  match:
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "below min*|under the min*|less than min*|fewer than the min*|raised the min*|increased min*"
        - "not scal*|doesn't scale|won't scale|doesn't add|not enforc*|nothing happens|ignor*"
  cause: >-
    Cluster Autoscaler treats the minimum only as a floor for scale-down. It adds nodes for Pending
    pods, not to reach the minimum.
  fix: >-
    Pass `--enforce-node-group-min-size=true`, or raise the minimum and desired size on the group
    itself.
  confirm: kubectl get configmap -n kube-system cluster-autoscaler-status -o yaml
  proof: A group's `cloudProviderTarget` is below its `minSize`.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - the group is below minimum and cluster autoscaler doesn't add any nodes
    described_as:
      - >-
        changed the nodes flag from 1:10 to 3:10 and restarted the autoscaler but the group still
        has a single node

- id: autoscaler-groups-unbalanced
  title: Cluster Autoscaler does not balance node groups across zones
  match:
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "balance-similar-node-groups|balanc*|unbalanced|uneven*"
        - "one zone|same zone|one az|same az|one group|same group|one asg|not work*|ignor*"
  cause: >-
    Balancing needs `--balance-similar-node-groups`, applies only to scale-ups, and covers only
    groups whose nodes have the same capacity and labels. A label that differs by group or zone, or
    different instance types, makes them dissimilar.
  fix: >-
    Set the flag, and exclude each differing label with `--balancing-ignore-label`. Use the same
    instance types in each zone's group, and topology spread constraints on the pods.
  risk: >-
    Changing a managed node group's instance types replaces the group, and new constraints roll the
    pods.
  confirm: kubectl get nodes --show-labels
  proof: Nodes of the groups differ in a label other than zone, host name and node group.
  links:
    - {title: Cluster Autoscaler FAQ, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md"}
  examples:
    match:
      - we have a group per zone but cluster autoscaler is not balancing, it always grows the same group
    described_as:
      - >-
        three identical node groups, one per availability zone, and nearly all new nodes land in the
        first one
      - >-
        We have an ASG per AZ and ended up with twelve nodes in a, one in b and one in c. Cluster
        autoscaler always grows the same one.
      - >-
        Enabled the balance similar flag and it finds no similar groups, they differ only by name
        and zone labels.

- id: autoscaler-overshoots
  title: Cluster Autoscaler adds too many nodes while new ones are not usable yet
  match:
    - mentions:
        - "cluster autoscaler|clusterautoscaler|autoscaler"
        - "too many nodes|extra node*|more nodes than|two nodes for|scales up twice|overshoot*|second node"
        - "gpu|taint*|device plugin|cilium"
  cause: >-
    A new node is Ready, but its GPU is not advertised yet or it still has a start-up taint. Cluster
    Autoscaler sees the pod still Pending and scales up again.
  fix: >-
    Label GPU nodes `k8s.amazonaws.com/accelerator=<type>` at boot, so that it waits for the device.
    Declare temporary taints with `--startup-taint` (`--ignore-taint` in older releases).
  risk: Adding the label through user data replaces the group's nodes.
  confirm: kubectl describe pod <pod>
  proof: A second `TriggeredScaleUp` event for the same pod, soon after the first node became Ready.
  links:
    - {title: Cluster Autoscaler on AWS, url: "https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/cloudprovider/aws/README.md"}
  examples:
    match:
      - cluster autoscaler starts a second node for a single gpu pod
    described_as:
      - >-
        one gpu job makes the autoscaler launch two or three expensive instances, and the spare ones
        are removed ten minutes later
      - >-
        With cilium's boot taint, cluster autoscaler sees fresh nodes as no use to the waiting pods
        and orders another round, so we get double what we need.

- id: autoscaler-fights-karpenter
  title: Cluster Autoscaler and Karpenter both add nodes for the same pods
  match:
    - mentions:
        - "karpenter"
        - "cluster autoscaler"
        - "both|same time|alongside|together"
        - "duplicate*|twice|race|racing|fight*|double|conflict*"
  cause: >-
    Each reacts to Pending pods without knowing of the other. If a pod fits both a node group and a
    NodePool, both launch a node and one is later removed.
  fix: >-
    Scale Cluster Autoscaler to zero once Karpenter has taken over. To keep both, separate their
    pods with taints and node selectors.
  risk: A new taint on a NodePool replaces its nodes, and new selectors roll the pods.
  confirm: kubectl get nodes -L karpenter.sh/nodepool,eks.amazonaws.com/nodegroup
  proof: Nodes of a NodePool and of a node group that are the same age, one of them empty.
  links:
    - {title: Migrating from Cluster Autoscaler, url: "https://karpenter.sh/docs/getting-started/migrating-from-cas/"}
  examples:
    match:
      - karpenter and cluster autoscaler both launch a node so we get duplicate capacity
    described_as:
      - >-
        during the move to karpenter each pending pod gets one node from the old managed group and
        one from a nodepool
      - >-
        Installed karpenter but new capacity still mostly comes from the old ASGs, or from both at
        once. The cluster-autoscaler deployment is still at one replica.

- id: autoscaler-instance-not-in-group
  priority: low
  title: Cluster Autoscaler warns about nodes that are in none of its groups
  match:
    - Failed to check cloud provider has instance for
    - "node is not present in aws: could not find instance"
  cause: >-
    The node's instance is in no Auto Scaling group that Cluster Autoscaler manages. For Karpenter,
    Fargate and untagged groups' nodes that is expected, and releases around 1.27 log it on every
    loop.
  fix: >-
    If the node should be autoscaled, add the discovery tags to its group. Otherwise ignore the
    warning, or upgrade to the latest patch.
  risk: Once the group is tagged, the autoscaler drains and removes its idle nodes.
  links:
    - {title: The warning floods the log, url: "https://github.com/kubernetes/autoscaler/issues/6096"}
  examples:
    match:
      - "W0301 clusterstate.go:1033] Failed to check cloud provider has instance for ip-10-0-1-23.ec2.internal: node is not present in aws"
    described_as:
      - the autoscaler log is flooded with warnings that our karpenter nodes are not present in aws
