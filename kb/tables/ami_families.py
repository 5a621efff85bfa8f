"""The Kubernetes versions for which an AMI family has images."""

from kb.data import table
from kb.versions import version


def first_version(family: str) -> tuple[int, ...]:
    return version(table("ami_families").get(family, {}).get("first", "1.0"))


def last_version(family: str) -> tuple[int, ...]:
    return version(table("ami_families").get(family, {}).get("last", "1.99"))
