"""User data on its own."""

import base64

import pytest

from bot.diagnosis.preflight.run import preflight
from tests.checks.config.running import rules_of, run

CA = "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCg=="
URL = "https://A1.gr7.eu-west-1.eks.amazonaws.com"
HEAD = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n"
CLUSTER = (
    f"  cluster:\n    name: shop\n    apiServerEndpoint: {URL}\n    certificateAuthority: {CA}\n"
)
WHOLE = f"{HEAD}{CLUSTER}    cidr: 172.20.0.0/16\n"
CALL = "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
TOML = "[settings.kubernetes]\n"
WINDOWS = '& "$env:ProgramFiles\\Amazon\\EKS\\Start-EKSBootstrap.ps1" -EKSClusterName shop\n'


def mime(body, kind="application/node.eks.aws"):
    head = 'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n'
    return f"{head}\n--B\nContent-Type: {kind}\n\n{body}\n--B--\n"


def config(fields):
    return f"{HEAD}  kubelet:\n    config: {{{fields}}}\n"


def extra(arguments):
    return f"{CALL} --kubelet-extra-args '{arguments}'\n"


def written(text):
    run = "nodeadm init -c file:///run/node.yaml"
    return f"#!/bin/bash\ncat <<END > /run/node.yaml\n{text}END\n{run}\n"


def by_variable(then):
    return f'#!/bin/bash\nA=node-role\nL="a=b"\n{then}\n{CALL[12:]} --kubelet-extra-args "--node-labels=$L"'


def encoded(text):
    return base64.b64encode(text.encode()).decode()


BROKEN = {
    "nodeadm-cluster-details-missing": [
        (HEAD + CLUSTER, "spec.cluster.cidr"),
        (written(HEAD + CLUSTER), "spec.cluster.cidr"),
        (encoded(mime(HEAD + CLUSTER)), "spec.cluster.cidr"),
        (f"# self-managed\n{HEAD}  cluster: {{name: shop}}", "apiServerEndpoint"),
    ],
    "nodeadm-config-invalid": [
        (WHOLE.replace("v1alpha1", "v1"), "node.eks.aws/v1`"),
        (WHOLE.replace("kind: NodeConfig\n", ""), "kind: NodeConfig"),
        (f"{HEAD}  containerd: {{config: 'a = b'}}", "not TOML"),
        (WHOLE.replace("/16", ""), "not a CIDR"),
        (f"{HEAD}  kubelet:\n    flags: --v=2", "must be a list"),
        (f"{HEAD}  kubelet:\n\tflags: []", "not valid YAML"),
        (f"{HEAD}  instance: {{localStorage: {{strategy: raid0}}}}", "RAID0"),
        (mime(f"{WHOLE}---\n{config('maxPods: 5')}"), "2 YAML documents"),
    ],
    "node-setting-ignored": [
        (WHOLE.replace("apiServerEndpoint", "apiserverEndpoint"), "write `apiServerEndpoint`"),
        (f"{HEAD}  kubelet: {{labels: {{a: b}}}}", "spec.kubelet.flags"),
        (f"{HEAD}  featureGates: {{NodeSwap: true}}", "config.featureGates"),
        (f"max-pods = 9\n{TOML}", "only what is under"),
        (config("max-pods: 58"), "write `maxPods`"),
    ],
    "user-data-mime-broken": [
        (mime(WHOLE).replace('"B"', '"C"'), "no line is `--C`"),
        (mime(WHOLE).replace("--B--", ""), "never closes"),
        (mime(WHOLE).replace("aws\n\n", "aws\n"), "blank line"),
        (mime(WHOLE).replace('"B"\n\n', '"B"\n'), "blank line"),
        (mime(WHOLE).replace("\nContent-Type: m", "\n  Content-Type: m"), "indented"),
        (mime(WHOLE, "text/x-shellscript"), "a NodeConfig"),
        (mime(CALL, "text/shellscript"), "a shell script"),
    ],
    "user-data-not-mime": [
        (f"# launch template of a managed node group, no AMI id, AL2023\n{config('')}", "MIME")
    ],
    "user-data-not-recognised": [
        ("\n " + CALL + "\n# Ubuntu", "white space"),
        ("# workers\n" + CALL, "shebang"),
        (encoded(encoded(CALL)), "twice"),
    ],
    "user-data-too-large": [(CALL + "\necho filler" * 1500, "16 KB")],
    "user-data-cloud-config-invalid": [
        ("#cloud-config\nruncmd:\n  - /etc/eks/bootstrap.sh shop\n - ls", "YAML")
    ],
    "al2023-bootstrap-script": [(CALL + "\n# AL2023 workers", "AL2023")],
    "ami-family-mismatch": [("# Amazon Linux 2 workers\n" + WHOLE, "NodeConfig")],
    "bootstrap-called-twice": [(f"{CALL}\n/etc/eks/bootstrap.sh shop", "twice")],
    "nodeadm-called-from-user-data": [
        (mime(f"{WHOLE}\n--B\nContent-Type: text/x-shellscript\n\nnodeadm init"), "nodeadm init")
    ],
    "bootstrap-arguments-broken": [
        (CALL.removesuffix("shop"), "cluster name"),
        (f"{CALL} --kubelet-extra-args '--v=2", "never closed"),
        (f"{CALL} --kubelet-extra-args --v=2 --max-pods=9", "outside the quotes"),
        (f"{CALL} --kubelet-extra-args='--v=2'", "with `=`"),
        (f"{CALL} --kubelet-extra-arg '--v=2'", "write `--kubelet-extra-args`"),
        (f"{CALL} \\ \n  --use-max-pods false", "backslash"),
        (f"{CALL} --b64-cluster-ca --use-max-pods false", "no value"),
        (extra("--v=2\n--max-pods=9"), "line break"),
        (extra("--node-labels=zone=$(cat /zone)"), "single quotes"),
    ],
    "bootstrap-ipv6-arguments-missing": [
        (f"{CALL} --b64-cluster-ca x --apiserver-endpoint y --ip-family ipv6", "ipv6-cidr")
    ],
    "bootstrap-wrong-cluster": [(WHOLE.replace("https", "http"), "http://")],
    "kubelet-cluster-ca-invalid": [(WHOLE.replace(CA, encoded(CA)), "twice")],
    "bottlerocket-user-data-not-toml": [
        (TOML + TOML, "declared twice"),
        (TOML + "cluster-name = shop", "without quotes"),
        (f"{CALL}\n# Bottlerocket workers", "shell script"),
    ],
    "bottlerocket-setting-rejected": [
        (TOML + "maxPods = 9", "write `max-pods`"),
        (TOML + 'feature-gates = "a"', "unknown"),
        (TOML + 'node-labels = ["a=b"]', "must be a map"),
        (TOML + "[settings.kubernetes.node-labels]\nspot = true", "string"),
        (TOML + '[settings.kernel.sysctl]\nvm.swappiness = "1"', "needs quotes"),
        (TOML + "[settings.network]\nmax-pods = 9", "settings.kubernetes.max-pods"),
        (TOML + '[settings.host-containers.admin]\nuser-data = "{a}"', "base64"),
    ],
    "bottlerocket-cluster-settings-missing": [(f'{TOML}api-server = "{URL}"', "cluster-name")],
    "windows-bootstrap-failed": [(WINDOWS, "<powershell>")],
    "kubelet-restricted-label": [
        (extra("--node-labels=a=b,app.kubernetes.io/name=x"), "app.kubernetes.io/name"),
        (TOML + 'node-labels = {"node-role.kubernetes.io/a" = ""}', "node-role"),
        (by_variable('L+=",$A.kubernetes.io/a=b"'), "node-role"),
    ],
    "kubelet-label-malformed": [
        (extra("--node-labels=owner=a@b"), "a@b"),
        (extra("--node-labels=spot"), "key=value"),
    ],
    "kubelet-taint-malformed": [
        (extra("--register-with-taints=a=b"), "no effect"),
        (config("registerWithTaints: [{key: a, effect: NO_EXECUTE}]"), "NO_EXECUTE"),
        (TOML + 'node-taints = {a = "NoSchedule"}', "value:NoSchedule"),
    ],
    "kubelet-flag-removed": [
        (extra("--network-plugin=cni"), "1.24"),
        (extra("--cloud-config=a") + "# Kubernetes 1.34", "1.34"),
        (extra("--node-label=a=b"), "write `--node-labels`"),
        (extra("--shutdown-grace-period=9s"), "shutdownGracePeriod"),
    ],
    "docker-runtime-removed": [(f"{CALL} --container-runtime dockerd", "1.24")],
    "kubelet-cloud-provider-flag-obsolete": [(extra("--cloud-provider=aws"), "1.27")],
    "kubelet-flag-value-invalid": [
        (extra("--node-labels=a=b, c=d"), "word of its own"),
        (extra("--cpu-manager-policy=Static"), "none, static"),
    ],
    "kubelet-feature-gate-unknown": [
        (extra("--feature-gates=TTLAfterFinished=true"), "removed"),
        (config("featureGates: {ImageVolume: true}") + "# EKS 1.30", "came with"),
        (config("featureGates: {GracefulNodeShutdwon: true}"), "GracefulNodeShutdown"),
        (config("featureGates: {NodeSwap: false}") + "# EKS 1.34", "locked"),
    ],
    "kubelet-config-invalid": [
        (config('maxPods: "58"'), "whole number"),
        (config("clusterDNS: 10.100.0.10"), "list"),
        (config("kubeReserved: {memory: 1GB}"), "1GB"),
        (config("imageGCHighThresholdPercent: 70"), "80 by default"),
        (config("shutdownGracePeriod: 30s, shutdownGracePeriodCriticalPods: 1m"), "longer"),
    ],
    "kubelet-eviction-threshold-invalid": [
        (config("evictionHard: {memory.free: 5%}"), "memory.free"),
        (extra("--eviction-hard=memory.available=1Gi"), "memory.available<"),
    ],
    "node-proxy-not-configured": [
        (CALL.replace("\n", "\nexport HTTP_PROXY=http://p:3128 NO_PROXY=localhost\n"), "NO_PROXY")
    ],
}
HEALTHY = [
    *(
        f"#!/bin/bash\n# AL2023\n{said}\n" + written(WHOLE)[12:]
        for said in (
            "echo 'we left /etc/eks/bootstrap.sh' > /etc/motd",
            "sync # /etc/eks/bootstrap.sh",
        )
    ),
    "\n " + CALL + "\n# AL2",
    CALL.replace("\n", "\r\n"),
    extra("--node-labels=NODE_LABELS --register-with-taints=NODE_TAINTS"),
    TOML + "max-pods = MAX_PODS",
    written(WHOLE),
    by_variable('L="$A.kubernetes.io/a=b"\nif true; then\nL=a=b\nfi'),
    WHOLE,
    mime(WHOLE).replace("\n", "\r\n"),
    f"{HEAD}  cluster: {{name: shop}}",
    f"{HEAD}  cluster: ...",
    WHOLE.replace("172.20.0.0/16", "${cidr}").replace(CA, "<your CA>"),
    HEAD + CLUSTER + "%{ if cidr != null }\n${more}\n%{ endif }\n",
    config("settingOfNextYear: 1, featureGates: {GateOfNextYear: true}"),
    config("evictionSoft: {pid.available: 5%}, evictionSoftGracePeriod: {pid.available: 1m}"),
    '{"apiVersion": "node.eks.aws/v1alpha1", "kind": "NodeConfig", "spec": {}}',
    mime(f"#!/bin/bash\ncat > /etc/eks/nodeadm.d/a.yaml <<EOF\n{HEAD}EOF", "text/x-shellscript"),
    CALL + '\nsed -i "s/$/ --node-labels=zone=in-"$ZONE"/" /etc/kubelet.env',
    CALL + "\n# not for AL2023",
    CALL + " ${arguments} > /var/log/boot 2>&1 # the rest's from Terraform",
    f'{CALL} \\\n --kubelet-extra-args "--node-labels=id=$(imds "a/b"),$MORE \\\n --v 2"',
    extra('--node-labels="node.kubernetes.io/role=,topology.kubernetes.io/zone=a" --fail-swap-on'),
    extra(
        "--register-with-taints=a:NoSchedule --eviction-hard=memory.available<5% --cloud-config=a"
    ),
    f"{CALL} --kubelet-extra-args '--node-labels=a='\"$A\"',b=c'",
    "#cloud-config\nruncmd:\n  - /etc/eks/bootstrap.sh shop\n  - [ls, -l]",
    f"<powershell>\n{WINDOWS}</powershell>",
    TOML + 'max-pods = ${pods}\nsetting-of-next-year = 1\nnode-taints = {a = ":NoSchedule"}',
    TOML + "{{ labels }}\nteam = 'a'\n[settings.host-containers.admin]\nenabled = true",
]


@pytest.mark.parametrize(
    ("rule", "text", "said"),
    [(rule, *each) for rule, cases in BROKEN.items() for each in cases],
    ids=lambda value: value[-32:],
)
def test_a_mistake_is_named_with_its_group(tmp_path, catalogue, rule, text, said):
    result = run(tmp_path, catalogue, {"web.userdata": text})
    assert rules_of(result)[:1] == [rule]
    finding = result.report.findings[0]
    assert said in next(each.detail for each in result.report.checks if each.status == "fail")
    assert (finding.subject, finding.evidence[0].file[-12:]) == ("web", "web.userdata")


@pytest.mark.parametrize("text", HEALTHY, ids=range(len(HEALTHY)))
def test_a_fragment_a_template_or_an_odd_habit_is_left_alone(tmp_path, catalogue, text):
    assert rules_of(run(tmp_path, catalogue, {"web.userdata": text})) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deploy.sh", "#!/bin/bash\nyum install -y jq"),
        ("create.sh", f"{CALL}\neksctl create nodegroup"),
        ("Dockerfile", "FROM amazonlinux\nRUN /etc/eks/bootstrap.sh"),
        ("notes.txt", "On each node, run:\n/etc/eks/bootstrap.sh"),
        ("hybrid.yaml", f"{HEAD}  hybrid: {{ssm: {{}}}}"),
        ("ecs.toml", "[settings.ecs]\n[settings.host-containers.admin]"),
    ],
)
def test_what_boots_no_node_is_not_user_data(tmp_path, catalogue, name, text):
    assert "nothing to judge" in run(tmp_path, catalogue, {name: text}).error


@pytest.mark.parametrize(
    "text",
    ["/etc/eks/bootstrap.sh shop", f"{WHOLE}\nWhy does this fail?", f"{TOML}\nit never boots"],
)
def test_an_excerpt_is_not_held_to_being_whole(tmp_path, catalogue, text):
    assert rules_of(run(tmp_path, catalogue, {"message": text})) == []


def test_a_template_is_judged_by_name_or_if_it_is_all_there_is(tmp_path, catalogue):
    files = {"node-config.tftpl": HEAD + CLUSTER.replace(URL, "${endpoint}")}
    results = run(tmp_path, catalogue, files), preflight(str(tmp_path / min(files)), catalogue)
    assert [*map(rules_of, results)] == [["nodeadm-cluster-details-missing"]] * 2


def test_a_finding_points_at_its_line(tmp_path, catalogue):
    text = f"{TOML}max-pods = 9\n\n[settings.kubernetes.node-labels]\na.io/pool = 'b'\n"
    assert run(tmp_path, catalogue, {"web.toml": text}).report.findings[0].evidence[0].line == 5


@pytest.mark.parametrize("start", [CALL + " ", HEAD + "  a: ", TOML + "a = ", mime(WHOLE)])
def test_hostile_text_neither_crashes_nor_hangs(tmp_path, catalogue, start):
    for filler in ("[", "$(", "'\"", " ", "\n", "a", "-", "{{", "1s", "⟦", "\n--B", "<<"):
        result = run(tmp_path, catalogue, {"web.userdata": start + filler * 30_000})
        assert result.judged or result.error
