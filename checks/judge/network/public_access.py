"""VPC Block Public Access, which drops traffic at the internet gateway whatever the routes say."""

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, ok
from checks.judge.network.endpoints import MISSING
from checks.judge.network.reach import paths
from checks.judge.network.reach.doubts import dead_end_doubt
from checks.judge.network.routes import NO_ROUTE
from checks.model.aws.network import Exclusion, Subnet, Vpc
from checks.model.gap import Undecided, is_whole, known, need, seen
from checks.model.snapshot import Snapshot

_BOTH_WAYS = "block-bidirectional"
# A route out clears these only if nothing blocks it.
_DECIDED_BY_ROUTES = (NO_ROUTE, MISSING, "api-endpoint-not-private")


@check(
    "block-public-access",
    each_subnet,
    "vpc-blocks-public-access",
    *_DECIDED_BY_ROUTES,
    settles=True,
)
def block_public_access(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    vpc = known(s.network.vpc, Vpc())
    if not (modes := {vpc.block_mode, *(e.block_mode for e in s.network.subnets.seen)} - {""}):
        return None
    if modes == {"off"} and vpc.block_mode:
        return ok(f"Block Public Access is off for {vpc}.")
    way = paths.way_out(s, used.subnet)
    if way.kind in ("none", "blackhole"):
        return None
    edge, via = _edge(s, used.subnet, way)
    mode = edge.block_mode or vpc.block_mode
    if not mode:
        return None
    if mode == "off":
        return ok(f"Block Public Access is off for {edge}.")
    if way.kind == "elsewhere":
        raise Undecided(f"public access is blocked, and the path through {way.target} is not read")
    if way.kind == "nat" and mode != _BOTH_WAYS:
        return ok(f"Block Public Access lets {way.target} out: its mode is {mode}.")
    own = _exclusions(s, edge.id, known(used.subnet.vpc, vpc.id))
    if any(way.kind == "nat" or not each.is_egress_only for each in own):
        return ok(f"{edge} is excluded from Block Public Access.")
    detail = f"{used} leaves through {via}, and Block Public Access is {mode} for {edge}."
    detail += " An egress-only exclusion serves only a NAT gateway." * bool(own)
    doubt = _doubt(s, used, way) or dead_end_doubt(s, used)
    outcome = fail(detail, doubt=doubt, sure=is_whole(s.network.exclusions), subnet=edge.id)
    return outcome.about(edge, mark=mode)


def _edge(s: Snapshot, subnet: Subnet, way: paths.WayOut) -> tuple[Subnet | Vpc, str]:
    """Where the traffic meets the internet gateway, and by what it gets there."""
    if way.kind != "nat":
        return subnet, way.target
    gateway = need(s.network.nat_gateways[way.target])
    if (onward := paths.onward(s, gateway)).kind != "igw" and subnet.block_mode != "off":
        raise Undecided(f"{gateway} does not send straight to an internet gateway")
    home = paths.subnet_by_id(s, gateway.subnet) if gateway.subnet else need(s.network.vpc)
    return home, f"{gateway} and {onward.target}"


def _exclusions(s: Snapshot, *names: str) -> list[Exclusion]:
    return [each for each in seen(s.network.exclusions) if each.resource in names]


def _doubt(s: Snapshot, used: PoolSubnet, way: paths.WayOut) -> str:
    if way.kind == "nat" and _exclusions(s, used.id):
        return "The nodes' subnet is excluded, but the NAT gateway's is not."
    if way.is_inspected:
        return "Its firewall may count as a NAT gateway."
    return "The VPC is shared, so its owner may have an exclusion." * paths.is_shared(s)
