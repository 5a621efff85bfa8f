"""How a fault in a pool's user data is reported, and how sure it is."""

import re

from checks.judge.boot.reading.text import seen_user_data, uncommented
from checks.judge.check import Outcome, fail, ok
from checks.judge.joined import unless_joined
from checks.judge.nodes.images import (
    kubernetes_version_of,
    need_next_launch,
    template_of,
)
from checks.model.aws.pools import Pool
from checks.model.gap import Undecided, if_shown, known
from checks.model.snapshot import Snapshot

MAY_BE_NEWER = "It may be newer than this release of nodefail."


def is_wrapped(pool: Pool) -> bool:
    """Whether a tool adds the bootstrap around the user data."""
    return pool.known_launch.adds_bootstrap


def release_of(s: Snapshot, pool: Pool) -> tuple[str, bool]:
    """The kubelet's version, or else the cluster's; and whether a fault may rest on it."""
    own = if_shown(lambda: kubernetes_version_of(s, pool))
    release = own or known(s.known_eks.version, "")
    return release, bool(own or (release and pool.is_planned))


def fault(
    pool: Pool,
    detail: str,
    doubt: str = "",
    rule: str | None = None,
    *,
    sure: bool = True,
    at: str = "",
) -> Outcome:
    """`at` is a part of the line at fault."""
    outcome = fail(detail, rule, doubt=doubt, sure=sure)
    return outcome.about(*template_of(pool), mark=mark_of(pool, at))


def fatal(pool: Pool, detail: str, rule: str | None = None, *, at: str = "") -> Outcome:
    """A fault that would keep any node out, and so is sure only where none is seen to join."""
    return fault(pool, detail, unless_joined(pool), rule, sure=is_planned_or_troubled(pool), at=at)


def mark_of(pool: Pool, at: str) -> str:
    """In a config, the whole line is less likely to be found elsewhere than a word of it."""
    if not (pool.is_planned and at):
        return "UserData"
    lines = uncommented(seen_user_data(pool)).split("\n")
    line = next((each.strip() for each in lines if at in each), "")
    marks = (each.partition("|")[0] for each in (line, at, "UserData"))
    return "|".join(each for each in marks if re.search("[A-Za-z]{3}", each))


def cleared(pool: Pool, detail: str) -> Outcome:
    """A pass that rules its cause out, which takes the user data of whatever fails."""
    if pool.kind == "self-managed":
        need_next_launch(pool)
    is_of_instance = pool.kind in ("karpenter", "instances") and not pool.is_planned
    if is_of_instance and pool.failing and pool.failing.isdisjoint(i.id for i in pool.running):
        raise Undecided(
            f"the failing instances of {pool} have ended, and may have had other user data"
        )
    return ok(detail)


def is_planned_or_troubled(pool: Pool) -> bool:
    """No node shows that it works, so what looks wrong is taken to be."""
    return pool.is_planned or pool.is_troubled
