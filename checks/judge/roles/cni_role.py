"""Whose role the VPC CNI has, and whether that lets it give pods addresses."""

from datetime import timedelta

from checks.judge.check import Outcome, check, fail, possible, suspect
from checks.judge.cluster.addons import is_cni_off, is_unwell
from checks.judge.iam.policies import is_all_read, lacking
from checks.judge.nodes.images import family_of
from checks.judge.roles.node_role import MISSING_POLICIES, each_own_role, role_of
from checks.judge.roles.permissions import CNI, CNI_IPV6, DENIED, INTERFACES, may
from checks.judge.roles.pod_roles import is_shut_out
from checks.model.aws.eks import Addon
from checks.model.aws.identity import CNI_ACCOUNT, Role
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.gap import NOT_SHOWN, Gap, Undecided, is_absent, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_TO_START = timedelta(minutes=5)  # from a launch until the CNI has asked for addresses


@check(
    "cni-permissions",
    each_own_role,
    "cni-missing-permissions",
    "cni-ipv6-policy-missing",
    MISSING_POLICIES,
    DENIED,
    settles=True,
)
def cni_permissions(s: Snapshot, pool: Pool) -> Outcome | None:
    need(s.eks)
    if is_cni_off(s) or (family_of(s, pool) == "Windows" and not pool.is_planned):
        return None
    if own := known(s.identity.cni_role, ""):
        return _of_its_own(s, own)
    return (_of_planned_nodes if pool.is_planned else _of_nodes)(s, role_of(s, pool))


def _of_planned_nodes(s: Snapshot, role: Role) -> Outcome:
    outcome = may(s, role, CNI_IPV6 if s.is_ipv6 else CNI)
    if outcome.status != "pass":
        need(s.identity.cni_role)
        if not lacking(s, role, CNI_IPV6):
            need(s.known_eks.is_ipv6)
    return outcome.about(mark="cni_policy")


def _of_nodes(s: Snapshot, role: Role) -> Outcome:
    if (cni_role := s.identity.cni_role) == NOT_SHOWN:
        return _may_attach(s, role, sure=False)
    has_none = CNI_ACCOUNT in s.identity.roleless or s.identity.has_oidc_provider is False
    outcome = _may_attach(s, role, _doubt(s), sure=has_none)
    if outcome.status == "pass":
        need(cni_role)
        is_clear = has_none or s.identity.has_oidc_provider == NOT_SHOWN
        if not (is_clear or _is_reported_well(s) or _hands_out_addresses(s)):
            raise Undecided(f"{role.id} would do, but aws-node may be annotated with another role")
    elif not has_none and _hands_out_addresses(s):
        return possible(outcome.detail, outcome.rule)  # so it has credentials from elsewhere
    return outcome


def _is_reported_well(s: Snapshot) -> bool:
    """An add-on with no role uses the node's, and is degraded while its pods are not ready."""
    addon = known(s.addons["vpc-cni"], Addon())
    issues = (each for pool in s.pools for each in seen(pool.nodegroup.issues))
    is_unready = any("Unhealthy nodes" in each.text for each in issues)
    return addon.status == "ACTIVE" and addon.issues == () and not is_unready


def _hands_out_addresses(s: Snapshot) -> bool:
    """To the newest node, since an older one may have got them before a change."""
    pools = [pool for pool in s.pools if not pool.is_auto_mode]
    if is_unwell(s, "vpc-cni") or any(pool.is_troubled for pool in pools):
        return False
    settled = (
        (need(each.launched), pool.shows_cni(each))
        for pool in pools
        for each in pool.running
        if not each.is_windows and not s.is_within(_TO_START, each.launched)
    )
    return max(settled, key=lambda each: each[0], default=(None, False))[1]


def _is_an_addon(s: Snapshot) -> bool:
    return "vpc-cni" in s.addons.found


def _doubt(s: Snapshot) -> str:
    """Why the CNI may not be using the node's role."""
    if isinstance(cni_role := s.identity.cni_role, Gap):
        return f"The CNI may have a role of its own ({cni_role.reason})."
    if CNI_ACCOUNT in s.identity.roleless:
        daemon = s.kubernetes.daemon_sets.named("aws-node", "kube-system")
        if daemon and isinstance(daemon.ready, int) and 0 < daemon.ready == daemon.desired:
            return "All of aws-node's pods are ready all the same."
        return "" if daemon or _is_an_addon(s) else "Another CNI may have taken its place."
    if not _is_an_addon(s):
        return "The VPC CNI is no managed add-on here: it may have its own role, or be replaced."
    if s.identity.has_oidc_provider in (False, NOT_SHOWN):
        return ""
    return "The CNI may have an IRSA role: see `kubectl -n kube-system get sa aws-node -o yaml`."


def _of_its_own(s: Snapshot, arn: str) -> Outcome:
    uses = [each for each in s.identity.pod_roles if arn in (each.role, each.target)]
    uses = [each for each in uses if each.service_account == CNI_ACCOUNT]
    doubt = next((each.doubt for each in uses), "")
    if is_absent(s.identity.role(arn)):
        detail = (
            f"kube-system/aws-node, the VPC CNI, is given the role {arn}, which does not exist."
        )
        return fail(detail, doubt=doubt)
    outcome = _may_attach(s, need(s.identity.role(arn)), doubt)
    for used in uses if outcome.status == "pass" else ():
        lead = f"the policies of {last_part(arn)} would do, but"
        if is_shut_out(s, used):
            raise Undecided(f"{lead} the CNI cannot assume it")
        if used.target:
            raise Undecided(f"{lead} whether {last_part(used.role)} may assume it is not judged")
        if used.has_policy:
            raise Undecided(f"{lead} the CNI's association limits them with a policy of its own")
    return outcome.about(last_part(arn)).for_anyone()


def _may_attach(s: Snapshot, role: Role, doubt: str = "", *, sure: bool = True) -> Outcome:
    outcome = may(s, role, CNI_IPV6 if s.is_ipv6 else CNI, doubt, sure=sure)
    if outcome.status != "pass" or s.is_ipv6 or not is_all_read(role):
        return outcome
    if missing := lacking(s, role, INTERFACES):
        return suspect(
            f"{role.id} may not call {listed(missing)}, so a node's pods get only the addresses "
            "of its first interface."
        )
    return outcome
