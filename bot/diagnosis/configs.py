"""Judges the configs of a paste as a preflight would, and ties what it finds to its lines."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.diagnosis.judged import Explained, spoken_against
from bot.diagnosis.outputs import Judged
from bot.diagnosis.preflight.judged import Located, judge_snapshot
from bot.inputs.documents import Documents
from checks.judge import JUDGED_RULES, answered_for, made_unlikely
from checks.model.config import Config
from checks.model.settings import Place
from checks.sources.config.link import snapshots_of
from checks.sources.config.pasted import find_configs
from classifiers.facts.reader import Facts
from kb.catalogue import Catalogue
from kb.finding import Evidence
from kb.observation import Directness, Observation

_OF_ONE_DOCUMENT = ("eksctl", "cloudformation", "cdk")
_OF_A_JSON_PLAN = '"format_version"'
_JSON_VALUE = re.compile(r'(?<=":).*')
_IF_WHOLE = "That holds only if no other part of the config provides it."


def judge_configs(
    documents: Documents, facts: Facts, reported: Mapping[str, str], catalogue: Catalogue
) -> Judged:
    numbers = {each.name or f"message {n}": n for n, each in enumerate(documents.inputs)}
    texts = {name: documents.for_parsing(number) for name, number in numbers.items()}
    pasted = find_configs(texts, reported.get("kubernetes_version", ""))
    located = [each for config in pasted.configs for each in _judged(config, catalogue)]
    if not located:
        return Judged([], [], [], [])
    paste, failed = documents.paste, {group.label for group in facts.groups.failed}
    # An error may call its group by a generated name, which then tells none of these apart.
    has_failed_group = any(not failed.isdisjoint(e.explained.judgement.subject) for e in located)

    def position(file: str, line: int) -> int:
        piece = pasted.parts[file][0]
        return documents.position_of(numbers[piece.input], piece.start + line)

    json_plans = {file for file, part in pasted.parts.items() if _OF_A_JSON_PLAN in part[0].text}

    def quoted(place: Place) -> Evidence:
        at = position(place.file, place.line - 1)
        evidence = paste.evidence(at, at + 1)
        return _without_values(evidence) if place.file in json_plans else evidence

    def placed(observation: Observation, places: Sequence[Place]) -> Observation:
        places = [each for each in places if each.file in pasted.parts][:2]
        found = [position(each.file, each.line - 1) for each in places]
        groups = [group for at in found for group in facts.groups.at(at)]
        is_named = not failed.isdisjoint(observation.subject) or any(g.has_failed for g in groups)
        return replace(
            observation,
            matched_by="config",
            evidence=tuple(map(quoted, places)),
            input=paste.input_at(found[0]) if found else len(documents.inputs) - 1,
            is_aside=has_failed_group and bool(groups) and not is_named,
        )

    explained = [
        replace(e.explained, observations=[placed(o, e.places) for o in e.explained.observations])
        for e in located
    ]
    spans = tuple(
        (position(file, each.start), position(file, each.stop))
        for file in pasted.read
        for each in pasted.parts[file][1]
    )
    results = [each.judgement.result for each in explained]
    against = [
        # What was applied may differ from the config, so nothing is ruled out.
        *spoken_against(made_unlikely(results), catalogue, "medium"),
        *spoken_against(answered_for(results) if spans else (), catalogue, within=spans),
    ]
    return Judged(explained, against, [], [], spans)


def _without_values(evidence: Evidence) -> Evidence:
    """Any value of a plan may be sensitive, and on one line it starts with those of variables."""
    is_one_line = _OF_A_JSON_PLAN in evidence.text
    return replace(evidence, text="…" if is_one_line else _JSON_VALUE.sub(" …", evidence.text))


def without_guesses(
    observations: list[Observation], configs: Judged, has_complaint: bool
) -> list[Observation]:
    """What the text of a judged config suggests counts only where the judges have no answer."""

    def is_guess(each: Observation) -> bool:
        first, last = each.span or (-1, -1)
        is_within = any(start <= last and first < end for start, end in configs.configs)
        is_within |= last == 0  # facts that no one line gives
        is_given = each.confidence == "high" or each.matched_by == "remark"
        return is_within and not is_given and not each.rule.is_a_teams

    def has_no_judge(each: Observation) -> bool:
        return each.directness >= Directness.INFERRED and each.rule.id not in JUDGED_RULES

    rest = [each for each in observations if not is_guess(each)]
    if any(each.result.status == "fail" for each in configs.explained):
        return rest
    if has_complaint or any(each.confidence != "low" for each in rest):
        return observations
    return [each for each in observations if not is_guess(each) or has_no_judge(each)]


def _judged(config: Config, catalogue: Catalogue) -> list[Located]:
    """People paste a part of a config, so a fault that is an absence is only likely."""

    def decided(config: Config) -> list[Located]:
        snapshots = (each for each in snapshots_of(config) if each.planned)
        found = (each for s in snapshots for each in judge_snapshot(s, "output", catalogue))
        return [each for each in found if each.explained.result.status != "skipped"]

    config = replace(config, created=frozenset())  # a pasted plan may have been applied long ago
    judged = decided(config)
    if not config.is_whole or config.tool in _OF_ONE_DOCUMENT or not any(map(_failure, judged)):
        return judged
    sure = {None, *map(_failure, decided(replace(config, is_whole=False)))}
    return [
        e if _failure(e) in sure else replace(e, explained=_likely(e.explained)) for e in judged
    ]


def _failure(located: Located) -> tuple[str, str] | None:
    result = located.explained.result
    return (result.check, result.resource) if result.status == "fail" else None


def _likely(explained: Explained) -> Explained:
    observations = [replace(o, confidence="medium", note=_IF_WHOLE) for o in explained.observations]
    return replace(explained, observations=observations)
