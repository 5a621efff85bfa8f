"""Masks what was stored by pattern alone; and knows a job's message and a lesson's place."""

from alembic import op
from sqlalchemy import Column, Text

from bot.history.rewriting import plan_rewrite
from classifiers.text.redact import redact

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    added = {"jobs": ("message", "version"), "team_rules": ("channel", "thread_ts")}
    for table, names in added.items():
        for name in names:
            op.add_column(table, Column(name, Text, nullable=False, server_default=""))
    connection = op.get_bind()
    plan_rewrite(
        connection,
        revision,
        lambda text: redact(text).text,
        in_rules=lambda text: redact(text, keep_links=True).text,
    ).apply(connection)
