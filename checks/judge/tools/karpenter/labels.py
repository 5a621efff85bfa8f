"""The keys that a NodePool may use in its labels and requirements."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok, worst
from checks.judge.constraints import mark_of
from checks.judge.kubernetes.state.scheduling.labels import OF_THE_PROVIDER, WELL_KNOWN
from checks.judge.spelling import nearest
from checks.judge.tools.karpenter.scopes import Used, each_node_pool
from checks.model.gap import known, seen
from checks.model.labels import CAPACITY, TYPE
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal
from checks.model.tools.karpenter import AUTO, AWS, CORE, EKS, NodePool
from kb.versions import version

_RESTRICTED, _WRONG = "karpenter-restricted-label", "karpenter-requirement-key-wrong"
_OF_KARPENTER = "automode-karpenter-labels"
_OF_KUBERNETES = re.compile(
    r"(?<!node\.)(?<!node-restriction\.)kubernetes\.io$|(?<!kops\.)k8s\.io$"
)
_LOOKS_OFFICIAL = re.compile(r"karpenter|kubernetes\.io$|k8s\.(?:io|aws)$|amazonaws\.com$")
_FREED = (1, 9)  # the release that stopped restricting the domains of Kubernetes
_NEEDS_THAT_RELEASE = (1, 35)  # of Kubernetes
_SYNONYMS = {"capacityType": CAPACITY, "instance-types": TYPE}


@check("karpenter-labels", each_node_pool, _RESTRICTED, _WRONG, _OF_KARPENTER)
def label_keys(s: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool = used.manifest
    if pool.kind != "NodePool":
        return None
    is_new = version(known(s.known_eks.version, "")) >= _NEEDS_THAT_RELEASE
    is_freed = pool.class_kind != AUTO and (used.release >= _FREED or is_new)
    is_sure = pool.class_kind == AUTO or pool.version != "v1" or bool(used.release)
    doubt = "" if is_sure else "The config does not show the release."
    found = (
        outcome.about(mark=f"{mark}|{key}")
        for key, where, mark in _keys(pool)
        if (outcome := _fault(pool, key, where, is_freed, doubt))
    )
    outcome = worst(found)
    return used.blamed(outcome) if outcome else ok(f"{pool} uses no restricted label.")


def _keys(pool: NodePool) -> Iterator[tuple[str, str, str]]:
    """Each with where it is, and the mark of its line."""
    for each in seen(pool.node.blocks("requirements")):
        yield each.word("key"), "requirements", mark_of(each, "key").partition("|")[0]
    yield from (
        (key, "labels", mark_of(pool.labels, key)) for key in pool.labels if is_literal(key)
    )


def _fault(pool: NodePool, key: str, where: str, is_freed: bool, doubt: str) -> Outcome | None:
    domain, _, name = key.rpartition("/")
    own, other = (EKS, AWS) if pool.class_kind == AUTO else (AWS, EKS)
    valid = (*WELL_KNOWN, *(f"{own}/{each}" for each in OF_THE_PROVIDER))
    is_of_either = not pool.class_kind and domain == other
    if key in valid or is_of_either or not _LOOKS_OFFICIAL.search(domain):
        return None
    lead, filters = f"{pool} has `{key[:120]}` in its `{where}`", where == "requirements"
    if domain == other and name.startswith("instance-") and name in OF_THE_PROVIDER and filters:
        user = "Auto Mode" if own == EKS else "Karpenter with an EC2NodeClass"
        detail = f"{lead}, which {user} does not know: write `{own}/{name}`."
        return fail(detail, _OF_KARPENTER if own == EKS else _WRONG)
    meant = _meant(name, valid)
    hint = f" The well-known label is `{meant}`." * bool(meant)
    if domain.endswith((CORE, own)) or key == "kubernetes.io/hostname":
        may_be_new = domain == own and name.startswith("instance-") and not meant
        newer = "It may be newer than this check." * may_be_new
        detail = f"{lead}, and the label domain `{domain}` is restricted.{hint}"
        return fail(detail, _WRONG if meant and filters else None, doubt=newer)
    if meant and filters:
        has_both = any(each.key == meant for each in pool.requirements)
        why = "The pool has that too, so this may be a label for pods to select." * has_both
        return fail(f"{lead}, which filters no instance types.{hint}", _WRONG, doubt=why)
    if _OF_KUBERNETES.search(domain) and not is_freed:
        by = "" if own == EKS else " before Karpenter 1.9"
        return fail(
            f"{lead}, and the label domain `{domain}` is restricted{by}.{hint}", doubt=doubt
        )
    return None


def _meant(name: str, valid: tuple[str, ...]) -> str:
    by_name = {each.partition("/")[2]: each for each in reversed(valid)} | _SYNONYMS
    by_name |= {"architecture": by_name["arch"], "availability-zone": by_name["zone"]}
    close = by_name.get(f"instance-{name}") if name != "type" else ""
    return close or by_name.get(nearest(name, by_name, 0.88), "")
