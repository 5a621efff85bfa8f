"""Groups error messages that differ only in their ids, names and numbers."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from rapidfuzz import fuzz, process

SAME_MESSAGE_SCORE = 86
_COMPARED_CHARS = 400
_PUNCTUATION = "\"'`()[]{}<>,;:.!?*…"
_PIECE = re.compile(r'"[^"\s]{1,200}"|\([^()\s]{1,200}\)|\S+')
_NAME_WITH_DIGIT = re.compile(r"(?i)(?:ec2|s3|k8s|route53|ipv[46]|al2(?:023)?|x509)[a-z:]*")

Item = TypeVar("Item")


def constant_words(message: str) -> list[str | None]:
    """A message's words, with None for each that would differ in another report of it."""
    words: list[str | None] = []
    for piece in _PIECE.findall(message):
        word = piece.strip(_PUNCTUATION)
        is_name = piece[0] + piece[-1] in ('""', "()")
        has_value = bool(re.search(r"[\d/=@]", word)) and not _NAME_WITH_DIGIT.fullmatch(word)
        if is_name or has_value:
            words.append(None)
        elif re.search(r"[A-Za-z]", word):
            words.append(word)
    return words


def fingerprint(message: str) -> str:
    return " ".join(filter(None, constant_words(message))).lower()[:_COMPARED_CHARS]


def group_similar(items: Iterable[Item], message: Callable[[Item], str]) -> list[list[Item]]:
    """The largest group first. Each item joins the group whose first message is closest."""
    groups: dict[str, list[Item]] = {}
    leaders: dict[str, str] = {}
    for item in items:
        key = fingerprint(message(item))
        if key not in leaders:
            closest = process.extractOne(
                key, groups.keys(), scorer=fuzz.ratio, score_cutoff=SAME_MESSAGE_SCORE
            )
            leaders[key] = closest[0] if closest else key
        groups.setdefault(leaders[key], []).append(item)
    return sorted(groups.values(), key=len, reverse=True)
