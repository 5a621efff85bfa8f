"""Words a case's candidates as findings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.diagnosis.answer import answer, as_rival, differential
from bot.diagnosis.case import Candidate, Case, distance, explains
from checks.model.result import CheckResult, listed
from kb.catalogue import Catalogue
from kb.finding import Evidence, Finding, PossibleCause
from kb.format.conditions import Value
from kb.format.rule import Edge
from kb.observation import Directness, Observation

MAX_EVIDENCE = 3


class Wording:
    def __init__(
        self, case: Case, catalogue: Catalogue, surplus: Sequence[CheckResult] = ()
    ) -> None:
        """`surplus` are the failures of a rule that has too many for each to be observed."""
        self._case, self._catalogue, self._surplus = case, catalogue, surplus
        said = (o for each in case.candidates for o in each.observations if o.confidence != "low")
        self._is_only_config = {each.matched_by for each in said} == {"config"}
        self.values: set[str] = set()  # what of the input was filled in
        self.ruled_out: dict[str, str] = {}  # the titles that were taken off a differential

    def finding(self, candidate: Candidate) -> Finding:
        best = candidate.best
        finding = best.worded or self._afresh(candidate)
        case = self._case
        causes = sorted(
            finding.possible_causes,
            key=lambda cause: (cause.rule not in case.suspected, cause.rule in case.unlikely),
        )
        self.ruled_out |= {c.rule: c.title for c in causes if c.rule in self._case.against}
        return replace(
            finding,
            evidence=_evidence(candidate),
            possible_causes=tuple(c for c in causes if c.rule not in self._case.against),
        )

    def _afresh(self, candidate: Candidate) -> Finding:
        best = candidate.best
        # A judge says most exactly what is at fault, even where a message is surer of the rule.
        about = next((each for each in candidate.observations if each.seen), best)
        alike = [each for each in candidate.observations if _is_alike(each, about)]
        values = {name: v for each in (*reversed(alike), about) for name, v in each.values.items()}
        finding = answer(
            best.rule,
            self._value(values),
            confidence=best.confidence,
            matched_by=about.matched_by,
            note=best.note,
            possible_causes=self._possible_causes(candidate, values),
            is_before_apply=self._is_only_config,
        )
        placed = (o for o in candidate.observations if o.seen or o.group in o.subject)
        firsts = dict.fromkeys(name for each in placed for name in each.subject[:1])
        firsts |= dict.fromkeys(r.resource for r in self._surplus if r.rule == candidate.id)
        others = [name for name in firsts if name not in about.subject]
        also = f"{'Also on' if about.subject else 'On'} {listed(others, 3)}." if others else ""
        is_unsaid = about.group not in re.findall(r"[\w-]+", finding.cause)
        opening = about.seen or _where(about, bool(others) or is_unsaid)
        self.values.update(subject := [*about.subject, *others[:3]] or self._affected(best))
        return replace(
            finding,
            subject=", ".join(subject),
            cause=" ".join(filter(None, (opening, also, finding.cause))),
        )

    def _affected(self, cause: Observation) -> list[str]:
        """A cause that names nothing is about what shows its symptom."""
        shown = (each.best for each in self._case.candidates if each.best.seen)
        return [*next((each.subject for each in shown if explains(cause, each)), cause.about)]

    def _possible_causes(self, of: Candidate, values: Mapping[str, str]) -> list[PossibleCause]:
        """A symptom's differential. A doubtful cause gets its symptom's, or the runners-up."""
        best, candidates = of.best, self._case.candidates
        answers = (each for each in candidates if each.best.confidence != "low")
        behind = (each for each in answers if each.best.rule.causes and explains(best, each.best))
        symptom = of if best.rule.causes or best.confidence != "medium" else next(behind, None)
        if symptom:
            observed = {each.id for each in candidates if not each.best.is_aside}
            alike = [o for o in symptom.observations if _is_alike(o, best)] or [symptom.best]

            def hints(edge: Edge) -> int:
                said = (o.hints[edge.rule] for o in alike if edge.rule in o.hints)
                return max(said, default=0) + (edge.rule in observed)

            edges = [edge for edge in symptom.best.rule.causes if edge.rule != of.id]
            value = self._value({**alike[0].values, **values})
            return differential(sorted(edges, key=hints, reverse=True), value, self._catalogue)
        rivals = [c.best for c in candidates if c.best.confidence == "low"]
        return [
            cause
            for rival in rivals
            if best.directness == Directness.SIMILAR and distance(rival, best) < 0
            for cause in differential(
                [as_rival(rival.rule, rival.values.get)],
                self._value(rival.values),
                self._catalogue,
            )
        ]

    def _value(self, values: Mapping[str, str]) -> Value:
        def value(name: str) -> str | None:
            if found := values.get(name):
                self.values.add(found)
            return found

        return value


def _where(best: Observation, is_needed: bool) -> str:
    """Of several groups in the input, which one this is about."""
    if best.is_aside and best.matched_by != "check":
        return f"This is in {best.group or 'another group'}, not in the group that failed."
    return f"This is in {best.group}." if is_needed and best.group in best.subject else ""


def _is_alike(other: Observation, best: Observation) -> bool:
    """Whether it is about the same thing, so that its values may stand in the same answer."""
    if other.seen:
        return other.subject == best.subject
    return other.group in ("", best.group, *best.subject)


def _evidence(candidate: Candidate) -> tuple[Evidence, ...]:
    """The lines of the best observation, then of the others that quote or show the fault."""
    direct = [
        o for o in candidate.observations[1:] if o.directness >= Directness.QUOTED or o.worded
    ]
    best, direct = candidate.best.evidence, sorted(direct, key=lambda o: o.is_context)
    room = MAX_EVIDENCE - (candidate.best.is_context and not candidate.is_context)
    lines = [*best[:room], *(line for o in direct for line in o.evidence[:1])]
    distinct: dict[tuple[str, int], Evidence] = {}
    for line in lines:
        distinct.setdefault((line.source, line.line), line)
    return tuple(distinct.values())[:MAX_EVIDENCE]
