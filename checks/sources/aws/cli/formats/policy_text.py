"""A policy in text output. No shape says what its columns are, but IAM's grammar does."""

import re
from typing import Any

from checks.model.gap import Json
from checks.sources.output.output import CutList

TAG = re.compile(
    r"STATEMENT|(?:NOT)?(?:ACTION|RESOURCE|PRINCIPAL)|SERVICE|AWS|FEDERATED"
    r"|(?:STRING|ARN|NUMERIC|DATE|BOOL|NULL|IPADDRESS|NOTIPADDRESS)[A-Z]*|[\w-]+:\S+"
)
_ACTION = re.compile(r"(?!arn:)[\w-]+:[\w*]+")
_LISTS = {key.upper(): key for key in ("Action", "NotAction", "Resource", "NotResource")}


def policy_of(rows: list[list[str]], is_trust: bool) -> Json:
    """The keys of a condition are not printed, so a statement that has one is left out."""
    statements: list[Json] = []
    unread: set[int] = set()
    for tag, *cells in rows:
        if tag == "STATEMENT":
            statements.append(_statement(cells, is_trust))
        if not statements:
            continue
        statement = statements[-1]
        if tag in _LISTS and isinstance(statement.setdefault(_LISTS[tag], []), list):
            statement[_LISTS[tag]] += cells
        elif tag in ("PRINCIPAL", "SERVICE", "AWS", "FEDERATED"):
            for cell in filter(None, cells):
                statement.setdefault("Principal", {}).setdefault(_kind(cell), []).append(cell)
        elif tag != "STATEMENT" or "Effect" not in statement or "{'" in "".join(cells):
            unread.add(len(statements) - 1)
    kept = [each for number, each in enumerate(statements) if number not in unread]
    return {"Statement": CutList(kept) if unread or not kept else kept}


def _statement(cells: list[str], is_trust: bool) -> Json:
    """The order is Action, Effect, NotAction, Principal, Resource, Sid."""
    statement: Json = {}
    # Where statements differ, a list is printed in its cell as Python writes it.
    for cell in re.findall(r"\[[^\[\]]*\]|\S+", " ".join(cells)):
        value: Any = re.findall(r"'([^']*)'", cell) if cell.startswith("[") else cell
        first = next(iter(value), "") if isinstance(value, list) else value
        if cell in ("Allow", "Deny"):
            statement.setdefault("Effect", cell)
        elif "Effect" not in statement:
            statement["Action"] = value
        elif _ACTION.fullmatch(first):
            statement["NotAction"] = value
        elif is_trust and first == "*":
            statement["Principal"] = {"AWS": ["*"]}
        elif first == "*" or first.startswith("arn:"):
            statement["Resource"] = value
    return statement


def _kind(principal: str) -> str:
    if "-provider/" in principal:
        return "Federated"
    is_account = principal.startswith(("arn:", "*", "AROA", "AIDA")) or principal.isdigit()
    return "AWS" if is_account else "Service"
