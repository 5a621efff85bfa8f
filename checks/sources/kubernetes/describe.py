"""Finds what `kubectl describe` printed, whole or in part, and splits it into its sections."""

import re
from collections.abc import Sequence

from checks.sources.kubernetes.command import read_command
from checks.sources.kubernetes.described import objects_of
from checks.sources.kubernetes.printed import Printed
from checks.sources.kubernetes.sections import CONDITION, EVENT, KEY, Section
from checks.sources.output.output import ELISION, Format, Parsed

_LONGEST_LINE = 20_000
# The top of a description holds only these, so any other line there is the paste's next part.
_TOP = re.compile(
    r"Count|Event Time|(?:First|Last) Timestamp|Involved Object|Reporting \w+|Type|Series|Action|"
    r"Name|Namespace|Labels|Annotations|API Version|Kind|Metadata|Spec|Status|Events|Webhooks"
    r"|Roles|CreationTimestamp|Taints|Unschedulable|Lease|Conditions|Addresses|Capacity"
    r"|Allocatable|System Info|PodCIDR|PodCIDRs|ProviderID|ExternalID|Non-terminated Pods"
    r"|Allocated resources|Priority|Priority Class Name|PriorityClassName|Runtime Class Name"
    r"|Service Account|Node|Start Time|Termination Grace Period|Reason|Message|SeccompProfile|IP"
    r"|IPs|Controlled By|NominatedNodeName|Init Containers|Containers|Ephemeral Containers"
    r"|Readiness Gates|Volumes|QoS Class|Node-Selectors|Tolerations|Topology Spread Constraints"
    r"|Selector|Node-Selector|Desired Number of Nodes Scheduled|Current Number of Nodes Scheduled"
    r"|Pods Status|Pod Template|Number of Nodes Scheduled with Up-to-date Pods"
    r"|Number of Nodes Scheduled with Available Pods|Number of Nodes Misscheduled|Replicas"
    r"|StrategyType|MinReadySeconds|RollingUpdateStrategy|OldReplicaSets|NewReplicaSet"
    r"|Min available|Max unavailable|Requesting User|Signer|Subject|Requested Duration"
    r"|Subject Alternative Names|Subsets|AddressType|Ports|Endpoints|Finalizers|StorageClass"
    r"|Claim|Reclaim Policy|Access Modes|VolumeMode|Node Affinity|Source|Volume|Used By"
    r"|DataSource|Image pull secrets|Mountable secrets|Tokens|IsDefaultClass|Provisioner"
    r"|Parameters|AllowVolumeExpansion|MountOptions|ReclaimPolicy|VolumeBindingMode"
    r"|AllowedTopologies"
)
_HEADERS = {"Events": re.compile(r"Type +Reason +Age"), "Conditions": re.compile(r"Type +Status\b")}
# Lines that belong under a section although their indentation was lost.
_UNINDENTED = re.compile(r"-{2,}[ -]*$|[\w./-]+=\S*$|\S+:No(?:Schedule|Execute)\b")


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    sections, end = _sections(lines, start)
    objects = objects_of(sections, read_command(words))
    return Parsed(Printed(objects, is_listing="Events" in sections) if objects else None, end)


def _sections(lines: Sequence[str], start: int) -> tuple[dict[str, Section], int]:
    first = lines[start].replace("```", "")
    margin = len(first) - len(first.lstrip())
    sections: dict[str, Section] = {}
    current: Section | None = None
    end = start
    for number in range(start, len(lines)):
        line = lines[number][:_LONGEST_LINE].replace("```", "").expandtabs().rstrip()
        text, is_inside = line.lstrip(), not line[: margin + 1].strip()
        key = KEY.match(text)
        if not text or ELISION.match(line):
            continue
        if key and _TOP.fullmatch(key[1]) and not is_inside and not _is_data(sections, key[1]):
            if key[1] in sections or (key[1] == "Name" and sections):
                break
            current = sections[key[1]] = Section(text[key.end() :].strip())
        elif text == "Data" and lines[number + 1 : number + 2] != [] and "==" in lines[number + 1]:
            current = sections["Data"] = Section("")
        elif current and (is_inside or _is_data(sections, text)):
            current.lines.append(line[margin:])
        elif title := _table_of(text):
            current = sections.setdefault(title, Section(""))
            current.lines.append(line)
        elif current and _UNINDENTED.match(text):
            current.lines.append(line)
        else:
            break
        end = number + 1
    return sections, max(end, start + 1)


def _is_data(sections: dict[str, Section], text: str) -> bool:
    """A ConfigMap's values are printed as they are, up to its events."""
    is_open = "Data" in sections and "Events" not in sections
    return is_open and text != "Events" and not re.match(r"[$#>❯] |kubectl |Name$", text)


def _table_of(text: str) -> str:
    if EVENT.match(text) or _HEADERS["Events"].match(text):
        return "Events"
    return "Conditions" if CONDITION.match(text) or _HEADERS["Conditions"].match(text) else ""


DESCRIBE = Format(
    "describe",
    re.compile(
        r"[ `]{0,12}(?:Name: +[a-z0-9][\w.:-]* *$"
        r"|(?:Conditions|Events|Status|Capacity|Allocatable): *$"
        r"|Taints: +\S|Type +(?:Reason +Age|Status +[LR])|(?:Normal|Warning) +[A-Z]\w+ +[\d<]"
        r"|(?:Ready|\w+Pressure) +(?:True|False|Unknown) +[A-Z][a-z]{2},)"
    ),
    _parse,
)
