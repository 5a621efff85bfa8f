"""Whether the version tables are as new as the day, and as the clusters."""

from collections.abc import Iterator, Mapping

from bot.doctor.result import Result
from checks.model.result import listed
from kb.data import table
from kb.tables.eks_calendar import lifetimes, newest, support_of
from kb.versions import dotted, version

_MEND = "Upgrade nodefail, or run `make tables` in a clone of it and install that."


def examine_calendar() -> Result:
    said = f"of {table('eks_calendar')['as_of']}, up to Kubernetes {newest()}"
    if support_of(newest()).tier == "standard":
        return Result("EKS calendar", "ok", said)
    ended = lifetimes()[newest()].standard_ends
    detail = f"{said}, whose standard support ended on {ended}, so answers suggest old versions"
    return Result("EKS calendar", "warn", detail, _MEND)


def examine_tables(part: str, clusters: Mapping[str, str]) -> Iterator[Result]:
    """`clusters` has the Kubernetes version of each."""
    reaches = _reaches()
    minors = {name: version(each)[:2] for name, each in clusters.items()}
    if newer := [f"{n} ({dotted(m)})" for n, m in minors.items() if m > min(reaches.values())]:
        short = (
            f"{n} at {dotted(end)}" for n, end in reaches.items() if end < max(minors.values())
        )
        detail = (
            f"the version tables are older than {listed(newer)}: they end with {', '.join(short)}, "
            "and what changed since is not recognised"
        )
        yield Result(part, "warn", detail, _MEND)


def _reaches() -> dict[str, tuple[int, ...]]:
    karpenter = table("tool_releases")["karpenter_version"]["first_release_for"]
    return {
        "EKS's calendar": version(newest()),
        "feature gates and flags": max(
            version(e["added"]) for e in table("feature_gates").values()
        ),
        "Karpenter's releases": max(map(version, karpenter)),
    }
