"""Who may use the parts of a network that are shown without a node group."""

import re
from dataclasses import replace

from checks.model.aws.launches import Launch
from checks.model.aws.network import ANYWHERE, Acl, Endpoint, RouteTable, SecurityGroup, Subnet
from checks.model.aws.pools import Pool
from checks.model.aws.tags import DISCOVERY
from checks.model.aws.uses import Use, use_of
from checks.model.gap import NOT_SHOWN, UNLISTED, ById, Gap, Many, Partial, known, like, seen
from checks.model.snapshot import Snapshot
from checks.sources.aws.mappers.fields import Fields
from checks.sources.aws.pasted.network import Linked, with_subnets
from checks.sources.aws.pasted.shown import Shown

# Nodes are taken to be in the subnets of the first rank that is shown.
_RANKS: dict[Use, int] = {"nodes": 0, "": 0, "public": 1, "control-plane": 1}
_UNLIKELY = 2
_MAY_HOLD_NODES = re.compile(r"(?i)priv|pod|app|eks|k8s|kube|compute|^$")
_TINY = ("/27", "/28")


def with_network_users(s: Snapshot, shown: Shown) -> Snapshot:
    s, groups = _with_group_users(s, shown)
    claimed = [name for pool in s.pools for name in seen(pool.subnets)]
    own = [] if claimed else _likely_subnets(s, shown)
    network = s.network
    tables, of_tables = _with_users(network.route_tables, claimed or own)
    acls, of_acls = _with_users(network.acls, claimed or own or of_tables)
    own += [*of_tables, *of_acls]
    is_described = bool(shown.of("eks:DescribeCluster") or seen(network.endpoints))
    needs_a_subnet = is_described or network.nat_gateways.found or shown.told("node_cidr")
    own += [""] if needs_a_subnet and not own and not claimed else []
    if not own and not network.security_groups.found:
        return s
    cidr = Fields({"range": shown.one("node_cidr")}).cidr("range")
    stand_ins = {name: Subnet(name, cidr, stands_in=True) for name in own}
    stand_ins |= {name: Subnet(name) for name in own if name.startswith("subnet-")}
    subnets = ById({**stand_ins, **network.subnets.found})
    offered = tuple(each.id for each in s.compute.types.seen if each.zones != UNLISTED)
    pool = Pool(
        subnets=tuple(own),
        launch=Launch(security_groups=groups, public_ip=_public_ip(s)),
        instance_types=offered,
        presumed=True,
    )
    is_needed = own or seen(groups) or not _knows_node_groups(s)
    network = replace(network, subnets=subnets, route_tables=tables, acls=acls)
    return replace(s, network=network, pools=(*s.pools, pool) if is_needed else s.pools)


def _public_ip(s: Snapshot) -> bool | Gap | None:
    """As the one launch template in the paste has it."""
    launches = [pool.known_launch for pool in s.pools if pool.known_launch.template.id]
    return launches[0].public_ip if len(launches) == 1 else NOT_SHOWN


def _with_users(found: Many[Linked], subnets: list[str]) -> tuple[Many[Linked], list[str]]:
    """A table or ACL whose subnets are left out gets the nodes', or one that stands in for them."""
    items: tuple[Linked, ...] = seen(found)
    if len(items) == 1 and subnets and not {*seen(items[0].subnets)} & {*subnets}:
        is_open = isinstance(items[0].subnets, Partial) or _is_main(items[0])
        return (like(found, [with_subnets(items[0], *subnets)]) if is_open else found), []

    def lacks_users(each: Linked) -> bool:
        may_serve_nodes = use_of(each.name) in ("nodes", "", "public") and not _is_main(each)
        is_open = isinstance(each.subnets, Partial) and may_serve_nodes
        return not seen(each.subnets) and (is_open or len(items) == 1)

    linked = [with_subnets(each, each.id) if lacks_users(each) else each for each in items]
    return like(found, linked), [each.id for each in items if lacks_users(each)]


def _is_main(resource: RouteTable | Acl) -> bool:
    is_called_so = bool(re.search(r"\b(?:main|default)$", resource.name))
    return is_called_so or (isinstance(resource, RouteTable) and resource.is_main)


def _likely_subnets(s: Snapshot, shown: Shown) -> list[str]:
    network = s.network
    tables, acls = network.tables_by_subnet, network.acls_by_subnet
    homes = {gateway.subnet for gateway in network.nat_gateways.seen}
    told = [name for name in shown.told("subnet") if tables or network.subnets[name] != NOT_SHOWN]
    subnets = [known(network.subnets[name], Subnet(name)) for name in told]
    subnets += network.subnets.seen

    def use_by_name(subnet: Subnet) -> Use:
        # Tools name every subnet after the cluster.
        parts = (subnet, tables.get(subnet.id, RouteTable()))
        names = (re.sub("(?i)cluster", "", each.name) for each in parts)
        return use_of(*names, apart_from=s.cluster.name)

    has_named = "nodes" in map(use_by_name, subnets)
    assigning = {each.maps_public_ip for each in subnets if use_by_name(each) == "public"}
    may_be_public = bool(shown.told("public_nodes")) or assigning >= {True, False}

    def rank(subnet: Subnet) -> int:
        table, use = tables.get(subnet.id, RouteTable()), use_by_name(subnet)
        if not use and has_named and not _MAY_HOLD_NODES.search(subnet.name + table.name):
            use = "other"
        if use == "public" and may_be_public:
            return 0
        if subnet.tag(DISCOVERY) or (subnet.id in told and use != "other"):
            return 0
        if use == "public" and isinstance(table.routes, tuple):
            is_cut_off = ANYWHERE not in (
                r.destination for r in table.routes if r.is_blackhole is not True
            )
            return int(not is_cut_off)  # it would hold the NAT gateway
        if not use and use_of(acls.get(subnet.id, Acl()).name) == "other":
            return _UNLIKELY
        is_minor = known(subnet.cidr, "").endswith(_TINY) or subnet.tag("kubernetes.io/role/elb")
        return 1 if is_minor and not use else _RANKS.get(use, _UNLIKELY)

    def is_shown(subnet: Subnet) -> bool:
        is_linked = subnet.id in tables or subnet.id in acls or subnet.id in told
        return is_linked or subnet != Subnet(subnet.id)

    ranks = {each.id: rank(each) for each in subnets if is_shown(each)}
    others = {name: value for name, value in ranks.items() if name not in homes}
    best = min(others.values(), default=0)
    # The nodes' own subnet may be the only one that is shown, with the gateway in it.
    chosen = others or {name: value for name, value in ranks.items() if name in acls}
    return [name for name, value in chosen.items() if value == best or not others]


def _with_group_users(s: Snapshot, shown: Shown) -> tuple[Snapshot, Many[str]]:
    """With the control plane's and the endpoints' groups filled in, and those left for nodes."""
    plane, groups = s.known_eks, s.network.security_groups.seen
    of_pools = {name for pool in s.pools for name in seen(pool.known_launch.security_groups)}
    endpoints = s.network.endpoints
    of_endpoints = {name for each in seen(endpoints) for name in seen(each.security_groups)}
    told_nodes, told_plane = shown.told("node_security_group"), shown.told("cluster_security_group")

    def use(group: SecurityGroup) -> Use:
        if group.id in (*seen(plane.security_groups), *told_plane) or _is_by_eks(group):
            return "control-plane"
        if group.id in told_nodes or group.tag(DISCOVERY):
            return "nodes"
        said = shown.one("security_group_of") if len(groups) == 1 else ""
        texts = (group.name, group.group_name, group.description, said)
        named = use_of(*texts, apart_from=s.cluster.name)
        if not named and told_nodes and group.id not in of_endpoints and len(groups) == 1:
            return "control-plane"  # it is shown as what the nodes' group cannot reach
        return "endpoints" if group.id in of_endpoints and named != "nodes" else named

    uses = {group.id: use(group) for group in groups}

    def used_by(wanted: Use) -> list[str]:
        return [name for name, each in uses.items() if each == wanted and name not in of_pools]

    own = known(plane.cluster_group, "") or next((g.id for g in groups if _is_by_eks(g)), "")
    if isinstance(plane.security_groups, Partial):
        marked = [name for name, each in uses.items() if each == "control-plane"]
        names = tuple(dict.fromkeys((*seen(plane.security_groups), *marked, *told_plane)))
        is_told = bool(told_plane) and not marked
        plane = replace(
            plane,
            cluster_group=own or NOT_SHOWN,
            security_groups=names if is_told else Partial(names),
        )
    if loose := [name for name in used_by("endpoints") if name not in of_endpoints]:
        endpoints = Partial((*seen(endpoints), Endpoint(security_groups=(*loose,))))
    s = replace(s, eks=plane, network=replace(s.network, endpoints=endpoints))
    if named := [name for name in told_nodes if name not in of_pools and name not in told_plane]:
        return s, tuple(dict.fromkeys((*named, *used_by("nodes"))))
    if own in uses and shown.told("node_cidr") and _admits_ranges(s, own):
        own = ""  # whoever gives the nodes' range asks about the rules by range
    fallback = [] if _knows_node_groups(s) else used_by("") or [own] * (own in uses)
    return s, Partial(tuple(used_by("nodes") or fallback))


def _knows_node_groups(s: Snapshot) -> bool:
    """A managed group that names none has the cluster's."""
    lists = [(pool.kind, pool.known_launch.security_groups) for pool in s.pools]
    return any(seen(groups) or (kind, groups) == ("managed", ()) for kind, groups in lists)


def _is_by_eks(group: SecurityGroup) -> bool:
    is_named = any(name.startswith("eks-cluster-sg-") for name in (group.name, group.group_name))
    return is_named or group.description.startswith("EKS created security group")


def _admits_ranges(s: Snapshot, name: str) -> bool:
    rules = seen(known(s.network.security_groups[name], SecurityGroup()).inbound)
    return any("/" in known(rule.peer, "") and rule.ports == (443, 443) for rule in rules)
