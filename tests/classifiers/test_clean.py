import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.text.clean import clean
from classifiers.text.decode import decode
from classifiers.text.redact import scrub
from tests.transports import hard_wrapped

TRICKY = [
    *'\n\t \\"<>|&;[]m0:│é\x1b\x00',
    "\\n",
    "\\u000a",
    "\\ud800",
    "\x1b[31m",
    "&lt;",
    "<http://a|",
    "12:00:00 ",
    "x" * 80,
]


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("\x1b[1;31mError:\x1b[0m no", "Error: no"),
        ("[31mError:[0m no", "Error: no"),
        ("Still creating... [10m0s elapsed]", "Still creating... [10m0s elapsed]"),
        ("\x1b]8;;http://evil\x07text\x1b]8;;\x07", "text"),
        ("│ Error: no\n│ more", "Error: no\nmore"),
        ("2026-03-02T03:14:07.1234567Z │ Error: no", "Error: no"),
        ("deploy\tRun apply\t2026-03-02T03:14:07.12Z Error: no", "Error: no"),
        ("03:14:07.123 STDERR [vpc] terraform: │ Error: no", "Error: no"),
        (
            "<http://eks.amazonaws.com/nodegroup|eks.amazonaws.com/nodegroup>=a",
            "eks.amazonaws.com/nodegroup=a",
        ),
        ("a &lt;none&gt; &amp; b", "a <none> & b"),
        ("“a” —cluster\xa0b", '"a" --cluster b'),
        ("arn:aws:iam::100:role/x", "arn:aws:iam::100:role/x"),
        (r"{\"error\":\"a\\nb \u003e c\"}", '{"error":"a\fb > c"}'),
        (
            r"on .terraform\modules\node_groups\main.tf",
            r"on .terraform\modules\node_groups\main.tf",
        ),
        ("a\r\nb\r\n", "a\nb\n"),
        ("a\u202eb\u200bc", "abc"),
    ],
)
def test_transport_is_undone(raw, expected):
    assert clean(raw) == expected


def test_a_line_cut_at_the_terminals_edge_is_whole_again_and_later_lines_keep_their_numbers():
    line = "Error: creating EKS Node Group (shop-production-europe:general-purpose-workers): " * 3
    assert clean(hard_wrapped(line.strip() + "\nnext")).split("\n") == [
        line.strip(),
        "",
        "",
        "",
        "next",
    ]


def test_rows_of_equal_length_are_not_taken_for_wraps():
    table = "\n".join(
        f"ip-10-0-1-{n}.ec2.internal    NotReady    <none>    v1.31.0" for n in range(5)
    )
    assert clean(table) == table


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(TRICKY) | st.text(st.characters(exclude_characters="\r"), max_size=5))
)
def test_cleaning_never_fails_and_keeps_line_numbers(pieces):
    raw = "".join(pieces)
    cleaned = scrub(raw).text
    assert cleaned.count("\n") == raw.count("\n")
    assert "\x1b" not in cleaned
    cleaned.encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_each_encoding_is_read(encoding):
    assert clean(decode("Error: “café” failed\r\n".encode(encoding))) == 'Error: "café" failed\n'


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_read(encoding):
    assert clean(decode("\x1b[31mError: no\r\nmore".encode(encoding))) == "Error: no\nmore"


def test_a_stray_byte_costs_one_character():
    assert decode("│ a".encode() + b"\xff" + b"b") == "│ a\ufffdb"


def test_a_windows_code_page_costs_only_the_characters_beyond_ascii():
    assert decode("Error: café failed".encode("cp1252")) == "Error: caf\ufffd failed"


def test_a_log_that_was_truncated_while_in_use_is_read():
    assert clean(decode(b"\0" * 4096 + b"Error: no")) == "Error: no"
