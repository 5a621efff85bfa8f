"""Fills the values of a paste into a rule's sentences and commands."""

import re

from kb.data import fact_definitions
from kb.format.conditions import Value
from kb.format.rule import Rule
from kb.wording.variants import deciding_facts
from kb.wording.version_facts import with_tables

_PLACEHOLDER = re.compile(r"(?<![$%{])\{((?:setting\.)?[a-z][a-z0-9_]*)(?:\|([^{}]*))?\}")
_OPTIONAL = re.compile(r"\[\[((?:(?!\[\[).){1,500}?)\]\](?!\])", re.S)
# Safe bare, in single quotes and in double quotes, and never read as an option.
_SHELL_SAFE = re.compile(r"[A-Za-z0-9_/][A-Za-z0-9_@%+=:,./-]*")
_GAP = re.compile(r" {2,}")
_SENTENCE_START = re.compile(r"(?:^|[.!?] )$")


def placeholders(template: str) -> set[str]:
    return {found[1] for found in _PLACEHOLDER.finditer(template)}


def names_in(rule: Rule) -> set[str]:
    """The values that the rule's answer can take, and the facts that choose its texts."""
    choosing = deciding_facts(rule) | {"tool", "terraform_aws_eks"}
    return placeholders("\n".join(rule.texts())) | choosing


def names_in_confirm(cause: Rule) -> set[str]:
    """What a differential needs to know of one of its causes."""
    commands = [cause.confirm, *(variant.confirm or "" for variant in cause.variants)]
    return placeholders("\n".join(commands)) | deciding_facts(cause)


def fill_sentence(template: str, value: Value) -> str:
    """Text between backticks is filled as a command, and keeps its spacing."""
    value = with_tables(value)
    pieces = _without_unknown_parts(template, value).split("`")
    filled = [
        _fill_code(piece, value) if n % 2 else _GAP.sub(" ", _fill_prose(piece, value, n == 0))
        for n, piece in enumerate(pieces)
    ]
    return "`".join(filled).strip()


def fill_facts(text: str, value: Value) -> str:
    """For text that was not written as a template: all but `{cluster}` and the like stays."""
    value = with_tables(value)

    def replace(found: re.Match[str]) -> str:
        if found[1] not in fact_definitions():
            return found[0]
        before = text[: found.start()]
        if before.count("`") % 2:
            return _fill_code(found[0], value)
        return _fill_prose(found[0], value, opens=bool(_SENTENCE_START.search(before)))

    return _PLACEHOLDER.sub(replace, text).strip()


def fill_command(template: str, value: Value) -> str:
    value = with_tables(value)
    return _fill_code(_without_unknown_parts(template, value), value).strip()


def _without_unknown_parts(template: str, value: Value) -> str:
    def choose(part: re.Match[str]) -> str:
        names = placeholders(part[1])
        if not names:
            return part[0]  # TOML and shell have double brackets of their own
        return part[1] if all(map(value, names)) else ""

    return _OPTIONAL.sub(choose, template)


def _fill_prose(text: str, value: Value, opens: bool) -> str:
    def replace(found: re.Match[str]) -> str:
        if known := value(found[1]):
            return known.replace("`", "'")
        definition = fact_definitions().get(found[1])
        phrase = definition.says if definition else f"the {_short(found[1]).replace('_', ' ')}"
        phrase = phrase if found[2] is None else found[2]
        before = text[: found.start()]
        if (before or opens) and _SENTENCE_START.search(before):
            return phrase[:1].upper() + phrase[1:]
        return phrase

    return _PLACEHOLDER.sub(replace, text)


def _fill_code(text: str, value: Value) -> str:
    def replace(found: re.Match[str]) -> str:
        known = value(found[1])
        if known and _SHELL_SAFE.fullmatch(known):
            return known
        return f"<{_short(found[1]).replace('_', '-')}>"

    return _PLACEHOLDER.sub(replace, text)


def _short(name: str) -> str:
    return name.removeprefix("setting.")
