"""Runs a rule's examples against the whole catalogue."""

from collections.abc import Iterator

from bot.diagnosis.diagnose import diagnose
from kb.catalogue import Catalogue
from kb.format.rule import Rule


def failed_examples(rule: Rule, catalogue: Catalogue) -> Iterator[str]:
    """Each failure as `field: what happened`."""
    for number, example in enumerate(rule.examples.match):
        answers = answering_rules(example, catalogue)
        if rule.id not in (answers if rule.taught else answers[:1]):
            yield f"examples.match.{number}: gives {', '.join(answers) or 'nothing'}"
    for number, example in enumerate(rule.examples.no_match):
        if rule.id in answering_rules(example, catalogue):
            yield f"examples.no_match.{number}: matches"


def answering_rules(text: str, catalogue: Catalogue) -> list[str]:
    """The rules that answer a text, best first. A guess is no answer."""
    return [f.rule for f in diagnose(text, catalogue).findings if f.confidence != "low"]
