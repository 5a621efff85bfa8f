"""How long work takes, and how much memory."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

NODEFAIL = (sys.executable, "-m", "bot")
# A child's peak counts from that of its parent, so a small one starts it.
_PEAK_OF = (
    "import resource, subprocess, sys; "
    "status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode; "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss); sys.exit(status > 1)"
)
_UNITS_IN_A_MEGABYTE = 1_000_000 / (1 if sys.platform == "darwin" else 1024)


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The best of a few runs, which is the one that other processes disturbed least."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run(*command: object, **options: Any) -> bytes:
    """Its output. Status 1 is a finding or the lack of one, and no failure."""
    done = subprocess.run([*map(str, command)], capture_output=True, **options)
    assert done.returncode in (0, 1), done.stderr.decode()
    return done.stdout


def seconds_and_megabytes(*command: object) -> tuple[float, float]:
    """Of one run, from its start to its exit."""
    start = time.perf_counter()
    measured = [sys.executable, "-c", _PEAK_OF, *map(str, command)]
    peak = subprocess.run(measured, check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - start, int(peak) / _UNITS_IN_A_MEGABYTE
