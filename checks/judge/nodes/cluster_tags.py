"""The tag by which an instance belongs to a cluster."""

from collections.abc import Iterable

from checks.judge.check import (
    Outcome,
    check,
    each_own_boot,
    each_pool,
    fail,
    ok,
    possible,
    suspect,
)
from checks.model.aws.pools import Pool
from checks.model.aws.tags import CLUSTER_TAG
from checks.model.gap import Undecided, known, need
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal


@check("one-cluster-tag", each_pool, "instance-has-two-cluster-tags")
def one_cluster_tag(s: Snapshot, pool: Pool) -> Outcome | None:
    for each in (*pool.running, pool.known_group):
        if len(keys := [key for key in known(each.tags, {}) if key.startswith(CLUSTER_TAG)]) > 1:
            return possible(f"{each} has the tags {listed(keys)}.").about(each, mark=keys[1])
    return None


@check("cluster-tag", each_own_boot, "instance-missing-cluster-tag")
def cluster_tag(s: Snapshot, pool: Pool) -> Outcome | None:
    group = pool.known_group
    if pool.kind == "managed" or not (pool.running or group.id):
        return None
    if pool.is_planned:
        return _planned_cluster_tag(s, pool)
    key = CLUSTER_TAG + s.cluster.name

    def has_tag(keys: Iterable[str]) -> bool:
        return any(each == key if s.cluster.name else each.startswith(key) for each in keys)

    # Only the in-tree cloud provider of older kubelets exits without it.
    tag = key + "NAME" * (not s.cluster.name)
    if untagged := [each.id for each in pool.running if not has_tag(need(each.tags))]:
        return suspect(f"{listed(untagged)} of {pool} lacks the tag {tag}.").about(*untagged[:3])
    if pool.running or has_tag({*need(group.tags)} - {*group.unpropagated}):
        return ok(f"The instances of {pool} carry the cluster's tag.")
    how = "does not propagate" if has_tag(group.unpropagated) else "lacks"
    return possible(f"{pool} {how} the tag {tag}.").about(mark="Tags")


def _planned_cluster_tag(s: Snapshot, pool: Pool) -> Outcome | None:
    group, name = pool.known_group, s.known_eks.id
    keys = [key for key in need(group.tags) if key not in group.unpropagated]
    keys += [CLUSTER_TAG + each for each in need(pool.launch).clusters]
    names = [key.removeprefix(CLUSTER_TAG) for key in keys if key.startswith((CLUSTER_TAG, "⟦"))]
    if UNKNOWN in names and name not in names:
        raise Undecided(f"not all the tags of {pool} are known")
    if name in names or (names and not all(is_literal(each) for each in (name or "⟦", *names))):
        return ok(f"The instances of {pool} carry the cluster's tag.")
    how = "does not propagate" if CLUSTER_TAG + name in group.unpropagated else "lacks"
    other = f"; it has {CLUSTER_TAG}{names[0]}" if names else ""
    detail = f"{pool} {how} the tag {CLUSTER_TAG}{name or 'NAME'}{other}."
    return fail(detail).about(mark=f"{CLUSTER_TAG}|tag")
