"""The facts that are told and not printed: by an alert's labels, or in a sentence."""

from collections.abc import Sequence

from bot.diagnosis.live.naming import has_stage
from classifiers.alerts.alert import Alert
from classifiers.alerts.labels import labelled_facts
from classifiers.facts.text_facts import TextFacts
from classifiers.text.paste import Paste

_SHORT_CHARS = 1500
_END_CHARS = 400  # of a longer message, only the lines at its ends can be someone's words


def told_facts(paste: Paste, alerts: Sequence[Alert]) -> dict[str, str]:
    """They count where the paste gives no other value."""
    words = TextFacts(Paste("\n\n".join(_sentences(paste))))
    names = (place.split()[0] for place in words.values("cluster_in_words"))
    name = next(filter(has_stage, names), "")
    return ({"cluster": name} if name else {}) | labelled_facts(alerts)


def _sentences(paste: Paste) -> list[str]:
    ends = [*paste.input_starts[1:], len(paste.text)]
    sentences = []
    for start, end in zip(paste.input_starts, ends, strict=True):
        if end - start <= _SHORT_CHARS:
            sentences.append(paste.text[start:end])
        else:
            first = paste.text[start : start + _END_CHARS].rpartition("\n")[0]
            last = paste.text[end - _END_CHARS : end].partition("\n")[2]
            sentences += [first, last]
    return sentences
