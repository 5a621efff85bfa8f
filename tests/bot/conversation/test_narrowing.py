"""What each kind of message does to a case."""

from dataclasses import replace

import pytest

from bot.conversation.events import Checked
from bot.diagnosis.report import Report
from bot.inputs.documents import Input
from kb.finding import Finding
from tests.loopback.talk import Talk

UNMAPPED = "```\nE0102 03:09:05.678 auth.go:12] role web-nodes is not mapped\n```"


def buttons(talk):
    beside = [block["accessory"] for block in talk.blocks if "accessory" in block]
    below = [
        each for block in talk.blocks if block["type"] == "actions" for each in block["elements"]
    ]
    return [each["text"]["text"] for each in beside + below]


def test_a_symptom_gets_three_causes_each_with_a_command_and_a_button(small):
    talk = Talk(small)
    reply = talk.say("Instances failed to join")
    assert "aws ec2 describe-route-tables" in reply and "aws ec2 describe-security-groups" in reply
    assert "custom AMI" not in reply and "several reasons" not in reply
    assert buttons(talk) == ["Not this"] * 3 + ["More"]


@pytest.mark.parametrize(
    ("denial", "left"),
    [
        ("the NAT is fine", ["firewall", "role", "ami", "toml"]),
        ("it's not the SG, and we don't use a custom AMI", ["no-route", "role", "toml"]),
        ("not the second one", ["no-route", "role", "ami", "toml"]),
        ("not 1", ["firewall", "role", "ami", "toml"]),
        ("checked all three, they are fine", ["ami", "toml"]),
        ("added a route to the NAT, still not joining", ["firewall", "role", "ami", "toml"]),
        ("the clock is in sync, so not that", ["no-route", "firewall", "role", "ami", "toml"]),
    ],
)
def test_what_is_denied_or_tried_leaves_the_list(joining, denial, left):
    joining.say(denial)
    assert (joining.lead, joining.causes) == ("not-joined", left)


def test_the_reply_says_what_changed_and_what_to_do_next(joining):
    reply = joining.say("the NAT is fine")
    assert reply.startswith("*Ruled out, on your word:* The subnet has no way out.")
    assert "aws ec2 describe-security-groups" in reply and "cat user-data" in reply


def test_a_denied_message_is_no_evidence(joining):
    joining.say("it's not InsufficientInstanceCapacity, we have plenty")
    assert [finding.rule for finding in joining.reply.report.findings] == ["not-joined"]


def test_a_denial_in_the_opening_counts(small):
    talk = Talk(small, "Instances failed to join. It's not the NAT, I checked")
    assert talk.causes[0] == "firewall"


def test_a_button_and_a_colleague_narrow_the_same_case(joining):
    joining.click("not_this", "no-route")
    joining.overhear("it's not the security group, I checked the rules")
    assert "A security group blocks the nodes" in joining.say("what now?").split("\n")[0]
    assert joining.causes == ["role", "ami", "toml"]


def test_a_cause_stays_out_until_data_brings_it_back(joining):
    joining.say("it's not the access entry, that is there")
    joining.say("we use a golden image")
    assert joining.causes == ["ami", "no-route", "firewall", "toml"]
    joining.say(UNMAPPED)
    assert joining.lead == "role" and joining.reply.report.ruled_out == ()


def test_a_fix_that_failed_leads_back_to_the_symptom(unmapped):
    reply = unmapped.say("tried that, still failing")
    assert "*Tried, so ruled out:* The node role is not mapped." in reply
    assert (unmapped.lead, unmapped.causes[0]) == ("not-joined", "no-route")
    unmapped.say(UNMAPPED)
    assert unmapped.lead == "role"


def test_a_wrong_cause_falls_back_on_a_symptom_that_was_never_pasted(small):
    talk = Talk(small, UNMAPPED)
    talk.click("wrong", "role")
    assert (talk.lead, talk.causes) == ("not-joined", ["no-route", "firewall", "ami", "toml"])


def test_when_all_are_out_it_says_what_to_collect(joining):
    for rule in joining.causes:
        reply = joining.click("not_this", rule)
    assert "Every cause that I know" in reply and "get-console-output" in reply


def test_a_suspicion_moves_a_cause_up_and_the_set_up_moves_one_down(small):
    talk = Talk(small, "Instances failed to join, on AL2023", "could it be the toml?")
    assert talk.causes[0] == "toml"


def test_more_goes_on_through_the_list(joining):
    reply = joining.click("more")
    assert "custom AMI" in reply and "no way out" not in reply
    assert "I know of no other cause" in joining.say("what else could it be?")


@pytest.mark.parametrize("is_mention", [True, False])
@pytest.mark.parametrize(
    "aside",
    [
        "we had InsufficientInstanceCapacity last week, that was annoying",
        "the staging cluster had InsufficientInstanceCapacity last month",
    ],
)
def test_an_aside_changes_nothing(joining, aside, is_mention):
    before = joining.reply.report.findings
    joining.say(aside) if is_mention else joining.overhear(aside)
    joining.say("so what is your best guess?")
    assert joining.reply.report.findings == before


def test_a_paste_can_be_taken_back(joining):
    joining.overhear("```\nError: InsufficientInstanceCapacity\n```")
    joining.say("oops, that was from the staging cluster last week")
    assert joining.lead == "not-joined"


def test_an_output_that_cannot_be_judged_gets_how_to_read_it(joining):
    reply = joining.say("```\n$ apiclient get settings.motd\nwelcome aboard\n```")
    assert "I cannot judge that output myself" in reply and "The user data is a script." in reply


def test_the_newest_error_leads(unmapped):
    unmapped.say("now this:\n```\nError: InsufficientInstanceCapacity\n```")
    assert [finding.rule for finding in unmapped.reply.report.answers] == ["capacity", "role"]


def test_an_unknown_error_is_said_to_be_unknown(joining):
    reply = joining.say("```\nflurble[17]: error: zorp checksum drifted on shard 17\n```")
    assert "I don't know this error" in reply and joining.lead == "not-joined"
    assert joining.reply.offers_teaching


def test_fixed_in_words_closes_on_the_cause(unmapped):
    assert "The node role is not mapped" in unmapped.say("that fixed it, thanks")
    assert unmapped.reply.closes and unmapped.lead == "role"


@pytest.mark.parametrize(
    "words",
    [
        ["opened 443 on the security group and they all joined, thanks"],
        ["all fixed now", "it was the security group"],
    ],
)
def test_under_a_symptom_the_words_name_the_cause_that_was_fixed(joining, words):
    for text in words:
        joining.say(text)
    assert joining.reply.closes and joining.lead == "firewall"


def test_a_closed_case_opens_again(unmapped):
    unmapped.click("fixed", "role")
    unmapped.say("```\nError: InsufficientInstanceCapacity\n```")
    assert unmapped.lead == "capacity" and not unmapped.thread.is_closed


def test_a_live_check_brings_a_cause_back_and_is_not_stored(joining):
    joining.say("the NAT is fine")
    seen = Finding(
        "no-route",
        "cause",
        "The subnet has no way out",
        "high",
        "check",
        "subnet-0a1 has none.",
        "Add one.",
    )
    joining.add(Checked("c1", Report("shop", (seen,), cleared=("firewall",))))
    assert joining.lead == "no-route" and "subnet-0a1" not in repr(joining.thread)
    assert "says otherwise. subnet-0a1 has none." in joining.say("no, the route table is fine")


def test_a_deleted_message_takes_its_word_along(joining):
    joining.say("the NAT is fine")
    joining.events[1] = replace(joining.events[1], text="ok")
    joining.say("what now?")
    assert joining.causes[0] == "no-route"


def test_a_file_is_not_read_again_for_a_question(small):
    reads = []

    def read():
        reads.append(1)
        return [Input("kubelet.log", "role web-nodes is not mapped", source="0/F1")]

    talk = Talk(small)
    talk.say("", file_ids=("F1",), read_files=read)
    talk.say("is it safe?")
    assert (talk.lead, len(reads)) == ("role", 1)


def test_an_early_finding_outlasts_the_messages_that_are_read_together(unmapped):
    for number in range(12):
        unmapped.say(f"```\nI0102 03:1{number % 10}:05.678 main.go:1] starting part {number}\n```")
    assert unmapped.lead == "role" and len(unmapped.thread.context) == 8


def test_fewer_messages_are_read_together_when_they_are_large(unmapped):
    for _ in range(3):
        unmapped.say("```\n" + "all is well in this part of the log\n" * 12_000 + "```")
    assert (unmapped.lead, unmapped.thread.context) == ("role", ("0", "3", "4"))


def test_no_reply_is_given_twice(joining):
    replies = [joining.say(text) for text in ["why?", "ok", "hm", "the clock is fine"] * 4]
    assert len(set(replies)) == len(replies)


def test_a_fix_that_did_not_hold_is_ruled_out(unmapped):
    unmapped.say("that fixed it")
    assert unmapped.say("thanks") == "Happy to help."
    assert "Noted as the fix" in unmapped.click("fixed", "role")
    assert "*Tried, so ruled out:* The node role" in unmapped.say("spoke too soon, still failing")
    assert not unmapped.thread.is_closed


@pytest.mark.parametrize(
    "words",
    [
        "once it is fixed I will close the ticket",
        "half of the nodes joined now",
        "that fixed it last week",
        "we fixed the dashboard",
    ],
)
def test_a_plan_a_part_or_another_fix_closes_nothing(unmapped, words):
    unmapped.say(words)
    assert not unmapped.reply.closes


def test_a_question_after_an_unknown_error_is_no_all_clear(small):
    talk = Talk(small, "flurble[17]: error: zorp checksum drifted on shard 17")
    assert "I have no cause yet" in talk.say("why?")


def test_an_unknown_error_that_was_overheard_is_mentioned_once(joining):
    joining.overhear("```\nflurble[17]: error: zorp checksum drifted on shard 17\n```")
    assert "zorp checksum" in joining.say("")
    assert "zorp checksum" not in joining.say("what now?")


def test_a_word_about_another_system_takes_no_finding_away(small):
    talk = Talk(small, "Error: InsufficientInstanceCapacity", "these are the nodes for our kafka")
    assert talk.lead == "capacity"


def test_what_came_of_a_fix_is_not_what_was_tried(joining):
    joining.say("added a NAT, and opened the security group too. still nothing, aws-auth maybe")
    assert joining.causes == ["role", "ami", "toml"]
