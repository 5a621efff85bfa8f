"""What EC2 refuses of a launch template, or of a launch from it."""

from collections import Counter

from checks.judge.check import Outcome, check, fail, warn
from checks.judge.constraints import Constraint, matching, never, one_of, rules_of, within
from checks.judge.requests.declared import (
    REFUSED,
    each_template,
    is_plain_terraform,
    judged,
    names_key_pair,
    worded,
)
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.config import Declared
from checks.model.gap import Gap, known, seen
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal
from kb.tables.instance_types import specs_of

_MAPPING, _EBS = "block-device-mapping-invalid", "block_device_mappings.ebs"
_IOPS, _BY_NAME = "volume-iops-invalid", "security-group-given-by-name"
_UNFIT = "network-interfaces-do-not-fit-instance"


def _devices(template: Settings, _: str) -> Outcome | None:
    mappings = seen(template.blocks("block_device_mappings"))
    names = Counter(each.word("device_name") for each in mappings)
    for name, count in names.items():
        if name and count > 1:
            return fail(f"maps the device {name} twice.").about(mark=name)
        if name.startswith("/dev/nvme"):
            return fail(f"maps {name}, a name that only the OS gives.").about(mark=name)
    return None


def _key_needs_encryption(ebs: Settings, _: str) -> Outcome | None:
    if ebs.has("kms_key_id") is not True or (flag := ebs.flag("encrypted", None)) is True:
        return None
    if flag is False:
        return fail("gives a volume a `kms_key_id`, with `encrypted` false.").about(
            mark="encrypted"
        )
    return warn("gives a volume a `kms_key_id` without `encrypted`.") if flag is None else None


def _group_ids(block: Settings, path: str) -> Outcome | None:
    key = "security_groups" if path else "vpc_security_group_ids"
    for name in seen(block.ids(key)):
        if name and is_literal(name) and not name.startswith("sg-") and "<" not in name:
            return fail(f"has `{name}` in `{key}`, which takes ids.").about(mark=name)
    return None


def _has_public_ip_on_several(template: Settings) -> bool:
    cards = seen(template.blocks("network_interfaces"))
    return len(cards) > 1 and any(e.flag("associate_public_ip_address") is True for e in cards)


_VALUES = (
    matching(
        "name",
        r"[\w().\-/]{3,128}",
        "3 to 128 letters, digits and `-_./()`",
        "launch-template-name-invalid",
    ),
    one_of(f"{_EBS}.volume_type", "gp2 gp3 io1 io2 sc1 st1 standard"),
    never(
        f"{_EBS}.throughput",
        lambda ebs: not 125 <= (known(ebs.number("throughput"), 0) or 125) <= 2000,
        "has a volume with a `throughput` of {} MiB/s, outside 125 to 2000.",
        _IOPS,
    ),
    never(
        f"{_EBS}.volume_type",
        lambda ebs: ebs.text("volume_type") in ("io1", "io2") and ebs.has("iops") is False,
        "has an {} volume without `iops`.",
        _IOPS,
    ),
    Constraint("", _devices, _MAPPING),
    Constraint(_EBS, _key_needs_encryption, "volume-encryption-flag-conflict"),
    one_of(
        "tag_specifications.resource_type",
        "instance volume network-interface spot-instances-request elastic-gpu",
    ),
    one_of("metadata_options.http_tokens", "optional required"),
    one_of("metadata_options.http_endpoint", "enabled disabled"),
    one_of("metadata_options.instance_metadata_tags", "enabled disabled"),
    within("metadata_options.http_put_response_hop_limit", 0, 64),
    names_key_pair("key_name"),
    Constraint("", _group_ids, _BY_NAME),
    Constraint("network_interfaces", _group_ids, _BY_NAME),
    never(
        "security_group_names",
        lambda template: seen(template.ids("security_group_names")),
        "sets `security_group_names`, which cannot go with a subnet.",
        _BY_NAME,
    ),
    never(
        "network_interfaces",
        _has_public_ip_on_several,
        "asks for a public address with several `network_interfaces`.",
        _UNFIT,
    ),
)
_RULES = rules_of(_VALUES)


@check("template-values", each_template, REFUSED, *_RULES)
def template_values(s: Snapshot, used: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = used
    if own.type != "aws_launch_template":
        return None
    return judged(f"The launch template of {pool}", own, _VALUES)


@check("template-complete", each_template, "launch-template-rejected")
def template_complete(s: Snapshot, used: tuple[Pool, Declared]) -> Outcome | None:
    """Nothing fills in what the template of a self-managed group leaves out."""
    pool, own = used
    if pool.kind != "self-managed" or not is_plain_terraform(own) or not s.known_config.is_whole:
        return None
    is_chosen = types_of(pool) or s.known_config.mentions("instance_requirements")
    is_chosen = is_chosen or isinstance(pool.known_launch.instance_type, Gap)  # by an override
    for key in ("image_id", *["instance_type"] * (not is_chosen)):
        if own.settings.has(key) is False and not pool.known_group.has_templates_by_type:
            return fail(f"The launch template of {pool} has no `{key}`.").about(own.address)
    return None


@check("groups-in-one-place", each_template, "security-groups-outside-network-interface")
def groups_in_one_place(s: Snapshot, used: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = used
    cards = [each for each in seen(own.settings.blocks("network_interfaces")) if each]
    if not cards or not any(seen(own.settings.ids("vpc_security_group_ids"))):
        return None
    is_twice = any(seen(each.ids("security_groups")) for each in cards)
    both = "security groups in its `network_interfaces`" if is_twice else "`network_interfaces`"
    outcome = fail(
        f"The launch template of {pool} sets both `vpc_security_group_ids` and {both}.",
        doubt="EKS may move them there." * (pool.kind == "managed" and not is_twice),
    )
    return worded(outcome, own).about(mark="security_group_ids")


@check("ebs-optimization-supported", each_template, "ebs-optimized-unsupported")
def ebs_optimization_supported(s: Snapshot, used: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = used
    lacking = [name for name in types_of(pool) if name.startswith("t2.")]
    if not lacking or own.settings.flag("ebs_optimized") is not True:
        return None
    outcome = fail(
        f"{pool} sets `ebs_optimized`, which {lacking[0]} lacks.", instance_type=lacking[0]
    )
    return worded(outcome, own).about(mark="ebs_optimized")


@check("efa-supported", each_template, _UNFIT)
def efa_supported(s: Snapshot, used: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = used
    cards = seen(own.settings.blocks("network_interfaces"))
    if not any(each.text("interface_type") in ("efa", "efa-only") for each in cards):
        return None
    for name in types_of(pool):
        if specs_of(name).get("efa") == "false":
            outcome = fail(f"{pool} asks for EFA, which {name} does not have.", instance_type=name)
            return outcome.about(own.address, mark="efa")
    return None
