"""What EKS refuses of a cluster."""

from checks.judge.check import Outcome, check, fail, ok, the_cluster
from checks.judge.constraints import Constraint, matching, one_of, rules_of
from checks.judge.network.reach.ranges import is_private, network_of, overlaps
from checks.judge.requests.declared import (
    CLUSTER_NAME,
    REFUSED,
    declared_cluster,
    exists,
    judged,
    worded,
)
from checks.model.aws.network import Vpc
from checks.model.gap import known, need, seen
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from kb.tables.eks_calendar import usable

_SERVICES, _SERVICE_RANGE = "service-cidr-invalid", "service_ipv4_cidr"
_CREATOR = "bootstrap_cluster_creator_admin_permissions"
_SHARED_SPACE = "100.64.0.0/10"


def _version(cluster: Settings, _: str) -> Outcome | None:
    text = cluster.word("version")
    parts = text.removeprefix("v").split(".")
    if not all(map(str.isdecimal, parts)) or [*map(len, text.split("."))] == [1, 2]:
        return None
    why = "; a bare number loses its last zero" * (len(text) == 3)
    detail = f"has the Kubernetes version {text[:20]}, not one like {usable(text)}{why}."
    return fail(detail).about(mark="version")


def _public_ranges(vpc: Settings, _: str) -> Outcome | None:
    if vpc.flag("endpoint_public_access", True) is not True:
        return None
    for cidr in seen(vpc.texts("public_access_cidrs")):
        is_bare = "/" not in cidr and network_of(cidr)
        if is_bare or (is_private(cidr) and not overlaps(cidr, _SHARED_SPACE)):
            what = "an address without a prefix length" if is_bare else "a private range"
            return fail(f"has {cidr}, {what}, in `public_access_cidrs`.").about(mark=cidr)
    return None


_VALUES = (
    matching("name", CLUSTER_NAME, "up to 100 letters, digits, `-` and `_`", "eks-name-invalid"),
    Constraint("", _version, "unsupported-kubernetes-version"),
    one_of("access_config.authentication_mode", "API API_AND_CONFIG_MAP CONFIG_MAP"),
    matching("kubernetes_network_config.ip_family", "(?i)ipv[46]", "only `ipv4` or `ipv6`"),
    Constraint("vpc_config", _public_ranges, "public-access-cidrs-invalid"),
)
_RULES = rules_of(_VALUES)


@check("cluster-values", the_cluster, REFUSED, *_RULES)
def cluster_values(s: Snapshot, _: str) -> Outcome | None:
    own = declared_cluster(s)
    return judged("The cluster", own, _VALUES) if own else None


@check("creator-is-admin", the_cluster, "config-map-mode-needs-creator-admin")
def creator_is_admin(s: Snapshot, _: str) -> Outcome | None:
    own = declared_cluster(s)
    if not own or s.known_eks.authentication_mode != "CONFIG_MAP":
        return None
    if need(own.settings.flag(f"access_config.{_CREATOR}", True)):
        return None
    detail = f"The cluster is in `CONFIG_MAP` mode, with `{_CREATOR}` off."
    is_by_module = bool(own.written) and s.tool == "terraform"
    doubt = "The module always turns it off, so it cannot create this cluster anew." * is_by_module
    return worded(fail(detail, doubt=doubt), own).about(mark="authentication_mode")


@check("service-range-allowed", the_cluster, _SERVICES)
def service_range_allowed(s: Snapshot, _: str) -> Outcome | None:
    own = declared_cluster(s)
    if not own or exists(own) or not (services := network_of(need(s.known_eks.service_cidr))):
        return None
    vpc = known(known(s.network.vpc, Vpc()).cidr, "")
    if s.is_ipv6:
        problem = "cannot be set for an IPv6 cluster"
    elif not 12 <= services.prefixlen <= 24:
        problem = "is not between /12 and /24"
    elif not is_private(str(services)):
        problem = "is outside the private ranges"
    elif overlaps(vpc, str(services)):
        problem = f"overlaps the VPC's {vpc}"
    else:
        return ok(f"EKS takes {services} for Services.")
    outcome = fail(f"The cluster's `{_SERVICE_RANGE}`, {services}, {problem}.")
    return worded(outcome, own).about(mark=_SERVICE_RANGE)
