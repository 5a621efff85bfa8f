"""What a firing alert is about: by the table of known alerts, or else by its own words."""

from dataclasses import dataclass

from classifiers.alerts.alert import Alert, plain_words
from classifiers.text.patterns import linear, searchable
from kb.alerts.data import KnownAlert, alert_words, known_alerts


@dataclass(frozen=True)
class Meaning:
    """With neither rules nor words, the alert is about something else than nodes."""

    rules: tuple[str, ...] = ()  # the main one first
    words: str = ""  # for the classifier, if the table does not know it


def meaning_of(alert: Alert, name: str) -> Meaning:
    """Its name says most, then the name's words, then the metrics and names in its body."""
    title, by_name = plain_words(name), _named(alert, searchable(name))
    if _has("their_source", alert.data) or _is_another_machines(alert):
        return Meaning()
    if not by_name and _has("theirs", searchable(title)):
        return Meaning()
    in_body = _named(alert, alert.data) if len(alert.names) == 1 else []
    if entries := [*(by_name or _titled(alert, name)), *in_body]:
        return Meaning(tuple(dict.fromkeys(entry.rule for entry in entries if entry.rule)))
    summary = plain_words(alert.summary)
    is_ours = _has("ours", searchable(title)) or (
        _has("ours", searchable(summary)) and not _has("theirs", searchable(summary))
    )
    return Meaning(words=f"{title}. {summary}") if is_ours else Meaning()


def names_a_cluster(data: bytes) -> bool:
    return _has("cluster", data)


def _named(alert: Alert, data: bytes) -> list[KnownAlert]:
    """For each known name in `data`, in their order, the entry that asks the most of the alert."""
    by_place: dict[int, list[KnownAlert]] = {}
    for entry in known_alerts():
        found = entry.names and linear(entry.names).search(data)
        if found and _holds(entry, alert.data):
            by_place.setdefault(found.start(), []).append(entry)
    return [
        max(entries, key=lambda entry: (len(entry.with_), bool(entry.rule)))
        for _, entries in sorted(by_place.items())
    ]


def _titled(alert: Alert, name: str) -> list[KnownAlert]:
    """The entry that reads the most of the title, if any does."""
    read, title = {}, searchable(plain_words(name))
    for entry in known_alerts():
        found = entry.titles and linear(entry.titles).search(title)
        if found and _holds(entry, alert.data):
            in_title = bool(entry.with_) and _holds(entry, searchable(name))
            read[entry] = in_title or not entry.with_, len(found[0])
    return [max(read, key=read.__getitem__)] if read else []


def _holds(entry: KnownAlert, data: bytes) -> bool:
    return all(linear(pattern).search(data) for pattern in entry.with_)


def _is_another_machines(alert: Alert) -> bool:
    return _has("their_host", alert.data) and not _has("kubernetes", alert.data)


def _has(words: str, data: bytes) -> bool:
    return bool(linear(alert_words(words)).search(data))
