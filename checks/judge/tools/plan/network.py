"""A plan that takes the network from under running nodes."""

import re

from checks.judge.check import Outcome, check, fail, ok, warn
from checks.judge.tools.plan.changes import (
    GROUPS,
    added,
    changes,
    deleted,
    does,
    each_change,
    text,
)
from checks.model.aws.network import ANYWHERE
from checks.model.aws.tags import DISCOVERY
from checks.model.aws.uses import use_of
from checks.model.config import Declared, Replaced
from checks.model.gap import known, seen
from checks.model.network_plugins import OTHER_CNIS
from checks.model.snapshot import Snapshot

_CUTS_OFF = "plan-cuts-node-network"
_RULES = (
    "aws_security_group_rule",
    "aws_vpc_security_group_egress_rule",
    "aws_vpc_security_group_ingress_rule",
)
_TAGS_OF_NODES = ("kubernetes.io/role/internal-elb", DISCOVERY)
_OTHER_CNI = re.compile(f"{OTHER_CNIS}|vpc.cni")


def _default_route(resource: Declared | None) -> str | None:
    """Its NAT gateway, which is empty if it has another target, or if routes are hidden."""
    if not resource:
        return None
    settings = resource.settings
    blocks = (settings,) if resource.type == "aws_route" else settings.blocks("route")
    for each in seen(blocks):
        destination = each.text("destination_cidr_block", each.text("cidr_block"))
        if known(destination, ANYWHERE) == ANYWHERE:
            return known(each.id("nat_gateway_id"), "")
    return None if isinstance(blocks, tuple) else ""


def _behind(s: Snapshot, tables: set[str]) -> tuple[list[str], bool]:
    """The groups whose subnets use these tables, and whether any subnet is tagged for nodes."""
    subnets = {n for t in seen(s.network.route_tables) if t.id in tables for n in seen(t.subnets)}
    tags = (known(each.tags, {}) for each in s.network.subnets.seen if each.id in subnets)
    is_tagged = any(key in each for each in tags for key in _TAGS_OF_NODES)
    return [pool.name for pool in s.pools if not subnets.isdisjoint(seen(pool.subnets))], is_tagged


def _cut_off(s: Snapshot, change: Replaced, tables: set[str], what: str) -> Outcome | None:
    groups, is_tagged = _behind(s, tables)
    is_whole = s.known_config.is_whole
    if not groups and (deleted(s, "aws_subnet", "aws_vpc") or (is_whole and not is_tagged)):
        return None
    doubt = ""
    if any("ecr" in text(each, "service_name") for each in s.known_config.of("aws_vpc_endpoint")):
        doubt = "The VPC's endpoints may be all that the nodes need."
    elif not groups and (deleted(s, *GROUPS) or (is_whole and s.pools)):
        doubt = "Nothing shows that nodes still run there."
    detail = f"{does(change)}, {what}. Nodes behind it lose their way to ECR and the AWS APIs."
    return fail(detail, doubt=doubt).about(change.before.address, *groups)


@check("plan-route", each_change("aws_route", "aws_route_table"), _CUTS_OFF)
def route_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    before = change.before
    table = text(before, "route_table_id" if before.type == "aws_route" else "id")
    if not (gateway := _default_route(before)) or _default_route(change.after) is not None:
        return None
    if table in (text(each, "id") for each in deleted(s, "aws_route_table")):
        return None
    for each in s.known_config.of("aws_route"):
        if text(each, "route_table_id") in (table, "") and _default_route(each) is not None:
            return ok(f"{table} has a default route after the apply too.")
    moved = changes(s, "aws_route_table_association")
    if not s.known_config.is_whole and table in (text(e.before, "route_table_id") for e in moved):
        return None
    return _cut_off(s, change, {table}, f"and takes away the default route to {gateway}")


@check("plan-nat-gateway", each_change("aws_nat_gateway"), _CUTS_OFF)
def gateway_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    """A route to it that the plan changes is judged as a route."""
    name = text(change.before, "id")
    if change.action == "update" or not name:
        return None
    if change.after:
        return warn(f"{does(change)}. Nodes behind it are cut off until the new one is routed.")
    routes = s.known_config.of("aws_route")
    if tables := {text(each, "route_table_id") for each in routes if _default_route(each) == name}:
        return _cut_off(s, change, tables, "to which a default route still leads")
    if s.known_config.is_whole or changes(s, "aws_route", "aws_route_table", "aws_vpc"):
        return None
    if added(s, "aws_nat_gateway", "aws_route"):
        return None
    return _cut_off(s, change, set(), "and changes no route that leads to it")


def _way(rule: Declared) -> str:
    return text(rule, "type") or ("egress" if "_egress_" in rule.type else "ingress")


@check("plan-security-group", each_change(*_RULES), _CUTS_OFF)
def rule_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    """Where all the rules that stay are known, the checks of the network judge those."""
    before, way = change.before, _way(change.before)
    if change.after or (s.known_config.is_whole and s.pools):
        return None
    if use_of(before.address, text(before, "description")) != "nodes":
        return None
    gone = (text(each, "id") for each in deleted(s, "aws_security_group"))
    if text(before, "security_group_id") in gone or deleted(s, *GROUPS):
        return None
    is_all = (text(before, "protocol") or text(before, "ip_protocol")) in ("-1", "all")
    peers = (*seen(before.settings.texts("cidr_blocks")), text(before, "cidr_ipv4"))
    port = text(before, "from_port")
    if way == "egress" and is_all and ANYWHERE in peers:
        what, is_vital = "lets the nodes reach anything outside", True
    elif way == "ingress" and port in ("443", "10250"):
        is_vital = port == "443" and bool(re.search(r"_rule\.(?:cluster|control)", before.address))
        what = "lets the nodes reach the API server" if is_vital else f"opens port {port}"
    else:
        return None
    others = (*s.known_config.of(*_RULES), *s.known_config.of("aws_security_group"))
    is_alone = not any(each.type not in _RULES or _way(each) == way for each in others)
    doubt = "" if is_vital and is_alone else "Another rule may allow what the nodes need."
    return fail(f"{does(change)}, which {what}.", doubt=doubt)


@check(
    "plan-cni",
    each_change("aws_eks_addon"),
    "plan-removes-cni",
    "addon-before-compute-moves-resource",
)
def cni_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    before = change.before
    if change.action != "delete" or text(before, "addon_name") != "vpc-cni":
        return None
    if before.settings.flag("preserve") is True:
        return ok(f"{does(change)}, and `preserve` keeps aws-node running.")
    for each in added(s, "aws_eks_addon"):
        if text(each, "addon_name") == "vpc-cni":
            detail = f"{does(change)}, and creates it again as `{each.address}`."
            return warn(detail, "addon-before-compute-moves-resource")
    charts = (f"{e.address} {text(e, 'chart')}" for e in s.known_config.of("helm_release"))
    clusters = s.known_config.of("aws_eks_cluster")
    doubt = ""
    if any(map(_OTHER_CNI.search, charts)):
        doubt = "A Helm release may take its place."
    elif any(each.settings.flag("compute_config.enabled") is True for each in clusters):
        doubt = "Only the nodes of Auto Mode do without it."
    elif deleted(s, *GROUPS) and not s.pools:
        doubt = "The plan removes groups too, and there may be none left."
    detail = f"{does(change)} without `preserve`, which removes the VPC CNI from every node."
    return fail(detail, doubt=doubt).about(before.address, *(pool.name for pool in s.pools))
