"""What can happen in a thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.diagnosis.report import Report
from bot.inputs.documents import Input

Move = Literal["not_this", "more", "fixed", "wrong"]


@dataclass(frozen=True)
class Message:
    source: str  # its id in the thread
    text: str  # masked
    is_mention: bool = True  # said to the bot, and not only in the thread
    who: str = ""
    secrets: tuple[str, ...] = ()  # the kinds of credential that were masked
    file_ids: tuple[str, ...] = ()
    read_files: Callable[[], Sequence[Input]] = tuple  # called only when they are needed
    is_printed: bool = False  # by another program, so none of it is anyone's remark
    is_answered: bool = True  # false for a mention that had no reply, so the next one says it all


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
