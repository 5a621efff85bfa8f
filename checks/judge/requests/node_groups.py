"""What EKS refuses of a managed node group, and Auto Scaling of a self-managed one."""

import re

from checks.judge.check import Outcome, check, fail, warn
from checks.judge.constraints import Constraint, apart, matching, never, one_of, rules_of, within
from checks.judge.nodes.images import family_of, template_of
from checks.judge.requests.declared import (
    CLUSTER_NAME,
    REFUSED,
    declared,
    declared_cluster,
    each_group,
    each_node_group,
    exists,
    is_plain_terraform,
    judged,
    may_not_exist,
    names_key_pair,
    worded,
)
from checks.judge.syntax import LABEL_KEY, LABEL_RULES, LABEL_WORD
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.config import Declared
from checks.model.gap import known, seen
from checks.model.result import listed
from checks.model.settings import Settings, as_text
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal
from kb.tables.instance_types import specs_of

_NAME = r"[0-9A-Za-z][\w-]{0,62}"
_LABEL, _UPDATE = "nodegroup-label-invalid", "nodegroup-update-config-invalid"
_BAD_NAME, _ZERO = "eks-name-invalid", "nodegroup-size-zero"
# Wider than today's list, so that the next variant of a family is not refused.
_AMI_TYPE = (
    r"CUSTOM|AL2_(?:x86_64(?:_GPU)?|ARM_64)|WINDOWS_(?:CORE|FULL)_20(?:19|2[25-9]|3\d)_x86_64"
    r"|AL20(?:2[35-9]|3\d)_(?:x86_64|ARM_64)_(?:STANDARD|NVIDIA|NEURON)(?:_FIPS)?"
    r"|BOTTLEROCKET_(?:x86_64|ARM_64)(?:_NVIDIA|_NEURON)?(?:_FIPS)?"
)
_MOST_TYPES, _MOST_TAINTS = 20, 50


def _labels(labels: Settings, _: str) -> Outcome | None:
    for key, value in labels.items():
        text = known(as_text(value), "")
        if is_literal(key) and not re.fullmatch(LABEL_KEY, key):
            detail = f"has the label key `{key[:80]}`; a name takes {LABEL_RULES}."
            return fail(detail).about(mark=key)
        if text and is_literal(text) and not re.fullmatch(LABEL_WORD, text):
            detail = f"gives the label `{key}` the value `{text[:80]}`; it takes {LABEL_RULES}."
            return fail(detail).about(mark=key)
    return None


def _limit(group: Settings, key: str) -> int:
    """A plan shows the one that is not set as 0."""
    return known(group.number(f"update_config.{key}", 0), 0)


def _update_limits(group: Settings, _: str) -> Outcome | None:
    count, share = _limit(group, "max_unavailable"), _limit(group, "max_unavailable_percentage")
    most = min(100, known(group.number("scaling_config.max_size", 100), 100) or 100)
    if count and share:
        detail = "sets both `max_unavailable` and `max_unavailable_percentage`."
    elif not 0 <= count <= most:
        detail = f"sets `max_unavailable` to {count}, and it must be between 1 and {most}."
    elif not 0 <= share <= 100:
        detail = f"sets `max_unavailable_percentage` to {share}, and it must be between 1 and 100."
    else:
        return None
    return fail(detail).about(mark="max_unavailable")


_VALUES = (
    matching("node_group_name", _NAME, "up to 63 letters, digits, `-`, `_`", _BAD_NAME),
    matching("node_group_name_prefix", ".{0,37}", "at most 37 characters", "name-prefix-too-long"),
    matching("ami_type", _AMI_TYPE, "one of EKS's AMI types, such as `AL2023_x86_64_STANDARD`"),
    one_of("capacity_type", "ON_DEMAND SPOT CAPACITY_BLOCK"),
    within("scaling_config.max_size", 1, rule=_ZERO),
    within("scaling_config.min_size", 0),
    one_of(
        "taint.effect",
        "NO_SCHEDULE NO_EXECUTE PREFER_NO_SCHEDULE",
        "nodegroup-taint-effect-spelling",
    ),
    matching("taint.key", LABEL_KEY, LABEL_RULES, _LABEL),
    matching("taint.value", LABEL_WORD, LABEL_RULES, _LABEL),
    Constraint("labels", _labels, _LABEL),
    Constraint("", _update_limits, _UPDATE),
    names_key_pair("remote_access.ec2_ssh_key"),
    one_of("update_config.update_strategy", "DEFAULT MINIMAL"),
    never(
        "instance_types",
        lambda group: len(seen(group.texts("instance_types"))) > _MOST_TYPES,
        f"lists more than the {_MOST_TYPES} `instance_types` that EKS takes.",
    ),
    never(
        "taint",
        lambda group: len(seen(group.blocks("taint"))) > _MOST_TAINTS,
        f"has more than the {_MOST_TAINTS} taints that EKS takes.",
    ),
    never(
        "subnet_ids",
        lambda group: group.raw("subnet_ids") == [],
        "has an empty list of `subnet_ids`.",
        "eks-subnet-list-invalid",
    ),
    never(
        "remote_access.source_security_group_ids",
        lambda ssh: seen(ssh.ids("source_security_group_ids")) and ssh.has("ec2_ssh_key") is False,
        "has `remote_access` with security groups and no `ec2_ssh_key`.",
        "remote-access-key-empty",
    ),
)
# The name of a cluster that is declared here is judged there.
_OF_ANOTHER_CLUSTER = (matching("cluster_name", CLUSTER_NAME, "a cluster's plain name", _BAD_NAME),)
# The provider fills in the other of each pair, which a plan then shows.
_OF_THE_PROVIDER = (
    apart("", "node_group_name", "node_group_name_prefix"),
    apart("launch_template", "name", "id", "launch-template-id-and-name"),
    never(
        "launch_template",
        lambda group: (
            group.has("launch_template") is True
            and all(group.has(f"launch_template.{key}") is False for key in ("id", "name"))
        ),
        "refers to a launch template by neither its id nor its name.",
        "launch-template-id-and-name",
    ),
)
_PLACES = ("availability_zones", "vpc_zone_identifier")
_OF_A_SCALING_GROUP = (
    apart("", *_PLACES, "asg-zones-and-subnets-differ"),
    never(
        _PLACES[1],
        lambda group: group.raw(_PLACES[1]) == [] and group.has(_PLACES[0]) is False,
        f"has no subnet in `{_PLACES[1]}`.",
        "no-subnet-and-no-default-vpc",
    ),
)
_RULES = rules_of(_VALUES, _OF_THE_PROVIDER)


@check("node-group-values", each_node_group, REFUSED, *_RULES)
def node_group_values(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome:
    pool, own = group
    is_new = is_plain_terraform(own) and not exists(own)
    table = _VALUES + _OF_ANOTHER_CLUSTER * (not declared_cluster(s)) + _OF_THE_PROVIDER * is_new
    return judged(pool.name, own, table)


@check("node-group-name-once", each_node_group, "nodegroup-already-exists")
def node_group_name_once(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    """Groups that share a name go by their addresses."""
    pool, own = group
    name, cluster = (known(own.settings.id(k), "") for k in ("node_group_name", "cluster_name"))
    if pool.name != pool.address or not (name and cluster):
        return None
    others = filter(None, (declared(s, each.address) for each in s.pools))
    named = (each for each in others if each.settings.id("node_group_name") == name)
    twins = [each.address for each in named if not may_not_exist(each)]
    if len(twins) < 2 or own.address != twins[1]:
        return None
    detail = f"`{twins[0]}` and `{twins[1]}` both have the `node_group_name` `{name}`."
    return worded(fail(detail, nodegroup=name), own).about(name, mark="node_group_name")


@check("scaling-group-values", each_group, *rules_of(_OF_A_SCALING_GROUP))
def scaling_group_values(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    if pool.kind != "self-managed" or not is_plain_terraform(own) or exists(own):
        return None
    return judged(pool.name, own, _OF_A_SCALING_GROUP)


@check("ipv6-instance-types", each_group, "prefix-delegation-needs-nitro")
def ipv6_instance_types(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, _ = group
    old = [name for name in types_of(pool) if specs_of(name).get("hypervisor") == "xen"]
    if not (s.is_ipv6 and old):
        return None
    outcome = fail(f"The cluster is IPv6, and {pool} runs {listed(old)}, on Xen and not on Nitro.")
    return outcome.about(pool.name, *template_of(pool), mark=old[0])


@check("windows-needs", each_group, "windows-group-unsupported", "windows-ipam-not-enabled")
def windows_needs(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, _ = group
    if family_of(s, pool) != "Windows" or not s.known_eks.address:
        return None
    if s.is_ipv6:
        detail = f"{pool} runs Windows, and the cluster's IP family is IPv6."
        return fail(detail).about(mark="WINDOWS|Windows")
    has_linux = any(family_of(s, each) != "Windows" for each in s.pools)
    if not has_linux and not s.known_config.mentions("fargate|karpenter"):
        return warn(f"{pool} runs Windows, and no Linux group is declared to run CoreDNS.")
    if s.known_config.tool != "eksctl" and not s.known_config.mentions("enable.?windows.?ipam"):
        detail = f"{pool} runs Windows, and nothing here sets `enable-windows-ipam` for its pods."
        return warn(detail, "windows-ipam-not-enabled")
    return None
