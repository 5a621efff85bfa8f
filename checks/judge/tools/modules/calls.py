"""What stops the call of a module as a whole."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, each_declared, fail, ok, warn
from checks.judge.spelling import nearest
from checks.judge.tools.modules import shapes
from checks.model.config import Declared
from checks.model.gap import seen
from checks.model.result import listed
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from kb.tables.eks_module import Version, names, older_name, spans
from kb.versions import dotted, version

each_call = each_declared("terraform-aws-eks/call")
_UNKNOWN, _TOO_OLD = "eks-argument-not-expected", "eks-module-older-than-inputs"
_OF_17, _RENAMED = "eks-module-17-inputs", "eks-module-21-inputs-renamed"
_AWS_AUTH, _DEFAULTS = (
    "eks-module-aws-auth-inputs-removed",
    "eks-module-node-group-defaults-removed",
)
_IRSA, _REQUIRED = "karpenter-submodule-irsa-removed", "eks-module-required-input-missing"
_TWICE, _NO_SOURCE = "eks-module-recommended-rules-duplicate", "security-group-rule-without-source"
_GROUPS = "eks_managed_node_groups self_managed_node_groups node_groups"
_PEERS = "cidr_blocks ipv6_cidr_blocks prefix_list_ids self source_security_group_id"


def _stopping_all(s: Snapshot, call: Declared, outcome: Outcome) -> Outcome:
    """Its subject has the groups of the call, also those that a wrong input keeps unmade."""
    inputs: Settings = call.settings["inputs"]
    made = [pool.name for pool in s.pools if pool.address.startswith(f"{call.address}.")]
    written = (key for each in _GROUPS.split() for key in inputs.block(each))
    return outcome.about(call.address, *(made or written))


@check(
    "module-inputs", each_call, _UNKNOWN, _TOO_OLD, _OF_17, _RENAMED, _AWS_AUTH, _DEFAULTS, _IRSA
)
def module_inputs(s: Snapshot, call: Declared) -> Outcome:
    facts, part = call.settings, call.settings["part"]
    release, newest = version(facts["release"]), version(facts["newest"])
    taken, lead = names(part, release), f"`{call.address}` gets terraform-aws-eks"
    strays = [key for key in facts["inputs"] if key not in taken]
    sure = [key for key in strays if not facts["is_open"] or _is_no_new_input(part, key, taken)]
    if sure:
        shown = listed([_with_hint(key, taken) for key in sure[:6]])
        detail = f"{lead} {dotted(release)}, which has no input {shown}."
        outcome = fail(detail, _rule(part, sure[0], release)).about(mark=sure[0])
        return _stopping_all(s, call, outcome)
    if strays:
        return warn(f"{lead}, which had no input `{strays[0]}` in {dotted(release)}.")
    if lost := [key for key in facts["inputs"] if key not in names(part, newest)]:
        detail = f"{lead} {dotted(newest)} from a new `terraform init`, which has no `{lost[0]}`."
        return warn(detail, _rule(part, lost[0], newest)).about(mark=lost[0])
    return ok(f"{lead} {dotted(release)}, which takes all its inputs.")


def _is_no_new_input(part: str, key: str, taken: frozenset[str]) -> bool:
    of_groups = key in spans("eks_managed_node_groups") and part == "variable"
    return key in spans(part) or of_groups or bool(nearest(key, taken, 0.88))


def _with_hint(key: str, taken: frozenset[str]) -> str:
    renamed = (each for each in taken if older_name(each) == key or older_name(key) == each)
    meant = next(renamed, "") or nearest(key, taken, 0.88)
    return f"`{key}` (write `{meant}`)" if meant else f"`{key}`"


def _rule(part: str, key: str, release: Version) -> str:
    if not (span := spans(part).get(key)):
        return _UNKNOWN
    if span.first > release:
        return _TOO_OLD
    removed = {
        _OF_17: span.last[0] == 17,
        _AWS_AUTH: "aws_auth" in key,
        _IRSA: part == "karpenter" and "irsa" in key,
        _DEFAULTS: key.endswith("_defaults"),
        _RENAMED: span.last[0] == 20 and key.startswith(("cluster_", "create_cluster_")),
    }
    return next((rule for rule, fits in removed.items() if fits), _UNKNOWN)


@check(
    "module-input-shapes", each_call, shapes.SHAPE, shapes.NOT_A_MAP, shapes.ENCRYPTION, _REQUIRED
)
def module_input_shapes(s: Snapshot, call: Declared) -> Outcome | None:
    facts = call.settings
    if facts["part"] != "variable" or not facts["is_pinned"]:
        return None
    inputs, release = facts["inputs"], version(facts["release"])
    name = f"`{call.address}`"
    found = [*shapes.misshapen(name, inputs, release), *_lacking(name, inputs, release)]
    return _stopping_all(s, call, found[0]) if found else None


def _lacking(name: str, inputs: Settings, release: Version) -> Iterator[Outcome]:
    if release < (18,) or inputs.flag("create", True) is not True:
        return
    if inputs.flag("create_iam_role", True) is False and inputs.has("iam_role_arn") is False:
        detail = f"{name} sets `create_iam_role = false` and gives the cluster no `iam_role_arn`."
        yield fail(detail, _REQUIRED).about(mark="create_iam_role")
    is_in_a_new_vpc = any(
        "aws_subnet." in each and "data." not in each for each in seen(inputs.ids("subnet_ids"))
    )
    makes_group = inputs.flag("create_node_security_group", True) is True
    if is_in_a_new_vpc and makes_group and inputs.has("vpc_id") is False:
        detail = f"{name} has no `vpc_id`, so its security groups are made in the default VPC."
        yield fail(detail, _REQUIRED).about(mark="subnet_ids")
    key = "encryption_config" if release >= (21,) else "cluster_encryption_config"
    is_off = key in inputs and (
        inputs[key] is None or (release < (21,) and inputs[key] in ({}, []))
    )
    lacks_key = inputs.flag("create_kms_key", True) is False and not is_off
    if release >= (19,) and lacks_key and inputs.has(f"{key}.provider_key_arn") is False:
        detail = f"{name} sets `create_kms_key = false`, and `{key}` has no `provider_key_arn`."
        yield fail(detail, shapes.ENCRYPTION).about(mark="create_kms_key")


@check("module-node-rules", each_call, _TWICE, _NO_SOURCE)
def module_node_rules(s: Snapshot, call: Declared) -> Outcome | None:
    """Only a rule under another key is a second one: the same key takes the module's place."""
    start = f"{call.address}.aws_security_group_rule.node["
    rules = s.known_config.of("aws_security_group_rule")
    first: dict[tuple[str, ...], Declared] = {}
    for rule in (each for each in rules if each.address.startswith(start)):
        has_no_peer = all(rule.settings.raw(key) in (None, [], False) for key in _PEERS.split())
        if has_no_peer and _is_added(rule):
            key = rule.address.removeprefix(start).strip('"]')
            outcome = fail(
                f"The node security group rule `{key}` has no source that the module reads.",
                _NO_SOURCE,
            )
            return _stopping_all(s, call, outcome.about(rule.address))
        for traffic in _traffic(rule.settings):
            if (other := first.setdefault(traffic, rule)) is not rule:
                one, two = (each.address.removeprefix(start).strip('"]') for each in (rule, other))
                detail = f"The node security group rule `{one}` allows the same as `{two}`."
                return _stopping_all(s, call, fail(detail).about(rule.address, mark=one))
    return None


def _is_added(rule: Declared) -> bool:
    """By the caller, and not for the cluster's security group, which there may be none of."""
    own = rule.origins[0]
    return "from_port" in own and "source_cluster_security_group" not in own


def _traffic(rule: Settings) -> Iterator[tuple[str, ...]]:
    protocol = rule.word("protocol").lower().replace("all", "-1")
    ports = ("from_port", "to_port") if protocol != "-1" else ()
    what = (protocol, *(rule.word(key) for key in ("type", *ports)))
    for key in _PEERS.split() if all(what) else ():
        peers = rule.ids(key)
        known_peers = peers if isinstance(peers, tuple) else ()
        yield from ((*what, key, peer) for peer in known_peers if peer not in ("", "false"))


@check(
    "vpc-module-subnets", each_declared("terraform-aws-vpc/call"), "vpc-module-nat-needs-subnets"
)
def vpc_module_subnets(s: Snapshot, call: Declared) -> Outcome | None:
    inputs, public = call.settings["inputs"], call.settings.number("subnets.public")
    zones = inputs.raw("azs")
    if inputs.flag("enable_nat_gateway") is not True or not isinstance(public, int):
        return None
    is_by_zone = inputs.flag("one_nat_gateway_per_az") is True and isinstance(zones, list)
    if public == 0:
        detail, mark = "sets `enable_nat_gateway` and has no `public_subnets`", "enable_nat_gateway"
    elif is_by_zone and public < len(zones) and inputs.texts("azs") == tuple(zones):
        mark = "one_nat_gateway_per_az"
        detail = f"sets `{mark}` with {len(zones)} `azs` and only {public} `public_subnets`"
    else:
        return None
    users = (pool.name for pool in s.pools if call.address in repr(pool.subnets))
    return fail(f"`{call.address}` {detail}.").about(call.address, *users, mark=mark)
