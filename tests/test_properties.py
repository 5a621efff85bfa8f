"""What holds for any text: cleaning keeps its lines, and a credential in it goes no further."""

import json
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from classifiers.text.clean import clean
from classifiers.text.decode import decode
from classifiers.text.redact import scrub
from kb.format.signature import squeeze
from tests import transports
from tests.credentials import ENCODED_SYNTAXES, KINDS, NAMES, SYNTAXES, crossed, leaks, planted
from tests.loopback.pastes import TOML

seeded = partial(settings, derandomize=True, deadline=None, database=None)

# The marks that cleaning and redaction look for, whole and in halves.
MARKS = [
    *("\n", "\n\n", "\r\n", "\f", "\t", " ", "\u2028", "\x85", "\x00", "\ud800", "\ufeff"),
    *("\x1b", "\x1b[", "\x1b[31m", "\x1b]", "\x07", "[0m", "│ ", "╵", "> ", "—", "“"),
    *("\\", "\\n", "\\r\\n", "\\u000a", "\\ud83d", '\\"', "&amp;", "&#10;"),
    *("<https://a.example", "|", ">", "2026-03-02T03:14:07Z ", "03:14:07", "x" * 80),
    *("password=", "Bearer ", "xoxb-", "1a2B3c4D5e6F7g8H", "-----BEGIN PRIVATE" + " KEY-----"),
]
texts = st.lists(st.sampled_from(MARKS) | st.text(max_size=4), max_size=30).map("".join)


def quoted(text):
    return transports.each_line(text, lambda line: "> " + line)


def escaped_by_php(text):
    return json.dumps(text).replace("/", "\\/")


def escaped_by_gson(text):
    return json.dumps(text).replace("=", "\\u003d").replace("'", "\\u0027")


wraps = st.one_of(
    st.sampled_from([str, transports.boxed, transports.timestamped]),
    st.integers(60, 132).map(lambda width: partial(transports.hard_wrapped, width=width)),
    st.integers(30, 100).map(lambda width: partial(transports.word_wrapped, width=width)),
)
escapes = st.sampled_from([str, quoted, repr, json.dumps, escaped_by_php, escaped_by_gson])
journeys = st.tuples(wraps, escapes, st.sampled_from([str, transports.through_slack]))


@seeded(max_examples=200)
@given(texts)
def test_cleaning_and_masking_keep_every_line_where_it_was(text):
    lines = f"first\n{text}\nlast".count("\n")
    for result in (clean(f"first\n{text}\nlast"), scrub(f"first\n{text}\nlast").text):
        assert result.count("\n") == lines
        assert b"\0" not in result.encode()  # PostgreSQL takes no NUL, and UTF-8 no half pair


@seeded(max_examples=50)
@given(st.binary() | texts.map(lambda text: text.encode("utf-8", "replace")))
def test_no_bytes_before_an_error_hide_it_or_move_its_line(catalogue, data):
    text = f"{decode(data)}\n\nError: {TOML}"
    finding = diagnose(text, catalogue).answers[0]
    assert (finding.rule, finding.evidence[0].line) == (
        "bottlerocket-user-data-not-toml",
        text.count("\n") + 1,
    )


@seeded(max_examples=400)
@given(st.integers(0, 10**6), st.integers(0, len(planted()) - 1), st.integers(0, 60), journeys)
def test_a_credential_is_masked_when_wrapped_then_quoted_or_escaped(seed, kind, column, journey):
    line, secret = planted(seed)[kind]
    text = f"starting\n{('so ' * 20)[:column]} {line}\nError: {TOML}"
    for step in journey:
        text = step(text)
    assert not leaks(secret, scrub(text).text)


@seeded(max_examples=1500)
@given(
    st.integers(0, 10**6),
    st.sampled_from(list(KINDS)),
    st.sampled_from(NAMES),
    st.sampled_from([*SYNTAXES, *ENCODED_SYNTAXES]),
    journeys | st.sampled_from(transports.TRANSPORTS[:-1]).map(lambda step: (step,)),
)
def test_any_secret_in_any_syntax_is_masked_however_it_travelled(seed, kind, name, syntax, journey):
    lines, secret = crossed(seed, kind, name, syntax)
    text = f"starting\n{lines}\nError: {TOML}"
    for step in journey:
        text = step(text)
    result = scrub(text)
    assert not leaks(secret, result.text)
    assert result.secrets
    assert squeeze(TOML) in squeeze(result.text)
