"""The JSON of a plan. Of its variables' values, none is kept."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from checks.model.config import Config
from checks.model.gap import Json, known
from checks.model.settings import Place, Settings
from checks.sources.config.terraform.plans.entries import (
    INDEX,
    LATER,
    Action,
    Address,
    Entry,
    address_of,
    config_of,
    dig,
    items,
    mapping,
)
from checks.sources.config.terraform.plans.json_values import Values
from checks.sources.config.terraform.plans.limits import READ_RESOURCES, READ_VALUES, RESOURCES
from checks.sources.config.terraform.plans.links import Links
from checks.sources.config.terraform.plans.module_inputs import from_inputs
from checks.sources.config.terraform.plans.provider_values import as_written
from checks.sources.config.terraform.plans.references import References
from kb.regions import REGION

_ACTIONS: dict[str, Action] = {
    "create": "create",
    "read": "read",
    "update": "update",
    "delete": "delete",
    "delete create": "replace",
    "create delete": "replace",
    "create forget": "create",
    "forget create": "create",
}
_REASONS = {"replace_because_tainted": "tainted", "replace_by_request": "requested"}
_ADDRESS = re.compile(r'"address": *"((?:[^"\\]|\\.)*+)"')
_KEY = re.compile(r'^[ \t]*+"([\w./-]++)":', re.M)


def read_json_plan(plan: Json, text: str, file: str) -> Config:
    existing = {str(e.get("address")): e for e in _resources(dig(plan, ["prior_state", "values"]))}
    values = Values(plan, existing)
    lines = _Lines(text, file)
    entries: list[Entry] = []
    unknowns: dict[Address, Any] = {}
    for address, resource in _changes(plan, existing):
        if dig(resource, ("change", "actions")) != ["delete"]:
            unknowns[address] = dig(resource, ("change", "after_unknown"))
        if address.matters:
            entries.append(_entry(address, resource, values, *lines.of(address.text)))
            READ_RESOURCES.check(len(entries))
    references = References(plan, entries, unknowns)
    is_whole = _is_whole(plan, unknowns)
    as_written(entries)
    Links(entries, references, is_whole).follow()
    for entry in entries:
        if needs := [*references.dependencies(entry.address)]:
            entry.after["depends_on"] = needs
    notes = [*from_inputs(plan, entries, values.read)]
    config = config_of(entries, _region(plan, entries), is_whole)
    return replace(config, resources=(*config.resources, *notes))


def _resources(values: Any) -> Iterator[Json]:
    modules = [mapping(values, "root_module")]
    for module in modules:
        yield from map(mapping, items(module, "resources"))
        modules += items(module, "child_modules")


def _changes(plan: Json, existing: dict[str, Json]) -> Iterator[tuple[Address, Json]]:
    """A data source that was read is only in the state. A deposed object is an old copy."""
    found = {name: _unchanged(e) for name, e in existing.items() if e.get("mode") == "data"}
    if "resource_changes" not in plan:
        found |= {str(e.get("address")): _unchanged(e) for e in _resources(plan["planned_values"])}
    for each in map(mapping, items(plan, "resource_changes")):
        if not each.get("deposed"):
            found[str(each.get("address"))] = each
    RESOURCES.check(len(found))
    for name, each in found.items():
        if (address := address_of(name)) and dig(each, ("change", "actions")) != ["forget"]:
            yield address, each


def _unchanged(resource: Json) -> Json:
    values, marks = resource.get("values"), resource.get("sensitive_values")
    return {"change": {"after": values, "after_sensitive": marks}, "is_bare": True}


def _entry(
    address: Address, resource: Json, values: Values, place: Place, places: dict[str, Place]
) -> Entry:
    change = mapping(resource, "change")
    actions = " ".join(map(str, items(change, "actions")))

    def side(name: str) -> Settings:
        marks = change.get(f"{name}_unknown"), change.get(f"{name}_sensitive")
        found = values.read(mapping(change, name), place, places, *marks)
        settings = found if isinstance(found, Settings) else Settings((), place, rest=found)
        # These would repeat a sensitive tag without its mark.
        if isinstance(inherited := settings.pop("tags_all", None), Settings) and inherited:
            settings["tags"] = settings.block("tags").over(inherited)
        if resource.get("is_bare") and not address.type.startswith("data."):
            settings.rest = LATER
        return settings

    paths = (items(each) for each in items(change, "replace_paths"))
    forced_by = (".".join(step for step in path if isinstance(step, str)) for path in paths)
    return Entry(
        address,
        _ACTIONS.get(actions, "keep"),
        side("before"),
        side("after"),
        tuple(dict.fromkeys(forced_by)),
        actions == "create delete",
        _REASONS.get(str(resource.get("action_reason")), ""),
    )


def _is_whole(plan: Json, planned: dict[Address, Any]) -> bool:
    """With `-target`, or after an error, resources are left out. Only new versions say so."""
    if plan.get("errored") or plan.get("complete") is False or "resource_changes" not in plan:
        return False
    root = mapping(plan, "configuration", "root_module")
    names = {re.sub(INDEX, "", each.text) for each in planned}
    modules = [("", root)]
    for prefix, module in modules:
        for label, call in mapping(module, "module_calls").items():
            if _is_single(call):
                modules.append((f"{prefix}module.{label}.", mapping(call, "module")))
        for each in filter(_is_single, map(mapping, items(module, "resources"))):
            if each.get("mode") == "managed" and f"{prefix}{each.get('address')}" not in names:
                return False
    return bool(root)


def _is_single(block: Any) -> bool:
    return not mapping(block).keys() & {"count_expression", "for_each_expression"}


def _region(plan: Json, entries: list[Entry]) -> str:
    written = mapping(plan, "configuration", "provider_config", "aws", "expressions", "region")
    name = str(dig(written, ("references", 0))).removeprefix("var.")
    of_clusters = (e.after.text("region") for e in entries if e.address.type == "aws_eks_cluster")
    found = (
        *(known(each, "") for each in of_clusters),
        written.get("constant_value"),
        dig(plan, ("variables", name, "value")),
    )
    return next((each for each in map(str, found) if re.fullmatch(REGION, each)), "")


class _Lines:
    """Where each resource is in the file, and its arguments if the JSON is indented."""

    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        self._found: dict[str, tuple[int, int, int]] = {}
        start, line = 0, 1
        is_indented = text.count("\n") > 10
        for each in _ADDRESS.finditer(text, max(text.find('"resource_changes"'), 0) * is_indented):
            line, start = line + text.count("\n", start, each.start()), each.start()
            self._found.setdefault(each[1].replace('\\"', '"'), (line, start, each.end()))
            if not is_indented:
                break
        self._first = line if not is_indented else 1

    def of(self, address: str) -> tuple[Place, dict[str, Place]]:
        if address not in self._found:
            return Place(self._file, self._first), {}
        line, start, end = self._found[address]
        following = _ADDRESS.search(self._text, end)
        place, is_after = Place(self._file, line), False
        places: dict[str, Place] = {}
        stop = following.start() if following else len(self._text)
        for key in islice(_KEY.finditer(self._text, start, stop), READ_VALUES.most):
            line, start = line + self._text.count("\n", start, key.start()), key.start()
            if is_after := is_after or key[1] == "after":
                places.setdefault(key[1], Place(self._file, line))
        return place, places
