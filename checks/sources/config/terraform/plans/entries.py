"""A plan's resources, in whichever form it came, and the config that they make."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from checks.model.config import Config, Declared, Replaced
from checks.model.gap import unknown
from checks.model.settings import Settings
from checks.sources.config.terraform.kinds import MATTERS, SAYS_NOTHING

Action = Literal["keep", "create", "read", "update", "replace", "delete"]
Step = str | int

LATER = unknown("it is known only after the apply")
SENSITIVE = unknown("the plan marks it as sensitive")
HIDDEN = unknown("the plan does not show it")

# The two ways to name a launch template, in each of the two blocks that do.
ID_OR_NAME = (("id", "name"), ("launch_template_id", "launch_template_name"))

INDEX = r'\[(?:\d{1,9}|"(?:[^"\\\n]|\\.){0,500}+")\]'
MODULE = re.compile(rf"module\.([\w-]+)({INDEX})?\.")
_RESOURCE = re.compile(rf"((?:data\.)?[\w-]+)\.([\w-]+)({INDEX})?")
_LONGEST_ADDRESS = 2000
_DOCUMENTS = ("aws_iam_policy_document", "cloudinit_config", "aws_ami", "aws_ssm_parameter")


@dataclass(frozen=True)
class Address:
    text: str
    module: str  # with the dot that ends it, and empty for the root
    type: str
    label: str
    key: Step | None

    @property
    def name(self) -> str:
        """As the reader of the source would call it."""
        labels = [(found[1], key_of(found[2])) for found in MODULE.finditer(self.module)]
        for label, key in reversed([*labels, (self.label, self.key)]):
            if isinstance(key, str) or label not in SAYS_NOTHING:
                return key if isinstance(key, str) else label
        return self.label

    @property
    def matters(self) -> bool:
        is_data = self.type.startswith("data.")
        is_read = MATTERS.match(self.type) or self.type == "aws_eip"
        return self.type.endswith(_DOCUMENTS) if is_data else bool(is_read)


def address_of(text: str) -> Address | None:
    if len(text) > _LONGEST_ADDRESS:
        return None
    end = 0
    while found := MODULE.match(text, end):
        end = found.end()
    if not (own := _RESOURCE.fullmatch(text, end)):
        return None
    return Address(text, text[:end], own[1], own[2], key_of(own[3]))


def key_of(index: str | None) -> Step | None:
    with suppress(ValueError):
        return json.loads(index[1:-1]) if index else None
    return index


@dataclass(frozen=True, eq=False)
class Entry:
    address: Address
    action: Action
    before: Settings
    after: Settings  # in which `LATER` is replaced as references are followed
    forced_by: tuple[str, ...] = ()
    creates_first: bool | None = None
    reason: str = ""

    @property
    def is_new(self) -> bool:
        """Whether its id is yet to be given."""
        return self.action in ("create", "replace", "read")

    @cached_property
    def declared(self) -> Declared:
        return self.holding(self.after)

    def holding(self, settings: Settings) -> Declared:
        return Declared(self.address.type, self.address.text, settings, self.address.name)


def config_of(entries: Sequence[Entry], region: str = "", is_whole: bool = False) -> Config:
    resources = (each.declared for each in entries if each.action != "delete")
    changes = tuple(_changes(entries))
    created = frozenset(each.address.text for each in entries if each.is_new)
    return Config("terraform", tuple(resources), region, is_whole, changes, created=created)


def _changes(entries: Sequence[Entry]) -> Iterator[Replaced]:
    for each in entries:
        if each.action in ("update", "replace", "delete"):
            before = each.holding(each.before)
            after = None if each.action == "delete" else each.declared
            yield Replaced(
                each.action, before, after, each.forced_by, each.creates_first, each.reason
            )


def dig(value: Any, steps: Sequence[Step]) -> Any:
    """None where there is nothing, and whatever is not a collection where the path ends early."""
    for step in steps:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list):
            value = value[step] if isinstance(step, int) and 0 <= step < len(value) else None
    return value


def mapping(value: Any, *steps: Step) -> dict[str, Any]:
    return found if isinstance(found := dig(value, steps), dict) else {}


def items(value: Any, *steps: Step) -> list[Any]:
    return found if isinstance(found := dig(value, steps), list) else []
