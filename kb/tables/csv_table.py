"""Reads a generated CSV table: a line that names its source, a header, and its rows."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class CsvTable:
    source: str
    columns: list[str]
    rows: list[list[str]]


@cache
def csv_table(name: str) -> CsvTable:
    source, *lines = Path(__file__).with_name(f"{name}.csv").read_text("utf-8").splitlines()
    columns, *rows = csv.reader(lines)
    return CsvTable(source, columns, rows)
