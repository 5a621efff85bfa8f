"""Managed node groups, and the Auto Scaling groups that run nodes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from checks.model.aws.eks import ControlPlane, NodeGroup, Sizes, TemplateVersion
from checks.model.aws.identity import Profile
from checks.model.aws.launches import PLAIN, Launch
from checks.model.aws.pools import Pool, ScalingGroup
from checks.model.aws.tags import clusters_of
from checks.model.config import Declared
from checks.model.gap import NOT_SHOWN, ById, Gap, Many, Partial, known, seen
from checks.model.settings import Settings, many
from checks.model.symbols import UNKNOWN
from checks.sources.aws.mappers import pools as mappers
from checks.sources.aws.mappers.eks import EFFECTS
from checks.sources.config.attributes import default_group_of, id_of
from checks.sources.config.link import launches
from checks.sources.config.link.compute import image
from checks.sources.config.link.index import Index, elsewhere, rest_of, texts_of
from kb.versions import version

_OF_A_NODE = re.compile(r"/etc/eks/|node\.eks\.aws|settings\.kubernetes|EKSBootstrap")
_APPLIANCE = re.compile(r"bastion|jump|vpn|(?<![a-z])nat(?![a-z])")
_GROUP_NAME = "autoscaling_group_name"
_AL2023_BY_DEFAULT = (1, 30)


def managed(index: Index, resource: Declared, cluster: ControlPlane) -> Pool:
    settings = resource.settings
    has_template = settings.has("launch_template")
    launch = PLAIN if has_template is False else _template(index, settings.block("launch_template"))
    template = has_template if isinstance(has_template, Gap) else None
    own_version, capacity = (
        settings.text("version", cluster.version),
        settings.text("capacity_type"),
    )
    labels, sizes = settings.block("labels"), settings.block("scaling_config")
    keys = tuple(texts_of(labels))
    nodegroup = NodeGroup(
        settings.word("node_group_name") or resource.name or resource.address,
        version=own_version,
        ami_type=settings.text("ami_type", _default_ami_type(launch, own_version)),
        instance_types=settings.texts("instance_types"),
        is_spot=capacity if isinstance(capacity, Gap) else capacity == "SPOT",
        is_capacity_block=capacity == "CAPACITY_BLOCK",
        role=settings.id("node_role_arn", NOT_SHOWN),
        subnets=settings.ids("subnet_ids"),
        template=known(launch, Launch()).template if has_template is True else template,
        sizes=_sizes(sizes, "desired_size"),
        disk_size=settings.number("disk_size", NOT_SHOWN),
        labels=keys if labels.rest is None else Partial(keys, labels.rest),
        taints=tuple(filter(None, map(_taint, seen(settings.blocks("taint"))))),
        label_values=tuple(texts_of(labels).items()),
        release=settings.word("release_version"),
    )
    return _planned(mappers.managed(nodegroup, None, launch, ()), resource)


def _default_ami_type(launch: Launch | Gap, kubernetes: str | Gap) -> str | Gap:
    if isinstance(own := known(launch, Launch()).image, Gap) or own:
        return own if isinstance(own, Gap) else "CUSTOM"
    is_old = () < version(known(kubernetes, "")) < _AL2023_BY_DEFAULT
    return "AL2_x86_64" if is_old else "AL2023_x86_64_STANDARD"


def _taint(taint: Settings) -> str:
    key, value = (known(taint.template(name), UNKNOWN) for name in ("key", "value"))
    effect = EFFECTS.get(taint.word("effect"))
    return f"{key}={value}".rstrip("=") + f":{effect}" if effect else ""


def _sizes(settings: Settings, desired: str) -> Sizes:
    return Sizes(*(settings.number(key, NOT_SHOWN) for key in ("min_size", desired, "max_size")))


def _template(index: Index, reference: Settings) -> Launch | Gap:
    keys = ("id", "name", "launch_template_id", "launch_template_name")
    found = (index.find("aws_launch_template", reference.id(key)) for key in keys)
    if template := next(filter(None, found), None):
        return launches.launch(template)
    return elsewhere("the launch template")


def self_managed(index: Index, resource: Declared, profiles: ById[Profile]) -> Pool:
    settings = resource.settings
    mixed = settings.block("mixed_instances_policy.launch_template")
    overrides = mixed.blocks("override")
    reference = settings.block("launch_template") or mixed.block("launch_template_specification")
    configuration = index.find("aws_launch_configuration", settings.id("launch_configuration"))
    launch = launches.launch(configuration) if configuration else _template(index, reference)
    lists = settings.blocks("tag"), settings.blocks("tags")
    tags = {known(each.template("key"), UNKNOWN): each for one in lists for each in seen(one)}
    types = many([*(each.text("instance_type") for each in seen(overrides)), *rest_of(overrides)])
    if rest_of(types) and isinstance(launch, Launch):
        launch = replace(launch, instance_type=NOT_SHOWN)  # the overrides take its place
    if isinstance(launch, Launch) and launch.security_groups == () and not resource.written:
        launch = replace(launch, security_groups=_default_groups(index, settings))
    added = index.pointing_at(id_of(resource), "aws_autoscaling_group_tag", _GROUP_NAME)
    may_have_more = bool(rest_of(*lists)) or added != ()
    group = ScalingGroup(
        settings.word("name") or resource.name or resource.address,
        _sizes(settings, "desired_capacity"),
        suspended=settings.texts("suspended_processes"),
        subnets=settings.ids("vpc_zone_identifier"),
        template=TemplateVersion() if isinstance(launch, Gap) else launch.template,
        instance_types=tuple(filter(None, seen(types))),
        has_templates_by_type=any(
            e.has("launch_template_specification") is not False for e in seen(overrides)
        ),
        health_check=settings.text("health_check_type", "EC2"),
        unpropagated=tuple(
            k for k, e in tags.items() if e.flag("propagate_at_launch", True) is False
        ),
        tags={key: known(each.template("value"), UNKNOWN) for key, each in tags.items()}
        | dict.fromkeys([UNKNOWN] * may_have_more, UNKNOWN),
    )
    return _planned(mappers.with_role(mappers.self_managed(group, launch, ()), profiles), resource)


def _default_groups(index: Index, group: Settings) -> Many[str]:
    """EC2 gives an instance its VPC's default group, when the launch names none."""
    subnets = (index.find("aws_subnet", name) for name in seen(group.ids("vpc_zone_identifier")))
    vpcs = (index.find("aws_vpc", each.settings.id("vpc_id")) for each in subnets if each)
    return tuple(dict.fromkeys(default_group_of(each) for each in vpcs if each))


def _planned(pool: Pool, resource: Declared) -> Pool:
    return replace(pool, address=resource.address, volume_keys=launches.volume_keys(pool.launch))


def clusters_named(pool: Pool) -> list[str]:
    return [*clusters_of(pool.known_group), *pool.known_launch.clusters]


def is_appliance(pool: Pool) -> bool:
    """Such a one has the cluster's tag only because everything does."""
    return bool(_APPLIANCE.search(f"{pool.name} {pool.address}".lower()))


def runs_nodes(pool: Pool) -> bool:
    """As against a bastion, or anything else that an Auto Scaling group may run."""
    launch = pool.known_launch
    is_bootstrapped = launch.adds_bootstrap or _OF_A_NODE.search(known(launch.user_data, ""))
    return bool(is_bootstrapped or image(known(launch.image, "")))


def with_distinct_names(pools: list[Pool]) -> Iterator[Pool]:
    names = Counter(pool.name for pool in pools)
    for pool in pools:
        yield replace(pool, name=pool.address) if names[pool.name] > 1 else pool
