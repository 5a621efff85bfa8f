"""Writes a group of unknown errors as a draft rule, for a person to finish and promote."""

import re
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path

import yaml

from bot.importer.survey import ErrorInIssue
from classifiers.text.grouping import constant_words
from kb.format.rule import Rule
from kb.lint import UNFINISHED

SIGNATURE_WORDS = 12

_HEADER = f"""\
# A draft: it answers nobody. A thread is a lead, so check the cause against the emitter's source
# or docs. Then replace each {UNFINISHED}, set `status: active` and run `nodefail kb lint` on it.
"""


def write_draft(group: list[ErrorInIssue], folder: Path) -> tuple[Path, bool]:
    """The draft's file, and whether it is new. One that exists may hold edits, so it is kept."""
    rule = _draft(group)
    file = folder / f"{rule.id}.yaml"
    if file.exists():
        return file, False
    fields = rule.model_dump(mode="json", exclude_defaults=True)
    fields |= {"match": [rule.match[0].text], "fix": rule.fix["default"]}
    sources = ", ".join(" ".join(each.source.split()) for each in group[:10])
    body = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=100)
    folder.mkdir(parents=True, exist_ok=True)
    file.write_text(f"{_HEADER}# Threads: {len(group)} ({sources})\n{body}", "utf-8")
    return file, True


def _draft(group: list[ErrorInIssue]) -> Rule:
    words = _shared_words([each.error for each in group[:20]])
    fixes = [fix for each in group for fix in each.likely_fixes][:3]
    linked = [s for s in group if re.fullmatch(r"https?://[^\s<>|]{1,400}", s.source)][:5]
    return Rule.model_validate(
        {
            "id": "-".join(re.findall(r"[a-z0-9]+", " ".join(words).lower()))[:70].strip("-"),
            "status": "draft",
            "title": f"{UNFINISHED} {group[0].title}"[:150],
            "match": [re.sub(r"[{}|*…]|\.\.\.", " ", " ".join(words))],
            "cause": f"{UNFINISHED} Say why this happens.",
            "fix": f"{UNFINISHED} " + (" | ".join(fixes) or "No thread names a fix."),
            "links": [{"title": s.title.strip() or s.source, "url": s.source} for s in linked],
            "examples": {"match": [each.error for each in group[:2]]},
        }
    )


def _shared_words(errors: list[str]) -> list[str]:
    """The longest run of constant words that the errors have in common."""
    runs = [list(filter(None, run)) for _, run in groupby(constant_words(errors[0]), key=bool)]
    words = max(runs, key=lambda run: len("".join(run)))
    for error in errors[1:]:
        common = SequenceMatcher(None, words, constant_words(error), False).find_longest_match()
        if common.size >= 4:
            words = words[common.a : common.a + common.size]
    # A wrapped error ends in its most specific part.
    return words[-SIGNATURE_WORDS:]
