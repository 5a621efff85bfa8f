"""Which stretches of a paste belong to which node group or pool. The rest is shared."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

from classifiers.facts.stretches.assemble import Part, assemble
from classifiers.facts.stretches.code import in_code, in_code_fragment
from classifiers.facts.stretches.documents import in_json, in_yaml, in_yaml_fragment
from classifiers.facts.stretches.logs import in_logs
from classifiers.facts.stretches.stretch import GROUP_KINDS, Offsets, Stretch
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear

READ_CHARS = 1_000_000  # from each end of a paste

_ANY_GROUP = (
    r"node[ _-]?(?:group|pool|class)|worker_?group|launch[ _]?(?:template|config)|\blt-[0-9a-f]{8}"
    r"|auto_?scaling_?group|machine(?:pool|deployment)|instancegroup|provisioner"
    r"|instance_?type|ami_?(?:type|family)|capacity_type"
)
_FAILURE = re.compile(
    r"""(?<![\w-])(?:[Ee]rror|ERROR|[Ff]ailed|timed out|DEGRADED|ROLLBACK\w+)(?![\w-])|_FAILED|✖"""
    r"|[a-z](?:Failure|Exception|Denied|Exceeded|NotFound)\b|Invalid[A-Z]"
)
_BAD_STATUS = re.compile(r"""status"?: *"?(?:[A-Z]+_FAILED|DEGRADED)|issues"?:\s*(?:\[\s*\{|- )""")


@dataclass(frozen=True, eq=False)
class Group:
    kind: str  # the fact that names it: nodegroup or nodepool
    name: str  # empty when the paste does not say what AWS or Kubernetes calls it
    label: str  # its name, or else what its config calls it
    has_failed: bool
    # Its log, its config, its templates and its defaults. Each overrides those after it.
    layers: tuple[tuple[Offsets, ...], ...]


class Groups:
    def __init__(self, paste: Paste) -> None:
        self._paste = paste
        self._stretches = _find(paste)
        self.all: list[Group] = []
        users: dict[Part, list[Group]] = defaultdict(list)
        failure = cache(partial(_failure, paste.text))
        for parts in assemble(paste.text, self._stretches):
            self.all.append(group := _group(parts, failure))
            for part in parts:
                users[part].append(group)
        self._owners = {each.start: users[part] for part in users for each in part.stretches}
        self.all.sort(key=lambda group: not group.has_failed)
        self.failed = [group for group in self.all if group.has_failed]
        self.are_several = len(self.all) > 1

    def at(self, position: int) -> Sequence[Group]:
        """Those that this letter belongs to; none if it is shared."""
        stretch = self._stretch_at(position)
        return self._owners.get(stretch.start, ()) if stretch else ()

    def is_aside(self, group: Group, position: int) -> bool:
        """Whether this is in the config of a group that did not fail, while another did."""
        is_said = self.at(position) and not self.is_config(position)
        return bool(self.failed) and not group.has_failed and not is_said

    def is_config(self, position: int) -> bool:
        """Whether this letter is among the settings of a group."""
        stretch = self._stretch_at(position)
        return stretch is not None and (stretch.is_plan or not stretch.is_log)

    @cached_property
    def shared(self) -> tuple[Offsets, ...]:
        taken = [s for s in self._stretches if s.start in self._owners or s.kind == "unused"]
        spans = {(s.start, s.end) for s in taken} | {s.heading for s in taken if s.heading}
        return tuple(_between(sorted(spans), 0, len(self._paste.text)))

    def _stretch_at(self, position: int) -> Stretch | None:
        if not self._stretches:
            return None
        offset = self._paste.offset(position)
        before = bisect_right(self._stretches, offset, key=lambda stretch: stretch.start)
        stretch = self._stretches[before - 1]
        return stretch if stretch.start <= offset < stretch.end else None


def _find(paste: Paste) -> list[Stretch]:
    """In order, and without overlaps."""
    size = len(paste.text)
    windows = [(0, READ_CHARS), (size - READ_CHARS, size)] if size > 2 * READ_CHARS else [(0, size)]
    found: list[Stretch] = []
    for start, end in windows:
        if not linear(_ANY_GROUP).search(paste.data, start, end):
            continue
        configs = _apart(s for read in (in_code, in_yaml, in_json) for s in read(paste, start, end))
        if not any(each.kind in GROUP_KINDS for each in configs):
            loose = [*in_code_fragment(paste, start, end), *in_yaml_fragment(paste, start, end)]
            configs = _apart([*configs, *loose]) if len(loose) > 1 else configs
        rest = _between([(each.start, each.end) for each in configs], start, end)
        found += _apart([*configs, *(s for span in rest for s in in_logs(paste, *span))])
    return found


def _apart(stretches: Iterable[Stretch]) -> list[Stretch]:
    kept: list[Stretch] = []
    for each in sorted(stretches, key=lambda stretch: (stretch.start, -stretch.end)):
        if each.start < each.end and (not kept or kept[-1].end <= each.start):
            kept.append(each)
    return kept


def _between(spans: Sequence[Offsets], start: int, end: int) -> Iterator[Offsets]:
    for first, past in [*spans, (end, end)]:
        if start < first:
            yield start, first
        start = max(start, past)


def _group(parts: list[Part], failure: Callable[[Part], Stretch | None]) -> Group:
    kind = parts[0].kind
    own = [part for part in parts[:2] if part.kind == kind]
    failures = [*filter(None, map(failure, parts))]
    names = [*(each.name for each in failures if each.kind == kind), *(part.name for part in own)]
    name = next(filter(None, names), "")
    label = name or next(filter(None, (part.label for part in own[::-1])), "")
    return Group(kind, name, label, bool(failures), tuple(part.offsets for part in parts))


def _failure(text: str, part: Part) -> Stretch | None:
    said = (each for each in part.stretches if not each.is_plan)
    failing = (
        each
        for each in said
        if (_FAILURE if each.is_log else _BAD_STATUS).search(text, each.start, each.end)
    )
    return max(failing, key=lambda each: bool(each.name), default=None)
