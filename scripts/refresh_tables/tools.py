"""What eksctl and Karpenter support, and the AMI families that they find images for."""

import json
import re
from datetime import datetime
from typing import Any

from kb.versions import version
from scripts.refresh_tables.sources import Clone, Sources, stated, strings
from scripts.refresh_tables.writing import as_yaml

_API = "pkg/apis/eksctl.io/v1alpha5"
# These parse themselves, and take more than the schema says.
_OWN_PARSERS = {"ARN": "string", "taintsWrapper": "any", "IdentityProvider": "any"}
_OWN_PARSERS |= {"AZSubnetMapping": "**any", "FluxFlags": "*any"}


def tool_releases(sources: Sources) -> str:
    tools = sources.table("tool_releases.yaml")
    tools["eksctl_version"] |= _eksctl_releases(sources.clone("eksctl"))
    tools["karpenter_version"]["first_release_for"] = _karpenter_releases(
        sources.clone("karpenter")
    )
    return as_yaml("each tool's source; `name` and `applies_until` are edited here", tools)


def _eksctl_releases(eksctl: Clone) -> dict[str, Any]:
    """Early releases list the versions that they support. Later ones ask EKS, so take any."""
    first: dict[str, str] = {}
    coredns: dict[str, str] = {}
    asking = []
    for release, tag in eksctl.releases("0.15").items():
        source = eksctl.read(f"{_API}/types.go", tag)
        if listed := re.search(r"func SupportedVersions\(\).*?\n}", source, re.S):
            minors = re.findall(r"Version1_(1[5-9]|[2-9]\d)", listed[0])
            first = {f"1.{minor}": release for minor in minors} | first
        else:
            asking.append(release)
        assets = " ".join(eksctl.files("pkg/addons/default/assets", tag))
        coredns = (
            dict.fromkeys(re.findall(r"coredns-(1\.[2-9]\d)\.json", assets), release) | coredns
        )
    return {
        "first_release_for": first,
        "any_later_from": min(asking, key=version, default=""),
        "coredns_for": coredns,
    }


def _karpenter_releases(karpenter: Clone) -> dict[str, str]:
    matrix = strings(karpenter.read("hack/docs/compatibilitymatrix_gen/compatibility.yaml"))
    first: dict[str, str] = {}
    for row in matrix["compatibility"]:
        first.setdefault(row["maxK8sVersion"], row["appVersion"].removesuffix(".x"))
    # The matrix does not reach back to the first release for its oldest version.
    return dict(list(first.items())[1:])


def ami_families(sources: Sources) -> str:
    eksctl, readme = sources.clone("eksctl"), sources.clone("ami").read("README.md")
    without_al2 = stated(
        r"AmazonLinux2EOLVersion += Version1_(\d+)", eksctl.read(f"{_API}/types.go")
    )
    day = stated(r"stopped publishing .*\(AL2\) AMIs on (\w+ \d+, \d{4})", readme)
    al2 = {"last": f"1.{int(without_al2) - 1}", "ended": datetime.strptime(day, "%B %d, %Y").date()}
    families = {"AL2": al2, **_ranges(eksctl.read("pkg/ami/ssm_resolver.go"))}
    return as_yaml("eksctl's AMI resolver and the README of amazon-eks-ami", families)


def _ranges(resolver: str) -> dict[str, dict[str, str]]:
    """Each case of a switch names some families, and the versions that it refuses beyond."""
    ends, families = {"min": "first", "max": "last"}, {}
    for names, body in re.findall(
        r"(?ms)^\tcase ([^:]+):(.*?)(?=^\t(?:case |default:|}))", resolver
    ):
        limits = re.findall(r"const (min|max)Version = api\.Version1_(\d+)", body)
        for family in (
            re.findall(r"Family((?:Ubuntu|Windows)[A-Za-z]*\d{4})", names) if limits else ()
        ):
            families[family.replace("Server", "")] = {ends[end]: f"1.{n}" for end, n in limits}
    return families


def eksctl_fields(sources: Sources) -> str:
    schema = json.loads(sources.clone("eksctl").read(f"{_API}/assets/schema.json"))
    found: dict[str, Any] = {}
    _type_of(schema, schema["definitions"], found)
    source = "eksctl's schema.json (Apache-2.0).\n# `[]T` is a list of T, and `*T` a mapping to T"
    return as_yaml(source, found, width=90)


def _type_of(field: dict[str, Any], definitions: dict[str, Any], found: dict[str, Any]) -> str:
    """Adds each struct that it meets to `found`."""
    if name := field.get("$ref", "").removeprefix("#/definitions/"):
        target = definitions[name]
        if name in _OWN_PARSERS or "properties" not in target:
            return _OWN_PARSERS.get(name) or _type_of(target, definitions, found)
        fields = sorted(target["properties"].items())
        found[name] = {key: _type_of(each, definitions, found) for key, each in fields}
        return str(name)
    if field.get("type") == "array":
        return "[]" + _type_of(field["items"], definitions, found)
    if field.get("type") == "object":
        return "*" + _type_of(field.get("additionalProperties") or {}, definitions, found)
    return str(field.get("type", "any"))
