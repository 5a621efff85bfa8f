"""The images, instance types and keys that the pools name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from checks.model.aws.compute import ROOTS, Compute, Image, InstanceType, Key
from checks.model.aws.identity import Policy
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.aws.tags import by_id
from checks.model.gap import NOT_SHOWN, ById, Gap, Partial, known, seen, unknown
from checks.model.settings import many
from checks.model.symbols import is_literal
from checks.sources.aws.mappers.compute import family_named
from checks.sources.config.attributes import AMI_AT, AMI_NAMED, id_of
from checks.sources.config.link.identity import policy_of
from checks.sources.config.link.index import Index, elsewhere, rest_of
from kb.tables.instance_types import may_exist, specs_of

_PARAMETERS = {
    "AL2023": r"/eks/optimized-ami/[^/]+/amazon-linux-2023/",
    "AL2": r"/eks/optimized-ami/[^/]+/amazon-linux-2(?:-gpu|-arm64)?/",
    "Bottlerocket": r"/bottlerocket/aws-k8s-",
    "Windows": r"/Windows_Server-.*EKS_Optimized",
    "Ubuntu": r"/canonical/ubuntu/eks",
}
_ARCHITECTURES = {"arm64": "arm64|aarch64", "x86_64": "x86_64|amd64"}
_ALIAS = re.compile(r"(al2023|al2|bottlerocket|windows)\d*@")  # as Karpenter takes it
_KUBERNETES = re.compile(r"[-_/](1\.\d\d)(?:[-/*]|$)")
_NOT_IN_TABLE = unknown("the instance type is not in the table")
_IN_THE_ACCOUNT = unknown("only the account shows it, which `--live` reads")


def compute(index: Index, pools: Sequence[Pool]) -> Compute:
    launches = (pool.known_launch for pool in pools)
    named = (name for each in launches for name in (known(each.image, ""), *seen(each.images)))
    images = filter(None, map(_any_image, dict.fromkeys(named)))
    types = {name: _instance_type(name) for pool in pools for name in types_of(pool)}
    keys = {name: _key(index, name) for pool in pools for name in seen(pool.volume_keys)}
    return Compute(
        by_id(images, _IN_THE_ACCOUNT),
        ById(types, _NOT_IN_TABLE),
        keys=ById({name: key for name, key in keys.items() if key}, elsewhere("the KMS key")),
        quotas=ById(rest=_IN_THE_ACCOUNT),
    )


def _instance_type(name: str) -> InstanceType | Gap:
    if specs := specs_of(name):
        return InstanceType(name, (specs["arch"],), int(specs["cpu"]), Partial((), _IN_THE_ACCOUNT))
    is_possible = may_exist(name) or not is_literal(name)
    return _NOT_IN_TABLE if is_possible else Gap(f"no instance type is called {name}", absent=True)


def _any_image(reference: str) -> Image | None:
    """Whoever made it, its name or its path may say what it runs on."""
    found = {name for name, said in _ARCHITECTURES.items() if re.search(said, reference)}
    is_told = len(found) == 1 and reference.startswith((AMI_AT, AMI_NAMED))
    return image(reference) or (Image(reference, architecture=found.pop()) if is_told else None)


def image(reference: str) -> Image | None:
    """One of those that AWS publishes, by its parameter, its alias or the pattern of its name."""
    name = reference.removeprefix(AMI_NAMED)
    if alias := _ALIAS.match(name):
        return _of_family(reference, next(each for each in ROOTS if each.lower() == alias[1]))
    by_path = (family for family, path in _PARAMETERS.items() if re.search(path, reference))
    family = next(by_path, "") if reference.startswith(AMI_AT) else family_named(name.lstrip("*"))
    if not family:
        return None
    kubernetes = _KUBERNETES.search(name)
    is_arm, is_x86 = (bool(re.search(said, name)) for said in _ARCHITECTURES.values())
    is_x86 |= family in ("AL2", "Windows")
    return replace(
        _of_family(reference, family),
        architecture="arm64" if is_arm else "x86_64" if is_x86 else NOT_SHOWN,
        kubernetes_version=kubernetes[1] if kubernetes else "",
    )


def _of_family(reference: str, family: str) -> Image:
    root = ROOTS[family]
    return Image(reference, family, volumes=Partial((root,)), root_device=root.device)


def _key(index: Index, name: str) -> Key | None:
    alias = index.find("aws_kms_alias", name)
    key = index.find("aws_kms_key", alias.settings.id("target_key_id") if alias else name)
    if not key:
        return None
    added = index.pointing_at(id_of(key), "aws_kms_key_policy", "key_id")
    grants = index.pointing_at(id_of(key), "aws_kms_grant", "key_id")
    document = (*seen(added), key)[0].settings.raw("policy")
    policy = policy_of({"Statement": []} if document in (None, "") else document)
    grantees = [_principal(index, e.settings.template("grantee_principal")) for e in seen(grants)]
    return Key(
        name,
        "Disabled" if key.settings.flag("is_enabled", True) is False else "Enabled",
        _with_gaps(index, policy, [*rest_of(added), *index.unread_part(key)]),
        many([*grantees, *rest_of(grants), *index.unread_part(key)]),
    )


def _principal(index: Index, arn: str | Gap) -> str | Gap:
    """Any whose name is not known may be the one that launches the nodes."""
    is_clear = isinstance(arn, str) and is_literal(re.split("[:/]", arn)[-1])
    is_declared = index.find("aws_iam_role", arn)
    return arn if is_clear or is_declared else unknown("who may use the KMS key is not known")


def _with_gaps(index: Index, policy: Policy, gaps: list[Gap]) -> Policy:
    statements = seen(policy.statements)
    users = (name for each in statements for name in (each.principals or {}).get("AWS", ()))
    unclear = rest_of(policy.statements, many(_principal(index, name) for name in users))
    return replace(policy, statements=many([*statements, *unclear, *gaps]))
