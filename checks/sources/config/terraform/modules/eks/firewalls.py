"""The security groups that terraform-aws-eks makes for the cluster and for all its nodes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from checks.model.gap import Gap, known
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.attributes import id_of
from checks.sources.config.terraform.modules.making import (
    Maker,
    either,
    given,
    index,
    keyed,
    merged,
    only,
    picked,
)
from checks.sources.config.terraform.modules.roles import naming
from kb.tables.eks_module import Version

_ARGUMENTS = """
    type protocol from_port to_port cidr_blocks ipv6_cidr_blocks prefix_list_ids self
    source_security_group_id"""
_CLUSTER, _NODES = "source_cluster_security_group", "source_node_security_group"
# The ports of webhooks, each with the first release that opens it.
_WEBHOOKS = {4443: (19, 3, 1), 6443: (19, 6), 8443: (19,), 9443: (19,), 10251: (21, 7)}


class Firewalls(NamedTuple):
    cluster: Any
    nodes: Any


def rule(way: str, protocol: str, first: Any, last: Any = None, **peer: Any) -> Settings:
    ports = {"from_port": first, "to_port": first if last is None else last}
    return Settings({"type": way, "protocol": protocol, **ports, **peer})


def add_rules(
    make: Maker, label: str, group: Any, rules: Mapping[str, Settings], peers: Mapping[str, Any]
) -> None:
    """`peers` has the group that each of the module's flags stands for."""
    for key, each in rules.items():
        arguments = picked(each, _ARGUMENTS, type="ingress", protocol="tcp")
        for flag, peer in peers.items():
            source = arguments["source_security_group_id"]
            arguments["source_security_group_id"] = either(each.flag(flag), peer, source)
        own = make.at(each) if each.place.line else make
        own("aws_security_group_rule", label + index(key), security_group_id=group, **arguments)


def firewalls(make: Maker, inputs: Settings, release: Version) -> Firewalls:
    name = known(inputs.template("cluster_name"), UNKNOWN)
    owned = {f"kubernetes.io/cluster/{name}": "owned"}
    cluster = _group(make, inputs, "cluster", {"Name": f"{name}-cluster"})
    nodes = _group(make, inputs, "node", {"Name": f"{name}-node", **owned})
    has_nodes = inputs.flag("create_node_security_group", True) is not False
    for label, group, own, peers in (
        ("cluster", cluster, _of_cluster(release) if has_nodes else {}, {_NODES: nodes}),
        ("node", nodes, _of_nodes(inputs, release), {_CLUSTER: cluster}),
    ):
        if inputs.flag(f"create_{label}_security_group", True) is True:
            added = dict(keyed(inputs, f"{label}_security_group_additional_rules"))
            add_rules(make, label, group, own | added, peers)
    return Firewalls(cluster, nodes)


def _group(make: Maker, inputs: Settings, label: str, tags: dict[str, str]) -> Any:
    stem = f"{label}_security_group"
    if (creates := inputs.flag(f"create_{stem}", True)) is not True:
        return either(creates, None, given(inputs, f"{stem}_id"))
    about = only(inputs, (key for key in inputs if stem in key))
    about.place = min((about.places.get(key, inputs.place) for key in about), default=inputs.place)
    own = make.at(about, *make.written)
    called = {"Name": given(inputs, f"{stem}_name", tags["Name"])}
    every = merged(inputs.block("tags"), tags | called, inputs.block(f"{stem}_tags"))
    names = naming(inputs, stem, tags["Name"])
    return id_of(
        own("aws_security_group", f"{label}[0]", vpc_id=inputs.raw("vpc_id"), tags=every, **names)
    )


def _of_cluster(release: Version) -> dict[str, Settings]:
    rules = {"ingress_nodes_443": rule("ingress", "tcp", 443, **{_NODES: True})}
    if release < (19,):
        rules["egress_nodes_443"] = rule("egress", "tcp", 443, **{_NODES: True})
        rules["egress_nodes_kubelet"] = rule("egress", "tcp", 10250, **{_NODES: True})
    return rules


def _of_nodes(inputs: Settings, release: Version) -> dict[str, Settings]:
    cluster: dict[str, Any] = {_CLUSTER: True}
    is_ipv6 = inputs.text("cluster_ip_family") == "ipv6"
    anywhere = {"cidr_blocks": ["0.0.0.0/0"], "ipv6_cidr_blocks": ["::/0"] * is_ipv6}
    rules = {
        "ingress_cluster_443": rule("ingress", "tcp", 443, **cluster),
        "ingress_cluster_kubelet": rule("ingress", "tcp", 10250, **cluster),
    }
    for protocol in ("tcp", "udp"):
        rules[f"ingress_self_coredns_{protocol}"] = rule("ingress", protocol, 53, self=True)
        if release < (19,):
            rules[f"egress_self_coredns_{protocol}"] = rule("egress", protocol, 53, self=True)
            rules[f"egress_ntp_{protocol}"] = rule("egress", protocol, 123, **anywhere)
    if release < (19,):
        rules["egress_cluster_443"] = rule("egress", "tcp", 443, **cluster)
        return rules | {"egress_https": rule("egress", "tcp", 443, **anywhere)}
    if inputs.flag("enable_efa_support") is True:
        rules |= {f"{e}_all_self_efa": rule(e, "-1", 0, self=True) for e in ("ingress", "egress")}
    recommends = inputs.flag("node_security_group_enable_recommended_rules", True)
    if isinstance(recommends, Gap):
        return rules | {"recommended": Settings(rest=recommends)}
    if recommends:
        rules["ingress_nodes_ephemeral"] = rule("ingress", "tcp", 1025, 65535, self=True)
        rules["egress_all"] = rule("egress", "-1", 0, **anywhere)
        for port in (port for port, since in _WEBHOOKS.items() if release >= since):
            rules[f"ingress_cluster_{port}_webhook"] = rule("ingress", "tcp", port, **cluster)
    return rules
