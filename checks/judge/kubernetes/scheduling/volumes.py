"""Volumes that keep a pod from a node: a claim that is not bound, or a zone with no node."""

from dataclasses import replace
from datetime import timedelta

from checks.judge.check import Outcome, fail, ok, suspect, warn
from checks.judge.kubernetes.check import called, check, citing
from checks.judge.kubernetes.state.history import is_younger
from checks.judge.kubernetes.state.status import is_fargate, workload_of
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known
from checks.model.kubernetes import Pod, Volume, VolumeClaim
from checks.model.labels import ZONE
from checks.model.result import listed

UNBOUND, OTHER_ZONE = "pod-volume-claim-unbound", "pod-volume-in-other-zone"
_NO_CLASS = "storage-class-missing"


def _mounts(pod: Pod, volume: Volume) -> bool:
    """By its claims or, where those are not shown, by a claim that is called after it."""
    namespace, _, claim = volume.claim.rpartition("/")
    if pod.namespace not in ("", namespace):
        return False
    if not isinstance(pod.claims, Gap):
        return claim in pod.claims
    is_shared = f"-{workload_of(pod)}-" in f"-{claim}-" and not claim[-1:].isdigit()
    return is_shared or claim.endswith(f"-{pod.name}")


def volume_fault(view: View, pod: Pod, is_blamed: bool, is_unexplained: bool) -> Outcome | None:
    """`is_blamed` if the scheduler names the volume. The detail is the rest of a sentence."""
    if not (volumes := [each for each in view.objects.volumes if _mounts(pod, each)]):
        return None
    usable = [n for n in view.objects.nodes if n.is_ready is not False and not n.is_draining]
    zones = {node.label(ZONE) for node in usable if not is_fargate(node)}
    for volume in volumes:
        if not (wanted := known(volume.zones, ())):
            continue
        detail = f": its volume `{volume.name}` is in the zone {listed(wanted)}"
        if _is_beyond_the_pools(view, pod) and "" not in zones and zones.isdisjoint(wanted):
            outcome = fail(
                f"{detail}, where there is no node and no NodePool may add one", OTHER_ZONE
            )
        elif zones and "" not in zones and zones.isdisjoint(wanted):
            outcome = fail(
                f"{detail}, and the usable nodes are in {listed(sorted(zones))}", OTHER_ZONE
            )
        elif is_blamed:
            outcome = fail(f"{detail}, where no node can take it", OTHER_ZONE)
        elif is_unexplained and zones <= {""}:
            outcome = suspect(f"{detail}, so only a node there can take it", OTHER_ZONE)
        else:
            continue
        outcome = replace(outcome, values={"volume_zone": wanted[0]})
        return citing(outcome, mark=wanted[0], also=[volume.name])
    return None


def _is_beyond_the_pools(view: View, pod: Pod) -> bool:
    refusals = [*view.provisioning.refusals(pod).values()]
    return all(refusals) and any(each and each.key == ZONE for each in refusals)


@check("volume-claims", lambda view: view.objects.volume_claims, UNBOUND, _NO_CLASS)
def volume_claims(view: View, claim: VolumeClaim) -> Outcome | None:
    """It stops no node, so it is a fault only for someone who shows it."""
    outcome = _unbound(view, claim)
    if outcome and outcome.status != "pass" and view.is_live:
        why = "".join(f" Its last event says: {each.text}" for each in outcome.messages[-1:])
        return warn(outcome.detail + why, outcome.rule)
    return outcome


def _unbound(view: View, claim: VolumeClaim) -> Outcome | None:
    name, events = called("PersistentVolumeClaim", claim), view.events.troubles_of(claim)
    if claim.phase != "Pending" or is_younger(claim.age, timedelta(minutes=1)):
        return ok(f"{name} is bound.") if claim.phase == "Bound" else None
    wanted = known(claim.storage_class, "")
    if wanted and view.objects.storage_classes.lacks(wanted):
        return fail(
            f"{name} asks for the StorageClass `{wanted}`, which does not exist.", _NO_CLASS
        )
    # Without a pod, a claim that waits for its first consumer is Pending by design.
    if events:
        return citing(fail(f"{name} is Pending."), *events, mark="Pending")
    if claim.storage_class == "" and not claim.volume:
        is_sure = bool(view.queue.stuck)
        return fail(f"{name} is Pending and names no StorageClass.", _NO_CLASS, sure=is_sure)
    return None
