"""The messages that carry a report: its blocks, its buttons and the text of its notification."""

from collections.abc import Sequence

from bot.conversation.reply import Reply
from bot.diagnosis.report import Report
from bot.diagnosis.sections import differences, finding_headline, place_of, sections, warnings
from bot.slack.outbound import render_live
from bot.slack.outbound.blocks import draw, numbered, title
from bot.slack.outbound.markup import (
    MAX_FALLBACK,
    Message,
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
from kb.finding import Finding, PossibleCause

FIXED, WRONG, MORE, TEACH, FORGET = "fixed", "wrong", "more", "teach", "forget"  # action ids
NOTES_SHOWN = 4

HELP = (
    "*I say why EKS and Kubernetes-on-AWS nodes won't come up.*\n"
    "• Mention me with the error, or attach a log, an archive or a screenshot.\n"
    "• Paste what `aws` or `kubectl` printed, and I judge it.\n"
    "• Mention me alone in a thread, and I read the messages above.\n"
    "• `/nodefail &lt;error text&gt;`, a direct message and the *Diagnose* shortcut on any "
    "message work too.\n"
    "• Add your config in the thread and mention me again for a sharper answer.\n"
    "• Give me a cluster's name or ARN, or an instance id, and I check its set-up in AWS, if live "
    "checks are on: `/nodefail check shop-prod --nodegroup web`.\n"
    "• `/nodefail digest` shows the last seven days' failures.\n"
    "• `/nodefail teach` adds a team rule, `/nodefail rules` lists them, and "
    "`/nodefail forget &lt;rule&gt;` removes one."
)


def headline(report: Report) -> Message:
    """What a slash command shows in the channel; the answer goes in its thread."""
    if not report.answers and report.checks_summary:
        where = prose(place_of(report), 400)
        return notice(f"*{report.unknown_headline}* on {where}. The thread says what was checked.")
    if not report.answers:
        return notice(f"*{report.unknown_headline}.* The thread says what to paste next.")
    return notice(
        f"{title(finding_headline(report.answers[0]))}\nThe cause and the fix are in the thread."
    )


def answer(
    report: Report,
    diagnosis_id: str,
    memory: str = "",
    notes: Sequence[str] = (),
    check: CheckOrder | None = None,
    can_teach: bool = False,
) -> Message:
    """`memory` is our own markup, `notes` are plain sentences, and `check` gets a button.

    With no `diagnosis_id`, nothing was stored that a button could act on.
    """
    if report.answers:
        first = report.answers[0]
        summary = f"{first.title}. {first.cause} Fix: {first.fix}"
        # A step is never shown without its risk.
        text = prose(summary if not first.risk else f"{first.title}. {first.cause}", MAX_FALLBACK)
        buttons = [
            button("That fixed it", FIXED, diagnosis_id),
            button("Wrong cause", WRONG, diagnosis_id),
        ]
    else:
        text = prose(f"{report.unknown_headline}. {report.next_step}", MAX_FALLBACK)
        is_healthy = report.shows_no_fault and not report.unknown_line
        buttons = [button("Teach", TEACH, diagnosis_id)] if can_teach and not is_healthy else []
    buttons += render_live.check_button(check) if check else []
    blocks = [*draw(sections(report, notes))]
    blocks += [(0, [context("Mention me again to get the rest.")])] if report.omitted else []
    blocks[2:2] = [(2, [context(memory)])] if memory else []
    blocks += [(0, [actions(*buttons)])] if buttons and diagnosis_id else []
    return Message(text, fit(blocks))


def reply(
    said: Reply,
    diagnosis_id: str,
    memory: str = "",
    notes: Sequence[str] = (),
    check: CheckOrder | None = None,
    can_teach: bool = False,
) -> Message:
    """A turn of a conversation. The other arguments are as for `answer`."""
    blocks = [*draw(said.sections, diagnosis_id)]
    blocks[1:1] = draw(warnings(Report(""), notes))
    blocks += [(2, [context(memory)])] if memory else []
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
    fitted = fit(blocks)
    return Message(clip(words_of(fitted[:1]), MAX_FALLBACK), fitted)


def nothing_new(report: Report, before: Finding, now: Finding, notes: Sequence[str]) -> Message:
    """For a thread that has had this answer: only what the new facts change."""
    changes = differences(report, before, now)
    news = "With the new details:" if changes else "I see nothing new since my answer above."
    opening = f"Still *{plain(now.title)}*. {news}"
    return Message(
        opening, fit([(0, [section(opening)]), *draw([*changes, *warnings(report, notes)])])
    )


def unreadable(report: Report, notes: Sequence[str]) -> Message:
    text = f"I could not read that. {_sentences(notes)}"
    return notice(text, *fit(draw(warnings(report, ()))))


def candidates(
    opening: str, findings: Sequence[PossibleCause], diagnosis_id: str, can_teach: bool = True
) -> Message:
    lines = [(1, [section(numbered([cause], n))]) for n, cause in enumerate(findings, 1)]
    offer = ", or teach me once you know the cause" * can_teach
    closing = [(0, [context(f"Paste more of the log and mention me{offer}.")])]
    closing += [(0, [actions(button("Teach", TEACH, diagnosis_id))])] * can_teach
    return Message(opening, fit([(0, [section(opening)]), *lines, *closing]))


def _sentences(notes: Sequence[str]) -> str:
    more = [f"And {len(notes) - NOTES_SHOWN} more like these"] if len(notes) > NOTES_SHOWN else []
    return " ".join(f"{plain(note, 250)}." for note in (*notes[:NOTES_SHOWN], *more))
