"""Node classes, NodePools and NodeClaims, of Karpenter and of Auto Mode."""

from dataclasses import replace

from checks.judge.check import Outcome, fail, ok, suspect
from checks.judge.kubernetes.check import called, check, citing, follows, over, said, span
from checks.judge.kubernetes.karpenter.requirements import NO_AMI, NO_TYPE, unmet_requirements
from checks.judge.kubernetes.state.components import component, network_fault
from checks.judge.kubernetes.state.history import is_younger, longest
from checks.judge.kubernetes.state.scheduling.provisioning import (
    JOINING,
    STAGES,
    is_for_pools,
    stage_of,
    unready,
)
from checks.judge.kubernetes.state.scheduling.waiting import exhausted
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known, need
from checks.model.kubernetes import NodeClaim, NodeClass, NodePool, Object
from checks.model.quantity import in_unit_of

_NOT_READY, _NO_CLASS = "karpenter-nodepool-not-ready", "karpenter-nodeclass-not-found"
_DELETED = "karpenter-nodeclass-deletion-blocked"
_NOT_LAUNCHED, _NOT_REGISTERED = "karpenter-launch-failed", "nodeclaim-not-registered"
_UNRESOLVED = {
    "SubnetsReady": "karpenter-subnets-not-found",
    "SecurityGroupsReady": "karpenter-security-groups-not-found",
    "AMIsReady": "karpenter-ami-not-resolved",
}
_STUCK = {
    "Launched": (_NOT_LAUNCHED, "has no instance"),
    "Registered": (_NOT_REGISTERED, "has an instance that has not registered as a node"),
    "Initialized": ("karpenter-node-not-initialized", "has a node that is not initialized"),
}


def _pools(view: View) -> list[NodePool]:
    return [pool for pool in view.objects.node_pools if pool.deleted is None or not view.is_live]


def _healthy(name: str, each: Object) -> Outcome | None:
    outcome = ok(f"{name} is {'Ready' if each.is_ready else 'new'}.")
    is_decided = each.is_ready or is_younger(each.age, JOINING)
    return replace(outcome, past=over(each.conditions)) if is_decided else None


def _classes(view: View) -> list[NodeClass]:
    """One that no pool uses stops no node, and a deleted one waits for its nodes by design."""
    karpenter = view.provisioning
    return [
        each
        for each in view.objects.node_classes
        if not view.is_live
        or (not karpenter.is_unused(each) if each.deleted is None else karpenter.pools_of(each))
    ]


@check("node-class-ready", _classes, _NOT_READY, _DELETED, *_UNRESOLVED.values())
def node_class_ready(view: View, node_class: NodeClass) -> Outcome | None:
    name = called("NodeClass" if node_class.is_auto_mode else "EC2NodeClass", node_class)
    pools = [pool.name for pool in view.provisioning.pools_of(node_class)]
    if node_class.deleted is not None and not is_younger(node_class.deleted, JOINING):
        outcome = fail(f"{name} is being deleted, so no node is launched from it.", _DELETED)
        return citing(outcome, also=pools)
    if not (unmet := unready(node_class)):
        return _healthy(name, node_class)
    first = unmet[0]
    rule = _UNRESOLVED.get(first.type) if first.reason.endswith("NotFound") else None
    outcome = fail(f"{name} is not Ready: {said(first)}.", rule, nodeclass=node_class.name)
    if rule and view.is_live:
        return citing(outcome, also=pools)  # its messages would only add the symptom
    return citing(
        outcome, *unmet, *view.events.troubles_of(node_class), mark=first.reason, also=pools
    )


@check("node-pool-requirements", _pools, NO_TYPE, NO_AMI)
def requirements(view: View, pool: NodePool) -> Outcome | None:
    node_class = view.provisioning.classes[pool.name]
    offers = node_class.offers if node_class else ()
    outcome = unmet_requirements(called("NodePool", pool), pool, offers)
    return outcome and citing(outcome, mark=outcome.mark, also=outcome.subject)


@check("node-pool-ready", _pools, _NOT_READY, _NO_CLASS)
def node_pool_ready(view: View, pool: NodePool) -> Outcome | None:
    name, classes, uses = called("NodePool", pool), view.objects.node_classes, pool.node_class
    node_class, unmet = view.provisioning.classes[pool.name], unready(pool)
    if (
        uses
        and not pool.is_ready
        and not node_class
        and (classes.is_complete() or classes.lacks(uses))
    ):
        if view.is_live and not unmet and (not classes or is_younger(pool.age, JOINING / 5)):
            return None  # Karpenter has yet to look at it, and its class may be on its way
        detail = f"{name} refers to the node class `{uses}`, which does not exist."
        return citing(fail(detail, _NO_CLASS), mark=uses, also=[uses])
    if not unmet:
        return _healthy(name, pool)
    detail = f"{name} is not Ready: {said(unmet[0])}."
    detail += f" Its node class is `{uses}`." * bool(uses)
    outcome = citing(
        fail(detail), *unmet, *view.events.troubles_of(pool), mark=unmet[0].reason, also=[uses]
    )
    if node_class and (unready(node_class) or node_class.deleted is not None):
        return follows(outcome, "that class")
    is_new = node_class and not node_class.is_ready and unmet[0].type == "NodeClassReady"
    return _healthy(name, pool) if is_new and view.is_live else outcome


@check("node-pool-launches", _pools, _NOT_REGISTERED, _NOT_LAUNCHED)
def launches(view: View, pool: NodePool) -> Outcome | None:
    """A claim that fails is replaced, so those of the moment may all be young, or gone."""
    karpenter = view.provisioning
    if not (failed := karpenter.failed_start(pool)) or pool.name in karpenter.stuck_claims:
        return None
    is_launched = failed.reason == "RegistrationFailed"
    rule, what = (_NOT_REGISTERED, "registered") if is_launched else (_NOT_LAUNCHED, "launched")
    detail = f"The last nodes of {called('NodePool', pool)} never {what}: {said(failed)}"
    if not (pod := karpenter.waiting_for.get(pool.name)):
        return suspect(f"{detail}. No pod waits for it now.", rule)
    outcome = fail(f"{detail}, and `{pod.id}` waits for a node.", rule)
    return citing(outcome, failed, mark=failed.reason, also=[pod.id])


def lacks_pools(view: View) -> bool:
    """Many clusters have Karpenter's definitions, and get their nodes in another way."""
    k = view.objects
    if k.node_pools or not k.node_pools.is_complete():
        return False
    if not view.is_live:
        return True
    running = {component(each.name) for each in k.deployments if each.desired != 0}
    running |= set(map(component, view.workloads))
    is_meant = "karpenter" in running or bool(k.node_classes)
    is_missed = any(map(is_for_pools, view.queue.stuck_workloads)) and not view.down
    return is_meant and is_missed and "cluster-autoscaler" not in running


@check("node-pools-exist", lambda view: [Object(name="")] * lacks_pools(view), _NOT_READY)
def pools_exist(view: View, _: Object) -> Outcome:
    outcome = fail("There is no NodePool, so no node can be launched.", sure=bool(view.queue.stuck))
    return citing(outcome, also=[*view.queue.stuck][:1])


@check("node-pool-limits", _pools, "karpenter-limits-reached", settles=True)
def limits(view: View, pool: NodePool) -> Outcome | None:
    name, usage, karpenter = called("NodePool", pool), known(pool.usage, {}), view.provisioning
    pod = karpenter.held_by_limit.get(pool.name)
    if not (resource := exhausted(pool, pod)):
        is_measured = need(pool.limits) and usage and not _is_blamed(view)
        return ok(f"{name} has room under its limits.") if is_measured else None
    limit, used = need(pool.limits)[resource], usage.get(resource, "0")
    detail = f"{name} has {in_unit_of(limit, used)} of its `limits.{resource}` of {limit} in use"
    if pod:
        detail += ", which leaves too little for another node" * (used != limit)
        outcome = fail(f"{detail}, and `{pod.id}` waits for a node.", limited_resource=resource)
        return citing(outcome, mark="imits", also=[pod.id])
    if not view.is_live:
        return citing(suspect(f"{detail}, so it can add no node."), mark="imits")
    is_idle = view.objects.has_all_pending and not view.queue.waiting
    return ok(f"{detail}, and no pod waits.") if is_idle else None


def _is_blamed(view: View) -> bool:
    """Karpenter counts what DaemonSets request too, so it may find no room where we do."""
    events = (event for pod in view.queue.stuck_workloads for event in view.events.troubles_of(pod))
    return any("limits" in event.message for event in events)


@check("node-claims", lambda view: view.objects.node_claims, *(r for r, _ in _STUCK.values()))
def claims(view: View, claim: NodeClaim) -> Outcome | None:
    name = called("NodeClaim", claim)
    if not (stage := stage_of(claim)):
        return _healthy(name, claim) if claim.deleted is None else None
    rule, what = _STUCK[stage]
    condition, node = claim.condition(stage), known(claim.node, "")
    which = f" (`{node or claim.instance}`)" if node or claim.instance else ""
    age = longest((claim.age, *(each.age for each in claim.conditions if each.type in STAGES)))
    outcome = fail(f"{name}{which} {what}{span(age, ' after {}')}.", rule)
    outcome = citing(
        # The later stages only wait for this one.
        replace(outcome, past=over(each for each in claim.conditions if each is not condition)),
        condition,
        *view.events.troubles_of(claim),
        mark=condition.reason if condition else "",
        also=[node, claim.instance],
    )
    root = network_fault(view, node) if node else ""
    return follows(outcome, root) if root else outcome
