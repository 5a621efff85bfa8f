"""Roles with their policies, instance profiles and access entries, and whose each role is."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from checks.model.aws.eks import Addon
from checks.model.aws.identity import AccessEntry, Identity, PodRole, Policy, Profile, Role
from checks.model.aws.launches import Launch
from checks.model.aws.pools import Pool
from checks.model.aws.tags import by_id, last_part
from checks.model.aws.uses import use_of
from checks.model.gap import NOT_SHOWN, ById, Gap, known, like, seen
from checks.model.snapshot import Snapshot
from checks.sources.aws.cli import Reply
from checks.sources.aws.mappers import identity
from checks.sources.aws.mappers.fields import Fields
from checks.sources.aws.mappers.managed_policies import managed_policy
from checks.sources.aws.mappers.pools import with_role
from checks.sources.aws.pasted.shown import Shown, asked, fields_of, lists_all

_UNNAMED = "the role"
_OF_THE_CNI = re.compile(r"cni|aws-node", re.I)


def with_identity(s: Snapshot, shown: Shown) -> Snapshot:
    key = "InstanceProfileName"
    items = shown.resources("iam:GetInstanceProfile", "InstanceProfile", key, key, "the profile")
    profiles = by_id(map(identity.profile, items))
    roles, entries = _roles(s, shown, items), _entries(shown)
    call = "eks:DescribePodIdentityAssociation"
    pod_roles = [identity.pod_identity(item) for _, item in shown.items(call, "association")]
    pod_roles = [*filter(lambda e: e.role, pod_roles), *identity.addon_roles(s.addons.seen)]
    pools = [with_role(pool, profiles) for pool in (*s.pools, *_users_of(profiles, s.pools))]
    pools = [replace(p, role=NOT_SHOWN) if isinstance(p.role, Gap) else p for p in pools]
    plane = s.known_eks
    taken = (plane.role, *(each.role for each in pod_roles), *(pool.role for pool in pools))
    of_nodes = [*map(last_part, shown.told("node_role"))]
    told = (*of_nodes, *map(last_part, shown.told("role"))) if entries.rest.absent else ()
    described = (each.id for each in entries.seen if each.type != NOT_SHOWN)
    names = {last_part(known(arn, "")) for arn in taken}
    for name in (name for name in dict.fromkeys((*roles, *described, *told)) if name not in names):
        role = roles.get(name, Role(name))
        use = "nodes" if name in of_nodes else _use(role, s.cluster.name)
        if use != "nodes" and name in roles and (way := _way(role, shown, use)):
            pod_roles.append(PodRole(name, way, _service_account(shown, name)))
        elif use == "control-plane" and plane.role == NOT_SHOWN and name in roles:
            plane = replace(plane, role=name)
        elif use in ("nodes", ""):
            pools.append(Pool(subnets=(), role=name, presumed=not use))
    cni_role = _cni_role(s.addons["vpc-cni"], pod_roles)
    if known(cni_role, "") and not pools:
        pools.append(Pool(subnets=(), presumed=True))
    has_provider = _has_provider(shown, known(plane.issuer, ""))
    of_pools = {pool.role for pool in pools if not pool.presumed}
    callers = tuple(name for name in dict.fromkeys(told) if name not in of_pools)
    found = Identity(
        roles=ById(roles),
        profiles=profiles,
        access_entries=entries,
        pod_roles=tuple(pod_roles),
        callers=callers,
        cni_role=cni_role,
        has_oidc_provider=has_provider,
    )
    return replace(s, eks=plane, pools=tuple(pools), identity=found)


def _users_of(profiles: ById[Profile], pools: tuple[Pool, ...]) -> Iterator[Pool]:
    used = {pool.known_launch.profile for pool in pools}
    for name in profiles.found:
        if name not in used:
            yield Pool(subnets=(), launch=Launch(profile=name), presumed=use_of(name) != "nodes")


def _trusted(role: Role) -> str:
    kinds = (each.principals or {} for each in seen(role.trust.statements))
    return " ".join(name for kind in kinds for names in kind.values() for name in names)


def _use(role: Role, cluster: str) -> str:
    trusted, by_name = _trusted(role), use_of(role.id, apart_from=cluster)
    attached = {policy.name for policy in seen(role.attached)}
    if re.search(r"oidc-provider|pods\.eks", trusted) and "ec2." not in trusted:
        return "pods"
    if by_name == "nodes" or "AmazonEKSWorkerNodePolicy" in attached:
        return "nodes" if by_name != "other" else ""
    if "AmazonEKSClusterPolicy" in attached and not by_name:
        return "control-plane"
    return "pods" if _OF_THE_CNI.search(role.id) or "csi" in role.id.lower() else by_name


def _way(role: Role, shown: Shown, use: str) -> Literal["irsa", "pod-identity"] | None:
    """How pods are meant to assume it: as the words say, or else as its trust is written."""
    ways = {
        "irsa" if n.lower() == "irsa" else "pod-identity" for n in shown.told("pod_credentials")
    }
    if use != "pods" and (len(ways) != 1 or not seen(role.trust.statements)):
        return None
    is_pod_identity = "pod-identity" in ways if len(ways) == 1 else "pods.eks" in _trusted(role)
    return "pod-identity" if is_pod_identity else "irsa"


def _service_account(shown: Shown, role: str) -> str | Gap:
    accounts = {name.replace("/", ":") for name in shown.told("service_account")}
    parts = shown.one("service_account_namespace"), shown.one("service_account_name")
    accounts = accounts or ({":".join(parts)} if all(parts) else set())
    if not accounts and shown.told("cni_workload") and _OF_THE_CNI.search(role):
        return "kube-system:aws-node"
    return accounts.pop() if len(accounts) == 1 else NOT_SHOWN


def _cni_role(addon: Addon | Gap, pod_roles: list[PodRole]) -> str | Gap:
    for each in pod_roles:
        if _OF_THE_CNI.search(known(each.service_account, each.role)):
            return each.role
    found = known(addon, Addon())
    if seen(found.pod_identities):
        return Gap("it has a Pod Identity association")
    return "" if found.role == "" else NOT_SHOWN


def _has_provider(shown: Shown, issuer: str) -> bool | Gap:
    for reply in shown.of("iam:ListOpenIDConnectProviders")[-1:] if issuer else ():
        arns = fields_of(reply).pluck("OpenIDConnectProviderList", "Arn")
        if any(arn.endswith(issuer) for arn in seen(arns)):
            return True
        if isinstance(arns, tuple):
            return False
    return NOT_SHOWN


def _entries(shown: Shown) -> ById[AccessEntry]:
    listed, rest = [], NOT_SHOWN
    for reply in shown.of("eks:ListAccessEntries")[-1:]:
        arns = fields_of(reply).texts("accessEntries")
        listed = [AccessEntry(last_part(arn)) for arn in seen(arns)]
        if isinstance(arns, tuple) and lists_all(reply, "accessEntries"):
            rest = Gap("it is not listed", absent=True)
    key, unnamed = "principalArn", shown.one("node_role") or _UNNAMED
    described = shown.resources("eks:DescribeAccessEntry", "accessEntry", key, key, unnamed)
    found = {entry.id: entry for entry in (*listed, *map(identity.access_entry, described))}
    for reply, item in shown.items("eks:ListAssociatedAccessPolicies", ""):
        name = last_part(item.word(key) or asked(reply, key)) or next(iter(found), unnamed)
        policies = item.pluck("associatedAccessPolicies", "policyArn")
        found[name] = replace(found.get(name, AccessEntry(name)), policies=policies)
    return ById(found, rest)


def _roles(s: Snapshot, shown: Shown, profiles: list[Fields]) -> dict[str, Role]:
    held = [role for each in profiles for role in seen(each.each("Roles", lambda role: role))]
    unnamed = shown.one("node_role") or shown.one("role") or _UNNAMED
    described = [*held, *shown.resources("iam:GetRole", "Role", "RoleName", "RoleName", unnamed)]
    roles = {role.id: role for role in map(identity.role, described)}
    # Without its command, a list of policies is that of the only role in sight.
    in_sight = [*roles] or [*{last_part(p.role) for p in s.pools if isinstance(p.role, str)}]
    in_sight = in_sight or [last_part(each.role) for each in identity.addon_roles(s.addons.seen)]
    owner = in_sight[0] if len(in_sight) == 1 else unnamed

    def change(reply: Reply, how: Callable[[Role], Role]) -> None:
        name = fields_of(reply).word("RoleName") or asked(reply, "RoleName") or owner
        roles[name] = how(roles.get(name, Role(name)))

    documents = {
        last_part(asked(reply, "PolicyArn")): item.raw("Document")
        for reply, item in shown.items("iam:GetPolicyVersion", "PolicyVersion")
    }
    unplaced = dict(documents)

    def attached(item: Fields) -> Policy:
        arn = item.word("PolicyArn")
        name = item.word("PolicyName") or last_part(arn)
        by_aws = managed_policy(name) if not arn or identity.is_by_aws(arn) else None
        unplaced.pop(name, None)
        return by_aws or identity.policy(documents.get(name), name)

    for reply in shown.of("iam:ListAttachedRolePolicies"):
        policies = fields_of(reply).each("AttachedPolicies", attached)
        change(reply, partial(replace, attached=policies))
    for reply in shown.of("iam:ListRolePolicies"):
        names = fields_of(reply).texts("PolicyNames")
        change(reply, partial(replace, inline=like(names, (Policy(name=n) for n in seen(names)))))
    for reply, item in shown.items("iam:GetRolePolicy", ""):
        name = item.word("PolicyName") or asked(reply, "PolicyName")
        change(reply, partial(_with_inline, identity.policy(item.raw("PolicyDocument"), name)))
    for reply in shown.of("iam:SimulatePrincipalPolicy"):
        name = last_part(asked(reply, "PolicySourceArn")) or owner
        refused = seen(fields_of(reply).each("EvaluationResults", identity.refusal))
        roles[name] = replace(roles.get(name, Role(name)), refused=refused)
    for item in described:
        role, limit = roles[identity.role(item).id], last_part(identity.boundary_of(item))
        if limit:
            boundary = identity.policy(unplaced.pop(limit, None), limit)
            roles[role.id] = replace(role, boundary=role.boundary or boundary)
    for name, document in unplaced.items():
        role = roles.get(holder := owner if owner != _UNNAMED else name or owner, Role(holder))
        roles[holder] = _with_inline(identity.policy(document, name), role)
    return roles


def _with_inline(policy: Policy, role: Role) -> Role:
    others = (each for each in seen(role.inline) if each.name != policy.name)
    return replace(role, inline=like(role.inline, (*others, policy)))
