"""What eksctl refuses of a group's AMI family, its custom AMI and its bootstrap."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, fail
from checks.judge.constraints import apart, is_set, matching, never, one_of
from checks.judge.tools.eksctl.kinds import UNDATED, barred, is_given
from checks.model.gap import known
from checks.model.symbols import UNKNOWN
from checks.model.tools.eksctl import Group, accelerator_of
from kb.tables.ami_families import first_version, last_version
from kb.tables.instance_types import architecture_of

FAMILY, NO_FAMILY = "eksctl-ami-family-unsupported", "eksctl-custom-ami-needs-family"
NO_BOOTSTRAP, NO_AMI = "eksctl-custom-ami-needs-bootstrap", "eksctl-override-needs-custom-ami"
NOT_NODE_CONFIG = "eksctl-al2023-override-not-nodeconfig"
NO_LABELS, TYPE = "eksctl-override-drops-node-labels", "eksctl-instance-type-not-for-family"
NEVER_JOINS = "eksctl-override-never-bootstraps"
RULES = (NEVER_JOINS, FAMILY, NO_FAMILY, NO_BOOTSTRAP, NO_AMI, NOT_NODE_CONFIG, NO_LABELS, TYPE)
_SCRIPTS, _RESERVED = "eksctl-bottlerocket-no-scripts", "eksctl-bottlerocket-setting-reserved"
_RUNTIME = "eksctl-container-runtime-invalid"
_OVERRIDE = "overrideBootstrapCommand"
# Releases that made older clusters bootstrapped a custom AMI themselves, as AL2.
_CUSTOM_AMIS_AS_NOW = (1, 25)
_NO_DOCKER = (1, 24)
_DROPPED = {"Ubuntu1804": (1, 20)}  # its last version, which eksctl's source no longer gives
_PROTECTED = "kind apiVersion address clusterDomain authentication authorization serverTLSBootstrap"
_MAY_JOIN = re.compile(
    r"⟦|bootstrap|kubelet|kubeadm|nodeadm|join|curl|wget|s3|base64|ansible|systemctl|\.sh\b|\.py\b"
    r"|^[ \t]*(?:sudo +)?\.?/",
    re.M | re.I,
)
_DOES_NOTHING = re.compile(r"\s*(?:$|echo |set |true|exit|:)")
_LABELLED = re.compile(rf"{re.escape(UNKNOWN)}|\$|nodegroup-name|eksctl/bootstrap\.(?:al2|ubuntu)")


def _under(prefix: str, keys: str) -> str:
    return " ".join(f"{prefix}.{key}" for key in keys.split())


def _settings(keys: str) -> str:
    return _under("bottlerocket.settings.kubernetes", keys)


_ON_BOTTLEROCKET = (
    barred(f"preBootstrapCommands {_OVERRIDE} kubeletExtraConfig", "on Bottlerocket", _SCRIPTS),
    barred(_settings("node-labels node-taints"), "in place of its `labels` or `taints`", _RESERVED),
    never(
        "bottlerocket.enableAdminContainer",
        lambda e: all(
            isinstance(e.raw(key), bool)
            for key in ("enableAdminContainer", "settings.host-containers.admin.enabled")
        ),
        "sets both `enableAdminContainer` and `settings.host-containers.admin.enabled`.",
        _RESERVED,
    ),
)
_ON_SELF_MANAGED = (
    barred(_settings("max-pods"), "in place of `maxPodsPerNode`", _RESERVED),
    apart("", "clusterDNS", _settings("cluster-dns-ip"), _RESERVED),
    barred(
        _under("kubeletExtraConfig", _PROTECTED),
        "though eksctl owns it",
        "eksctl-kubelet-config-protected",
    ),
    apart("", "containerRuntime", _OVERRIDE, _RUNTIME),
    one_of("containerRuntime", "containerd dockerd docker", _RUNTIME),
    matching("ami", r"ami-.*|auto|auto-ssm|static", "an AMI's id", "eksctl-ami-value-invalid"),
)
_ON_MANAGED = (
    matching("ami", r"ami-.*", "an AMI's id", "eksctl-ami-value-invalid"),
    barred(
        _settings("cluster-certificate api-server cluster-name cluster-dns-ip"),
        "though EKS sets it",
        _RESERVED,
    ),
)
TABLES = (
    (lambda group: group.family == "Bottlerocket", _ON_BOTTLEROCKET),
    (
        lambda e: (
            not e.is_managed and e.family != "Bottlerocket" and e.spec.raw("amiFamily") != UNKNOWN
        ),
        (barred("bottlerocket", "without `amiFamily: Bottlerocket`", _RESERVED),),
    ),
    (
        lambda group: group.family == "Windows",
        (barred("kubeletExtraConfig", "on Windows", _SCRIPTS),),
    ),
    (
        lambda group: group.family == "Windows" and group.is_managed,
        (barred(_OVERRIDE, "on Windows", _SCRIPTS),),
    ),
    (lambda group: not group.is_managed, _ON_SELF_MANAGED),
    (lambda group: group.is_managed, _ON_MANAGED),
    (
        lambda group: group.is_managed and group.has_own_image and not group.has_template,
        (
            barred(
                "maxPodsPerNode releaseVersion",
                "beside a custom `ami`",
                "eksctl-field-not-with-custom-ami",
            ),
        ),
    ),
    (
        lambda group: group.family == "AL2023" or group.cluster.version >= _NO_DOCKER,
        (one_of("containerRuntime", "containerd", _RUNTIME),),
    ),
)


def faults(group: Group) -> Iterator[Outcome]:
    if group.ami_family and not group.family:
        detail = (
            f"sets `amiFamily` to `{group.ami_family[:60]}`, which is none of eksctl's families."
        )
        yield fail(detail, FAMILY).about(mark="amiFamily")
    elif not group.has_template:
        yield from _of_custom_image(group) if group.has_own_image else _of_published_image(group)
        yield from _of_override(group)


def _of_custom_image(group: Group) -> Iterator[Outcome]:
    if () < group.cluster.version < _CUSTOM_AMIS_AS_NOW:
        return
    doubt = "" if group.cluster.is_since(_CUSTOM_AMIS_AS_NOW) else UNDATED
    lead = "has a custom AMI (`ami`)"
    if group.spec.raw("amiFamily") is None:
        yield fail(f"{lead} and no `amiFamily`.", NO_FAMILY, doubt=doubt).about(mark="ami")
    elif group.is_managed and group.family == "Windows":
        yield fail(f"{lead} of the family {group.ami_family}.", NO_FAMILY).about(mark="amiFamily")
    elif (
        group.family == "AL2"
        and not group.is_managed
        and group.cluster.version[:2] > last_version("AL2")
    ):
        detail = f"{lead} of the family AmazonLinux2, which eksctl refuses from Kubernetes 1.33."
        yield fail(detail, FAMILY).about(mark="amiFamily")
    elif group.family in ("AL2", "Ubuntu") and not is_set(group.spec, _OVERRIDE):
        detail = f"{lead} of the family {group.ami_family}, and no `{_OVERRIDE}`."
        yield fail(detail, NO_BOOTSTRAP, doubt=doubt * (not group.is_managed)).about(
            mark="ami-|ami"
        )


def _of_published_image(group: Group) -> Iterator[Outcome]:
    family, kubernetes, leading = group.ami_family, group.cluster.version, group.leading_type
    if group.family == "Ubuntu" and kubernetes:
        name = f"Ubuntu{family[-4:]}"
        first, last = first_version(name)[1], _DROPPED.get(name, last_version(name))[1]
        if not first <= kubernetes[1] <= last:
            span = f"up to 1.{last}" if kubernetes[1] > last else f"from 1.{first}"
            detail = (
                f"sets `amiFamily: {family}` on Kubernetes 1.{kubernetes[1]}; it has images {span}."
            )
            yield fail(detail, FAMILY, sure=group.cluster.is_since((1, 27))).about(mark="amiFamily")
    chip, is_arm = accelerator_of(leading), architecture_of(leading) == "arm64"
    is_unfit = {
        "Windows": chip == "neuron",
        "Ubuntu": chip == "neuron",
        "AL2": is_arm and chip == "nvidia" and not group.is_managed,
    }
    if family and is_unfit.get(group.family):
        detail = f"asks for {leading} with `amiFamily: {family}`, which has no image for it."
        yield fail(detail, TYPE).about(mark=leading)


def _of_override(group: Group) -> Iterator[Outcome]:
    if not is_given(group.spec, _OVERRIDE):
        return
    text = re.sub(r"(?m)^[ \t]*#.*\n?", "", known(group.spec.template(_OVERRIDE), UNKNOWN))
    is_script = not re.match(rf"""\s*(?:$|---|\{{|{re.escape(UNKNOWN)}|["']?\w+["']?:\s)""", text)
    is_script = is_script or "Content-Type:" in text
    lead, is_by_eks = f"sets `{_OVERRIDE}`", group.is_managed and not group.has_own_image
    if is_script and (
        group.family == "AL2023" or (is_by_eks and group.spec.raw("amiFamily") is None)
    ):
        how = "" if group.ami_family else " by default"
        detail = f"runs AL2023{how}, and {lead} to a script, where eksctl takes a NodeConfig."
        yield fail(detail, NOT_NODE_CONFIG).about(mark=_OVERRIDE)
    elif group.family not in ("AL2", "Ubuntu"):
        return
    elif is_by_eks:
        detail = f"{lead} on {group.ami_family or 'AmazonLinux2'} without a custom `ami`."
        yield fail(detail, NO_AMI).about(mark=_OVERRIDE)
    elif not _may_bootstrap(group, text):
        detail = f"{lead} to commands that never call /etc/eks/bootstrap.sh."
        yield fail(detail, NEVER_JOINS).about(mark=_OVERRIDE)
    elif not group.is_managed and "/etc/eks/bootstrap.sh" in text and not _LABELLED.search(text):
        detail = f"{lead} to call bootstrap.sh without eksctl's `--node-labels`."
        sizes = (group.spec.number(key) for key in ("minSize", "desiredCapacity"))
        doubt = "eksctl does not wait for an empty group." * (0 in sizes)
        yield fail(detail, NO_LABELS, doubt=doubt).about(mark=_OVERRIDE)


def _may_bootstrap(group: Group, override: str) -> bool:
    """An image that joins by itself is given an override that does nothing, as eksctl wants one."""
    is_idle = all(map(_DOES_NOTHING.match, override.splitlines()))
    before = group.spec.raw("preBootstrapCommands")
    return (is_idle and group.has_own_image) or bool(_MAY_JOIN.search(f"{override}\n{before}"))
