"""Whether a network ACL lets one direction of a flow through. None is "only in part"."""

from dataclasses import dataclass
from ipaddress import ip_network
from itertools import chain

from checks.judge.network.reach.group_rules import Direction
from checks.judge.network.reach.ranges import Range, range_of, touches
from checks.model.aws.network import ANYWHERE, ANYWHERE_IPV6, Acl, AclEntry, Subnet
from checks.model.gap import Many, Partial, Undecided, need
from checks.model.snapshot import Snapshot

HTTPS = (443, 443)
LINUX_REPLIES = (32768, 60999)
NAT_REPLIES = (1024, 65535)
_DEFAULT = AclEntry(32767, allows=False)
_FEW_PORTS = 100
_MOST_PARTS = 500
_NARROW = {4: 8, 6: 24}  # from this prefix length on, a range is a small part of the internet
_INTERNET = {ANYWHERE: "the internet", ANYWHERE_IPV6: "the IPv6 internet"}


@dataclass(frozen=True)
class Leg:
    """One direction of a flow, at the edge of one subnet."""

    subnet: Subnet
    direction: Direction
    ports: tuple[int, int]
    peer: str
    protocol: str = "tcp"

    def __str__(self) -> str:
        ports = "-".join(map(str, dict.fromkeys(self.ports)))
        way = "outbound {} {} to {}" if self.direction == "out" else "inbound {} {} from {}"
        return way.format(self.protocol.upper(), ports, _INTERNET.get(self.peer, self.peer))

    def lists_of(self, acl: Acl) -> tuple[Many[AclEntry], Many[AclEntry]]:
        """The inbound and the outbound entries of its family."""
        if ":" in self.peer:
            return acl.inbound_ipv6, acl.outbound_ipv6
        return acl.inbound, acl.outbound


@dataclass(frozen=True)
class _Part:
    """Of a leg's packets: those with one of these ports and one of these addresses."""

    ports: range
    addresses: range

    def __bool__(self) -> bool:
        return bool(self.ports and self.addresses)

    def split(self, by: "_Part") -> tuple["_Part", list["_Part"]]:
        """What the two share, and the rest of this one."""
        lower, ports, higher = _cut(self.ports, by.ports)
        before, addresses, after = _cut(self.addresses, by.addresses)
        if not (shared := _Part(ports, addresses)):
            return shared, [self]
        rest = [_Part(each, self.addresses) for each in (lower, higher)]
        rest += [_Part(ports, each) for each in (before, after)]
        return shared, list(filter(None, rest))


def _cut(whole: range, by: range) -> tuple[range, range, range]:
    start, stop = max(whole.start, by.start), min(whole.stop, by.stop)
    return range(whole.start, start), range(start, stop), range(stop, whole.stop)


def _part(ports: tuple[int, int], cidr: Range) -> _Part:
    return _Part(range(ports[0], ports[1] + 1), range(int(cidr[0]), int(cidr[-1]) + 1))


def acl_allows(s: Snapshot, leg: Leg) -> tuple[bool | None, str]:
    """The answer, and the last rule that had a say. Each packet gets the first entry it fits."""
    peer = ip_network(leg.peer)
    if peer.version == 4 and leg.subnet.is_ipv6_only:
        need(leg.subnet.cidr)
    inbound, outbound = leg.lists_of(acl_of(s, leg.subnet))
    whole = _part(leg.ports, peer)
    left, fates = [whole], list[tuple[AclEntry, _Part]]()
    for entry in chain(outbound if leg.direction == "out" else inbound, [_DEFAULT]):
        cidr = peer if entry is _DEFAULT else range_of(entry.cidr)
        if entry.protocol not in ("all", leg.protocol) or not cidr or not touches(cidr, peer):
            continue
        splits = [each.split(_part(entry.ports, cidr)) for each in left]
        fates += [(entry, shared) for shared, _ in splits if shared]
        if not (left := [each for _, rest in splits for each in rest]):
            break
        if len(left) > _MOST_PARTS:
            return None, ""
    return _answer(fates, whole, peer)


def _answer(
    fates: list[tuple[AclEntry, _Part]], whole: _Part, peer: Range
) -> tuple[bool | None, str]:
    """A few ports neither make a flow nor break it, and nor does a small part of the internet."""

    def counts(entry: AclEntry, part: _Part) -> bool:
        if len(part.ports) <= _FEW_PORTS < len(whole.ports):
            return False
        cidr = range_of(entry.cidr) or peer
        return entry.allows or peer.prefixlen > 0 or cidr.prefixlen < _NARROW[peer.version]

    counted = [fate for fate in fates if counts(*fate)] or fates
    answers = {entry.allows for entry, _ in counted}
    last = counted[-1][0].number
    which = f"rule {last}" if last < _DEFAULT.number else "its default rule"
    return answers.pop() if len(answers) == 1 else None, which


def acl_of(s: Snapshot, subnet: Subnet) -> Acl:
    if acl := s.network.acls_by_subnet.get(subnet.id):
        return acl
    if isinstance(s.network.acls, Partial):
        need(s.network.acls.rest)
    raise Undecided(f"the network ACL of {subnet} is not visible to this account")
