- id: node-not-ready
  kind: symptom
  title: A node is NotReady
  match:
    - Kubelet {stopped posting|never posted} node status
    - NodeStatusUnknown
    - text: status is now NodeNotReady
      when: {about_eks: true}
    - text: NodeNotReady ... Node is not ready
      when: {about_eks: true}
    - text: Node became not ready
      when: {about_eks: true}
    - mentions:
        - "node*|worker*"
        - "NotReady|unresponsive|unreachable"
        - "eks|ec2|karpenter|node group|bottlerocket"
    - text: "{compute|ec2}.internal NotReady"
      unless: ["NotReady {none|node|worker|master|control-plane} {0s|1s|2s|3s|4s|5s|6s|7s|8s|9s|10s|11s|12s|13s|14s|15s|16s|17s|18s|19s|20s|21s|22s|23s|24s|25s|26s|27s|28s|29s|30s}"]
    - text: "NotReady {SchedulingDisabled |}{none|node|worker} {age} v1 {minor:int} {patch:int} eks"
      when: {age: ["*m", "*m*s", "*h", "*d"]}
      confidence: medium
    - text: "Taints node.kubernetes.io/unreachable {NoExecute|NoSchedule}"
      also: ["{eks|ec2.internal|compute.internal}"]
      confidence: medium
  known_as: [notready, not ready, node health]
  cause: >-
    The kubelet on {node} has stopped reporting, or reports a fault. A node that worked before has
    most often run out of memory, so that the kubelet is starved, or its container runtime hangs, or
    the instance is gone. A node that was never Ready usually has no working CNI. Many nodes at once
    points at the network or at access.
  fix: >-
    Ready at `Unknown` means that the kubelet is silent: check the instance's state
    and console output, then reboot or replace it, and prevent a repeat with pod memory limits and
    more `kubeReserved` and `systemReserved`. `False` comes with a reason, such as the network plugin
    or PLEG: paste that here.
  prevent: >-
    Set memory limits and `kubeReserved`, and turn on the node monitoring agent and node auto repair
    so that failed nodes are replaced.
  risk: >-
    Rebooting the node stops its pods, and replacing it also deletes their local data. New
    reservations roll the group. If many nodes went at once, do not replace them: undo the last
    network or access change.
  meanwhile: >-
    Add capacity first, then cordon the node and reboot or terminate its instance. If many nodes
    went at once, do not replace them: undo the last network or access change, and they come back.
  confirm: kubectl describe node {node}
  causes:
    - rule: node-memory-exhausted
      how_to_tell: It went silent under load; the console shows the OOM killer.
      likelier_with: ['{memory|OOM|under load|load test}']
      unlikely_with:
        - >-
          {all at once|same minute|same time|at once|together|simultaneously|never ready|never
          became ready|never go ready|new node group|new cluster}
      confirm: aws ec2 get-console-output --instance-id {instance} --latest --output text
    - rule: cni-not-initialized
      how_to_tell: It was never Ready, with NetworkPluginNotReady.
      likelier_with:
        - >-
          {aws-node|cni|new nodes|new node|new node group|new cluster|never ready|never become|never
          go|fresh nodes|joined|join but}
      unlikely_with:
        - "{flap|flaps|flapping|flipped|went NotReady|stopped posting|were fine|was fine}"
    - rule: pleg-not-healthy
      how_to_tell: The condition names PLEG, and the node flaps.
      unlikely_with: ['{all at once|same minute|same time|together|simultaneously}']
      confirm: kubectl describe node {node}
      likelier_with: ['{flap|flaps|flapping|pleg|back and forth|in and out|churn}']
    - rule: node-instance-interrupted
      how_to_tell: The instance is terminated, or fails a status check.
      confirm: aws ec2 describe-instance-status --instance-ids {instance} --include-all-instances
      likelier_with: ['{spot|status check|retirement|one node|single node}']
      unlikely_with: ['{still running|flap|flaps|flapping}']
    - rule: node-disk-pressure
      how_to_tell: DiskPressure is True, or the root volume is full.
      unlikely_with: ['{all at once|same minute|same time|together|simultaneously}']
      confirm: kubectl describe node {node}
      likelier_with: ['{disk|DiskPressure}']
    - rule: container-runtime-down
      how_to_tell: containerd is stopped or does not answer.
      likelier_with: ['{containerd|runtime}']
    - rule: node-role-not-mapped
      how_to_tell: All nodes went at once after an aws-auth or access entry change.
      likelier_with:
        - >-
          {aws-auth|all nodes|all the nodes|all our nodes|every node|whole cluster|all at
          once|access entry|deleted a node group|deleted the old node group}
      unlikely_when: {zone: '*'}
      unlikely_with: ['{one zone|one az|flap|flapping}']
    - rule: security-group-blocks-api-server
      how_to_tell: The kubelet times out on 443 after a network change.
      likelier_with:
        - >-
          {all nodes|all the nodes|all our nodes|every node|all at once|same time|same
          minute|together|simultaneously|security group|network change|terraform apply}
    - rule: network-acl-blocks-nodes
      how_to_tell: One subnet's nodes went together, after an ACL change.
      likelier_with:
        - >-
          {one zone|one az|single az|same az|same zone|one subnet|same subnet|nacl|network acl|same
          minute|together|network change}
    - rule: nodes-have-no-route-out
      how_to_tell: One zone's nodes went together; their NAT or route is gone.
      likelier_with:
        - >-
          {one zone|one az|single az|same az|same zone|one subnet|nat|route table|same
          minute|together}
    - rule: pods-saturate-node-cpu
      how_to_tell: CPU sat at 100%, and it recovers when the load drops.
      likelier_with: ['{cpu|load average|flap|flaps|flapping}']
    - rule: node-disk-io-throttled
      how_to_tell: The volume's BurstBalance is zero or its queue is long.
      likelier_with: ['{iowait|iops|gp2}']
    - rule: node-cpu-credits-exhausted
      how_to_tell: A T instance has no CPU credits left.
      likelier_with: ['{t2|t3|t3a|t4g|burstable}']
      likelier_when: {instance_type: [t2.*, t3.*, t3a.*, t4g.*]}
    - rule: public-access-cidrs-block-nodes
      how_to_tell: All nodes went when the CIDRs were narrowed.
      likelier_with: ['{allowlist|whitelist|public access|cidrs}']
    - rule: zone-impaired
      how_to_tell: Nothing changed, and AWS Health shows an event.
      likelier_with: ['{one zone|one az|single az|same az|same zone|outage}']
    - rule: node-pids-exhausted
      how_to_tell: PIDPressure is True, or the node cannot fork.
    - rule: node-kernel-stalled
      how_to_tell: The console shows a lockup or panic.
      likelier_with: ['{kernel|new ami|ami update}']
  questions:
    - asked: [what happens to the pods on a NotReady node, are my pods still running,
        when do the pods get rescheduled, is traffic still going to that node]
      answer: >-
        They may still run, but are marked not ready and leave their Services. After five minutes
        they are evicted and Deployments start replacements. StatefulSet pods stay Terminating until
        the node returns or its instance is terminated.
    - asked: [should I just terminate the node, can I just kill the instance,
        is it ok to replace the node]
      answer: >-
        For one node, yes: save `aws ec2 get-console-output --instance-id {instance} --latest`
        first, then terminate it, and its group launches another. Its `emptyDir` and instance store
        data are lost. If many nodes failed together, replacements will probably fail too.
    - asked: [what does NotReady mean, what is the difference between NotReady and Unknown,
        what does kubelet stopped posting node status mean]
      answer: >-
        Ready `False` means that the kubelet is alive and reports a fault, which the message names.
        `Unknown` means that the control plane has had no heartbeat for 40 to 50 seconds: the
        kubelet, the instance or the network is down. kubectl shows both as NotReady.
    - asked: [will the node come back by itself, will EKS replace a NotReady node,
        why wasn't the node replaced automatically]
      answer: >-
        It turns Ready as soon as the kubelet reports again. Auto Scaling replaces only instances
        that fail EC2 status checks, so a NotReady node stays unless node auto repair is on.
    - asked: [how do I get logs from a dead node, ssm does not connect to the frozen node,
        how do I find out afterwards why it went NotReady]
      answer: >-
        Read `aws ec2 get-console-output --instance-id {instance} --latest --output text` for OOM
        kills and panics, and the instance's CPU and EBS graphs. Reboot it instead of terminating,
        then read `journalctl -b -1 -u kubelet` and `journalctl -b -1 -k`.
    - asked: [what is cordon, what is the difference between cordon and drain,
        how do I take the node out of service]
      answer: >-
        `kubectl cordon {node}` stops new pods from landing there, and `kubectl uncordon` undoes it.
        A drain cordons and also evicts the pods, within their disruption budgets.
    - asked: [what is a node lease, what is the node heartbeat,
        what does failed to update lease mean]
      answer: >-
        The kubelet renews a Lease in `kube-node-lease` every ten seconds as its heartbeat. When
        renewals fail for most of a minute, the node is marked NotReady.
    - asked: [why does the node flap, why does it go NotReady and come back,
        what does flapping mean]
      answer: >-
        The kubelet is too slow to report in time, then catches up. That points at a node that is
        short of CPU, memory or disk I/O, or a slow runtime, and away from IAM or firewalls, which
        fail for good.
    - asked: [how do I get the pods off the dead node,
        the pods are stuck Terminating on the NotReady node, can I force delete the pods]
      answer: >-
        Terminate the instance: once its Node is gone, the pods and their volumes are released.
        Force-deleting a StatefulSet pod while the instance may still run risks two copies writing
        at once.
    - asked: [will draining a NotReady node work, why does the drain hang on a NotReady node,
        should I drain it first]
      answer: >-
        It evicts the pods, so replacements start, but then waits, because no kubelet confirms that
        they stopped. Add `--skip-wait-for-delete-timeout=60`, then terminate the instance.
    - asked: [what happens to the ebs volume if I terminate it, is the pvc data lost,
        it has a statefulset on it, will the volume reattach]
      answer: >-
        The PVC's EBS volume survives: it detaches when the instance terminates and reattaches to a
        node in the same zone, which can take about six minutes. Only `emptyDir`, `hostPath` and
        instance store data is lost.
    - asked: [should I reboot it, reboot or replace, is a reboot safe]
      answer: >-
        A reboot restarts its pods, keeps the disk and the logs, and often revives a hung node.
        Terminating is surer but destroys its local data and the evidence, so save `aws ec2
        get-console-output --latest` first.
    - asked: [why wasn't it replaced automatically, why does the asg think it is healthy,
        can eks repair nodes by itself]
      answer: >-
        The Auto Scaling group checks only EC2 status, not the kubelet. Turn on node repair with
        `aws eks update-nodegroup-config --node-repair-config enabled=true`, and install the
        `eks-node-monitoring-agent` add-on. EKS then replaces unhealthy nodes, with their pods and
        local data.
    - asked: [can I make pods fail over faster, why does it take five minutes,
        how do I shorten the eviction delay]
      answer: >-
        Pods tolerate `node.kubernetes.io/unreachable` and `not-ready` for 300 seconds by default.
        Give them those tolerations with a lower `tolerationSeconds`; a brief outage of a node then
        evicts them too.
    - asked: [is it our fault or aws, is that on us or on aws, is it a hardware problem]
      answer: >-
        A failed system status check means the underlying host, on AWS's side. A failed instance
        check points at the node's own OS or load; if both pass, look at the kubelet, its network
        path and its access. `aws ec2 describe-instance-status --instance-ids <id>` shows both.
    - asked: [how do I get rid of the node, how do I replace it,
        what is the command to terminate it]
      answer: >-
        Run `aws autoscaling terminate-instance-in-auto-scaling-group --instance-id <id>
        --no-should-decrement-desired-capacity`, or `kubectl delete nodeclaim <name>` with
        Karpenter. Its pods and local data go with it.
    - asked: [how do I put it back in service, how do I undo the cordon,
        "it is Ready again, now what"]
      answer: >-
        Run `kubectl uncordon <node>`. Pods that moved away do not move back.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
    - {title: A node becomes NotReady, url: "https://github.com/awslabs/amazon-eks-ami/issues/79"}
  examples:
    match:
      - i-0a1b2c3d4e5f60718   NotReady   <none>   25m   v1.31.2-eks-94953ac
      - Ready   Unknown   Mon, 02 Mar 2026 09:14:07 +0000   NodeStatusUnknown   Kubelet stopped posting node status.
    described_as:
      - >-
        a worker drops out every few days and its pods hang in terminating until we kill the
        instance
      - >-
        Random workers flip to not ready a few times a week, we can't ssh or ssm into them, and EC2
        still says running. A reboot brings them back until it happens again.
      - >-
        kubectl get nodes lists the machines but their status never turns ready, or turns unknown
        after a while, and the pods on them are pending or get rescheduled.
      - >-
        Got paged for KubeNodeNotReady again. All conditions say Unknown, kubelet stopped posting
        status, and a reboot from the console brings it back.
      - >-
        One of our five workers went unreachable overnight without any deploy. How do I find out
        what happened to it?
      - >-
        Nodes keep flapping between Ready and NotReady for a minute at a time and the pods get
        rescheduled each time.
    no_match:
      - |-
        NAME STATUS ROLES AGE VERSION
        ip-10-0-3-17.ec2.internal NotReady <none> 8s v1.31.2-eks-94953ac
      - |-
        NAME STATUS ROLES AGE VERSION
        ip-10-0-3-17.ec2.internal Ready <none> 3d v1.31.2-eks-94953ac

- id: pleg-not-healthy
  title: The container runtime answers too slowly for the kubelet (PLEG)
  match:
    - PLEG is not healthy pleg was last seen active
    - PLEG is not healthy
    - mentions:
        - "pleg"
        - "unhealthy|flap*|NotReady|issue*|error*"
        - "node*"
  unless: ["pleg has yet to be successful"]
  known_as: [pleg, containerd, runtime, container runtime, pod density, pod churn, too many pods,
    exec probes]
  cause: >-
    The kubelet could not list containers for three minutes, so it marked {node} NotReady. containerd
    or Docker is hung or overloaded: too many pods or exec probes, a throttled root volume, memory
    pressure, or one container stuck on a dead mount.
  fix: >-
    Cordon the node, restart containerd and the kubelet, and uncordon it once it is Ready; or
    replace it. If it recurs, update to the latest AMI, lower pod density and churn, reserve more
    for the system, and give the volume gp3 with more IOPS.
  command: |-
    kubectl cordon {node}
    sudo systemctl restart containerd kubelet # on the node
  prevent: >-
    Cap pods per node, use gp3 volumes with enough IOPS, and keep the AMI current.
  risk: Replacing nodes evicts their pods.
  safety: >-
    Safe: containers keep running while containerd and the kubelet restart, though open `exec`
    sessions break and no pod starts for some seconds. Uncordon afterwards. Replacing the node
    evicts its pods.
  meanwhile: >-
    Cordon the flapping nodes, add nodes to spread the pods, and lower the parallelism of jobs that
    start many at once.
  confirm: time sudo timeout 20 ctr -n k8s.io tasks ls
  proof: On the node it takes many seconds or times out; a healthy runtime answers at once.
  variants:
    - when: {compute: auto-mode}
      fix: >-
        Auto Mode nodes have no shell, so delete the node's NodeClaim; another is launched. If it
        recurs, lower pod churn and exec probes, and raise the NodeClass's `ephemeralStorage` IOPS.
      command: |-
        kubectl get nodeclaims # a node that is not listed is not Auto Mode's
        kubectl delete nodeclaim <claim-of-that-node>
      safety: >-
        The node is drained first, within the pods' disruption budgets but not the NodePool's, so
        delete one at a time. Its local data is lost.
      confirm: kubectl describe node {node}
      proof: The Ready condition says `PLEG is not healthy`.
      risk: >-
        Deleting the NodeClaim evicts the node's pods and terminates the instance, with its local
        data.
    - when: {ami_family: Windows}
      command: |-
        kubectl cordon {node}
        Restart-Service containerd -Force; Restart-Service kubelet -Force; Start-Service kube-proxy # in PowerShell on the node
      safety: The node's pods may restart with the services. Uncordon afterwards.
      confirm: kubectl describe node {node}
      proof: The Ready condition says `PLEG is not healthy`.
      risk: The restart may stop the node's pods, and replacing nodes evicts them.
    - when: {ami_family: Bottlerocket}
      command: |-
        kubectl cordon {node}
        systemctl restart containerd kubelet # on the host: enter-admin-container, then sudo sheltie
      confirm: kubectl describe node {node}
      proof: The Ready condition says `PLEG is not healthy`.
    - when: {ami_family: Ubuntu}
      command: |-
        kubectl cordon {node}
        sudo systemctl restart containerd <kubelet-unit> # on the node: snap.kubelet-eks.daemon on Canonical's EKS image, else kubelet
  questions:
    - asked: [what is pleg, what does pleg stand for, what does PLEG is not healthy mean,
        explain pleg]
      answer: >-
        PLEG is the Pod Lifecycle Event Generator: the kubelet's loop that asks containerd every
        second for the list of containers, to see what started or died. If one round does not finish
        in three minutes, the node is marked NotReady. So it means that the runtime is slow or
        stuck.
    - asked: [how many pods per node is too many, what max pods should I set to stop the flapping,
        should we lower pod density]
      answer: >-
        Kubernetes is tested to 110 pods a node, but the rate of starts and exec probes matters more
        than the count. Lower `maxPods` or raise requests until
        `kubelet_pleg_relist_duration_seconds` stays under a second or so.
    - asked: [can I raise the pleg threshold, can the 3 minute timeout be changed, can I tune pleg]
      answer: >-
        No, the three minutes are fixed in the kubelet. Relieve the runtime instead: fewer container
        starts, HTTP probes in place of exec, and a faster disk.
    - asked: [will it come back after the restart, is the restart a permanent fix,
        why does pleg keep recurring]
      answer: >-
        A restart clears a hung runtime, but not what overloaded it. Expect it again unless the node
        gets fewer container starts, more memory or a faster disk.
    - asked: [should I replace the node or restart containerd, restart or replace,
        is a restart enough]
      answer: >-
        Restart first, which leaves containers running. Replace the node if it is not Ready in a few
        minutes, or if it flaps again.
    - asked: [what does that mean in plain words, explain it simply, eli5]
      answer: >-
        The kubelet keeps asking the container runtime to list its containers. When no answer comes
        for three minutes, it marks the node NotReady.
    - asked: [how do I find what is slowing the runtime, which container is stuck,
        how do I find the culprit]
      answer: >-
        On the node, run `time sudo ctr -n k8s.io tasks ls` and `journalctl -u containerd --since
        -30m`. One container ID in repeated timeouts is the culprit; if all is slow, look at disk
        I/O and CPU.
  links:
    - {title: A node is NotReady because PLEG is not healthy, url: 'https://github.com/awslabs/amazon-eks-ami/issues/195'}
    - {title: 'Kubernetes scaling theory: churn and PLEG', url: 'https://github.com/aws/aws-eks-best-practices/blob/master/latest/bpg/scalability/scaling_theory.adoc'}
  examples:
    match:
      - 'kubelet: "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 7m12.7s ago; threshold is 3m0s"'
    described_as:
      - busy nodes flap between ready and not ready every few minutes
      - >-
        Our densest workers, with lots of cron jobs, keep switching between Ready and NotReady. Pods
        on them hang in creating or terminating, and docker ps or crictl ps takes minutes to return.
      - >-
        Busy workers flap NotReady every few minutes with a message that PLEG was last seen active
        three minutes ago.
      - >-
        With hundreds of short cron pods on a host, docker ps or crictl ps takes forever and the
        node drops out.
      - >-
        One container hangs on inspect and the whole node turns unhealthy until we restart the
        runtime.
    no_match:
      - >-
        kubelet: "Skipping pod synchronization" err="[container runtime status check may not have
        completed yet, PLEG is not healthy: pleg has yet to be successful]"
      - >-
        kubelet[2210]: "SyncLoop (PLEG): event for pod" pod="shop/web-0"
        event={"Type":"ContainerStarted"}

- id: container-runtime-down
  title: The container runtime is not running
  match:
    - text: container runtime is down
      unless: [pleg has yet to be successful]
    - text: containerd.sock connect connection refused
      when: {about_eks: true}
    - text: containerd.sock connect no such file or directory
      near: ['{kubelet|crictl|nodeadm|CRI v1}']
      when: {about_eks: true}
    - text: containerd.sock connect no such file or directory
      when: {about_eks: true}
      confidence: medium
      note: If a pod logs this on a Ready node, it only lacks a mount of the socket.
    - text: Failed to start containerd container runtime
      when: {about_eks: true}
      confidence: medium
    - text: containerd.service {Main process exited|Failed with result}
      when: {about_eks: true}
      confidence: medium
    - text: Cannot connect to the Docker daemon
      near: ['{failed to run Kubelet|failed to get docker version|Container runtime sanity check}']
      note: Here the runtime is Docker, so check and restart `docker` in place of containerd.
    - text: validate service connection ... {connection refused|no such file or directory}
      near: ['{kubelet|CRI v1}']
      unless: ['{dockershim.sock|crio.sock|cri-dockerd.sock}']
    - text: dockershim.sock connect {no such file or directory|connection refused}
      near: [failed to run Kubelet]
  known_as: [containerd, runtime, container runtime, containerd service, docker, socket,
    containerd running]
  cause: >-
    The kubelet cannot talk to containerd. On a new node the runtime usually exits over a
    configuration file that the user data edited; on an older one it crashed, was killed for memory,
    or ran out of disk.
  fix: >-
    Read the runtime's journal, fix what it names, and restart containerd and the kubelet. Check
    that the kubelet's `--container-runtime-endpoint` is containerd's socket. If only the newest AMI
    fails, pin the previous release and review your containerd changes.
  command: sudo systemctl restart containerd kubelet
  risk: Replacing the node stops its pods and deletes their local data.
  prevent: >-
    Change containerd only through the NodeConfig, reserve memory for it, and turn on node auto
    repair.
  safety: >-
    Safe: running containers survive a restart of containerd and the kubelet. Open `exec` and log
    streams break. Save `journalctl -u containerd` first if you will replace the node.
  meanwhile: >-
    Cordon the node and replace it. If new nodes fail too, go back to the previous launch template
    version or AMI.
  confirm: systemctl status containerd --no-pager -n 30
  proof: It is `failed`, `inactive` or `activating (auto-restart)`, and the last lines say why.
  variants:
    - when: {compute: auto-mode}
      fix: >-
        Auto Mode nodes have no shell, so delete the node's NodeClaim; another is launched. If it
        recurs, open a case with AWS.
      command: |-
        kubectl get nodeclaims # a node that is not listed is not Auto Mode's
        kubectl delete nodeclaim <claim-of-that-node>
      safety: >-
        The node is drained first, within the pods' disruption budgets but not the NodePool's, so
        delete one at a time. Its local data is lost.
      meanwhile: ""
      prevent: Set memory limits on the pods, so that they cannot starve the runtime.
      confirm: kubectl describe node {node}
      proof: The Ready condition says `container runtime is down`.
      risk: >-
        Deleting the NodeClaim evicts the node's pods and terminates the instance, with its local
        data.
    - when: {ami_family: Windows}
      fix: >-
        Start the containerd service and then the kubelet. If it stops again, read the `EKS` event
        log and move to the latest AMI.
      command: Start-Service containerd, kubelet, kube-proxy
      safety: It only starts services that are stopped.
      prevent: Reserve memory for the system with `--system-reserved`, and keep the AMI current.
      confirm: kubectl describe node {node}
      proof: The Ready condition says `container runtime is down`.
    - when: {ami_family: Bottlerocket}
      command: >-
        systemctl restart containerd kubelet # on the host: enter-admin-container, then sudo sheltie
      prevent: Reserve memory for containerd, and turn on node auto repair.
    - when: {ami_family: Ubuntu}
      command: >-
        sudo systemctl restart containerd <kubelet-unit> # snap.kubelet-eks.daemon on Canonical's
        EKS image, else kubelet
  questions:
    - asked: [do I need to drain first, should I cordon before restarting containerd,
        must I drain the node]
      answer: >-
        No. Running containers survive the restart, and a drain cannot finish while the runtime is
        down. A cordon is enough.
    - asked: [how do I check containerd is healthy again, how do I verify the runtime is back,
        how do I know the restart worked]
      answer: >-
        `systemctl is-active containerd kubelet` prints `active` twice, and `kubectl get node {node}`
        shows Ready within a minute.
    - asked: [why did containerd die, where are its logs, how do I find what killed it]
      answer: >-
        Read `journalctl -u containerd --since -1h`, then `dmesg -T | grep -i oom` and `df -h
        /var/lib/containerd`.
    - asked: [will my containers survive the restart, does it kill the pods]
      answer: >-
        Running containers survive, since their shims are separate processes. Open `exec` and log
        streams drop.
  links:
    - {title: containerd does not start after an AMI update, url: 'https://github.com/awslabs/amazon-eks-ami/issues/1629'}
    - {title: Node health and automatic repair, url: 'https://docs.aws.amazon.com/eks/latest/userguide/node-health.html'}
  examples:
    match:
      - Ready False KubeletNotReady container runtime is down
    described_as:
      - crictl cannot connect on the node and nothing starts there
      - >-
        The node went NotReady and the kubelet says it can't dial containerd.sock, connection
        refused. Restarting the service brings it back.
      - >-
        Our patching job upgraded the containerd package on live workers and it didn't come back up,
        so all their pods are frozen.
      - systemctl shows the runtime as failed on one host, and the node condition says it is down.
    no_match:
      - >-
        Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon
        running?
      - >-
        Ready False KubeletNotReady container runtime network not ready: NetworkReady=false
        reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not
        initialized
      - >-
        crictl on ip-10-0-3-17.ec2.internal: validate service connection: validate CRI v1 runtime
        API for endpoint "unix:///var/run/dockershim.sock": dial unix /var/run/dockershim.sock:
        connect: no such file or directory

- id: node-instance-interrupted
  title: The node's instance was reclaimed, stopped or has failed
  match:
    - text: Pod was terminated in response to imminent node shutdown
      when: {about_eks: true}
    - text: Pod was rejected as the node is shutting down
      when: {about_eks: true}
    - KubeletNotReady node is shutting down
    - text: Deleting node ... because it does not exist in the cloud provider
      when: {about_eks: true}
      confidence: medium
      note: An ordinary scale-down ends with this line too.
    - text: "{Instance reachability check failed|System reachability check failed}"
      when: {about_eks: true}
    - text: DeletingNode ... because it does not exist in the cloud provider
      confidence: medium
  known_as: [spot, spot interruption, instance, terminated, status checks, hardware,
    instance running, retirement, maintenance]
  cause: >-
    The instance behind {node} went away without a drain: a Spot reclaim, an Auto Scaling scale-in or
    zone rebalance, scheduled maintenance, or failed hardware. The Node stays NotReady until the cloud
    controller removes it.
  fix: >-
    Read the instance's state reason and the Auto Scaling activity. Use managed node groups,
    Karpenter's interruption queue or the Node Termination Handler, so that pods are drained first,
    and spread Spot over more instance types. Terminate an instance that fails its status checks.
  command:
    default: |-
      # only for an instance that still exists and fails its status checks
      aws autoscaling terminate-instance-in-auto-scaling-group --instance-id <failed-instance> --region {region} --no-should-decrement-desired-capacity
    karpenter: |-
      # only for a Node that stays NotReady; Karpenter terminates its instance
      kubectl delete nodeclaim <claim-of-that-node>
  prevent: >-
    Run several replicas across zones, and handle interruption notices with managed node groups,
    Karpenter's queue or the Node Termination Handler.
  risk: Terminating the instance deletes its local data.
  safety: >-
    Safe for an instance that is already dead: a replacement is launched, and its EBS volumes are
    freed for the pods. Instance store and `emptyDir` data are lost for good.
  meanwhile: Add a node by hand, so that the displaced pods have room.
  confirm: >-
    aws ec2 describe-instances --instance-ids {instance} --region {region} --query
    'Reservations[].Instances[].[State.Name,StateReason.Message]'
  proof: >-
    It is `terminated`, `shutting-down` or `stopped`, with the reason, or no longer listed. For one
    that is `running`, read its status checks.
  variants:
    - when: {compute: auto-mode}
      fix: >-
        Auto Mode handles interruption notices and launches a replacement by itself. Run several
        replicas, and let Spot use more instance types. Delete the NodeClaim of a Node that stays
        NotReady.
      command: |-
        # only for a Node that stays NotReady; Auto Mode terminates its instance
        kubectl delete nodeclaim <claim-of-that-node>
    - when: {compute: karpenter}
      fix: >-
        Read the instance's state reason. Give Karpenter its interruption queue
        (`settings.interruptionQueue`), so that pods are drained first, and let Spot use more
        instance types. Delete the NodeClaim of a Node that stays NotReady; Karpenter terminates its
        instance.
      command: |-
        # only for a Node that stays NotReady; Karpenter terminates its instance
        kubectl delete nodeclaim <claim-of-that-node>
  questions:
    - asked:
        - the instance is gone but the node is still listed
        - can I delete the node object
        - how do I remove a dead node from kubectl
      answer: >-
        EKS removes the Node within minutes of the instance's termination. A stopped instance stays
        listed; once you are sure that it is off, `kubectl delete node <node>` is safe and releases
        its pods.
    - asked:
        - what is a system status check
        - what is the difference between system and instance status checks
        - what does 1/2 checks passed mean
      answer: >-
        The system check is AWS's host and network; a stop and start or a replacement cures it. The
        instance check is your operating system, and usually fails from exhausted memory or a kernel
        fault.
    - asked: [was it a spot reclaim, how do I tell why it went away, did aws take it]
      answer: >-
        `aws ec2 describe-instances --instance-ids <id> --query
        'Reservations[].Instances[].StateReason'` shows `Server.SpotInstanceTermination` for about
        an hour. Later, look for `BidEvictedEvent` in CloudTrail.
    - asked:
        - how much warning do we get
        - can pods drain before the interruption
        - do I need the termination handler
      answer: >-
        Spot gives two minutes. Managed node groups drain by themselves, Karpenter does with its
        interruption queue, and self-managed groups need aws-node-termination-handler.
    - asked:
        - how do we get interrupted less
        - should we leave spot
        - how do I keep critical pods off spot
      answer: >-
        Allow many instance types and zones. Pin what cannot move with a selector on
        `eks.amazonaws.com/capacityType: ON_DEMAND` or `karpenter.sh/capacity-type: on-demand`.
    - asked:
        - is it safe to terminate with a statefulset on it
        - what happens to its ebs volume
        - will the pvc survive
      answer: >-
        The PVC's EBS volume survives, and reattaches to a node in the same zone once the instance
        has terminated. Only `emptyDir`, `hostPath` and instance store data is lost.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - ip-10-0-3-17.ec2.internal Ready False KubeletNotReady node is shutting down
    described_as:
      - nodes vanish without warning and leave terminated pods behind
      - >-
        Spot workers disappear in the middle of the day with no drain. The node hangs around as not
        ready for a few minutes, and requests fail until its pods are started elsewhere.
      - >-
        A long training job died at 3am and its host is simply gone. The ASG activity says it was
        taken out of service after an EC2 health check.
      - >-
        We got a retirement notice about degraded hardware, and now that worker is unreachable with
        a failed system status check.
      - >-
        Pods show Terminated in response to imminent node shutdown several times a day, only on the
        cheap preemptible capacity.
    no_match:
      - >-
        Normal NodeReady node/ip-10-0-3-17.ec2.internal Node ip-10-0-3-17.ec2.internal status is
        now: NodeReady
      - Ready False KubeletNotReady container runtime is down on ip-10-0-3-17.ec2.internal

- id: node-kernel-stalled
  title: The node's kernel stalled or crashed
  match:
    - text: soft lockup CPU ... stuck for
      when: {about_eks: true}
    - text: task ... blocked for more than {seconds:int} seconds
      when: {about_eks: true}
    - text: "{kernel BUG at|BUG unable to handle|Kernel panic not syncing}"
      when: {about_eks: true}
      unless: ["Unable to mount root"]
    - A kernel bug was detected and reported by the Linux kernel
    - has been blocked from scheduling for a long period of time
    - text: "{SoftLockup|KernelBug|KernelDeadlock}"
      near: ["Warning"]
      unless: ["KernelHasNoDeadlock"]
      when: {about_eks: true}
    - text: unregister_netdevice waiting for ... to become free
      when: {about_eks: true}
    - mentions:
        - "kernel panic|soft lockup|kernel bug|hung task|kernel crash*"
        - "node*|worker*"
        - "eks|ami|bottlerocket"
  known_as: [kernel, kernel panic, panic, soft lockup, hung task, dmesg]
  cause: >-
    The kernel on {node} reported a lockup, a hung task or a bug. It follows severe memory or I/O
    pressure, a dead NFS or EFS mount, or a regression in the AMI's kernel or a security agent's
    module.
  fix: >-
    Save the console output, then replace the node. If it began with an AMI release, pin the previous
    one and look for a fixed release. Otherwise check the node's memory and disk load at that time.
  risk: Replacing nodes evicts their pods.
  safety: >-
    A reboot or replacement stops the node's pods, which a stalled node is not serving anyway. Save
    the console output first.
  meanwhile: >-
    Reboot or terminate the instance. If it began with an AMI update, keep the nodes on the older
    release.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    It shows `soft lockup`, `blocked for more than`, `kernel BUG` or `Kernel panic`. On Xen types
    such as t2, leave out `--latest`.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "ip-10-0-3-17.ec2.internal kernel: watchdog: BUG: soft lockup - CPU#2 stuck for 22s! [kubelet:3120]"
    described_as:
      - nodes hang or reboot at random since the last ami update

- id: node-disk-failed
  title: A disk on the node is failing
  match:
    - BlockDeviceIOError
    - I/O error detected on block device
    - text: "{I/O error dev nvme|Buffer I/O error on dev|Corruption of in-memory data detected|Remounting filesystem read-only}"
      when: {about_eks: true}
    - text: /var/lib/containerd ... input/output error
      when: {about_eks: true}
    - text: nvme ... QID {queue:int} timeout {aborting|reset controller}
      when: {about_eks: true}
      confidence: medium
  known_as: [disk failure, io errors, read only, filesystem, volume health]
  cause: >-
    The kernel is getting I/O errors from an instance store drive or an impaired EBS volume, or has
    shut the file system down after them. Containers on {node} can no longer write.
  fix: >-
    Cordon and drain the node, then replace it. Check the volume's status in EC2, and restore a data
    volume from a snapshot if it is impaired.
  risk: Draining evicts the node's pods, and instance store data is lost with the instance.
  meanwhile: >-
    Cordon and drain the node, which evicts its pods and deletes their `emptyDir` data, then replace
    the instance. Snapshot the volume before the drain if you need anything on it.
  confirm: sudo dmesg -T | grep -iE 'I/O error|nvme|xfs'
  proof: It prints `I/O error`, NVMe timeouts or an XFS shutdown.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - Warning BlockDeviceIOError node/ip-10-0-3-17.ec2.internal I/O error detected on block device nvme1n1 at sector 20480
    described_as:
      - every pod on one node gets input output errors

- id: runc-cpu-quota-rejected
  title: The kernel rejects a container's CPU quota
  match:
    - cpu.cfs_quota_us invalid argument
  cause: >-
    On cgroup v1 a container's CPU quota may not exceed its pod's. runc 1.3.2, in the AL2 AMI
    v20251103, rounds the container's quota up to a whole 10m, so a limit such as 125m lands above the
    pod's and the container fails to start.
  fix: Round CPU limits to a multiple of 10m. Or move to AL2023, which uses cgroup v2.
  risk: Changing a limit restarts the workload's pods, and a move to AL2023 replaces the nodes.
  confirm: runc --version
  proof: It prints 1.3.2, and the container's CPU limit is no multiple of 10m.
  links:
    - {title: Containers fail to write cpu.cfs_quota_us, url: "https://github.com/awslabs/amazon-eks-ami/issues/2498"}
  examples:
    match:
      - "error setting cgroup config for procHooks process: failed to write \"13000\": write /sys/fs/cgroup/cpu,cpuacct/kubepods.slice/web.scope/cpu.cfs_quota_us: invalid argument: unknown"
    described_as:
      - only pods with odd cpu limits fail on the new image
      - After the November image update, containers with a CPU limit like 125m will not start, with an invalid argument while writing a cgroup file. Those with round limits start fine.

- id: workload-unaware-of-cgroup-v2
  title: An old runtime cannot read its limits under cgroup v2
  match:
    - text: /sys/fs/cgroup/memory/memory.limit_in_bytes no such file
      when: {about_eks: true}
    - mentions:
        - "al2023|amazon linux 2023|cgroup v2|cgroupv2"
        - "java|jvm|jdk|dotnet|heap"
        - "oom*|more memory|memory usage|host memory"
    - mentions:
        - "al2|amazon linux 2"
        - "al2023|bottlerocket|amazon linux 2023"
        - "more memory|higher memory|memory usage|memory utilization"
        - "switch*|migrat*|moved|moving|upgrad*"
  known_as: [cgroup v2, cgroup, jvm, java version, jdk, heap]
  cause: >-
    AL2023 and current Bottlerocket use cgroup v2. Older JVMs, .NET versions and agents look for the
    v1 files, size themselves from the host's memory, and get OOM-killed. cgroup v2 also counts
    memory differently, and from Kubernetes 1.28 kills all of a container's processes together.
  fix: >-
    Set an explicit heap size now. Then update the runtime: JDK 8u372, 11.0.16 or 15 and later read
    cgroup v2.
  safety: >-
    Safe: it rolls only that workload. Leave about a quarter of the limit outside the heap.
  command:
    default: |-
      kubectl -n <namespace> set env deployment/<name> JAVA_TOOL_OPTIONS=-Xmx<three-quarters-of-the-limit>m  # until the runtime is upgraded
  risk: >-
    Changing the environment restarts the workload's pods. The command overwrites any existing
    `JAVA_TOOL_OPTIONS`, such as an agent's, so include those.
  meanwhile: >-
    Set the heap by hand, with no rebuild: `JAVA_TOOL_OPTIONS=-Xmx<size>` at about 75% of the
    container's limit, or `--max-old-space-size` in `NODE_OPTIONS`.
  confirm: kubectl -n <namespace> exec <pod> -- java -XshowSettings:vm -version
  proof: The estimated maximum heap is a quarter of the node's memory, not of the container's limit.
  questions:
    - asked: [which java version supports cgroup v2, which jdk do we need,
        what is the minimum version]
      answer: >-
        OpenJDK 8u372, 11.0.16, and 15 or later. Older ones size the heap from the node's memory,
        not the container's limit.
    - asked: [can I fix it without rebuilding the image, is there a flag or env var,
        does MaxRAMPercentage help]
      answer: >-
        Set an absolute heap with `JAVA_TOOL_OPTIONS=-Xmx<size>` in the pod spec. `MaxRAMPercentage`
        does not help, since it takes its share of the node's memory.
    - asked: [how do I check the cgroup version, is this node on v2,
        how do I see what heap the jvm picked]
      answer: >-
        `stat -fc %T /sys/fs/cgroup` prints `cgroup2fs` on v2. In the container, `java
        -XshowSettings:system -version` shows the limit that the JVM sees.
  links:
    - {title: About cgroup v2, url: "https://kubernetes.io/docs/concepts/architecture/cgroups/"}
  examples:
    match:
      - after moving to AL2023 our java pods get OOMKilled with the same limits
    described_as:
      - same services use far more memory on the new node image
      - After we changed the node operating system our older Java services size their heap for the whole machine instead of the container limit, and get killed. The images and manifests did not change.
      - >-
        After moving to AL2023 our Java 8 services get OOMKilled with the same limits. The heap
        seems sized from the whole host.
      - >-
        Old .NET and Node apps use far more memory on the new node image and restart all the time.
      - >-
        Our entrypoint reads memory.limit_in_bytes under /sys/fs/cgroup and the file is gone since
        the OS upgrade.

- id: pod-stuck-terminating-on-node
  title: The container runtime cannot stop a pod
  match:
    - PodStuckTerminating
    - is stuck terminating Restarting kubelet
    - text: "{KillContainerError|KillPodSandboxError} ... {DeadlineExceeded|context deadline exceeded}"
      when: {about_eks: true}
    - text: StopPodSandbox ... from runtime service failed ... DeadlineExceeded
      when: {about_eks: true}
  known_as: [containerd, runtime, d state, hung mount, nfs, killpod]
  cause: >-
    containerd or Docker timed out while stopping a container. Its process is blocked in the kernel,
    often on a dead NFS or EFS mount, or its shim hangs. Such pods hold up drains and node group
    updates.
  fix: >-
    Restart containerd and the kubelet on the node, or replace the node. If it recurs, update the AMI
    and look for processes in state D. A forced delete removes only the pod object, and the process
    may go on running.
  command: sudo systemctl restart containerd kubelet
  risk: >-
    Replacing nodes evicts their pods, and a forced delete can leave two copies of a StatefulSet's
    pod running.
  safety: >-
    Restarting containerd and the kubelet leaves other containers running. A forced delete is unsafe
    for a StatefulSet, as the old process may still write.
  confirm: ps -eo stat,pid,wchan:24,comm | grep '^D'
  proof: >-
    A process of that container stays in state `D`, often waiting in `nfs` or `rpc`. With none, the
    shim hangs.
  links:
    - {title: Pods fail to stop on one AMI release, url: "https://github.com/awslabs/amazon-eks-ami/issues/648"}
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "kubelet error killing pod: failed to \"KillContainer\" for \"web\" with KillContainerError: \"rpc error: code = DeadlineExceeded desc = context deadline exceeded\""
    described_as:
      - pods on one node sit in terminating for hours
      - After an image update, deleted pods stay in Terminating indefinitely on some workers, with kill timeouts in their events. They have no finalizers, and only restarting the runtime or the machine clears them.
      - >-
        Pods hang in Terminating for hours on a healthy node with FailedKillPod events. No
        finalizers; only force delete clears them.
      - >-
        The drain never finishes because one container won't die, its process is in D state on an
        NFS mount.
      - >-
        Old replicas linger after each deploy, with stop container deadline exceeded, until
        containerd is restarted.

- id: node-interface-down
  title: A network interface on the node is down
  match:
    - text: "{InterfaceNotUp|InterfaceNotRunning|MissingLoopbackInterface}"
      unless: [nodeUnhealthyReason]
    - Interface Name ... MAC ... is not up
  known_as: [interface, link down, eni, nic]
  cause: >-
    The node monitoring agent found an interface that is not up and set NetworkingReady to False,
    which can trigger auto repair. Either an ENI really failed, or it is an unused device such as an
    InfiniBand interface.
  fix: >-
    If pods use that interface, replace the node. If not, exclude it with the agent's
    `excludedInterfaceNameRegexps`.
  risk: Replacing nodes evicts their pods.
  confirm: ip -brief link
  proof: The interface that the event names is `DOWN`.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "NetworkingReady False InterfaceNotUp Interface Name: \"ens7\", MAC: \"0a:33:ea:bb:98:59\" is not up"
    described_as:
      - auto repair keeps replacing nodes over networking
    no_match:
      - |
        nodeRepairConfigOverrides:
          - nodeUnhealthyReason: InterfaceNotUp
            minRepairWaitTimeMins: 30

- id: node-mac-address-policy
  title: systemd changes the MAC addresses of pod interfaces
  match:
    - MACAddressPolicyMisconfigured
    - MACAddressPolicy in ... instead of none
    - mentions:
        - "MACAddressPolicy"
        - "persistent"
        - "pod*|cni|veth"
        - "fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't|connectivity|timeout*"
  cause: >-
    With `MACAddressPolicy=persistent`, udev gives a pod's veth a new MAC after the VPC CNI has pinned
    the old one in the pod's ARP table, so the pod has no connectivity. It affects Ubuntu 22.04,
    custom images, and AL2023 nodes whose systemd was updated in place.
  fix: >-
    Set `MACAddressPolicy=none` in a drop-in under `/etc/systemd/network/99-default.link.d/`, as
    current EKS AMIs do, and recreate the affected pods.
  risk: Recreating the pods interrupts them.
  confirm: grep -r MACAddressPolicy /etc/systemd/network /usr/lib/systemd/network
  proof: It finds `MACAddressPolicy=persistent`, and no drop-in that sets `none`.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - Warning MACAddressPolicyMisconfigured MACAddressPolicy in /usr/lib/systemd/network/99-default.link is set to "persistent" instead of 'none'
    described_as:
      - new pods lost all networking after we ran dnf update on the nodes

- id: kubelet-cannot-report-status
  kind: symptom
  title: The kubelet cannot send its heartbeat
  priority: low
  match:
    - text: Error updating node status will retry
      when: {about_eks: true}
    - update node status exceeds retry count
    - text: Failed to update {node |}lease
      near: [kube-node-lease]
      when: {about_eks: true}
  cause: >-
    A registered kubelet's status or lease updates are failing, and the node turns NotReady if that
    lasts about 40 seconds. The node is starved of memory or CPU, its path to the API server broke, or
    its role is no longer mapped.
  fix: >-
    A few lines during a control plane update are normal. For `Unauthorized`, restore the node role's
    access entry or aws-auth line. For timeouts on one node check its memory and load; on all nodes,
    recent security group, route and endpoint changes.
  confirm: journalctl -u kubelet --no-pager -n 100
  causes:
    - rule: node-memory-exhausted
      how_to_tell: One busy node times out, and other processes on it stall too.
    - rule: security-group-blocks-api-server
      how_to_tell: Every node times out on 443 after a network change.
    - rule: node-role-not-mapped
      how_to_tell: The error is Unauthorized.
    - rule: public-access-cidrs-block-nodes
      how_to_tell: It began when the public endpoint was restricted.
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "kubelet: \"Unable to update node status\" err=\"update node status exceeds retry count\""
    described_as:
      - kubelet keeps failing to update its lease

- id: networkd-removes-pod-routes
  title: systemd-networkd is removing the CNI's routes
  match:
    - "{MissingIPRoutes|MissingIPRules|MissingDefaultRoutes}"
    - Missing default route rules for table
    - mentions:
        - "systemd-networkd|ec2-net-utils"
        - "secondary eni*|ip rule*|routing rule*|route*"
        - "race|racing|flush*|remov*|delet*|missing"
        - "cni|pod*"
    - mentions:
        - "eni|ens6|ens7|secondary interface"
        - "missing ip|no ip|lost its ip|without an ip|does not have ip"
        - "pod*"
        - "connectivity|cannot connect|can't connect|unreachable"
  cause: >-
    The routes and rules that the VPC CNI made for pod addresses are gone. On AL2023 and Ubuntu,
    systemd-networkd or amazon-ec2-net-utils takes over secondary ENIs or flushes foreign rules when
    it restarts, so only some pods on a node lose traffic.
  fix: >-
    Restart the node's aws-node pod and recreate the affected pods. Use the latest EKS AMI, and do
    not restart networkd from user data. On custom images leave secondary ENIs unmanaged and set
    `ManageForeignRoutingPolicyRules=no`.
  risk: Recreating the pods interrupts them, and no pod starts on the node while aws-node restarts.
  confirm: networkctl list
  proof: A secondary interface, such as `ens6`, is `configured` instead of `unmanaged`.
  links:
    - {title: A race between the VPC CNI and systemd-networkd, url: "https://github.com/aws/amazon-vpc-cni-k8s/issues/3162"}
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - Warning MissingDefaultRoutes node/ip-10-0-3-17.ec2.internal Missing default route rules for table 2
    described_as:
      - only pods on the second network interface have no connectivity
      - Since moving to Amazon Linux 2023 or Ubuntu, some pods on a node cannot reach anything while their neighbours can. The broken ones have addresses from an additional interface, and ip rule shows entries missing.

- id: pod-exceeds-ephemeral-storage-limit
  title: The kubelet evicted a pod for exceeding its own storage limit
  priority: low
  match:
    - ephemeral local storage usage exceeds the total limit of containers
    - exceeded its local ephemeral storage limit
    - Usage of EmptyDir volume ... exceeds the limit
  outranks: [pods-evicted-by-kubelet]
  known_as: [ephemeral storage limit, storage limit, pod limit, sizelimit, limitrange]
  cause: >-
    The pod wrote more to its file system, logs or `emptyDir` than its `ephemeral-storage` limit or
    `sizeLimit` allows. The node's disk need not be full, and a larger one does not help.
  fix: Raise that limit, which may come from a LimitRange, or write less or to a persistent volume.
  command: kubectl -n <namespace> set resources deployment/<name> -c <container> --requests=ephemeral-storage=5Gi --limits=ephemeral-storage=10Gi
  risk: Changing the limit restarts the workload's pods.
  safety: >-
    Safe: it rolls only that Deployment. Keep the limit well under the node's free disk, or the next
    overrun evicts its neighbours too.
  confirm: kubectl -n <namespace> describe pod <pod>
  proof: >-
    It is `Evicted`, and the message gives the same size as its `ephemeral-storage` limit or
    `SizeLimit`.
  links:
    - {title: Local ephemeral storage, url: "https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/"}
  examples:
    match:
      - Warning Evicted kubelet Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.
      - Usage of EmptyDir volume "cache" exceeds the limit "1Gi".
      - Container web exceeded its local ephemeral storage limit "2Gi".
    described_as:
      - >-
        One job is evicted for storage at the same point every time, on nodes that have plenty of
        free disk.
      - >-
        One job is always evicted after writing about 1Gi to /tmp, although the node's disk is
        nearly empty.
      - The pod gets killed because its emptyDir went over the sizeLimit.
      - >-
        Since a LimitRange added default storage limits, our builds are evicted for local usage
        above the total limit of containers.

- id: kubelet-runtime-message-too-large
  title: The node has too many dead containers for the kubelet to list
  match:
    - text: grpc {received|trying to send} message larger than max
      near: ["{ListPodSandbox|ListContainers|GenericPLEG|ListImages}"]
    - ContainerGCFailed ... received message larger than max
  outranks: [pleg-not-healthy]
  cause: >-
    So many exited containers and sandboxes have piled up that the runtime's list exceeds the gRPC
    size limit. The kubelet can then neither see its pods nor collect the garbage, and the node turns
    NotReady.
  fix: >-
    Replace the node, or remove stopped sandboxes with `crictl rmp` and restart the kubelet. Then fix
    the job or crash loop that creates them.
  risk: Replacing nodes evicts their pods.
  confirm: sudo ctr -n k8s.io containers ls -q | wc -l
  proof: It counts thousands, far more than the node's running containers.
  links:
    - {title: Debugging nodes with crictl, url: "https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/"}
  examples:
    match:
      - "kubelet: \"ListPodSandbox with filter from runtime service failed\" err=\"rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (16791234 vs. 16777216)\""
    described_as:
      - A worker that runs thousands of short jobs went not ready, and restarting the kubelet does not help.
