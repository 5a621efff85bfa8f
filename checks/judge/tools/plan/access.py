"""A plan that takes from running nodes their way into the cluster, or their permissions."""

import re
from collections.abc import Iterator

import yaml

from checks.judge.check import Outcome, check, fail, ok, warn
from checks.judge.tools.plan.changes import (
    GROUPS,
    added,
    changes,
    deleted,
    does,
    each_change,
    text,
)
from checks.model.aws.tags import last_part
from checks.model.aws.uses import use_of
from checks.model.config import Declared, Replaced
from checks.model.gap import Undecided, known, need
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_LOCKS_OUT = "plan-locks-nodes-out"
_TAKES_PERMISSIONS = "plan-removes-node-permissions"
_ENTRY, _ATTACHMENT = "aws_eks_access_entry", "aws_iam_role_policy_attachment"
_CONFIG_MAPS = (
    "kubernetes_config_map",
    "kubernetes_config_map_v1",
    "kubernetes_config_map_v1_data",
)
_OF_NODES = ("EC2", "FARGATE", "HYBRID")
# Policies that can stand in for each other, and what a node needs them for.
_NEEDED = {
    "AmazonEKSWorkerNode": "to join the cluster",
    "AmazonEC2ContainerRegistry": "to pull images from ECR",
    "AmazonEKS_CNI": "to give pods addresses",
}


def _is_retired(s: Snapshot, role: str, change: Replaced) -> bool:
    """Whether the plan also removes the role, or the groups that use it."""
    roles = (e.before for e in changes(s, "aws_iam_role") if e.action != "update")
    groups = [e for e in changes(s, *GROUPS) if e.action != "update"]
    profiles = deleted(s, "aws_iam_instance_profile") if groups else []
    named = [
        *(each.name_in("name") or each.name_in("id") for each in roles),
        *(each.before.name_in("node_role_arn") for each in groups),
        *(each.name_in("role") for each in profiles),
    ]
    module = change.before.module
    is_with_group = bool(module) and any(each.module == module for each in deleted(s, *GROUPS))
    return not s.users_of(role) and (role in named or is_with_group)


def _mapped(resource: Declared | None) -> set[str]:
    """The nodes' roles in aws-auth."""
    if not resource or not resource.settings.has("data"):
        return set()
    try:
        entries = yaml.safe_load(need(resource.settings.template("data.mapRoles")))
    except (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError):
        raise Undecided("`mapRoles` is cut short, or is not valid YAML") from None
    return {
        last_part(arn)
        for each in (entries if isinstance(entries, list) else ())
        if isinstance(each, dict) and isinstance(groups := each.get("groups"), list)
        if "system:nodes" in groups
        for key, arn in each.items()
        if str(key).lower() == "rolearn" and isinstance(arn, str)
    }


def _is_aws_auth(resource: Declared) -> bool:
    name = text(resource, "metadata.name") or resource.name_in("id")
    return name == "aws-auth" if name else bool(re.search("aws.auth", resource.address))


def _in_aws_auth(s: Snapshot) -> Iterator[str]:
    for each in filter(_is_aws_auth, s.known_config.of(*_CONFIG_MAPS)):
        yield from _mapped(each) if isinstance(each.settings.raw("data.mapRoles"), str) else ()


def _with_entries(s: Snapshot) -> set[str]:
    """The roles that have a node's entry afterwards. An empty name is one that is not known."""
    entries = s.known_config.of(_ENTRY)
    of_nodes = (e for e in entries if known(e.settings.text("type"), "EC2").startswith(_OF_NODES))
    return {each.name_in("principal_arn") for each in of_nodes}


def _mode(s: Snapshot) -> str:
    return known(s.known_eks.authentication_mode, "")


@check("plan-access-entry", each_change(_ENTRY), _LOCKS_OUT)
def entry_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    role, kind = change.before.name_in("principal_arn"), text(change.before, "type")
    is_for_nodes = kind.startswith(_OF_NODES) if kind else use_of(change.before.address) == "nodes"
    if change.action == "update" or not is_for_nodes or _is_retired(s, role, change):
        return None
    entries = _with_entries(s)
    if role and role in entries:
        return ok(f"{role} has an access entry after the apply too.")
    doubt = ""
    if "" in entries or (not role and entries):
        doubt = "An entry that the plan adds may be for the same role."
    elif change.after and change.after.name_in("principal_arn") != role and not s.users_of(role):
        doubt = "The nodes may have moved to the new role."
    elif _mode(s) != "API" and role in _in_aws_auth(s):
        doubt = "aws-auth maps the role too."
    detail = (
        f"{does(change)}, the access entry of the node role{f' {role}'.rstrip()}. "
        "Its nodes will be locked out."
    )
    return fail(detail, doubt=doubt).about(change.before.address, *s.users_of(role))


@check(
    "plan-aws-auth",
    each_change(*_CONFIG_MAPS),
    "aws-auth-overwritten-by-terraform",
    "eks-module-20-upgrade-drops-aws-auth",
    _LOCKS_OUT,
)
def mapping_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    if not _is_aws_auth(change.before) or _mode(s) == "API":
        return None
    kept = {*_mapped(change.after), *_in_aws_auth(s), *_with_entries(s)}
    if _mode(s) == "API_AND_CONFIG_MAP":  # in which EKS gives a managed group's role an entry
        kept |= {pool.role_name for pool in s.pools if pool.kind == "managed"}
    lost = sorted(r for r in _mapped(change.before) - kept if not _is_retired(s, r, change))
    if not lost:
        return ok(f"{does(change)}, and no running node loses its mapping.")
    doubt = ""
    if not change.after and any(map(_is_aws_auth, added(s, *_CONFIG_MAPS))):
        doubt = "The plan writes aws-auth again under another address."
    elif "" in kept or (_mode(s) == "API_AND_CONFIG_MAP" and not s.known_config.is_whole):
        doubt = "The role may have an access entry."
    is_of_module = re.search(r"module\.[\w-]*eks[\w-]*\.\w+\.aws_auth\[0\]$", change.before.address)
    gone = "eks-module-20-upgrade-drops-aws-auth" if is_of_module else _LOCKS_OUT
    detail = f"{does(change)}, and aws-auth loses {listed(lost)}. Those nodes will be locked out."
    outcome = fail(detail, None if change.after else gone, doubt=doubt)
    users = (name for role in lost for name in s.users_of(role))
    return outcome.about(change.before.address, *users, mark="mapRoles")


@check("plan-api-mode", each_change("aws_eks_cluster"), "aws-auth-ignored-in-api-mode")
def entries_before_api_mode(s: Snapshot, change: Replaced) -> Outcome | None:
    """The roles of the plan's own groups are left to the check of every group's access entry."""
    path = "access_config.authentication_mode"
    if (text(change.before, path), text(change.after, path)) != ("API_AND_CONFIG_MAP", "API"):
        return None
    detail = f"{does(change)} to the authentication mode API, in which aws-auth is not read."
    if not s.known_config.is_whole:
        return warn(f"{detail} Every node role needs an access entry first.")
    earlier = (_mapped(e.before) for e in changes(s, *_CONFIG_MAPS) if _is_aws_auth(e.before))
    roles = {*_in_aws_auth(s)}.union(*earlier) - _with_entries(s)
    if not (
        lost := sorted(r for r in roles if not s.users_of(r) and not _is_retired(s, r, change))
    ):
        return None
    own = {text(each, "name") for each in s.known_config.of("aws_iam_role")}
    is_sure = "" not in _with_entries(s) and not own.isdisjoint(lost)
    doubt = "" if is_sure else "An entry may be made elsewhere."
    outcome = fail(f"{detail} It maps {listed(lost)}, with no access entry.", doubt=doubt)
    return outcome.about(mark="authentication_mode")


@check(
    "plan-node-policy",
    each_change(_ATTACHMENT),
    _TAKES_PERMISSIONS,
    "policy-attachment-replaced-and-lost",
)
def policy_detached(s: Snapshot, change: Replaced) -> Outcome | None:
    role, policy = change.before.name_in("role"), change.before.name_in("policy_arn")
    family = next((each for each in _NEEDED if policy.startswith(each)), "")
    users = s.users_of(role)
    use = "nodes" if users or "Worker" in family else use_of(role, change.before.address)
    if not family or use == "other" or change.action == "update" or _is_retired(s, role, change):
        return None
    if change.after and not text(change.after, "policy_arn") and change.creates_first:
        detail = f"{does(change)}: it attaches {policy} to {role} again, and then detaches it."
        outcome = fail(detail, "policy-attachment-replaced-and-lost")
        return outcome.about(change.before.address, *users)
    own = (e for e in s.known_config.of(_ATTACHMENT) if e.name_in("role") in (role, ""))
    if any(each.name_in("policy_arn").startswith((family, "Administrator")) for each in own):
        return ok(f"{role} keeps a policy {_NEEDED[family]}.")
    detail = f"{does(change)}, which takes {policy} from {role}. Nodes need it {_NEEDED[family]}."
    doubt = _may_do_without(s, role, family) if use == "nodes" else "It may not be a node's role."
    outcome = fail(detail, doubt=doubt)
    return outcome.about(change.before.address, *users)


def _may_do_without(s: Snapshot, role: str, family: str) -> str:
    if "CNI" in family and s.identity.cni_role != "":
        return "That is safe only if the VPC CNI has a role of its own."
    kinds = (_ATTACHMENT, "aws_iam_role_policy", "aws_iam_role_policy_attachments_exclusive")
    for each in added(s, *kinds):
        is_own = (each.name_in("role") or each.name_in("role_name")) in (role, "")
        if is_own and not each.name_in("policy_arn").startswith(("Amazon", "CloudWatch")):
            return f"`{each.address}` may take its place."
    if (
        s.known_config.is_whole
        and s.pools
        and not s.users_of(role)
        and "karpenter" not in role.lower()
    ):
        return "No group of this plan uses the role."
    return ""


@check(
    "plan-node-identity",
    each_change("aws_iam_instance_profile", "aws_iam_role"),
    _TAKES_PERMISSIONS,
)
def identity_removed(s: Snapshot, change: Replaced) -> Outcome | None:
    before = change.before
    name = before.name_in("name") or before.name_in("id")
    if (
        change.after
        or not name
        or name in (text(e, "name") for e in s.known_config.of(before.type))
    ):
        return None
    if before.type == "aws_iam_role":
        users = s.users_of(name)
    else:
        users = [pool.name for pool in s.pools if pool.known_launch.profile == name]
    if users:
        detail = f"{does(change)}, though {listed(users)} still runs with {name}."
        return fail(detail).about(before.address, *users)
    role = before.name_in("role")
    if not role or use_of(name, role) != "nodes" or _is_retired(s, role, change):
        return None
    moved = changes(s, *GROUPS, "aws_launch_template", "aws_launch_configuration")
    is_spare = s.known_config.is_whole or moved or "karpenter" in f"{name}{before.address}".lower()
    doubt = "Nothing shows that they still use it." if is_spare else ""
    return fail(f"{does(change)}, which gives nodes the role {role}.", doubt=doubt)
