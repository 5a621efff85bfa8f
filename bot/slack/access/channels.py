"""Who can see a channel."""

import re
import time
from dataclasses import dataclass

from bot.settings import Settings
from bot.slack.access.people import REMEMBER_SECONDS, People
from bot.slack.api import Slack, SlackRefusedError


@dataclass(frozen=True)
class Channel:
    private: bool  # a private channel or a direct message
    external: bool  # shared with another organisation
    direct: bool = False


class Channels:
    def __init__(self, slack: Slack, people: People, settings: Settings) -> None:
        self._slack = slack
        self._people = people
        # An id is someone's decision about one channel, and a name can pass to another.
        self._listed = {*settings.guest_channels, settings.digest_channel}
        self._known: dict[str, tuple[float, Channel]] = {}
        self._guests: dict[str, tuple[float, bool]] = {}

    def get(self, channel_id: str, fresh: bool = False) -> Channel:
        asked_at, channel = self._known.get(channel_id, (0, None))
        if fresh or not channel or time.monotonic() - asked_at > REMEMBER_SECONDS:
            channel = self._ask(channel_id)
            self._known[channel_id] = (time.monotonic(), channel)
        return channel

    def has_guests(self, channel_id: str, fresh: bool = False) -> bool:
        """Guests that no setting allows for. In a direct message there is only the asker."""
        if channel_id in self._listed or self.get(channel_id).direct:
            return False
        asked_at, has_guests = self._guests.get(channel_id, (0, None))
        if fresh or has_guests is None or time.monotonic() - asked_at > REMEMBER_SECONDS:
            members = self._slack.pages("conversations.members", "members", channel=channel_id)
            try:
                has_guests = self._people.has_outsider(list(members))
            except SlackRefusedError:
                has_guests = True
            self._guests[channel_id] = (time.monotonic(), has_guests)
        return has_guests

    def is_shared(self, channel_id: str, fresh: bool = False) -> bool:
        """Whether anyone from outside can read it."""
        return self.get(channel_id, fresh).external or self.has_guests(channel_id, fresh)

    def may_flow(self, source: str, destination: str) -> bool:
        """Asks Slack rather than a stored flag alone: a channel can have been made private."""
        if source == destination:
            return True
        return not self.is_shared(destination) and not self.get(source).private

    def _ask(self, channel_id: str) -> Channel:
        try:
            info = self._slack.call("conversations.info", channel=channel_id).get("channel") or {}
        except SlackRefusedError:
            info = {}
        if not info:
            # Nothing may flow out of, or into, a place that we cannot see.
            return Channel(private=True, external=True)
        is_direct = bool(channel_id.startswith("D") or info.get("is_im"))
        return Channel(
            private=is_direct or any(map(info.get, ("is_mpim", "is_private", "is_group"))),
            external=bool(info.get("is_ext_shared") or info.get("is_pending_ext_shared")),
            direct=is_direct,
        )


def find_channel(slack: Slack, name: str) -> str:
    """The id of a channel that the bot is in. An id, or a name that is not found, is kept."""
    if re.fullmatch(r"[CGD][A-Z0-9_]+", name):
        return name
    ours = slack.pages("users.conversations", "channels", types="public_channel,private_channel")
    return next((str(c["id"]) for c in ours if c.get("name") == name.removeprefix("#")), name)
