"""One alert, and what it says apart from its tool's boilerplate."""

import re
from dataclasses import dataclass
from functools import cached_property

from classifiers.text.patterns import linear, searchable
from kb.alerts.data import formats

_MOST_NAMES = 10
_MOST_SUMMARIES = 3
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z\d])(?=[A-Z][a-z])(?![A-Z]s(?![a-z]))")


@dataclass(frozen=True)
class Alert:
    start: int  # offsets in the paste
    end: int
    text: str
    title: str
    is_resolved: bool

    @cached_property
    def data(self) -> bytes:
        return searchable(self.text)

    @cached_property
    def names(self) -> list[str]:
        """Its title, unless labels name it better. A group may have several."""
        labelled = (
            captured(each, self.text) for each in linear(formats().name).finditer(self.data)
        )
        return list(dict.fromkeys(labelled))[:_MOST_NAMES] or [self.title]

    @cached_property
    def summary(self) -> str:
        """Its summary and description, or else what follows its title."""
        found = linear(formats().summary).finditer(self.data)
        said = list(dict.fromkeys(captured(each, self.text) for each in found))
        after = self.text.partition(self.title)[2] if self.title else ""
        rest = re.sub(r"^ ?\([^)]*\)", "", after).strip()
        return ". ".join(said[:_MOST_SUMMARIES]) or rest.partition("\n")[0][:300]


def captured(match: re.Match[bytes], text: str) -> str:
    """The group that took part, if any did."""
    spans = (match.span(n + 1) for n, group in enumerate(match.groups()) if group is not None)
    return text[slice(*next(spans, (0, 0)))]


def plain_words(text: str) -> str:
    """`EKSNodesNotReady on host:a` is "eks nodes not ready on"."""
    quiet = linear(formats().noise).sub(b" ", searchable(text)).decode("latin-1")
    words = " ".join(re.findall(r"[a-z0-9%']+", _HUMP.sub(" ", quiet).lower()))
    return re.sub(formats().compounds, r"\1\2", words)
