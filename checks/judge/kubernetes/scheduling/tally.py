"""The scheduler's count of why each node refused a pod."""

import re

from checks.judge.kubernetes.scheduling.placement import (
    CORDONED,
    NO_NODES,
    SELECTOR,
    TAINT,
    TOO_BIG,
)
from checks.judge.kubernetes.scheduling.volumes import OTHER_ZONE, UNBOUND
from kb.tally import leading, reasons_in

UNPLACED, UNREADY = "pod-unschedulable", "pod-blocked-by-unready-nodes"
NO_SLOT = "node-pod-limit-reached"
_AFFINITY = "pod-anti-affinity-unsatisfied"
# The scheduler gives each node the first filter that it fails. These go from the last filter back,
# so of reasons with the same count, the first is that of the nodes that came closest.
REASONS = {
    r"unbound \w* ?PersistentVolumeClaims": UNBOUND,
    r"volume node affinity|PersistentVolume's node affinity|volume zone": OTHER_ZONE,
    r"anti-affinity": _AFFINITY,
    r"topology spread": "pod-topology-spread-unsatisfied",
    r"max volume count": "ebs-attachment-limit-reached",
    r"Insufficient nvidia": "pod-insufficient-gpu",
    r"Insufficient \S+/": UNPLACED,
    r"Too many pods|Insufficient pods": NO_SLOT,
    r"Insufficient ephemeral": "pod-insufficient-ephemeral-storage",
    r"Insufficient (?:cpu|memory)": TOO_BIG,
    r"free ports": "pod-host-port-taken",
    r"pod affinity": _AFFINITY,  # the node that it wants to share is among those above, if any is
    r"\{node\.kubernetes\.io/disk-pressure": "node-disk-pressure",
    r"\{node\.kubernetes\.io/memory-pressure": "node-memory-exhausted",
    r"\{node\.kubernetes\.io/(?:not-ready|unreachable)": UNREADY,
    r"\{(?:\S+agent-not-ready|node\.cloudprovider)": UNPLACED,
    r"taint \{(?!eks\.amazonaws|node\.kubernetes|karpenter\.sh|CriticalAddons)|taint\(s\)": TAINT,
    r"were unschedulable": CORDONED,
    r"node affinity|node selector": SELECTOR,
    r"\{CriticalAddons": TAINT,
    r"no nodes available": NO_NODES,
}
TALLY = re.compile(r"nodes (?:are )?available")
ALL_FARGATE = re.compile(
    r"0/(\d+) nodes .*?\b\1 node\(s\) had [\w ]*taint \{\S+compute-type: fargate"
)


def main_reason(message: str, has_nodes: bool) -> tuple[str, str]:
    """The rule, and the scheduler's words. If the pod `has_nodes`, tainted ones are others'."""
    counted = reasons_in(message)
    counted = [each for each in counted if not (has_nodes and each.is_own_taint)] or counted
    uncounted = re.split(r"\.? preemption:|\. no new claims", message)[0].split("available: ")
    reasons = [each.words for each in leading(counted)] or uncounted
    found = (
        (rule, reason.strip(" .")[:200])
        for pattern, rule in REASONS.items()
        for reason in reasons
        if re.search(pattern, reason)
    )
    return next(found, (UNPLACED, ""))
