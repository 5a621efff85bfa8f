"""kubectl's tables: aligned or not, with their header or as the rows that grep left."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from checks.sources.kubernetes.fields import AGE
from checks.sources.kubernetes.kubectl.command import Command, kind_named, read_command
from checks.sources.kubernetes.kubectl.printed import LONGEST_LINE, MAX_OF_AN_OUTPUT, SEEN, Printed
from checks.sources.kubernetes.kubectl.rows import Row, is_sound, object_of
from checks.sources.output import openers
from checks.sources.output.output import ELISION, Format, Parsed
from kb.regions import ANY_ZONE

KindAndRow = tuple[str, Row]
_LEFT_OUT: KindAndRow = ("", {})  # a line that stands for rows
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
_PREFIXED = re.compile(r"([a-z][\w.]*)/[\w.-]+")  # a name where several kinds are listed
_HOST = re.compile(r"\s*ip-\d+-\S+\.internal(?: |$)")
# One that was cut or wrapped, as against the next command or a remark.
_PART_OF_A_ROW = re.compile(r"\s*[a-z0-9]+[.-][\w.-]+(?:  |$| \d)")


@lru_cache(maxsize=1024)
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
    told = next((kind for kind, telling in _TELLING if telling <= titles), "")
    name = "".join(first_row.split()["NAMESPACE" in titles :][:1])
    if told != "Event" and (prefixed := _PREFIXED.fullmatch(name)):
        return kind_named(prefixed[1])
    if command.kind and (command.custom_columns or not told or "NodeClass" in told):
        is_its_own = command.custom_columns or titles <= {"NAME", "READY", "AGE", "ROLE"}
        return command.kind if is_its_own else ""
    is_of_nodes = _HOST.match(first_row) and titles & {"GPU", "TAINTS"}
    return told or ("Node" if is_of_nodes else "")


def _bare(line: str) -> str:
    return line[:LONGEST_LINE].expandtabs().replace("```", "").rstrip(" `")


def _read_rows(
    lines: Sequence[str], start: int, read: Callable[[str], KindAndRow | None]
) -> tuple[list[KindAndRow], int]:
    """With the line after them. Of too many rows, those that show no trouble go first."""
    troubled, sound = (deque[tuple[int, KindAndRow]](maxlen=MAX_OF_AN_OUTPUT) for _ in range(2))
    end = start
    while end < len(lines) and (line := _bare(lines[end])) and (found := read(line)):
        (sound if is_sound(found[1]) else troubled).append((end, found))
        end += 1
    return [found for _, found in sorted([*troubled, *sound][:MAX_OF_AN_OUTPUT])], end


def _parse_table(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    starts = {found[0]: found.start() for found in _TITLE.finditer(_bare(lines[start]))}
    command, titles = read_command(words), list(starts)
    if len(starts) < 2 or not (kind := _kind(set(starts), _line(lines, start + 1), command)):
        return None

    def read(line: str) -> KindAndRow | None:
        if ELISION.match(line):
            return _LEFT_OUT
        row = _by_position(line, kind, starts) or _by_shape(line, kind, titles)
        return (kind, row) if row else None

    rows, end = _read_rows(lines, start + 1, read)
    objects = [object_of(kind, row, command) for _, row in rows if row]
    is_cut = _LEFT_OUT in rows or _PART_OF_A_ROW.match(_line(lines, end))
    printed = Printed(objects, not is_cut, is_trimmed=len(rows) < end - start - 1)
    return Parsed(printed, end) if objects else None


def _line(lines: Sequence[str], number: int) -> str:
    return _bare(lines[number]) if number < len(lines) else ""


def _headerless(line: str, command: Command) -> KindAndRow | None:
    if len(_ROW_MARK.findall(line)) > 1 and " Warning " not in line:
        return None  # several rows that lost their line breaks
    for kind, layout, wide in _LAYOUTS:
        titles = layout.split(",")
        for leading in ([], ["NAMESPACE"]) if kind not in _PLAIN or kind == command.kind else ():
            row = _by_shape(line, kind, [*leading, *titles, *filter(None, wide.split(","))])
            is_told = kind != "NodeClaim" or kind == command.kind or (row and row["CAPACITY"])
            if row and is_told and titles[-1] in row and row.get("VERSION") != "":
                return kind, row
    return None


def _parse_rows(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    command = read_command(words)
    rows, end = _read_rows(lines, start, lambda line: _headerless(line, command))
    objects = [object_of(kind, row, command) for kind, row in rows]
    printed = Printed(objects, "--no-headers" in words, is_trimmed=len(rows) < end - start)
    return Parsed(printed, end) if objects else None


TABLE = Format("table", openers.TABLE, _parse_table)
ROWS = Format("rows", openers.ROWS, _parse_rows)
