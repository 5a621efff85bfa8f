"""When a pod that does not work says nothing against its add-on."""

from datetime import timedelta

from checks.judge.kubernetes.state.history import is_older, is_younger
from checks.judge.kubernetes.state.status import (
    DRIVER_INSTALL,
    NEURON_TYPES,
    NVIDIA_TYPES,
    has_own_fault,
    is_being_removed,
    is_broken,
    is_new,
    is_silent,
    since,
    type_of,
)
from checks.model.gap import known
from checks.model.kubernetes import Node, Pod

_RARELY = timedelta(hours=6)  # between a pod's restarts


def is_due_to(node: Node, workload: str, pod: Pod) -> bool:
    """A silent node's pods keep whatever state they had, and a sick node's are all unready."""
    if "device-plugin" in workload:
        type_ = type_of(node)
        is_plain = type_ and not (NVIDIA_TYPES.match(type_) or NEURON_TYPES.match(type_))
        if is_plain or (not is_broken(pod) and is_younger(since(pod), DRIVER_INSTALL)):
            return True
    return is_silent(node) or has_own_fault(node)


def is_transient(pod: Pod, node: Node | None, is_node_passing: bool) -> bool:
    """Some pod of a large, healthy cluster is in such a state at any time."""
    is_first_pull = pod.state.endswith("ErrImagePull") and is_new(pod)
    # Restarts add up over a pod's life, and a reboot makes the last one recent.
    is_rare = bool(pod.is_ready) and is_older(pod.age, known(pod.restarts, 0) * _RARELY)
    is_leaving = node is not None and is_being_removed(node)
    return is_first_pull or is_rare or is_leaving or (is_node_passing and not is_broken(pod))
