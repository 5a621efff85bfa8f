"""Words that any program might print count only beside a sign of Kubernetes or AWS."""

import re
from functools import cached_property
from itertools import pairwise

from classifiers.facts.reader import Facts
from classifiers.match.inexact.openings import TERSE_WORDS
from classifiers.match.inexact.similar import QUESTION_CHARS
from classifiers.match.match import Match
from classifiers.remarks.voice import own_words, sounds_printed
from classifiers.text.patterns import searchable
from classifiers.text.scope import names_our_field, speaks_of_nodes, subjects, subjects_in
from classifiers.text.tone import complains, is_a_programs_line, remarks

# From these lengths, a message is printed by one program only.
EXACT_LETTERS, REWORDED_LETTERS = 20, 40
QUOTED_SHARE = 0.5  # of a line, from which a message was pasted for its own sake
_LINE_CHARS = 400
_STAMP = re.compile(r"\W?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d")
_NO_PLAIN_WORD = re.compile(r"[a-z]\.?[A-Z]|[A-Z]{2}|\w_\w|\d")


class Context:
    """Of a whole question, and so of the earlier messages of its thread too."""

    def __init__(self, facts: Facts) -> None:
        self._facts, self._paste = facts, facts.paste

    def admitted(self, matches: list[Match]) -> list[Match]:
        return [each for each in matches if each.rule.is_a_teams or self._admits(each)]

    def _admits(self, match: Match) -> bool:
        if match.matched_by in ("facts", "mentions"):  # the rule itself says what must be there
            return True
        if match.matched_by == "signature":
            is_ours = self._is_particular(match) or self._has_sign
            return is_ours or bool(self._spoken) or speaks_of_nodes(self._paste.data)
        if match.matched_by == "fuzzy":
            return match.strength >= REWORDED_LETTERS or self._has_sign or self._is_said(match)
        return (self._has_sign and self._has_its_subject(match)) or self._is_said(match)

    def _is_particular(self, match: Match) -> bool:
        if match.strength >= EXACT_LETTERS or (match.clause and match.clause.aws):
            return True
        left, right = self._line(match)
        is_most = len(self._paste.quoted(match.start, match.end)) >= QUOTED_SHARE * (right - left)
        return is_most or any(_NO_PLAIN_WORD.search(self._paste.quoted(*p)) for p in match.parts)

    def _is_said(self, match: Match) -> bool:
        """Someone who writes to the bot means nodes, unless they say otherwise."""
        left, right = self._line(match)
        if any(start < right and left < end for start, end in self._spoken):
            return True
        return self._is_short and complains(remarks(self._paste.text))

    def _has_its_subject(self, match: Match) -> bool:
        """A program that merely runs on Kubernetes fails in the same words as our tools do."""
        if match.matched_by == "opening":
            line = self._paste.data[slice(*self._line(match))]
            return names_our_field(line) or speaks_of_nodes(line)
        return match.rule.kind != "cause" or subjects(match.rule.id) <= self._subjects

    def _line(self, match: Match) -> tuple[int, int]:
        return self._paste.line_bounds(match.start, match.end, _LINE_CHARS)

    @property
    def _is_short(self) -> bool:
        return len(self._paste.text) <= QUESTION_CHARS

    @cached_property
    def _subjects(self) -> frozenset[str]:
        return subjects(self._facts.nearest("tool", None) or "") | subjects_in(self._paste.data)

    @cached_property
    def _has_sign(self) -> bool:
        if self._facts.values("about_eks") == ["true"] or names_our_field(self._paste.data):
            return True
        text = self._paste.text
        is_terse = self._is_short and len(text.split()) <= TERSE_WORDS
        said = text if is_terse else " ".join(text[start:end] for start, end in self._spoken)
        return speaks_of_nodes(searchable(said))

    @cached_property
    def _spoken(self) -> list[tuple[int, int]]:
        """The offsets of people's own words."""
        text = self._paste.text
        spans = (
            (start + low, start + high)
            for start, end in pairwise([*self._paste.input_starts, len(text)])
            for low, high in own_words(text[start:end])
        )
        return [(a, b) for a, b in spans if _is_a_persons(text[a:b]) and not self._is_stamped(a)]

    def _is_stamped(self, offset: int) -> bool:
        """Whether its line had a log's time before it, which cleaning took off."""
        typed = self._paste.typed_head(self._paste.lines.number_at(offset))
        return self._is_short and bool(_STAMP.match(typed))


def _is_a_persons(words: str) -> bool:
    return not (is_a_programs_line(words) or sounds_printed(words))
