"""What was run on a node: `df`, `free`, `ps`, `systemctl status`, `curl` and the like."""

import re
from collections.abc import Sequence

from checks.model.host import Host
from checks.sources.host import probes, usage
from checks.sources.output import openers
from checks.sources.output.output import Format, Parsed

_MOST_LINES, _LONGEST_LINE = 300, 500
_LONGEST_GAP = 15  # of lines that say nothing, within one output
_COMMAND = re.compile(openers.HOST_COMMAND)
_NEXT = re.compile(rf"```|{openers.PROMPT}(?!Total)\S")


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    has_command = bool(_COMMAND.match(lines[start]))
    command = lines[start][:_LONGEST_LINE] if has_command else " ".join(words)
    first, block = start + has_command, []
    for line in lines[first : first + _MOST_LINES]:
        if _NEXT.match(line) or _COMMAND.match(line):
            break
        block.append(line[:_LONGEST_LINE].rstrip())
    text, lead_in = "\n".join(block), "\n".join(lines[max(start - 2, 0) : start])
    found = [*usage.read(text, command), *probes.read(text, command, lead_in[-_LONGEST_LINE:])]
    measurements, end = [], first
    for offset, measurement in sorted(found, key=lambda each: each[0]):
        if (number := first + text.count("\n", 0, offset)) > end + _LONGEST_GAP:
            break
        measurements.append(measurement)
        end = number + 1
    if not measurements:
        return Parsed(None, first + len(block))
    return Parsed(Host(tuple(measurements)), end)


FORMAT = Format("host", openers.HOST, _parse)
