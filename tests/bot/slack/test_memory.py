"""Repeats, feedback and privacy, against the real process."""

from tests.loopback.pastes import JOIN, TOML, TOML_ANSWER, twice
from tests.loopback.slack_limits import shown


def link_to(reply):
    return f"/archives/{reply['channel']}/p{reply['thread_ts'].replace('.', '')}"


def test_a_repeat_says_so_with_the_last_thread_and_what_fixed_it(bot):
    bot.ask(twice("repeat-prod"))
    second = bot.ask(twice("repeat-prod"))
    bot.ask(twice("repeat-prod"), under=second)  # the same incident
    bot.click(second, "That fixed it", user="UBEN")
    bot.settle()
    third = shown(bot.ask(twice("repeat-prod")))
    assert "Third time on repeat-prod" in third
    assert link_to(second) in third
    assert "ben confirmed" in third


def test_nothing_from_a_private_place_shows_anywhere_else(bot):
    private, direct = bot.slack.channel(is_private=True), bot.slack.channel(is_im=True)
    for channel in (private, direct):
        bot.click(bot.ask(twice("hush-prod"), channel), "That fixed it", user="UHUSH")
    bot.settle()
    assert "Second time on hush-prod" in shown(bot.ask(twice("hush-prod"), private))
    elsewhere = shown(bot.ask(twice("hush-prod")))
    for trace in ("time on hush-prod", private, direct, "hush confirmed"):
        assert trace not in elsewhere


def test_a_channel_shared_with_another_organisation_hears_of_no_other_channel(bot):
    bot.ask(twice("inner-prod"))
    assert "Last thread" not in shown(
        bot.ask(twice("inner-prod"), bot.slack.channel(is_ext_shared=True))
    )


def test_that_fixed_it_shows_who_confirmed_once(either_bot):
    answer = either_bot.ask(TOML)
    either_bot.click(answer, "That fixed it")
    either_bot.click(answer, "That fixed it")
    _, confirmation = either_bot.replies(answer)
    assert "<@UANA> confirmed" in shown(confirmation)


def test_fixed_then_wrong_then_fixed_ends_as_fixed(bot):
    answer = bot.ask(twice("wavering-prod"))
    for button in ("That fixed it", "Wrong cause", "That fixed it"):
        bot.click(answer, button, user="UWAVER")
    assert "<@UWAVER> confirmed" in shown(bot.replies(answer)[-1])
    assert "waver confirmed" in shown(bot.ask(twice("wavering-prod")))


def test_wrong_cause_offers_the_next_candidates(bot):
    answer = bot.ask(f"{twice()}\n\nError: {TOML}")
    runner_up = shown(answer).split("*Also in this paste:* *")[1].split("*")[0]
    bot.click(answer, "Wrong cause")
    assert f"\n*{runner_up}*" in shown(bot.replies(answer)[-1])


def test_an_answer_marked_wrong_is_no_precedent(bot):
    bot.click(bot.ask(twice("wrong-prod")), "Wrong cause")
    bot.settle()
    assert "time on wrong-prod" not in shown(bot.ask(twice("wrong-prod")))


def test_a_symptom_recalls_the_cause_that_was_confirmed_for_it(bot):
    symptom = bot.ask(JOIN)
    bot.click(bot.ask(TOML, under=symptom), "That fixed it")
    bot.settle()
    (memory,) = [line for line in shown(bot.ask(JOIN)).splitlines() if "The cause then" in line]
    assert TOML_ANSWER in memory
