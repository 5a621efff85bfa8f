"""Functions of text. Those that only move text around keep its symbols."""

import json
import posixpath
import re
from collections.abc import Callable
from typing import Any

import re2

from checks.model.gap import Gap, need, unknown
from checks.model.settings import Settings
from checks.model.symbols import SYMBOL, UNKNOWN, is_literal
from checks.sources.config.terraform.hcl.functions.encodings import to_json
from checks.sources.config.terraform.hcl.values import (
    LATER,
    MOST_CHARACTERS,
    Alike,
    Invalid,
    Open,
    check_size,
    closed,
    joined,
    listed,
    literal,
    number,
    sequence,
    text,
    truth,
    whole,
)

_VERB = re.compile(r"%([-+ 0#]{0,5})(\d{0,3})(\.\d{1,2})?(?:\[(\d{1,3})\])?(.?)", re.S)
_GROUP = re.compile(r"\$(?:\$|(\w+)|\{(\w+)\})")
_MOST_VERBS = 2000
_MOST_PARTS = 100_000
_LONGEST_SEARCH = 20_000_000  # the pattern's size times the text's


def _given(value: Any) -> str:
    return text(need(value))


def _around_symbols(value: Any, change: Callable[[str], str]) -> str:
    """What a symbol stands for may change too, so it is no longer that resource's."""
    parts = SYMBOL.split(given := _given(value))
    check_size(len(parts))
    return UNKNOWN.join(map(change, parts)) if len(parts) > 1 else change(given)


def _join(separator: Any, *lists: Any) -> str | Gap:
    if (
        separator == ""
        and len(lists) == 1
        and isinstance(lists[0], Alike)
        and "\n" not in text(lists[0][0])
    ):
        return joined(lists[0][:1])  # the old way to say `one`
    return joined([each for items in lists for each in sequence(items)], text(separator))


def _format(pattern: Any, *values: Any) -> str | Gap:
    parts: list[Any] = []
    at = end = size = 0
    check_size((pattern := _given(pattern)).count("%"), _MOST_VERBS)
    for verb in _VERB.finditer(pattern):
        parts.append(pattern[end : verb.start()])
        end = verb.end()
        if verb[5] == "%":
            parts.append("%")
        else:
            at = int(verb[4] or at + 1)
            parts.append(_formatted(values[at - 1], verb[1], verb[2] + (verb[3] or ""), verb[5]))
            check_size(size := size + len(text(parts[-1])), MOST_CHARACTERS)
    return joined([*parts, pattern[end:]])


def _formatted(value: Any, flags: str, width: str, verb: str) -> Any:
    if isinstance(value, Gap) or (
        isinstance(value, str) and not is_literal(value) and (width or verb not in "svq")
    ):
        return value if isinstance(value, Gap) else LATER
    if verb == "q":
        value = json.dumps(text(value), ensure_ascii=False)
    elif verb == "v" and ("#" in flags or value is None or isinstance(value, list | dict)):
        value = to_json(value)
    if verb in "svqt":
        return f"%{flags}{width}s" % text(value) if width else value
    return f"%{flags}{width}{verb}" % (whole(value) if verb in "dxXo" else number(value))


def _format_list(pattern: Any, *values: Any) -> list[Any]:
    lists = [each for each in values if isinstance(need(each), list)]
    if len(lists) > 1 and len({len(closed(each)) for each in lists}) > 1:
        raise Invalid("lists of different lengths")
    found, size = [], 0
    for at in range(len(lists[0]) if lists else 1):
        row = [each[at] if isinstance(each, list) else each for each in values]
        is_gap = bool(lists) and isinstance(lists[0], Open) and isinstance(lists[0][at], Gap)
        found.append(lists[0][at] if is_gap else _format(pattern, *row))
        check_size(size := size + len(text(found[-1])) + 20 * len(pattern), MOST_CHARACTERS)
    return listed(found, *lists)


def _matches(pattern: Any, value: Any) -> list[Any]:
    options = re2.Options()
    options.log_errors = False
    try:
        compiled = re2.compile(literal(pattern), options)
    except re2.error:
        raise Invalid("a pattern that is not valid") from None
    check_size(
        (compiled.programsize + len(literal(value)) // 10) * len(text(value)), _LONGEST_SEARCH
    )
    return [*compiled.finditer(text(value))]


def _captured(found: Any) -> Any:
    return Settings(found.groupdict()) or [*found.groups()] or found.group()


def _regex(pattern: Any, value: Any) -> Any:
    if not (found := _matches(pattern, value)):
        raise Invalid("a pattern that does not match")
    return _captured(found[0])


def _replace(value: Any, old: Any, new: Any) -> str | Gap:
    old, new = literal(old), text(new)
    if len(old) < 2 or not old[0] == old[-1] == "/":
        check_size(_given(value).count(old) * len(new), MOST_CHARACTERS)
        return _around_symbols(value, lambda part: part.replace(old, new))
    parts, end, value = [], 0, literal(value)
    matches = _matches(old[1:-1], value)
    check_size(len(matches) * len(new) + new.count("$") * len(value), MOST_CHARACTERS // 10)
    for found in matches:
        parts += [value[end : found.start()], _expanded(new, found)]
        end = found.end()
    return joined([*parts, value[end:]])


def _expanded(replacement: str, found: Any) -> str:
    groups = {str(n): each for n, each in enumerate((found.group(), *found.groups()))}
    groups |= found.groupdict() | {"": "$"}
    return _GROUP.sub(lambda named: groups.get(named[1] or named[2] or "") or "", replacement)


def _split(separator: Any, value: Any) -> list[str]:
    check_size(literal(value).count(literal(separator)), _MOST_PARTS)
    return text(value).split(separator) if text(separator) else [*text(value)]


def _substr(value: Any, offset: Any, length: Any) -> str:
    rest = literal(value)[whole(offset) :]
    return rest if whole(length) < 0 else rest[: whole(length)]


def _indent(width: Any, value: Any) -> str:
    check_size(whole(width) * (_given(value).count("\n") + 1), MOST_CHARACTERS)
    return _given(value).replace("\n", "\n" + " " * whole(width))


def _has_end(value: Any, part: Any, is_start: bool) -> bool:
    """The known end of a text may be enough to tell."""
    step, parts = (1 if is_start else -1), SYMBOL.split(_given(value))
    end, wanted = parts[::step][0][::step], literal(part)[::step]
    if len(parts) > 1 and len(end) < len(wanted) and wanted.startswith(end):
        need(LATER)
    return bool(end.startswith(wanted))


def _contains(value: Any, part: Any) -> bool:
    is_seen = any(literal(part) in each for each in SYMBOL.split(_given(value)))
    return is_seen or part in literal(value)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "basename": lambda path: posixpath.basename(literal(path).rstrip("/")) or ".",
    "chomp": lambda value: _given(value).rstrip("\r\n"),
    "dirname": lambda path: posixpath.normpath(posixpath.dirname(literal(path))),
    "endswith": lambda value, end: _has_end(value, end, is_start=False),
    "format": _format,
    "formatlist": _format_list,
    "indent": _indent,
    "join": _join,
    "lower": lambda value: _around_symbols(value, str.lower),
    "nonsensitive": lambda value: value,
    "regex": _regex,
    "regexall": lambda pattern, value: [*map(_captured, _matches(pattern, value))],
    "replace": _replace,
    "sensitive": lambda _: unknown("the value is sensitive"),
    "split": _split,
    "startswith": lambda value, start: _has_end(value, start, is_start=True),
    "strcontains": _contains,
    "strrev": lambda value: literal(value)[::-1],
    "substr": _substr,
    "title": lambda value: re.sub(r"\b\w", lambda first: first[0].upper(), literal(value)),
    "tobool": lambda value: value if value is None else truth(value),
    "tostring": lambda value: value if value is None or isinstance(value, str) else _given(value),
    "trim": lambda value, letters: literal(value).strip("".join(set(literal(letters)))),
    "trimprefix": lambda v, start: text(v)[len(start) * _has_end(v, start, is_start=True) :],
    "trimspace": lambda value: _given(value).strip(),
    "trimsuffix": lambda v, end: text(v).removesuffix(end * _has_end(v, end, is_start=False)),
    "upper": lambda value: _around_symbols(value, str.upper),
}
