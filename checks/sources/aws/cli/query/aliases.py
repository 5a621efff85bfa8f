"""Which member stands behind each column of a query that was not pasted."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from checks.sources.aws.cli.looks import CONFIRMED, POSSIBLE, look, only_confirmed
from checks.sources.aws.cli.omissions import always
from checks.sources.aws.cli.shapes import Shape
from checks.sources.aws.cli.values import fit

_WORD = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+")
_SYNONYMS = {
    "ami": "image",
    "asg": "auto scaling group name",
    "az": "zone",
    "free": "available",
    "gw": "gateway",
    "imds": "metadata http endpoint",
    "inbound": "ip permission",
    "ingress": "ip permission",
    "lt": "launch template",
    "msg": "message",
    "ng": "nodegroup",
    "outbound": "egress",
    "sg": "group",
    "trust": "assume role policy",
    "why": "reason",
}
_NAME_TAG = "Tags[?Key=='Name']|[0].Value"


def selection_of(columns: dict[str, list[Any]], sources: dict[str, str], is_named: bool) -> str:
    chosen = {key: sources.get(key, "`null`") for key in columns}
    if is_named:
        return ".{" + ",".join(f"{json.dumps(k)}:{source}" for k, source in chosen.items()) + "}"
    return f".[{','.join(chosen.values())}]"


def sources_of(columns: dict[str, list[Any]], shape: Shape) -> dict[str, str]:
    """The member that each column shows: by its alias, or else by the look of its values."""
    members = dict(leaves(shape))
    shown = {k: [v for v in values if v not in (None, "")] for k, values in columns.items()}
    named = {key: _by_alias(key, values, shape, members) for key, values in shown.items()}
    free = {path: m for path, m in members.items() if path not in named.values()}
    found = {key: named[key] or _by_look(values, free) for key, values in shown.items()}
    taken = list(found.values())
    return {key: source for key, source in found.items() if source and taken.count(source) == 1}


def leaves(shape: Shape, path: str = "") -> Iterator[tuple[str, Shape]]:
    for key, member in shape.members.items():
        yield path + key, member
        if path.count(".") < 2:
            yield from leaves(member, f"{path}{key}.")


@lru_cache(maxsize=4096)
def words_of(name: str) -> list[str]:
    words = (_SYNONYMS.get(word, word) for word in map(str.lower, _WORD.findall(name)))
    return [word.removesuffix("s") or word for word in " ".join(words).split()]


def _by_alias(alias: str, values: list[Any], shape: Shape, members: dict[str, Shape]) -> str:
    wanted, own = words_of(alias), words_of(shape.name.partition(".")[2])
    ranks = {}
    for path, member in members.items() if wanted else ():
        words = words_of(path)
        if all(any(word.startswith(each) for word in words) for each in wanted):
            looks = [_value_look(value, member) for value in values]
            if min(looks, default=POSSIBLE) >= POSSIBLE:
                is_usual = path in always(shape)
                is_own = words[: -len(wanted)] == own  # `name` is nodegroupName, not clusterName
                is_confirmed = CONFIRMED in looks
                ranks[path] = (words == wanted, is_confirmed, is_usual, -path.count("."), is_own)
    best = [path for path, rank in ranks.items() if rank == max(ranks.values())]
    if wanted == ["name"] and "Tags" in members and not (best and any(ranks[best[0]][::2])):
        return _NAME_TAG
    return best[0] if len(best) == 1 else ""


def _value_look(value: Any, member: Shape) -> int:
    if isinstance(value, dict | list):
        holds_any = member.kind == "document" or (member.kind == "list" and member.item.is_scalar)
        is_like = holds_any or fit(value, member)
        return POSSIBLE if is_like or (value == [] and member.kind == "list") else -1
    found = look(str(value), member)
    return -1 if found is None else found


def _by_look(values: list[Any], free: dict[str, Shape]) -> str:
    if values and all(isinstance(value, dict | list) for value in values):
        fitting = [path for path, m in free.items() if all(fit(value, m) for value in values)]
        return fitting[0] if len(fitting) == 1 else ""
    free = {path: member for path, member in free.items() if member.is_scalar}
    paths = list(free)
    cells = [str(value) for value in values]
    if cells and all(cell.isdigit() and len(cell) < 12 for cell in cells):
        # A subnet has one number that anybody asks for.
        return "AvailableIpAddressCount" if "AvailableIpAddressCount" in free else ""
    chosen = {only_confirmed(cell, list(free.values())) for cell in cells}
    return "" if None in chosen else "||".join(paths[n] for n in sorted(n or 0 for n in chosen))
