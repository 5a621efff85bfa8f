"""What someone's first words say: a symptom, too little to go on, or that there is no incident."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from classifiers.match.match import Match
from classifiers.remarks.voice import own_words
from classifiers.text.paste import Paste
from classifiers.text.split import Passage
from classifiers.text.tone import looks_machine_made
from kb.catalogue import Catalogue
from kb.phrases.data import HARMLESS, NO_INCIDENT, questions_back
from kb.rule import Rule
from kb.signature import squeeze

MAX_CHARS = 700  # of a person's words; what is longer is a report, and has details to match
MESSAGES_READ = 4  # from each end of a thread
TERSE_WORDS = 7  # so few are read even if a program wrote them
FEW_WORDS = 10  # too few to tell one cause from its neighbours

# Chances. docs/figures.md says how they were chosen.
LIKELY = 0.25
SURE = 0.7
SPECIFIC = 0.7  # the share of the symptom's chance from which a similar cause leads
STRENGTH = 50  # at most: an opening never passes a symptom whose message is there

_CALM = frozenset({"CALM", "PAST", "THEIRS"})  # classes of kb/phrases/openings/words.yaml


@dataclass(frozen=True)
class Opening:
    """With neither a rule nor a question, the words are no incident, or tell of a rare one."""

    rule: Rule | None = None
    chance: float = 0
    asks: str = ""  # the question back, for words that fit many failures
    is_chatter: bool = False  # they surely report no trouble of ours


def likeliest_opening(text: str, catalogue: Catalogue) -> Opening:
    model, text = catalogue.model("openings"), text[:MAX_CHARS]
    chances = model.chances(text)
    no_incident = sum(chances.get(label, 0) for label in NO_INCIDENT)
    vague = sum(chances.get(label, 0) for label in questions_back())
    label = next(label for label in chances if label not in (*NO_INCIDENT, HARMLESS))
    chance = vague if label in questions_back() else chances[label]
    if chance < max(LIKELY, no_incident + chances[HARMLESS]):
        # Unfamiliar words look like chatter too, so some word has to say that they are.
        return Opening(is_chatter=no_incident >= SURE and bool(_CALM & model.features(text)))
    return Opening(catalogue.get(label), chance, questions_back().get(label, ""))


@dataclass(frozen=True)
class Words:
    """What a person says in one message."""

    passage: Passage
    opening: Opening
    is_alone: bool  # nothing is pasted beside them

    @property
    def are_few(self) -> bool:
        return self.is_alone and len(self.passage.text.split()) <= FEW_WORDS

    def hold(self, match: Match) -> bool:
        return self.passage.start <= match.start and match.end <= self.passage.end

    def dismiss(self, match: Match) -> bool:
        """Whether a match in these words is a mere mention, or more than they can mean."""
        if not self.hold(match) or match.rule.is_a_teams or match.matched_by == "facts":
            return False
        opening, is_quoted = self.opening, match.matched_by == "signature"
        if opening.asks and self.are_few:
            is_sure = is_quoted and match.confidence == "high"
            return not is_sure or (match.rule.kind == "template" and opening.chance >= SURE)
        if is_quoted and (_is_most_of(match, self.passage) or not _is_told(self.passage.text)):
            return False
        return opening.is_chatter

    def yield_to(self, match: Match) -> bool:
        """Whether a match that is not exact says more than the opening does."""
        if match.confidence == "low" or not match.reads(self.passage):
            return False
        if match.matched_by == "fuzzy":
            return not self.are_few
        needed = 1 if self.are_few or match.rule.kind == "symptom" else SPECIFIC
        return match.strength >= 100 * needed * self.opening.chance


@dataclass(frozen=True)
class Openings:
    said: Sequence[Words]

    def admitted(self, matches: Sequence[Match]) -> list[Match]:
        return [match for match in matches if not any(w.dismiss(match) for w in self.said)]

    def weighed(self, similar: Sequence[Match], exact: Sequence[Match]) -> list[Match]:
        """The similar matches, with each opening in the place of those that it beats."""
        matches = self.admitted(similar)
        for words in self.said:
            rule, passage = words.opening.rule, words.passage
            rivals = [m for m in matches if m.reads(passage) and not m.rule.taught]
            is_known = any(m.reads(passage) and not m.rule.taught for m in exact)
            if rule and not is_known and not any(map(words.yield_to, rivals)):
                strength = STRENGTH * words.opening.chance
                matches = [match for match in matches if match not in rivals]
                matches += [Match(rule, "opening", "medium", passage.start, passage.end, strength)]
        return matches

    @property
    def asks(self) -> str:
        last = self.said[-1] if self.said else None
        return last.opening.asks if last and last.is_alone else ""


def read_openings(paste: Paste, exact: Sequence[Match], catalogue: Catalogue) -> Openings:
    """A program's known message is not read again as someone's words."""
    sure = [match for match in exact if match.stands and match.confidence == "high"]
    return Openings(
        [
            Words(passage, likeliest_opening(passage.text, catalogue), is_alone)
            for passage, is_alone in _spoken(paste)
            if not any(m.rule.kind != "template" and _is_most_of(m, passage) for m in sure)
        ]
    )


def _spoken(paste: Paste) -> Iterator[tuple[Passage, bool]]:
    """Of each message, the longest stretch of its author's words, and whether that is all of it."""
    messages = list(pairwise([*paste.input_starts, len(paste.text)]))
    for start, end in messages[:MESSAGES_READ] + messages[MESSAGES_READ:][-MESSAGES_READ:]:
        text = paste.text[start:end].rstrip()
        is_terse = len(text) <= MAX_CHARS and "\n" not in text and len(text.split()) <= TERSE_WORDS
        spans = [(0, len(text))] if is_terse else own_words(text)
        spans = [(a, b) for a, b in spans if not paste.resource_at(start + a)]
        letters = sum(len(squeeze(text[a:b])) for a, b in spans)
        if is_alone := letters == paste.position(end) - paste.position(start):
            spans = [(0, len(text))]
        spans = [(a, b) for a, b in spans if is_alone or not looks_machine_made(text[a:b])]
        if not spans:
            continue
        low, high = max(spans, key=lambda span: span[1] - span[0])
        first, last = paste.position(start + low), paste.position(start + high)
        if first < last and high - low <= MAX_CHARS:
            yield Passage(first, last, text[low:high].strip()), is_alone


def _is_told(text: str) -> bool:
    """Whether an error in it is named in a sentence, and not pasted."""
    return "\n" not in text and not looks_machine_made(text)


def _is_most_of(match: Match, passage: Passage) -> bool:
    return match.reads(passage) and match.end - match.start > 0.6 * (passage.end - passage.start)
