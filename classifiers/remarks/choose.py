"""Chooses a remark's act: its form says which are possible, and the classifier picks among them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, cast

from classifiers.remarks.amounts import with_amounts_in_words
from classifiers.remarks.remark import QUESTIONS, Act, Remark
from classifiers.remarks.voice import CITED_ERROR
from kb.data import read_data
from kb.phrases.model import Model

SURE_WITHOUT_CUE = 0.85
LIKELY = 0.5  # the least for an act that is costly to mistake
FORMLESS = 0.3  # the weight of a question that does not look like one, such as "recap"

_CUES = "phrases/remarks/form/cues.yaml"
_NOT_ASKED = (("PEOPLE", "chat"), ("PAST", "aside"))

Choice = tuple[Act, float]


def read_act(words: str, is_question: bool, model: Model) -> tuple[Remark, set[str]]:
    """With the features that it was read by."""
    # The words of an error are not the person's: its "can't" and "must" deny nothing.
    own, errors = CITED_ERROR.subn("an error", words)
    for pattern, instead in _read_as():
        own = pattern.sub(instead, own)
    read = with_amounts_in_words(own)
    chances, features = model.chances(read), model.features(read)
    meant, lookalikes = _lookalikes().subn("...", read)
    cues = model.features(meant) if lookalikes else features
    act, chance = (_act_of_question if is_question else _act_of_statement)(chances, cues)
    if errors and not is_question and act != "aside" and "PERSISTS" not in features:
        act = "tells"
    return Remark(act, words, chance), features


def _act_of_question(chances: Mapping[str, float], features: set[str]) -> Choice:
    """People also ask each other, and put a guess or a memory as a question."""
    possible = {*QUESTIONS, "suspects", *(act for cue, act in _NOT_ASKED if cue in features)}
    among = _shares({act: chance for act, chance in chances.items() if act in possible})
    act = max(among, key=among.__getitem__)
    is_meant = among[act] >= LIKELY and _is_borne_out(act, chances[act], features)
    if act not in QUESTIONS:
        is_meant = is_meant and chances[act] >= LIKELY
    return (cast(Act, act), among[act]) if is_meant else ("asks", max(among["asks"], LIKELY))


def _act_of_statement(chances: Mapping[str, float], features: set[str]) -> Choice:
    among = _shares({a: c * (FORMLESS if a in QUESTIONS else 1) for a, c in chances.items()})
    likely = (act for act in among if act not in _classes("needs") or among[act] >= LIKELY)
    act = max((a for a in likely if _is_borne_out(a, chances[a], features)), key=among.__getitem__)
    return cast(Act, act), among[act]


def _shares(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {act: weight / total for act, weight in weights.items()}


def _is_borne_out(act: str, chance: float, features: set[str]) -> bool:
    if not features.isdisjoint(_classes("vetoes").get(act, ())):
        return False
    cues = _classes("needs").get(act)
    return cues is None or chance >= SURE_WITHOUT_CUE or not cues.isdisjoint(features)


@cache
def _classes(role: Literal["needs", "vetoes"]) -> dict[str, frozenset[str]]:
    by_act = read_data(_CUES)[role]
    return {act: frozenset(map(str.upper, classes)) for act, classes in by_act.items()}


@cache
def _lookalikes() -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{'|'.join(read_data(_CUES)['lookalikes'])})\b")


@cache
def _read_as() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(seen), instead) for seen, instead in read_data(_CUES)["read_as"].items()]
