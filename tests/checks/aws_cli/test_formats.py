"""Every format gives back the reply that was printed, or less of it."""

import random

import jmespath
import pytest

from checks.sources.output.output import CutList
from tests.checks.aws_cli.samples import SAMPLES, is_true_of, replies_in, reply_in, sample, squeezed

TEXTS = [each for each in SAMPLES if "\t" in each.output]
WHOLE = [each for each in SAMPLES if not each.query]
GROUP_TEXT = sample("ec2 describe-security-groups --output text")
GROUP_TABLE = sample("ec2 describe-security-groups --output table")


def values(data):
    if isinstance(data, dict):  # text output has a policy's version, but nothing needs it
        data = [value for key, value in data.items() if key != "Version"]
    if isinstance(data, list):
        return sorted(value for each in data for value in values(each))
    return [] if data is None else [squeezed(data)]


def assert_round_trip(reply, printed):
    assert is_true_of(reply.data, printed.reply), reply.data
    query = jmespath.compile(printed.query or "@")
    assert values(query.search(reply.data)) == values(query.search(printed.reply))


@pytest.mark.parametrize("printed", SAMPLES, ids=str)
def test_each_printed_value_goes_back_to_its_place_and_the_words_below_stay_out(printed):
    assert_round_trip(reply_in(f"{printed.text}\nany idea why"), printed)


@pytest.mark.parametrize("printed", TEXTS, ids=str)
def test_text_is_read_after_its_tabs_became_spaces(printed):
    for output in (printed.output.expandtabs(), printed.output.replace("\t", "    ")):
        assert_round_trip(reply_in(f"{printed.command}\n{output}\nany idea why"), printed)


@pytest.mark.parametrize("printed", WHOLE, ids=str)
def test_a_whole_reply_needs_no_command_line(printed):
    alone, below = reply_in(printed.output), reply_in(printed.text)
    assert (alone.call, alone.request) == (below.call, None)
    assert alone.data.items() <= below.data.items()


@pytest.mark.parametrize("printed", [GROUP_TEXT, GROUP_TABLE], ids=str)
def test_an_empty_list_that_is_not_printed_is_restored(printed):
    reply = reply_in(printed.text)
    egress = reply.data["SecurityGroups"][0]["IpPermissionsEgress"]
    assert (egress, type(egress), reply.is_projected) == ([], list, False)


@pytest.mark.parametrize("mark", ["...", ":", "-- More --", "[truncated]"])
def test_nothing_is_restored_past_a_cut(mark):
    reply = reply_in("\n".join([*GROUP_TEXT.text.split("\n")[:4], mark]))
    (group,) = reply.data["SecurityGroups"]
    assert "IpPermissionsEgress" not in group
    assert isinstance(group["IpPermissions"], CutList)
    assert reply.is_projected


def test_yaml_that_lacks_a_last_key_which_aws_always_sends_was_cut():
    whole = sample("ec2 describe-network-acls --output yaml").text
    assert type(reply_in(whole).data["NetworkAcls"][0]["Entries"]) is list
    cut = reply_in(whole[: whole.rindex("  - CidrBlock")])
    assert isinstance(cut.data["NetworkAcls"][0]["Entries"], CutList)


def test_a_cell_that_two_members_could_hold_is_left_out():
    reply = reply_in(
        "LAUNCHTEMPLATEVERSIONS\tTrue\tlt-0a11a11a\tweb\t3\nBLOCKDEVICEMAPPINGS\t/dev/xvda\nEBS\tTrue\t20\tgp3"
    )
    (mapping,) = reply.data["LaunchTemplateVersions"][0]["LaunchTemplateData"][
        "BlockDeviceMappings"
    ]
    assert mapping["Ebs"] == {"VolumeSize": 20, "VolumeType": "gp3"}
    assert reply.is_projected


def test_a_statement_whose_condition_text_output_hides_is_left_out():
    reply = reply_in(
        "$ aws iam get-role --role-name cni --query Role.AssumeRolePolicyDocument --output text\n"
        "2012-10-17\nSTATEMENT\tsts:AssumeRoleWithWebIdentity\tAllow\nSTRINGEQUALS\tsts.amazonaws.com\n"
        "PRINCIPAL\tarn:aws:iam::111122223333:oidc-provider/oidc.example.com"
    )
    statements = reply.data["Role"]["AssumeRolePolicyDocument"]["Statement"]
    assert (statements, type(statements)) == ([], CutList)


@pytest.mark.parametrize("printed", SAMPLES, ids=str)
def test_an_output_with_lines_left_out_gives_less_and_nothing_wrong(printed):
    lines = printed.text.split("\n")
    spans = [(start, len(lines)) for start in range(2, len(lines))]
    if "--output t" in printed.command:  # a hole in JSON or YAML can join two items unseen
        spans += [
            (start, end) for start in range(2, len(lines)) for end in range(start + 1, len(lines))
        ]
    for start, end in random.Random(0).sample(spans, min(len(spans), 25)):
        text = "\n".join([*lines[:start], "...", *lines[end:]])
        for reply in replies_in(text):
            assert is_true_of(reply.data, printed.reply), text


def test_mangled_output_raises_nothing():
    rng, read = random.Random(0), 0
    for _ in range(1500):
        text = list(rng.choice(SAMPLES).text)
        for _ in range(rng.randint(1, 4)):
            at, other = rng.randrange(len(text)), rng.choice(SAMPLES).text
            start = rng.randrange(len(other))
            piece = rng.choice([other[start : start + 40], *"|+-\t\n []{}.,'`", "", "None"])
            text[at : at + rng.choice([0, 1, 30])] = piece or " "
        read += len(replies_in("".join(text)))
    assert read > 300
