"""A rule as one asker reads it: with the advice for their release, system and set-up."""

from collections.abc import Iterator, Sequence
from typing import Any

from kb.format.conditions import Lookup, Value, contradicts, fitting_values
from kb.format.rule import BY_TOOL, SENTENCES, FixKey, Rule, Variant
from kb.wording.version_facts import with_tables


def as_read(rule: Rule, value: Value) -> Rule:
    """Of the variants that fit, the earlier has the last word on each text."""
    if not rule.variants:
        return rule
    lookup, tool = _lookup(value), value("tool")
    fitting = _fitting(rule, lookup)
    read = rule
    for variant in reversed(fitting):
        read = _applied(read, variant)
    if any("default" in variant.fix for variant in fitting):
        return read
    undecided = (v for v in rule.variants if v not in fitting and not contradicts(v.when, lookup))
    return _hedged(read, [variant for variant in undecided if _is_for(variant, tool)], tool)


def has_advice_for_tool(rule: Rule, value: Value) -> bool:
    """Whether some of what the asker reads was written for their tool."""
    read, tool = as_read(rule, value), value("tool")
    chosen_by = (each.when.get("tool", ()) for each in _fitting(rule, _lookup(value)))
    return any(tool in tools for tools in (read.fix, read.command, *chosen_by))


def is_vetoed(rule: Rule, value: Value) -> bool:
    return contradicts(rule.only_for, _lookup(value))


def deciding_facts(rule: Rule) -> set[str]:
    """The facts that choose among a rule's variants, or veto it."""
    return {*rule.only_for}.union(*(variant.when for variant in rule.variants))


def readings(rule: Rule) -> Iterator[Rule]:
    """The rule where no fact is known, and then as each of its variants has it."""
    yield _hedged(rule, rule.variants, None)
    yield from (_applied(rule, variant) for variant in rule.variants)


def _lookup(value: Value) -> Lookup:
    known = with_tables(value)
    return lambda name: [*filter(None, [known(name)])]


def _fitting(rule: Rule, lookup: Lookup) -> list[Variant]:
    return [each for each in rule.variants if fitting_values(each.when, lookup) is not None]


def _applied(rule: Rule, variant: Variant) -> Rule:
    parts: dict[str, Any] = {name: getattr(variant, name) for name in SENTENCES}
    parts |= {name: _by_tool(getattr(rule, name), getattr(variant, name)) for name in BY_TOOL}
    if "default" in variant.fix:  # the usual change to a config is for another set-up
        parts["before_apply"] = _by_tool({}, variant.before_apply)
    return rule.model_copy(update={name: part for name, part in parts.items() if part is not None})


def _by_tool(usual: dict[FixKey, str], instead: dict[FixKey, str]) -> dict[FixKey, str]:
    """The texts of the tools go with the default that they were written for."""
    texts = instead if "default" in instead else usual | instead
    return {tool: text for tool, text in texts.items() if text}


def _is_for(variant: Variant, tool: str | None) -> bool:
    tools = {*variant.fix, *variant.command}
    return not tools or bool(tools & {"default", tool})


def _hedged(rule: Rule, undecided: Sequence[Variant], tool: str | None) -> Rule:
    """The other cases come last, after the text for the asker's tool."""
    last: FixKey = next((key for key in rule.fix if key == tool), "default")
    text = " ".join(filter(None, [rule.fix[last], *(each.if_unknown for each in undecided)]))
    return rule.model_copy(update={"fix": rule.fix | {last: text}})
