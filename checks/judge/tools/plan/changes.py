"""What a plan changes, and what it leaves."""

from collections.abc import Iterator

from checks.judge.check import Scope
from checks.model.config import Declared, Replaced
from checks.model.gap import known
from checks.model.snapshot import Snapshot

GROUPS = ("aws_eks_node_group", "aws_autoscaling_group")


def each_change(*types: str) -> Scope[Replaced]:
    """But for those of a plan that takes the cluster away, after which nothing else matters."""

    def scope(s: Snapshot) -> Iterator[tuple[str, Replaced, None]]:
        if "aws_eks_cluster" in types or not _loses_its_cluster(s):
            yield from ((each.before.address, each, None) for each in changes(s, *types))

    return scope


def _loses_its_cluster(s: Snapshot) -> bool:
    gone = [each for each in changes(s, "aws_eks_cluster") if each.action != "update"]
    if any(each.reason == "teardown" for each in s.known_config.changes):
        return True
    return bool(gone) and all(map(is_new, s.known_config.of("aws_eks_cluster")))


def changes(s: Snapshot, *types: str) -> list[Replaced]:
    return [each for each in s.known_config.changes if each.before.type in types]


def deleted(s: Snapshot, *types: str) -> list[Declared]:
    return [each.before for each in changes(s, *types) if each.action == "delete"]


def added(s: Snapshot, *types: str) -> list[Declared]:
    return [each for each in s.known_config.of(*types) if is_new(each)]


def is_new(resource: Declared) -> bool:
    return not text(resource, "id")


def text(resource: Declared | None, path: str) -> str:
    """Empty if it is not set, or not known."""
    return known(resource.settings.id(path), "") if resource else ""


def does(change: Replaced) -> str:
    verb = {"delete": "destroys", "replace": "replaces", "update": "changes"}[change.action]
    return f"The plan {verb} `{change.before.address}`"
