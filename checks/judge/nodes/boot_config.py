"""What the user data gives cloud-init, nodeadm and the kubelet. No result quotes it."""

import re
from collections import deque
from ipaddress import IPv4Address, IPv4Network

import yaml

from checks.judge.check import Outcome, check, each_pool, fail, ok, possible
from checks.judge.nodes.images import family_of, kubernetes_version_of, own_image, template_of
from checks.judge.nodes.user_data import NODE_CONFIG, TOML, fault, own_user_data, unless_joined
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.gap import NOT_SHOWN, if_shown, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from kb.conditions import version
from kb.data import table

_CLUSTER_FIELDS = ("name", "apiServerEndpoint", "certificateAuthority", "cidr")
_BOTTLEROCKET_FIELDS = ("cluster-name", "api-server", "cluster-certificate")
_NODE_LABELS = re.compile(r"--node-labels[= ](\S+)")
_RESTRICTED = re.compile(r"(?<![\w.-])(?:node-role\.kubernetes\.io/[\w.-]+|kubernetes\.io/role)")
_BOUNDARY = re.compile(r"^--(?!-$).*$", re.M)
_API_VERSION = re.compile(r"^ *apiVersion: *node\.eks\.aws", re.M)
_MIME_HEADERS = re.compile(r"^(?:Content-[\w-]+|MIME-Version):.*$", re.M | re.I)
_LONGEST = 16_384  # that EC2 takes
_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_SERVICE_ADDRESS = re.compile(
    r"""(?:\bcidr:|dns-cluster-ip|cluster-dns(?:-ip)?|ipv4-cidr)[ ="']+"""
    rf"""((?:{_OCTET}\.){{3}}{_OCTET})\b"""
)
_BASE64 = re.compile(r"(?:IyEv|TUlNRS1|Q29udGVudC1|LS0tC|YXBpVmVyc2lvb|W3NldHRpbmdz)[\w+/=\s]+")
_API_EFFECT = re.compile(
    r"--register-with-taints[= ]\S{1,500}:((?:PREFER_)?NO_(?:SCHEDULE|EXECUTE))"
)
_MAX_PODS = re.compile(r"""(?:(?<!use-)max-pods|maxPods)["' =:]+(\d{1,4})\b""")
_UP_TO_LARGE = re.compile(r"\.(?:nano|micro|small|medium|large)$")
_MOST_ON_LARGE = 60  # addresses on the interfaces of any such type, without prefixes
_KUBELET_FLAGS = re.compile(r"""(?i)kubelet.extra.args[= ]*["']([^"']*)|^ *- *["']?(--\S+)""", re.M)


@check(
    "user-data-encoding", each_pool, "user-data-not-recognised", "user-data-windows-line-endings"
)
def user_data_encoding(s: Snapshot, pool: Pool) -> Outcome | None:
    if own_user_data(s, pool) is None or family_of(s, pool) in ("Bottlerocket", "Windows"):
        return None
    text, doubt = need(need(pool.launch).user_data), unless_joined(pool)
    if _BASE64.fullmatch(text):
        return fault(pool, f"The user data of {pool} is base64-encoded twice.", doubt).for_anyone()
    if re.match(r"#![^\n]*\r\n", text):
        detail = f"The script in the user data of {pool} has CRLF line endings."
        return fault(pool, detail, doubt, "user-data-windows-line-endings").for_anyone()
    if re.match(r"\s+#!", text) and own_image(pool):
        return fault(pool, f"The user data of {pool} has white space before its #! line.", doubt)
    return None


@check(
    "user-data-node-config",
    each_pool,
    "nodeadm-cluster-details-missing",
    "nodeadm-config-missing",
    "bottlerocket-cluster-settings-missing",
)
def user_data_node_config(s: Snapshot, pool: Pool) -> Outcome | None:
    """With an AMI of its own, EKS adds nothing about the cluster."""
    if not (text := own_user_data(s, pool)):
        return None
    # Only whoever brings an AMI writes the endpoint.
    has_endpoint = "apiServerEndpoint" in text or "api-server" in text
    if not (has_endpoint and pool.known_launch.image == NOT_SHOWN) and not own_image(pool):
        return None
    rule = None
    if TOML.search(text):
        what, rule = "settings.kubernetes", "bottlerocket-cluster-settings-missing"
        missing = [key for key in _BOTTLEROCKET_FIELDS if key not in text]
    elif NODE_CONFIG.search(text):
        what = "NodeConfig"
        missing = [key for key in _CLUSTER_FIELDS if not re.search(rf'\b{key}"? *:', text)]
    else:
        return None
    if missing:
        detail = f"{pool} names its own AMI, and its {what} has no {listed(missing)}."
    elif "multipart/" in text and not re.search(r"application/node\.eks\.aws|nodeadm init", text):
        detail = f"The NodeConfig of {pool} is in no MIME part of type application/node.eks.aws."
        rule = "nodeadm-config-missing"
    else:
        return ok(f"The user data of {pool} describes the cluster.")
    # A script or the image may add the rest.
    return fault(pool, detail, rule=rule, sure=pool.is_troubled and "shellscript" not in text)


@check("node-config-syntax", each_pool, "nodeadm-config-invalid")
def node_config_syntax(s: Snapshot, pool: Pool) -> Outcome | None:
    parts = _BOUNDARY.split((own_user_data(s, pool) or "")[:_LONGEST])
    for part in (each for each in parts if _API_VERSION.search(each) and "<<" not in each):
        document = _MIME_HEADERS.sub("", part)
        if re.search(r"(?m)^ +flags: *[^\s\[]", document):
            detail = f"The NodeConfig of {pool} gives kubelet.flags as a string, not a list."
            return fault(pool, detail, unless_joined(pool)).for_anyone()
        try:
            deque(yaml.parse(document, yaml.CSafeLoader), maxlen=0)
        except yaml.YAMLError:
            detail = f"The NodeConfig of {pool} is not valid YAML."
            return fault(pool, detail, unless_joined(pool), sure=pool.is_troubled)
    return None


@check("cluster-dns", each_pool, "kubelet-wrong-cluster-dns")
def cluster_dns(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (given := _SERVICE_ADDRESS.search(own_user_data(s, pool) or "")):
        return None
    services = IPv4Network(need(need(s.eks).service_cidr))
    if IPv4Address(given[1]) in services or given[1].startswith("169.254."):  # a node's own cache
        return ok(f"The user data of {pool} suits the service range {services}.")
    detail = (
        f"The user data of {pool} puts Services at {given[1]}, outside the cluster's {services}."
    )
    return fault(pool, detail, sure=False)


@check("node-labels", each_pool, "kubelet-restricted-label")
def node_labels(s: Snapshot, pool: Pool) -> Outcome | None:
    if label := _RESTRICTED.search(" ".join(seen(pool.nodegroup.labels))):
        detail = f"{pool} has the label {label[0]}, which a kubelet may not set."
        return fail(detail, sure=pool.is_troubled).about(mark=label[0])
    if label := _RESTRICTED.search(" ".join(_NODE_LABELS.findall(own_user_data(s, pool) or ""))):
        detail = f"The user data of {pool} gives the kubelet the label {label[0]}."
        return fault(pool, detail, unless_joined(pool)).for_anyone()
    return None


@check("kubelet-flags", each_pool, "kubelet-flag-removed", "docker-runtime-removed")
def kubelet_flags(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (text := own_user_data(s, pool)):
        return None
    own = if_shown(lambda: kubernetes_version_of(s, pool))
    running = version(own or known(s.known_eks.version, "")) or None
    given = " ".join(map("".join, _KUBELET_FLAGS.findall(text)))
    removals: list[tuple[str, str, str | None]] = [
        (flag, entry["removed"], None)
        for flag in re.findall(r"--([\w-]+)", given)
        if (entry := table("kubelet_flags").get(flag))
    ]
    if re.search(r"--container-runtime[= ]+dockerd", text):
        removals.insert(0, ("container-runtime dockerd", "1.24", "docker-runtime-removed"))
    for flag, removed, rule in removals:
        if not running or running >= version(removed):
            detail = f"The user data of {pool} passes --{flag}, which Kubernetes {removed} removed."
            return fault(pool, detail, unless_joined(pool), rule, sure=bool(own))
    return None


@check("proxy-exceptions", each_pool, "proxy-not-bypassed")
def proxy_exceptions(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool) or ""
    # Bottlerocket's https-proxy adds the exceptions itself.
    if not re.search(r"(?i)\bhttp_proxy=", text) or "169.254." in text:
        return None
    detail = f"The user data of {pool} sets a proxy, and leaves 169.254.169.254 out of NO_PROXY."
    return fault(pool, detail, unless_joined(pool), sure=False)


@check("max-pods", each_pool, "max-pods-exceeds-eni-capacity")
def max_pods(s: Snapshot, pool: Pool) -> Outcome | None:
    given = _MAX_PODS.search(own_user_data(s, pool) or "")
    small = [name for name in types_of(pool) if _UP_TO_LARGE.search(name)]
    has_prefixes = any(instance.has_prefixes for instance in pool.running)
    if not given or not small or has_prefixes or int(given[1]) <= _MOST_ON_LARGE:
        return None
    detail = f"The user data of {pool} allows {given[1]} pods on {listed(small)}."
    return possible(detail).about(*template_of(pool), mark="UserData")


@check("taint-effects", each_pool, "kubelet-taint-malformed")
def taint_effects(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (effect := _API_EFFECT.search(own_user_data(s, pool) or "")):
        return None
    detail = f"The user data of {pool} gives the kubelet a taint with the effect {effect[1]}."
    return fault(pool, detail, unless_joined(pool)).for_anyone()


@check("ipv6-bootstrap", each_pool, "bootstrap-ipv6-arguments-missing")
def ipv6_bootstrap(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool) or ""
    # Given the endpoint and the CA, bootstrap.sh does not ask EKS about the cluster.
    if not s.is_ipv6 or "--b64-cluster-ca" not in text or re.search(r"(?i)ip.family", text):
        return None
    detail = f"The cluster is IPv6, and the user data of {pool} passes no --ip-family."
    return fault(pool, detail, sure=False)


@check("nodeadm-once", each_pool, "nodeadm-called-from-user-data")
def nodeadm_once(s: Snapshot, pool: Pool) -> Outcome | None:
    if "nodeadm init" not in (own_user_data(s, pool) or "") or family_of(s, pool) != "AL2023":
        return None
    outcome = possible(f"The user data of {pool} runs nodeadm init itself.")
    return outcome.about(*template_of(pool), mark="UserData")
