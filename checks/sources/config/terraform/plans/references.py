"""Follows the `references` of a plan's configuration, through variables, outputs and `each`.

They say what an expression mentions, not what it does with it, and locals and dynamic blocks are
left out. So a trace gives the resources that a value may come from, and how far to trust that.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from checks.model.aws.uses import use_of
from checks.model.gap import Json
from checks.sources.config.terraform.plans.entries import (
    INDEX,
    MODULE,
    Address,
    Entry,
    Step,
    dig,
    items,
    key_of,
    mapping,
)

_STEP = re.compile(rf"([\w-]+)|({INDEX})")
_CONDITION = re.compile(r"(?:create|enable|is|use|has)(?:_|$)|.*_enabled$")  # a local's name
_AN_ID = re.compile(r'"(?:sg|subnet|rtb)-|"arn:')
_OWN_NAMES = ("id", "arn", "name")
_KEYS = (("count", "index"), ("each", "key"))
Path = tuple[Step, ...]


@dataclass(frozen=True)
class Trace:
    found: tuple[Entry, ...] = ()  # new resources of the types that are wanted
    is_choice: bool = False  # it takes only some of them
    is_opaque: bool = False  # a part of it cannot be followed
    is_later: bool = False  # a part of it is the id of another new resource
    has_literals: bool = False  # it may also hold ids that are known
    is_joined: bool = False  # they were named one by one


class _Scope(NamedTuple):
    module: str
    block: Json  # a resource or a module's call, for its `for_each`
    key: Step | None = None
    may_pair: int = 0  # the most instances among which its `count.index` is trusted


class References:
    def __init__(self, plan: Json, entries: Sequence[Entry], unknowns: dict[Address, Any]) -> None:
        """`unknowns` has the `after_unknown` of every resource, even of those that are not read."""
        self._plan, self._unknowns = plan, unknowns
        self._entries = {each.address: each for each in entries}
        self._instances: dict[tuple[str, str, str], list[Address]] = defaultdict(list)
        self._calls: dict[tuple[str, str], dict[str, Step | None]] = defaultdict(dict)
        for each in unknowns:
            self._instances[each.module, each.type, each.label].append(each)
        for module in dict.fromkeys(each.module for each in unknowns):
            for call in MODULE.finditer(module):
                own = self._calls[module[: call.start()], call[1]]
                own[module[: call.end()]] = key_of(call[2])
        self._blocks: dict[str, dict[str, Json]] = {}
        self._traced: dict[object, Trace] = {}

    def block(self, address: Address) -> Json:
        return self._blocks_of(address.module).get(f"{address.type}.{address.label}", {})

    def has(self, module: str, beginnings: tuple[str, ...]) -> bool:
        """Whether the module has such a block, even one without an instance."""
        return any(name.startswith(beginnings) for name in self._blocks_of(module))

    def _blocks_of(self, module: str) -> dict[str, Json]:
        if module not in self._blocks:
            listed = map(mapping, items(self._module(module), "resources"))
            self._blocks[module] = {str(each.get("address")): each for each in listed}
        return self._blocks[module]

    def dependencies(self, address: Address) -> Iterator[str]:
        for call in MODULE.finditer(address.module):
            parent = address.module[: call.start()]
            yield from (f"{parent}{e}" for e in items(self._call(parent, call[1]), "depends_on"))
        yield from (f"{address.module}{e}" for e in items(self.block(address), "depends_on"))

    def trace(self, address: Address, expression: Json, wanted: Collection[str]) -> Trace:
        count = len(self._instances[address.module, address.type, address.label])
        own = self.block(address)
        # Of fewer instances than it refers to, it takes the first, unless another block does.
        is_first = isinstance(address.key, int) and not self._is_shared(address, expression)
        scope = _Scope(address.module, own, address.key, len(self._unknowns) if is_first else count)
        return self._expression(scope, expression, (), tuple(wanted))

    def _is_shared(self, address: Address, expression: Json) -> bool:
        own = self.block(address)
        names = {e for e in map(str, items(expression, "references")) if e.startswith("aws_")}
        return any(
            not names.isdisjoint(map(str, items(other, "references")))
            for each in self._blocks_of(address.module).values()
            if each.get("type") == address.type and each is not own
            for other in mapping(each, "expressions").values()
        )

    def _module(self, address: str) -> Json:
        steps = (
            s for call in MODULE.finditer(address) for s in ("module_calls", call[1], "module")
        )
        return mapping(self._plan, "configuration", "root_module", *steps)

    def _call(self, parent: str, label: str) -> Json:
        return mapping(self._module(parent), "module_calls", label)

    def _expression(self, scope: _Scope, expression: Json, inner: Path, wanted: Path) -> Trace:
        if "constant_value" in expression:
            return _constant(dig(expression["constant_value"], inner))
        paths = _paths(items(expression, "references"))
        traces = [self._reference(scope, path, inner, wanted) for path in paths]
        if scope.key is not None and any(path in _KEYS for path in paths):
            traces = [_paired(each, scope) for each in traces]
        giving = {each.found: path for path, each in zip(paths, traces, strict=True) if each.found}
        are_direct = all(path[0] not in ("var", "each") for path in giving.values())
        others = any(not e.found and p not in _KEYS for p, e in zip(paths, traces, strict=True))
        whole = _merged(traces)
        is_choice = (others or not are_direct) if len(giving) > 1 else others and are_direct
        whole = replace(whole, is_choice=whole.is_choice or (is_choice and len(whole.found) > 1))
        return _narrowed(replace(whole, is_joined=whole.is_joined or len(giving) > 1), inner)

    def _reference(self, scope: _Scope, path: Path, inner: Path, wanted: Path) -> Trace:
        match path:
            case "each", "value", *rest if scope.key is not None:
                over = mapping(scope.block, "for_each_expression")
                own = (scope.key, *rest, *inner)
                return self._expression(scope._replace(key=None), over, own, wanted)
            case "count" | "each" | "path" | "terraform", *_:
                return Trace()
            case "local", str(name), *_:
                return Trace(is_opaque=not _CONDITION.match(name))
        if (memo := (scope.module, path, inner, wanted)) not in self._traced:
            self._traced[memo] = Trace(is_opaque=True)  # should it refer to itself
            self._traced[memo] = self._named(scope.module, path, inner, wanted)
        return self._traced[memo]

    def _named(self, module: str, path: Path, inner: Path, wanted: Path) -> Trace:
        match path:
            case "var", str(name), *rest:
                return self._variable(module, name, (*rest, *inner)[:8], wanted)
            case "module", str(label), *rest:
                return _merged(self._outputs(module, label, tuple(rest), inner, wanted))
            case "data", str(kind), str(label), *rest:
                return self._resource(module, f"data.{kind}", label, tuple(rest), wanted)
            case str(kind), str(label), *rest:
                return self._resource(module, kind, label, tuple(rest), wanted)
        return Trace(is_opaque=True)

    def _variable(self, module: str, name: str, inner: Path, wanted: Path) -> Trace:
        if not module:
            return _constant(dig(self._plan, ("variables", name, "value", *inner)))
        *_, last = MODULE.finditer(module)
        parent = module[: last.start()]
        call = self._call(parent, last[1])
        if name not in mapping(call, "expressions"):
            return _constant(dig(call, ("module", "variables", name, "default", *inner)))
        scope = _Scope(parent, call, key_of(last[2]), len(self._calls[parent, last[1]]))
        return self._expression(scope, mapping(call, "expressions", name), inner, wanted)

    def _outputs(
        self, parent: str, label: str, rest: Path, inner: Path, wanted: Path
    ) -> Iterator[Trace]:
        call, instances = self._call(parent, label), self._calls[parent, label]
        has_keys = any(key is not None for key in instances.values())
        if len(rest) <= has_keys:  # the module as a whole, of which its reader takes an output
            rest = (*rest, *inner)
        if has_keys or call.keys() & {"count_expression", "for_each_expression"}:
            instances = {at: key for at, key in instances.items() if rest[:1] == (key,)}
            rest = rest[1:]
        else:
            instances = {f"{parent}module.{label}.": None}
        output = mapping(call, "module", "outputs", *rest[:1], "expression") if rest else {}
        if not output or not instances:
            yield Trace(is_opaque=True)
        for module in instances if output else ():
            yield self._expression(_Scope(module, {}), output, rest[1:], wanted)

    def _resource(self, module: str, kind: str, label: str, rest: Path, wanted: Path) -> Trace:
        instances = self._instances[module, kind, label]
        if rest and instances and instances[0].key is not None:
            instances, rest = [each for each in instances if each.key == rest[0]], rest[1:]
        later = [each for each in instances if _is_unknown(dig(self._unknowns[each], rest))]
        is_wanted = kind in wanted or (bool(rest) and f"{kind}.{rest[-1]}" in wanted)
        if is_wanted:
            found = tuple(self._entries[each] for each in later if each in self._entries)
            is_mixed = len(set(map(tier_marks, found))) > 1
            return Trace(found, is_mixed, has_literals=len(later) < len(instances))
        is_an_id = kind.startswith("aws_") and (not rest or rest[0] in _OWN_NAMES)
        return Trace(
            is_opaque=bool(later) and not is_an_id,
            is_later=bool(later),
            has_literals=len(later) < len(instances) and not is_an_id,
        )


def _paths(references: list[Any]) -> list[Path]:
    """Terraform follows each reference with those that lead to it, which say no more."""
    found: list[Path] = []
    last: Path = ()
    for text in map(str, references):
        steps = (name or key_of(index) for name, index in _STEP.findall(text))
        path = tuple(step for step in steps if step is not None)
        if path and not (len(path) < len(last) and last[: len(path)] == path):
            found.append(path)
        last = path
    return [*dict.fromkeys(found)]


def _is_unknown(marks: Any) -> bool:
    inner = marks.values() if isinstance(marks, dict) else marks if isinstance(marks, list) else ()
    return marks is True or any(map(_is_unknown, inner))


def tier_marks(entry: Entry) -> object:
    """Instances of one block that differ in this are filtered before they are used."""
    key, tags = str(entry.address.key), entry.after.block("tags")
    tiers = {tier for tier in ("pub", "priv") if tier in f"{key} {[*tags.values()]}".lower()}
    is_public = entry.after.get("map_public_ip_on_launch") is True
    return use_of(key), frozenset(tiers), is_public, frozenset(tags)


def _constant(value: Any) -> Trace:
    return Trace(has_literals=bool(value) and bool(_AN_ID.search(json.dumps(value))))


def _merged(traces: Iterable[Trace]) -> Trace:
    parts = [*traces]
    if len(parts) == 1:
        return parts[0]
    return Trace(
        tuple(dict.fromkeys(entry for each in parts for entry in each.found)),
        any(each.is_choice for each in parts),
        any(each.is_opaque for each in parts),
        any(each.is_later for each in parts),
        any(each.has_literals for each in parts),
        any(each.is_joined for each in parts),
    )


def _one(trace: Trace, key: Step | None) -> Trace:
    """A choice of all of them, unless one has that key."""
    own = tuple(each for each in trace.found if each.address.key == key)
    if len(own) == 1 and not trace.is_joined:
        return replace(trace, found=own, is_choice=False, has_literals=False)
    return replace(trace, is_choice=len(trace.found) > 1)


def _paired(trace: Trace, scope: _Scope) -> Trace:
    """By `each.key`, or by `count.index` as `element` takes it."""
    if not isinstance(scope.key, int):
        return _one(trace, scope.key)
    is_sure = 0 < len(trace.found) <= scope.may_pair and not trace.has_literals
    return _one(trace, scope.key % len(trace.found) if is_sure else -1)


def _narrowed(trace: Trace, inner: Path) -> Trace:
    """To the member of a collection that the reader of the value asks for."""
    if not inner:
        return trace
    is_by_key = any(each.address.key == inner[0] for each in trace.found)
    if is_by_key or trace.is_joined or any(isinstance(step, int) for step in inner):
        return _one(trace, inner[0] if is_by_key else inner[-1])
    return trace
