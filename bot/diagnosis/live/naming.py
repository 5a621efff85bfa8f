"""Finds clusters' names, and the wish to have one checked, in a person's sentence or an alert."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from checks.model.target import Target, parse_target
from kb.data import YamlLoader

IsKnownWord = Callable[[str], bool]  # whether the rules' own advice uses it

LONGEST_TEXT = 8000
_EDGE = "."
_WORD = re.compile(r"[^\W_](?:[\w.-]*[^\W_])?|[.,;!?()\n]")
_APOSTROPHE = re.compile(r"(?<=\w)['\u2019](?=\w)")
_POSSESSIVE = re.compile(r"(?<!\bwhat)(?<!\bhow)(?<!\blet)['\u2019]s\b", re.I)


@cache
def phrases() -> dict[str, Any]:
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), YamlLoader))


def asks(kind: str, text: str) -> bool:
    """Whether the bot is asked for `again` or for `everything`."""
    words = _words(text)
    return any(_is_to_the_bot(words, start) for start, _ in _found(kind, words))


def name_asked_for(text: str, is_known_word: IsKnownWord) -> str:
    words = _words(text)
    names = (name for start, name in _found("asks", words) if _is_to_the_bot(words, start))
    return next(
        (n for n in names if has_stage(n) or nodes_in(n) or _is_coined(n, is_known_word)), ""
    )


def nodes_in(text: str) -> list[Target]:
    """Instance ids and nodes' names. An address among other words may be anything's."""
    words = (w for w in _words(text) if w.startswith(("ip-", "i-")) or w == text)
    return [target for target in map(parse_target, words) if target and not target.name]


def likely_name(text: str) -> str:
    """A word that is built like a cluster's name, whether or not there is such a cluster."""
    return next((word for word in _words(text) if "-" in word and has_stage(word)), "")


def names_among(names: Iterable[str], text: str, is_known_word: IsKnownWord) -> list[str]:
    """Those that the text holds as words of their own, in its order."""
    words = _words(text)
    listed = {name.lower(): name for name in names}
    placed = {name for kind in ("asks", "beside") for _, name in _found(kind, words)}

    def is_meant(word: str) -> bool:
        is_ordinary = word.isalnum() if has_stage(word) else word.isdigit() or is_known_word(word)
        return word in placed or not is_ordinary

    return [*dict.fromkeys(listed[w.lower()] for w in words if w.lower() in listed and is_meant(w))]


def has_stage(word: str) -> bool:
    return _can_be_a_name(word) and not set(phrases()["stages"]).isdisjoint(word.lower().split("-"))


def _is_coined(word: str, is_known_word: IsKnownWord) -> bool:
    return "-" in word and _can_be_a_name(word) and not is_known_word(word)


def _can_be_a_name(word: str) -> bool:
    is_other_id = word.partition("-")[0] in phrases()["other_ids"]
    return word[:1].isalpha() and not is_other_id and parse_target(word) is not None


def _words(text: str) -> list[str]:
    found = _WORD.findall(_APOSTROPHE.sub("", _POSSESSIVE.sub("", text[:LONGEST_TEXT])))
    kept = (word for word in found if word.lower() not in phrases()["skipped"])
    return [_EDGE, *(word if word[0].isalnum() else _EDGE for word in kept), _EDGE]


def _found(kind: str, words: list[str]) -> Iterator[tuple[int, str]]:
    """Where each phrase starts, and what stands for its NAME."""
    lowered = [word.lower() for word in words]
    present = {"NAME", *lowered}
    for phrase in filter(present.issuperset, map(str.split, phrases()[kind])):
        for start in range(len(words) - len(phrase) + 1):
            if all(wanted in ("NAME", lowered[start + n]) for n, wanted in enumerate(phrase)):
                yield start, words[start + phrase.index("NAME")] if "NAME" in phrase else ""


def _is_to_the_bot(words: list[str], start: int) -> bool:
    for word in map(str.lower, reversed(words[:start])):
        if word == _EDGE or word in phrases()["to_the_bot"]:
            break
        if word in phrases()["not_to_the_bot"]:
            return False
    return True
