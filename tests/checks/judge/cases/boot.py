"""User data, and what it gives the kubelet."""

from dataclasses import replace

from checks.model.aws.compute import Compute, Image
from checks.model.aws.eks import ControlPlane, Issue
from checks.model.aws.launches import Kubelet
from checks.model.target import Cluster
from tests.checks.judge.models import case, having, index, web

SHOP = Cluster("shop", "eu-west-1", "111122223333")
FAILED = {"status": "CREATE_FAILED", "issues": (Issue("NodeCreationFailure"),)}
MIME = "Content-Type: multipart/mixed\n\nContent-Type: {}\n\n{}\n"
NODE_CONFIG = "apiVersion: node.eks.aws/v1alpha1\nspec:\n  cluster:\n    name: {}\n    apiServerEndpoint: x\n    certificateAuthority: x\n    cidr: x\n"
BOOTSTRAP = "#!/bin/bash\n/etc/eks/bootstrap.sh shop"


def booting(family, user_data, nodegroup=None, **image):
    """From an AMI of its own."""
    compute = Compute(index(Image("ami-1", family, state="available", **image)))
    return having(
        web(image="ami-1", user_data=user_data, nodegroup=nodegroup), compute=compute, cluster=SHOP
    )


@case("user-data-encoding", "fail", "user-data-windows-line-endings", "CRLF")
def _():
    yield booting("AL2", MIME.format("text/x-shellscript", BOOTSTRAP).replace("\n\n", "\r\n\r\n"))
    yield booting("AL2", BOOTSTRAP.replace("\n", "\r\n"))


@case("user-data-node-config", "fail", "nodeadm-cluster-details-missing", "cidr")
def _():
    partial = MIME.format(
        "application/node.eks.aws", NODE_CONFIG.format("shop").replace("cidr", "id")
    )
    yield having(web(user_data=partial))
    yield booting("AL2023", partial, FAILED)


@case("node-labels", "fail", "kubelet-restricted-label", "node-role.kubernetes.io/web")
def _():
    for label in ("node.kubernetes.io/role", "node-role.kubernetes.io/web"):
        yield booting("AL2", f"{BOOTSTRAP} --kubelet-extra-args '--node-labels=team=a,{label}=x'")


@case("kubelet-flags", "fail", "kubelet-flag-removed", "--container-runtime")
def _():
    for extra in (
        "--container-runtime containerd",
        "--kubelet-extra-args '--container-runtime=remote'",
    ):
        yield booting("AL2", f"{BOOTSTRAP} {extra}", kubernetes_version="1.29")


@case("user-data-mime", "fail", "user-data-not-mime", "lt-1")
def _():
    yield having(
        web(user_data="[settings.kubernetes]", nodegroup={"ami_type": "BOTTLEROCKET_x86_64"})
    )
    yield having(web(user_data="echo hello", nodegroup={"ami_type": "AL2_x86_64"}))


@case("user-data-toml", "fail", "bottlerocket-user-data-not-toml", "line 2")
def _():
    for text in (
        "# no bootstrap.sh\nsettings.kubernetes.max-pods = 58",
        "#!/bin/bash\nyum install htop\n",
    ):
        yield having(web(user_data=text, nodegroup={"ami_type": "BOTTLEROCKET_x86_64"}))


@case("user-data-al2023", "fail", "al2023-bootstrap-script", "bootstrap.sh")
def _():
    yield booting("AL2023", "# was /etc/eks/bootstrap.sh\n" + NODE_CONFIG.format("shop"))
    yield booting("AL2023", BOOTSTRAP)


@case("user-data-family", "fail", "ami-family-mismatch", "written for AL2023")
def _():
    yield booting("Ubuntu", BOOTSTRAP)
    yield booting("AL2", NODE_CONFIG.format("shop"))


@case("user-data-bootstraps", "fail", "custom-ami-without-bootstrap", "ami-1")
def _():
    yield booting("AL2", '/etc/eks/bootstrap.sh "$CLUSTER"')
    yield booting("AL2", "#!/bin/bash\nyum install -y htop")


@case("user-data-cluster", "fail", "bootstrap-wrong-cluster", "shop-old")
def _():
    yield booting("AL2", "/etc/eks/bootstrap.sh --use-max-pods false ${NAME}")
    yield booting("AL2023", NODE_CONFIG.format("shop-old"))


@case("node-config-syntax", "fail", "nodeadm-config-invalid", "kubelet.flags")
def _():
    for flags in ("[--v=2]", "--v=2"):
        config = f"---\n{NODE_CONFIG.format('shop')}  kubelet:\n    flags: {flags}\n"
        yield booting("AL2023", MIME.format("application/node.eks.aws", config))


@case("cluster-dns", "suspect", "kubelet-wrong-cluster-dns", "172.20.0.10")
def _():
    for address in ("169.254.20.10", "172.20.0.10"):
        snapshot = booting("AL2", f"{BOOTSTRAP} --dns-cluster-ip {address}")
        yield replace(snapshot, eks=ControlPlane(service_cidr="10.100.0.0/16"))


@case("proxy-exceptions", "suspect", "proxy-not-bypassed", "NO_PROXY")
def _():
    for exceptions in ("localhost,169.254.169.254", "localhost"):
        yield booting("AL2", f"{BOOTSTRAP}\nHTTP_PROXY=http://proxy:3128 NO_PROXY={exceptions}")


@case("max-pods", "possible", "max-pods-exceeds-eni-capacity", "110 pods on t3.medium")
def _():
    script = f"{BOOTSTRAP} --use-max-pods false --kubelet-extra-args '--max-pods=110'"
    for name in ("m5.4xlarge", "t3.medium"):
        yield having(web(image="ami-1", user_data=script, instance_type=name))


@case("taint-effects", "fail", "kubelet-taint-malformed", "NO_SCHEDULE")
def _():
    for effect in ("NoSchedule", "NO_SCHEDULE"):
        yield booting(
            "AL2", f"{BOOTSTRAP} --kubelet-extra-args --register-with-taints=a=b:{effect}"
        )


@case("ipv6-bootstrap", "suspect", "bootstrap-ipv6-arguments-missing", "--ip-family")
def _():
    for arguments in ("", " --b64-cluster-ca $CA --apiserver-endpoint $URL"):
        yield replace(booting("AL2", BOOTSTRAP + arguments), eks=ControlPlane(is_ipv6=True))


@case("nodeadm-once", "possible", "nodeadm-called-from-user-data", "nodeadm init")
def _():
    for family in ("Ubuntu", "AL2023"):
        yield booting(family, "#!/bin/bash\nnodeadm init -c file:///etc/node.yaml")


def planned(family, user_data, **launch):
    """As a config has it."""
    compute = Compute(index(Image("ami-1", family, kubernetes_version="1.31")))
    pool = web(image="ami-1", user_data=user_data, pool={"address": "web"}, **launch)
    return having(pool, compute=compute, cluster=SHOP)


def in_mime(body, kind="application/node.eks.aws", end="--B--"):
    return (
        f'Content-Type: multipart/mixed; boundary="B"\n\n--B\nContent-Type: {kind}\n\n{body}\n{end}'
    )


def with_kubelet(**settings):
    return planned("AL2", "", adds_bootstrap=True, kubelet=Kubelet(**settings))


WHOLE_CONFIG = "kind: NodeConfig\n" + NODE_CONFIG.format("shop")


@case("user-data-size", "fail", "user-data-too-large", "16 KB")
def _():
    for filler in ("⟦?⟧", "abcd"):
        yield planned("AL2", f"{BOOTSTRAP}\necho {filler * 5000}")


@case("mime-structure", "fail", "user-data-mime-broken", "never closes")
def _():
    yield planned("AL2", in_mime(BOOTSTRAP, "text/x-shellscript", end=""))
    yield planned("AL2023", in_mime(WHOLE_CONFIG, end=""))


@case("mime-part-types", "fail", "user-data-mime-broken", "text/plain")
def _():
    yield planned("AL2", in_mime(BOOTSTRAP, "text/plain"))
    yield planned("AL2023", in_mime(WHOLE_CONFIG, "text/plain"))


@case("cloud-config-syntax", "fail", "user-data-cloud-config-invalid", "runcmd")
def _():
    for command in ("'echo a: b'", "echo a: b"):
        yield planned("AL2", f"#cloud-config\nruncmd:\n- {command}\n- /etc/eks/bootstrap.sh shop")


@case("user-data-powershell", "fail", "windows-user-data-not-powershell", "never closes")
def _():
    for end in ("</PowerShell>", ""):
        yield planned("Windows", f"<powershell>\n& $EKSBootstrapScriptFile shop\n{end}")


@case("bootstrap-once", "fail", "bootstrap-called-twice", "twice")
def _():
    call = "/etc/eks/bootstrap.sh shop"
    yield planned("AL2", f"#!/bin/sh\nif [ -d /gpu ]; then\n{call}\nelse\n{call}\nfi")
    yield planned("AL2", f"{BOOTSTRAP}\n{call}")


@case("bottlerocket-settings", "fail", "bottlerocket-setting-rejected", "max-pods")
def _():
    for line in ("registry-qps = 1", 'max-pods = "58"'):
        text = f"[settings.kubernetes]\n{line}"
        yield having(web(user_data=text, nodegroup={"ami_type": "BOTTLEROCKET_x86_64"}))


@case("node-config-fields", "fail", "node-setting-ignored", "spec.kubelet.config.maxPods")
def _():
    for kubelet in ("{config: {maxPods: 58}}", "{maxPods: 58}"):
        yield planned("AL2023", f"{WHOLE_CONFIG}  kubelet: {kubelet}")


@case("bootstrap-arguments", "fail", "bootstrap-arguments-broken", "backslash")
def _():
    for end in (" \\", ""):
        yield planned("AL2", f"{BOOTSTRAP}{end}\n  --use-max-pods false")


@case("group-labels", "fail", "nodegroup-label-reserved", "eks.amazonaws.com/team")
def _():
    for key in ("node.kubernetes.io/team", "eks.amazonaws.com/team"):
        yield having(web(nodegroup={"labels": (key,)}, pool={"address": "web"}))


@case("kubelet-flag-values", "fail", "kubelet-flag-value-invalid", "--max-pods")
def _():
    for flag in ("--max-pods 58", "--max-pods="):
        yield with_kubelet(flags=(flag,))


@case("kubelet-feature-gates", "fail", "kubelet-feature-gate-unknown", "1.26 removed")
def _():
    for gate in ("RotateKubeletServerCertificate", "DynamicKubeletConfig"):
        yield with_kubelet(config={"featureGates": {gate: True}})


@case("kubelet-config", "fail", "kubelet-config-invalid", "shutdownGracePeriod")
def _():
    for period in ("1m30s", 90):
        yield with_kubelet(config={"shutdownGracePeriod": period})


@case("kubelet-values", "fail", "kubelet-eviction-threshold-invalid", "evictionSoftGracePeriod")
def _():
    for name in ("evictionHard", "evictionSoft"):
        yield with_kubelet(config={name: {"memory.available": "5%"}})


@case("kubelet-reservations", "fail", "kubelet-reservation-exceeds-capacity", "t3.small")
def _():
    for cpu in ("250m", "250"):
        kubelet = Kubelet(config={"kubeReserved": {"cpu": cpu}})
        yield planned("AL2", BOOTSTRAP, instance_type="t3.small", kubelet=kubelet)
