"""`nodefail chat`."""

import html
import json
import re
import select
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import BaseModel, ConfigDict, ValidationError

from bot.diagnosis.sections import Advice, Note, Section
from bot.formats.terminal import print_error, print_sections
from bot.home import open_catalogue
from bot.inputs.documents import check_size
from classifiers.text.decode import decode_lines
from classifiers.text.redact import for_storing
from kb.catalogue import Catalogue
from kb.errors import NodefailError
from kb.format.loader import describe_invalid

if TYPE_CHECKING:
    from bot.conversation.events import Event
    from bot.conversation.reply import Reply
    from bot.conversation.thread import Thread
    from bot.diagnosis.live.checks import LiveChecks

PASTE_SECONDS = 0.05  # lines that come closer together than this were pasted, and are one message
_LINK = re.compile(r"<[^|>]*\|([^>]*)>")
_GREETING = "Say what is wrong, or paste an error or a command's output. Ctrl-D ends the chat."
_FOR_BUTTONS = (
    'Say "not 2" to rule one out, "what else?" for more, or paste what a command printed.'
)
_NO_HISTORY = "I keep no history in a terminal, so I cannot tell. In Slack, I do."


class Line(BaseModel):
    model_config = ConfigDict(strict=True)

    text: str
    mention: bool = True
    thread: str | int | None = None


@dataclass
class _Chat:
    events: list["Event"] = field(default_factory=list)
    thread: "Thread | None" = None

    def hear(self, line: Line, live: "LiveChecks | None", catalogue: Catalogue) -> "Reply | None":
        # Imported here, so that the other commands start without it.
        from bot.cli.chat_checks import take_turn
        from bot.conversation.events import Message

        check_size(len(line.text), "the message")
        masked = for_storing(line.text)
        source = str(len(self.events))
        self.events.append(Message(source, masked.text, line.mention, secrets=masked.secrets))
        if not line.mention:
            return None
        self.thread, reply = take_turn(self.thread, self.events, live, catalogue)
        return reply


def command(
    as_json: Annotated[
        bool, typer.Option("--json", help="Read one JSON message a line, and print its report.")
    ] = False,
) -> None:
    """Talk an incident through, as with the bot in Slack. It writes nothing to the history.

    A paste of several lines is one message. From a pipe, a line of `---` ends a message.
    """
    from bot.cli.chat_checks import live_checks

    if not sys.stdin:
        raise NodefailError("standard input is closed")
    live, catalogue, failed = live_checks(), open_catalogue(), False
    chats: dict[object, _Chat] = defaultdict(_Chat)
    texts = (
        decode_lines(sys.stdin.buffer) if as_json else _typed() if sys.stdin.isatty() else _piped()
    )
    for number, text in enumerate(texts, 1):
        if not text.strip():
            continue
        try:
            line = Line.model_validate_json(text) if as_json else Line(text=text)
            reply = chats[line.thread].hear(line, live, catalogue)
        except (ValidationError, NodefailError) as error:
            why = describe_invalid(error) if isinstance(error, ValidationError) else error
            print_error(f"{'line' if as_json else 'message'} {number}: {why}")
            failed = True
            continue
        if reply and as_json:
            print(json.dumps(reply.report.to_json() | {"reply": _as_in_slack(reply)}), flush=True)
        elif reply:
            print_sections([*_sections(reply), *[Note(_FOR_BUTTONS)] * reply.offers_more])
            print(flush=True)
    raise typer.Exit(2 if failed else 0)


def _sections(reply: "Reply") -> list[Section]:
    notes = [_NO_HISTORY] * reply.asks_history
    return [*reply.sections, *(Advice("", note) for note in notes)] or [Advice("", _GREETING)]


def _as_in_slack(reply: "Reply") -> str:
    from bot.slack.outbound.blocks import draw
    from bot.slack.outbound.markup import fit, words_of

    return html.unescape(_LINK.sub(r"\1", words_of(fit(draw(_sections(reply))))))


def _piped() -> Iterator[str]:
    runs = groupby(decode_lines(sys.stdin.buffer), lambda line: line.rstrip() == "---")
    return ("\n".join(message) for is_break, message in runs if not is_break)


def _typed() -> Iterator[str]:
    import readline  # gives `input` editing, and lines of any length

    readline.parse_and_bind("tab: self-insert")
    print(_GREETING)
    while True:
        lines: list[str] = []
        try:
            while not lines or select.select([sys.stdin], [], [], PASTE_SECONDS)[0]:
                lines.append(input("" if lines else "> "))
        except EOFError:
            yield "\n".join(lines)
            return
        yield "\n".join(lines)
