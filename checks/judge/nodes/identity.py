"""Who a node is: its profile and role, what the role may do, and whether the cluster knows it."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, each_pool, fail, listed, ok, the_cluster
from checks.judge.nodes.images import family_of
from checks.judge.nodes.policies import lacking, principals, statements, trusts
from checks.model.gap import Gap, Json, Undecided, is_absent, known, need
from checks.model.snapshot import Pool, Role, Snapshot

MISSING_POLICIES = "node-role-missing-policies"
_WORKER = ("ec2:DescribeInstances", "ec2:DescribeVpcs", "eks:DescribeCluster")
_PULL = ("ecr:GetAuthorizationToken", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer")
_CNI = ("ec2:DescribeNetworkInterfaces", "ec2:AssignPrivateIpAddresses")
_CNI_IPV6 = ("ec2:DescribeNetworkInterfaces", "ec2:AssignIpv6Addresses")


def each_role(s: Snapshot) -> Iterator[tuple[str, Pool, Pool]]:
    for pool in s.pools:
        yield _name(known(s.identity.node_roles[pool.name], pool.name)), pool, pool


def _name(arn: str) -> str:
    return arn.rsplit("/", 1)[-1]


def _role(s: Snapshot, pool: Pool) -> Role:
    return need(s.identity.roles[need(s.identity.node_roles[pool.name])])


@check("instance-profile", each_pool, "instance-profile-not-found", "instance-has-no-credentials")
def instance_profile(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind == "managed":
        return None  # EKS makes it, and reports its loss as a health issue
    name = need(pool.launch).profile
    if not name:
        doubt = "" if known(s.eks, {}) else "A cluster that is not EKS may do without."
        detail = f"{pool.name} launches with no instance profile."
        return fail(detail, "instance-has-no-credentials", doubt=doubt)
    if is_absent(s.identity.profiles[name]):
        return fail(f"{pool.name} launches with the profile {name}, which is gone.", profile=name)
    if not (roles := need(s.identity.profiles[name])["Roles"]):
        return fail(f"The instance profile {name} holds no role.", "instance-has-no-credentials")
    return ok(f"The instance profile {name} holds {roles[0]['RoleName']}.")


@check("node-role-exists", each_role, "node-role-not-found", settles=True)
def node_role_exists(s: Snapshot, pool: Pool) -> Outcome:
    arn = need(s.identity.node_roles[pool.name])
    if is_absent(s.identity.roles[arn]):
        return fail(f"IAM has no role {arn}.")
    return ok(f"{_role(s, pool).arn} exists.")


@check("node-role-trust", each_role, "node-role-trust-wrong", settles=True)
def node_role_trust(s: Snapshot, pool: Pool) -> Outcome:
    role = _role(s, pool)
    if trusts(role, "ec2"):
        return ok(f"{_name(role.arn)} trusts EC2.")
    others = listed(principals(role.trust, "sts:AssumeRole", "Service")) or "no service"
    return fail(f"{_name(role.arn)} trusts {others}, not ec2.amazonaws.com.")


@check("node-role-worker", each_role, MISSING_POLICIES, settles=True)
def node_role_worker(s: Snapshot, pool: Pool) -> Outcome:
    need(s.eks)
    role = _role(s, pool)
    # The CNI's policy allows DescribeInstances too, so that alone does not show a worker policy.
    if not lacking(role, _WORKER[:1]) and len(missing := lacking(role, _WORKER[1:])) > 1:
        doubt = "Its nodes run all the same." if pool.running and not pool.is_troubled else ""
        if any(statements(known(policy, {}), "Allow", _WORKER[0]) for policy in role.custom):
            doubt = f"A custom policy allows {_WORKER[0]}, which may be all that its nodes need."
        return fail(
            f"{_name(role.arn)} has nothing like AmazonEKSWorkerNodePolicy: it may not call "
            f"{listed(missing)}.",
            doubt=doubt,
        )
    return _may(role, _WORKER[:1])


@check("node-role-ecr", each_role, MISSING_POLICIES, settles=True)
def node_role_ecr(s: Snapshot, pool: Pool) -> Outcome:
    need(s.eks)
    return _may(_role(s, pool), _PULL)


@check("cni-permissions", each_role, "cni-missing-permissions", settles=True)
def cni_permissions(s: Snapshot, pool: Pool) -> Outcome:
    need(s.eks)
    actions = _CNI_IPV6 if s.is_ipv6 else _CNI
    if own := known(s.identity.cni_role, ""):
        if own.split(":")[4] != s.cluster.account_id:
            raise Undecided(f"the CNI's role {own} is in another account")
        if is_absent(s.identity.roles[own]):
            return fail(f"The VPC CNI is given the role {own}, which does not exist.")
        return _may(need(s.identity.roles[own]), actions)
    doubt = ""
    if isinstance(s.identity.cni_role, Gap):
        doubt = f"The CNI may have a role of its own ({s.identity.cni_role.reason})."
    elif "vpc-cni" not in known(s.addons, {}):
        doubt = "The VPC CNI is no managed add-on here: it may have its own role, or be replaced."
    elif not is_absent(s.identity.oidc_provider):
        doubt = (
            "The CNI may have an IRSA role: see `kubectl -n kube-system get sa aws-node -o yaml`."
        )
    return _may(_role(s, pool), actions, doubt)


def _may(role: Role, actions: tuple[str, ...], doubt: str = "") -> Outcome:
    if missing := lacking(role, actions):
        return fail(f"{_name(role.arn)} may not call {listed(missing)}.", doubt=doubt)
    return ok(f"The policies of {_name(role.arn)} allow {listed(actions)}.")


def _mode(s: Snapshot) -> str:
    return str((need(s.eks).get("accessConfig") or {}).get("authenticationMode", "CONFIG_MAP"))


def _entry(s: Snapshot, pool: Pool) -> Json | None:
    entry = s.identity.access_entries.get(need(s.identity.node_roles[pool.name]))
    return None if entry is None or is_absent(entry) else need(entry)


@check("access-entry", each_role, "node-role-not-mapped", settles=True)
def access_entry(s: Snapshot, pool: Pool) -> Outcome:
    mode, arn = _mode(s), need(s.identity.node_roles[pool.name])
    if entry := _entry(s, pool):
        created = entry.get("createdAt")
        role = known(s.identity.roles[arn], None)
        if created and role and role.created > created:
            detail = f"{_name(arn)} was created after its access entry, which names the old role."
            return fail(detail, doubt="" if mode == "API" else "aws-auth may map it.")
        return ok(f"{_name(arn)} has an access entry.")
    if mode != "API":
        raise Undecided(
            "no AWS API shows aws-auth: look for the role in "
            "`kubectl -n kube-system get configmap aws-auth -o yaml`"
        )
    is_early = pool.nodegroup.get("status") in ("CREATING", "DELETING")
    return fail(
        f"The authentication mode is API, and {arn} has no access entry.",
        doubt="EKS is still working on the node group." if is_early else "",
    )


@check("access-entry-type", each_role, "access-entry-wrong-type", settles=True)
def access_entry_type(s: Snapshot, pool: Pool) -> Outcome | None:
    if _mode(s) == "CONFIG_MAP" or not (entry := _entry(s, pool)):
        return None
    seen = f"The access entry of {_name(entry['principalArn'])} has the type {entry['type']}"
    if not entry["type"].startswith("EC2"):
        return fail(f"{seen}, not EC2_LINUX or EC2_WINDOWS.")
    if family_of(s, pool) == "Windows" and entry["type"] != "EC2_WINDOWS":
        return fail(f"{seen}, and {pool.name} runs Windows.")
    return ok(f"{seen}.")


@check("cluster-role", the_cluster, "cluster-role-invalid", settles=True)
def cluster_role(s: Snapshot, _: str) -> Outcome:
    cluster = need(s.eks)
    role = s.identity.roles[cluster["roleArn"]]
    if not is_absent(role) and trusts(need(role), "eks"):
        return ok(f"{_name(cluster['roleArn'])} trusts EKS.")
    is_well = cluster["status"] == "ACTIVE" and not (cluster.get("health") or {}).get("issues")
    problem = "does not exist" if is_absent(role) else "does not trust eks.amazonaws.com"
    return fail(
        f"The cluster role {cluster['roleArn']} {problem}.",
        doubt="EKS reports no issue yet." if is_well else "",
    )
