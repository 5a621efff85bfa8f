"""Roles with all their policies, instance profiles and access entries."""

import asyncio
from collections.abc import Sequence

from checks.model.gap import Gap, Json, known
from checks.model.snapshot import Identity, Launch, Pool, Role
from checks.sources.aws.collect.control_plane import read_addons
from checks.sources.aws.collect.launches import last_part
from checks.sources.aws.reader import Reader, each


async def read_identity(aws: Reader, eks: Json | Gap, pools: Sequence[Pool]) -> Identity:
    cluster = known(eks, {})
    profiles = await each(
        (known(pool.launch, Launch()).profile for pool in pools if pool.kind != "managed"),
        lambda n: aws.one("iam:GetInstanceProfile", "InstanceProfile", InstanceProfileName=n),
    )
    node_roles = {pool.name: _node_role(pool, profiles) for pool in pools}
    arns = [arn for arn in node_roles.values() if isinstance(arn, str)]
    has_entries = "API" in (cluster.get("accessConfig") or {}).get("authenticationMode", "")

    async def entry(arn: str) -> Json | Gap:
        request = {"clusterName": cluster["name"], "principalArn": arn}
        found: Json | Gap = await aws.one("eks:DescribeAccessEntry", "accessEntry", **request)
        return found

    roles, entries, cni_role, provider = await asyncio.gather(
        each([*arns, cluster.get("roleArn", "")], lambda arn: _role(aws, arn)),
        each(arns if has_entries else (), entry),
        _cni_role(aws, eks),
        _oidc_provider(aws, cluster),
    )
    roles |= await each([known(cni_role, "")], lambda arn: _role(aws, arn))
    return Identity(profiles, node_roles, roles, entries, cni_role, provider)


def _node_role(pool: Pool, profiles: dict[str, Json | Gap]) -> str | Gap:
    if pool.nodegroup.get("nodeRole"):
        return str(pool.nodegroup["nodeRole"])
    if isinstance(pool.launch, Gap):
        return Gap(pool.launch.reason)
    profile = profiles.get(pool.launch.profile, {})
    if isinstance(profile, Gap):
        return Gap(profile.reason)
    return next((r["Arn"] for r in profile.get("Roles", ())), Gap(f"{pool.name} has no role"))


async def _role(aws: Reader, arn: str) -> Role | Gap:
    name = last_part(arn)
    role, attached, inline = await asyncio.gather(
        aws.one("iam:GetRole", "Role", RoleName=name),
        aws.every("iam:ListAttachedRolePolicies", "AttachedPolicies", RoleName=name),
        aws.every("iam:ListRolePolicies", "PolicyNames", RoleName=name),
    )
    if isinstance(role, Gap):
        return role
    limit = role.get("PermissionsBoundary", {}).get("PermissionsBoundaryArn", "")
    managed, own, boundary = await asyncio.gather(
        each((p["PolicyArn"] for p in known(attached, [])), lambda p: _policy(aws, p)),
        each(
            known(inline, []),
            lambda p: aws.one("iam:GetRolePolicy", "PolicyDocument", RoleName=name, PolicyName=p),
        ),
        each([limit], lambda p: _policy(aws, p)),
    )
    unlisted = [gap for gap in (attached, inline) if isinstance(gap, Gap)]
    policies = (*managed.values(), *own.values(), *unlisted)
    trust = role["AssumeRolePolicyDocument"]
    custom = [*(p for name, p in managed.items() if ":iam::aws:" not in name), *own.values()]
    return Role(
        role["Arn"], role["CreateDate"], trust, policies, tuple(custom), boundary.get(limit)
    )


async def _policy(aws: Reader, arn: str) -> Json | Gap:
    policy = await aws.one("iam:GetPolicy", "Policy", PolicyArn=arn)
    if isinstance(policy, Gap):
        return policy
    version = await aws.one(
        "iam:GetPolicyVersion", "PolicyVersion", PolicyArn=arn, VersionId=policy["DefaultVersionId"]
    )
    return version if isinstance(version, Gap) else version["Document"]


async def _cni_role(aws: Reader, eks: Json | Gap) -> str | Gap:
    if isinstance(eks, Gap):
        return eks
    addons, associations = await asyncio.gather(
        read_addons(aws, eks),
        aws.every(
            "eks:ListPodIdentityAssociations",
            "associations",
            clusterName=eks["name"],
            namespace="kube-system",
            serviceAccount="aws-node",
        ),
    )
    addon: Json | Gap = addons if isinstance(addons, Gap) else addons.get("vpc-cni", {})
    if role := known(addon, {}).get("serviceAccountRoleArn"):
        return str(role)
    for listed in known(associations, []):
        request = {"clusterName": eks["name"], "associationId": listed["associationId"]}
        found = await aws.one("eks:DescribePodIdentityAssociation", "association", **request)
        return (
            found if isinstance(found, Gap) else str(found.get("targetRoleArn") or found["roleArn"])
        )
    return next((gap for gap in (addon, associations) if isinstance(gap, Gap)), "")


async def _oidc_provider(aws: Reader, cluster: Json) -> object:
    issuer = (cluster.get("identity") or {}).get("oidc", {}).get("issuer", "")
    if not issuer:
        return Gap("the cluster has no OIDC issuer", absent=True)
    _, partition, _, _, account, _ = cluster["arn"].split(":", 5)
    arn = f"arn:{partition}:iam::{account}:oidc-provider/{issuer.removeprefix('https://')}"
    return await aws.one("iam:GetOpenIDConnectProvider", "Url", OpenIDConnectProviderArn=arn)
