"""An eksctl ClusterConfig and its node groups, with the defaults that eksctl gives them."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from checks.model.config import Declared
from checks.model.gap import Many, Partial, known, seen, unknown
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN, is_literal
from kb.regions import REGION
from kb.versions import version

CLUSTER_CONFIG = "eksctl.io/ClusterConfig"
SELF_MANAGED, MANAGED = "nodeGroups", "managedNodeGroups"
# Each `amiFamily`, in lower case, by the name that the judges have for it.
FAMILIES = {
    "AL2": r"amazonlinux2",
    "AL2023": r"amazonlinux2023",
    "Bottlerocket": r"bottlerocket(?:fips)?",
    "Ubuntu": r"ubuntu(?:pro)?\d\d04",
    "Windows": r"windowsserver\w{4}(?:core|full)container",
}
_DEFAULT_TYPE = "m5.large"
# From which version every eksctl that makes the group gives it AL2023, and before which AL2.
_AL2023_BY_DEFAULT = {MANAGED: (1, 30), SELF_MANAGED: (1, 33)}
_NO_AL2023 = (1, 23)
_NVIDIA = re.compile(r"(?!g4ad)(?:p|gr?)\d")
_FOR_GROUPS = {"apiVersion", "kind", "metadata", "vpc", SELF_MANAGED, MANAGED}
_SINCE_2023 = re.compile(
    r"accessConfig|addonsConfig|autoModeConfig|upgradePolicy|[pP]od-?[iI]dentity|AmazonLinux2023"
    r"|Ubuntu(?:Pro)?2[2-9]04|'[cmr][7-9][a-z-]*\."
)
_OF_GROUPS = re.compile(r"(?i)node.?group|(?<![a-z])m?ng(?![a-z])")
_OF_A_GIVEN_VPC = {"id", "subnets", "securityGroup", "sharedNodeSecurityGroup"}


class Taint(NamedTuple):
    key: str
    value: str
    effect: str


class Subnet(NamedTuple):
    """One of those under `vpc.subnets`."""

    name: str
    id: str
    zone: str  # empty unless the file says


@dataclass(frozen=True)
class ClusterConfig:
    manifest: Declared

    @property
    def spec(self) -> Settings:
        return self.manifest.settings

    @property
    def region(self) -> str:
        return self.spec.word("metadata.region")

    @property
    def version(self) -> tuple[int, ...]:
        """Empty for that of the existing cluster, or the default of whichever eksctl is run."""
        found = re.fullmatch(r"1\.\d\d", self.spec.word("metadata.version"))
        return version(found[0]) if found else ()

    def is_since(self, kubernetes: tuple[int, int]) -> bool:
        """For a version up to 2023's. A file that gives none may be dated by what it uses."""
        return self.version >= kubernetes if self.version else self._is_recent

    @cached_property
    def _is_recent(self) -> bool:
        return bool(_SINCE_2023.search(repr(self.spec)))

    @property
    def is_named_for_groups(self) -> bool:
        return bool(_OF_GROUPS.search(self.spec.place.file.rpartition("/")[2]))

    def is_on(self, path: str) -> bool:
        return self.spec.flag(path) is True

    @property
    def is_ipv6(self) -> bool:
        return self.spec.word("kubernetesNetworkConfig.ipFamily").lower() == "ipv6"

    @property
    def has_subnets(self) -> bool:
        return any(self.spec.has(f"vpc.subnets.{e}") is not False for e in ("private", "public"))

    @property
    def makes_vpc(self) -> bool:
        """A file that says nothing of a VPC may be for a cluster that has one already."""
        spec = self.spec
        if self.has_subnets or spec.has("vpc.id") is not False or spec.has("outpost") is not False:
            return False
        return not self.may_exist

    @property
    def may_exist(self) -> bool:
        """The file has no more than `eksctl create nodegroup` needs."""
        return self.spec.keys() <= _FOR_GROUPS and self.spec.block("vpc").keys() <= _OF_A_GIVEN_VPC

    def subnets(self, kind: str) -> Many[Subnet]:
        """Those that are listed as `private`, or as `public`."""
        listed = self.spec.block(f"vpc.subnets.{kind}")
        found = tuple(_subnet(name, each) for name, each in listed.items())
        return found if listed.rest is None else Partial(found, listed.rest)

    @cached_property
    def addons(self) -> dict[str, Settings]:
        listed = seen(self.spec.blocks("addons"))
        return {known(each.template("name"), UNKNOWN).lower(): each for each in listed}

    def lacks_addon(self, name: str) -> bool:
        return name not in self.addons and all(map(is_literal, self.addons))

    @cached_property
    def groups(self) -> list["Group"]:
        listed = [
            (key, f"{key}[{number}]", each, each.word("name"))
            for key in (SELF_MANAGED, MANAGED)
            for number, each in enumerate(seen(self.spec.blocks(key)))
            if each.rest is None
        ]
        names = Counter(name for *_, name in listed)
        return [
            Group(self, key, spec, name if name and names[name] == 1 else f"{path} {name}".strip())
            for key, path, spec, name in listed
        ]


def _subnet(name: str, spec: object) -> Subnet:
    given = spec if isinstance(spec, Settings) else Settings()
    is_zone = re.fullmatch(f"{REGION}[a-z]", name)
    return Subnet(name, given.word("id"), known(given.text("az", name * bool(is_zone)), ""))


@dataclass(frozen=True)
class Group:
    cluster: ClusterConfig
    key: str  # of the list that it is in
    spec: Settings
    name: str  # unique in its file

    @property
    def is_managed(self) -> bool:
        return self.key == MANAGED

    @property
    def has_template(self) -> bool:
        return self.is_managed and self.spec.raw("launchTemplate") is not None

    @property
    def has_own_image(self) -> bool:
        """One that is a placeholder counts."""
        return known(self.spec.text("ami"), "ami-").startswith("ami-")

    @property
    def ami_family(self) -> str:
        return self.spec.word("amiFamily")

    @cached_property
    def family(self) -> str:
        """Empty where it depends on the release of eksctl, or is not one that eksctl has."""
        if self.spec.raw("amiFamily") not in (None, ""):
            written = self.ami_family.lower()
            return next((name for name, e in FAMILIES.items() if re.fullmatch(e, written)), "")
        if self.has_own_image or self.has_template or not (kubernetes := self.cluster.version):
            return ""
        if kubernetes >= _AL2023_BY_DEFAULT[self.key]:
            return "AL2023"
        return "AL2" * (kubernetes < _NO_AL2023)

    @property
    def has_selector(self) -> bool:
        return self.spec.has("instanceSelector") is not False

    @cached_property
    def instance_types(self) -> Many[str]:
        several = "instanceTypes" if self.is_managed else "instancesDistribution.instanceTypes"
        for path in (several, "instanceType"):
            if (found := self.spec.texts(path)) not in ((), ("",), ("mixed",)):
                return found
        if self.has_selector or self.has_template:
            return Partial((), unknown("the instance selector or the template gives the types"))
        return (_DEFAULT_TYPE,)

    @property
    def leading_type(self) -> str:
        """The one that eksctl picks the image for."""
        types = seen(self.instance_types)
        return next((each for each in (*filter(accelerator_of, types), *types)), "")

    @property
    def taints(self) -> list[Taint]:
        """A self-managed group may have them as a mapping to `value:Effect`."""
        if isinstance(given := self.spec.raw("taints"), Settings):
            parts = ((key, str(text).rpartition(":")) for key, text in given.items())
            return [Taint(key, value, effect) for key, (value, _, effect) in parts]
        return [
            Taint(*(known(each.template(key), UNKNOWN) for key in Taint._fields))
            for each in seen(self.spec.blocks("taints"))
        ]


def accelerator_of(instance_type: str) -> str:
    """`nvidia`, `neuron` or nothing."""
    if _NVIDIA.match(instance_type):
        return "nvidia"
    return "neuron" * instance_type.startswith(("inf", "trn"))
