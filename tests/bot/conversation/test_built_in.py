"""The built-in rules, as a conversation needs them."""

from collections import defaultdict

import pytest

from bot.conversation.looking_up import look_up
from bot.conversation.naming import named
from bot.conversation.standing import worded
from bot.diagnosis.report import Report
from kb.phrases.data import examples
from tests.bot.cli.test_preflight import CLEAN, GROUP
from tests.loopback.talk import Talk

OPENINGS = defaultdict(list)
for text, label in examples("openings"):
    OPENINGS[label].append(text)


@pytest.fixture(scope="module")
def symptoms(catalogue):
    rules = filter(None, map(catalogue.get, OPENINGS))
    return [rule for rule in rules if rule.kind == "symptom"]


def test_a_symptoms_reply_fits_a_phone(symptoms, catalogue):
    assert len(symptoms) >= 40
    for symptom in symptoms:
        talk = Talk(catalogue)
        reply = talk.say(OPENINGS[symptom.id][0])
        if talk.lead == symptom.id:
            assert len(reply.split()) < 200, symptom.id
            causes = talk.reply.report.answers[0].possible_causes
            assert [cause.confirm in reply for cause in causes[:3]] == [True] * 3, symptom.id


def test_a_suspicion_is_not_taken_for_a_question_with_the_same_words(catalogue):
    talk = Talk(catalogue, "nodes not joining")
    assert "moved it up" in talk.say("could it be the AMI?")
    assert "disk image" in talk.say("what is an AMI?")


def test_each_cause_of_a_symptom_can_be_named(symptoms, catalogue):
    unnamed = [
        (symptom.id, rule)
        for symptom in symptoms
        for causes in [[catalogue[edge.rule].id for edge in symptom.causes]]
        for rule in causes
        if not any(rule in named(name, causes, catalogue) for name in catalogue[rule].known_as)
    ]
    assert unnamed == []


def test_each_wording_of_a_question_finds_its_answer(catalogue):
    lost = []
    for rule in filter(lambda rule: rule.questions, catalogue.rules()):
        case = Report("", (worded(rule, Report(""), catalogue),))
        for question in rule.questions:
            for wording in question.asked:
                found = look_up(wording, rule, case, catalogue)
                lost += [(rule.id, wording)] * (question not in [each.passage for each in found])
    assert lost == []


def test_an_incident_from_a_few_words_to_its_fix(catalogue):
    talk = Talk(catalogue)
    assert "list-access-entries --cluster-name shop-prod" in talk.say(
        "workers arent joinign on shop-prod"
    )
    assert talk.causes[0] == "nodes-have-no-route-out"
    entry = '{"accessEntry": {"principalArn": "arn:aws:iam::111122223333:role/web-nodes", "type": "STANDARD"}}'
    reply = talk.say(f"The NAT is fine. This is the node role's entry: `{entry}`")
    assert talk.lead == "access-entry-wrong-type" and "web-nodes" in reply
    assert "--principal-arn arn:aws:iam::111122223333:role/web-nodes --type EC2_LINUX" in reply
    assert "no working route" in reply.split("\n")[0]
    assert "aws_eks_access_entry" in talk.say("and in terraform?")
    talk.say("recreated it and they joined, thanks")
    assert talk.reply.closes and talk.lead == "access-entry-wrong-type"


@pytest.mark.parametrize(
    ("opening", "detail"),
    [("pods pending", "the nodes have a gpu taint"), ("node NotReady", "the disk is at 97%")],
)
def test_a_detail_that_points_at_a_cause_does_not_rule_it_out(opening, detail, catalogue):
    assert Talk(catalogue, opening, detail).reply.report.ruled_out == ()


def test_asking_whether_a_config_is_safe_gets_no_word_of_a_running_cluster(catalogue):
    talk = Talk(catalogue)
    first = talk.say(f"is this safe to apply?\n```\n{GROUP}```")
    assert "CPU architectures" in first
    assert "Safe for" not in first
    assert "aws eks" not in talk.say("what's the command?")
    assert "Checks passed" in talk.say(f"```\n{CLEAN}```")
