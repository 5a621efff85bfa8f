"""`nodefail doctor`."""

import json
import os
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer
from rich.text import Text

from bot.doctor.result import Result
from bot.formats.terminal import prose, show
from kb.errors import NodefailError

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "bold red", "skipped": "dim"}


def command(
    aws: Annotated[
        bool, typer.Option("--aws", help="Try AWS even when live checks are off.")
    ] = False,
    kubernetes: Annotated[
        bool, typer.Option("--kubernetes", help="Try AWS, and each EKS cluster's own API too.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Try the settings, Slack, the database, the rules and access, and say how to mend what fails.

    Changes no data. Exits 0 when nothing failed, and 1 otherwise.
    """
    failed = False
    for result in _examine(aws or kubernetes, kubernetes):
        failed = failed or result.status == "fail"
        if as_json:
            print(json.dumps(asdict(result)), flush=True)
            continue
        status = Text(f"{result.status:8}", _COLOURS[result.status])
        show(status + prose(result.detail, result.part), wrap=False)
        if result.mend:
            show(prose(result.mend), indent=8)
    raise typer.Exit(int(failed))


def _examine(aws: bool, kubernetes: bool) -> Iterator[Result]:
    from bot.doctor.aws import examine_aws
    from bot.doctor.local import examine_names, examine_screenshots, examine_storage
    from bot.doctor.slack import examine_slack
    from bot.doctor.tables import examine_calendar
    from bot.settings import load_settings

    settings = None
    try:
        settings = load_settings()
        yield Result("settings", "ok", "valid")
    except NodefailError as error:
        mend = "Correct it (see docs/settings.md); Slack and the database are tried after that."
        yield Result("settings", "fail", str(error), mend)
    yield from examine_names()
    yield from examine_slack(settings) if settings else ()
    yield from examine_storage(settings)
    yield examine_calendar()
    yield examine_screenshots()
    if aws or os.environ.get("NODEFAIL_ACCOUNTS_FILE") or (settings and settings.live_checks):
        yield from examine_aws(kubernetes or bool(settings and settings.kubernetes))
    else:
        yield Result(
            "AWS", "skipped", "NODEFAIL_LIVE_CHECKS is off; --aws tries the IAM permissions"
        )
