"""Downloads attached files. The token goes to the API's host and Slack's own, nowhere else."""

import io
import time

import httpx

from bot.inputs.documents import check_size
from bot.slack.api import Slack, SlackRefusedError, SlackUnavailableError, failure
from bot.slack.inbound.messages import read_file
from bot.slack.requests import File
from kb.errors import NodefailError

MAX_REDIRECTS = 3
DEADLINE_SECONDS = 120

_FILE_HOSTS = ("files.slack.com", "files-origin.slack.com", "files.slack-gov.com")
_NO_ACCESS = "Slack would not let me read it; the app needs the files:read scope"


def download(slack: Slack, file: File) -> bytes:
    """Raises NodefailError, with words for the person who sent the file."""
    try:
        if not file.url and not file.is_external:  # shared channels send only the id
            file = read_file(slack.call("files.info", file=file.id).get("file") or {})
        check_size(file.size, file.name)
        if file.is_external or not is_slack_host(file.url, slack.client.base_url):
            raise NodefailError(f"{file.name}: it is kept outside Slack; upload the file itself")
        return _fetch(slack, file)
    except SlackRefusedError as error:
        is_gone = error.code in ("http_404", "http_410", "file_not_found", "file_deleted")
        why = "it has been deleted" if is_gone else _NO_ACCESS
        raise NodefailError(f"{file.name}: {why}") from error
    except httpx.RequestError as error:
        raise SlackUnavailableError("unreachable") from error


def is_slack_host(address: str, api_url: str) -> bool:
    try:
        url, api = httpx.URL(address), httpx.URL(api_url)
    except httpx.InvalidURL:
        return False
    allowed = [(api.scheme, api.host, api.port), *(("https", host, None) for host in _FILE_HOSTS)]
    return (url.scheme, url.host, url.port) in allowed


def _fetch(slack: Slack, file: File) -> bytes:
    url, headers = file.url, {"Authorization": f"Bearer {slack.client.token}"}
    for _ in range(MAX_REDIRECTS + 1):
        with slack.http.stream("GET", url, headers=headers) as response:
            if not response.next_request:
                return _body(response, file)
            url = str(response.next_request.url)
        if not is_slack_host(url, slack.client.base_url):
            break  # to the workspace's sign-in page
    raise SlackRefusedError("redirected")


def _body(response: httpx.Response, file: File) -> bytes:
    if not response.is_success:
        raise failure(response.status_code, "", response.headers)
    if "text/html" in response.headers.get("content-type", "") and "html" not in file.mimetype:
        raise SlackRefusedError("login_page")
    data, deadline = io.BytesIO(), time.monotonic() + DEADLINE_SECONDS
    for chunk in response.iter_bytes():
        data.write(chunk)
        check_size(data.tell(), file.name)
        if time.monotonic() > deadline:
            raise NodefailError(f"{file.name}: the download took too long")
    return data.getvalue()
