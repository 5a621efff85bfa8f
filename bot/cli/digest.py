"""`nodefail digest`."""

import json
import sys
from contextlib import closing
from datetime import datetime
from typing import Annotated

import typer

from bot.formats.terminal import show
from bot.home import open_catalogue
from kb.errors import NodefailError


def command(
    days: Annotated[int, typer.Option(min=1, max=3650, help="How many days to cover.")] = 7,
    post: Annotated[bool, typer.Option("--post", help="Post it to the digest channel.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show which failures keep coming back, and what would end them."""
    from bot.digest.posting import post_now
    from bot.digest.summary import summarise
    from bot.digest.terminal import digest_lines
    from bot.history.database import open_database
    from bot.history.incidents import Incidents
    from bot.history.team_rules import TeamRules
    from bot.settings import load_settings
    from bot.slack.api import Slack

    settings = load_settings()
    slack = Slack(settings) if post else None
    if post and not settings.digest_channel:
        raise NodefailError("NODEFAIL_DIGEST_CHANNEL is not set")
    with closing(open_database(settings)) as database:
        catalogue = open_catalogue(TeamRules(database).all())
        if slack:
            digest, has_chart = post_now(slack, settings, database, catalogue, days)
            chart = "" if has_chart else ", but not its chart"
            print(f"Posted the digest to {settings.digest_channel}{chart}.", file=sys.stderr)
        else:
            now = datetime.now(settings.digest_timezone)
            digest = summarise(Incidents(database), catalogue, now, days)
    if as_json:
        print(json.dumps(digest.to_json()))
    elif not post:
        show(*digest_lines(digest))
