"""Typed access to an API object that may be partial, or of any shape at all."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

from checks.model.gap import NOT_SHOWN, Gap
from checks.model.kubernetes import Age

T = TypeVar("T")
AGE = r"(?:\d{1,5}[ydhms]){1,2}"
_SECONDS = {"y": 31_536_000, "d": 86_400, "h": 3600, "m": 60, "s": 1}
_RECENT = timedelta(minutes=15)


def duration(text: str) -> timedelta | None:
    """Of an age as kubectl prints it: `2d6h`."""
    if not re.fullmatch(AGE, text):
        return None
    return timedelta(seconds=sum(int(n) * _SECONDS[u] for n, u in re.findall(r"(\d+)(\D)", text)))


def moment(value: object) -> datetime | None:
    """Of a time as the API or `describe` writes it."""
    if not isinstance(value, str) or not value:
        return None
    try:
        time = datetime.fromisoformat(value) if value[0].isdigit() else parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return time.replace(tzinfo=time.tzinfo or UTC) if 2000 < time.year < 3000 else None


@dataclass(frozen=True)
class Clock:
    now: datetime | None = None
    is_exact: bool = True  # otherwise it may have been any time after `now`

    def age(self, value: object) -> Age:
        """A table gives an age where an object gives a time."""
        if isinstance(value, timedelta):
            return value
        if not self.now or not (time := moment(value)):
            return NOT_SHOWN
        age = max(self.now - time, timedelta())
        return age if self.is_exact or age > _RECENT else NOT_SHOWN


@dataclass(frozen=True, slots=True)
class Fields:
    data: Any
    clock: Clock = Clock()
    is_whole: bool = False  # so that what it leaves out is empty, and not unknown

    def raw(self, path: str) -> Any:
        value = self.data
        for key in path.split(".") if path else ():
            if not isinstance(value, dict):
                return None
            value = value.get(key)
        return value

    def at(self, path: str) -> "Fields":
        return Fields(self.raw(path), self.clock, self.is_whole)

    def each(self, path: str) -> list["Fields"]:
        items = self.raw(path)
        items = items if isinstance(items, list) else ()
        return [Fields(item, self.clock, self.is_whole) for item in items]

    def text(self, *paths: str) -> str:
        for path in paths:
            if (value := self.raw(path)) not in (None, "") and isinstance(value, str | int | float):
                return str(value)
        return ""

    def texts(self, path: str) -> tuple[str, ...]:
        return tuple(item.text("") for item in self.each(path))

    def mapping(self, path: str) -> dict[str, str]:
        found = self.raw(path)
        pairs = found.items() if isinstance(found, dict) else ()
        return {str(k): str(v) for k, v in pairs if isinstance(v, str | int | float)}

    def number(self, path: str) -> int | Gap:
        text = self.text(path)
        return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else NOT_SHOWN

    def age(self, *paths: str) -> Age:
        ages = (self.clock.age(self.raw(path)) for path in paths)
        return next((age for age in ages if not isinstance(age, Gap)), NOT_SHOWN)

    def shown(self, path: str, value: T) -> T | Gap:
        """The value that was read from the path, if the object says anything of it."""
        return value if self.is_whole or self.raw(path) is not None else NOT_SHOWN
