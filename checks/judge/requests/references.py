"""References that point at nothing, or give a name where an ARN or an id belongs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from checks.judge.check import Outcome, check, each_declared, fail, warn
from checks.judge.constraints import Constraint, matching, never, rules_of
from checks.judge.requests.declared import (
    declared,
    each_group,
    each_node_group,
    each_template,
    exists,
    is_plain_terraform,
    judged,
    worded,
)
from checks.judge.spelling import nearest
from checks.model.aws.identity import Role
from checks.model.aws.network import Subnet
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.config import Declared
from checks.model.gap import Gap, known, need, seen
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal, symbol
from kb.tables.managed_policies import arn_path_of

_NO_TEMPLATE, _NO_VERSION = "launch-template-not-found", "launch-template-version-not-found"
_WRONG_KIND, _NO_POLICY = "reference-of-wrong-kind", "iam-policy-arn-not-found"
# AWS's guides give these names to policies that the reader creates.
_TO_MAKE_ONESELF = ("AmazonEKS_CNI_IPv6_Policy", "AWSLoadBalancerControllerIAMPolicy")
_OF_NODES = """
    AmazonEKSWorkerNodePolicy AmazonEKS_CNI_Policy AmazonEC2ContainerRegistryReadOnly
    AmazonEC2ContainerRegistryPullOnly AmazonEKSClusterPolicy AmazonSSMManagedInstanceCore
    AmazonEKSVPCResourceController"""
# A name is literal, or a bare symbol of a role; anything else may be an ARN.
_A_NAME = r"[\w+=,.@-]+$|⟦[^⟧]*aws_iam_(?:role|instance_profile)\.[^⟧.]*⟧$"
_NOT_A_ROLE = rf"{_A_NAME}|arn:.*:(?:instance-profile|policy)/"


def _wrong(path: str, pattern: str, wanted: str, rule: str = _WRONG_KIND) -> Constraint:
    key = path.rpartition(".")[2]
    return never(
        path,
        lambda block: re.match(pattern, known(block.template(key), "")),
        f"sets `{path}` to `{{}}`, and it takes {wanted}.",
        rule,
    )


_OF_A_TEMPLATE = (
    _wrong("launch_template.id", r"(?!lt-)[\w./-]+$|⟦[^⟧]*aws_launch_template|arn:", "an id"),
    _wrong("launch_template.name", "lt-⟦|arn:", "the template's name, not its id or ARN"),
)
_BY_TYPE = {
    "aws_eks_cluster": (_wrong("role_arn", _NOT_A_ROLE, "a role's ARN"),),
    "aws_eks_node_group": (
        _wrong("node_role_arn", _NOT_A_ROLE, "a role's ARN", "node-role-not-found"),
        _wrong("cluster_name", "arn:.*⟦", "the cluster's name, not its ARN"),
        *_OF_A_TEMPLATE,
    ),
    "aws_autoscaling_group": _OF_A_TEMPLATE,
    "aws_eks_access_entry": (_wrong("principal_arn", _A_NAME, "an ARN, not a name"),),
    "aws_iam_role_policy_attachment": (
        _wrong("role", "arn:", "the role's name, not its ARN"),
        _wrong("policy_arn", r"Amazon\w+$", "an ARN, not a name"),
    ),
    "aws_iam_instance_profile": (_wrong("role", "arn:", "the role's name, not its ARN"),),
    "aws_launch_template": (
        _wrong("iam_instance_profile.name", "arn:", "a name, not an ARN"),
        _wrong("iam_instance_profile.arn", rf"{_A_NAME}|arn:.*:role/", "an instance profile's ARN"),
    ),
    "aws_nat_gateway": (
        never(
            "subnet_id",
            lambda nat: (
                nat.has("subnet_id") is not False
                and nat.has("allocation_id") is False
                and nat.text("connectivity_type", "public") == "public"
            ),
            "is a public NAT gateway with no `allocation_id` of an Elastic IP.",
            "nat-gateway-failed",
        ),
    ),
    "aws_route": (_wrong("nat_gateway_id", "igw-", "a NAT gateway, not an internet gateway"),),
}
_PASSED_ON = ("aws_eks_cluster", "aws_eks_node_group", "aws_iam_role_policy_attachment")
_ROLE_NAME = (
    matching("name", r"[\w+=,.@-]{1,64}", "up to 64 plain characters", "iam-name-too-long"),
    matching("name_prefix", ".{0,38}", "at most 38 characters", "name-prefix-too-long"),
)
_RULES = rules_of(*_BY_TYPE.values())


def _users(s: Snapshot, resource: Declared) -> Iterator[str]:
    """The groups that it is, launches, or gives a role to."""
    roles = {resource.name_in(key) for key in ("role", "name", "principal_arn")}
    roles = (roles | {symbol(resource.address)}) - {""}
    for pool in s.pools:
        is_its = resource.address in (pool.address, pool.known_launch.address, s.known_eks.address)
        if is_its or pool.role_name in roles:
            yield pool.name


def _of_its_users(s: Snapshot, resource: Declared, outcome: Outcome) -> Outcome | None:
    """A role for another service, such as Lambda, is only remarked on."""
    if outcome.status != "fail":
        return None
    is_role = resource.type == "aws_iam_role"
    name = resource.name_in("name" if is_role else "role") or symbol(resource.address)
    statements = seen(known(s.identity.role(name), Role()).trust.statements)
    services = [e for each in statements for e in (each.principals or {}).get("Service", ())]
    users = [*_users(s, resource)]
    is_apart = services and not users and not any(re.search("ec2|eks", e) for e in services)
    return replace(outcome, status="warn") if is_apart else outcome.about(*users)


@check("reference-kinds", each_declared(*_BY_TYPE), *_RULES)
def reference_kinds(s: Snapshot, resource: Declared) -> Outcome | None:
    """Another tool's reader may put a name for an ARN, and that tool has checks of its own."""
    # What stands for a module passes on the roles that it is given, and leaves out much else.
    is_passed_on = s.known_config.tool == "terraform" and resource.type in _PASSED_ON
    if not (is_plain_terraform(resource) or is_passed_on):
        return None
    outcome = judged(f"`{resource.address}`", resource, _BY_TYPE[resource.type])
    return _of_its_users(s, resource, outcome)


@check("role-name", each_declared("aws_iam_role"), "iam-name-too-long", "name-prefix-too-long")
def role_name_fits(s: Snapshot, role: Declared) -> Outcome | None:
    outcome = judged(f"The role `{role.address}`", role, _ROLE_NAME)
    return _of_its_users(s, role, outcome)


@check("policy-exists", each_declared("aws_iam_role_policy_attachment", "aws_iam_role"), _NO_POLICY)
def policy_exists(s: Snapshot, resource: Declared) -> Outcome | None:
    lists = map(resource.settings.ids, ("policy_arn", "managed_policy_arns"))
    for arn in (arn for each in lists for arn in seen(each)):
        written = arn.partition(":iam::aws:policy/")[2]
        if not written or not is_literal(written):
            continue
        name = last_part(written)
        if name in _TO_MAKE_ONESELF:
            outcome = fail(
                f"AWS has no managed policy `{name}`: it does not exist until you create it."
            )
            return outcome.about(resource.address, *_users(s, resource), mark=name)
        meant = arn_path_of(name) or nearest(name, _OF_NODES.split(), 0.9)
        # A name that only goes on from a known one may be a newer policy.
        if meant and meant != written and (arn_path_of(name) or not name.startswith(meant)):
            outcome = fail(f"AWS has no policy `{written}`; write `{meant}`.")
            return _of_its_users(s, resource, outcome.about(resource.address, mark=name))
    return None


@check("cluster-named", each_node_group, "cluster-not-found")
def cluster_named(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    (pool, own), config = group, s.known_config
    names = [each.settings.text("name") for each in config.of("aws_eks_cluster")]
    name = need(own.settings.text("cluster_name"))
    if s.known_eks.address or not name or not names or not config.is_whole or exists(own):
        return None
    if any(isinstance(each, Gap) for each in names) or config.of("data.aws_eks_cluster", "module"):
        return None
    # A cluster that exists already is in no VPC that is made here.
    subnets = (known(s.network.subnets[each], Subnet()) for each in seen(pool.subnets))
    is_meant = nearest(name, map(need, names), 0.7) or any(each.address for each in subnets)
    outcome = fail(
        f"{pool} has the `cluster_name` `{name}`, and the cluster here is called `{names[0]}`.",
        doubt="" if is_meant else "It may be for another.",
    )
    return worded(outcome, own).about(mark="cluster_name")


@check("template-named", each_group, _NO_TEMPLATE, _NO_VERSION)
def template_named(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    reference = own.settings.block("launch_template")
    name, wanted = (reference.word(key) for key in ("name", "version"))
    template = declared(s, pool.known_launch.address)
    if wanted and not re.fullmatch(r"[1-9]\d*|\$Latest|\$Default", wanted):
        detail = f"{pool} asks for version `{wanted}` of its launch template"
        outcome = fail(f"{detail}, which takes a number, `$Latest` or `$Default`.", _NO_VERSION)
        return outcome.about(mark=wanted)
    if template and wanted.isdecimal() and wanted != "1" and not exists(template):
        detail = f"{pool} asks for version {wanted} of its launch template; a new one has only 1."
        return warn(detail, _NO_VERSION).about(mark="version")
    if template or not name:
        return None
    used = {each.known_launch.address for each in s.pools}
    spare = (e for e in s.known_config.of("aws_launch_template") if e.address not in used)
    if meant := nearest(name, (each.settings.word("name") for each in spare), 0.7):
        detail = f"{pool} names the launch template `{name}`, and the one here is `{meant}`."
        return fail(detail).about(mark=name)
    return None


@check("profile-named", each_template, "instance-profile-not-found")
def profile_named(s: Snapshot, used: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = used
    name, profiles = need(pool.known_launch.profile), s.identity.profiles
    if pool.kind == "managed" or not is_plain_terraform(own) or name in profiles.found:
        return None
    if name not in s.identity.roles.found or s.known_config.of("module"):
        return None
    detail = f"{pool} launches with the instance profile {name}, which is the name of a role."
    return fail(detail).about(own.address, mark="instance_profile")
