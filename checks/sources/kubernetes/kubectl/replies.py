"""kubectl's short replies: its versions, and that there is nothing to show."""

import re
from collections.abc import Sequence

from checks.sources.kubernetes.kubectl.command import kind_named
from checks.sources.kubernetes.kubectl.printed import Printed
from checks.sources.output import openers
from checks.sources.output.output import Format, Parsed

_SERVER = re.compile(r'Server Version: (?:.{0,80}?GitVersion:")?(v\d+\.\d+[\w.+-]*)')
_NOTHING = re.compile(r"No resources found(?: in (\S+) namespace)?")
_NOT_FOUND = re.compile(r'\(NotFound\): ([\w.]+) "([^"]+)" not found')


def _parse(lines: Sequence[str], start: int, _: tuple[str, ...]) -> Parsed | None:
    if found := _NOTHING.search(lines[start]):
        return Parsed(Printed(is_listing=True, empty_in=found[1] or ""), start + 1)
    if found := _NOT_FOUND.search(lines[start]):
        return Parsed(Printed(not_found=((kind_named(found[1]), found[2]),)), start + 1)
    for number in range(start, min(start + 3, len(lines))):
        if openers.VERSION.match(lines[number]) and (found := _SERVER.search(lines[number])):
            return Parsed(Printed(version=found[1]), number + 1)
    return None


REPLY = Format("reply", openers.REPLY, _parse)
