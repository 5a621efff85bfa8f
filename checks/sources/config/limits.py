"""How much is judged. The limits keep a preflight under 500 MB."""

from collections.abc import Iterable
from typing import Any

from checks.model.config import Config, Declared, Unread
from checks.model.settings import Place
from checks.model.tools.karpenter import Manifests

MOST_VALUES = 250_000  # of one file, keys among them
MOST_GROUPS = 1000
_MOST_CLUSTERS = 100
_MOST_VALUES_IN_ALL = 500_000
_CHARACTERS_A_VALUE = 50


class TooMuch(Exception):
    """For one preflight, though each of its files is within the limits."""


class Allowance:
    """Configs are held until all are read, since one may belong to another."""

    def __init__(self) -> None:
        self._left = _MOST_VALUES_IN_ALL
        self._taken: set[Declared] = set()

    def take(self, resources: Iterable[Declared]) -> None:
        for each in resources:  # several configs may share one
            self._left -= 1 if each in self._taken else size_of(each.settings)
            self._taken.add(each)
        if self._left < 0:
            why = f"the configs have over {_MOST_VALUES_IN_ALL:,} values in all"
            raise TooMuch(f"{why}; give their folders or files as separate paths")


def size_of(value: Any) -> int:
    """In values, as a measure of memory. A long text counts as many."""
    if isinstance(value, dict):
        return 2 + len(value) + sum(map(size_of, value.values()))
    if isinstance(value, list):
        return 1 + sum(map(size_of, value))
    return 1 + len(value) // _CHARACTERS_A_VALUE if isinstance(value, str) else 1


def within_limits(config: Config) -> Config:
    groups = config.of("aws_eks_node_group", "aws_autoscaling_group")
    groups += (owner.declared for owner, _ in Manifests(config.resources).groups())
    if len(groups) > MOST_GROUPS:
        return too_many_groups(groups[0].origins[0].place, len(groups))
    if len(clusters := config.of("aws_eks_cluster")) > _MOST_CLUSTERS:
        why = f"it declares {len(clusters):,} clusters, and at most {_MOST_CLUSTERS} are judged"
        return refused(clusters[0].origins[0].place, why)
    return config


def too_many_groups(place: Place, count: int) -> Config:
    why = f"it declares {count:,} node groups, and at most {MOST_GROUPS:,} are judged"
    return refused(place, why)


def refused(place: Place, why: str) -> Config:
    return Config(unread=(Unread(place, why, is_error=True),))
