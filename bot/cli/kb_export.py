"""`nodefail kb export`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[
        Path | None, typer.Argument(help="A YAML file to write. Default: standard output.")
    ] = None,
) -> None:
    """Write the rules that were taught in Slack as YAML, for review in git."""
    from bot.history.database import open_database
    from bot.history.team_rules import TeamRules
    from bot.settings import load_settings
    from bot.teaching.lessons import as_yaml

    with closing(open_database(load_settings())) as database:
        rules = TeamRules(database).all()
    if not rules:
        print("No rule has been taught yet.", file=sys.stderr)
    elif file:
        file.write_text(as_yaml(rules), encoding="utf-8")
    else:
        print(as_yaml(rules), end="")
