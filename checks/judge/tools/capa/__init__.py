"""What Cluster API and its AWS provider refuse, or cannot bring up."""

from collections.abc import Iterator
from dataclasses import dataclass

from checks.judge.check import Outcome, check, fail, ok, warn
from checks.judge.constraints import blocks_at, is_set, refusal, rules_of
from checks.judge.spelling import nearest
from checks.judge.tools.capa.schema import SCHEMAS
from checks.judge.tools.capa.schema.machines import FIELD
from checks.model.config import Declared
from checks.model.gap import need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal
from checks.model.tools.capa import (
    OWNERS,
    REFERENCES,
    Group,
    Objects,
    as_written,
    kind_of,
    spec_of,
)

NOT_FOUND = "capa-reference-not-found"
_RULES = rules_of(*SCHEMAS.values())
_KINDS = {
    "MachinePool": ("AWSMachineTemplate", "EKSConfigTemplate", "NodeadmConfigTemplate"),
    "MachineDeployment": ("AWSMachinePool", "AWSManagedMachinePool", "EKSConfig", "NodeadmConfig"),
}


@dataclass(frozen=True)
class Manifest:
    declared: Declared
    objects: Objects
    groups: tuple[str, ...]  # that are made from it


def each_manifest(s: Snapshot) -> Iterator[tuple[str, Manifest, None]]:
    objects = Objects(s.config.resources if s.config else ())
    users: dict[Declared | None, list[str]] = {}
    for group in objects.groups():
        for part in (group.owner, group.infrastructure, group.bootstrap):
            users.setdefault(part, []).append(group.name)
    for each in objects.all:
        yield each.address, Manifest(each, objects, tuple(users.get(each, ()))), None


def each_group(s: Snapshot) -> Iterator[tuple[str, Group, None]]:
    for group in Objects(s.config.resources if s.config else ()).groups():
        yield group.name, group, None


@check("capa-spec", each_manifest, "capa-spec-refused", *_RULES)
def capa_spec(_: Snapshot, manifest: Manifest) -> Outcome | None:
    declared, kind = manifest.declared, kind_of(manifest.declared)
    table = SCHEMAS.get(kind) or SCHEMAS.get(kind.removesuffix("Template"))
    if not table:
        return None
    # What nothing here uses may be a patch, or a ClusterClass's template that patches fill in.
    is_complete = declared in manifest.objects.used or (
        bool(manifest.groups) and is_set(declared.settings, "spec.clusterName")
    )
    is_old = kind not in OWNERS and not as_written(declared.settings, "apiVersion").endswith(
        "v1beta2"
    )
    holding = (
        each
        for each in table
        if (is_complete or not each.is_of_absence)
        and not (is_old and each.rule in (FIELD, "capa-subnet-id-required"))
    )
    outcome = refusal(declared.address, spec_of(declared), holding)
    return outcome.about(*manifest.groups) if outcome else ok(f"{declared.address} fits its CRD.")


@check("capa-references", each_manifest, NOT_FOUND, "capa-spec-refused")
def capa_references(_: Snapshot, manifest: Manifest) -> Outcome | None:
    declared, objects = manifest.declared, manifest.objects
    for path in REFERENCES.get(kind_of(declared), ()):
        kind, name = (as_written(declared.settings, f"{path}.{key}") for key in ("kind", "name"))
        key = path.rpartition(".")[2]
        lead = f"The `{key}` of {declared.address} names the {kind} `{name}`"
        if kind in _KINDS.get(kind_of(declared), ()):
            takes = "takes only" if kind_of(declared) == "MachineDeployment" else "takes no"
            detail = f"{lead}, and a {kind_of(declared)} {takes} `…Template` kinds."
            return fail(detail, "capa-spec-refused").about(*manifest.groups, mark=key)
        if not (kind and name) or objects.referent(declared, path):
            continue
        # An object that nothing uses shows that these files were meant to hold it.
        for spare in (each for each in objects.all if each not in objects.used):
            own = as_written(spare.settings, "metadata.name")
            is_kin = own == name and bool(nearest(kind, [kind_of(spare)], 0.7))
            if (kind_of(spare) == kind or is_kin) and is_literal(name + own):
                home = as_written(spare.settings, "metadata.namespace")
                where = f" in the namespace {home}" * (own == name and kind_of(spare) == kind)
                detail = f"{lead}, which is not defined, while nothing uses {spare.address}{where}."
                is_sure = not objects.of("ClusterClass")
                return fail(detail, sure=is_sure).about(*manifest.groups, mark=key)
    return None


@check("capa-cluster-name", each_manifest, "capa-cluster-name-wrong")
def capa_cluster_name(_: Snapshot, manifest: Manifest) -> Outcome | None:
    owner, objects = manifest.declared, manifest.objects
    if kind_of(owner) not in OWNERS or not (name := need(owner.settings.text("spec.clusterName"))):
        return None
    if (inner := owner.settings.word("spec.template.spec.clusterName")) not in (
        "",
        name,
    ):
        detail = f"{owner.address} has the `clusterName` `{name}`, and in its template `{inner}`."
        doubt = "" if kind_of(owner) == "MachineDeployment" else "The outer one counts."
        return fail(detail, doubt=doubt).about(*manifest.groups, mark="clusterName")
    clusters = objects.of("Cluster")
    if objects.named("Cluster", name, owner) or len(clusters) != 1 or not clusters[0].name:
        return None
    [cluster] = clusters
    planes = objects.referents(cluster)
    aliases = [
        *(e.name for e in planes),
        *(as_written(spec_of(e), "eksClusterName") for e in planes),
    ]
    is_together = cluster.settings.place.file == owner.settings.place.file
    is_meant = is_together or name in aliases or nearest(name, [cluster.name])
    home = " in another namespace" * (cluster.name == name)
    detail = (
        f"The `clusterName` of {owner.address} is `{name}`, and no such Cluster is defined: "
        f"the only one is `{cluster.name}`{home}."
    )
    return fail(detail, sure=bool(is_meant)).about(*manifest.groups, mark="clusterName")


@check(
    "capa-bootstrap",
    each_group,
    "capa-eksconfig-on-al2023",
    "capa-eks-bootstrap-wrong-control-plane",
    "capa-secret-userdata-not-loaded",
    "ami-family-mismatch",
)
def capa_bootstrap(_: Snapshot, group: Group) -> Outcome | None:
    kind, lookup = group.bootstrap_kind, group.lookup_type
    lead = f"{group.name} is bootstrapped by a {kind}".replace("a EKS", "an EKS")
    if kind in ("EKSConfig", "NodeadmConfig") and kind_of(group.control_plane).startswith(
        "Kubeadm"
    ):
        detail = f"{lead}, and its cluster has a KubeadmControlPlane."
        return fail(detail, "capa-eks-bootstrap-wrong-control-plane").about(mark="configRef")
    is_own = is_set(spec_of(group.bootstrap), "boostrapCommandOverride")
    if kind == "EKSConfig" and "2023" in lookup and not is_own:
        return fail(f"{lead}, and its `eksLookupType` is {lookup}.").about(mark="configRef")
    if kind == "NodeadmConfig" and lookup and "2023" not in lookup and not _has_ami_type(group):
        detail = f"{lead}, and runs Amazon Linux 2 unless `ami.eksLookupType` is AmazonLinux2023."
        return fail(detail, "ami-family-mismatch").about(mark="eksLookupType|configRef")
    is_fetched = group.machine.flag("cloudInit.insecureSkipSecretsManager") is False
    if group.kind == "AWSMachineTemplate" and "2023" in lookup and is_fetched:
        detail = (
            f"{group.name} runs AL2023, which cannot fetch user data from Secrets Manager. Set "
            "`cloudInit.insecureSkipSecretsManager: true` in its AWSMachineTemplate."
        )
        rule = "capa-secret-userdata-not-loaded"
        return fail(detail, rule).about(mark="insecureSkipSecretsManager|eksLookupType")
    return None


def _has_ami_type(group: Group) -> bool:
    return as_written(spec_of(group.infrastructure), "amiType") not in ("", "CUSTOM")


@check("capa-image", each_group, "capa-ami-or-version-required", "capa-eks-ami-lookup-al2")
def capa_image(_: Snapshot, group: Group) -> Outcome | None:
    if not group.has_machine or group.machine.has("ami.id") is not False:
        return None
    if _has_ami_type(group):
        detail = (
            f"{group.name} has an `amiType` and an `awsLaunchTemplate` without `ami.id`. CAPA puts "
            "an AMI of its own choice in the template, with which EKS takes only `CUSTOM`."
        )
        return warn(detail, "capa-eks-ami-lookup-al2")
    if group.owner.settings.raw("spec.template.spec.version") is None:
        detail = f"{group.name} has neither a `version` nor an `ami.id`."
        return fail(detail, sure=bool(group.cluster)).about(mark="infrastructureRef")
    return None


@check("capa-node-access", each_group, "node-role-not-mapped")
def capa_node_access(_: Snapshot, group: Group) -> Outcome | None:
    plane = spec_of(group.control_plane)
    mode = as_written(plane, "accessConfig.authenticationMode")
    if group.kind == "AWSManagedMachinePool" or mode != "api":
        return None
    if any(
        as_written(each, "type").lower().startswith("ec2") for each in plane.blocks("accessEntries")
    ):
        return None
    detail = (
        f"CAPA maps the role of {group.name} only in aws-auth, which the `authenticationMode` "
        "`api` ignores, and `accessEntries` has no access entry of type `ec2_linux`."
    )
    address = group.control_plane.address if group.control_plane else ""
    return fail(detail).about(address, mark="authenticationMode")


@check(
    "capa-subnets",
    each_manifest,
    "cluster-needs-two-zones",
    "capa-managed-vpc-needs-public-subnet",
    "capa-unmanaged-vpc-subnets",
)
def capa_subnets(_: Snapshot, manifest: Manifest) -> Outcome | None:
    plane = manifest.declared
    if kind_of(plane) != "AWSManagedControlPlane" or plane not in manifest.objects.used:
        return None
    network, name = spec_of(plane).block("network"), plane.address
    subnets, is_own = [*network.blocks("subnets")], network.has("vpc.id") is False
    if not subnets and is_set(network, "vpc.id"):
        detail = f"{name} sets `network.vpc.id`, and lists no `subnets`."
        return fail(detail, "capa-unmanaged-vpc-subnets").about(mark="vpc")
    if not subnets and network.number("vpc.availabilityZoneUsageLimit") == 1:
        return fail(f"{name} has the `availabilityZoneUsageLimit` 1.").about(mark="UsageLimit")
    zones = [each.word("availabilityZone") for each in subnets]
    if len(subnets) == 1 or (all(zones) and len({*zones}) == 1):
        detail = f"The `subnets` of {name} are all in {zones[0] or 'one zone'}."
        return fail(detail).about(mark="subnets")
    public = {e.text("availabilityZone") for e in subnets if e.flag("isPublic") is not False}
    regular = (e.text("availabilityZone") for e in subnets if "zoneType" not in e)
    if is_own and all(zones) and (bare := sorted({*map(str, regular)} - public)):
        detail = f"The `subnets` of {name} have no public one in {listed(bare)}."
        return fail(detail, "capa-managed-vpc-needs-public-subnet").about(mark="subnets")
    return None


@check("capa-placement", each_group, "capa-no-subnet-for-machine")
def capa_placement(_: Snapshot, group: Group) -> Outcome | None:
    spec, plane = spec_of(group.infrastructure), spec_of(group.control_plane)
    if not group.infrastructure or any(key in spec for key in ("subnetIDs", "subnets", "subnet")):
        return None
    subnets, region = [*blocks_at(plane, "network.subnets")], plane.word("region")
    zones = [each.word("availabilityZone") for each in subnets]
    owner = group.owner.settings
    wanted = seen(spec.texts("availabilityZones")) or (
        *seen(owner.texts("spec.failureDomains")),
        *seen(owner.texts("spec.template.spec.failureDomain")),
    )
    for zone in filter(None, wanted):
        if not zone.startswith(region) or (zones and all(zones) and zone not in zones):
            detail = f"{group.name} asks for the zone {zone}, in which its cluster has no subnet."
            return fail(detail).about(mark=zone)
    is_public = bool(subnets) and all(each.flag("isPublic") is True for each in subnets)
    if is_public and not wanted and not is_set(spec, "publicIP"):
        return fail(f"{group.name} names no subnet, and its cluster lists only public ones.")
    return None
