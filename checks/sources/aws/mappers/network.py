"""VPCs, subnets, routes, prefix lists and endpoints."""

import re

from checks.model.aws.network import (
    DhcpOptions,
    Endpoint,
    Exclusion,
    Interface,
    NatGateway,
    PrefixList,
    Route,
    RouteTable,
    Subnet,
    Vpc,
)
from checks.model.gap import NOT_SHOWN, UNLISTED, Gap, Many, joined, like, seen, unknown
from checks.sources.aws.mappers.fields import Fields
from checks.sources.aws.mappers.identity import policy

_TARGETS = """
    NatGatewayId TransitGatewayId GatewayId EgressOnlyInternetGatewayId NetworkInterfaceId
    InstanceId VpcPeeringConnectionId CoreNetworkArn LocalGatewayId CarrierGatewayId VpcEndpointId
    OdbNetworkArn IpAddress"""
_DESTINATIONS = ("DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId")
_BLOCK_MODE = "BlockPublicAccessStates.InternetGatewayBlockMode"
_PROPAGATED = ("EnableVgwRoutePropagation", "Advertisement")
# Up to the region. The partitions begin differently: cn.com.amazonaws, gov.ic.c2s.
_SERVICE = re.compile(r"^(?:com\.amazonaws\.[a-z0-9-]+|(?:\w+\.){2,3}(?:[a-z]+-){2,3}\d)\.")


def vpc(f: Fields) -> Vpc:
    """Its attributes come in replies of their own, which may be merged into its description."""
    support, hostnames = map(f.flag, ("EnableDnsSupport.Value", "EnableDnsHostnames.Value"))
    return Vpc(
        f.word("VpcId"),
        f.text("OwnerId"),
        support,
        hostnames,
        f.cidr("CidrBlock"),
        f.word(_BLOCK_MODE),
        tags=f.tags(),
    )


def dhcp_options(f: Fields) -> DhcpOptions:
    def values(key: str) -> Many[str]:
        found = f.each(
            "DhcpConfigurations",
            lambda option: option.pluck("Values", "Value") if option.word("Key") == key else None,
        )
        return joined(*seen(found), () if seen(found) else like(found, ()))

    names, servers = values("domain-name"), values("domain-name-servers")
    return DhcpOptions(f.word("DhcpOptionsId"), names, servers, tags=f.tags())


def subnet(f: Fields) -> Subnet:
    def unless_removed(link: Fields) -> Fields | None:
        return None if link.word("Ipv6CidrBlockState.State").startswith(("dis", "fail")) else link

    ranges = f.each("Ipv6CidrBlockAssociationSet", unless_removed, ())
    is_ipv6_only, no_ipv4 = f.flag("Ipv6Native") is True, unknown("the subnet has only IPv6")
    return Subnet(
        id=f.word("SubnetId"),
        cidr=no_ipv4 if is_ipv6_only else f.cidr("CidrBlock"),
        vpc=f.text("VpcId"),
        zone=f.text("AvailabilityZone"),
        owner=f.text("OwnerId"),
        free_addresses=no_ipv4 if is_ipv6_only else f.number("AvailableIpAddressCount"),
        maps_public_ip=f.flag("MapPublicIpOnLaunch"),
        has_ipv6=NOT_SHOWN if ranges == UNLISTED else bool(ranges),
        assigns_ipv6=f.flag("AssignIpv6AddressOnCreation"),
        is_outpost=bool(f.word("OutpostArn")),
        ipv6_cidr=next((link.any_cidr("Ipv6CidrBlock") for link in seen(ranges)), NOT_SHOWN),
        is_ipv6_only=is_ipv6_only,
        block_mode=f.word(_BLOCK_MODE),
        firewall=f.word("NetworkFirewallConnectivityType"),
        tags=f.tags(),
    )


def _route(f: Fields) -> Route | Gap | None:
    if not (destination := f.word(*_DESTINATIONS)):
        # Shown to have no IPv4 range, it is no default route.
        return None if f.raw(_DESTINATIONS[0]) is None else NOT_SHOWN
    target = f.word(*_TARGETS.split()) or ("" if f.is_whole else NOT_SHOWN)
    return Route(
        destination, target, f.equals("State", "blackhole"), f.word("Origin") in _PROPAGATED
    )


def _linked_subnet(link: Fields) -> str | Gap | None:
    if link.flag("Main") is True or link.word("AssociationState.State").startswith("disassoc"):
        return None
    name = link.text("SubnetId", "")
    return None if name == "" else name


def route_table(f: Fields) -> RouteTable:
    return RouteTable(
        f.word("RouteTableId"),
        f.each("Routes", _route),
        f.each("Associations", _linked_subnet),
        True in seen(f.each("Associations", lambda link: link.flag("Main"))),
        f.text("VpcId"),
        tags=f.tags(),
    )


def nat_gateway(f: Fields) -> NatGateway:
    addresses = f.each("NatGatewayAddresses", lambda address: address.text("PublicIp", ""))
    return NatGateway(
        id=f.word("NatGatewayId"),
        state=f.text("State"),
        subnet=f.text("SubnetId", ""),
        is_private=f.word("ConnectivityType") == "private",
        public_ips=like(addresses, filter(None, seen(addresses))),
        failure=": ".join(filter(None, (f.word("FailureCode"), f.prose("FailureMessage")))),
        route_table=f.word("RouteTableId"),
        tags=f.tags(),
    )


def prefix_list(name: str, f: Fields) -> PrefixList:
    """From its entries, which do not say whose they are."""
    return PrefixList(name, f.each("Entries", lambda entry: entry.any_cidr("Cidr")))


def exclusion(f: Fields) -> Exclusion | Gap | None:
    if f.word("State") in ("create-failed", "delete-complete", "disable-complete"):
        return None
    name = f.word("ResourceArn").rpartition("/")[2]
    is_egress_only = f.word("InternetGatewayExclusionMode") == "allow-egress"
    return Exclusion(name, is_egress_only) if name else NOT_SHOWN


def endpoint(f: Fields) -> Endpoint:
    is_lattice = f.word("VpcEndpointType") in ("Resource", "ServiceNetwork")
    name, state = "" if is_lattice else f.text("ServiceName", ""), f.text("State")
    # Such a name resolves to the endpoint only for callers outside the VPC.
    is_for_outside = f.word("ServiceName").endswith(".s3") and (
        f.flag("DnsOptions.PrivateDnsOnlyForInboundResolverEndpoint") is True
    )
    is_nameless = is_for_outside or f.word("VpcEndpointType") == "Gateway"
    return Endpoint(
        id=f.word("VpcEndpointId"),
        service=name if isinstance(name, Gap) else _SERVICE.sub("", name),
        state=state if isinstance(state, Gap) else state.lower(),
        is_interface=f.equals("VpcEndpointType", "Interface", NOT_SHOWN),
        has_private_dns=False if is_nameless else f.flag("PrivateDnsEnabled"),
        security_groups=f.pluck("Groups", "GroupId", ()),
        route_tables=f.texts("RouteTableIds", ()),
        policy=policy(f.raw("PolicyDocument")),
        subnets=f.texts("SubnetIds"),
        tags=f.tags(),
    )


def hosted_zone(f: Fields) -> str:
    return f.word("Name").rstrip(".").removesuffix(".cn")


def interface(f: Fields) -> Interface:
    held = f.pluck("PrivateIpAddresses", "PrivateIpAddress"), f.pluck("Ipv4Prefixes", "Ipv4Prefix")
    return Interface(
        f.word("SubnetId"),
        seen(joined(*held)),
        *map(f.word, ("NetworkInterfaceId", "Status", "Description")),
    )
