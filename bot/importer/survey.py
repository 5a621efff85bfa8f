"""Sorts the errors of many threads into those that the rules know and groups of the rest."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot.diagnosis.diagnose import diagnose
from bot.importer.issues import Issue
from classifiers.text.grouping import fingerprint, group_similar
from classifiers.text.redact import scrub
from kb.catalogue import Catalogue

ERRORS_PER_THREAD = 3
SHORTEST_ERROR_WORDS = 5

# What a program printed, as opposed to a person writing about an error.
_PRINTED = re.compile(
    r"(?i:\b(?:error|fatal|panic|err)\"?[:=])|\w(?:Exception|Error|Failure):|\[✖\]|\b[EF]\d{4} "
    r"|_FAILED|\bERROR\b|level\"?[=:]\"?(?:error|fatal)|\bWarning +Failed"
)
_PERSONAL = re.compile(r"(?:^|\s)(?:I|I'm|[Ww]e|[Mm]y|[Oo]ur)\s")
_RESOLVED = re.compile(
    r"(?i)\b(?:fixed|solved|resolved|work(?:ed|s) (?:now|after|for me)|work-?around|the fix"
    r"|the (?:problem|issue|cause) was|turn(?:ed|s) out|did the trick)\b"
)


@dataclass(frozen=True)
class ErrorInIssue:
    error: str
    title: str
    source: str
    likely_fixes: tuple[str, ...]


@dataclass
class Survey:
    catalogue: Catalogue
    threads: int = 0
    known: Counter[str] = field(default_factory=Counter)  # rule id: threads that show it
    _unknown: list[ErrorInIssue] = field(default_factory=list)
    _sources: set[tuple[str, str]] = field(default_factory=set)

    def add(self, issue: Issue) -> None:
        if (issue.source, issue.title) in self._sources:
            return
        self._sources.add((issue.source, issue.title))
        self.threads += 1
        reports = [diagnose(post, self.catalogue) for post in issue.posts]
        self.known.update(
            {f.rule for report in reports for f in report.answers if f.confidence == "high"}
        )
        errors = {
            fingerprint(evidence.text): evidence.text
            for report in reports
            for evidence in report.unexplained
            if _is_printed(evidence.text)
        }
        title, fixes = scrub(issue.title).text, _likely_fixes(issue)
        for error in list(errors.values())[:ERRORS_PER_THREAD]:
            self._unknown.append(ErrorInIssue(error, title, issue.source, fixes))

    def unknown_groups(self) -> list[list[ErrorInIssue]]:
        """Each group has an issue once; the group in the most issues first."""
        groups = group_similar(self._unknown, lambda each: each.error)
        distinct = [
            list({(s.source, s.title): s for s in group[::-1]}.values())[::-1] for group in groups
        ]
        return sorted(distinct, key=len, reverse=True)


def _is_printed(line: str) -> bool:
    sign = _PRINTED.search(line)
    if not sign or _PERSONAL.search(line[: sign.start()]):
        return False
    return len(fingerprint(line).split()) >= SHORTEST_ERROR_WORDS


def _likely_fixes(issue: Issue) -> tuple[str, ...]:
    """Sentences in which someone says what ended the problem; the last word counts most."""
    lines = [line for post in issue.posts[1:] for line in scrub(post).text.split("\n")]
    claims = [line for line in lines if _RESOLVED.search(line) and not line.rstrip().endswith("?")]
    return tuple(" ".join(claim.split())[:300] for claim in claims[::-1][:2])
