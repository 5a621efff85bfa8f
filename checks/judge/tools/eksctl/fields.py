"""eksctl parses strictly: a field must be known where it is, given once, and of its type."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from checks.judge.check import Outcome, fail, warn
from checks.judge.spelling import nearest
from checks.model.settings import Fraction, Settings, is_unknown
from checks.model.symbols import is_literal
from kb.data import table

UNKNOWN_FIELD, WRONG_TYPE = "eksctl-config-unknown-field", "eksctl-config-wrong-type"
MISCASED, REPEATED = "eksctl-field-case-ignored", "eksctl-config-key-repeated"
TAINTS = "eksctl-taints-wrong-shape"
RULES = (UNKNOWN_FIELD, WRONG_TYPE, MISCASED, REPEATED, TAINTS)

_GROUPS = {"NodeGroup": "nodeGroups", "ManagedNodeGroup": "managedNodeGroups"}
# Those that older releases take, or that the schema leaves out.
_ALSO = {"ClusterConfig": ("git", "status"), "NodeGroup": ("disableASGTagPropagation",)}
# What other tools call it.
_STRAYS = {
    "desiredSize": "desiredCapacity",
    "diskSize": "volumeSize",
    "amiType": "amiFamily",
    "capacityType": "spot",
    "imageId": "ami",
    "userData": "preBootstrapCommands",
    "kubeletExtraArgs": "kubeletExtraConfig",
    "nodeLabels": "labels",
    "subnetIds": "subnets",
    "keyName": "ssh.publicKeyName",
    "nodeRole": "iam.instanceRoleARN",
    "scalingConfig": "minSize",
}
# Where a field that is silently dropped changes the nodes.
_OF_NODES = (*_GROUPS, "NodeGroupIAM", "NodeGroupSGs", "NodeGroupInstancesDistribution")
_WORDS = {"string": "a string", "integer": "a whole number", "boolean": "true or false"}


def faults(
    block: Settings, struct: str, path: str = "", judged_apart: Collection[str] = ()
) -> Iterator[Outcome]:
    types = table("eksctl_fields")[struct]
    for key, value in block.items():
        if key in judged_apart and isinstance(value, list):
            strays = (each for each in value if not isinstance(each, Settings))
            yield from (e for stray in strays for e in _of_value(stray, "*any", key, key))
        elif key in types:
            yield from _of_value(value, types[key], path + key, key)
        elif is_literal(key) and key and key not in _ALSO.get(struct, ()):
            yield _unknown(key, struct, path).about(mark=key)
    yield from _repeated(block, path)


def _repeated(block: Settings, path: str) -> Iterator[Outcome]:
    for key in filter(is_literal, block.repeated):
        yield fail(f"sets `{path}{key[:80]}` twice.", REPEATED).about(mark=key)


def _unknown(key: str, struct: str, path: str) -> Outcome:
    structs = table("eksctl_fields")
    lead, meant = f"sets `{path}{key[:80]}`", nearest(key, structs[struct], 0.82)
    if meant.lower() == key.lower():
        detail = f"{lead}, which eksctl ignores, as the field is spelt `{meant}`."
        return fail(detail, MISCASED) if struct in _OF_NODES else warn(detail, MISCASED)
    lists = [name for kind, name in _GROUPS.items() if key in structs[kind]]
    below = [name for name, kind in structs[struct].items() if key in structs.get(kind, ())]
    if struct in _GROUPS and lists:
        hint = f"; only groups under `{lists[0]}` have it"
    elif below:
        hint = f"; it belongs under `{path}{below[0]}`"
    elif meant := meant or _STRAYS.get(key, "") * (struct in _GROUPS):
        hint = f"; eksctl has `{meant}`"
    elif key in _all_fields():
        hint = "; it belongs to a node group" if lists else "; it belongs at another level"
    else:
        return warn(f"{lead}, which is unknown there unless it is new in eksctl.", UNKNOWN_FIELD)
    return fail(f"{lead}, an unknown field there{hint}.", UNKNOWN_FIELD, field=key[:80])


@cache
def _all_fields() -> frozenset[str]:
    return frozenset(key for fields in table("eksctl_fields").values() for key in fields)


def _of_value(value: Any, kind: str, path: str, key: str) -> Iterator[Outcome]:
    if value is None or is_unknown(value) or kind == "any":
        return
    if kind.startswith("[]") and isinstance(value, list):
        yield from (found for each in value for found in _of_value(each, kind[2:], path, key))
    elif kind.startswith("*") and isinstance(value, Settings):
        for name, each in value.items():
            yield from _of_value(each, kind[1:], f"{path}.{name[:80]}", name)
        yield from _repeated(value, f"{path}.")
    elif kind in table("eksctl_fields") and isinstance(value, Settings):
        yield from faults(value, kind, f"{path}.")
    elif (given := _type_of(value)) != kind and (given, kind) != ("integer", "number"):
        yield _mistyped(value, kind, path).about(mark=key)


def _type_of(value: Any) -> str:
    types = {bool: "boolean", int: "integer", Fraction: "number", str: "string", list: "a list"}
    return types.get(type(value), "a mapping")


def _mistyped(value: Any, kind: str, path: str) -> Outcome:
    wanted = "a list" if kind[0] == "[" else "a number" if kind == "number" else "a mapping"
    wanted, given = _WORDS.get(kind, wanted), _type_of(value)
    if given in ("boolean", "integer", "number"):
        given = f"the unquoted {given.replace('integer', 'number')} `{str(value).lower()[:40]}`"
    rule = TAINTS if path == "taints" else WRONG_TYPE
    detail = f"gives `{path}` as {_WORDS.get(given, given)}, where eksctl takes {wanted}."
    doubt = "eksctl's own guide writes it so." * (path == "instanceSelector.memory")
    return fail(detail, rule, doubt=doubt)
