"""Whether a NodePool leaves Karpenter an instance to launch."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.constraints import mark_of
from checks.judge.kubernetes.karpenter.requirements import (
    NO_AMI,
    NO_TYPE,
    together,
    unmet_requirements,
)
from checks.judge.kubernetes.state.scheduling import labels
from checks.judge.kubernetes.state.scheduling.labels import Traits, may_be, trait_of
from checks.judge.kubernetes.state.scheduling.offerings import offerings
from checks.judge.tools.karpenter.images import images_of
from checks.judge.tools.karpenter.scopes import Used, each_node_pool
from checks.model import kubernetes
from checks.model.aws.network import Subnet
from checks.model.gap import Undecided, known, seen
from checks.model.kubernetes import Requirement
from checks.model.labels import ARCH, CAPACITY, OS, ZONE
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import AUTO, EKS, NodePool

_OF_AUTO_MODE = (
    Requirement(OS, "In", ("linux",)),
    Requirement(f"{EKS}/instance-size", "NotIn", ("nano", "micro", "small")),
    Requirement(f"{EKS}/instance-cpu", "Gt", ("1",)),
)
_UNSUPPORTED = "automode-instance-unsupported"


@check("karpenter-requirements", each_node_pool, NO_TYPE, NO_AMI, _UNSUPPORTED)
def some_type_fits(s: Snapshot, used: Used[NodePool]) -> Outcome:
    pool = used.manifest
    node_class, own = used.among.class_of(pool), pool.requirements
    model = kubernetes.NodePool(name="", node_class=str(node_class), requirements=own)
    if outcome := unmet_requirements(str(pool), model, [*_offers(s, used)]):
        return used.blamed(Outcome("fail", outcome.detail, outcome.rule), outcome.mark)
    if conflict := offerings((*own, *_OF_AUTO_MODE)).conflict() if pool.class_kind == AUTO else ():
        wanted = [each for each in conflict if each in own]
        detail = (
            f"{pool} requires {together(wanted)}, and Auto Mode supports no such instance type."
        )
        return used.blamed(fail(detail, _UNSUPPORTED), wanted[0].key)
    if not any("cpu" in each for each in offerings(own).types()):
        raise Undecided(f"the table has none of the instance types that {pool} asks for")
    return ok(f"Some instance types meet the requirements of {pool}.")


def _offers(s: Snapshot, used: Used[NodePool]) -> Iterator[Requirement]:
    node_class, pool = used.among.class_of(used.manifest), used.pools[0]
    family = node_class.family if node_class else ""
    if family not in ("", "Custom"):
        yield Requirement(OS, "In", ("windows" if family == "Windows" else "linux",))
    images = images_of(s, pool)
    kinds = {known(each.architecture, "") for each in seen(images)}
    if family == "Windows" or (isinstance(images, tuple) and kinds == {"x86_64"}):
        yield Requirement(ARCH, "In", ("amd64",))
    elif isinstance(images, tuple) and kinds == {"arm64"}:
        yield Requirement(ARCH, "In", ("arm64",))
    subnets = (s.network.subnets[name] for name in seen(pool.subnets))
    zones = {known(known(each, Subnet()).zone, "") for each in subnets}
    if isinstance(pool.subnets, tuple) and zones and all(may_be(ZONE, each) for each in zones):
        yield Requirement(ZONE, "In", tuple(sorted(zones)))


@check("karpenter-values", each_node_pool, "karpenter-requirements-invalid", NO_TYPE)
def values_exist(s: Snapshot, used: Used[NodePool]) -> Outcome | None:
    """Beside others that do, so that the pool launches less than it lists."""
    pool, region = used.manifest, s.cluster.region
    for each in (each for each in pool.requirements if each.operator == "In"):
        trait, lead = trait_of(each.key), f"{pool} requires {together([each])}"
        odd = [value for value in each.values if not may_be(trait, value)]
        if 0 < len(odd) < len(each.values):
            doubt = "" if trait == CAPACITY else "The other values still count."
            detail = f"{lead}, and no instance has the value `{odd[0][:60]}`."
            return used.blamed(fail(detail, doubt=doubt), each.key)
        is_placed = region and not odd and trait in (ZONE, labels.REGION) and each.values
        if is_placed and not any(value.startswith(region) for value in each.values):
            detail = (
                f"{lead}, and the cluster is in {region}, so no instance type is offered there."
            )
            return used.blamed(fail(detail, NO_TYPE), each.key)
    return None


def allowed_types(pool: NodePool) -> list[Traits]:
    """Empty if the requirements conflict, which is told by itself."""
    found = offerings(pool.requirements)
    return [] if found.conflict() else found.types()


@check("karpenter-min-values", each_node_pool, "karpenter-min-values-unmet")
def min_values(_: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool = used.manifest
    for each in seen(pool.node.blocks("requirements")):
        key, least = each.word("key"), known(each.number("minValues", 0), 0)
        is_malformed = each.word("operator") == "In" and len(seen(each.texts("values"))) < least
        types = allowed_types(pool) if least > 1 and not is_malformed else []
        if types and all("cpu" in row and trait_of(key) in row for row in types):
            left = sorted({str(row[trait_of(key)]) for row in types})
            if len(left) < least:
                detail = (
                    f"{pool} sets `minValues` of `{key}` to {least}, and its requirements leave "
                    f"only {len(left)}: {listed(left, 6)}."
                )
                is_closed = any(
                    e.operator == "In" and trait_of(e.key) in ("type", "family", trait_of(key))
                    for e in pool.requirements
                )
                is_near = not is_closed and len(left) + 1 == least
                doubt = "A newer instance type may make up the number." * is_near
                if pool.spec.has("replicas") is not False:
                    doubt = "A static pool may launch all the same."
                return used.blamed(fail(detail, doubt=doubt), mark_of(each, "minValues"))
    return None


@check("karpenter-reservations", each_node_pool, "karpenter-reservations-unused")
def reservations_are_selected(_: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool, node_class = used.manifest, used.among.class_of(used.manifest)
    wanted = Requirement(CAPACITY, "In", ("reserved",))
    if wanted not in pool.requirements or not node_class or node_class.is_fragment:
        return None
    if node_class.spec.has("capacityReservationSelectorTerms"):
        return None
    detail = (
        f"{pool} requires `{wanted}`, and {node_class} has no `capacityReservationSelectorTerms`."
    )
    return used.blamed(fail(detail), CAPACITY)
