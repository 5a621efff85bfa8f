"""A check of Kubernetes objects, and the phrases that they share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Generic, TypeVar

from checks.judge.check import Outcome, decide
from checks.judge.kubernetes.state.view import View
from checks.judge.values import values_of
from checks.model.gap import Gap, known
from checks.model.kubernetes import Age, Condition, Event, Node, NodeClaim, NodePool, Object, Pod
from checks.model.labels import NODE_POOL
from checks.model.result import Judgement, Message, listed

T = TypeVar("T", bound=Object)
_MOST_ROWS = 100
# It keeps the check's rule from being ruled out, and is not listed as something left unchecked.
UNTOLD = Outcome("skipped", "the node's state does not tell")
NODES_DOWN = "the nodes that are not Ready"  # as a root for `follows`
_UNITS = ((86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))


@dataclass(frozen=True)
class ObjectCheck(Generic[T]):
    """It has a result only for what there is to see, so a snapshot without objects gets none."""

    name: str
    rules: tuple[str, ...]  # all that it can name; the first unless an outcome says otherwise
    scope: Callable[[View], Iterable[T]]
    judge: Callable[[View, T], Outcome | None]
    settles: bool  # whether passing shows that its first rule is not the cause

    def run(self, view: View) -> Iterable[Judgement]:
        for each in self.scope(view):
            if outcome := decide(self.name, self.judge, view, each):
                yield self._judgement(view, each, outcome)

    def _judgement(self, view: View, judged: T, outcome: Outcome) -> Judgement:
        values = names_of(judged)
        # A bare object only stands for a workload or the cluster, and is less exact than its pods.
        named = (
            (*outcome.subject, judged.id)
            if type(judged) is Object
            else (judged.id, *outcome.subject)
        )
        subject = (*named, values.get("nodepool", values.get("nodegroup")))
        if outcome.status != "pass":
            node = known(judged.node, "") if isinstance(judged, Pod) else values.get("node", "")
            values = values_of(view.snapshot, None, [node]) | values
        judgement = outcome.judgement(self.name, self.rules, judged.id, subject, values)
        if outcome is UNTOLD:
            return replace(judgement, result=replace(judgement.result, applies=False))
        return judgement


def check(
    name: str, scope: Callable[[View], Iterable[T]], *rules: str, settles: bool = False
) -> Callable[[Callable[[View, T], Outcome | None]], ObjectCheck[T]]:
    return lambda judge: ObjectCheck(name, rules, scope, judge, settles)


def names_of(judged: Object) -> dict[str, str]:
    """For the commands of an answer."""
    if isinstance(judged, Pod):
        kind, _, owner = judged.owner.partition("/")
        made = {"deployment": owner.rpartition("-")[0]} if kind == "ReplicaSet" else {}
        made |= {"daemon_set": owner} if kind == "DaemonSet" else {}
        return {"pod_name": judged.name, "pod_namespace": judged.namespace, **made}
    if isinstance(judged, Node):
        pool = "nodepool" if judged.label(NODE_POOL) else "nodegroup"
        return {"node": judged.name, "instance": judged.instance, pool: judged.pool}
    if isinstance(judged, NodeClaim):
        node = known(judged.node, "")
        return {"node": node, "instance": judged.instance, "nodepool": judged.pool}
    return {"nodepool": judged.name} if isinstance(judged, NodePool) else {}


def citing(
    outcome: Outcome,
    *said: Condition | Event | None,
    mark: str = "",
    also: Iterable[str] = (),
) -> Outcome:
    """With the messages that may say more, the text to quote, and what else is at fault."""
    # In JSON, such a reason looks like an error code of AWS.
    codes = (Message(each.reason) for each in said if each and each.reason.endswith("NotFound"))
    past = (*outcome.past, *codes)
    return replace(outcome, messages=_messages(said), past=past, mark=mark, subject=tuple(also))


def _messages(said: Iterable[Condition | Event | None]) -> tuple[Message, ...]:
    # As a code, a reason such as NodeNotFound would be read as an error of AWS.
    texts = (f"{each.reason} {each.message}".strip() for each in said if each and each.message)
    return tuple(map(Message, dict.fromkeys(texts)))


def over(said: Iterable[Condition | Event]) -> tuple[Message, ...]:
    """For `past`, which finds each by its line. A condition's reason has a line of its own."""
    texts = []
    for each in said:
        is_unmet = isinstance(each, Condition) and each.status != "True"
        texts += [each.message, each.reason if is_unmet else ""]
    return tuple(map(Message, dict.fromkeys(filter(None, texts))))


def rows_of(*judged: Object) -> tuple[Message, ...]:
    """For `past`: a signature that reads a table's row sees less than the judge did."""
    return tuple(Message(each.name) for each in judged[:_MOST_ROWS] if each.name)


def follows(outcome: Outcome, root: str, *said: Condition | Event) -> Outcome:
    """An effect of a fault that another check reports is only a warning."""
    detail, past = f"{outcome.detail} That follows from {root}.", (*outcome.past, *over(said))
    return replace(outcome, status="warn", detail=detail, is_suspicion=False, past=past)


def called(kind: str, each: Object) -> str:
    """At the start of a sentence."""
    return f"{kind} `{each.id}`" if each.name else f"The {kind.lower() if kind.istitle() else kind}"


def quoted(names: Iterable[object]) -> str:
    return listed(f"`{name}`" for name in names)


def span(age: Age, phrase: str = "{}") -> str:
    """The phrase with a time such as "14 minutes" in it, or nothing if the time is unknown."""
    if isinstance(age, Gap) or age < timedelta(seconds=1):
        return ""
    seconds = int(age.total_seconds())
    size, unit = next((s, u) for s, u in _UNITS if seconds >= 2 * s or s == 1)
    return phrase.format(f"{seconds // size} {unit}{'s' * (seconds > 1)}")


def said(condition: Condition) -> str:
    reason = f" ({condition.reason})" if condition.reason else ""
    return f"`{condition.type}={condition.status}`{reason}"
