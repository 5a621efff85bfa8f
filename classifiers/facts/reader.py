"""The facts of a paste: of all of it, and of each of its node groups."""

from collections.abc import Collection
from functools import cached_property

from classifiers.facts.group_facts import Excerpt, GroupFacts
from classifiers.facts.groups import Group, Groups
from classifiers.facts.stretches.stretch import Offsets
from classifiers.facts.text_facts import TextFacts
from kb.data import fact_definitions


class Facts(TextFacts):
    @cached_property
    def groups(self) -> Groups:
        return Groups(self.paste)

    def of(self, group: Group | None) -> "View":
        """Of several groups, one sees its own and what is shared. None sees what is shared."""
        if not self.groups.are_several:
            return self
        if group not in self._views:
            spans = (*(group.layers if group else ()), self.groups.shared)
            self._views[group] = GroupFacts(self, group, [*map(self._excerpt, spans)])
        return self._views[group]

    def reported(self, subject: Collection[str] = ()) -> dict[str, str]:
        """Of one group: the one that failed, and of several or none the one in `subject`."""
        suspects = self.groups.failed or self.groups.all
        named = (group for group in suspects if group.label in subject)
        view = self.of(next(named, None) or next(iter(self.groups.failed), None))
        names = [name for name, definition in fact_definitions().items() if definition.report]
        return {name: value for name in names if (value := view.nearest(name, None))}

    def _excerpt(self, spans: tuple[Offsets, ...]) -> Excerpt:
        # By identity: to hash the spans of a long log for each group would not be linear.
        if id(spans) not in self._excerpts:
            self._excerpts[id(spans)] = Excerpt(self.paste, spans)
        return self._excerpts[id(spans)]

    @cached_property
    def _views(self) -> dict[Group | None, GroupFacts]:
        return {}

    @cached_property
    def _excerpts(self) -> dict[int, Excerpt]:
        return {}


View = Facts | GroupFacts
