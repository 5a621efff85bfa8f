"""Settings of a group that its launch template rules out, or must match."""

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.nodes.images import template_of
from checks.judge.requests.declared import (
    declared,
    each_group,
    each_node_group,
    exists,
    is_plain_terraform,
    worded,
)
from checks.model.aws.pools import Pool
from checks.model.config import Declared
from checks.model.gap import known, need
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot


@check(
    "beside-template",
    each_node_group,
    "disk-size-with-launch-template",
    "remote-access-with-launch-template",
)
def beside_template(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    if need(pool.nodegroup.template) is None:
        return None
    lead, ssh = f"{pool} has a launch template, and sets", own.settings.block("remote_access")
    if size := known(own.settings.number("disk_size"), 0):
        return worded(fail(f"{lead} `disk_size` to {size}."), own).about(mark="disk_size")
    given = [ssh.has(key) for key in ("ec2_ssh_key", "source_security_group_ids")]
    if any(each is not False for each in given) and ssh.rest is None:
        # A block that is there whatever its variable holds was meant to have a key.
        is_meant = any(each is True for each in given) or (
            given[1] is False and is_plain_terraform(own)
        )
        doubt = "" if is_meant else "That fails unless the key is null."
        outcome = fail(
            f"{lead} `remote_access`.", "remote-access-with-launch-template", doubt=doubt
        )
        return worded(outcome, own).about(mark="remote_access")
    for key in ("disk_size", "remote_access"):
        need(own.settings.has(key))
    return ok(f"{pool} leaves its disk and its SSH key to its launch template.")


@check(
    "beside-own-image",
    each_node_group,
    "custom-ami-with-ami-type",
    "custom-ami-with-version",
    "custom-ami-type-without-image",
)
def beside_own_image(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    ami_type = own.settings.word("ami_type")
    if not need(need(pool.launch).image):
        if ami_type != "CUSTOM":
            return None
        lack = "its launch template has no image id" if pool.template else "no launch template"
        detail = f"{pool} has the `ami_type` CUSTOM, and {lack}."
        return worded(fail(detail, "custom-ami-type-without-image"), own).about(mark="ami_type")
    lead = f"The launch template of {pool} has an image id, and the group sets"
    if ami_type not in ("", "CUSTOM"):
        return worded(fail(f"{lead} `ami_type` to {ami_type}."), own).about(mark="ami_type")
    for key in () if exists(own) else ("release_version", "version"):
        if (value := own.settings.word(key)) and not value.startswith("ami-"):
            outcome = fail(f"{lead} `{key}` to {value}.", "custom-ami-with-version")
            return worded(outcome, own).about(mark=key)
    need(own.settings.text("ami_type"))
    return ok(f"{pool} leaves the AMI to its launch template.")


@check(
    "purchase-option",
    each_group,
    "capacity-block-nodegroup-invalid",
    "spot-options-conflict-with-mixed-instances",
)
def purchase_option(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    template = declared(s, need(pool.launch).address)
    asked = template.settings if template else Settings()
    market = need(asked.text("instance_market_options.market_type"))
    if own.settings.text("capacity_type") == "CAPACITY_BLOCK" and market != "capacity-block":
        detail = (
            f"{pool} has the `capacity_type` CAPACITY_BLOCK, and no launch template with the "
            "`market_type` capacity-block."
        )
        return worded(fail(detail), own).about(mark="capacity_type")
    if market != "spot" or not own.settings.has("mixed_instances_policy"):
        return None
    detail = f"{pool} has a `mixed_instances_policy`, and its launch template asks for Spot."
    outcome = worded(fail(detail, "spot-options-conflict-with-mixed-instances"), own)
    return outcome.about(*template_of(pool), mark="market_options")
