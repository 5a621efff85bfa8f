"""Reads the examples and the classes of words."""

from pathlib import Path
from typing import Literal

from kb.data import HERE, read_data

Classifier = Literal["openings", "remarks"]

_WORDS = "words.yaml"


def phrase_files() -> list[Path]:
    return sorted(path for kind in ("py", "yaml") for path in HERE.glob(f"phrases/**/*.{kind}"))


def word_classes(classifier: Classifier) -> dict[str, list[str]]:
    return dict(read_data(f"phrases/{classifier}/{_WORDS}"))


def examples(classifier: Classifier) -> list[tuple[str, str]]:
    """Each text with its label."""
    files = sorted((HERE / "phrases" / classifier).glob("*.yaml"))
    return [
        (text, label)
        for file in files
        if file.name != _WORDS
        for label, texts in read_data(f"phrases/{classifier}/{file.name}").items()
        for text in texts
    ]
