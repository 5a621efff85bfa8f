"""What a reply answered. Slack keeps the messages; the rest of a thread's events is kept here."""

from dataclasses import dataclass

from bot.conversation.events import Checked, Click

CLICK = "click on "  # with the id of a diagnosis, the source of a click


@dataclass(frozen=True)
class Prompt:
    thread: str  # that the reply stands in. In a direct message, a case may have several
    after: str = "0"  # the ts of its message, or of the one that it came after
    is_message: bool = False
    is_whole: bool = True  # false if a file was missing, which may be there the next time
    text: str = ""  # of a slash command, unless it is long
    click: Click | None = None
    check: Checked | None = None
