"""The schema as the newest migration leaves it. Times are seconds since the epoch."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    true,
)

metadata = MetaData()

jobs = Table(
    "jobs",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("lane", Text, nullable=False),
    Column("thread", Text, nullable=False),  # its turns, and its jobs of one lane, run in order
    Column("asker", Text, nullable=False),  # whose allowance of questions it uses
    Column("payload", JSON, nullable=False),  # emptied when the job is done
    Column("progress", JSON, nullable=False),
    Column("state", Text, nullable=False),  # pending, done or set_aside
    Column("claims", Integer, nullable=False),  # the latest claim holds the lease
    Column("attempts", Integer, nullable=False),  # claims, less those that only had to wait
    Column("created_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),  # the end of a wait or of a lease
    # The Slack message that it is about, and which state of that; a later one sorts after.
    Column("message", Text, nullable=False, server_default=""),
    Column("version", Text, nullable=False, server_default=""),
    Index("jobs_queue", "state", "lane", "number"),
    Index("jobs_thread", "thread", "state", "lane", "number"),
    Index("jobs_asker", "asker", "created_at"),
)

# What only one job may do, such as speaking up unasked in a thread. Not a conversation's turns.
reservations = Table(
    "turns",
    metadata,
    Column("key", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# One row an answer. An incident is a thread or a command: count distinct `incident`.
diagnoses = Table(
    "diagnoses",
    metadata,
    Column("id", Text, primary_key=True),  # of the job that answered
    Column("created_at", Double, nullable=False),
    Column("incident", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("permalink", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("rule", Text, nullable=False),  # the first finding; empty when unknown
    Column("title", Text, nullable=False),
    Column("cluster", Text, nullable=False),
    Column("sample", Text, nullable=False),  # the error that it did not know, if any
    Column("shape", Text, nullable=False),  # the sample without its ids and numbers
    Column("delivered", Boolean, nullable=False),
    Column("report", JSON, nullable=False),
    Column("live_account", Text),  # the alias of the AWS account that was read; null for a paste
    Column("is_counted", Boolean, nullable=False, server_default=true()),  # in the digest and notes
    Index("diagnoses_channel", "channel", "created_at"),
    Index("diagnoses_time", "created_at"),
    Index("diagnoses_incident", "incident"),
    Index("diagnoses_rule", "rule", "created_at"),
)

# What each reply answered: a click, a live check or a command, or the ts of a message.
events = Table(
    "events",
    metadata,
    Column("diagnosis", Text, ForeignKey("diagnoses.id", ondelete="CASCADE"), primary_key=True),
    Column("thread", Text, nullable=False),
    Column("event", JSON, nullable=False),  # a Prompt
    Index("events_thread", "thread"),
)

# A cache of each thread's case, with no live data.
threads = Table(
    "threads",
    metadata,
    Column("incident", Text, primary_key=True),
    Column("rules", Text, nullable=False),  # the fingerprint of the catalogue
    Column("state", JSON, nullable=False),
    Column("updated_at", Double, nullable=False),
)

feedback = Table(
    "feedback",
    metadata,
    Column("diagnosis", Text, ForeignKey("diagnoses.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("user_name", Text, nullable=False),
    Column("verdict", Text, nullable=False),  # fixed or wrong
    Column("created_at", Double, nullable=False),
    Index("feedback_time", "created_at"),
)

team_rules = Table(
    "team_rules",
    metadata,
    Column("id", Text, primary_key=True),
    Column("rule", Text, nullable=False),  # a Rule as JSON
    Column("user_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("channel", Text, nullable=False, server_default=""),  # where it was taught, if known
    Column("thread_ts", Text, nullable=False, server_default=""),
)
