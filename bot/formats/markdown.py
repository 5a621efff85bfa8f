"""Reports as Markdown, for a job summary or a comment on GitHub or GitLab.

Both find mentions, references and bare links after they have undone escapes, so a word that could
be one goes into a code span, where nothing is looked for.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import quote

from bot.diagnosis.layout import sections
from bot.diagnosis.report import Report
from bot.diagnosis.sections import (
    LOOK_FOR,
    Advice,
    Alarm,
    Causes,
    Command,
    Headline,
    Items,
    Note,
    Quotes,
    Section,
    Sources,
)

_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ACTIVE = re.compile(r"@|://|www\.|[#!~%$&^][\w\"]|:[\w+-]+:|\bGH-\d|\b(?:mailto|xmpp):", re.I)
_MARKUP = re.compile(r"[\\*_\[\]<>&|~#!${}]|^[-+=/:]|(?<=\d)[.)](?= |$)")


def markdown_report(report: Report, show_name: bool = False) -> str:
    return markdown_sections(sections(report), report.input * show_name)


def markdown_sections(parts: Iterable[Section], name: str) -> str:
    blocks = [f"## {inline(name)}"] * bool(name)
    blocks += [block for part in parts for block in _blocks(part)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def inline(text: str) -> str:
    """One line of Markdown that shows the text. Backticks mark code; nothing else is markup."""
    written = []
    for is_code, pieces in groupby(_pieces(text), lambda piece: piece[0]):
        run = "".join(piece for _, piece in pieces)
        escaped = _MARKUP.sub(r"\\\g<0>", run).replace("`", "&#96;")
        written.append(f"`{run.replace('`', chr(39))}`" if is_code else escaped)
    return "".join(written)


def fenced(lines: Iterable[str], language: str = "text") -> str:
    body = "\n".join("\t".join(_UNSEEN.sub(" ", p) for p in line.split("\t")) for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}" if body else ""


def _paragraphs(text: str, label: str = "") -> Iterator[str]:
    """A fenced block keeps its lines."""
    for number, part in enumerate(re.split(r"(?s)```\w*\n(.*?)\n?```", text)):
        yield fenced(part.split("\n")) if number % 2 else label * (number == 0) + inline(part)


def _pieces(text: str) -> Iterator[tuple[bool, str]]:
    line = _UNSEEN.sub(" ", text).strip()
    for number, part in enumerate(re.split(r"`([^`]+)`", line)):
        if number % 2:
            yield True, part
            continue
        for word in filter(None, re.split("( )", re.sub(r"\s+", " ", part))):
            core = word.rstrip(".,;)")
            yield (True, core) if _ACTIVE.search(core) else (False, core)
            if core != word:
                yield False, word[len(core) :]


def _blocks(part: Section) -> Iterator[str]:
    match part:
        case Headline():
            yield f"### {part.prefix}{': ' * bool(part.prefix)}{inline(part.title)}"
            about = (part.standing.capitalize(), part.subject, part.rule and f"`{part.rule}`")
            yield inline(" · ".join(filter(None, about)))
            yield from _paragraphs(part.text)
        case Advice():
            yield from _paragraphs(part.text, f"**{part.label}:** " * bool(part.label))
            yield f"**Risk:** {inline(part.risk)}" if part.risk else ""
        case Command():
            yield from (f"**{part.label}**", fenced(part.text.splitlines(), "sh"))
            yield f"**{LOOK_FOR}:** {inline(part.proof)}" if part.proof else ""
        case Quotes():
            yield fenced(part.lines)
        case Causes():
            has_commands = part.first_number == 1 and not part.is_aside
            causes = (
                f"{c.title}. {c.how_to_tell}"
                + f" `{c.confirm}`" * (has_commands and bool(c.confirm))
                for c in part.causes
            )
            yield from _list(part.label, causes, f"{part.first_number}.")
        case Items():
            yield from _list(part.label, part.items, "-")
        case Sources():
            yield " · ".join(
                f"[{inline(link.title)}]({quote(link.url, safe=':/?#@&=+,;%')})"
                for link in part.links
            )
        case Note():
            yield inline(part.text)
        case Alarm():
            yield f"> **Warning:** {inline(part.text)}"


def _list(label: str, items: Iterable[str], marker: str) -> Iterator[str]:
    yield f"**{label}**" if label else ""
    yield "\n".join(f"{marker} {inline(item)}" for item in items)
