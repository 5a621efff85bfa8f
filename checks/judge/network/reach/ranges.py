"""Ranges of addresses, and the prefix lists that stand for them."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network, ip_network

from checks.model.aws.network import PrefixList, is_prefix_list
from checks.model.gap import Many, Partial
from checks.model.snapshot import Snapshot

Range = IPv4Network | IPv6Network
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10")
_WIDEST_IPV6_VPC = 44


@lru_cache(maxsize=4096)
def range_of(name: str) -> Range | None:
    try:
        return ip_network(name, strict=False)
    except ValueError:
        return None


def network_of(name: str) -> IPv4Network | None:
    return found if isinstance(found := range_of(name), IPv4Network) else None


def ranges_of(names: Iterable[str]) -> list[Range]:
    return list(filter(None, map(range_of, names)))


def is_covered(part: Range, by: Iterable[Range]) -> bool:
    """By one of them, or by several together."""
    start = int(part[0])
    for first, last in sorted((int(e[0]), int(e[-1])) for e in by if e.version == part.version):
        if first <= start <= last:
            start = last + 1
    return start > int(part[-1])


def is_private(cidr: str) -> bool:
    return any(is_covered(each, ranges_of(_PRIVATE)) for each in ranges_of([cidr]))


def has_private_part(cidr: str) -> bool:
    return any(overlaps(cidr, private) for private in _PRIVATE)


def overlaps(one: str, other: str) -> bool:
    return any(_meet(a, b) for a in ranges_of([one]) for b in ranges_of([other]))


def _meet(one: Range, other: Range) -> bool:
    return (
        one.version == other.version
        and int(one[0]) <= int(other[-1])
        and int(other[0]) <= int(one[-1])
    )


def touches(rule: Range, peer: Range) -> bool:
    """A rule for a VPC's range says nothing of a peer that is the whole internet."""
    if not _meet(rule, peer):
        return False
    return peer.prefixlen > 0 or not (rule.prefixlen >= _WIDEST_IPV6_VPC or is_private(str(rule)))


def spelled_out(s: Snapshot, name: str) -> Many[str]:
    """A prefix list's ranges. Anything else stands for itself."""
    if not is_prefix_list(name):
        return (name,)
    found = s.network.prefix_lists[name]
    return found.cidrs if isinstance(found, PrefixList) else Partial((), found)
