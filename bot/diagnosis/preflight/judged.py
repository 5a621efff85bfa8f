"""Runs the judges on a config, and ties what they find to its lines."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.diagnosis.judged import Explained, Explainer, safe
from bot.diagnosis.preflight.echoes import without_echoes
from checks.judge import judge_config
from checks.model.config import Config
from checks.model.gap import NOT_SHOWN, known
from checks.model.result import Judgement
from checks.model.settings import Place
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal, readable
from checks.sources.config.places import Places
from kb.catalogue import Catalogue


@dataclass(frozen=True)
class Located:
    explained: Explained
    places: list[Place]  # of the setting at fault, and then of the groups that it breaks


def judge_snapshot(snapshot: Snapshot, matched_by: str, catalogue: Catalogue) -> Iterator[Located]:
    config, places = snapshot.known_config, Places(snapshot)
    facts = {
        "tool": config.tool,
        "cluster": snapshot.cluster.name,
        "region": config.region,
        "kubernetes_version": known(snapshot.known_eks.version, ""),
    }
    judgements = without_echoes([e for e in judge_config(snapshot) if e.result.applies], places)
    explainer = Explainer({k: safe(v) for k, v in facts.items() if v}, matched_by, catalogue)
    worded = [_readable(each, places, config) for each in judgements]
    for judgement, explained in zip(judgements, explainer.explain(worded), strict=True):
        is_placed = judgement.result.status in ("fail", "warn")
        yield Located(explained, places.of(judgement) if is_placed else [])


def _readable(judgement: Judgement, places: Places, config: Config) -> Judgement:
    result = judgement.result
    names = places.subject(judgement) if result.status in ("fail", "warn") else judgement.subject
    subject = dict.fromkeys(map(readable, names))
    values = {name: value for name, value in judgement.values.items() if is_literal(value)}
    detail = "the config does not say" if result.detail == NOT_SHOWN.reason else result.detail
    if config.variant and result.status == "fail":
        detail = f"{detail.removesuffix('.')} (with `{posixpath.basename(config.variant)}`)."
    detail = readable(detail)
    if result.status == "fail" and detail.startswith("the "):  # as an implied resource's name does
        detail = f"T{detail[1:]}"
    return replace(
        judgement,
        result=replace(result, resource=readable(result.resource), detail=detail),
        subject=tuple(subject),
        values=values | ({"tool": "karpenter"} if "nodepool" in values else {}),
    )
