"""Whether security groups let a flow through. None is "cannot tell"."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from checks.judge.check import Outcome, warn
from checks.judge.network.reach.ranges import (
    has_private_part,
    is_covered,
    ranges_of,
    spelled_out,
    touches,
)
from checks.model.aws.network import ANYWHERE, ANYWHERE_IPV6, GroupRule, SecurityGroup, Subnet
from checks.model.aws.pools import Pool
from checks.model.aws.uses import use_of
from checks.model.gap import (
    NOT_SHOWN,
    UNLISTED,
    Many,
    Partial,
    Undecided,
    if_shown,
    is_whole,
    known,
    like,
    need,
    seen,
)
from checks.model.result import listed
from checks.model.snapshot import Snapshot

Direction = Literal["in", "out"]
_IN_A_REPLY = {"in": "IpPermissions", "out": "IpPermissionsEgress"}
_IN_A_CONFIG = {"in": "ingress", "out": "egress"}


@dataclass(frozen=True)
class Party:
    """One end of a flow."""

    groups: Many[str] = ()  # or the prefix list by which rules name it
    cidrs: Many[str] = ()
    is_ipv6: bool = False


INTERNET = Party(cidrs=(ANYWHERE,))


def cidrs_of(s: Snapshot, subnets: Many[str], is_ipv6: bool = False) -> Many[str]:
    def cidr(name: str) -> str | None:
        subnet = if_shown(lambda: s.network.subnets[name]) or Subnet()
        return if_shown(lambda: subnet.ipv6_cidr if is_ipv6 else subnet.cidr)

    found = list(map(cidr, seen(subnets)))
    return like(subnets if all(found) and found else UNLISTED, filter(None, found))


def control_plane(s: Snapshot, is_ipv6: bool = False) -> Party:
    cluster = need(s.eks)
    if cluster.security_groups == ():
        raise Undecided("EKS names no security group for the cluster")
    return Party(cluster.security_groups, cidrs_of(s, cluster.subnets, is_ipv6), is_ipv6)


def security_groups_of(s: Snapshot, pool: Pool) -> Many[str]:
    if (own := need(pool.launch).security_groups) != ():
        return own
    if pool.kind == "managed":
        if (group := if_shown(lambda: need(s.eks).cluster_group)) != "":
            return (group,) if group else UNLISTED
    elif pool.running and pool.running[0].launch.security_groups != ():
        return pool.running[0].launch.security_groups
    if pool.kind == "unseen":
        return UNLISTED
    raise Undecided(f"the security groups of {pool} are not known")


def nodes_of(s: Snapshot, pool: Pool, is_ipv6: bool = False) -> Party:
    return Party(security_groups_of(s, pool), cidrs_of(s, pool.subnets, is_ipv6), is_ipv6)


def shown_groups(s: Snapshot, groups: Many[str]) -> list[SecurityGroup]:
    found = (s.network.security_groups[name] for name in seen(groups))
    return [need(group) for group in found if group != NOT_SHOWN] or [need(NOT_SHOWN)]


def named(s: Snapshot, groups: Many[str]) -> str:
    found = (known(s.network.security_groups[name], SecurityGroup(name)) for name in seen(groups))
    return listed(found)


def is_all_shown(s: Snapshot, groups: Many[str], peer: Party) -> bool:
    """Whether a flow that no rule allows is surely blocked."""
    if isinstance(groups, Partial) or isinstance(peer.groups, Partial):
        return False
    return all(s.network.security_groups[name] != NOT_SHOWN for name in groups)


def admit_by_group(s: Snapshot, groups: Many[str]) -> bool:
    """If not, which groups the sender has makes no difference."""
    rules = (rule for group in shown_groups(s, groups) for rule in group.inbound)
    return any(known(rule.peer, "sg-").startswith("sg-") for rule in rules)


def groups_allow(
    s: Snapshot,
    groups: Many[str],
    direction: Direction,
    port: int,
    peer: Party,
    protocol: str = "tcp",
) -> bool | None:
    """True needs every one of the peer's ranges. A rule for what may be the peer is undecided."""
    shown = shown_groups(s, groups)
    lists = [group.inbound if direction == "in" else group.outbound for group in shown]
    rules = [rule for each in lists for rule in seen(each) if _covers(rule, protocol, port)]
    clear = [rule.peer for rule in rules if NOT_SHOWN not in (rule.protocol, rule.ports)]
    names = [name for name in clear if isinstance(name, str)]
    spelled = [spelled_out(s, name) for name in names]
    cidrs = [cidr for each in spelled for cidr in seen(each)]
    allowed, peers = ranges_of(cidrs), ranges_of(seen(peer.cidrs))
    if (ANYWHERE_IPV6 if peer.is_ipv6 else ANYWHERE) in cidrs or {*names} & {*seen(peer.groups)}:
        return True
    if peers and all(is_covered(each, allowed) for each in peers):
        return is_whole(peer.cidrs) or need(NOT_SHOWN)
    # EKS's own group lets everything out, and in from itself, unless someone changed it.
    own = known(s.known_eks.cluster_group, "")
    is_own_unseen = own in seen(groups) and s.network.security_groups[own] == NOT_SHOWN
    if (
        len(names) < len(rules)
        or any(isinstance(each, Partial) for each in lists)
        or any(_may_be(s, rule, peer) for rule in rules)
        or (is_own_unseen and (direction == "out" or own in seen(peer.groups)))
    ):
        need(NOT_SHOWN)
    is_unread = any(isinstance(each, Partial) for each in spelled)
    may_use_ipv6 = s.is_ipv6 and not peer.is_ipv6 and any(":" in cidr for cidr in cidrs)
    if is_unread or may_use_ipv6 or any(touches(cidr, each) for cidr in allowed for each in peers):
        return None
    return False


def in_part(s: Snapshot, groups: Iterable[str], detail: str) -> Outcome:
    """For a flow that is neither allowed nor blocked. A list that was refused skips the check."""
    for group in shown_groups(s, tuple(groups)):
        for rule in (*seen(group.inbound), *seen(group.outbound)):
            is_whole(spelled_out(s, known(rule.peer, "")))
    return warn(f"{detail} only for part of the addresses, or by a prefix list that is not shown.")


def on_groups(s: Snapshot, outcome: Outcome, party: Party, direction: Direction) -> Outcome:
    """Ties the outcome to the groups that lack a rule."""
    groups = shown_groups(s, party.groups)
    outcome = replace(outcome, values={"security_group": groups[0].id})
    return outcome.about(*groups, mark=(_IN_A_CONFIG if s.config else _IN_A_REPLY)[direction])


def allowed_peers(groups: list[SecurityGroup], direction: Direction, port: int) -> list[str]:
    """Who may come in, or be called, on a TCP port."""
    lists = (group.inbound if direction == "in" else group.outbound for group in groups)
    rules = (rule for each in lists for rule in each if _covers(rule, "tcp", port))
    return [*dict.fromkeys(need(rule.peer) for rule in rules)]


def _covers(rule: GroupRule, protocol: str, port: int) -> bool:
    first, last = known(rule.ports, (port, port))
    return rule.protocol in ("all", protocol, NOT_SHOWN) and first <= port <= last


def _may_be(s: Snapshot, rule: GroupRule, peer: Party) -> bool:
    name = known(rule.peer, "")
    if use_of(rule.note) == "other":
        return False
    if name.startswith("sg-"):
        return isinstance(peer.groups, Partial) and s.network.security_groups[name] == NOT_SHOWN
    cidrs = seen(spelled_out(s, name))
    is_inside = any(":" in each if peer.is_ipv6 else has_private_part(each) for each in cidrs)
    return is_inside and isinstance(peer.cidrs, Partial) and not seen(peer.cidrs)
