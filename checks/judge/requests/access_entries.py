"""What EKS refuses of an access entry."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail
from checks.judge.constraints import Constraint, matching, never, one_of, rules_of
from checks.judge.requests.declared import (
    each_node_group,
    each_of_cluster,
    exists,
    judged,
    may_not_exist,
    of_cluster,
    waits_for,
    worded,
)
from checks.model.aws.identity import Role
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.config import Declared
from checks.model.gap import known, seen
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal

_KIND, _NO_POLICY = "aws_eks_access_entry", "access-entry-type-takes-no-policy"
_RESERVED = "access-entry-reserved-name"
_OF_NODES = ("EC2_LINUX", "EC2_WINDOWS", "FARGATE_LINUX", "HYBRID_LINUX")

each_entry = each_of_cluster(_KIND)


def _is_a_nodes(entry: Settings) -> bool:
    return entry.text("type") in _OF_NODES


def _not_for_a_node(key: str) -> Constraint:
    says = f"has a node's type, and sets `{key}`."
    return never(key, lambda e: _is_a_nodes(e) and e.has(key) is True, says, _NO_POLICY)


def _with_users(s: Snapshot, entry: Declared, outcome: Outcome) -> Outcome:
    """The groups whose role it is for."""
    return outcome.about(*s.users_of(entry.name_in("principal_arn")))


_VALUES = (
    one_of("type", f"STANDARD EC2 HYPERPOD_LINUX {' '.join(_OF_NODES)}", "access-entry-wrong-type"),
    never(
        "principal_arn",
        lambda e: any(
            kind in known(e.template("principal_arn"), "")
            for kind in (":instance-profile/", ":assumed-role/", ":group/")
        ),
        "has the `principal_arn` `{}`, which is not the ARN of a role or a user.",
        "access-entry-principal-invalid",
    ),
)
# EKS fills these in, and a plan then shows them.
_OF_A_NEW_ONE = (
    *map(_not_for_a_node, ("kubernetes_groups", "user_name", "username", "access_policies")),
    never(
        "kubernetes_groups",
        lambda e: any(name.startswith("system:") for name in seen(e.texts("kubernetes_groups"))),
        "has a group that starts with `system:` in `kubernetes_groups`.",
        _RESERVED,
    ),
    matching("user_name", "(?!(?:system|eks|aws|amazon|iam):).*", "no such prefix", _RESERVED),
)
_RULES = rules_of(_VALUES, _OF_A_NEW_ONE)


@check("access-entries-enabled", each_entry, "access-entries-not-enabled")
def access_entries_enabled(s: Snapshot, entry: Declared) -> Outcome | None:
    if s.known_eks.authentication_mode != "CONFIG_MAP":
        return None
    detail = "The cluster has access entries, and its authentication mode is CONFIG_MAP"
    doubt = "There may be none, with these variables." * may_not_exist(entry)
    outcome = fail(f"{detail}, which is also the default.", doubt=doubt)
    return _with_users(s, entry, outcome.about(s.known_eks.address, mark="authentication_mode"))


@check("access-entry-values", each_entry, *_RULES)
def access_entry_values(s: Snapshot, entry: Declared) -> Outcome:
    table = (*_VALUES, *(() if exists(entry) else _OF_A_NEW_ONE))
    return _with_users(s, entry, judged(f"The access entry `{entry.address}`", entry, table))


def _made_for(s: Snapshot, entry: Declared, arn: str) -> Pool | None:
    """A managed group with that role, if it is created first. A module's outputs wait for it."""
    role = known(s.identity.role(arn), Role()).address
    for _, (pool, own), _ in each_node_group(s):
        module = own.module
        is_output = own.written and module and role.startswith(module)
        is_later = waits_for(entry, own) or (is_output and not entry.address.startswith(module))
        if pool.role == arn and is_later and not exists(entry):
            return pool
    return None


@check("access-entry-once", each_entry, "access-entry-already-exists", _NO_POLICY)
def access_entry_once(s: Snapshot, entry: Declared) -> Outcome | None:
    arn = known(entry.settings.id("principal_arn"), "")
    is_declared = not is_literal(last_part(arn))
    is_declared |= isinstance(s.identity.role(arn), Role)
    if not arn or may_not_exist(entry) or (UNKNOWN in arn and entry.written and not is_declared):
        return None

    def alike(kind: str) -> Iterator[Declared]:
        found = (e for e in of_cluster(s, kind) if e.settings.id("principal_arn") == arn)
        return (each for each in found if not may_not_exist(each))

    if (first := next(alike(_KIND))) is not entry:
        doubt = "The accounts may differ." * (UNKNOWN in arn and not is_declared)
        outcome = fail(f"`{first.address}` and `{entry.address}` are both for {arn}.", doubt=doubt)
    elif _is_a_nodes(entry.settings) and (
        policy := next(alike("aws_eks_access_policy_association"), None)
    ):
        detail = f"`{policy.address}` gives a policy to `{entry.address}`, which has a node's type."
        outcome = fail(detail, _NO_POLICY).about(policy.address)
    elif group := _made_for(s, entry, arn):
        outcome = fail(
            f"EKS makes an access entry for the role of {group} before `{entry.address}` can."
        )
    else:
        return None
    return _with_users(s, entry, worded(outcome, entry).about(mark="principal_arn"))
