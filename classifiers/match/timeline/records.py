"""One line of a log: which program wrote it, when, and how it sounds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from classifiers.text.patterns import linear, searchable
from classifiers.text.split import shape
from classifiers.text.tone import TROUBLE, shows_trouble
from kb.recoveries import Course, Stage, courses, log_words, object_kinds

PLAIN = "plain"  # the program of a line that has no header
DAY = 86_400
_HEAD_CHARS = 240

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_DAYS_BEFORE = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334)
_CLOCK = re.compile(r"(\d(?<![\d:]\d)\d):(\d\d):(\d\d(?:\.\d+)?)")
_DATE = re.compile(
    rf"(?:\b[IWEF]|\d{{4}}[-/])([01]\d)[-/]?(\d\d)[T ]+$|({_MONTHS.replace(' ', '|')}) +(\d\d?) $"
)
_COUNTED = re.compile(r'^\[ *(\d+\.\d+)\]|"ts": ?(\d{10}(?:\.\d+)?)')
_POD_PREFIX = re.compile(r"\[pod/([\w.-]+)/([\w-]+)\] ")
# What grep, an indent or Docker's envelope put before a line's own header.
_MARGIN = re.compile(r' {1,8}(?=\S)|\{"log": ?"|(?:[\w.-]*/[\w./-]+:)?(?:\d+:(?!\d\d[:.]))?')
# The journal prints its times in a dozen ways, and a log shipper adds a stream's name.
_SYSLOG = re.compile(
    r"(?:<\d+>)?(?:(?:[\w./-]+ +){0,5}?(?:\[ *\d+\.\d+\]|\S*\d[\d:]{5}\S*) "
    r"(?:[\w:.+/-]+ +){0,5}?)??(?:([A-Za-z][\w.-]*) )?"
    r"([A-Za-z(][\w.@()-]*)(?:\[(\d+)\]|(?<=kernel)|(?<=cloud-init)|(?<=kubelet)|(?<=containerd)): "
)
_FORMATS = re.compile(
    r"(?P<klog>(?:\S+ ){0,3}[IWEF]\d{4} \d\d:)|(?P<eksctl>(?:\S+ ){0,2}\[[ℹ✔✖▶!]\])"
    r"|(?P<json>(?:\S+ ){0,3}\{.{0,200}\"(?:level|severity|msg|message)\":)"
    r"|(?P<logfmt>(?:time|ts|level)=)|(?P<systemd>\[(?: +OK +|FAILED|DEPEND| TIME )\]| {9}Start)"
    r"|(?P<kernel>\[ *\d+\.\d+\] )|(?P<levelled>\d{4}/\d\d/\d\d \d\d:"
    r"|(?:\S+\s+){0,3}\[?(?:DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|INF|WRN|ERR)\b|(?:info|warn) )"
)
_LEVEL = re.compile(
    r"\b([IWEF])\d{4} \d\d:|(?:level|severity)\"?[=:] ?\"?([A-Za-z])"
    r"|\b(?=(?:DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)\b)(\w)|(\[!\])"
)
_UNIT = re.compile(
    r"([A-Za-z0-9]+)[\w@-]*\.service|(?:Start(?:ed|ing)|Finished|Failed to start) (.*\w)"
)


class Time(NamedTuple):
    clock: str  # times of different clocks cannot be compared
    seconds: float


@dataclass(frozen=True)
class Record:
    number: int
    text: str
    program: str  # its name where the line gives it, and otherwise the line's format
    host: str  # the machine or pod, if the line says
    process: str
    time: Time | None

    @cached_property
    def data(self) -> bytes:
        return searchable(self.text)

    @cached_property
    def shape(self) -> str:
        return shape(self.text)

    @cached_property
    def level(self) -> str:
        """The level's first letter, in lower case."""
        found = _LEVEL.search(self.text, 0, _HEAD_CHARS)
        return found[found.lastindex or 0].lower().replace("[!]", "w") if found else ""

    def says(self, words: str) -> bool:
        """Whether it has one of these `words` of kb/recoveries.yaml."""
        return bool(linear(any_of(words)).search(self.data))

    @cached_property
    def is_fatal(self) -> bool:
        return self.level in ("f", "p") or (self.says("fatal") and not self.is_harmless)

    @cached_property
    def is_harmless(self) -> bool:
        return self.says("harmless")

    @cached_property
    def is_stalled(self) -> bool:
        return self.says("stalled")

    @cached_property
    def is_troubled(self) -> bool:
        if not linear(_any_trouble()).search(self.data) and self.level not in ("e", "f", "p"):
            return False  # most lines, at one search
        sounds_so = shows_trouble(self.text) or self.level == "e" or self.is_stalled
        return self.is_fatal or (sounds_so and not self.is_harmless)

    @cached_property
    def is_success(self) -> bool:
        return self.says("success") and not self.is_troubled

    @cached_property
    def stage(self) -> tuple[Course, Stage] | None:
        """Of a failure: the first course that it belongs to, and the last stage that fits."""
        for course in _courses_of(self.program):
            for stage in reversed(course.stages):
                if stage.about and linear(stage.about).search(self.data):
                    return course, stage
            if course.takes_the_rest:
                return course, course.stages[-1]
        return None

    @property
    def names_its_stage(self) -> bool:
        """As against having the last stage of a course that takes the rest."""
        about = self.stage[1].about if self.stage else ""
        return bool(about and linear(about).search(self.data))

    @cached_property
    def names(self) -> dict[str, str]:
        """The objects that it names, by kind."""
        found = {kind: linear(each.name).search(self.data) for kind, each in object_kinds().items()}
        return {
            kind: next(filter(None, name.groups())).decode("latin-1").lower()
            for kind, name in found.items()
            if name
        }

    @cached_property
    def subject(self) -> dict[str, str]:
        """Of a failure: the objects that its course tells apart."""
        kinds = self.stage[0].objects if self.stage else self.names
        return {kind: self.names[kind] for kind in kinds if kind in self.names}

    def shares_host(self, other: "Record") -> bool:
        return self.host == other.host or not (self.host and other.host)


def read_record(number: int, text: str, typed: str) -> Record:
    """`typed` is the same line with the timestamp that cleaning took off."""
    host = program = process = ""
    text = _MARGIN.sub("", text, count=1)
    if prefix := _POD_PREFIX.match(text):
        host, program = prefix.groups()
    elif tagged := _SYSLOG.match(text[:_HEAD_CHARS]):
        host, program, process = (part or "" for part in tagged.groups())
        host = "" if host == "localhost" else host.partition(".")[0]
    elif found := _FORMATS.match(text[:_HEAD_CHARS]):
        program = found.lastgroup or ""
    # What systemd says of a unit is part of that program's story.
    if program == "systemd" and (unit := _UNIT.search(text[:_HEAD_CHARS])):
        program, process = (unit[1] or unit[2]).lower(), ""
    # A program's own time is truer than that at which a log shipper passed its line on.
    time = _time(text[:_HEAD_CHARS]) if program in ("klog", "json", "logfmt") else None
    time = time or _time(typed[:_HEAD_CHARS])
    return Record(number, text, program.removesuffix(".sh") or PLAIN, host, process, time)


def seconds_between(earlier: Record, later: Record) -> float | None:
    if not earlier.time or not later.time or earlier.time.clock != later.time.clock:
        return None
    seconds = later.time.seconds - earlier.time.seconds
    # Dates are read without their year, and some logs have none.
    for period in (DAY, 365 * DAY):
        if -period < seconds < -period + DAY / 12:
            return seconds + period
    return seconds


def _time(head: str) -> Time | None:
    clock = _CLOCK.search(head)
    counted = _COUNTED.search(head) if head.startswith("[") or '"ts"' in head else None
    if counted and not (clock and clock.start() < counted.start()):
        return Time("uptime" if counted[1] else "epoch", float(counted[1] or counted[2]))
    if not clock:
        return None
    day = 0
    if date := _DATE.search(head, max(clock.start() - 14, 0), clock.start()):
        month = int(date[1]) if date[1] else _MONTHS.index(date[3]) // 4 + 1
        day = _DAYS_BEFORE[(month - 1) % 12] + int(date[2] or date[4])
    seconds = day * DAY + int(clock[1]) * 3600 + int(clock[2]) * 60 + float(clock[3])
    return Time("calendar" if date else "day", seconds)


def _courses_of(program: str) -> Iterator[Course]:
    return (course for course in courses() if re.fullmatch(course.programs, program))


@cache
def any_of(words: str) -> str:
    return "|".join(log_words(words))


@cache
def _any_trouble() -> str:
    return "|".join([TROUBLE, any_of("stalled"), any_of("fatal")])
