"""A node's clock, services and GPU driver."""

from checks.judge.check import Outcome, fail, ok, suspect
from checks.judge.host.check import check
from checks.model.host import Host, Probe, Service

_MOST_SKEW = 300  # seconds, after which AWS refuses a signature
_DRIVER = {
    "absent": ("gpu-driver-not-on-node", "is not installed"),
    "not loaded": ("gpu-driver-not-loaded", "cannot talk to the driver"),
    "mismatched": ("gpu-driver-library-mismatch", "finds a driver of another version"),
    "faulty": ("gpu-hardware-fault", "finds a GPU missing or in error"),
}


@check("clock", "node-clock-skew")
def clock(host: Host) -> Outcome | None:
    offset, is_steered = host.gauge("clock_offset"), host.gauge("clock_synchronized")
    if offset and offset >= _MOST_SKEW / 10:
        outcome = fail(f"The clock is {offset:.0f} seconds off.", sure=offset >= _MOST_SKEW)
        return outcome.about(mark="System time")
    if is_steered == 0:
        return suspect("The clock is not synchronized.").about(mark="ynchroni")
    return ok("The clock is synchronized.") if is_steered or offset is not None else None


def _service(host: Host, prefix: str) -> Service | None:
    own = [each for each in host.latest(Service) if each.name.startswith(prefix)]
    return max(own, key=lambda each: each.state.startswith("failed"), default=None)


def _state(service: Service) -> str:
    return f"`{service.name}` is `{service.state}`."


@check("nodeadm-service", also=("nodeadm-failed",))
def nodeadm(host: Host) -> Outcome | None:
    service = _service(host, "nodeadm")
    is_failed = service and service.state.startswith("failed")
    return fail(_state(service)).about(mark="Active") if service and is_failed else None


@check("containerd-service", "container-runtime-down", also=("container-runtime-failing",))
def containerd(host: Host) -> Outcome | None:
    if not (service := _service(host, "containerd")):
        return None
    if service.state.startswith("active"):
        return ok(_state(service))
    # Its log may name the cause, which then comes first.
    rule = "container-runtime-failing" if service.has_log else None
    return fail(_state(service), rule, sure=service.has_log).about(mark=service.state)


@check("kubelet-service", "kubelet-exits-at-start", "kubelet-not-configured")
def kubelet(host: Host) -> Outcome | None:
    if not (service := _service(host, "kubelet")):
        return None
    if service.state.startswith("active"):
        return ok(_state(service))
    if service.state.startswith("inactive"):
        return suspect(_state(service), "kubelet-not-configured").about(mark=service.state)
    return fail(_state(service)).about(mark=service.state)


@check(
    "gpu-driver",
    "gpu-driver-not-on-node",
    "gpu-driver-not-loaded",
    "gpu-driver-library-mismatch",
    also=("gpu-hardware-fault",),
)
def gpu_driver(host: Host) -> Outcome | None:
    if not (probe := next((p for p in host.latest(Probe) if p.name == "nvidia-smi"), None)):
        return None
    if probe.result not in _DRIVER:
        return ok("`nvidia-smi` finds the driver and a GPU.")
    rule, what = _DRIVER[probe.result]
    return fail(f"`nvidia-smi` {what}.", rule).about(mark="nvidia-smi")
