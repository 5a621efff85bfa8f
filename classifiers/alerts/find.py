"""Finds the alerts in a message: where each starts and ends, and whether it still fires."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from classifiers.alerts.alert import Alert, captured
from classifiers.alerts.labels import objects_of
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear, searchable
from classifiers.text.tone import says_it_persists
from kb.alerts.data import Heading, formats

MAX_CHARS = 60_000  # a longer text is a log; Slack cuts a message at 40,000
MAX_HEADINGS = 100  # of each format
_WRAPPER_CHARS = 40  # between a pager's heading and the one that it wraps
_LEAD_CHARS = 120
_TITLE_CHARS = 160
_REMARK_CHARS = 300
_OWN_LINES = 6
_ONE_WORD_NAME = re.compile(r"(?:[A-Z]+[a-z0-9]+){2,}[A-Z]*(?![\w-])(?! [a-z]+ )")


@dataclass(frozen=True)
class _Opening:
    heading: Heading
    start: int
    end: int
    title: str  # if the heading holds it


def alerts_in(paste: Paste) -> list[Alert]:
    """An alert lies within one message or file, and outside what a parser took."""
    edges = sorted({*paste.input_starts, *chain(*paste.resources), len(paste.text)})
    return [
        replace(alert, start=start + alert.start, end=start + alert.end)
        for start, end in pairwise(edges)
        if end - start <= MAX_CHARS and not paste.resource_at(start)
        for alert in find_alerts(paste.text[start:end])
    ]


def set_apart(paste: Paste, alerts: Sequence[Alert]) -> Paste:
    """The same paste, in which the alerts are parsed, and so neither errors nor prose."""
    if not alerts:
        return paste
    parsed = sorted([*paste.resources, *((alert.start, alert.end) for alert in alerts)])
    return paste.with_resources(parsed)


def find_alerts(text: str) -> list[Alert]:
    if len(text) > MAX_CHARS or not linear(formats().hints).search(data := searchable(text)):
        return []
    openings = _openings(text, data)
    floors = [0, *(each.end for each in openings)]
    starts = [
        _start(data, floor, each.start) for floor, each in zip(floors, openings, strict=False)
    ]
    limits = [*starts[1:], len(text)]
    alerts = [_alert(text, data, *each) for each in zip(openings, starts, limits, strict=False)]
    # The resolved part of a notification is about other objects than its firing part.
    closing = [
        a for a, o in zip(alerts, openings, strict=True) if a.is_resolved and not o.heading.part
    ]
    return [
        replace(alert, is_resolved=True) if any(_closes(c, alert) for c in closing) else alert
        for alert in alerts
    ]


def _headings(text: str, data: bytes) -> Iterator[_Opening]:
    has_vendor = linear(formats().vendors).search(data)
    for heading in formats().headings:
        if has_vendor or not heading.doubtful:
            for found in islice(linear(heading.pattern).finditer(data), MAX_HEADINGS):
                if not (heading.told and _is_bygone(data, found.start())):
                    yield _Opening(heading, *found.span(), captured(found, text))


def _is_bygone(data: bytes, offset: int) -> bool:
    line = data[data.rfind(b"\n", 0, offset) + 1 :].partition(b"\n")[0]
    return bool(linear(formats().bygone).search(line))


def _openings(text: str, data: bytes) -> list[_Opening]:
    """One for each alert, though it may have several headings."""
    found = sorted(_headings(text, data), key=lambda each: each.start)
    openings: list[_Opening] = []
    for each in [each for each in found if not each.heading.alone] or found:
        if not openings:
            openings.append(each)
            continue
        last = openings[-1]
        between = text[last.end : each.start]
        is_near = len(between) < _WRAPPER_CHARS and "\n" not in between.strip()
        if each.start < last.end or (last.heading.wraps and is_near and not each.heading.part):
            heading = last.heading if last.heading.resolved else each.heading
            end = max(last.end, each.end)
            openings[-1] = _Opening(heading, last.start, end, each.title or last.title)
        elif not each.heading.part or each.heading.resolved != last.heading.resolved:
            openings.append(each)
    return openings


def _start(data: bytes, floor: int, heading: int) -> int:
    """With the brace that opens its JSON, and its sender's name."""
    brace = data.rfind(b"{", floor, heading)
    if data[heading : heading + 1] == b'"' and brace >= 0:
        heading = brace
    floor = max(floor, heading - _LEAD_CHARS)
    lead = linear(formats().lead).search(data[floor:heading])
    return floor + lead.start() if lead else heading


def _alert(text: str, data: bytes, opening: _Opening, start: int, limit: int) -> Alert:
    if opening.heading.told and (
        rest := linear(formats().end_of_mention).search(data, opening.end, limit)
    ):
        limit = rest.start()
    end = opening.end + _length(data[opening.end : limit])
    title = opening.title or _title(text[opening.end : end])
    is_over = any(linear(sign).search(data[start:end]) for sign in formats().over)
    is_disputed = says_it_persists(text[end:limit].lstrip().partition("\n")[0][:_REMARK_CHARS])
    is_resolved = (opening.heading.resolved or is_over) and not is_disputed
    return Alert(start, end, text[start:end], title, is_resolved)


def _length(body: bytes) -> int:
    """Of what follows a heading, how much is the alert's."""
    first_line = len(body.partition(b"\n")[0])
    least = max((each.end() for each in linear(formats().furniture).finditer(body)), default=0)
    other = linear(formats().other_paste).search(body, max(least, first_line))
    body = body[: other.start() if other else None].rstrip()
    for _ in range(_OWN_LINES):
        line = body.rfind(b"\n") + 1
        found = (linear(pattern).search(body[line:]) for pattern in formats().own_words)
        cuts = [line + each.start(len(each.groups())) for each in found if each]
        cuts = [cut for cut in cuts if cut > least]
        if not cuts:
            break
        body = body[: min(cuts)].rstrip()
    return len(body)


def _title(body: str) -> str:
    body = re.sub(r"^(?::\w+:|\[\w+\]|\W|_)*", "", body[: 2 * _TITLE_CHARS])
    if name := _ONE_WORD_NAME.match(body):  # the values of its labels follow
        return name[0]
    end = linear(formats().end_of_title).search(searchable(body))
    return body[: end.start() if end else None][:_TITLE_CHARS].strip(' *"')


def _closes(resolved: Alert, firing: Alert) -> bool:
    """Whether it comes later, and is about the same thing."""
    names = {*firing.names, firing.title} & {*resolved.names, resolved.title} - {""}
    if resolved.start <= firing.start or not names:
        return False
    ours, theirs = objects_of(firing), objects_of(resolved)
    return all(ours[kind] <= theirs[kind] for kind in ours if theirs[kind])
