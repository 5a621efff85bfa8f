"""The subnets that a control plane lists, and whether each group finds one."""

from checks.judge.check import Outcome, check, fail
from checks.judge.constraints import blocks_at, is_set
from checks.judge.tools.capa.scopes import Manifest, each_group, each_manifest
from checks.model.gap import seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.tools.capa import (
    Group,
    kind_of,
    spec_of,
)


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
