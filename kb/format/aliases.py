"""The ids that rules had before they were renamed or merged."""

from collections.abc import Iterable, Mapping, Sequence

from kb.format.rule import Edge, Rule


def aliases_of(rules: Sequence[Rule]) -> dict[str, str]:
    """The id that each alias stands for. An id in use is no alias."""
    ids = {rule.id for rule in rules}
    return {alias: rule.id for rule in rules for alias in rule.aliases if alias not in ids}


def with_current_ids(rule: Rule, aliases: Mapping[str, str]) -> Rule:
    """A rule may name others that have been merged or renamed since it was written."""

    def current(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(aliases.get(name, name) for name in names))

    edges: dict[str, Edge] = {}
    for edge in rule.causes:
        name = aliases.get(edge.rule, edge.rule)
        edges.setdefault(name, edge.model_copy(update={"rule": name}))
    clauses = (each.model_copy(update={"with_": current(each.with_)}) for each in rule.match)
    parts = {"match": (*clauses,), "causes": (*edges.values(),), "outranks": current(rule.outranks)}
    return rule.model_copy(update=parts)
