"""The facts that an alert's labels, tags and dimensions give."""

import re
from collections.abc import Iterator, Sequence

from classifiers.alerts.alert import Alert, captured
from classifiers.text.patterns import linear
from kb.alerts.data import formats
from kb.data import fact_definitions

_VALUE = r"([a-z0-9](?:[\w.-]*[a-z0-9])?)"
# KEY stands for the label: `KEY=v` and `*KEY:* v`, a field of two lines, and CloudWatch's JSON.
_LAYOUTS = (
    rf"""(?:^|[^\w./-])KEY["*`]*(?: ?=|:)[ "*`]*{_VALUE}(?:[^\w:/]|$)""",
    rf"^\*?KEY\*?\n{_VALUE}$",
    rf'"name": ?"KEY",\s*"value": ?"{_VALUE}"|"value": ?"{_VALUE}",\s*"name": ?"KEY"',
)
_MACHINE = r"\bip-\d+-\d+-\d+-\d+|\bi-[0-9a-f]{8,17}|\b\d+\.\d+\.\d+\.\d+"


def labelled_facts(alerts: Sequence[Alert]) -> dict[str, str]:
    """Of several alerts, those of the first that still fires."""
    ordered = sorted(alerts, key=lambda alert: alert.is_resolved)
    facts = {}
    for name in formats().labels if alerts else ():
        if value := next((value for alert in ordered for value in _values(alert, name)), ""):
            facts[name] = value
    return facts


def objects_of(alert: Alert) -> dict[str, set[str]]:
    """What tells it from another alert of the same name."""
    machines = {found.decode() for found in linear(_MACHINE).findall(alert.data)}
    named = {name: set(_values(alert, name)) for name in formats().labels}
    return named | {"machine": machines}


def _values(alert: Alert, fact: str) -> Iterator[str]:
    shape = fact_definitions()[fact].shape
    for key in formats().labels[fact]:
        pattern = "|".join(layout.replace("KEY", f"(?:{key})") for layout in _LAYOUTS)
        values = (captured(found, alert.text) for found in linear(pattern).finditer(alert.data))
        yield from (value for value in values if re.fullmatch(shape, value, re.I))
