import json
import subprocess
import sys
import time
from contextlib import closing

from sqlalchemy import update

from bot.history.database import open_database
from bot.history.inbox import Inbox
from bot.history.tables import diagnoses
from bot.settings import Settings
from tests.loopback.bot import RunningBot, wait_for
from tests.loopback.pastes import TOML, TOML_ANSWER, UNKNOWN
from tests.loopback.slack_limits import shown


def run_digest(bot, *options, **settings):
    command = [sys.executable, "-m", "bot", "digest", *options]
    return subprocess.run(command, env=bot.env | settings, capture_output=True, text=True)


def test_the_digest_on_demand_in_slack_and_from_a_shell(slack, home):
    channel = slack.channel(name="platform")
    with RunningBot(slack, home) as bot:
        bot.ask(TOML)
        bot.ask(UNKNOWN)
        bot.command("digest", channel)
        bot.settle()
        (digest,) = slack.posts(channel)
        assert TOML_ANSWER in shown(digest)
        assert "0, 0, 0, 0, 0, 0, 0, 1" in shown(bot.replies(digest)[0])
        (upload,) = slack.uploads.values()
        assert (upload["data"][:4], upload["thread_ts"]) == (b"\x89PNG", digest["ts"])

        teach = [
            {"type": "actions", "elements": [b["accessory"]]}
            for b in digest["blocks"]
            if "accessory" in b
        ]
        click = bot.click(digest | {"blocks": teach}, "Teach")
        assert UNKNOWN in json.dumps(slack.views[click["trigger_id"]])

        payload, _ = bot.command("digest", slack.channel(is_member=False))
        bot.settle()
        assert TOML_ANSWER in shown(slack.responses[payload["response_url"]][0])

        shared = slack.channel(is_ext_shared=True)
        bot.command("digest", shared)
        bot.settle()
        assert "acme" not in shown(slack.posts(shared)[0])

    printed = json.loads(run_digest(bot, "--json").stdout)
    assert (
        printed["schema"],
        printed["failures"][0]["count"],
        printed["unknown"][0]["sample"],
    ) == (1, 1, UNKNOWN.replace("4711", "…"))
    assert "To end it" in run_digest(bot).stdout

    slack.scopes.remove("files:write")
    slack.faults["chat.postMessage", channel].append(429)
    posted = run_digest(bot, "--post", NODEFAIL_DIGEST_CHANNEL="#platform")
    assert (posted.returncode, len(slack.posts(channel))) == (0, 2)
    assert "not its chart" in posted.stderr
    for setting, says in [("", "is not set"), ("CGONE", "channel_not_found")]:
        refused = run_digest(bot, "--post", NODEFAIL_DIGEST_CHANNEL=setting)
        assert (refused.returncode, refused.stderr.count("\n"), says in refused.stderr) == (
            2,
            1,
            True,
        )


def test_an_answer_marked_wrong_is_printed_though_its_thread_went_on(slack, home):
    with RunningBot(slack, home) as bot:
        bot.click(bot.ask(TOML), "Wrong cause")
        bot.settle()
    assert TOML_ANSWER in run_digest(bot).stdout.partition("Answers marked wrong")[2]


def test_a_missed_digest_is_posted_late_and_once_by_two_processes_and_across_restarts(slack, home):
    channel = slack.channel()
    with RunningBot(slack, home) as bot:
        bot.ask(TOML)
    # Due two days ago, when nothing was running; the question came the day before that.
    today = time.gmtime(time.time() - 2 * 86_400)
    schedule = {
        "NODEFAIL_DIGEST_CHANNEL": channel,
        "NODEFAIL_DIGEST_DAY": time.strftime("%A", today),
    }
    with closing(open_database(Settings())) as database:
        with database.write() as connection:
            connection.execute(update(diagnoses).values(created_at=time.time() - 4 * 86_400))
        with RunningBot(slack, home, **schedule) as first, RunningBot(slack, home, **schedule):
            wait_for(lambda: slack.uploads)
            first.settle()
        Inbox(database, 20).prune(time.time() + 4 * 86_400)
    with RunningBot(slack, home, **schedule) as restarted:
        restarted.ask(TOML)
    (digest,) = slack.posts(channel)
    assert TOML_ANSWER in shown(digest)
