"""Whether security groups and network ACLs let a TCP flow through. None is "cannot tell"."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Network, collapse_addresses

from checks.model.gap import Gap, Json, Undecided, known, need
from checks.model.snapshot import Pool, Snapshot

INTERNET = "0.0.0.0/0"
HTTPS = (443, 443)
LINUX_REPLIES = (32768, 60999)
NAT_REPLIES = (1024, 65535)
_TCP = ("-1", "6", "tcp", "all")
_PRIVATE = tuple(
    map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"))
)


def control_plane_groups(s: Snapshot) -> list[str]:
    config = need(s.eks)["resourcesVpcConfig"]
    ids = [config.get("clusterSecurityGroupId"), *(config.get("securityGroupIds") or ())]
    if not any(ids):
        raise Undecided("EKS names no security group for the cluster")
    return list(filter(None, ids))


def node_groups(s: Snapshot, pool: Pool) -> list[str]:
    if own := need(pool.launch).security_groups:
        return list(own)
    if pool.kind == "managed":
        if group := need(s.eks)["resourcesVpcConfig"].get("clusterSecurityGroupId"):
            return [group]
    elif pool.running and (groups := pool.running[0].get("SecurityGroups")):
        return [group["GroupId"] for group in groups]
    raise Undecided(f"the security groups of {pool.name} are not known")


def admit_by_group(s: Snapshot, groups: Iterable[str]) -> bool:
    """If not, which groups the sender has makes no difference."""
    found = (known(s.network.security_groups.get(group, {}), {}) for group in groups)
    return any(r.get("UserIdGroupPairs") for group in found for r in group.get("IpPermissions", ()))


def groups_allow(
    s: Snapshot,
    groups: Iterable[str],
    direction: str,
    port: int,
    peer_cidrs: Collection[str],
    peer_groups: Collection[str] = (),
) -> bool | None:
    """`direction` is "in" or "out". True needs every one of the peer's ranges."""
    unseen = Gap("a security group is not visible to this account")
    key = "IpPermissions" if direction == "in" else "IpPermissionsEgress"
    rules = [
        rule
        for group in groups
        for rule in need(s.network.security_groups.get(group, unseen)).get(key, ())
        if rule["IpProtocol"] == "-1"
        or (rule["IpProtocol"] in _TCP and rule["FromPort"] <= port <= rule["ToPort"])
    ]
    if any(p.get("GroupId") in peer_groups for r in rules for p in r.get("UserIdGroupPairs", ())):
        return True
    ranges = [IPv4Network(r["CidrIp"], False) for rule in rules for r in rule.get("IpRanges", ())]
    allowed, peers = list(collapse_addresses(ranges)), list(map(IPv4Network, peer_cidrs))
    if peers and all(any(peer.subnet_of(cidr) for cidr in allowed) for peer in peers):
        return True
    is_opaque = any(r.get("PrefixListIds") or (s.is_ipv6 and r.get("Ipv6Ranges")) for r in rules)
    if is_opaque or any(_touches(cidr, peer) for cidr in allowed for peer in peers):
        return None
    return False


def _touches(cidr: IPv4Network, peer: IPv4Network) -> bool:
    is_private = any(cidr.subnet_of(private) for private in _PRIVATE)
    return cidr.overlaps(peer) and not (str(peer) == INTERNET and is_private)


@dataclass(frozen=True)
class Leg:
    """One direction of a flow, at the edge of one subnet."""

    subnet: str
    direction: str
    ports: tuple[int, int]
    peer: str

    def __str__(self) -> str:
        ports = "-".join(map(str, dict.fromkeys(self.ports)))
        way = "outbound TCP {} to {}" if self.direction == "out" else "inbound TCP {} from {}"
        return way.format(ports, "the internet" if self.peer == INTERNET else self.peer)


def acl_allows(s: Snapshot, leg: Leg) -> tuple[bool | None, str]:
    """The answer, and the ACL and rule that gave it."""
    acl = _acl_of(s, leg.subnet)
    peer, (low, high) = IPv4Network(leg.peer), leg.ports
    entries = [e for e in acl["Entries"] if e["Egress"] == (leg.direction == "out")]
    partly: set[str] = set()
    action, which = "deny", "its default rule"
    for entry in sorted(entries, key=lambda e: e["RuleNumber"]):
        if not entry.get("CidrBlock") or entry["Protocol"] not in _TCP:
            continue
        cidr = IPv4Network(entry["CidrBlock"], False)
        ports = {} if entry["Protocol"] == "-1" else entry.get("PortRange") or {}
        first, last = ports.get("From", 0), ports.get("To", 65535)
        if first > high or last < low or not _touches(cidr, peer):
            continue
        if first <= low and high <= last and peer.subnet_of(cidr):
            action, number = entry["RuleAction"], entry["RuleNumber"]
            which = f"rule {number}" if number < 32767 else which
            break
        # Blocking a few ports or outside addresses is hardening, not an outage.
        is_small = last - first < 100 < high - low or (leg.peer == INTERNET and cidr.prefixlen > 7)
        if entry["RuleAction"] == "allow" or not is_small:
            partly.add(entry["RuleAction"])
    return None if partly - {action} else action == "allow", f"{acl['NetworkAclId']} ({which})"


def _acl_of(s: Snapshot, subnet: str) -> Json:
    for acl in need(s.network.acls):
        if any(link.get("SubnetId") == subnet for link in acl.get("Associations", ())):
            return acl
    raise Undecided(f"the network ACL of {subnet} is not visible to this account")
