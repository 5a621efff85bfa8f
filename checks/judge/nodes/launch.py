"""Whether EC2 can launch what a pool asks for, and whether the result suits the cluster."""

from checks.judge.check import Outcome, check, each_pool, fail, listed, ok, warn
from checks.judge.network.paths import subnet_by_id
from checks.judge.nodes import images
from checks.model.gap import Gap, Undecided, is_absent, need
from checks.model.quotas import types_of
from checks.model.snapshot import Pool, Snapshot
from checks.model.tags import owner_keys, tags_of

_EKS_DEFAULT_TYPES = ["t3.medium"]


@check("launch-template", each_pool, "launch-template-not-found", settles=True)
def launch_template(s: Snapshot, pool: Pool) -> Outcome | None:
    if isinstance(pool.launch, Gap) and pool.launch.absent:
        doubt = "EKS still launches from its own copy." if pool.has_joined else ""
        return fail(f"{pool.launch.reason}, and {pool.name} uses it.", doubt=doubt)
    template = need(pool.launch).template
    return ok(f"{template} exists in the version that {pool.name} uses.") if template else None


@check("instance-type-once", each_pool, "instance-type-set-twice", settles=True)
def instance_type_once(s: Snapshot, pool: Pool) -> Outcome | None:
    if not pool.nodegroup.get("launchTemplate"):
        return None
    launch, own = need(pool.launch), pool.nodegroup.get("instanceTypes")
    # An active group may only be showing EKS's default, or echoing the template.
    is_echo = not pool.is_troubled and own in (_EKS_DEFAULT_TYPES, [launch.instance_type])
    if launch.instance_type and own and not is_echo:
        doubt = "That may only be EKS's default." if own == _EKS_DEFAULT_TYPES else ""
        doubt = "Its nodes have joined all the same." if pool.has_joined else doubt
        return fail(
            f"{launch.template} sets {launch.instance_type}, and {pool.name} lists {listed(own)}.",
            doubt=doubt,
        )
    return ok(f"{pool.name} takes its instance type from one place.")


@check(
    "instance-type-offered",
    each_pool,
    "instance-type-not-in-zone",
    "ec2-instance-type-unknown",
    settles=True,
)
def instance_type_offered(s: Snapshot, pool: Pool) -> Outcome | None:
    if not pool.instance_types:
        return None
    for name in pool.instance_types:
        if is_absent(s.compute.types[name]):
            detail = f"{pool.name} asks for {name}, which {s.cluster.region} does not have."
            has_others = len(pool.instance_types) > 1 and pool.running and pool.shortfall <= 0
            doubt = "Its other types serve it." if has_others else ""
            return fail(detail, "ec2-instance-type-unknown", doubt=doubt, instance_type=name)
    subnets = [subnet_by_id(s, name) for name in pool.subnets]
    offered = {o["Location"] for t in pool.instance_types for o in need(s.compute.offerings[t])}
    for subnet in subnets:
        if (zone := subnet["AvailabilityZone"]) not in offered and not subnet.get("OutpostArn"):
            return fail(
                f"{zone}, the zone of {subnet['SubnetId']}, offers none of "
                f"{listed(pool.instance_types)}.",
                doubt="Other zones serve it." if pool.running and pool.shortfall <= 0 else "",
                zone=zone,
            )
    return ok(f"Every zone of {pool.name} offers one of its instance types.")


@check("ami-exists", each_pool, "ami-not-found", settles=True)
def ami_exists(s: Snapshot, pool: Pool) -> Outcome | None:
    ami = images.own_image(pool)
    if not ami or (not need(pool.launch).template and not pool.group):
        return None
    image = images.image_of(s, pool)
    if is_absent(image):
        return fail(f"{pool.name} launches {ami}, which this account cannot see.")
    seen = f"{ami} is {(state := need(image)['State'])}."
    if state == "available":
        return ok(seen)
    return warn(seen) if state in ("pending", "transient") else fail(seen)


@check("ami-architecture", each_pool, "ami-architecture-mismatch", settles=True)
def ami_architecture(s: Snapshot, pool: Pool) -> Outcome | None:
    architecture = images.architecture_of(s, pool)
    if not architecture or not types_of(pool):
        return None
    mixed = need(pool.group).get("MixedInstancesPolicy", {}) if pool.kind != "managed" else {}
    overrides = mixed.get("LaunchTemplate", {}).get("Overrides", ())
    if any("LaunchTemplateSpecification" in override for override in overrides):
        raise Undecided("some instance types have launch templates of their own")
    ami = images.own_image(pool) or pool.nodegroup["amiType"]
    for name in types_of(pool):
        runs = need(s.compute.types[name])["ProcessorInfo"]["SupportedArchitectures"]
        if architecture not in runs:
            return fail(
                f"{pool.name} boots {ami} ({architecture}) on {name} ({listed(runs)}).",
                instance_type=name,
                ami_type=ami,
            )
    return ok(f"The instance types of {pool.name} run {architecture}.")


@check("version-skew", each_pool, "kubelet-version-skew", settles=True)
def version_skew(s: Snapshot, pool: Pool) -> Outcome:
    plane, node = need(s.eks)["version"], images.kubernetes_version_of(s, pool)
    if not node:
        raise Undecided(f"the AMI of {pool.name} does not say which Kubernetes version it holds")
    plane_minor, node_minor = int(plane.split(".")[1]), int(node.split(".")[1])
    seen = f"{pool.name} runs Kubernetes {node}, and the control plane {plane}."
    if 0 <= plane_minor - node_minor <= (3 if node_minor >= 25 else 2):
        return ok(seen)
    # An old kubelet mostly joins, so it is blamed only in a failing pool with an AMI of its own.
    is_blamed = pool.is_troubled and bool(images.own_image(pool))
    is_harmless = (node_minor < plane_minor and not is_blamed) or pool.has_joined
    return fail(seen, doubt="That is unsupported, though it may work." if is_harmless else "")


@check("key-pair", each_pool, "key-pair-not-found", settles=True)
def key_pair(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (name := need(pool.launch).key_pair):
        return None
    if is_absent(s.compute.key_pairs[name]):
        return fail(f"{pool.name} launches with the key pair {name}, which is gone.", key_pair=name)
    return ok(f"The key pair {need(s.compute.key_pairs[name])['KeyName']} exists.")


@check("imds-enabled", each_pool, "node-metadata-service-unavailable")
def imds_enabled(s: Snapshot, pool: Pool) -> Outcome:
    if need(pool.launch).metadata.get("HttpEndpoint") == "disabled":
        return fail(f"{pool.name} launches with HttpEndpoint disabled.")
    return ok(f"{pool.name} leaves the metadata service on.")


@check("imds-hop-limit", each_pool, "imds-hop-limit")
def imds_hop_limit(s: Snapshot, pool: Pool) -> Outcome | None:
    options = need(pool.launch).metadata
    if not (hops := options.get("HttpPutResponseHopLimit")):
        return None
    seen = f"{pool.name} has a metadata hop limit of {hops}."
    # A limit of 1 is good hardening, and matters only to an add-on that has no role of its own.
    for name, addon in need(s.addons).items() if hops == 1 else ():
        found = need(addon)
        has_role = found.get("serviceAccountRoleArn") or found.get("podIdentityAssociations")
        if "csi" in name and found["status"] != "ACTIVE" and not has_role:
            return warn(f"{seen} {name} is {found['status']}, and has no role of its own.")
    return ok(seen)


@check("cluster-tag", each_pool, "instance-missing-cluster-tag")
def cluster_tag(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind == "managed" or not pool.running:
        return None
    key = owner_keys(s.cluster.name or "NAME")[0]
    if untagged := [i["InstanceId"] for i in pool.running if key not in tags_of(i)]:
        # Only the in-tree cloud provider of older kubelets exits without it.
        return warn(f"{listed(untagged)} of {pool.name} lacks the tag {key}.")
    return ok(f"The instances of {pool.name} carry {key}.")
