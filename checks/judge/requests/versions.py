"""A group's AMI family, release and version, against the cluster's Kubernetes version."""

import re

from checks.judge.check import Outcome, check, each_pool, fail, ok, warn
from checks.judge.nodes import images
from checks.judge.requests.declared import (
    each_node_group,
    exists,
    worded,
)
from checks.model.aws.compute import Image
from checks.model.aws.pools import Pool
from checks.model.config import Declared
from checks.model.gap import Gap, known, need
from checks.model.snapshot import Snapshot
from kb.data import table
from kb.tables.eks_calendar import today, usable
from kb.versions import version

_OF_AMAZON_LINUX = re.compile(r"(1\.\d\d)\.\d+-\d{8}")
_RELEASES = {
    "AL2": (_OF_AMAZON_LINUX, "{}.0-YYYYMMDD"),
    "AL2023": (_OF_AMAZON_LINUX, "{}.0-YYYYMMDD"),
    "Windows": (re.compile(r"(1\.\d\d)-\d{4}\.\d\d\.\d\d"), "{}-YYYY.MM.DD"),
    "Bottlerocket": (re.compile(r"()\d+\.\d+\.\d+-(?!20\d{6}$)[0-9a-f]{8}"), "1.39.0-0968c0c1"),
}
_IN_A_PATH = re.compile(r"resolve:ssm:\S*?[/-](1\.\d\d)[/-]")


@check("ami-family-published", each_pool, "al2-not-published")
def ami_family_published(s: Snapshot, pool: Pool) -> Outcome | None:
    family = images.family_of(s, pool)
    is_alias = pool.kind == "karpenter" and "@" in known(pool.known_launch.image, "")
    if is_alias or not (last := table("ami_families").get(family, {}).get("last")):
        return None
    if ami := images.own_image(pool):
        wanted = known(images.image_of(s, pool), Image()).kubernetes_version
        what, mark = f"the Amazon Linux 2 image `{images.shown(ami)}`", "image_id|ami"
    else:
        wanted = known(pool.nodegroup.version, "")
        what, mark = f"the AMI type {pool.nodegroup.ami_type}", "AL2_|ami_type|ami_family"
    if not version(wanted):
        return warn(f"{pool} has {what}, which ends at Kubernetes {last}, and names no version.")
    if version(wanted)[:2] <= version(last):
        return _still_published(pool, what, family)
    outcome = fail(f"{pool} has {what} on Kubernetes {wanted}, and {family} ends at {last}.")
    return outcome.about(pool.name, *images.template_of(pool), mark=mark)


def _still_published(pool: Pool, what: str, family: str) -> Outcome:
    ended = table("ami_families")[family].get("ended")
    if ended and ended <= today():
        return warn(f"{pool} has {what}, and EKS has published no {family} patches since {ended}.")
    return ok(f"{family} is published for the version of {pool}.")


@check("node-group-version", each_node_group, "nodegroup-version-not-cluster-version")
def node_group_version(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    if not (wanted := need(own.settings.text("version"))) or images.own_image(pool):
        return None
    if re.fullmatch(r"v?1\.(?:\d|\d+\.\d+)", wanted) and wanted != s.known_eks.version:
        detail = (
            f"{pool} sets `version` to {wanted}, and EKS takes only a form like {usable(wanted)}."
        )
        return worded(fail(detail), own).about(mark="version")
    plane = need(s.known_eks.version)
    if version(wanted) == version(plane) or min(len(version(each)) for each in (wanted, plane)) < 2:
        return None
    said = f"{pool} sets `version` to {wanted}, and the cluster has Kubernetes {plane}."
    is_behind = version(wanted) < version(plane)
    if is_behind and exists(own):
        return None
    doubt = "Only a group that exists already may be behind." * is_behind
    return worded(fail(said, doubt=doubt), own).about(mark="version")


@check("ami-release", each_node_group, "release-version-mismatch")
def ami_release(s: Snapshot, group: tuple[Pool, Declared]) -> Outcome | None:
    pool, own = group
    release, family = pool.nodegroup.release, images.family_of(s, pool)
    if not release or release.startswith("ami-") or images.own_image(pool):
        return None
    lead = f"{pool} sets `release_version` to `{images.shown(release)}`"
    form, example = _RELEASES.get(family, (_OF_AMAZON_LINUX, ""))
    found = (_IN_A_PATH.match if release.startswith("resolve:") else form.fullmatch)(release)
    wanted = pool.nodegroup.version
    if not found and example and not release.startswith("resolve:"):
        example = example.format(usable(known(wanted, "")))
        detail = f"{lead}, and a release of {family} looks like `{example}`."
    elif not found or not found[1] or isinstance(wanted, Gap) or exists(own):
        return None
    elif version(found[1]) == version(wanted)[:2]:
        return ok(f"The release of {pool} is for Kubernetes {wanted}.")
    else:
        detail = f"{lead}, which is for Kubernetes {found[1]}, and its version is {wanted}."
    return worded(fail(detail), own).about(mark="release_version|ami_version")
