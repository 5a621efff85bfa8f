"""The KMS keys of the nodes' volumes and of the cluster's secrets."""

from dataclasses import replace

from checks.judge.check import Outcome, check, each_pool, fail, ok, the_cluster
from checks.judge.iam.evaluation import Decision, evaluate
from checks.judge.iam.policies import principals_of, when
from checks.judge.iam.requests import by_role, partition
from checks.judge.nodes.images import image_of, need_next_launch, own_image
from checks.model.aws.arns import account_of, is_foreign
from checks.model.aws.compute import Image, Key
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.gap import Gap, Undecided, is_absent, is_whole, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN

_NOT_USABLE = "ebs-kms-key-not-usable"
_LAUNCHER = "AWSServiceRoleForAutoScaling"
_PATH = "aws-service-role/autoscaling.amazonaws.com"
_TO_LAUNCH = ("kms:CreateGrant", "kms:GenerateDataKeyWithoutPlaintext", "kms:Decrypt")


@check("volume-key-state", each_pool, _NOT_USABLE, "kms-key-disabled")
def volume_key_state(s: Snapshot, pool: Pool) -> Outcome | None:
    for name in pool.volume_keys:
        if state := _bad_state(s, name):
            lead = f"The volumes of {pool} are encrypted with {name}, which"
            lead = f"The KMS key {name}" if pool.kind == "unseen" else lead
            outcome = fail(f"{lead} {state}.", "kms-key-disabled", kms_key=name)
            return outcome.about(name, mark="KeyState").for_anyone()
    return ok(f"The key {listed(pool.volume_keys)} is enabled.") if pool.volume_keys else None


@check("volume-key-policy", each_pool, _NOT_USABLE, settles=True)
def volume_key_policy(s: Snapshot, pool: Pool) -> Outcome | None:
    if not pool.volume_keys and (pool.is_planned or pool.presumed):
        return None
    if pool.kind in ("karpenter", "instances") or pool.is_auto_mode:
        raise Undecided(f"which role launches {pool}, and with which keys, is not known")
    for name in pool.volume_keys:
        key = need(_key(s, name))
        if not key.is_by_aws and (refusal := _refusal(s, pool, name, key)):
            return refusal
    _need_no_other_key(s, pool)
    if not pool.volume_keys:
        return ok(f"No volume of {pool} is encrypted with a customer's key.")
    return ok(f"Auto Scaling may use {listed(pool.volume_keys)}.")


def _need_no_other_key(s: Snapshot, pool: Pool) -> None:
    """Copying an encrypted snapshot takes its key too."""
    image = known(image_of(s, pool), Image())
    if not (pool.is_planned or pool.presumed):
        need_next_launch(pool)
        image = need(image_of(s, pool)) if own_image(pool) else image
    if any(each.is_encrypted for each in seen(image.volumes)):
        raise Undecided(f"the AMI {image.id} is encrypted, with a key that is not read")
    plain = {"", *(each.snapshot for each in seen(image.volumes))}
    for each in (each for each in seen(pool.known_launch.volumes) if each.snapshot not in plain):
        raise Undecided(f"{each.snapshot} may be encrypted, with a key that is not read")


def _refusal(s: Snapshot, pool: Pool, name: str, key: Key) -> Outcome | None:
    role = _launcher(s, pool, key)
    decisions = {action: _decided(s, key, role, action) for action in _TO_LAUNCH}
    if any(_is_same(s, grantee, role) for grantee in seen(key.grantees)):
        decisions = {action: each for action, each in decisions.items() if each.is_explicit}
    if not (missing := [action for action, each in decisions.items() if each.allows is False]):
        for each in (each for each in decisions.values() if each.allows is None):
            raise Undecided(f"in the key policy of {name}, {each.doubt}")
        return None
    what = "use it" if len(missing) == len(_TO_LAUNCH) else f"call {listed(missing)}"
    first = decisions[missing[0]]
    test = "it is denied" if first.is_explicit else "it is allowed only"
    what += f": {test}{when(first)}" * bool(first.conditions)
    has_no_grant = is_whole(key.grantees)
    lead = "Neither a grant nor the key policy{} lets"
    lead = lead if has_no_grant else "The key policy{} does not let"
    whose = f" of {name}" * (name != "the key")
    doubt = "AWS asks for it, but a launch may do without." * (missing == ["kms:Decrypt"])
    return fail(
        f"{lead.format(whose)} {last_part(role)} {what}.",
        doubt="Its instances run all the same." if pool.launches_well else doubt,
        sure=has_no_grant,
        kms_key=name,
    ).about(name, mark="policy" * pool.is_planned)


def _launcher(s: Snapshot, pool: Pool, key: Key) -> str:
    """A group that is not seen to have a role may have any that the key names, with a suffix."""
    if own := pool.known_group.role:
        return own
    usual = f"arn:{partition(s)}:iam::{s.cluster.account_id or UNKNOWN}:role/{_PATH}/{_LAUNCHER}"
    allows = (each for each in seen(key.policy.statements) if each.allows)
    named = (*(name for each in allows for name in principals_of(each, "AWS")), *seen(key.grantees))
    ours = [n for n in named if _LAUNCHER in n and not is_foreign(n, s.cluster.account_id)]
    plain = [name for name in ours if _is_same(s, name, usual)]
    return next(iter(plain if pool.kind == "managed" else plain + ours), usual)


def _is_same(s: Snapshot, principal: str, role: str) -> bool:
    is_ours = not is_foreign(principal, s.cluster.account_id)
    return is_ours and last_part(principal) == last_part(role)


def _decided(s: Snapshot, key: Key, role: str, action: str) -> Decision:
    """The service-linked role has no KMS permission, so trusting the account is no help."""
    account = s.cluster.account_id or UNKNOWN

    def through(service: str) -> Decision:
        context = {
            "kms:ViaService": f"{service}.{s.cluster.region or UNKNOWN}.amazonaws.com",
            "kms:CallerAccount": account,
            "kms:GrantIsForAWSResource": "true",
            "aws:ViaAWSService": UNKNOWN,
            "aws:SourceAccount": UNKNOWN,
            "aws:SourceArn": UNKNOWN,
        }
        request = by_role(s, role, action, more=context)
        return evaluate(key.policy, replace(request, must_be_named=True))

    decision = through("ec2")
    if decision.allows is False and through("autoscaling").allows is not False:
        return replace(decision, allows=None)
    return decision


@check("secrets-key-state", the_cluster, "cluster-kms-key-disabled", settles=True)
def secrets_key_state(s: Snapshot, _: str) -> Outcome | None:
    if not (name := need(need(s.eks).secrets_key)):
        return None
    state = _bad_state(s, name)
    said = f"The cluster's secrets key {name} {state or 'is enabled'}."
    return fail(said, kms_key=name).about(name, mark="KeyState") if state else ok(said)


def _key(s: Snapshot, name: str) -> Key | Gap:
    key = s.compute.keys[name]
    is_elsewhere = name.startswith("arn:") and account_of(name) != s.cluster.account_id
    if isinstance(key, Gap) and is_elsewhere:
        return Gap(f"{name} is in another account, where it cannot be read")
    return key


def _bad_state(s: Snapshot, name: str) -> str:
    if is_absent(_key(s, name)):
        return "does not exist"
    state = need(need(_key(s, name)).state)
    return "" if state in ("Enabled", "Updating") else f"is {state}"
