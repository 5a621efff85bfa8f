"""A `confirm` is safe to run, says what it proves, and is there when a symptom needs it."""

from kb.wording.variants import readings
from tests.kb.advice.effects import changes
from tests.kb.advice.shell import commands, confirms


def changing_confirms(rule):
    for confirm in confirms(rule):
        for command in filter(changes, commands(confirm)):
            yield f"confirm changes something: {command}"


def missing_proofs(rule):
    if rule.kind != "symptom" and any(r.confirm and not r.proof for r in readings(rule)):
        yield "confirm needs a proof"


def unconfirmed_causes(rule, rules_by_id):
    for edge in rule.causes:
        cause = rules_by_id.get(edge.rule)
        if cause and not edge.confirm and not all(r.confirm for r in readings(cause)):
            yield f"lists {edge.rule}, and neither that rule nor the entry has a confirm"
