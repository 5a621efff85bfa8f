"""What a thread ended on, as SQL: the fix that was confirmed, or else its last lead.

The subqueries are cached, as SQLAlchemy takes longer to build one than the database to run it.
"""

from functools import cache

from sqlalchemy import ColumnElement, FromClause, ScalarSelect, exists, func, select, true

from bot.history.tables import diagnoses, feedback

Accounts = frozenset[str] | None  # those whose live results may be seen; None for all


def may_be_seen(answer: FromClause, accounts: Accounts) -> ColumnElement[bool]:
    if accounts is None:
        return true()
    return answer.c.live_account.is_(None) | answer.c.live_account.in_(sorted(accounts))


def counts(answer: FromClause, accounts: Accounts) -> ColumnElement[bool]:
    is_incident = answer.c.live_account.is_(None) | (answer.c.rule != "")  # a healthy one is none
    return answer.c.delivered & answer.c.is_counted & is_incident & may_be_seen(answer, accounts)


@cache
def verdict_on(answer: FromClause) -> ColumnElement[str]:
    """The last word in its thread on an answer's rule, by anyone and under any reply."""
    same, said = diagnoses.alias(), feedback.alias()
    latest = (
        select(said.c.verdict)
        .join_from(same, said, said.c.diagnosis == same.c.id)
        # The bare column would tempt SQLite to search by rule, and not by incident.
        .where(same.c.incident == answer.c.incident, same.c.rule.concat("") == answer.c.rule)
        .order_by(said.c.created_at.desc())
        .limit(1)
        .correlate(answer)
    )
    return func.coalesce(latest.scalar_subquery(), "")


@cache
def ending_of(answer: FromClause, accounts: Accounts) -> ScalarSelect[str]:
    """The id of the answer that this one's thread ended on."""
    each = diagnoses.alias()
    merits = (verdict_on(each) == "fixed", each.c.rule != "")
    return (
        select(each.c.id)
        .where(each.c.incident == answer.c.incident, counts(each, accounts))
        .order_by(*(merit.desc() for merit in merits), each.c.created_at.desc(), each.c.id)
        .limit(1)
        .correlate(answer)
        .scalar_subquery()
    )


def opens_its_thread(answer: FromClause, accounts: Accounts) -> ColumnElement[bool]:
    other = diagnoses.alias()
    is_earlier = (other.c.created_at < answer.c.created_at) | (
        (other.c.created_at == answer.c.created_at) & (other.c.id < answer.c.id)
    )
    earlier = exists().where(
        other.c.incident == answer.c.incident, is_earlier, counts(other, accounts)
    )
    return counts(answer, accounts) & ~earlier.correlate(answer)
