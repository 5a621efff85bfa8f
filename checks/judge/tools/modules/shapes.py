"""The inputs of terraform-aws-eks that are often given in a shape that it does not take."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from checks.judge.check import Outcome, fail
from checks.model.gap import Gap
from checks.model.settings import Settings
from kb.tables.eks_module import Version

SHAPE, NOT_A_MAP = "eks-input-wrong-type", "eks-module-list-instead-of-map"
ENCRYPTION = "eks-module-encryption-config-shape"


class Shape(NamedTuple):
    keys: str
    is_wrong: Callable[[Any], bool]
    wanted: str
    majors: range = range(17, 99)
    rule: str = SHAPE


def _values(value: Any) -> list[Any]:
    found = [*value.values()] if isinstance(value, dict) else value
    return [e for e in found if not isinstance(e, Gap | None)] if isinstance(found, list) else []


def _is_list(value: Any) -> bool:
    return isinstance(value, list) and bool(_values(value))


def _is_map(value: Any) -> bool:
    return isinstance(value, dict) and bool(value)


def _is_not_texts(value: Any) -> bool:
    return not isinstance(value, list) or any(isinstance(e, list | dict) for e in value)


def _lacking(keys: str) -> Callable[[Any], bool]:
    def lacks(each: Any) -> bool:
        return not isinstance(each, Settings) or any(each.raw(k) is None for k in keys.split())

    return lambda value: isinstance(value, str) or any(map(lacks, _values(value)))


def _lacks_device(value: Any) -> bool:
    return _lacking("device_name")(
        [e for e in _values(value) if isinstance(e, dict) and "ebs" in e]
    )


_LISTS = "subnet_ids subnets control_plane_subnet_ids instance_types vpc_security_group_ids"
_RULES = "node_security_group_additional_rules cluster_security_group_additional_rules"
_TYPED_MAPS = "taints block_device_mappings eks_managed_node_groups self_managed_node_groups addons"
_FROM_19, _FROM_21 = range(19, 99), range(21, 99)
_SHAPES = (
    Shape(_LISTS, _is_not_texts, "a flat list of strings"),
    Shape("instance_type ami_id ami_type", _is_list, "one string"),
    Shape("labels", _is_list, "a map, not a list", rule=NOT_A_MAP),
    Shape("iam_role_additional_policies", _is_list, "a map, not a list", _FROM_19, NOT_A_MAP),
    Shape("iam_role_additional_policies", _is_map, "a list, not a map", range(18, 19)),
    Shape(_TYPED_MAPS, _is_list, "a map, not a list", _FROM_21, NOT_A_MAP),
    Shape(
        "block_device_mappings",
        _lacks_device,
        "objects that each have a `device_name`",
        range(18, 99),
    ),
    Shape("taints", _lacking("key effect"), "objects that each have a `key` and an `effect`"),
    Shape(
        "cloudinit_pre_nodeadm cloudinit_post_nodeadm",
        _lacking("content"),
        "a list of objects that each have a `content`",
    ),
    Shape(
        "pre_bootstrap_user_data bootstrap_extra_args",
        lambda e: isinstance(e, list | dict),
        "one string",
    ),
    Shape(
        "mixed_instances_policy",
        lambda e: _lacking("launch_template")([e]),
        "its `override` inside a `launch_template` object",
        _FROM_21,
    ),
    Shape(
        _RULES,
        _lacking("type protocol from_port to_port"),
        "rules that each have `type`, `protocol`, `from_port` and `to_port`",
        range(18, 21),
    ),
    Shape("cluster_encryption_config", _is_list, "an object, not a list", _FROM_19, ENCRYPTION),
)


def misshapen(name: str, inputs: Settings, release: Version) -> Iterator[Outcome]:
    for shape in (each for each in _SHAPES if release[0] in each.majors):
        for key in shape.keys.split():
            if not isinstance(value := inputs.get(key), Gap | None) and shape.is_wrong(value):
                detail = f"{name} gives `{key}` in another shape than version {release[0]} takes"
                yield fail(f"{detail}: {shape.wanted}.", shape.rule).about(mark=key)
