"""Two real processes on one PostgreSQL. Starting them is the cost, so it is one story."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from bot.server.workers import THREADS
from tests.loopback.bot import RunningBot, wait_for
from tests.loopback.pastes import JOIN, TOML, TOML_ANSWER
from tests.loopback.postgres import OwnPostgres
from tests.loopback.slack_limits import shown, suspects

LESSON = {"line": "the warden withheld the blue pool", "cause": "No badge.", "fix": "Get one."}


def test_replicas_act_as_one_bot_through_a_database_crash_and_a_kill(slack, tmp_path_factory):
    with OwnPostgres() as postgres, ExitStack() as stack:
        settings = {
            "NODEFAIL_DATABASE_URL": postgres.url,
            "NODEFAIL_DIGEST_CHANNEL": slack.channel("CDIGEST"),
            "NODEFAIL_LEASE_SECONDS": "5",
        }
        bots = [RunningBot(slack, tmp_path_factory.mktemp("home"), **settings) for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            first, second = pool.map(stack.enter_context, bots)

        asked = each_event_sent_to_both_is_answered_once(first, second)
        asked += a_database_crash_loses_nothing_acknowledged(first, second, postgres)
        a_rule_taught_on_one_is_live_on_the_other(first, second)
        a_case_moves_between_replicas(first, second)
        asked += the_survivor_takes_over_from_a_killed_replica(first, second)

        for message in asked:
            (reply,) = second.replies(message)
            assert TOML_ANSWER in shown(reply)
        assert len(slack.posts("CDIGEST")) == 1


def each_event_sent_to_both_is_answered_once(first, second):
    slack = first.slack
    messages = [slack.say(slack.channel(), TOML, user=slack.new_id("U")) for _ in range(10)]
    with ThreadPoolExecutor(4) as pool:
        sent = [pool.submit(bot.event, m) for m in messages for bot in (first, second)]
    assert not any(delivery.exception() for delivery in sent)
    # PostgreSQL's text takes no NUL, and UTF-8 no lone surrogate.
    assert "Teach" in shown(first.ask("Error: acme \x00 quartermaster \ud83d said no"))
    return messages


def a_database_crash_loses_nothing_acknowledged(first, second, postgres):
    slack, gate = first.slack, threading.Event()
    waiting = [
        bot.mention(files=[slack.upload("a.log", TOML.encode(), gate)])
        for bot in (first, second) * 2
    ]
    postgres.crash()
    gate.set()
    refused = slack.say(slack.channel(), TOML, user="UANA")
    assert first.post(json.dumps(first.envelope({**refused, "type": "app_mention"}))).is_error
    assert [*map(first.status, ("/healthz", "/readyz", "/readyz/slack"))] == [200, 503, 200]
    last = slack.say(slack.channel(), TOML, user="UANA")
    assert first.post(
        json.dumps(first.envelope({**last, "type": "app_mention"})), retry=3
    ).is_success
    wait_for(lambda: slack.posts(last["channel"], last["ts"]))
    assert "\nnodefail_ready 0.0" in first.metrics()

    postgres.start()
    wait_for(lambda: first.status("/readyz") == second.status("/readyz") == 200)
    wait_for(lambda: "That fixed it" in shown(slack.posts(last["channel"], last["ts"])[0]))
    second.event(refused)  # Slack's own retry
    return [*waiting, refused, last]


def a_rule_taught_on_one_is_live_on_the_other(first, second):
    slack = first.slack
    payload, _ = first.command("teach", slack.channel(), "UANA")
    assert first.submit(slack.views[payload["trigger_id"]], **LESSON) == {}
    assert "No badge" in shown(second.command("rules", slack.channel())[1])


def a_case_moves_between_replicas(first, second):
    opening = first.ask(JOIN)
    second.click(opening, "Not this")
    narrowed = second.replies(opening)[-1]
    assert suspects(narrowed)[:2] == suspects(opening)[1:]
    assert suspects(first.ask("where are we now?", under=opening)) == suspects(narrowed)
    second.ask(TOML, under=opening)
    first.ask("that fixed it", under=opening, user="UMOVER")
    assert "mover confirmed" in shown(second.ask(JOIN))
    first.command("digest", channel := first.slack.channel())
    first.settle()
    assert "Node failures" in shown(first.slack.posts(channel)[0])


def the_survivor_takes_over_from_a_killed_replica(first, second):
    slack, killed, taken = first.slack, threading.Event(), threading.Semaphore(0)

    def accept_and_hang():
        taken.release()
        killed.wait(120)

    # More posts than one replica has workers, so the one that dies is in the middle of some.
    channels = [slack.channel() for _ in range(THREADS["quick"] + 2)]
    for channel in channels:
        slack.faults["chat.postMessage", channel].append(accept_and_hang)
    messages = [second.event(first.mention(TOML, channel)) for channel in channels]
    assert all(taken.acquire(timeout=120) for _ in channels)
    first.kill()
    killed.set()
    assert "No badge" in shown(second.ask(f"Error: {LESSON['line']}"))
    return messages
