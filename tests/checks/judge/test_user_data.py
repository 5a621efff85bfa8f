"""The readers of user data, on text that is mangled, huge or saved on Windows."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checks.judge import boot
from checks.judge.check import checks_in
from checks.judge.nodes.booting import asks_eks
from tests.checks.judge.cases.boot import BOOTSTRAP, FAILED, booting, in_mime, planned
from tests.checks.judge.verdicts import verdict

CHECKS = checks_in(*boot.IN_ORDER)
SHELL = """#!/bin/bash
set -o errexit
export HTTP_PROXY=http://proxy:3128 NO_PROXY=localhost,169.254.169.254
LABELS="team=web,zone=$(cat /etc/zone)"
if [ -d /data ]; then echo "found the data disk"; fi
/etc/eks/bootstrap.sh shop --use-max-pods false \\
  --b64-cluster-ca $CA --apiserver-endpoint https://a.eks.amazonaws.com --dns-cluster-ip 10.100.0.10 \\
  --kubelet-extra-args "--node-labels=$LABELS --max-pods=58 --sync-frequency=1m \\
  --register-with-taints=gpu=true:NoSchedule --eviction-hard=memory.available<5% \\
  --feature-gates=RotateKubeletServerCertificate=true"
"""
NODE_CONFIG = """apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  cluster:
    name: shop
    apiServerEndpoint: https://a.eks.amazonaws.com
    certificateAuthority: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0t
    cidr: 10.100.0.0/16
  featureGates: {InstanceIdNodeName: true}
  containerd:
    config: |
      [plugins.cri]
      sandbox = "a"
  kubelet:
    flags: [--node-labels=team=web]
    config:
      maxPods: 58
      clusterDNS: [10.100.0.10]
      shutdownGracePeriod: 30s
      featureGates: {RotateKubeletServerCertificate: true}
      evictionSoft: {memory.available: 200Mi}
      evictionSoftGracePeriod: {memory.available: 1m}
      kubeReserved: {cpu: 250m}
      enforceNodeAllocatable: [pods]
      registerWithTaints: [{key: gpu, effect: NoSchedule}]
"""
CLOUD_CONFIG = """#cloud-config
write_files:
- {path: /etc/motd, content: hello}
runcmd:
- /etc/eks/bootstrap.sh shop --kubelet-extra-args --max-pods=58
"""
TOML = """[settings.kubernetes]
cluster-name = "shop"
api-server = "https://a.eks.amazonaws.com"
cluster-certificate = "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0t"
max-pods = 58
[settings.kubernetes.node-labels]
"example.com/team" = "web"
[settings.kubernetes.node-taints]
gpu = ["true:NoSchedule"]
[settings.kubernetes.eviction-hard]
"memory.available" = "5%"
"""
POWERSHELL = """<powershell>
[string]$EKSBootstrapScriptFile = "$env:ProgramFiles\\Amazon\\EKS\\Start-EKSBootstrap.ps1"
& $EKSBootstrapScriptFile -EKSClusterName shop -KubeletExtraArgs "--node-labels=team=web" 3>&1
</powershell>
"""
HEALTHY = {
    "shell": ("AL2", SHELL),
    "shell in MIME": ("AL2", in_mime(SHELL, "text/x-shellscript")),
    "cloud-config": ("AL2", CLOUD_CONFIG),
    "NodeConfig": ("AL2023", NODE_CONFIG),
    "NodeConfig in MIME": ("AL2023", in_mime(NODE_CONFIG)),
    "TOML": ("Bottlerocket", TOML),
    "PowerShell": ("Windows", POWERSHELL),
}
NOISE = [
    *"\n\r\t \0\ufeff\ud800\x1b²'\"\\`$#-=:,.<>|&*?![]{}()⟦⟧",
    *("", "⟦?⟧", "\n⟦?⟧\n", "${a}", "{{ a }}", "\n---\n", "\n--B\n", "\n--B--\n", "<<: "),
    *("&a ", "*a", "!!set ", "!!binary ", "!!int ", "!!float ", "!!timestamp ", "!Ref ", "? "),
    *("[]", "{}", "[[1]]", "{1: 2}", "[{a: []}]", "null", "true", "-1", ".inf", "2024-13-45"),
    *("2024-01-01", "0x" + "f" * 1000, "9" * 5000),
]
each_form = pytest.mark.parametrize("form", HEALTHY)


def judged(family, text):
    """In a config, and of a group that has failed."""
    snapshots = planned(family, text), booting(family, text, FAILED)
    return [each for s in snapshots for check in CHECKS for each in check.run(s)]


def faults(family, text):
    results = (each.result for each in judged(family, text) if verdict(each) in ("fail", "suspect"))
    return [(each.check, each.detail) for each in results]


def assert_readable(family, text):
    details = [each.result.detail for each in judged(family, text)]
    assert [each for each in details if "not as expected" in each or len(each) > 600] == []


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 4))):
        values = [n + 2 for n in range(len(text)) if text[n : n + 2] in (": ", "= ")]
        start = draw(st.integers(0, len(text)) | st.sampled_from(values or [0]))
        line = len(text[start:].partition("\n")[0])
        end = start + draw(st.sampled_from([0, 1, line, line + 1, len(text)]))
        text = text[:start] + draw(st.sampled_from(NOISE)) + text[end:]
    return text


@each_form
def test_healthy_user_data_has_no_fault(form):
    assert faults(*HEALTHY[form]) == []


@each_form
@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(data=st.data())
def test_mangled_user_data_crashes_no_check_and_fills_no_answer(form, data):
    family, text = HEALTHY[form]
    assert_readable(family, data.draw(mangled(text)))


@each_form
@settings(max_examples=3, derandomize=True, database=None, deadline=None)
@given(data=st.data())
def test_user_data_in_which_a_piece_repeats_is_read_to_the_end(form, data):
    family, text = HEALTHY[form]
    start = data.draw(st.integers(0, len(text) - 1))
    piece = text[start : start + data.draw(st.sampled_from([1, 2, 8, 40]))]
    assert_readable(family, text[:start] + piece * (60_000 // len(piece)) + text[start:])


@pytest.mark.parametrize(
    ("family", "text"),
    [
        pytest.param("AL2", "\n" * 60_000, id="blank lines"),
        pytest.param("AL2023", " cluster:\n" + f"{' ' * 40}a: b\n" * 9, id="deep indents"),
        pytest.param("AL2", SHELL.replace("=1m", "=" + "1" * 60_000), id="a long number"),
        pytest.param("Bottlerocket", TOML + "a." * 30_000 + "a = 1", id="a deep key"),
        pytest.param("Bottlerocket", f"[settings]\n{'a' * 60_000} = 1", id="a long key"),
    ],
)
def test_what_makes_a_pattern_or_a_parser_crawl_does_not_hang(family, text):
    assert_readable(family, text)


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("Bottlerocket", '[settings.kubernetes]\ncluster-certificate = """\n{}"""'),
        ("AL2", in_mime("#!/bin/bash\n{}/etc/eks/bootstrap.sh shop", "text/x-shellscript")),
    ],
)
def test_user_data_that_is_too_long_to_read_has_no_fault_where_it_is_cut(family, text):
    found = planned(family, text.format("AAAA\n" * 20_000), is_gzipped=True)
    assert [j.result for check in CHECKS for j in check.run(found) if verdict(j) == "fail"] == []


@each_form
def test_windows_line_ends_matter_only_to_the_first_line_of_a_script(form):
    family, text = HEALTHY[form]
    checks = {check for check, _ in faults(family, text.replace("\n", "\r\n"))}
    assert checks == ({"user-data-encoding"} if form == "shell" else set())


def test_a_call_goes_on_after_a_backslash_and_a_windows_line_end():
    script = f"{BOOTSTRAP} \\\n  --apiserver-endpoint https://a.eks.amazonaws.com"
    (pool,) = planned("AL2", in_mime(script, "text/x-shellscript").replace("\n", "\r\n")).pools
    assert not asks_eks(pool)
