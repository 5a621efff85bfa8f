import json
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from bot.diagnosis.answer import answer
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.report import Report
from bot.digest.blocks import digest_message, trend_message
from bot.digest.schedule import last_due, week_of
from bot.digest.summary import summarise
from bot.history.diagnoses import Diagnosis, History
from bot.history.incidents import Incidents
from bot.settings import Settings
from bot.slack.outbound.delivery import content
from tests.loopback.pastes import JOIN, TOML, UNKNOWN, twice
from tests.loopback.slack_limits import pings, problems, shown
from tests.loopback.talk import Talk

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


class Past:
    def __init__(self, database, catalogue):
        self.history, self.database, self.catalogue, self.numbers = (
            History(database),
            database,
            catalogue,
            count(),
        )

    def asked(self, paste, days_ago=1, thread=None, private=False, channel="C1", verdict=None):
        key, at = f"d{next(self.numbers)}", NOW.timestamp() - days_ago * 86_400
        report = paste if isinstance(paste, Report) else diagnose(paste, self.catalogue)
        link = f"https://example.slack.com/archives/{channel}/p{thread or key}"
        self.history.record(Diagnosis(key, at, thread or key, channel, private, report))
        self.history.mark_delivered(key, thread or key, link, "")
        if verdict:
            self.history.give_feedback(key, "UANA", "ana", verdict, at + 60)

    def digest(self, **options):
        return summarise(Incidents(self.database), self.catalogue, NOW, **options)


@pytest.fixture
def past(database, catalogue):
    return Past(database, catalogue)


def test_failures_are_counted_by_incident_and_compared_with_the_week_before(past):
    for thread, cluster in [("a", "shop"), ("a", "shop"), ("b", "cart"), ("c", "cart")]:
        past.asked(twice(cluster), thread=thread)
    past.asked(twice(), days_ago=8)
    past.asked(TOML, verdict="fixed")
    past.asked(UNKNOWN)
    digest = past.digest()
    assert [(f.count, f.previous_count, f.clusters, f.is_new) for f in digest.failures] == [
        (3, 1, ("cart", "shop"), False),
        (1, 0, (), True),
    ]
    assert (digest.questions, digest.answered, digest.confirmed) == (5, 4, 1)
    assert digest.trends[0].counts == (0, 0, 0, 0, 0, 0, 1, 3)
    assert past.digest(days=14).failures[0].count == 4
    text = shown(content(digest_message(digest)))
    assert "5 questions, 80% answered. 25% of the answers" in text
    assert "3 incidents, up from 1 · cart, shop" in text


def test_a_thread_counts_once_in_the_week_it_began_under_the_cause_that_it_ended_on(past):
    past.asked(UNKNOWN, days_ago=4, thread="moved on")
    past.asked(JOIN, days_ago=3, thread="moved on")
    past.asked(twice(), days_ago=2, thread="moved on", verdict="wrong")
    past.asked(TOML, days_ago=1, thread="moved on")
    past.asked(TOML, days_ago=3, thread="fixed", verdict="fixed")
    past.asked(JOIN, days_ago=2, thread="fixed")
    past.asked(JOIN, days_ago=8, thread="of last week")
    past.asked(TOML, days_ago=6, thread="of last week")
    digest = past.digest()
    assert [(f.rule, f.count, f.previous_count) for f in digest.failures] == [
        ("bottlerocket-user-data-not-toml", 2, 1)
    ]
    assert (digest.questions, digest.answered, digest.confirmed, digest.unknown) == (2, 2, 1, ())
    assert [trend.counts[-2:] for trend in digest.trends] == [(1, 2)]
    assert [(wrong.rule, wrong.count) for wrong in digest.wrong] == [("instance-type-set-twice", 1)]


def test_an_unknown_error_is_listed_though_its_thread_has_a_symptom(past, catalogue):
    past.asked(UNKNOWN, days_ago=3, thread="before")
    past.asked(JOIN, days_ago=2, thread="before")
    talk = Talk(catalogue, JOIN, UNKNOWN)
    past.asked(talk.reply.report, days_ago=3, thread="after")
    past.asked(f"{JOIN}\n{UNKNOWN}", thread="in one paste")
    digest = past.digest()
    assert (digest.questions, [group.count for group in digest.unknown]) == (3, [2])


def test_a_period_that_is_no_whole_week_is_compared_with_its_like(past):
    for days_ago in (1, 4, 5, 6.5, 8):
        past.asked(TOML, days_ago=days_ago)
    digest = past.digest(days=3)
    assert (digest.failures[0].count, digest.failures[0].previous_count) == (1, 2)
    assert digest.trends[0].counts[-2:] == (1, 4)


def test_the_last_verdict_on_a_cause_stands_under_whichever_reply_it_was_given(past):
    for days_ago, verdict in [(3, "fixed"), (2, "wrong")]:
        past.asked(TOML, days_ago=days_ago, thread="a", verdict=verdict)
    assert (past.digest().confirmed, len(past.digest().wrong)) == (0, 1)
    past.asked(TOML, thread="a", verdict="fixed")
    assert (past.digest().confirmed, past.digest().wrong) == (1, ())


def test_only_a_later_incident_in_another_thread_has_come_back(past):
    past.asked(TOML, days_ago=20, verdict="fixed")
    past.asked(TOML)
    past.asked(JOIN, days_ago=3)
    past.asked(JOIN, days_ago=2, thread="a", verdict="fixed")
    past.asked(JOIN, days_ago=1, thread="a")
    past.asked(twice(), verdict="wrong")
    failures = {f.rule: (f.came_back, f.marked_wrong) for f in past.digest().failures}
    assert failures == {
        "bottlerocket-user-data-not-toml": (True, 0),
        "instances-failed-to-join": (False, 0),
        "instance-type-set-twice": (False, 1),
    }


def test_unknown_errors_are_grouped_with_ids_and_numbers_ignored(past):
    past.asked("Error: the moon gate ledger cannot be unfolded")
    for ticket in ("1", "987654", "i-0a1b2c3d4e"):
        past.asked(UNKNOWN.replace("4711", ticket))
    assert [(group.count, "acme" in group.sample) for group in past.digest().unknown] == [
        (3, True),
        (1, False),
    ]


@pytest.mark.parametrize("how", [{"private": True}, {"channel": "CSINCE"}])
def test_a_private_place_adds_to_the_counts_only(how, past):
    how = {"channel": "CSECRET"} | how
    past.asked(twice("secret-cluster"), verdict="wrong", **how)
    past.asked(UNKNOWN.replace("4711", "secret9"), **how)
    past.asked("Error: the secret merger ledger cannot be unfolded", **how)
    past.asked(UNKNOWN, days_ago=2)
    digest = past.digest(may_show=lambda channel: channel != "CSINCE")
    assert (digest.failures[0].count, digest.unknown[0].count, digest.private_unknown) == (1, 2, 1)
    everything = json.dumps([digest.to_json(), content(digest_message(digest))]).lower()
    assert "secret" not in everything
    assert "csince" not in everything


def test_a_quiet_week_gives_one_line(past):
    past.asked(TOML, days_ago=9)
    assert (
        shown(content(digest_message(past.digest())))
        == "All quiet: nobody asked me about a failure from 23 Feb to 2 Mar."
    )


def test_a_busy_week_fits_slack_and_pings_nobody(past, catalogue):
    wordiest = sorted(
        catalogue.rules(), key=lambda rule: -len(rule.title + rule.fix["default"] + rule.risk)
    )
    for number, rule in enumerate(wordiest[:25]):
        finding = answer(rule, {}.get, confidence="high", matched_by="signature")
        for repeat, verdict in enumerate(["fixed", None, None, "wrong", None, None]):
            report = Report("x", (finding,), {"cluster": f"<!here>{'c' * 80}{repeat}"})
            past.asked(report, days_ago=6 - repeat, verdict=verdict)
        past.asked(f"Error: <!channel> @here {chr(97 + number) * 30} {'<&>' * 100}")
    digest = past.digest()
    for message in map(content, (digest_message(digest), trend_message(digest))):
        assert (problems(message), pings(message)) == ([], [])
    text = shown(content(digest_message(digest)))
    assert all(part in text for part in ("1. ", "Teach", "marked wrong", "And 20 other failures"))


@pytest.mark.parametrize(
    ("now", "due"),
    [
        ("2026-03-23T07:59Z", "2026-03-16T08:00Z"),
        ("2026-03-23T08:00Z", "2026-03-23T08:00Z"),
        ("2026-03-30T07:00Z", "2026-03-30T07:00Z"),  # summer time has begun
        ("2026-10-26T07:30Z", "2026-10-19T07:00Z"),  # and ended
        ("2026-03-27T23:00Z", "2026-03-23T08:00Z"),
    ],
)
def test_the_schedule_follows_the_local_clock(now, due):
    settings = Settings(digest_timezone=ZoneInfo("Europe/Berlin"))
    assert last_due(settings, datetime.fromisoformat(now).timestamp()) == datetime.fromisoformat(
        due
    )


def test_a_time_that_a_clock_change_skips_or_repeats_is_due_once_a_week():
    settings = Settings(digest_timezone="Europe/Berlin", digest_day="Sunday", digest_time="2:30")
    start = datetime(2026, 1, 5, tzinfo=UTC).timestamp()
    weeks = [week_of(last_due(settings, start + 1800 * n)) for n in range(48 * 7 * 50)]
    assert weeks == sorted(weeks)
    assert len(set(weeks)) == 51


def test_what_an_earlier_release_stored_counts_for_the_rule_that_it_was_merged_into(past):
    report = diagnose(TOML, past.catalogue)
    lead = report.answers[0]
    old = replace(lead, rule=past.catalogue[lead.rule].aliases[0], title="As it was")
    past.asked(replace(report, findings=(old,)), days_ago=8, verdict="fixed")
    past.asked(replace(report, findings=(old,)))
    past.asked(report)
    digest = past.digest()
    counted = [(f.rule, f.count, f.previous_count, f.came_back) for f in digest.failures]
    assert counted == [(lead.rule, 2, 1, True)]
    assert [(trend.title, trend.counts[-2:]) for trend in digest.trends] == [(lead.title, (1, 2))]
    here = Diagnosis("here", NOW.timestamp(), "here", "C1", False, report)
    (seen,) = past.history.sightings(past.catalogue.ids_of(lead.rule), 0, here)
    assert seen.count == 3
