"""JSON and YAML: the objects as the server gave them, whole or in part."""

from dataclasses import replace
from typing import Any

from checks.model.gap import Json
from checks.sources.kubernetes.fields import Fields
from checks.sources.kubernetes.kubectl.command import Command
from checks.sources.kubernetes.kubectl.described import kind_hinted
from checks.sources.kubernetes.kubectl.picked import picked
from checks.sources.kubernetes.kubectl.printed import MAX_OF_AN_OUTPUT, Printed, put
from checks.sources.kubernetes.mapper.aws_auth import SECTIONS
from checks.sources.output.output import CutList, Output

_MOST_LIST_ITEMS = 300_000  # at any depth; what a server gives in 10 MB has far fewer
_JUDGED_AS_WRITTEN = ("ConfigMap", "ServiceAccount", "Event")
_WITHOUT_STATUS = (*_JUDGED_AS_WRITTEN, "StorageClass", "Endpoints", "EndpointSlice")


def served(output: Output, command: Command) -> Printed:
    data, is_trimmed = _trimmed(output.data)
    if isinstance(data, dict | list) and _list_items(data) > _MOST_LIST_ITEMS:
        return Printed()
    root = Fields(data)
    if server := root.text("serverVersion.gitVersion"):
        return Printed(version=server)
    if objects := picked(data, command):
        return Printed(objects, is_trimmed=is_trimmed)
    parts = root.each("")
    if parts and all(part.text("type") and part.text("status") for part in parts):
        root = Fields({"conditions": data})
    is_list = isinstance(root.raw("items"), list)
    items = root.each("items") if is_list else root.each("") or [root]
    kind = (root.text("kind").removesuffix("List") if is_list else "") or command.kind
    found = (_object(item, kind, command, output.is_cut) for item in items)
    is_whole = is_list and root.text("kind").endswith("List") and not _is_cut(root.raw("items"), 0)
    empty_in = command.namespace if is_whole and not items else None
    return Printed([*filter(None, found)], is_whole, empty_in, is_trimmed=is_trimmed)


def _trimmed(data: Any) -> tuple[Any, bool]:
    """Without the items that are past the limit, and whether there were any."""
    items = data.get("items") if isinstance(data, dict) else data
    if not isinstance(items, list) or len(items) <= MAX_OF_AN_OUTPUT:
        return data, False
    kept = CutList(items[:MAX_OF_AN_OUTPUT])
    return (data | {"items": kept} if isinstance(data, dict) else kept), True


def _list_items(data: Any) -> int:
    own, inner = (0, data.values()) if isinstance(data, dict) else (len(data), data)
    if own > _MOST_LIST_ITEMS:
        return own
    return own + sum(_list_items(each) for each in inner if isinstance(each, dict | list))


def _object(item: Fields, kind: str, command: Command, is_cut: bool) -> Json | None:
    """Nothing for a manifest that was never applied, which says what is wanted and not what is."""
    if not isinstance(item.data, dict):
        return None
    item, kind, name = _in_place(item, kind, command.name)
    meta = item.mapping("metadata")
    is_served = not meta.keys().isdisjoint(("uid", "resourceVersion", "creationTimestamp"))
    is_served |= bool(name) and "spec" in item.data and not meta  # a part of what `get` printed
    if not (is_served or kind in _JUDGED_AS_WRITTEN or item.raw("status")):
        return None
    has_no_status = kind in _WITHOUT_STATUS or "Webhook" in kind
    has_end = not is_cut if has_no_status else "status" in item.data
    is_whole = has_end and "name" in meta and not _is_cut(item.raw("spec"))
    made: Json = item.data | {"kind": kind, "printed": {"isWhole": is_whole}}
    if kind == "ConfigMap" and has_end and not is_whole and not command.is_filtered:
        made["printed"] = {"isWhole": True, "isPart": True}
    if "name" not in meta:
        put(made, "metadata.name", name)
    return made


def _in_place(item: Fields, kind: str, name: str) -> tuple[Fields, str, str]:
    """A bare `data` or `status` as its object, with the kind and the name that it gives away."""
    if any(key in item.data for key in SECTIONS) and "data" not in item.data:
        item = replace(item, data={"data": item.data})
    if any(isinstance(item.raw(f"data.{key}"), str) for key in SECTIONS):
        kind, name = "ConfigMap", "aws-auth"
    elif set(item.data) == {"status"} or item.raw("conditions"):
        kind = kind or kind_hinted(str(item.data)[:20_000])
    if item.raw("conditions") and "status" not in item.data:
        item = replace(item, data={"status": item.data})
    return item, item.text("kind") or kind, name


def _is_cut(data: Any, depth: int = 3) -> bool:
    inner = data.values() if isinstance(data, dict) and depth else ()
    return isinstance(data, CutList) or any(_is_cut(each, depth - 1) for each in inner)
