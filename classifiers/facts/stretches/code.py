"""Groups in text with brackets: Terraform and its plans, and Pulumi and CDK programs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from classifiers.facts.stretches.brackets import Block, read_block
from classifiers.facts.stretches.stretch import (
    GROUPS_KEY,
    Kind,
    Stretch,
    family_of,
    kind_of,
    plain,
)
from classifiers.facts.stretches.terraform import GROUP_TYPES, TEMPLATE_TYPES, addressed
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear

_DEFAULTS_KEY = r"\w{0,40}(?:node_?groups?|workers?_?groups?)_?defaults"
_ASSIGNED = r"""["']? *[=:] *(?:[a-z]+\(\s*)?[\[{]"""
_HEADS = {
    "plan": r"#\s\S+\s(?:\(.*\) )?(?:will|must|has|is tainted)\b[^{#]{0,60}?(?:#.*\n)?"
    r'[-+~/<= ]*\b(?:resource|data) "\w+" "[\w-]+" \{',
    "resource": rf'\bresource +"(?:{GROUP_TYPES}|{TEMPLATE_TYPES})" +"[\w-]+" *\{{',
    "module": r'\bmodule +"[\w-]+" *\{[^{}]*?source *= *"[^"\n]*node[-_]?group[^"\n]*"',
    "defaults": rf"\b{_DEFAULTS_KEY}{_ASSIGNED}",
    "entries": rf'\b{GROUPS_KEY}{_ASSIGNED}|\bvariable "{GROUPS_KEY}" *\{{',
    "call": r"(?-i:\b(?:New|create|Cfn)?(?:(?:Managed)?Node[gG]roup(?:V2)?|LaunchTemplate)"
    r"|\.[aA]dd_?(?:[nN]odegroup|[aA]uto_?[sS]caling_?[gG]roup)_?[cC]apacity)\(",
}
_HEAD = "|".join(f"({pattern})" for pattern in _HEADS.values())
_LOOSE_ENTRY = r'([\w-]+)"? *= *(\{)[^{}]*?\b(?:instance_types|ami_type|capacity_type) *='
_FOR_ALL = re.compile(r"default|common|base|shared|inputs|locals")
_MERGE = re.compile(r"merge(\()\s*\{$")
# Terraform's errors quote the line that opens a block, and a comment is no config.
_NOT_CONFIG = re.compile(r"(?:\d: +|\bin )$|^ *(?:#|//)")
_KEY = re.compile(r"""["']?([\w.${}-]+?)["']? *[=:] *(?:merge\([^(){}]*)?$""")
_NAME = r"""(?<![\w.])["']?(?:{})["']? *[=:] *(?:pulumi\.String\()?(?:["']([^"'\n]*)["']|\S)"""
_ENTRY_NAME = re.compile(_NAME.format("name|node_?group_?name"), re.I)
_GROUP_NAME = re.compile(_NAME.format("node_?group_?name"), re.I)
_TEMPLATE_NAME = re.compile(_NAME.format("name|launch_?template_?name"), re.I)
_QUOTED = re.compile(r"""["']([^"'\n]{1,100})["']""")
_FIRST_ARGUMENT = re.compile(r"""\(\s*(?:\w+,\s*)?["']([\w.-]{1,100})["']""")
_VARIABLE = re.compile(r"(\w+)(?:, \w+)? *:?= *(?:new )?[\w.]*$")
_REPEATED = re.compile(r"\bfor_each *=")
_DEFAULT = re.compile(r"\bdefault *= *$")


def in_code(paste: Paste, offset: int, end: int) -> Iterator[Stretch]:
    text = paste.text
    while head := linear(_HEAD).search(paste.data, offset, end):
        form = [*_HEADS][(head.lastindex or 1) - 1]
        start, offset = head.span()
        if _is_no_config(text, start):
            continue
        bracket = text.index("{", start) if form == "module" else offset - 1
        if merged := form == "entries" and _MERGE.search(text, start, offset):
            bracket = merged.start(1)
        block = read_block(text, bracket, min(end, paste.end_of_document(start)))
        offset = max(offset, block.end)
        if form == "plan":
            yield from _planned(text, start, block)
        elif form == "defaults":
            yield Stretch("defaults", start, block.end, family=family_of(text[start:bracket]))
        elif form == "entries":
            yield from _entries(text, start, block)
        elif form == "call":
            yield _constructed(text, start, block, text[max(start - 120, 0) : start])
        else:
            yield from _declared(text, start, block)


def in_code_fragment(paste: Paste, offset: int, end: int) -> Iterator[Stretch]:
    """Entries that were pasted without their map, or whose map has a name of its author's."""
    text = paste.text
    while entry := linear(_LOOSE_ENTRY).search(paste.data, offset, end):
        start, label = entry.start(), text[slice(*entry.span(1))]
        block = read_block(text, entry.start(2), min(end, paste.end_of_document(start)))
        offset = max(block.end, entry.end())
        if not _FOR_ALL.search(label) and not _is_no_config(text, start):
            yield Stretch("nodegroup", start, block.end, _name(_ENTRY_NAME, text, block), (label,))


def _is_no_config(text: str, start: int) -> bool:
    return bool(_NOT_CONFIG.search(text[max(start - 120, 0) : start].rpartition("\n")[2]))


def _planned(text: str, start: int, block: Block) -> Iterator[Stretch]:
    head = text[start : block.start]
    if not (stretch := addressed(head.split()[1], start, block.end)):
        return
    if "will be destroyed" in head:
        yield Stretch("unused", block.start, block.end)
    else:
        names = _TEMPLATE_NAME if stretch.kind == "template" else _GROUP_NAME
        yield replace(stretch, name=_name(names, text, block), is_plan=True)


def _declared(text: str, start: int, block: Block) -> Iterator[Stretch]:
    """A resource or a sub-module. With `for_each` it is every group's, and so is left shared."""
    head = text[start : block.start]
    if (labels := _QUOTED.findall(head)) and not _REPEATED.search(block.own_text(text)):
        kind: Kind = "template" if "aws_launch_" in labels[0] else "nodegroup"
        yield Stretch(kind, start, block.end, _name(_ENTRY_NAME, text, block), (labels[-1],))


def _constructed(text: str, start: int, block: Block, before: str) -> Stretch:
    is_template = "LaunchTemplate" in text[start : block.start]
    found = (_FIRST_ARGUMENT.match(text, block.start), _VARIABLE.search(before))
    labels = tuple(label[1] for label in found if label)
    if is_template:
        return Stretch("template", start, block.end, "", labels)
    name = _GROUP_NAME.search(text, block.start, block.end)
    return Stretch("nodegroup", start, block.end, plain(name and name[1]), labels)


def _entries(text: str, start: int, block: Block) -> Iterator[Stretch]:
    key = text[start : block.start]
    if key.startswith("variable"):
        defaults = (c for c in block.children if _DEFAULT.search(text, c.start - 40, c.start))
        block = next(defaults, Block(block.start, block.end))
    heading, is_list = (start, block.start + 1), text[block.start] == "["
    done = previous = block.start + 1
    maps = [c for c in block.children if text[c.start] == "{"] if text[block.start] == "(" else []
    for child in (child for each in maps or [block] for child in each.children):
        floor, previous = max(previous, child.start - 120), child.end
        label = None if is_list else _KEY.search(text, floor, child.start)
        if text[child.start] == "(":  # merge(local.common, {...})
            label = _KEY.search(text, floor, child.start + 1)
        if not label and not (is_list and text[child.start] == "{"):
            continue
        first = label.start() if label else child.start
        given = _ENTRY_NAME.search(child.own_text(text))
        name, labels = plain(given and given[1]), tuple(filter(plain, [label[1]] if label else []))
        yield Stretch("unused", done, first)
        yield Stretch(
            kind_of(key),
            first,
            child.end,
            name,
            labels,
            is_named=bool(labels) and not given,
            heading=heading,
            family=family_of(key),
        )
        done = child.end
    if done > heading[1]:
        yield Stretch("unused", done, block.end)


def _name(names: re.Pattern[str], text: str, block: Block) -> str:
    found = names.search(block.own_text(text))
    return plain(found and found[1])
