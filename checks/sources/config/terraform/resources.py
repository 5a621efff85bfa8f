"""Resources and data sources: what they declare, and what a reference to one gives."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from checks.model.config import Declared
from checks.model.gap import Gap, unknown
from checks.model.settings import Settings
from checks.sources.config.attributes import attribute
from checks.sources.config.terraform.hcl.bodies import settings_of
from checks.sources.config.terraform.hcl.syntax import Block, ListOf, Literal, Name, Traversal
from checks.sources.config.terraform.hcl.values import Lazy, listed
from checks.sources.config.terraform.instances import Instance
from checks.sources.config.terraform.kinds import SAYS_NOTHING

if TYPE_CHECKING:
    from checks.sources.config.terraform.namespace import Namespace

META_ARGUMENTS = ("count", "for_each", "depends_on", "provider", "providers")


def declare(space: "Namespace", block: Block, instance: Instance) -> Any:
    kind = "data." * (block.type == "data") + block.labels[0]
    address = f"{space.prefix}{kind}.{block.labels[1]}{instance.suffix}"
    settings = evaluated(space, block, instance, META_ARGUMENTS)
    for name in _ignored(block):
        settings.setdefault(name, unknown(f"`{name}` of `{address}` is set outside Terraform"))
    if needs := [*space.depends_on, *dependencies(space, block)]:
        settings["depends_on"] = needs
        settings.places["depends_on"] = block.attributes.get("depends_on", block).place
    declared = Declared(kind, address, settings, name_of(space, block, instance))
    space.run.resources.append(declared)
    shown = ("id", "arn", "name") if "aws_" in kind else ()
    return Lazy(partial(_attribute, space, declared), shown)


def _ignored(block: Block) -> Iterator[str]:
    """The whole arguments that `ignore_changes` lists."""
    for each in (e for e in block.blocks if e.type == "lifecycle"):
        names = each.attributes.get("ignore_changes")
        if names and isinstance(written := names.expression, ListOf):
            yield from (item.name for item in written.items if isinstance(item, Name))


def evaluated(
    space: "Namespace", block: Block, instance: Instance, skip: tuple[str, ...]
) -> Settings:
    run, is_doubted = space.run, not (instance.is_sure and space.is_sure)
    space.budget.spend(50)
    space.budget.pay_for_time()
    run.doubts += is_doubted
    try:
        return settings_of(block, instance.scope, run.value, skip)
    finally:
        run.doubts -= is_doubted


def name_of(space: "Namespace", block: Block, instance: Instance) -> str:
    label = block.labels[-1]
    return instance.key or (space.name if label in SAYS_NOTHING and space.name else label)


def dependencies(space: "Namespace", block: Block) -> Iterator[str]:
    """Addresses without an instance's key, as a dependency is on all of them."""
    written = block.attributes["depends_on"].expression if "depends_on" in block.attributes else ()
    for each in written.items if isinstance(written, ListOf) else ():
        if not (isinstance(each, Traversal) and isinstance(base := each.base, Name)):
            continue
        steps = takewhile(lambda step: isinstance(step, Literal), each.steps)
        *kinds, name = (base.name, *(str(e[0]) for e in steps))[: 2 + (base.name == "data")]
        if (kind := ".".join(kinds)) in ("", "var", "local", "each", "ephemeral"):
            continue
        if name not in space.module.of(kind):
            space.undeclared(f"{kind}.{name}", base.place)
        yield f"{space.prefix}{kind}.{name}"


def _attribute(space: "Namespace", declared: Declared, name: str) -> Any:
    settings = declared.settings
    match declared.type.removeprefix("data."), name:
        case "template_file", "rendered":
            given = settings.get("template"), settings.get("vars", Settings())
            render = partial(space.run.reader.render, settings.place, *given)
            return space.run.attempt(settings, render)
        case "terraform_data", "output":
            return settings.get("input")
    gap = unknown(f"`{declared.address}.{name}` is not wholly known before the apply")
    return _with_computed(space.budget.weigh(attribute(declared, name)), gap)


def _with_computed(value: Any, gap: Gap) -> Any:
    """A nested block has more attributes than were written."""
    if not isinstance(value, list) or not any(isinstance(each, Settings) for each in value):
        return value
    blocks = (
        Settings(
            {k: _with_computed(v, gap) for k, v in e.items() if v is not None},
            e.place,
            e.places,
            gap,
        )
        if isinstance(e, Settings)
        else e
        for e in value
    )
    return listed(blocks, *(each for each in value if isinstance(each, Gap)))
