"""What a group's commands and settings make of its user data."""

import json
import re
from collections.abc import Iterator
from typing import Any

from checks.model.gap import known, unknown
from checks.model.kubernetes import EFFECTS
from checks.model.settings import Settings, as_text
from checks.model.symbols import UNKNOWN
from checks.model.tools.eksctl import Group
from checks.sources.config.attributes import mime

_SCRIPT, _NODE_CONFIG = "text/x-shellscript", "application/node.eks.aws"


def settings(group: Group) -> dict[str, Any]:
    """Of its launch template."""
    is_overridden = group.spec.raw("overrideBootstrapCommand") is not None
    is_added = not is_overridden or group.family in ("AL2023", "Bottlerocket", "")
    is_by_eks = group.is_managed and not group.has_own_image and group.family != "Ubuntu"
    return {
        "user_data": _user_data(group),
        "adds_bootstrap": is_added and not is_by_eks,
        "kubelet": None if group.is_managed else _kubelet(group),
    }


def _kubelet(group: Group) -> Settings:
    taints = (each for each in group.taints if each.effect in EFFECTS)
    extra = Settings(group.spec.block("kubeletExtraConfig"))
    if group.spec.raw("clusterDNS") is not None:
        extra.setdefault("clusterDNS", [group.spec.raw("clusterDNS")])
    values = {
        "labels": group.spec.raw("labels"),
        "taints": [f"{key}={value}".rstrip("=") + f":{effect}" for key, value, effect in taints],
        "config": None if group.family in ("Bottlerocket", "Windows") else extra,
    }
    return Settings(values)


def _user_data(group: Group) -> Any:
    spec, family = group.spec, group.family
    if family == "Bottlerocket":
        return "".join(_toml("settings", spec.block("bottlerocket.settings"))) or None
    given = spec.raw("preBootstrapCommands")
    before = [known(as_text(each), UNKNOWN) for each in (given if isinstance(given, list) else ())]
    override = known(spec.template("overrideBootstrapCommand"), UNKNOWN)
    if not before and not override:
        return None
    if family == "Windows":
        return "\n".join(("<powershell>", *before, override, "</powershell>"))
    is_config = bool(re.search(r"(?m)^\W*(?:apiVersion|kind|spec)\W*:", override))
    # eksctl itself refuses an override of the wrong kind.
    is_barred = family == "AL2" and group.is_managed and not group.has_own_image
    if not family or (override and (is_barred or (family == "AL2023" and not is_config))):
        return unknown("the commands depend on an AMI family that is not certain")
    parts = [(_SCRIPT, _script(each)) for each in before]
    if override:
        parts.append(
            (_NODE_CONFIG, override) if family == "AL2023" else (_SCRIPT, _script(override))
        )
    return mime(*parts)


def _script(command: str) -> str:
    return command if command.startswith("#!") else f"#!/bin/bash\n{command}"


def _toml(path: str, table: Settings) -> Iterator[str]:
    values = {k: v for k, v in table.items() if v is not None and not isinstance(v, Settings)}
    if values:
        yield f"[{path}]\n"
        yield from (f"{_key(key)} = {_value(value)}\n" for key, value in values.items())
    for key, inner in table.items():
        if isinstance(inner, Settings):
            yield from _toml(f"{path}.{_key(key)}", inner)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.A) else json.dumps(key, ensure_ascii=False)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)} = {_value(e)}" for key, e in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps("" if value is None else value, ensure_ascii=False, default=str)
