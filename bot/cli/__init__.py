"""The `nodefail` command. It imports nothing before it can report a failure."""

import gc
import io
import os
import sys

_OBJECTS_OF_A_START = 200_000  # hardly any are garbage, so looking for it is a tenth of a short run


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.argv[1:2] not in (["serve"], ["mcp"], ["chat"]):  # these go on, and must collect
        gc.set_threshold(_OBJECTS_OF_A_START)
    # Exit 1 means "no finding", so no crash may end the way Python would end it.
    try:
        status = _run()
        gc.freeze()  # or else all is collected once more on the way out
        sys.exit(status)
    except Exception as error:
        if os.environ.get("NODEFAIL_DEBUG"):
            raise
        kind = type(error)  # the traceback, and all that it holds on to, goes with this block
    why = f"cannot run ({kind.__name__}), perhaps for lack of memory; NODEFAIL_DEBUG=1 shows where"
    why = "out of memory; give it more, or a smaller input" if kind is MemoryError else why
    print(f"nodefail: {why}", file=sys.stderr)
    sys.exit(2)


def _run() -> int | None:
    import typer

    from bot.cli.app import build, describe
    from bot.formats.terminal import print_error

    try:
        app = build(*sys.argv[1:2])
        status: int | None = app(prog_name="nodefail", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except typer.Abort:
        return 130
    except Exception as error:
        if isinstance(error, MemoryError) or os.environ.get("NODEFAIL_DEBUG"):
            raise
        print_error(describe(error))
        return 2
    return status
