"""What events say of any object. The signatures know far more messages than the judges do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from checks.judge.check import Outcome, ok, warn
from checks.judge.kubernetes.check import called, check, messages, over
from checks.judge.kubernetes.state.components import component
from checks.judge.kubernetes.state.history import ROUTINE, is_trouble
from checks.judge.kubernetes.state.view import View, is_failing, workload_of
from checks.model.kubernetes import Event, Object, Pod
from checks.model.result import Message

_JUDGED_ELSEWHERE = ("FailedScheduling", "NotTriggerScaleUp")


@dataclass(frozen=True, kw_only=True)
class History(Object):
    kind: str
    troubles: list[Event]
    over: list[Event]


def _histories(view: View) -> Iterator[History]:
    for key, events in view.histories.items():
        troubles = view.troubles[key]
        standing = set(troubles)
        ended = [each for each in events if is_trouble(each) and each not in standing]
        yield History(
            kind=events[0].kind or "Object",
            namespace=key[1],
            name=key[2],
            troubles=troubles,
            over=ended,
        )


@check("events", _histories)
def events(view: View, history: History) -> Outcome | None:
    name = called(history.kind, history)
    routine = [each for each in history.troubles if each.reason in ROUTINE]
    standing = [
        each for each in history.troubles if each.reason not in (*ROUTINE, *_JUDGED_ELSEWHERE)
    ]
    past = over([*history.over, *routine])
    whose = f"The events of {name[0].lower() + name[1:] if not history.name else name}"
    if standing:
        return Outcome(
            "fail",
            f"{whose} show",
            "",
            messages=messages(standing[::-1]),
            past=past,
            mark=standing[-1].reason,
        )
    if routine:
        return Outcome(
            "warn",
            f"{whose} show",
            "",
            messages=messages(routine),
            past=past,
            is_suspicion=True,
            mark=routine[-1].reason,
        )
    if history.troubles:
        return (
            replace(ok(f"{whose} show only that it waits for a node."), past=past) if past else None
        )
    return replace(ok(f"{whose} show no warning that still holds."), past=past)


def _applications(view: View) -> list[Pod]:
    others = (pods for name, pods in view.workloads.items() if not component(name))
    troubled = (
        [pod for pod in pods if is_failing(pod) or pod.state == "Evicted"] for pods in others
    )
    return [pods[0] for pods in troubled if pods]


@check("other-pods", _applications)
def other_pods(view: View, pod: Pod) -> Outcome:
    """An application's crash is no fault of the cluster, but the kubelet may name one that is."""
    if pod.message and not pod.state.endswith("CrashLoopBackOff"):
        said = (Message(pod.message),)
        return Outcome(
            "fail",
            f"{called('Pod', pod)} is {pod.state}, and its status shows",
            "",
            messages=said,
            mark=pod.state,
        )
    state = pod.state if pod.state != "Running" else "not ready"
    return warn(
        f"{called('Pod', pod)} is {state}; `{workload_of(pod)}` is no part of the cluster itself.",
        "",
    )
