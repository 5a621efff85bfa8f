"""The objects of one output, and what its command says that it holds in full."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from checks.model.gap import Json
from checks.model.kubernetes import EVERY_NAMESPACE
from checks.sources.kubernetes.fields import Fields
from checks.sources.kubernetes.kubectl.command import Command, read_command
from checks.sources.kubernetes.kubectl.printed import Printed, put
from checks.sources.kubernetes.kubectl.served import served
from checks.sources.kubernetes.mapper import KINDS
from checks.sources.output.output import Output

_SYSTEM_PODS = re.compile(r"(?:aws-node|kube-proxy|coredns)(?:-\w{5}|-\w+-\w{5})?")


@dataclass(frozen=True)
class Listing:
    printed: Printed = field(repr=False)
    listed: tuple[tuple[str, str], ...] = ()  # the kinds and namespaces that it holds in full

    @property
    def size(self) -> int:
        return len(self.printed.objects)

    @cached_property
    def names(self) -> list[str]:
        """Of what was asked for, without its events or a described node's pods."""
        objects = [each for each in self.printed.objects if each["kind"] != "Event"]
        return [name_of(x) for x in objects if x["kind"] == objects[0]["kind"] and name_of(x)]


def understand(output: Output) -> Listing | None:
    command = read_command(output.command)
    printed = output.data if isinstance(output.data, Printed) else served(output, command)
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
    is_complete = printed.is_listing and not printed.is_trimmed
    is_complete &= _is_unfiltered(command, objects, output.form)
    listed = tuple(
        (kind, namespace if KINDS[kind].is_namespaced else EVERY_NAMESPACE)
        for kind in (sorted(kinds & set(KINDS)) if is_complete else ())
    )
    return Listing(replace(printed, objects=objects, not_found=not_found), listed)


def name_of(each: Json) -> str:
    return Fields(each).text("metadata.name")


def _is_wanted(each: Json) -> bool:
    if each["kind"] == "ConfigMap":
        return name_of(each) == "aws-auth" and "data" in each
    group = str(each.get("apiVersion", "karpenter"))
    is_foreign = each["kind"] in ("NodePool", "NodeClass") and not re.search("karpenter|eks", group)
    return each["kind"] in (*KINDS, "Event") and not is_foreign


def _namespace_of(objects: list[Json]) -> str:
    """That of a listing whose command does not say."""
    shown = {Fields(each).text("metadata.namespace") for each in objects} - {""}
    if shown:
        return shown.pop() if len(shown) == 1 else EVERY_NAMESPACE
    return "kube-system" if any(_SYSTEM_PODS.fullmatch(name_of(each)) for each in objects) else ""


def _fill_in(each: Json, namespace: str, node: str) -> None:
    fields, is_event = Fields(each), each["kind"] == "Event"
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
    stems = {name_of(x).rpartition("-")[0] if x["kind"] == "Pod" else name_of(x) for x in objects}
    if command.kinds:
        is_trimmed = command.kind == "Pod" and len(stems) == 1
        return not (command.is_filtered or command.names or is_trimmed)
    return len(stems) > 1
