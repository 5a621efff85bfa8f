"""Which nodes that are not Ready are no outage, and what those of an outage have in common."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import NamedTuple

from checks.judge.kubernetes.state.history import STARTING, is_older, is_younger
from checks.judge.kubernetes.state.status import (
    is_being_removed,
    is_booting,
    is_silent,
    since,
    why_not_ready,
)
from checks.model.kubernetes import Event, Node
from checks.model.labels import ZONE

_TO_LEAVE = timedelta(minutes=10)  # from a kubelet's last word until its Node is deleted
_TO_NOTICE = timedelta(minutes=2)  # for the cloud controller to see that an instance is gone
JUST_SILENT = "has only just stopped reporting"
NOTICES = (
    "SpotInterrupted",
    "InstanceTerminating",
    "InstanceStopping",
    "ScaleDown",
    "CapacityReservationInstanceInterrupted",
    "TerminatingOnInterruption",
)
_IN_COMMON: dict[str, Callable[[Node], str]] = {
    "the zone `{}` (its subnet, routes and ACL)": lambda node: node.label(ZONE),
    "the group `{}`": lambda node: node.pool,
    "the kubelet version `{}`": lambda node: node.version,
}


class Shared(NamedTuple):
    phrase: str
    value: str
    nodes: int


def in_passing(node: Node, events: Sequence[Event]) -> str:
    """What a node that is not Ready is going through, if that ends by itself."""
    is_off = is_silent(node) or "shutting down" in why_not_ready(node)
    is_told = is_being_removed(node) or any(event.reason in NOTICES for event in events)
    is_leaving = is_told or (is_off and (node.is_draining or not is_silent(node)))
    if is_leaving and is_younger(since(node), _TO_LEAVE):
        return "is on its way out"
    if is_silent(node) and is_older(node.age) and is_younger(since(node), _TO_NOTICE):
        return JUST_SILENT
    return "is still starting" if is_booting(node) and is_younger(since(node), STARTING) else ""


def shared_by(down: Sequence[Node], ready: Sequence[Node]) -> dict[str, Shared]:
    """By node: the zone, pool or version of which several nodes are down and none is Ready."""
    found: dict[str, Shared] = {}
    for phrase, trait in _IN_COMMON.items() if ready else ():
        counts, spared = Counter(map(trait, down)), {*map(trait, ready)}
        for node in down if spared != {""} else ():
            value, best = trait(node), found.get(node.name)
            if value and value not in spared and counts[value] > (best.nodes if best else 1):
                found[node.name] = Shared(phrase.format(value), value, counts[value])
    return found
