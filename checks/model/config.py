"""What a config declares, before anything is made."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from checks.model.aws.tags import last_part
from checks.model.gap import known
from checks.model.settings import Place, Settings
from kb.format.signature import squeeze

Tool = Literal["terraform", "eksctl", "karpenter", "capa", "cloudformation", "cdk", ""]


@dataclass(frozen=True, eq=False)
class Declared:
    """One resource. Whatever the tool, those of AWS have the types and arguments of Terraform's.

    A manifest's type is its group and kind, such as `karpenter.sh/NodePool`. A module that was not
    read has the type `module`, and its inputs as settings.
    """

    type: str
    address: str  # unique in its config, and shown to people
    settings: Settings
    name: str = ""  # what its author calls it: a block's label, a key of a map
    written: tuple[Settings, ...] = ()  # what a module or a tool made it from, the nearest first

    @property
    def origins(self) -> tuple[Settings, ...]:
        return self.written or (self.settings,)

    @property
    def module(self) -> str:
        """The start of its address, with a last dot. Empty in the root module."""
        return self.address.rpartition(f"{self.type}.")[0]

    def name_in(self, path: str) -> str:
        """What an argument names, by an ARN or not. Empty if it is not set, or not known."""
        return last_part(known(self.settings.id(path), ""))

    def spelling(self, argument: str) -> str:
        """Its author's, such as `DiskSize` for `disk_size`. Empty if it was not written."""
        letters = squeeze(argument)
        keys = (key for each in self.origins for key, _, place in each.walk() if place.line)
        return next((key for key in keys if squeeze(key) == letters), "")


@dataclass(frozen=True)
class Replaced:
    """What a plan does to a resource that exists."""

    action: Literal["update", "replace", "delete"]
    before: Declared
    after: Declared | None = None
    forced_by: tuple[str, ...] = ()  # the arguments that cannot change in place
    creates_first: bool | None = None  # None if the plan does not show the order
    reason: str = ""  # if no argument forces it: tainted, requested, or a part of a teardown


@dataclass(frozen=True)
class Unread:
    """A file that does not parse, or a module that is not at hand."""

    place: Place
    why: str
    is_error: bool = False


@dataclass(frozen=True, eq=False)
class Config:
    """What is applied together: a root module, a plan, a stack, or the manifests of a folder."""

    tool: Tool = ""
    resources: tuple[Declared, ...] = ()
    region: str = ""
    is_whole: bool = True  # or else more may be declared than was read
    changes: tuple[Replaced, ...] = ()
    unread: tuple[Unread, ...] = ()
    variant: str = ""  # the file of variables that it was evaluated with, if there is a choice
    default_tags: Settings = field(default_factory=Settings)  # the provider's block, with `tags`
    has_one_region: bool = False  # so that `region` is that of every resource
    created: frozenset[str] = frozenset()  # the addresses of what a plan makes, or makes anew

    def of(self, *types: str) -> list[Declared]:
        if types not in self._by_types:
            self._by_types[types] = [each for each in self.resources if each.type in types]
        return [*self._by_types[types]]

    @cached_property
    def _by_types(self) -> dict[tuple[str, ...], list[Declared]]:
        return {}

    @cached_property
    def by_address(self) -> dict[str, Declared]:
        return {each.address: each for each in self.resources}

    def mentions(self, pattern: str) -> bool:
        """Whether any resource has it in its type, its address or its settings, in lower case."""
        if pattern not in self._mentioned:  # each group asks the same of all the config
            self._mentioned[pattern] = bool(re.search(pattern, self._text))
        return self._mentioned[pattern]

    @cached_property
    def _mentioned(self) -> dict[str, bool]:
        return {}

    @cached_property
    def _text(self) -> str:
        return repr([(each.type, each.address, each.settings) for each in self.resources]).lower()


def is_inside(address: str, block: str) -> bool:
    """Whether it is that resource, one of its instances, or anything in that module."""
    return f"{address}.".startswith((f"{block}.", f"{block}["))
