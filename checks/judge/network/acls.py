"""Network ACLs are stateless, so each flow is followed both ways at every subnet's edge."""

from collections.abc import Callable
from functools import partial

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, ok, suspect, warn
from checks.judge.network import paths
from checks.judge.network.firewall import (
    HTTPS,
    LINUX_REPLIES,
    NAT_REPLIES,
    Leg,
    acl_allows,
    acl_of,
    cidrs_of,
    is_private,
)
from checks.model.aws.network import ANYWHERE, Subnet
from checks.model.gap import NOT_SHOWN, Partial, Undecided, if_shown, is_whole, known, need, seen
from checks.model.snapshot import Snapshot

BLOCKED = "network-acl-blocks-nodes"
_DNS, _KUBELET = (53, 53), (10250, 10250)
_SOME_VPC = "10.0.0.0/16"
_MOST_RANGES = 20


@check("acl-cluster-traffic", each_subnet, "network-acl-blocks-cluster-traffic")
def acl_cluster_traffic(s: Snapshot, used: PoolSubnet) -> Outcome:
    def legs(peer: str) -> list[Leg]:
        here = used.subnet
        return [
            Leg(here, "in", _KUBELET, peer),
            *(Leg(here, "out", ports, peer, "udp") for ports in (_DNS, LINUX_REPLIES)),
            *(Leg(here, "in", ports, peer, "udp") for ports in (_DNS, LINUX_REPLIES)),
        ]

    return _inside(s, used, legs, "the kubelets and CoreDNS of other subnets")


@check("acl-api-server", each_subnet, BLOCKED, settles=True)
def acl_api_server(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    if if_shown(lambda: paths.has_private_endpoint(s)) is False:
        return None
    subnets, here = need(s.eks).subnets, used.subnet
    if isinstance(cidrs_of(s, subnets), Partial):
        outcome = _inside(
            s, used, lambda peer: _client(here, peer, LINUX_REPLIES), "the API server"
        )
        return outcome if outcome.is_suspicion else need(NOT_SHOWN)
    outcomes = []
    for there in (paths.subnet_by_id(s, name) for name in subnets):
        legs = [*_client(here, need(there.cidr), LINUX_REPLIES), *_server(there, need(here.cidr))]
        outcomes.append(_follow(s, [] if there.id == here.id else legs, "the API server"))
    if s.is_ipv6 and any(outcome.status != "pass" for outcome in outcomes):
        raise Undecided("IPv4 is limited, and the IPv6 entries of the ACLs are not judged")
    worst = min(outcomes, key=lambda outcome: ("fail", "warn", "pass").index(outcome.status))
    if worst.status == "fail" and any(outcome.status != "fail" for outcome in outcomes):
        return warn(f"{worst.detail} Another of the cluster's subnets can be reached.")
    return worst


@check("acl-internet", each_subnet, BLOCKED, settles=True)
def acl_internet(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    if way and way.kind in ("none", "blackhole"):
        return None
    legs = _client(used.subnet, ANYWHERE, LINUX_REPLIES)
    return _follow(s, legs, "AWS's public APIs", _doubt(s, used), sure=bool(way))


@check("acl-nat-subnet", each_subnet, BLOCKED, settles=True)
def acl_nat_subnet(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    gateway = next(iter(paths.nat_gateways(s, used.subnet)), None)
    if not gateway or (name := need(gateway.subnet)) in ("", used.id):
        return None
    home = known(s.network.subnets[name], Subnet(name))
    inward = if_shown(lambda: _server(home, need(used.subnet.cidr)))
    legs = [*(inward or ()), *_client(home, ANYWHERE, NAT_REPLIES)]
    outcome = _follow(s, legs, f"the internet through {gateway}", _doubt(s, used))
    return outcome if inward or outcome.status != "pass" else need(NOT_SHOWN)


def _doubt(s: Snapshot, used: PoolSubnet) -> str:
    if (way := paths.way_if_shown(s, used.subnet)) and way.kind == "elsewhere":
        return "The subnet routes to another network, which may hold a proxy or endpoints."
    return paths.dead_end_doubt(s, used)


def _client(subnet: Subnet, server: str, replies: tuple[int, int]) -> list[Leg]:
    return [Leg(subnet, "out", HTTPS, server), Leg(subnet, "in", replies, server)]


def _server(subnet: Subnet, client: str) -> list[Leg]:
    return [Leg(subnet, "in", HTTPS, client), Leg(subnet, "out", LINUX_REPLIES, client)]


def _inside(s: Snapshot, used: PoolSubnet, legs: Callable[[str], list[Leg]], goal: str) -> Outcome:
    """A flow to somewhere in the VPC is blocked if it is for every range that may be meant."""
    for address in s.needs.addresses[:_MOST_RANGES]:
        outcome = _follow(s, legs(f"{address}/32"), goal, sure=False, partly=ok)
        if outcome.status != "pass":
            return outcome
    acl = acl_of(s, used.subnet)
    entries = (*seen(acl.inbound), *seen(acl.outbound))
    # A narrow denial keeps one neighbour out, and says nothing of the VPC.
    named = (e.cidr for e in entries if e.allows or int(e.cidr.partition("/")[2] or 32) <= 16)
    own = known(used.subnet.cidr, "")
    ranges = [*dict.fromkeys(filter(is_private, (own, *named)))][:_MOST_RANGES] or [_SOME_VPC]
    outcomes = [_follow(s, legs(peer), goal, sure=False, partly=ok) for peer in ranges]
    return max(outcomes, key=lambda outcome: outcome.status == "pass")


def _follow(
    s: Snapshot,
    legs: list[Leg],
    goal: str,
    doubt: str = "",
    *,
    sure: bool = True,
    partly: Callable[[str], Outcome] = suspect,
) -> Outcome:
    shown = [(leg, if_shown(partial(acl_allows, s, leg))) for leg in legs]
    answers = [(leg, acl_of(s, leg.subnet), *answer) for leg, answer in shown if answer]
    for leg, acl, allowed, rule in answers:
        if allowed is False:
            values = {} if leg.subnet.stands_in else {"subnet": leg.subnet.id}
            detail = f"On {leg.subnet}, {acl} denies {leg} by {rule}, which cuts off {goal}."
            # An entry that is left out may come first.
            is_sure = sure and is_whole(acl.inbound) and is_whole(acl.outbound)
            return fail(detail, None, doubt=doubt, sure=is_sure, **values).about(acl)
    if len(answers) < len(legs):
        need(NOT_SHOWN)
    for leg, acl, allowed, _ in answers:
        if allowed is None:
            detail = f"On {leg.subnet}, {acl} allows only part of {leg}."
            return (warn(detail) if doubt else partly(detail)).about(acl)
    through = f"The network ACL {answers[0][1]} lets" if answers else "The network ACLs let"
    return ok(f"{through} nodes reach {goal}, and the replies return.")
