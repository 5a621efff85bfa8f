"""Whether what the user data says of the cluster is so, and lets the node reach it."""

import re
from ipaddress import IPv4Address, IPv4Network

from checks.judge.boot.faults import (
    fatal,
    fault,
    is_wrapped,
)
from checks.judge.boot.reading.parts import at, node_configs
from checks.judge.boot.reading.shell import calls_in
from checks.judge.boot.reading.text import (
    is_plain,
    own_user_data,
    whole_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok
from checks.judge.joined import unless_joined
from checks.judge.network.reach.ranges import network_of
from checks.model.aws.network import Vpc
from checks.model.aws.pools import Pool
from checks.model.aws.tags import clusters_of
from checks.model.gap import known, need
from checks.model.snapshot import Snapshot
from checks.model.symbols import has_unknown_lines, is_literal

_NAME = r"""["']?([A-Za-z0-9][\w-]*)["']?(?=\s|$)"""
_LONGEST_NAME = 100  # that EKS takes
_CLUSTER_NAMES = (
    re.compile(rf"^[ \t]*(?:sudo )?/etc/eks/bootstrap\.sh +{_NAME}", re.M),
    re.compile(rf"""^[ \t]*"?cluster-name"? *= *{_NAME}""", re.M),
    re.compile(rf"-EKSClusterName +{_NAME}"),
    re.compile(rf"^( +)cluster:\n(?:\1 .*\n){{0,8}}?\1 +name: *{_NAME}", re.M),
)
_CERTIFICATE = re.compile(r"LS0tLS1CRUdJTiBDRVJU[\w+/=]+")  # PEM, in base64
_AS_CA = r"""(?:certificateAuthority"?:|cluster-certificate"? *=|-cluster-ca|B64_CLUSTER_CA=)"""
_AS_ENDPOINT = r"""(?:apiServerEndpoint:|api-server"? *=|-apiserver-?endpoint|API_SERVER_URL=)"""
_ENDPOINT = re.compile(rf"""{_AS_ENDPOINT}[ "']*https://([\w.-]+\.eks\.amazonaws\.com)""", re.I)
_CA, _WRONG = "kubelet-cluster-ca-invalid", "bootstrap-wrong-cluster"
_MISFORMED = (
    (rf"""{_AS_CA}[\s"'|>]*-+BEGIN""", "the cluster's CA certificate as PEM, not in base64", _CA),
    (rf"""{_AS_CA}[\s"']*TFMwdExTMUNSVWRK""", "the cluster's CA base64-encoded twice", _CA),
    (
        rf"""{_AS_ENDPOINT}[ "']*http://(?!localhost|127)""",
        "the API endpoint with http://, not https://",
        _WRONG,
    ),
    (rf"""{_AS_ENDPOINT}[ "']*https://https:""", "the API endpoint with https:// twice", _WRONG),
    (
        rf"""{_AS_ENDPOINT}[ "']*(?:https://)?oidc\.eks""",
        "the OIDC issuer as the API endpoint",
        _WRONG,
    ),
    (
        r"""(?:bootstrap\.sh +|cluster-name"? *= *|\bname: *)["']?arn:aws[\w-]*:eks:""",
        "the cluster's ARN in place of its name",
        _WRONG,
    ),
)
_UNRENDERED = re.compile(
    r"""(?m)^[ \t]*"?(?:apiServerEndpoint:|api-server"? *=)[ "']*(\$\{[\w.]+\})"""
)
_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_SERVICE_ADDRESS = re.compile(
    r"""(\bcidr:|dns-cluster-ip|cluster-dns(?:-ip)?|ipv4-cidr|clusterDNS:)[\s="'\[-]+"""
    rf"""((?:{_OCTET}\.){{3}}{_OCTET})\b"""
)
_GUESSED = (IPv4Network("10.100.0.0/16"), IPv4Network("172.20.0.0/16"))  # EKS's own two ranges
_NO_PROXY = re.compile(r"(?i)no_proxy[\"']?[=:](.*)")
_REACHES_THE_NODE = re.compile(r"kubelet\.service\.d|(?s:export +http_proxy=.*/etc/eks/bootstrap)")


@check("user-data-cluster", each_own_boot, _WRONG, _CA)
def user_data_cluster(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool)
    if pool.kind == "karpenter" and is_wrapped(pool):
        return None  # its own values have the last word
    for pattern, problem, rule in _MISFORMED:
        if found := re.search(pattern, text):
            detail, word = f"The user data of {pool} gives {problem}.", found[0].split()[0]
            return fatal(pool, detail, rule, at=word)
    is_rendered = s.tool == "terraform" and pool.kind != "karpenter"
    if is_rendered and (left := _UNRENDERED.search(text)) and "<<" not in text:
        detail = f"The user data of {pool} still holds `{left[1]}`: it needs templatefile()."
        return fault(pool, detail, at=left[1])
    return _compared(s, pool, text)


def _compared(s: Snapshot, pool: Pool, text: str) -> Outcome | None:
    names = {m.groups()[-1] for pattern in _CLUSTER_NAMES for m in pattern.finditer(text)}
    first = (word for call in calls_in(text) for word in call.others[:1])
    names |= {word for word in first if re.fullmatch(_NAME, word)}
    hosts = {host.lower() for host in _ENDPOINT.findall(text)}
    host = known(need(s.eks).endpoint, "").removeprefix("https://").lower()
    tagged = (*pool.known_launch.clusters, *clusters_of(pool.known_group))
    cluster = s.cluster.name or next(filter(is_literal, tagged), "")
    if names and cluster not in (*names, ""):
        name = min(names)[:_LONGEST_NAME]
        detail = f"The user data of {pool} joins {name}, not {cluster}."
        return fault(pool, detail, unless_joined(pool), at=name)
    if hosts and host.endswith(".eks.amazonaws.com") and host not in hosts:
        detail = f"The user data of {pool} points at {min(hosts)}, not {host}."
        return fault(pool, detail, unless_joined(pool))
    own = known(need(s.eks).certificate, "")
    given = _CERTIFICATE.findall(text)
    if _CERTIFICATE.fullmatch(own) and given and not any(own.startswith(c) for c in given):
        detail = f"The user data of {pool} holds a CA certificate that is not the cluster's."
        return fault(pool, detail, unless_joined(pool), sure=False)
    is_compared = (names and cluster) or (hosts and host)
    return ok(f"The user data of {pool} names this cluster.") if is_compared else None


@check("cluster-dns", each_own_boot, "kubelet-wrong-cluster-dns")
def cluster_dns(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool)
    told = f"clusterDNS: {pool.known_launch.kubelet.config.get('clusterDNS')}"
    if not (given := _SERVICE_ADDRESS.search(told) or _SERVICE_ADDRESS.search(text)):
        return _guessed_dns(s, pool, text)
    address, is_range = IPv4Address(given[2]), "cidr" in given[1]
    if pool.is_planned and given[1] == "cidr:" and not _has_own_range(s, pool, given[2]):
        return None
    said = f"The user data of {pool} puts Services at {address}"
    vpc = network_of(known(known(s.network.vpc, Vpc()).cidr, ""))
    if pool.is_planned and is_range and vpc and address in vpc:
        detail = f"{said}: its `cidr` is in the VPC's {vpc}, not the cluster's service range."
        return fault(pool, detail, at=given[2])
    if not (services := network_of(need(need(s.eks).service_cidr))):
        return None
    if address in services or address.is_link_local:  # a node's own cache
        return ok(f"The user data of {pool} suits the service range {services}.")
    # Another address may be that of a resolver that someone runs.
    sure = pool.is_planned and (is_range or any(address in each for each in _GUESSED))
    detail = f"{said}, outside the cluster's {services}, its service CIDR."
    return fault(pool, detail, sure=sure and not re.search("169.254.20", text), at=given[2])


def _has_own_range(s: Snapshot, pool: Pool, address: str) -> bool:
    """Other YAML has a `cidr` too, and Karpenter's NodeConfig has the last word."""
    ranges = (at(each, "spec.cluster.cidr") for each in node_configs(whole_user_data(s, pool)))
    is_overruled = pool.kind == "karpenter" and is_wrapped(pool)
    return not is_overruled and any(str(each).startswith(address) for each in ranges)


def _guessed_dns(s: Snapshot, pool: Pool, text: str) -> Outcome | None:
    """Given the endpoint and the CA, bootstrap.sh does not ask EKS for the service range."""
    calls = calls_in(text) if pool.is_planned and not is_wrapped(pool) else ()
    told = {"--apiserver-endpoint", "--b64-cluster-ca"}
    if not any(call.is_whole and told <= call.options.keys() for call in calls):
        return None
    if has_unknown_lines(text) or re.search(r"(?i)cluster.?dns|dns.cluster|service.ipv.", text):
        return None
    services = network_of(need(need(s.eks).service_cidr))
    if not services or any(each[10] == services.network_address + 10 for each in _GUESSED):
        return None
    detail = f"The service CIDR is {services}, and {pool} gives bootstrap.sh no --dns-cluster-ip."
    return fault(pool, detail, at="bootstrap.sh")


@check("proxy-exceptions", each_own_boot, "proxy-not-bypassed", "node-proxy-not-configured")
def proxy_exceptions(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool)
    # Bottlerocket's https-proxy adds the exceptions itself.
    if not re.search(r"(?i)\bhttp_proxy[=:]", text) or "169.254." in text:
        return None
    detail = f"The user data of {pool} sets a proxy, and leaves 169.254.169.254 out of NO_PROXY."
    if not pool.is_planned:
        return fault(pool, detail, unless_joined(pool), sure=False)
    configs = node_configs(whole_user_data(s, pool))
    is_used = any(at(each, "spec.instance.environment") for each in configs)
    is_used = is_used or bool(_REACHES_THE_NODE.search(text.lower()))
    # A variable that only repeats the list adds nothing to it.
    lists = [re.sub(r"(?i)\$\{?no_proxy\}?", "", each) for each in _NO_PROXY.findall(text)]
    is_clear = all(is_plain(each) and "\\" not in each for each in lists)
    sure = is_used and is_clear and not has_unknown_lines(text)
    return fault(pool, detail, rule="node-proxy-not-configured", sure=sure, at="_PROXY")
