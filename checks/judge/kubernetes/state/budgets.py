"""Which disruption budgets cover a pod, and whether they let it go."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from checks.judge.kubernetes.state.scheduling.fit import holds
from checks.judge.kubernetes.state.status import workload_of
from checks.model.gap import Gap, known
from checks.model.kubernetes import EVERY_NAMESPACE, Budget, Pod

Key = tuple[str, ...]
_MOST_WORDS = 4  # of a name, in a key
_MOST_ALIKE = 100  # budgets under one key


def refuses(budget: Budget, pod: Pod) -> bool:
    """The API lets a pod go that does not count as healthy, unless the budget is already short."""
    if budget.allowed != 0 or pod.state in ("Pending", "ContainerCreating"):
        return False
    is_met = known(budget.healthy, 0) >= known(budget.desired, 0) > 0
    return not (pod.is_ready is False and (budget.evicts_unhealthy or is_met))


def _covers(budget: Budget, pod: Pod) -> bool:
    if budget.namespace and pod.namespace and budget.namespace != pod.namespace:
        return False
    if pod.has_all_labels and not isinstance(budget.selector, Gap):
        return all(holds(each, known(pod.labels, {})) for each in budget.selector)
    # Without labels, names tell: a budget is nearly always called after its workload.
    stem, workload = _stem(budget), workload_of(pod)
    shorter, longer = sorted((f"{stem}-", f"{workload}-"), key=len)
    return workload in _values(budget) or longer.startswith(shorter)


class Budgets:
    """Filed by what their pods must have, so that a pod is not held against them all."""

    def __init__(self, budgets: Iterable[Budget]) -> None:
        # One that cannot count its pods, as when they have no controller, still refuses them.
        self._all = [b for b in budgets if b.expected != 0 or not isinstance(b.selector, Gap)]
        self._places: dict[tuple[str, Key], list[int]] = defaultdict(list)
        for place, budget in enumerate(self._all):
            for key in _keys_of_budget(budget):
                for namespace in (budget.namespace, EVERY_NAMESPACE):
                    self._places[namespace, key].append(place)

    def covering(self, pod: Pod) -> tuple[Budget, ...]:
        namespaces = (pod.namespace, "") if pod.namespace else (EVERY_NAMESPACE,)
        near = self._filed_under(namespaces, _keys_of_pod(pod))
        return tuple(each for each in near if _covers(each, pod))

    def wider_than(self, budget: Budget) -> Budget | None:
        """Another that selects all of its pods."""
        keys = (("label", *label) for label in ((), *_labels(budget)))
        selector = set(known(budget.selector, ()))
        others = (b for b in self._filed_under([budget.namespace], keys) if b is not budget)
        return next((b for b in others if set() < set(known(b.selector, ())) <= selector), None)

    def _filed_under(self, namespaces: Sequence[str], keys: Iterable[Key]) -> list[Budget]:
        filed = (self._places.get((name, key), ()) for key in keys for name in namespaces)
        return [self._all[n] for n in sorted({n for each in filed for n in each[:_MOST_ALIKE]})]


def _keys_of_budget(budget: Budget) -> Iterator[Key]:
    if not isinstance(budget.selector, Gap):
        yield "label", *max(_labels(budget), default=())
    yield from (("value", value) for value in _values(budget))
    starts = _starts(_stem(budget))
    yield "name", starts[-1]
    yield from (("starts with", start) for start in starts)


def _keys_of_pod(pod: Pod) -> Iterator[Key]:
    if pod.has_all_labels:
        yield from (("label", *label) for label in ((), *known(pod.labels, {}).items()))
    yield "value", (workload := workload_of(pod))
    starts = _starts(workload)
    yield "starts with", starts[-1]
    yield from (("name", start) for start in starts)


def _labels(budget: Budget) -> list[tuple[str, ...]]:
    """Those that each of its pods has."""
    exact = (r for r in known(budget.selector, ()) if r.operator == "In" and len(r.values) == 1)
    return [(each.key, *each.values) for each in exact]


def _values(budget: Budget) -> list[str]:
    return [value for each in known(budget.selector, ()) for value in each.values]


def _stem(budget: Budget) -> str:
    return re.sub(r"^pdb-|-(?:pdb|budget)$", "", budget.name)


def _starts(name: str) -> list[str]:
    """Of `a-b-c`: `a`, `a-b` and `a-b-c`."""
    return [*accumulate(name.split("-")[:_MOST_WORDS], "{}-{}".format)]
