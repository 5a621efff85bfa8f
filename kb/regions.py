"""How AWS names its regions and zones. The patterns have no groups and no anchors."""

REGION = r"[a-z]{2,4}(?:-[a-z]+){1,2}-[0-9]"
ANY_ZONE = rf"{REGION}(?:[a-z]|-[a-z0-9-]+)"  # also a Local Zone or a Wavelength Zone
_PARTITIONS = {"cn-": "aws-cn", "us-gov-": "aws-us-gov"}


def partition_of_region(region: str) -> str:
    return next((name for start, name in _PARTITIONS.items() if region.startswith(start)), "aws")
