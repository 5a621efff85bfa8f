"""The labels and taints that EKS or the kubelet refuses. A NodePool's have their own judge."""

import re
from collections.abc import Iterator
from typing import Any

from checks.judge.boot.faults import (
    fault,
    is_planned_or_troubled,
    is_wrapped,
    release_of,
)
from checks.judge.boot.reading.kubelets import given_to_kubelet
from checks.judge.boot.reading.parts import at
from checks.judge.boot.reading.text import (
    is_plain,
    quoted,
)
from checks.judge.check import Outcome, check, each_own_boot, fail, ok
from checks.judge.joined import unless_joined
from checks.judge.syntax import LABEL_KEY, LABEL_LETTERS, LABEL_WORD
from checks.model.aws.launches import Kubelet
from checks.model.aws.pools import Pool
from checks.model.gap import known, need, seen
from checks.model.kubernetes import EFFECTS
from checks.model.snapshot import Snapshot
from checks.model.tools.eksctl import CLUSTER_CONFIG, ClusterConfig
from kb.versions import version

RESTRICTED = "kubelet-restricted-label"
_OF_KUBERNETES = re.compile(r"(?:[^/]*\.)?(?:kubernetes|k8s)\.io/")
_FOR_KUBELETS = re.compile(
    r"(?:[^/]*\.)?(?:kubelet|node)\.kubernetes\.io/.*|kubernetes\.io/(?:hostname|os|arch)"
    r"|beta\.kubernetes\.io/(?:os|arch|instance-type)"
    r"|(?:topology|failure-domain\.beta)\.kubernetes\.io/(?:zone|region)"
)
_OF_EKS = ("kubernetes.io/", "k8s.io/", "eks.amazonaws.com/")
_LONGEST = 63
_RESTRICTED_FROM = (1, 16)


def _restricted(s: Snapshot, pool: Pool, key: str) -> bool:
    is_old = () < version(release_of(s, pool)[0]) < _RESTRICTED_FROM
    return bool(is_plain(key) and _OF_KUBERNETES.match(key)) and not (
        is_old or _FOR_KUBELETS.fullmatch(key)
    )


def _may_be_older(s: Snapshot) -> bool:
    files = s.config.of(CLUSTER_CONFIG) if s.config else ()
    return any(not ClusterConfig(each).is_since(_RESTRICTED_FROM) for each in files)


def _malformed(key: str, value: Any) -> str:
    if is_plain(key) and not re.fullmatch(LABEL_KEY, key):
        return (
            f"the invalid key {quoted(key)}: a key is at most {_LONGEST} {LABEL_LETTERS}, after "
            "at most one lower-case domain and `/`"
        )
    if is_plain(value) and value and not re.fullmatch(LABEL_WORD, value):
        if len(value) > _LONGEST:
            return f"a value of {len(value)} characters for {quoted(key)}, over {_LONGEST}"
        return (
            f"the invalid value {quoted(value)} for {quoted(key)}: a value has only {LABEL_LETTERS}"
        )
    return ""


@check(
    "group-labels", each_own_boot, RESTRICTED, "nodegroup-label-reserved", "nodegroup-label-invalid"
)
def group_labels(s: Snapshot, pool: Pool) -> Outcome | None:
    values = dict(pool.nodegroup.label_values)
    for key in seen(pool.nodegroup.labels):
        rule, value = "nodegroup-label-invalid", values.get(key)
        if pool.is_planned and key.startswith(_OF_EKS):
            detail = f"{pool} has the label {quoted(key)}, whose prefix EKS reserves."
            rule = "nodegroup-label-reserved"
        elif _restricted(s, pool, key):
            detail, rule = f"{pool} has the label {key}, which a kubelet may not set.", RESTRICTED
            if pool.is_planned and known(pool.known_launch.image, "") and not is_wrapped(pool):
                return fail(detail, doubt="With its own AMI, it may not get it.").about(mark=key)
        elif problem := _malformed(key, value):
            detail = f"The labels of {pool} have {problem}."
        elif value == "":
            detail = f"The label {quoted(key)} of {pool} has an empty value, which EKS refuses."
        elif is_plain(key) and len(key) > _LONGEST:
            detail = f"The label key {quoted(key)} of {pool} is over EKS's {_LONGEST} characters."
        else:
            continue
        return fail(detail, rule, sure=is_planned_or_troubled(pool)).about(mark=key)
    return None


def _of_the_tool(pool: Pool) -> Kubelet:
    return Kubelet() if pool.kind == "karpenter" else need(pool.launch).kubelet


@check("node-labels", each_own_boot, RESTRICTED, "kubelet-label-malformed")
def node_labels(s: Snapshot, pool: Pool) -> Outcome | None:
    labels = [*_labels(s, pool)]
    for key, value in labels:
        said, rule = f"The kubelet of {pool} is given", "kubelet-label-malformed"
        if _restricted(s, pool, key):
            detail, rule = f"{said} the label {key}, which it may not set.", RESTRICTED
            if _may_be_older(s):
                return fault(pool, detail, "It could before 1.16, and no version is given.", at=key)
        elif value is None and is_plain(key):
            detail = f"{said} {quoted(key)} in `--node-labels`, which is not `key=value`."
        elif problem := _malformed(key, value):
            detail = f"{said} a label with {problem}."
        else:
            continue
        return fault(pool, detail, unless_joined(pool), rule, at=key).for_anyone()
    return ok(f"The kubelet of {pool} may set its labels.") if labels else None


def _labels(s: Snapshot, pool: Pool) -> Iterator[tuple[str, Any]]:
    yield from _of_the_tool(pool).labels.items()
    given = given_to_kubelet(s, pool)
    for item in filter(str.strip, given.items("node-labels")):
        key, equals, value = item.partition("=")
        yield key.strip(), value.strip() if equals else None
    if isinstance(found := at(given.bottlerocket, "node-labels"), dict):
        yield from found.items()


@check("taint-effects", each_own_boot, "kubelet-taint-malformed")
def taint_effects(s: Snapshot, pool: Pool) -> Outcome | None:
    for taint, form in _taints(s, pool):
        if problem := _bad_taint(taint):
            detail = f"The kubelet of {pool} is given a taint with {problem}. Write it as {form}."
            key = re.split("[=:]", taint)[0] or "register-with-taints"
            return fault(pool, detail, unless_joined(pool), at=key).for_anyone()
    return None


def _taints(s: Snapshot, pool: Pool) -> Iterator[tuple[str, str]]:
    """Each as the kubelet's flag would have it, with the right form where it is written."""
    given = given_to_kubelet(s, pool)
    flagged = (*_of_the_tool(pool).taints, *given.items("register-with-taints"))
    yield from ((each, "`key=value:NoSchedule`") for each in flagged)
    listed = given.merged.get("registerWithTaints")
    for each in listed if isinstance(listed, list) else ():
        key, value, effect = (at(each, name) or "" for name in ("key", "value", "effect"))
        if key and effect and all(isinstance(part, str) for part in (key, value, effect)):
            yield f"{key}={value}:{effect}", "`effect: NoSchedule`"
    table = at(given.bottlerocket, "node-taints")
    for key, values in table.items() if isinstance(table, dict) else ():
        for each in values if isinstance(values, list) and values else [values]:
            taint = f"{key}={each}" if isinstance(each, str) else key
            yield taint, '`"key" = ["value:NoSchedule"]`'


def _bad_taint(taint: str) -> str:
    rest, colon, effect = taint.rpartition(":")
    key, _, value = rest.partition("=")
    if not colon:
        return f"no effect, {quoted(taint)}" if is_plain(taint) else ""
    if is_plain(effect) and effect not in EFFECTS:
        return f"the invalid effect {effect[:40] or 'left empty'}, in {quoted(taint)}"
    return _malformed(key, value)
