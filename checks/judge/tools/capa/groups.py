"""Whether a group's machines get an image, a bootstrap and a way into the cluster."""

from checks.judge.check import Outcome, check, fail, warn
from checks.judge.constraints import is_set
from checks.judge.tools.capa.scopes import each_group
from checks.model.snapshot import Snapshot
from checks.model.tools.capa import (
    Group,
    as_written,
    kind_of,
    spec_of,
)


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
    is_for_eks = kind in ("EKSConfig", "NodeadmConfig")
    if is_for_eks and kind_of(group.control_plane).startswith("Kubeadm"):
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
