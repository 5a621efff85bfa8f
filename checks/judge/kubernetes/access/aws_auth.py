"""Does aws-auth parse, and is each of its entries for nodes written rightly?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from checks.judge.check import Outcome, fail, ok, suspect, warn
from checks.judge.kubernetes.check import check, citing, quoted
from checks.judge.kubernetes.state.view import View
from checks.model.aws.arns import without_path
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.aws.uses import use_of
from checks.model.gap import Gap, is_absent, known, need
from checks.model.kubernetes import AwsAuth, AwsAuthEntry, Object
from checks.model.result import Message
from checks.model.symbols import is_literal

_GROUPS = ("system:bootstrappers", "system:nodes")
_NODE_NAME = re.compile(r"system:node:\{\{(?:EC2PrivateDNSName|SessionName)\}\}")
_ARN = re.compile(r"arn:aws[\w-]*:iam::\d{12}:(?:root|(?:role|user)/\S+)")
_MASKED = re.compile(r"[<$*]|\.\.|xxx", re.I)  # or a template
_NOT_EC2 = re.compile(r"(?i)node-proxier|fargate|hybrid|ssm|anywhere|prem|auto")
WINDOWS = "windows-kube-proxy-not-authorized"
WRONG_ENTRY, NOT_MAPPED = "aws-auth-node-entry-wrong", "node-role-not-mapped"


def is_heeded(view: View) -> bool:
    """In API mode nothing reads it, and outside EKS nodes join by other means."""
    s = view.snapshot
    return s.known_eks.authentication_mode != "API" and not (view.is_live and is_absent(s.eks))


def _config_maps(view: View) -> list[AwsAuth]:
    return [*view.objects.aws_auth] if is_heeded(view) else []


def has_access_entry(view: View, role: str) -> bool:
    """Then that counts, whatever aws-auth says of the role."""
    s = view.snapshot
    entry = s.identity.access_entries[role]
    return s.known_eks.authentication_mode != "CONFIG_MAP" and not isinstance(entry, Gap)


def _roles_in_use(view: View) -> set[str] | None:
    """None unless AWS showed every pool's role."""
    s = view.snapshot
    if (
        not (view.is_live and s.pools)
        or s.unlisted
        or any(isinstance(p.role, Gap) for p in s.pools)
    ):
        return None
    arns = (*(need(pool.role) for pool in s.pools), *(c.role for c in view.objects.node_classes))
    return {*map(last_part, filter(None, arns))}


def is_for_nodes(entry: AwsAuthEntry) -> bool:
    is_admin = "system:masters" in entry.groups  # people give those any other group too
    names = (entry.username, *(() if is_admin else entry.groups))
    return any(re.match(r"system:(?:nodes?\b(?!-)|bootstrap)|.*EC2PrivateDNS", x) for x in names)


def _missing(view: View) -> list[Object]:
    """Clusters that use access entries have none, so that is news only to one who looks for it."""
    is_missed = not view.is_live and view.objects.aws_auth.lacks("aws-auth")
    return [Object(name="aws-auth")] if is_missed else []


@check("aws-auth-exists", _missing, "aws-auth-configmap-missing")
def exists(view: View, _: Object) -> Outcome | None:
    """Beside nodes that work, its absence only shows that they use access entries."""
    if not view.has_ready_node:
        return None
    outcome = suspect("There is no `aws-auth`, so only roles with an access entry can join.")
    return replace(outcome, past=(Message('"aws-auth" not found'),))


@check("aws-auth-syntax", _config_maps, "aws-auth-invalid")
def syntax(view: View, auth: AwsAuth) -> Outcome:
    if error := need(auth.error):
        detail = f"`aws-auth` cannot be read, so its mappings do not count: {error}."
        roles = _roles_in_use(view)
        is_spared = roles is not None and all(has_access_entry(view, each) for each in roles)
        doubt = "Every node role has an access entry, so only others lose access." * is_spared
        return citing(fail(detail, doubt=doubt), mark="map")
    return ok("`aws-auth` parses.")


@check(
    "aws-auth-entries",
    _config_maps,
    WRONG_ENTRY,
    "aws-auth-role-has-path",
    "aws-auth-has-instance-profile",
    "aws-auth-has-session-arn",
    "aws-auth-entry-in-wrong-list",
    NOT_MAPPED,
    WINDOWS,
)
def entries(view: View, auth: AwsAuth) -> Outcome | None:
    if known(auth.error, ""):
        return None
    shown = need(auth.entries)
    # The last entry of a text that was cut may lack its end.
    whole = shown if auth.is_whole is True or auth.is_part else shown[:-1]
    faults = [*_faults(shown, len(whole))]
    if view.is_live:
        faults = [(e, kept) for e, fault in faults if (kept := _if_it_matters(view, e, fault))]
    if not faults:
        return _well_formed(view, auth, whole)
    entry, fault = min(faults, key=lambda pair: pair[1].status != "fail")
    if auth.is_part and entry is shown[-1] and fault.rule is None:
        fault = suspect(fault.detail)  # someone may have left off its end
    users = [pool.name for pool in view.snapshot.pools if pool.is_planned and _is_for(pool, entry)]
    return citing(fault, mark=entry.arn, also=[last_part(entry.arn), *users])


def _faults(shown: Sequence[AwsAuthEntry], whole: int) -> Iterator[tuple[AwsAuthEntry, Outcome]]:
    """Of the entries after the first `whole`, only the ARN is judged."""
    arns = {entry.arn for entry in shown}
    last = {entry.arn: entry for entry in shown[:whole]}
    has_node = any(e.arn and e.username and {*_GROUPS} <= {*e.groups} for e in shown)
    for number, entry in enumerate(shown):
        if _MASKED.search(entry.arn):
            continue
        if entry.arn or number < whole:
            yield from ((entry, fault) for fault in _of_arn(entry, arns, has_node))
        if number < whole:
            yield from ((entry, fault) for fault in _of_node(entry, last))


def _well_formed(view: View, auth: AwsAuth, whole: Sequence[AwsAuthEntry]) -> Outcome | None:
    """No entry is wrong, but there may be none for nodes."""
    heeded = [entry for entry in whole if not has_access_entry(view, last_part(entry.arn))]
    if roles := [last_part(entry.arn) for entry in heeded if is_for_nodes(entry)]:
        return ok(f"`aws-auth` maps {quoted(roles)} as nodes, with the right username and groups.")
    if view.is_live and (view.snapshot.pools or not view.objects.nodes or view.has_ready_node):
        return None  # access entries may do it all
    if auth.is_whole is not True or view.snapshot.config:
        return ok("The entries that are shown of `aws-auth` are well formed.")
    others = quoted(last_part(entry.arn) for entry in whole)
    detail = "`aws-auth` maps no role as a node, so only a role with an access entry can join."
    detail += f" It has only {others}, outside `system:nodes`." if others else ""
    return citing(suspect(detail, NOT_MAPPED), mark="mapRoles")


def _if_it_matters(view: View, entry: AwsAuthEntry, fault: Outcome) -> Outcome | None:
    """A real aws-auth has lines of people, and of roles that no node has any more."""
    name, roles = last_part(entry.arn), _roles_in_use(view)
    if has_access_entry(view, name) or not (is_for_nodes(entry) or use_of(name) == "nodes"):
        return None
    if fault.is_suspicion and "SessionName" in entry.username:
        is_named_so = any(node.name.startswith(("i-", "mi-")) for node in view.objects.nodes)
        return None if is_named_so else fault
    is_used = roles is None or name in roles or any(_is_for(p, entry) for p in view.snapshot.pools)
    if is_used or not _ARN.fullmatch(entry.arn):
        return fault
    return warn(f"{fault.detail} No pool that was read has that role.", fault.rule)


def _is_for(pool: Pool, entry: AwsAuthEntry) -> bool:
    return last_part(entry.arn) in (last_part(known(pool.role, "")), pool.known_launch.profile)


def _of_arn(entry: AwsAuthEntry, arns: set[str], has_node: bool) -> Iterator[Outcome]:
    # A person who is locked out is a fault only if someone says so.
    is_sure = is_for_nodes(entry)
    lists, key = f"`aws-auth` lists `{entry.arn}`", entry.section[3:-1].lower() + "arn"
    if ":instance-profile/" in entry.arn:
        yield fail(f"{lists}, an instance profile and not a role.", "aws-auth-has-instance-profile")
    elif ":assumed-role/" in entry.arn:
        yield fail(f"{lists}, a session and not a role.", "aws-auth-has-session-arn", sure=is_sure)
    elif entry.arn and entry.key != key:
        detail = f"{lists} as `{entry.key}` under `{entry.section}`, which takes `{key}`."
        yield fail(detail, "aws-auth-entry-in-wrong-list", sure=is_sure)
    elif without_path(entry.arn) not in arns:
        path = entry.arn.partition(":role")[2].removesuffix(last_part(entry.arn))
        detail = f"{lists} with its path; it must be `{without_path(entry.arn)}`."
        if not is_literal(entry.arn):
            detail = f"`aws-auth` lists the role `{last_part(entry.arn)}` with its path, `{path}`."
        yield fail(detail, "aws-auth-role-has-path", sure=is_sure)
    elif is_for_nodes(entry) and not _ARN.fullmatch(entry.arn) and "arn:" not in entry.arn[:4]:
        has = f"`{entry.arn}` for the role's ARN" if entry.arn else "no `rolearn`"
        yield fail(f"A node entry of `aws-auth` has {has}.", sure=bool(entry.arn) or not has_node)


def _of_node(entry: AwsAuthEntry, last: dict[str, AwsAuthEntry]) -> Iterator[Outcome]:
    maps = f"`aws-auth` maps the node role `{last_part(entry.arn)}`"
    if not is_for_nodes(entry):
        if use_of(last_part(entry.arn)) == "nodes":
            yield suspect(f"{maps} as `{entry.username}`, and not in `system:nodes`.")
    elif not entry.arn:
        return
    elif entry.section != "mapRoles":
        yield fail(f"{maps} under `mapUsers`, and not `mapRoles`.", "aws-auth-entry-in-wrong-list")
    elif not is_for_nodes(later := last[entry.arn]):
        yield fail(
            f"{maps} twice, and the later entry, as `{later.username}`, overrides the first."
        )
    elif missing := [f"`{group}`" for group in _GROUPS if group not in entry.groups]:
        has = quoted(entry.groups) or "none"
        yield fail(f"{maps} without the group {' and '.join(missing)}; it has {has}.")
    elif "eks:kube-proxy-windows" not in entry.groups and "windows" in entry.arn.lower():
        yield suspect(f"{maps} without `eks:kube-proxy-windows`.", WINDOWS)
    elif not _NODE_NAME.fullmatch(entry.username.replace(" ", "")) and "<" not in entry.username:
        yield fail(f"{maps} to the username `{entry.username}`, which is not the node's own name.")
    elif "SessionName" in entry.username and not _NOT_EC2.search(f"{entry.arn} {entry.groups}"):
        yield suspect(
            f"{maps} to the username `{entry.username}`, which on EC2 is the instance's ID and"
            " not the node's name, `{{EC2PrivateDNSName}}`."
        )
