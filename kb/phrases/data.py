"""Reads the examples and the classes of words."""

from pathlib import Path
from typing import Literal

from kb.data import HERE, read_data

Classifier = Literal["openings", "remarks"]

# The labels of openings that report no trouble of ours.
NO_INCIDENT = ("chatter", "question", "plan", "over", "elsewhere")

_WORDS = "words.yaml"


def phrase_files() -> list[Path]:
    kinds = ("py", "yaml", "txt")
    return sorted(path for kind in kinds for path in HERE.glob(f"phrases/**/*.{kind}"))


def questions_back() -> dict[str, str]:
    """By the label of an opening that fits many failures."""
    return dict(read_data("phrases/asks.yaml"))


def word_classes(classifier: Classifier) -> dict[str, list[str]]:
    return dict(read_data(f"phrases/{classifier}/{_WORDS}"))


def examples(classifier: Classifier) -> list[tuple[str, str]]:
    """Each text with its label. A label has a list of them, or a block with one on each line."""
    files = sorted((HERE / "phrases" / classifier).glob("*.yaml"))
    return [
        (text, label)
        for file in files
        if file.name != _WORDS
        for label, texts in read_data(f"phrases/{classifier}/{file.name}").items()
        for text in (texts.splitlines() if isinstance(texts, str) else texts)
    ]
