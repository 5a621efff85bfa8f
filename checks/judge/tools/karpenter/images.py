"""Whether a node class's AMIs exist for the cluster, and suit its family, user data and disks."""

import re

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.constraints import mark_of
from checks.judge.nodes.images import shown
from checks.judge.tools.karpenter.scopes import Used, each_node_class
from checks.model.aws.compute import Image
from checks.model.aws.pools import Pool
from checks.model.gap import Many, known, need, seen
from checks.model.quantity import amount
from checks.model.settings import many
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import AUTO, NodeClass
from kb.tables.ami_families import first_version, last_version
from kb.versions import version

_WINDOWS, _NO_AMI = "karpenter-windows-version-unsupported", "karpenter-ami-not-resolved"
_RAID_SINCE = (1, 22)
# The month in which Kubernetes released each version. No AMI for it is older.
_RELEASED = {
    (1, 30): "v202404",
    (1, 31): "v202408",
    (1, 32): "v202412",
    (1, 33): "v202504",
    (1, 34): "v202508",
    (1, 35): "v202512",
}
# Of user data that opens with `#!`, `MIME-`, `Content`, `apiVer` or `---`.
_BASE64 = re.compile(r"(?:IyE|TUlNRS|Q29udGVud|YXBpVmVy|LS0t)[A-Za-z0-9+/]{12,}=*")
_NO_ROOM = 5 * 2**30  # what is left of this much does not cover the kubelet's reservations


def images_of(s: Snapshot, pool: Pool) -> Many[Image]:
    names = pool.known_launch.images
    rest = [] if isinstance(names, tuple) else [names.rest]
    return many([*(s.compute.images[name] for name in seen(names)), *rest])


@check("karpenter-alias", each_node_class, "al2-not-published", _WINDOWS, _NO_AMI)
def alias_is_published(s: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class = used.manifest
    # Before v1, `amiFamily` alone stands for an alias.
    family, is_alias, release = known(used.pools[0].known_launch.image, "").partition("@")
    if not is_alias:
        return None
    own, key = need(need(s.eks).version), "alias" if node_class.alias else "amiFamily"
    minor = version(own)[:2]
    given = node_class.alias or node_class.family
    detail = f"{node_class} has the `{key}` `{given}`, and the cluster runs Kubernetes {own}"
    if family == "al2" and minor > last_version("AL2"):
        return used.blamed(fail(f"{detail}."), key)
    if family == "windows2025" and () < minor < first_version("Windows2025"):
        return used.blamed(fail(f"{detail}.", _WINDOWS), key)
    first = max((day for each, day in _RELEASED.items() if each <= minor), default="")
    if re.fullmatch("v20[0-9]{6}", release) and release < first:
        return used.blamed(fail(f"{detail}, which is newer than that release.", _NO_AMI), key)
    return ok(f"{detail}.")


@check("karpenter-raid", each_node_class, "karpenter-bottlerocket-raid-unsupported")
def raid_is_supported(_: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class = used.manifest
    family, _at, release = node_class.alias.partition("@")
    is_old = family == "bottlerocket" and () < version(release.lstrip("v")) < _RAID_SINCE
    if not is_old or node_class.spec.word("instanceStorePolicy") != "RAID0":
        return None
    detail = f"{node_class} sets `instanceStorePolicy` to `RAID0` on `{node_class.alias}`."
    return used.blamed(fail(detail), "instanceStorePolicy")


@check("karpenter-ami-family", each_node_class, "karpenter-ami-selector-too-broad")
def ami_family(s: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class, family = used.manifest, used.manifest.family
    if family in ("", "Custom") or node_class.alias or node_class.kind == AUTO:
        return None
    for image in images_of(s, used.pools[0]):
        # Ubuntu's images ship the bootstrap.sh that AL2's user data calls.
        if image.family not in ("", family) and {image.family, family} != {"AL2", "Ubuntu"}:
            detail = (
                f"{node_class} sets `amiFamily` to `{node_class.spec.word('amiFamily')}`, and "
                f"selects `{shown(image.id)}`, which is {image.family}."
            )
            may_have_nodeadm = (image.family, family) == ("Ubuntu", "AL2023")
            doubt = "That works only if the image ships nodeadm." * may_have_nodeadm
            return used.blamed(fail(detail, doubt=doubt), "amiFamily")
    return ok(f"The AMIs of {node_class} are of its family.")


@check("karpenter-user-data", each_node_class, "karpenter-user-data-unparseable")
def user_data_is_plain(_: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    """That Bottlerocket's is not TOML is told of any pool."""
    node_class = used.manifest
    text = node_class.spec.word("userData").replace("\n", "")
    if node_class.family in ("", "Bottlerocket") or not _BASE64.fullmatch(text):
        return None
    detail = f"The `userData` of {node_class} is in base64, and Karpenter encodes it once more."
    return used.blamed(fail(detail), "userData")


@check("karpenter-root-volume", each_node_class, "karpenter-bottlerocket-root-volume-flag")
def root_volume(_: Snapshot, used: Used[NodeClass]) -> Outcome | None:
    node_class = used.manifest
    if node_class.family != "Bottlerocket" or node_class.spec.has("instanceStorePolicy"):
        return None
    for each in seen(node_class.spec.blocks("blockDeviceMappings")):
        size = each.word("ebs.volumeSize")
        is_small = 0 < (amount(size) or 0) < _NO_ROOM
        if each.word("deviceName") == "/dev/xvda" and known(each.flag("rootVolume"), False):
            detail = f"{node_class} runs Bottlerocket, and sets `rootVolume` on /dev/xvda ({size})."
            doubt = "" if is_small else "Karpenter then takes its size for that of the data volume."
            return used.blamed(fail(detail, doubt=doubt), mark_of(each, "rootVolume"))
    return None
