"""What was read of a cluster, judged."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.diagnosis.diagnose import Inspection
from bot.diagnosis.judged import safe
from checks.judge import judge, kubernetes, ruled_out
from checks.judge.events.changes import unread_changes, what_changed
from checks.model.gap import known
from checks.model.kubernetes import Kubernetes, Node, grouped
from checks.model.result import CheckResult, Judgement
from checks.model.snapshot import Snapshot
from checks.model.target import Target, parse_target
from checks.sources.aws.collect.pools import is_wanted
from kb.errors import NodefailError

_INSIDE = frozenset(check.name for check in kubernetes.CHECKS)
_MOST_ALIKE = 20  # results of one check on a cluster's objects; more are given as one


def inspect(snapshot: Snapshot, target: Target, context: Kubernetes | None) -> Inspection:
    """`context` is what a kubeconfig showed. The snapshot lacks it if it seems another cluster."""
    cluster = snapshot.cluster
    notes = [*unread_changes(snapshot)]
    notes += [CheckResult("search", "skipped", "", place) for place in cluster.unsearched]
    if lost := lost_pool(snapshot, target):
        why = "it has no group or instance now, so the rest of the cluster was checked"
        notes.append(CheckResult("pools", "skipped", lost, why))
    if context and context.nodes and not snapshot.kubernetes.nodes:
        judgements = judge(replace(snapshot, kubernetes=Kubernetes()))
        judgements += kubernetes.judge(Snapshot(cluster, kubernetes=context))
        why = f"no node of the context is seen in {cluster.name}, so each was judged alone"
        notes.append(CheckResult(kubernetes.UNREAD, "skipped", "", why))
    else:
        judgements = judge(snapshot)
    judgements = _narrowed(judgements, context or snapshot.kubernetes, _addressed(target, snapshot))
    results = _results(judgements, str(cluster))
    return Inspection(
        _facts(snapshot),
        [*_shortened(judgements), *map(Judgement, notes)],
        frozenset() if lost else ruled_out(snapshot, [*results, *notes]),
        what_changed(snapshot),
    )


def inspect_inside(name: str, objects: Kubernetes, target: Target, why: str) -> Inspection:
    """`why` AWS was not read."""
    judgements = _narrowed(kubernetes.judge(Snapshot(kubernetes=objects)), objects, target)
    results = _results(judgements, name, f"; and {why}" * bool(str(target)))
    notes = [CheckResult("aws", "skipped", "", why)]
    if lost := _not_inside(objects, target):
        notes.append(CheckResult("pools", "skipped", lost, "no node that was read is of it"))
    version = ".".join(known(objects.version, "").lstrip("v").split(".")[:2])
    facts = {"cluster": name, "region": target.region, "kubernetes_version": version}
    return Inspection(
        {key: value for key, value in facts.items() if value},
        [*_shortened(judgements), *map(Judgement, notes)],
        frozenset() if lost else kubernetes.ruled_out(results),
        (),
    )


def lost_pool(snapshot: Snapshot, target: Target) -> str:
    is_there = any(is_wanted(pool, target) for pool in snapshot.pools)
    is_there |= bool(snapshot.kubernetes.node_pools.named(target.nodepool))
    return "" if is_there else target.nodegroup or target.nodepool


def _results(judgements: Sequence[Judgement], cluster: str, also: str = "") -> list[CheckResult]:
    """With the quiet ones, which go unsaid but are no pass. Raises if there is nothing to say."""
    said = [each.result for each in judgements if not each.is_quiet]
    if all(result.status == "skipped" for result in said):
        why = next((r.detail for r in said if r.applies), "nothing was found to check")
        raise NodefailError(f"no check could run on {cluster}: {safe(why)}{also}")
    return [each.result for each in judgements]


def _narrowed(judgements: list[Judgement], objects: Kubernetes, target: Target) -> list[Judgement]:
    """The cluster's API is read whole, also when one pool or instance was asked about."""
    keys, wanted = ("nodegroup", "nodepool"), {target.nodegroup or target.nodepool}
    if target.instance or target.address:
        node = _node_of(objects, target)
        keys, wanted = ("instance", "node"), {str(target), node.name if node else ""}

    def is_of_another(judgement: Judgement) -> bool:
        named = {value for key in keys if (value := judgement.values.get(key))}
        return target.is_narrow and bool(named) and named.isdisjoint(wanted)

    return [e for e in judgements if e.result.check not in _INSIDE or not is_of_another(e)]


def _addressed(target: Target, snapshot: Snapshot) -> Target:
    """A node with no provider id is known only by its instance's address."""
    own = (i for pool in snapshot.pools for i in pool.running if i.id == target.instance)
    return replace(target, address=next((i.private_ip for i in own), target.address))


def _node_of(objects: Kubernetes, target: Target) -> Node | None:
    def fits(node: Node) -> bool:
        named = parse_target(node.name) or Target()
        names = {node.instance, *node.addresses, named.instance, named.address} - {""}
        return not names.isdisjoint((target.instance, target.address))

    return next(filter(fits, objects.nodes), None)


def _not_inside(objects: Kubernetes, target: Target) -> str:
    """The instance or pool that was asked about, if the objects have nothing of it."""
    if target.instance or target.address:
        return "" if _node_of(objects, target) else str(target)
    pool = target.nodegroup or target.nodepool
    is_there = objects.node_pools.named(pool) or any(node.pool == pool for node in objects.nodes)
    return "" if is_there else pool


def _shortened(judgements: Sequence[Judgement]) -> Iterator[Judgement]:
    """A thousand nodes pass the same check, or lack the same data."""
    groups = grouped(judgements, _kind)
    for each in judgements:
        alike = groups[kind := _kind(each)]
        if not kind or len(alike) <= _MOST_ALIKE:
            yield each
        elif each is alike[0]:
            resource = f"{each.result.resource} and {len(alike) - 1} more"
            yield replace(each, result=replace(each.result, resource=resource))


def _kind(judgement: Judgement) -> tuple[str, str] | None:
    result = judgement.result
    if result.status in ("fail", "warn") or judgement.messages or result.check not in _INSIDE:
        return None
    return result.check, result.detail if result.status == "skipped" else ""


def _facts(snapshot: Snapshot) -> dict[str, str]:
    cluster = snapshot.cluster
    facts = {
        "cluster": cluster.name,
        "region": cluster.region,
        "account": cluster.alias or cluster.account_id,
        "kubernetes_version": known(snapshot.known_eks.version, ""),
    }
    return {name: value for name, value in facts.items() if value}
