"""Whether subnets have addresses left to give."""

from ipaddress import IPv4Network

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, ok, warn
from checks.judge.network import paths
from checks.model.cni import uses_custom_networking, uses_prefixes
from checks.model.gap import Undecided, known, need
from checks.model.snapshot import Launch, Snapshot

_FOR_ONE_NODE = 3  # its own address, and its first pods'
_FEW = 16
_BLOCK = 16


@check("subnet-free-addresses", each_subnet, "subnet-out-of-ips", settles=True)
def subnet_free_addresses(s: Snapshot, place: PoolSubnet) -> Outcome:
    free = place.subnet["AvailableIpAddressCount"]
    seen = f"{place.id} ({place.cidr}) has {free} free addresses."
    pods_are_elsewhere = s.is_ipv6 or uses_custom_networking(s.addons) or not known(s.eks, {})
    if free < (1 if pods_are_elsewhere else _FOR_ONE_NODE):
        return fail(seen)
    return warn(seen) if free < _FEW and not pods_are_elsewhere else ok(seen)


@check("subnet-free-prefixes", each_subnet, "prefix-delegation-fragmented", settles=True)
def subnet_free_prefixes(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if s.is_ipv6 or not uses_prefixes(s.addons, s.pools):
        return None
    if uses_custom_networking(s.addons):
        raise Undecided("with custom networking, pods take their prefixes from other subnets")
    subnet = IPv4Network(place.cidr)
    # AWS keeps addresses in the first and the last block.
    taken = {int(subnet[0]) // _BLOCK, int(subnet[-1]) // _BLOCK}
    for interface in need(s.network.interfaces):
        if interface["SubnetId"] == place.id:
            held = [a["PrivateIpAddress"] for a in interface.get("PrivateIpAddresses", ())]
            held += [prefix["Ipv4Prefix"] for prefix in interface.get("Ipv4Prefixes", ())]
            taken |= {int(IPv4Network(address)[0]) // _BLOCK for address in held}
    free = subnet.num_addresses // _BLOCK - len(taken)
    addresses = place.subnet["AvailableIpAddressCount"]
    if free <= 0:
        return fail(f"{place.id} has {addresses} free addresses but no free /28 block.")
    if paths.is_shared(s):
        raise Undecided("in a shared subnet, other accounts' interfaces are not visible")
    return ok(f"{place.id} has {free} free /28 blocks.")


@check("subnet-ipv6", each_subnet, "ipv6-subnet-not-assigning", settles=True)
def subnet_ipv6(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if not s.is_ipv6:
        return None
    if not place.subnet.get("Ipv6CidrBlockAssociationSet"):
        return fail(f"The cluster is IPv6, and {place.id} has no IPv6 range.")
    if place.subnet.get("AssignIpv6AddressOnCreation") or known(place.pool.launch, Launch()).ipv6:
        return ok(f"Nodes in {place.id} get an IPv6 address.")
    need(place.pool.launch)
    return fail(f"The cluster is IPv6, and {place.id} has AssignIpv6AddressOnCreation off.")
