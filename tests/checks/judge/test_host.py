"""What was run on a node, from the text to the report."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from checks.judge import host
from checks.sources.pasted import find_resources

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
TROUBLE = "our EKS node is NotReady and evicts pods\n"


@pytest.mark.parametrize(("rule", "output", "broken", "healthy", "word"), CASES)
def test_a_fault_is_named_and_a_healthy_value_rules_it_out(
    catalogue, rule, output, broken, healthy, word
):
    first = diagnose(TROUBLE + output.format(broken), catalogue).answers[0]
    assert (first.rule, first.matched_by) == (rule, "output")
    assert word in first.cause
    if healthy:
        report = diagnose("it fails\n" + output.format(healthy), catalogue)
        assert {check.status for check in report.checks} == {"pass"}
        assert rule in report.cleared


@pytest.mark.parametrize(
    "output",
    [
        "/dev/root 904M 904M 0 100% /\n/dev/nvme1n1p1 80G 8G 72G 10% /local",
        "/dev/nvme2n1 500G 499G 1G 100% /var/lib/kubelet/pods/1/volumes/kubernetes.io~csi/a/mount",
        "90G /var/lib/kubelet/pods/1/volumes/kubernetes.io~csi/a\n12G /var/lib/containerd",
        f"$ df -h /\n/dev/xvda1 500G 50G 450G 10% /\n$ du -sh {POD}\n30G {POD}",
        "NAME CPU(cores) MEMORY(bytes)\ndb-0 900m 9000Mi\ndb-1 800m 8800Mi",
    ],
)
def test_what_healthy_nodes_show_raises_nothing(catalogue, output):
    report = diagnose(output, catalogue)
    assert (report.answers, report.warnings) == ((), ())


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("kubectl hangs", "private-endpoint-unreachable"),
        ("no node joins", "node-cannot-reach-api-server"),
    ],
)
def test_the_complaint_says_where_a_try_was_made(catalogue, words, rule):
    text = f"{words}\n$ curl https://{API}\ncurl: (28) Connection timed out"
    assert diagnose(text, catalogue).answers[0].rule == rule


def test_a_units_log_and_the_words_after_an_output_stay_lines():
    text = UNIT.format("kubelet").format("failed") + "\n\nMar 04 09:12:40 ip kubelet[1]: no\nwhy?"
    ((lines, _),) = find_resources(text)
    assert lines == range(3)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(CASES), st.integers(0, 200), st.text("0123456789.%GMmiB/ \n", max_size=6))
def test_a_damaged_output_is_read_without_a_crash(case, place, noise):
    text = case[1].format(case[2])
    list(find_resources(text[:place] + noise + text[place + 1 :]))


def test_every_check_is_in_the_manual_and_names_rules_that_exist(catalogue):
    page = Path("docs/host-output.md").read_text()
    assert [check.name for check in host.CHECKS if f"`{check.name}`" not in page] == []
    assert [rule for check in host.CHECKS for rule in check.rules if not catalogue.get(rule)] == []
