"""Knows what each reply answered, and keeps each thread's case."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Text, true

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("diagnoses", Column("is_counted", Boolean, nullable=False, server_default=true()))
    op.create_table(
        "events",
        Column("diagnosis", Text, ForeignKey("diagnoses.id", ondelete="CASCADE"), primary_key=True),
        Column("thread", Text, nullable=False),
        Column("event", JSON, nullable=False),
    )
    op.create_index("events_thread", "events", ["thread"])
    op.create_table(
        "threads",
        Column("incident", Text, primary_key=True),
        Column("rules", Text, nullable=False),
        Column("state", JSON, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_index("diagnoses_channel", "diagnoses", ["channel", "created_at"])
