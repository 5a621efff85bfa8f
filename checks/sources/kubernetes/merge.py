"""Joins what several outputs show of the same objects. The later one is the truer."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any, TypeVar

from checks.model.aws.identity import PodRole
from checks.model.aws.tags import last_part
from checks.model.gap import NOT_SHOWN, known
from checks.model.kubernetes import Condition, Kubernetes, Object
from checks.model.snapshot import Snapshot

T = TypeVar("T", bound=Object)


def with_objects(snapshot: Snapshot, objects: Kubernetes) -> Snapshot:
    """A service account's role is judged against its trust as an add-on's is."""
    annotated = (
        PodRole(role, "irsa", f"{each.namespace}:{each.name}" if each.namespace else NOT_SHOWN)
        for each in objects.service_accounts
        if (role := known(each.role, ""))
    )
    identity = replace(snapshot.identity, pod_roles=_pod_roles(snapshot, tuple(annotated)))
    return replace(snapshot, identity=identity, kubernetes=objects)


def _pod_roles(snapshot: Snapshot, annotated: tuple[PodRole, ...]) -> tuple[PodRole, ...]:
    names = {last_part(each.role) for each in annotated}
    guessed = (each for each in snapshot.identity.pod_roles if last_part(each.role) not in names)
    return (*annotated, *guessed)


def merged(objects: Iterable[T]) -> tuple[T, ...]:
    by_name: dict[str, dict[str, T]] = {}
    for each in objects:
        namesakes = by_name.setdefault(each.name, {})
        # An output that does not say its namespace is about the namesake that another shows.
        key = next(iter(namesakes), "") if not each.namespace else each.namespace
        earlier = namesakes.pop(key, None) or namesakes.pop("", None)
        joined = _joined(earlier, each) if earlier else each
        namesakes[joined.namespace] = joined
    return tuple(each for namesakes in by_name.values() for each in namesakes.values())


def _joined(earlier: T, later: T) -> T:
    shown: dict[str, Any] = {
        field.name: value
        for field in fields(later)
        if (value := getattr(later, field.name)) != field.default
    }
    conditions = {each.type: each for each in earlier.conditions}
    conditions |= {c.type: _fuller(conditions.get(c.type), c) for c in later.conditions}
    shown["conditions"] = tuple(conditions.values())
    if "labels" in shown and not later.has_all_labels:
        shown["labels"] = {**known(earlier.labels, {}), **shown["labels"]}
    return replace(earlier, **shown)


def _fuller(earlier: Condition | None, later: Condition) -> Condition:
    """A table says only whether a condition holds, and so keeps the reason that is known."""
    if earlier and not later.reason and (earlier.status == "True") == (later.status == "True"):
        return earlier
    return later
