"""Feature gates, kubelet flags and APIs, from the Kubernetes documentation."""

import re
from collections import defaultdict
from typing import Any

from kb.versions import dotted, next_minor, version
from scripts.refresh_tables.sources import Clone, Sources
from scripts.refresh_tables.writing import as_yaml

_SOURCE = "the Kubernetes documentation (CC BY 4.0)"
_REFERENCE = "content/en/docs/reference"
_TOOLS = f"{_REFERENCE}/command-line-tools-reference"
_KINDS = {"": "bool", "duration": "duration", "Level": "int"}


def feature_gates(sources: Sources) -> str:
    website, gates = sources.clone("website"), {}
    for page in map(website.front_matter, website.files(f"{_TOOLS}/feature-gates")):
        if stages := page.get("stages"):
            gate = {"added": dotted(version(stages[0]["fromVersion"])[:2])}
            if page.get("removed") == "true" and version(last := stages[-1].get("toVersion", "")):
                gate["removed"] = next_minor(last)
            gates[page["title"]] = gate
    return as_yaml(_SOURCE, gates)


def removed_apis(sources: Sources) -> str:
    guide = sources.clone("website").read(f"{_REFERENCE}/using-api/deprecation-guide.md")
    apis: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for section in guide.split("\n#### ")[1:]:
        text = " ".join(section.split())
        if found := re.search(
            r"API versions? (?:of )?(.*?) no longer served as of v(1\.\d+)", text
        ):
            named = r"\*\*([\w.]+/v\w+)\*\*"
            kinds = re.findall(r"\b[A-Z]\w+", found[1]) or text.split()[:1]
            entry = {"kinds": kinds, "removed": found[2]}
            successors = re.findall(named, text[found.end() :])
            entry |= {"use": successors[0]} if successors else {}
            for api in re.findall(named, text[: found.start()]):
                apis[api].append(entry)
    return as_yaml(_SOURCE, dict(apis))


def kubelet_flags(sources: Sources) -> str:
    """A flag is gone from the first release whose reference page no longer lists it."""
    website = sources.clone("website")
    releases = website.releases("1.17", prefix="snapshot-final-v")
    listed = {flag: each for each, tag in releases.items() for flag in _flags(website, tag)}
    removed = {f: next_minor(last) for f, last in listed.items() if last != [*releases][-1]}
    removed |= sources.table("kubelet_flag_corrections.yaml")
    return as_yaml(_SOURCE, {flag: {"removed": gone} for flag, gone in removed.items() if gone})


def kubelet_options(sources: Sources) -> str:
    """Only adds: the table holds the flags of older kubelets too, as their `--help` gave them."""
    options = _flags(sources.clone("website"), "HEAD") | sources.table("kubelet_options.yaml")
    return as_yaml(f"`kubelet --help` and {_SOURCE}", options)


def _flags(website: Clone, at: str) -> dict[str, str]:
    """Each with the kind of its value."""
    page = website.read(f"{_TOOLS}/kubelet.md", at)
    return {
        flag: "int" if re.fullmatch(r"u?int\d*", kind) else _KINDS.get(kind, "string")
        for flag, kind in re.findall(
            r'<td colspan="2">\s*(?:-\w, )?--([\w-]+)(?: (&lt;|\w+))?', page
        )
    }
