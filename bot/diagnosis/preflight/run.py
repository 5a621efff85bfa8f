"""The use case: a folder, a config file or a plan in, its report out."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bot.diagnosis.judged import safe
from bot.diagnosis.preflight.findings import Findings, where
from bot.diagnosis.preflight.judged import judge_snapshot
from bot.diagnosis.report import Report
from checks.model.config import Unread
from checks.model.gap import Gap, known
from checks.model.result import CheckResult
from checks.model.settings import Place
from checks.model.snapshot import Snapshot
from checks.model.symbols import readable
from checks.sources.config.files import Repository, Unreadable
from checks.sources.config.link import snapshots_of
from checks.sources.config.read import read_one_file, read_tree
from kb.catalogue import Catalogue
from kb.errors import NodefailError
from kb.finding import Finding

_NOTHING_READ = "nothing to judge in what could be read"
_NOTHING = (
    "nothing to judge: found no cluster, node group, NodePool or node's user data in Terraform, "
    "a plan, eksctl, Karpenter, Cluster API or CloudFormation"
)


@dataclass(frozen=True)
class Preflight:
    report: Report
    judged: tuple[str, ...] = ()  # the clusters and the groups
    unread: tuple[Unread, ...] = ()
    silenced: tuple[tuple[Finding, str], ...] = ()  # each with the reason
    error: str = ""  # why nothing was judged

    @property
    def exit_status(self) -> int:
        if self.report.findings:
            return 1
        return 2 if self.error or any(each.is_error for each in self.unread) else 0

    def to_json(self) -> dict[str, Any]:
        unread = [
            {"file": each.place.file, "line": each.place.line, "why": each.why}
            for each in self.unread
        ]
        extras = {"judged": list(self.judged), "unread": unread, "error": self.error}
        report = {k: v for k, v in self.report.to_json().items() if k != "next_step"}
        return report | {name: value for name, value in extras.items() if value}


def preflight(
    path: str,
    catalogue: Catalogue,
    var_files: Sequence[str] = (),
    complete: Callable[[Snapshot], Snapshot | Gap] | None = None,
    *,
    within: Path | None = None,
) -> Preflight:
    """`complete` fills a snapshot's gaps, from an account. Nothing outside `within` is opened."""
    given = posixpath.normpath(Path(path).as_posix())
    try:
        files = Repository(given, within)
        variables = {Path(each).as_posix(): _variables(files, each) for each in var_files}
        if files.is_folder:
            configs = read_tree(files, [*files.folders(given)], variables)
        else:
            configs = read_one_file(files, given, variables)
    except Unreadable as error:
        return Preflight(Report(path), error=str(error))
    findings = Findings(files, catalogue, variables)
    judged: list[str] = []
    gaps = [each for config in configs for each in config.unread]
    for snapshot in (s for config in configs for s in snapshots_of(config) if s.planned):
        if isinstance(completed := complete(snapshot) if complete else snapshot, Gap):
            gaps.append(Unread(Place("the account"), completed.reason, is_error=True))
        judged += snapshot.planned
        findings.add(judge_snapshot(known(completed, snapshot), "config", catalogue))
    unread = tuple(dict.fromkeys(replace(each, why=safe(readable(each.why))) for each in gaps))
    skipped = (CheckResult("read", "skipped", where(each.place), each.why) for each in unread)
    report = Report(path, tuple(findings.found), checks=(*findings.checks, *skipped))
    names = tuple(dict.fromkeys(safe(readable(name)) for name in judged))
    why = _NOTHING_READ if any(each.is_error for each in unread) else _NOTHING
    return Preflight(report, names, unread, tuple(findings.silenced), "" if names else why)


def _variables(files: Repository, path: str) -> str:
    try:
        return files.admit(path)
    except Unreadable as error:
        raise NodefailError(f"{path}: {error}") from error
