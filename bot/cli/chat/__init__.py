"""`nodefail chat`."""

import sys
from typing import Annotated

import typer

from kb.errors import NodefailError


def command(
    as_json: Annotated[
        bool, typer.Option("--json", help="Read one JSON message a line, and print its report.")
    ] = False,
) -> None:
    """Talk an incident through, as with the bot in Slack. It writes nothing to the history.

    A paste of several lines is one message. From a pipe, a line of `---` ends a message.
    """
    from bot.cli.chat.talking import talk  # imported here, so that `--help` starts without it

    if not sys.stdin:
        raise NodefailError("standard input is closed")
    raise typer.Exit(0 if talk(as_json) else 2)
