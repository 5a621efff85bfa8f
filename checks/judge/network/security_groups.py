"""Security groups between the nodes, the control plane and the outside."""

from checks.judge.check import Outcome, check, each_pool, fail, listed, ok, the_cluster, warn
from checks.judge.network import paths
from checks.judge.network.firewall import INTERNET, control_plane_groups, groups_allow, node_groups
from checks.model.gap import Undecided, is_absent, known, need
from checks.model.snapshot import Pool, Snapshot

_UNSURE = "only for part of the addresses, or through a prefix list"


@check(
    "security-groups-exist",
    each_pool,
    "security-group-not-found",
    "security-group-in-other-vpc",
)
def security_groups_exist(s: Snapshot, pool: Pool) -> Outcome | None:
    ids = [group for group in need(pool.launch).security_groups if group.startswith("sg-")]
    vpc = need(s.network.vpc)["VpcId"]
    for name in ids:
        group = s.network.security_groups[name]
        if is_absent(group):
            doubt = "The VPC is shared, so it may be its owner's." if paths.is_shared(s) else ""
            detail = f"{pool.name} launches with {name}, which does not exist."
            return fail(detail, doubt=doubt, security_group=name)
        if (home := need(group).get("VpcId")) != vpc:
            return fail(
                f"{pool.name} launches with {name} of {home}, and the cluster is in {vpc}.",
                "security-group-in-other-vpc",
                doubt="Its instances run, so it may be associated." if pool.running else "",
                security_group=name,
            )
    return ok(f"{listed(ids)} found in {vpc}.") if ids else None


@check("cluster-security-groups", the_cluster, "cluster-security-group-deleted")
def cluster_security_groups(s: Snapshot, _: str) -> Outcome:
    ids = control_plane_groups(s)
    need(s.network.vpc)
    for name in ids:
        if is_absent(s.network.security_groups[name]):
            doubt = "The VPC is shared, so it may be its owner's." if paths.is_shared(s) else ""
            return fail(f"The cluster's {name} does not exist.", doubt=doubt, security_group=name)
        need(s.network.security_groups[name])
    return ok(f"{listed(ids)} found.")


@check("api-server-ingress", each_pool, "security-group-blocks-api-server", settles=True)
def api_server_ingress(s: Snapshot, pool: Pool) -> Outcome:
    plane, nodes = control_plane_groups(s), node_groups(s, pool)
    allowed = groups_allow(s, plane, "in", 443, _cidrs(s, pool.subnets), nodes)
    if allowed is None:
        return warn(f"{listed(plane)} admits {pool.name} on 443 {_UNSURE}.")
    if allowed:
        return ok(f"{listed(plane)} admits {pool.name} on 443.")
    is_private = paths.has_private_endpoint(s)
    return fail(
        f"No rule of {listed(plane)} admits TCP 443 from {pool.name} ({listed(nodes)}).",
        doubt="" if is_private else "Nodes join through the public endpoint, but pods need this.",
        security_group=plane[0],
    )


@check("kubelet-ingress", each_pool, "security-group-blocks-kubelet", settles=True)
def kubelet_ingress(s: Snapshot, pool: Pool) -> Outcome:
    plane, nodes = control_plane_groups(s), node_groups(s, pool)
    plane_cidrs = _cidrs(s, need(s.eks)["resourcesVpcConfig"]["subnetIds"])
    answers = (
        groups_allow(s, nodes, "in", 10250, plane_cidrs, plane),
        groups_allow(s, plane, "out", 10250, _cidrs(s, pool.subnets), nodes),
    )
    if all(answers):
        return ok(f"The control plane reaches the kubelets of {pool.name}.")
    flow = f"TCP 10250 from {listed(plane)} to {pool.name} ({listed(nodes)})"
    if False not in answers:
        return warn(f"{flow} is allowed {_UNSURE}.")
    # It breaks logs and exec, but never a join, so it must not pass for the cause of one.
    return warn(f"{flow} is not allowed: nodes join, but `kubectl logs` and `exec` time out.")


@check("node-egress", each_pool, "node-security-group-no-egress", settles=True)
def node_egress(s: Snapshot, pool: Pool) -> Outcome:
    nodes = node_groups(s, pool)
    outward = groups_allow(s, nodes, "out", 443, [INTERNET])
    if outward:
        return ok(f"{listed(nodes)} allows outbound 443.")
    blocked = f"{listed(nodes)} of {pool.name} allows no outbound TCP 443 to"
    if known(s.eks, {}) and paths.has_private_endpoint(s):
        cidrs = _cidrs(s, need(s.eks)["resourcesVpcConfig"]["subnetIds"])
        if groups_allow(s, nodes, "out", 443, cidrs, control_plane_groups(s)) is False:
            doubt = paths.proxy_doubt(pool)
            return fail(f"{blocked} the API server.", doubt=doubt, security_group=nodes[0])
    if outward is None or paths.is_built_on_endpoints(s):
        raise Undecided(f"{listed(nodes)} limits outbound 443, which may be enough with endpoints")
    ways = {paths.way_out(s, paths.subnet_by_id(s, subnet)).kind for subnet in pool.subnets}
    is_direct = ways <= {"nat", "igw"} and not paths.is_shared(s)
    doubt = "" if is_direct else "Its traffic may stay on private addresses."
    return fail(
        f"{blocked} the internet.", doubt=paths.proxy_doubt(pool) or doubt, security_group=nodes[0]
    )


def _cidrs(s: Snapshot, subnets: tuple[str, ...] | list[str]) -> list[str]:
    return [paths.subnet_by_id(s, name)["CidrBlock"] for name in subnets]
