"""Tries the catalogue's clauses on a paste: one pass finds those that are worth trying."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from classifiers.facts.reader import Facts, View
from classifiers.match.exact.aws_errors import AwsError, read_aws_errors
from classifiers.match.exact.each_group import EachGroup
from classifiers.match.exact.sight import Sight
from classifiers.match.exact.signatures import Occurrence, complete, find, find_all
from classifiers.match.match import Match
from classifiers.text.lines import blocks
from classifiers.text.paste import Paste
from classifiers.text.scope import Scope
from classifiers.text.split import Passage
from kb.catalogue import Catalogue
from kb.compiler import ALWAYS, AWS_ERROR
from kb.format.conditions import contradicts, fitting_values
from kb.format.rule import Clause, Rule
from kb.format.signature import parse_mention, parse_signature
from kb.observation import Span

SAME_ERROR_LETTERS = 500
PASSAGE_LETTERS = 450
# Of an anchor that keeps repeating, this many of the first places are tried, and of the last.
PLACES_TRIED = 100
CONDITION_STRENGTH = 12


class ClauseMatcher:
    def __init__(
        self,
        paste: Paste,
        facts: Facts,
        catalogue: Catalogue,
        past: Sequence[Span] = (),
        aws_errors: Sequence[AwsError] = (),
    ) -> None:
        """Nothing matches in `past`. `aws_errors` are those that no SDK's wording announces."""
        self._paste, self._facts, self._catalogue = paste, facts, catalogue
        self._past = sorted(past)
        self._aws_errors = [*aws_errors] or read_aws_errors(paste)
        self._scope = Scope(paste)
        self._sight = Sight(facts)
        self._places = self._find_anchors()
        anchors = [*self._places, ALWAYS, *([AWS_ERROR] if self._aws_errors else [])]
        pairs = {(r, n) for anchor in anchors for r, n in catalogue.anchors.get(anchor, ())}
        self._candidates = [(catalogue[r], catalogue[r].match[n]) for r, n in sorted(pairs)]

    def exact_matches(
        self, settle: Callable[[list[Match]], list[Match]] = list, given: Sequence[Match] = ()
    ) -> list[Match]:
        """Matches on messages and facts. `settle` marks those that are over."""
        exact = [(rule, clause) for rule, clause in self._candidates if not clause.mentions]
        matches = settle(self._matches(pair for pair in exact if not pair[1].with_))
        # A complaint in someone's own words is as good a symptom as a message.
        wanted = {name for _, clause in exact for name in clause.with_}
        complaints = self._matches(
            (rule, clause)
            for rule, clause in self._candidates
            if clause.mentions and not clause.with_ and rule.id in wanted
        )
        standing = [match for match in (*given, *matches) if match.stands]
        return matches + settle(self.explanations(standing + complaints))

    def explanations(self, symptoms: list[Match]) -> list[Match]:
        """The matches that hold only beside one of these."""
        exact = [(rule, clause) for rule, clause in self._candidates if not clause.mentions]
        return self._matches(_accompanied(exact, symptoms))

    def places(self, match: Match, bottom_up: bool) -> Iterator[Match]:
        """Every place at which a match's clause holds for the same group."""
        clause, groups = match.clause, self._facts.groups
        assert clause
        view = self._facts.of(match.group) if match.group else self._facts
        found = self._in_order(clause, view, bottom_up)
        if groups.are_several and clause.has_message:
            found = (o for o in found if groups.at(o.start) == groups.at(match.start))
        for occurrence in found:
            if place := self._judge(match.rule, clause, occurrence, view):
                yield replace(place, group=match.group)

    def mention_matches(self, passage: Passage, known: list[Match]) -> list[Match]:
        loose = [(rule, clause) for rule, clause in self._candidates if clause.mentions]
        matches = self._matches(
            ((rule, clause) for rule, clause in loose if not clause.with_), passage
        )
        return matches + self._matches(_accompanied(loose, matches + known), passage)

    def allows(
        self, rule: Rule, start: int, end: int, vetoes: Sequence[str] = (), view: View | None = None
    ) -> bool:
        """Whether a match here survives the rule's vetoes and is in our field."""
        return not (
            contradicts(rule.only_for, (view or self._facts).values)
            or (not rule.is_a_teams and self._is_past(start))
            or self._is_vetoed((*rule.unless, *vetoes), start, end)
            or self._scope.excludes(start, end)
        )

    def anywhere(self, signature: str, view: View | None = None) -> Occurrence | None:
        return self._sight.anywhere(signature, view)

    def _is_past(self, position: int) -> bool:
        before = bisect_right(self._past, position, key=lambda span: span[0])
        return before > 0 and position < self._past[before - 1][1]

    def _find_anchors(self) -> dict[str, list[int]]:
        first: dict[str, list[int]] = defaultdict(list)
        last: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=PLACES_TRIED))
        search = self._catalogue.automaton.iter("")
        for block in blocks(self._paste.letters):  # it takes a copy, of four bytes a letter
            search.set(block)
            for end, anchor in search:
                places = first[anchor] if len(first[anchor]) < PLACES_TRIED else last[anchor]
                places.append(end + 1 - len(anchor))
        return {anchor: [*places, *last.get(anchor, ())] for anchor, places in first.items()}

    def _matches(
        self, candidates: Iterable[tuple[Rule, Clause]], within: Passage | None = None
    ) -> list[Match]:
        """The first place at which each clause holds; of several groups, for each."""
        facts = self._facts
        matches: list[Match] = []
        for rule, clause in candidates:
            occurrences = partial(self._occurrences, clause, within)
            judge = partial(self._judge, rule, clause)
            if facts.groups.are_several:
                matches += EachGroup(rule, clause, facts, self._sight, occurrences, judge).matches()
            else:
                matches += islice(filter(None, (judge(o, facts) for o in occurrences(facts))), 1)
        return matches

    def _occurrences(
        self, clause: Clause, within: Passage | None, view: View
    ) -> Iterator[Occurrence]:
        if clause.text:
            signature = parse_signature(clause.text)
            for literal in signature.parts[signature.anchor]:
                places = self._places.get(literal.letters, ())
                yield from complete(self._paste, signature, literal, places)
        elif clause.aws:
            for error in self._aws_errors:
                if error.fits(clause.aws):
                    yield _aws_occurrence(error, clause)
        elif clause.mentions:
            bounds = (within.start, within.end) if within else (0, len(self._paste.letters))
            yield from self._mentions(clause, *bounds)
        elif fitting_values(clause.when, view.values) is not None:
            known = (view.position(name) for name in clause.when)
            position = next((place for place in known if place is not None), 0)
            yield Occurrence(position, position + 1, 0, {})

    def _in_order(self, clause: Clause, view: View, bottom_up: bool) -> Iterator[Occurrence]:
        """Of a message, each is completed only when it is asked for."""
        if not clause.text:
            found = sorted(self._occurrences(clause, None, view), key=lambda each: each.start)
            yield from reversed(found) if bottom_up else found
            return
        signature = parse_signature(clause.text)
        anchors = signature.parts[signature.anchor]
        places = [(at, each) for each in anchors for at in self._places.get(each.letters, ())]
        places.sort(key=lambda place: place[0])
        for position, literal in reversed(places) if bottom_up else places:
            yield from complete(self._paste, signature, literal, [position])

    def _mentions(self, clause: Clause, low: int, high: int) -> Iterator[Occurrence]:
        first, *others = map(parse_mention, clause.mentions)
        for lead in islice(find_all(self._paste, first, low, high), 10):
            found = [lead]
            for entry in others:
                window = (
                    max(lead.start - PASSAGE_LETTERS, low),
                    min(lead.end + PASSAGE_LETTERS, high),
                )
                if not (occurrence := find(self._paste, entry, *window)):
                    break
                found.append(occurrence)
            else:
                start, end = min(o.start for o in found), max(o.end for o in found)
                yield Occurrence(start, end, sum(o.letters for o in found), {})

    def _judge(
        self, rule: Rule, clause: Clause, occurrence: Occurrence, view: View
    ) -> Match | None:
        start, end = occurrence.start, occurrence.end
        companions = [self._near(signature, start, end) for signature in clause.near]
        companions += [self.anywhere(signature, view) for signature in clause.also]
        found = [companion for companion in companions if companion]
        if len(found) < len(companions):
            return None
        captures = {k: v for o in [*found, occurrence] for k, v in o.captures.items()}
        values = fitting_values(
            clause.when,
            lambda name: [captures[name]] if name in captures else view.values(name),
        )
        if clause.has_message:
            vetoed = self._is_vetoed(clause.unless, start, end)
        else:
            vetoed = any(self.anywhere(veto, view) for veto in clause.unless + rule.unless)
        if values is None or vetoed or not self.allows(rule, start, end, view=view):
            return None
        conditions = len(clause.when.keys() - {"about_eks"}) + bool(clause.with_)
        strength = occurrence.letters + sum(companion.letters for companion in found)
        match = Match(
            rule=rule,
            matched_by="signature" if clause.has_message else "facts",
            confidence="high" if clause.is_sure else "medium",
            start=start,
            end=end,
            strength=strength + CONDITION_STRENGTH * conditions,
            clause=clause,
            values=values | captures,
            support=tuple((companion.start, companion.end) for companion in found),
            parts=occurrence.parts,
        )
        return replace(match, matched_by="mentions") if clause.mentions else match

    def _is_vetoed(self, vetoes: tuple[str, ...], start: int, end: int) -> bool:
        """Another message or file holds other errors, however near it is."""
        low, high = self._paste.input_span(start) if vetoes else (0, 0)
        window = max(start - SAME_ERROR_LETTERS, low), min(end + SAME_ERROR_LETTERS, high)
        return any(self._sight.beside(veto, start, *window) for veto in vetoes)

    def _near(self, signature: str, start: int, end: int) -> Occurrence | None:
        window = (start - SAME_ERROR_LETTERS, end + SAME_ERROR_LETTERS)
        return self._sight.beside(signature, start, *window)


def _accompanied(
    candidates: list[tuple[Rule, Clause]], matches: list[Match]
) -> list[tuple[Rule, Clause]]:
    matched = {name for match in matches for name in (match.rule.id, *match.rule.aliases)}
    # A timeout that lists "failed to join" among its causes stands in for that symptom.
    listed = {edge.rule for match in matches for edge in match.rule.causes}
    return [
        (rule, clause)
        for rule, clause in candidates
        if clause.with_ and (rule.id in listed or (matched | listed).intersection(clause.with_))
    ]


def _aws_occurrence(error: AwsError, clause: Clause) -> Occurrence:
    named = {"aws_code": error.code, "aws_operation": error.operation, "aws_service": error.service}
    assert clause.aws
    literal = min(len(glob.replace("*", "")) for glob in clause.aws.code)
    letters = literal + CONDITION_STRENGTH * (clause.aws.operation != ("*",))
    return Occurrence(error.start, error.end, letters, {k: v for k, v in named.items() if v})
