"""Whether the API server takes each object, and whether it finds those that it names."""

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.constraints import is_set, refusal, rules_of
from checks.judge.spelling import nearest
from checks.judge.tools.capa.schema import SCHEMAS
from checks.judge.tools.capa.schema.machines import FIELD
from checks.judge.tools.capa.scopes import Manifest, each_manifest
from checks.model.gap import need
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal
from checks.model.tools.capa import (
    OWNERS,
    REFERENCES,
    as_written,
    kind_of,
    spec_of,
)

_NOT_FOUND = "capa-reference-not-found"
_RULES = rules_of(*SCHEMAS.values())
_KINDS = {
    "MachinePool": ("AWSMachineTemplate", "EKSConfigTemplate", "NodeadmConfigTemplate"),
    "MachineDeployment": ("AWSMachinePool", "AWSManagedMachinePool", "EKSConfig", "NodeadmConfig"),
}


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
    api_version = as_written(declared.settings, "apiVersion")
    is_old = kind not in OWNERS and not api_version.endswith("v1beta2")
    holding = (
        each
        for each in table
        if (is_complete or not each.is_of_absence)
        and not (is_old and each.rule in (FIELD, "capa-subnet-id-required"))
    )
    outcome = refusal(declared.address, spec_of(declared), holding)
    return outcome.about(*manifest.groups) if outcome else ok(f"{declared.address} fits its CRD.")


@check("capa-references", each_manifest, _NOT_FOUND, "capa-spec-refused")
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
    if (inner := owner.settings.word("spec.template.spec.clusterName")) not in ("", name):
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
