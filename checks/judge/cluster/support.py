"""The cluster's Kubernetes version, against EKS's support calendar."""

from datetime import timedelta

from checks.judge.check import Outcome, check, fail, ok, the_cluster, warn
from checks.model.config import Config
from checks.model.gap import known, need
from checks.model.snapshot import Snapshot
from kb.tables.eks_calendar import Support, oldest, support_of, today
from kb.versions import dotted, version

_RULE = "unsupported-kubernetes-version"
_SOON = timedelta(days=60)  # the least notice that AWS gives
_THEN = {
    "standard": "Then it costs more, or EKS upgrades it if its upgrade policy is `STANDARD`.",
    "extended": "Then EKS upgrades the control plane, and not the node groups.",
}


@check("version-supported", the_cluster, _RULE)
def version_supported(s: Snapshot, _: str) -> Outcome | None:
    eks = s.known_eks
    if not (eks.address if s.config else known(eks.arn, "")):
        return None
    minor = version(need(eks.version))[:2]
    support = support_of(dotted(minor))
    if minor < (1, 10) or support.tier == "unknown":  # malformed, or newer than the calendar
        return None
    said = f"The cluster has Kubernetes {dotted(minor)}, {_standing(support)}."
    if support.tier == "retired":
        return _retired(said, s.config, eks.address)
    if s.config and support.tier == "extended":
        return warn(f"{said} {_way_on()}", "").about(eks.address, mark="version")
    if not s.config and support.ends and support.ends - today() <= _SOON:
        return warn(f"{said} {_THEN[support.tier]}", "")
    return ok(said)


def _retired(said: str, config: Config | None, address: str) -> Outcome:
    """Only a plan says that the cluster is new, and that no variable gives another version."""
    if not config:
        return warn(f"{said} EKS may upgrade its control plane at any time.", "")
    if address in config.created:
        outcome = fail(f"{said} The plan creates it.")
    else:
        outcome = warn(f"{said} EKS creates no cluster on it. {_way_on()}")
    return outcome.about(address, mark="version")


def _standing(support: Support) -> str:
    if support.tier == "retired":
        return "which EKS retired" + f" on {support.ends}" * bool(support.ends)
    return f"whose {support.tier} support ends on {support.ends}"


def _way_on() -> str:
    return f"Standard support starts at {oldest('standard')}."
