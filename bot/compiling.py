"""Shows that the rules are being compiled, which a first start spends some seconds on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_WHAT = "nodefail: compiling the rules, once for each change to them; it takes about 10 seconds"


@contextmanager
def shown() -> Iterator[None]:
    """On standard error: a spinner with a clock on a terminal, and else two lines."""
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    console, started = Console(stderr=True, highlight=False), time.monotonic()
    if console.is_interactive:
        columns = (SpinnerColumn(), _WHAT, TimeElapsedColumn())
        with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
            progress.add_task("")
            yield
    else:
        console.out(_WHAT)
        yield
        console.out(f"nodefail: compiled in {time.monotonic() - started:.0f} s")
