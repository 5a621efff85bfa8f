"""The live use case: check the cluster that someone means, and report.

A face gets a target, or a plan from `check_plan`, then calls `resolve` or `find`, then `run`. Each
blocks, and needs a thread with no event loop running. This module imports boto3.
"""

import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.diagnosis.diagnose import with_inspection
from bot.diagnosis.live.accounts import Accounts, audit, of_environment
from bot.diagnosis.live.finder import Finder, Unresolved
from bot.diagnosis.live.grant import Grant
from bot.diagnosis.live.inspection import inspect, lost_pool
from bot.diagnosis.live.survey import Survey
from bot.diagnosis.live.target import target_of
from bot.diagnosis.report import Report
from checks.model.gap import Gap
from checks.model.result import CheckResult
from checks.model.snapshot import Snapshot
from checks.model.target import Cluster, Target
from checks.sources.aws.accounts import Account
from checks.sources.aws.collect.planned import complete
from checks.sources.aws.connection import Connection
from checks.sources.live import collect
from checks.sources.own_cluster import is_another_endpoint
from kb.catalogue import Catalogue
from kb.errors import NodefailError
from kb.regions import REGION

if TYPE_CHECKING:
    from checks.sources.kubernetes.live.reading import Reading

__all__ = ["DEADLINE", "Cluster", "LiveChecks", "Target", "Unresolved", "unchecked"]

DEADLINE = 20.0
_READING = 0.8  # of the deadline; the rest is for starting up and judging
_SEARCHING = 0.5
MOST_SURVEYED = 12
_AT_ONCE = 4


class LiveChecks:
    """Safe to share between threads."""

    def __init__(
        self,
        accounts: Sequence[Account],
        deadline: float = DEADLINE,
        connect: Callable[[Account], Connection] = Connection,
    ) -> None:
        self.seconds_to_read = deadline * _READING
        self._accounts = Accounts(accounts, connect)
        self._finder = Finder(self._accounts, deadline * _SEARCHING)
        self.prepare = self._accounts.prepare
        self.resolve, self.find = self._finder.resolve, self._finder.find

    @classmethod
    def from_environment(
        cls, profile: str | None = None, alias: str | None = None, kubernetes: bool = False
    ) -> "LiveChecks":
        return cls(of_environment(profile, alias, kubernetes))

    def survey(self, grant: Grant, catalogue: Catalogue) -> Survey:
        """Checks the clusters that the asker may see."""

        def check(cluster: Cluster) -> Report | str:
            try:
                return self.run(cluster, Target(cluster.name), grant, catalogue)
            except NodefailError as error:
                return str(error)

        listing = self._finder.clusters(grant)
        chosen, rest = listing.found[:MOST_SURVEYED], listing.found[MOST_SURVEYED:]
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            results = dict(zip(chosen, pool.map(check, chosen), strict=True))
        return Survey(results, rest, listing.unsearched)

    def run(
        self,
        cluster: Cluster,
        target: Target,
        grant: Grant,
        catalogue: Catalogue,
        report: Report | None = None,
        given: "Reading | None" = None,
    ) -> Report:
        """Checks the cluster, and joins the results with the text `report` if there is one.

        `given` is of a context that the asker chose, and takes the place of the account's way in.
        """
        account, connection = self._accounts.home_of(cluster, grant)
        target = replace(target, instance=target.instance or cluster.instance)
        audit(grant, "checked", f"{cluster} {target.instance}".strip())
        seconds = self.seconds_to_read - cluster.seconds_spent
        reading = given or _reading(account, connection, cluster, seconds)
        snapshot = collect(connection, cluster, target, seconds, inside=reading)
        for error in {gap.error for gap in snapshot.kubernetes.unread} - {""}:
            connection.on_error("kubernetes", error)
        is_elsewhere = reading and is_another_endpoint(reading.url, snapshot.known_eks)
        if given and is_elsewhere:
            raise NodefailError(f"the context leads to {given.url}, which is not {cluster}")
        # What may be another cluster's is only for an asker who may see every account.
        context = reading if not is_elsewhere and grant.accounts is None else None
        inspection = inspect(snapshot, target, context.objects() if context else None)
        lost = lost_pool(snapshot, target)
        if lost and not report and target.nodegroup and not snapshot.unlisted:
            names = ", ".join(pool.name for pool in snapshot.pools if not pool.presumed)
            raise Unresolved(f"{cluster} has no node group {lost}; it has {names or 'none'}")
        return with_inspection(
            report or Report(target.instance or cluster.name), inspection, catalogue
        )

    def run_for(
        self,
        case: Report | None,
        cluster: Cluster,
        target: Target,
        grant: Grant,
        catalogue: Catalogue,
    ) -> Report:
        """What the cluster alone shows, to be kept apart from a thread's messages.

        The `case` only confirms suspicions, and gives the tool.
        """
        if case and case.facts.get("cluster", cluster.name) == cluster.name and case.answers:
            pasted = (f for f in (*case.answers, *case.explained) if not f.is_live)
            tool = {name: value for name, value in case.facts.items() if name == "tool"}
            case = Report(target.instance or cluster.name, tuple(pasted), tool)
        else:
            case = None
        report = self.run(cluster, target, grant, catalogue, case)
        return replace(
            report,
            findings=tuple(replace(f, evidence=()) for f in report.findings if f.is_live),
            facts={name: value for name, value in report.facts.items() if name != "tool"},
            checks=tuple(_kept(result) for result in report.checks if result.applies),
            ruled_out=(),
            explained=(),
            sources=(),
        )

    def add_to(
        self, report: Report, grant: Grant, catalogue: Catalogue, region: str = "", spent: float = 0
    ) -> Report:
        """A text report with the checks of the cluster that it names, or why there are none."""
        try:
            if report.from_screenshot:
                raise NodefailError(
                    "a screenshot's names and ids may be misread; run `nodefail check NAME`"
                )
            if not (target := target_of(report)):
                raise NodefailError("the text names no cluster or instance")
            target = replace(target, region=region or target.region)
            cluster = self.resolve(target, grant, self.seconds_to_read - spent)
            cluster = replace(cluster, seconds_spent=cluster.seconds_spent + spent)
            return self.run(cluster, target, grant, catalogue, report)
        except NodefailError as error:
            return unchecked(report, error)

    def complete(self, planned: Snapshot, grant: Grant, region: str = "") -> Snapshot | Gap:
        """A config's snapshot, with what the account has of the things that it names."""
        region = region or planned.cluster.region
        if region and not re.fullmatch(REGION, region):
            return Gap("its region is not one such as eu-west-1; give --region")
        places = self._accounts.places(Target(region=region), grant, "a config")
        if len(places) != 1:
            raise NodefailError(
                "a config is for one account and region; give --account or --region"
            )
        audit(grant, "checked", "a config")
        return complete(*places[0], planned, self.seconds_to_read)


def _reading(
    account: Account, connection: Connection, cluster: Cluster, seconds: float
) -> "Reading | None":
    if not (account.kubernetes or account.context_of(cluster)):
        return None
    # Imported here: the client takes a tenth of a second, which a check of AWS alone is spared.
    from checks.sources.kubernetes.live.reading import Reading
    from checks.sources.kubernetes.live.ways import way_into

    return Reading(way_into(account, connection, cluster), time.monotonic() + seconds)


def unchecked(report: Report, why: NodefailError) -> Report:
    skipped = CheckResult("live", "skipped", report.facts.get("cluster", ""), str(why))
    return replace(report, checks=(*report.checks, skipped))


def _kept(result: CheckResult) -> CheckResult:
    if result.check == "pools":  # the name of one that was not found came from a message
        return replace(result, resource="")
    return replace(result, detail="") if result.status == "pass" else result
