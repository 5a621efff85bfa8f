"""What stops a group of terraform-aws-eks, or keeps its nodes out of the cluster."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.tools.modules import shapes
from checks.judge.tools.modules.scopes import (
    USER_DATA,
    Group,
    each_group,
    each_recent_group,
    is_given,
)
from checks.model.gap import Gap, known, seen
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, has_unknown_lines
from kb.tables.ami_families import last_version
from kb.tables.eks_module import platform_of_ami_type
from kb.versions import version

_REQUIRED, _NO_ROLE = "eks-module-required-input-missing", "module-existing-node-role-missing"
_NO_TEMPLATE, _NO_CIDR = "node-group-launch-template-reference", "cluster-service-cidr-required"
_AMI_TYPE, _NO_PARAMETER = "terraform-eks-value-not-in-list", "terraform-ami-parameter-missing"
_PLATFORM, _MISMATCH = "eks-module-platform-refused", "ami-family-mismatch"
_MAY_JOIN = re.compile(
    r"bootstrap|nodeadm|apiServerEndpoint|api-server|kubelet|curl|wget|s3|\.sh\b", re.I
)
_AMI_TYPES = re.compile(
    r"AL2_(?:x86_64(?:_GPU)?|ARM_64)|(?:AL2023|BOTTLEROCKET)_(?:x86_64|ARM_64)\w*|WINDOWS_\w+_x86_64"
)
_FORMATS = {
    "linux": "AL2",
    "al2023": "AL2023",
    "bottlerocket": "Bottlerocket",
    "windows": "Windows",
}


@check("module-group-shapes", each_group, shapes.SHAPE, shapes.NOT_A_MAP)
def module_group_shapes(_: Snapshot, group: Group) -> Outcome | None:
    if not group.is_pinned:
        return None
    read = {key: value for key, value in group.written.items() if key in group.inputs}
    return next(shapes.misshapen(group.name, Settings(read), group.release), None)


@check("module-group-inputs", each_group, _REQUIRED, _NO_ROLE, _NO_TEMPLATE, _NO_CIDR)
def module_group_inputs(s: Snapshot, group: Group) -> Outcome | None:
    if group.release < (18,):
        return _lacks_role_in_17(group)
    has_place = any(group.inputs.has(e) is not False for e in ("subnet_ids", "availability_zones"))
    if not has_place:
        # People share their groups without the network, which no whole config is.
        doubt = "" if seen(s.known_eks.subnets) else "This may be an excerpt."
        return fail(f"{group.name} is given no `subnet_ids`.", doubt=doubt).about(mark="subnet_ids")
    found = (*_lacks_role(group), *_lacks_template(group), *_lacks_cluster(group))
    return next(iter(found), ok(f"{group.name} has the inputs that the module needs."))


def _lacks_role_in_17(group: Group) -> Outcome | None:
    key = "iam_role_arn" if group.is_managed else "iam_instance_profile_name"
    if (
        group.inputs.flag("manage_worker_iam_resources", True) is not False
        or group.inputs.has(key) is not False
    ):
        return None
    detail = f"{group.name} has no `{key}`, and `manage_worker_iam_resources` is off."
    return fail(detail, _NO_ROLE).about(mark="manage_worker_iam_resources")


def _lacks_role(group: Group) -> Iterator[Outcome]:
    inputs = group.inputs
    switch = "create_iam_role" if group.is_managed else "create_iam_instance_profile"
    needs = ["iam_role_arn" if group.is_managed else "iam_instance_profile_arn"]
    makes_entry = group.release >= (20,) and inputs.flag("create_access_entry", True) is True
    needs += ["iam_role_arn"] * (makes_entry and group.is_pinned)
    needs = needs if group.is_managed or group.has_own_template else needs[1:]
    for key in needs if inputs.flag(switch, True) is False else ():
        if inputs.has(key) is False:
            detail = f"{group.name} sets `{switch} = false` and gives no `{key}`."
            yield fail(detail, _NO_ROLE).about(mark=switch)


def _lacks_template(group: Group) -> Iterator[Outcome]:
    inputs, switch = group.inputs, "create_launch_template"
    if inputs.flag(switch, True) is not False or not group.is_pinned:
        return
    lead = f"{group.name} sets `{switch} = false`"
    if group.release >= (19,):
        is_used = inputs.flag("use_custom_launch_template", True) is True
        if is_used and inputs.has("launch_template_id") is False:
            detail = f"{lead} and gives no `launch_template_id`, the only way to name a template."
            yield fail(detail, _NO_TEMPLATE).about(mark=switch)
    elif not group.is_alone and group.written.raw("launch_template_name") is None:
        detail = f"{lead} without `launch_template_name`, so it asks for one named as its key."
        yield fail(detail, _NO_TEMPLATE).about(mark=switch)


def _lacks_cluster(group: Group) -> Iterator[Outcome]:
    """What the root module would hand down."""
    inputs, needs = group.inputs, ["cluster_name"] * group.is_alone
    has_old_key = inputs.has("cluster_service_ipv4_cidr") is not False
    if group.is_alone and group.release >= (20, 8, 3) and group.is_pinned and not has_old_key:
        needs.append("cluster_service_cidr")
    # Without these, only bootstrap.sh asks EKS for them.
    is_templated = group.joins is True and group.has_modules_user_data
    if is_templated and group.has_own_template and group.platform in ("al2023", "bottlerocket"):
        needs += ["cluster_endpoint", "cluster_auth_base64"]
    for key in needs:
        if inputs.has(key) is False:
            yield fail(f"{group.name} is given no `{key}`.", _NO_CIDR).about(mark=key)


@check(
    "module-ami-type", each_recent_group, _AMI_TYPE, _NO_PARAMETER, _PLATFORM, _MISMATCH, _REQUIRED
)
def module_ami_type(_: Snapshot, group: Group) -> Outcome | None:
    if not group.is_pinned:
        return None
    return next(iter((*_wrong_platform(group), *_fails_lookup(group))), None)


def _wrong_platform(group: Group) -> Iterator[Outcome]:
    inputs, release = group.inputs, group.release
    platform, ami_type = (inputs.word(key) for key in ("platform", "ami_type"))
    lead = f"{group.name} sets `platform` to `{platform[:40]}`, which {group.module} refuses"
    if platform and not group.is_managed and release >= (20, 14):
        yield fail(f"{lead} on a self-managed group.", _PLATFORM).about(mark="platform")
    choices = [each for each in _FORMATS if each != "al2023" or release >= (20, 5)]
    if platform and platform == group.platform and platform not in choices:
        yield fail(f"{lead}: it knows {', '.join(choices)}.", _PLATFORM).about(mark="platform")
    meant = platform_of_ami_type(ami_type)
    is_templated = group.joins is True and group.has_modules_user_data
    # An image that is looked up by name says more of its family than `ami_type` does.
    is_by_id = known(inputs.id("ami_id"), "").startswith("ami-") and not platform
    if is_templated and is_by_id and meant and group.platform in _FORMATS.keys() - {meant}:
        detail = (
            f"{group.name} has `ami_type` {ami_type}, but {group.module} goes by `platform`, and "
            f"writes its user data for {_FORMATS[group.platform]}, not {_FORMATS[meant]}."
        )
        yield fail(detail, _MISMATCH).about(mark="platform|ami_type")


def _fails_lookup(group: Group) -> Iterator[Outcome]:
    """The module looks up a template and an SSM parameter by `ami_type`, even beside `ami_id`."""
    inputs, release = group.inputs, group.release
    if group.is_managed:
        looks_up = inputs.flag("use_latest_ami_release_version", release >= (21,)) is True
    else:
        looks_up = (20, 14) <= release < (21, 17, 1) or (
            release > (21,) and inputs.has("ami_id") is False
        )
    ami_type = inputs.word("ami_type")
    lead = f"{group.name} has `ami_type` {ami_type[:60]}, for which {group.module}"
    if ami_type == "CUSTOM" and release >= (21,) and group.has_modules_user_data:
        detail = f"{lead} has no user data unless `user_data_template_path` is set."
        yield fail(detail, _PLATFORM).about(mark="ami_type")
    if looks_up and group.is_managed and release < (21,) and inputs.has("ami_type") is False:
        detail = (
            f"{group.name} sets `use_latest_ami_release_version` without the `ami_type` to look up."
        )
        yield fail(detail, _REQUIRED).about(mark="use_latest_ami")
    if looks_up and ami_type == "CUSTOM":
        yield fail(f"{lead} looks up an SSM parameter.", _NO_PARAMETER).about(mark="ami_type")
    elif looks_up and ami_type and not group.is_managed and not _AMI_TYPES.fullmatch(ami_type):
        yield fail(f"{lead} has no AMI.", _AMI_TYPE).about(mark="ami_type")
    own = known(inputs.text("kubernetes_version", inputs.text("cluster_version")), "")
    kubernetes = version(own)
    is_al2 = ami_type.startswith("AL2_") or (not group.is_managed and group.platform == "linux")
    if looks_up and is_al2 and is_given(inputs, "ami_id") and kubernetes[:2] > last_version("AL2"):
        detail = (
            f"{group.name} has an AL2 `ami_type`{' by default' * (not ami_type)}, so the module "
            f"looks up Amazon Linux 2 for Kubernetes {own}, even beside `ami_id`."
        )
        yield fail(detail, _NO_PARAMETER).about(mark="ami_type|ami_id")


@check("module-ami-bootstraps", each_recent_group, "custom-ami-without-bootstrap")
def module_ami_bootstraps(_: Snapshot, group: Group) -> Outcome | None:
    inputs = group.inputs
    if inputs.get("ami_id") in (None, "") or group.joins is not False or not group.has_own_template:
        return None
    texts = [text for key in USER_DATA for text in _texts(inputs, key)]
    may_join = any(_MAY_JOIN.search(each) or has_unknown_lines(each) for each in texts)
    if may_join or not group.has_modules_user_data:
        return None
    detail = (
        f"{group.name} sets a custom AMI in `ami_id` without `enable_bootstrap_user_data = true`, "
        "so neither EKS nor the module bootstraps it."
    )
    image = inputs["ami_id"]
    is_sure = not isinstance(image, Gap) or "`data." in image.why
    return fail(detail, doubt="" if is_sure else "Its value may be empty.").about(mark="ami_id")


def _texts(inputs: Settings, key: str) -> list[str]:
    value = inputs.raw(key)
    parts = [
        e if isinstance(e, Settings) else Settings({"content": e})
        for e in (value if isinstance(value, list) else [value])
    ]
    texts = [known(each.template("content"), UNKNOWN) for each in parts]
    # On AL2 these are arguments of a call that is not made.
    return [each for each in texts if not each.lstrip().startswith("--")]
