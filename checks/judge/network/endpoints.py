"""VPC endpoints, which are all that a subnet without a default route has."""

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, ok, possible, warn
from checks.judge.network.reach import paths, services
from checks.judge.network.reach.doubts import bypass_doubt, detour_doubt, hub_doubt, unless_proxied
from checks.judge.network.reach.group_rules import (
    Party,
    admit_by_group,
    cidrs_of,
    groups_allow,
    in_part,
    is_all_shown,
    named,
    security_groups_of,
    shown_groups,
)
from checks.judge.network.routes import NO_ROUTE
from checks.judge.nodes.booting import asks_eks
from checks.judge.nodes.images import template_of
from checks.model.aws.network import Endpoint, Vpc
from checks.model.aws.pools import Pool
from checks.model.gap import NOT_SHOWN, Undecided, if_shown, is_absent, known, like, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

MISSING = "vpc-endpoint-missing"
_OF_ADDONS = {"autoscaling", "elasticloadbalancing", "logs", "ssm"}
_OF_ECR = {"ecr.api", "ecr.dkr"}


def _relies_on_endpoints(s: Snapshot, used: PoolSubnet) -> bool:
    """Or may, as far as is shown."""
    way = paths.way_if_shown(s, used.subnet)
    return (not way or way.kind == "none") and paths.is_built_on_endpoints(s)


def _cut_off(s: Snapshot, used: PoolSubnet, detail: str, *, sure: bool = True) -> Outcome:
    is_routeless = bool(paths.way_if_shown(s, used.subnet))
    outcome = fail(detail, doubt=detour_doubt(s, used), sure=sure and is_routeless)
    return unless_proxied(s, used.pool, outcome)


def _serves_s3(s: Snapshot, used: PoolSubnet, endpoint: Endpoint) -> bool:
    if endpoint.is_interface is True:
        return endpoint.has_private_dns is not False
    tables = endpoint.route_tables
    return bool(tables) and paths.route_table(s, used.subnet).id in tables


def _may_be_interface(endpoint: Endpoint) -> bool:
    return known(
        endpoint.is_interface, bool(seen(endpoint.subnets) or seen(endpoint.security_groups))
    )


@check("s3-endpoint-route", each_subnet, MISSING, settles=True)
def s3_endpoint_route(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    is_built = if_shown(lambda: paths.is_built_on_endpoints(s))
    if (way and way.kind != "none") or (is_built is False and "s3" not in s.needs.services):
        return None
    if not (found := paths.endpoints_for(s, "s3")):
        return None
    if serving := [each for each in found if _serves_s3(s, used, each)]:
        return ok(f"{used} reaches S3 through {serving[0]}.")
    if any(map(_may_be_interface, found)):
        return None  # endpoint-private-dns has the answer
    table = f"{way.table}, the route table of {used}" if way else "any route table"
    detail = (
        f"The S3 gateway endpoint {found[0]} is not associated with {table}, so image layers "
        "cannot be pulled."
    )
    is_sure = bool(is_built) and all(each.is_interface is False for each in found)
    outcome = _cut_off(s, used, detail, sure=is_sure)
    return outcome.about(found[0], *([way.table] if way else []), mark="RouteTableIds")


@check("endpoint-private-dns", each_subnet, "vpc-endpoint-private-dns-off", settles=True)
def endpoint_private_dns(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    if way and not _relies_on_endpoints(s, used):
        return None
    wanted = {*services.of_nodes(s, used.pool), *s.needs.services, *(() if way else ("sts",))}
    public = [found for name in sorted(wanted) if (found := _unnamed(s, used, name))]
    zones = if_shown(lambda: list(s.network.hosted_zones)) if public else []
    for endpoint in public:
        host = _host(s, need(endpoint.service))
        if any(f".{host}".endswith(f".{zone}") for zone in zones or ()):
            continue
        lack = "so" if zones is None else "and no private hosted zone of the VPC covers it, so"
        detail = f"{endpoint} ({endpoint.service}) has private DNS off, {lack} {host} stays public."
        if if_shown(lambda: paths.own_dns_servers(s)):
            return warn(f"{detail} The VPC's own DNS servers may resolve it.")
        # Route 53 does not list the zones that a Profile gives the VPC, nor forwarding rules.
        outcome = _cut_off(
            s, used, detail, sure=zones is not None and not used.pool.may_have_joined
        )
        return outcome.about(endpoint, mark="PrivateDnsEnabled")
    if public:
        raise Undecided(
            f"the records of the hosted zone that stands in for {public[0]} are not read"
        )
    if not (paths.is_built_on_endpoints(s) and list(s.network.endpoints)):
        return None
    if if_shown(lambda: paths.own_dns_servers(s)):
        raise Undecided("the VPC's own DNS servers may not resolve the endpoints' private names")
    return ok("The endpoints' service names resolve inside the VPC.")


def _unnamed(s: Snapshot, used: PoolSubnet, service: str) -> Endpoint | None:
    """An interface endpoint of the service, if none of them has the service's name."""
    found = paths.seen_endpoints_for(s, service)
    if service == "s3":
        interfaces = [each for each in found if each.is_interface is True]
        is_served = not interfaces or any(_serves_s3(s, used, each) for each in found)
        return None if is_served else interfaces[0]
    found = [each for each in found if each.is_interface is not False]
    return found[0] if found and not any(each.has_private_dns for each in found) else None


def _host(s: Snapshot, service: str) -> str:
    domain = "api.aws" if service == "eks-auth" else "amazonaws.com"
    return ".".join([*reversed(service.split(".")), s.cluster.region or "REGION", domain])


@check("endpoint-security-groups", each_subnet, "vpc-endpoint-blocks-nodes", settles=True)
def endpoint_security_groups(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    """With private DNS an endpoint takes the traffic even where there is a NAT gateway."""
    needed = (*services.of_nodes(s, used.pool), *s.needs.services, NOT_SHOWN)
    spare = {k: loss for k, loss in services.of_pods(s, used.pool).items() if k not in needed}
    cidrs, admitted = cidrs_of(s, (used.subnet.id,)), None
    # What stops nodes comes first, and a list that is cut still ends the search undecided.
    endpoints = s.network.endpoints
    for endpoint in like(endpoints, sorted(seen(endpoints), key=lambda e: e.service in spare)):
        groups = endpoint.security_groups
        is_used = endpoint.service in (*needed, *spare) and endpoint.has_private_dns is not False
        if not (is_used and endpoint.works and groups):
            continue
        admitted = ok(f"The interface endpoints admit {used} on 443.")
        if groups_allow(s, groups, "in", 443, Party((), cidrs)):
            continue
        nodes = Party(security_groups_of(s, used.pool) if admit_by_group(s, groups) else (), cidrs)
        allowed = groups_allow(s, groups, "in", 443, nodes)
        service = known(endpoint.service, "")
        what = named(s, groups) + (f" on {endpoint} ({service})" if service else "")
        source = f"{used} ({listed(seen(cidrs))})" if seen(cidrs) else "the nodes"
        if allowed is None:
            return in_part(s, seen(groups), f"{what} admits {source} on 443")
        if not allowed:
            only_pods = f"Nodes may join, but {spare[service]}." if service in spare else ""
            return fail(
                f"{what} does not admit TCP 443 from {source}.",
                doubt=only_pods or bypass_doubt(s, used.pool),
                sure=is_all_shown(s, groups, nodes) and endpoint.has_private_dns is True,
            ).about(
                *shown_groups(s, groups), endpoint, mark="ingress" if s.config else "IpPermissions"
            )
    admitted = admitted or _without_interfaces(s, used)
    if admitted and paths.is_shared(s):
        raise Undecided("in a shared VPC, the owner's endpoints are not visible")
    return admitted


def _without_interfaces(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    if not way or way.kind not in ("nat", "igw") or hub_doubt(s, used.subnet):
        return None
    has_none = all(each.is_interface is False for each in s.network.endpoints)
    return ok("The VPC has no interface endpoint that could shut nodes out.") if has_none else None


# A list may show only what someone looked for, so what it holds is judged before what it lacks.
@check("vpc-endpoints", each_subnet, MISSING, NO_ROUTE, settles=True)
def vpc_endpoints(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    if way and not _relies_on_endpoints(s, used):
        has_route = way.kind not in ("none", "blackhole") and paths.leads_out(s, used.subnet)
        return ok(f"{used} has a way out and needs no endpoint.") if has_route else None
    vpc = known(s.network.vpc, Vpc()).id
    wanted = dict.fromkeys((*s.needs.services, *services.of_nodes(s, used.pool)))
    if missing := [name for name in wanted if not paths.endpoints_for(s, name)]:
        return _lacking(s, used, missing, vpc)
    if asks_eks(used.pool) and not paths.endpoints_for(s, "eks"):
        detail = (
            f"{used.pool} gives bootstrap.sh no `--apiserver-endpoint` and `--b64-cluster-ca`, so "
            f"it calls DescribeCluster; {used} has no default route, and the VPC no eks endpoint."
        )
        outcome = _cut_off(s, used, detail, sure=not used.pool.may_have_joined)
        outcome = outcome.about(used.pool.name, *template_of(used.pool))
        return outcome.about(mark="/etc/eks/bootstrap.sh|userdata")
    for each in s.network.endpoints:
        if each.service in wanted and each.is_interface is True and each.subnets == ():
            detail = f"The {each.service} endpoint {each} is in no subnet, so it has no address."
            outcome = _cut_off(s, used, detail) if used.pool.is_planned else possible(detail)
            return outcome.about(each, mark="SubnetIds")
    return _for_pods(s, used.pool, vpc or "the VPC")


def _lacking(s: Snapshot, used: PoolSubnet, missing: list[str], vpc: str) -> Outcome:
    if not (missing := [name for name in missing if name not in paths.served(s)]):
        raise Undecided("some services have only a FIPS endpoint, which nodes may not ask for")
    unready = [each for each in s.network.endpoints if each.service in missing]
    detail = f"{vpc or 'the VPC'} has no endpoint for {listed(missing)}"
    detail += "".join(f" that works: {each} is {each.state}" for each in unready[:1])
    is_routeless = bool(paths.way_if_shown(s, used.subnet))
    detail = f"{used} has no default route, and {detail}." if is_routeless else f"{detail}."
    if (name := services.of_cni(s, used.pool)) in missing:
        detail += f" The VPC CNI gets its credentials from {name}."
    is_guess = not paths.is_built_on_endpoints(s) and not unready
    # A cluster that is not EKS may take its images from anywhere, and so may nodes that run.
    is_mirrored = used.pool.may_have_joined and _OF_ECR <= {*missing} <= {*_OF_ECR, "s3"}
    is_sure = not ({*missing} <= _OF_ADDONS or is_absent(s.eks) or is_mirrored)
    outcome = possible(detail) if is_guess else _cut_off(s, used, detail, sure=is_sure)
    return outcome.about(*unready[:1], vpc)


def _for_pods(s: Snapshot, pool: Pool, vpc: str) -> Outcome:
    """Once the nodes have all that they are known to need."""
    spare = services.of_pods(s, pool)
    if lacking := [name for name in spare if not paths.endpoints_for(s, name)]:
        losses = "; ".join(spare[name] for name in lacking)
        is_idle = pool.has_joined and not services.of_roles(s) & {*lacking}
        return (possible if is_idle else warn)(
            f"{vpc} has no endpoint for {listed(lacking)}, so {losses}."
        )
    if "FIPS" in known(pool.nodegroup.ami_type, "") and all(
        each.service == each.plain_service for each in s.network.endpoints
    ):
        raise Undecided(f"{pool} has a FIPS AMI, which may ask for FIPS endpoints that {vpc} lacks")
    if not pool.is_auto_mode:  # what could not be read may call for one more
        if not all(paths.endpoints_for(s, name) for name in ("sts", "eks-auth")):
            if_shown(lambda: s.identity.cni_role)
        if pool.kind != "managed" and not paths.endpoints_for(s, "eks"):
            if_shown(lambda: need(pool.launch).user_data)
    return ok(f"{vpc} has endpoints for {', '.join((*services.of_nodes(s, pool), *spare))}.")
