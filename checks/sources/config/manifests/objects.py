"""Kubernetes objects as resources, wherever they are written."""

import re
from collections.abc import Iterator
from typing import Any

from checks.model.config import Declared
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.model.tools.eksctl import CLUSTER_CONFIG
from checks.sources.config.files import Unreadable
from checks.sources.config.placeholders import IN_A_MANIFEST, TO_REPLACE, masked
from checks.sources.config.yaml_settings import documents, refuse_long

_DIRECTIVE = re.compile(
    r"^[ \t]*(?:\{\{|<%|#@ ?(?:load|if|for|overlay))|\{%[ -]|%\{[ ~]*(?:if|for) |: #@ ", re.M
)
_INSERTION = re.compile(r"[:-] \{\{|^[ \t]*(?:\$[{(A-Z]|%\{|\.\.\. *$)|\$\{[^}\n]*[{\n]", re.M)


def objects_in(text: str, file: str) -> Iterator[Declared]:
    refuse_long(text)
    if is_template(text):
        raise Unreadable("it is a template; give the rendered manifests", 1)
    text = TO_REPLACE.sub(rf"\1{UNKNOWN}", text)
    for document in documents(IN_A_MANIFEST.sub(UNKNOWN, text), file):
        for each in objects_of(document):
            settings = masked(each.settings, takes_capitals=each.type != CLUSTER_CONFIG)
            yield from objects_of(settings)


def is_template(text: str) -> bool:
    return bool(_DIRECTIVE.search(text))


def may_parse_later(text: str) -> bool:
    """Once it is rendered."""
    return is_template(text) or bool(_INSERTION.search(text))


def objects_of(document: Any) -> Iterator[Declared]:
    if not isinstance(document, Settings):
        return
    group = document.word("apiVersion").rpartition("/")[0]
    kind, name = document.word("kind"), document.word("metadata.name")
    if kind.endswith("List") and isinstance(items := document.get("items"), list):
        yield from (each for item in items for each in objects_of(item))
    elif kind:
        address = f"{kind}/{name}" if name else f"the {kind} at line {document.place.line}"
        yield Declared(f"{group}/{kind}", address, document, name)
