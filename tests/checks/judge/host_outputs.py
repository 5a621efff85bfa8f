"""What commands print on a node, broken and healthy."""

API = "0123456789ABCDEF0123456789ABCDEF.gr7.eu-west-1.eks.amazonaws.com"
DF = "Filesystem Size Used Avail Use% Mounted on\n/dev/loop0 64M 64M 0 100% /\n"
PS = "USER PID %CPU %MEM VSZ RSS TTY STAT START TIME COMMAND\n"
CPU = "%Cpu(s): 9.0 us, 1.0 sy, 0.0 ni, 5.0 id, {} wa, 0.0 hi, 0.0 si, {} st"
UNIT = "● {}.service - a unit\n  Loaded: loaded\n  Active: {{}} since Mon"
POD = "/var/lib/kubelet/pods/0a1b-2c3d/volumes/kubernetes.io~empty-dir/work"
# The rule, an output with a gap, what fills it when broken and when healthy, and a word of the answer.
CASES = [
    ("node-disk-pressure", DF + "/dev/xvda1 50G 1G 1G {}% /", "93", "41", "93% full"),
    ("node-inodes-exhausted", "$ df -i | tail -1\n/dev/xvda1 900 1 1 {}% /", "99", "3", "99%"),
    ("emptydir-fills-node-disk", "{0}\t/var/lib/kubelet\n{0}\t" + POD, "40G", "9M", "work"),
    ("container-logs-fill-disk", "$ cd /var/log && du -sm *\n{} pods", "20480", "90", "20 GiB"),
    ("node-system-logs-fill-disk", "{}  /var/log/messages", "11G", "0.2G", "messages"),
    ("unused-images-fill-disk", "the disk fills\n{}  /var/lib/containerd", "70G", "2G", "70 GiB"),
    (
        "container-layer-fills-disk",
        "CONTAINER NAME CPU % MEM DISK INODES\n0123456789abc web 1.0 10MB {} 9",
        "30GB",
        "4kB",
        "web",
    ),
    ("memory-emptydir-fills-ram", "tmpfs 10G 1G 1G {}% " + POD, "90", "1", "9 GiB"),
    ("node-memory-exhausted", "$ free -m\nMem: 8000 1 1 1 1 {}", "90", "5000", "90 MiB"),
    ("pod-leaks-memory", PS + "app 71 1.0 {} 1 1 ? S 1:00 0:01 /bin/node x", "85", None, "pid 71"),
    ("pod-leaks-memory", "NAME CPU(cores) MEMORY(bytes)\nweb-0 5m {}", "20000Mi", None, "web-0"),
    ("node-reserves-too-little", PS + "root 9 {} 1 1 1 ? S 1 1 kubelet", "150", None, "1.5 cores"),
    (
        "node-memory-exhausted",
        "$ dmesg\nOut of memory: Killed process 7 ({}) anon-rss:9kB",
        "ruby",
        None,
        "ruby",
    ),
    ("node-pids-exhausted", "NLWP PID COMMAND\n{} 7 java", "30000", "200", "30000 threads"),
    ("node-cpu-credits-exhausted", CPU.format("0.0", "{}"), "70.0", "0.1", "70%"),
    ("node-disk-io-throttled", CPU.format("{}", "0.0"), "60.5", "0.1", "60.5%"),
    (
        "conntrack-table-full",
        "$ cat /proc/sys/net/netfilter/nf_conntrack_{{count,max}}\n{}\n131072",
        "131000",
        "900",
        "131072",
    ),
    ("node-network-allowance-exceeded", "  pps_allowance_exceeded: {}", "80000", "3", "pps"),
    ("node-clock-skew", "System time : {} seconds fast of NTP time", "700.2", "0.01", "700"),
    ("node-clock-skew", "System clock synchronized: {}", "no", "yes", "synchronized"),
    ("container-runtime-down", UNIT.format("containerd"), "failed", "active (running)", "failed"),
    ("kubelet-not-configured", UNIT.format("kubelet"), "inactive (dead)", "active", "dead"),
    ("gpu-driver-not-on-node", "$ nvidia-smi -L\n{}", "not found", "GPU 0: Tesla T4", "installed"),
    (
        "security-group-blocks-api-server",
        f"$ nc -zv {API} 443\n{{}}",
        "nc: connect to 10.0.0.9 port 443 failed: Connection timed out",
        "Ncat: Connected to 10.0.0.9:443.",
        "10.0.0.9",
    ),
    (
        "nodes-have-no-route-out",
        "$ curl -I https://ec2.eu-west-1.amazonaws.com\n{}",
        "curl: (28) Connection timed out",
        "HTTP/1.1 400 Bad Request",
        "ec2.eu-west-1",
    ),
    (
        "security-group-blocks-api-server",
        "$ curl -vk $URL/readyz\n* Trying 10.0.0.9:443...\n{}",
        "curl: (28) timed out",
        "ok",
        "10.0.0.9",
    ),
    (
        "container-logs-fill-disk",
        "-rw-r----- 1 root root {} May 1 09:00 /var/log/pods/a_b/0.log",
        "30G",
        "9M",
        "a_b",
    ),
    (
        "node-file-descriptors-exhausted",
        "$ cat /proc/sys/fs/file-nr\n{} 0 65536",
        "65000",
        "900",
        "65536",
    ),
    ("vpc-dns-disabled", f"$ dig +short {API}\n{{}}", ";; timed out", "10.0.0.9", "resolver"),
    (
        "private-endpoint-unreachable",
        f"on my laptop:\n$ curl https://{API}\n{{}}",
        "curl: (28) Connection timed out",
        None,
        "times out",
    ),
]
