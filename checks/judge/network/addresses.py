"""Whether subnets have addresses left to give, and of the kind that nodes need."""

from ipaddress import IPv4Network

from checks.judge.check import (
    Outcome,
    PoolSubnet,
    check,
    each_subnet,
    fail,
    ok,
    possible,
    suspect,
    the_cluster,
)
from checks.judge.network.reach import paths
from checks.judge.network.reach.doubts import node_class_of
from checks.judge.network.reach.ranges import overlaps
from checks.model.aws.cni import uses_custom_networking, uses_prefixes
from checks.model.aws.eks import ControlPlane
from checks.model.aws.network import Subnet
from checks.model.config import Config
from checks.model.gap import Gap, Undecided, if_shown, is_whole, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_FOR_ONE_NODE = 3  # its own address, and its first pods'
_FOR_AN_UPGRADE = 5
_FEW = 16
_BLOCK = 16
_FOR_THE_CNI = "kubernetes.io/role/cni"  # the VPC CNI finds more subnets by this tag
_SECONDARY = "100.64.0.0/10"  # what custom networking mostly uses
_PUBLIC = "public subnet*|igw|internet gateway|no nat|without a nat"


def _free(subnet: Subnet) -> str:
    cidr = f" in {subnet.cidr}" if isinstance(subnet.cidr, str) else ""
    return f"{subnet} has {need(subnet.free_addresses)} free addresses{cidr}."


@check("cluster-free-addresses", the_cluster, "cluster-subnets-too-full")
def cluster_free_addresses(s: Snapshot, _: str) -> Outcome | None:
    own = seen(need(s.eks).subnets)
    for subnet in s.network.subnets.seen:
        is_low = known(subnet.free_addresses, _FOR_AN_UPGRADE) < _FOR_AN_UPGRADE
        if is_low and (subnet.id in own or not own):
            return possible(_free(subnet), subnet=subnet.id).about(subnet, mark="AvailableIp")
    return None


@check("cluster-zones", the_cluster, "cluster-needs-two-zones")
def cluster_zones(s: Snapshot, _: str) -> Outcome | None:
    own = seen((cluster := need(s.eks)).subnets)
    if s.config and cluster.address:
        return None if "outpost" in _keys(s.config, cluster) else _planned_zones(s, cluster)
    subnets = [paths.subnet_by_id(s, name) for name in own] or s.network.subnets.seen
    if len(zones := {need(subnet.zone) for subnet in subnets}) != 1:
        return None
    return possible(f"{listed(subnets)}: all in {zones.pop()}.").about(*subnets[:3])


def _keys(config: Config, cluster: ControlPlane) -> str:
    return " ".join(key for each in config.by_address[cluster.address].origins for key in each)


def _planned_zones(s: Snapshot, cluster: ControlPlane) -> Outcome:
    if len(names := {*cluster.subnets}) == 1:
        return fail("The cluster has only one subnet.").about(cluster, mark="subnet")
    if len(zones := {need(paths.subnet_by_id(s, name).zone) for name in names}) != 1:
        return ok(f"The cluster's subnets are in {len(zones)} zones.")
    detail = f"The cluster's subnets, {listed(sorted(names))}, are all in {zones.pop()}."
    return fail(detail).about(cluster, mark="subnet")


@check("subnet-free-addresses", each_subnet, "subnet-out-of-ips", settles=True)
def subnet_free_addresses(s: Snapshot, used: PoolSubnet) -> Outcome:
    free, said = need(used.subnet.free_addresses), _free(used.subnet)
    by_class = node_class_of(s, used.pool).has_pod_subnets
    is_custom = by_class is True if used.pool.is_auto_mode else uses_custom_networking(s.addons)
    cni = s.addons["vpc-cni"]
    is_unread = isinstance(cni, Gap) and bool(cni.error) and not used.pool.is_auto_mode
    spare = [e.free_addresses for e in _pod_subnets(s, used) if isinstance(e.free_addresses, int)]
    may_be_elsewhere = isinstance(s.eks, Gap) or is_unread or isinstance(by_class, Gap)
    may_be_elsewhere |= any(spare) or (s.identity.lacks_vpc_cni and not used.pool.is_auto_mode)
    pods_are_elsewhere = s.is_ipv6 or is_custom or may_be_elsewhere
    if free < (1 if pods_are_elsewhere else _FOR_ONE_NODE):
        return fail(said).about(mark="AvailableIp").for_anyone()
    if s.is_ipv6:
        return ok(said)
    if is_custom:
        raise Undecided("with custom networking, pods take their addresses from other subnets")
    if may_be_elsewhere and free < _FEW:
        raise Undecided("few addresses are free, and it is not known where pods take theirs")
    if is_unread:
        need(cni)
    if spare and max(spare) < _FEW:
        raise Undecided(f"pods may take their addresses from a full subnet in the zone of {used}")
    if free < _FEW:
        return suspect(said).about(mark="AvailableIp")
    if not may_be_elsewhere and _is_nearly_full(used.subnet, free):
        return possible(said).about(mark="AvailableIp")
    return ok(said)


def _is_nearly_full(subnet: Subnet, free: int) -> bool:
    cidr = known(subnet.cidr, "")
    return free < 2 * _FEW and bool(cidr) and free * 20 < IPv4Network(cidr).num_addresses


def _pod_subnets(s: Snapshot, used: PoolSubnet) -> list[Subnet]:
    """Those of its zone that look meant for pods. The CNI's own settings may not be shown."""
    taken = {name for pool in s.pools for name in seen(pool.subnets)}
    return [
        each
        for each in s.network.subnets.seen
        if each.id not in taken and known(each.zone, "") == used.subnet.zone
        if _FOR_THE_CNI in known(each.tags, {}) or _is_for_pods(known(each.cidr, ""))
    ]


def _is_for_pods(cidr: str) -> bool:
    """A small subnet of that range is a transit gateway's or a firewall's."""
    return overlaps(cidr, _SECONDARY) and IPv4Network(cidr).num_addresses > 4 * _FEW


@check("subnet-free-prefixes", each_subnet, "prefix-delegation-fragmented", settles=True)
def subnet_free_prefixes(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    # Auto Mode falls back to single addresses.
    if s.is_ipv6 or used.pool.is_auto_mode or not uses_prefixes(s.addons, s.pools):
        return None
    if uses_custom_networking(s.addons):
        raise Undecided("with custom networking, pods take their prefixes from other subnets")
    subnet = IPv4Network(need(used.subnet.cidr))
    # AWS keeps addresses in the first and the last block.
    taken = {int(subnet[0]) // _BLOCK, int(subnet[-1]) // _BLOCK}
    for interface in s.network.interfaces:
        if interface.subnet == used.id:
            taken |= {int(IPv4Network(address)[0]) // _BLOCK for address in interface.addresses}
    free = subnet.num_addresses // _BLOCK - len(taken)
    if free <= 0:
        addresses = need(used.subnet.free_addresses)
        return fail(f"{used} has {addresses} free addresses but no free /28 block.")
    if paths.is_shared(s):
        raise Undecided("in a shared subnet, other accounts' interfaces are not visible")
    return ok(f"{used} has {free} free /28 blocks.")


@check("subnet-may-be-fragmented", each_subnet, "prefix-delegation-fragmented")
def subnet_may_be_fragmented(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    """For when the interfaces are not shown: a subnet that is half used may have no whole block."""
    size, free = IPv4Network(need(used.subnet.cidr)).num_addresses, need(used.subnet.free_addresses)
    if is_whole(s.network.interfaces) or not _FEW <= free < size // 2:
        return None
    return possible(f"{_free(used.subnet)} They may be scattered.").about(mark="AvailableIp")


@check("subnet-ipv6", each_subnet, "ipv6-subnet-not-assigning", settles=True)
def subnet_ipv6(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    if not s.is_ipv6:
        return None
    if not used.subnet.has_ipv6:
        return fail(f"The cluster is IPv6, and {used} has no IPv6 range.")
    if used.subnet.assigns_ipv6 or (asks := if_shown(lambda: need(used.pool.launch).ipv6)):
        return ok(f"Nodes in {used} get an IPv6 address.")
    detail = f"The cluster is IPv6, and {used} has AssignIpv6AddressOnCreation off."
    return fail(detail, sure=asks is not None).about(mark="AssignIpv6AddressOnCreation")


@check("public-addresses", the_cluster, "subnet-no-auto-public-ip")
def public_addresses(s: Snapshot, _: str) -> Outcome | None:
    """For when only someone's word says that the subnets are public."""
    subnets = s.network.subnets.seen
    if not subnets or seen(s.network.route_tables) or any(need(e.maps_public_ip) for e in subnets):
        return None
    outcome = possible(f"{listed(subnets)} has MapPublicIpOnLaunch off.")
    return outcome.about(*subnets[:3], mark="MapPublicIp").beside(_PUBLIC, "join*|node*")
