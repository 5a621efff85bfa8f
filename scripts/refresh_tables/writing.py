"""The text of a table."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from scripts.yaml_dumper import NoAliases


def as_yaml(source: str, table: Mapping[str, Any], width: int = 200) -> str:
    style = False if all(isinstance(each, str) for each in table.values()) else None
    return _header(source) + yaml.dump(
        table, Dumper=NoAliases, default_flow_style=style, width=width
    )


def as_csv(source: str, rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return _header(source) + text.getvalue()


def _header(source: str) -> str:
    return f"# Rewritten by `make tables` from {source}.\n"
