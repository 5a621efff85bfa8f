"""The notations inside a description: nested keys, lists without dashes, and two tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from checks.model.gap import Json
from checks.sources.kubernetes.kubectl.printed import NOTHING, SEEN, event
from checks.sources.output.output import MAX_DEPTH

KEY = re.compile(r"([A-Za-z][\w ./-]{0,100}):(?: +|$)")
EVENT = re.compile(rf"\s*(Normal|Warning) +(\w+) +({SEEN}) +(?:([a-z][\w./-]*(?:, \S+)?) +)?(.*)")
_TIME = r"\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4}"
CONDITION = re.compile(
    rf"\s*([A-Z][\w./]+) +(True|False|Unknown)(?: +({_TIME}) +({_TIME}))?(?: +(\w+) *(.*))?$"
)
# What is a list in the API. `describe` prints the items of one with nothing between them.
_LISTS = {"conditions", "requirements", "taints", "startupTaints", "budgets", "webhooks", "rules"}


@dataclass(frozen=True)
class Section:
    value: str  # on the line of its key
    lines: list[str] = field(default_factory=list)

    @property
    def values(self) -> list[str]:
        """Of a section that lists one on each line."""
        return [x for x in map(str.strip, (self.value, *self.lines)) if x not in NOTHING]

    def children(self) -> list[tuple[str, "Section"]]:
        """The keys one level down, in order and with repeats."""
        found: list[tuple[str, Section]] = []
        margin = 0
        for line in self.lines:
            text = line.lstrip()
            indent, key = len(line) - len(text), KEY.match(text)
            if key and (not found or indent <= margin):
                found.append((key[1], Section(text[key.end() :])))
                margin = indent
            elif found:
                found[-1][1].lines.append(line)
        return found

    def __getitem__(self, key: str) -> "Section":
        return next((child for name, child in self.children() if name == key), Section(""))


def nested(section: Section, name: str = "", depth: int = 0) -> Any:
    """Undoes the description of a custom resource, which spells `nodeClassRef` Node Class Ref."""
    if section.value or not section.lines or depth > MAX_DEPTH // 4:
        return " ".join(section.values)
    if not (children := section.children()):
        return section.values
    items: list[Json] = [{}]
    for title, child in children:
        key = _field_name(title)
        # An item's keys are sorted, so the next item starts where they go back.
        if name in _LISTS and items[-1] and key <= next(reversed(items[-1])):
            items.append({})
        items[-1][key] = nested(child, key, depth + 1)
    return items if name in _LISTS else items[0]


def _field_name(title: str) -> str:
    if "/" in title or "." in title:
        return title
    first, *rest = title.replace(" - ", "-").split()
    return first.lower() + "".join(rest)


def events(section: Section, about: Json) -> Iterator[Json]:
    rows: list[list[str]] = []
    for line in section.lines:
        if found := EVENT.match(line):
            rows.append([found[1], found[2], found[3], found[5]])
        elif rows:
            rows[-1].append(line.strip())
    for type_, reason, seen, *message in rows:
        yield event(about, type_, reason, " ".join(seen.split()), " ".join(message))


def conditions(section: Section) -> list[Json]:
    keys = ("type", "status", "lastHeartbeatTime", "lastTransitionTime", "reason", "message")
    rows = filter(None, map(CONDITION.match, section.lines))
    return [dict(zip(keys, row.groups(), strict=True)) for row in rows]


def taints(lines: Sequence[str]) -> list[Json]:
    """Or tolerations: `key=value:Effect op=Exists for 300s`."""
    found = []
    for line in lines:
        spec = line.partition(" ")[0].removeprefix("op=Exists")
        pair, _, effect = spec.partition(":")
        key, _, value = pair.partition("=")
        operator = "Exists" if "op=Exists" in line else ""
        found.append({"key": key, "value": value, "effect": effect, "operator": operator})
    return found
