"""Whether EC2 can launch what a pool asks for, and whether EKS accepts its template."""

from checks.judge.check import (
    Outcome,
    check,
    each_own_boot,
    each_pool,
    fail,
    ok,
    possible,
    suspect,
    warn,
)
from checks.judge.network.reach.paths import subnet_by_id
from checks.judge.nodes import images
from checks.judge.nodes.images import template_name, template_of
from checks.model.aws.eks import TemplateVersion
from checks.model.aws.network import Subnet
from checks.model.aws.pools import Pool
from checks.model.gap import Gap, Undecided, is_absent, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_EKS_DEFAULT_TYPES = ("t3.medium",)


@check("launch-template", each_own_boot, "launch-template-not-found", settles=True)
def launch_template(s: Snapshot, pool: Pool) -> Outcome | None:
    if isinstance(pool.launch, Gap) and pool.launch.absent:
        copy = pool.known_group.template
        is_copy_lost = isinstance(copy, TemplateVersion) and copy.id in pool.launch.reason.split()
        has_copy = pool.launches_well and pool.nodegroup.template is not None and not is_copy_lost
        doubt = "EKS still launches from its own copy." if has_copy else ""
        return fail(f"{pool.launch.reason}, and {pool} uses it.", doubt=doubt)
    if not need(pool.launch).template.id or pool.kind == "unseen":
        return None
    images.need_next_launch(pool)
    return ok(f"{template_name(pool)} exists in the version that {pool} uses.")


@check(
    "template-suits-eks",
    each_pool,
    "launch-template-prohibited-setting",
    "launch-template-has-instance-profile",
    "launch-template-has-spot-options",
)
def template_suits_eks(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind not in ("managed", "unseen") or not images.has_own_template(pool):
        return None
    launch = need(pool.launch)
    if not any(template_of(pool)) and not known(launch.user_data, ""):
        return None
    if profile := known(launch.profile, ""):
        rule, mark = "launch-template-has-instance-profile", "IamInstanceProfile"
        what = f"the instance profile {profile}"
    elif launch.spot is True:
        rule, mark = "launch-template-has-spot-options", "InstanceMarketOptions"
        what = "Spot in its InstanceMarketOptions"
    elif launch.placement:
        rule, mark, what = None, seen(launch.placement)[0], listed(seen(launch.placement))
    else:
        return ok(f"{template_name(pool)} sets nothing that a managed node group forbids.")
    detail = f"{template_name(pool)} sets {what}, which a managed node group forbids."
    # EKS would have refused the group, so one that works has not been given this version.
    is_sure = pool.kind == "managed" and pool.nodegroup.status != "ACTIVE"
    outcome = fail(detail, rule) if is_sure else possible(detail, rule)
    return outcome.about(*template_of(pool), mark=mark)


# It settles nothing: a group that EKS refused for this is not among those that exist.
@check("instance-type-once", each_pool, "instance-type-set-twice")
def instance_type_once(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed" or not images.has_own_template(pool):
        return None
    in_template, own = need(need(pool.launch).instance_type), (*pool.nodegroup.instance_types,)
    # An active group may only be showing EKS's default, or echoing the template.
    is_echo = not pool.is_troubled and own in (_EKS_DEFAULT_TYPES, (in_template,))
    if pool.is_planned and in_template and own:
        detail = f"{template_name(pool)} sets {in_template}, and the group lists {listed(own)} too."
        return fail(detail).about(*template_of(pool), mark="instance_type")
    if in_template and own and not is_echo:
        doubt = "That may only be EKS's default." if own == _EKS_DEFAULT_TYPES else ""
        doubt = "Its instances run all the same." if pool.launches_well else doubt
        detail = f"{template_name(pool)} sets {in_template}, and {pool} lists {listed(own)}."
        return fail(detail, doubt=doubt).about(*template_of(pool), mark=in_template)
    return ok(f"{pool} takes its instance type from one place.")


@check(
    "instance-type-offered",
    each_pool,
    "instance-type-not-in-zone",
    "ec2-instance-type-unknown",
    settles=True,
)
def instance_type_offered(s: Snapshot, pool: Pool) -> Outcome | None:
    if not pool.instance_types:
        if pool.kind == "instances":  # Karpenter chooses among those that are offered
            images.need_next_launch(pool)
        return None
    is_served = bool(pool.running) and not pool.is_short
    for name in pool.instance_types:
        if is_absent(s.compute.types[name]):
            detail = f"{pool} asks for {name}, which {s.cluster.region or 'EC2'} does not have."
            doubt = "Its other types serve it." if is_served and pool.instance_types[1:] else ""
            outcome = fail(detail, "ec2-instance-type-unknown", doubt=doubt, instance_type=name)
            if pool.is_planned:
                outcome = outcome.about(pool.name, *template_of(pool), mark=name)
            return outcome
    offered = {zone for name in pool.instance_types for zone in need(s.compute.types[name]).zones}
    for subnet in (subnet_by_id(s, name) for name in pool.subnets):
        if (zone := need(subnet.zone)) not in offered and not subnet.is_outpost:
            zones = (known(s.network.subnets[name], Subnet()).zone for name in seen(pool.subnets))
            is_idle = pool.sizes.desired == 0 and not (pool.is_planned or pool.is_troubled)
            has_others = is_served or (is_idle and any(each in offered for each in zones))
            return fail(
                f"{zone}, the zone of {subnet}, offers none of {listed(pool.instance_types)}.",
                doubt="Other zones serve it." if has_others else "",
                zone=zone,
            ).about(subnet)
    if not pool.subnets or any(subnet_by_id(s, name).is_outpost for name in pool.subnets):
        raise Undecided(f"{pool} names no subnet or is on an Outpost, so its offerings are unknown")
    return ok(f"Every zone of {pool} offers one of its instance types.")


@check("ami-exists", each_own_boot, "ami-not-found", settles=True)
def ami_exists(s: Snapshot, pool: Pool) -> Outcome | None:
    ami = images.own_image(pool)
    if not ami or (pool.group is None and not any(template_of(pool))):
        # A node class that finds no AMI says so itself.
        if not (pool.kind == "karpenter" and s.kubernetes.node_classes.is_complete()):
            images.need_next_launch(pool)
        return _withdrawn_ami(s, pool)
    image = images.image_of(s, pool)
    if is_absent(image):
        outcome = fail(f"{pool} launches {ami}, which this account cannot see.")
        return outcome.about(ami, *template_of(pool)).for_anyone()
    said = f"{ami} is {(state := need(need(image).state))}."
    if state == "available":
        images.need_next_launch(pool)
        return ok(said)
    return warn(said) if state in ("pending", "transient") else fail(said).about(ami).for_anyone()


def _withdrawn_ami(s: Snapshot, pool: Pool) -> Outcome | None:
    """AWS withdraws old Windows AMIs, and a managed group keeps the one that it was given."""
    if pool.kind != "managed" or not is_absent(images.image_of(s, pool)):
        return None
    ami = need(pool.known_launch.image)
    return suspect(f"EKS gave {pool} {ami}, which this account can no longer see.").about(ami)


@check("template-version", each_pool, "launch-template-change-not-rolled-out")
def template_version(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (newest := pool.newest_version).isdecimal():
        return None
    if not (used := need(pool.template)) or not used.version.isdecimal():
        return None
    if (len(used.version), used.version) >= (len(newest), newest):
        return None
    detail = f"{pool} launches version {used.version} of {used.name or used.id}, not {newest}."
    return possible(detail).about(pool.name, used.id, used.name, mark="ersion")  # or `Version`


@check("key-pair", each_own_boot, "key-pair-not-found", settles=True)
def key_pair(s: Snapshot, pool: Pool) -> Outcome | None:
    name = need(need(pool.launch).key_pair)
    if name and is_absent(s.compute.key_pairs[name]):
        detail = f"{pool} launches with the key pair {name}, which is gone."
        return fail(detail, key_pair=name).about(name, *template_of(pool)).for_anyone()
    if pool.kind != "karpenter":  # which takes no key pair
        images.need_next_launch(pool)
    return ok(f"The key pair {need(s.compute.key_pairs[name])} exists.") if name else None
