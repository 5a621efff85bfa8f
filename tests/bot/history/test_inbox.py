import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert, select, text

from bot.history.inbox import KEEP_FINISHED_SECONDS, Inbox, LeaseLostError, job_id, job_row
from bot.history.tables import jobs
from tests.loopback.bot import wait_for


@pytest.fixture
def inbox(database):
    return Inbox(database, lease_seconds=600)


def test_a_finished_job_keeps_no_text_and_is_still_recognised(inbox, database):
    assert inbox.add("a", "question", {"text": "words"})
    inbox.finish(inbox.claim("quick"))
    assert not inbox.add("a", "question", {"text": "words"})
    with database.read() as connection:
        assert connection.scalars(select(jobs.c.payload)).all() == [{}]


def test_workers_of_two_replicas_never_share_a_job(inbox, database):
    for number in range(40):
        inbox.add(str(number), "question", {})

    def claim_all(_):
        replica = Inbox(type(database)(database.engine), 600)
        return [job.id for job in iter(lambda: replica.claim("quick"), None)]

    with ThreadPoolExecutor(2) as pool:
        claimed = [job for jobs in pool.map(claim_all, range(2)) for job in jobs]
    assert sorted(claimed) == sorted(job_id(str(number)) for number in range(40))


def test_an_expired_lease_passes_the_job_on_with_its_progress_and_shuts_out_the_old_holder(
    inbox, database
):
    inbox.add("a", "question", {})
    expired = Inbox(database, lease_seconds=-1)
    old = expired.claim("quick")
    old.progress["reply"] = "in flight"
    expired.save_progress(old)
    new = inbox.claim("quick")
    assert (new.progress, new.attempts) == ({"reply": "in flight"}, 2)
    with pytest.raises(LeaseLostError):
        inbox.save_progress(old)
    inbox.finish(old)
    assert inbox.backlog()[0] == 1


def test_a_renewed_lease_keeps_the_job(inbox, database):
    inbox.add("a", "question", {})
    inbox.renew([Inbox(database, lease_seconds=-1).claim("quick")])
    assert inbox.claim("quick") is None


def test_waiting_uses_up_no_attempt(inbox):
    inbox.add("a", "question", {})
    inbox.release(inbox.claim("quick"), -1, failed=False)
    assert inbox.claim("quick").attempts == 1


def test_a_thread_is_answered_in_order_but_not_behind_a_digest_or_a_live_check(inbox):
    inbox.add("digest", "digest", {}, thread="t", lane="slow")
    inbox.add("check", "live_check", {}, thread="t", lane="live")
    inbox.add("first", "question", {}, thread="t")
    inbox.add("second", "question", {}, thread="t")
    first = inbox.claim("quick")
    assert first.id == job_id("first")
    assert inbox.claim("quick") is None
    inbox.finish(first)
    assert inbox.claim("quick").id == job_id("second")


@pytest.mark.parametrize("lanes", [("slow", "quick"), ("quick", "slow")])
def test_the_turns_of_a_thread_keep_their_order_across_lanes(inbox, lanes):
    inbox.add("message", "question", {}, thread="t", lane=lanes[0])
    inbox.add("click", "feedback", {}, thread="t", lane=lanes[1])
    first = inbox.claim(lanes[0])
    assert inbox.claim(lanes[1]) is None
    inbox.finish(first)
    assert inbox.claim(lanes[1]).id == job_id("click")


@pytest.mark.parametrize("settings", ["postgresql"], indirect=True)
def test_a_job_does_not_overtake_one_of_its_thread_that_is_still_being_stored(inbox, database):
    def blocked():
        with database.read() as connection:
            return connection.scalar(text("select count(*) from pg_locks where not granted"))

    with ThreadPoolExecutor(2) as pool, database.read() as other:
        other.execute(insert(jobs), job_row("first", "question", {}))  # until it is rolled back
        pool.submit(inbox.add, "first", "question", {}, thread="t")
        wait_for(blocked)
        second = pool.submit(inbox.add, "second", "question", {}, thread="t")
        wait_for(lambda: second.done() or blocked() > 1)
        assert inbox.claim("quick") is None
    assert inbox.claim("quick").id == job_id("first")


def test_a_reservation_stays_with_whoever_made_it_first(inbox):
    assert [inbox.reserve("key", owner) for owner in "aba"] == [True, False, True]


def test_pruning_spares_what_is_not_answered(inbox):
    inbox.add("done", "question", {})
    inbox.add("waiting", "question", {})
    inbox.finish(inbox.claim("quick"))
    inbox.prune(time.time() + KEEP_FINISHED_SECONDS + 1)
    assert inbox.add("done", "question", {})
    assert not inbox.add("waiting", "question", {})
