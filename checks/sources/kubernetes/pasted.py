"""What kubectl printed, as the Kubernetes part of a snapshot."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from checks.model.gap import NOT_SHOWN, Gap, known
from checks.model.kubernetes import EVERY_NAMESPACE, Event, Kubernetes, Object, Objects
from checks.sources.kubernetes.fields import Clock, Fields
from checks.sources.kubernetes.kubectl.autoscaler_status import STATUS
from checks.sources.kubernetes.kubectl.clock import clock_of
from checks.sources.kubernetes.kubectl.describe import DESCRIBE
from checks.sources.kubernetes.kubectl.listing import Listing, name_of
from checks.sources.kubernetes.kubectl.merge import merged
from checks.sources.kubernetes.kubectl.picked import VALUES
from checks.sources.kubernetes.kubectl.printed import MAX_OF_A_QUESTION
from checks.sources.kubernetes.kubectl.replies import REPLY
from checks.sources.kubernetes.kubectl.tables import ROWS, TABLE
from checks.sources.kubernetes.mapper import KINDS
from checks.sources.kubernetes.mapper.cluster import event_of
from checks.sources.output.output import Format
from kb.format.conditions import Lookup
from kb.versions import version

FORMATS: tuple[Format, ...] = (TABLE, DESCRIBE, ROWS, REPLY, VALUES, STATUS)
# A cluster has few of these, and the judges hold each of them against every node or pod.
_OF_FEW = ("daemon_sets", "webhooks", "node_pools", "node_classes", "eni_configs")
_FEW = 500


def objects_of(listings: Sequence[Listing], told: Lookup) -> Kubernetes:
    clock = clock_of([listing.printed.objects for listing in listings])
    kinds: dict[str, _Seen] = defaultdict(_Seen)
    events: list[Event] = []
    for listing in listings:
        still = {name_of(each) for each in listing.printed.objects}
        for kind, namespace in listing.listed:
            kinds[KINDS[kind].field].list_in_full(namespace, still)
        for kind, fields in _fields_of(listing, clock):
            if kind == "Event":
                events.append(event_of(fields))
            else:
                kinds[KINDS[kind].field].add(KINDS[kind].read(fields))
        for kind, name in listing.printed.not_found:
            kinds[KINDS[kind].field].not_found.add(name)
    if not any(isinstance(each.age, Gap) for each in events):
        events.sort(key=lambda each: known(each.age, timedelta()), reverse=True)
    printed = [each.printed.version for each in listings if each.printed.version]
    by_field: dict[str, Any] = {name: each.objects() for name, each in kinds.items()}
    cut = {
        k: Objects(v.items[:_FEW]) for k, v in by_field.items() if k in _OF_FEW and v.items[_FEW:]
    }
    by_field |= cut
    is_full = bool(cut) or sum(each.size for each in listings) >= MAX_OF_A_QUESTION
    return Kubernetes(
        max(printed[-1:] or told("kubernetes_version"), key=version, default=NOT_SHOWN),
        events=tuple(events),
        roles_in_question=tuple(told("role_arn") or told("node_role")),
        is_trimmed=is_full or any(each.printed.is_trimmed for each in listings),
        **by_field,
    )


def _fields_of(listing: Listing, clock: Clock) -> Iterator[tuple[str, Fields]]:
    for each in listing.printed.objects:
        yield each["kind"], Fields(each, clock, Fields(each).raw("printed.isWhole") is True)


class _Seen:
    """The objects of one kind, as one output after another shows them."""

    def __init__(self) -> None:
        self.not_found: set[str] = set()
        self._listed: set[str] = set()
        self._items: list[Object] = []
        # Of the items that have not gone, by namespace and name.
        self._places: dict[str, dict[str, list[int]]] = defaultdict(dict)

    def add(self, each: Object) -> None:
        self._places[each.namespace].setdefault(each.name, []).append(len(self._items))
        self._items.append(each)

    def list_in_full(self, namespace: str, names: set[str]) -> None:
        """An object has gone if its namespace is listed again without it."""
        if namespace in self._listed:
            for own in [*self._places] if namespace == EVERY_NAMESPACE else [namespace]:
                if kept := {k: v for k, v in self._places.pop(own, {}).items() if k in names}:
                    self._places[own] = kept
        self._listed.add(namespace)

    def objects(self) -> Objects[Object]:
        places = sorted(n for names in self._places.values() for own in names.values() for n in own)
        items = merged(self._items[place] for place in places)
        return Objects(items, frozenset(self._listed), frozenset(self.not_found))
