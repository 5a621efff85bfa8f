"""Network ACLs are stateless, so each flow is followed both ways at every subnet's edge."""

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, ok, warn
from checks.judge.network import paths
from checks.judge.network.firewall import (
    HTTPS,
    INTERNET,
    LINUX_REPLIES,
    NAT_REPLIES,
    Leg,
    acl_allows,
)
from checks.model.gap import Undecided, need
from checks.model.snapshot import Snapshot

BLOCKED = "network-acl-blocks-nodes"


@check("acl-api-server", each_subnet, BLOCKED, settles=True)
def acl_api_server(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if not paths.has_private_endpoint(s):
        return None
    outcomes = []
    for name in need(s.eks)["resourcesVpcConfig"]["subnetIds"]:
        cidr = paths.subnet_by_id(s, name)["CidrBlock"]
        legs = [*_client(place.id, cidr, LINUX_REPLIES), *_server(name, place.cidr)]
        outcomes.append(_follow(s, [] if name == place.id else legs, "the API server"))
    if s.is_ipv6 and any(outcome.status != "pass" for outcome in outcomes):
        raise Undecided("IPv4 is limited, and the IPv6 entries of the ACLs are not judged")
    worst = min(outcomes, key=lambda outcome: ("fail", "warn", "pass").index(outcome.status))
    if worst.status == "fail" and any(outcome.status != "fail" for outcome in outcomes):
        return warn(f"{worst.detail} Another of the cluster's subnets can be reached.")
    return worst


@check("acl-internet", each_subnet, BLOCKED, settles=True)
def acl_internet(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if paths.way_out(s, place.subnet).kind in ("none", "blackhole"):
        return None
    legs = _client(place.id, INTERNET, LINUX_REPLIES)
    return _follow(s, legs, "AWS's public APIs", _doubt(s, place))


@check("acl-nat-subnet", each_subnet, BLOCKED, settles=True)
def acl_nat_subnet(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    way = paths.way_out(s, place.subnet)
    home = paths.nat_gateway(s, way.target).get("SubnetId") if way.kind == "nat" else None
    if not home or home == place.id:
        return None
    legs = [*_server(home, place.cidr), *_client(home, INTERNET, NAT_REPLIES)]
    return _follow(s, legs, f"the internet through {way.target}", _doubt(s, place))


def _doubt(s: Snapshot, place: PoolSubnet) -> str:
    if paths.way_out(s, place.subnet).kind == "elsewhere":
        return "The subnet routes to another network, which may hold a proxy or endpoints."
    return paths.dead_end_doubt(s, place)


def _client(subnet: str, server: str, replies: tuple[int, int]) -> list[Leg]:
    return [Leg(subnet, "out", HTTPS, server), Leg(subnet, "in", replies, server)]


def _server(subnet: str, client: str) -> list[Leg]:
    return [Leg(subnet, "in", HTTPS, client), Leg(subnet, "out", LINUX_REPLIES, client)]


def _follow(s: Snapshot, legs: list[Leg], goal: str, doubt: str = "") -> Outcome:
    answers = [(leg, *acl_allows(s, leg)) for leg in legs]
    for leg, allowed, acl in answers:
        if allowed is False:
            detail = f"On {leg.subnet}, {acl} denies {leg}, which cuts nodes off from {goal}."
            return fail(detail, doubt=doubt, subnet=leg.subnet)
    for leg, allowed, acl in answers:
        if allowed is None:
            return warn(f"On {leg.subnet}, {acl} allows only part of {leg}.")
    return ok(f"The network ACLs let nodes reach {goal}, and the replies return.")
