"""The text of a plan, as people paste it. It shows only what changes, so it is never whole."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from checks.model.config import Config
from checks.model.settings import Place
from checks.sources.config.terraform.plans.diffs import Body
from checks.sources.config.terraform.plans.entries import (
    HIDDEN,
    INDEX,
    Action,
    Address,
    Entry,
    address_of,
    config_of,
)
from checks.sources.config.terraform.plans.limits import (
    READ_RESOURCES,
    READ_VALUES,
    RESOURCES,
    TEXT_LINES,
)
from checks.sources.config.terraform.plans.links import Links
from checks.sources.config.terraform.plans.provider_values import as_written

_LINE = re.compile(r"^.{0,100000}", re.M)  # a value that this cuts short is unknown
_COLOUR = re.compile(r"(?:\x1b|\\u001b|\^\[|[␛←\ufffd])?\[\d{1,2}(?:;\d{1,3}){0,5}m(?![\w]*\])")
_SAYS: dict[str, Action | None] = {
    "will be created": "create",
    "will be read during apply": "read",
    "will be updated in-place": "update",
    "must be replaced": "replace",
    "will be replaced": "replace",
    "will be destroyed": "delete",
    # What follows these is no change that the plan makes.
    "has changed": None,
    "has been changed": None,
    "has been deleted": None,
    "has moved to": None,
    "will be imported": None,
    "will no longer be managed": None,
    "will be removed from the": None,
}
_HEADING = re.compile(
    rf"\s*+(?:#++ *+)?((?:[\w.-]|{INDEX})++)( \(deposed object \w+\))?"
    rf"( is tainted, so(?: it)?)? ({'|'.join(_SAYS)})(.{{0,300}})"
)
_MARKS = r"-/\+|\+/-|<=|[-+~!•*]"
_OPENING = re.compile(rf'\s*+(?:({_MARKS}) ++)?(resource|data) "([\w-]+)" "([\w-]+)" \{{\s*')
_BY_MARK: dict[str, Action] = {
    "+": "create",
    "<=": "read",
    "~": "update",
    "!": "update",
    "-/+": "replace",
    "+/-": "replace",
    "-": "delete",
}
_MARK_OF = {"create": "+", "read": "+", "delete": "-"}
_PREFIXED = re.compile(rf'^(.{{0,200}}?)(?: {{0,3}}(?:{_MARKS}) resource "| {{0,3}}# \S+ [wmi])')
_SUMMARY = re.compile(r"Plan:.{0,300}")
_TOTAL = re.compile(
    r"Plan: (?:\d+ to import, )?(\d{1,6}) to add(?:, \d+ to change, (\d{1,6}) to destroy)?"
)
_OF_A_TEARDOWN = 10  # deletions that are counted and not shown, with nothing to add
_MEMBER = re.compile(r"\s*+[-+~] ++\w++ *+[={]")  # after a heading, if the line between was cut
_ENDS = re.compile(r"\s*+(?:```|Plan: \d|Changes to Outputs|[│╷]|Error: |Warning: )")


@dataclass
class _Resource:
    address: Address | None
    action: Action | None
    place: Place
    reason: str = ""
    mark: str = ""
    body: Body | None = None

    @cached_property
    def matters(self) -> bool:
        return bool(self.address and self.action and self.address.matters)

    def new_body(self) -> Body:
        return Body(_MARK_OF.get(self.action or "", ""), self.place, self.matters)


def read_text_plan(text: str, file: str) -> Config | None:
    if (count := text.count("\n")) > TEXT_LINES.most and 'resource "' not in text:
        return None  # some other log
    TEXT_LINES.check(count)
    # A log may hold the plan twice, as that of `plan` and then that of `apply`.
    found: dict[Address | None, _Resource] = {}
    for number, each in enumerate(_resources(_without_prefixes(text), file), 1):
        RESOURCES.check(number)
        if each.action:
            found[each.address] = each
    READ_RESOURCES.check(sum(each.matters for each in found.values()))
    entries = [entry for each in found.values() if (entry := _entry(each))]
    # A comment in another kind of file may also say that something will be created.
    is_changed = any(each.action not in ("create", "read") for each in entries)
    if not is_changed and not any(each.body for each in found.values()):
        return None
    as_written(entries)
    actions = Counter(each.action for each in found.values())
    to_add, to_destroy = _total(text)
    Links(entries, None, to_add == actions["create"] + actions["replace"]).follow()
    if to_add == 0 and to_destroy - actions["delete"] > _OF_A_TEARDOWN:
        entries = [replace(each, reason="teardown") for each in entries]
    return config_of(entries)


def _plain(line: str) -> str:
    return (_COLOUR.sub("", line) if "[" in line else line).replace("\r", "").replace("\xa0", " ")


def _lines(text: str) -> Iterator[str]:
    return (_plain(each[0]) for each in _LINE.finditer(text))


def _total(text: str) -> tuple[int, int]:
    """What the last summary counts to add and to destroy. -1 to add if there is none."""
    summaries = filter(None, (_TOTAL.match(_plain(each[0])) for each in _SUMMARY.finditer(text)))
    last = deque(summaries, maxlen=1)
    return (int(last[0][1]), int(last[0][2] or 0)) if last else (-1, 0)


def _without_prefixes(text: str) -> Iterator[str]:
    """Whatever a CI system puts before the first resource, it puts before every line."""
    likely = (line for line in _lines(text) if 'resource "' in line or "# " in line)
    found = next(filter(None, map(_PREFIXED.match, likely)), None)
    if not found or not (prefix := found[1].rstrip()):
        return _lines(text)
    parts = re.findall(r"\d+|.", prefix)
    pattern = "".join(r"\d++" if each.isdigit() else re.escape(each) for each in parts)
    return map(partial(re.compile(f"^{pattern} ?").sub, ""), _lines(text))


def _resources(lines: Iterable[str], file: str) -> Iterator[_Resource]:
    last: _Resource | None = None
    kept = 0
    for number, line in enumerate(lines, 1):
        if last and last.matters and not (last.body and last.body.is_closed):
            READ_VALUES.check(kept := kept + 1)
        place, body = Place(file, number), last.body if last else None
        if heading := _HEADING.fullmatch(line):
            yield (last := _headed(heading, place))
        elif body and body.is_in_heredoc:
            body.add(line, place)
        elif opening := _OPENING.fullmatch(line):
            mark, kind = opening[1] or "", "data." * (opening[2] == "data") + opening[3]
            if body or not last or (last.address and last.address.type != kind):
                address = address_of(f"{kind}.{opening[4]}")
                yield (last := _Resource(address, _BY_MARK.get(mark), place))
            last.mark, last.body = mark, last.new_body()
        elif _ENDS.match(line):
            last = None
        elif body and not body.is_closed:
            body.add(line, place)
        elif last and not body and _MEMBER.match(line):
            last.body = last.new_body()
            last.body.add(line, place)


def _headed(heading: re.Match[str], place: Place) -> _Resource:
    """A deposed object is an old copy of one that stays."""
    name, is_deposed, is_tainted, says, rest = heading.groups()
    reason = "tainted" if is_tainted else "requested" if "as requested" in rest else ""
    is_prose = rest.strip() and not rest.startswith((", as requested", " due to changes"))
    address = None if is_prose else address_of(name)
    return _Resource(address, _SAYS[says] if address and not is_deposed else None, place, reason)


def _entry(resource: _Resource) -> Entry | None:
    address, action = resource.address, resource.action
    if not (address and action and resource.matters):
        return None
    body = resource.body or Body("", resource.place)
    before, after = body.sides()
    # Whoever shortens a plan takes out the lines that say nothing, and `id` is one of them.
    if action in ("update", "replace") or "id" not in after:
        before.rest = after.rest = HIDDEN
    after.setdefault("depends_on", HIDDEN)
    # Without its mark, nothing says that the old one goes first.
    creates_first = {"+/-": True, "-/+": False}.get(resource.mark)
    forced_by = tuple(dict.fromkeys(filter(None, body.forced_by)))
    return Entry(address, action, before, after, forced_by, creates_first, resource.reason)
