"""What no signature explains: tried fuzzily, then by its similarity to each rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from classifiers.facts.reader import Facts
from classifiers.match.exact.clauses import ClauseMatcher
from classifiers.match.inexact.fuzzy import near_messages
from classifiers.match.inexact.similarity_model import Signs, Similarity, probabilities
from classifiers.match.match import Match
from classifiers.remarks.voice import own_words
from classifiers.text.paste import Paste
from classifiers.text.routine import is_routine, without_routine
from classifiers.text.split import (
    Passage,
    as_one_passage,
    outermost,
    split_around_resources,
    split_prose,
)
from classifiers.text.tone import complains, is_documented_config, reports_trouble
from kb.catalogue import Catalogue
from kb.format.rule import Rule

# A paste this short is read as one question, not as a log.
QUESTION_CHARS = 1500
PASSAGES_TRIED = 6  # from each end of a log
CANDIDATES = 20
GUESSES = 3

# Probabilities that a reading is right. docs/figures.md says how they were chosen.
LIKELY = 0.25
WORTH_A_GUESS = 0.08


@dataclass(frozen=True)
class Similar:
    paste: Paste
    matcher: ClauseMatcher
    catalogue: Catalogue
    exact: list[Match]
    facts: Facts
    ends_well: bool = False
    described: Sequence[Rule] = ()  # the symptoms that someone's first words tell of

    @cached_property
    def known(self) -> list[Match]:
        return [match for match in self.exact if not match.rule.taught]

    def reworded(self, errors: list[Passage]) -> list[Match]:
        unexplained = _ends(self.without_cause(errors))
        return [match for each in unexplained for match in self._fuzzy(each, self.similarity(each))]

    def without_cause(self, errors: list[Passage]) -> list[Passage]:
        causes = [match for match in self.known if match.rule.kind == "cause"]
        return [error for error in errors if not any(match.reads(error) for match in causes)]

    def matches(
        self, errors: list[Passage], is_open: Callable[[Passage], bool] = bool
    ) -> list[Match]:
        """Any error may be a reworded message. Mere similarity counts only at the ends of a log."""
        matches: list[Match] = []
        ends = outermost(unexplained := self.without_cause(errors), PASSAGES_TRIED, is_open)
        passages = self.passages(ends)
        for passage in passages:
            similarity = self.similarity(passage)
            matches += self._fuzzy(passage, similarity)
            readings = list(self.readings(passage, similarity))
            for taught in (False, True):  # a taught rule is no rival of a built-in one
                matches += self._likeliest([r for r in readings if r[0].rule.taught == taught])
        if len(ends) == 2 * PASSAGES_TRIED and ends[0] in passages:  # it is read error by error
            low, high = map(unexplained.index, ends[PASSAGES_TRIED - 1 : PASSAGES_TRIED + 1])
            for passage in unexplained[low + 1 : high]:
                reworded = self._fuzzy(passage, self.similarity(passage))
                matches += (match for match in reworded if is_open(passage))
        return matches

    def similarity(self, passage: Passage) -> Similarity:
        return Similarity(passage.text, self.catalogue, self.facts.nearest("tool", None) or "")

    def passages(self, unexplained: list[Passage]) -> list[Passage]:
        if self._has_cause:
            return _ends(unexplained)
        if self.paste.resources:
            around = split_around_resources(self.paste, QUESTION_CHARS) or unexplained
            return _ends([each for each in around if reports_trouble(each.text)])
        if is_documented_config(self.paste):
            return []
        if len(self.paste.text) <= QUESTION_CHARS:
            return [as_one_passage(self.paste)]
        return _ends(unexplained) + _ends(split_prose(self.paste))

    def readings(self, passage: Passage, similarity: Similarity) -> Iterator[tuple[Match, Signs]]:
        """The rules that a passage may be about, each with what speaks for and against it."""
        # Once a message has named a cause, only other messages are worth adding.
        if self._has_cause or self.ends_well:
            return
        mentioned = {
            match.rule.id: match for match in self.matcher.mention_matches(passage, self.known)
        }
        symptoms = (*self.described, *(match.rule for match in self.known))
        listed = {edge.rule for rule in symptoms for edge in rule.causes}
        matched = {match.rule.id: match for match in self.known if match.reads(passage)}
        alike = _alike(passage, similarity)
        # A rule whose own message is there competes too, and takes the share of that message.
        for rule_id in dict.fromkeys([*alike, *mentioned, *matched]):
            if rule_id in (*matched, *mentioned) or self.may_stand(
                self.catalogue[rule_id], passage
            ):
                rule = self.catalogue[rule_id]
                similar = Match(rule, "tfidf", "low", passage.start, passage.end, 0)
                signs = similarity.signs(rule) | {"matched": rule_id in matched}
                signs |= {"mentioned": rule_id in mentioned, "listed": rule_id in listed}
                yield mentioned.get(rule_id, similar), signs

    @property
    def _has_cause(self) -> bool:
        causes = (m for m in self.known if m.rule.kind == "cause" and m.rule.priority == "normal")
        return any(m.confidence == "high" and m.clause and m.clause.has_message for m in causes)

    def _likeliest(self, readings: list[tuple[Match, Signs]]) -> Iterator[Match]:
        """One passage has one answer at most; the next readings are guesses."""
        chances = probabilities([signs for _, signs in readings])
        rated = [(chance, match) for chance, (match, _) in zip(chances, readings, strict=True)]
        rated.sort(key=lambda reading: reading[0], reverse=True)
        for place, (chance, match) in enumerate(rated[:GUESSES]):
            if any(known.rule.id == match.rule.id for known in self.known):
                continue
            if place == 0 and chance >= LIKELY:
                yield replace(match, confidence="medium", strength=100 * chance)
            elif chance >= WORTH_A_GUESS:
                yield replace(match, confidence="low", strength=100 * chance)

    def _fuzzy(self, passage: Passage, similarity: Similarity) -> Iterator[Match]:
        rules = [self.catalogue[rule_id] for rule_id in _alike(passage, similarity)]
        for taught in (False, True):
            ours = (rule for rule in rules if rule.taught == taught)
            yield from islice(self._near(passage, ours), 1)

    def _near(self, passage: Passage, rules: Iterable[Rule]) -> Iterator[Match]:
        for near in near_messages(passage.text, rules):
            start, end = passage.start + near.start, passage.start + near.end
            # Where the exact text is there, the signatures have already had their say.
            is_exact = bool(self.matcher.anywhere(near.clause.text or ""))
            is_exact = is_exact or any(m.start <= start and end <= m.end for m in self.known)
            if not is_exact and self.matcher.allows(near.rule, start, end, near.clause.unless):
                strength = (end - start) * near.score / 100
                yield Match(near.rule, "fuzzy", "medium", start, end, strength, near.clause)

    def may_stand(self, rule: Rule, passage: Passage) -> bool:
        # What excuses a rule's message, where that is there, excuses a resemblance to it too.
        quoted = (c for c in rule.match if c.unless and c.text and self.matcher.anywhere(c.text))
        excuses = tuple(excuse for clause in quoted for excuse in clause.unless)
        is_allowed = self.matcher.allows(rule, passage.start, passage.end, excuses)
        return is_allowed and not self._lacks_context(rule)

    def _lacks_context(self, rule: Rule) -> bool:
        """Whether the rule's message is there, but counts only in a paste about Kubernetes."""
        guarded = (c.text for c in rule.match if c.text and (c.also or "about_eks" in c.when))
        has_context = self.facts.values("about_eks") == ["true"]
        return not has_context and any(map(self.matcher.anywhere, guarded))


def _alike(passage: Passage, similarity: Similarity) -> list[str]:
    """A program's "no" and "only", in a line that informs, are no complaint."""
    text = without_routine(passage.text)
    is_well = not complains(text) or (is_routine(text, is_printed=True) and not own_words(text))
    return [] if is_well else [*islice(similarity.scores, CANDIDATES)]


def _ends(passages: list[Passage]) -> list[Passage]:
    return outermost(passages, PASSAGES_TRIED)
