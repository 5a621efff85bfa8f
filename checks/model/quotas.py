"""Which EC2 vCPU quota an instance type counts against."""

import re

from checks.model.gap import known
from checks.model.snapshot import Launch, Pool

# The On-Demand and the Spot quota, by the letters that start a type's name.
_CODES = {
    r"a|c|d|h|i|im|is|m|r|t|z": ("L-1216C47A", "L-34B43A08"),
    r"g|gr|vt": ("L-DB2E81BA", "L-3819A6DF"),
    r"p": ("L-417A185B", "L-7212CCBC"),
}


def quota_code(instance_type: str, spot: bool) -> str:
    """Empty for a family with a quota of its own that is not listed here."""
    fits = (codes for family, codes in _CODES.items() if re.match(rf"({family})\d", instance_type))
    return next(fits, ("", ""))[spot]


def is_spot(pool: Pool) -> bool:
    mix = known(pool.group, {}).get("MixedInstancesPolicy", {}).get("InstancesDistribution", {})
    return (
        pool.nodegroup.get("capacityType") == "SPOT"
        or known(pool.launch, Launch()).spot
        or mix.get("OnDemandPercentageAboveBaseCapacity", 100) < 100
    )


def types_of(pool: Pool) -> tuple[str, ...]:
    return pool.instance_types or tuple(filter(None, [known(pool.launch, Launch()).instance_type]))
