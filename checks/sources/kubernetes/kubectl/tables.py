"""kubectl's tables: aligned or not, with their header or as the rows that grep left."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from checks.model.gap import Json
from checks.sources.kubernetes.fields import AGE
from checks.sources.kubernetes.kubectl.command import Command, kind_named, read_command
from checks.sources.kubernetes.kubectl.printed import SEEN, Printed
from checks.sources.kubernetes.kubectl.rows import Row, object_of
from checks.sources.output import openers
from checks.sources.output.output import ELISION, Format, Parsed
from kb.regions import ANY_ZONE

_LONGEST_LINE = 20_000
_TITLE = re.compile(
    r"(?:LAST|FIRST) SEEN|NOMINATED NODE|READINESS GATES|MIN AVAILABLE|MAX UNAVAILABLE"
    r"|ALLOWED DISRUPTIONS|NODE SELECTOR|ACCESS MODES|RECLAIM POLICY|\S+"
)
# The columns that tell a kind, the more particular first.
_TELLING = (
    ("Event", {"REASON", "OBJECT", "MESSAGE"}),
    ("Pod", {"READY", "STATUS", "RESTARTS"}),
    ("Node", {"STATUS", "ROLES", "VERSION"}),
    ("Node", {"MEMORY(bytes)", "MEMORY%"}),
    ("Node", {"MEMORY(bytes)", "MEMORY(%)"}),
    ("DaemonSet", {"DESIRED", "READY", "NODE SELECTOR"}),
    ("Deployment", {"READY", "UP-TO-DATE", "AVAILABLE"}),
    ("PodDisruptionBudget", {"ALLOWED DISRUPTIONS"}),
    ("CertificateSigningRequest", {"REQUESTOR", "CONDITION"}),
    ("EndpointSlice", {"ADDRESSTYPE", "ENDPOINTS"}),
    ("Endpoints", {"ENDPOINTS", "AGE"}),
    ("ValidatingWebhookConfiguration", {"WEBHOOKS", "AGE"}),
    ("NodeClaim", {"TYPE", "ZONE", "NODE", "READY"}),
    ("NodePool", {"NODECLASS"}),
    ("NodeClass", {"ROLE", "READY", "AGE"}),
    ("PersistentVolume", {"RECLAIM POLICY", "CLAIM"}),
    ("PersistentVolumeClaim", {"STATUS", "VOLUME", "STORAGECLASS"}),
    ("StorageClass", {"PROVISIONER", "RECLAIMPOLICY"}),
)
_TIME = rf"{AGE}|<unknown>|<invalid>"
_NAME = r"[a-z0-9][\w.:/-]*"
_COUNT = r"\d+%?|N/A"
# What a cell looks like. One that may be empty ends in `|`. Any other column holds one word.
_CELLS = {
    "NAME": rf"{_NAME}(?: \(default\))?",
    "NAMESPACE": r"[a-z0-9][a-z0-9-]*",
    "AGE": _TIME,
    "LAST SEEN": rf"{SEEN}|\d{{4}}-\S+",
    "RESTARTS": r"\d+(?: +\(\S+ ago\))?",
    "READY": r"\d+(?:/\d+)?|True|False|Unknown|",
    "MIN AVAILABLE": _COUNT,
    "MAX UNAVAILABLE": _COUNT,
    **dict.fromkeys(("DESIRED", "CURRENT", "UP-TO-DATE", "AVAILABLE"), r"\d+"),
    "ALLOWED DISRUPTIONS": r"\d+",
    "OS-IMAGE": r".+?(?= +\d+\.\d+\.\d+\S* +\S+://)|\S+",
    "MESSAGE": r".*",
    "SUBOBJECT": r"spec\.\S+|",
    "SOURCE": r"[a-z][\w./-]*(?:, \S+)?|",
    "ENDPOINTS": r"<\w+>|[\da-f\[][\da-f:.,\[\]]*[.:][\d,.:]+(?: \+ \d+ more\.*)?|",
    "TAINTS": r"\[.*\]|\S+",
    "NODES": r"\d+|",
    "WEIGHT": r"\d+(?= +\S+ +\S)|",
    "STORAGECLASS": rf"(?!(?:{AGE})$){_NAME}|",
    "ACCESS MODES": r"R[A-Z,]+|",
    "Node STATUS": r"(?:Ready|NotReady|Unknown)(?:,\w+)?",
    "Node VERSION": r"v\d\S*|",
    "Pod READY": r"\d+/\d+",
    "Pod STATUS": r"[A-Z][\w:/.-]*",
    "Event TYPE": r"Normal|Warning",
    "Event OBJECT": r"[\w.]+/\S*",
    "NodeClaim TYPE": r"[a-z][\w-]*\.[\w-]+|",
    "NodeClaim CAPACITY": r"spot|on-demand|reserved|",
    "NodeClaim ZONE": rf"{ANY_ZONE}|test-zone-\w+|",
    "NodeClaim NODE": r"(?:ip|i)-\S+|",
    "NodeClaim IMAGEID": r"ami-\w+|",
    "NodeClaim ID": r"aws:\S+|",
    "PersistentVolume CLAIM": r"\S+/\S+|",
    "PersistentVolume REASON": r"[A-Z]\w+|",
    "PersistentVolumeClaim VOLUME": r"\S+(?= +\d+\w*i? +R[WO])|",
    "PersistentVolumeClaim CAPACITY": r"\d\w*(?= +R[WO])|",
    "CertificateSigningRequest SIGNERNAME": r"\S+\.\S+/\S+",
    "CertificateSigningRequest CONDITION": r"(?:Pending|Approved|Denied)\S*",
}
# For rows without a header. What `-o wide` adds is optional, and only some of it matters.
_LAYOUTS = (
    ("Pod", "NAME,READY,STATUS,RESTARTS,AGE", "IP,NODE"),
    ("Node", "NAME,STATUS,ROLES,AGE,VERSION", ""),
    ("Event", "LAST SEEN,TYPE,REASON,OBJECT,MESSAGE", ""),
    ("DaemonSet", "NAME,DESIRED,CURRENT,READY,UP-TO-DATE,AVAILABLE,NODE SELECTOR,AGE", ""),
    ("PodDisruptionBudget", "NAME,MIN AVAILABLE,MAX UNAVAILABLE,ALLOWED DISRUPTIONS,AGE", ""),
    ("CertificateSigningRequest", "NAME,AGE,SIGNERNAME,REQUESTOR,REQUESTEDDURATION,CONDITION", ""),
    ("Deployment", "NAME,READY,UP-TO-DATE,AVAILABLE,AGE", ""),
    ("NodeClaim", "NAME,TYPE,CAPACITY,ZONE,NODE,READY,AGE", "IMAGEID,ID,NODEPOOL,NODECLASS"),
    ("NodePool", "NAME,NODECLASS,NODES,READY,AGE", ""),
    ("EC2NodeClass", "NAME,READY,AGE", ""),
    ("Endpoints", "NAME,ENDPOINTS,AGE", ""),
)
_ROW_MARK = re.compile(r" (?:\d+/\d+ +[A-Z]|(?:Not)?Ready[ ,])")
_PLAIN = ("NodePool", "EC2NodeClass", "Endpoints")  # too plain to tell without the command


@cache
def _cell(kind: str, title: str) -> re.Pattern[str]:
    shape = _CELLS.get(f"{kind} {title}") or _CELLS.get(title, r"\S+")
    return re.compile(rf"(?:({shape.removesuffix('|')})(?:\s+|$)){'?' * shape.endswith('|')}")


def _by_shape(line: str, kind: str, titles: Sequence[str]) -> Row | None:
    """Each cell by what it looks like. The row may stop early once its age has been read."""
    row: Row = {}
    line, position = line.strip(), 0
    for title in titles:
        if position == len(line) and ("AGE" in row or "RESTARTS" in row):
            break
        if not (found := _cell(kind, title).match(line, position)):
            return row if "AGE" in row and kind != "CertificateSigningRequest" else None
        row[title], position = found[1] or "", found.end()
    return row


def _by_position(line: str, kind: str, starts: dict[str, int]) -> Row | None:
    edges = [*starts.values(), len(line) + 1]
    cells = [line[a:b] for a, b in pairwise(edges)]
    is_aligned = all(line[a - 2 : a].strip() == "" for a in edges[1:-1]) and not any(
        cell.startswith(" ") and cell.strip() for cell in cells
    )
    row = dict(zip(starts, map(str.strip, cells), strict=True))
    checked = (title for title in ("NAME", "AGE", "LAST SEEN") if title in row)
    fits = len(line) > edges[1] and all(_cell(kind, t).fullmatch(row[t]) for t in checked)
    return row if is_aligned and fits else None


def _kind(titles: set[str], first_row: str, command: Command) -> str:
    prefix = re.match(r"\s*(?:\S+ +)?([a-z][\w.]*)/[\w.-]+ ", first_row)
    told = next((kind for kind, telling in _TELLING if telling <= titles), "")
    if (
        prefix
        and told != "Event"
        and first_row.split()["NAMESPACE" in titles].startswith(prefix[1])
    ):
        return kind_named(prefix[1])
    if command.kind and (command.custom_columns or not told or "NodeClass" in told):
        is_its_own = command.custom_columns or titles <= {"NAME", "READY", "AGE", "ROLE"}
        return command.kind if is_its_own else ""
    return told or (
        "Node"
        if re.match(r"\s*ip-\d+-\S+\.internal ", first_row) and titles & {"GPU", "TAINTS"}
        else ""
    )


def _bare(line: str) -> str:
    return line[:_LONGEST_LINE].expandtabs().replace("```", "").rstrip(" `")


def _parse_table(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    starts = {found[0]: found.start() for found in _TITLE.finditer(_bare(lines[start]))}
    command, following = read_command(words), "".join(lines[start + 1 : start + 2])
    if len(starts) < 2 or not (kind := _kind(set(starts), _bare(following) + " ", command)):
        return None
    objects: list[Json] = []
    end, is_cut = start + 1, False
    while end < len(lines) and (line := _bare(lines[end])):
        if ELISION.match(line):
            is_cut = True
        elif row := _by_position(line, kind, starts) or _by_shape(line, kind, list(starts)):
            objects.append(object_of(kind, row, command))
        else:
            # The rest of a row that was cut or wrapped, as against the next command or remark.
            is_cut |= bool(re.match(r"\s*[a-z0-9]+[.-][\w.-]+(?:  |$| \d)", line))
            break
        end += 1
    return Parsed(Printed(objects, is_listing=not is_cut), end) if objects else None


def _headerless(line: str, command: Command) -> Json | None:
    if len(_ROW_MARK.findall(line)) > 1 and " Warning " not in line:
        return None  # several rows that lost their line breaks
    for kind, layout, wide in _LAYOUTS:
        titles = layout.split(",")
        for leading in ([], ["NAMESPACE"]) if kind not in _PLAIN or kind == command.kind else ():
            row = _by_shape(line, kind, [*leading, *titles, *filter(None, wide.split(","))])
            is_told = kind != "NodeClaim" or kind == command.kind or (row and row["CAPACITY"])
            if row and is_told and titles[-1] in row and row.get("VERSION") != "":
                return object_of(kind, row, command)
    return None


def _parse_rows(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    command, objects = read_command(words), list[Json]()
    for number in range(start, len(lines)):
        if not (found := _headerless(_bare(lines[number]), command)):
            break
        objects.append(found)
    is_listing = "--no-headers" in words
    return Parsed(Printed(objects, is_listing), start + len(objects)) if objects else None


TABLE = Format(
    "table",
    openers.TABLE,
    _parse_table,
)
ROWS = Format(
    "rows",
    openers.ROWS,
    _parse_rows,
)
