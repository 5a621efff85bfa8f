"""The NodePools of a config and their node classes, of Karpenter and of Auto Mode."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from checks.model.config import Declared
from checks.model.gap import Gap, known, seen
from checks.model.kubernetes import Requirement
from checks.model.settings import Settings, as_text

EC2, AUTO, TEMPLATE = "EC2NodeClass", "NodeClass", "AWSNodeTemplate"
CORE, AWS, EKS = "karpenter.sh", "karpenter.k8s.aws", "eks.amazonaws.com"
GROUPS = {"NodePool": CORE, "Provisioner": CORE, EC2: AWS, TEMPLATE: AWS, AUTO: EKS}
UNMATCHED = Gap("the node class selects none of those that the config declares")
_FAMILY = re.compile(r"(AL2023|AL2|Bottlerocket|Windows|Ubuntu|Custom)(?:20\d\d)?", re.I)
_SPELLINGS = {
    e.lower(): e for e in ("AL2023", "AL2", "Bottlerocket", "Windows", "Ubuntu", "Custom")
}
_OF_ANOTHER_CLOUD = re.compile(r"(?!EC2|EKS|AWS|Auto|Node)\w{2,}NodeClass", re.I)


def family_of(name: str) -> str:
    """Of an `amiFamily`, or of an alias."""
    found = _FAMILY.fullmatch(name.partition("@")[0])
    return _SPELLINGS[found[1].lower()] if found else ""


@dataclass(frozen=True, eq=False)
class Manifest:
    declared: Declared

    def __str__(self) -> str:
        return self.declared.address

    @property
    def kind(self) -> str:
        return self.declared.type.rpartition("/")[2]

    @property
    def version(self) -> str:
        return self.declared.settings.word("apiVersion").rpartition("/")[2]

    @property
    def spec(self) -> Settings:
        return self.declared.settings.block("spec")


class NodeClass(Manifest):
    @property
    def alias(self) -> str:
        aliases = (term.template("alias") for term in seen(self.spec.blocks("amiSelectorTerms")))
        return next(filter(None, (known(each, "") for each in aliases)), "")

    @property
    def family(self) -> str:
        """The one that Karpenter writes user data for. Empty if that is not known."""
        default = "AL2" if self.kind == TEMPLATE else self.alias
        return family_of(known(self.spec.text("amiFamily", default), ""))

    @property
    def is_fragment(self) -> bool:
        """A patch or an excerpt, so nothing follows from what it lacks."""
        parts = ("subnetSelector", "securityGroupSelector", ("role", "instanceProfile"))
        return sum(any(key.startswith(part) for key in self.spec) for part in parts) < 2


class NodePool(Manifest):
    """Or a Provisioner, which has no template around the same fields."""

    @property
    def node(self) -> Settings:
        return self.spec.block("template.spec") if self.kind == "NodePool" else self.spec

    @property
    def labels(self) -> Settings:
        return self.spec.block("template.metadata.labels" if self.kind == "NodePool" else "labels")

    @property
    def limits(self) -> Settings:
        return self.spec.block("limits" if self.kind == "NodePool" else "limits.resources")

    @property
    def reference(self) -> Settings:
        return self.node.block("nodeClassRef" if self.kind == "NodePool" else "providerRef")

    @property
    def class_kind(self) -> str:
        """Empty if the reference does not say, or says two things."""
        if self.version != "v1":
            return EC2 if self.kind == "NodePool" else TEMPLATE
        kind, group = self.reference.word("kind"), self.reference.word("group")
        return kind if kind in (EC2, AUTO) and group in (GROUPS[kind], "") else ""

    @cached_property
    def requirements(self) -> tuple[Requirement, ...]:
        """Those that are wholly known, with the template's labels."""
        labels = ((key, known(as_text(value), "⟦")) for key, value in self.labels.items())
        own = [Requirement(key, "In", (value,)) for key, value in labels if "⟦" not in value]
        for each in seen(self.node.blocks("requirements")):
            key, operator, values = each.word("key"), each.word("operator"), each.texts("values")
            if key and operator and isinstance(values, tuple):
                own.append(Requirement(key, operator, values))
        return tuple(own)


class Manifests:
    def __init__(self, resources: Sequence[Declared]) -> None:
        ours = [
            Manifest(each)
            for each in resources
            if each.type.partition("/")[0] in (CORE, AWS, EKS) and Manifest(each).kind in GROUPS
        ]
        pools = (NodePool(each.declared) for each in ours if GROUPS[each.kind] == CORE)
        self.pools = [e for e in pools if not _OF_ANOTHER_CLOUD.match(e.reference.word("kind"))]
        self.classes = [NodeClass(each.declared) for each in ours if GROUPS[each.kind] != CORE]
        self._named: dict[str, list[NodeClass]] = {}
        for each in self.classes:
            self._named.setdefault(each.declared.name, []).append(each)
        self._pools: dict[str, NodePool] = {str(each): each for each in reversed(self.pools)}
        self.users: dict[NodeClass | None, list[NodePool]] = {}
        for pool in self.pools:
            self.users.setdefault(self.class_of(pool), []).append(pool)

    def named_by(self, pool: NodePool) -> list[NodeClass]:
        """Of whatever kind."""
        name = pool.reference.word("name")
        return self._named.get(name, []) if name else []

    def first_called(self, address: str) -> NodePool:
        return self._pools[address]

    def class_of(self, pool: NodePool) -> NodeClass | None:
        found = [each for each in self.named_by(pool) if pool.class_kind in (each.kind, "")]
        return found[0] if len(found) == 1 else None

    @cached_property
    def unused(self) -> list[NodeClass]:
        return [each for each in self.classes if each not in self.users]

    def groups(self) -> Iterator[tuple[Manifest, NodeClass | None]]:
        """A class that no pool here uses stands for the pools that use it elsewhere."""
        yield from ((pool, self.class_of(pool)) for pool in self.pools)
        yield from ((each, each) for each in self.unused)
