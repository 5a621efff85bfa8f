"""A config's Cluster API objects, and the groups that are made from them."""

from collections.abc import Iterator
from dataclasses import dataclass

from checks.model.config import Declared
from checks.model.snapshot import Snapshot
from checks.model.tools.capa import (
    Group,
    Objects,
)


@dataclass(frozen=True)
class Manifest:
    declared: Declared
    objects: Objects
    groups: tuple[str, ...]  # that are made from it


def each_manifest(s: Snapshot) -> Iterator[tuple[str, Manifest, None]]:
    objects = Objects(s.known_config.resources)
    users: dict[Declared | None, list[str]] = {}
    for group in objects.groups():
        for part in (group.owner, group.infrastructure, group.bootstrap):
            users.setdefault(part, []).append(group.name)
    for each in objects.all:
        yield each.address, Manifest(each, objects, tuple(users.get(each, ()))), None


def each_group(s: Snapshot) -> Iterator[tuple[str, Group, None]]:
    for group in Objects(s.known_config.resources).groups():
        yield group.name, group, None
