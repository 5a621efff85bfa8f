"""Whether the API server takes each object as it is written."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.constraints import Constraint, mark_of, refusal, rules_of
from checks.judge.tools.karpenter.schema import SCHEMAS, auto_mode
from checks.judge.tools.karpenter.schema.pools import NEEDS_CONSOLIDATE_AFTER
from checks.judge.tools.karpenter.schema.shapes import QUOTING
from checks.judge.tools.karpenter.scopes import Used, each_manifest, each_node_pool
from checks.model.gap import Undecided, need
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import AUTO, GROUPS, Manifest, NodeClass, NodePool
from kb.versions import dotted

_TABLES = (*SCHEMAS.values(), auto_mode.NODE_POOL)
_RULES = rules_of(*_TABLES)
_OBJECT_NAME = re.compile(r"[a-z0-9](?:[-a-z0-9.]*[a-z0-9])?")
# The first release of Karpenter that serves each version, and the first that no longer does.
_SERVED = {
    "v1alpha1": ((0,), (0, 33)),
    "v1alpha5": ((0,), (0, 33)),
    "v1beta1": ((0, 32), (1, 1)),
    "v1": ((0, 33), (99,)),
}


@check("karpenter-api-version", each_manifest, "karpenter-api-version-wrong")
def api_version(_: Snapshot, used: Used[Manifest]) -> Outcome | None:
    manifest = used.manifest
    written = need(manifest.declared.settings.text("apiVersion"))
    served = [f"{GROUPS[kind]}/{version}" for kind, version in SCHEMAS if kind == manifest.kind]
    lead, mark = f"{manifest} has the `apiVersion` `{written}`", "apiVersion"
    if written not in served:
        is_known = manifest.version in _SERVED
        doubt = "" if is_known else "That version may be newer than this check."
        detail = f"{lead}, and that kind is served as `{served[0]}`."
        return used.blamed(fail(detail, doubt=doubt), mark)
    first, end = _SERVED[manifest.version]
    if used.release and not used.pools[0].is_auto_mode and not first <= used.release < end:
        release = dotted(used.release)
        detail = f"{lead}, which is not served by Karpenter {release}, the one installed here."
        return used.blamed(fail(detail), mark)
    return None


@check("karpenter-spec", each_manifest, "karpenter-spec-refused", *_RULES)
def spec(_: Snapshot, used: Used[Manifest]) -> Outcome | None:
    manifest = used.manifest
    if not (table := [*_constraints(used)]):
        return None
    if (name := manifest.declared.name) and not _OBJECT_NAME.fullmatch(name):
        detail = f"{manifest} has a `metadata.name` with more than lower case, digits, `-` and `.`."
        return used.blamed(fail(detail), name)
    outcome = refusal(str(manifest), manifest.spec, table)
    if not outcome and _is_fragment(used):
        raise Undecided(f"only a part of {manifest} is shown")
    return used.blamed(outcome) if outcome else ok(f"{manifest} fits its CRD.")


def _constraints(used: Used[Manifest]) -> Iterator[Constraint]:
    manifest = used.manifest
    is_auto_mode = isinstance(manifest, NodePool) and manifest.class_kind == AUTO
    # Terraform's kubernetes_manifest turns a number into the string that the CRD wants.
    is_converted = any("manifest" in origin for origin in manifest.declared.origins)
    is_fragment = _is_fragment(used)
    for each in SCHEMAS.get((manifest.kind, manifest.version), ()):
        if not (
            (is_fragment and each.is_of_absence)
            or (is_converted and each.rule == QUOTING)
            or (is_auto_mode and each is NEEDS_CONSOLIDATE_AFTER)
        ):
            yield each
    yield from auto_mode.NODE_POOL if is_auto_mode else ()


def _is_fragment(used: Used[Manifest]) -> bool:
    manifest = used.manifest
    if isinstance(manifest, NodeClass):
        return manifest.is_fragment
    node = manifest.spec.block("template.spec")
    if any(not each.is_fragment for each in used.among.classes):
        return not node.keys() & {"nodeClassRef", "requirements"}
    return not node.keys() >= {"nodeClassRef", "requirements"}


@check("karpenter-names", each_node_pool, "karpenter-name-used-twice")
def distinct_names(_: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool = used.manifest
    first = used.among.first_called(str(pool))
    here, there = (each.declared.origins[0].place for each in (pool, first))
    if there.file != here.file or there.line == here.line or first.spec == pool.spec:
        return None
    # One that serves the same pods may be a second draft, shown beside the first.
    is_alike = _purpose(pool) == _purpose(first) or pool.version != first.version
    outcome = fail(
        f"{pool} is defined twice, at lines {there.line} and {here.line}.",
        doubt="Only the later one would count." if is_alike else "",
    )
    return used.blamed(outcome, mark_of(pool.declared.settings.block("metadata"), "name"))


def _purpose(pool: NodePool) -> tuple[object, ...]:
    return pool.labels, pool.node.get("taints"), pool.reference.word("name")
