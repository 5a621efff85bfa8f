"""Reads the examples and the classes of words."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NotRequired, TypedDict

from kb.data import HERE, read_data

Classifier = Literal["openings", "remarks"]
Example = tuple[str, str]  # a text and its label

# Labels of openings, beside the ids of rules and those that have a question back.
NO_INCIDENT = ("chatter", "question", "plan", "over", "elsewhere")
HARMLESS = "harmless"  # printed success, and trouble that has nothing to do with nodes

AS_FILLED = "as-filled"  # a frame that keeps the label of what fills it
FILLINGS = 8  # of each frame
FILLING_WORDS = 6
ASIDES = 3  # around an incident

_WORDS, _FRAMES, _ASIDES = "words.yaml", "frames.yaml", "asides.yaml"


class Story(TypedDict):
    """A longer text, model-written and model-labelled. The similarity weights are fitted on all."""

    text: str
    rules: list[str]  # that would be a right answer
    opening: NotRequired[str]  # its label, if it is an example of openings too


def stories() -> list[Story]:
    return list(map(json.loads, (HERE / "phrases" / "stories.jsonl").read_bytes().splitlines()))


def phrase_files() -> list[Path]:
    kinds = ("py", "yaml", "jsonl", "txt")
    return sorted(path for kind in kinds for path in HERE.glob(f"phrases/**/*.{kind}"))


def questions_back() -> dict[str, str]:
    """By the label of an opening that fits many failures."""
    return dict(read_data("phrases/asks.yaml"))


def kind_of(label: str) -> str:
    """Of an opening."""
    if label in (*NO_INCIDENT, HARMLESS):
        return "no incident"
    return "vague" if label in questions_back() else "incident"


def word_classes(classifier: Classifier) -> dict[str, list[str]]:
    """A class may take in others, as YAML aliases."""
    return {
        name: [word for each in entries for word in ([each] if isinstance(each, str) else each)]
        for name, entries in read_data(f"phrases/{classifier}/{_WORDS}").items()
    }


@cache
def examples(classifier: Classifier) -> list[Example]:
    files = sorted((HERE / "phrases" / classifier).glob("*.yaml"))
    names = [file.name for file in files if file.name not in (_WORDS, _FRAMES, _ASIDES)]
    written = [each for name in names for each in _read(f"{classifier}/{name}")]
    if classifier == "openings":
        written += [(each["text"], each["opening"]) for each in stories() if "opening" in each]
    return written


def framed(openings: list[Example]) -> Iterator[Example]:
    """Short openings in frames, which teach that a frame can outweigh the symptom in it."""
    short = [each for each in openings if len(each[0].split()) <= FILLING_WORDS]
    fillings = [(text, label) for text, label in short if kind_of(label) == "incident" != label]
    for frame, label in _read(f"openings/{_FRAMES}"):
        for text, own in Random(frame).sample(fillings, FILLINGS):
            yield frame.replace("{}", text.rstrip("?")), own if label == AS_FILLED else label


def padded(openings: list[Example]) -> Iterator[Example]:
    """Each opening among asides, as in a run-on sentence, which teaches that they say nothing."""
    asides = list(_read(f"openings/{_ASIDES}"))
    around_any = [text for text, around in asides if around == "any"]
    around_incident = [text for text, _ in asides]
    alike = defaultdict(list)
    for text, label in openings:
        alike[label].append(text)
    for text, label in openings:
        random = Random(text)
        if kind_of(label) == "no incident":
            others = [random.choice(alike[label]), random.choice(around_any)]
            yield _among(text, others, random), label
        elif kind_of(label) != label:
            yield _among(text, random.sample(around_incident, ASIDES), random), label


def _among(text: str, asides: list[str], random: Random) -> str:
    place = random.randrange(len(asides))
    return ", ".join([*asides[:place], text, *asides[place:]])


def _read(name: str) -> Iterator[Example]:
    """A label has a list of texts, or a block with one on each line."""
    for label, texts in read_data(f"phrases/{name}").items():
        yield from ((t, label) for t in (texts.splitlines() if isinstance(texts, str) else texts))
