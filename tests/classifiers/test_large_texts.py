"""A large text is read in blocks, and gives what it would give in one piece."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import MAX_OUTPUT_CHARS, Documents, Input
from bot.inputs.files import read_inputs
from classifiers.text.lines import BLOCK_CHARS, SHORTEST_BLOCK, Lines, blocks, stripped_end
from classifiers.text.paste import EXCERPT_CHARS, shortened
from classifiers.text.redact import scrub
from kb.format.signature import squeeze
from tests.credentials import leaks, planted
from tests.loopback.pastes import TOML
from tests.transports import hard_wrapped

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
pieces = st.sampled_from(["\n", "\n\n", " ", "a", "é", "b" * 4095, " " * 4096, "c\n" * 2048])
texts = st.lists(pieces, max_size=12).map("".join)
FILLER = "  the build goes on, and there is nothing to see in this line of it, or in the next\n"


def filler(size):
    return FILLER * (size // len(FILLER) - 1) + " " * (size % len(FILLER)) + FILLER


REST = filler(SHORTEST_BLOCK)  # any less would stay with the block before it


@seeded
@given(texts, st.data())
def test_the_index_of_lines_agrees_with_splitting(text, data):
    lines, expected = Lines(text), text.split("\n")
    number = data.draw(st.integers(0, len(expected) - 1))
    offset = data.draw(st.integers(0, len(text)))
    assert len(lines) == len(expected)
    assert lines.head(number, 5000) == expected[number][:5000]
    assert lines.number_at(offset) == text.count("\n", 0, offset)
    assert lines.start(len(expected)) == len(text)
    assert stripped_end(text, offset, len(text)) == offset + len(text[offset:].rstrip())


@pytest.mark.parametrize(
    ("unit", "end"), [("a b\n", "\n"), ("ab c", " "), ("a,b", ","), ("abc", "")]
)
def test_a_block_ends_with_a_line_or_else_a_word(unit, end):
    text = unit * BLOCK_CHARS
    parts = list(blocks(text))
    assert "".join(parts) == text
    assert all(len(part) <= BLOCK_CHARS and part.endswith(end) for part in parts[:-1])


def test_a_secret_that_a_block_ends_in_is_masked_and_no_line_moves():
    secret = "Tr0ub4dor-and-three-horses"
    lines = f"- name: DB_PASSWORD\n  value: {secret}\n"
    text = filler(BLOCK_CHARS - lines.index("value")) + lines + REST
    assert [*blocks(text)][1].startswith("  value")
    result = scrub(text)
    assert result.text == text.replace(secret, "[redacted]")
    assert result.secrets == ("password",)


def test_a_private_key_across_two_blocks_is_masked():
    key, secret = next(pair for pair in planted() if "PRIVATE KEY" in pair[0])
    text = filler(BLOCK_CHARS - len(key) // 2) + key + "\n" + REST
    result = scrub(text).text
    assert not leaks(secret, result[BLOCK_CHARS - 5000 :])
    assert result.count("\n") == text.count("\n")


def test_no_block_ends_within_a_line_that_a_terminal_wrapped():
    lines = hard_wrapped(f"{'and so on, ' * 13}password=Otter#mango!40&\n{FILLER}", 80)
    before = "short\n" * ((BLOCK_CHARS - 162) // 6)
    text = before + lines + "short\n" * SHORTEST_BLOCK
    assert next(blocks(text)) == before
    assert "mango" not in scrub(text).text


def test_a_plan_on_one_line_longer_than_a_block_still_parses_once_it_is_masked():
    values = {"password": "Otter.mango37", "policy": '{"a": "b"}\n', "notes": [FILLER] * 15_000}
    plan = json.dumps({"format_version": "1.2", "values": values}, separators=(",", ":"))
    masked = json.loads(scrub(plan).with_escapes)["values"]
    assert masked == values | {"password": "[redacted]"}


@pytest.mark.parametrize("form", ["{words}\n```\n{log}```", "```\n{log}```\n{words}\n\n"])
def test_words_beside_a_long_log_are_read_as_beside_a_short_one(form, catalogue):
    words = "my new nodes never show up in the cluster"
    for size in (5000, 400_000):
        text = form.format(words=words, log=filler(size) + "```\n```\n" + filler(size))
        finding = diagnose(text, catalogue).answers[0]
        assert (finding.rule, finding.evidence[0].text) == ("instances-failed-to-join", words)


def test_a_file_is_read_as_lines_if_the_outputs_before_it_leave_no_room():
    def output(size):
        subnet = {"SubnetId": "subnet-0123456789abcdef0", "VpcId": "vpc-0123456789abcdef0"}
        subnet |= {"AvailableIpAddressCount": 9, "Notes": ["." * 1000] * (size // 1000)}
        return Input("subnets.json", json.dumps({"Subnets": [subnet]}, indent=1))

    sizes = (MAX_OUTPUT_CHARS // 2, MAX_OUTPUT_CHARS * 6 // 10, 1000)
    documents = Documents([*map(output, sizes)], "all")
    assert [each.input for each in documents.all if each.resources] == [0, 2]


def test_a_message_across_two_blocks_of_letters_is_found(catalogue):
    message = "Instances failed to join the kubernetes cluster"
    lines, rest = divmod(BLOCK_CHARS - 25, len(squeeze(FILLER)))
    text = FILLER * lines + "z " * rest + f"\nError: {message}\n" + REST * 2
    finding = diagnose(text, catalogue).answers[0]
    assert (finding.rule, finding.matched_by) == ("instances-failed-to-join", "signature")
    assert finding.evidence[0].line == lines + 2


def test_a_large_file_loses_its_emoji_and_nothing_else():
    text = f"🚀 é│漢\n{filler(2_100_000)}Error: {TOML}"
    (read,) = read_inputs(text.encode("utf-16"), "ci.log")
    assert read.text == text.replace("🚀", "\ufffd")
    assert read_inputs("🚀".encode(), "ci.log")[0].text == "🚀"


def test_a_long_excerpt_keeps_its_two_ends():
    most = EXCERPT_CHARS
    assert shortened([(5, 10), (20, most)]) == [(5, 10), (20, most)]
    assert shortened([(0, 10), (20, 9 * most), (10 * most, 10 * most + 7)]) == [
        (0, 10),
        (20, most + 10),
        (8 * most + 7, 9 * most),
        (10 * most, 10 * most + 7),
    ]
