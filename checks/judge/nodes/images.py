"""What a pool's AMI is: its family, architecture and Kubernetes version."""

import re

from checks.model.gap import Gap, Json, known, need
from checks.model.snapshot import Launch, Pool, Snapshot

# Only the names that AWS and Canonical give: a team's own image may be built in any way.
_NAMES = {
    "AL2023": r"amazon-eks-node-al2023-",
    "AL2": r"amazon-eks-(arm64-|gpu-)?node-1\.",
    "Bottlerocket": r"bottlerocket-aws-k8s-",
    "Windows": r"Windows_Server-.*EKS_Optimized",
    "Ubuntu": r"ubuntu-eks(-pro)?/",
}
_TYPES = {"AL2023": "AL2023", "AL2": "AL2", "BOTTLEROCKET": "Bottlerocket", "WINDOWS": "Windows"}


def own_image(pool: Pool) -> str:
    """The AMI that the team chose. Empty when EKS chooses it, and adds its own user data."""
    if pool.kind == "managed" and not pool.nodegroup.get("launchTemplate"):
        return ""
    return need(pool.launch).image


def image_of(s: Snapshot, pool: Pool) -> Json | Gap:
    image = known(pool.launch, Launch()).image
    return s.compute.images.get(image, Gap(f"{image or 'the AMI'} is chosen only at launch"))


def family_of(s: Snapshot, pool: Pool) -> str:
    if pool.kind == "managed" and (isinstance(pool.launch, Gap) or not own_image(pool)):
        return _TYPES.get(pool.nodegroup.get("amiType", "").split("_")[0], "")
    name = known(image_of(s, pool), {}).get("Name", "")
    return next((family for family, pattern in _NAMES.items() if re.match(pattern, name)), "")


def architecture_of(s: Snapshot, pool: Pool) -> str:
    if own_image(pool):
        return str(need(image_of(s, pool)).get("Architecture") or "")
    ami_type = pool.nodegroup.get("amiType", "")
    return "arm64" if "ARM_64" in ami_type else "x86_64" if "x86_64" in ami_type else ""


def kubernetes_version_of(s: Snapshot, pool: Pool) -> str:
    if not own_image(pool):
        return str(pool.nodegroup.get("version", ""))
    name = need(image_of(s, pool)).get("Name", "")
    found = re.search(r"[-_](1\.\d\d)(?:[-/]|$)", name) if family_of(s, pool) else None
    return found[1] if found else ""
