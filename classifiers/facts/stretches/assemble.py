"""Joins the stretches that are about one group: its log, config, templates and defaults."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from classifiers.facts.stretches.stretch import GROUP_KINDS, Offsets, Stretch

_MOST_COMPARED = 200  # groups whose names are searched for inside other names
_MOST_TEMPLATES = 10  # of one group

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


@dataclass(eq=False)
class Part:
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

    @cached_property
    def name(self) -> str:
        return next((each.name for each in self.stretches if each.name), "")

    @cached_property
    def label(self) -> str:
        labels = (label for each in self.stretches for label in each.labels)
        return next((x for x in labels if x != "this" and not x.startswith("&")), "")

    @cached_property
    def families(self) -> set[str]:
        return {each.family for each in self.stretches} - {""}

    @property
    def is_named(self) -> bool:
        return any(each.name or each.is_named for each in self.stretches)

    @cached_property
    def offsets(self) -> tuple[Offsets, ...]:
        headings = {each.heading for each in self.stretches if each.heading}
        return tuple(sorted([*headings, *((each.start, each.end) for each in self.stretches)]))


def assemble(text: str, stretches: list[Stretch]) -> list[list[Part]]:
    """The parts of each group, in the order in which they override each other."""
    named = [each for each in stretches if each.kind in GROUP_KINDS]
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
    defaults: dict[str, Part] = defaultdict(Part)
    for each in stretches:
        if each.kind == "defaults":
            defaults[each.family].stretches.append(each)
    for parts in groups:
        families = {family for part in parts for family in part.families}
        parts += [part for family, part in defaults.items() if family in families or not families]
    return groups


def _parts(stretches: list[Stretch]) -> list[Part]:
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
    parts: dict[str, Part] = defaultdict(Part)
    for each, key in zip(stretches, firsts, strict=True):
        parts[root(key)].stretches.append(each)
    return list(parts.values())


def _paired(logs: list[Part], configs: list[Part]) -> list[list[Part]]:
    """Each group that a log names with its config, and then the other configs."""
    by_name = _by_name(configs)
    pairs: dict[Part, Part | None] = {}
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


def _named_within(log: Part, configs: list[Part]) -> Part | None:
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
    text: str, groups: list[list[Part]], templates: list[Part], configs: list[Part]
) -> list[Part]:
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


def _by_name(parts: list[Part]) -> dict[str, list[Part]]:
    by_name = defaultdict(list)
    for part in parts:
        for name in part.names:
            by_name[name].append(part)
    return dict(by_name)


def _stem(name: str) -> str:
    return _GENERATED.sub("", name)


def _words(name: str) -> str:
    return f" {' '.join(_WORD.findall(name)).lower()} "
