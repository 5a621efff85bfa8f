"""What eksctl refuses in a ClusterConfig, or cannot bring up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from checks.judge.check import Outcome, check, ok, worst
from checks.judge.constraints import Constraint, refusal, rules_of
from checks.judge.tools.eksctl import addons, cluster, fields, groups, images, instances, subnets
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from checks.model.tools.eksctl import CLUSTER_CONFIG, MANAGED, SELF_MANAGED, ClusterConfig, Group

T = TypeVar("T")
Tables = Sequence[tuple[Callable[[T], object], Sequence[Constraint]]]  # each with when it holds


def each_file(s: Snapshot) -> Iterator[tuple[str, ClusterConfig, None]]:
    for manifest in s.known_config.of(CLUSTER_CONFIG):
        yield manifest.address, ClusterConfig(manifest), None


def each_group(s: Snapshot) -> Iterator[tuple[str, Group, None]]:
    for _, config, _ in each_file(s):
        yield from ((group.name, group, None) for group in config.groups)


def _rules(tables: Tables[T], *others: str) -> list[str]:
    named = rules_of(*(table for _, table in tables))
    return [*dict.fromkeys((*others, *named))]


def _refusals(name: str, spec: Settings, subject: T, tables: Tables[T]) -> Iterator[Outcome]:
    holding = (each for holds, table in tables if holds(subject) for each in table)
    yield from filter(None, [refusal(name, spec, holding)])


def _worst(outcomes: Iterable[Outcome], otherwise: str) -> Outcome:
    return worst(outcomes) or ok(otherwise)


def _said_of(name: str, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    return (replace(each, detail=f"{name} {each.detail}") for each in outcomes)


def _title(group: Group) -> str:
    return f"The {'managed' if group.is_managed else 'self-managed'} group {group.name}"


@check("eksctl-fields", each_file, *fields.RULES)
def eksctl_fields(_: Snapshot, config: ClusterConfig) -> Outcome:
    found = fields.faults(config.spec, "ClusterConfig", judged_apart=(SELF_MANAGED, MANAGED))
    name = config.manifest.address
    return _worst(_said_of(name, found), f"eksctl knows the fields of {name}.")


@check("eksctl-group-fields", each_group, *fields.RULES)
def eksctl_group_fields(_: Snapshot, group: Group) -> Outcome:
    found = fields.faults(group.spec, "ManagedNodeGroup" if group.is_managed else "NodeGroup")
    return _worst(_said_of(_title(group), found), f"eksctl knows the fields of {group.name}.")


@check("eksctl-cluster", each_file, *_rules(cluster.TABLES, *cluster.RULES))
def eksctl_cluster(_: Snapshot, config: ClusterConfig) -> Outcome:
    name = config.manifest.address
    found = [*_refusals(name, config.spec, config, cluster.TABLES)]
    found += _said_of(name, cluster.faults(config))
    return _worst(found, f"eksctl takes the settings of {name}.")


@check("eksctl-addons", each_file, *addons.RULES)
def eksctl_addons(_: Snapshot, config: ClusterConfig) -> Outcome:
    name = config.manifest.address
    return _worst(_said_of(name, addons.faults(config)), f"eksctl takes the add-ons of {name}.")


@check("eksctl-vpc", each_file, *_rules(subnets.TABLES, *subnets.RULES))
def eksctl_vpc(_: Snapshot, config: ClusterConfig) -> Outcome:
    name = config.manifest.address
    found = [*_refusals(name, config.spec, config, subnets.TABLES)]
    found += _said_of(name, subnets.of_cluster(config))
    return _worst(found, f"eksctl takes the network of {name}.")


@check("eksctl-group", each_group, *_rules(groups.TABLES, *groups.RULES, *instances.RULES))
def eksctl_group(_: Snapshot, group: Group) -> Outcome:
    found = [*_refusals(_title(group), group.spec, group, groups.TABLES)]
    found += _said_of(_title(group), (*groups.faults(group), *instances.faults(group)))
    return _worst(found, f"eksctl takes the settings of {group.name}.")


@check("eksctl-group-image", each_group, *_rules(images.TABLES, *images.RULES))
def eksctl_group_image(_: Snapshot, group: Group) -> Outcome:
    found = [*_said_of(_title(group), images.faults(group))]
    found += _refusals(_title(group), group.spec, group, images.TABLES)
    return _worst(found, f"The image of {group.name} suits its settings.")


@check("eksctl-group-subnets", each_group, *subnets.RULES)
def eksctl_group_subnets(_: Snapshot, group: Group) -> Outcome:
    found = _said_of(_title(group), subnets.of_group(group))
    return _worst(found, f"Nothing in the file keeps {group.name} from its subnets.")
