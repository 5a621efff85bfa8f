"""The blocks that live checks add to an answer, and what is said when none could run."""

from collections.abc import Iterator, Sequence
from datetime import UTC

from bot.diagnosis.report import Report
from bot.slack.api import Json
from bot.slack.outbound.markup import (
    Message,
    Ranked,
    actions,
    button,
    code,
    context,
    fit,
    notice,
    plain,
    prose,
    section,
)
from bot.slack.requests import CheckOrder
from checks.model.result import Change

CHECK = "check"  # an action id; the buttons of a choice add a number
MOST_CHOICES = 10
LONGEST_VALUE = 2000

_PENDING, _NOT_CHECKED = ":hourglass_flowing_sand:", "*Not checked in AWS:*"
OFF = (
    "live AWS checks are off. Whoever runs me can turn them on with `NODEFAIL_LIVE_CHECKS=true`; "
    "until then, `nodefail check NAME` runs them in a terminal"
)


def check_button(order: CheckOrder) -> list[Json]:
    return _button("Check the cluster", CHECK, order)


def place_of(report: Report) -> str:
    where = ", ".join(filter(None, map(report.facts.get, ("account", "region"))))
    return f"{code(report.facts.get('cluster') or report.input)} ({plain(where)})"


def results(report: Report) -> Iterator[Ranked]:
    """Each part has a short form, so that a long differential cannot crowd it out."""
    if not report.checks_summary:
        return
    yield 0, [context(f":mag: Checked {place_of(report)}: {report.checks_summary}.")]
    if changes := [_change(change) for change in report.changes]:
        yield 1, [section(_list("What changed", changes, most)) for most in (4, 2, 1)]
    if warnings := list(dict.fromkeys(prose(v.detail, 300) for v in report.warnings)):
        yield 2, [section(_list("Worth a look", warnings, most)) for most in (3, 1)]


def limits(report: Report) -> Iterator[Ranked]:
    """The small print: what the checks took off the list, and what they could not see."""
    if titles := [plain(title, 120) for title in report.ruled_out]:
        yield 3, [context(_run_on("Ruled out", titles, most)) for most in (12, 3)]
    if report.checks_summary and report.not_checked:
        gaps = [
            f"{plain(_some(names, 2, ', '))}: {prose(reason, 200)}"
            # What a permission would mend comes first.
            for reason, names in sorted(
                report.not_checked.items(), key=lambda g: "needs" not in g[0]
            )
        ]
        yield 1, [context(_list("Not checked", gaps, most)) for most in (6, 3, 1)]


def pending(message: Message, name: str) -> Message:
    return _with(message, context(f"{_PENDING} Checking {code(name)} in AWS…"))


def not_checked(message: Message, why: str, choices: Sequence[CheckOrder]) -> Message:
    """A text answer stands, with the reason why it has no checks."""
    return _with(message, context(f"{_NOT_CHECKED} {_sentence(why)}"), *_choices(choices))


def refusal(why: str, choices: Sequence[CheckOrder] = ()) -> Message:
    return notice(_sentence(why), *_choices(choices))


def _with(message: Message, *blocks: Json) -> Message:
    """Below the cause and the fix. If room is short, what stands last before the buttons goes."""
    old = [(0 if b["type"] == "actions" else 1, [b]) for b in message.blocks if not _is_status(b)]
    return Message(message.text, fit([*old[:2], *((0, [block]) for block in blocks), *old[2:]]))


def _is_status(block: Json) -> bool:
    """Whether it is from `pending`, or from an earlier try at `not_checked`."""
    first = (block.get("elements") or [{}])[0]
    is_choice = first.get("action_id") == f"{CHECK}0"
    return is_choice or str(first.get("text")).startswith((_PENDING, _NOT_CHECKED))


def _choices(orders: Sequence[CheckOrder]) -> list[Json]:
    buttons = [
        each
        for number, order in enumerate(orders[:MOST_CHOICES])
        for each in _button(_label(str(order.cluster)), f"{CHECK}{number}", order)
    ]
    return [actions(*buttons)] if buttons else []


def _button(text: str, action_id: str, order: CheckOrder) -> list[Json]:
    value = order.model_dump_json(exclude_defaults=True)
    return [button(text, action_id, value)] if len(value) <= LONGEST_VALUE else []


def _label(text: str) -> str:
    """The end holds the account and the region, which tell twins apart."""
    return text if len(text) <= 75 else f"{text[:30]}…{text[-44:]}"


def _sentence(text: str) -> str:
    # A sentence may open with a cluster's name, whose case must stay.
    opens_with_prose = text.startswith(("no ", "live ", "could ", "that "))
    text = text[0].upper() + text[1:] if opens_with_prose else text
    return prose(text if text.endswith((".", "?")) else f"{text}.", 900)


def _change(change: Change) -> str:
    when = f"{change.when.astimezone(UTC):%d %b %H:%M} UTC: " if change.when else ""
    who = f", by {plain(change.who, 100)}" if change.who else ""
    return f"{when}{prose(change.what, 300)}{who}"


def _list(title: str, lines: Sequence[str], most: int) -> str:
    more = f"\n…and {len(lines) - most} more" if len(lines) > most else ""
    return f"*{title}*" + "".join(f"\n• {line}" for line in lines[:most]) + more


def _run_on(title: str, items: Sequence[str], most: int) -> str:
    return f"*{title}:* {_some(items, most, ' · ')}"


def _some(items: Sequence[str], most: int, between: str) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return between.join(items[:most]) + more
