"""An unknown error without its values, which belong to the channel that it was pasted in."""

import re
from collections.abc import Callable, Iterator, Sequence

from classifiers.text.secrets.wordiness import is_words
from classifiers.text.tone import shows_trouble
from kb.mask import MASK

GAP = "…"

_QUOTED = re.compile(r"""(?<!\w)(?:"([^"]*)"?|'([^']*)'(?!\w)|`([^`]*)`?)""")
_MESSAGE_KEY = re.compile(r"""(?i)\b(?:msg|message|err|error|reason|log)["']?\s?[:=]\s?$""")
_PROGRAM = re.compile(r"[a-z][a-z-]*(?=\[\d+\]:)")
_TOKEN = re.compile(r"[(\[]?(.*?)[)\]]?([:,;.!?]?)")
_WORD = re.compile(r"[A-Za-z]+(?:'[a-z]+|(?:-[a-z]+)+)?|(?i:ec2|s3|k8s|route53|ipv[46]|x509)")
_ERROR_CODE = re.compile(
    r"(?:[A-Z][a-z]+)+(?:Error|Exception|Failure|Failed|Exceeded|Denied|Found)"
)
# What follows one of these is a name, unless the rules use it as a word.
_NAMING = re.compile(
    r"(?i)user(?:name)?|login|account|customer|tenant|cluster|namespace|host|bucket|database|role"
    r"|project|team|named?|called|pass\w*|secret|token|key|as|by|from"
)


def without_values(samples: Sequence[str], is_known: Callable[[str], bool]) -> str:
    """The first of several like errors, less each word that is a name or that the others lack."""
    others = [set(re.findall(r"\w+", sample.lower())) for sample in samples[1:]]
    shown: list[str] = []
    for word, mark in _words(samples[0], is_known):
        letters = set(re.findall(r"\w+", word.lower()))
        if word and all(letters <= other for other in others):
            shown.append(word + mark)
        elif shown[-1:] == [GAP]:
            shown[-1] += mark
        else:
            shown.append(GAP + mark)
    return " ".join(shown)


def _words(message: str, is_known: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """Each word with the punctuation after it; a value gives no word."""
    previous = ""
    tokens = _QUOTED.sub(_unquoted, message).split()
    for number, token in enumerate(tokens, 1):
        parts = _TOKEN.fullmatch(token)
        word, mark = parts.groups() if parts else ("", "")
        if program := _PROGRAM.match(token):
            yield program[0], mark
        elif _WORD.fullmatch(word) and token != MASK:
            is_assigned = previous == "=" or (previous.endswith(":") and number == len(tokens))
            is_capital = not word.islower() and previous[-1:] not in ("", ":", ".")
            is_named = is_assigned or token[0] in "([" or _NAMING.fullmatch(previous.rstrip(":"))
            is_plain = not (is_named or is_capital or "-" in word) and (
                (word[1:].islower() and len(word) < 14) or is_words(word)
            )
            is_constant = is_plain or _ERROR_CODE.fullmatch(word) or is_known(word)
            yield word if is_constant else "", mark
        else:
            yield "", mark
        previous = token


def _unquoted(quotation: re.Match[str]) -> str:
    """A structured log quotes its message too."""
    text = quotation[quotation.lastindex or 0]
    is_message = _MESSAGE_KEY.search(quotation.string, 0, quotation.start()) or shows_trouble(text)
    return f" {text} " if is_message and text.count(" ") >= 2 else GAP
