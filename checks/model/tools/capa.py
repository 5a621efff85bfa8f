"""How Cluster API's objects refer to each other."""

from collections.abc import Iterable
from typing import NamedTuple

from checks.model.config import Declared
from checks.model.settings import Settings

OWNERS = ("MachinePool", "MachineDeployment")
INFRASTRUCTURE = "spec.template.spec.infrastructureRef"
BOOTSTRAP = "spec.template.spec.bootstrap.configRef"
CONTROL_PLANE = "spec.controlPlaneRef"
REFERENCES = {
    "Cluster": (CONTROL_PLANE, "spec.infrastructureRef"),
    "KubeadmControlPlane": (
        "spec.machineTemplate.infrastructureRef",
        "spec.machineTemplate.spec.infrastructureRef",
    ),
    **dict.fromkeys((*OWNERS, "MachineSet"), (INFRASTRUCTURE, BOOTSTRAP)),
}
LOOKUPS = ("imageLookupFormat", "imageLookupOrg", "imageLookupBaseOS")


def kind_of(manifest: Declared | None) -> str:
    return manifest.type.rpartition("/")[2] if manifest else ""


def as_written(settings: Settings, path: str) -> str:
    """As it is written, so that names with the same placeholder are equal."""
    return value if isinstance(value := settings.raw(path), str) else ""


def spec_of(manifest: Declared | None) -> Settings:
    """Of the object, or of those that it is a template for."""
    path = "spec.template.spec" if kind_of(manifest).endswith("Template") else "spec"
    return manifest.settings.block(path) if manifest else Settings()


class Group(NamedTuple):
    """A MachinePool or a MachineDeployment, with those of its objects that are at hand."""

    owner: Declared
    infrastructure: Declared | None
    bootstrap: Declared | None
    cluster: Declared | None
    control_plane: Declared | None

    @property
    def name(self) -> str:
        return self.owner.name or self.owner.address

    @property
    def kind(self) -> str:
        return as_written(self.owner.settings, f"{INFRASTRUCTURE}.kind")

    @property
    def bootstrap_kind(self) -> str:
        return as_written(self.owner.settings, f"{BOOTSTRAP}.kind").removesuffix("Template")

    @property
    def machine(self) -> Settings:
        """What the launch template or the instance is made from."""
        spec = spec_of(self.infrastructure)
        return spec if self.kind == "AWSMachineTemplate" else spec.block("awsLaunchTemplate")

    @property
    def has_machine(self) -> bool:
        is_templated = spec_of(self.infrastructure).get("awsLaunchTemplate") is not None
        return is_templated or kind_of(self.infrastructure) == "AWSMachineTemplate"

    @property
    def is_eks(self) -> bool:
        return (
            self.kind == "AWSManagedMachinePool"
            or self.bootstrap_kind in ("EKSConfig", "NodeadmConfig")
            or kind_of(self.control_plane) == "AWSManagedControlPlane"
        )

    @property
    def lookup_type(self) -> str:
        """Which EKS-optimized AMI the controller looks up, if it does."""
        machine, plane = self.machine, spec_of(self.control_plane)
        is_other = machine.raw("ami.id"), *(machine.get(k, plane.get(k)) for k in LOOKUPS)
        if not (self.has_machine and self.is_eks) or any(e not in (None, "") for e in is_other):
            return ""
        return as_written(machine, "ami.eksLookupType") or "AmazonLinux"


class Objects:
    def __init__(self, manifests: Iterable[Declared]) -> None:
        self.all = [each for each in manifests if "cluster.x-k8s.io/" in each.type]
        self._named: dict[tuple[str, str], list[Declared]] = {}
        for each in self.all:
            key = kind_of(each), as_written(each.settings, "metadata.name")
            self._named.setdefault(key, []).append(each)
        self.used = {found for each in self.all for found in self.referents(each)}

    def of(self, *kinds: str) -> list[Declared]:
        return [each for each in self.all if kind_of(each) in kinds]

    def named(self, kind: str, name: str, beside: Declared) -> Declared | None:
        """In the same namespace. One that is not written is given at the apply."""
        home = as_written(beside.settings, "metadata.namespace")
        for each in self._named.get((kind, name), ()):
            if not home or as_written(each.settings, "metadata.namespace") in (home, ""):
                return each
        return None

    def referent(self, manifest: Declared, path: str) -> Declared | None:
        kind, name = (as_written(manifest.settings, f"{path}.{key}") for key in ("kind", "name"))
        return self.named(kind, name, manifest)

    def referents(self, manifest: Declared) -> list[Declared]:
        paths = REFERENCES.get(kind_of(manifest), ())
        return [found for path in paths if (found := self.referent(manifest, path))]

    def groups(self) -> list[Group]:
        """Those on AWS."""
        found = map(self._group, self.of(*OWNERS))
        return [each for each in found if each.kind.startswith("AWS")]

    def _group(self, owner: Declared) -> Group:
        cluster = self.named("Cluster", as_written(owner.settings, "spec.clusterName"), owner)
        plane = self.referent(cluster, CONTROL_PLANE) if cluster else None
        infrastructure, bootstrap = (self.referent(owner, p) for p in (INFRASTRUCTURE, BOOTSTRAP))
        return Group(owner, infrastructure, bootstrap, cluster, plane)
