"""Which stretches of a paste belong to which node group or pool. The rest is shared."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from classifiers.facts.stretches.code import in_code, in_code_fragment
from classifiers.facts.stretches.documents import in_json, in_yaml, in_yaml_fragment
from classifiers.facts.stretches.logs import in_logs
from classifiers.facts.stretches.stretch import Offsets, Stretch
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear

READ_CHARS = 1_000_000  # from each end of a paste
_MOST_COMPARED = 200  # groups whose names are searched for inside other names
_MOST_TEMPLATES = 10  # of one group

_GROUPS = ("nodegroup", "nodepool")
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
# What Terraform and Pulumi put after a name to make it unique.
_GENERATED = re.compile(r"-(?:\d{18}[0-9a-f]{8}|\d{14,}|(?=[a-f]*\d)[0-9a-f]{7,8})$")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_REFERENCE = re.compile(
    r"""aws_launch_\w+\.([\w-]+)|\b(lt-[0-9a-f]{8,17})\b|<<:[ ]*\*([\w-]+)
    |(?:\bRef"?:?|GetAtt"?:?[ ]?\[?)[ ]*"?(\w+)
    |\b([\w-]+)\.(?:id|ref|latest_?[vV]ersion|launch_?[tT]emplate\w*)\b
    |(?:Ref|launch_?[tT]emplate)"?[ ]*[:={][^}]{0,200}?\b[nN]ame"?[ ]*[:=][ ]*["']?([\w.-]+)""",
    re.X,
)


@dataclass(frozen=True, eq=False)
class Group:
    kind: str  # the fact that names it: nodegroup or nodepool
    name: str  # empty when the paste does not say what AWS or Kubernetes calls it
    label: str  # its name, or else what its config calls it
    has_failed: bool
    # Its log, its config, its templates and its defaults. Each overrides those after it.
    layers: tuple[tuple[Offsets, ...], ...]


@dataclass(eq=False)
class _Part:
    """The stretches of one source that are about the same thing."""

    stretches: list[Stretch] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return self.stretches[0].kind

    @cached_property
    def names(self) -> list[str]:
        """The most telling first."""
        real = [name for each in self.stretches for name in (each.name, _stem(each.name))]
        labels = [label for each in self.stretches for label in each.labels]
        return [name for name in dict.fromkeys([*real, *labels]) if name]

    @property
    def is_named(self) -> bool:
        return any(each.name or each.is_named for each in self.stretches)

    @cached_property
    def offsets(self) -> tuple[Offsets, ...]:
        headings = {each.heading for each in self.stretches if each.heading}
        return tuple(sorted([*headings, *((each.start, each.end) for each in self.stretches)]))


class Groups:
    def __init__(self, paste: Paste) -> None:
        self._paste = paste
        self._stretches = _find(paste)
        self._owners: dict[int, list[Group]] = defaultdict(list)  # by the start of a stretch
        self.all: list[Group] = []
        for parts in _assemble(paste.text, self._stretches):
            self.all.append(group := _group(paste.text, parts))
            for stretch in (each for part in parts for each in part.stretches):
                self._owners[stretch.start].append(group)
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
        if not any(each.kind in _GROUPS for each in configs):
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


def _assemble(text: str, stretches: list[Stretch]) -> list[list[_Part]]:
    """The parts of each group, in the order in which they override each other."""
    named = [each for each in stretches if each.kind in _GROUPS]
    configs = _parts([each for each in named if not each.is_log])
    groups = _paired(_parts([each for each in named if each.is_log]), configs)
    templates = _parts([each for each in stretches if each.kind == "template"])
    spare = _add_templates(text, groups, templates, configs)
    # Beside a single group, a template that it does not refer to is likely its own all the same.
    written = [t for t in spare if not all(each.is_log for each in t.stretches)]
    logged = [t for t in spare if all(each.is_log for each in t.stretches)]
    logged = [t for t in logged if any(each.address for each in t.stretches)]
    if len(groups) > 1 or len(spare) < len(templates):
        groups += [[each] for each in (*written, *logged)]
    elif not groups and max(len(written), len(logged)) > 1:
        groups += [[each] for each in written or logged]
    defaults: dict[str, _Part] = defaultdict(_Part)
    for each in stretches:
        if each.kind == "defaults":
            defaults[each.family].stretches.append(each)
    for parts in groups:
        families = {each.family for part in parts for each in part.stretches} - {""}
        parts += [part for family, part in defaults.items() if family in families or not families]
    return groups


def _parts(stretches: list[Stretch]) -> list[_Part]:
    """Stretches with a name, an address or an unambiguous label in common are one part."""
    addresses: dict[str, set[str]] = defaultdict(set)
    for each in stretches:
        if each.labels and (each.address or not each.is_log):
            addresses[each.labels[0]].add(each.address if each.is_log else each.name)
    roots: dict[str, str] = {}

    def root(key: str) -> str:
        while (parent := roots.setdefault(key, key)) != key:
            roots[key], key = roots[parent], parent
        return key

    firsts = []
    for each in stretches:
        labels = [label for label in each.labels[:1] if len(addresses[label] - {""}) < 2]
        names = filter(None, (_stem(each.name), each.address, *labels))
        keys = [f"{each.kind} {name}" for name in names] or [str(each.start)]
        firsts.append(keys[0])
        for key in keys[1:]:
            roots[root(key)] = root(keys[0])
    parts: dict[str, _Part] = defaultdict(_Part)
    for each, key in zip(stretches, firsts, strict=True):
        parts[root(key)].stretches.append(each)
    return list(parts.values())


def _paired(logs: list[_Part], configs: list[_Part]) -> list[list[_Part]]:
    """Each group that a log names with its config, and then the other configs."""
    by_name = _by_name(configs)
    pairs: dict[_Part, _Part | None] = {}
    for number, log in enumerate(logs):
        exact = (c for name in log.names for c in by_name.get(name, ()) if c.kind == log.kind)
        is_compared = max(number, len(configs)) < _MOST_COMPARED
        pairs[log] = next(exact, None) or (_named_within(log, configs) if is_compared else None)
    taken = set(pairs.values())
    unnamed = [config for config in configs if config not in taken and not config.is_named]
    strangers = [log for log, config in pairs.items() if not config]
    if len(unnamed) == 1:
        pairs |= {log: unnamed[0] for log in strangers if log.kind == unnamed[0].kind}
    elif unnamed:  # it is one of them, but the paste does not say which
        pairs = {log: config for log, config in pairs.items() if config}
    taken = set(pairs.values())
    groups = [[log, config] if config else [log] for log, config in pairs.items()]
    return groups + [[config] for config in configs if config not in taken]


def _named_within(log: _Part, configs: list[_Part]) -> _Part | None:
    """The config whose name is the most of the log's, as `web` is of `shop-web-nodes`."""
    said = [_words(name) for name in log.names[:5]]
    fits = sorted(
        (max((len(w) for w in map(_words, c.names[:5]) for s in said if w in s), default=0), n)
        for n, c in enumerate(configs)
        if c.kind == log.kind
    )
    (second, _), (best, number) = [(0, 0), (0, 0), *fits][-2:]
    return configs[number] if best > second else None


def _add_templates(
    text: str, groups: list[list[_Part]], templates: list[_Part], configs: list[_Part]
) -> list[_Part]:
    """Gives each group the templates that it refers to, or is named like. Returns the others."""
    by_name, anchored = _by_name(templates), _by_name(configs)
    if not templates and not any(name.startswith("&") for name in anchored):
        return []
    references = {
        part: [
            found[found.lastindex or 0]
            for each in part.stretches
            for found in _REFERENCE.finditer(text, each.start, each.end)
        ][: 10 * _MOST_TEMPLATES]
        for part in {part for parts in groups for part in parts}
    }
    for parts in groups:
        names = [name for part in parts for name in references[part]]
        used = [t for n in names for t in (*by_name.get(n, ())[:3], *anchored.get(f"&{n}", ())[:1])]
        parts += [each for each in dict.fromkeys(used) if each not in parts][:_MOST_TEMPLATES]
    referred = {part for parts in groups for part in parts}
    for parts in groups:
        alike = (t for part in parts[:2] for n in part.names[:5] for t in by_name.get(n, ())[:2])
        parts += [each for each in dict.fromkeys(alike) if each not in referred]
    referred = {part for parts in groups for part in parts}
    return [each for each in templates if each not in referred]


def _group(text: str, parts: list[_Part]) -> Group:
    first = parts[0]
    own = [each for part in parts[:2] if part.kind == first.kind for each in part.stretches]
    logged = [each for part in parts[1:] for each in part.stretches if each.is_log]
    failures = [
        each
        for each in (*own, *logged[-_MOST_TEMPLATES:])
        if not each.is_plan
        and (_FAILURE if each.is_log else _BAD_STATUS).search(text, each.start, each.end)
    ]
    names = (each.name for each in (*failures, *own) if each.kind == first.kind)
    name = next(filter(None, names), "")
    labels = (label for each in own[::-1] for label in each.labels if _is_telling(label))
    layers = tuple(part.offsets for part in parts)
    return Group(first.kind, name, name or next(labels, ""), bool(failures), layers)


def _by_name(parts: list[_Part]) -> dict[str, list[_Part]]:
    by_name = defaultdict(list)
    for part in parts:
        for name in part.names:
            by_name[name].append(part)
    return dict(by_name)


def _is_telling(label: str) -> bool:
    return label != "this" and not label.startswith("&")


def _stem(name: str) -> str:
    return _GENERATED.sub("", name)


def _words(name: str) -> str:
    return f" {' '.join(_WORD.findall(name)).lower()} "
