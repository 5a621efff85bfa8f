"""YAML or JSON as settings. No tag is run: `!Ref x` becomes CloudFormation's `{"Ref": x}`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import yaml

from checks.model.settings import Fraction, Place, Settings
from checks.sources.config.files import Unreadable
from checks.sources.config.limits import MOST_VALUES, size_of
from checks.sources.config.oddities import oddity_near

_DEEPEST = 100
_LONGEST = 5_000_000
_MOST_VALUES_A_CHARACTER = 10  # more than any use of aliases needs, but for a bomb
_STANDARD = "tag:yaml.org,2002:"
_TYPED = {_STANDARD + name for name in ("null", "bool", "int")}


def documents(text: str, file: str, first_line: int = 1) -> Iterator[Any]:
    """Raises `Unreadable` at a broken one."""
    refuse_long(text := str(text))  # libyaml takes no subclass, such as the text of a `file()`
    try:
        _screen(text, first_line)
        most = min(MOST_VALUES, _MOST_VALUES_A_CHARACTER * len(text))
        builder = _Builder(file, first_line, most)
        for node in yaml.compose_all(text, yaml.CSafeLoader):
            yield builder.build(node, 0)
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        why = getattr(error, "problem", None) or "it has a control character"
        line = mark.line if mark else 0
        why += oddity_near(text, line + 1) if first_line == 1 else ""
        raise Unreadable(f"not valid YAML: {why}", first_line + line) from None


def refuse_long(text: str) -> None:
    if len(text) > _LONGEST:
        raise Unreadable(f"it is over the limit of {_LONGEST // 1_000_000} MB for YAML and JSON")


def _screen(text: str, first_line: int) -> None:
    """Before composing, which recurses in C and takes a hundred times the text's size."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
        if count > MOST_VALUES:
            raise Unreadable(f"it has over {MOST_VALUES:,} values", first_line)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise Unreadable("it is nested too deeply", first_line)
        if isinstance(event, yaml.ScalarEvent) and not event.style:
            _refuse_odd_spaces(event, first_line)


def _refuse_odd_spaces(plain: Any, first_line: int) -> None:
    """A copy from a web page may still be YAML, with other keys than it seems to have."""
    if plain.value.startswith(("\xa0", "-\xa0")) or ":\xa0" in plain.value.partition(" ")[0]:
        why = "it has a no-break space (U+00A0) where YAML needs a plain one"
        raise Unreadable(why, first_line + plain.start_mark.line)


class _Builder(yaml.constructor.SafeConstructor):
    def __init__(self, file: str, first_line: int, most: int) -> None:
        super().__init__()
        self._file, self._first_line, self._left = file, first_line, most

    def build(self, node: yaml.Node, depth: int) -> Any:
        self._spend(size_of(node.value) if isinstance(node, yaml.ScalarNode) else 2, node)
        if depth > _DEEPEST:
            raise Unreadable("its aliases are nested too deeply", self._place(node).line)
        value = self._untagged(node, depth + 1)
        if node.tag.startswith("!") and (name := node.tag[1:]):
            self._spend(3, node)
            key = name if name in ("Ref", "Condition") else f"Fn::{name}"
            return Settings({key: value}, self._place(node))
        return value

    def _untagged(self, node: yaml.Node, depth: int) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [self.build(each, depth) for each in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        if node.tag == _STANDARD + "float":
            return Fraction(node.value)
        try:
            return self.construct_object(node) if node.tag in _TYPED else node.value
        except (ValueError, LookupError):
            return node.value

    def _mapping(self, node: yaml.MappingNode, depth: int) -> Settings:
        self._spend(len(node.value), node)
        found = Settings((), self._place(node))
        keys = Counter(key.value for key, _ in node.value if isinstance(key.value, str))
        found.repeated = [key for key, count in keys.items() if count > 1 and key != "<<"]
        for key, value in node.value:
            built = self.build(value, depth)
            if key.tag != _STANDARD + "merge":
                # The key of a template such as {{ name }} is a mapping itself.
                name = key.value if isinstance(key.value, str) else ""
                found[name], found.places[name] = built, self._place(key)
                continue
            for merged in built if isinstance(built, list) else [built]:
                if isinstance(merged, Settings):
                    new = [name for name in merged if name not in found]
                    found.update({name: merged[name] for name in new})
                    found.places |= {n: merged.places[n] for n in new if n in merged.places}
        return found

    def _spend(self, values: int, node: yaml.Node) -> None:
        self._left -= values
        if self._left < 0:
            why = "it is too large once its aliases, tags and long texts are counted"
            raise Unreadable(why, self._place(node).line)

    def _place(self, node: yaml.Node) -> Place:
        return Place(self._file, self._first_line + node.start_mark.line)
