"""What is said while live checks run and when none could, and the buttons that start them."""

from collections.abc import Sequence

from bot.diagnosis.live.survey import Survey
from bot.slack.api import Json
from bot.slack.outbound.blocks import draw
from bot.slack.outbound.markup import (
    Post,
    actions,
    button,
    code,
    context,
    fit,
    notice,
    prose,
)
from bot.slack.requests import CheckOrder

CHECK = "check"  # an action id; the buttons of a choice add a number
MOST_CHOICES = 10
LONGEST_VALUE = 2000

_PENDING, _NOT_CHECKED = ":hourglass_flowing_sand:", "*Not checked live:*"


def check_button(order: CheckOrder) -> list[Json]:
    return _button("Check the cluster", CHECK, order)


def pending(message: Post, name: str) -> Post:
    return _with(message, context(f"{_PENDING} Checking {code(name)}…"))


def not_checked(message: Post, why: str, choices: Sequence[CheckOrder]) -> Post:
    """A text answer stands, with the reason why it has no checks."""
    return _with(message, context(f"{_NOT_CHECKED} {_sentence(why)}"), *_choices(choices))


def surveyed(survey: Survey) -> Post:
    orders = [CheckOrder(cluster=cluster) for cluster in (*survey.faulty, *survey.left_out)]
    buttons = [(0, [row]) for row in _choices(orders)]
    return Post(survey.headline, fit([*draw(survey.sections()), *buttons]))


def refusal(why: str, choices: Sequence[CheckOrder] = ()) -> Post:
    return notice(f"{_NOT_CHECKED} {_sentence(why)}", *_choices(choices))


def _with(message: Post, *blocks: Json) -> Post:
    """Below the cause and the fix. If room is short, what stands last before the buttons goes."""
    old = [(0 if b["type"] == "actions" else 1, [b]) for b in message.blocks if not _is_status(b)]
    return Post(message.text, fit([*old[:2], *((0, [block]) for block in blocks), *old[2:]]))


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
