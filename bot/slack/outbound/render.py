"""A report as a Slack message. The cause and the first step come first, for a phone's screen."""

from collections.abc import Iterator, Sequence
from itertools import count

from bot.diagnosis.report import Report
from bot.slack.api import Json
from bot.slack.outbound import render_live
from bot.slack.outbound.markup import (
    MAX_FALLBACK,
    MAX_SECTION,
    Message,
    Ranked,
    actions,
    button,
    code,
    code_block,
    context,
    fit,
    link,
    notice,
    plain,
    prose,
    quote,
    section,
)
from bot.slack.requests import CheckOrder
from kb.finding import Evidence, Finding, PossibleCause

FIXED, WRONG, TEACH, FORGET = "fixed", "wrong", "teach", "forget"  # action ids
CAUSES_IN_FULL = 3  # the rest of a differential is in small print
LONGEST_COMMAND = 1000
OTHERS_SHOWN = 7
NOTES_SHOWN = 4
TAUGHT_BYTES = 2700

HELP = (
    "*I say why EKS and Kubernetes-on-AWS nodes won't come up.*\n"
    "• Mention me with the error, or attach a log, an archive or a screenshot.\n"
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
        where = render_live.place_of(report)
        return notice(f"*{report.unknown_headline}* on {where}. The thread says what was checked.")
    if not report.answers:
        return notice(f"*{report.unknown_headline}.* The thread says what to paste next.")
    return notice(f"{_title(report.answers[0])}\nThe cause and the fix are in the thread.")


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
        body = list(_known(report, memory))
        buttons = [
            button("That fixed it", FIXED, diagnosis_id),
            button("Wrong cause", WRONG, diagnosis_id),
        ]
    else:
        text = prose(f"{report.unknown_headline}. {report.next_step}", MAX_FALLBACK)
        body = list(_unknown(report))
        is_healthy = report.checks_summary and not report.unknown_line
        buttons = [button("Teach", TEACH, diagnosis_id)] if can_teach and not is_healthy else []
    buttons += render_live.check_button(check) if check else []
    lead = 2 if report.answers else 1
    blocks = [*body[:lead], *_warnings(report, notes), *render_live.results(report), *body[lead:]]
    blocks += render_live.limits(report)
    blocks += [(0, [actions(*buttons)])] if buttons and diagnosis_id else []
    return Message(text, fit(blocks))


def nothing_new(report: Report, before: Finding, now: Finding, notes: Sequence[str]) -> Message:
    """For a thread that has had this answer: only what the new facts change."""
    changes: list[Ranked] = []
    if now.cause != before.cause:
        changes.append((1, [section(prose(now.cause, 900))]))
    if now.fix != before.fix:
        changes.append((1, [_fix(now)]))
    if now.confirm != before.confirm:
        changes += _confirm(now)
    if now.possible_causes[:1] != before.possible_causes[:1] and now.possible_causes:
        changes.append((1, [section(f"*Now likeliest:* {_possible(now.possible_causes[0])}")]))
    verdict = "With the new details:" if changes else "I see nothing new since my answer above."
    opening = f"Still *{plain(now.title)}*. {verdict}"
    return Message(opening, fit([(0, [section(opening)]), *changes, *_warnings(report, notes)]))


def unreadable(report: Report, notes: Sequence[str]) -> Message:
    text = f"I could not read that. {_sentences(notes, ' ')}"
    return notice(text, *fit(_warnings(report, ())))


def candidates(
    opening: str, findings: Sequence[PossibleCause], diagnosis_id: str, can_teach: bool = True
) -> Message:
    lines = [(1, [section(_numbered([cause], n))]) for n, cause in enumerate(findings, 1)]
    offer = ", or teach me once you know the cause" * can_teach
    closing = [(0, [context(f"Paste more of the log and mention me{offer}.")])]
    closing += [(0, [actions(button("Teach", TEACH, diagnosis_id))])] * can_teach
    return Message(opening, fit([(0, [section(opening)]), *lines, *closing]))


def _known(report: Report, memory: str) -> Iterator[Ranked]:
    first, *others = report.answers
    yield 0, [section(f"{_title(first)}\n{_advice(first, first.cause, 1100)}")]
    yield 0, [_fix(first)]
    if memory:
        yield 2, [context(memory)]
    yield from _confirm(first)
    yield from _differential(first)
    yield from _evidence(first.evidence)
    yield 2, [context(_sources(first, 3))]
    yield from _others(first, others[:OTHERS_SHOWN])
    if rest := [f.title for f in others[OTHERS_SHOWN:]] + [o.title for o in report.omitted]:
        titles = " · ".join(map(plain, rest[:5])) + " …" * (len(rest) > 5)
        how = " Mention me again to get them." if report.omitted else ""
        yield 0, [context(f"*And {len(rest)} more*: {titles}.{how}")]


def _others(first: Finding, others: Sequence[Finding]) -> Iterator[Ranked]:
    """A taught rule and a built-in one stand side by side in full, and are counted apart."""
    beside = next((other for other in others if other.taught != first.taught), None)
    numbers = {False: count(), True: count()}
    for other in others:
        where = "in AWS" if other.matched_by == "check" and not other.evidence else "in this paste"
        title = f"*Also {where}:* {_title(other)}"
        if other is beside:
            yield 0, [section(f"{title}\n{_advice(other, other.cause, 1100)}"), context(title)]
            yield 0, [_fix(other)]
            yield 1, [context(_sources(other, 1))]
            yield from _differential(other)
            continue
        yield 1, [context(title)]
        number = next(numbers[other.taught])
        parts = [_advice(other, other.cause, 600), _fix_text(other, 800), _sources(other, 1)]
        full = "\n".join(parts)
        if number < 2 and other.kind != "symptom" and len(full.encode()) <= MAX_SECTION:
            yield 3 if number == 0 else 6, [section(full)]


def _advice(finding: Finding, text: str, limit: int) -> str:
    return prose(text, TAUGHT_BYTES, exact=True) if finding.taught else prose(text, limit)


def _sources(finding: Finding, most_links: int) -> str:
    links = [link(each.url, each.title) for each in finding.links[:most_links]]
    taught = f"Team rule {code(finding.rule)}, taught by {plain(finding.author, 80)}"
    return " · ".join([*links, taught if finding.author else code(finding.rule)])


def _unknown(report: Report) -> Iterator[Ranked]:
    yield 0, [section(f"*{report.unknown_headline}.*\n{prose(report.next_step, 1000)}")]
    yield from _evidence(report.unexplained or [*filter(None, [report.question])])
    for guess in report.guesses[:3]:
        yield 5, [context(f"*Only a guess:* {plain(guess.title)}. {prose(guess.cause, 500)}")]


def _warnings(report: Report, notes: Sequence[str]) -> Iterator[Ranked]:
    if report.secrets:
        yield 0, [section(f":rotating_light: {plain(report.secrets_warning, 600)}")]
    if notes := [*report.caveats, *notes]:
        yield 1, [context(_sentences(notes, "\n"))]


def _sentences(notes: Sequence[str], between: str) -> str:
    more = [f"And {len(notes) - NOTES_SHOWN} more like these"] if len(notes) > NOTES_SHOWN else []
    return between.join(f"{plain(note, 250)}." for note in (*notes[:NOTES_SHOWN], *more))


def _title(finding: Finding) -> str:
    standing = "a symptom" if finding.kind == "symptom" else f"{finding.confidence} confidence"
    return f"*{plain(finding.title)}* · {standing}"


def _fix(finding: Finding) -> Json:
    return section(_fix_text(finding, 1800))


def _fix_text(finding: Finding, limit: int) -> str:
    heading = "Next" if finding.kind == "symptom" else "Fix"
    risk = f"\n:warning: {prose(finding.risk, 700)}" if finding.risk else ""
    return f"*{heading}:* {_advice(finding, finding.fix, limit)}{risk}"


def _confirm(finding: Finding) -> Iterator[Ranked]:
    if finding.confirm and len(command := code_block(finding.confirm)) <= LONGEST_COMMAND:
        heading = "Narrow it down" if finding.kind == "symptom" else "Confirm"
        yield 2, [section(f"*{heading}*\n{command}")]


def _evidence(lines: Sequence[Evidence]) -> Iterator[Ranked]:
    if quoted := [f"line {evidence.line}: {evidence.text}" for evidence in lines[:2]]:
        yield 4, [section(quote("\n".join(quoted), 800)), section(quote(quoted[0], 300))]


def _differential(finding: Finding) -> Iterator[Ranked]:
    is_symptom = finding.kind == "symptom"
    shown = CAUSES_IN_FULL if is_symptom else 0
    first, rest = finding.possible_causes[:shown], finding.possible_causes[shown:]
    if first:
        yield 1, [section(f"*Likeliest first*\n{_numbered(first, 1)}")]
    if rest:
        titles = " · ".join(plain(cause.title) for cause in rest[:12])
        brief = context(f"*{'Then' if is_symptom else 'If it is not that'}:* {titles}")
        full = _numbered(rest, shown + 1)
        yield 5, [context(full), brief] if is_symptom and len(full) < 2800 else [brief]


def _numbered(causes: Sequence[PossibleCause], start: int) -> str:
    return "\n".join(f"{n}. {_possible(cause)}" for n, cause in enumerate(causes, start))


def _possible(cause: PossibleCause) -> str:
    return f"*{plain(cause.title)}.* {prose(cause.how_to_tell, 600)}"
