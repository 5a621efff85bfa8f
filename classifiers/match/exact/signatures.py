"""Finds a signature in a paste, whatever its spacing, and reads its captures."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from classifiers.text.paste import Paste
from kb.format.signature import Literal, Signature, Wildcard
from kb.mask import MASK

# A literal this long is no accident, even when a lost line break glued it to its neighbours.
_SELF_EVIDENT = 18
_NEGATING_PREFIXES = ("in", "un", "non", "dis", "de")
_TRIES_PER_GAP = 4
_QUOTES = " \n\t\"'`()[]{}<>,;:=."
_TOKEN = re.compile(r"[\w/*][\w.:/@+=*,-]*")
_NEXT_TOKEN = re.compile(r"""[\s"'`(\[{:=-]{0,20}([\w/*][\w.:/@+=*-]{0,250})""")
_LAST_TOKEN = re.compile(r"""(?<![\w.:/@+=*-])([\w/][\w.:/@+=*-]*+)[\s"'`)\]}:,]*$""")
_NAME_GOES_ON = re.compile(r"/|[-_.]\w|[\dA-Z]")
_AWS_ID = re.compile(r"\b[a-z]{1,20}-[0-9a-f]{8}(?:[0-9a-f]{9})?\b")
_DOTTED = re.compile(r"\d\.\d")
_TWO_NUMBERS = re.compile(r"\d\W+\d")
_NUMBERS = {
    "int": re.compile(r"\d[\d,]*"),
    "version": re.compile(r"v?(\d+(?:\.\d+)*)(?:[-+.]\S*)?"),
}


@dataclass(frozen=True)
class Occurrence:
    start: int
    end: int
    letters: int  # how much of it was literal
    captures: dict[str, str]
    parts: tuple[tuple[int, int], ...] = ()  # where it was


def find(
    paste: Paste, signature: Signature, start: int = 0, end: int | None = None
) -> Occurrence | None:
    return next(find_all(paste, signature, start, end), None)


def find_all(
    paste: Paste, signature: Signature, start: int = 0, end: int | None = None
) -> Iterator[Occurrence]:
    for literal in signature.parts[signature.anchor]:
        positions = _positions(paste.letters, literal.letters, max(start, 0), end)
        yield from complete(paste, signature, literal, positions)


def complete(
    paste: Paste, signature: Signature, anchor: Literal, positions: Iterable[int]
) -> Iterator[Occurrence]:
    """The occurrences whose anchor stands at one of `positions`."""
    for position in positions:
        if (
            _on_boundaries(paste, signature, signature.anchor, anchor, position)
            and (occurrence := _grow(paste, signature, (position, position + len(anchor.letters))))
            and not paste.is_commented_out(position)
        ):
            yield occurrence


def _positions(letters: str, wanted: str, start: int, end: int | None) -> Iterator[int]:
    while (start := letters.find(wanted, start, end)) >= 0:
        yield start
        start += 1


def _grow(paste: Paste, signature: Signature, anchor: tuple[int, int]) -> Occurrence | None:
    """Each further part is the nearest that fits. Nothing is retried, so the work is bounded."""
    spans = {signature.anchor: anchor}
    order = [*range(signature.anchor + 1, len(signature.parts)), *range(signature.anchor)[::-1]]
    for part in order:
        forward = part > signature.anchor
        edge = spans[part - 1][1] if forward else spans[part + 1][0]
        if not (span := _nearest(paste, signature, part, edge, forward)):
            return None
        spans[part] = span
    captures = {}
    for number, gap in enumerate(signature.gaps):
        if gap and gap.name:
            before, after = spans.get(number - 1), spans.get(number)
            value = _value(paste, gap, before[1] if before else None, after[0] if after else None)
            if value:
                captures[gap.name] = value
            elif gap.type in _NUMBERS:
                return None
    literal_letters = sum(end - start for start, end in spans.values())
    parts = tuple(sorted(spans.values()))
    return Occurrence(parts[0][0], parts[-1][1], literal_letters, captures, parts)


def _nearest(
    paste: Paste, signature: Signature, part: int, edge: int, forward: bool
) -> tuple[int, int] | None:
    gap = signature.gaps[part if forward else part + 1] or Wildcard(0)
    candidates = []
    for literal in signature.parts[part]:
        size = len(literal.letters)
        low, high = (edge, edge + gap.limit + size) if forward else (edge - gap.limit - size, edge)
        for start in _positions(paste.letters, literal.letters, max(low, 0), high):
            distance = start - edge if forward else edge - start - size
            candidates.append((distance, -size, start, literal))
    candidates.sort(key=lambda candidate: candidate[:3])
    spans = (
        (start, start + len(literal.letters))
        for *_, start, literal in candidates
        if _on_boundaries(paste, signature, part, literal, start)
    )

    def value(span: tuple[int, int]) -> str | None:
        return _value(paste, gap, *((edge, span[0]) if forward else (span[1], edge)))

    fitting = [
        span
        for span in islice(spans, _TRIES_PER_GAP if gap.name else 1)
        if gap.type not in _NUMBERS or value(span)
    ]
    # In `subnet subnet-0a1b` and `role arn:aws:iam::1:role/web`, the second is part of the value.
    apart = [span for span in fitting if not _is_inside_a_name(paste, *span)]
    if len(fitting) > 1 and apart and apart[0] != fitting[0] and value(apart[0]):
        return apart[0]
    return next(iter(fitting), None)


def _is_inside_a_name(paste: Paste, start: int, end: int) -> bool:
    first, past = paste.offset(start), paste.end_offset(end)
    goes_on = _NAME_GOES_ON.match(paste.text, past)
    return bool(goes_on or re.fullmatch(r"[\w:/.-]", paste.text[first - 1 : first]))


def _on_boundaries(
    paste: Paste, signature: Signature, part: int, literal: Literal, position: int
) -> bool:
    text, size = paste.text, len(literal.letters)
    first, past = paste.offset(position), paste.end_offset(position + size)
    if _DOTTED.search(text, first, past) and not _TWO_NUMBERS.search(literal.words):
        return False  # v2.1 is not v21
    is_long = size >= _SELF_EVIDENT
    if not _is_boundary(text, first, signature.gaps[part]) and (
        not is_long or text[max(first - 3, 0) : first].lower().endswith(_NEGATING_PREFIXES)
    ):
        return False
    return (
        literal.is_stem
        or _is_boundary(text, past, signature.gaps[part + 1])
        or (text[past] == "s" and _is_boundary(text, past + 1, None))
        or (is_long and not text[past].isdigit())
    )


def _is_boundary(text: str, offset: int, gap: Wildcard | None) -> bool:
    before, after = text[max(offset - 1, 0) : offset], text[offset : offset + 1]
    if not (before.isalnum() and after.isalnum()):
        return True
    if after.isupper() and (not before.isupper() or text[offset + 1 : offset + 2].islower()):
        return True
    return gap is not None and before.isdigit() != after.isdigit()


def _value(paste: Paste, gap: Wildcard, start: int | None, end: int | None) -> str | None:
    """What stands in a gap. At either end of a signature, that is the adjacent token."""
    if start is not None and end is not None and gap.type in ("first", "last"):
        start, end = (start, None) if gap.type == "first" else (None, end)
    if start is not None and end is not None:
        value = paste.text[_after(paste, start) : paste.offset(end)][:400]
    elif start is not None:
        offset = _after(paste, start)
        value = paste.text[offset : offset + 400]
        if gap.type == "text":
            value = value.lstrip(_QUOTES).split("\n")[0].split(". ")[0][:200]
        else:
            value = token[1] if (token := _NEXT_TOKEN.match(value)) else ""
    else:
        offset = paste.offset(end or 0)
        token = _LAST_TOKEN.search(paste.text[max(offset - 250, 0) : offset])
        value = token[1] if token else ""
    if (value := value.strip(_QUOTES)) == MASK.strip(_QUOTES):
        return None
    if gap.type == "text":
        return " ".join(value.split())[:200]
    value = re.sub(r"\n\s*", "", value).strip("-")
    if gap.type in _NUMBERS:
        number = _NUMBERS[gap.type].fullmatch(value)
        return number[number.lastindex or 0] if number else None
    return value if _TOKEN.fullmatch(value) else None


def _after(paste: Paste, end: int) -> int:
    """Where a value starts. A literal that took the `subnet` of `subnet-0a1b2c3d` gives it back."""
    offset = paste.end_offset(end)
    ids = _AWS_ID.finditer(paste.text, max(offset - 21, 0), offset + 19)
    return next((found.start() for found in ids if found.start() < offset < found.end()), offset)
