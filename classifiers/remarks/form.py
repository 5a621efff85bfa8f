"""Whether words ask, which their form shows whatever they are about."""

import re
from functools import cache

from kb.data import read_data

_CLAUSE_START = re.compile(r"(?<=[,;:])\s+|\s+[-–—]+\s+|\s+(?=(?:but|so|anyways?)\b)")
_ENDS_ASKING = re.compile(r"\?[?!)\s]*(?::\w+:\s*)?$")
_CLASS = re.compile(r"\{([a-z_]+)\}")
_WORD = re.compile(r"\S+")
_CLAUSE_CHARS = 150  # that a shape may span
_ECHOES = ("so", "nor", "neither", "not")  # "neither can I"


def asks(sentence: str) -> bool:
    return bool(_ENDS_ASKING.search(sentence)) or bool(question_starts(sentence))


def question_starts(sentence: str) -> list[int]:
    """Where a clause opens as a question does, or runs into one with no comma."""
    clauses = {0, *(cut.end() for cut in _CLAUSE_START.finditer(sentence))}
    starts: list[int] = []
    before, is_asking = "", False
    for word in _WORD.finditer(sentence):
        at = word.start()
        rest = _spelt_plainly(sentence[at : at + _CLAUSE_CHARS])
        if at in clauses and not (is_asking and _shape("lead_in").fullmatch(before)):
            is_asking = False
        opens = at in clauses and _opening().match(rest)
        if not is_asking and (opens or (before not in _ECHOES and _shape("run_on").match(rest))):
            starts.append(at)
            is_asking = True
        before = _spelt_plainly(word[0]).strip(",")
    return starts


def leads_into_question(words: str) -> bool:
    """As "ok so" or "if I delete it" does, which say nothing by themselves."""
    return bool(_preamble().match(_spelt_plainly(words)))


def is_question_tag(words: str) -> bool:
    """As "right?" is, which turns what came before it into the question."""
    return bool(_shape("tag").fullmatch(_spelt_plainly(words).rstrip("?! ")))


def _spelt_plainly(words: str) -> str:
    return words.lower().replace("'", "").replace("’", "")


@cache
def _opening() -> re.Pattern[str]:
    either = f"{_shape('opening').pattern}|{_shape('run_on').pattern}"
    return re.compile(rf"{_lead_ins()}(?:{either})")


@cache
def _preamble() -> re.Pattern[str]:
    return re.compile(rf"{_lead_ins()}(?:$|{_shape('condition').pattern}[^,;]*\W*$)")


def _lead_ins() -> str:
    return rf"(?:{_shape('lead_in').pattern}\W*){{0,4}}"


@cache
def _shape(name: str) -> re.Pattern[str]:
    forms = read_data("phrases/remarks/form/questions.yaml")
    words = {key: "|".join(map(re.escape, each)) for key, each in forms["words"].items()}
    shapes = "|".join(forms["shapes"][name])
    return re.compile(_CLASS.sub(lambda each: rf"(?:{words[each[1]]})\b", f"(?:{shapes})"))
