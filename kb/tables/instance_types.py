"""EC2's instance types: the generated table, and what the name says of one that it lacks."""

import re
from collections.abc import Mapping
from functools import cache

from kb.tables.csv_table import csv_table

FAMILY = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*"
SIZE = r"nano|micro|small|medium|x?large|[1-9]\d{0,3}xlarge|metal(?:-\d+xl)?"
_TYPE = re.compile(rf"{FAMILY}\.(?:{SIZE})")
_GRAVITON = re.compile(r"a1\.|[a-z]+\d+g[a-z]*\.|p6e-gb")
_LARGE = re.compile(r"\.(\d{0,3})(x?)large$")


@cache
def _rows() -> dict[str, list[str]]:
    return {row[0]: row for row in csv_table("instance_types").rows}


def names() -> list[str]:
    return [*_rows()]


def specs_of(name: str) -> Mapping[str, str]:
    """By the table's columns, without what the type does not have. Empty if the table lacks it."""
    if name not in _rows():
        return {}
    pairs = zip(csv_table("instance_types").columns, _rows()[name], strict=True)
    return {column: value for column, value in pairs if value}


def may_exist(name: str) -> bool:
    """False only for a name that no type can have, however new: `m5`, or `m5.xlarg`."""
    return bool(_TYPE.fullmatch(name) or specs_of(name))


def architecture_of(name: str) -> str:
    return specs_of(name).get("arch") or ("arm64" if _GRAVITON.match(name) else "x86_64")


def vcpus_of(name: str) -> int | None:
    """The sizes below large, and metal, differ between families."""
    if specs := specs_of(name):
        return int(specs["cpu"])
    size = _LARGE.search(name)
    return (4 * int(size[1] or 1) if size[2] else 2) if size else None
