"""Each message to its thread, and each reply to standard output."""

import html
import json
import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.cli.chat import reading
from bot.cli.chat.checks import live_checks, take_turn
from bot.conversation.events import Event, Message
from bot.conversation.reply import Reply
from bot.conversation.thread import Thread
from bot.diagnosis.sections import Advice, Note, Section
from bot.formats.terminal import print_error, print_sections
from bot.home import open_catalogue
from bot.inputs.documents import MAX_TEXT_BYTES, Input, check_size
from bot.inputs.files import LARGE_BYTES
from classifiers.text.decode import decode_large
from classifiers.text.redact import for_storing
from kb.errors import NodefailError
from kb.format.loader import describe_invalid

MAX_THREADS = 10_000
MAX_MESSAGES = 100_000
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
class _Conversation:
    events: list[Event] = field(default_factory=list)
    thread: Thread | None = None


class Chat:
    """The threads of one run. Their messages stay in memory, so there is a limit to them all."""

    def __init__(self) -> None:
        self._live, self._catalogue = live_checks(), open_catalogue()
        self._threads: dict[str | int | None, _Conversation] = defaultdict(_Conversation)
        self._messages = self._chars = 0

    def hear(self, line: Line) -> Reply | None:
        self._make_room(line)
        ours = self._threads[line.thread]
        ours.events.append(_message(str(len(ours.events)), line))
        if not line.mention:
            return None
        ours.thread, reply = take_turn(ours.thread, ours.events, self._live, self._catalogue)
        return reply

    def _make_room(self, line: Line) -> None:
        chars = self._chars + len(line.text) + len(str(line.thread))
        has_thread = line.thread in self._threads or len(self._threads) < MAX_THREADS
        if chars > MAX_TEXT_BYTES or self._messages == MAX_MESSAGES or not has_thread:
            raise NodefailError(
                f"a chat holds at most {MAX_TEXT_BYTES // 1_000_000} MB, {MAX_MESSAGES:,} messages "
                f"and {MAX_THREADS:,} threads; start another"
            )
        self._messages, self._chars = self._messages + 1, chars


def talk(as_json: bool) -> bool:
    """Whether every message could be read."""
    chat, is_whole = Chat(), True
    is_typed = not as_json and sys.stdin.isatty()
    if is_typed:
        print(_GREETING)
    messages = reading.lines() if as_json else reading.typed() if is_typed else reading.piped()
    for number, data in enumerate(messages, 1):
        try:
            line = _taken_from(data, as_json)
            reply = line and chat.hear(line)
        except (ValidationError, NodefailError) as error:
            why = _why_invalid(error) if isinstance(error, ValidationError) else error
            print_error(f"{'line' if as_json else 'message'} {number}: {why}")
            is_whole = False
            continue
        if reply:
            (_print_json if as_json else _print_words)(reply)
    return is_whole


def _taken_from(data: bytearray, as_json: bool) -> Line | None:
    """Empties `data`, so that a large message is not held twice."""
    try:
        check_size(len(data), "the message")
        is_large = len(data) > LARGE_BYTES
        text = decode_large(data) if is_large else data.decode()
    finally:
        data.clear()
    if not text or text.isspace():
        return None
    return Line.model_validate_json(text) if as_json else Line(text=text.removesuffix("\n"))


def _why_invalid(error: ValidationError) -> str:
    return describe_invalid(error).replace("at line 1 column", "at column")  # each is parsed alone


def _message(source: str, line: Line) -> Message:
    """A large one is taken as a file, which is masked as it is read, and so is never copied."""
    if len(line.text) > LARGE_BYTES:
        file = Input("", line.text, source=source)
        return Message(source, "", line.mention, file_ids=(source,), read_files=lambda: [file])
    masked = for_storing(line.text)
    return Message(source, masked.text, line.mention, secrets=masked.secrets)


def _print_json(reply: Reply) -> None:
    from bot.slack.outbound.blocks import draw
    from bot.slack.outbound.markup import fit, words_of

    as_in_slack = html.unescape(_LINK.sub(r"\1", words_of(fit(draw(_sections(reply))))))
    print(json.dumps(reply.report.to_json() | {"reply": as_in_slack}), flush=True)


def _print_words(reply: Reply) -> None:
    print_sections([*_sections(reply), *[Note(_FOR_BUTTONS)] * reply.offers_more])
    print(flush=True)


def _sections(reply: Reply) -> list[Section]:
    notes = [_NO_HISTORY] * reply.asks_history
    return [*reply.sections, *(Advice("", note) for note in notes)] or [Advice("", _GREETING)]
