"""Tries a clause on a paste with several node groups, one group at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from classifiers.facts.group_facts import GroupFacts
from classifiers.facts.groups import Group
from classifiers.facts.reader import Facts, View
from classifiers.facts.text_facts import OF_THE_PASTE
from classifiers.match.exact.sight import Sight
from classifiers.match.exact.signatures import Occurrence
from classifiers.match.match import Match
from kb.format.rule import Clause, Rule

GROUPS_TRIED = 200  # those that failed first
GROUPS_MATCHED = 50
_TRIES = 1000  # each at one place and for one group

_Try = tuple[Occurrence, Group | None, bool]  # the last says that the place is in the group's text


@dataclass(frozen=True)
class EachGroup:
    rule: Rule
    clause: Clause
    facts: Facts
    sight: Sight
    occurrences: Callable[[View], Iterable[Occurrence]]
    judge: Callable[[Occurrence, View], Match | None]

    def matches(self) -> Iterator[Match]:
        """One for each group that it holds for, and one if it holds whatever the group."""
        clause, groups = self.clause, self.facts.groups
        # What only explains a symptom must be true of a group that has it.
        suspects = ((clause.with_ and groups.failed) or groups.all)[:GROUPS_TRIED]
        is_placed = clause.has_message or clause.mentions
        tries = self._at_places(suspects) if is_placed else self._on_facts(suspects)
        done: set[Group | None] = set()
        for occurrence, group, is_its_own in islice(tries, _TRIES):
            if group in done or (None in done and not is_its_own):
                continue
            view = self.facts.of(group) if group else self.facts
            if not (match := self.judge(occurrence, view)):
                continue
            if not is_its_own and not self._rests_on_group(match, view):
                vetoes = () if clause.has_message else clause.unless + self.rule.unless
                if any(map(self.sight.anywhere, vetoes)):
                    continue
                is_overridden = self._conditions and group is not suspects[0]
                group = group if is_overridden else None
            done.add(group)
            yield replace(match, group=group)
            if len(done) == GROUPS_MATCHED:
                return

    @property
    def _conditions(self) -> set[str]:
        return self.clause.when.keys() - {*OF_THE_PASTE}

    def _on_facts(self, suspects: list[Group]) -> Iterator[_Try]:
        needed = (name for name, options in self.clause.when.items() if None not in options)
        if all(self.facts.values(name) for name in needed if name.startswith("setting.")):
            for group in suspects:
                yield from ((o, group, False) for o in self.occurrences(self.facts.of(group)))

    def _at_places(self, suspects: list[Group]) -> Iterator[_Try]:
        groups = self.facts.groups
        may_be_any = not self.clause.with_ or not groups.failed
        for occurrence in self.occurrences(self.facts):
            if owners := groups.at(occurrence.start)[:GROUPS_TRIED]:
                yield from ((occurrence, g, True) for g in owners if may_be_any or g.has_failed)
            elif self.clause.also or self._conditions:
                yield from ((occurrence, group, False) for group in suspects)
            else:
                yield occurrence, None, False

    def _rests_on_group(self, match: Match, view: View) -> bool:
        if not isinstance(view, GroupFacts):
            return False
        if self._conditions:
            return any(map(view.sets_apart, self._conditions))
        return any(self.facts.groups.is_config(end - 1) for _, end in match.support)
