"""Whether the cluster knows the nodes' role."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok, possible, the_cluster
from checks.judge.joined import unless_joined
from checks.judge.nodes.booting import goes_by_id, may_go_by_id
from checks.judge.nodes.images import family_of, template_of
from checks.judge.roles.node_role import each_own_role, each_role
from checks.model.aws.arns import account_of, is_foreign, without_path
from checks.model.aws.identity import AccessEntry
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.aws.uses import use_of
from checks.model.gap import NOT_SHOWN, Gap, Undecided, if_shown, is_absent, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

NOT_MAPPED = "node-role-not-mapped"
_MISNAMED = "node-name-mismatch"
_AUTO_NODE_POLICY = "AmazonEKSAutoNodePolicy"
_MAPS_ROLES = re.compile("aws.auth|kubectl|null_resource|terraform_data|kubernetes_manifest")


def _mode(s: Snapshot) -> str | None:
    return if_shown(lambda: need(s.eks).authentication_mode)


def _entry(s: Snapshot, pool: Pool) -> AccessEntry | None:
    entry = s.identity.access_entries[last_part(need(pool.role))]
    if _mode(s) == "CONFIG_MAP" or is_absent(entry):
        return None
    if is_foreign(arn := known(need(entry).arn, ""), account_of(need(pool.role))):
        raise Undecided(f"the access entry that is shown is for {arn}, in another account")
    return need(entry)


@check("access-entry", each_own_role, NOT_MAPPED, "access-entry-role-recreated", settles=True)
def access_entry(s: Snapshot, pool: Pool) -> Outcome | None:
    mode, arn = _mode(s), need(pool.role)
    name = last_part(arn)
    if entry := _entry(s, pool):
        role, mapped = s.identity.role(arn), entry.created
        made = None if s.config else if_shown(lambda: need(role).created)
        if made and not isinstance(mapped, Gap) and made > mapped:
            return fail(
                f"{name} was created after its access entry, which names the old role.",
                "access-entry-role-recreated",
                doubt="" if mode in ("API", None) else "aws-auth may map it.",
            )
        return ok(f"{name} has an access entry.")
    if mode == "API":
        detail = f"The authentication mode is API, and {arn} has no access entry."
        return fail(detail, doubt=in_progress_doubt(pool))
    if pool.is_planned and pool.kind != "managed" and mode and not s.kubernetes.aws_auth:
        lack = "no access entry, and " * (mode != "CONFIG_MAP")
        detail = f"{name}, the role of {pool}, has {lack}no aws-auth here that maps it."
        return fail(detail, doubt="" if _is_all_here(s) else "It may be applied by hand.")
    if not mode or (mode != "CONFIG_MAP" and pool.kind == "unseen"):
        return fail(f"{arn} has no access entry.", sure=False)
    return _left_to_aws_auth(s, pool, name)


def _left_to_aws_auth(s: Snapshot, pool: Pool, name: str) -> Outcome | None:
    """The checks of aws-auth judge its lines. A role that has none must keep the cause open."""
    maps = s.kubernetes.aws_auth
    if s.identity.is_live and maps.lacks("aws-auth"):
        detail = f"{name} has no access entry, and the cluster has no aws-auth."
        own = (n for n in s.kubernetes.nodes if n.pool == pool.own_name or n.instance in pool.nodes)
        works = {node.is_ready for node in own} == {True} and not pool.is_troubled
        return fail(
            detail, doubt=in_progress_doubt(pool) or "Its nodes are Ready all the same." * works
        )
    for auth in () if s.config else maps:
        if known(auth.error, ""):
            raise Undecided(f"{name} needs a line in aws-auth, which cannot be parsed")
        lines = [line for line in need(auth.entries) if last_part(line.arn) == name]
        if not (lines or s.kubernetes.is_live):
            raise Undecided(f"{name} has no access entry, so the checks of aws-auth decide")
        plain = without_path(need(pool.role))
        is_mapped = any(line.arn == plain and "system:nodes" in line.groups for line in lines)
        return ok(f"aws-auth maps {name}.") if is_mapped and s.kubernetes.is_live else None
    raise Undecided(
        "no AWS API shows aws-auth: look for the role in "
        "`kubectl -n kube-system get configmap aws-auth -o yaml`"
    )


def in_progress_doubt(pool: Pool) -> str:
    is_early = pool.nodegroup.status in ("CREATING", "DELETING")
    return "EKS is still working on the node group." * is_early


def _is_all_here(s: Snapshot) -> bool:
    """Plain resources under CONFIG_MAP often leave aws-auth to kubectl; a module writes it."""
    config = s.known_config
    if not (config.tool == "terraform" and config.is_whole) or config.of("module"):
        return False
    cluster = config.by_address[s.known_eks.address]
    is_by_hand = _mode(s) == "CONFIG_MAP" and not cluster.written
    # A module's inputs name aws-auth even where they leave it unwritten.
    made = (each for each in config.resources if not each.type.startswith("terraform-aws-"))
    return not is_by_hand and not any(
        _MAPS_ROLES.search(f"{e.type} {e.address} {e.settings}") for e in made
    )


@check("access-entry-type", each_own_role, "access-entry-wrong-type", _MISNAMED, settles=True)
def access_entry_type(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (entry := _entry(s, pool)):
        return None
    said = f"The access entry of {entry} has the type {(kind := need(entry.type))}"
    family, arn = family_of(s, pool), known(entry.arn, "")
    if not kind.startswith("EC2"):
        is_whole = arn.startswith("arn:aws")
        detail = f"{said}, not EC2_LINUX or EC2_WINDOWS."
        return fail(detail, node_role_arn=arn * is_whole).about(entry.address, mark=kind)
    if family == "Windows" and kind != "EC2_WINDOWS":
        detail = f"{said}, not EC2_WINDOWS, and {pool} runs Windows."
        return fail(detail).about(entry.address, mark=kind)
    if kind == "EC2_LINUX" and goes_by_id(pool):
        detail = f"{said}, which wants private DNS names, and {pool} sets InstanceIdNodeName."
        outcome = fail(detail, _MISNAMED, doubt=unless_joined(pool))
        return outcome.about(entry.address, mark=kind)
    if kind == "EC2" and not goes_by_id(pool):
        if pool.kind == "unseen":
            raise Undecided(f"the type EC2 is Auto Mode's, and whose role {entry} is, is not shown")
        # That type names a node by its instance's id.
        is_sure = not may_go_by_id(pool) and not pool.may_have_joined
        detail = f"{said}, which is for Auto Mode, and {pool} is not."
        return fail(detail, sure=is_sure).about(entry.address, mark=kind)
    return ok(f"{said}.")


def each_auto_role(s: Snapshot) -> Iterator[tuple[str, Pool, Pool | None]]:
    """A NodeClass whose role is refused launches nothing, so no pool shows it."""
    yield from each_role(s)
    taken = {pool.role_name for pool in s.pools}
    for each in s.kubernetes.node_classes if s.identity.is_live else ():
        if each.is_auto_mode and each.role and last_part(each.role) not in taken:
            yield each.role, Pool(each.name, role=each.role, is_auto_mode=True), None


@check("auto-mode-entry", each_auto_role, "automode-node-role-unauthorized")
def auto_mode_entry(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.is_auto_mode:
        return _admits_auto_mode(s, pool)
    if pool.kind != "unseen" or not (entry := _entry(s, pool)) or entry.type != "EC2_LINUX":
        return None
    detail = f"The access entry of {entry} has the type EC2_LINUX, not EC2."
    return possible(detail).about(mark="EC2")


def _admits_auto_mode(s: Snapshot, pool: Pool) -> Outcome:
    user = "NodeClass" if pool.kind == "unseen" else "pool"
    lead = f"{last_part(need(pool.role))}, the role of the Auto Mode {user} {pool},"
    if not (entry := _entry(s, pool)):
        return fail(f"{lead} has no access entry.").about(*template_of(pool), mark="role")
    if (kind := need(entry.type)) != "EC2":
        outcome = fail(f"{lead} has an access entry of the type {kind}, not EC2.")
        return outcome.about(entry.address, mark=kind)
    if not any(each.endswith(_AUTO_NODE_POLICY) for each in entry.policies):
        detail = f"{lead} has an access entry without {_AUTO_NODE_POLICY}."
        return fail(detail, doubt=unless_joined(pool)).about(entry.address)
    return ok(f"{lead} has an access entry of the type EC2, with {_AUTO_NODE_POLICY}.")


@check("node-access-entries", the_cluster, NOT_MAPPED)
def node_access_entries(s: Snapshot, _: str) -> Outcome | None:
    """For when no node's role is known."""
    entries = s.identity.access_entries
    is_known = any(isinstance(pool.role, str) for pool in s.pools)
    if is_known or not entries.rest.absent or _mode(s) == "CONFIG_MAP":
        return None
    if any(use_of(name) == "nodes" for name in entries.found):
        return None
    others = listed(entries.found) or "nobody"
    return possible(f"There are access entries for {others}, and for no role named like a node's.")


@check("caller-access", the_cluster, "caller-not-mapped", "caller-lacks-rbac")
def caller_access(s: Snapshot, _: str) -> Outcome | None:
    entries = s.identity.access_entries
    for name in (name for name in s.identity.callers if is_absent(entries[name])):
        return possible(f"{name} has no access entry.").about(name)
    for entry in entries.seen:
        is_a_persons = entry.type in ("STANDARD", NOT_SHOWN) and use_of(entry.id) != "nodes"
        if is_a_persons and not seen(entry.groups) and entry.policies == ():
            detail = f"The access entry of {entry} has no access policy."
            return possible(detail, "caller-lacks-rbac").about(entry)
    return None


@check(
    "authentication-mode",
    the_cluster,
    "access-entries-not-enabled",
    "aws-auth-ignored-in-api-mode",
)
def authentication_mode(s: Snapshot, name: str) -> Outcome | None:
    mode = need(need(s.eks).authentication_mode)
    if mode not in ("API", "CONFIG_MAP"):
        return None
    rule = "aws-auth-ignored-in-api-mode" if mode == "API" else None
    detail = f"The authentication mode of {name or 'the cluster'} is {mode}."
    return possible(detail, rule).about(mark="authenticationMode")
