"""Each thread's latest case. It is only a cache: without it, the thread is read again."""

import time

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete, select

from bot.conversation.thread import Thread
from bot.history.database import Database
from bot.history.tables import threads

_THREAD = TypeAdapter(Thread)


class Threads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, incident: str, rules: str) -> Thread | None:
        """None too if it was made with other rules, or by a release that had other fields."""
        query = select(threads.c.state).filter_by(incident=incident, rules=rules)
        with self._database.read() as connection:
            state = connection.scalar(query)
        try:
            return _THREAD.validate_python(state) if state else None
        except ValidationError:
            return None

    def save(self, incident: str, rules: str, thread: Thread) -> None:
        state = _THREAD.dump_python(thread, mode="json")
        row = {"incident": incident, "rules": rules, "state": state, "updated_at": time.time()}
        with self._database.write() as connection:
            connection.execute(self._database.upsert(threads), row)

    def drop(self, incident: str) -> bool:
        """Whether there was one."""
        with self._database.write() as connection:
            return bool(connection.execute(delete(threads).filter_by(incident=incident)).rowcount)

    def prune(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(delete(threads).where(threads.c.updated_at < before))
