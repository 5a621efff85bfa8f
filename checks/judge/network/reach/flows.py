"""Follows a flow both ways through the network ACLs, which are stateless."""

from collections.abc import Callable
from functools import partial

from checks.judge.check import Outcome, PoolSubnet, fail, ok, suspect, warn
from checks.judge.network.reach import paths
from checks.judge.network.reach.legs import HTTPS, LINUX_REPLIES, Leg, acl_allows, acl_of
from checks.judge.network.reach.ranges import is_private
from checks.model.aws.network import Subnet
from checks.model.gap import NOT_SHOWN, Many, if_shown, is_whole, known, need, seen
from checks.model.snapshot import Snapshot

MOST_RANGES = 20
_SOME_VPC = "10.0.0.0/16"
_BEST_LAST = ("fail", "warn", "skipped", "pass")


def to_any(
    s: Snapshot, here: Subnet, subnets: Many[str], goal: str, doubt: str = "", is_ipv6: bool = False
) -> Outcome:
    """To a server that has an address in each of the subnets."""

    def cidr(subnet: Subnet) -> str:
        return need(subnet.ipv6_cidr if is_ipv6 else subnet.cidr)

    outcomes = []
    for there in (paths.subnet_by_id(s, name) for name in subnets):
        legs = [*client(here, cidr(there), LINUX_REPLIES), *server(there, cidr(here))]
        outcomes.append(follow(s, [] if there.id == here.id else legs, goal, doubt))
    worst = min(outcomes, key=rank)
    if worst.status == "fail" and any(outcome.status != "fail" for outcome in outcomes):
        return warn(f"{worst.detail} Another of its subnets can be reached.")
    return worst


def rank(outcome: Outcome) -> int:
    return _BEST_LAST.index(outcome.status)


def as_skipped(detail: str) -> Outcome:
    return Outcome("skipped", detail)


def client(subnet: Subnet, host: str, replies: tuple[int, int]) -> list[Leg]:
    return [Leg(subnet, "out", HTTPS, host), Leg(subnet, "in", replies, host)]


def server(subnet: Subnet, caller: str) -> list[Leg]:
    return [Leg(subnet, "in", HTTPS, caller), Leg(subnet, "out", LINUX_REPLIES, caller)]


def inside(s: Snapshot, used: PoolSubnet, legs: Callable[[str], list[Leg]], goal: str) -> Outcome:
    """A flow to somewhere in the VPC is blocked if it is for every range that may be meant."""
    for address in s.needs.addresses[:MOST_RANGES]:
        outcome = follow(s, legs(f"{address}/32"), goal, sure=False, partly=as_skipped)
        if outcome.status == "warn":
            return outcome
    acl = acl_of(s, used.subnet)
    entries = (*seen(acl.inbound), *seen(acl.outbound))
    # A narrow denial keeps one neighbour out, and says nothing of the VPC.
    named = (e.cidr for e in entries if e.allows or int(e.cidr.partition("/")[2] or 32) <= 16)
    own = known(used.subnet.cidr, "")
    ranges = [*dict.fromkeys(filter(is_private, (own, *named)))][:MOST_RANGES] or [_SOME_VPC]
    outcomes = [follow(s, legs(peer), goal, sure=False, partly=as_skipped) for peer in ranges]
    return max(outcomes, key=rank)


def follow(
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
            is_sure = sure and all(map(is_whole, leg.lists_of(acl)))
            return fail(detail, None, doubt=doubt, sure=is_sure, **values).about(acl)
    if len(answers) < len(legs):
        need(NOT_SHOWN)
    for leg, acl, allowed, _ in answers:
        if allowed is None:
            detail = f"On {leg.subnet}, {acl} allows only part of {leg}."
            return (warn(detail) if doubt else partly(detail)).about(acl)
    through = f"The network ACL {answers[0][1]} lets" if answers else "The network ACLs let"
    return ok(f"{through} nodes reach {goal}, and the replies return.")
