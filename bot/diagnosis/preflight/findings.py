"""What the judges found, as one finding for each mistake, with the change to make in the config."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from bot.diagnosis.case import fold
from bot.diagnosis.judged import safe
from bot.diagnosis.preflight.judged import Located
from bot.diagnosis.preflight.silencing import Silencer, silencers
from bot.diagnosis.wording import Wording
from checks.model.result import CheckResult
from checks.model.settings import Place
from checks.sources.config.files import Files, Unreadable
from classifiers.text.paste import EVIDENCE_CHARS
from kb.catalogue import Catalogue
from kb.finding import Evidence, Finding
from kb.observation import Observation

_MOST_PLACES = 6
# These hold the values of variables, any of which may be a secret.
_NEVER_QUOTED = re.compile(r"\.tfvars(?:\.json)?$|\.json$")
_KEY = re.compile(r"""\s*["']?([\w./-]{1,100})["']?\s*[=:]""")


class Findings:
    def __init__(self, files: Files, catalogue: Catalogue, var_files: Collection[str]) -> None:
        self._catalogue, self._var_files = catalogue, var_files
        self._lines_of = lru_cache(2)(partial(_lines, files))  # a plan's may take 200 MB
        self.found: list[Finding] = []
        self.silenced: list[tuple[Finding, str]] = []  # each with the reason
        self.checks: dict[CheckResult, None] = {}

    def add(self, judged: Iterable[Located]) -> None:
        """A mistake is a rule and the groups that it breaks, however many checks see it."""
        mistakes: dict[tuple[str, ...], list[Located]] = {}
        for each in judged:
            judgement, result = each.explained.judgement, each.explained.result
            if result.status == "fail" and each.explained.observations:
                groups = each.places[1:] or each.places
                key = (result.rule, *map(str, groups))
                key += judgement.subject[:1] * any(map(self._is_one_line, groups))
                mistakes.setdefault(key, []).append(each)
            elif not judgement.is_quiet:
                self.checks[result] = None
        for alike in mistakes.values():
            self._add_mistake(alike)

    def _add_mistake(self, alike: Sequence[Located]) -> None:
        places = [*dict.fromkeys(place for each in alike for place in each.places)]
        finding = self._worded([each.explained.observations[0] for each in alike], places)
        results = [each.explained.result for each in alike]
        names = self._catalogue.ids_of(finding.rule)
        comments = [each for each in self._silencers(places) if each.rule in names]
        if comment := next((each for each in comments if each.reason), None):
            why = safe(f"silenced at {where(comment.place)}: {comment.reason}")
            self.silenced.append((finding, safe(comment.reason)))
            results = [replace(each, status="skipped", detail=why) for each in results]
        elif not any(self._repeats(finding, each, places) for each in self.found):
            self.found.append(finding)
            for each in comments:
                detail = safe(f"The comment at {where(each.place)} gives no reason, so it is void.")
                results.append(CheckResult("silencing", "warn", finding.subject, detail))
        self.checks |= dict.fromkeys(results)

    def _repeats(self, one: Finding, other: Finding, places: Sequence[Place]) -> bool:
        if (one.rule, one.evidence) != (other.rule, other.evidence):
            return False
        return one.subject == other.subject or not any(map(self._is_one_line, places))

    def _is_one_line(self, place: Place) -> bool:
        """As a plan's JSON is, with its variables and all its groups, whatever its file's name."""
        lines = self._lines_of(place.file)[place.line - 1 : place.line]
        return any(line.startswith('{"') for line in lines)

    def _worded(self, observations: Sequence[Observation], places: Sequence[Place]) -> Finding:
        case = fold(observations)
        finding = Wording(case, self._catalogue).finding(case.ranked[0])
        evidence = tuple(map(self._quoted, places[:_MOST_PLACES]))
        return replace(finding, evidence=evidence, possible_causes=())

    def _silencers(self, places: Sequence[Place]) -> Iterable[Silencer]:
        return (each for at in places for each in silencers(self._lines_of(at.file), at))

    def _quoted(self, place: Place) -> Evidence:
        line = "".join(self._lines_of(place.file)[place.line - 1 : place.line])
        is_json = self._is_one_line(place) or self._lines_of(place.file)[:1] == ["{"]
        if is_json or place.file in self._var_files or _NEVER_QUOTED.search(place.file):
            line = f"{key[1]} …" if (key := _KEY.match(line)) else "…"
        return Evidence(place.line, safe(line[:2000])[:EVIDENCE_CHARS], file=place.file)


def _lines(files: Files, path: str) -> list[str]:
    try:
        return files.read(path).split("\n")
    except Unreadable:
        return []


def where(place: Place) -> str:
    return place.file + f":{place.line}" * bool(place.line)
