# docs/signs.md describes the format.
- rule: proxy-not-bypassed
  command: proxy|PROXY|Environment
  shows: (?i)NO_PROXY=(?P<list>\S*)
  unless: (?i)NO_PROXY=\S*(?:eks\.amazonaws|[=,]\.?amazonaws)
  beside: join*|regist*|NodeCreationFailure|not ready|notready|become nodes
  says: '`NO_PROXY` is `{list}`, which leaves out the cluster''s endpoint.'
  example: |
    $ cat /etc/systemd/system/containerd.service.d/proxy.conf
    Environment="NO_PROXY=localhost"

- rule: proxy-blocks-api-client
  command: \b(?:print)?env\b
  shows: (?i)^HTTPS_PROXY=(?P<proxy>\S+)
  unless: (?i)NO_PROXY=\S*amazonaws
  beside: kubectl|helm
  says: '`HTTPS_PROXY` is `{proxy}`, and `NO_PROXY` leaves out the cluster''s endpoint.'
  example: |
    $ env | grep -i proxy
    HTTPS_PROXY=http://proxy:3128

- rule: kubelet-swap-enabled
  command: swapon
  shows: ^(?P<it>/\S+) (?:file|partition)
  beside: kubelet|join*|regist*|NodeCreationFailure|not ready|notready|become nodes
  says: Swap is on, in {it}.
  example: |
    $ swapon --show
    /swapfile file 2G 0B -2

- rule: kubelet-cgroup-v1-refused
  command: stat .*cgroup
  shows: ^tmpfs$
  says: The node runs cgroup v1.
  example: |
    $ stat -fc %T /sys/fs/cgroup
    tmpfs

- rule: workload-unaware-of-cgroup-v2
  command: stat .*cgroup
  shows: ^cgroup2fs$
  beside: java|jvm|heap|net core|dotnet & oom*|memory
  says: The node runs cgroup v2.
  example: |
    $ stat -fc %T /sys/fs/cgroup
    cgroup2fs

- rule: cgroup-driver-mismatch
  command: containerd
  shows: SystemdCgroup = false
  beside: cgroup*|sandbox*|restart*
  says: containerd has `SystemdCgroup = false`.
  example: |
    $ containerd config dump
    SystemdCgroup = false

- rule: containerd-cri-not-loaded
  command: 'containerd|ctr '
  shows: ^disabled_plugins = .*\bcri\b|^io\.containerd\.grpc\.v1 cri .*\b(?:error|skip)$
  means: suspect
  beside: kubelet|runtime|join*|regist*|NodeCreationFailure|not ready|notready|become nodes
  says: containerd's CRI plugin is disabled, or did not load.
  example: |
    $ cat /etc/containerd/config.toml
    disabled_plugins = ["cri"]

- rule: two-cnis-installed
  command: ls .*cni/net
  shows: (?P<other>\d+-(?:calico|cilium|flannel|weave)\S*conf(?:list)?)\s ... 10-aws\.conflist|10-aws\.conflist\s ... \d+-(?:calico|flannel|weave)
  unless: cilium_bak
  beside: sandbox|ContainerCreating|cni|network*
  says: '`/etc/cni/net.d` holds another plugin''s config beside `10-aws.conflist`.'
  example: |
    $ ls /etc/cni/net.d
    05-cilium.conflist 10-aws.conflist

- rule: node-firewall-blocks-cluster-traffic
  command: systemctl .*(?:firewalld|ufw|nftables)|ufw status|firewall-cmd
  shows: 'Active: active|^(?:Status: )?active$|^running$'
  beside: timeout|timed out|times out|time out|hang*|unable to connect|dns|coredns|resolv*|lookup*|no such host|no route to host
  says: A host firewall is running.
  example: |
    $ systemctl is-active firewalld
    active

- rule: host-network-manager-breaks-pods
  command: iptables
  shows: ^-P FORWARD DROP|Chain FORWARD \(policy DROP
  beside: timeout|timed out|times out|time out|hang*|unable to connect|dns|coredns|resolv*|lookup*|no such host|reach*
  says: The `FORWARD` chain drops by default.
  example: |
    $ iptables -S FORWARD
    -P FORWARD DROP

- rule: pod-stuck-terminating-on-node
  command: '\bps '
  shows: ^D[a-z<+]* (?P<pid>\d+) .*?(?P<it>\S+)$
  beside: terminating
  says: '{it} (pid {pid}) is in uninterruptible sleep.'
  example: |
    $ ps -eo stat,pid,wchan,comm
    D 77 rpc_wait rsync

- rule: node-disk-failed
  command: dmesg
  shows: I/O error, dev (?P<it>\w+)
  means: suspect
  beside: not ready|notready|unreachable|down|dead|died|unknown|unresponsive|stopped posting|flap*
  says: The kernel reports I/O errors on {it}.
  example: |
    $ dmesg
    blk_update_request: I/O error, dev nvme1n1, sector 8

- rule: instance-store-not-mounted
  command: lsblk
  shows: ^(?P<it>nvme[1-9]n1) \S+ 0 (?P<size>\d{3,}(?:\.\d)?G|[\d.]+T) 0 disk$(?!\n\W)
  beside: disk*|no space|ephemeral storage|instance store
  says: '{it}, of {size}, is not mounted.'
  example: |
    $ lsblk
    nvme1n1 259:0 0 884.8G 0 disk

- rule: node-inotify-limit
  command: inotify
  shows: (?P<setting>max_user_(?:instances = 128|watches = 8192))$
  beside: too many open files|inotify|watch*
  says: The node has `fs.inotify.{setting}`.
  example: |
    $ sysctl fs.inotify
    fs.inotify.max_user_instances = 128

- rule: node-ip-forwarding-disabled
  command: ip_forward
  shows: (?:^|ip_forward = )0$
  means: suspect
  beside: pod*
  says: '`net.ipv4.ip_forward` is 0.'
  example: |
    $ sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 0

- rule: node-pids-exhausted
  command: pid_max
  shows: (?:^|= )(?P<most>32768)$
  says: '`kernel.pid_max` is only {most}.'
  example: |
    $ sysctl kernel.pid_max
    kernel.pid_max = 32768

- rule: gpu-fabric-manager-not-running
  command: fabricmanager
  shows: \b(?P<state>failed|inactive)\b
  beside: cuda|802|nvswitch|p4d|p5
  says: '`nvidia-fabricmanager` is `{state}`.'
  example: |
    $ systemctl is-active nvidia-fabricmanager
    failed

- rule: gpu-driver-too-old-for-cuda
  command: nvidia-smi
  shows: 'Driver Version: (?P<driver>[\d.]+) CUDA Version: (?P<cuda>[\d.]+)'
  says: The driver is {driver}, which supports CUDA up to {cuda}.
  example: |
    $ nvidia-smi
    Driver Version: 470.1 CUDA Version: 11.4

- rule: user-data-script-failed
  command: cloud-init status
  shows: 'status: error'
  means: suspect
  beside: join*|regist*|NodeCreationFailure|not ready|notready|become nodes
  says: cloud-init ended with an error.
  example: |
    $ cloud-init status
    status: error

- rule: pod-mtu-too-large
  command: \bping .*-M ?do
  shows: (?i)(?:message too long|Frag needed).*mtu ?= ?(?P<mtu>\d+)
  beside: hang*|stall*|large|timeout|timed out|times out|time out|hang*|unable to connect
  says: The path carries packets of at most {mtu} bytes.
  example: |
    $ ping -M do -s 8000 10.0.0.1
    ping: local error: message too long, mtu=1500

- rule: pleg-not-healthy
  command: crictl ps.*wc -l
  shows: \A(?P<count>[4-9]\d\d|\d{4,})$
  beside: slow*|sluggish|overload*|pleg|load|not ready|notready|unresponsive|flap*
  says: The runtime has {count} containers to list.
  example: |
    $ crictl ps -a | wc -l
    900

- rule: pods-saturate-node-cpu
  command: \buptime\b|loadavg
  shows: '(?:load average: |\A)(?P<load>(?:[5-9]\d|\d{3,})\.\d+)'
  beside: slow*|sluggish|overload*|pleg|load|not ready|notready|unresponsive|flap*
  says: The load average is {load}.
  example: |
    $ uptime
    up 1 day, load average: 120.5, 90.1, 70.0

- rule: node-disk-io-throttled
  command: \biostat\b
  shows: '%util$ ... ^(?P<it>(?:nvme|xvd)\w+) .* (?P<use>9[5-9]|100)\.\d+$'
  means: suspect
  beside: slow*|sluggish|overload*|pleg|load|not ready|notready|unresponsive|flap*
  says: '{it} is {use}% busy.'
  example: |
    $ iostat -x
    Device await %util
    xvda 90.0 99.60

- rule: container-logs-fill-disk
  command: \blsof\b
  shows: ^(?P<it>\S+) .* \d{10,} .*(?P<file>/var/log/\S+) \(deleted\)
  beside: disk*|no space|ephemeral storage
  says: '{it} holds the deleted `{file}` open, with over a gigabyte in it.'
  example: |
    $ lsof +L1
    vector 9 root 4r REG 259,1 9000000000 0 7 /var/log/pods/x/0.log (deleted)

- rule: unused-images-fill-disk
  command: crictl images.*wc -l
  shows: \A(?P<count>[1-9]\d{2,})$
  beside: disk*|no space|ephemeral storage
  says: The node holds {count} images.
  example: |
    $ crictl images | wc -l
    250
