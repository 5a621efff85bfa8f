"""Takes out of a plan's values what the provider put there, and nobody wrote.

A resource that exists has every attribute that AWS reports, in pairs that AWS would refuse if they
were sent: a name beside its prefix, or a version beside a custom AMI.
"""

import re
from collections.abc import Iterator, Sequence

from checks.model.gap import Gap, known, unknown
from checks.model.settings import Settings
from checks.sources.config.terraform.plans.entries import ID_OR_NAME, LATER, Entry

_UNSET_AS_ZERO = re.compile(
    r"iops|throughput|(?:disk|volume)_size|max_unavailable\w*|\w+_(?:hop_limit|count|minutes|rate)"
)
_GIVES_WAY = {  # the key that is dropped, if the other is known
    "name_prefix": "name",
    "node_group_name_prefix": "node_group_name",
    "availability_zone_id": "availability_zone",
    "availability_zones": "vpc_zone_identifier",
    "launch_template_name": "launch_template_id",
}
_AS_GIVEN = ("tags", "labels", "data", "manifest")  # maps, whose keys are their author's
_LINKS = ("launch_template", "launch_template_specification")
_RULES = {
    "aws_security_group_rule": "",
    "aws_vpc_security_group_ingress_rule": "ingress",
    "aws_vpc_security_group_egress_rule": "egress",
}
_PEERS = ("cidr_blocks", "ipv6_cidr_blocks", "self")
_DIGEST = re.compile("[0-9a-f]{40}")
_AS_IT_RUNS = unknown("the group exists, and the plan does not change this")


def as_written(entries: Sequence[Entry]) -> None:
    for entry in entries:
        _one_as_written(entry)
    groups = {
        e.after.text("id"): e.after for e in entries if e.address.type == "aws_security_group"
    }
    for entry in (e for e in entries if e.address.type in _RULES and e.action != "create"):
        if group := groups.get(entry.before.text("security_group_id")):
            _drop_copy(group, entry)


def _drop_copy(group: Settings, rule: Entry) -> None:
    """A group reports the rules of other resources as its own, even those about to be removed."""
    way = _RULES[rule.address.type] or rule.before.word("type")
    if isinstance(blocks := group.get(way), list):
        own = _traffic(rule.before)
        group[way] = [e for e in blocks if not (isinstance(e, Settings) and _traffic(e) == own)]


def _traffic(rule: Settings) -> tuple[object, ...]:
    protocol = rule.text("protocol", rule.text("ip_protocol"))
    ports = rule.text("from_port"), rule.text("to_port")
    return () if protocol in ("-1", "all") else (protocol, *ports)


def _one_as_written(entry: Entry) -> None:
    for settings in (entry.before, entry.after):
        _name_from_id(entry.address.type, settings)
        for block in _blocks(settings):
            _tidy(block)
        if _DIGEST.fullmatch(settings.word("user_data")):
            settings["user_data"] = unknown("the plan holds only a digest of the user data")
    has_peer = any(known(entry.after.raw(key), None) for key in _PEERS)
    if entry.address.type == "aws_security_group_rule" and has_peer:
        entry.after["source_security_group_id"] = None  # which cannot stand beside one
    if entry.address.type == "aws_eks_node_group" and not entry.is_new:
        _running_group(entry.before, entry.after)


def _blocks(settings: Settings) -> Iterator[Settings]:
    yield settings
    for key, value in settings.items():
        if isinstance(value, list) and key not in _AS_GIVEN:
            yield from (b for each in value if isinstance(each, Settings) for b in _blocks(each))


def _tidy(block: Settings) -> None:
    for key, value in [*block.items()]:
        is_zero = value == 0 and _UNSET_AS_ZERO.fullmatch(key)
        if value in (None, "", []) or is_zero or block.has(_GIVES_WAY.get(key, "")) is True:
            _unset(block, key)
        elif key in _LINKS and isinstance(first := block.block(key), Settings) and first:
            _one_name(first)
            block[key] = [first]
        elif isinstance(value, list):
            block[key] = [LATER if _may_be_absent(each) else each for each in value]


def _unset(block: Settings, key: str) -> None:
    if block.rest is None:
        del block[key]
    else:
        block[key] = None


def _one_name(link: Settings) -> None:
    for own, other in ID_OR_NAME:
        if isinstance(link.get(own), str):
            link[other] = None
        elif isinstance(link.get(other), str):
            link[own] = None


def _may_be_absent(block: object) -> bool:
    """A dynamic block whose `for_each` is unknown is planned as one block of unknowns."""
    if not isinstance(block, Settings) or len(block) < 2:
        return False
    return all(each is LATER for each in block.values())


def _name_from_id(kind: str, settings: Settings) -> None:
    """The text of an update hides all but the id."""
    keys = {
        "aws_eks_cluster": ("name",),
        "aws_eks_node_group": ("cluster_name", "node_group_name"),
        "aws_eks_addon": ("cluster_name", "addon_name"),
        "aws_eks_access_entry": ("cluster_name", "principal_arn"),
    }.get(kind, ())
    parts = settings.word("id").split(":", len(keys) - 1)
    for key, part in zip(keys, parts if len(parts) == len(keys) else (), strict=False):
        if part and key not in settings:
            settings[key] = part


def _running_group(before: Settings, after: Settings) -> None:
    """What EKS demands of a new group says nothing about one that runs."""
    for key in ("release_version", "disk_size", "remote_access"):
        if not isinstance(value := after.raw(key), Gap) and value == before.raw(key):
            after[key] = _AS_IT_RUNS
    if after.raw("ami_type") == before.raw("ami_type") == "CUSTOM":
        after["ami_type"] = after["version"] = _AS_IT_RUNS
