"""What each release of terraform-aws-eks takes and gives, from the generated table.

A part is `variable` or `output` of the root module, a submodule's name for its variables, or an
input that holds groups for the keys that are read from each.
"""

import re
from functools import cache
from typing import NamedTuple

from kb.tables.csv_table import csv_table
from kb.versions import dotted, version

Version = tuple[int, ...]
_ASSIGNED = re.compile(r"(?m)^[a-z][a-z0-9_]*(?= *=)")
_OTHER_BLOCK = re.compile(r'(?m)^(?:resource|provider|data) "')
_PLATFORMS = {
    "AL2": "linux",
    "AL2023": "al2023",
    "BOTTLEROCKET": "bottlerocket",
    "WINDOWS": "windows",
}


class Span(NamedTuple):
    first: Version
    last: Version  # empty if the newest release has it

    def holds(self, release: Version) -> bool:
        return self.first <= release <= (self.last or release)


@cache
def releases() -> tuple[Version, ...]:
    return tuple(map(version, csv_table("eks_module").source.rpartition(":")[2].split()))


@cache
def spans(part: str) -> dict[str, Span]:
    rows = (row for row in csv_table("eks_module").rows if row[0] == part)
    return {name: Span(version(first), version(last)) for _, name, first, last in rows}


@cache
def names(part: str, release: Version) -> frozenset[str]:
    return frozenset(name for name, span in spans(part).items() if span.holds(release))


def for_release(snippet: str, release: Version) -> str:
    """Code for today's module, with this release's names, and a word on each input it lacks."""

    def since(name: str) -> Version:
        first = _first_releases().get(name, ())
        return first if release < first[: len(release)] else ()

    if _OTHER_BLOCK.search(snippet):
        return snippet
    code = _ASSIGNED.sub(lambda name: older_name(name[0]) if since(name[0]) else name[0], snippet)
    lacking = filter(since, _ASSIGNED.findall(code))
    notes = (f"# {name} needs terraform-aws-eks {dotted(since(name))} or later" for name in lacking)
    return "\n".join([*notes, code])


@cache
def _first_releases() -> dict[str, Version]:
    """Of each input, the earliest in any part."""
    parts = {part for part, *_ in csv_table("eks_module").rows} - {"output"}
    firsts = ((span.first, name) for part in parts for name, span in spans(part).items())
    return {name: first for first, name in sorted(firsts, reverse=True)}


def older_name(name: str) -> str:
    """What an input of the root module was called before version 21. Most kept their names."""
    return _renamed().get(name, name)


@cache
def _renamed() -> dict[str, str]:
    inputs = spans("variable")
    old = (name for name, span in inputs.items() if span.last[:1] == (20,))
    pairs = {name.replace("cluster_", "", 1): name for name in old}
    found = {new: name for new, name in pairs.items() if new != name and new in inputs}
    return found | {"kubernetes_version": "cluster_version"}


def platform_of_ami_type(ami_type: str) -> str:
    """The module's word for the format of user data that it reads. Empty if it has none."""
    return _PLATFORMS.get(ami_type.partition("_")[0], "")
