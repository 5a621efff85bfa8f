"""However the output of `aws` or of a node is damaged, it breaks nothing and leaks nothing."""

import json
import logging
import random
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from tests import transports
from tests.checks.aws_cli.samples import SAMPLES
from tests.checks.judge.host_outputs import CASES
from tests.checks.pasted_aws.cluster_faults import CLUSTER_FAULTS
from tests.checks.pasted_aws.network_faults import NETWORK_FAULTS
from tests.credentials import leaks, planted

seeded = settings(max_examples=50, derandomize=True, deadline=None, database=None)

IN_JSON = [text for text, *_ in (NETWORK_FAULTS | CLUSTER_FAULTS).values()]
PRINTED = [f"the nodes never join\n{each.text}" for each in SAMPLES]
OF_A_NODE = [f"the node is NotReady\n{output.format(broken)}" for _, output, broken, *_ in CASES]
PIECES = [
    *("", " ", "\t", "\n", "\n...\n", "```", *"{}[]|+-:,.'\"`%/$\\", "None", "null"),
    *("0", "-1", "9" * 400, "9" * 5000, "1e999", "²", "٣", "\x00", "\ud800", "é"),
    *(" --query ", " --output text", " | jq .", "[]", "[0]", "[?a]", ".[@,@]", "||", "|@"),
]
VALUES = [
    *(None, "", " ", "<redacted>", "x" * 300, "None", "²", "::/0", "0.0.0.0/33", "arn:aws:", "%7B"),
    *("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00", "0001-01-01", "9999-12-31"),
    *(True, 0, -1, 1.5, 10**17, 10**30, float("inf"), float("nan")),
    *([], [None], [[]], [{}], ["a", 1], {}, {"a": {}}, {"Statement": [1]}),
]
ODDS = 0.04  # that a value is replaced, or its key dropped
_WORD = re.compile(r"[\w./:%-]+")
_REPLY = re.compile(r"^[{\[]$.*?^[}\]]$", re.M | re.S)

pastes = st.sampled_from([IN_JSON, PRINTED, OF_A_NODE]).flatmap(st.sampled_from)
chances = st.integers(0, 10**9).map(random.Random)
journeys = st.sampled_from([str, str, transports.through_slack, *transports.TRANSPORTS[:-1]])


@pytest.fixture(scope="module")
def report_on(catalogue):
    """As JSON. A judge that crashes is only skipped and logged, so here its log raises."""

    def crash(record):
        raise record.exc_info[1]

    def report(text):
        found = json.dumps(diagnose(text, catalogue).to_json())
        assert "Gap(" not in found
        return found

    log = logging.getLogger("checks.judge.check")
    log.setLevel(logging.DEBUG)
    log.addFilter(crash)
    yield report
    log.removeFilter(crash)
    log.setLevel(logging.NOTSET)


def with_a_word_replaced(text, chance, new):
    word = chance.choice([*_WORD.finditer(text)])
    return text[: word.start()] + new + text[word.end() :]


def retyped(value, chance, values):
    if chance.random() < ODDS:
        return chance.choice(values)
    if isinstance(value, list):
        return [retyped(item, chance, values) for item in value]
    if isinstance(value, dict):
        kept = (key for key in value if chance.random() > ODDS)
        return {key: retyped(value[key], chance, values) for key in kept}
    return value


def reprinted(text, chance, values):
    """With other values in each reply, as JSON or as YAML."""
    dump = chance.choice([lambda data: json.dumps(data, indent=4), yaml.safe_dump])
    return _REPLY.sub(lambda reply: dump(retyped(json.loads(reply[0]), chance, values)), text)


@seeded
@given(pastes, pastes, chances, journeys)
def test_an_output_that_is_cut_or_spliced_with_another_breaks_nothing(
    report_on, text, other, chance, journey
):
    head, tail = chance.randrange(len(text)), chance.randrange(len(other))
    between = chance.choice(["", "\n", "\n...\n"])
    report_on(journey(text[:head] + between + chance.choice(["", text[tail:], other[tail:]])))


@seeded
@given(pastes, chances)
def test_a_mangled_output_breaks_nothing(report_on, text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 1, 5]) :]
    report_on(text)


@seeded
@given(st.sampled_from(PRINTED) | st.sampled_from(OF_A_NODE), chances)
def test_a_cell_of_the_wrong_type_breaks_nothing(report_on, text, chance):
    report_on(with_a_word_replaced(text, chance, str(chance.choice([*VALUES, *PIECES]))))


@seeded
@given(st.sampled_from(IN_JSON), chances)
def test_values_of_the_wrong_type_break_nothing(report_on, text, chance):
    report_on(reprinted(text, chance, VALUES))


@seeded
@given(pastes, chances, journeys)
def test_a_secret_anywhere_in_an_output_stays_out_of_the_report(report_on, text, chance, journey):
    line, secret = chance.choice(planted(chance.randrange(10**6)))
    if text in IN_JSON:
        text = reprinted(text, chance, [line, f"it failed with {line}"])
    else:
        text = with_a_word_replaced(text, chance, f" {line} ")
    assert not leaks(secret, report_on(journey(text)))
