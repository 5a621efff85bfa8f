"""What events say of any object. The signatures know far more messages than the judges do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from checks.judge.check import Outcome, fail, ok, possible, suspect, warn
from checks.judge.kubernetes.addons.daemon_sets import NOT_CREATED
from checks.judge.kubernetes.check import called, check, citing, over
from checks.judge.kubernetes.state.components import component
from checks.judge.kubernetes.state.history import ROUTINE, flaps, is_older, is_trouble
from checks.judge.kubernetes.state.live_events import is_nodes_pull, news
from checks.judge.kubernetes.state.status import is_failing
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Condition, Event, Object, Pod, grouped

_UNPULLED = "image-pull-failing"
_JUDGED_ELSEWHERE = ("FailedScheduling", "NotTriggerScaleUp")


@dataclass(frozen=True, kw_only=True)
class History(Object):
    kind: str
    troubles: list[Event]
    over: list[Event]


def _histories(view: View) -> Iterator[History]:
    newsworthy = news(view) if view.is_live else view.events.troubles
    for key, troubles in newsworthy.items():
        events = view.events.histories[key]
        standing = set(troubles)
        ended = [each for each in events if is_trouble(each) and each not in standing]
        yield History(
            kind=events[0].kind or "Object",
            namespace=key[1],
            name=key[2],
            troubles=troubles,
            over=ended,
        )


@check("events", _histories, NOT_CREATED, _UNPULLED)
def events(view: View, history: History) -> Outcome | None:
    name = called(history.kind, history)
    shows = f"The events of {name if history.name else name.lower()} show"
    troubles = [each for each in history.troubles[::-1] if each.reason not in _JUDGED_ELSEWHERE]
    claim = view.objects.node_claims.named(history.name)
    has_drifted = claim and claim.drifted is not None
    is_asked = (history.name in view.draining or has_drifted) and not view.is_live
    usual = () if is_asked else ROUTINE
    routine = [each for each in troubles if each.reason in usual]
    past = over([*history.over, *routine])
    if standing := [each for each in troubles if each.reason not in usual]:
        outcome = citing(fail(shows, ""), *standing, mark=standing[0].reason)
        # A Ready node has got over it, unless it keeps falling back.
        if view.is_live and history.kind == "Node" and not any(map(flaps, standing)):
            outcome = replace(outcome, status="warn")
        if view.is_live and is_nodes_pull(standing[0]):
            detail = f"{name} cannot pull its image, and nor can those of other workloads."
            outcome = replace(outcome, rule=_UNPULLED, detail=detail)
        is_refused = history.kind.lower() == "daemonset" and standing[0].reason == "FailedCreate"
        if is_refused and component(history.name):
            outcome = replace(outcome, rule=NOT_CREATED, detail=f"{name} cannot create its pods.")
    elif routine:
        raised = possible if view.is_live else suspect
        outcome = citing(raised(shows, ""), *routine, mark=routine[0].reason)
    elif history.troubles:
        outcome = Outcome("skipped", "it waits for a node, which another check judges")
    else:
        outcome = ok(f"{shows} no warning that still holds.")
    return replace(outcome, past=(*outcome.past, *past))


def _evicted(view: View) -> list[Pod]:
    """The newest of each node. A live node's conditions tell whether it still evicts."""
    pods = (pod for pod in view.objects.pods if pod.state == "Evicted" and not view.is_live)
    by_node = grouped(pods, lambda pod: known(pod.node, ""))
    return [min(each, key=lambda pod: known(pod.age, timedelta())) for each in by_node.values()]


@check("evicted-pods", _evicted, "pods-evicted-by-kubelet")
def evictions(view: View, pod: Pod) -> Outcome:
    name, node = known(pod.node, ""), view.node_of(pod)
    detail = f"{called('Pod', pod)} was evicted" + f" from `{name}`" * bool(name)
    said = Condition("", "", "", pod.message)
    # An evicted pod stays listed long after its node has recovered.
    has_recovered = node and any(c.type == "DiskPressure" for c in node.conditions)
    is_fresh = not has_recovered and not is_older(pod.age, timedelta(hours=1))
    outcome = fail(f"{detail}.", sure=is_fresh, node=name)
    outcome = replace(outcome, past=() if is_fresh else over([said]))
    return citing(outcome, said, mark="Evicted", also=[name])


def _applications(view: View) -> list[Pod]:
    if view.is_live:
        return []
    others = (pods for name, pods in view.workloads.items() if not component(name))
    failing = ([pod for pod in pods if is_failing(pod) and not pod.is_ready] for pods in others)
    return [pods[0] for pods in failing if pods]


@check("other-pods", _applications)
def other_pods(view: View, pod: Pod) -> Outcome:
    """An application's crash is no fault of the cluster, but the kubelet may name one that is."""
    state = f"{called('Pod', pod)} is {'not ready' if pod.state == 'Running' else pod.state}"
    if pod.message and not pod.state.endswith("CrashLoopBackOff"):
        outcome = fail(f"{state}, and its status shows", "")
        return citing(outcome, Condition("", "", "", pod.message), mark=pod.state)
    return warn(f"{state}, and is no core add-on.", "")
