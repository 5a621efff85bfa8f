"""VPC endpoints, which are all that a subnet without a default route has."""

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, listed, ok, warn
from checks.judge.network import paths
from checks.judge.network.dns import own_servers
from checks.judge.network.firewall import admit_by_group, groups_allow, node_groups
from checks.model.gap import Json, need
from checks.model.snapshot import Snapshot

MISSING = "vpc-endpoint-missing"
_INTERFACES = ("ec2", "ecr.api", "ecr.dkr", "sts")


def _relies_on_endpoints(s: Snapshot, place: PoolSubnet) -> bool:
    return paths.way_out(s, place.subnet).kind == "none" and paths.is_built_on_endpoints(s)


@check("vpc-endpoints", each_subnet, MISSING, settles=True)
def vpc_endpoints(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if not _relies_on_endpoints(s, place):
        has_route = paths.way_out(s, place.subnet).kind in ("nat", "igw")
        return ok(f"{place.id} has a default route and needs no endpoint.") if has_route else None
    if missing := [name for name in paths.NEEDED_ENDPOINTS if not paths.endpoints_for(s, name)]:
        return fail(
            f"{place.id} has no default route, and the VPC has no endpoint for {listed(missing)}.",
            doubt=paths.detour_doubt(s, place),
        )
    if not paths.endpoints_for(s, "sts"):
        return warn("The VPC has no sts endpoint: nodes join, but pods cannot use IRSA roles.")
    return ok("The VPC has endpoints for ec2, ecr.api, ecr.dkr, s3 and sts.")


@check("s3-endpoint-route", each_subnet, MISSING, settles=True)
def s3_endpoint_route(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if not _relies_on_endpoints(s, place) or not (found := paths.endpoints_for(s, "s3")):
        return None
    table = paths.route_table(s, place.subnet)["RouteTableId"]
    for endpoint in found:
        is_interface = endpoint.get("VpcEndpointType") == "Interface"
        if is_interface or table in endpoint.get("RouteTableIds", ()):
            return ok(f"{place.id} reaches S3 through {endpoint['VpcEndpointId']}.")
    return fail(
        f"The S3 gateway {found[0]['VpcEndpointId']} is not attached to {table}, the route table "
        f"of {place.id}, so image layers cannot be pulled.",
        doubt=paths.detour_doubt(s, place),
    )


@check("endpoint-private-dns", each_subnet, "vpc-endpoint-private-dns-off", settles=True)
def endpoint_private_dns(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if not _relies_on_endpoints(s, place):
        return None
    for service in _INTERFACES[:3]:
        found = paths.endpoints_for(s, service)
        if not found or any(endpoint.get("PrivateDnsEnabled") for endpoint in found):
            continue
        host = ".".join([*reversed(service.split(".")), s.cluster.region, "amazonaws.com"])
        zones = [
            zone["Name"].rstrip(".").removesuffix(".cn") for zone in need(s.network.hosted_zones)
        ]
        if not any(f".{host}".endswith(f".{zone}") for zone in zones):
            doubt = "The VPC's own DNS servers may resolve it." if own_servers(s) else ""
            return fail(
                f"{found[0]['VpcEndpointId']} ({service}) has private DNS off, and no private "
                f"hosted zone of the VPC covers {host}.",
                doubt=doubt or paths.detour_doubt(s, place),
            )
    return ok("The endpoints' service names resolve inside the VPC.")


@check("endpoint-security-groups", each_subnet, "vpc-endpoint-blocks-nodes", settles=True)
def endpoint_security_groups(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    """With private DNS an endpoint takes the traffic even where there is a NAT gateway."""
    used: list[tuple[str, Json]] = [
        (service, endpoint)
        for service in _INTERFACES
        for endpoint in paths.endpoints_for(s, service)
        if endpoint.get("PrivateDnsEnabled") and endpoint.get("Groups")
    ]
    for service, endpoint in used:
        groups = [group["GroupId"] for group in endpoint["Groups"]]
        if groups_allow(s, groups, "in", 443, [place.cidr]):
            continue
        nodes = node_groups(s, place.pool) if admit_by_group(s, groups) else []
        allowed = groups_allow(s, groups, "in", 443, [place.cidr], nodes)
        what = f"{listed(groups)} on {endpoint['VpcEndpointId']} ({service})"
        if allowed is None:
            return warn(f"{what} may admit only part of {place.cidr} on 443.")
        if not allowed:
            only_pods = "Nodes join without it, but IRSA needs it." if service == "sts" else ""
            return fail(
                f"{what} does not admit TCP 443 from {place.id} ({place.cidr}).",
                doubt=only_pods or paths.proxy_doubt(place.pool),
            )
    return ok(f"The interface endpoints admit {place.id} on 443.") if used else None
