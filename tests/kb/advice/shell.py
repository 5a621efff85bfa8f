"""Finds the commands in a rule's advice."""

import re
import shlex
from dataclasses import dataclass
from textwrap import shorten

from kb.wording.template import fill_command
from kb.wording.variants import readings

VALUE = "VALUE"  # stands for whatever is filled in, by us or by the reader

_PLACEHOLDER = re.compile(r"<[a-zA-Z][^<>\n]*>")
_COMMENT = re.compile(r"(?:^|\s)# .*")
_WORD = r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\$\([^)]*\)|\\.|[^\s|;&()'"\\])+"""
_QUOTED = r"""'[^'\n]*'|"(?:(?!\$\()[^"\n])*\""""  # passed over: it may hold `|` or `;`
_COMMAND = re.compile(
    rf"{_QUOTED}|(?:^|[(|&;]|\b(?:sudo|do|then|xargs(?: -\S+)*) ) *(?:[A-Z_]+=\S+ )*"
    rf"(?=([a-z][\w.-]*(?: +{_WORD})*))",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Command:
    program: str
    words: tuple[str, ...]
    is_whole: bool  # a sentence may name only the part that matters

    def __str__(self):
        return shorten(" ".join((self.program, *self.words)), 80)


def commands(code, is_whole=True):
    code = _PLACEHOLDER.sub(VALUE, fill_command(code, lambda _: VALUE))
    for line in _COMMAND.findall(_COMMENT.sub("", code).replace("\\\n", " ")):
        if words := shlex.split(line):
            yield Command(words[0], tuple(words[1:]), is_whole)


def quoted_commands(prose):
    for code in prose.split("`")[1::2]:
        yield from commands(code, is_whole=False)


def confirms(rule):
    found = [each.confirm for reading in readings(rule) for each in (reading, *reading.causes)]
    return list(filter(None, dict.fromkeys(found)))


def all_commands(rule):
    code = {*confirms(rule), *(c for reading in readings(rule) for c in reading.command.values())}
    for text in rule.texts():
        yield from commands(text) if text in code else quoted_commands(text)
