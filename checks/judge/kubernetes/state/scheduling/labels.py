"""The labels that Karpenter knows, and the values that each instance type has for them."""

import re
from collections.abc import Mapping
from functools import cache

from checks.model.labels import ARCH, CAPACITY, OS, TYPE, ZONE
from kb import regions
from kb.tables.instance_types import FAMILY, SIZE, architecture_of, names, specs_of

REGION, ZONE_ID = "topology.kubernetes.io/region", "topology.k8s.aws/zone-id"
Traits = Mapping[str, str | None]  # None for a label that a type lacks; one left out is unknown

_OLDER_NAMES = {
    "beta.kubernetes.io/arch": ARCH,
    "beta.kubernetes.io/os": OS,
    "beta.kubernetes.io/instance-type": TYPE,
    "failure-domain.beta.kubernetes.io/zone": ZONE,
    "failure-domain.beta.kubernetes.io/region": REGION,
}
WINDOWS_BUILD = "node.kubernetes.io/windows-build"
WELL_KNOWN = (ARCH, OS, TYPE, ZONE, REGION, CAPACITY, ZONE_ID, WINDOWS_BUILD, *_OLDER_NAMES)
_IN_TABLE = """
    cpu memory cpu-manufacturer local-nvme network-bandwidth ebs-bandwidth
    encryption-in-transit-supported gpu-manufacturer gpu-name gpu-count gpu-memory
    accelerator-manufacturer accelerator-count""".split()  # noqa: SIM905
_IN_NAME = ("family", "category", "generation", "size", "capability-flex")
_TRAITS = (*_IN_TABLE, *_IN_NAME, "hypervisor")
_UNANSWERED = ("accelerator-name", "cpu-sustained-clock-speed-mhz", "tenancy", "pods")
# What follows karpenter.k8s.aws/ or eks.amazonaws.com/.
OF_THE_PROVIDER = (
    *(f"instance-{name}" for name in (*_TRAITS, *_UNANSWERED)),
    *(f"capacity-reservation-{name}" for name in ("id", "type", "interruptible")),
    *("placement-group-id", "placement-group-partition", "nitro-sandbox"),
    *("ec2nodeclass", "nodeclass", "compute-type"),
)
_PREFIX = re.compile(r"^(?:karpenter\.k8s\.aws|eks\.amazonaws\.com)/instance-")
_NAME = re.compile(r"([a-z]+)(?:-[0-9]+tb)?([0-9]{1,4}).*")
# The form of a value that may exist, though the table lacks it.
FORMS = {
    "type": rf"{FAMILY}\.(?:{SIZE})",
    "family": rf"(?=.*[0-9]){FAMILY}",
    "category": r"[a-z]{1,3}",
    "size": SIZE,
    "gpu-name": r"(?!nvidia)(?=.*[0-9])[a-z0-9-]+",
    "gpu-manufacturer": r"amd|habana|intel",
    "gpu-memory": r"[0-9]{4,}",
    "accelerator-manufacturer": r"[a-z]+",
    "network-bandwidth": r"[0-9]{3,}",
    "ebs-bandwidth": r"[0-9]{3,}",
    OS: r"linux|windows",
    CAPACITY: r"spot|on-demand|reserved",
    ZONE: rf"{regions.ANY_ZONE}|test-zone-\w+",
    ZONE_ID: r"[a-z0-9-]+-(?:az|wlz)[0-9]+",
    REGION: regions.REGION,
    "tenancy": r"default|dedicated",
}


def trait_of(key: str) -> str:
    """One name for a label, whether Karpenter's, Auto Mode's or an older one."""
    key = _OLDER_NAMES.get(key, key)
    if _PREFIX.match(key) and _PREFIX.sub("", key) in (*_TRAITS, *_UNANSWERED):
        return _PREFIX.sub("", key)
    return {TYPE: "type", ARCH: "arch"}.get(key, key if "/" in key else f"/{key}")


def may_be(trait: str, value: str) -> bool:
    return trait not in FORMS or bool(re.fullmatch(FORMS[trait], value[:100]))


def told_by(name: str) -> dict[str, str | None]:
    """The labels that follow from the name of a type or a family."""
    family, dot, size = name.partition(".")
    told: dict[str, str | None] = {"type": name, "size": size} if dot else {}
    told |= {"family": family, "capability-flex": str("-flex" in family).lower()}
    if parts := _NAME.fullmatch(family):
        told |= {"category": parts[1], "generation": parts[2]}
        told["arch"] = "arm64" if architecture_of(name + "." * (not dot)) == "arm64" else "amd64"
    return told


@cache
def instance_types() -> tuple[Traits, ...]:
    """Without the Macs, which Karpenter does not launch."""
    return tuple(_of_the_table(name) for name in names() if not name.startswith("mac"))


def _of_the_table(name: str) -> Traits:
    specs = specs_of(name)
    # EC2 reports the chips of some Trainium types as GPUs, and of others not at all.
    is_unclear = name.startswith("trn") and "accelerator-count" not in specs
    columns = (c for c in _IN_TABLE if not (is_unclear and c.startswith(("gpu", "accelerator"))))
    own = {column: specs.get(column) for column in columns}
    return own | told_by(name) | {"hypervisor": specs.get("hypervisor", "")}
