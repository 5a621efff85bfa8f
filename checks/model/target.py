"""What a person asks to have checked, and the cluster that this turns out to be."""

import re
from dataclasses import dataclass, field

_ARN = re.compile(
    r"arn:aws[\w-]*:eks:(?P<region>[a-z0-9-]+):(?P<account_id>\d{12}):"
    r"(?:cluster/(?P<name>[\w-]{1,100})|nodegroup/(?P<of>[\w-]{1,100})/(?P<group>[\w-]+)/\S+)",
    re.ASCII,
)
# A NodeClaim shows its instance as the provider id aws:///ZONE/ID.
_INSTANCE = re.compile(r"(?:aws:///(?P<region>[a-z-]+-\d+)[\w-]*/)?(?P<id>i-[0-9a-f]{8,17})")
_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,99}", re.ASCII)  # kops names have dots


@dataclass(frozen=True)
class Target:
    name: str = ""
    instance: str = ""
    region: str = ""
    account_id: str = ""
    nodegroup: str = ""
    nodepool: str = ""
    alias: str = ""  # of the only account to look in
    suspects: tuple[str, ...] = ()  # instances that a paste says are failing


@dataclass(frozen=True)
class Cluster:
    """A cluster is its account, region and name."""

    name: str  # empty for an instance that carries no cluster tag
    region: str
    account_id: str
    alias: str = ""  # of the account, in the accounts file
    unsearched: tuple[str, ...] = field(default=(), compare=False)  # places that may hold a twin
    seconds_spent: float = field(default=0, compare=False)  # finding it counts to the deadline

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.alias or self.account_id, self.region)))
        return f"{self.name or 'an untagged instance'} ({place})"


def parse_target(text: str) -> Target | None:
    """The target that a lone word could be: a cluster's name or ARN, or an instance id."""
    word = text.strip().strip("`'\"")
    if arn := _ARN.fullmatch(word):
        name, group = arn["name"] or arn["of"], arn["group"] or ""
        return Target(name, region=arn["region"], account_id=arn["account_id"], nodegroup=group)
    if instance := _INSTANCE.fullmatch(word):
        return Target(instance=instance["id"], region=instance["region"] or "")
    return Target(word) if _NAME.fullmatch(word) else None
