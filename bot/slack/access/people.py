"""Tells members of the workspace from guests and from people of other organisations."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from bot.slack.api import Json, Slack, SlackRefusedError, SlackUnavailableError

REMEMBER_SECONDS = 60
REMEMBER_BYSTANDERS_SECONDS = 1800  # users.info allows about 100 calls a minute
LOOKED_UP_SINGLY = 15  # for more, the whole directory is read

_OUTSIDER = ("is_restricted", "is_ultra_restricted", "is_stranger")


class People:
    """`patience` is how long a caller waits for the directory, which is then read on behind."""

    def __init__(self, slack: Slack, patience: float | None = 2) -> None:
        self._slack = slack
        self._patience = patience
        self._known: dict[str, tuple[float, bool]] = {}  # when it was asked, and if an outsider
        self._starting = threading.Lock()
        self._reader: tuple[float, threading.Thread] | None = None

    def why_not_a_member(self, user_id: str, fresh: bool = False) -> str:
        """Empty for a member, and for an app, which has no user."""
        try:
            is_outsider = user_id and self._is_outsider(user_id, 0 if fresh else REMEMBER_SECONDS)
        except SlackRefusedError as error:
            scope = "; the app needs the scope users:read" if error.code == "missing_scope" else ""
            return f"I cannot tell whether you are a guest ({error.code}){scope}"
        return "you are a guest or from another organisation" if is_outsider else ""

    def is_surely_a_member(self, user_id: str) -> bool:
        """For what is not worth keeping an answer waiting."""
        with suppress(SlackUnavailableError):
            return not self.why_not_a_member(user_id)
        return False

    def name_of(self, user_id: str) -> str:
        """As a click gives it. A message gives only the id."""
        with suppress(SlackRefusedError):
            user = self._slack.call("users.info", user=user_id).get("user") or {}
            return str(user.get("name") or "someone")
        return "someone"

    def has_outsider(self, user_ids: Sequence[str]) -> bool:
        seconds = REMEMBER_BYSTANDERS_SECONDS
        if sum(self._recall(user, seconds) is None for user in user_ids) > LOOKED_UP_SINGLY:
            self._await_directory()
        return any(self._recall(user, seconds) for user in user_ids) or any(
            self._is_outsider(user, seconds) for user in user_ids
        )

    def _is_outsider(self, user_id: str, seconds: float) -> bool:
        if (known := self._recall(user_id, seconds)) is not None:
            return known
        if not (user := self._slack.call("users.info", user=user_id).get("user")):
            raise SlackRefusedError("user_not_found")
        return self._note(user_id, user)

    def _recall(self, user_id: str, seconds: float) -> bool | None:
        known = self._known.get(user_id)
        return known[1] if known and time.monotonic() - known[0] < seconds else None

    def _note(self, user_id: str, user: Json) -> bool:
        me = self._slack.identity
        # On Enterprise Grid a colleague's team is another workspace, the organisation or absent.
        organisation = (user.get("enterprise_user") or user).get("enterprise_id")
        is_ours = bool(
            {user.get("team_id"), organisation} & ({me.team_id, me.enterprise_id} - {""})
        )
        reads_nothing = user.get("deleted") or user_id == "USLACKBOT"
        is_outsider = not reads_nothing and (not is_ours or any(map(user.get, _OUTSIDER)))
        self._known[user_id] = (time.monotonic(), is_outsider)
        return is_outsider

    def _await_directory(self) -> None:
        with self._starting:
            now, reader = time.monotonic(), self._reader
            if not reader or (not reader[1].is_alive() and now - reader[0] > REMEMBER_SECONDS):
                thread = threading.Thread(target=self._read_directory, name="people", daemon=True)
                reader = self._reader = (now, thread)
                thread.start()
        started, thread = reader
        thread.join(self._patience and max(started + self._patience - now, 0))
        if thread.is_alive():
            raise SlackUnavailableError("reading the directory", 5)

    def _read_directory(self) -> None:
        """Whoever it does not get to is looked up singly."""
        with suppress(SlackRefusedError, SlackUnavailableError):
            for user in self._slack.pages("users.list", "members", wait=True):
                self._note(user["id"], user)
