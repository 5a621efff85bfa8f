"""A preflight as sections: every finding in full, and then what was and was not judged."""

from collections.abc import Iterator

from bot.diagnosis.layout import finding_sections, items
from bot.diagnosis.preflight.findings import where
from bot.diagnosis.preflight.run import Preflight
from bot.diagnosis.sections import Alarm, Headline, Section
from checks.model.result import listed

_MOST_NAMED = 12
_MOST_REASONS = 6


def preflight_sections(preflight: Preflight) -> Iterator[Section]:
    report = preflight.report
    for finding in report.findings:
        yield from finding_sections(finding)
    yield _summary(preflight)
    for each in preflight.unread:
        if each.is_error:
            yield Alarm(f"`{where(each.place)}` could not be read: {each.why}.")
    yield from items("Worth a look", (result.detail for result in report.warnings), 2)
    silenced = (f"{f.title} ({f.subject}): {reason}" for f, reason in preflight.silenced)
    yield from items("Silenced", silenced, 2)
    unread = (f"`{where(e.place)}`: {e.why}" for e in preflight.unread if not e.is_error)
    yield from items("Not read", unread, 2, small=True)
    yield from items("Not checked", _gaps(preflight), 2, small=True)


def _summary(preflight: Preflight) -> Headline:
    report, count = preflight.report, len(preflight.report.findings)
    if preflight.error:
        return Headline("Nothing was judged.")
    title = f"{count} mistake{'s' * (count > 1)}." if count else "No check found a mistake."
    names = listed((f"`{name}`" for name in preflight.judged), _MOST_NAMED)
    return Headline(title, f"Judged {names}. Checks: {report.checks_summary or 'none could run'}.")


def _gaps(preflight: Preflight) -> Iterator[str]:
    """The reasons that skipped the most checks."""
    said = {each.why for each in preflight.unread}
    gaps = preflight.report.not_checked.items()
    rest = [gap for gap in gaps if gap[0] not in said and not gap[0].startswith("silenced")]
    rest.sort(key=lambda gap: len(gap[1]), reverse=True)
    yield from (f"{listed(names, 3)}: {reason}" for reason, names in rest[:_MOST_REASONS])
    if more := len(rest[_MOST_REASONS:]):
        yield f"And others, for {more} more reason{'s' * (more > 1)}; `--json` lists them all."
