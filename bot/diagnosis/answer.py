"""Turns a rule into a finding, with the values of one input filled in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from kb.catalogue import Catalogue
from kb.finding import Confidence, Evidence, Finding, PossibleCause
from kb.format.conditions import Value
from kb.format.rule import Edge, FixKey, Rule
from kb.tables.eks_module import for_release
from kb.versions import version
from kb.wording.template import fill_command, fill_facts, fill_sentence, names_in
from kb.wording.variants import as_read, is_vetoed


def answer(
    rule: Rule,
    value: Value,
    *,
    confidence: Confidence,
    matched_by: str,
    note: str = "",
    evidence: Sequence[Evidence] = (),
    possible_causes: Sequence[PossibleCause] = (),
    is_before_apply: bool = False,
) -> Finding:
    """`value` gives a fact or capture by name, and None for one that is not known."""
    tool, asked, rule = cast(FixKey, value("tool")), names_in(rule), as_read(rule, value)
    finding = Finding(
        rule=rule.id,
        kind=rule.kind,
        title=rule.title,
        confidence=confidence,
        matched_by=matched_by,
        cause=fill(rule, f"{rule.cause} {note}", value),
        fix=fill(rule, f"{rule.fix['default']} {rule.fix.get(tool, '')}", value),
        risk=fill_sentence(rule.risk, value),
        confirm=fill_command(rule.confirm, value),
        proof=fill_sentence(rule.proof, value) if rule.confirm else "",
        command=_command(rule, tool, value),
        values={name: known for name in sorted(asked) if (known := value(name))},
        author=rule.author,
        taught=rule.taught,
        possible_causes=tuple(possible_causes),
        links=rule.links,
        evidence=tuple(evidence),
    )
    if not is_before_apply:
        return finding
    # The commands are for a cluster that runs, and a config is mended where it is written.
    own = "cloudformation" if tool == "cdk" else str(tool)  # CDK's output is a template
    texts = (text for key, text in rule.before_apply.items() if key in ("default", own))
    fix = fill(rule, " ".join(texts), value) or finding.fix
    # The risk stays: a config does not say whether its cluster exists.
    return replace(finding, fix=fix, confirm="", proof="", command="")


def _command(rule: Rule, tool: FixKey, value: Value) -> str:
    command = fill_command(rule.command.get(tool) or rule.command.get("default", ""), value)
    release = version(value("terraform_aws_eks") or "")
    return for_release(command, release) if release and tool == "terraform" else command


def fill(rule: Rule, text: str, value: Value) -> str:
    """Some of a rule's advice. A taught rule's is no template."""
    return fill_facts(text, value) if rule.taught else fill_sentence(text, value)


def as_rival(rule: Rule, value: Value) -> Edge:
    """For a differential that no symptom lists it in."""
    return Edge(rule=rule.id, how_to_tell=as_read(rule, value).cause)


def differential(edges: Sequence[Edge], value: Value, catalogue: Catalogue) -> list[PossibleCause]:
    """A cause whose rule a team has disabled is left out, as is one that the facts veto."""
    return [
        PossibleCause(
            rule.id,
            rule.title,
            fill_sentence(edge.how_to_tell, value),
            fill_command(edge.confirm or as_read(rule, value).confirm, value),
        )
        for edge in edges
        if (rule := catalogue.get(edge.rule)) and not is_vetoed(rule, value)
    ]
