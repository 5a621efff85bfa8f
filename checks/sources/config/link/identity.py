"""Roles with the policies that are attached to them, profiles, and access entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from checks.model.aws.eks import Addon
from checks.model.aws.identity import (
    AccessEntry,
    Identity,
    PodRole,
    Policy,
    Profile,
    Role,
    Statement,
)
from checks.model.aws.pools import Pool
from checks.model.aws.tags import by_id, last_part
from checks.model.config import Declared
from checks.model.gap import NOT_SHOWN, UNLISTED, ById, Gap, Many, Partial, known, seen, unknown
from checks.model.network_plugins import OTHER_CNIS
from checks.model.settings import many
from checks.model.symbols import is_literal
from checks.sources.aws.mappers import identity as mappers
from checks.sources.aws.mappers.managed_policies import managed_policy
from checks.sources.config.attributes import arn_of, name_of
from checks.sources.config.link.index import Index, elsewhere, rest_of, spread

_MAY_GIVE_A_ROLE = (
    "helm_release",
    "module",
    "kubectl_manifest",
    "kubernetes_annotations",
    "kubernetes_service_account",
    "kubernetes_service_account_v1",
)
_OF_PODS = ("Federated", "pods.eks", "Gap(")


def identity(index: Index) -> Identity:
    """What all the config's clusters share."""
    roles = (_role(index, each) for each in index.of("aws_iam_role"))
    profiles = (
        Profile(name_of(each), each.settings.ids("role"))
        for each in index.of("aws_iam_instance_profile")
    )
    return Identity(by_id(roles, elsewhere("the role")), by_id(profiles, elsewhere("the profile")))


def policy_of(document: Any, name: str = "") -> Policy:
    """Without the statements of which it is unknown what they allow, or to whom."""
    read = mappers.policy(document, name)
    clear = (
        each
        if _is_clear(each)
        else unknown("a statement of the policy is not known before the apply")
        for each in seen(read.statements)
    )
    return replace(read, statements=many([*clear, *rest_of(read.statements)]))


def _is_clear(statement: Statement) -> bool:
    principals = statement.principals or {}
    return all(map(is_literal, (*statement.actions, *principals, *principals.get("Service", ()))))


def _role(index: Index, role: Declared) -> Role:
    settings, name = role.settings, name_of(role)
    arns = spread(settings.ids("managed_policy_arns"))
    for kind, key, value in (
        ("aws_iam_role_policy_attachment", "role", "policy_arn"),
        ("aws_iam_policy_attachment", "roles", "policy_arn"),
        ("aws_iam_role_policy_attachments_exclusive", "role_name", "policy_arns"),
    ):
        links = index.pointing_at(name, kind, key)
        arns += [arn for each in seen(links) for arn in spread(each.settings.ids(value))]
        arns += rest_of(links)
    added, own = (
        index.pointing_at(name, "aws_iam_role_policy", "role"),
        settings.blocks("inline_policy"),
    )
    inline = [
        policy_of(each.raw("policy"), each.word("name"))
        for each in (*seen(own), *(each.settings for each in seen(added)))
    ]
    boundary = known(settings.id("permissions_boundary"), "")
    attached = (arn if isinstance(arn, Gap) else _policy(index, arn) for arn in arns)
    return Role(
        name,
        policy_of(settings.raw("assume_role_policy")),
        many([*attached, *index.unread_part(role)]),
        many([*inline, *rest_of(own, added)]),
        _policy(index, boundary) if boundary else None,
        arn_of(role),
        address=role.address,
    )


def _policy(index: Index, arn: str) -> Policy:
    name = last_part(arn)
    if own := index.find("aws_iam_policy", arn):
        return policy_of(own.settings.raw("policy"), name)
    return managed_policy(name) or Policy(Partial((), elsewhere(f"the policy {name}")), name)


def of_cluster(
    shared: Identity, index: Index, name: str, pools: Sequence[Pool], addons: ById[Addon]
) -> Identity:
    associations = index.pointing_at(name, "aws_eks_pod_identity_association", "cluster_name")
    pod_roles = [*mappers.addon_roles(addons.seen), *map(_pod_role, seen(associations))]
    of_cni = seen(known(addons["vpc-cni"], Addon()).pod_identities)
    pod_roles += [PodRole(arn, "pod-identity", "kube-system:aws-node", "vpc-cni") for arn in of_cni]
    # Pod Identity comes first, for a role that is given both ways.
    by_agent = {each.role for each in pod_roles if each.way == "pod-identity"}
    pod_roles = [each for each in pod_roles if each.way != "irsa" or each.role not in by_agent]
    return replace(
        shared,
        access_entries=_access_entries(index, name, pools),
        pod_roles=tuple(each for each in pod_roles if each.role),
        cni_role=_cni_role(shared, index, name, addons, pod_roles),
    )


def _pod_role(association: Declared) -> PodRole:
    settings = association.settings
    parts = [settings.word(key) for key in ("namespace", "service_account")]
    account = ":".join(parts) if all(parts) else NOT_SHOWN
    return PodRole(known(settings.id("role_arn"), ""), "pod-identity", account)


def _access_entries(index: Index, name: str, pools: Sequence[Pool]) -> ById[AccessEntry]:
    declared = index.pointing_at(name, "aws_eks_access_entry", "cluster_name")
    cluster = index.find("aws_eks_cluster", name)
    own = (_entry(index, each, cluster) for each in seen(declared))
    entries = many([*_made_by_eks(pools, cluster), *own, *rest_of(declared)])
    return by_id(seen(entries), index.others_of(name, entries, "it has no access entry"))


def _made_by_eks(pools: Sequence[Pool], cluster: Declared | None) -> Iterator[AccessEntry | Gap]:
    """Their type is whichever suits the group, or Auto Mode's built-in pools."""
    role = cluster.settings.id("compute_config.node_role_arn") if cluster else ""
    if role != "":
        yield role if isinstance(role, Gap) else AccessEntry(last_part(role))
    for pool in pools:
        if pool.kind == "managed" and isinstance(pool.role, str):
            yield AccessEntry(last_part(pool.role))


def _entry(index: Index, entry: Declared, cluster: Declared | None) -> AccessEntry | Gap:
    if isinstance(arn := entry.settings.id("principal_arn"), Gap):
        return arn
    kind, groups = (
        entry.settings.text("type", "STANDARD"),
        entry.settings.texts("kubernetes_groups"),
    )
    policies = _access_policies(index, entry, cluster) if kind == "EC2" else UNLISTED
    return AccessEntry(
        last_part(arn), kind, groups=groups, policies=policies, arn=arn, address=entry.address
    )


def _access_policies(index: Index, entry: Declared, cluster: Declared | None) -> Many[str]:
    role = known(entry.settings.id("principal_arn"), "")
    links = index.pointing_at(role, "aws_eks_access_policy_association", "principal_arn")
    # Other tools than Terraform have them inside the entry.
    inner = [elsewhere("its policies")] * (index.config.tool != "terraform")
    unread = index.unread_part(entry, *filter(None, [cluster]))
    return many(
        [*(e.settings.id("policy_arn") for e in seen(links)), *rest_of(links), *inner, *unread]
    )


def _cni_role(
    shared: Identity, index: Index, name: str, addons: ById[Addon], pod_roles: Sequence[PodRole]
) -> str | Gap:
    """Empty only if nothing in the config could give the CNI a role, or take its place."""
    for each in pod_roles:
        if each.service_account == "kube-system:aws-node":
            return each.role or unknown("the role of the VPC CNI is not known")
    if not (cluster := index.find("aws_eks_cluster", name)):
        return elsewhere("the cluster")
    for_pods = (r for r in shared.roles.seen if any(e in repr(r.trust) for e in _OF_PODS))
    others = repr([*for_pods, *(e.settings for e in index.of(*_MAY_GIVE_A_ROLE))])
    addon = known(addons["vpc-cni"], Addon(role="", pod_identities=()))
    if (
        (addon.role, addon.pod_identities) != ("", ())
        or re.search(r"aws-node\b(?!-)|CNI_Policy|vpc.cni|AssignIpv6|AssignPrivate", others)
        or index.config.mentions(OTHER_CNIS)
    ):
        return unknown("the CNI may have a role of its own, or be replaced")
    return next(iter(index.unread_part(cluster)), "")
