"""What kubectl printed, as the Kubernetes part of a snapshot."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from checks.model.gap import NOT_SHOWN, Gap, Json, known
from checks.model.kubernetes import EVERY_NAMESPACE, Event, Kubernetes, Object, Objects
from checks.sources.kubernetes.fields import Clock, Fields, moment
from checks.sources.kubernetes.kubectl.autoscaler_status import STATUS
from checks.sources.kubernetes.kubectl.command import Command, read_command
from checks.sources.kubernetes.kubectl.describe import DESCRIBE
from checks.sources.kubernetes.kubectl.described import kind_hinted
from checks.sources.kubernetes.kubectl.picked import VALUES, picked
from checks.sources.kubernetes.kubectl.printed import Printed, put
from checks.sources.kubernetes.kubectl.replies import REPLY
from checks.sources.kubernetes.kubectl.tables import ROWS, TABLE
from checks.sources.kubernetes.mapper import KINDS
from checks.sources.kubernetes.mapper.aws_auth import SECTIONS
from checks.sources.kubernetes.mapper.cluster import event_of
from checks.sources.kubernetes.merge import merged
from checks.sources.output.output import CutList, Format, Output
from kb.format.conditions import Lookup
from kb.versions import version

FORMATS: tuple[Format, ...] = (TABLE, DESCRIBE, ROWS, REPLY, VALUES, STATUS)

_SYSTEM_PODS = re.compile(r"(?:aws-node|kube-proxy|coredns)(?:-\w{5}|-\w+-\w{5})?")
_BEATS = ("lastHeartbeatTime", "renewTime", "lastTimestamp", "lastObservedTime", "eventTime")
_CHANGES = ("creationTimestamp", "lastTransitionTime", "startedAt", "finishedAt", "startTime")
_WITHOUT_STATUS = (
    "ConfigMap",
    "ServiceAccount",
    "Event",
    "StorageClass",
    "Endpoints",
    "EndpointSlice",
)


@dataclass(frozen=True)
class Listing:
    """The objects of one output."""

    printed: Printed = field(repr=False)
    listed: tuple[tuple[str, str], ...] = ()  # the kinds and namespaces that it holds in full

    @cached_property
    def names(self) -> list[str]:
        """Of what was asked for, without its events or a described node's pods."""
        objects = [each for each in self.printed.objects if each["kind"] != "Event"]
        return [_name(x) for x in objects if x["kind"] == objects[0]["kind"] and _name(x)]


def understand(output: Output) -> Listing | None:
    command = read_command(output.command)
    printed = output.data if isinstance(output.data, Printed) else _from_api(output, command)
    objects = [each for each in printed.objects if _is_wanted(each)]
    kinds = {each["kind"] for each in objects[: 1 if output.form == "describe" else None]}
    if kinds and kinds.isdisjoint(command.kinds):
        command = Command()  # it printed something before this
    not_found = tuple(
        (kind, name)
        for kind, name in printed.not_found
        if kind in KINDS and (kind != "ConfigMap" or name == "aws-auth") and kind in command.kinds
    )
    if printed.empty_in is not None:
        kinds = set(command.kinds) & {*KINDS, "Event"}
        command = replace(command, namespace=printed.empty_in or EVERY_NAMESPACE)
        if command.app and not command.node:
            not_found = tuple((kind, command.app) for kind in kinds - {"Event"})
    if not (kinds or not_found or printed.version):
        return None
    namespace = command.namespace or _namespace_of(objects)
    for each in objects:
        _fill_in(each, namespace, command.node)
    is_complete = printed.is_listing and _is_unfiltered(command, objects, output.form)
    listed = tuple(
        (kind, namespace if KINDS[kind].is_namespaced else EVERY_NAMESPACE)
        for kind in (sorted(kinds & set(KINDS)) if is_complete else ())
    )
    return Listing(replace(printed, objects=objects, not_found=not_found), listed)


def objects_of(listings: Sequence[Listing], told: Lookup) -> Kubernetes:
    clock = _clock([listing.printed.objects for listing in listings])
    items: dict[str, list[Object]] = defaultdict(list)
    listed: dict[str, set[str]] = defaultdict(set)
    not_found: dict[str, set[str]] = defaultdict(set)
    events: list[Event] = []
    for listing in listings:
        for kind, namespace in listing.listed:
            if namespace in listed[name := KINDS[kind].field]:  # what it no longer lists has gone
                still = {_name(each) for each in listing.printed.objects}
                items[name] = [
                    each
                    for each in items[name]
                    if each.name in still or namespace not in (EVERY_NAMESPACE, each.namespace)
                ]
        for each in listing.printed.objects:
            fields = Fields(each, clock, Fields(each, clock, False).raw("printed.isWhole") is True)
            if each["kind"] == "Event":
                events.append(event_of(fields))
            else:
                items[KINDS[each["kind"]].field].append(KINDS[each["kind"]].read(fields))
        for kind, namespace in listing.listed:
            listed[KINDS[kind].field].add(namespace)
        for kind, name in listing.printed.not_found:
            not_found[KINDS[kind].field].add(name)
    kinds: dict[str, Any] = {
        name: Objects(merged(items[name]), frozenset(listed[name]), frozenset(not_found[name]))
        for name in {kind.field for kind in KINDS.values()}
    }
    if not any(isinstance(each.age, Gap) for each in events):
        events.sort(key=lambda each: known(each.age, timedelta()), reverse=True)
    printed = [each.printed.version for each in listings if each.printed.version]
    versions = printed[-1:] or told("kubernetes_version")
    return Kubernetes(
        max(versions, key=version, default=NOT_SHOWN),
        events=tuple(events),
        roles_in_question=tuple(told("role_arn") or told("node_role")),
        **kinds,
    )


def _from_api(output: Output, command: Command) -> Printed:
    root = Fields(output.data, Clock(), False)
    if server := root.text("serverVersion.gitVersion"):
        return Printed(version=server)
    if objects := picked(output.data, command):
        return Printed(objects)
    if (parts := root.each("")) and all(
        part.text("type") and part.text("status") for part in parts
    ):
        root = replace(root, data={"conditions": output.data})
    is_list = isinstance(root.raw("items"), list)
    items = root.each("items") if is_list else root.each("") or [root]
    kind = root.text("kind").removesuffix("List") if is_list else ""
    served = [
        _as_served(item, kind or command.kind, command.name, output.is_cut, command.is_filtered)
        for item in items
    ]
    is_whole = is_list and root.text("kind").endswith("List") and not _is_cut(root.raw("items"), 0)
    is_empty = is_whole and not items
    return Printed(
        [*filter(None, served)], is_whole, empty_in=command.namespace if is_empty else None
    )


def _as_served(item: Fields, kind: str, name: str, is_cut: bool, is_filtered: bool) -> Json | None:
    """Nothing for a manifest that was never applied, which says what is wanted and not what is."""
    if not isinstance(item.data, dict):
        return None
    if any(key in item.data for key in SECTIONS) and "data" not in item.data:
        item = replace(item, data={"data": item.data})
    if any(isinstance(item.raw(f"data.{key}"), str) for key in SECTIONS):
        kind, name = "ConfigMap", "aws-auth"
    elif set(item.data) == {"status"} or item.raw("conditions"):
        kind = kind or kind_hinted(str(item.data)[:20_000])
    if item.raw("conditions") and "status" not in item.data:
        item = replace(item, data={"status": item.data})
    kind, meta = item.text("kind") or kind, item.mapping("metadata")
    is_served = not meta.keys().isdisjoint(("uid", "resourceVersion", "creationTimestamp"))
    is_served |= bool(name) and "spec" in item.data and not meta  # a part of what `get` printed
    is_judged_as_written = kind in ("ConfigMap", "ServiceAccount", "Event")
    if not (is_served or is_judged_as_written or item.raw("status")):
        return None
    has_no_status = kind in _WITHOUT_STATUS or "Webhook" in kind
    has_end = not is_cut if has_no_status else "status" in item.data
    is_whole = has_end and "name" in meta and not _is_cut(item.raw("spec"))
    made: Json = item.data | {"kind": kind, "printed": {"isWhole": is_whole}}
    if kind == "ConfigMap" and has_end and not is_whole and not is_filtered:
        made["printed"] = {"isWhole": True, "isPart": True}
    if "name" not in meta:
        put(made, "metadata.name", name)
    return made


def _is_cut(data: Any, depth: int = 3) -> bool:
    inner = data.values() if isinstance(data, dict) and depth else ()
    return isinstance(data, CutList) or any(_is_cut(each, depth - 1) for each in inner)


def _name(each: Json) -> str:
    return Fields(each, Clock(), False).text("metadata.name")


def _is_wanted(each: Json) -> bool:
    if each["kind"] == "ConfigMap":
        return _name(each) == "aws-auth" and "data" in each
    group = str(each.get("apiVersion", "karpenter"))
    is_foreign = each["kind"] in ("NodePool", "NodeClass") and not re.search("karpenter|eks", group)
    return each["kind"] in (*KINDS, "Event") and not is_foreign


def _namespace_of(objects: list[Json]) -> str:
    """That of a listing whose command does not say."""
    shown = {Fields(each, Clock(), False).text("metadata.namespace") for each in objects} - {""}
    if shown:
        return shown.pop() if len(shown) == 1 else EVERY_NAMESPACE
    return "kube-system" if any(_SYSTEM_PODS.fullmatch(_name(each)) for each in objects) else ""


def _fill_in(each: Json, namespace: str, node: str) -> None:
    fields, is_event = Fields(each, Clock(), False), each["kind"] == "Event"
    kind = KINDS.get(fields.text("involvedObject.kind") if is_event else each["kind"])
    path = "involvedObject.namespace" if is_event else "metadata.namespace"
    if kind and not kind.is_namespaced:
        put(each, path, "")
    elif kind and not fields.text(path):
        put(each, path, namespace.strip(EVERY_NAMESPACE))
    if node and each["kind"] == "Pod":
        put(each, "spec.nodeName", node)


def _is_unfiltered(command: Command, objects: list[Json], form: str) -> bool:
    if form == "describe":
        return False  # each description is an output of its own
    # A name gives one row, and a selector, or someone's trimming, the pods of one workload.
    stems = {_name(x).rpartition("-")[0] if x["kind"] == "Pod" else _name(x) for x in objects}
    if command.kinds:
        is_trimmed = command.kind == "Pod" and len(stems) == 1
        return not (command.is_filtered or command.names or is_trimmed)
    return len(stems) > 1


def _clock(outputs: list[list[Json]]) -> Clock:
    """A paste may be days old, so its newest time stands for now. A heartbeat makes that exact."""
    times = [pair for objects in outputs for pair in _times(objects)]
    for first, *rest in filter(None, outputs):
        # A description gives its events' ages, and the object was there before the oldest.
        born = moment(Fields(first, Clock(), False).raw("metadata.creationTimestamp"))
        ages = [x.get(k) for x in rest for k in ("firstTimestamp", "lastTimestamp")]
        if born and (known_ages := [age for age in ages if isinstance(age, timedelta)]):
            times.append((born + min(max(known_ages), timedelta(days=1)), True))
    now = max((time for time, _ in times), default=None)
    return Clock(now, any(is_beat for _, is_beat in times))


def _times(data: Any) -> Iterator[tuple[datetime, bool]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from _times(value)
        elif key in _BEATS + _CHANGES and (time := moment(value)):
            yield time, key in _BEATS
