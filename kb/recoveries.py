"""How a log shows that a failure is over, as recoveries.yaml has it."""

from dataclasses import dataclass
from functools import cache

from kb.data import read_data


@dataclass(frozen=True)
class ObjectKind:
    name: str
    examples: dict[str, str]
    suffix: str = ""
    interchangeable: bool = False


@dataclass(frozen=True)
class Stage:
    reached: str
    example: list[str]
    about: str = ""
    undone: str = ""
    must_show: bool = False
    same_object: bool = False
    ends_the_run: bool = False


@dataclass(frozen=True)
class Course:
    name: str
    stages: list[Stage]
    programs: str = ".*"
    objects: tuple[str, ...] = ()
    takes_the_rest: bool = False
    tried_again: str = ""


def log_words(name: str, part: str = "patterns") -> list[str]:
    return list(read_data("recoveries.yaml")["words"][name][part])


@cache
def object_kinds() -> dict[str, ObjectKind]:
    kinds = read_data("recoveries.yaml")["objects"]
    return {name: ObjectKind(**fields) for name, fields in kinds.items()}


@cache
def courses() -> list[Course]:
    return [
        Course(**fields | {"stages": [Stage(**stage) for stage in fields["stages"]]})
        for fields in read_data("recoveries.yaml")["courses"]
    ]
