"""Teach, against the real process."""

import subprocess
import sys

from kb.format.loader import read_rule_file
from tests.loopback.bot import ROOT
from tests.loopback.pastes import UNKNOWN
from tests.loopback.slack_limits import pings, shown

LESSON = {
    "line": "warden {rejected|held} the pool... badge*",
    "cause": "The warden wants a badge. <!channel> knows why.",
    "fix": "Run `warden grant {pool}` and apply again.",
    "link": "https://wiki.example.com/warden",
}
PASTE = f"Error: {LESSON['line']} 7"


def form(bot, user="UANA"):
    payload, _ = bot.command("teach", bot.slack.channel(), user)
    return bot.slack.views[payload["trigger_id"]]


def test_a_taught_rule_is_live_at_once_can_be_exported_and_removed(bot, tmp_path):
    unknown = bot.ask(PASTE)
    view = bot.slack.views[bot.click(unknown, "Teach")["trigger_id"]]
    assert "warden" in view["blocks"][1]["element"]["initial_value"]
    assert bot.submit(view, **LESSON) == {}

    answer = bot.ask(PASTE)
    for expected in (
        "The warden wants a badge",
        "taught by ana",
        LESSON["link"],
        "`warden grant {pool}`",
    ):
        assert expected in shown(answer)
    assert not pings(answer)
    assert "badge*" in shown(bot.replies(unknown)[-1])
    assert "warden wants" in shown(bot.command("rules", unknown["channel"])[1])

    file = tmp_path / "team.yaml"
    subprocess.run(
        [sys.executable, "-m", "bot", "kb", "export", file], cwd=ROOT, env=bot.env, check=True
    )
    ((rule_id, rule),) = read_rule_file(file)
    assert (rule.author, rule.examples.match) == ("ana", (LESSON["line"],))

    assert "not allowed" in bot.command(f"forget {rule_id}", unknown["channel"], "UEVE")[1]["text"]
    bot.click(bot.replies(unknown)[-1], "Remove this rule", user="UBEN")
    assert "wants a badge" not in shown(bot.ask(PASTE))
    assert "no team rule" in bot.command(f"forget {rule_id}", unknown["channel"], "UANA")[1]["text"]


def test_a_line_that_would_take_over_another_rule_is_refused_with_the_reason(either_bot):
    lesson = LESSON | {"line": "User data was not a TOML format"}
    ack = either_bot.submit(form(either_bot), **lesson)
    assert ack["response_action"] == "errors"
    assert "take over the examples of" in ack["errors"]["line"]


def test_only_the_named_teachers_may_teach(bot):
    unknown = bot.ask(UNKNOWN)
    assert bot.click(unknown, "Teach", user="UEVE")["trigger_id"] not in bot.slack.views
    assert "not allowed" in shown(bot.replies(unknown)[-1])
    assert "not allowed" in bot.submit(form(bot), user="UEVE", **LESSON)["errors"]["line"]
