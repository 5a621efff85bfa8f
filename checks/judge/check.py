"""What a check is, what it is run on, and how its outcomes become judgements."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import Any, Generic, TypeVar

from checks.judge.values import values_of
from checks.model.aws.network import Subnet
from checks.model.aws.pools import Pool
from checks.model.aws.tags import Resource
from checks.model.config import Declared
from checks.model.gap import Gap, Partial, Undecided, known, need, seen
from checks.model.result import CheckResult, Judgement, Message, Status
from checks.model.snapshot import Snapshot

S = TypeVar("S")
V = TypeVar("V")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    """What a check says of one resource. `Judgement` explains the fields that the two share."""

    status: Status
    detail: str
    rule: str | None = None  # when it is not the check's own
    values: dict[str, str] = field(default_factory=dict)
    messages: tuple[Message, ...] = ()
    past: tuple[Message, ...] = ()
    subject: tuple[str, ...] = ()  # what is at fault besides the resource that was judged
    is_suspicion: bool = False
    mark: str = ""
    spares_none: bool = False  # it would stop any node, so it stands even where there is none yet
    is_broken: bool = False  # whoever uses it, so it stands for a resource that is shown alone
    is_quiet: bool = False
    complaint: tuple[str, ...] = ()
    is_aside: bool = False
    hints: dict[str, int] = field(default_factory=dict)

    def about(self, *resources: Resource | str, mark: str = "") -> "Outcome":
        """Adds to what is at fault. `mark` is some text of the line that shows it."""
        names = (n for r in resources for n in ((r,) if isinstance(r, str) else r.names))
        return replace(self, subject=(*self.subject, *names), mark=mark or self.mark)

    def judgement(
        self,
        check: str,
        rules: tuple[str, ...],
        resource: str,
        subject: Iterable[str | None],
        values: dict[str, str],
    ) -> Judgement:
        rule = next(iter(rules), "") if self.rule is None else self.rule
        detail = re.sub(r"^the ", "The ", self.detail)
        named = rule if self.status in ("fail", "warn") else ""
        return Judgement(
            CheckResult(check, self.status, resource, detail, named),
            tuple(dict.fromkeys(filter(None, subject))),
            {name: value for name, value in (*values.items(), *self.values.items()) if value},
            messages=self.messages,
            past=self.past,
            is_suspicion=self.is_suspicion,
            is_quiet=self.is_quiet,
            mark=self.mark,
            complaint=self.complaint,
            is_aside=self.is_aside,
            hints=self.hints,
        )

    def beside(self, *complaint: str) -> "Outcome":
        """A suspicion then counts only if someone's words fit each of these."""
        return replace(self, complaint=complaint)

    def for_anyone(self) -> "Outcome":
        """It fails even if no node is known to use the resource."""
        return replace(self, is_broken=True)


def decide(
    check: str, judge: Callable[[V, S], Outcome | None], view: V, judged: S
) -> Outcome | None:
    """An unknown skips the check, and so does a crash: the other checks still have their say."""
    try:
        return judge(view, judged)
    except Undecided as why:
        return Outcome("skipped", str(why))
    except Exception as error:
        log.debug("check %s crashed", check, exc_info=True)
        return Outcome("skipped", f"the reply was not as expected ({type(error).__name__})")


def ok(detail: str) -> Outcome:
    return Outcome("pass", detail)


def warn(detail: str, rule: str | None = None) -> Outcome:
    return Outcome("warn", detail, rule)


def fail(
    detail: str, rule: str | None = None, *, doubt: str = "", sure: bool = True, **values: str
) -> Outcome:
    """A reason for `doubt` makes it a warning. It is a suspicion when too little is shown."""
    if not sure and not doubt:
        return suspect(detail, rule, **values)
    return Outcome("warn" if doubt else "fail", f"{detail} {doubt}".strip(), rule, values)


def suspect(detail: str, rule: str | None = None, **values: str) -> Outcome:
    """A fault only beside its symptom, such as a budget at zero while nothing drains."""
    return Outcome("warn", detail, rule, values, is_suspicion=True)


def possible(detail: str, rule: str | None = None, **values: str) -> Outcome:
    """A setting that healthy clusters have too: unsaid, until someone reports what it causes."""
    return replace(suspect(detail, rule, **values), is_quiet=True)


def worst(outcomes: Iterable[Outcome]) -> Outcome | None:
    """The first that surely fails, or else the first warning."""
    return min(outcomes, key=lambda each: each.status != "fail", default=None)


@dataclass(frozen=True)
class PoolSubnet:
    """One of a pool's subnets."""

    pool: Pool
    id: str
    found: Subnet | Gap

    @property
    def subnet(self) -> Subnet:
        return need(self.found)

    def __str__(self) -> str:
        return str(known(self.found, Subnet(self.id)))


# Yields what to judge: the resource's name, the subject, and its pool if it has one.
Scope = Callable[[Snapshot], Iterator[tuple[str, S, Pool | None]]]


def the_cluster(s: Snapshot) -> Iterator[tuple[str, str, None]]:
    yield s.cluster.name, s.cluster.name, None


def each_pool(s: Snapshot) -> Iterator[tuple[str, Pool, Pool]]:
    for pool in s.pools:
        yield pool.name, pool, pool


def each_own_boot(s: Snapshot) -> Iterator[tuple[str, Pool, Pool]]:
    """The pools whose AMI, user data and metadata options are the team's to choose."""
    return (each for each in each_pool(s) if not each[1].is_auto_mode)


def each_declared(*types: str) -> Scope[Declared]:
    """For what a tool itself refuses in its config."""

    def scope(s: Snapshot) -> Iterator[tuple[str, Declared, None]]:
        for each in s.config.of(*types) if s.config else ():
            yield each.address, each, None

    return scope


def each_subnet(s: Snapshot) -> Iterator[tuple[str, PoolSubnet, Pool]]:
    for pool in s.pools:
        for name in seen(pool.subnets):
            yield name, PoolSubnet(pool, name, s.network.subnets[name]), pool
        if isinstance(pool.subnets, Partial):
            yield pool.name, PoolSubnet(pool, "", pool.subnets.rest), pool


@dataclass(frozen=True)
class Check(Generic[S]):
    name: str
    rules: tuple[str, ...]  # all that it can name; the first unless an outcome says otherwise
    scope: Scope[S]
    judge: Callable[[Snapshot, S], Outcome | None]
    settles: bool  # whether passing shows that its first rule is not the cause

    def run(self, s: Snapshot) -> list[Judgement]:
        judgements: dict[CheckResult, Judgement] = {}
        for resource, judged, pool in self.scope(s):
            if outcome := self._outcome(s, judged, pool):
                own = known(judged.found, Subnet()).names if isinstance(judged, PoolSubnet) else ()
                subject = (*outcome.subject, resource, *own, pool.name if pool else "")
                if self.scope is the_cluster and s.config and outcome.status == "fail":
                    subject += tuple(each.name for each in s.pools)  # it stops them all
                is_answered = outcome.status != "pass"
                values = values_of(s, pool, subject) | _of_subnet(judged) if is_answered else {}
                judgement = outcome.judgement(self.name, self.rules, resource, subject, values)
                # Pools share subnets and roles, and one result for each is enough.
                first = judgements.setdefault(judgement.result, judgement)
                if pool and pool.is_planned and pool.name not in first.subject:
                    judgements[first.result] = replace(first, subject=(*first.subject, pool.name))
        if judgements:
            return list(judgements.values())
        is_unlisted = bool(s.unlisted) and not s.pools
        why = s.unlisted[0].reason if is_unlisted else "does not apply here"
        return [Judgement(CheckResult(self.name, "skipped", s.cluster.name, why, "", is_unlisted))]

    def _outcome(self, s: Snapshot, subject: S, pool: Pool | None) -> Outcome | None:
        outcome = decide(self.name, self.judge, s, subject)
        if not (outcome and outcome.status == "fail" and pool and pool.presumed):
            return outcome
        if pool.kind == "unseen":
            suspicion = replace(outcome, status="warn", is_suspicion=True)
            return outcome if outcome.is_broken else suspicion
        detail = f"{outcome.detail} Nothing shows that nodes use this."
        return outcome if outcome.spares_none else replace(outcome, status="warn", detail=detail)


def check(
    name: str, scope: Scope[S], *rules: str, settles: bool = False
) -> Callable[[Callable[[Snapshot, S], Outcome | None]], Check[S]]:
    """The function returns None when the check does not apply, and raises Undecided to skip."""
    return lambda judge: Check(name, rules, scope, judge, settles)


def _of_subnet(subject: object) -> dict[str, str]:
    if not isinstance(subject, PoolSubnet) or (subnet := known(subject.found, Subnet())).stands_in:
        return {}
    return {"subnet": subject.id, "zone": known(subnet.zone, "")}


def checks_in(*modules: ModuleType) -> tuple[Check[Any], ...]:
    """In the order in which they are written."""
    return tuple(c for module in modules for c in vars(module).values() if isinstance(c, Check))
