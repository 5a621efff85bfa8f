"""The lines and error blocks of a log that name one group, and the commands that do."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from classifiers.facts.stretches.stretch import Kind, Offsets, Stretch
from classifiers.facts.stretches.terraform import GROUP_TYPES, TEMPLATE_TYPES, addressed
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear

_INDEX = r"""(?:\["?[\w.-]+"?\])?"""
_MODULES = rf"(?:module\.[\w-]+{_INDEX}\.)*"
_STATUS = r"(?-i:[A-Z]+_(?:FAILED|COMPLETE|IN_PROGRESS))"
# What each pattern's one group is: an address, a label, or the name of a kind of thing.
_MENTIONS = (
    ("address", rf"({_MODULES}(?:{GROUP_TYPES}|{TEMPLATE_TYPES})\.[\w-]+{_INDEX})(?:[:, ]|$)"),
    ("address", rf'({_MODULES}module\.\w*node_?group\w*\["[\w.-]+"\]\.)'),
    ("nodegroup", r"EKS\s+Node\s*Group\s+\([\w-]+:([\w-]+)\)"),
    ("nodegroup", r"arn:aws[\w-]*:eks:[\w-]+:\d+:nodegroup/[\w-]+/([\w-]+)"),
    ("nodegroup", r"""\bnode\s?group:?\s["']([\w-]+)["']"""),
    ("nodegroup", r"\beksctl-[\w-]+?-nodegroup-([\w-]+)(?:[\"/ ]|$)"),
    ("nodegroup", r"\bNodegroup ([\w-]+) failed to stabilize"),
    ("nodegroup", r'node\(s\) to become ready in "([\w-]+)"'),
    ("nodegroup", r"--nodegroup-name[= ]([\w-]+)"),
    ("nodegroup", r"eksctl \w+ nodegroup (?:[^\n]|\\\n)*?(?:--name|-n)[= ]([\w-]+)"),
    ("nodegroup", r"\b(?:MachineDeployment|(?:AWS(?:Managed)?)?MachinePool)/([\w-]+)"),
    ("nodegroup", r'\bInstanceGroup(?:/| ")([\w-]+)'),
    (
        "nodegroup",
        r"^[\w-]+[ \t]+([\w-]+)[ \t]+(?-i:[A-Z_]{6,20})[ \t]+\d{4}-\S+Z[ \t]+\d+[ \t]+\d",
    ),
    ("nodepool", r'(?:nodepool|provisioner)"?[:= ] *(?:\{"name": *)?"([\w.-]+)"'),
    ("template", r"\b(lt-[0-9a-f]{8,17})\b"),
    ("template", r'EC2NodeClass"?[:= ] *(?:\{"name": *)?"([\w.-]+)"'),
    ("template", r"launch template(?:, with template name | \()([\w-]+)"),
    ("label", r"eks[\w/:]*(?-i:NodeGroup)(?:V2)?(?: \(|::| +)([\w-]+)"),
    ("label", rf"AWS::EKS::Nodegroup[ |]+(\w+)[ |]+{_STATUS}"),
    ("label", rf"{_STATUS}[ |]+AWS::EKS::Nodegroup[ |]+(?:[\w-]+/)*([\w-]+)"),
    ("label", rf"\b([a-z]\w\w+)[ |\t]+AWS::EKS::Nodegroup[ |\t]+{_STATUS}"),
    ("label", rf"\b([a-z]\w\w+)[ |\t]+{_STATUS}[ |\t]+AWS::EKS::Nodegroup[ |\t]+[^\w/]"),
)
_MENTION = "|".join(pattern for _, pattern in _MENTIONS)
# What holds together over several lines.
_RECORD = re.compile(
    r"""Error:[ ](?:(?!Error:[ ](?:waiting|creating|updating|deleting|error))[^\n]){0,3000}+
        (?:\n(?![ ]*(?:Error:|Warning:|[\[{$\#`]|\d{4}-|\w+[ ]"[\w-]+"[ ][{"]|[\w-]+[ ]+=[ ]
                    |[a-z]\w*:[ ]*\n|apiVersion|\S+:[ ](?:Still|Creat|Destr|Modif|Read|Refresh)))
            [^\n]{1,3000}+
          |\n{2,4}(?=[ ]*(?:on[ ]\S+[ ]line|\*[ ]|status[ ]code)
                    |(?:(?!Error:|Warning:)[^\n]{0,3000}+\n){0,6}[ ]*with[ ]\S+,)
            [^\n]{1,3000}+){0,30}+
    |unexpected[ ]status[ ]"[^\n]{0,500}+                                  # eksctl's stack events
        (?:\n[^\n]{0,40}?(?:fetching[ ]stack|AWS::)[^\n]{0,3000}+){0,50}+
    |[ ][ ](?:aws|eks):[\w/:]{1,80}+[ ]\([\w-]{1,100}\):(?:\n+(?:[ ]{3}|\t)[^\n]{0,3000}+){0,30}+
    |(?:aws[ ]eks|eksctl)[ ](?:[^\n]{0,300}\\\n){0,40}+[^\n]{0,1000}+
        (?:\n{1,3}An[ ]error[ ]occurred[^\n]{0,3000}+)?               # a command, and its refusal
    |NODEGROUP[\t ][^\n]{0,3000}+(?:\n(?!NODEGROUP)[A-Z]{4,30}[\t ][^\n]{0,3000}+){0,50}+
    |DescribeNodegroup[ ]{0,300}\|(?:\n[|+][^\n]{0,1000}+){0,200}+""",
    re.X,
)
_OPENS_A_RECORD = (  # RE2 finds these ten times as fast
    r'(?-i:Error: |unexpected status "|  (?:aws|eks):|aws eks |eksctl |NODEGROUP|DescribeNodegroup)'
)
_CREATED = re.compile(
    r"(?:node_group|autoscaling_group)\.\S+: [^\n\[]*\[id=(?:[\w-]+:)?([\w-]+)[],]"
)
_DESTROYED = re.compile(r"\S{0,200}\s+will\s+be\s+destroyed")  # that concerns its successor too
_LONGEST_LINE = 3000


def in_logs(paste: Paste, start: int, end: int) -> Iterator[Stretch]:
    """Of text that holds no group's config. A record that names several groups is nobody's."""
    text = paste.text
    if not (mentions := list(linear(_MENTION).finditer(paste.data, start, end))):
        return
    records = [*_records(paste, start, end)]
    said: dict[Offsets, list[tuple[str, str]]] = defaultdict(list)
    last = (start, start)
    for mention in mentions:
        number = mention.lastindex or 1
        if _DESTROYED.match(text, mention.end(number)):
            continue
        if (place := mention.start(number)) >= last[1]:
            last = _record_at(
                text, place, records, (last[1], min(end, paste.end_of_document(place)))
            )
        said[last].append((_MENTIONS[number - 1][0], text[place : mention.end(number)]))
    for (first, past), names in said.items():
        if stretch := _about(text, first, past, names):
            yield stretch


def _records(paste: Paste, start: int, end: int) -> Iterator[Offsets]:
    while opening := linear(_OPENS_A_RECORD).search(paste.data, start, end):
        record = _RECORD.match(paste.text, opening.start(), end)
        start = record.end() if record else opening.start() + 1
        yield from [record.span()] if record else []


def _record_at(text: str, place: int, records: list[Offsets], within: Offsets) -> Offsets:
    before = bisect_right(records, place, key=lambda record: record[0])
    low, high = within
    if before and place < records[before - 1][1]:
        return max(records[before - 1][0], low), min(records[before - 1][1], high)
    low = max(low, place - _LONGEST_LINE, records[before - 1][1] if before else 0)
    high = min(high, place + _LONGEST_LINE)
    line_end = text.find("\n", place, high)
    return max(text.rfind("\n", low, place) + 1, low), high if line_end < 0 else line_end


def _about(text: str, start: int, end: int, mentions: list[tuple[str, str]]) -> Stretch | None:
    def said(form: str) -> list[str]:
        return list(dict.fromkeys(name for each, name in mentions if each == form))

    resources = {s.address: s for a in said("address") if (s := addressed(a, start, end))}
    groups = [each for each in resources.values() if each.kind == "nodegroup"]
    names, pools, labels = said("nodegroup"), said("nodepool"), said("label")
    if groups and not names and (created := _CREATED.search(text, start, end)):
        names = [created[1]]
    if len(groups) > 1 or len(resources) > 2 or len(names) + len(pools) > 1:
        return None
    if groups:
        return replace(groups[0], name="".join(names))
    if names or pools or len(labels) == 1:
        kind: Kind = "nodepool" if pools else "nodegroup"
        return Stretch(kind, start, end, "".join(names + pools), (*labels[:1],), is_log=True)
    templates = said("template")
    if labels or len(templates) > 1 or len(resources) > 1 or not (templates or resources):
        return None
    template = next(iter(resources.values()), Stretch("template", start, end, is_log=True))
    return replace(template, name="".join(templates))
