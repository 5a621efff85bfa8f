"""Whether a pod may go where it is offered: selectors, taints and quantities."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from checks.judge.kubernetes.state.scheduling.offerings import BOUNDS, offerings
from checks.judge.kubernetes.state.scheduling.waiting import too_large
from checks.model.gap import Gap, known
from checks.model.kubernetes import Labels, Node, NodePool, Placed, Pod, Requirement, Taint
from checks.model.labels import ARCH, NODE_POOL
from checks.model.quantity import amount

_MOST_TERMS = 10
_WELL_KNOWN = re.compile(
    r"[\w.]*(?:kubernetes\.io|k8s\.aws|karpenter\.sh)/|topology\."
    r"|eks\.amazonaws\.com/(?:inst|comp|nodeclass|capacity-res)"
)


class Refusal(NamedTuple):
    kind: Literal["conflict", "undefined", "taint", "size"]
    key: str  # of the label, the taint or the resource
    why: str


def holds(requirement: Requirement, labels: Labels) -> bool:
    value, how = labels.get(requirement.key), requirement.operator
    if how in ("In", "NotIn"):
        return (value in requirement.values) == (how == "In")
    if how in ("Exists", "DoesNotExist"):
        return (value is not None) == (how == "Exists")
    number, bound = amount(value), amount("".join(requirement.values[:1]))
    return number is None or bound is None or how not in BOUNDS or BOUNDS[how](number, bound)


def unmet(placed: Placed, node: Node) -> Requirement | None:
    """A selector or affinity that leaves the node out, as far as its labels are known."""
    selector, affinity = known(placed.selector, ()), known(placed.affinity, ())
    if not (selector or affinity):
        return None
    labels = known(node.labels, {})

    def first_unmet(requirements: Iterable[Requirement]) -> Requirement | None:
        decided = (r for r in requirements if node.has_all_labels or r.key in labels)
        return next((r for r in decided if not holds(r, labels)), None)

    terms = [first_unmet(term) for term in affinity]
    return first_unmet(selector) or (terms[0] if terms and all(terms) else None)


def untolerated(placed: Placed, taints: Iterable[Taint] | Gap) -> Taint | None:
    """Kubernetes' own taints are left out: they come and go with a node's conditions."""
    if isinstance(placed.tolerations, Gap) or isinstance(taints, Gap):
        return None
    blocking = (
        taint
        for taint in taints
        if taint.effect != "PreferNoSchedule" and not taint.key.startswith("node.kubernetes.io/")
    )
    return next((t for t in blocking if not tolerates(placed, t)), None)


def tolerates(placed: Placed, taint: Taint) -> bool:
    return any(
        each.key in ("", taint.key)
        and each.value in (None, taint.value)
        and each.effect in ("", taint.effect)
        for each in known(placed.tolerations, ())
    )


def refusal(pod: Pod, pool: NodePool, of_class: Sequence[Requirement] = ()) -> Refusal | None:
    """`of_class` are the zones and architectures that the pool's node class resolves to."""
    if isinstance(pool.requirements, Gap):
        return None
    own = Requirement(NODE_POOL, "In", (pool.name,))
    offers, selector = (own, *pool.requirements, *of_class), known(pod.selector, ())
    terms = known(pod.affinity, ()) or ((),)
    unmet_terms = [_unoffered((*selector, *term), pool, offers) for term in terms[:_MOST_TERMS]]
    if all(unmet_terms) and len(terms) <= _MOST_TERMS:
        return unmet_terms[0]
    if taint := untolerated(pod, pool.taints):
        why = f"it does not tolerate the taint `{taint}` of NodePool `{pool.name}`"
        return Refusal("taint", taint.key, why)
    if resource := too_large(pod, pool):
        wanted = f"it requests {known(pod.requests, {})[resource]} of `{resource}`"
        why = f"{wanted}, more than any instance type of NodePool `{pool.name}` has"
        return Refusal("size", resource, why)
    return None


def _unoffered(
    wanted: Sequence[Requirement], pool: NodePool, offers: Sequence[Requirement]
) -> Refusal | None:
    for each in wanted:
        requires = f"it requires `{each}`, and NodePool `{pool.name}`"
        if offer := next((offer for offer in offers if _contradicts(each, offer)), None):
            return Refusal("conflict", each.key, f"{requires} allows only `{offer}`")
        is_defined = _WELL_KNOWN.match(each.key) or any(offer.key == each.key for offer in offers)
        if each.operator in ("In", "Exists") and not is_defined:
            return Refusal("undefined", each.key, f"{requires} does not set that label")
    # Two labels may exclude each other too, as an arm64 pool and the type m6i.large do.
    of_types = tuple(each for each in wanted if "/instance-" in each.key or each.key == ARCH)
    conflict = offerings((*known(pool.requirements, ()), *of_types)).conflict() if of_types else ()
    ours = [each for each in conflict if each in of_types]
    if ours and (theirs := [each for each in conflict if each not in ours]):
        why = f"it requires `{ours[0]}`, and NodePool `{pool.name}` allows only `{theirs[0]}`"
        return Refusal("conflict", ours[0].key, why)
    return None


def _contradicts(wanted: Requirement, offered: Requirement) -> bool:
    if wanted.key != offered.key or not wanted.values or not offered.values:
        return False
    ours, theirs = set(wanted.values), set(offered.values)
    return {
        ("In", "In"): ours.isdisjoint(theirs),
        ("In", "NotIn"): ours <= theirs,
        ("NotIn", "In"): theirs <= ours,
    }.get((wanted.operator, offered.operator), False)
