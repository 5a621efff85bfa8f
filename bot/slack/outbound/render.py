"""The messages that carry a report: its blocks, its buttons and the text of its notification."""

from collections.abc import Sequence

from bot.conversation.events import Click
from bot.conversation.reply import Reply
from bot.diagnosis.layout import finding_headline, place_of, warnings
from bot.diagnosis.report import Report
from bot.slack.api import Json
from bot.slack.outbound import render_live
from bot.slack.outbound.blocks import draw, title
from bot.slack.outbound.markup import (
    MAX_FALLBACK,
    Post,
    actions,
    button,
    clip,
    context,
    fit,
    notice,
    plain,
    prose,
    section,
    words_of,
)
from bot.slack.requests import CheckOrder

FIXED, WRONG, MORE, TEACH, FORGET = "fixed", "wrong", "more", "teach", "forget"  # action ids
NOTES_SHOWN = 4

_MARK = "diagnosis:"
_CLICKS = {
    "fixed": "confirmed that this fixed it.",
    "wrong": "says that this is the wrong cause.",
    "not_this": "pressed *Not this*.",
}

HELP = (
    "*I say why EKS and Kubernetes-on-AWS nodes won't come up.*\n"
    "• Mention me with a few words, such as `nodes aren't joining`, or with the error, a log, an "
    "archive or a screenshot. Mention me alone in a thread, and I read the messages above.\n"
    "• Then narrow it down in the thread: press *Not this*, say what you have ruled out or tried, "
    "or paste your config or what `aws` or `kubectl` printed.\n"
    "• Ask why, how to check, for the command, whether it is safe, what else it could be, or "
    "whether it has happened before. Tell me when it is fixed.\n"
    "• `/nodefail &lt;error text&gt;`, a direct message and the *Diagnose* shortcut on any "
    "message work too.\n"
    "• If live checks are on, name a cluster, an instance or a node, and I check it. "
    "`check again` says what has cleared, and `check all clusters` looks at each.\n"
    "• `/nodefail digest` shows the last seven days' failures.\n"
    "• `/nodefail teach` adds a team rule, `/nodefail rules` lists them, and "
    "`/nodefail forget &lt;rule&gt;` removes one."
)


def headline(report: Report) -> Post:
    """What a slash command shows in the channel; the answer goes in its thread."""
    if not report.answers and report.checks_summary:
        where = prose(place_of(report), 400)
        return notice(f"*{report.unknown_headline}* on {where}. The thread says what was checked.")
    if not report.answers:
        return notice(f"*{report.unknown_headline}.* The thread says what to paste next.")
    what = "likeliest causes" if report.status == "symptom" else "cause and the fix"
    return notice(f"{title(finding_headline(report.answers[0]))}\nThe {what} are in the thread.")


def reply(
    said: Reply,
    diagnosis_id: str,
    memory: str = "",
    notes: Sequence[str] = (),
    check: CheckOrder | None = None,
    can_teach: bool = False,
) -> Post:
    """`memory` is our own markup, `notes` are plain sentences, and `check` gets a button.

    With no `diagnosis_id`, nothing was stored that a button could act on.
    """
    blocks = [*draw(said.sections, diagnosis_id)]
    blocks[1:1] = draw(warnings(Report(""), notes))
    if said.is_news and said.report.omitted:
        blocks += [(0, [context("Mention me again to get the rest.")])]
    if memory:
        blocks += [(0, [section(memory)]) if said.asks_history else (2, [context(memory)])]
    if not blocks:
        return notice(HELP)
    offers = {
        ("That fixed it", FIXED): said.offers_verdict,
        ("Wrong cause", WRONG): said.offers_verdict,
        ("More", MORE): said.offers_more,
        ("Teach", TEACH): said.offers_teaching and can_teach,
    }
    buttons = [button(*names, diagnosis_id) for names, is_offered in offers.items() if is_offered]
    buttons += render_live.check_button(check) if check else []
    blocks += [(0, [actions(*buttons)])] if buttons and diagnosis_id else []
    first, *rest = fit(blocks)
    mark = {"block_id": _MARK + diagnosis_id} if diagnosis_id else {}
    return Post(clip(words_of([first]), MAX_FALLBACK), (first | mark, *rest))


def after_click(message: Post, click: Click) -> Post:
    """Nobody else sees a click, so its reply says whose it was."""
    if not (did := _CLICKS.get(click.move)):
        return message
    said = f"<@{click.who}> {did}"
    return Post(message.text, (context(said), *message.blocks))


def shown_diagnosis(message: Json) -> str:
    """Of a reply in Slack. An earlier release named it only in its buttons."""
    blocks = message.get("blocks") or []
    marks = [str(block.get("block_id", "")) for block in blocks]
    marked = (mark.removeprefix(_MARK) for mark in marks if mark.startswith(_MARK))
    values = buttons_of(message)
    return next(marked, "") or values.get(FIXED) or values.get(TEACH, "")


def buttons_of(message: Json) -> dict[str, str]:
    rows = [block for block in message.get("blocks") or [] if block["type"] == "actions"]
    return {each["action_id"]: each.get("value", "") for row in rows for each in row["elements"]}


def unreadable(report: Report, notes: Sequence[str]) -> Post:
    text = f"I could not read that. {_sentences(notes)}"
    return notice(text, *fit(draw(warnings(report, ()))))


def _sentences(notes: Sequence[str]) -> str:
    more = [f"And {len(notes) - NOTES_SHOWN} more like these"] if len(notes) > NOTES_SHOWN else []
    return " ".join(f"{plain(note, 250)}." for note in (*notes[:NOTES_SHOWN], *more))
