"""Which module a source names, and which of its releases a call allows."""

import operator
import re
from collections.abc import Iterable

from kb.tables.eks_module import Version
from kb.versions import version

_OWNERS = "(?:terraform-aws-modules|aws-ia)"
_REGISTRY = re.compile(rf"(?:registry\.(?:terraform\.io|opentofu\.org)/)?{_OWNERS}/([\w-]+)/aws")
_GITHUB = re.compile(rf"[\w:/@.-]*github\.com[:/]{_OWNERS}/terraform-aws-([\w-]+)(?:\.git)?")
_PARTS = re.compile(r"(.*?)(?:(?<!:)//(?:modules/([\w-]+))?)?/?")
_REF = re.compile(r"[?&]ref=(?:tags/)?v?(\d+\.\d+\.\d+)(?:&|$)")
_TERM = re.compile(r"\s*(~>|[<>!]?=|[<>]|)\s*v?(\d{1,4}(?:\.\d{1,4}){0,2})\s*")
_COMPARISONS = {
    **dict.fromkeys(("", "="), operator.eq),
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def module_named(source: str) -> str:
    """Such as `eks`, or `eks/karpenter` for a submodule. Empty for any other publisher's."""
    parts = _PARTS.fullmatch(source[:300].partition("?")[0].lower())
    found = parts and (_REGISTRY.fullmatch(parts[1]) or _GITHUB.fullmatch(parts[1]))
    return "/".join(filter(None, (found[1], parts[2]))) if parts and found else ""


def allowed(source: str, constraint: str, releases: Iterable[Version]) -> list[Version]:
    """Oldest first. One that the constraint names counts too, as it may be newer than the list."""
    written = ref[1] if (ref := _REF.search(source)) else constraint[:200]
    found = filter(None, map(_TERM.fullmatch, written.split(",")))
    terms = [(each[1], version(each[2])) for each in found]
    candidates = {*releases, *(_padded(named) for _, named in terms)}
    return sorted(each for each in candidates if all(_meets(each, *term) for term in terms))


def _padded(named: Version) -> Version:
    return (*named, 0, 0)[:3]


def _meets(release: Version, sign: str, named: Version) -> bool:
    if sign != "~>":
        return bool(_COMPARISONS[sign](release, _padded(named)))
    fixed = named[:-1] or named
    return release >= _padded(named) and release[: len(fixed)] == fixed
