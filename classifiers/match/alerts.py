"""What the alerts of a paste say for the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from classifiers.alerts.alert import Alert
from classifiers.alerts.meaning import meaning_of, names_a_cluster
from classifiers.match.inexact.gist import likeliest_opening
from classifiers.match.match import Match
from classifiers.text.paste import Paste
from classifiers.text.split import Passage
from kb.catalogue import Catalogue
from kb.finding import Confidence, Dismissal
from kb.format.signature import squeeze
from kb.observation import Span

MOST_READ = 20  # of the alerts that fire
STRENGTH = 10  # less than any message, which says more than the name of the alert that carries it


@dataclass
class Alerted:
    matches: list[Match] = field(default_factory=list)
    unknown: list[Passage] = field(default_factory=list)  # about nodes, but no rule's
    resolved: list[Span] = field(default_factory=list)
    unrelated: list[Span] = field(default_factory=list)

    @property
    def dismissal(self) -> Dismissal:
        """Why the alerts are no incident, if none of them is."""
        if self.matches or self.unknown:
            return ""
        return "unrelated" if self.unrelated else "resolved" if self.resolved else ""

    def admitted(self, matches: Sequence[Match]) -> list[Match]:
        """None in a resolved alert, nor in an unrelated one that holds no sure message."""
        sure = [m for m in matches if m.matched_by == "signature" and m.confidence == "high"]
        quiet = [span for span in self.unrelated if not any(_within(m, [span]) for m in sure)]
        return [
            match
            for match in matches
            if not _within(match, self.resolved)
            and (match.rule.is_a_teams or not _within(match, quiet))
        ]


def read_alerts(alerts: Sequence[Alert], paste: Paste, catalogue: Catalogue) -> Alerted:
    read = Alerted(resolved=[_span(each, paste) for each in alerts if each.is_resolved])
    for alert in [each for each in alerts if not each.is_resolved][:MOST_READ]:
        meanings = {name: meaning_of(alert, name) for name in alert.names}
        for name, meaning in meanings.items():
            title = _title(alert, name, paste)
            read.matches += _matches(meaning.rules, names_a_cluster(paste.data), title, catalogue)
            if meaning.words and (rule := likeliest_opening(meaning.words, catalogue).rule):
                read.matches += _matches([rule.id], False, title, catalogue)
            elif meaning.words:
                read.unknown.append(title)
        if not any(each.rules or each.words for each in meanings.values()):
            read.unrelated.append(_span(alert, paste))
    return read


def _matches(
    rules: Sequence[str], is_sure: bool, title: Passage, catalogue: Catalogue
) -> Iterator[Match]:
    for place, rule in enumerate(filter(None, map(catalogue.get, rules))):
        confidence: Confidence = "high" if is_sure and not place else "medium"
        end = title.start if place else title.end  # or the first would be said to cover the rest
        yield Match(rule, "alert", confidence, title.start, end, STRENGTH - place)


def _title(alert: Alert, name: str, paste: Paste) -> Passage:
    start = paste.position(alert.start + alert.text.find(name))
    return Passage(start, start + max(len(squeeze(name)), 1), name)


def _span(alert: Alert, paste: Paste) -> Span:
    return paste.position(alert.start), paste.position(alert.end)


def _within(match: Match, spans: Sequence[Span]) -> bool:
    return any(
        start < max(match.end, match.start + 1) and match.start < end for start, end in spans
    )
