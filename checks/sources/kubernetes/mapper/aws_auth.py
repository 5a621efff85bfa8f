"""The YAML inside the aws-auth ConfigMap, read as the authenticator reads it."""

from dataclasses import replace
from typing import Any

import yaml

from checks.model.kubernetes import AwsAuthEntry
from checks.sources.kubernetes.fields import Fields
from checks.sources.output.output import ELISION
from checks.sources.output.yaml_output import load_yaml

SECTIONS = ("mapRoles", "mapUsers")


class _Unreadable(Exception):
    pass


def read_aws_auth(o: Fields) -> dict[str, Any]:
    data = o.raw("data")
    if not isinstance(data, dict):
        return {}
    entries: list[AwsAuthEntry] = []
    try:
        for key in map(str, data):
            if key not in SECTIONS and key.lower().rstrip("s") in ("maprole", "mapuser"):
                raise _Unreadable(
                    f"it has the key `{key}`, and only `mapRoles` and `mapUsers` count"
                )
        for section in SECTIONS:
            entries += _entries(section, o.at(f"data.{section}"))
    except _Unreadable as why:
        return {"error": str(why)}
    is_part = o.raw("printed.isPart") is True
    extent = {"is_whole": o.is_whole and not is_part, "is_part": is_part}
    return {"entries": tuple(entries), "error": "", **extent}


def _entries(section: str, o: Fields) -> list[AwsAuthEntry]:
    if o.data is None:
        return []
    if not isinstance(o.data, str):
        raise _Unreadable(f"`{section}` is not a string: the `|` after it is missing")
    lines = [line for line in o.data.rstrip().split("\n") if not ELISION.match(line)]
    try:
        # The last line of a text that was cut may be half of one.
        items = load_yaml("\n".join(lines if o.is_whole else lines[:-1]))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at its line {mark.line + 1}" if mark else ""
        raise _Unreadable(f"`{section}` is not valid YAML{where}") from error
    if items is not None and not isinstance(items, list):
        raise _Unreadable(f"`{section}` is not a list: each entry starts with `- `")
    return [_entry(section, item) for item in replace(o, data=items).each("")]


def _entry(section: str, item: Fields) -> AwsAuthEntry:
    if not isinstance(item.data, dict):
        raise _Unreadable(f"an entry of `{section}` is not a mapping")
    # Its decoder ignores the case of keys.
    item = replace(item, data={str(key).lower(): value for key, value in item.data.items()})
    arns = ((k, v) for k, v in item.mapping("").items() if "arn" in k or v.startswith("arn:"))
    key, arn = next(arns, ("", ""))
    groups = item.raw("groups") or []
    if not isinstance(groups, list) or not all(isinstance(each, str) for each in groups):
        raise _Unreadable(f"the `groups` of `{arn or section}` are not a list of names")
    return AwsAuthEntry(section, key, arn, item.text("username"), tuple(groups))
