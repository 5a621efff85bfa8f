"""Runs heavy work in a process of its own.

A long match or a compile would hold the interpreter's lock against quick answers, and the memory
that it takes would stay with the server. And out of memory, numpy ends its process with status 1.
"""

import os
import pickle
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from kb.errors import NodefailError

TIMEOUT_SECONDS = 300
_PASSED_ON = (NodefailError, OSError, sqlite3.Error, MemoryError)
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # each reserves memory, and none would be used

P = ParamSpec("P")
T = TypeVar("T")


def run_in_child(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The function's result, or its own failure. The child ends by itself if we are killed."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((function, args, kwargs)),
            capture_output=True,
            check=True,
            timeout=TIMEOUT_SECONDS,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **_ONE_THREAD},
            start_new_session=True,  # Ctrl-C drains the server, which needs this result
        )
    except subprocess.TimeoutExpired as error:
        raise NodefailError(f"the work took over {TIMEOUT_SECONDS // 60} minutes") from error
    except subprocess.CalledProcessError as error:
        failed = f"a child process failed (exit status {error.returncode})"
        raise NodefailError(f"{failed}, perhaps for lack of memory") from error
    result = pickle.loads(child.stdout)
    if isinstance(result, _PASSED_ON):
        raise result
    return cast(T, result)


def _child() -> None:
    function, args, kwargs = pickle.load(sys.stdin.buffer)
    try:
        result = function(*args, **kwargs)
    except _PASSED_ON as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _child()
