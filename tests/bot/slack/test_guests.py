"""Guests, people of other organisations and Enterprise Grid, against the real process."""

import json
from contextlib import closing

import pytest

from tests.loopback.bot import RunningBot
from tests.loopback.pastes import TOML, TOML_ANSWER, TWICE_ANSWER, UNKNOWN, twice
from tests.loopback.slack import LoopbackSlack
from tests.loopback.slack_limits import shown

PEOPLE = {
    "UGUEST": {"is_restricted": True},
    "USINGLE": {"is_restricted": True, "is_ultra_restricted": True},
    "UPARTNER": {"team_id": "TOTHER"},
    "UOTHERGRID": {"team_id": None, "enterprise_user": {"enterprise_id": "EOTHER"}},
    "UGONE": {"is_restricted": True, "deleted": True},
    "USIBLING": {"team_id": "TSIBLING", "enterprise_user": {"enterprise_id": "EOURS"}},
    "UORGWIDE": {"team_id": "EOURS"},
}
OUTSIDERS = ["UGUEST", "USINGLE", "UPARTNER", "UOTHERGRID"]
LESSON = {"line": "the warden withheld the blue pool", "cause": "No badge.", "fix": "Get one."}


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    """Default settings but for one listed channel; and one incident of each kind to hear of."""
    with closing(LoopbackSlack()) as slack:
        slack.enterprise_id = "EOURS"
        slack.users |= PEOPLE
        home = tmp_path_factory.mktemp("grid")
        with RunningBot(slack, home, NODEFAIL_GUEST_CHANNELS="CLISTED") as bot:
            bot.ask(twice("inner-prod"))
            bot.ask(UNKNOWN)
            yield bot


def form(bot, channel, user="UANA"):
    return bot.slack.views.get(bot.command("teach", channel, user)[0]["trigger_id"])


@pytest.mark.parametrize("user", OUTSIDERS)
def test_an_outsider_gets_text_answers_and_nothing_else(grid, user):
    channel = grid.slack.channel()
    answer = grid.ask(twice("inner-prod"), channel, user=user)
    assert TWICE_ANSWER in shown(answer) and "Last thread" not in shown(answer)
    assert "Teach" not in shown(grid.ask(UNKNOWN, channel, user=user))

    payload, _ = grid.command("digest", channel, user)
    refusals = [
        grid.ask("digest", channel, user=user),
        *grid.slack.responses[payload["response_url"]],
    ]
    assert ["is for members" in shown(each) for each in refusals] == [True, True]
    assert not grid.slack.posts(channel)

    assert not form(grid, channel, user)
    assert "not allowed" in grid.submit(form(grid, channel), user, **LESSON)["errors"]["line"]
    for command in ("rules", "forget team-any"):
        assert "not allowed" in shown(grid.command(command, channel, user)[1])


def test_a_guests_verdict_changes_nothing_elsewhere(grid):
    grid.click(first := grid.ask(twice("verdict-prod")), "Wrong cause", user="UGUEST")
    grid.ask("thanks", under=first)
    assert "Second time on verdict-prod" in shown(second := grid.ask(twice("verdict-prod")))
    assert "ruled out" in shown(grid.ask("tried that, no luck", under=second, user="UGUEST"))
    assert "Third time on verdict-prod" in shown(grid.ask(twice("verdict-prod")))


def test_a_guests_thread_counts_though_it_opens_with_a_denial(grid):
    channel = grid.slack.channel(is_private=True)
    opening = "nodes are not joining. It's not the NAT gateway."
    assert "Ruled out" in shown(grid.ask(opening, channel, user="UGUEST"))
    assert "Second time" in shown(grid.ask(opening, channel))


@pytest.mark.parametrize(
    ("name", "members", "is_shared"),
    [
        (None, ["UANA", "USINGLE"], True),
        (None, [*(f"UCROWD{n}" for n in range(60)), "UGUEST"], True),
        (None, [*(f"UCROWD{n}" for n in range(60)), "UGONE", "USIBLING"], False),
        ("CLISTED", ["UANA", "USINGLE"], False),
    ],
)
def test_a_channel_with_a_guest_hears_of_no_other_unless_it_is_listed(
    grid, name, members, is_shared
):
    channel = grid.slack.channel(name)
    grid.slack.members[channel] = members
    grid.command("digest", channel, "UANA")
    grid.settle()
    digest = shown(grid.slack.posts(channel)[0])
    assert ("counts only" in digest) == is_shared
    assert ("inner-prod" in digest, "quartermaster" in digest) == (not is_shared,) * 2
    assert ("Last thread" in shown(grid.ask(twice("inner-prod"), channel))) != is_shared
    assert "UCROWD" not in json.dumps(
        [call for call in grid.slack.calls if call[0] == "users.info"]
    )


@pytest.mark.parametrize("user", ["USIBLING", "UORGWIDE"])
def test_a_colleague_of_another_workspace_of_the_grid_is_a_member(grid, user):
    assert form(grid, grid.slack.channel(), user)


def test_a_taught_rule_stands_beside_the_built_in_answer_and_its_end_is_announced(grid, catalogue):
    slack, taught_in = grid.slack, grid.slack.channel()
    fix = "Run `tr -d '\\r' < a.sh` and `awk '{print}  {end}'`, rm *.tmp, then:\n```\nspec:\n  max: `id -u`\n```"
    lesson = {"line": f"in the moat: {TOML}", "cause": "Stale state.", "fix": fix}
    assert grid.submit(form(grid, taught_in), **lesson) == {}

    text = shown(grid.ask(f"Error: {lesson['line']}"))
    built_in = catalogue["bottlerocket-user-data-not-toml"]
    assert TOML_ANSWER in text.splitlines()[0] and built_in.risk in text
    assert "Stale state" in text and "taught by ana" in text
    for typed in (
        "`tr -d '\\r' &lt; a.sh`",
        "`awk '{print}  {end}'`",
        "`*.tmp,`",
        "spec:\n  max: `id -u`",
    ):
        assert typed in text

    own = {"line": "the warden withheld the falcon", "cause": "Falcon is down.", "fix": fix}
    assert grid.submit(form(grid, slack.channel()), **own) == {}
    grid.ask(f"Error: {own['line']}")
    slack.members[mixed := slack.channel()] = ["UGUEST"]
    for channel, is_told in ((slack.channel(), True), (mixed, False)):
        grid.command("digest", channel, "UANA")
        grid.settle()
        posted = json.dumps(slack.messages[channel])
        assert ("Falcon" in posted, "{print}  {end}" in posted) == (is_told, is_told)

    rules = grid.command("rules", slack.channel(), "UBEN")[1]
    grid.command(f"forget {rules['blocks'][1]['accessory']['value']}", slack.channel(), "UBEN")
    grid.settle()
    assert "<@UBEN> removed the team rule *Stale state*" in shown(slack.posts(taught_in)[-1])
