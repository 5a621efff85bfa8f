"""Roles, policies, profiles and access entries."""

import json
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import unquote

from checks.model.aws.eks import Addon
from checks.model.aws.identity import (
    CNI_ACCOUNT,
    AccessEntry,
    Condition,
    PodRole,
    Policy,
    Profile,
    Refused,
    Role,
    Statement,
)
from checks.model.aws.tags import last_part
from checks.model.gap import NOT_SHOWN, UNLISTED, Gap, Partial, known
from checks.model.symbols import is_literal
from checks.sources.aws.mappers.fields import Fields
from checks.sources.output.output import CutList
from kb.mask import ANY_MASK

_SERVICE_ACCOUNTS = {
    "vpc-cni": CNI_ACCOUNT,
    "aws-ebs-csi-driver": "kube-system:ebs-csi-controller-sa",
    "aws-efs-csi-driver": "kube-system:efs-csi-controller-sa",
    "aws-mountpoint-s3-csi-driver": "kube-system:s3-csi-driver-sa",
    "amazon-cloudwatch-observability": "amazon-cloudwatch:cloudwatch-agent",
}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _strings(value: Any) -> tuple[str, ...]:
    return tuple(map(str, as_list(value)))


def policy(document: Any, name: str = "", *, is_by_aws: bool = False) -> Policy:
    """The document may be parsed, JSON text, URL-encoded JSON text, or a gap."""
    if isinstance(document, str):
        try:
            document = json.loads(unquote(document) if document.startswith("%") else document)
        except (ValueError, RecursionError):
            document = Gap("the policy is not JSON")
    if isinstance(document, Gap):
        return Policy(Partial((), document), name, is_by_aws)
    if not isinstance(document, dict) or document.get("Statement") is None:
        return Policy(UNLISTED, name, is_by_aws)
    listed = as_list(document["Statement"])
    is_cut = isinstance(listed, CutList)
    # The last of a cut list may have lost its principal or its condition.
    statements = Fields({"": CutList(listed[:-1]) if is_cut else listed}).each("", _statement)
    return Policy(statements, name, is_by_aws)


def _statement(f: Fields) -> Statement | Gap:
    data, effect = f.data, f.word("Effect")
    actions = _strings(data.get("NotAction", data.get("Action")))
    if not effect or not is_literal(effect) or not actions or any(map(ANY_MASK.search, actions)):
        return NOT_SHOWN
    return Statement(
        actions=actions,
        allows=effect == "Allow",
        principals=_principals(data.get("Principal")),
        resources=_strings(data.get("Resource")),
        conditions=tuple(
            Condition(str(operator), str(key), _strings(values))
            for operator, tests in f.part("Condition").data.items()
            if isinstance(tests, dict)
            for key, values in tests.items()
        ),
        is_inverted="NotAction" in data,
        not_resources=_strings(data.get("NotResource")),
        not_principals=_principals(data.get("NotPrincipal")) or {},
    )


def _principals(named: Any) -> dict[str, tuple[str, ...]] | None:
    if not isinstance(named, dict):
        return None
    return {kind: _strings(names) for kind, names in named.items()}


def is_by_aws(policy_arn: str) -> bool:
    return ":iam::aws:" in policy_arn


def boundary_of(role: Fields) -> str:
    return role.word("PermissionsBoundary.PermissionsBoundaryArn")


def role(f: Fields) -> Role:
    """Without its policies, which come in replies of their own."""
    return Role(
        f.word("RoleName") or last_part(f.word("Arn")),
        policy(f.raw("AssumeRolePolicyDocument")),
        arn=f.text("Arn"),
        created=f.time("CreateDate"),
        tags=f.tags(),
    )


def refusal(f: Fields) -> Refused | None:
    action, decision = f.word("EvalActionName"), f.word("EvalDecision")
    if not decision.endswith("Deny"):
        return None
    if f.flag("OrganizationsDecisionDetail.AllowedByOrganizations") is False:
        return Refused(action, "organization")
    if f.flag("PermissionsBoundaryDecisionDetail.AllowedByPermissionsBoundary") is False:
        return Refused(action, "boundary")
    return Refused(action, "denial" if decision == "explicitDeny" else "default")


def profile(f: Fields) -> Profile:
    roles = f.each("Roles", lambda each: each.word("Arn", "RoleName") or NOT_SHOWN)
    return Profile(f.word("InstanceProfileName"), roles)


def access_entry(f: Fields) -> AccessEntry:
    name = last_part(f.word("principalArn"))
    return AccessEntry(
        name,
        f.text("type"),
        f.time("createdAt"),
        f.texts("kubernetesGroups", ()),
        arn=f.text("principalArn"),
    )


def pod_identity(f: Fields) -> PodRole:
    namespace, name = f.word("namespace"), f.word("serviceAccount")
    account = f"{namespace}:{name}" if namespace and name else NOT_SHOWN
    return PodRole(
        f.word("roleArn"),
        "pod-identity",
        account,
        has_session_tags=f.flag("disableSessionTags") is not True,
        has_policy=bool(f.prose("policy")),
        target=f.word("targetRoleArn"),
    )


def addon_roles(addons: Iterable[Addon]) -> Iterator[PodRole]:
    for addon in addons:
        if arn := known(addon.role, ""):
            usual, _, name = _SERVICE_ACCOUNTS.get(addon.id, "").partition(":")
            account = f"{addon.namespace or usual}:{name}" if name else NOT_SHOWN
            yield PodRole(arn, "irsa", account, addon.id)
