"""The facts of one text, read when first asked for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain, islice

from classifiers.facts.settings import PRESENT, Setting, read_setting
from classifiers.facts.versions import DERIVED, Derived, Search
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear, present
from classifiers.text.scope import names_kubernetes
from kb.data import fact_definitions, tool_markers
from kb.format.conditions import Lookup

MAX_MATCHES = 100
CLOSE_LETTERS = 600
OF_THE_PASTE = ("tool", "about_eks")

_DISOWNED = re.compile(
    r"(?i)(?:\b(?:we|i)\W?(?:do|are|re|a?m)? ?(?:no|n.?)t (?:us(?:e|ing)|run(?:ning)?|on)"
    r"|\b(?:this|it)\W?(?:i?s)? ?(?:no|n.?)t|\(not?|\bnon|instead of|rather than)"
    r"(?:[ -](?:the|an?|any|eks|aws))*[ -]$"
)
_UNRESOLVED = re.compile(r"(?:var|local|module|data|each|self|props)\.|\$|.*redacted", re.I)


class TextFacts:
    def __init__(self, paste: Paste, given: Mapping[str, str] | None = None) -> None:
        """`given` is for what the text itself does not say."""
        self.paste, self._given = paste, given or {}
        self.search = Search(paste.data)
        self._found: dict[str, list[Setting]] = {}
        self._derived: dict[object, Derived] = {}

    def values(self, name: str) -> list[str]:
        """Every value of a fact, the most trusted first."""
        if name in OF_THE_PASTE and name in self._given:
            return [self._given[name]]
        return self._values(name) or ([self._given[name]] if name in self._given else [])

    def _values(self, name: str) -> list[str]:
        if name == "tool":
            return self._tool
        if name == "about_eks":
            return self._about_eks
        if derive := DERIVED.get(name):
            if derive not in self._derived:
                self._derived[derive] = derive(self.search, self.values)
            return self._derived[derive].get(name, [])
        return list(dict.fromkeys(found.value for found in self.places(name)))

    def nearest(self, name: str, position: int | None) -> str | None:
        """The value to put in an answer: the one closest to the error that it is about."""
        if is_in_doubt(name, self.values):
            return None
        return usable(closest(self.places(name), position) or next(iter(self.values(name)), ""))

    def position(self, name: str) -> int | None:
        return next((place.position for place in self.places(name)), None)

    def places(self, name: str) -> list[Setting]:
        if name not in self._found:
            is_setting = name.startswith("setting.")
            key = name.removeprefix("setting.")
            self._found[name] = read_setting(self.paste, key) if is_setting else self._read(name)
        return self._found[name]

    def _read(self, name: str) -> list[Setting]:
        if not (definition := fact_definitions().get(name)):
            return []
        found = [place for key in definition.settings for place in read_setting(self.paste, key)]
        for pattern in definition.patterns:
            for match in self._matches(pattern):
                start, end = match.span(1)
                found.append(Setting(self.paste.position(start), self.paste.text[start:end]))
        for value, pattern in definition.named.items():
            found += [Setting(position, value) for position in islice(self._mentions(pattern), 1)]
        if name == "kubernetes_version":
            found = [Setting(place.position, _minor_version(place.value)) for place in found]
        return [place for place in found if re.fullmatch(definition.shape, place.value, re.I)]

    def _mentions(self, pattern: str) -> Iterator[int]:
        """Their positions, but for those of what someone says they don't use."""
        for match in self._matches(pattern):
            start = match.start()
            if not _DISOWNED.search(self.paste.text, max(start - 40, 0), start):
                yield self.paste.position(start)

    def _matches(self, pattern: str) -> Iterator[re.Match[bytes]]:
        is_absent = pattern in _usual_patterns() and pattern not in self._present
        return (
            iter(())
            if is_absent
            else islice(linear(pattern).finditer(self.paste.data), MAX_MATCHES)
        )

    @cached_property
    def _present(self) -> set[str]:
        return present(_usual_patterns(), self.paste.data)

    @cached_property
    def _tool(self) -> list[str]:
        found = present(tuple(chain(*tool_markers().values())), self.paste.data)
        votes = {tool: len(found.intersection(own)) for tool, own in tool_markers().items()}
        return [max(votes, key=votes.__getitem__)] if any(votes.values()) else []

    @cached_property
    def _about_eks(self) -> list[str]:
        return [str(names_kubernetes(self.paste.data)).lower()]


@cache
def _usual_patterns() -> tuple[str, ...]:
    """Those that every report asks for."""
    reported = (each for each in fact_definitions().values() if each.report)
    return tuple(pattern for each in reported for pattern in (*each.patterns, *each.named.values()))


def is_in_doubt(name: str, values: Lookup) -> bool:
    """A paste that names two systems does not say which one the answer is for."""
    definition = fact_definitions().get(name)
    return bool(definition and definition.single) and len(values(name)) > 1


def closest(places: Sequence[Setting], position: int | None) -> str:
    if position is None:
        return ""
    close = [place for place in places if abs(place.position - position) < CLOSE_LETTERS]
    return min(close, key=lambda place: abs(place.position - position)).value if close else ""


def usable(value: str) -> str | None:
    return None if not value or value == PRESENT or _UNRESOLVED.match(value) else value


def _minor_version(text: str) -> str:
    return ".".join(re.split(r"[._]", text.removeprefix("v"))[:2])
