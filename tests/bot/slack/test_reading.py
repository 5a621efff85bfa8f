"""Threads and files, against the real process."""

import gzip
import threading
from contextlib import closing

import pytest

from bot.slack.inbound.files import is_slack_host
from tests.loopback import pastes
from tests.loopback.bot import wait_for
from tests.loopback.pastes import JOIN, TOML, TOML_ANSWER, TWICE_ANSWER, twice
from tests.loopback.slack import BOT_USER, LoopbackSlack
from tests.loopback.slack_limits import shown

ALERTS = [
    {"attachments": [{"title": "Apply failed", "fields": [{"title": "Reason", "value": TOML}]}]},
    {"attachments": [{"fallback": TOML}]},
    {
        "text": "Pipeline failed",
        "blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": TOML}}],
    },
    {
        "blocks": [
            {
                "type": "rich_text",
                "elements": [
                    {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": TOML}]}
                ],
            }
        ]
    },
]


@pytest.mark.parametrize("alert", ALERTS)
def test_a_bare_mention_reads_another_bots_alert_above_it(bot, alert):
    parent = bot.slack.say(bot.slack.channel(), bot_id="BALERTS", **alert)
    assert TOML_ANSWER in shown(bot.ask(under=parent))


def test_a_long_thread_is_read_past_its_first_page_and_with_its_files(bot):
    slack, channel = bot.slack, bot.slack.channel()
    parent = slack.say(channel, "deploy is red", user="UANA")
    for _ in range(40):
        slack.say(channel, "looking", user="UBEN", thread_ts=parent["ts"])
    files = [slack.upload("apply.log", TOML.encode())]
    slack.say(channel, "", user="UBEN", thread_ts=parent["ts"], files=files)
    assert TOML_ANSWER in shown(bot.ask(under=parent))


def test_facts_add_up_in_a_thread_and_nothing_is_said_twice(bot):
    first = bot.mention(JOIN)
    assert pastes.JOIN_ANSWER in shown(bot.replies(first)[0])
    bot.slack.say(first["channel"], "which module?", user="UBEN", thread_ts=first["ts"])
    sharper = shown(bot.ask(pastes.BOTTLEROCKET_CONFIG, under=first))
    assert TOML_ANSWER in sharper.splitlines()[0]
    assert pastes.JOIN_ANSWER not in sharper
    again = shown(bot.ask(under=first))
    assert "Still" in again
    assert "Fix" not in again
    assert "I don't know this" in shown(bot.ask(pastes.UNKNOWN, under=first))


def test_a_new_fact_gives_only_the_part_of_the_answer_that_it_changes(bot):
    first = bot.mention(TOML)
    text = shown(bot.ask("region: eu-north-1", under=first))
    assert "--region eu-north-1" in text
    assert "Fix" not in text


def test_the_thread_of_a_command_remembers_the_command(bot):
    channel = bot.slack.channel()
    bot.command(TOML, channel)
    bot.settle()
    reply = bot.ask("region: eu-north-1", under=bot.slack.posts(channel)[0])
    assert "--region eu-north-1" in shown(reply)


@pytest.mark.parametrize(
    "encode",
    [str.encode, lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode())],
)
def test_an_attached_log_is_read_and_its_line_is_quoted(bot, encode):
    file = bot.slack.upload("apply.log", encode("Still creating...\r\n" * 211 + twice()))
    text = shown(bot.ask(files=[file]))
    assert TWICE_ANSWER in text
    assert "line 212" in text


def test_a_log_of_megabytes_is_answered_too(bot):
    log = "module.vpc.aws_subnet.private: Refreshing state\n" * 25_000 + TOML
    assert "line 25001" in shown(bot.ask(files=[bot.slack.upload("ci.log", log.encode())]))


def test_a_file_that_comes_as_an_id_alone_is_looked_up(bot):
    file = bot.slack.upload("apply.log", TOML.encode())
    stub = {"id": file["id"], "file_access": "check_file_info"}
    assert TOML_ANSWER in shown(bot.ask(files=[stub]))


def test_a_file_that_cannot_be_read_is_named_and_the_text_still_answered(bot):
    huge = bot.slack.upload("huge.log", b"", size=60_000_000)
    text = shown(bot.ask(TOML, files=[huge]))
    assert TOML_ANSWER in text
    assert "huge.log: over the limit of 50 MB" in text
    assert not any(huge["id"] in call.get("path", "") for _, call in bot.slack.calls)


def test_a_sign_in_page_is_not_taken_for_the_file(bot, monkeypatch):
    monkeypatch.setattr(bot.slack, "scopes", bot.slack.scopes - {"files:read"})
    assert "files:read" in shown(bot.ask(files=[bot.slack.upload("apply.log", TOML.encode())]))


def test_the_token_goes_to_no_other_server_even_by_redirect(bot):
    with closing(LoopbackSlack()) as other:
        foreign = other.upload("apply.log", TOML.encode())
        moved = bot.slack.upload("apply.log", b"", moved_to=foreign["url_private"])
        for file in (foreign, moved):
            assert "could not read" in shown(bot.ask(files=[file]))
        assert not other.calls


def test_only_slacks_file_hosts_count_as_slack():
    api = "https://slack.com/api/"
    assert is_slack_host("https://files.slack.com/files-pri/T1-F1/a.log", api)
    for url in (
        "http://files.slack.com/a",
        "https://files.slack.com.example/a",
        "https://files.slack.com@example.com/a",
        "",
    ):
        assert not is_slack_host(url, api)


def test_slow_downloads_do_not_hold_up_a_quick_answer(bot):
    gate = threading.Event()
    try:
        slow = [
            bot.mention(files=[bot.slack.upload("a.log", TOML.encode(), gate)]) for _ in range(12)
        ]
        quick = bot.mention(TOML)
        wait_for(lambda: bot.slack.posts(quick["channel"], quick["ts"]))
        assert not any(bot.slack.posts(message["channel"], message["ts"]) for message in slow)
    finally:
        gate.set()
    assert all(len(bot.replies(message)) == 1 for message in slow)


def test_what_a_reply_leaves_out_is_counted_and_hides_no_new_error(bot, catalogue):
    log, another, title = pastes.many_errors(catalogue, 8)
    first = bot.ask(log)
    assert "And 3 more" in shown(first)
    assert "I don't know this" in shown(bot.ask(pastes.UNKNOWN, under=first))
    assert title in shown(bot.ask(another, under=first)).splitlines()[0]
    rest = shown(bot.ask(under=first))
    assert rest.count("Also in this paste") == 3
    assert rest.split("*")[3] in shown(first).split("And 3 more")[1]
    assert "Also in this paste" not in shown(bot.ask(under=first))


def test_the_newest_messages_of_a_very_long_thread_are_read(bot):
    parent = bot.slack.say(bot.slack.channel(), "deploy is red", user="UANA")
    for text in [*["looking"] * 400, TOML]:
        bot.slack.say(parent["channel"], text, user="UBEN", thread_ts=parent["ts"])
    text = shown(bot.ask(under=parent))
    assert TOML_ANSWER in text and "the last 99" in text


def test_a_pasted_table_is_read_row_by_row(bot):
    rich = {"type": "rich_text_section", "elements": [{"type": "text", "text": "web"}]}
    cells = [{"type": "rich_text", "elements": [rich]}, {"type": "raw_number", "value": 3}, None]
    table = {"type": "table", "rows": [[*cells, {"type": "raw_text", "text": TOML}]]}
    text = shown(bot.ask(attachments=[{"fallback": "[no preview available]", "blocks": [table]}]))
    assert TOML_ANSWER in text and "line 1: web 3 Ec2Launch" in text


@pytest.mark.parametrize("text", ["", JOIN])
@pytest.mark.parametrize("order", ["mention first", "message first", "mention answered"])
def test_a_mention_that_comes_without_its_file_gets_one_answer_that_has_read_it(bot, text, order):
    files = [bot.slack.upload("apply.log", twice().encode())]
    whole = bot.slack.say(bot.slack.channel(), f"<@{BOT_USER}> {text}", user="UANA", files=files)
    bare = {name: value for name, value in whole.items() if name != "files"}
    if order != "message first":
        bot.event(bare)
    if order == "mention answered":
        assert (TWICE_ANSWER in shown(bot.replies(whole)[0])) == (not text)
    bot.event(whole, "message", subtype="file_share")
    bot.event(bare)
    (reply,) = bot.replies(whole)
    assert TWICE_ANSWER in shown(reply)


@pytest.mark.parametrize("before", ["", "help", "what is this?", JOIN])
def test_an_edited_mention_gets_its_answer_in_place(bot, before):
    message = bot.mention(before)
    bot.settle()
    bot.event(bot.edit(message, f"<@{BOT_USER}> {TOML}"))
    bot.event(message)  # a late retry of the first version
    (reply,) = bot.replies(message)
    assert TOML_ANSWER in shown(reply).splitlines()[0]
    assert "line 1" in shown(reply) and "was edited" not in shown(reply)


def test_an_edit_that_adds_the_mention_asks_and_a_links_preview_does_not(bot):
    message = bot.slack.say(bot.slack.channel(), TOML, user="UANA")
    edited = bot.edit(message, f"<@{BOT_USER}> {TOML}")
    (reply,) = bot.replies(message)
    calls = len(bot.slack.calls)
    change = {"message": edited | {"attachments": [{"title": JOIN}]}, "previous_message": edited}
    bot.event(
        {"channel": message["channel"], "ts": "1.2", **change}, "message", subtype="message_changed"
    )
    assert bot.replies(message) == [reply] and len(bot.slack.calls) == calls


def test_a_line_that_looks_like_no_error_is_still_unknown_and_can_be_taught(bot):
    line = "gatehouse[17]: ledger checksum drifted on shard 4, standing down"
    for reply in (bot.ask(line), bot.ask(line, under=bot.ask(TOML))):
        assert "I don't know this" in shown(reply)
        view = bot.slack.views[bot.click(reply, "Teach")["trigger_id"]]
        assert view["blocks"][1]["element"]["initial_value"] == line
    assert "I don't know" not in shown(bot.ask("thanks a lot, all good"))


def test_a_new_symptom_is_not_taken_for_a_part_of_the_error_above_it(bot):
    first = bot.ask(twice())
    assert pastes.JOIN_ANSWER in shown(bot.ask(JOIN, under=first)).splitlines()[0]


def test_each_message_that_brings_a_credential_gets_the_warning(bot):
    first = bot.ask(f"{TOML} password=otter2026")
    assert "rotate" in shown(bot.ask("and password=marlin2026", under=first))
    assert "rotate" not in shown(bot.ask(under=first))
