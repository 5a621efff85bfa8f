"""Turns what someone teaches into a rule, or says why it cannot be one."""

import hashlib
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import yaml
from pydantic import ValidationError

from classifiers.text.clean import SOFT_BREAK, clean
from classifiers.text.redact import redact, scrub
from kb.errors import NodefailError
from kb.format.rule import Link, Rule
from kb.format.signature import squeeze
from kb.mask import MASK

TAUGHT_ID = "team-"  # how the id of a taught rule starts
SHORTEST_LINE = 12  # letters and digits
LONGEST_LINE = 500
LONGEST_ANSWER = 1000

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class Lesson:
    line: str
    cause: str
    fix: str
    link: str = ""


class LessonError(NodefailError):
    def __init__(self, field: str, reason: str) -> None:
        super().__init__(reason)
        self.field = field


def make_rule(lesson: Lesson, author: str, examples: Sequence[tuple[Rule, str]]) -> Rule:
    """The id comes from the line, so teaching a line again replaces its rule."""
    line = clean(_text("line", lesson.line, LONGEST_LINE)).replace(SOFT_BREAK, "\n").strip()
    cause = _text("cause", lesson.cause, LONGEST_ANSWER)
    fix = _text("fix", lesson.fix, LONGEST_ANSWER)
    letters = squeeze(line)
    if MASK in line:
        raise LessonError("line", "Leave out secrets and ids: the next report will have others.")
    if len(letters) < SHORTEST_LINE:
        reason = f"Too broad: give at least {SHORTEST_LINE} letters that only this failure prints."
        raise LessonError("line", reason)
    rule_id = id_of(line)
    _refuse_takeover(rule_id, letters, examples)
    first_sentence = re.split(r"(?<=[.!?])\s", cause)[0].rstrip(".")
    title = re.sub(r"[`{}]", "", first_sentence)
    return Rule.model_validate(
        {
            "id": rule_id,
            "title": textwrap.shorten(title, 100, placeholder="…").strip() or rule_id,
            "author": author,
            "taught": True,
            "match": [signature_of(line)],
            "cause": cause,
            "fix": fix,
            "links": _links(lesson.link.strip()),
            "examples": {"match": [line]},
        }
    )


def id_of(line: str) -> str:
    slug = "-".join(re.findall(r"[a-z0-9]+", line.lower())[:5])[:50].strip("-")
    return f"{TAUGHT_ID}{slug}-{hashlib.sha256(squeeze(line).encode()).hexdigest()[:6]}"


def signature_of(line: str) -> str:
    """Only letters and digits count in a match, so its words are the line without any syntax."""
    return " ".join(re.findall(r"[^\W_]+", line))


def as_yaml(rules: Sequence[Rule]) -> str:
    """A rule file, as NODEFAIL_RULES_DIR takes it."""
    entries = [rule.model_dump(mode="json", by_alias=True, exclude_defaults=True) for rule in rules]
    return yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=100)


def _text(field: str, typed: str, longest: int) -> str:
    if len(typed) > longest:
        raise LessonError(field, f"Keep this to {longest} characters.")
    if _UNPRINTABLE.search(typed) and field != "line":
        raise LessonError(field, "This holds a control character. Type it as an escape.")
    if not (text := redact(typed, keep_links=field != "line").text.strip()):
        raise LessonError(field, "This cannot be empty.")
    if scrub(text).secrets:  # behind escapes, which must stay as they were typed
        raise LessonError(field, "This holds a credential. Leave it out, and rotate it.")
    return text


def _refuse_takeover(rule_id: str, letters: str, examples: Sequence[tuple[Rule, str]]) -> None:
    others = {rule.id: rule for rule, text in examples if letters in text and rule.id != rule_id}
    if others:
        rule, more = next(iter(others.values())), len(others) - 1
        raise LessonError(
            "line",
            f"Too broad: it would take over the examples of {rule.id}"
            + (f" and {more} more" if more else "")
            + ". Add words that only your failure prints.",
        )


def _links(url: str) -> list[Link]:
    if not url:
        return []
    if scrub(url).secrets:
        raise LessonError("link", "This link holds a credential. Leave it out, and rotate it.")
    try:
        return [Link(title=url.partition("://")[2].split("/")[0] or url, url=url)]
    except ValidationError:
        raise LessonError("link", "Give one address that starts with https://.") from None
