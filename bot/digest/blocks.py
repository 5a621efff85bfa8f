"""The digest as Slack messages."""

from collections.abc import Iterator, Sequence

from bot.digest import wording
from bot.digest.summary import Digest, Unknown, Wrong
from bot.slack.outbound.markup import (
    Post,
    Ranked,
    button,
    context,
    fit,
    link,
    notice,
    plain,
    prose,
    quote,
    section,
)
from bot.slack.outbound.render import TEACH

FAILURES_SHOWN = 5
UNKNOWN_SHOWN = 3
TITLES_LISTED = 4
SHARED = "This channel has a guest or is shared outside, so other channels add to the counts only."


def digest_message(digest: Digest, is_shared: bool = False) -> Post:
    if not digest.questions:
        return notice(wording.quiet(digest))
    heading = f"*Node failures, {wording.period(digest)}*\n{wording.shares(digest)}"
    blocks = [(0, [section(heading)]), *_failures(digest), *_news(digest), *_unknown(digest)]
    blocks += [(0, [context(SHARED)])] if is_shared else []
    top = f" Most frequent: {plain(digest.failures[0].title)}." if digest.failures else ""
    return Post(heading + top, fit(blocks))


def trend_message(digest: Digest) -> Post:
    """The chart's figures, for screen readers and for when the upload fails."""
    lines = [f"{plain(t.title)}: {', '.join(map(str, t.counts))}" for t in digest.trends]
    return notice("\n".join([f"*{wording.trend_heading(digest)}*", *lines]))


def _failures(digest: Digest) -> Iterator[Ranked]:
    for number, failure in enumerate(digest.failures[:FAILURES_SHOWN], 1):
        details = [
            wording.change(failure),
            plain(wording.clusters(failure)),
            _links(failure.threads),
        ]
        brief = f"*{number}. {plain(failure.title)}*\n{' · '.join(filter(None, details))}"
        remedy = (
            f"\n*To end it:* {prose(failure.prevention, 420, failure.taught)}"
            if failure.prevention
            else ""
        )
        risk = f"\n:warning: {prose(failure.risk, 250)}" if failure.risk else ""
        yield 1 if number <= 3 else 4, [section(brief + remedy + risk), section(brief)]
    if rest := digest.failures[FAILURES_SHOWN:]:
        incidents = wording.counted(sum(failure.count for failure in rest), "incident")
        yield 0, [context(f"And {wording.counted(len(rest), 'other failure')}, in {incidents}.")]


def _news(digest: Digest) -> Iterator[Ranked]:
    failures = digest.failures
    lists = {
        "Back after being marked fixed": [plain(f.title) for f in failures if f.came_back],
        "New": [plain(f.title) for f in failures if f.is_new],
        "Answers marked wrong": [*map(_wrong, digest.wrong)],
    }
    for heading, items in lists.items():
        if items:
            yield 2, [section(_listed(heading, items, most)) for most in (TITLES_LISTED, 1)]


def _wrong(wrong: Wrong) -> str:
    return f"{plain(wrong.title)} ({wrong.count}) {_links(wrong.threads[:1])}"


def _listed(heading: str, items: Sequence[str], most: int) -> str:
    more = [f"and {len(items) - most} more"] if len(items) > most else []
    return "\n• ".join([f"*{heading}*", *items[:most], *more])


def _unknown(digest: Digest) -> Iterator[Ranked]:
    if digest.unknown or digest.private_unknown:
        yield 0, [section("*Errors that I did not know*")]
    for number, group in enumerate(digest.unknown[:UNKNOWN_SHOWN]):
        teach = {"accessory": button("Teach", TEACH, group.diagnosis)}
        yield 3 if number else 0, [section(_group(group)) | teach]
    others = len(digest.unknown) - UNKNOWN_SHOWN
    more = [wording.counted(others, "other error")] if others > 0 else []
    more += [wording.private_unknown(digest)] if digest.private_unknown else []
    if more:
        yield 0, [context(f"Not shown: {', and '.join(more)}.")]


def _group(group: Unknown) -> str:
    details = filter(None, [wording.counted(group.count, "incident"), _links(group.threads)])
    return f"{' · '.join(details)}\n{quote(group.sample, 220)}"


def _links(threads: Sequence[str]) -> str:
    return ", ".join(link(url, f"thread {n}") for n, url in enumerate(threads[:3], 1))
