"""The rules that people taught in Slack."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from bot.history.database import Database
from bot.history.tables import team_rules
from kb.format.rule import Rule


@dataclass(frozen=True)
class Origin:
    """Who taught a rule, and where. The place of a rule from before schema 0003 is empty."""

    user_id: str
    channel: str = ""
    thread_ts: str = ""


class TeamRules:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._parsed: dict[str, Rule] = {}

    def all(self) -> list[Rule]:
        """Read for every question, so that a rule taught on one replica is live on all."""
        with self._database.read() as connection:
            texts = connection.scalars(select(team_rules.c.rule).order_by(team_rules.c.id)).all()
        parsed = {text: self._parsed.get(text) or _parse(text) for text in texts}
        self._parsed = parsed
        return list(parsed.values())

    def save(self, rule: Rule, origin: Origin) -> tuple[Rule, Origin] | None:
        """The rule that it replaced, if any."""
        text = rule.model_dump_json(exclude_defaults=True, exclude={"taught"})
        row = {"id": rule.id, "rule": text, "created_at": time.time(), **vars(origin)}
        with self._database.write() as connection:
            replaced = _remove(connection, rule.id)
            connection.execute(self._database.upsert(team_rules), row)
        return replaced

    def remove(self, rule_id: str) -> tuple[Rule, Origin] | None:
        with self._database.write() as connection:
            return _remove(connection, rule_id)


def _remove(connection: Connection, rule_id: str) -> tuple[Rule, Origin] | None:
    statement = delete(team_rules).filter_by(id=rule_id).returning(team_rules)
    row = connection.execute(statement).first()
    return (_parse(row.rule), Origin(row.user_id, row.channel, row.thread_ts)) if row else None


def _parse(text: str) -> Rule:
    return Rule.model_validate_json(text).model_copy(update={"taught": True})
