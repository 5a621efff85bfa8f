"""Secrets that fill a block: a value of several lines, a column, the data of a Secret."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from classifiers.text.patterns import linear
from classifiers.text.secrets.opaque import decoded_text, is_certificate
from classifiers.text.secrets.span import Span, column_of
from classifiers.text.secrets.values import changed_to, read_value

# What a journal, cloud-init, `docker build` or `kubectl logs --prefix` puts before each line.
_PREFIX = r"(?:[^\n\f]{0,80}?\w\[\d+\]:|\#\d+[ ][\d.]+|\[[^\]\s]{1,200}\])"
# Between two fields, whether of JSON, YAML, HCL, a diff, a plan or a command line.
BETWEEN = rf"""[ \t,;{{]{{0,80}}+(?:[\n\f]+{_PREFIX}?)?[ \t+~-]{{0,80}}+["']?"""

_OPENS_BLOCK = re.compile(r"(?:[|>][+-]?|<<-?(\w+))[ \t]*(?=[\n\f])")
_LINE = re.compile(rf"[\n\f]+{_PREFIX}?[+-]?[ \t]*([^\n\f]*)")
_ROW = re.compile(r"[^\n\f]{1,1000}")
_HEADINGS = re.compile(r"[A-Za-z_|,\t -]+")
_BORDERS = [re.compile(border) for border in (r" *\|+ *", r"\t| {2,}", r",(?! )")]
_DATA = r"""\b(?:string_?)?data["']?\s*[:=]\s*(?:[{\n\f]|map\[)|\b(?:string)?data:[ ]"""
_ENTRY = re.compile(rf"""{BETWEEN}([\w.-]{{1,253}})["']?[ \t]*[:=]\s{{0,80}}""")
_KIND = (
    r"""\bkind["']?:\s*["']?(\w+)|"kubernetes_(secret|config_map)|type["']?:\s*["']?(Opaque)"""
    r"|\b(?:get|edit)\s+(secret|configmap|cm\b)|^---$"
)
_BESIDE_DATA = ("apiVersion", "kind", "metadata", "type", "immutable", "data", "stringData")
_ONE_OBJECT_CHARS = 3000


def block_after(text: str, name: int, position: int) -> list[tuple[int, int]]:
    """The lines of a YAML block or a heredoc that opens at `position`, as the value of `name`."""
    lines: list[tuple[int, int]] = []
    if opening := _OPENS_BLOCK.match(text, position):
        position, indent = opening.end(), column_of(text, name)
        while (line := _LINE.match(text, position)) and line[1].strip() != opening[1]:
            if column_of(text, line.start(1)) <= indent and not (opening[1] and not lines):
                break
            lines.append(line.span(1))
            position = line.end()
    is_public = lines and text.startswith("-----BEGIN CERTIFICATE", lines[0][0])
    return [] if is_public else [(start, end) for start, end in lines if end > start]


def column_under(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The cells below a name, if that is one of the headings of a table."""
    line = _ROW.match(text, start - column_of(text, start))
    if not line or not _HEADINGS.fullmatch(line[0]):
        return []
    if not (border := next((b for b in _BORDERS if b.search(line[0].strip())), None)):
        return []
    headings = _cells(line, border)
    place = next((n for n, cell in enumerate(headings) if cell[1] == end), None)
    if place is None or (place == 0 and len(headings) == 2):  # a name and its value
        return []
    found, position = [], line.end()
    while (line := _ROW.match(text, position + 1)) and line[0].strip():
        position = line.end()
        if not any(map(str.isalnum, line[0])):
            continue
        if len(cells := _cells(line, border)) != len(headings):
            break
        if text[slice(*cells[place])] == text[start:end]:
            break  # the next table
        value = read_value(text, cells[place][0])
        found += [cells[place]] if value and not (value.is_stand_in or value.is_state) else []
    return found


def _cells(line: re.Match[str], border: re.Pattern[str]) -> list[tuple[int, int]]:
    gaps = [edge for gap in border.finditer(line.string, *line.span()) for edge in gap.span()]
    edges = [line.start(), *gaps, line.end()]
    return [cell for cell in zip(edges[::2], edges[1::2], strict=True) if cell[0] < cell[1]]


def secret_data(text: str, data: bytes) -> Iterator[Span]:
    """Every value of a Secret. A fragment that does not say its kind is known by its base64."""
    done, marks = 0, None
    for opening in linear(_DATA).finditer(data):
        if opening.start() < done:
            continue
        is_plain = text[opening.start()] in "sS"
        position = opening.end() - (text[opening.end() - 1] in "\n\f")
        spans, done = _entries(text, position, column_of(text, opening.start()))
        if spans and marks is None:
            marks = [
                (m.start(), (m[m.lastindex or 0]).lower()) for m in linear(_KIND).finditer(data)
            ]
        kind = _kind(marks or [], opening.start(), done)
        for start, end in spans:
            value = text[start:end]
            is_secret = is_plain or kind in (b"secret", b"opaque")
            if (is_secret or (not kind and decoded_text(value))) and not is_certificate(value):
                yield Span(start, end, "Kubernetes Secret")


def _entries(text: str, position: int, indent: int) -> tuple[list[tuple[int, int]], int]:
    spans: list[tuple[int, int]] = []
    while (entry := _ENTRY.match(text, position)) and entry[1] not in _BESIDE_DATA:
        opens_line = re.search(r"[\n\f]", text[position : entry.start(1)])
        if (
            opens_line
            and column_of(text, entry.start(1)) <= indent
            and entry[1] == entry[1].title()
        ):
            break
        if block := block_after(text, entry.start(1), entry.end()):
            spans, position = spans + block, block[-1][1]
            continue
        if not (value := read_value(text, entry.end())):
            position = entry.end() + 2 * text.startswith(('""', "''"), entry.end())
            continue
        if entry[1].istitle() and value.is_name:
            break  # `Error: creating`, on the same line as the Secret
        values = [value, *filter(None, [changed_to(text, value)])]
        spans += [(each.start, each.end) for each in values if not each.is_stand_in]
        position = values[-1].end + values[-1].is_quoted
    return spans, position


def _kind(marks: list[tuple[int, bytes]], start: int, end: int) -> bytes:
    """kubectl prints an object's kind just after its data, and people write it before."""
    first, past = bisect_left(marks, (start,)), bisect_left(marks, (end,))
    before = [(start - at, kind) for at, kind in marks[max(first - 1, 0) : first]]
    after = [(at - end, kind) for at, kind in marks[past : past + 1]]
    nearest = [*(mark for mark in after if mark[0] < 60), *before, *after]
    return next((kind for gap, kind in nearest if gap < _ONE_OBJECT_CHARS and kind != b"---"), b"")
