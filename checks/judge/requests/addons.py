"""Whether the nodes get a CNI in time, and what EKS refuses of the core add-ons."""

import json
import re

from checks.judge.check import Outcome, check, each_pool, fail, ok
from checks.judge.cluster.addons import cni_uses_pod_identity
from checks.judge.requests.auto_mode import auto_mode_cluster
from checks.judge.requests.declared import (
    declared,
    declared_cluster,
    each_group,
    each_node_group,
    each_of_cluster,
    exists,
    is_plain_terraform,
    respelt,
    waits_for,
    worded,
)
from checks.judge.spelling import nearest
from checks.model.aws.cni import uses_custom_networking
from checks.model.aws.eks import Addon
from checks.model.aws.pools import Pool
from checks.model.config import Declared
from checks.model.gap import is_absent, known, need, seen
from checks.model.network_plugins import OTHER_CNIS
from checks.model.snapshot import Snapshot
from kb.versions import version

_CNI, _AGENT = "vpc-cni", "eks-pod-identity-agent"
_CORE = (_CNI, "coredns", "kube-proxy", _AGENT, "aws-ebs-csi-driver")
_MISNAMED = {"aws-node": _CNI, "aws-vpc-cni": _CNI, "amazon-vpc-cni": _CNI, "kube-dns": "coredns"}
# By CoreDNS, or else an agent takes it off.
_TOLERATED = re.compile("CriticalAddonsOnly|control-plane|not-ready|PreferNoSchedule|⟦")
_VERSION = re.compile(r"v\d+\.\d+\.\d+-eksbuild\.\d+")

each_addon = each_of_cluster("aws_eks_addon")


def _declared_addon(s: Snapshot, name: str) -> Declared | None:
    return declared(s, known(s.addons[name], Addon()).address)


@check("addon-values", each_addon, "addon-name-unsupported", "addon-version-unsupported")
def addon_values(s: Snapshot, addon: Declared) -> Outcome | None:
    name = need(addon.settings.text("addon_name"))
    meant = _MISNAMED.get(name) or nearest(name, _CORE, 0.85)
    if meant and meant != name and not re.fullmatch(r"aws-\w+-csi-driver", name):
        outcome = fail(f"No add-on is called `{name}`; write `{meant}`.", addon=name)
        return outcome.about(addon.address, *(each.name for each in s.pools), mark=name)
    wanted, plane = need(addon.settings.text("addon_version")), known(s.known_eks.version, "")
    if name not in _CORE or not wanted:
        return None
    if not _VERSION.fullmatch(wanted):
        problem = "not one like v1.19.2-eksbuild.1"
    elif name == "kube-proxy" and version(wanted[1:])[:2] > version(plane) > (1, 9):
        problem = f"which is newer than the cluster's Kubernetes {plane}"
    else:
        return None
    detail = f"The add-on {name} has the `addon_version` {wanted}, {problem}."
    outcome = fail(detail, "addon-version-unsupported", addon=name)
    return worded(outcome, addon).about(*(each.name for each in s.pools), mark=wanted)


@check("cni-values", each_addon, "addon-configuration-invalid")
def cni_values(s: Snapshot, addon: Declared) -> Outcome | None:
    if addon.settings.text("addon_name") != _CNI:
        return None
    try:
        values = json.loads(need(addon.settings.template("configuration_values")))
    except (ValueError, RecursionError):
        return None  # it may be YAML
    if not isinstance(values, dict) or not isinstance(env := values.get("env", {}), dict):
        return None
    if stray := next((key for key in values if key.isupper() and "_" in key), ""):
        problem = f"set `{stray}` outside `env`"
    elif stray := next((k for k, v in env.items() if isinstance(v, bool | int | float)), ""):
        problem = f"give `env.{stray}` the value {json.dumps(env[stray])}, and not a string"
    else:
        return None
    outcome = fail(f"The `configuration_values` of the {_CNI} add-on {problem}.", addon=_CNI)
    return worded(outcome, addon).about(*(e.name for e in s.pools), mark="configuration_values")


@check("custom-networking", each_node_group, "cni-eniconfig-missing")
def custom_networking(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    addon = _declared_addon(s, _CNI)
    if not addon or not uses_custom_networking(s.addons) or exists(addon):
        return None
    if s.known_config.mentions("eniconfig|kubectl|kubernetes_manifest|helm_release|null_resource"):
        return None
    is_all = s.known_config.tool == "terraform" and s.known_config.is_whole
    is_first = is_all and not waits_for(addon, own) and not s.known_config.of("module")
    outcome = fail(
        f"The {_CNI} add-on turns custom networking on, and no ENIConfig is declared for {pool}.",
        doubt="" if is_first and pool.sizes.desired != 0 else "They may be applied later.",
    )
    return outcome.about(addon.address, mark="configuration_values")


@check("cni-before-nodes", each_group, "cni-addon-missing", "automode-node-group-lacks-addons")
def cni_before_nodes(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    (pool, own), cluster = group, declared_cluster(s)
    is_auto = auto_mode_cluster(s) is not None
    if not cluster or cluster.settings.flag("bootstrap_self_managed_addons", not is_auto):
        return None
    if exists(cluster) or s.known_config.mentions(f"{OTHER_CNIS}|aws-vpc-cni|daemon_?set"):
        return None
    for release in s.known_config.of("helm_release"):
        need(release.settings.template("chart"))  # it may be a CNI's
    lead = "The cluster starts without a CNI, as `bootstrap_self_managed_addons` is false"
    if is_absent(s.addons[_CNI]):
        rule = "automode-node-group-lacks-addons" if is_auto else None
        # Whoever turns it off by hand may bring another, and only a managed group waits for it.
        is_chosen = cluster.spelling("bootstrap_self_managed_addons") and pool.kind != "managed"
        doubt = "Another CNI may be installed later." * bool(is_chosen and not is_auto)
        detail = f"{lead}, and no {_CNI} add-on is declared for {pool}."
        outcome = fail(detail, rule, doubt=doubt)
        return worded(outcome, cluster).about(mark="bootstrap_self_managed|addons")
    addon = declared(s, need(s.addons[_CNI]).address)
    # Nothing waits for a self-managed group's nodes, or for a group that has none.
    if not addon or pool.kind != "managed" or pool.sizes.desired == 0 or not waits_for(addon, own):
        return ok(f"The {_CNI} add-on is there for the nodes of {pool}.")
    detail = f"{lead}. A first apply adds {_CNI} only after {pool}, which waits for it."
    return fail(respelt(detail, cluster)).about(addon.address, mark=f"depends_on|{_CNI}")


@check("cni-pod-identity-agent", each_pool, "pod-identity-agent-unreachable")
def cni_pod_identity_agent(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.is_auto_mode or not cni_uses_pod_identity(s):
        return None
    agent, own = _declared_addon(s, _AGENT), declared(s, pool.address)
    if agent and own and pool.kind == "managed" and not exists(agent) and waits_for(agent, own):
        detail = (
            f"The VPC CNI takes its role by Pod Identity, and {_AGENT} is created after {pool}."
        )
        return fail(detail).about(agent.address, mark=f"depends_on|{_AGENT}")
    if not is_absent(s.addons[_AGENT]) or s.known_config.mentions(_AGENT):
        return None
    detail = f"The VPC CNI takes its role by Pod Identity, and no {_AGENT} add-on is declared."
    return fail(detail).about(_CNI, mark="pod_identity")


@check("nodes-before-coredns", each_group, "addon-has-no-nodes")
def nodes_before_coredns(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    addon = _declared_addon(s, "coredns")
    if not addon or exists(addon) or not is_plain_terraform(addon) or not waits_for(own, addon):
        return None
    groups = (declared(s, each.address) for each in s.pools if each.kind != "karpenter")
    if not all(each and waits_for(each, addon) for each in groups):
        return None
    if not s.known_eks.address or auto_mode_cluster(s) or s.known_config.mentions("fargate"):
        return None
    detail = f"{pool} depends on the coredns add-on, which has no nodes to run on until then."
    return fail(detail, addon="coredns").about(mark="depends_on")


@check("room-for-coredns", each_addon, "pod-taint-not-tolerated")
def room_for_coredns(s: Snapshot, addon: Declared) -> Outcome | None:
    """The apply waits for the add-on, and the add-on for a node that it tolerates."""
    if addon.settings.text("addon_name") != "coredns" or exists(addon) or not s.pools:
        return None
    if "toleration" in need(addon.settings.template("configuration_values")).lower():
        return None
    taints = [[t for t in seen(e.nodegroup.taints) if not _TOLERATED.search(t)] for e in s.pools]
    is_all = s.known_config.is_whole and s.known_eks.address and not s.known_config.of("module")
    if (
        not (is_all and all(taints))
        or auto_mode_cluster(s)
        or s.known_config.mentions("fargate|karpenter")
    ):
        return None
    detail = (
        f"Every node group has a taint, such as `{taints[0][0]}` on {s.pools[0]}, and the coredns "
        "add-on is given no toleration, so it never becomes active."
    )
    return fail(detail, addon="coredns").about(*(each.name for each in s.pools), mark="taint")
