"""What the tables add to any answer, whatever it was asked about."""

from collections.abc import Callable, Mapping

from kb.data import table
from kb.format.conditions import Value
from kb.regions import partition_of_region
from kb.tables import eks_module
from kb.tables.eks_calendar import RUNS, newest, oldest, support_of, usable
from kb.versions import dotted, next_minor, version


def release_needed(tool: str, kubernetes: str) -> str | None:
    """The first that supports it. `tool` is the fact of its release."""
    entry = table("tool_releases")[tool]
    firsts: Mapping[str, str] = entry.get("first_release_for", {})
    is_later = all(version(each) < version(kubernetes) for each in firsts)
    return entry.get("any_later_from") if is_later else firsts.get(kubernetes)


def _by_version(tool: str, key: str) -> str:
    firsts = table("tool_releases")[tool][key]
    running = [each for each in firsts if version(each) >= version(oldest(*RUNS))]
    return ", ".join(f"{firsts[each]} for {each}" for each in running or [*firsts][-1:])


def _ami_limits() -> str:
    """Only those that rule out a version which EKS runs. Ubuntu Pro's are Ubuntu's."""
    since = version(oldest(*RUNS))
    return ", ".join(
        f"{name} ends at {ends['last']}" if "last" in ends else f"{name} starts at {ends['first']}"
        for name, ends in table("ami_families").items()
        if "Pro" not in name and ("last" in ends or version(ends["first"]) > since)
    )


def _next(kubernetes: str) -> str | None:
    return later if support_of(later := next_minor(kubernetes)).tier in RUNS else None


_STANDING: dict[str, Callable[[], object]] = {
    "newest_kubernetes": newest,
    "oldest_standard": lambda: oldest("standard"),
    "oldest_extended": lambda: oldest(*RUNS),
    "al2_last_version": lambda: table("ami_families")["AL2"]["last"],
    "al2_ended": lambda: table("ami_families")["AL2"]["ended"],
    "ami_family_limits": _ami_limits,
    "karpenter_releases": lambda: _by_version("karpenter_version", "first_release_for"),
    "eksctl_coredns_releases": lambda: _by_version("eksctl_version", "coredns_for"),
    "newest_eks_module": lambda: dotted(eks_module.releases()[-1]),
}
_OF_A_VERSION: dict[str, Callable[[str], object]] = {
    "support": lambda kubernetes: support_of(kubernetes).tier,
    "support_ends": lambda kubernetes: support_of(kubernetes).ends,
    "next_kubernetes": _next,
    "karpenter_needed": lambda kubernetes: release_needed("karpenter_version", kubernetes),
}
_USABLE = "usable_kubernetes"
TABLE_FACTS = (*_STANDING, *_OF_A_VERSION, _USABLE, "partition")


def table_fact(name: str, value: Value) -> str | None:
    if name in _STANDING:
        return str(_STANDING[name]())
    if name == "partition":
        return partition_of_region(value("region") or "")
    if name not in TABLE_FACTS:
        return None
    minor = version(value("kubernetes_version") or "")[:2]
    kubernetes = dotted(minor) if len(minor) == 2 else ""
    if name == _USABLE:
        return usable(kubernetes)
    return str(found) if kubernetes and (found := _OF_A_VERSION[name](kubernetes)) else None


def with_tables(value: Value) -> Value:
    return lambda name: value(name) or table_fact(name, value)
