"""The add-ons that a cluster needs."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok, possible, the_cluster
from checks.model.aws.eks import Addon
from checks.model.aws.identity import CNI_ACCOUNT
from checks.model.gap import Gap, is_absent, known, need, seen
from checks.model.network_plugins import OTHER_CNIS
from checks.model.snapshot import Snapshot
from kb.versions import version

_WHEN_MISSING = {
    "vpc-cni": "cni-addon-missing",
    "aws-ebs-csi-driver": "ebs-csi-driver-missing",
    "eks-pod-identity-agent": "pod-identity-agent-unreachable",
}
_MOST_BEHIND = 3  # minor versions of kube-proxy, and one fewer before 1.28


def is_unwell(s: Snapshot, addon: str) -> bool:
    found = known(s.addons[addon], Addon())
    return bool(seen(found.issues)) or known(found.status, "").endswith(("DEGRADED", "FAILED"))


def is_cni_off(s: Snapshot) -> bool:
    """Whether the cluster is seen to do without the VPC CNI."""
    daemons = s.kubernetes.daemon_sets
    if own := daemons.named("aws-node", "kube-system"):
        return own.desired == 0 and any(re.search(OTHER_CNIS, each.name) for each in daemons)
    return s.identity.lacks_vpc_cni or daemons.lacks("aws-node", "kube-system")


def cni_uses_pod_identity(s: Snapshot) -> bool:
    """And has no other way to a role of its own."""
    ways = {each.way for each in s.identity.pod_roles if each.service_account == CNI_ACCOUNT}
    return ways == {"pod-identity"}


def each_addon(s: Snapshot) -> Iterator[tuple[str, Addon | Gap, None]]:
    for name, addon in s.addons.found.items():
        yield name, addon, None
    if not s.addons.found and not s.addons.rest.absent:
        yield s.cluster.name, s.addons.rest, None


def each_needed_addon(s: Snapshot) -> Iterator[tuple[str, str, None]]:
    return ((name, name, None) for name in _WHEN_MISSING)


@check("addon-installed", each_needed_addon, *_WHEN_MISSING.values())
def addon_installed(s: Snapshot, name: str) -> Outcome | None:
    if not is_absent(s.addons[name]):
        return None
    detail = f"{name} is not among the managed add-ons of {s.cluster.name or 'the cluster'}."
    return possible(detail, _WHEN_MISSING[name]).about(name, s.cluster.name)


@check("kube-proxy-version", the_cluster, "kube-proxy-outdated")
def kube_proxy_version(s: Snapshot, _: str) -> Outcome | None:
    if is_absent(s.addons["kube-proxy"]):
        return None
    own, plane = need(need(s.addons["kube-proxy"]).version), need(need(s.eks).version)
    said = f"kube-proxy is at {own}, and the control plane at {plane}."
    if _minor(plane) - _minor(own) <= _MOST_BEHIND - (_minor(plane) < 28):
        return ok(said)
    return fail(said, sure=False).about("kube-proxy", mark=own)


def _minor(release: str) -> int:
    return next(iter(version(release.removeprefix("v"))[1:]), 0)
