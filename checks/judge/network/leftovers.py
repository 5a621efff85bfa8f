"""What is left in a VPC or a cluster that is to be deleted."""

import re

from checks.judge.check import Outcome, check, fail, possible, the_cluster
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_DELETING = "delet*|destroy*|DependencyViolation|tear down|teardown|go away|remov*"
_OF_THE_CNI = re.compile(r"aws-K8S-|aws-k8s-(?:branch|trunk)")
_OWNERS = {
    "load-balancer-left-behind": re.compile(r"ELB "),
    "instances-left-in-vpc": _OF_THE_CNI,
    "network-interface-owned-by-service": re.compile(r"\w"),
}


@check("leftover-interfaces", the_cluster, "cni-leaks-interfaces", *_OWNERS)
def leftover_interfaces(s: Snapshot, _: str) -> Outcome | None:
    found = s.leftovers.interfaces
    leaked = [e for e in found if e.status == "available" and _OF_THE_CNI.match(e.description)]
    if leaked:
        detail = f"The VPC CNI made {listed(e.id for e in leaked)}, which no instance has attached."
        return fail(detail).about(*(each.id for each in leaked[:3]))
    for rule, owner in _OWNERS.items():
        for each in (each for each in found if owner.match(each.description)):
            detail = f"{each.id} is still there, for `{each.description}`."
            return possible(detail, rule).about(each.id).beside(_DELETING)
    return None


@check("leftover-node-groups", the_cluster, "cluster-has-attached-compute")
def leftover_node_groups(s: Snapshot, _: str) -> Outcome | None:
    if not (names := s.leftovers.nodegroups):
        return None
    outcome = possible(f"The cluster still has the node group {listed(names)}.")
    return outcome.about(*names[:3]).beside(_DELETING, "cluster")


@check("leftover-references", the_cluster, "security-group-still-referenced")
def leftover_references(s: Snapshot, _: str) -> Outcome | None:
    if not (names := s.leftovers.referrers):
        return None
    outcome = possible(f"A rule of {listed(names)} names the security group.")
    return outcome.about(*names[:3]).beside(_DELETING)
