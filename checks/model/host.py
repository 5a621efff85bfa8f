"""What commands that were run on a node show of it."""

from dataclasses import dataclass
from typing import Literal, TypeVar

GIB = 2**30
API_ENDPOINT = "$ENDPOINT"  # the name of a cluster's, where a variable hides it


@dataclass(frozen=True)
class Measurement:
    name: str


@dataclass(frozen=True)
class Gauge(Measurement):
    """A number of the kernel's or a daemon's, such as `nf_conntrack_count`."""

    value: float


@dataclass(frozen=True)
class Mount(Measurement):
    size: float  # in bytes
    use: int  # in percent


@dataclass(frozen=True)
class Inodes(Measurement):
    use: int  # in percent


@dataclass(frozen=True)
class Directory(Measurement):
    size: float


@dataclass(frozen=True)
class RamDisk(Measurement):
    """An `emptyDir` in memory."""

    used: float


@dataclass(frozen=True)
class Process(Measurement):
    """Or a pod. What was not printed is zero."""

    pid: str = ""
    memory: float = 0  # in bytes
    memory_use: float = 0  # in percent of the node's
    cpu_use: float = 0  # in percent of one core
    threads: float = 0


@dataclass(frozen=True)
class Killed(Measurement):
    """A process, by the kernel, when the whole node was out of memory."""

    memory: float


@dataclass(frozen=True)
class Service(Measurement):
    state: str  # as systemd words it: `active (running)`
    has_log: bool = False


@dataclass(frozen=True)
class Probe(Measurement):
    """A try to reach or look up a host, or a GPU's driver."""

    result: str
    port: str = ""
    address: str = ""  # that the name resolved to
    origin: Literal["node", "pod", "client"] = "node"


M = TypeVar("M", bound=Measurement)


@dataclass(frozen=True)
class Host:
    measurements: tuple[Measurement, ...] = ()  # oldest first

    def all(self, kind: type[M]) -> list[M]:
        return [each for each in self.measurements if isinstance(each, kind)]

    def latest(self, kind: type[M]) -> list[M]:
        """One of each name."""
        return [*{each.name: each for each in self.all(kind)}.values()]

    def gauge(self, name: str) -> float | None:
        return next((each.value for each in self.latest(Gauge) if each.name == name), None)
