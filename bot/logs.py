"""JSON logs, one object a line on standard error, with no pasted text and no token."""

import json
import logging
import threading
import traceback
from datetime import UTC, datetime
from pathlib import Path

from classifiers.text.redact import scrub

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonFormatter(logging.Formatter):
    """What a call passes as `extra` becomes fields."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if not record.name.startswith("bot."):
            # Libraries append payloads to their messages.
            message = message.partition("{")[0].partition("\n")[0][:300]
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": scrub(message).text,
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own message may quote the paste; its type and place do not.
            frames = traceback.extract_tb(error.__traceback__)[-8:]
            entry["error"] = type(error).__name__
            entry["stack"] = [f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames]
        return json.dumps(entry, default=str)


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    # Below WARNING, Bolt and the SDK log whole requests.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # Python's own hook would print the exception's message, and not as JSON.
    threading.excepthook = lambda crash: logging.getLogger("bot").error(
        "a thread crashed", exc_info=crash.exc_value
    )
    logging.getLogger("bot").setLevel(level.upper())
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
