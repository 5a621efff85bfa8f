"""The tokens, the scopes and the channels. Nothing is posted, and no socket is opened."""

from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException

from slack_sdk.errors import SlackApiError, SlackClientError

from bot.doctor.result import Result
from bot.settings import Settings
from bot.slack.access.channels import Channels, find_channel
from bot.slack.access.people import People
from bot.slack.api import UNFIT_TOKEN, Slack, SlackRefusedError, SlackUnavailableError

# The manifest is not installed with the package. A test keeps the two alike.
SCOPES = frozenset(
    {"app_mentions:read", "chat:write", "commands", "files:read", "files:write", "users:read"}
    | {f"{kind}:{right}" for kind in ("channels", "groups", "im") for right in ("history", "read")}
)

_FAILURES = (SlackClientError, OSError, HTTPException)
_BOT_TOKEN = "Set SLACK_BOT_TOKEN to the xoxb- token under OAuth & Permissions in the Slack app."
_APP_TOKEN = (
    "Set SLACK_APP_TOKEN to an xapp- token with connections:write, "
    "made under Basic Information in the Slack app."
)
_NETWORK = "Check NODEFAIL_SLACK_API_URL, HTTPS_PROXY and the way out to Slack."


def examine_slack(settings: Settings) -> Iterator[Result]:
    if not settings.bot_token:
        yield Result("bot token", "fail", "SLACK_BOT_TOKEN is not set", _BOT_TOKEN)
        yield _events(settings, None)
        return
    slack = Slack(settings)
    try:
        me = slack.client.auth_test()
    except _FAILURES as error:
        yield _failed("bot token", error, _BOT_TOKEN)
    else:
        if me.get("bot_id"):
            where = me.get("team") or me.get("team_id")
            yield Result("bot token", "ok", f"{me.get('user') or me.get('user_id')} in {where}")
        else:
            yield Result("bot token", "fail", "SLACK_BOT_TOKEN is not a bot's token", _BOT_TOKEN)
        headers = {name.lower(): value for name, value in me.headers.items()}
        yield _scopes(headers.get("x-oauth-scopes"))
        if settings.digest_channel:
            yield _channel(slack, "NODEFAIL_DIGEST_CHANNEL", settings.digest_channel)
            yield from _digest_audience(slack, settings)
        for channel in sorted(settings.watch_channels - {"nobody"}):
            yield _channel(slack, "NODEFAIL_WATCH_CHANNELS", channel)
    yield _events(settings, slack)


def _scopes(header: str | None) -> Result:
    if header is None:
        mend = "Compare the app's scopes with deploy/slack-manifest.yaml."
        return Result("scopes", "warn", "Slack's answer did not list the token's scopes", mend)
    if missing := SCOPES - set(header.replace(",", " ").split()):
        mend = "Add them under OAuth & Permissions, then reinstall the app in the workspace."
        return Result("scopes", "fail", f"missing {', '.join(sorted(missing))}", mend)
    return Result("scopes", "ok", f"all {len(SCOPES)} are granted")


def _events(settings: Settings, slack: Slack | None) -> Result:
    if settings.app_token and slack:
        try:
            slack.client.apps_connections_open(app_token=settings.app_token.get_secret_value())
        except _FAILURES as error:
            return _failed("app token", error, _APP_TOKEN)
        return Result("app token", "ok", "Socket Mode can connect")
    if settings.app_token:
        return Result("app token", "skipped", "it is tried once there is a bot token")
    if settings.signing_secret:
        detail = "HTTP mode; only a request from Slack can prove the secret"
        return Result("signing secret", "skipped", detail)
    detail = "neither SLACK_APP_TOKEN nor SLACK_SIGNING_SECRET is set"
    return Result("app token", "fail", detail, f"{_APP_TOKEN} For HTTP mode, set the secret.")


def _channel(slack: Slack, variable: str, name: str) -> Result:
    mend = f"Type `/invite @nodefail` in that channel, or correct {variable}."
    try:
        info = slack.call("conversations.info", channel=find_channel(slack, name))["channel"]
    except SlackRefusedError as error:
        return Result("channel", "fail", f"the bot cannot see {name} ({error.code})", mend)
    except SlackUnavailableError as error:
        return Result("channel", "warn", f"{name} was not looked up ({error.code})", _NETWORK)
    if info.get("is_archived"):
        return Result("channel", "fail", f"{name} is archived", f"Correct {variable}.")
    if not info.get("is_member") and not info.get("is_im"):
        return Result("channel", "fail", f"the bot is not in {name}", mend)
    return Result("channel", "ok", f"the bot is in {name}")


def _digest_audience(slack: Slack, settings: Settings) -> Iterator[Result]:
    with suppress(SlackRefusedError, SlackUnavailableError):
        channels = Channels(slack, People(slack), settings)
        channel = find_channel(slack, settings.digest_channel)
        if not channels.get(channel).external and channels.has_guests(channel):
            detail = f"{settings.digest_channel} has a guest, so its digest shows counts only"
            mend = f"If the guests may read it all, set NODEFAIL_DIGEST_CHANNEL to {channel}."
            yield Result("channel", "warn", detail, mend)


def _failed(part: str, error: Exception, mend: str) -> Result:
    code = str(error.response.get("error")) if isinstance(error, SlackApiError) else ""
    if code in UNFIT_TOKEN:
        return Result(part, "fail", f"Slack refused it ({code})", mend)
    why = code if code.isidentifier() else getattr(error, "reason", "not an answer of Slack's")
    return Result(part, "fail", f"Slack could not be asked ({why})", _NETWORK)
