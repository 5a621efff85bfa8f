"""Calls to Slack, with their failures sorted into "wait" and "refused"."""

import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any
from urllib.parse import urlsplit
from urllib.request import proxy_bypass

import httpx
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackRequestError

from bot.metrics import SLACK_ERRORS
from bot.settings import Settings

TIMEOUT_SECONDS = 10  # under a lease, so that no call is in flight when its job is taken over

Json = dict[str, Any]

BAD_TOKEN = ("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
UNFIT_TOKEN = (*BAD_TOKEN, "not_allowed_token_type", "missing_scope")
_OUTAGE = ("internal_error", "fatal_error", "service_unavailable", "request_timeout")
_MIGRATING = ("team_added_to_org", "org_login_required")  # into an Enterprise organisation


class SlackUnavailableError(Exception):
    """An outage or a rate limit: worth waiting out. In an outage the call may have worked."""

    def __init__(self, code: str, retry_after: float | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.retry_after = retry_after


class SlackRefusedError(Exception):
    """Slack said no, and would again."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class BotUser:
    user_id: str
    bot_id: str
    team_id: str
    enterprise_id: str
    url: str


class Slack:
    def __init__(self, settings: Settings) -> None:
        self.client = WebClient(
            settings.require_bot_token(),
            base_url=settings.slack_api_url,
            timeout=TIMEOUT_SECONDS,
            retry_handlers=[],  # a blind retry could post twice
        )
        if proxy_bypass(urlsplit(settings.slack_api_url).netloc):
            self.client.proxy = None  # the SDK reads HTTPS_PROXY, but not NO_PROXY
        self.http = httpx.Client(timeout=TIMEOUT_SECONDS)
        self._identity: BotUser | None = None
        self._paused_until: dict[tuple[str, str], float] = {}

    @property
    def is_identified(self) -> bool:
        return self._identity is not None

    @property
    def identity(self) -> BotUser:
        if not self._identity:
            me = self.call("auth.test")
            self._identity = BotUser(
                user_id=me.get("user_id") or "",
                bot_id=me.get("bot_id") or "",
                team_id=me.get("team_id") or "",
                enterprise_id=me.get("enterprise_id") or "",
                url=me.get("url") or "https://slack.com/",
            )
        return self._identity

    def call(self, method: str, **arguments: Any) -> Json:
        arguments = {name: value for name, value in arguments.items() if value not in (None, "")}
        # Posts are limited by channel, everything else by workspace.
        limit = (method, arguments.get("channel", "") if method.startswith("chat.") else "")
        if (pause := self._paused_until.get(limit, 0) - time.monotonic()) > 0:
            raise SlackUnavailableError("ratelimited", pause)
        try:
            return self._send(method, arguments)
        except (SlackUnavailableError, SlackRefusedError) as error:
            SLACK_ERRORS.labels(method, error.code).inc()
            if isinstance(error, SlackUnavailableError) and error.retry_after:
                self._paused_until[limit] = time.monotonic() + error.retry_after
            raise

    def pages(self, method: str, key: str, wait: bool = False, **arguments: Any) -> Iterator[Any]:
        """The items under `key` on every page. With `wait`, it sleeps through a rate limit."""
        cursor = ""
        while True:
            try:
                page = self.call(method, limit=999, cursor=cursor, **arguments)
            except SlackUnavailableError as error:
                if not (wait and error.retry_after):
                    raise
                time.sleep(error.retry_after)
                continue
            yield from page.get(key) or []
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor", "")):
                return

    def thread(self, channel: str, ts: str, oldest: str = "") -> Iterator[Json]:
        """A thread's messages with their metadata; with no `ts`, the channel's."""
        method = "conversations.replies" if ts else "conversations.history"
        return self.pages(
            method, "messages", channel=channel, ts=ts, oldest=oldest, include_all_metadata=True
        )

    def respond(self, response_url: str, body: Json) -> None:
        """A response URL is its own authority, so no token goes with it."""
        try:
            response = self.http.post(response_url, json=body)
        except httpx.TransportError as error:
            SLACK_ERRORS.labels("response_url", "unreachable").inc()
            raise SlackUnavailableError("unreachable") from error
        if not response.is_success:
            SLACK_ERRORS.labels("response_url", f"http_{response.status_code}").inc()
            raise failure(response.status_code, "", response.headers)

    def permalink(self, channel: str, ts: str) -> str:
        return f"{self.identity.url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"

    def _send(self, method: str, arguments: Json) -> Json:
        try:
            if method.startswith(("chat.", "views.")):  # the others take no JSON
                response = self.client.api_call(method, json=arguments)
            else:
                response = self.client.api_call(method, params=arguments)
        except SlackApiError as error:
            raise _from_sdk(error.response) from error
        except (OSError, HTTPException, SlackRequestError) as error:
            raise SlackUnavailableError("unreachable") from error
        except (UnicodeError, AttributeError) as error:
            # The SDK trips over a proxy's page that is not UTF-8, or is JSON but no object.
            raise SlackUnavailableError("http_502") from error
        return response.data if isinstance(response.data, dict) else {}


def failure(status: int, code: str, headers: Mapping[str, str]) -> Exception:
    if status == 429 or code in ("ratelimited", "rate_limited"):
        return SlackUnavailableError("ratelimited", _retry_after(headers))
    # A revoked token gets replaced, and the questions should still be there when it is.
    if status >= 500 or code in _OUTAGE + _MIGRATING + BAD_TOKEN:
        return SlackUnavailableError(code or f"http_{status}")
    return SlackRefusedError(code or f"http_{status}")


def _from_sdk(response: Any) -> Exception:
    data = getattr(response, "data", None)
    code = str(data.get("error") or "") if isinstance(data, dict) else ""
    status = getattr(response, "status_code", 0)
    if not code.isidentifier():  # not Slack's own answer, but a proxy's page or nothing
        code, status = "", status if status == 429 else 502
    return failure(status, code, getattr(response, "headers", {}))


def _retry_after(headers: Mapping[str, str]) -> float:
    value = next((v for name, v in headers.items() if name.lower() == "retry-after"), "")
    try:
        seconds = float(value)
    except ValueError:
        return 1
    return min(max(seconds, 0.1), 3600) if math.isfinite(seconds) else 1
