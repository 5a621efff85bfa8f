"""The disruption budgets that hold a node. While none is to go, they are only settings."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from checks.judge.check import Outcome, fail, ok, possible, suspect, warn
from checks.judge.kubernetes.check import called, check, citing, names_of, quoted, span
from checks.judge.kubernetes.state.budgets import refuses
from checks.judge.kubernetes.state.history import is_younger
from checks.judge.kubernetes.state.leaving import EVICTING, Departure, Staying
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, Undecided, known, need
from checks.model.kubernetes import Budget, Object, Pod, grouped
from checks.model.result import listed

_LEAVING = {
    "drain": "the draining node",
    "cordon": "the cordoned node",
    "drift": "the drifted node",
}
Held = tuple[Departure, Staying]


@dataclass(frozen=True, kw_only=True)
class Guard(Object):
    """A budget, with its pods on the nodes that are to go."""

    budget: Budget
    held: list[Held]
    has_placed_pod: bool  # one whose node is shown, whichever that is
    draining: str  # the nodes that are to go, in words

    @property
    def is_empty(self) -> bool:
        return self.budget.expected == 0 and not self.held


def staying_pods(view: View) -> Iterator[Held]:
    """Those of the nodes that are surely held come first."""
    # An autoscaler's drain is given time. Whoever has just cordoned a node may be waiting.
    begun = (each for each in view.departures.values() if each.how == "cordon" or not each.is_new)
    for departure in sorted(begun, key=lambda each: not each.is_overdue):
        yield from ((departure, each) for each in departure.staying)


def _guards(view: View) -> list[Guard]:
    """Those that can never allow a disruption come first."""
    pairs = ((budget.id, held) for held in staying_pods(view) for budget in held[1].budgets)
    by_budget = grouped(pairs, lambda pair: pair[0])
    placed = (pod for pod in view.pods if view.draining and not isinstance(pod.node, Gap))
    with_pods = {budget.id for pod in placed for budget in view.budgets.covering(pod)}
    draining = quoted(sorted(view.draining))
    return [
        Guard(
            name=budget.name,
            namespace=budget.namespace,
            budget=budget,
            held=[held for _, held in by_budget.get(budget.id, ())],
            has_placed_pod=budget.id in with_pods,
            draining=draining,
        )
        for budget in sorted(
            view.objects.budgets, key=lambda each: not each.rule.startswith("maxUnavailable: 0")
        )
    ]


def _keeping(lead: str, guard: Guard, departure: Departure, pod: Pod) -> Outcome:
    node = f"{_LEAVING[departure.how]} `{departure.node}`"
    values = {**names_of(pod), "budget_name": guard.name, "node": departure.node}
    if departure.is_overdue:
        since = span(departure.age, ", which has waited for {}")
        outcome = fail(f"{lead}, so `{pod.name}` cannot be evicted from {node}{since}.")
    else:
        outcome = warn(f"{lead}, so a drain of {node} would stop at `{pod.name}`.")
    return citing(replace(outcome, values=values), also=[pod.id, departure.node])


@check("budget-overlap", _guards, "pod-has-several-budgets")
def overlap(view: View, guard: Guard) -> Outcome | None:
    budget = guard.budget
    if view.is_live:
        for departure, each in guard.held:
            if len(each.budgets) > 1 and each.budgets[0] is budget:
                lead = f"The budgets {quoted(b.id for b in each.budgets)} cover the same pod"
                return _keeping(lead, guard, departure, each.pod).about(each.budgets[1].id)
        return None
    selector = need(budget.selector)
    if budget.expected == 0 or not (other := view.budgets.wider_than(budget)):
        return None
    detail = f"The budgets `{budget.id}` and `{other.id}` both select the pods with"
    return citing(fail(f"{detail} {quoted(selector)}."), also=[other.id])


def _closed_or_all(view: View) -> list[Guard]:
    """One that allows nothing may be what ended the last drain, so no other rules that out."""
    guards = _guards(view)
    closed = [each for each in guards if each.budget.allowed == 0 and not each.is_empty]
    return closed if closed and view.is_live else guards


@check("disruption-budgets", _closed_or_all, "pod-eviction-blocked", settles=True)
def allowance(view: View, guard: Guard) -> Outcome | None:
    budget = guard.budget
    name, allowed = called("PodDisruptionBudget", budget), need(budget.allowed)
    if allowed:
        return ok(f"{name} allows {allowed} disruption{'s' * (allowed > 1)}.")
    if guard.is_empty:
        return ok(f"{name} covers no pod.")
    counts = (budget.healthy, budget.expected)
    state = (
        "" if any(isinstance(n, Gap) for n in counts) else "{} of {} pods healthy".format(*counts)
    )
    facts = ", ".join(filter(None, (budget.rule and f"`{budget.rule}`", state)))
    detail = f"{name} allows 0 disruptions" + f" ({facts})" * bool(facts)
    for departure, each in () if _is_recovering(budget) else guard.held:
        if refuses(budget, each.pod):
            return _keeping(detail, guard, departure, each.pod)
    if view.is_live:
        return _holding_nothing(view, budget, detail)
    if not view.draining:
        return suspect(f"{detail}.")
    if guard.has_placed_pod:
        return ok(f"{detail}, but none of its pods is on a node that drains.")
    return fail(f"{detail}, and {guard.draining} is cordoned for a drain.")


def _is_recovering(budget: Budget) -> bool:
    """It has just let a pod go, and allows the next once that is replaced."""
    closed = budget.condition("DisruptionAllowed")
    is_short = known(budget.healthy, 0) < known(budget.expected, 0)
    return is_short and closed is not None and is_younger(closed.age, EVICTING)


def _holding_nothing(view: View, budget: Budget, detail: str) -> Outcome | None:
    if unread := view.draining - view.objects.nodes_read_whole:
        raise Undecided(f"the pods of {listed(sorted(unread))} were not read")
    if view.departures:
        return None
    # AWS may still tell of an update that it stopped.
    return possible(f"{detail}.", pod_namespace=budget.namespace, budget_name=budget.name)
