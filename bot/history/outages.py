"""Says that the database is down, locked, full or damaged, without flooding the log."""

import logging
import threading
import time

from bot.history.database import fault
from bot.metrics import DATABASE_ERRORS

REPEAT_SECONDS = 30

log = logging.getLogger(__name__)


class Outages:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._said_at: dict[str, float] = {}

    def report(self, error: Exception, otherwise: str) -> None:
        """Logs the database's own reason now and then, and any other error each time."""
        if not (why := fault(error)):
            log.error(otherwise, exc_info=error)
            return
        DATABASE_ERRORS.inc()
        with self._lock:
            now = time.monotonic()
            self._said_at = {w: at for w, at in self._said_at.items() if now - at < REPEAT_SECONDS}
            if why in self._said_at:
                return
            self._said_at[why] = now
        log.error("the database cannot be used: %s", why)
