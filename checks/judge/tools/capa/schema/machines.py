"""The rules that the tables name, and what several kinds have in common."""

import re
from collections.abc import Iterator

from checks.judge.constraints import (
    Constraint,
    apart,
    never,
    one_of,
    only,
    required,
    within,
)
from checks.model.gap import known
from checks.model.settings import Settings
from checks.model.symbols import SYMBOL
from checks.model.tools.capa import as_written

FIELD = "capa-field-not-in-api-version"
SPELLING = "capa-enum-spelling"
_VOLUME = "capa-volume-settings-invalid"
TEMPLATE = "capa-managed-pool-launch-template-conflict"
SPOT = "capa-pool-spot-options-conflict"
SELECTOR = "capa-id-and-filters-both-set"
USER_DATA = "capa-user-data-options-conflict"
LAUNCH = """additionalSecurityGroups ami capacityReservationId capacityReservationPreference
    iamInstanceProfile imageLookupBaseOS imageLookupFormat imageLookupOrg instanceMetadataOptions
    instanceType marketType nonRootVolumes privateDnsName rootVolume spotMarketOptions sshKeyName"""


def _has_bad_tag(spec: Settings) -> bool:
    tags = spec.block("additionalTags")
    texts = (SYMBOL.sub("", e) for pair in tags.items() for e in pair if isinstance(e, str))
    is_odd = any(re.search(r"[^\w\s.:=+@/-]", each, re.ASCII) for each in texts)
    return is_odd or any(key.startswith("aws:") for key in tags)


def machine(at: str) -> Iterator[Constraint]:
    """What a launch template and a machine have in common. `at` ends with a dot, or is empty."""
    yield only(f"{at}ami", "id eksLookupType", "type lookupType", FIELD)
    lookups = "AmazonLinux AmazonLinuxGPU AmazonLinux2023 AmazonLinux2023GPU"
    yield one_of(f"{at}ami.eksLookupType", lookups)
    yield one_of(f"{at}marketType", "OnDemand Spot CapacityBlock")
    yield one_of(f"{at}privateDnsName.hostnameType", "ip-name resource-name")
    yield one_of(f"{at}instanceMetadataOptions.httpTokens", "optional required")
    for key in ("httpEndpoint", "httpProtocolIpv6", "instanceMetadataTags"):
        yield one_of(f"{at}instanceMetadataOptions.{key}", "enabled disabled")
    yield within(f"{at}instanceMetadataOptions.httpPutResponseHopLimit", 1, 64)
    for volume in (f"{at}rootVolume", f"{at}nonRootVolumes"):
        keys = "deviceName size type iops throughput encrypted encryptionKey"
        yield only(volume, keys, "volumeSize volumeType kmsKeyId kmsKeyID", FIELD)
        yield required(volume, "size")
        yield within(f"{volume}.size", 8)


def self_managed(at: str) -> Iterator[Constraint]:
    yield from machine(at)
    for volume in (f"{at}rootVolume", f"{at}nonRootVolumes"):
        yield never(
            f"{volume}.type",
            lambda disk: as_written(disk, "type") in ("io1", "io2") and "iops" not in disk,
            f"has a `{volume}` of type {{}} without `iops`.",
            _VOLUME,
        )
        yield never(
            f"{volume}.throughput",
            lambda disk: "throughput" in disk and known(disk.text("type"), "gp3") != "gp3",
            f"sets `{volume}.throughput`, and its `type` is not gp3.",
            _VOLUME,
        )
    yield within(f"{at}rootVolume.throughput", 125, 2000)
    yield required(f"{at}nonRootVolumes", "deviceName", _VOLUME)
    yield apart(f"{at}additionalSecurityGroups", "id", "filters", SELECTOR)
    yield apart(at.rstrip("."), "spotMarketOptions", "capacityReservationId", SPOT)


TAGS = never(
    "additionalTags",
    _has_bad_tag,
    "has one of `additionalTags` that starts with `aws:`, or has a character other than letters, "
    "digits, spaces and `_.:/=+-@`.",
)
