"""A module's call: its folder is read, or a model stands for it, or it stays unread."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from checks.model.config import Declared, Unread
from checks.model.gap import unknown
from checks.model.settings import Settings
from checks.sources.config.terraform import modules
from checks.sources.config.terraform.evaluation import Evaluation
from checks.sources.config.terraform.hcl.syntax import Block
from checks.sources.config.terraform.hcl.values import Fault, Invalid, Lazy, member
from checks.sources.config.terraform.instances import Instance
from checks.sources.config.terraform.library import Module
from checks.sources.config.terraform.resources import (
    META_ARGUMENTS,
    dependencies,
    evaluated,
    name_of,
)

if TYPE_CHECKING:
    from checks.sources.config.terraform.namespace import Namespace

_DEEPEST = 12
_NOT_INPUTS = (*META_ARGUMENTS, "source", "version")
_CREDENTIALS = re.compile(r"(?<=://)[^/]*@|\?.*")


class PutOff(NamedTuple):
    """The call of a module whose folder is not read."""

    source: str
    address: str
    declare: Callable[[], Settings]


def call(space: "Namespace", block: Block, instance: Instance) -> Lazy:
    address = f"{space.prefix}module.{block.labels[0]}{instance.suffix}"
    space.budget.spend(100 + len(block.attributes))
    space.budget.pay_for_time()
    if module := _at_hand(space, block):
        return _read(space, block, instance, module, address)
    run, rest = space.run, unknown(f"`{address}` was not read")
    before = run.earlier.get(address, Settings(rest=rest))
    outputs = partial(
        run.once, address, partial(_expanded, space, block, instance, address), before
    )
    # Its inputs may refer to its own outputs, so they are not evaluated until they are needed.
    space.put_off.append(PutOff(source_of(block), address, outputs))
    if not modules.is_modelled(source_of(block)):
        return Lazy(lambda _: rest, rest=rest)
    return Lazy(lambda name: _output(outputs(), name))


def _output(outputs: Settings, name: str) -> object:
    if isinstance(found := member(outputs, name), Fault):
        raise Invalid(f"`{name}`, which is no output of this version of the module", found)
    return found


def source_of(block: Block) -> str:
    return source if isinstance(source := block.literal("source"), str) else ""


def _folder_of(space: "Namespace", block: Block) -> str | None:
    """A model comes before a download: it knows which of the user's lines made each resource."""
    folder = space.module.called(block)
    if folder or modules.is_modelled(source_of(block)):
        return folder
    return space.run.downloaded.get(".".join((*space.labels, block.labels[0])))


def _why_unread(space: "Namespace", block: Block) -> str:
    if modules.is_modelled(source_of(block)):
        return "this version is not known"
    folder = _folder_of(space, block)
    if folder in space.folders:
        return "it calls itself"
    if folder and len(space.labels) >= _DEEPEST:
        return f"modules are followed only {_DEEPEST} deep"
    return (folder and space.run.library.why_outside(folder)) or "it is not at hand"


def _at_hand(space: "Namespace", block: Block) -> Module | None:
    folder = _folder_of(space, block)
    if not folder or folder in space.folders or len(space.labels) >= _DEEPEST:
        return None
    module = space.run.library.module(folder)
    return module if module.blocks or module.unread else None


def _read(
    space: "Namespace", block: Block, instance: Instance, module: Module, address: str
) -> Lazy:
    given = {name: each for name, each in block.attributes.items() if name not in _NOT_INPUTS}
    child = type(space)(
        space.run,
        module,
        given,
        instance.scope,
        prefix=f"{address}.",
        labels=(*space.labels, block.labels[0]),
        callers=space.folders,
        name=name_of(space, block, instance),
        depends_on=(*space.depends_on, *dependencies(space, block)),
        is_sure=space.is_sure and instance.is_sure,
    )
    space.children.append(child)
    return Lazy(
        child.output, [n for n, e in module.of("output").items() if "value" in e.attributes]
    )


def _expanded(space: "Namespace", block: Block, instance: Instance, address: str) -> Settings:
    run, source = space.run, source_of(block)
    inputs = evaluated(space, block, instance, _NOT_INPUTS)
    version = block.literal("version")
    constraint, name = "" if version is None else str(version), name_of(space, block, instance)
    asked = modules.Call(address, name, source, constraint, inputs, partial(_template, run, inputs))
    if modules.is_modelled(source) and (expansion := modules.expand(asked, space.budget)):
        run.resources += expansion.resources
        run.outputs[address] = expansion.outputs
        return expansion.outputs
    why = _why_unread(space, block)
    run.resources.append(Declared("module", address, inputs, name))
    shown = _CREDENTIALS.sub("", source)
    run.unread.append(
        Unread(block.place, f"module `{block.labels[0]}` ({shown}) was not read: {why}")
    )
    return Settings(rest=unknown(f"`{address}` was not read"))


def _template(run: Evaluation, inputs: Settings, path: object, given: Settings) -> object:
    reader, place = run.reader, inputs.place
    return run.attempt(inputs, lambda: reader.render(place, reader.read(place, path), given))
