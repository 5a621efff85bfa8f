"""A group in Cluster Autoscaler's status, as the part of an Auto Scaling group that it shows."""

import re
from collections.abc import Sequence

from checks.sources.output import openers
from checks.sources.output.output import Format, Parsed

_KEYS = {"cloudProviderTarget": "DesiredCapacity", "minSize": "MinSize", "maxSize": "MaxSize"}
_SIZE = re.compile(rf"({'|'.join(_KEYS)})(?:=|: )(\d{{1,9}})")
_NAME = re.compile(r"(?i)[ -]*name: +(\S+)")
_REACH = 20  # lines from a group's name to its sizes


def _parse(lines: Sequence[str], start: int, _: tuple[str, ...]) -> Parsed | None:
    own = lines[start : start + (1 if "maxSize" in lines[start] else len(_KEYS))]
    sizes = {_KEYS[key]: int(value) for key, value in _SIZE.findall("\n".join(own))}
    names = [found[1] for x in lines[max(start - _REACH, 0) : start] if (found := _NAME.match(x))]
    if len(sizes) < len(_KEYS) or not names:
        return None
    return Parsed([{"AutoScalingGroupName": names[-1], **sizes}], start + len(own))


STATUS = Format("json", openers.AUTOSCALER_STATUS, _parse)
