"""What a person asks to have checked, and the cluster that this turns out to be."""

import ipaddress
import re
from dataclasses import dataclass, field

from kb.regions import REGION

_ARN = re.compile(
    r"arn:aws[\w-]*:eks:(?P<region>[a-z0-9-]+):(?P<account_id>\d{12}):"
    r"(?:cluster/(?P<name>[\w-]{1,100})|nodegroup/(?P<of>[\w-]{1,100})/(?P<group>[\w-]+)/\S+)",
    re.ASCII,
)
# A NodeClaim shows its instance as the provider id aws:///ZONE/ID.
_INSTANCE = re.compile(rf"(?:aws:///(?P<region>{REGION})[\w-]*/)?(?P<id>i-[0-9a-f]{{8,17}})")
# EC2 names a host after its private address or its id; us-east-1 has a domain of its own.
_HOST = re.compile(
    r"(?:ip-(?P<address>\d{1,3}(?:-\d{1,3}){3})|(?P<id>i-[0-9a-f]{8,17}))"
    rf"(?:\.(?P<first>ec2)\.internal|\.(?P<region>{REGION})\.compute\.internal|\.[\w.-]+)?"
)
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
    address: str = ""  # a node's private IP

    @property
    def is_narrow(self) -> bool:
        return bool(self.nodegroup or self.nodepool or self.instance or self.address)

    def __str__(self) -> str:
        return self.instance or self.address or self.name


@dataclass(frozen=True)
class Cluster:
    """A cluster is its account, region and name."""

    name: str  # empty for an instance that carries no cluster tag
    region: str
    account_id: str
    alias: str = ""  # of the account, in the accounts file
    unsearched: tuple[str, ...] = field(default=(), compare=False)  # places that may hold a twin
    seconds_spent: float = field(default=0, compare=False)  # finding it counts to the deadline
    instance: str = field(default="", compare=False)  # the one that has the target's address

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.alias or self.account_id, self.region)))
        return f"{self.name or 'an untagged instance'} ({place})"


def parse_target(text: str) -> Target | None:
    """The target that a lone word could be: a cluster's name or ARN, an instance id, or a node."""
    word = text.strip().strip("`'\"")
    if arn := _ARN.fullmatch(word):
        name, group = arn["name"] or arn["of"], arn["group"] or ""
        return Target(name, region=arn["region"], account_id=arn["account_id"], nodegroup=group)
    if instance := _INSTANCE.fullmatch(word):
        return Target(instance=instance["id"], region=instance["region"] or "")
    if host := _HOST.fullmatch(word):
        region = "us-east-1" if host["first"] else host["region"] or ""
        address = (host["address"] or "").replace("-", ".")
        return Target(instance=host["id"] or "", address=address, region=region)
    if _is_address(word):
        return Target(address=word)
    return Target(word) if _NAME.fullmatch(word) else None


def _is_address(word: str) -> bool:
    try:
        return bool(ipaddress.IPv4Address(word))
    except ValueError:
        return False
