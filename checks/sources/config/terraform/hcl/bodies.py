"""A block as settings, with its nested and dynamic blocks as lists."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from checks.model.gap import Gap, Undecided, unknown
from checks.model.settings import Settings
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.syntax import Attribute, Block, Name
from checks.sources.config.terraform.hcl.values import LATER, Invalid, entries

Evaluate = Callable[[Attribute, Scope], Any]  # which never raises
_NOT_SETTINGS = ("lifecycle", "provisioner", "connection")


def settings_of(
    block: Block, scope: Scope, evaluate: Evaluate, skip: Collection[str] = ()
) -> Settings:
    found = Settings((), block.place)
    scope.around.budget.spend(5 * len(block.blocks) + len(block.attributes))
    for name, attribute in block.attributes.items():
        if name not in skip:
            found[name], found.places[name] = evaluate(attribute, scope), attribute.place
    for inner in block.blocks:
        if inner.type == "dynamic" and inner.labels:
            name, items = inner.labels[0], [*_dynamic(inner, scope, evaluate)]
        elif inner.type not in _NOT_SETTINGS:
            name, items = inner.type, [settings_of(inner, scope, evaluate)]
        else:
            continue
        if items and name not in block.attributes:
            found.setdefault(name, []).extend(items)
            found.places.setdefault(name, inner.place)
    for name in found.keys() - block.attributes.keys():
        if all(isinstance(each, Gap) for each in found[name]):
            found[name] = found[name][0]  # there may be no such block at all
    return found


def _dynamic(block: Block, scope: Scope, evaluate: Evaluate) -> Iterator[Settings | Gap]:
    iterator, source = block.attributes.get("iterator"), block.attributes.get("for_each")
    named = iterator.expression if iterator else None
    name = named.name if isinstance(named, Name) else block.labels[0]
    try:
        for entry in entries(evaluate(source, scope) if source else LATER):
            if isinstance(entry, Gap):
                yield entry
                continue
            scope.around.budget.spend(5)
            inner = scope.binding({name: Settings({"key": entry[0], "value": entry[1]})})
            yield from (settings_of(each, inner, evaluate) for each in block.blocks[:1])
    except (Invalid, Undecided) as why:
        yield unknown(str(why))
