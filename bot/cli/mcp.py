"""`nodefail mcp`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from kb.errors import NodefailError


def command(
    root: Annotated[
        Path,
        typer.Option(
            exists=True,
            file_okay=False,
            metavar="FOLDER",
            help="The only folder that `preflight` reads.",
        ),
    ] = Path(),
) -> None:
    """Serve coding assistants over MCP, on standard input and output. Needs the extra `mcp`."""
    if not find_spec("mcp"):
        raise NodefailError(
            "this needs the extra nodefail[mcp]; install nodefail again with it, "
            "as in `pipx install --force '.[mcp]'` in a clone"
        )
    from bot.mcp.server import serve
    from bot.settings import load_settings

    serve(load_settings(), root)
