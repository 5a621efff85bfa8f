"""What the CLI printed for the replies in replies.yaml, and how to compare with them."""

import shlex
from dataclasses import dataclass
from pathlib import Path

import yaml

from checks.sources.aws.cli import FORMATS, Reply, understand
from checks.sources.output.find import find_outputs
from checks.sources.output.json_output import JSON
from checks.sources.output.output import CutList
from checks.sources.output.yaml_output import YAML

HERE = Path(__file__).parent
REPLIES = yaml.safe_load((HERE / "replies.yaml").read_text())


@dataclass(frozen=True)
class Sample:
    command: str
    output: str

    def __str__(self):
        return self.command.removeprefix("$ aws ")

    @property
    def text(self):
        return f"{self.command}\n{self.output}"

    @property
    def reply(self):
        return REPLIES[" ".join(self.command.split()[2:4])]

    @property
    def query(self):
        words = shlex.split(self.command)
        return words[words.index("--query") + 1] if "--query" in words else ""


SAMPLES = [
    Sample(*block.strip("\n").split("\n", 1))
    for file in sorted((HERE / "printed").iterdir())
    for block in file.read_text().split("\n\n")
]


def sample(command: str) -> Sample:
    return next(each for each in SAMPLES if str(each) == command)


def replies_in(text: str) -> list[Reply]:
    return [reply for _, reply in find_outputs(text, (*FORMATS, JSON, YAML), understand)]


def reply_in(text: str) -> Reply:
    (reply,) = replies_in(text)
    return reply


def is_true_of(shown, sent) -> bool:
    """Each value is one that was sent, and a list lacks items only if it says so."""
    if isinstance(shown, dict):
        return isinstance(sent, dict) and all(
            key not in sent
            if value is None
            else is_true_of(value, sent.get(key, [])) or value == {}
            for key, value in shown.items()
        )
    if isinstance(shown, list):
        items = sent if isinstance(sent, list) else [sent]  # a policy may give one without a list
        is_whole = isinstance(shown, CutList) or len(shown) == len(items)
        return is_whole and all(any(is_true_of(each, item) for item in items) for each in shown)
    return type(shown) is type(sent) and squeezed(shown) == squeezed(sent)


def squeezed(value) -> str:
    return "".join(str(value).split())
