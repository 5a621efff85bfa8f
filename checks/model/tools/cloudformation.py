"""How a CloudFormation template names its own parts."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

TEMPLATE = "cloudformation/Template"  # the type of the resource that is the template as written
VARIABLE = re.compile(r"\$\{(?!!)([^{}]{1,300})\}")  # of Fn::Sub


class Reference(NamedTuple):
    function: str
    name: str
    attribute: str = ""


def attribute_named(given: Any) -> tuple[str, str]:
    """The resource and the attribute of an Fn::GetAtt. What a function gives is empty."""
    parts = given if isinstance(given, list) else [given]
    name, _, attribute = ".".join(e if isinstance(e, str) else "" for e in parts).partition(".")
    return name, attribute


def references(written: Any) -> Iterator[Reference]:
    """In both branches of an Fn::If, as CloudFormation checks them."""
    if isinstance(written, list):
        yield from (found for each in written for found in references(each))
    if not isinstance(written, dict):
        return
    match [*written.items()]:
        case [("Ref", str(name))]:
            yield Reference("Ref", name)
        case [("Fn::GetAtt", given)]:
            yield Reference("Fn::GetAtt", *attribute_named(given))
        case [("Fn::If" | "Fn::FindInMap" as function, [str(name), *_])]:
            yield Reference(function, name)
        case [("Fn::Sub", str(text))] | [("Fn::Sub", [str(text)])]:
            yield from _variables(text, {})
        case [("Fn::Sub", [str(text), dict(own)])]:
            yield from _variables(text, own)
    yield from references([*written.values()])


def _variables(text: str, own: dict[str, Any]) -> Iterator[Reference]:
    names = (each.strip() for each in VARIABLE.findall(text))
    yield from (Reference("Fn::Sub", *attribute_named(name)) for name in names if name not in own)
