"""Judges the resources of a paste, and ties what the judges find to its lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from bot.diagnosis.judged import Explained, Explainer, spoken_against
from bot.inputs.documents import Document, Documents
from checks.model.result import Judgement
from checks.sources.output.transcripts import find_transcripts
from classifiers.facts.reader import Facts
from classifiers.match.exact.signatures import find
from classifiers.match.inexact.tfidf import similarities
from classifiers.observe import MAX_UNEXPLAINED
from classifiers.text.paste import EVIDENCE_CHARS, Paste
from classifiers.text.scope import is_on_another_platform
from classifiers.text.tone import reports_trouble
from kb.catalogue import Catalogue
from kb.finding import Evidence
from kb.format.rule import Rule
from kb.format.signature import parse_mention, squeeze
from kb.observation import Observation, Span

_COMPLAINT_CHARS = 20_000
_VALUE = re.compile(r"\b(?:[A-Z][A-Z_]{2,}|[\w-]*\d[\w./-]*\w)")
_LIKEST = 10  # of all the rules
_MOST_PAST = 2000  # distinct messages


@dataclass(frozen=True)
class Judged:
    explained: list[Explained]
    against: list[Observation]
    past: list[Span]  # of messages that the resources show to be over
    unexplained: list[Evidence]
    configs: tuple[Span, ...] = ()  # that were judged

    def __add__(self, other: "Judged") -> "Judged":
        return Judged(
            self.explained + other.explained,
            self.against + other.against,
            self.past + other.past,
            self.unexplained + other.unexplained,
            self.configs + other.configs,
        )

    def is_config(self, position: int) -> bool:
        return any(start <= position < end for start, end in self.configs)


def judge_outputs(
    documents: Documents, configs: Judged, facts: Mapping[str, str], catalogue: Catalogue
) -> Judged:
    """A policy or a manifest within one of the `configs` is no command's output."""
    if is_on_another_platform(documents.paste.data):
        return Judged([], [], [], [])
    at = documents.paste.position
    outputs = [d for d in documents.all if d.resources and not configs.is_config(at(d.start))]
    modelled = _judge_resources(outputs, documents, facts, catalogue)
    return modelled + _judge_transcripts(documents, modelled, facts, catalogue)


def _judge_transcripts(
    documents: Documents, modelled: Judged, facts: Mapping[str, str], catalogue: Catalogue
) -> Judged:
    """A judge of the model knows more than a sign, so its word stands, and comes first."""
    paste, judged = documents.paste, Judged([], [], [], [])
    if not (transcripts := find_transcripts(paste.text, paste.input_starts)):
        return judged
    from checks.judge import signs

    decided = {o.rule.id for o in modelled.against if o.confidence == "high" and not o.support}
    decided |= {e.result.rule for e in modelled.explained if not e.judgement.is_quiet}
    around = [0, *(at for each in transcripts for at in (each.start, each.end)), len(paste.text)]
    between = zip(around[::2], around[1::2], strict=True)
    said = "\n".join(paste.text[max(a, b - _COMPLAINT_CHARS) : b] for a, b in between)
    words = Paste(said[-_COMPLAINT_CHARS:])
    has_complaint = cache(lambda: _is_follow_up(documents) or reports_trouble(words.text))
    found = [
        (transcript, rule, judgement)
        for transcript in transcripts
        for rule, judgement in signs.judge(transcript, words.text)
        if rule not in decided
    ]
    explained = Explainer(facts, "output", catalogue).explain([each[2] for each in found])
    for (transcript, rule, judgement), each in zip(found, explained, strict=True):
        below = paste.text.find("\n", transcript.start) + 1
        at = paste.position(max(paste.text.find(judgement.mark, below, transcript.end), below))
        is_met = bool(judgement.complaint) and _are_in(words, judgement.complaint)
        observations = [
            replace(
                _placed(o, paste, at, is_met and has_complaint()),
                strength=o.strength - len(modelled.explained),
            )
            for o in each.observations
        ]
        judged.explained.append(replace(each, observations=observations))
        if judgement.result.status == "pass":
            judged.against.extend(spoken_against([rule], catalogue))
    return judged


def _is_follow_up(documents: Documents) -> bool:
    return any(each.is_context for each in documents.inputs)


def _are_in(words: Paste, entries: Sequence[str]) -> bool:
    return all(find(words, parse_mention(entry)) for entry in entries)


def _placed(observation: Observation, paste: Paste, at: int, answers_symptom: bool) -> Observation:
    return replace(
        observation,
        evidence=(paste.evidence(at, at + 1),),
        input=paste.input_at(at),
        answers_symptom=answers_symptom,
    )


def _judge_resources(
    outputs: Sequence[Document],
    documents: Documents,
    facts: Mapping[str, str],
    catalogue: Catalogue,
) -> Judged:
    if not outputs:
        return Judged([], [], [], [])
    # Imported here, as the sources are, for a paste that needs them.
    from checks.sources.pasted import by_cluster

    resources = [each.resources for each in outputs if each.resources]
    groups = ([outputs[place] for place in places] for places in by_cluster(resources))
    clusters = [_judge_cluster(each, documents, facts, catalogue) for each in groups]
    # What is right in a cluster that is shown for comparison rules nothing out.
    against = (o for each in clusters for o in each.against if o.support or len(clusters) == 1)
    return Judged(
        [explained for each in clusters for explained in each.explained],
        list(against),
        [span for each in clusters for span in each.past],
        [line for each in clusters for line in each.unexplained],
    )


def _judge_cluster(
    outputs: Sequence[Document],
    documents: Documents,
    facts: Mapping[str, str],
    catalogue: Catalogue,
) -> Judged:
    from checks.judge import answered_for, judge, made_unlikely, ruled_out
    from checks.sources.pasted import snapshot_of

    paste, words = documents.paste, documents.words
    snapshot = snapshot_of(
        [each.resources for each in outputs if each.resources], Facts(words).values
    )
    judgements = judge(snapshot)
    # A health issue reports trouble as a person's words do.
    issues = (each.result.detail for each in judgements if "reported_on" in each.values)
    if reported := "\n".join(issues):
        words = Paste(f"{words.text}\n{reported}")
    complaint = words.text[-_COMPLAINT_CHARS:]
    has_complaint = cache(lambda: reports_trouble(complaint))
    likest = cache(lambda: [*similarities(complaint, catalogue)][:_LIKEST])

    def is_complained_of(rule: Rule, judgement: Judgement) -> bool:
        """No list of words is complete, so a complaint that resembles the rule counts too."""
        entries = judgement.complaint or rule.beside
        is_named = _are_in(words, entries)
        if entries and is_named and _is_follow_up(documents):
            return True  # the thread is the complaint
        return has_complaint() and (is_named or (not judgement.complaint and rule.id in likest()))

    # What a paste does not show is most of a cluster, and not worth listing. A limit is.
    decided = [e for e in judgements if e.result.status != "skipped" or e.result.check == "pools"]

    def placed(observation: Observation, judgement: Judgement) -> Observation:
        is_met = judgement.is_suspicion and is_complained_of(observation.rule, judgement)
        return _placed(observation, paste, _position(paste, outputs, judgement), is_met)

    explained = [
        replace(each, observations=[placed(o, each.judgement) for o in each.observations])
        for each in Explainer(facts, "output", catalogue).explain(decided)
    ]
    spans = tuple((paste.position(each.start), paste.position(each.end)) for each in outputs)
    results = [each.result for each in judgements]
    cleared = ruled_out(snapshot, results)
    against = [
        *spoken_against(cleared, catalogue),
        *spoken_against(made_unlikely(results) - cleared, catalogue, "medium"),
        # A signature sees a key and a value, and a judge the whole resource.
        *spoken_against(cleared | answered_for(results), catalogue, within=spans),
    ]
    past = dict.fromkeys(squeeze(m.text or m.code) for each in judgements for m in each.past)
    lines = [*_lines_with(paste, [*past][:_MOST_PAST], spans)]
    unknown = [each.judgement for each in explained if each.is_unexplained][:MAX_UNEXPLAINED]
    unexplained = [
        paste.evidence(at := _position(paste, outputs, each), at + 1) for each in unknown
    ]
    return Judged(explained, against, lines, unexplained)


def _position(paste: Paste, outputs: Sequence[Document], judgement: Judgement) -> int:
    """Of the mark, near the subject's name, in the last output that names the subject."""
    text, mark = paste.text, judgement.mark
    for name in judgement.subject:
        # The literal comes first, so that the search can skip ahead to it.
        literal = re.escape(name.rpartition("/")[2])
        word = re.compile(rf"{literal}(?![\w-])(?<![\w-]{literal})")
        found = [
            (m, d.start, d.end) for d in outputs[::-1] if (m := word.search(text, d.start, d.end))
        ]
        for named, start, end in found if mark else ():
            line = text.rfind("\n", start, named.start()) + 1
            places = (
                text.find(mark, max(line, start), end),
                text.rfind(mark, start, named.start()),
            )
            if near := [place for place in places if place >= 0]:
                return paste.position(min(near, key=lambda p: abs(p - named.start())))
        if found:
            return paste.position(found[0][0].start())
    # With no name to go by, the values that the judge quotes tell the output.
    values = [mark] if mark else _VALUE.findall(judgement.result.detail)
    marked = (text.find(value, each.start, each.end) for value in values for each in outputs[::-1])
    return paste.position(next((place for place in marked if place >= 0), outputs[-1].start))


def _lines_with(paste: Paste, wanted: list[str], within: tuple[Span, ...]) -> Iterator[Span]:
    for letters in filter(None, wanted):
        for position, end in within:
            while (position := paste.letters.find(letters, position, end)) >= 0:
                left, right = paste.line_bounds(position, position + len(letters), EVIDENCE_CHARS)
                yield paste.position(left), paste.position(right)
                position += len(letters)
