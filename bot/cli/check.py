"""`nodefail check`, and what `diagnose --live` shares with it."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from bot.diagnosis.live.grant import operator
from bot.diagnosis.live.target import target_named
from bot.diagnosis.report import Report
from bot.formats.terminal import print_report
from bot.home import open_catalogue
from checks.model.target import Cluster, Target
from kb.catalogue import Catalogue
from kb.errors import NodefailError

if TYPE_CHECKING:
    from bot.diagnosis.live.checks import LiveChecks

AccountOption = Annotated[
    str | None, typer.Option(metavar="ALIAS", help="An account in NODEFAIL_ACCOUNTS_FILE.")
]
ProfileOption = Annotated[str | None, typer.Option(metavar="NAME", help="An AWS profile.")]
RegionOption = Annotated[str, typer.Option(help="The cluster's region.", show_default=False)]
KubernetesOption = Annotated[
    bool, typer.Option("--kubernetes", help="Also read the cluster's own API, with an EKS token.")
]
KubeconfigOption = Annotated[
    str, typer.Option(metavar="FILE", help="Read the cluster's own API through this kubeconfig.")
]
ContextOption = Annotated[
    str, typer.Option(metavar="NAME", help="Read it through this context of the kubeconfig.")
]


def command(
    target: Annotated[
        str,
        typer.Argument(
            help="A cluster's name or ARN, or an instance id. Optional with a kubeconfig."
        ),
    ] = "",
    nodegroup: Annotated[str, typer.Option(metavar="NAME", help="Only this node group.")] = "",
    nodepool: Annotated[str, typer.Option(metavar="NAME", help="Only this Karpenter pool.")] = "",
    account: AccountOption = None,
    profile: ProfileOption = None,
    region: RegionOption = "",
    kubernetes: KubernetesOption = False,
    kubeconfig: KubeconfigOption = "",
    context: ContextOption = "",
    as_json: Annotated[bool, typer.Option("--json", help="The report as JSON.")] = False,
) -> None:
    """Read a cluster from AWS, and from its own API, and say what keeps its nodes from coming up.

    Exits 0 with a finding, 1 with none, and 2 when no check could run.
    """
    started = time.monotonic()
    from bot.diagnosis.live.checks import LiveChecks

    if not (target or kubeconfig or context):
        raise NodefailError("name a cluster or an instance, or give --kubeconfig or --context")
    wanted = Target(region=region, nodegroup=nodegroup, nodepool=nodepool)
    wanted = target_named(target, region, nodegroup, nodepool) if target else wanted
    live = LiveChecks.from_environment(profile, account, kubernetes)
    catalogue = open_catalogue()
    if kubeconfig or context:
        from bot.diagnosis.live.context import Context, check_through

        chosen = Context(kubeconfig, context)
        report = check_through(chosen, live, wanted, catalogue, spent_since(started))
    else:
        cluster = replace(_resolved(live, wanted), seconds_spent=spent_since(started))
        report = live.run(cluster, wanted, operator(), catalogue)
    report = replace(report, input=target or report.input)
    if as_json:
        print(json.dumps(report.to_json()))
    else:
        print_report(report)
    raise typer.Exit(0 if report.answers else 1)


def spent_since(started: float) -> float:
    """Starting up counts to the deadline too, but must leave a slow machine time to read."""
    from bot.diagnosis.live.checks import DEADLINE

    return min(time.monotonic() - started, DEADLINE / 2)


def _resolved(live: "LiveChecks", wanted: Target) -> Cluster:
    from bot.diagnosis.live.checks import Unresolved

    try:
        return live.resolve(wanted, operator())
    except Unresolved as error:
        if sum(candidate.name == wanted.name for candidate in error.candidates) > 1:
            raise NodefailError(f"{error} Give --account or --region.") from None
        raise


def live_step(
    catalogue: Catalogue, live: "LiveChecks", region: str, kubeconfig: str, context: str
) -> Callable[[Report, float], Report]:
    """The step takes a report, and the seconds that it has taken."""
    if not (kubeconfig or context):
        return lambda report, spent: live.add_to(report, operator(), catalogue, region, spent)
    from bot.diagnosis.live.context import Context, add_through

    chosen = Context(kubeconfig, context)
    return lambda report, spent: add_through(chosen, live, report, catalogue, region, spent)
