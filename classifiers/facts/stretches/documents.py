"""Groups in YAML and JSON: eksctl's lists, manifests, templates and `describe` outputs."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from classifiers.facts.stretches.brackets import Block, read_block
from classifiers.facts.stretches.stretch import (
    GROUPS_KEY,
    Kind,
    Stretch,
    family_of,
    kind_of,
    plain,
)
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear

# The member that tells what a mapping is.
_MARKS: dict[Kind, str] = {
    "nodepool": r'kind"?: *"?(?:NodePool|Provisioner)\b',
    "nodegroup": r'kind"?: *"?(?:MachineDeployment|(?:AWS(?:Managed)?)?MachinePool|InstanceGroup'
    r'|NodeGroup)\b|nodegroupName"?: |type"?: *"?(?:AWS::EKS::Nodegroup'
    r"|AWS::AutoScaling::AutoScalingGroup|(?:aws:)?eks[\w/:]*NodeGroup)",
    "template": r'kind"?: *"?(?:EC2NodeClass|NodeClass|AWSNodeTemplate|AWSMachineTemplate'
    r'|(?:EKS|Kubeadm|Nodeadm)Config(?:Template)?)\b|LaunchTemplateData"?:|type"?: *"?'
    r"(?:AWS::EC2::LaunchTemplate|AWS::AutoScaling::LaunchConfiguration|aws:ec2[\w/:]*Template)",
}
_MARK = "|".join(f"({pattern})" for pattern in _MARKS.values())
_YAML_HEAD = rf"^ *(?:- )?(?:{_MARK}|({GROUPS_KEY}: *(?:#.*)?$))"
_LOOSE_ITEM = r"^ *- name: .*\n(?: +[\w#].*\n){0,8}? +(?:instanceTypes?|amiFamily):"
_JSON_HEAD = rf'"(?:{_MARK})'
_JSON_START = r'\{\s*"'
_LINE = re.compile(r"( *)(- +)?(?:([\w.\"'/-]+|API Version):(?!\S))?")
_VALUE = r""""?: *["']?([^\s"',]+)"""
_NAME = re.compile(rf"(?:node_?group|launchTemplate)_?Name{_VALUE}", re.I)
_OBJECT_NAME = re.compile(rf'(?<![^\s{{,])"?name{_VALUE}', re.I)
_TEMPLATE_ID = re.compile(rf"LaunchTemplateId{_VALUE}")
_METADATA = re.compile(r'(?<![\w.])metadata"?:', re.I)
_JSON_KEY = re.compile(r'"([\w-]+)": *$')
_ANCHOR = re.compile(r" *(?:- +|[\w-]+: +)(&[\w-]+)")
_NO_MEMBERS = ("Error", "error", "Warning", "Note")


def in_json(paste: Paste, offset: int, end: int) -> Iterator[Stretch]:
    marks = [
        (mark.start(), [*_MARKS][(mark.lastindex or 1) - 1])
        for mark in linear(_JSON_HEAD).finditer(paste.data, offset, end)
    ]
    root, done = Block(offset, offset), offset
    for place, kind in marks:
        while root.end <= place and (
            opening := linear(_JSON_START).search(paste.data, root.end, place + 1)
        ):
            limit = min(end, paste.end_of_document(opening.start()))
            root = read_block(paste.text, opening.start(), max(limit, opening.end()))
        if place < done or not root.start < place < root.end:
            continue
        block = _innermost(root, place)
        key = _JSON_KEY.search(paste.text, max(block.start - 120, 0), block.start)
        mark = paste.text[place + 1 : place + 5]
        if stretch := _mapping(paste.text, kind, mark, block.start, block.end, key and key[1]):
            yield stretch
        done = block.end


def _innermost(block: Block, place: int) -> Block:
    for _ in range(20):
        before = bisect_right(block.children, place, key=lambda child: child.start)
        if not before or block.children[before - 1].end <= place:
            break
        block = block.children[before - 1]
    return block


def _mapping(
    text: str, kind: Kind, mark: str, start: int, end: int, key: str | None
) -> Stretch | None:
    """`mark` is how the member that tells its kind starts, and `key` is what holds the mapping."""
    if mark.lower() == "kind":
        if not (metadata := _METADATA.search(text, start, end)):
            return None  # only a reference to the object
        described = _OBJECT_NAME.match(text, start, end)
        name = described or _OBJECT_NAME.search(text, metadata.end(), end)
        return Stretch(kind, start, end, plain(name and name[1]))
    name, template_id = _NAME.search(text, start, end), _TEMPLATE_ID.search(text, start, end)
    if kind == "template":
        labels = [key if mark.lower() == "type" else "", template_id and template_id[1]]
    else:
        labels = [key if mark.lower() == "type" else ""]
        name = name if name and name[0][0] in "nN" else None
    return Stretch(kind, start, end, plain(name and name[1]), (*filter(None, map(plain, labels)),))


@dataclass(frozen=True)
class _Line:
    start: int
    end: int
    margin: int | None  # None if it is blank or a comment
    indent: int  # of its key, which is past an item's dash
    key: str

    @property
    def is_item(self) -> bool:
        return self.margin is not None and self.margin < self.indent


class _Lines:
    def __init__(self, text: str, start: int, end: int) -> None:
        self._text = text
        lengths = (len(line) + 1 for line in text[start:end].split("\n"))
        self._starts = list(accumulate(lengths, initial=start))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> _Line:
        start, end = self._starts[number], self._starts[number + 1] - 1
        found = _LINE.match(self._text, start, end)
        assert found
        is_blank = self._text[found.end(1) : min(found.end(1) + 1, end)] in ("", "#")
        margin, key = len(found[1]), (found[3] or "").strip("\"'")
        return _Line(start, end, None if is_blank else margin, margin + len(found[2] or ""), key)

    def at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def filled(self, numbers: range) -> Iterator[tuple[int, _Line]]:
        return ((n, line) for n in numbers if (line := self[n]).margin is not None)


def in_yaml(paste: Paste, offset: int, end: int) -> Iterator[Stretch]:
    if not linear(_YAML_HEAD).search(paste.data, offset, end):
        return
    lines, floor = _Lines(paste.text, offset, end), 0
    while offset < end and (head := linear(_YAML_HEAD).search(paste.data, offset, end)):
        number, form = lines.at(head.start()), head.lastindex or 1
        if form > len(_MARKS):
            found = list(_items(paste.text, lines, number))
            offset = max(head.end(), found[-1].end if found else 0)
        else:
            first, last = _extent(lines, number, floor)
            parent = next(lines.filled(range(first - 1, max(first - 5, -1), -1)), None)
            start, offset = lines[first].start, max(lines[last].end, head.end())
            kind, mark = [*_MARKS][form - 1], lines[number].key[:4]
            stretch = _mapping(paste.text, kind, mark, start, offset, parent and parent[1].key)
            found = [stretch] if stretch else []
        yield from found
        floor = lines.at(offset) + 1


def in_yaml_fragment(paste: Paste, offset: int, end: int) -> Iterator[Stretch]:
    """Items that were pasted without the key of their list."""
    if not linear(_LOOSE_ITEM).search(paste.data, offset, end):
        return
    lines = _Lines(paste.text, offset, end)
    while item := linear(_LOOSE_ITEM).search(paste.data, offset, end):
        number = lines.at(item.start())
        offset = lines[_extent(lines, number, number)[1]].end
        name = _OBJECT_NAME.search(paste.text, item.start(), offset)
        yield Stretch("nodegroup", item.start(), offset, plain(name and name[1]))


def _extent(lines: _Lines, number: int, floor: int) -> tuple[int, int]:
    """The first and the last line of the mapping that this line is a member of."""
    indent, keys = lines[number].indent, {lines[number].key, *_NO_MEMBERS, ""}
    first = last = number
    for above, line in lines.filled(range(number - 1, floor - 1, -1)):
        if lines[first].is_item or lines[first].key == "apiVersion" or line.indent < indent:
            break
        if line.indent == indent:
            if line.key in keys:
                break
            keys.add(line.key)
            first = above
    for below, line in lines.filled(range(number + 1, len(lines))):
        if (line.margin or 0) < indent or (line.indent == indent and line.key in keys):
            break
        keys.add(line.key if line.indent == indent else "")
        last = below
    return first, last


def _items(text: str, lines: _Lines, number: int) -> Iterator[Stretch]:
    """The entries of the list or map that this line is the key of."""
    head = lines[number]
    body: list[_Line] = []
    for _, line in lines.filled(range(number + 1, len(lines))):
        if line.indent <= head.indent or (line.margin or 0) < head.indent:
            break
        body.append(line)
    if not body:
        return
    top = body[0]
    starts = [n for n, x in enumerate(body) if (x.margin, x.is_item) == (top.margin, top.is_item)]
    done = head.end
    for first, following in pairwise([*starts, len(body)]):
        entry = body[first:following]
        if not (members := [line for line in entry[not top.is_item :] if line.key]):
            continue
        named = (x for x in members if x.key == "name" and x.indent == members[0].indent)
        name = next((_OBJECT_NAME.search(text, x.start, x.end) for x in named), None)
        anchor = _ANCHOR.match(text, entry[0].start, entry[0].end)
        labels = ["" if top.is_item else entry[0].key, anchor[1] if anchor else ""]
        yield Stretch("unused", done, entry[0].start)
        yield Stretch(
            kind_of(head.key),
            entry[0].start,
            done := entry[-1].end,
            plain(name and name[1]),
            tuple(filter(None, labels)),
            is_named=not top.is_item,
            heading=(head.start, head.end),
            family=family_of(head.key),
        )
