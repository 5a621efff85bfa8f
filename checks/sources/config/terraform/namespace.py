"""One instance of a module: what each name in it stands for, worked out when it is first needed."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from checks.model.gap import Gap, unknown
from checks.model.settings import Place, Settings
from checks.sources.config.terraform import calls, resources
from checks.sources.config.terraform.evaluation import Evaluation
from checks.sources.config.terraform.file_functions import WORKING_FOLDER
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.syntax import Attribute, Block
from checks.sources.config.terraform.hcl.types import converted
from checks.sources.config.terraform.hcl.values import Fault, Invalid, Lazy
from checks.sources.config.terraform.instances import instances
from checks.sources.config.terraform.library import Module
from checks.sources.config.terraform.secrets import unless_secret, without_secrets

# No cluster can be made without these, so an empty default is only a blank in a form.
_NEEDS_A_VALUE = re.compile(
    r"^(?:name|azs|(?:aws_)?region|env(?:ironment)?|project(?:_name)?)$"
    r"|(?:prefix|cluster.?name|subnets|subnet_ids|vpc_id|zones|role_arn)$"
)
_NOT_EVALUATED = ("terraform", "tofu", "self", "each", "count", "ephemeral")


@dataclass(eq=False)
class Namespace:
    run: Evaluation
    module: Module
    given: Mapping[str, Attribute | Gap]  # its variables
    caller: Scope  # in which those are evaluated
    prefix: str = ""  # of its addresses
    labels: tuple[str, ...] = ()  # of the calls that lead to it
    callers: tuple[str, ...] = ()  # the folders that those are in
    name: str = ""  # what its caller calls it
    depends_on: tuple[str, ...] = ()
    is_sure: bool = True  # that there is such an instance
    children: list["Namespace"] = field(default_factory=list)
    put_off: list[calls.PutOff] = field(default_factory=list)
    budget: Budget = field(init=False)

    def __post_init__(self) -> None:
        self.budget = self.run.reader.budget
        self.run.unread += self.module.unread
        self.run.is_whole &= not self.module.unread

    @property
    def folders(self) -> tuple[str, ...]:
        return *self.callers, self.module.folder

    def function(self, name: str, place: Place) -> Callable[..., Any] | None:
        return self.run.reader.function(name, place)

    def named(self, name: str, place: Place) -> Any:
        if name in _NOT_EVALUATED:
            return unknown(f"`{name}.*` is not known before the apply")
        if name == "path":
            own = posixpath.relpath(self.module.folder, self.run.reader.root)
            return Settings({"module": own, "root": ".", "cwd": WORKING_FOLDER})
        if name == "data":
            return Lazy(lambda kind: Lazy(partial(self.find, f"data.{kind}", place=place)))
        return Lazy(partial(self.find, name, place=place))

    def find(self, kind: str, name: str, place: Place) -> Any:
        """`kind` is `var`, `local`, `module` or the type of a resource."""
        if kind == "local" and name in self.module.locals:
            work = partial(self._local, name)
        elif not (block := self.module.of("variable" if kind == "var" else kind).get(name)):
            return self.undeclared(f"{kind}.{name}", place)
        elif kind == "var":
            work = partial(self._variable, name, block)
        else:
            make = calls.call if kind == "module" else resources.declare
            work = partial(instances, block, Scope(self), self.run, partial(make, self, block))
        return self.run.once((self, kind, name), work)

    def undeclared(self, reference: str, place: Place) -> Gap:
        if not self.module.unread:
            self.run.faults.setdefault(Fault("reference", reference, place), self.run.needed_by)
        return unknown(f"`{reference}` is not declared")

    def output(self, name: str) -> Any:
        if not (block := self.module.of("output").get(name)) or "value" not in block.attributes:
            if self.module.unread:
                return unknown(f"a file of `{self.prefix[:-1]}` was not read")
            fault = Fault("output", name, Place(), self.prefix[:-1])
            raise Invalid(f"`{name}`, which is no output of the module", fault)
        if _is_marked_secret(block):
            return unknown(f"`{self.prefix}{name}` is sensitive")
        work = partial(self.run.value, block.attributes["value"], Scope(self))
        return self.run.once((self, "output", name), work)

    def _local(self, name: str) -> Any:
        return unless_secret(name, self.run.value(self.module.locals[name], Scope(self)))

    def _variable(self, name: str, block: Block) -> Any:
        if _is_marked_secret(block):
            return unknown(f"`var.{name}` is sensitive")
        given, value = self.given.get(name), None
        if isinstance(given, Gap):
            return given
        if given:
            value = self.run.value(given, self.caller)
        constants = Scope(self.run.reader)
        if not given or (value is None and block.literal("nullable") is False):
            if "default" not in block.attributes:
                return unknown(f"`var.{name}` has no value")
            value = self.run.value(block.attributes["default"], constants)
            if not self.labels and value in (None, "", []) and _NEEDS_A_VALUE.search(name):
                return unknown(f"`var.{name}` is left for its user to set")
        # What a child's objects hold comes from the root's, or is written in the open.
        value = unless_secret(name, value) if self.labels else without_secrets(name, value)
        if not (kind := block.attributes.get("type")):
            return value
        return self.run.attempt(kind, lambda: converted(value, kind.expression, constants))


def _is_marked_secret(block: Block) -> bool:
    return any(block.literal(mark) in (True, "true") for mark in ("sensitive", "ephemeral"))
