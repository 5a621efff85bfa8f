"""Facts that follow from other facts and the version tables."""

from collections.abc import Callable
from functools import cache
from itertools import islice

from classifiers.text.patterns import linear
from kb.data import table
from kb.format.conditions import Lookup
from kb.tables.instance_types import architecture_of
from kb.versions import version
from kb.wording.version_facts import TABLE_FACTS, release_needed, table_fact

Derived = dict[str, list[str]]

_MAX_MATCHES = 200


class Search:
    """Remembers what it found, because each group asks the same of the text that they share."""

    def __init__(self, data: bytes) -> None:
        self.has = cache(lambda pattern: bool(linear(pattern).search(data)))
        self.found = cache(lambda pattern: _found(data, pattern))


def _found(data: bytes, pattern: str) -> list[str]:
    matches = islice(linear(pattern).finditer(data), _MAX_MATCHES)
    return list(dict.fromkeys(match[1].decode("latin-1") for match in matches))


def _cluster_version(facts: Lookup) -> tuple[int, ...]:
    return version(next(iter(facts("kubernetes_version")), ""))


def _ami(text: Search, facts: Lookup) -> Derived:
    named = text.found(r"(?:amazon-eks|aws-k8s)-[\w.-]{0,24}?(arm64|aarch64|x86_64)")
    kinds = [kind.lower() for kind in [*facts("ami_type"), *named] if kind.upper() != "CUSTOM"]
    families, last = facts("ami_family"), table("ami_families")
    return {
        "ami_arch": sorted({"x86_64" if "x86" in kind else "arm64" for kind in kinds}),
        "ami_last_version": [last[f]["last"] for f in families if "last" in last.get(f, {})],
    }


def _instance(text: Search, facts: Lookup) -> Derived:
    types = facts("instance_type")
    return {"instance_arch": sorted({architecture_of(t) for t in types})}


def _feature_gate(text: Search, facts: Lookup) -> Derived:
    if not text.has(r"feature[ _-]?gate"):
        return {}
    gates, running = table("feature_gates"), _cluster_version(facts)
    rejected = text.found(r"unrecognized\s+feature\s+gate:?\s+\"?(\w+)")
    named = text.found(r"(?-i:\b([A-Z]\w{3,60}))\"?\s*[:=]\s*\"?(?:true|false)")
    for gate in rejected + named:
        added, removed = (gates.get(gate, {}).get(key, "") for key in ("added", "removed"))
        is_new = bool(running and added) and running < version(added)
        is_gone = bool(removed) and (running >= version(removed) if running else gate in rejected)
        if is_new or is_gone or gate in rejected:
            return {
                "feature_gate": [gate],
                "feature_gate_problem": ["too-new"] * is_new + ["removed"] * is_gone,
                "feature_gate_added": [added] if added else [],
                "feature_gate_removed": [removed] if removed else [],
            }
    return {}


def _removed_flag(text: Search, facts: Lookup) -> Derived:
    flags, running = table("kubelet_flags"), _cluster_version(facts)
    rejected = text.found(r"unknown\s+flag:?\s+--([\w-]+)")
    given = text.found(_any_flag()) if running and text.has("kubelet") else []
    for flag in rejected + given:
        if flag in flags and (flag in rejected or running >= version(flags[flag]["removed"])):
            return {"removed_flag": [flag], "removed_flag_in": [flags[flag]["removed"]]}
    return {}


@cache
def _any_flag() -> str:
    return rf"--({'|'.join(table('kubelet_flags'))})(?:[= \"']|$)"


def _removed_api(text: Search, facts: Lookup) -> Derived:
    """An API that the paste names, or that its tool's release is known to apply."""
    apis, running = table("removed_apis"), _cluster_version(facts)
    named = text.found(r"\b([a-z][a-z0-9.]{1,60}/v\d(?:alpha|beta)\d)\b")
    for fact, tool in table("tool_releases").items():
        for api, fixed in tool.get("applies_until", {}).items():
            named += [api for release in facts(fact)[:1] if version(release) < version(fixed)]
    for api in named:
        entries = apis.get(api, [])
        of_kind = [e for e in entries if text.has(rf"\b(?:{'|'.join(e['kinds'])})")]
        for entry in of_kind or (entries if len(entries) == 1 else []):
            if not running or running >= version(entry["removed"]):
                return {
                    "removed_api": [api],
                    "removed_api_in": [entry["removed"]],
                    "replacement_api": [entry["use"]] if "use" in entry else [],
                }
    return {}


def _outdated_tool(text: Search, facts: Lookup) -> Derived:
    running = ".".join(map(str, _cluster_version(facts)))
    for fact, tool in table("tool_releases").items():
        needed = release_needed(fact, running)
        if needed and any(version(release) < version(needed) for release in facts(fact)[:1]):
            return {"outdated_tool": [tool["name"]], "needed_release": [needed]}
    return {}


def _of_tables(text: Search, facts: Lookup) -> Derived:
    def first(name: str) -> str | None:
        return next(iter(facts(name)), None)

    return {name: [value] for name in TABLE_FACTS if (value := table_fact(name, first))}


DERIVED: dict[str, Callable[[Search, Lookup], Derived]] = {
    name: derive
    for derive, names in {
        _ami: "ami_arch ami_last_version",
        _instance: "instance_arch",
        _feature_gate: "feature_gate feature_gate_problem feature_gate_added feature_gate_removed",
        _removed_flag: "removed_flag removed_flag_in",
        _removed_api: "removed_api removed_api_in replacement_api",
        _outdated_tool: "outdated_tool needed_release",
        _of_tables: " ".join(TABLE_FACTS),
    }.items()
    for name in names.split()
}
# The fact whose line shows a derived one.
SHOWN_BY = {"ami_family": "ami_type", "ami_arch": "ami_type", "instance_arch": "instance_type"}
