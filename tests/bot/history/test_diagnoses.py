import pytest
from sqlalchemy import select

from bot.diagnosis.diagnose import diagnose
from bot.history.diagnoses import Diagnosis, Fix, History
from bot.history.tables import diagnoses, feedback
from bot.history.team_rules import Origin, TeamRules
from bot.teaching.lessons import Lesson, make_rule
from tests.loopback.pastes import TOML, UNKNOWN, twice

RULE = ["instance-type-set-twice"]


@pytest.fixture
def history(database):
    return History(database)


@pytest.fixture
def store(history, catalogue):
    def store(name, at, channel="C1", private=False, text=None, incident=None):
        report = diagnose(text or twice(), catalogue)
        diagnosis = Diagnosis(
            name, at, incident or name, channel, private, report, f"https://s/{name}"
        )
        history.record(diagnosis)
        history.mark_delivered(name, diagnosis.incident, diagnosis.permalink, "")
        return diagnosis

    return store


def test_a_diagnosis_reads_back_as_it_was_stored(history, store):
    store("a", 1)
    replaced = store("a", 2)
    assert history.in_incident("a") == [replaced]


def test_an_unknown_error_is_kept_with_its_shape(database, store):
    store("a", 1, text=UNKNOWN)
    with database.read() as connection:
        row = connection.execute(select(diagnoses)).one()
    assert (row.status, row.rule, row.sample, row.shape) == (
        "unknown",
        "",
        UNKNOWN,
        UNKNOWN.replace("4711", "#"),
    )


def test_sightings_count_threads_and_leave_out_the_private_the_wrong_and_the_old(history, store):
    store("old", 1)
    store("a", 20.5)
    store("a again", 21.25, incident="a")
    store("private", 30, channel="G1", private=True)
    store("wrong", 40)
    history.give_feedback("wrong", "U1", "ana", "wrong", 41)
    history.give_feedback("private", "U1", "ana", "fixed", 42)
    history.give_feedback("a", "U2", "ben", "fixed", 22)
    here = store("here", 50)
    (seen,) = history.sightings(RULE, 10, here)
    assert (seen.cluster, seen.count) == ("shop-prod", 1)
    assert history.permalink(RULE, seen, here) == "https://s/a again"
    title = here.report.answers[0].title
    assert history.last_fix(RULE, {"C1", "G1"}, here) == Fix(title, "ben", "https://s/a")


def test_a_cause_that_its_thread_moved_on_from_is_no_sighting(history, store):
    store("first", 1, incident="a")
    store("then", 2, incident="a", text=TOML)
    assert history.sightings(RULE, 0, store("here", 3)) == []


def test_retention_removes_a_diagnosis_with_its_feedback(database, history, store):
    store("old", 1)
    store("new", 9)
    history.give_feedback("old", "U1", "ana", "fixed", 9)
    history.prune(before=5)
    assert history.get("old") is None
    assert history.get("new")
    with database.read() as connection:
        assert not connection.execute(select(feedback)).all()


def test_a_team_rule_is_stored_replaced_and_removed(database):
    rules = TeamRules(database)
    for fix in ("Wait.", "Retry."):
        rule = make_rule(Lesson("the warden is asleep", "It is night.", fix), "ana", [])
        rules.save(rule, Origin("U1", "C1"))
    assert TeamRules(database).all() == [rule]
    assert [rules.remove(rule.id), rules.remove(rule.id)] == [(rule, Origin("U1", "C1")), None]
