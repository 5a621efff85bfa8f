"""Whether a role lets in the pods that are to assume it."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok, possible, the_cluster
from checks.judge.cluster.addons import is_cni_off, is_unwell
from checks.judge.iam.conditions import Context, holds
from checks.judge.iam.evaluation import Request, evaluate
from checks.judge.iam.matching import is_plain
from checks.judge.iam.policies import allowing, principals_of, trusted_by, trusts, turning_away
from checks.judge.iam.requests import UNATTENDED, by_service
from checks.model.aws.arns import account_of, is_foreign
from checks.model.aws.identity import CNI_ACCOUNT, Condition, PodRole, Role, Statement
from checks.model.aws.tags import last_part
from checks.model.gap import Undecided, is_absent, is_whole, known, need, seen
from checks.model.pod_roles import controller_of
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal

_WEB_IDENTITY = "sts:AssumeRoleWithWebIdentity"
_RULES = {"irsa": "irsa-trust-mismatch", "pod-identity": "pod-identity-trust-missing"}
_GONE = {"irsa": "irsa-trust-mismatch", "pod-identity": "pod-identity-role-not-found"}
_REJECTED = "irsa-token-rejected"
_CLAIMS = ("aud", "sub")


def each_pod_role(s: Snapshot) -> Iterator[tuple[str, PodRole | None, None]]:
    """None stands for those that were left out."""
    yield from ((last_part(each.role), each, None) for each in _in_use(s))
    if s.identity.left_out:
        yield s.cluster.name, None, None


def _in_use(s: Snapshot) -> list[PodRole]:
    return [
        each for each in s.identity.pod_roles if not _is_idle(s, known(each.service_account, ""))
    ]


def _is_idle(s: Snapshot, account: str) -> bool:
    """An account outlives a CNI that was replaced, and a controller that was scaled to nothing."""
    if account == CNI_ACCOUNT:
        return is_cni_off(s)
    namespace, controller = account.partition(":")[0], controller_of(account)
    deployments = s.kubernetes.deployments
    own = [
        e for e in deployments if controller and controller in e.name and e.namespace == namespace
    ]
    return bool(own) and all(each.desired == 0 for each in own)


def is_shut_out(s: Snapshot, used: PodRole) -> bool:
    has_no_provider = used.way == "irsa" and s.identity.has_oidc_provider is False
    if has_no_provider or _is_unheard(s, used):
        return True
    return bool(_problem(s, need(s.identity.role(used.role)), used))


def _is_unheard(s: Snapshot, used: PodRole) -> bool:
    """Whether the OIDC provider lacks the audience of its token."""
    audiences = s.identity.audiences
    return used.way == "irsa" and is_whole(audiences) and used.audience not in audiences


@check("oidc-provider", the_cluster, "irsa-oidc-provider-missing", _REJECTED)
def oidc_provider(s: Snapshot, name: str) -> Outcome | None:
    if not (issuer := need(need(s.eks).issuer)):
        return None
    # A role of another account needs the provider there.
    own = (e for e in _in_use(s) if not is_foreign(e.role, s.cluster.account_id))
    users = [each for each in own if each.way == "irsa" and each.user]
    if s.identity.has_oidc_provider:
        if not (users := [each for each in users if _is_unheard(s, each)]):
            return ok(f"IAM has an OIDC provider for {issuer}.")
        wanted = listed(dict.fromkeys(each.audience for each in users))
        detail = f"The OIDC provider for {issuer} lacks the audience {wanted}."
        return _stopping(s, users, detail, _REJECTED)
    detail = f"IAM has no OIDC provider for {issuer}, the issuer of {name or 'the cluster'}."
    return _stopping(s, users, detail) if users else possible(detail).about(mark="issuer")


def _stopping(s: Snapshot, users: list[PodRole], detail: str, rule: str | None = None) -> Outcome:
    first = min(users, key=lambda each: (bool(each.doubt), not _is_sure(s, each)))
    pairs = listed((f"{each.user} cannot assume {last_part(each.role)}" for each in users), 3)
    outcome = fail(f"{detail} So {pairs}.", rule, doubt=first.doubt, sure=_is_sure(s, first))
    return outcome.about(last_part(first.role), first.user, mark="issuer")


@check("pod-role-trust", each_pod_role, *_RULES.values(), _GONE["pod-identity"])
def pod_role_trust(s: Snapshot, used: PodRole | None) -> Outcome | None:
    if not used:
        count, some = len(s.identity.left_out), listed(s.identity.left_out)
        raise Undecided(f"the roles of {count} more service accounts were not read: {some}")
    role, whose = s.identity.role(used.role), f", the role of {used.user}," * bool(used.user)
    if is_absent(role):
        is_said = any(not pool.is_auto_mode for pool in s.pools)  # by the check of the CNI's role
        if is_said and (used.role, used.service_account) == (s.identity.cni_role, CNI_ACCOUNT):
            return None
        detail, rule = f"{used.role}{whose} does not exist.", _GONE[used.way]
    elif problem := _problem(s, need(role), used):
        detail, rule = f"The trust policy of {need(role).id}{whose} {problem}.", _RULES[used.way]
    else:
        way = "IRSA tokens" if used.way == "irsa" else "EKS Pod Identity"
        return ok(f"{need(role).id} trusts {way}{f' for {used.user}' * bool(used.user)}.")
    outcome = fail(detail, rule, doubt=used.doubt, sure=_is_sure(s, used))
    if used.doubt and used.user.endswith("csi-node-sa"):
        outcome = possible(detail, rule)  # it is often given the controller's role, and needs none
    mark = "Condition" if used.way == "irsa" else "Action"
    return outcome.about(last_part(used.role), used.addon, used.user, mark=mark)


def _is_sure(s: Snapshot, used: PodRole) -> bool:
    """An add-on's role may have been overridden on a service account that is not seen."""
    is_read = s.config is not None or s.identity.is_live
    return (
        is_unwell(s, used.addon)
        or (is_read and used.addon == "vpc-cni")
        or (bool(used.user) and (used.is_annotated or not used.addon))
    )


def _problem(s: Snapshot, role: Role, used: PodRole) -> str:
    return (_irsa_problem if used.way == "irsa" else _pod_identity_problem)(s, role, used)


def _pod_identity_problem(s: Snapshot, role: Role, used: PodRole) -> str:
    actions = ("sts:AssumeRole", "sts:TagSession")[: 1 + used.has_session_tags]
    if missing := [action for action in actions if not trusts(role, "pods.eks", action)]:
        return f"does not let pods.eks.amazonaws.com call {listed(missing)}"
    namespace, _, name = used.user.partition("/")
    tags = {
        "kubernetes-namespace": namespace,
        "kubernetes-service-account": name,
        "eks-cluster-name": s.cluster.name,
        "eks-cluster-arn": known(s.known_eks.arn, ""),
    }
    more = {
        f"aws:RequestTag/{key}": (value or UNKNOWN) if used.has_session_tags else None
        for key, value in tags.items()
    }
    problems = (turning_away(role, by_service(s, "pods.eks", each, more)) for each in actions)
    return next(filter(None, problems), "")


def _irsa_problem(s: Snapshot, role: Role, used: PodRole) -> str:
    issuer = known(s.known_eks.issuer, "")
    named = [
        (statement, provider)
        for statement in allowing(role.trust, _WEB_IDENTITY)
        for provider in principals_of(statement, "Federated")
    ]
    if not named:
        if not all(map(is_literal, (k for e in role.trust.statements for k in e.principals or ()))):
            raise Undecided(f"whom {role.id} trusts is not known before the apply")
        return f"names {listed(trusted_by(role))}, and lets no OIDC provider call {_WEB_IDENTITY}"
    refusals = [(each, _refusal(statement, each, issuer, role, used)) for statement, each in named]
    if not (providers := [provider for provider, refusal in refusals if not refusal]):
        # The statement for this cluster's provider tells the most.
        return min((why for _, why in refusals), key=lambda why: why.startswith("names"))
    if s.identity.is_live and (arn := known(role.arn, used.role)).lower() != used.role.lower():
        raise Undecided(f"{used.user or used.addon} names {used.role}, and the role's ARN is {arn}")
    tokens = [_token(role, provider, issuer, used) for provider in providers]
    is_let_in = any(evaluate(role.trust, each).allows for each in tokens)
    return "" if is_let_in else turning_away(role, tokens[0])


def _issuer_of(provider: str) -> str:
    return provider.partition("oidc-provider/")[2]


def _token(role: Role, provider: str, issuer: str, used: PodRole) -> Request:
    issuer = _issuer_of(provider) or issuer
    subject = f"system:serviceaccount:{known(used.service_account, f'{UNKNOWN}:{UNKNOWN}')}"
    keys = (c.key for each in seen(role.trust.statements) for c in each.conditions)
    claims = {"aud": used.audience, "sub": subject}
    context: Context = {
        **UNATTENDED,
        **{key: _claim(key, issuer, claims) for key in keys if key.rpartition(":")[2] in _CLAIMS},
    }
    return Request(_WEB_IDENTITY, UNKNOWN, provider, "Federated", context)


def _claim(key: str, issuer: str, claims: dict[str, str]) -> str | None:
    """A token has no claim under another issuer's name."""
    of, _, claim = key.rpartition(":")
    is_other = issuer and of.lower() != issuer.lower() and is_literal(of + issuer)
    return None if is_other else claims[claim]


def _refusal(statement: Statement, provider: str, issuer: str, role: Role, used: PodRole) -> str:
    """Why a statement surely turns the service account's token away, if it does."""
    own = _issuer_of(provider)
    if own and issuer not in (own, ""):
        return f"names the OIDC provider {own}, and the cluster's is {issuer}"
    if is_foreign(provider, account := account_of(known(role.arn, ""))):
        return f"names an OIDC provider of the account {account_of(provider)}, not of {account}"
    context = _token(role, provider, issuer, used).context
    for each in statement.conditions:
        if each.key.rpartition(":")[2] in _CLAIMS and holds(each, context) is False:
            return _unmet(each, context[each.key], own)
        if each.key.endswith(":sub") and _has_idle_wildcard(each):
            return _unmet(each, UNKNOWN, own)
    return ""


def _has_idle_wildcard(condition: Condition) -> bool:
    """No name of a service account has a star."""
    is_exact = "StringEquals" in condition.operator
    return is_exact and all("*" in each and is_plain(each) for each in condition.values)


def _unmet(condition: Condition, value: object, issuer: str) -> str:
    claim, values = condition.key.rpartition(":")[2], listed(condition.values)
    if not isinstance(value, str):
        return f"has a condition on {condition.key}, which tokens of {issuer} do not have"
    if _has_idle_wildcard(condition):
        return f"tests {values} with {condition.operator}, which takes no wildcard"
    if UNKNOWN in value:
        return f"wants the sub {values}, not system:serviceaccount:NAMESPACE:NAME"
    wants = "refuses" if "Not" in condition.operator else "wants"
    return f"{wants} the {claim} {values}, and the token's is {value}"
