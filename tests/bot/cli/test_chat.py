"""`nodefail chat`, as the real process."""

import json
import os
import pty
import subprocess
import sys

import pytest

from bot.inputs.documents import MAX_TEXT_BYTES
from tests.bot.cli.test_commands import run
from tests.loopback.pastes import JOIN, SECRET

CAPACITY = (
    "An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation"
)


def chat(*messages):
    lines = (each if isinstance(each, str) else json.dumps(each) for each in messages)
    status, out, err = run("chat", "--json", stdin="\r\n".join(lines).encode("utf-8-sig"))
    return status, [json.loads(line) for line in out.splitlines()], err


def test_each_mention_gets_the_report_of_its_own_thread(home):
    status, (first, other, second), err = chat(
        {"text": JOIN, "thread": "a"},
        {"text": CAPACITY, "thread": "b"},
        {"text": "the NAT gateway is fine, it's not that", "thread": "a", "mention": False},
        {"text": "what now?", "thread": "a"},
    )
    assert (status, err, other["findings"][0]["rule"]) == (0, "", "insufficient-instance-capacity")
    before, after = (each["findings"][0]["possible_causes"] for each in (first, second))
    assert before[0]["rule"] == "nodes-have-no-route-out" and before[0]["confirm"] in first["reply"]
    assert before[0] not in after and before[0]["title"] in second["ruled_out"]
    assert [path.name for path in home.iterdir()] == ["catalogue"]


def test_a_bad_line_is_named_and_the_rest_are_answered():
    status, reports, err = chat(
        "not json", {"mention": True}, "", {"text": JOIN, "mention": "no"}, {"text": JOIN}
    )
    assert (status, len(reports)) == (2, 1)
    assert [line.split(":")[1] for line in err.splitlines()] == [" line 1", " line 2", " line 4"]


def test_a_message_past_the_limit_is_refused_and_the_next_is_answered():
    status, reports, err = chat({"text": "x" * MAX_TEXT_BYTES}, {"text": JOIN})
    assert (status, len(reports)) == (2, 1) and "line 1: the message: over the limit" in err


def test_a_chat_that_is_full_says_so():
    half = {"text": "x" * (MAX_TEXT_BYTES // 2 + 1), "mention": False}
    status, _, err = chat(half, half)
    assert status == 2 and err.startswith("nodefail: line 2: a chat holds at most 50 MB")


def test_a_large_message_is_read_and_masked_as_a_small_one_is():
    log = "all is well in this part of the log\n" * 60_000
    _, (report, _), _ = chat({"text": f"{log}{JOIN} {SECRET}"}, {"text": "why?"})
    (line,) = report["findings"][0]["evidence"]
    assert line == {"line": 60_001, "text": f"{JOIN} [redacted]"}
    assert "rotate them" in report["reply"]


def test_a_secret_is_masked_and_warned_of_once():
    secret = "aws_secret_access_key = " + "wJalrXUtnFEMI/K7MDENG/" + "bPxRfiCYzq8LmT4vKe"
    _, reports, _ = chat({"text": f"{JOIN}\n{secret}"}, {"text": "why?"})
    assert "K7MDENG" not in json.dumps(reports)
    assert ["rotate them" in each["reply"] for each in reports] == [True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_pipe_holds_messages_between_dashes(encoding):
    status, out, _ = run("chat", stdin=f"{JOIN}\r\n---\r\nit’s not the NAT".encode(encoding))
    assert status == 0 and out.index("never joined") < out.index("Ruled out, on your word")


def test_a_paste_into_a_terminal_is_one_message():
    ours, theirs = pty.openpty()
    process = subprocess.Popen([sys.executable, "-m", "bot", "chat"], stdin=theirs, stdout=theirs)
    os.close(theirs)

    def read_to_prompt():
        seen = b""
        while not seen.endswith(b"\n> "):
            seen += os.read(ours, 4096)
        return seen.decode()

    read_to_prompt()
    os.write(ours, f"Error: waiting for node group\n\n{JOIN}\n".encode())
    reply = read_to_prompt()
    os.write(ours, b"\x04")
    assert process.wait(30) == 0
    os.close(ours)
    assert "never joined" in reply and "I don't know" not in reply
