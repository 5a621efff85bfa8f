"""The first line of each format. They stand apart from the parsers, which are slow to import."""

import re

# A log's own records are JSON too, and there may be a million of them.
JSON = re.compile(
    r'\s*(?:\{\s*(?:$|"(?!level"|ts"|time"|log"|msg"))|\[\s*(?:$|["{\[\]])|"\w+": *[{\[])'
)
YAML = re.compile(
    r"""\s*(?:- )*[A-Za-z]\w*:(?: +\S+)? *$|(?:- )+(?:\S+$|Description: )|Policy: ["']"""
)
AWS_TABLE = re.compile(r"\s*(?:-{12,}|\|+ *[A-Za-z]\w* *\|+)\s*$")
AWS_TEXT = re.compile(r" *[A-Z][A-Z0-9]{3,}[\t ]")  # the tags of the API's shapes narrow it
TABLE = re.compile(
    r"[ `]*(?:NAME|NAMESPACE|LAST SEEN|NODE|POD)"
    r"(?:[ \t]+[A-Z][A-Z0-9_.%/-]*(?:\([a-z%]+\))?)+[ `\r]*$"
)
ROWS = re.compile(
    r"[ `]{0,12}(?:[a-z0-9<][\w.:/>-]{0,252}+[ \t]++){1,3}(?:\d+/\d+\s|(?:Not)?Ready[\s,]|N/A\s"
    r"|\d+\s+\d+\s+\d|(?:Normal|Warning) +[A-Z]|\(x\d|kubernetes\.io/kube|spot\s|on-demand\s"
    r"|(?:True|False|Unknown|<none>) +\d)"
)
DESCRIBE = re.compile(
    r"[ `]{0,12}(?:Name:\s+[a-z0-9][\w.:-]* *$"
    r"|(?:Conditions|Events|Status|Capacity|Allocatable|Allocated resources): *$"
    r"|(?:Taints|Node-Selectors|Tolerations):\s+\S"
    r"|Type\s+(?:Reason\s+Age|Status\s+[LR])|(?:Normal|Warning) +[A-Z]\w+ +[\d<]"
    r"|(?:Ready|\w+Pressure) +(?:True|False|Unknown) +[A-Z][a-z]{2},)"
)
VERSION = re.compile(r"[ `]*(?:Client|Kustomize|Server) Version: ")
REPLY = re.compile(rf"{VERSION.pattern}|[ `]*(?:No resources found|Error from server \(NotFound)")
AUTOSCALER_STATUS = re.compile(r" *+(?:Health: .{0,200})?cloudProviderTarget[=:]")
PROMPT = r" {0,4}(?:\[[^\]]{1,80}+\]|/ |[\w@:~/.-]{0,80}+ ?)[$#%❯] "
HOST_COMMAND = (
    rf"(?:{PROMPT})?(?:sudo |time |timeout \d+ |cd \S+ && |k(?:ubectl)? .{{1,200}}? -- ){{0,3}}+"
    r"(?:(?:df|du|free|top|nc|ncat) -|(?:curl|wget|nslookup|dig) (?:[-+@]|\S+\.\w|kubernetes|\$)"
    r"|ps (?:aux|-)|nvidia-smi(?:$| -)|chronyc t|timedatectl|systemctl (?:status|is-active) "
    r"|dmesg|ethtool -S|conntrack -C"
    r"|(?:cat|sysctl) \S*(?:conntrack|file-nr)|journalctl --disk-usage)"
)
HOST = re.compile(
    rf"{HOST_COMMAND}| {{0,20}}+(?:Filesystem +[A-Z1]|/dev/\w+ +\d|total +used +free"
    r"|Mem: +\d|[\d.]{1,6}[KMGT][ \t]+/|(?:USER +)?(?:PID|NLWP|%MEM|%CPU|RSS) +[A-Z%]|top - \d|%Cpu"
    r"|(?:NAMESPACE +)?(?:POD +)?NAME +CPU\(cores\) +MEMORY|Reference ID +:|System time +:"
    r"|CONTAINER +(?:NAME +)?CPU %|tmpfs +\d|-r[w-][-rwx]{7}.{1,80} /var/l"
    r"|System clock sync|[a-z_]{3,12}_allowance_exceeded: |net\.netfilter\.nf_conntrack_count"
    r"|\| NVIDIA-SMI \d|(?:[●×○*] )?(?:kubelet|containerd|nodeadm-\w+)\.service - )"
)

ALL = (JSON, YAML, AWS_TABLE, AWS_TEXT, TABLE, ROWS, DESCRIBE, REPLY, AUTOSCALER_STATUS, HOST)
