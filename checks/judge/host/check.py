"""A check of what was run on a node."""

from collections.abc import Callable
from dataclasses import dataclass

from checks.judge.check import Outcome
from checks.model.host import GIB, Host

Judge = Callable[[Host], Outcome | None]


@dataclass(frozen=True)
class HostCheck:
    name: str
    rules: tuple[str, ...]  # all that it can name; the first unless an outcome says otherwise
    judge: Judge
    settles: tuple[str, ...]  # the rules that passing rules out


def check(name: str, *settles: str, also: tuple[str, ...] = ()) -> Callable[[Judge], HostCheck]:
    """It can name the rules that it settles, and `also` these."""
    return lambda judge: HostCheck(name, (*settles, *also), judge, settles)


def size(count: float) -> str:
    return f"{round(count / GIB, 1):g} GiB" if count >= GIB else f"{count / 2**20:.0f} MiB"
