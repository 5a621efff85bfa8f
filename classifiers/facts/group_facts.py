"""The facts as one of several groups sees them: its own, and else those that all share."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from classifiers.facts.groups import Group
from classifiers.facts.settings import Setting, key_of_line
from classifiers.facts.stretches.stretch import Offsets
from classifiers.facts.text_facts import OF_THE_PASTE, TextFacts, closest, is_in_doubt, usable
from classifiers.facts.versions import DERIVED, SHOWN_BY
from classifiers.text.paste import Paste, shortened
from kb.data import fact_definitions

_NAMES = ("nodegroup", "nodepool")


class Excerpt(TextFacts):
    """Some stretches of a paste, read as a text of their own."""

    def __init__(self, whole: Paste, spans: Sequence[Offsets]) -> None:
        spans = shortened(spans)
        pieces = [whole.text[start:end] for start, end in spans]
        super().__init__(Paste("\n".join(pieces)))
        self._whole, self._spans = whole, spans
        self._starts = list(accumulate((len(piece) + 1 for piece in pieces[:-1]), initial=0))

    def origin(self, position: int) -> int:
        """Where one of its letters is in the whole paste."""
        offset = self.paste.offset(position)
        piece = bisect_right(self._starts, offset) - 1
        return self._whole.position(self._spans[piece][0] + offset - self._starts[piece])

    def holds(self, position: int) -> bool:
        """Whether it has this letter of the whole paste."""
        offset = self._whole.offset(position)
        before = bisect_right(self._spans, offset, key=lambda span: span[0])
        return before > 0 and offset < self._spans[before - 1][1]


class GroupFacts:
    def __init__(self, whole: TextFacts, group: Group | None, layers: Sequence[Excerpt]) -> None:
        """Each layer overrides those after it. The last is what is shared."""
        self._whole, self.group, self.layers = whole, group, layers
        self._found: dict[str, tuple[Excerpt | None, list[str]]] = {}

    def values(self, name: str) -> list[str]:
        return self._lookup(name)[1]

    def nearest(self, name: str, position: int | None) -> str | None:
        """What the error's own lines say comes first."""
        if is_in_doubt(name, self.values):
            return None
        home = (each for each in self.layers if position is not None and each.holds(position))
        is_name = self.group and name == self.group.kind and self.group.name
        layers = [] if is_name else [*home, self._lookup(name)[0]]
        close = (closest(_placed(each, name), position) for each in layers if each)
        return usable(next(filter(None, close), "") or next(iter(self.values(name)), ""))

    def position(self, name: str) -> int | None:
        name = SHOWN_BY.get(name, name)
        layer = self._lookup(name)[0]
        position = layer.position(name) if layer else None
        return layer.origin(position) if layer and position is not None else None

    def sets_apart(self, name: str) -> bool:
        """Whether the group has this fact of its own, or lacks what another has."""
        layer, values = self._lookup(name)
        if _is_of_cluster(name):
            return False
        if name in SHOWN_BY and self.sets_apart(SHOWN_BY[name]):
            return True
        return layer is not self.layers[-1] if values else bool(self._whole.values(name))

    def overrides(self, layer: Excerpt, position: int) -> bool:
        """Whether the group has its own value for the setting on this line of a layer."""
        above = self.layers[: self.layers.index(layer)]
        key = key_of_line(layer.paste, position) if above else ""
        return bool(key) and any(each.values(f"setting.{key}") for each in above)

    def _lookup(self, name: str) -> tuple[Excerpt | None, list[str]]:
        if name not in self._found:
            self._found[name] = self._read(name)
        return self._found[name]

    def _read(self, name: str) -> tuple[Excerpt | None, list[str]]:
        if name in OF_THE_PASTE:
            return None, self._whole.values(name)
        if self.group and name == self.group.kind and self.group.name:
            return None, [self.group.name]
        derive = DERIVED.get(name)
        for layer in self.layers[:-1] if self.group and name in _NAMES else self.layers:
            values = derive(layer.search, self.values).get(name) if derive else layer.values(name)
            if values:
                return layer, values
        anywhere = self._whole.values(name) if _is_of_cluster(name) else []
        return None, anywhere if len(anywhere) == 1 else []


def _is_of_cluster(name: str) -> bool:
    definition = fact_definitions().get(name)
    return name in OF_THE_PASTE or bool(definition and definition.of_cluster)


def _placed(layer: Excerpt, name: str) -> list[Setting]:
    return [Setting(layer.origin(place.position), place.value) for place in layer.places(name)]
