"""How the VPC CNI is set up, as far as AWS shows it."""

import re
from collections.abc import Iterable

from checks.model.aws.eks import Addon
from checks.model.aws.pools import Pool
from checks.model.gap import ById, known


def _is_on(addons: ById[Addon], setting: str) -> bool:
    values = known(known(addons["vpc-cni"], Addon()).configuration, "")
    return bool(re.search(rf"""{setting}["']?\s*:\s*["']?true""", values))


def uses_custom_networking(addons: ById[Addon]) -> bool:
    return _is_on(addons, "AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG")


def uses_prefixes(addons: ById[Addon], pools: Iterable[Pool]) -> bool:
    own = (pool for pool in pools if not pool.is_auto_mode)
    is_seen = any(instance.has_prefixes for pool in own for instance in pool.running)
    return is_seen or _is_on(addons, "ENABLE_PREFIX_DELEGATION")
