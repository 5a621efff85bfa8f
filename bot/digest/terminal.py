"""The digest for a terminal, with every failure and error."""

from collections.abc import Iterator

from rich.text import Text

from bot.digest import wording
from bot.digest.summary import Digest
from bot.formats.terminal import prose


def digest_lines(digest: Digest) -> Iterator[Text]:
    if not digest.questions:
        yield Text(wording.quiet(digest))
        return
    yield prose(wording.shares(digest), f"Node failures, {wording.period(digest)}")
    for number, failure in enumerate(digest.failures, 1):
        notes = [wording.change(failure), wording.clusters(failure)]
        notes += ["back after being marked fixed"] * failure.came_back
        yield Text(f"\n{number}. {failure.title}", "bold")
        yield Text("   " + " · ".join(filter(None, notes)))
        if failure.prevention:
            yield prose(f"{failure.prevention} {failure.risk}".strip(), "   To end it")
        yield from (Text(f"   {url}", "dim") for url in failure.threads[:3])
    if digest.wrong:
        yield Text("\nAnswers marked wrong", "bold")
    for wrong in digest.wrong:
        yield Text(f"{wrong.count:4}  {wrong.title}")
        yield from (Text(f"      {url}", "dim") for url in wrong.threads[:1])
    if digest.unknown or digest.private_unknown:
        yield Text("\nErrors that I did not know", "bold")
    yield from (Text(f"{group.count:4}  {group.sample}") for group in digest.unknown)
    if digest.private_unknown:
        yield Text(f"Not shown: {wording.private_unknown(digest)}.", "dim")
    yield Text(f"\n{wording.trend_heading(digest)}", "bold")
    for trend in digest.trends:
        yield Text(f"{''.join(f'{count:4}' for count in trend.counts)}  {trend.title}")
