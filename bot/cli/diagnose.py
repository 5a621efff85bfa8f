"""`nodefail diagnose`."""

import json
import sys
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.check import (
    AccountOption,
    ContextOption,
    KubeconfigOption,
    KubernetesOption,
    ProfileOption,
    RegionOption,
    live_step,
    spent_since,
)
from bot.diagnosis.diagnose import diagnose
from bot.formats.markdown import markdown_report
from bot.formats.terminal import print_error, print_report
from bot.home import open_catalogue
from bot.inputs.documents import MAX_TEXT_BYTES, Input, check_size
from bot.inputs.files import read_inputs
from kb.errors import NodefailError


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Logs, configs, archives or screenshots; - is standard input."),
    ] = None,
    text: Annotated[str | None, typer.Option(help="Diagnose this text.")] = None,
    live: Annotated[
        bool, typer.Option("--live", help="Also check, in AWS, the cluster that the text names.")
    ] = False,
    account: AccountOption = None,
    profile: ProfileOption = None,
    region: RegionOption = "",
    kubernetes: KubernetesOption = False,
    kubeconfig: KubeconfigOption = "",
    context: ContextOption = "",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON report a line.")] = False,
    form: Annotated[
        Format,
        typer.Option("--format", help="text, json, or markdown for a job summary or a comment."),
    ] = Format.TEXT,
) -> None:
    """Say why a failure happened and how to fix it. Reads standard input when given nothing.

    Exits 0 with a finding, 1 with none, and 2 when an input could not be read.
    """
    names: list[str | None] = [*(files or []), *([None] if text is not None else [])]
    if not live and (account or profile or region):
        raise NodefailError("--account, --profile and --region need --live")
    if not live and (kubernetes or kubeconfig or context):
        raise NodefailError("--kubernetes, --kubeconfig and --context need --live")
    if as_json and form is Format.MARKDOWN:
        raise NodefailError("give --json or --format markdown, not both")
    if not sys.stdin and (not names or "-" in names):
        raise NodefailError("standard input is closed; name a file, or give --text")
    if not names and sys.stdin.isatty():
        print("Paste the error, then press Ctrl-D on a line of its own.", file=sys.stderr)
    started = time.monotonic()
    catalogue = open_catalogue()
    add_checks = None
    if live:
        from bot.diagnosis.live.checks import LiveChecks  # imports boto3

        checks = LiveChecks.from_environment(profile, account, kubernetes)
        add_checks = live_step(catalogue, checks, region, kubeconfig, context)
    found = failed = False
    for name in names or ["-"]:
        try:
            waiting = time.monotonic()
            inputs = _read(name) if name else [Input("", text or "")]
            started += time.monotonic() - waiting  # a pipe may take any time to end
            report = diagnose(inputs, catalogue, name or "text").shortened()
        except NodefailError as error:
            print_error(str(error))
            failed = True
            continue
        report = add_checks(report, spent_since(started)) if add_checks else report
        started = time.monotonic()
        found = found or bool(report.answers)
        if as_json or form is Format.JSON:
            print(json.dumps(report.to_json()))
        elif form is Format.MARKDOWN:
            print(markdown_report(report, show_name=len(names) > 1))
        else:
            print_report(report, show_name=len(names) > 1)
    raise typer.Exit(2 if failed else 0 if found else 1)


def _read(name: str) -> list[Input]:
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
        else:
            check_size(Path(name).stat().st_size, name)
            with open(name, "rb") as file:
                data = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise NodefailError(f"{name}: {error.strerror}") from error
    return read_inputs(data, name)
