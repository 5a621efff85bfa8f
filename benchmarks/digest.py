"""The digest on 10,000 and on 100,000 stored diagnoses, at the same number a week."""

import random
import tempfile
import tracemalloc
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

from pydantic import SecretStr
from sqlalchemy import insert

from benchmarks.measuring import seconds
from bot.digest.summary import summarise
from bot.history.database import Database, open_database
from bot.history.incidents import Incidents
from bot.history.tables import diagnoses, feedback
from bot.home import open_catalogue
from bot.settings import Settings

A_WEEK = 1000
NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
_WORDS = (
    "ledger",
    "sprocket",
    "quota",
    "gateway",
    "refused",
    "stalled",
    "beacon",
    "shard",
    "vault",
)


def main() -> None:
    catalogue, results = open_catalogue(), []
    for size in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            settings = Settings(database_url=SecretStr(f"sqlite:///{folder}/history.db"))
            with closing(open_database(settings)) as database:
                _fill(database, size, catalogue.ids[:60])
                work = partial(summarise, Incidents(database), catalogue, NOW)
                taken = seconds(work)
                tracemalloc.start()
                work()
                results.append((taken, tracemalloc.get_traced_memory()[1]))
                tracemalloc.stop()
        print(f"{size} diagnoses: {taken * 1000:.0f} ms, {results[-1][1] / 1e6:.1f} MB")
    (short, small), (long, large) = results
    print(f"ten times the history: {long / short:.2f}x the time, {large / small:.2f}x the memory")


def _fill(database: Database, size: int, rules: list[str]) -> None:
    """Threads of up to nine replies, which go from cause to cause, with people's verdicts."""
    rng, rows, verdicts = random.Random(1), [], []
    while len(rows) < size:
        thread, rule = str(len(rows)), rng.choice(rules)
        began = NOW.timestamp() - 3600 - len(rows) * 7 * 86_400 / A_WEEK
        place = {"channel": f"C{rng.randrange(40)}", "cluster": f"shop-{rng.randrange(30)}"}
        for turn in range(rng.choice((1, 1, 1, 2, 3, 5, 9))):
            rule = rng.choices([rule, rng.choice(rules), ""], [6, 3, 1])[0]
            sample = "" if rule else f"Error: job {thread}: {' '.join(rng.choices(_WORDS, k=6))}"
            key, at = str(len(rows)), began + 60 * turn
            row = {"id": key, "incident": thread, "permalink": thread, "created_at": at, **place}
            row |= {"rule": rule, "title": rule, "sample": sample, "shape": sample, "report": {}}
            status = "diagnosed" if rule else "unknown"
            rows.append(row | {"status": status, "private": False, "delivered": True})
            if rule and rng.random() < 0.2:
                said = {"verdict": rng.choice(("fixed", "wrong")), "created_at": at + 30}
                verdicts.append({"diagnosis": key, "user_id": "U1", "user_name": "ana", **said})
    with database.write() as connection:
        connection.execute(insert(diagnoses), rows)
        connection.execute(insert(feedback), verdicts)
