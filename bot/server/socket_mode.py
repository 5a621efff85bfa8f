"""The Socket Mode connection: opened once, and opened again when it drops."""

import logging
import select
import socket
from contextlib import suppress

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from bot.slack.api import UNFIT_TOKEN
from kb.errors import NodefailError

PING_SECONDS = 3  # the SDK gives a silent connection up after four
# The SDK recurses once for each read of a message, and its default is 1 kB a read.
BUFFER_BYTES = 65_536

log = logging.getLogger(__name__)


class SocketMode:
    def __init__(self, app: App, web: WebClient, app_token: str) -> None:
        self._web, self._token = web, app_token
        self._client = SocketModeHandler(
            app, app_token, ping_interval=PING_SECONDS, receive_buffer_size=BUFFER_BYTES
        ).client

    @property
    def is_connected(self) -> bool:
        return self._client.is_connected()

    def connect(self) -> bool:
        """After the first connection, the SDK reconnects by itself."""
        try:
            url = self._web.apps_connections_open(app_token=self._token)["url"]
            self._client.proxy, self._client.wss_uri = self._web.proxy, url
            self._client.connect()
        except Exception as error:
            code = error.response.get("error") if isinstance(error, SlackApiError) else ""
            if code in UNFIT_TOKEN:
                raise NodefailError(
                    f"Slack refused SLACK_APP_TOKEN ({code}); it needs connections:write"
                ) from error
            log.warning("Socket Mode cannot connect; trying again", exc_info=error)
            return False
        return True

    def mend(self) -> None:
        """The SDK takes the end of the stream for an empty read, and reads on in a tight loop."""
        session = self._client.current_session
        if session and session.sock and _has_ended(session.sock):
            log.warning("the socket was dropped; connecting again")
            session.close()
            self._client.connect_to_new_endpoint()

    def close(self) -> None:
        self._client.close()


def _has_ended(connection: socket.socket) -> bool:
    """Peeks below TLS, so it takes nothing from the reader."""
    with suppress(OSError, ValueError):  # closed meanwhile, or the reader got there first
        is_readable = bool(select.select([connection], [], [], 0)[0])
        return is_readable and not socket.socket.recv(connection, 1, socket.MSG_PEEK)
    return False
