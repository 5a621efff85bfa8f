"""What a role may do and whom it trusts, by all its policies together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from checks.judge.iam.evaluation import Decision, Request, covers, evaluate
from checks.judge.iam.requests import of_a_node
from checks.model.aws.identity import Policy, Role, Statement
from checks.model.gap import UNLISTED, Undecided, is_whole, known, seen
from checks.model.snapshot import Snapshot

OTHER_RESOURCES = " (allowed only on other resources)"


@dataclass(frozen=True)
class Lack:
    """An action that a role may not call."""

    action: str
    why: str  # to say after it; empty when no policy names the action at all

    def __str__(self) -> str:
        return f"{self.action}{self.why}"


def allowing(policy: Policy, action: str) -> Iterator[Statement]:
    return (each for each in policy.statements if each.allows and covers(each, action))


def principals_of(statement: Statement, kind: str) -> tuple[str, ...]:
    return ("*",) if statement.principals is None else statement.principals.get(kind, ())


def trusts(role: Role, service: str, action: str = "sts:AssumeRole") -> bool:
    """Whether its trust policy names the service, on whatever condition."""
    trusted = (n for each in allowing(role.trust, action) for n in principals_of(each, "Service"))
    return any(name == "*" or name.startswith(f"{service}.amazonaws.com") for name in trusted)


def turning_away(role: Role, request: Request) -> str:
    """How a trust policy that names the principal still refuses it, if it does."""
    decision = evaluate(role.trust, request)
    if decision.allows is None:
        raise Undecided(f"in the trust policy of {role.id}, {decision.doubt}")
    if decision.allows:
        return ""
    if decision.is_explicit:
        return f"denies {request.action} to {request.principal}{when(decision)}"
    if not decision.conditions:
        return f"does not let {request.principal} call {request.action}"
    return f"lets {request.principal} call {request.action} only{when(decision)}, which is not so"


def trusted_by(role: Role) -> list[str]:
    statements = (each for each in role.trust.statements if each.allows)
    return [n for each in statements for names in (each.principals or {}).values() for n in names]


def policies_of(role: Role) -> tuple[Policy, ...]:
    return (*seen(role.attached), *seen(role.inline))


def grants(policy: Policy, action: str) -> bool:
    """By a statement that is seen."""
    return any(each.allows and covers(each, action) for each in seen(policy.statements))


def lacking(s: Snapshot, role: Role, actions: Iterable[str]) -> list[Lack]:
    """The actions that what is seen surely does not let the role call."""
    refusals = ((action, *decided(s, role, action)) for action in actions)
    return [Lack(action, why) for action, decision, why in refusals if decision.allows is False]


def is_all_read(role: Role) -> bool:
    """If not, a policy that is not shown may allow what the others lack."""
    lists = (role.attached, role.inline, *(policy.statements for policy in policies_of(role)))
    return all([*map(is_whole, lists)])


def decided(s: Snapshot, role: Role, action: str) -> tuple[Decision, str]:
    """By the statements that are seen and the boundary. With what to say after a refused action."""
    request = of_a_node(s, known(role.arn, ""), action)
    statements = tuple(each for policy in policies_of(role) for each in seen(policy.statements))
    own = evaluate(Policy(statements), request)
    limit = Decision(True)
    if role.boundary and role.boundary.statements != UNLISTED:
        limit = evaluate(role.boundary, request)
    for each in (own, limit):
        if each.allows is False and each.is_explicit:
            return each, f" (explicitly denied{when(each)})"
    if own.allows is False:
        is_named = grants(Policy(statements), action)
        only = f" (allowed only{when(own)})" if own.conditions else OTHER_RESOURCES
        return own, only * is_named
    if limit.allows is False:
        return limit, " (outside its permissions boundary)"
    return own if own.allows is None else limit, ""


def denial(s: Snapshot, role: Role, policy: Policy, action: str) -> Decision | None:
    """A Deny of the policy's that applies or may, whether or not an Allow is seen."""
    statements = (Statement(("*",)), *(each for each in seen(policy.statements) if not each.allows))
    decision = evaluate(Policy(statements), of_a_node(s, known(role.arn, ""), action))
    return decision if decision.is_explicit else None


def when(decision: Decision) -> str:
    """Its conditions, to end a sentence with."""
    return f" when {decision.tests}" * bool(decision.conditions)
