"""`nodefail digest`."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from bot.formats.terminal import prose, show
from bot.home import open_catalogue
from kb.errors import NodefailError

if TYPE_CHECKING:
    from bot.digest.summary import Digest


def command(
    days: Annotated[int, typer.Option(min=1, max=3650, help="How many days to cover.")] = 7,
    post: Annotated[bool, typer.Option("--post", help="Post it to the digest channel.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show which failures keep coming back, and what would end them."""
    from bot.digest.posting import post_now
    from bot.digest.summary import summarise
    from bot.history.database import open_database
    from bot.history.incidents import Incidents
    from bot.history.team_rules import TeamRules
    from bot.settings import load_settings
    from bot.slack.access.audience import Audience
    from bot.slack.access.channels import Channels, find_channel
    from bot.slack.access.people import People
    from bot.slack.api import Slack, SlackRefusedError, SlackUnavailableError
    from bot.slack.requests import Place

    settings = load_settings()
    slack = Slack(settings) if post else None
    if post and not settings.digest_channel:
        raise NodefailError("NODEFAIL_DIGEST_CHANNEL is not set")
    with closing(open_database(settings)) as database:
        incidents, catalogue = Incidents(database), open_catalogue(TeamRules(database).all())
        now = datetime.now(settings.digest_timezone)
        if not slack:
            digest = summarise(incidents, catalogue, now, days)
        else:
            try:
                people = People(slack, patience=None)
                channels = Channels(slack, people, settings)
                channel = find_channel(slack, settings.digest_channel)
                may_show = partial(channels.may_flow, destination=channel)
                audience = Audience(people, channels, settings.live_accounts())
                incidents = Incidents(database, audience.accounts(Place(channel=channel)))
                digest = summarise(incidents, catalogue, now, days, may_show)
                has_chart = post_now(slack, channel, digest, channels.is_shared(channel))
            except (SlackRefusedError, SlackUnavailableError) as error:
                where = f"{settings.digest_channel} ({error.code})"
                raise NodefailError(f"cannot post to {where}; try `nodefail doctor`") from error
            chart = "" if has_chart else ", but not its chart"
            print(f"Posted the digest to {settings.digest_channel}{chart}.", file=sys.stderr)
    if as_json:
        print(json.dumps(digest.to_json()))
    elif not post:
        show(*_lines(digest))


def _lines(digest: "Digest") -> Iterator[Text]:
    from bot.digest import wording

    if not digest.questions:
        yield Text(wording.quiet(digest))
        return
    yield prose(wording.shares(digest), f"Node failures, {wording.period(digest)}")
    for number, failure in enumerate(digest.failures, 1):
        notes = [wording.change(failure), wording.clusters(failure)]
        notes += ["back after being marked fixed"] * failure.came_back
        yield Text(f"\n{number}. {failure.title}", "bold")
        yield Text("   " + " · ".join(filter(None, notes)))
        if failure.prevention:
            yield prose(f"{failure.prevention} {failure.risk}".strip(), "   To end it")
        yield from (Text(f"   {url}", "dim") for url in failure.threads[:3])
    if digest.wrong:
        yield Text("\nAnswers marked wrong", "bold")
    for wrong in digest.wrong:
        yield Text(f"{wrong.count:4}  {wrong.title}")
        yield from (Text(f"      {url}", "dim") for url in wrong.threads[:1])
    if digest.unknown or digest.private_unknown:
        yield Text("\nErrors that I did not know", "bold")
    yield from (Text(f"{group.count:4}  {group.sample}") for group in digest.unknown)
    if digest.private_unknown:
        yield Text(f"Not shown: {wording.private_unknown(digest)}.", "dim")
    yield Text(f"\n{wording.trend_heading(digest)}", "bold")
    for trend in digest.trends:
        yield Text(f"{''.join(f'{count:4}' for count in trend.counts)}  {trend.title}")
