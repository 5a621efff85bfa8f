"""The ways to ask, against the real process."""

import json

from tests.loopback.bot import wait_for
from tests.loopback.pastes import SECRET, TOML, TOML_ANSWER, TWICE_ANSWER, UNKNOWN, twice
from tests.loopback.slack import BOT_TOKEN
from tests.loopback.slack_limits import pings, shown


def test_a_mention_gets_one_reply_however_often_it_is_delivered(either_bot):
    message = either_bot.mention(f"```{twice()}```")
    either_bot.event(message)
    either_bot.event(message, "message", channel_type="channel")
    (reply,) = either_bot.replies(message)
    either_bot.event(message)
    assert either_bot.replies(message) == [reply]
    assert TWICE_ANSWER in shown(reply)
    assert "*Fix:*" in shown(reply)
    assert "<https://docs.aws.amazon.com/" in shown(reply)
    assert reply["unfurl_links"] is False


def test_a_command_posts_a_headline_with_the_answer_in_its_thread(either_bot):
    channel = either_bot.slack.channel()
    either_bot.command(TOML, channel)
    either_bot.settle()
    (headline,) = either_bot.slack.posts(channel)
    (answer,) = either_bot.replies(headline)
    assert TOML_ANSWER in shown(headline)
    assert len(shown(headline)) < 200
    assert "*Fix:*" in shown(answer)


def test_a_command_falls_back_to_its_response_url_where_the_bot_is_no_member(bot):
    for flags in ({}, {"is_private": True}):
        payload, _ = bot.command(TOML, bot.slack.channel(is_member=False, **flags))
        bot.settle()
        (response,) = bot.slack.responses[payload["response_url"]]
        assert "*Fix:*" in shown(response)


def test_help_and_an_empty_question_explain_the_use(either_bot):
    channel = either_bot.slack.channel()
    for text in ("", "help", " HELP "):
        assert "Mention me" in either_bot.command(text, channel)[1]["text"]
        assert "Mention me" in shown(either_bot.ask(text))


def test_an_unknown_error_is_told_what_to_paste_next(bot):
    text = shown(bot.ask(UNKNOWN))
    assert "I don't know this one" in text
    assert "paste" in text


def test_a_direct_message_needs_no_mention_and_the_bot_ignores_its_own_reply(bot):
    message = bot.slack.say(bot.slack.channel(is_im=True), TOML, user="UANA")
    (reply,) = bot.replies(bot.event(message, "message", channel_type="im"))
    bot.event(reply, "message", channel_type="im")
    assert bot.replies(message) == [reply]
    assert TOML_ANSWER in shown(reply)


def test_the_shortcut_answers_under_the_message_or_privately_where_the_bot_is_no_member(either_bot):
    slack = either_bot.slack
    message = slack.say(slack.channel(), TOML, user="UBEN")
    either_bot.shortcut(message)
    assert TOML_ANSWER in shown(either_bot.replies(message)[0])
    payload = either_bot.shortcut(slack.say(slack.channel(is_member=False), TOML, user="UBEN"))
    either_bot.settle()
    (response,) = slack.responses[payload["response_url"]]
    assert TOML_ANSWER in shown(response)
    assert response["response_type"] == "ephemeral"


def test_unasked_it_speaks_only_where_invited_only_when_sure_and_once_a_thread(bot):
    watched = bot.slack.channel("CWATCHED")

    def overheard(channel, text, **fields):
        message = bot.slack.say(channel, text, user="UANA", **fields)
        return bot.event(message, "message", channel_type="channel")

    assert not bot.replies(overheard(bot.slack.channel(), TOML))
    for text in ("lunch, anyone?", "help", UNKNOWN, "our bottlerocket user data is a bash script"):
        assert not bot.replies(overheard(watched, text))
    first = overheard(watched, TOML)
    overheard(watched, twice(), thread_ts=first["ts"])
    (reply,) = bot.replies(first)
    assert TOML_ANSWER in shown(reply)


def test_credentials_are_never_stored_logged_or_quoted_and_the_reply_says_to_rotate(bot):
    reply = bot.ask(f"{TOML} with key {SECRET}")
    assert "rotate" in shown(reply)
    assert TOML_ANSWER in shown(reply)
    assert SECRET not in json.dumps(reply) + bot.stored()
    assert BOT_TOKEN not in bot.stored()


def test_logs_are_json_without_pasted_text(bot):
    bot.ask(UNKNOWN)
    wait_for(lambda: '"outcome": "done"' in bot.log_file.read_text())
    log = bot.log_file.read_text()
    assert all("level" in json.loads(line) for line in log.splitlines())
    assert "quartermaster" not in log


def test_pasted_text_pings_nobody_and_forges_no_link(bot):
    reply = bot.ask(f"{TOML} <!channel> <@UBOSS> @here ``` <https://evil.example|docs>")
    assert "UBOSS" in shown(reply)
    assert not pings(reply)
    assert "<https://evil" not in json.dumps(reply)


def test_the_thirty_first_question_in_a_minute_is_refused_for_that_person_alone(bot):
    messages = [bot.mention("", user="UHASTY") for _ in range(31)]
    assert "limit" not in shown(bot.replies(messages[29])[0])
    assert "30 questions a minute" in shown(bot.replies(messages[30])[0])
    assert "30 questions a minute" in bot.command(TOML, bot.slack.channel(), "UHASTY")[1]["text"]
    assert TOML_ANSWER in shown(bot.ask(TOML))
