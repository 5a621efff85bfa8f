"""Routes to networks other than the internet, and ranges that clash."""

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, possible, the_cluster
from checks.judge.network.reach import paths
from checks.judge.network.reach.ranges import overlaps, spelled_out
from checks.model.aws.network import Subnet, Vpc
from checks.model.gap import known, need, seen
from checks.model.snapshot import Snapshot

_DOCKER = "172.17.0.0/16"


@check("service-range", each_subnet, "service-cidr-overlaps-network")
def service_range(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    services, table = need(need(s.eks).service_cidr), paths.route_table(s, used.subnet)
    for route in table.routes:
        for cidr in seen(spelled_out(s, route.destination)):
            # A route for a whole private range says nothing of what is in use there.
            if overlaps(cidr, services) and int(cidr.split("/")[-1]) > 12:
                detail = f"{table} routes {cidr}, which overlaps the Services' {services}."
                return possible(detail).about(s.cluster.name, table, mark=route.destination)
    return None


@check("other-routes", each_subnet, "route-to-network-blackholed")
def other_routes(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    table = paths.route_table(s, used.subnet)
    for route in table.routes:
        if route.is_blackhole is True and not route.destination.endswith(("/0", "/1")):
            target = known(route.target, "") or "its target"
            detail = (
                f"The route to {route.destination} in {table} is a blackhole: {target} is gone."
            )
            return possible(detail).about(table, mark="blackhole")
    return None


@check("docker-range", the_cluster, "vpc-cidr-overlaps-docker-bridge")
def docker_range(s: Snapshot, _: str) -> Outcome | None:
    parts: list[Vpc | Subnet] = [need(s.network.vpc), *s.network.subnets.seen]
    for part in parts:
        if overlaps(cidr := known(part.cidr, ""), _DOCKER):
            return possible(f"{part} has {cidr}, which overlaps {_DOCKER}.").about(part, mark=cidr)
    return None
