"""What a try to reach or look up a name shows of the way to it."""

import re
from dataclasses import replace
from ipaddress import ip_address

from checks.judge.check import Outcome, fail, ok, possible
from checks.judge.host.check import HostCheck, check
from checks.model.host import API_ENDPOINT, Host, Probe

_SAID = {
    "answered": "answers",
    "untrusted": "answers",
    "resolved": "resolves",
    "timed out": "times out",
    "refused": "refuses the connection",
    "unresolved": "does not resolve",
    "resolver silent": "gets no answer from the resolver",
    "resolver failed": "gets SERVFAIL from the resolver",
}
_NO_NAME = "unresolved|resolver .*"
_API = rf"(?:\S+\.eks\.amazonaws\.com\S*|{re.escape(API_ENDPOINT)})"
_SERVICE = r"(?:kubernetes(?:\.default)?|\S+\.svc(?:\.cluster\.local)?)\b\S*"
_AWS = r"\S+\.(?:amazonaws\.com|aws)\b\S*"
_REGISTRY = r"\S*(?:docker\.io|quay\.io|ghcr\.io|gcr\.io|registry\.k8s\.io|public\.ecr\.aws)\S*"
_VPC_DNS, _CLUSTER_DNS = "vpc-dns-disabled", "cluster-dns-failing"
_NO_ROUTE, _NO_API = "nodes-have-no-route-out", "node-cannot-reach-api-server"
_API_GROUP, _PRIVATE = "security-group-blocks-api-server", "private-endpoint-unreachable"
# By the first that fits: where it was run, its target, how it ended, and the rule.
_FAULTS = (
    ("client", _API, "timed out.*|resolved private", _PRIVATE),
    ("client", _API, _NO_NAME, "kubeconfig-endpoint-gone"),
    ("node|pod", r"\S+:10250", "timed out.*", "security-group-blocks-kubelet"),
    ("node|pod", r"\S+:10250", "refused.*", "kubelet-port-refuses-connection"),
    ("pod", r"169\.254\.169\.254\S*", "timed out.*", "imds-hop-limit"),
    (
        "node",
        r"169\.254\.169\.254\S*",
        "timed out.*|refused.*",
        "node-metadata-service-unavailable",
    ),
    ("pod", r"\S+", "resolver failed", "coredns-upstream-unreachable"),
    ("pod", r"\S+", "resolver silent", _CLUSTER_DNS),
    ("node|pod", _SERVICE, "resolver .*", _CLUSTER_DNS),
    ("pod", rf"kubernetes\S*|{_AWS}", _NO_NAME, _CLUSTER_DNS),
    ("pod", r"kubernetes\S*", "timed out.*", "pod-cannot-reach-api-service"),
    ("node", f"{_API}|{_AWS}", _NO_NAME, _VPC_DNS),
    ("node", _API, "timed out private", _API_GROUP),
    ("node", _API, "timed out", _NO_API),
    ("node", _AWS, "timed out private", "vpc-endpoint-blocks-nodes"),
    ("node", _AWS, "timed out", _NO_ROUTE),
    ("node", _REGISTRY, "timed out", "node-cannot-reach-registry"),
)
_TO_THE_API = (_API_GROUP, "public-access-cidrs-block-nodes", "api-endpoint-not-private", _NO_API)
# What works, and the rules that it settles.
_PROOFS = {
    "api-reached": ("node", _API, "answered.*|untrusted.*", (*_TO_THE_API, _VPC_DNS)),
    "aws-reached": ("node", rf"(?!{_API}){_AWS}", "answered.*", (_NO_ROUTE, _VPC_DNS)),
    "registry-reached": ("node", _REGISTRY, "answered", ("node-cannot-reach-registry", _NO_ROUTE)),
    "vpc-dns": ("node", _AWS, "resolved.*", (_VPC_DNS,)),
    "cluster-dns": ("pod", r"\S+", "resolved.*", ()),
}


def _is_private(address: str) -> bool:
    try:
        return not ip_address(address).is_global
    except ValueError:
        return False


def _fitting(host: Host, origin: str, target: str, result: str) -> Probe | None:
    """Of the latest try of each kind."""
    tries = {(p.name, p.port, p.origin, p.result == "resolved"): p for p in host.all(Probe)}
    for probe in tries.values():
        ended = probe.result + " private" * _is_private(probe.address)
        if re.fullmatch(
            f"(?:{origin}) (?:{target}) (?:{result})", f"{probe.origin} {_target(probe)} {ended}"
        ):
            return probe
    return None


def _target(probe: Probe) -> str:
    return f"{probe.name}:{probe.port}".rstrip(":")


def _said(probe: Probe) -> str:
    at = f" ({probe.address})" * (probe.address not in ("", probe.name))
    return f"From the {probe.origin}, `{_target(probe)}`{at} {_SAID[probe.result]}."


def _fault(host: Host) -> Outcome | None:
    for origin, target, result, rule in _FAULTS:
        if probe := _fitting(host, origin, target, result):
            # A timeout does not say who dropped the packets, so a cause is only the likeliest.
            is_shut_out = rule == _PRIVATE and probe.result == "timed out"
            is_sure = is_shut_out or rule in (_NO_API, _CLUSTER_DNS)
            return fail(_said(probe), rule, sure=is_sure).about(probe.name)
    return None


@check("client-reach", also=(_PRIVATE,))
def client(host: Host) -> Outcome | None:
    """Where a try does not say where it was made, the complaint may."""
    if not (probe := _fitting(host, "node", _API, "timed out.*|resolved private")):
        return None
    outcome = possible(_said(replace(probe, origin="client"))).about(probe.name)
    return outcome.beside("kubectl hang*|kubectl time*|kubectl timing|connect to the server|vpn")


def _proof(name: str, origin: str, target: str, result: str, rules: tuple[str, ...]) -> HostCheck:
    def judge(host: Host) -> Outcome | None:
        probe = _fitting(host, origin, target, result)
        return ok(_said(probe)) if probe else None

    return HostCheck(name, rules, judge, rules)


faults = HostCheck("reach", tuple(dict.fromkeys(each[-1] for each in _FAULTS)), _fault, ())
api, aws, registry, vpc_dns, cluster_dns = (_proof(n, *each) for n, each in _PROOFS.items())
