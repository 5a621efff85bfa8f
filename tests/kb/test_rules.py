"""Every built-in rule, against the whole catalogue."""

import pytest

from bot.teaching.examples import answering_rules, failed_examples
from classifiers.text.tone import is_prose
from kb.format.loader import BUILT_IN, read_rule_file, rule_files
from kb.lint import lint_rule
from tests.rulebook import answers
from tests.transports import TRANSPORTS, in_noise

each_file = pytest.mark.parametrize(
    "file", rule_files(BUILT_IN), ids=lambda f: f"{f.parent.name}/{f.stem}"
)


def ways_of(example, catalogue):
    """A judge needs its output as it was printed, and nobody asks in the middle of a log."""
    finding = answers(example, catalogue)[0]
    is_asked = finding.confidence == "medium" and is_prose(example.partition("\n")[0])
    is_asked |= finding.matched_by == "mentions"
    ways = [each for each in TRANSPORTS if not (is_asked and each is in_noise)]
    return [] if finding.matched_by == "output" else ways


def rules_in(file):
    return [rule for _, rule in read_rule_file(file)]


@each_file
def test_rules_pass_lint_and_their_examples(file, catalogue):
    problems = [
        f"{rule.id}: {problem}"
        for rule in rules_in(file)
        for problem in [*lint_rule(rule, catalogue), *failed_examples(rule, catalogue)]
    ]
    assert problems == []


@each_file
def test_the_way_that_an_example_travelled_changes_nothing(file, catalogue):
    changed = [
        f"{rule.id} {transport.__name__}: {answer}"
        for rule in rules_in(file)
        if rule.match
        for example in rule.examples.match
        for transport in ways_of(example, catalogue)
        if (answer := answering_rules(transport(example), catalogue)[:1]) != [rule.id]
    ]
    assert changed == []


def test_every_rule_has_a_link(catalogue):
    assert [rule.id for rule in catalogue.rules() if not rule.links] == []


@each_file
def test_a_rule_names_others_by_their_current_ids_and_once(file, catalogue):
    for rule in rules_in(file):
        listed = [edge.rule for edge in rule.causes]
        named = {*listed, *rule.outranks, *(name for each in rule.match for name in each.with_)}
        assert {catalogue[name].id for name in named} == named - {rule.id}, rule.id
        assert len(listed) == len({*listed}), rule.id


def test_no_command_takes_the_partition_for_granted(catalogue):
    rules = catalogue.rules()
    assert [r.id for r in rules if "arn:aws:" in " ".join(r.command.values())] == []


def test_no_two_rules_share_a_title(catalogue):
    titles = [rule.title.lower() for rule in catalogue.rules()]
    assert [title for title in set(titles) if titles.count(title) > 1] == []
