"""`nodefail preflight`."""

import json
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.check import AccountOption, ProfileOption, RegionOption
from bot.diagnosis.live.grant import operator
from bot.formats.markdown import markdown_sections
from bot.formats.terminal import print_error, print_named
from bot.home import open_catalogue
from kb.errors import NodefailError

if TYPE_CHECKING:
    from bot.diagnosis.preflight.run import Preflight


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    SARIF = "sarif"


def command(
    paths: Annotated[
        list[str], typer.Argument(help="Folders, config files, or the JSON of plans.")
    ],
    var_files: Annotated[
        list[str] | None,
        typer.Option("--var-file", metavar="FILE", help="Terraform's variables; may be repeated."),
    ] = None,
    live: Annotated[
        bool,
        typer.Option("--live", help="Read the subnets, AMIs, offerings and quotas from AWS."),
    ] = False,
    account: AccountOption = None,
    profile: ProfileOption = None,
    region: RegionOption = "",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON report a line.")] = False,
    form: Annotated[
        Format, typer.Option("--format", help="text, json, markdown, or sarif for code scanning.")
    ] = Format.TEXT,
) -> None:
    """Say which node group of a config will fail, before the apply.

    Exits 0 when clean, 1 with a finding, and 2 when it could not do its job.
    """
    from bot.diagnosis.preflight.run import preflight

    if as_json and form not in (Format.TEXT, Format.JSON):
        raise NodefailError(f"give --json or --format {form}, not both")
    if not live and (account or profile or region):
        raise NodefailError("--account, --profile and --region need --live")
    complete = None
    if live:
        from bot.diagnosis.live.checks import LiveChecks

        checks = LiveChecks.from_environment(profile, account)
        complete = partial(checks.complete, grant=operator(), region=region)
    catalogue = open_catalogue()
    done = []
    for path in paths:
        done.append(result := preflight(path, catalogue, var_files or (), complete))
        if result.error:
            print_error(f"{path}: {result.error}")
        _print(result, Format.JSON if as_json else form, path * (len(paths) > 1))
    if form is Format.SARIF:
        from bot.formats.sarif import sarif

        print(json.dumps(sarif(done), indent=2))
    raise typer.Exit(max(each.exit_status for each in done))


def _print(result: "Preflight", form: Format, name: str) -> None:
    from bot.diagnosis.preflight.sections import preflight_sections

    if form is Format.JSON:
        print(json.dumps(result.to_json()))
    elif form is Format.MARKDOWN:
        print(markdown_sections(preflight_sections(result), name))
    elif form is Format.TEXT:
        print_named(preflight_sections(result), name)
