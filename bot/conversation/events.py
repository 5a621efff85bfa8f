"""What can happen in a thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Literal

from bot.diagnosis.report import Report
from bot.inputs.documents import Input

Move = Literal["not_this", "more", "fixed", "wrong"]


@dataclass(frozen=True)
class Message:
    source: str  # its id in the thread
    text: str  # masked
    is_mention: bool = True  # said to the bot, and not only in the thread
    secrets: tuple[str, ...] = ()  # the kinds of credential that were masked
    file_ids: tuple[str, ...] = ()
    read_files: Callable[[], Sequence[Input]] = tuple  # called only when they are needed
    is_printed: bool = False  # by another program, so none of it is anyone's remark
    is_answered: bool = True  # false for a mention that had no reply, so the next one says it all

    @property
    def has_reply(self) -> bool:
        return self.is_mention and self.is_answered

    @cached_property
    def digest(self) -> str:
        """Kept, since each turn of a chat goes over all of its messages."""
        return digest_of(self.source, self.text, self.file_ids)


@dataclass(frozen=True)
class Click:
    source: str
    move: Move
    rule: str = ""  # that the button stood beside
    who: str = ""


@dataclass(frozen=True)
class Checked:
    """A live check, which whoever is asking now may see."""

    source: str
    report: Report  # of the cluster alone
    is_narrow: bool = False  # of one pool or instance
    replaces_reply: bool = False  # its reply is put in the place of the last one


Event = Message | Click | Checked


def digest_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def digest_of_events(events: Sequence[Event]) -> str:
    """Changes when one is edited or deleted. Only a message can be edited."""
    each = [event.digest if isinstance(event, Message) else event.source for event in events]
    return sha256(" ".join(each).encode()).hexdigest()[:12]
