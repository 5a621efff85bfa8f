"""The values of a template, as a deployment with its parameters' defaults would have them."""

import re
from collections.abc import Callable
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, known, seen, unknown
from checks.model.settings import Settings
from checks.model.symbols import is_literal
from checks.model.tools.cloudformation import VARIABLE, attribute_named
from checks.sources.config.attributes import arn_of, attribute, cluster_group_of, id_of
from checks.sources.config.cloudformation import functions
from checks.sources.config.cloudformation.functions import UNCLEAR, in_text, with_references
from checks.sources.config.cloudformation.vocabulary import TYPES, naming_keys
from checks.sources.config.files import Unreadable
from checks.sources.config.limits import MOST_VALUES, size_of

_DEEPEST = 100
_MOST_STEPS = 2 * MOST_VALUES
_ATTRIBUTES: dict[str, Callable[[Declared], Any]] = {
    "Arn": arn_of,
    "PolicyArn": arn_of,
    "Endpoint": lambda resource: attribute(resource, "endpoint"),
    "CertificateAuthorityData": lambda r: attribute(r, "certificate_authority")[0]["data"],
    "ClusterSecurityGroupId": cluster_group_of,
    "LatestVersionNumber": lambda resource: attribute(resource, "latest_version"),
    "DefaultVersionNumber": lambda resource: attribute(resource, "default_version"),
}
_OF_A_CLUSTER = ("Endpoint", "CertificateAuthorityData", "ClusterSecurityGroupId")


class Evaluator:
    def __init__(self, template: Settings) -> None:
        self._parameters, self._mappings, self._conditions, self._resources = map(
            template.block, ("Parameters", "Mappings", "Conditions", "Resources")
        )
        self._done: dict[tuple[str, ...], Any] = {}
        self._depth = self._steps = 0
        self._failures: list[Settings] = []

    def resource(self, entry: Settings) -> tuple[Any, list[Settings]]:
        """With each lookup in it that fails: its `kind`, `name` and `key`."""
        self._failures = []
        return self.value(entry), self._failures

    def exists(self, entry: Settings) -> bool | Gap:
        return self._condition(entry["Condition"]) if "Condition" in entry else True

    def pay_for(self, made: Any) -> None:
        """A few functions can make a value of any size, so the size of each result counts."""
        self._spend(size_of(made))

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise Unreadable("its functions make it too large", self._resources.place.line)

    def value(self, given: Any) -> Any:
        self._spend(1)
        if self._depth > _DEEPEST:
            return UNCLEAR
        self._depth += 1
        try:
            if isinstance(given, list):
                return [each for each in map(self.value, given) if each is not None]
            if isinstance(given, Settings):
                return self._mapping(given)
            return with_references(given) if isinstance(given, str) else given
        finally:
            self._depth -= 1

    def _mapping(self, given: Settings) -> Any:
        if "" in given or "Fn::Transform" in given:
            return unknown("a macro writes a part of the template")
        if len(given) == 1:
            [(key, argument)] = given.items()
            if key == "Condition" and isinstance(argument, str):
                return self._condition(argument)
            if key == "Ref" or key.startswith("Fn::"):
                self.pay_for(made := self._call(key, argument))
                return made
        values = ((key, self.value(each)) for key, each in given.items())
        return Settings(((k, v) for k, v in values if v is not None), given.place, given.places)

    def _call(self, function: str, given: Any) -> Any:
        match function, given:
            case "Ref", str(name):
                # An empty default asks for a value, or is there for a condition to test.
                return UNCLEAR if (value := self._ref(name)) == "" else value
            case "Fn::GetAtt", _:
                return self._attribute(*attribute_named(given))
            case ("Fn::Sub", str(text)) | ("Fn::Sub", [str(text)]):
                return self._sub(text, Settings())
            case "Fn::Sub", [str(text), Settings() as variables]:
                return self._sub(text, variables)
            case "Fn::If", [name, then, otherwise]:
                holds = self._condition(name)
                return holds if isinstance(holds, Gap) else self.value(then if holds else otherwise)
            case "Fn::Equals", list():
                return functions.equals([self._compared(each) for each in given])
            case "Fn::FindInMap", [name, row, column, *default]:
                return self._find([in_text(self.value(e)) for e in (name, row, column)], default)
            case "Fn::Select", [index, items]:
                return self._select(in_text(self.value(index)), items)
        pure = functions.PURE.get(function)
        return pure(self.value(given)) if pure else UNCLEAR

    def _once(self, key: tuple[str, ...], compute: Callable[[], Any]) -> Any:
        """What needs its own value is unknown."""
        if key not in self._done:
            self._done[key] = UNCLEAR
            self._done[key] = compute()
        return self._done[key]

    def _fails(self, kind: str, name: str, key: str = "") -> Gap:
        self._failures.append(Settings({"kind": kind, "name": name, "key": key}))
        return UNCLEAR

    def _condition(self, name: Any) -> bool | Gap:
        name = in_text(name)
        holds = self._once(("condition", name), lambda: self.value(self._conditions.get(name)))
        return holds if isinstance(holds, bool) else unknown(f"the condition `{name}` is not known")

    def _compared(self, given: Any) -> Any:
        name = given.get("Ref") if isinstance(given, Settings) else None
        return self._ref(name) if isinstance(name, str) else self.value(given)

    def _ref(self, name: str) -> Any:
        if isinstance(declared := self._parameters.get(name), Settings):
            value = self._once(("parameter", name), lambda: functions.parameter(name, declared))
            allowed = seen(declared.texts("AllowedValues"))
            is_plain = declared.text("Type") == "String" and isinstance(value, str) and value != ""
            is_refused = is_plain and allowed and in_text(declared["Default"]) not in allowed
            return self._fails("default", name, value) if is_refused else value
        if isinstance(target := self._target(name), Gap):
            return functions.PSEUDO_PARAMETERS.get(name, target)
        return arn_of(target) if target.type == "aws_iam_policy" else id_of(target)

    def _target(self, name: str) -> Declared | Gap:
        """Only as much of a resource as its id and its ARN are made from."""
        if not isinstance(entry := self._resources.get(name), Settings):
            return UNCLEAR
        if self.exists(entry) is False:
            return self._fails("condition", name, in_text(entry["Condition"]))
        if (kind := in_text(entry.get("Type"))) not in TYPES:
            return unknown(f"`{name}` is not known before the deployment")
        names = {key: self._property(name, path) for key, path in naming_keys(kind).items()}
        return Declared(TYPES[kind], name, Settings(names))

    def _property(self, name: str, path: str) -> Any:
        given: Any = self._resources[name].get("Properties")
        for key in path.split("."):
            given = given.get(key) if isinstance(given, Settings) else None
        return self._once(("property", name, path), lambda: self.value(given))

    def _attribute(self, name: str, which: str) -> Any:
        if isinstance(target := self._target(name), Gap):
            return target
        if which in _ATTRIBUTES and (
            target.type == "aws_eks_cluster" or which not in _OF_A_CLUSTER
        ):
            return _ATTRIBUTES[which](target)
        own = in_text(self._resources[name]["Type"]).lower()
        if which.endswith("Id") and own.endswith(which.removesuffix("Id").lower()):
            return UNCLEAR if which in ("Id", "RoleId") else id_of(target)
        return UNCLEAR if (value := self._property(name, which)) is None else value

    def _sub(self, text: str, variables: Settings) -> Any:
        own = {name: in_text(self.value(each)) for name, each in variables.items()}
        room = functions.LONGEST_TEXT

        def filled(found: re.Match[str]) -> str:
            nonlocal room
            name = found[1].strip()
            call = "Fn::GetAtt" if "." in name else "Ref"
            value = own[name] if name in own else in_text(self._call(call, name))
            room -= len(value)
            return value if room > 0 else in_text(UNCLEAR)

        return with_references(VARIABLE.sub(filled, text).replace("${!", "${"))

    def _find(self, keys: list[str], default: list[Any]) -> Any:
        found: Any = self._mappings
        for key in keys:
            if not (is_literal(key) and isinstance(found, Settings)) or "Fn::Transform" in found:
                return UNCLEAR
            if key not in found:
                if default and isinstance(default[0], Settings):
                    return self.value(default[0].get("DefaultValue"))
                return self._fails("mapping", keys[0], key) if key != keys[0] else UNCLEAR
            found = found[key]
        return self._once(("mapping", *keys), lambda: self.value(found))

    def _select(self, index: str, given: Any) -> Any:
        if not index.isdecimal() or len(index) > 9:
            return UNCLEAR
        # In a written list, an item without a value keeps its position.
        items = given if isinstance(given, list) else known(self.value(given), None)
        if isinstance(items, list) and int(index) < len(items):
            return self.value(items[int(index)])
        is_short = functions.is_complete(items)
        return self._fails("index", index, str(len(items or ()))) if is_short else UNCLEAR
