"""Reads IAM policy documents, giving a custom policy the benefit of the doubt."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from checks.model.gap import Json, known, need
from checks.model.snapshot import Role


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def statements(document: Json, effect: str, action: str) -> list[Json]:
    def covers(patterns: Any) -> bool:
        return any(fnmatchcase(action.lower(), pattern.lower()) for pattern in as_list(patterns))

    return [
        statement
        for statement in as_list(document.get("Statement"))
        if statement.get("Effect") == effect
        and (
            not covers(statement["NotAction"])
            if "NotAction" in statement
            else covers(statement.get("Action"))
        )
    ]


def principals(document: Json, action: str, kind: str) -> list[str]:
    """Those of a kind, Service or AWS, that a trust or key policy allows the action."""
    named = [s.get("Principal", "*") for s in statements(document, "Allow", action)]
    return [name for p in named for name in as_list(p if p == "*" else p.get(kind))]


def trusts(role: Role, service: str) -> bool:
    trusted = principals(role.trust, "sts:AssumeRole", "Service")
    return any(name == "*" or name.startswith(f"{service}.amazonaws.com") for name in trusted)


def lacking(role: Role, actions: Iterable[str]) -> list[str]:
    """The actions that the role surely may not call, each with why. A condition is not judged."""
    return [f"{action}{why}" for action in actions if (why := _refusal(role, action)) is not None]


def _refusal(role: Role, action: str) -> str | None:
    read = [known(policy, {}) for policy in role.policies]
    boundary = None if role.boundary is None else need(role.boundary)
    for document in (*read, boundary or {}):
        for denial in statements(document, "Deny", action):
            if not denial.get("Condition") and "*" in as_list(denial.get("Resource")):
                return " (explicitly denied)"
    if not any(statements(document, "Allow", action) for document in read):
        for policy in role.policies:
            need(policy)  # one that could not be read may be the one that allows it
        return ""
    if boundary is not None and not statements(boundary, "Allow", action):
        return " (outside its permissions boundary)"
    return None
