"""Whether aws-auth maps the roles that pools and node classes give their nodes."""

from dataclasses import dataclass, replace

from checks.judge.check import Outcome, fail, ok, suspect
from checks.judge.kubernetes.access.aws_auth import (
    NOT_MAPPED,
    WINDOWS,
    WRONG_ENTRY,
    has_access_entry,
    is_for_nodes,
    is_heeded,
)
from checks.judge.kubernetes.check import check, citing
from checks.judge.kubernetes.state.scheduling.provisioning import stage_of
from checks.judge.kubernetes.state.view import View
from checks.judge.nodes.booting import may_go_by_id
from checks.judge.nodes.images import family_of
from checks.judge.roles.access import in_progress_doubt
from checks.model.aws.arns import account_of
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.gap import is_absent, known, need
from checks.model.kubernetes import AwsAuth, AwsAuthEntry, NodeClaim, Object
from checks.model.symbols import is_literal


@dataclass(frozen=True, kw_only=True)
class NodeRole(Object):
    """Its name is the role's."""

    arn: str  # or only the name again
    user: str  # a node group or a node class; empty for a role that someone only names
    pool: Pool | None = None


def _node_roles(view: View) -> list[NodeRole]:
    k, s = view.objects, view.snapshot
    is_missing = view.is_live and bool(s.identity.account) and k.aws_auth.lacks("aws-auth")
    if not is_heeded(view) or not (is_missing or (k.aws_auth and not _is_broken(view))):
        return []
    classes = (each for each in k.node_classes if not each.is_auto_mode)
    classes = (each for each in classes if not (view.is_live and view.provisioning.is_unused(each)))
    pools = (each for each in s.pools if each.kind != "unseen" and not each.is_auto_mode)
    users: list[tuple[str, str, Pool | None]] = [
        *((arn, "", None) for arn in k.roles_in_question),
        *((each.role, each.name, None) for each in classes),
        *((known(p.role, ""), p.name, p) for p in sorted(pools, key=lambda p: not p.presumed)),
    ]
    roles = {
        last_part(arn): NodeRole(name=last_part(arn), arn=arn, user=user, pool=pool)
        for arn, user, pool in users
        if arn
    }
    # The check of access entries tells of a pool's role where there is no aws-auth.
    return [each for each in roles.values() if not (is_missing and each.pool)]


def _is_broken(view: View) -> bool:
    return any(known(each.error, "") for each in view.objects.aws_auth)


@check("aws-auth-node-roles", _node_roles, NOT_MAPPED, WRONG_ENTRY, WINDOWS)
def node_roles(view: View, role: NodeRole) -> Outcome | None:
    if has_access_entry(view, role.name):
        return None
    auth = next(iter(view.objects.aws_auth), AwsAuth(name="aws-auth", entries=(), is_whole=True))
    whose = f"`{role.name}`, the node role of `{role.user}`" if role.user else f"`{role.arn}`"
    # The authenticator ignores the case of an ARN.
    mapped = [e for e in need(auth.entries) if last_part(e.arn).lower() == role.name.lower()]
    outcome = _mapped(view, role, mapped, whose) if mapped else _unmapped(view, role, auth, whose)
    if outcome and role.arn.startswith("arn:aws") and is_literal(role.arn):
        outcome = replace(outcome, values={"node_role_arn": role.arn})
    return outcome


def _mapped(view: View, role: NodeRole, mapped: list[AwsAuthEntry], whose: str) -> Outcome:
    account = account_of(role.arn)
    accounts = [account_of(each.arn) for each in mapped]
    if account and account not in accounts and is_literal(f"{account}{accounts}"):
        detail = f"`aws-auth` has `{mapped[0].arn}`, in another account than {whose}."
        return fail(detail, sure=bool(role.user))
    if not any(map(is_for_nodes, mapped)):
        detail = f"`aws-auth` maps {whose}, as `{mapped[0].username}` and not as a node."
        outcome = fail(detail, WRONG_ENTRY, sure=bool(role.user))
        return citing(outcome, mark=mapped[0].arn, also=[role.user])
    if unfit := _unfit_for_pool(view, role, mapped[-1]):
        return citing(unfit, mark=mapped[-1].arn, also=["aws-auth", role.user])
    return ok(f"`aws-auth` has an entry for {whose}.")


def _unfit_for_pool(view: View, role: NodeRole, entry: AwsAuthEntry) -> Outcome | None:
    """AWS or a config shows what the role's nodes run, and what they are called."""
    s = view.snapshot
    for pool in (each for each in s.pools if last_part(known(each.role, "")) == role.name):
        if not (pool.is_planned or (view.is_live and not pool.presumed)):
            continue
        maps = f"`aws-auth` maps `{role.name}`, the role of `{pool.name}`,"
        if family_of(s, pool) == "Windows" and "eks:kube-proxy-windows" not in entry.groups:
            return fail(f"{maps} without `eks:kube-proxy-windows`.", WINDOWS)
        if "SessionName" in entry.username and not (may_go_by_id(pool) or pool.has_joined):
            detail = f"{maps} to `{entry.username}`, and its nodes go by their private DNS names."
            return fail(detail, WRONG_ENTRY)
    return None


def _unmapped(view: View, role: NodeRole, auth: AwsAuth, whose: str) -> Outcome | None:
    s = view.snapshot
    if auth.is_whole is not True:
        detail = f"The part of `aws-auth` that is shown has no entry for {whose}."
        return citing(suspect(detail), mark="rolearn") if auth.is_part else None
    mode, pool = s.known_eks.authentication_mode, role.pool
    is_sure = mode == "CONFIG_MAP" or is_absent(s.identity.access_entries[role.name])
    if view.is_live and not is_sure and _has_working_nodes(view, role):
        return None  # so it has an access entry
    detail = f"`aws-auth` has no entry for {whose}"
    if view.is_live:
        unless = ", so its nodes can join only if it has an access entry, which was not read"
        detail += ", and it has no access entry" * (mode != "CONFIG_MAP") if is_sure else unless
        doubt = pool and (
            in_progress_doubt(pool) or "Nothing shows that nodes use this." * pool.presumed
        )
        outcome = fail(f"{detail}.", doubt=doubt or "", sure=is_sure)
    else:
        is_failing = bool(pool and pool.is_troubled)
        is_failing |= any(stage_of(claim) == "Registered" for claim in view.objects.node_claims)
        detail += ", and no access entry is shown" * (not is_sure)
        outcome = fail(f"{detail}.", sure=bool(role.user) and (is_sure or is_failing))
    is_named = bool(s.config) or view.is_live
    return citing(outcome, mark="mapRoles", also=[role.user, *[auth.name] * is_named])


def _has_working_nodes(view: View, role: NodeRole) -> bool:
    k, karpenter = view.objects, view.provisioning
    classes = [each for each in k.node_classes if last_part(each.role) == role.name]
    pools = {pool.name for each in classes for pool in karpenter.pools_of(each)}
    claims: list[NodeClaim] = [claim for pool in pools for claim in karpenter.claims.get(pool, ())]
    if any(stage_of(claim) == "Registered" for claim in claims):
        return False
    has_node = any(node.is_ready and node.pool in pools for node in k.nodes)
    return has_node or bool(role.pool and role.pool.has_joined)
