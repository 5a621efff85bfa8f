"""When a paste was printed, by its own times. It may be days old."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from checks.model.gap import Json
from checks.sources.kubernetes.fields import Clock, Fields, moment

_BEATS = ("lastHeartbeatTime", "renewTime", "lastTimestamp", "lastObservedTime", "eventTime")
_CHANGES = ("creationTimestamp", "lastTransitionTime", "startedAt", "finishedAt", "startTime")


def clock_of(outputs: list[list[Json]]) -> Clock:
    """Their newest time stands for now. A heartbeat makes that exact."""
    times = [pair for objects in outputs for pair in _times(objects)]
    for first, *rest in filter(None, outputs):
        # A description gives its events' ages, and the object was there before the oldest.
        born = moment(Fields(first).raw("metadata.creationTimestamp"))
        ages = [x.get(k) for x in rest for k in ("firstTimestamp", "lastTimestamp")]
        if born and (known_ages := [age for age in ages if isinstance(age, timedelta)]):
            times.append((born + min(max(known_ages), timedelta(days=1)), True))
    now = max((time for time, _ in times), default=None)
    return Clock(now, any(is_beat for _, is_beat in times))


def _times(data: Any) -> Iterator[tuple[datetime, bool]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from _times(value)
        elif (key in _BEATS or key in _CHANGES) and (time := moment(value)):
            yield time, key in _BEATS
