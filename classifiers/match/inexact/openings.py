"""Finds a person's first words in a paste, and weighs their gist against what else matched."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from classifiers.match.inexact.gist import SURE, Opening, likeliest_opening
from classifiers.match.match import Match
from classifiers.remarks.voice import own_words
from classifiers.text.lines import stripped_end
from classifiers.text.paste import Paste
from classifiers.text.routine import is_routine, without_routine
from classifiers.text.split import Passage
from classifiers.text.tone import is_prose, looks_machine_made
from kb.catalogue import Catalogue
from kb.format.rule import Rule
from kb.format.signature import squeeze
from kb.observation import Span

MAX_CHARS = 700  # of a person's words; what is longer is a report, and has details to match
MESSAGES_READ = 4  # from each end of a thread
_END_CHARS = 100_000
BARE_WORDS = 5  # too few to resemble anything
TERSE_WORDS = 7  # so few are read even if a program wrote them
FEW_WORDS = 10  # too few to tell one cause from its neighbours
# People name an error by its code or a short phrase, and paste what is longer.
CODE_LETTERS, CODE_WORDS = 42, 3

# Chances.
BESIDE = 0.6  # for one beside a paste, or in what looks printed
SPECIFIC = 0.55  # the share of the symptom's chance from which a similar cause leads
STRENGTH = 50  # at most: an opening never passes a symptom whose message is there


@dataclass(frozen=True)
class Words:
    """What a person says in one message."""

    passage: Passage
    opening: Opening
    is_alone: bool  # nothing is pasted beside them

    def are_at_most(self, count: int) -> bool:
        return self.is_alone and len(self.passage.text.split()) <= count

    @cached_property
    def rule(self) -> Rule | None:
        """What may be a line of someone else's error has to be a sure opening."""
        is_plain = self.is_alone and _is_told(self.passage.text)
        is_sure = self.opening.chance >= BESIDE and (self.is_alone or self.opening.names_trouble)
        is_well = is_routine(self.passage.text, is_printed=not own_words(self.passage.text))
        is_well = is_well or not without_routine(self.passage.text).strip()
        return self.opening.rule if (is_plain or is_sure) and not is_well else None

    def hold(self, match: Match) -> bool:
        return self.passage.start <= match.start and match.end <= self.passage.end

    def dismiss(self, match: Match) -> bool:
        """Whether a match in these words is a mere mention, or more than they can mean."""
        if not self.hold(match) or match.rule.is_a_teams or match.matched_by == "facts":
            return False
        opening, is_quoted = self.opening, match.matched_by == "signature"
        if opening.asks and self.are_at_most(BARE_WORDS if is_quoted else FEW_WORDS):
            is_sure = is_quoted and match.confidence == "high"
            return not is_sure or (match.rule.kind == "template" and opening.chance >= SURE)
        is_sentence = bool(match.clause and len((match.clause.text or "").split()) > CODE_WORDS)
        is_message = (
            is_sentence or match.strength > CODE_LETTERS or _is_most_of(match, self.passage)
        )
        if not _is_told(self.passage.text) or (is_quoted and is_message):
            return False
        if opening.is_chatter and opening.is_calm:
            return True
        if match.matched_by == "fuzzy":
            return bool(opening.rule) and self.are_at_most(TERSE_WORDS)
        is_weak = match.matched_by == "tfidf" and match.strength < 100 * SURE
        is_a_leap = match.rule.kind == "cause" and self.are_at_most(BARE_WORDS)
        return is_weak and (is_a_leap or (opening.is_chatter and self.are_at_most(FEW_WORDS)))

    def are_settled_by(self, match: Match) -> bool:
        """A catch-all that matched only a code says less than a sure opening."""
        is_a_code = match.rule.kind == "template" and match.strength <= CODE_LETTERS
        is_told = self.is_alone and _is_told(self.passage.text)
        if is_a_code and is_told and self.opening.chance >= SURE:
            return False
        return match.reads(self.passage) and not match.rule.taught

    def yield_to(self, match: Match) -> bool:
        """Whether a match that is not exact says more than the opening does."""
        if match.confidence == "low" or not match.reads(self.passage):
            return False
        if match.matched_by == "mentions" and match.rule.kind == "cause":
            return True
        if match.matched_by == "fuzzy":
            return not self.are_at_most(FEW_WORDS)
        if match.rule.kind == "symptom" and self.opening.chance >= SURE:
            return False
        needed = 1 if self.are_at_most(FEW_WORDS) else SPECIFIC
        return match.strength >= 100 * needed * self.opening.chance


@dataclass(frozen=True)
class Openings:
    said: Sequence[Words]

    def admitted(self, matches: Sequence[Match]) -> list[Match]:
        return [match for match in matches if not any(w.dismiss(match) for w in self.said)]

    def weighed(
        self,
        similar: Sequence[Match],
        exact: Sequence[Match],
        may_stand: Callable[[Rule, Passage], bool],
    ) -> list[Match]:
        """The similar matches, with each opening in the place of those that it beats."""
        matches = self.admitted(similar)
        for words in self.said:
            rule, passage = words.rule, words.passage
            rivals = [m for m in matches if m.reads(passage) and not m.rule.taught]
            is_known = any(map(words.are_settled_by, exact))
            is_open = rule and not is_known and may_stand(rule, passage)
            if rule and is_open and not any(map(words.yield_to, rivals)):
                strength = STRENGTH * words.opening.chance
                matches = [match for match in matches if match not in rivals]
                match = Match(rule, "opening", "medium", passage.start, passage.end, strength)
                is_detailed = not words.are_at_most(FEW_WORDS)
                beaten = tuple(m.rule.id for m in rivals if is_detailed and m.confidence != "low")
                matches.append(replace(match, suggests=beaten))
        return matches

    @property
    def asks(self) -> str:
        last = self.said[-1] if self.said else None
        return last.opening.asks if last and last.is_alone else ""


def read_openings(paste: Paste, exact: Sequence[Match], catalogue: Catalogue) -> Openings:
    """A program's known message is not read again as someone's words."""
    sure = [m for m in exact if m.stands and m.confidence == "high" and not m.rule.taught]
    return Openings(
        [
            Words(passage, likeliest_opening(passage.text, catalogue), is_alone)
            for passage, is_alone in _spoken(paste)
            if not any(m.rule.kind != "template" and _is_most_of(m, passage) for m in sure)
        ]
    )


def _spoken(paste: Paste) -> Iterator[tuple[Passage, bool]]:
    """Of each message, its author's words, and whether they are all of it."""
    messages = list(pairwise([*paste.input_starts, len(paste.text)]))
    for start, end in messages[:MESSAGES_READ] + messages[MESSAGES_READ:][-MESSAGES_READ:]:
        end = stripped_end(paste.text, start, end)
        text = _abridged(paste.text, start, end)
        for low, high in _words_in(text):
            base = start if low < _END_CHARS else end - len(text)
            first, last = paste.position(base + low), paste.position(base + high)
            if first < last and high - low <= MAX_CHARS and not paste.resource_at(base + low):
                yield Passage(first, last, text[low:high].strip()), high - low == len(text)
                break


def _abridged(text: str, start: int, end: int) -> str:
    """Of a long log, whose copy would be large, the ends and whether a fence opens between them."""
    low, high = start + _END_CHARS, end - _END_CHARS
    if low >= high:
        return text[start:end]
    return text[start:low] + "```" * (text.count("```", low, high) % 2) + text[high:end]


def _words_in(text: str) -> Iterator[Span]:
    """All of it, or else what stands before a paste, or after it."""
    is_short = len(text) <= MAX_CHARS
    is_terse = is_short and "\n" not in text and len(text.split()) <= TERSE_WORDS
    spans = [(0, len(text))] if is_terse else own_words(text)
    if is_short and squeeze("".join(text[a:b] for a, b in spans)) == squeeze(text):
        yield 0, len(text)
        return
    for start, end in spans[:1] + spans[-1:]:
        is_outermost = start == 0 or (end == len(text) and is_prose(text[start:end]))
        if is_outermost and not looks_machine_made(text[start:end]):
            yield start, end


def _is_told(text: str) -> bool:
    """Whether an error in it is named in a sentence, and not pasted."""
    return "\n" not in text and not looks_machine_made(text)


def _is_most_of(match: Match, passage: Passage) -> bool:
    return match.reads(passage) and match.end - match.start > 0.75 * (passage.end - passage.start)
