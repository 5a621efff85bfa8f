"""Keys of a group that terraform-aws-eks drops without a word."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from checks.judge.check import Outcome, check, fail, ok, warn
from checks.judge.spelling import nearest
from checks.judge.tools.modules.scopes import USER_DATA, Group, each_group, is_given
from checks.model.gap import known
from checks.model.settings import Settings, as_text
from checks.model.snapshot import Snapshot
from kb.tables.eks_module import names, platform_of_ami_type, spans

_KEY, _DISK = "module-ignores-unknown-node-group-keys", "disk-size-ignored"
_ARGS, _HOOKS = "module-ignores-bootstrap-args", "module-al2023-ignores-shell-hooks"
_PARTS, _MIXED = "module-nodeadm-parts-need-ami-type", "module-mixed-instances-ignored"
_TEMPLATE, _ROLE = "module-default-template-drops-settings", "module-creates-node-role-anyway"
_PLATFORM, _TAINTS = "module-platform-input-removed", "self-managed-labels-and-taints-ignored"
_SWITCH, _OF_17 = "eks-module-switch-not-set", "module-17-worker-settings-skip-managed-groups"
_RULES = (
    _KEY,
    _DISK,
    _ARGS,
    _HOOKS,
    _PARTS,
    _MIXED,
    _TEMPLATE,
    _ROLE,
    _PLATFORM,
    _TAINTS,
    _SWITCH,
    _OF_17,
)

# Each line has the names that one setting goes by in some version or kind of group.
_SYNONYMS = [
    line.split()
    for line in """
    instance_types instance_type
    desired_size desired_capacity asg_desired_capacity
    min_size min_capacity asg_min_size
    max_size max_capacity asg_max_size
    subnet_ids subnets
    labels k8s_labels node_labels
    ami_id image_id
    kubernetes_version cluster_version
    iam_role_arn node_role_arn
    vpc_security_group_ids additional_security_group_ids security_group_ids security_groups
    """.strip().splitlines()
]
_KEYS_OF_17 = {
    "node_groups": "instance_types desired_capacity min_capacity max_capacity subnets k8s_labels",
    "worker_groups": "instance_type asg_desired_capacity asg_min_size asg_max_size subnets",
}
_DEFAULTS = {"desired": "1", "min": "1", "max": "3", "instance": "t3.medium m6i.large"}
_SHAPING = "ami_type capacity_type taints block_device_mappings enable_bootstrap_user_data"
_DISK_KEYS = "disk_size root_volume_size volume_size"


class Dropped(NamedTuple):
    key: str
    why: str
    rule: str = _KEY
    matters: bool = True  # so that the group is not what was written


@check("module-reads-keys", each_group, *_RULES)
def module_reads_keys(_: Snapshot, group: Group) -> Outcome:
    found = [*_dropped(group)]
    # A default may be meant for only some of the groups that inherit it, unless it is misnamed.
    meant = (e for e in found if e.key in group.own or e.rule == _KEY)
    lost = next((each for each in meant if each.matters), None)
    if not (first := lost or next(iter(found), None)):
        return ok(f"The module reads all the keys of {group.name}.")
    detail = f"{group.name} sets `{first.key[:80]}`, which {group.module} ignores {first.why}."
    outcome = (fail if lost and group.is_pinned else warn)(detail, first.rule)
    return outcome.about(mark=first.key)


def _dropped(group: Group) -> Iterator[Dropped]:
    if group.release < (18,):
        yield from _of_17(group)
        return
    if not group.is_alone:
        yield from _strays(group, names(group.part, group.release))
    yield from _switched_off(group)
    if group.has_own_template:
        yield from _of_volumes(group)
        yield from _of_user_data(group)


def _strays(group: Group, taken: frozenset[str]) -> Iterator[Dropped]:
    written = group.written
    for key in islice((e for e in written if e not in taken and is_given(written, e)), 50):
        if key == "platform":
            is_lost = (
                written.text(key) in ("bottlerocket", "windows")
                and written.has("ami_type") is False
            )
            yield Dropped(key, "since `ami_type` took its place", _PLATFORM, is_lost)
        elif key in ("labels", "taints"):
            is_lost = key not in repr([written.get(each) for each in USER_DATA]).lower()
            is_lost = is_lost and written.has("user_data_template_path") is False
            yield Dropped(key, "on a self-managed group", _TAINTS, is_lost and key == "taints")
        elif key == "mixed_instances_policy":
            yield Dropped(key, "on a managed group", _MIXED, written.has("instance_types") is False)
        elif key in ("kubelet_extra_args", "pre_userdata", "additional_userdata"):
            yield Dropped(key, "since version 18", _KEY, _has_none(written, *USER_DATA))
        elif key not in _DISK_KEYS.split():
            yield _misnamed(group, key, taken)


def _misnamed(group: Group, key: str, taken: frozenset[str]) -> Dropped:
    synonyms = (name for line in _SYNONYMS if key in line for name in line if name in taken)
    is_of_a_group = any(key in spans(f"{e}_managed_node_groups") for e in ("eks", "self"))
    if not (meant := next(synonyms, "") or ("" if is_of_a_group else nearest(key, taken, 0.86))):
        return Dropped(key, "as it has no such key there", matters=False)
    is_shaping = meant in _SHAPING.split() or any(meant in line for line in _SYNONYMS)
    is_lost = group.written.has(meant) is False and not _is_as_without(group, key, meant)
    return Dropped(key, f"as it reads `{meant}`", _KEY, is_shaping and is_lost)


def _is_as_without(group: Group, key: str, meant: str) -> bool:
    value: Any = group.written[key]
    if meant.startswith("instance") and group.written.has("mixed_instances_policy") is not False:
        return True
    text = known(as_text(value[0] if isinstance(value, list) and len(value) == 1 else value), "")
    defaults = (default for word, default in _DEFAULTS.items() if word in meant)
    inherited = group.inputs.get("cluster_version" if "version" in meant else meant)
    return value == inherited or text in next(defaults, "").split()


def _has_none(settings: Settings, *keys: str) -> bool:
    return all(settings.has(key) is False for key in keys)


def _switched_off(group: Group) -> Iterator[Dropped]:
    inputs = group.inputs

    def unless(key: str, switch: str, default: bool, needed: bool, rule: str) -> Iterator[Dropped]:
        if is_given(inputs, key) and inputs.flag(switch, default) is (not needed):
            yield Dropped(key, f"without `{switch} = {str(needed).lower()}`", rule)

    yield from unless("launch_template_id", "create_launch_template", True, False, _SWITCH)
    if not group.is_managed:
        yield from unless(
            "mixed_instances_policy", "use_mixed_instances_policy", False, True, _MIXED
        )
        yield from unless(
            "iam_instance_profile_arn", "create_iam_instance_profile", True, False, _ROLE
        )
        return
    yield from unless("iam_role_arn", "create_iam_role", True, False, _ROLE)
    latest = "use_latest_ami_release_version"
    for each in unless("ami_release_version", latest, group.release >= (21,), False, _SWITCH):
        yield each._replace(matters=False)
    if inputs.flag("use_custom_launch_template", True) is False:
        for key in ("ami_id", "block_device_mappings", "launch_template_id", *USER_DATA):
            if is_given(inputs, key):
                # The disk is then sized by the other key, and this one is only left over.
                is_sized = key == "block_device_mappings" and inputs.has("disk_size") is not False
                why = "with `use_custom_launch_template = false`"
                yield Dropped(key, why, _TEMPLATE, not is_sized)


def _of_volumes(group: Group) -> Iterator[Dropped]:
    """Nodes come up with the AMI's own volume, and many working configs have such a key."""
    written = group.written
    is_mapped = written.has("block_device_mappings") is not False
    for key in _DISK_KEYS.split():
        if size := known(written.number(key), None):
            why = f"in its own launch template, so the root volume is not {size} GiB"
            why = "beside `block_device_mappings`" if is_mapped else why
            yield Dropped(key, why, _DISK, matters=False)
    mappings = written.get("block_device_mappings")
    for each in mappings.values() if isinstance(mappings, dict) else ():
        if (
            isinstance(each, Settings)
            and is_given(each, "volume_size")
            and each.has("ebs") is False
        ):
            yield Dropped("volume_size", "outside the `ebs` object", _DISK, matters=False)


def _of_user_data(group: Group) -> Iterator[Dropped]:
    inputs, platform, joins = group.inputs, group.platform, group.joins
    if not platform or not group.has_modules_user_data:
        return
    found: dict[str, tuple[str, str]] = {}
    pre, post = "pre_bootstrap_user_data", "post_bootstrap_user_data"
    arguments = "bootstrap_extra_args"
    if joins is False:
        off = "without `enable_bootstrap_user_data`"
        found = {post: (off, _ARGS), "cloudinit_post_nodeadm": (off, _PARTS)}
        found |= {arguments: (off, _ARGS)} if platform != "bottlerocket" else {}
    if platform == "linux" and joins is False and _is_bottlerocket(inputs):
        found[arguments] = 'on Bottlerocket without `platform = "bottlerocket"`', _SWITCH
    if platform == "al2023":
        found |= dict.fromkeys((pre, post, arguments), ("on AL2023", _HOOKS))
    else:
        parts = ("cloudinit_pre_nodeadm", "cloudinit_post_nodeadm")
        found |= dict.fromkeys(parts, ("unless `ami_type` says AL2023", _PARTS))
    if platform == "bottlerocket":
        found |= dict.fromkeys((pre, post), ("on Bottlerocket, which runs no scripts", _SWITCH))
    for key, (why, rule) in found.items():
        if is_given(inputs, key):
            # Beside the parts that AL2023 does read, it is most likely only left over.
            is_left_over = rule == _HOOKS and not _has_none(inputs, "cloudinit_pre_nodeadm")
            yield Dropped(key, why, rule, not is_left_over)


def _is_bottlerocket(inputs: Settings) -> bool:
    return platform_of_ami_type(inputs.word("ami_type")) == "bottlerocket"


def _of_17(group: Group) -> Iterator[Dropped]:
    written = group.written
    taken = frozenset(_KEYS_OF_17[group.part.removesuffix("_launch_template")].split())
    for key in (name for line in _SYNONYMS if taken & {*line} for name in line):
        if key not in taken and is_given(written, key):
            yield _misnamed(group, key, taken)
    has_template = written.flag("create_launch_template"), written.has("launch_template_id")
    if group.is_managed and has_template == (False, False):
        for key in ("ami_id", "kubelet_extra_args", "pre_userdata", "disk_kms_key_id"):
            if is_given(written, key):
                yield Dropped(key, "without `create_launch_template = true`", _OF_17)
