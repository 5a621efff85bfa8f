"""The data that ships beside the rules: facts, scope markers, synonyms and version tables."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class FactDefinition:
    says: str
    settings: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    named: dict[str, str] = field(default_factory=dict)
    shape: str = ".+"
    single: bool = False
    report: bool = False
    of_cluster: bool = False


@cache
def read_data(name: str) -> Any:
    return yaml.load((HERE / name).read_bytes(), YamlLoader)


@cache
def fact_definitions() -> dict[str, FactDefinition]:
    return {
        name: FactDefinition(**fields) for name, fields in read_data("facts.yaml")["facts"].items()
    }


def subject_names() -> list[str]:
    return list(read_data("facts.yaml")["subjects"])


def tool_markers() -> dict[str, list[str]]:
    return dict(read_data("facts.yaml")["tools"])


def scope_markers(name: str) -> list[str]:
    return list(read_data("scope.yaml")[name])


def synonyms() -> dict[str, list[str]]:
    return dict(read_data("synonyms.yaml"))


def table(name: str) -> dict[str, Any]:
    """One of the version tables in kb/tables."""
    return dict(read_data(f"tables/{name}.yaml"))


def references(kind: str) -> list[str]:
    return list(read_data("phrases/references.yaml")[kind]["phrases"])
