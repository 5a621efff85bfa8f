"""The fields that `jsonpath`, `jq`, `yq` or `grep` took out of objects, back in their places."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from checks.model.gap import Json
from checks.sources.kubernetes.kubectl.command import Command, read_command
from checks.sources.kubernetes.kubectl.printed import Printed, put, shaped
from checks.sources.output.output import CutList, Format, Parsed, is_too_deep

_TEMPLATED = ("NodePool", "DaemonSet", "Deployment")
# Where a key belongs that is printed without its parents.
_OF_A_SPEC = ("taints", "nodeSelector", "unschedulable", "requirements", "tolerations")
_PLACES = {
    "finalizers": "metadata",
    "deletionTimestamp": "metadata",
    "annotations": "metadata",
    "labels": "metadata",
    "allocatable": "status",
    "capacity": "status",
}
_OF_A_POOL = {
    "limits": "spec",
    "resources": "status",
    "disruption": "spec",
    "budgets": "spec.disruption",
    "consolidationPolicy": "spec.disruption",
    "consolidateAfter": "spec.disruption",
}
_WORD = re.compile(r"\w(?:[\w.:/@-]*[\w%])?")
# As YAML, these may have a single line, or keys that no other output starts with.
_FLAT = ("nodeSelector", "annotations", "labels", "limits", "resources")
_PAIR = re.compile(r'([\w./-]+): "?([^\s"]+)"?')
_MOST_LINES = 200


def picked(data: Any, command: Command) -> list[Json]:
    items = data if isinstance(data, list) else [data]
    if len(command.paths) == 1 and not command.aliases and command.kind:
        return [_object(command, {command.paths[0]: data})]
    if items and all(isinstance(each, dict) and "rolearn" in each for each in items):
        return [_object(Command(("ConfigMap",), ("aws-auth",)), {"data.mapRoles": CutList(items)})]
    return [*filter(None, (_by_keys(each, command) for each in items if isinstance(each, dict)))]


def _by_keys(item: dict[Any, Any], command: Command) -> Json | None:
    item = {str(key)[:1].lower() + str(key)[1:]: value for key, value in item.items()}
    is_pool = {"limits", "resources"} <= item.keys() and "nodes" in str(item["resources"]).lower()
    kind = command.kind or "NodePool" * (is_pool or "consolidationPolicy" in str(item))
    spec = "spec.template.spec" if kind in _TEMPLATED else "spec"
    parents = _PLACES | dict.fromkeys(_OF_A_SPEC, spec) | (_OF_A_POOL if kind == "NodePool" else {})
    paths = {key: f"{parent}.{key}" for key, parent in parents.items()} | command.aliases
    if not kind or paths.keys().isdisjoint(item) or not item.keys().isdisjoint(("spec", "status")):
        return None
    paths.setdefault("name", "metadata.name")
    return _object(command, {paths[key]: item[key] for key in item if key in paths}, kind)


def _object(command: Command, values: dict[str, Any], kind: str = "") -> Json:
    for path, value in values.items():
        if path == "data.mapRoles":  # which the ConfigMap holds as text
            values = {path: json.dumps(value, default=str, skipkeys=True), "printed.isWhole": True}
            values["printed.isPart"] = isinstance(value, CutList)
        elif "[" in path:  # a field of a container
            item: Json = {}
            put(item, path.partition("].")[2], value)
            values = {path.partition("[")[0]: [item]}
        elif path.endswith(("limits", "resources")) and isinstance(value, dict):
            values[path] = {str(key).lower(): each for key, each in value.items()}
    return shaped(kind or command.kind, {"metadata.name": command.name} | values)


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    """Words and JSON values in a row, one for each path of the command."""
    command, values = read_command(words), dict[str, Any]()
    if not command.paths or command.aliases or not command.kind:
        return None
    pairs = [*takewhile(bool, map(_PAIR.fullmatch, lines[start : start + _MOST_LINES]))]
    if pairs and len(command.paths) == 1 and command.paths[0].endswith(_FLAT):
        flat = {pair[1]: pair[2] for pair in pairs if pair}
        return Parsed(Printed([_object(command, {command.paths[0]: flat})]), start + len(pairs))
    if len(command.paths) == 1 and not _WORD.fullmatch(lines[start].strip()):
        return None  # JSON and YAML have readers that allow for cuts
    text, end = "\n".join(lines[start : start + _MOST_LINES]), 0
    with suppress(ValueError, RecursionError):
        for path in command.paths:
            end = len(text) - len(text[end:].lstrip())
            if word := _WORD.match(text, end):
                values[path], end = word[0], word.end()
            else:
                values[path], end = json.JSONDecoder().raw_decode(text, end)
        printed = None if is_too_deep(values) else Printed([_object(command, values)])
        return Parsed(printed, start + text.count("\n", 0, end) + 1)
    return None


VALUES = Format("values", re.compile(r"\s*[\w{\[]"), _parse, needs_command=True)
