"""Reports for a terminal: styled on a screen, plain in a pipe. Nothing is read as markup."""

import re
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from bot.diagnosis.layout import sections
from bot.diagnosis.report import Report
from bot.diagnosis.sections import (
    CAUSES_IN_FULL,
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

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOURS = {"high": "green", "medium": "yellow", "low": "dim"}
_WIDEST = 110


def print_error(message: str) -> None:
    print(f"nodefail: {_CONTROL.sub('', ' '.join(message.split()))}", file=sys.stderr)


def show(*lines: Text, indent: int = 0, wrap: bool = True) -> None:
    """Commands and links are not wrapped, so that they can be copied."""
    console = Console(highlight=False, emoji=False, markup=False)
    for line in lines:
        line.plain = _CONTROL.sub(" ", line.plain)
        if console.is_terminal and wrap:
            console.print(Padding.indent(line, indent), width=min(console.width, _WIDEST))
        else:
            console.print(Text(" " * indent) + line, soft_wrap=True)


def prose(text: str, label: str = "", style: str = "bold") -> Text:
    line = Text.assemble((f"{label}: " if label else "", style), text)
    line.highlight_regex(r"`[^`]+`", "cyan")
    return line


def print_report(report: Report, show_name: bool = False) -> None:
    print_named(sections(report), report.input * show_name)


def print_named(parts: Iterable[Section], name: str) -> None:
    if name:
        show(Text(f"== {name}", "bold blue"))
    print_sections(parts)
    show(Text())


def print_sections(parts: Iterable[Section]) -> None:
    for number, part in enumerate(parts):
        match part:
            case Headline():
                show(*[Text()] * bool(number), _headline(part))
                show(*[prose(part.text)] * bool(part.text), indent=2)
            case Advice():
                risk = [prose(part.risk, "Risk", "bold red")] * bool(part.risk)
                show(prose(part.text, part.label), *risk, indent=2)
            case Command():
                _print_command(part)
            case Quotes():
                show(*(Text(line, "dim") for line in part.lines), indent=4)
            case Causes():
                show(Text(f"{part.label}:", "bold"), indent=2)
                for place, cause in enumerate(part.causes, part.first_number):
                    lead = (f"{place}. {cause.title}. ", "bold")
                    show(Text.assemble(lead, prose(cause.how_to_tell)), indent=4)
                    if cause.confirm and place <= CAUSES_IN_FULL and not part.is_aside:
                        show(Text(cause.confirm, "cyan"), indent=7, wrap=False)
            case Items():
                show(*[Text(f"{part.label}:", "bold")] * bool(part.label), indent=2)
                show(*map(prose, part.items), indent=4 if part.label else 2)
            case Sources():
                for link in part.links:
                    line = Text.assemble(f"{link.title}: ", (link.url, "blue underline"))
                    show(line, indent=2, wrap=False)
            case Note():
                show(prose(part.text), indent=2)
            case Alarm():
                show(prose(part.text, "Warning", "bold red"), indent=2)


def _headline(part: Headline) -> Text:
    line = Text(f"{part.prefix}: {part.title}" if part.prefix else part.title, "bold")
    if part.subject:
        line.append(f" · {part.subject}", "not bold")
    if part.rule:
        line.append(f" · {part.standing}", f"not bold {_COLOURS[part.confidence]}")
        line.append(f" · {part.rule}", "not bold dim")
    return line


def _print_command(part: Command) -> None:
    if "\n" in part.text:  # an indent would break a here-document
        show(*[Text(f"{part.label}:", "bold")] * bool(part.label), indent=2)
        show(Text(part.text, "cyan"), wrap=False)
    else:
        label = f"{part.label}: " * bool(part.label)
        show(Text.assemble((label, "bold"), (part.text, "cyan")), indent=2, wrap=False)
    show(*[prose(part.proof, LOOK_FOR)] * bool(part.proof), indent=2)
