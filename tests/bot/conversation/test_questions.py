import pytest

from bot.conversation.naming import refers_to
from kb.data import read_data
from tests.loopback.talk import Talk


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("why?", "The cluster does not know the role."),
        ("how do I check?", "aws eks list-access-entries"),
        ("what's the command?", "aws eks create-access-entry --principal-arn web-nodes"),
        ("what about in eksctl?", "eksctl create accessentry --principal-arn web-nodes"),
        ("we use terraform", "Add it to the module."),
        ("how do I do that in pulumi?", "I have no pulumi form of this fix"),
        ("is it safe?", "Yes, it only adds access.\n:warning: A wrong type cannot be changed."),
        ("any workaround for tonight?", "Scale the group that works."),
        ("how do we stop this from happening again?", "Make the entry with the role."),
        ("what else could it be?", "The custom AMI has no bootstrap"),
        ("how long does that take?", "About ten seconds."),
        ("how do I check the security group?", "nc -z endpoint 443"),
        ("what is an ODCR?", "It holds instances for you."),
        ("does a reseller charge extra for support plans?", "I have no answer to that."),
    ],
)
def test_a_question_gets_its_part_of_the_rule_and_changes_nothing(unmapped, question, answer):
    assert answer in unmapped.say(question)
    assert unmapped.lead == "role"


def test_under_a_symptom_that_means_the_cause_last_spoken_of(joining):
    assert "aws eks list-access-entries" in joining.say("how do I check the third one?")
    assert "Yes, it only adds access." in joining.say("is the fix safe?")
    joining.say("tried that, no luck")
    assert "role" not in joining.causes


def test_a_fix_with_no_known_risk_is_not_called_safe(joining):
    assert "I cannot say that it is safe" in joining.say("is it safe?")


def test_a_question_with_no_case_is_answered_from_the_rule_that_covers_it(small):
    assert "It holds instances for you." in Talk(small).say("what is a capacity reservation?")


def test_the_face_is_asked_for_the_history_and_for_a_check(unmapped):
    unmapped.say("has this happened before?")
    assert unmapped.reply.asks_history and not unmapped.reply.wants_check
    unmapped.say("can you check again?")
    assert unmapped.reply.wants_check and not unmapped.reply.asks_history


@pytest.mark.parametrize(("kind", "entry"), read_data("phrases/references.yaml").items())
def test_each_reference_is_found_in_its_examples(kind, entry):
    assert [text for text in entry["examples"] if not refers_to(kind, text)] == []


def test_a_list_of_other_causes_leaves_the_found_one_in_hand(unmapped):
    unmapped.say("what else could it be?")
    assert "Yes, it only adds access." in unmapped.say("is it safe?")
