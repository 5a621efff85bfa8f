"""What a NodePool and its class name: each other, a role, subnets and security groups."""

from checks.judge.check import Outcome, check, fail, ok, warn
from checks.judge.constraints import mark_of
from checks.judge.spelling import nearest
from checks.judge.tools.karpenter.schema.pools import REFERENCE
from checks.judge.tools.karpenter.scopes import Used, each_node_class, each_node_pool
from checks.model.aws.identity import Profile
from checks.model.aws.tags import last_part
from checks.model.config import Config, Declared
from checks.model.gap import Many, Partial, Undecided, known, need, seen
from checks.model.result import listed
from checks.model.settings import as_text
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import (
    AUTO,
    EC2,
    GROUPS,
    UNMATCHED,
    NodeClass,
    NodePool,
)

_NOT_FOUND, _NO_DEFAULT = "karpenter-nodeclass-not-found", "automode-default-nodeclass-missing"
_NO_GROUPS, _NOT_AUTO = "karpenter-security-groups-not-found", "automode-not-enabled"
_MOST_COMPARED = 50


@check("karpenter-class-kind", each_node_pool, REFERENCE)
def class_kind(_: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool, reference = used.manifest, used.manifest.reference
    kind, group = reference.word("kind"), reference.word("group")
    if pool.version != "v1" or not (kind and group):
        return None
    lead = f"The `nodeClassRef` of {pool} has the `group` `{group}` and the `kind` `{kind}`"
    if not pool.class_kind:
        is_kind = kind in (EC2, AUTO)
        why = f"the group of that kind is `{GROUPS[kind]}`" if is_kind else "there is no such kind"
        return used.blamed(
            fail(f"{lead}, and {why}."), mark_of(reference, "group" if is_kind else "kind")
        )
    others = used.among.named_by(pool)
    is_built_in = kind == AUTO and reference.word("name") == "default"
    if others and all(each.kind != kind for each in others) and not is_built_in:
        detail = f"{lead}, which does not match the class of that name, {others[0]}."
        return used.blamed(fail(detail), mark_of(reference, "kind"))
    return None


@check("karpenter-class-exists", each_node_pool, _NOT_FOUND)
def class_exists(s: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool, among, config = used.manifest, used.among, s.known_config
    name, kind = need(pool.reference.text("name")), pool.class_kind
    if among.named_by(pool):
        return ok(f"The node class of {pool} is defined.")
    if not (name and kind) or (kind, name) == (AUTO, "default"):
        return None
    names = [each.declared.name for each in among.classes[:_MOST_COMPARED] if each.kind == kind]
    if not names or not all(names):
        raise Undecided(f"the node class of {pool} is not declared here")
    key = "nodeClassRef" if pool.kind == "NodePool" else "providerRef"
    detail = f"The `{key}` of {pool} names the {kind} `{name}`, which is not defined"
    # A class that nothing uses, or a name that is nearly right, shows that it was meant to be here.
    spare = [each for each in among.unused[:_MOST_COMPARED] if each.kind == kind]
    is_shared = name == "default" and not config.of("aws_eks_cluster")
    is_sure = spare or nearest(name, names, 0.85) or (_shows_all(config) and not is_shared)
    detail += f", while nothing uses {listed(spare)}." if spare else f"; there is {listed(names)}."
    outcome = fail(detail, doubt="" if is_sure else "It may be applied from elsewhere.")
    return used.blamed(outcome, mark_of(pool.reference, "name"))


def _shows_all(config: Config) -> bool:
    """Terraform may apply manifests that could not be read."""
    applied = config.of("kubectl_manifest", "kubernetes_manifest")
    read = {id(origin) for each in config.resources for origin in each.written}
    unread = (each for each in applied if id(each.settings) not in read)
    return config.is_whole and not config.unread and not any(unread)


def _cluster(s: Snapshot) -> Declared | None:
    """Only Terraform is sure to say whether it has Auto Mode."""
    clusters = s.known_config.of("aws_eks_cluster") if s.tool == "terraform" else []
    return clusters[0] if len(clusters) == 1 else None


@check("auto-mode-pools", each_node_pool, _NOT_AUTO, _NO_DEFAULT, "automode-given-ec2nodeclass")
def auto_mode_pools(s: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool = used.manifest
    if not (cluster := _cluster(s)) or not pool.class_kind:
        return None
    is_on = need(cluster.settings.flag("compute_config.enabled"))
    lead, mark = f"{pool} refers to a class of the kind {pool.class_kind}", "nodeClassRef"
    if pool.class_kind != AUTO:
        resources = s.known_config.resources
        others = (e for e in resources if "/" not in e.type and "manifest" not in e.type)
        if not is_on or any("karpenter" in f"{e.address} {e.name}".lower() for e in others):
            return None
        detail = f"{lead}, the cluster runs Auto Mode, and nothing here installs Karpenter."
        has_nodes = any(each.kind != "karpenter" for each in s.pools)
        doubt = "It may be installed from elsewhere." if has_nodes or used.release else ""
        return used.blamed(fail(detail, "automode-given-ec2nodeclass", doubt=doubt), mark)
    if not is_on:
        return used.blamed(
            fail(f"{lead}, and `{cluster.address}` does not enable Auto Mode."), mark
        )
    is_default = pool.reference.word("name") == "default" and not used.among.named_by(pool)
    if is_default and cluster.settings.has("compute_config.node_pools") is False:
        detail = (
            f"{pool} refers to the NodeClass `default`, and `node_pools` enables no built-in pool."
        )
        classes = used.among.classes
        is_sure = _shows_all(s.known_config) and all(e.declared.name for e in classes)
        doubt = "" if is_sure else "A class of that name may be applied from elsewhere."
        return used.blamed(fail(detail, _NO_DEFAULT, doubt=doubt), mark)
    return None


@check("karpenter-role", each_node_class, "karpenter-node-role-not-found")
def role_name(s: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class, config = used.manifest, s.known_config
    name = node_class.spec.word("role")
    if not name or name in s.identity.roles.found:
        return None
    lead = f"{node_class} sets `role` to `{name}`"
    for each in config.of("aws_iam_role"):
        if each.settings.word("name_prefix").rstrip("-") == name.rstrip("-"):
            detail = f"{lead}, which is only the prefix of the name that `{each.address}` will get."
            return used.blamed(fail(detail), mark_of(node_class.spec, "role"))
    if roles := seen(known(s.identity.profiles[name], Profile()).roles):
        detail = f"{lead}, which is the instance profile of the role {last_part(roles[0])}."
        return used.blamed(fail(detail), mark_of(node_class.spec, "role"))
    if close := nearest(name, [*s.identity.roles.found][:_MOST_COMPARED], 0.9):
        return used.blamed(warn(f"{lead}, and the role that is declared here is `{close}`."))
    return None


@check("auto-mode-tags", each_node_class, "automode-custom-tags-denied")
def auto_mode_tags(s: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class = used.manifest
    tags = [key for key in node_class.spec.block("tags") if not key.startswith("eks:")]
    # terraform-aws-eks gives its cluster's role a policy for them.
    if node_class.kind != AUTO or not tags or not (cluster := _cluster(s)) or cluster.written:
        return None
    role = need(s.identity.role(need(need(s.eks).role)))
    if role.inline or not all(each.name.startswith("AmazonEKS") for each in role.attached):
        return None
    detail = (
        f"{node_class} sets the custom `tags` {listed(tags)}, and the cluster role {role.id} has "
        "only EKS's managed policies."
    )
    return used.blamed(fail(detail), mark_of(node_class.spec, "tags"))


@check("karpenter-selectors", each_node_class, "karpenter-subnets-not-found", _NO_GROUPS)
def selectors(s: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class, pool = used.manifest, used.pools[0]
    selected: dict[tuple[str, str, str | None], Many[str]] = {
        ("subnetSelectorTerms", "subnet", None): pool.subnets,
        ("securityGroupSelectorTerms", "security group", _NO_GROUPS): (
            pool.known_launch.security_groups
        ),
    }
    for (key, noun, rule), found in selected.items():
        if isinstance(found, Partial) and found.rest == UNMATCHED:
            term = node_class.spec.block(key)
            wanted = term.block("tags") or term
            said = listed(f"`{k}: {known(as_text(v), '…')}`" for k, v in wanted.items())
            detail = (
                f"The `{key}` of {node_class} ask for {said}, which matches no {noun} that "
                "this config makes."
            )
            is_by_hand = node_class.kind != AUTO and not _prepares_karpenter(s.known_config)
            doubt = "Karpenter is set up elsewhere, and so may the tags be." * is_by_hand
            return used.blamed(fail(detail, rule, doubt=doubt), key)
    return None


def _prepares_karpenter(config: Config) -> bool:
    """Whether anything speaks of it but the manifests that lie beside the rest."""
    others = (each for each in config.resources if "/" not in each.type)
    return any("karpenter" in f"{each.address} {each.settings}".lower() for each in others)
