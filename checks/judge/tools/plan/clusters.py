"""A cluster or a group that a plan replaces, or moves to where EKS will not take it."""

from checks.judge.check import Outcome, check, fail, ok, warn
from checks.judge.tools.plan.changes import added, does, each_change, text
from checks.model.config import Replaced
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from kb.versions import version

_FIXED = "cluster-immutable-setting-changed"
_BY_ARGUMENT = {
    "bootstrap_": "bootstrap-flags-replace-cluster",
    "role_arn": "eks-module-upgrade-replaces-cluster",
    "security_group_ids": "eks-module-upgrade-replaces-cluster",
}
_MOVED = "plan-recreates-under-new-address"
_TAINTED = "tainted-cluster-recreated"
_NAME_TAKEN = "nodegroup-already-exists"
_MODES = ("CONFIG_MAP", "API_AND_CONFIG_MAP", "API")


def _because(change: Replaced) -> str:
    if not change.forced_by:
        return ""
    return f", because of {listed(f'`{each}`' for each in change.forced_by)}"


def _mark(change: Replaced) -> str:
    return "|".join(each.rpartition(".")[2] for each in change.forced_by)


def _on_purpose(change: Replaced) -> Outcome | None:
    if change.reason == "tainted":
        return warn(f"{does(change)}, which is tainted.", _TAINTED)
    return warn(f"{does(change)}, as `-replace` asks.", "") if change.reason else None


def _recreated(s: Snapshot, change: Replaced, *keys: str) -> Outcome | None:
    names = [text(change.before, key) for key in keys]
    for each in added(s, change.before.type):
        if all(names) and names == [text(each, key) for key in keys]:
            return fail(
                f"{does(change)}, and creates {names[0]} again as `{each.address}`.", _MOVED
            )
    return None


@check(
    "plan-cluster",
    each_change("aws_eks_cluster"),
    _FIXED,
    *dict.fromkeys(_BY_ARGUMENT.values()),
    _MOVED,
    _TAINTED,
)
def cluster_replaced(s: Snapshot, change: Replaced) -> Outcome | None:
    if change.action == "update":
        return None
    if change.action == "delete":
        return _recreated(s, change, "name") or warn(f"{does(change)}, with all that is in it.", "")
    rules = (rule for key, rule in _BY_ARGUMENT.items() if key in " ".join(change.forced_by))
    detail = f"{does(change)}{_because(change)}. That deletes the cluster with all that is in it."
    return _on_purpose(change) or fail(detail, next(rules, None)).about(mark=_mark(change))


@check(
    "plan-node-group",
    each_change("aws_eks_node_group"),
    "node-group-change-forces-replacement",
    _NAME_TAKEN,
    _MOVED,
    _TAINTED,
)
def group_replaced(s: Snapshot, change: Replaced) -> Outcome | None:
    before, after = change.before, change.after
    name = text(before, "node_group_name")
    if not after:
        outcome = _recreated(s, change, "node_group_name", "cluster_name")
        return outcome and outcome.about(name)
    if change.action == "update":
        return None
    if not change.creates_first:
        is_empty = before.settings.number("scaling_config.desired_size") == 0
        doubt = "It has no nodes now." if is_empty else ""
        doubt = "The plan does not show in which order." if change.creates_first is None else doubt
        order = " It deletes the old nodes before it makes new ones." * (not doubt)
        detail = f"{does(change)}{_because(change)}.{order}"
        outcome = _on_purpose(change) or fail(detail, doubt=doubt)
    elif name and name == text(after, "node_group_name") and "cluster_name" not in change.forced_by:
        detail = f"{does(change)}{_because(change)}, and first creates another group named {name}."
        outcome = fail(detail, _NAME_TAKEN)
    else:
        return ok(f"{does(change)}, and creates the new group first.")
    pools = [pool.name for pool in s.pools if pool.address == after.address]
    return outcome.about(*pools, mark=_mark(change))


def _update(change: Replaced, path: str) -> tuple[str, str] | None:
    if change.action != "update" or not change.after:
        return None
    old, new = text(change.before, path), text(change.after, path)
    return (old, new) if old and new and old != new else None


@check(
    "plan-version",
    each_change("aws_eks_cluster"),
    "cluster-upgrade-skips-version",
)
def version_step(s: Snapshot, change: Replaced) -> Outcome | None:
    if not (update := _update(change, "version")):
        return None
    old, new = update
    detail = f"{does(change)} from Kubernetes {old} to {new}"
    match version(old), version(new):
        case (1, current), (1, wanted) if wanted - current > 1:
            outcome = fail(f"{detail}, which skips 1.{current + 1}.", current=old, wanted=new)
        case (1, current), (1, wanted) if wanted < current:
            doubt = "EKS allows that only as a rollback, within 7 days of an upgrade."
            doubt *= wanted == current - 1
            outcome = fail(f"{detail}, a downgrade.", doubt=doubt, current=old, wanted=new)
        case _:
            return ok(f"{detail}.")
    return outcome.about(mark="version")


@check("plan-group-version", each_change("aws_eks_node_group"), "plan-lowers-node-version")
def group_version_step(s: Snapshot, change: Replaced) -> Outcome | None:
    update = _update(change, "version")
    if not update or not () < version(update[1]) < version(update[0]):
        return None
    is_one = version(update[0])[-1] - version(update[1])[-1] == 1
    detail = f"{does(change)} from Kubernetes {update[0]} down to {update[1]}."
    outcome = fail(detail, doubt="That may be a part of the cluster's rollback." * is_one)
    pools = [pool.name for pool in s.pools if pool.address == change.before.address]
    return outcome.about(*pools, mark="version")


@check("plan-authentication", each_change("aws_eks_cluster"), "authentication-mode-step-invalid")
def authentication_step(s: Snapshot, change: Replaced) -> Outcome | None:
    update = _update(change, "access_config.authentication_mode")
    if not update or not set(update) <= set(_MODES):
        return None
    old, new = update
    detail = f"{does(change)} from the authentication mode {old} to {new}"
    if (step := _MODES.index(new) - _MODES.index(old)) == 1:
        return ok(f"{detail}.")
    why = "a step back" if step < 0 else "which skips API_AND_CONFIG_MAP"
    return fail(f"{detail}, {why}.", mode_now=old).about(mark="authentication_mode")
