"""How the VPC CNI is set up, as far as AWS shows it."""

import re
from collections.abc import Iterable

from checks.model.gap import Gap, Json, known
from checks.model.snapshot import Pool

Addons = dict[str, Json | Gap] | Gap


def _is_on(addons: Addons, setting: str) -> bool:
    values = known(known(addons, {}).get("vpc-cni", {}), {}).get("configurationValues") or ""
    return bool(re.search(rf"""{setting}["']?\s*:\s*["']?true""", values))


def uses_custom_networking(addons: Addons) -> bool:
    return _is_on(addons, "AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG")


def uses_prefixes(addons: Addons, pools: Iterable[Pool]) -> bool:
    interfaces = (n for p in pools for i in p.running for n in i.get("NetworkInterfaces", ()))
    return _is_on(addons, "ENABLE_PREFIX_DELEGATION") or any(
        interface.get("Ipv4Prefixes") for interface in interfaces
    )
