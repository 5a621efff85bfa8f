"""`nodefail check`, and what `diagnose --live` shares with it."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

import typer

from bot.cli.terminal import print_report
from bot.diagnosis.live.grant import operator
from bot.diagnosis.report import Report
from bot.home import open_catalogue
from checks.model.target import parse_target
from kb.catalogue import Catalogue
from kb.errors import NodefailError

AccountOption = Annotated[
    str | None, typer.Option(metavar="ALIAS", help="An account in NODEFAIL_ACCOUNTS_FILE.")
]
ProfileOption = Annotated[str | None, typer.Option(metavar="NAME", help="An AWS profile.")]
RegionOption = Annotated[str, typer.Option(help="The cluster's region.", show_default=False)]


def command(
    target: Annotated[str, typer.Argument(help="A cluster's name or ARN, or an instance id.")],
    nodegroup: Annotated[str, typer.Option(metavar="NAME", help="Only this node group.")] = "",
    nodepool: Annotated[str, typer.Option(metavar="NAME", help="Only this Karpenter pool.")] = "",
    account: AccountOption = None,
    profile: ProfileOption = None,
    region: RegionOption = "",
    as_json: Annotated[bool, typer.Option("--json", help="The report as JSON.")] = False,
) -> None:
    """Read a cluster's set-up from AWS, and say what keeps its nodes from coming up.

    Exits 0 with a finding, 1 with none, and 2 when no check could run.
    """
    started = time.monotonic()
    from bot.diagnosis.live.checks import DEADLINE, LiveChecks, Unresolved

    if not (wanted := parse_target(target)):
        raise NodefailError(f"{target[:100]!r} is not a cluster's name or ARN, or an instance id")
    if region and wanted.region not in ("", region):
        raise NodefailError(f"the target is in {wanted.region}, but --region says {region}")
    wanted = replace(
        wanted,
        region=region or wanted.region,
        nodegroup=nodegroup or wanted.nodegroup,
        nodepool=nodepool,
    )
    live, grant = LiveChecks.from_environment(profile, account), operator()
    catalogue = open_catalogue()
    try:
        cluster = live.resolve(wanted, grant)
    except Unresolved as error:
        if sum(candidate.name == wanted.name for candidate in error.candidates) > 1:
            raise NodefailError(f"{error} Give --account or --region.") from None
        raise
    # Starting up counts to the deadline too, but must leave a slow machine time to read.
    cluster = replace(cluster, seconds_spent=min(time.monotonic() - started, DEADLINE / 2))
    report = replace(live.run(cluster, wanted, grant, catalogue), input=target)
    if as_json:
        print(json.dumps(report.to_json()))
    else:
        print_report(report)
    raise typer.Exit(0 if report.answers else 1)


def live_step(
    catalogue: Catalogue, account: str | None, profile: str | None, region: str
) -> Callable[[Report], Report]:
    from bot.diagnosis.live.checks import LiveChecks

    live = LiveChecks.from_environment(profile, account)
    return lambda report: live.add_to(report, operator(), catalogue, region)
