"""The kubelet's settings that Karpenter takes: in a NodePool up to v1beta1, then in the class."""

import re

from checks.judge.constraints import Constraint, only, within
from checks.judge.syntax import QUANTITY, RESERVABLE
from checks.judge.tools.karpenter.schema.shapes import entries, holding, misses, shaped, unquoted
from checks.model.gap import known
from checks.model.settings import Settings
from checks.model.symbols import is_literal

INVALID = "karpenter-kubelet-config-invalid"
_KEYS = """
    clusterDNS cpuCFSQuota evictionHard evictionMaxPodGracePeriod evictionSoft kubeReserved maxPods
    evictionSoftGracePeriod imageGCHighThresholdPercent imageGCLowThresholdPercent podsPerCore
    systemReserved"""
_OF_THE_KUBELET = """
    allowedUnsafeSysctls containerLogMaxFiles containerLogMaxSize containerRuntime cpuManagerPolicy
    eventBurst eventRecordQPS failSwapOn featureGates kubeAPIBurst kubeAPIQPS maxParallelImagePulls
    podPidsLimit registryBurst registryPullQPS serializeImagePulls shutdownGracePeriod
    shutdownGracePeriodCriticalPods topologyManagerPolicy extraArgs flags config nodeLabels"""
_SIGNALS = (
    *(f"{each}.available" for each in ("memory", "nodefs", "imagefs", "pid")),
    *(f"{each}.inodesFree" for each in ("nodefs", "imagefs")),
)


def _amount(key: str, value: object, names: tuple[str, ...], form: str) -> str:
    if key not in names:
        return f", which takes only {', '.join(names)}"
    is_amount = misses(value, form) and re.fullmatch(r"-?[0-9.]+ ?[A-Za-z%]*", str(value))
    return f" to `{value}`, which is not a quantity such as `500Mi`" if is_amount else ""


def _unpaired(kubelet: Settings) -> str:
    one, other = "evictionSoft", "evictionSoftGracePeriod"
    for given, lacking in ((one, other), (other, one)):
        others = kubelet.block(lacking)
        for signal in kubelet.block(given):
            if others.rest is None and signal not in others and is_literal(signal):
                return f"sets `{signal}` in `{given}`, and not in `{lacking}`."
    return ""


def _thresholds(kubelet: Settings) -> str:
    keys = ("imageGCHighThresholdPercent", "imageGCLowThresholdPercent")
    high, low = (known(kubelet.number(key), None) for key in keys)
    if high is None or low is None or high > low:
        return ""
    return f"sets `{keys[0]}` to {high}, and it must be greater than `{keys[1]}`, {low}."


def kubelet_at(at: str) -> tuple[Constraint, ...]:
    threshold = rf"{QUANTITY}|(?:100|[0-9]{{1,2}})(?:\.[0-9]+)?%"
    return (
        only(at, _KEYS, _OF_THE_KUBELET, INVALID),
        shaped(at, list, "clusterDNS"),
        unquoted(at, "maxPods podsPerCore imageGCHighThresholdPercent imageGCLowThresholdPercent"),
        *(
            entries(f"{at}.{key}", lambda k, v: _amount(k, v, RESERVABLE, QUANTITY), INVALID)
            for key in ("kubeReserved", "systemReserved")
        ),
        *(
            entries(f"{at}.{key}", lambda k, v: _amount(k, v, _SIGNALS, threshold), INVALID)
            for key in ("evictionHard", "evictionSoft")
        ),
        holding(f"{at}.evictionSoft", _unpaired, INVALID),
        holding(f"{at}.imageGCHighThresholdPercent", _thresholds, INVALID),
        within(f"{at}.imageGCHighThresholdPercent", 0, 100, INVALID),
        within(f"{at}.imageGCLowThresholdPercent", 0, 100, INVALID),
        within(f"{at}.maxPods", 1, None, INVALID),
        within(f"{at}.podsPerCore", 0, None, INVALID),
    )
