"""`nodefail serve`: starts the parts, and drains them on SIGTERM."""

import gc
import logging
import math
import signal
import sys
import threading
import time
from collections.abc import Callable
from importlib import import_module

from waitress.server import create_server

from bot.digest.posting import submit_if_due
from bot.history.database import open_database
from bot.logs import log_as_json
from bot.server.holding import Holding
from bot.server.listeners import build_app
from bot.server.socket_mode import SocketMode
from bot.server.web import MAX_BODY_BYTES, build_web
from bot.server.workers import Workers
from bot.settings import Settings
from bot.slack.api import BAD_TOKEN, Slack, SlackRefusedError, SlackUnavailableError
from bot.slack.services import Services, build_services
from kb.errors import NodefailError

RECONNECT_SECONDS = 2
LONGEST_RECONNECT_SECONDS = 30  # apps.connections.open has Slack's tightest rate limit

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    slack = Slack(settings)
    if not settings.app_token and not settings.signing_secret:
        raise NodefailError("set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP")
    log_as_json(settings.log_level)
    # Until there is something to drain, SIGTERM may as well end the start at once.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    database = open_database(settings)
    try:
        server = _Server(build_services(settings, database, slack))
        _warm_up()
        server.run()
    finally:
        database.close()


def _warm_up() -> None:
    """Spares the answers two pauses of a few tenths of a second, each of which holds up all."""
    for reader in ("bot.diagnosis.configs", "checks.sources.pasted"):  # else loaded on first use
        import_module(reader)
    gc.freeze()  # or each full collection would walk all the modules and rules


class _Server:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._settings = services.settings
        self._holding = Holding(services)
        self._app = build_app(services, self._holding)
        self._workers = Workers(services)
        self._socket: SocketMode | None = None
        self._stopping = False  # set by a signal handler, which may take no lock

    def run(self) -> None:
        services, settings = self._services, self._settings
        is_identified = self._identify()
        self._listen()
        if token := settings.app_token:
            self._socket = SocketMode(self._app, services.slack.client, token.get_secret_value())
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        pause = RECONNECT_SECONDS
        try:
            while not self._stopping and not (is_identified and self._connect()):
                self._sleep(pause)
                pause = min(2 * pause, LONGEST_RECONNECT_SECONDS)
                is_identified = self._identify()
            self._workers.start()
            self._every(settings.lease_seconds / 4, self._workers.renew_leases)
            self._every(0.25, self._holding.work)
            if self._socket:
                self._every(0.25, self._socket.mend)
            self._every(2, services.knowledge.catch_up)
            self._every(30, services.knowledge.refresh)
            self._every(3600, self._prune)
            if settings.digest_channel:
                self._every(20, self._schedule_digest)
            log.info("ready", extra={"mode": "socket" if self._socket else "http"})
            self._sleep(math.inf)
            log.info("draining")
        finally:
            if self._socket:
                self._socket.close()
        self._workers.drain(settings.drain_seconds)
        log.info("stopped")

    def _sleep(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while not self._stopping and time.monotonic() < until:
            time.sleep(0.1)

    def _stop(self, *_: object) -> None:
        self._stopping = True

    def _problem(self) -> str:
        if self._stopping:
            return "shutting down"
        is_connected = self._socket is not None and self._socket.is_connected
        if not self._services.slack.is_identified or (
            self._settings.app_token and not is_connected
        ):
            return "not connected to Slack"
        return ""

    def _listen(self) -> None:
        host, port = self._settings.host, self._settings.port
        web = build_web(self._services, self._app, self._problem)
        try:
            server = create_server(
                web,
                host=host,
                port=port,
                threads=8,
                connection_limit=500,
                asyncore_use_poll=True,
                max_request_body_size=MAX_BODY_BYTES,
                inbuf_overflow=MAX_BODY_BYTES,  # an unredacted body never goes to a temporary file
            )
        except (OSError, ValueError) as error:
            why = f"cannot listen on {host}:{port} ({error})"
            raise NodefailError(f"{why}; set NODEFAIL_HOST or NODEFAIL_PORT") from error
        threading.Thread(target=server.run, name="web", daemon=True).start()

    def _identify(self) -> bool:
        try:
            return bool(self._services.slack.identity)
        except (SlackUnavailableError, SlackRefusedError) as error:
            if isinstance(error, SlackRefusedError) or error.code in BAD_TOKEN:
                raise NodefailError(f"Slack refused SLACK_BOT_TOKEN ({error.code})") from error
            log.warning("Slack cannot be reached; trying again", extra={"error": error.code})
            return False

    def _connect(self) -> bool:
        return not self._socket or self._socket.connect()

    def _schedule_digest(self) -> None:
        submit_if_due(self._services)

    def _prune(self) -> None:
        now = time.time()
        before = now - self._settings.retention_days * 86_400
        self._services.history.prune(before)
        self._services.threads.prune(before)
        self._services.inbox.prune(now)

    def _every(self, seconds: float, chore: Callable[[], None]) -> None:
        """Now, and then again and again, each chore on a thread of its own."""

        def repeat() -> None:
            while True:
                try:
                    chore()
                except Exception as error:
                    self._services.outages.report(error, f"{chore.__name__} failed")
                time.sleep(seconds)

        threading.Thread(target=repeat, name=chore.__name__, daemon=True).start()
