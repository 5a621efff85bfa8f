"""Eviction thresholds, reservations and limits that the kubelet cannot start with."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from checks.judge.boot.faults import (
    fatal,
)
from checks.judge.boot.reading.kubelets import given_to_kubelet
from checks.judge.boot.reading.shapes import DURATION
from checks.judge.boot.reading.text import (
    is_plain,
    own_user_data,
    quoted,
    seen_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, possible
from checks.judge.nodes.images import template_of
from checks.judge.syntax import QUANTITY, RESERVABLE
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.quantity import amount
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, has_unknown_lines
from kb.tables.instance_types import specs_of

EVICTION, INVALID = "kubelet-eviction-threshold-invalid", "kubelet-config-invalid"
_SIGNAL = re.compile(
    r"(?:memory|allocatableMemory|pid)\.available|(?:node|image|container)fs\.(?:available|inodesFree)"
)
_SECONDS = {"ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_A_QUANTITY = "not a valid quantity such as `500Mi` or `250m`"
_MAX_PODS = re.compile(r"""(?:(?<!use-)max-pods|maxPods)["' =:]+(\d{1,4})\b""")
_UP_TO_LARGE = re.compile(r"\.(?:nano|micro|small|medium|large)$")
_MOST_ON_LARGE = 60  # addresses on the interfaces of any such type, without prefixes

Problems = Iterator[tuple[str, str, str]]  # a part of the line, what is wrong, and the rule


@check("kubelet-values", each_own_boot, INVALID, EVICTION)
def kubelet_values(s: Snapshot, pool: Pool) -> Outcome | None:
    config = given_to_kubelet(s, pool).merged
    text = seen_user_data(pool, UNKNOWN)
    # A script may edit the config file, and what is not known may set anything.
    is_whole = not has_unknown_lines(text) and not re.search(r"\bjq\b|config\.json|^⟦", text)
    periods = _grace_periods(config) if is_whole else ()
    problems = (*_evictions(config), *periods, *_reservations(config), *_limits(config, is_whole))
    for at, problem, rule in problems:
        detail = f"The kubelet of {pool} is given {problem}."
        return fatal(pool, detail, rule, at=at)
    return None


def _map(config: Mapping[str, Any], name: str) -> dict[str, Any]:
    found = config.get(name)
    return {k: v for k, v in found.items() if is_plain(k)} if isinstance(found, dict) else {}


def _evictions(config: Mapping[str, Any]) -> Problems:
    for name in ("evictionHard", "evictionSoft", "evictionSoftGracePeriod"):
        for signal, value in _map(config, name).items():
            said = f"{quoted(value)} for `{signal}` in `{name}`"
            if not _SIGNAL.fullmatch(signal):
                hint = "; a flag's threshold is written `memory.available<500Mi`" * (value == "")
                yield signal, f"the unknown signal {quoted(signal)} in `{name}`{hint}", EVICTION
            elif not is_plain(value):
                continue
            elif name.endswith("Period"):
                if not re.fullmatch(DURATION, value):
                    yield signal, f"{said}, which is not a duration such as `1m30s`", EVICTION
            elif not _is_threshold(value):
                yield signal, f"{said}, which is no percentage and {_A_QUANTITY}", EVICTION


def _grace_periods(config: Mapping[str, Any]) -> Problems:
    periods = config.get("evictionSoftGracePeriod", {})
    if isinstance(periods, dict) and all(map(is_plain, periods)):
        for signal, value in _map(config, "evictionSoft").items():
            if signal not in periods and value not in ("0%", "100%"):
                said = f"`{signal}` in `evictionSoft` with no `evictionSoftGracePeriod` for it"
                yield signal, said, EVICTION


def _is_threshold(text: str) -> bool:
    if re.fullmatch(r"\d{1,9}(?:\.\d*)?%", text):
        return float(text[:-1]) <= 100
    return bool(re.fullmatch(QUANTITY, text))


def _reservations(config: Mapping[str, Any]) -> Problems:
    for name in ("kubeReserved", "systemReserved"):
        for resource, value in _map(config, name).items():
            if resource not in RESERVABLE:
                said = f"{quoted(resource)} in `{name}`, which takes only {listed(RESERVABLE)}"
                yield resource, said, INVALID
            elif is_plain(value) and not re.fullmatch(QUANTITY, value):
                said = f"{quoted(value)} for `{resource}` in `{name}`, which is {_A_QUANTITY}"
                yield value, said, INVALID
    enforced = config.get("enforceNodeAllocatable")
    if isinstance(enforced, list) and "none" in enforced and len(enforced) > 1:
        yield "enforceNode", "`none` beside other values of `enforceNodeAllocatable`", INVALID


def _limits(config: Mapping[str, Any], is_whole: bool) -> Problems:
    def number(name: str, default: int | None = None) -> int | None:
        value = str(config.get(name, default if is_whole else None))
        return int(value) if re.fullmatch(r"-?\d{1,9}", value) else None

    high, low = number("imageGCHighThresholdPercent", 85), number("imageGCLowThresholdPercent", 80)
    if high is not None and not 0 <= high <= 100:
        yield "igh", f"`imageGCHighThresholdPercent` {high}, which is not a percentage", INVALID
    if high is not None and low is not None and low >= high:
        said = f"`imageGCHighThresholdPercent` {high}, which must be above the low threshold"
        yield "hreshold", f"{said}, `imageGCLowThresholdPercent` {low} (80 by default)", INVALID
    for name, least in (("maxPods", 0), ("containerLogMaxFiles", 2)):
        if (value := number(name)) is not None and value < least:
            yield name, f"`{name}` {value}, and it must be at least {least}", INVALID
    size = config.get("containerLogMaxSize")
    if is_plain(size) and not re.fullmatch(QUANTITY, str(size)):
        yield str(size), f"`containerLogMaxSize` {quoted(size)}, which is {_A_QUANTITY}", INVALID
    if (number("maxParallelImagePulls") or 0) > 1 and config.get("serializeImagePulls") is True:
        yield "maxParallel", "`maxParallelImagePulls` with `serializeImagePulls: true`", INVALID
    whole, critical = (
        _seconds(config.get(f"shutdownGracePeriod{e}")) for e in ("", "CriticalPods")
    )
    if whole is not None and critical is not None and critical > whole:
        said = "a `shutdownGracePeriodCriticalPods` that is longer than `shutdownGracePeriod`"
        yield "ritical", said, INVALID


def _seconds(value: Any) -> float | None:
    if not (is_plain(value) and re.fullmatch(r"(?:\d{1,9}(?:ms|[smh]))+", value)):
        return None
    return sum(int(n) * _SECONDS[unit] for n, unit in re.findall(r"(\d+)(ms|[smh])", value))


@check("kubelet-reservations", each_own_boot, "kubelet-reservation-exceeds-capacity")
def kubelet_reservations(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind == "karpenter":  # it passes over the types that are too small
        return None
    config = given_to_kubelet(s, pool).merged
    reserved = [_map(config, name) for name in ("kubeReserved", "systemReserved")]
    memory = sum(_amount(each.get("memory")) for each in reserved)
    memory += _amount(_map(config, "evictionHard").get("memory.available"))
    cpus = sum(_amount(each.get("cpu")) for each in reserved)
    for name, specs in ((name, specs_of(name)) for name in types_of(pool)):
        if specs and memory >= int(specs["memory"]) * 2**20:
            said = f"{memory / 2**20:,.0f} MiB of memory, and a {name} has {specs['memory']} MiB"
        elif specs and cpus > int(specs["cpu"]):
            said = f"{cpus:g} CPUs, and a {name} has {specs['cpu']}"
        else:
            continue
        detail = f"The kubelet of {pool} reserves {said}."
        return fatal(pool, detail, at="eserved")
    return None


def _amount(value: Any) -> float:
    return amount(str(value)) or 0


@check("max-pods", each_own_boot, "max-pods-exceeds-eni-capacity")
def max_pods(s: Snapshot, pool: Pool) -> Outcome | None:
    given = _MAX_PODS.search(own_user_data(s, pool))
    small = [name for name in types_of(pool) if _UP_TO_LARGE.search(name)]
    has_prefixes = any(instance.has_prefixes for instance in pool.running)
    if not given or not small or has_prefixes or int(given[1]) <= _MOST_ON_LARGE:
        return None
    detail = f"The user data of {pool} allows {given[1]} pods on {listed(small)}."
    return possible(detail).about(*template_of(pool), mark="UserData")
