"""What EKS reports. These outcomes carry its own words, for the text engine to explain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from checks.judge.check import Outcome, check, each_pool, fail, ok, the_cluster, warn
from checks.judge.cluster.addons import each_addon
from checks.model.aws.eks import Addon, Issue, Managed, Update
from checks.model.aws.events import BYGONE, RECENT
from checks.model.aws.pools import Pool
from checks.model.gap import UNLISTED, Gap, Many, known, need, seen
from checks.model.result import Message, listed
from checks.model.snapshot import Snapshot


def said(
    lead: str, messages: Sequence[Message], *, sure: bool = True, rule: str | None = None
) -> Outcome:
    quote = " ".join(" ".join(map(str, messages)).replace("`", "'").split())
    return Outcome("fail" if sure else "warn", f"{lead}: {quote}", rule, messages=tuple(messages))


def at(time: datetime | Gap) -> str:
    return "" if isinstance(time, Gap) else f" at {time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _quoting(
    lead: str, kind: str, issues: Sequence[Issue], *, sure: bool = True, rule: str | None = None
) -> Outcome:
    """Kinds of resource share codes, so the rules are told which this is."""
    outcome = said(lead, [Message(each.text, each.code) for each in issues], sure=sure, rule=rule)
    # EKS puts placeholders where it has no resource to name.
    names = [name for each in issues for name in each.resources if not name.startswith("DUMMY")]
    if names := [name for name in dict.fromkeys(names) if name not in outcome.detail]:
        outcome = replace(outcome, detail=f"{outcome.detail} ({listed(names)})")
    return replace(outcome, values={"reported_on": kind}, mark=issues[0].code)


def _health(
    resource: Managed, name: str, kind: str, failed: str | None, *, sure: bool = True
) -> Outcome:
    """`failed` is the rule for one that never came up."""
    status = known(resource.status, "")
    rule = failed if status in ("FAILED", "CREATE_FAILED") else None
    state = f"{name} is {status}" if status else name
    if issues := seen(resource.issues):
        lead = f"{state}, and EKS reports" if status else f"On {name}, EKS reports"
        return _quoting(lead, kind, issues, sure=sure, rule=rule)
    if need(resource.status) == "DEGRADED" or "FAILED" in status:
        return replace(fail(f"{state}.", rule), mark=status)
    return ok(f"{state}, with no health issue." if resource.issues == () else f"{state}.")


@check("cluster-health", the_cluster, "cluster-health-issue", "cluster-create-failed")
def cluster_health(s: Snapshot, name: str) -> Outcome:
    cluster = need(s.eks)
    outcome = _health(cluster, name or "the cluster", "cluster", "cluster-create-failed")
    if outcome.status == "pass" and cluster.status not in ("ACTIVE", "UPDATING"):
        return warn(f"{name or 'the cluster'} is {cluster.status}.", "")
    return outcome


@check("nodegroup-health", each_pool, "nodegroup-degraded", "nodegroup-create-failed")
def nodegroup_health(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed":
        return None
    return _health(pool.nodegroup, str(pool), "nodegroup", "nodegroup-create-failed")


@check("addon-health", each_addon, "addon-degraded")
def addon_health(s: Snapshot, found: Addon | Gap) -> Outcome:
    addon = need(found)
    is_bad = addon.status not in ("ACTIVE", "CREATING", "UPDATING", "DELETING")
    outcome = _health(addon, f"The add-on {addon}".strip(), "addon", None, sure=is_bad)
    return replace(outcome, values=outcome.values | ({"addon": addon.id} if addon.id else {}))


def each_fargate_profile(s: Snapshot) -> Iterator[tuple[str, Managed, None]]:
    return ((profile.id, profile, None) for profile in s.fargate_profiles)


@check("fargate-profile-health", each_fargate_profile, "fargate-profile-create-failed")
def fargate_profile_health(s: Snapshot, profile: Managed) -> Outcome:
    return _health(profile, f"The Fargate profile {profile}".strip(), "fargate-profile", None)


@check("cluster-update", the_cluster, "cluster-health-issue")
def cluster_update(s: Snapshot, name: str) -> Outcome:
    need(s.eks)
    return _last_update(s, name or "the cluster", "cluster", s.events.cluster_updates)


@check("nodegroup-update", each_pool, "nodegroup-update-failed")
def nodegroup_update(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed":
        return None
    return _last_update(s, str(pool), "nodegroup", s.events.updates.get(pool.name, UNLISTED))


def _last_update(s: Snapshot, name: str, kind: str, updates: Many[Update]) -> Outcome:
    if not (last := next(iter(updates), None)):
        return ok(f"{name} has had no update.")
    status = known(last.status, "Failed") if last.errors else need(last.status)
    # A change of size that works does not make up for an upgrade that failed.
    newest = {each.kind: each for each in reversed(seen(updates))}
    failures = (each for each in seen(updates) if each.status == "Failed")
    lasting = (e for e in failures if newest[e.kind] is e and s.is_within(RECENT, e.created))
    failed = last if status == "Failed" else next(lasting, None)
    told = failed or last
    what = f"The {known(told.kind, 'update')} of {name}{at(told.created)}"
    if not failed:
        return ok(f"{what} is {status}.")
    if not s.is_within(BYGONE, failed.created):
        return ok(f"{name} has had no update in the last {BYGONE.days} days.")
    errors = failed.errors or [Issue(text="no reason is given")]
    is_current = failed is last and s.is_within(RECENT, last.created)
    return _quoting(f"{what} failed", f"{kind}-update", errors, sure=is_current)
