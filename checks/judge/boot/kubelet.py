"""The flags, feature gates and config fields that the pool's kubelet does not take."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from checks.judge.boot.faults import (
    MAY_BE_NEWER,
    fatal,
    fault,
    release_of,
)
from checks.judge.boot.reading.kubelets import KubeletSettings, given_to_kubelet
from checks.judge.boot.reading.shapes import DURATION, homes_in, misfits, surest
from checks.judge.boot.reading.shell import OPTIONS, scripts_of
from checks.judge.boot.reading.text import (
    is_plain,
    quoted,
    seen_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok
from checks.judge.joined import unless_joined
from checks.judge.nodes.images import family_of
from checks.judge.spelling import nearest
from checks.model.aws.pools import Pool
from checks.model.snapshot import Snapshot
from kb.data import table
from kb.tables.eks_calendar import RUNS, oldest
from kb.versions import version

_FLAGS_FROM = (1, 17)  # the tables know nothing of earlier kubelets
_WITHOUT_DOCKER = (1, 25)
_MOST_GATES = 100  # each that is unknown is compared with all that are known
_ERREXIT = re.compile(r"(?m)^(?:set|#!\S+) +(?:-[a-z]*e|-o errexit)")
_DOCKER = re.compile(
    r"(?m)^(?:sudo )?(?:systemctl (?:re)?start docker|service docker (?:re)?start)$"
)
_VALUES = {
    "bool": (r"(?i)true|false|[tf01]", "true or false"),
    "int": (r"[+-]?\d+", "a whole number"),
    "duration": (DURATION, "a duration with its unit, such as `30s`"),
}


def _release(s: Snapshot, pool: Pool) -> tuple[tuple[int, ...], bool]:
    """The least that it can be, and whether that is sure."""
    release, is_sure = release_of(s, pool)
    if not version(release) and pool.is_planned:
        # A config that takes its version from elsewhere may be an old one, or not for EKS.
        has_no_version = s.tool in ("", "karpenter")
        return version(oldest(*RUNS)), has_no_version or family_of(s, pool) == "AL2023"
    return version(release)[:2], is_sure


def _assumed(s: Snapshot, pool: Pool) -> str:
    is_assumed = pool.is_planned and not version(release_of(s, pool)[0])
    return f" Its version is not known, but EKS runs none before {oldest(*RUNS)}." * is_assumed


@check(
    "kubelet-flags",
    each_own_boot,
    "kubelet-flag-removed",
    "docker-runtime-removed",
    "kubelet-cloud-provider-flag-obsolete",
)
def kubelet_flags(s: Snapshot, pool: Pool) -> Outcome | None:
    given, (running, sure) = given_to_kubelet(s, pool), _release(s, pool)
    if pool.is_planned and running >= _WITHOUT_DOCKER and _stops_at_docker(pool):
        detail = (
            f"The user data of {pool} uses Docker under `set -e` before bootstrap.sh, and EKS's "
            "AMIs have none since 1.25."
        )
        has_none = family_of(s, pool) == "AL2"  # an image of the team's own may have it
        return fault(pool, detail, rule="docker-runtime-removed", sure=has_none, at="docker")
    for flag, removed, rule in _removals(pool, given):
        if not running or running >= version(removed):
            detail = f"The user data of {pool} passes --{flag}, which Kubernetes {removed} removed."
            detail += _assumed(s, pool)
            return fault(pool, detail, unless_joined(pool), rule, sure=sure, at=flag.split("=")[0])
    names = table("kubelet_options") | table("kubelet_flags") | table("kubelet_flag_corrections")
    for flag in (name for name, _ in given.flags if name not in names):
        if not () < running < _FLAGS_FROM:
            detail = f"The kubelet of {pool} is given the unknown flag `--{flag[:60]}`"
            detail += f"{_meant(flag)}."
            return fatal(pool, detail, at=flag)
    return None


def _stops_at_docker(pool: Pool) -> bool:
    for script in scripts_of(seen_user_data(pool)):
        before, call, _ = script.partition("/etc/eks/bootstrap.sh")
        is_strict = call and _ERREXIT.search(before) and not re.search(r"install|set \+|⟦", before)
        if is_strict and _DOCKER.search(before):
            return True
    return False


def _removals(pool: Pool, given: KubeletSettings) -> Iterator[tuple[str, str, str | None]]:
    text = seen_user_data(pool)
    if re.search(r"(?m)^[^#\n]*(?:--container-runtime[= ]+|CONTAINER_RUNTIME=)[\"']?dockerd", text):
        yield "container-runtime dockerd", "1.24", "docker-runtime-removed"
    for flag, value in given.flags:
        if entry := table("kubelet_flags").get(flag):
            yield flag, entry["removed"], None
        elif (flag, value) == ("cloud-provider", "aws"):
            yield "cloud-provider=aws", "1.27", "kubelet-cloud-provider-flag-obsolete"


def _meant(flag: str) -> str:
    if f"--{flag}" in OPTIONS:
        return ", which is an option of bootstrap.sh"
    if meant := nearest(flag, table("kubelet_options"), 0.85):
        return f"; write `--{meant}`"
    field = homes_in(table("kubelet_config")).get(flag.replace("-", "").lower())
    return f"; only the kubelet's config has that setting, as `{field}`" if field else ""


@check("kubelet-flag-values", each_own_boot, "kubelet-flag-value-invalid")
def kubelet_flag_values(s: Snapshot, pool: Pool) -> Outcome | None:
    for at, problem in _bad_values(given_to_kubelet(s, pool)):
        detail = f"The kubelet of {pool} is given {problem}."
        return fatal(pool, detail, at=at)
    return None


def _bad_values(given: KubeletSettings) -> Iterator[tuple[str, str]]:
    fields = table("kubelet_config") if given.flags else {}
    homes = homes_in(fields)
    for flag, value in given.flags:
        if not (kind := table("kubelet_options").get(flag)):
            continue
        pattern, wanted = _VALUES.get(kind, ("(?s).*", ""))
        choices = fields.get(homes.get(flag.replace("-", ""), ""), "")
        if isinstance(choices, str) and "|" in choices:
            pattern, wanted = choices, "one of " + ", ".join(filter(None, choices.split("|")))
        if value is None and kind != "bool":
            yield flag, f"`--{flag}` without a value"
        elif value is not None and is_plain(value) and not re.fullmatch(pattern, value):
            yield flag, f"{quoted(value)} for `--{flag}`, which takes {wanted}"
    for word in given.strays:
        said = "a flag starts with `--`, and a list of labels or taints has commas and no spaces"
        yield (
            word,
            f"{quoted(word.partition('=')[0])} as a word of its own, and exits on it: {said}",
        )


@check("kubelet-feature-gates", each_own_boot, "kubelet-feature-gate-unknown")
def kubelet_feature_gates(s: Snapshot, pool: Pool) -> Outcome | None:
    gates = _gates(given_to_kubelet(s, pool))
    (running, sure), release = _release(s, pool), release_of(s, pool)[0]
    known_gates, doubtful = table("feature_gates") if gates else {}, None
    for name, value in islice(gates.items(), _MOST_GATES):
        entry, locked = known_gates.get(name, {}), table("locked_feature_gates").get(name)
        said = f"{pool} sets the kubelet's feature gate {quoted(name)}"
        if running and "removed" in entry and running >= version(entry["removed"]):
            detail = f"{said}, which Kubernetes {entry['removed']} removed.{_assumed(s, pool)}"
        elif version(release) and entry and running < version(entry["added"]):
            detail = f"{said}, which came with Kubernetes {entry['added']}; it runs {release}."
        elif locked and running >= version(locked["since"]) and value is (not locked["to"]):
            detail = f"{said} to {quoted(value)}, and it is locked since {locked['since']}."
        elif entry or locked or name in ("AllAlpha", "AllBeta"):
            continue
        elif meant := nearest(name, known_gates, 0.92):
            detail = f"{said}, which is unknown; write `{meant}`."
        else:
            doubtful = fault(pool, f"{said}.", "No release is known to have it.", at=name)
            continue
        outcome = fault(pool, detail, unless_joined(pool), sure=sure, at=name)
        return replace(outcome, values={"feature_gate": name, "kubernetes_version": release})
    return doubtful or (ok(f"The kubelet of {pool} takes its feature gates.") if gates else None)


def _gates(given: KubeletSettings) -> dict[str, Any]:
    own = given.merged.get("featureGates")
    pairs = (item.strip().partition("=") for item in given.items("feature-gates"))
    flagged = {name: {"true": True, "false": False}.get(value.lower()) for name, _, value in pairs}
    gates = (dict(own) if isinstance(own, dict) else {}) | flagged
    return {name: value for name, value in gates.items() if name and is_plain(name)}


@check("kubelet-config", each_own_boot, "kubelet-config-invalid", "node-setting-ignored")
def kubelet_config(s: Snapshot, pool: Pool) -> Outcome | None:
    configs = given_to_kubelet(s, pool).configs
    if pool.kind == "karpenter":  # the CRD of its node class has a schema of its own
        configs = [each for each in configs if each is not pool.known_launch.kubelet.config]
    homes = {"nodelabels": "--node-labels", "labels": "--node-labels"}
    homes |= {"taints": "registerWithTaints", "flags": "spec.kubelet.flags"}
    found = surest(m for each in configs for m in misfits(each, table("kubelet_config"), "", homes))
    if not found:
        return ok(f"The kubelet of {pool} takes its config.") if configs else None
    if found.is_unknown and not pool.is_planned:
        return None
    doubt = unless_joined(pool) if found.is_sure else MAY_BE_NEWER
    rule = "node-setting-ignored" if found.is_unknown else None
    detail = f"The kubelet config of {pool} sets {found.says}."
    return fault(pool, detail, doubt, rule, at=found.key)
