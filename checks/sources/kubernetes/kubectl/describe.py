"""Finds what `kubectl describe` printed, whole or in part, and splits it into its sections."""

import re
from collections.abc import Sequence
from itertools import islice

from checks.sources.kubernetes.kubectl.command import read_command
from checks.sources.kubernetes.kubectl.described import objects_shown
from checks.sources.kubernetes.kubectl.printed import LONGEST_LINE, MAX_OF_AN_OUTPUT, Printed
from checks.sources.kubernetes.kubectl.sections import CONDITION, EVENT, KEY, Section
from checks.sources.output import openers
from checks.sources.output.output import ELISION, Format, Parsed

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
_PROMPT = re.compile(r"[$#>❯➜] |k(?:ubectl)? (?:get|describe|-)")
_HEADERS = {"Events": re.compile(r"Type +Reason +Age"), "Conditions": re.compile(r"Type +Status\b")}
# Lines that belong under a section although their indentation was lost.
_UNINDENTED = re.compile(r"-{2,}[ -]*$|[\w./-]+=\S*$|\S+:No(?:Schedule|Execute)\b")


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    sections, end = _sections(lines, start)
    shown = objects_shown(sections, read_command(words))
    objects = [*islice(shown, MAX_OF_AN_OUTPUT)]
    printed = Printed(objects, is_listing="Events" in sections, is_trimmed=any(shown))
    return Parsed(printed if objects else None, end)


def _sections(lines: Sequence[str], start: int) -> tuple[dict[str, Section], int]:
    first = lines[start].replace("```", "")
    margin = len(first) - len(first.lstrip())
    sections: dict[str, Section] = {}
    current: Section | None = None
    end, is_flat = start, True
    for number in range(start, len(lines)):
        line = lines[number][:LONGEST_LINE].replace("```", "").expandtabs().rstrip()
        text, is_inside = line.lstrip(), not line[: margin + 1].strip()
        if not text or ELISION.match(line):
            continue
        key, is_flat = KEY.match(text), is_flat and not is_inside
        title = key[1] if key and not is_inside and _TOP.fullmatch(key[1]) else ""
        # Where all indentation was lost, a description goes on to its events or a blank line.
        is_lost = is_flat and number == end and _is_open(sections) and not _PROMPT.match(text)
        if title and not _is_data(sections, title) and not (is_lost and title in sections):
            if title in sections or (title == "Name" and sections):
                break
            current = sections[title] = Section(text[len(title) + 1 :].strip())
        elif text == "Data" and "==" in "".join(lines[number + 1 : number + 2]):
            current = sections["Data"] = Section("")
        elif current and (is_inside or _is_data(sections, text)):
            current.lines.append(line[margin:])
        elif table := _table_of(text):
            current = sections.setdefault(table, Section(""))
            current.lines.append(line)
        elif current and (is_lost or _UNINDENTED.match(text)):
            current.lines.append(line)
        else:
            break
        end = number + 1
    return sections, max(end, start + 1)


def _is_open(sections: dict[str, Section]) -> bool:
    return {"Name", "Labels"} <= sections.keys() and sections.keys().isdisjoint(("Events", "Kind"))


def _is_data(sections: dict[str, Section], text: str) -> bool:
    """A ConfigMap's values are printed as they are, up to its events."""
    is_open = "Data" in sections and "Events" not in sections
    return is_open and text != "Events" and text != "Name" and not _PROMPT.match(text)


def _table_of(text: str) -> str:
    if EVENT.match(text) or _HEADERS["Events"].match(text):
        return "Events"
    return "Conditions" if CONDITION.match(text) or _HEADERS["Conditions"].match(text) else ""


DESCRIBE = Format("describe", openers.DESCRIBE, _parse)
