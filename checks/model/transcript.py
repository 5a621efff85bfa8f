"""Any command and what it printed, as text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Transcript:
    command: str
    text: str  # without JSON's punctuation or any alignment, so that JSON and YAML read alike
    name: str  # of what the command asks about, if it names one thing
    is_whole: bool  # nothing was filtered or cut, so that what it lacks does not exist
    start: int  # offsets in the paste
    end: int
