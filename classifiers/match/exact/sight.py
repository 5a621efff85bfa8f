"""Finds signatures in the text that one group can see: its own, and what is shared."""

from dataclasses import replace
from itertools import islice

from classifiers.facts.group_facts import Excerpt, GroupFacts
from classifiers.facts.reader import Facts, View
from classifiers.match.exact.signatures import Occurrence, find, find_all
from kb.format.signature import parse_signature

_PLACES_TRIED = 10


class Sight:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._paste = facts, facts.paste
        self._in_paste: dict[str, Occurrence | None] = {}
        self._in_layer: dict[tuple[Excerpt, str], list[Occurrence]] = {}

    def anywhere(self, signature: str, view: View | None = None) -> Occurrence | None:
        """A setting that the group overrides is not there for it."""
        if not isinstance(view, GroupFacts):
            if signature not in self._in_paste:
                self._in_paste[signature] = find(self._paste, parse_signature(signature))
            return self._in_paste[signature]
        for layer in view.layers:
            for found in self._occurrences(layer, signature):
                if not view.overrides(layer, found.start):
                    start, last = layer.origin(found.start), layer.origin(found.end - 1)
                    return replace(found, start=start, end=last + 1)
        return None

    def beside(self, signature: str, position: int, low: int, high: int) -> Occurrence | None:
        """Between two positions, but not in the text of another group than that of `position`."""
        groups = self._facts.groups
        ours = groups.at(position) if groups.are_several else ()
        for found in find_all(self._paste, parse_signature(signature), low, high):
            theirs = groups.at(found.start) if ours else ()
            if not theirs or ours[0] in theirs or theirs[0] in ours:
                return found
        return None

    def _occurrences(self, layer: Excerpt, signature: str) -> list[Occurrence]:
        if (layer, signature) not in self._in_layer:
            found = find_all(layer.paste, parse_signature(signature))
            self._in_layer[layer, signature] = list(islice(found, _PLACES_TRIED))
        return self._in_layer[layer, signature]
