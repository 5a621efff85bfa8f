"""What a node has and uses: disks, memory, processes, counters and services."""

import re
from collections.abc import Iterator

from checks.model.host import (
    Directory,
    Gauge,
    Inodes,
    Killed,
    Measurement,
    Mount,
    Process,
    RamDisk,
    Service,
)

Found = Iterator[tuple[int, Measurement]]  # each with an offset in its last line

_SIZE = r"\d{1,15}(?:\.\d+)?(?:[KMGTkmgt]i?B?|B)?"
_DF = re.compile(rf"(?m)^ *(\S+)\s+(?:[a-z]\w+ +)?({_SIZE}) +\S+ +\S+ +(\d{{1,3}})% +(/\S*)")
_DU = re.compile(rf"(?m)^ *({_SIZE})[ \t]+(\S+)(?= *(?:$|<-|#))")
_LS = re.compile(rf"(?m)^-[-rwx]{{9}}\S* +\d+ \S+ +\S+ +({_SIZE}) .* (/\S+)$")
_CRICTL = re.compile(rf"(?m)^ *([0-9a-f]{{13}}) +(?:(\S+) +)?[\d.]+ +{_SIZE} +({_SIZE}) +\d+")
_JOURNAL = re.compile(rf"journals take up ({_SIZE})")
_KILLED = re.compile(
    r"(?<!cgroup )Out of memory: Killed process (\d+) \((.+?)\).*?anon-rss:(\d+)kB"
)
_UNIT = re.compile(
    r"(?m)^\W*([\w-]+)\.service - .*(?:\n.*){0,8}?\n *Active: (\w+(?: \([^)\n]*\))?)"
)
_ACTIVE = re.compile(r"(?m)^ *(?:Active: )?((?:in)?active|failed|activating)(?:$| \([^)\n]*\))")
_LOG_LINE = re.compile(r"(?m)^\w{3} +\d+ \d\d:\d\d:\d\d ")
# A group's name is its gauge's.
_GAUGES = re.compile(
    rf"^ *Mem: +(?P<memory>{_SIZE})(?: +\S+){{4}} +(?P<memory_available>{_SIZE})$"
    r"|^(?:fs.file-nr = )?(?P<open_files>\d+)\s+0\s+(?P<most_files>\d+)$"
    r"|^System time +: (?P<clock_offset>\d+\.\d+) seconds"
    r"|^%Cpu.*?(?P<iowait>\d+\.\d) wa,.*?(?P<steal>\d+\.\d) st",
    re.M,
)
_COUNTER = re.compile(r"(nf_conntrack_(?:count|max)|[a-z_]{3,12}_allowance_exceeded) ?[:=] *(\d+)")
_SYNCHRONIZED = re.compile(r"(?:Leap status +|(?:clock|NTP) synchronized): (Normal|yes|Not|no)")
_ASKED = re.compile(r"conntrack_(?:\{count,max\}|count|max)|conntrack -C")
_COLUMNS = {
    "%MEM": "memory_use",
    "%CPU": "cpu_use",
    "NLWP": "threads",
    "THCNT": "threads",
    "RSS": "memory",
    "RES": "memory",
    "MEMORY(bytes)": "memory",
    "CPU(cores)": "cpu_use",
}
_PROCESSES = re.compile(r"(?m)^(?=.*(?:%MEM|%CPU|NLWP|THCNT|RSS|MEMORY\(bytes\)$))[ \w%+()]+$")


def read(text: str, command: str) -> Found:
    for reader in (_mounts, _directories, _gauges, _processes, _services):
        yield from reader(text, command)


def _bytes(size: str, unit: str = "K") -> float:
    number = size.rstrip("BiKMGTkmgt")
    return float(number) * 1024.0 ** "BKMGT".index((size[len(number) :] or unit)[0].upper())


def _mounts(text: str, command: str) -> Found:
    for row in _DF.finditer(text):
        device, size, use, path = row.groups()
        if device == "tmpfs" and "empty-dir" in path:
            yield row.end(), RamDisk(path, _bytes(size) * int(use) / 100)
        elif not re.match(r"/dev/(?!loop)|overlay", device):
            yield row.end(), Measurement(path)
        elif "IUse%" in text[: row.start()].rpartition("Filesystem")[2] or (
            "Filesystem" not in text and re.search(r"df -\w*i", command)
        ):
            yield row.end(), Inodes(path, int(use))
        else:
            # Bottlerocket's root is an image, and so is always full.
            is_image = _bytes(size) < _bytes("4G") and path in ("/", "/.bottlerocket/rootfs")
            yield row.end(), Measurement(path) if is_image else Mount(path, _bytes(size), int(use))


def _directories(text: str, command: str) -> Found:
    is_du, inside = re.search(r"\bdu ", command), re.search(r"(?:cd |:)(/[\w/.-]+)", command)
    unit = "M" if re.search(r"du -\w*m\b", command) else "K"
    for row in _DU.finditer(text) if "--inodes" not in command else ():
        size, path = row.groups()
        if is_du or (path.startswith("/") and not size.isdigit()):
            path = f"{inside[1]}/{path.removeprefix('./')}" if inside and path[0] != "/" else path
            yield row.end(), Directory(path.rstrip("/"), _bytes(size, unit))
    for row in _LS.finditer(text):
        yield row.end(), Directory(row[2], _bytes(row[1], "B"))
    for row in _CRICTL.finditer(text):
        yield row.end(), Directory(f"container {row[2] or row[1]}", _bytes(row[3]))
    for found in _JOURNAL.finditer(text):
        yield found.end(), Directory("/var/log/journal", _bytes(found[1]))


def _gauges(text: str, command: str) -> Found:
    unit = next(iter(re.findall(r"free -\w*([mg])", command)), "K")
    for found in _GAUGES.finditer(text):
        for name, value in found.groupdict().items():
            if value:
                number = _bytes(value, unit) if "memory" in name else float(value)
                yield found.end(), Gauge(name, number)
    for found in _COUNTER.finditer(text):
        yield found.end(), Gauge(found[1], float(found[2]))
    for found in _SYNCHRONIZED.finditer(text):
        yield found.end(), Gauge("clock_synchronized", found[1] in ("Normal", "yes"))
    # `cat` prints bare numbers, in the order of its files.
    asked = re.findall("count|max", " ".join(_ASKED.findall(command)).replace("-C", "count"))
    for name, found in zip(asked, re.finditer(r"(?m)^\d+$", text), strict=False):
        yield found.end(), Gauge(f"nf_conntrack_{name}", float(found[0]))


def _processes(text: str, command: str) -> Found:
    """Of `ps`, `top` and `kubectl top pods`, by the titles of their columns."""
    for found in _KILLED.finditer(text):
        yield found.end(), Killed(found[2], _bytes(found[3]))
    if not (header := _PROCESSES.search(text)):
        return
    titles, offset = header[0].split(), header.end()
    for line in text[offset + 1 :].split("\n"):
        row = dict(zip(titles, line.split(None, len(titles) - 1), strict=False))
        cells = {title: row.get(title, "") for title in titles if title in _COLUMNS}
        if not cells or not all(re.fullmatch(_SIZE, cell) for cell in cells.values()):
            return
        numbers = {_COLUMNS[title]: _number(title, cell) for title, cell in cells.items()}
        program = (row.get("COMMAND") or row.get("CMD") or "").partition(" ")[0].rpartition("/")[2]
        pod = "/".join(filter(None, (row.get("NAMESPACE"), row.get("POD") or row.get("NAME"))))
        offset += len(line) + 1
        yield offset, Process(program or pod, row.get("PID", ""), **numbers)


def _number(title: str, cell: str) -> float:
    if title == "CPU(cores)":
        return _bytes(cell.removesuffix("m"), "B") / (10 if cell.endswith("m") else 0.01)
    return _bytes(cell, "K" if _COLUMNS[title] == "memory" else "B")


def _services(text: str, command: str) -> Found:
    has_log = bool(_LOG_LINE.search(text))
    if units := [*_UNIT.finditer(text)]:
        yield from ((each.end(), Service(each[1], each[2], has_log)) for each in units)
    elif asked := re.search(r"systemctl (?:status|is-active) ([\w. -]+)", command):
        names = (word.removesuffix(".service") for word in asked[1].split() if word[0] != "-")
        for name, found in zip(names, _ACTIVE.finditer(text), strict=False):
            yield found.end(), Service(name, found[0].strip().removeprefix("Active: "), has_log)
