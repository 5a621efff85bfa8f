"""What the schema cannot see: references between rules, and values that nothing provides."""

from collections.abc import Iterator

from kb.catalogue import Catalogue
from kb.data import fact_definitions
from kb.format.rule import Rule
from kb.format.signature import parse_signature
from kb.wording.template import placeholders

SHORTEST_SIGNATURE = 8
UNFINISHED = "TODO:"


def lint_rule(rule: Rule, catalogue: Catalogue) -> Iterator[str]:
    """Each problem as `field: what is wrong`."""
    references = {
        "causes": [edge.rule for edge in rule.causes],
        "outranks": list(rule.outranks),
        "match.with": [name for clause in rule.match for name in clause.with_],
    }
    for field, names in references.items():
        yield from (f"{field}: unknown rule {name}" for name in names if not catalogue.get(name))
    known = set(fact_definitions()).union(*(parse_signature(s).captures for s in rule.signatures()))
    for field, name in sorted(set(_values_used(rule))):
        if name not in known and not name.startswith("setting."):
            yield f"{field}: {name} is neither a fact nor a capture of this rule"
    if rule.proof and not rule.confirm:
        yield "proof: there is no confirm whose output it describes"
    for field, text in {
        "title": rule.title,
        "cause": rule.cause,
        "fix": rule.fix["default"],
    }.items():
        if text.startswith(UNFINISHED):
            yield f"{field}: still as the draft left it"
    if placeholders(rule.title):
        yield "title: takes no values"
    for clause in rule.match:
        if clause.text and not (clause.near or clause.also or clause.when or clause.with_):
            parts = parse_signature(clause.text).parts
            if sum(len(part[-1].letters) for part in parts) < SHORTEST_SIGNATURE:
                yield f"match: {clause.text!r} is too short to stand alone; add near or also"
    if not rule.examples.match:
        yield "examples.match: needs at least one"


def _values_used(rule: Rule) -> Iterator[tuple[str, str]]:
    """Each field with a value that it names."""
    for field, text in rule.advice():
        if not (rule.taught and field in ("cause", "fix")):
            yield from ((field, name) for name in placeholders(text))
    conditions = {
        "match.when": [clause.when for clause in rule.match],
        "only_for": [rule.only_for],
        "variants.when": [variant.when for variant in rule.variants],
        "causes.likelier_when": [edge.likelier_when for edge in rule.causes],
        "causes.unlikely_when": [edge.unlikely_when for edge in rule.causes],
    }
    for field, group in conditions.items():
        yield from ((field, name) for each in group for name in each)
