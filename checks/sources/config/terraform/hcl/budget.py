"""A bound on the work, so that no config takes more than seconds."""

import sys
import time
from collections.abc import Iterator
from typing import Any, TypeVar

from checks.model.gap import Undecided

_STEPS = 1_000_000
_RESERVE = 2_000_000  # that the roots of one preflight share
_OWN_STEPS = 100_000  # that each adds to it: a large real one takes half as many
_STEPS_A_SECOND = 100_000  # of processor time, for work that is far slower than its steps say
_HEAVIEST = 100_000
_DEEPEST = 60
_BYTES_A_VALUE = 64

T = TypeVar("T")


class Budget:
    def __init__(self, steps: float = _STEPS) -> None:
        self.left = self._given = steps
        self._started = time.thread_time()

    def spend(self, steps: float = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise Undecided("the config takes too long to evaluate")

    def pay_for_time(self) -> None:
        """A function may take any time on small arguments, as a pattern does to compile."""
        used = (time.thread_time() - self._started) * _STEPS_A_SECOND
        self.spend(max(0, self.left - (self._given - used)))

    def weigh(self, value: T) -> T:
        """Pays for a walk through it. A few lines can make a value of any size."""
        level: list[Any] = [value]
        weight = 0
        for _ in range(_DEEPEST):
            inner: list[Any] = []
            for each in level:
                if isinstance(each, str):
                    weight += sys.getsizeof(each) // _BYTES_A_VALUE
                elif isinstance(each, list | dict):
                    inner += (*each, *each.values()) if isinstance(each, dict) else each
                    if len(inner) > _HEAVIEST:
                        break
            level, weight = inner, weight + len(inner)
            if not level or weight > _HEAVIEST:
                break
        self.spend(weight / 2)
        if level or weight > _HEAVIEST:
            raise Undecided("a value is too large to work out")
        return value


def budgets() -> Iterator[Budget]:
    """One for each root in turn. After a few that use all of theirs, the rest get less."""
    reserve: float = _RESERVE
    while True:
        steps = min(reserve + _OWN_STEPS, _STEPS)
        yield (budget := Budget(steps))
        reserve += _OWN_STEPS - (steps - max(budget.left, 0))
