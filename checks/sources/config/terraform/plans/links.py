"""Puts in place of `(known after apply)` the resource that it stands for, where that is clear."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from checks.model.gap import Json, known, unknown
from checks.model.settings import Settings
from checks.sources.config.attributes import attribute, cluster_group_of, id_of, main_table_of
from checks.sources.config.terraform.plans.entries import ID_OR_NAME, LATER, Entry, items, mapping
from checks.sources.config.terraform.plans.references import References, Trace, tier_marks

_CLUSTER_GROUP = "aws_eks_cluster.cluster_security_group_id"
_MAIN_TABLES = ("aws_vpc.main_route_table_id", "aws_vpc.default_route_table_id")
_TEMPLATE, _ROLE = ("aws_launch_template",), ("aws_iam_role",)
# Arguments, the attribute that they take, and the types that have it. A plural is a list.
_TABLE = (
    ("vpc_id", "vpc_id", ("aws_vpc",)),
    ("subnet_id subnet_ids vpc_zone_identifier", "id", ("aws_subnet",)),
    (
        "route_table_id route_table_ids",
        "id",
        ("aws_route_table", "aws_default_route_table", *_MAIN_TABLES),
    ),
    ("default_route_table_id", "default_route_table_id", ("aws_vpc",)),
    ("nat_gateway_id", "id", ("aws_nat_gateway",)),
    ("allocation_id", "id", ("aws_eip",)),
    ("gateway_id", "id", ("aws_internet_gateway", "aws_nat_gateway")),
    ("egress_only_gateway_id", "id", ("aws_egress_only_internet_gateway",)),
    ("transit_gateway_id", "id", ("aws_ec2_transit_gateway",)),
    ("vpc_peering_connection_id", "id", ("aws_vpc_peering_connection",)),
    ("vpc_endpoint_id", "id", ("aws_vpc_endpoint",)),
    ("network_acl_id", "id", ("aws_network_acl",)),
    ("dhcp_options_id", "id", ("aws_vpc_dhcp_options",)),
    (
        "security_group_id source_security_group_id referenced_security_group_id "
        "security_groups security_group_ids vpc_security_group_ids source_security_group_ids",
        "id",
        ("aws_security_group", _CLUSTER_GROUP),
    ),
    ("role roles role_name", "name", _ROLE),
    ("role_arn node_role_arn principal_arn service_account_role_arn", "arn", _ROLE),
    ("grantee_principal", "arn", (*_ROLE, "aws_iam_service_linked_role")),
    ("policy_arn policy_arns managed_policy_arns permissions_boundary", "arn", ("aws_iam_policy",)),
    ("policy assume_role_policy", "json", ("data.aws_iam_policy_document",)),
    ("cluster_name", "name", ("aws_eks_cluster",)),
    ("launch_template.id launch_template_id", "id", _TEMPLATE),
    ("launch_template.name launch_template_name", "name", _TEMPLATE),
    ("launch_configuration", "name", ("aws_launch_configuration",)),
    ("iam_instance_profile iam_instance_profile.name", "name", ("aws_iam_instance_profile",)),
    ("iam_instance_profile.arn", "arn", ("aws_iam_instance_profile",)),
    ("kms_key_id key_arn", "arn", ("aws_kms_key", "aws_kms_alias")),
    ("key_id target_key_id", "id", ("aws_kms_key",)),
    (
        "user_data user_data_base64",
        "rendered",
        ("data.cloudinit_config", "data.template_cloudinit_config"),
    ),
    ("image_id", "image_id", ("data.aws_ami",)),
)
_WANTED: dict[str, tuple[str, tuple[str, ...]]] = {
    key: (name, kinds) for keys, name, kinds in _TABLE for key in keys.split()
}
# These stand for a neighbour when no reference says which. A role must trust that service.
_OF_A_NEIGHBOUR = {
    **dict.fromkeys(("vpc_id", "cluster_name", "launch_configuration", "role"), ""),
    "allocation_id": "",
    **dict.fromkeys(("launch_template.id", "launch_template_id"), ""),
    **dict.fromkeys(("iam_instance_profile.name", "iam_instance_profile.arn"), ""),
    "node_role_arn": '"ec2.amazonaws.com',
    "aws_eks_cluster.role_arn": '"eks.amazonaws.com',
}
# No id goes into these, so they are unknown only for being left to AWS.
_PLAIN = ("ami_type", "capacity_type", "disk_size", "instance_types", "release_version", "version")
_NEVER_COMPUTED = """
    block_device_mappings ebs network_interfaces iam_instance_profile instance_market_options
    instance_requirements tag_specifications placement taint remote_access tag override
    encryption_config pod_identity_association statement principals condition part"""
# Blocks that the provider fills in, unless a module writes them in place of these resources.
_RULES = ("aws_security_group_rule", "aws_vpc_security_group_", "aws_network_acl_rule")
_INLINE = {"route": ("aws_route.",), "ingress": _RULES, "egress": _RULES}
_MORE = unknown("the list may hold more than the plan shows")


class Links:
    def __init__(
        self, entries: Sequence[Entry], references: References | None, has_all_new: bool
    ) -> None:
        self._entries, self._references, self._has_all_new = entries, references, has_all_new
        self._new: dict[tuple[str, str | None], list[Entry]] = defaultdict(list)
        self._named: dict[tuple[object, ...], list[Entry]] = defaultdict(list)
        for each in (each for each in entries if each.is_new):
            at = each.address
            self._named[at.type, at.module, at.label, at.key].append(each)
            for module in (each.address.module, None):
                self._new[each.address.type, module].append(each)

    def follow(self) -> None:
        """Data sources come first, since a policy or user data is made from what they hold."""
        for entry in sorted(self._entries, key=lambda each: each.action != "read"):
            block = self._references.block(entry.address) if self._references else {}
            written = mapping(block, "expressions") if block else None
            self._fill(entry, entry.after, entry.address.type, written)

    def _fill(self, entry: Entry, block: Settings, parent: str, written: Any) -> None:
        """`written` is None for a block that the configuration does not show."""
        for key, value in [*block.items()]:
            expression = _expression(written, key)
            if value is LATER and expression is None and isinstance(written, dict):
                if not self._may_be_dynamic(entry, key):
                    del block[key]
            elif value is LATER or (isinstance(value, list) and _are_ids(value)):
                block[key] = self._value(entry, (f"{parent}.{key}", key), expression, value)
            elif isinstance(value, list):
                for each in (each for each in value if isinstance(each, Settings)):
                    self._fill(entry, each, key, _within(expression, len(value)))
        for own, other in ID_OR_NAME:
            is_link = parent.startswith("launch_template") and block.get(other) is LATER
            if is_link and isinstance(block.get(own), str):
                del block[other]

    def _may_be_dynamic(self, entry: Entry, key: str) -> bool:
        """A dynamic block has no expression, and is wholly unknown if its `for_each` is."""
        if not (others := _INLINE.get(key)):
            return key in _NEVER_COMPUTED.split()
        module = entry.address.module
        return bool(module and self._references and not self._references.has(module, others))

    def _value(self, entry: Entry, keys: tuple[str, str], expression: Any, value: Any) -> Any:
        name, kinds = _WANTED.get(keys[0]) or _WANTED.get(keys[1], ("", ()))
        trace = Trace(is_opaque=True)
        if self._references and isinstance(expression, dict) and not _is_block(expression):
            trace = self._references.trace(entry.address, expression, kinds)
        is_plain = keys[1] in _PLAIN and keys[0].startswith("aws_")
        if not (trace.found or trace.is_opaque or (trace.is_later and not is_plain)):
            # An expression that mentions nothing may still call `timestamp` or `uuid`.
            return None if value is LATER and expression else value
        if keys[1].endswith(("s", "_identifier")) and keys[1] != "user_data":
            if kinds == ("aws_subnet",) and trace.is_opaque:
                trace = self._only_subnets
            return _listed(trace, name, value)
        if len(trace.found) == 1 and not trace.is_opaque:
            return _given(trace.found[0], name)
        service = next((_OF_A_NEIGHBOUR[key] for key in keys if key in _OF_A_NEIGHBOUR), None)
        if (service is None and keys[1] != "principal_arn") or not (trace.is_opaque or trace.found):
            return value
        found = self._namesake(entry, kinds[0], service or "")
        if not found and service is not None:
            found = self._neighbour(entry, kinds[0], service)
        return _given(found, name) if found and found in (trace.found or (found,)) else value

    @cached_property
    def _only_subnets(self) -> Trace:
        """Where one block makes all the new subnets, and makes them alike, a list is of those."""
        found = self._new["aws_subnet", None] if self._has_all_new else []
        kinds = {(each.address.module, each.address.label, tier_marks(each)) for each in found}
        return Trace(tuple(found), is_choice=len(kinds) > 1)

    def _neighbour(self, entry: Entry, kind: str, service: str) -> Entry | None:
        """An id that is unknown is that of a new resource: its module's only one, or the plan's."""
        module = entry.address.module
        near = self._new[kind, module] if module else []
        found = near or (self._new[kind, None] if self._has_all_new else [])
        return _only(found, service) if near or len(found) == 1 else None

    def _namesake(self, entry: Entry, kind: str, service: str) -> Entry | None:
        own = entry.address
        return _only(self._named[kind, own.module, own.label, own.key], service)


def _only(found: list[Entry], service: str) -> Entry | None:
    fit = [e for e in found if service in known(e.after.template("assume_role_policy"), service)]
    return fit[0] if len(fit) == 1 else None


def _expression(written: Any, key: str) -> Any:
    """Of blocks that are an attribute, such as `route`, all the references are in one list."""
    if isinstance(written, list):
        return written[0]
    return written.get(key) if isinstance(written, dict) else None


def _is_block(expression: Json) -> bool:
    return not expression.keys() <= {"references", "constant_value"}


def _within(expression: Any, count: int) -> Any:
    """The plan may order a set of blocks otherwise, so their references are pooled."""
    if isinstance(expression, dict):
        return [expression] if items(expression, "references") else None
    blocks = [each for each in items(expression) if isinstance(each, dict)]
    if len(blocks) != count:
        return None
    if count == 1:
        return blocks[0]
    pooled: dict[str, Any] = {}
    for key, value in (pair for each in blocks for pair in each.items()):
        pooled[key] = value if pooled.get(key, value) == value else {"unclear": {}}
    return pooled


def _are_ids(values: list[Any]) -> bool:
    has_later = any(each is LATER for each in values)
    return has_later and all(each is LATER or isinstance(each, str) for each in values)


def _listed(trace: Trace, name: str, value: Any) -> Any:
    if not trace.found or trace.is_choice or trace.is_opaque:
        return value
    found = [_given(each, name) for each in trace.found]
    if value is LATER:
        return [*found, *[_MORE] * trace.has_literals]
    shown = [each for each in value if each is not LATER]
    return [*shown, *found] if len(shown) + len(found) == len(value) else value


def _given(source: Entry, name: str) -> Any:
    match source.address.type, name:
        case "aws_eks_cluster", "id":
            return cluster_group_of(source.declared)
        case "aws_vpc", "vpc_id":
            return id_of(source.declared)
        case "aws_vpc", _:
            return main_table_of(source.declared)
    return attribute(source.declared, name)
