"""The HTTP face: Slack's requests, health, readiness and metrics."""

from collections.abc import Callable, Iterable
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from slack_bolt import App, BoltRequest
from slack_sdk.signature import SignatureVerifier
from sqlalchemy.exc import SQLAlchemyError

from bot.metrics import INBOX_AGE, INBOX_DEPTH, READY
from bot.slack.services import Services

EVENTS_PATH = "/slack/events"
MAX_BODY_BYTES = 5_000_000

_TEXT = "text/plain; charset=utf-8"

Response = tuple[int, str, bytes]


def build_web(services: Services, app: App, problem: Callable[[], str]) -> WSGIApplication:
    """`problem` says why Slack's requests cannot be taken now, or nothing."""
    settings = services.settings
    secret = None if settings.app_token else settings.signing_secret

    def route(environ: WSGIEnvironment) -> Response:
        match environ["REQUEST_METHOD"], environ["PATH_INFO"]:
            case "GET" | "HEAD", "/healthz":
                return 200, _TEXT, b"ok\n"
            case "GET" | "HEAD", "/readyz" | "/readyz/slack" as path:
                why = problem() or (_database_problem(services) if path == "/readyz" else "")
                return 503 if why else 200, _TEXT, f"{why or 'ok'}\n".encode()
            case "GET", "/metrics":
                READY.set(not (_database_problem(services) or problem()))
                return 200, CONTENT_TYPE_LATEST, generate_latest()
            case "POST", path if path == EVENTS_PATH and secret:
                return _from_slack(environ, app, secret.get_secret_value(), problem())
        return 404, _TEXT, b"not found\n"

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        status, content_type, body = route(environ)
        headers = [("Content-Type", content_type), ("Content-Length", str(len(body)))]
        start_response(f"{status} {HTTPStatus(status).phrase}", headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    return application


def _from_slack(environ: WSGIEnvironment, app: App, secret: str, problem: str) -> Response:
    body = environ["wsgi.input"].read()
    timestamp = environ.get("HTTP_X_SLACK_REQUEST_TIMESTAMP", "")
    signature = environ.get("HTTP_X_SLACK_SIGNATURE", "")
    try:
        # Bolt checks too, but only after it has parsed the body.
        if not SignatureVerifier(secret).is_valid(body, timestamp, signature):
            raise ValueError
    except (ValueError, TypeError, OverflowError):
        return 401, _TEXT, b"invalid signature\n"
    if problem:
        return 503, _TEXT, f"{problem}\n".encode()
    headers = {
        "content-type": environ.get("CONTENT_TYPE", ""),
        "x-slack-request-timestamp": timestamp,
        "x-slack-signature": signature,
        "x-slack-retry-num": environ.get("HTTP_X_SLACK_RETRY_NUM", ""),
    }
    try:
        request = BoltRequest(body=body.decode(), headers=dict(headers))
    except (ValueError, TypeError, AttributeError):
        return 400, _TEXT, b"not a Slack request\n"
    response = app.dispatch(request)
    return response.status, response.first_headers()["content-type"], response.body.encode()


def _database_problem(services: Services) -> str:
    """Reads the inbox, which tests the database and brings the gauges up to date."""
    try:
        depth, age = services.inbox.backlog()
    except SQLAlchemyError:
        return "the database cannot be read"
    INBOX_DEPTH.set(depth)
    INBOX_AGE.set(age)
    return ""
