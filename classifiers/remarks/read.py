"""Reads a message as remarks, each of which does one thing, and what was pasted beside them."""

from dataclasses import dataclass, replace

from classifiers.remarks.form import asks
from classifiers.remarks.remark import Remark
from classifiers.remarks.split import split_remarks
from classifiers.remarks.voice import own_words, sounds_printed
from kb.catalogue import Catalogue

CERTAIN = 0.95


@dataclass(frozen=True)
class Said:
    remarks: tuple[Remark, ...]
    pasted: str  # the message without the person's own words


def read_remarks(text: str, catalogue: Catalogue) -> Said:
    """`text` is one message, already cleaned and masked."""
    model, spans = catalogue.model("remarks"), own_words(text)
    remarks = [each for a, b in spans for each in split_remarks(text[a:b].strip(), model)]
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    rest = (text[a:b].strip("\n") for a, b in zip(edges[::2], edges[1::2], strict=True))
    return Said(tuple(map(_discounted, remarks)), "\n".join(part for part in rest if part.strip()))


def _discounted(remark: Remark) -> Remark:
    """The "not" of a bare error message denies nothing."""
    is_error = remark.chance < CERTAIN and sounds_printed(remark.text)
    return replace(remark, act="tells") if is_error and not asks(remark.text) else remark
