"""Issue threads from GitHub's REST API, page by page and within its rate limits."""

import re
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx
from pydantic import TypeAdapter

from bot.importer.issues import Issue, issue_from
from kb.errors import NodefailError

ATTEMPTS = 4
# GitHub's advice for a secondary limit that names no time.
_SECONDARY_WAIT_SECONDS = 60
_PAGE = TypeAdapter(list[dict[str, Any]])


class GitHub:
    def __init__(self, url: str, token: str, max_wait: int, say: Callable[[str], None]) -> None:
        headers = {"Accept": "application/vnd.github+json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        self._client = httpx.Client(
            base_url=url, headers=headers, timeout=30, follow_redirects=True
        )
        self._max_wait, self._say = max_wait, say

    def issues(self, repository: str, labels: str = "") -> Iterator[Issue]:
        """Open and closed issues, newest first."""
        if not re.fullmatch(r"\w[\w-]*/[\w.-]*\w[\w.-]*", repository):
            raise NodefailError(f"{repository}: name a repository as github:OWNER/NAME")
        path = f"/repos/{repository}/issues"
        for issue in self._pages(path, {"state": "all"} | ({"labels": labels} if labels else {})):
            if "pull_request" not in issue:
                if issue.get("comments"):
                    issue["comments"] = list(self._pages(f"{path}/{issue['number']}/comments", {}))
                yield issue_from(issue, repository)

    def _pages(self, path: str, query: dict[str, str]) -> Iterator[dict[str, Any]]:
        request = self._client.build_request("GET", path, params=query | {"per_page": "100"})
        while True:
            response = self._send(request)
            try:
                page = _PAGE.validate_python(response.json())
            except ValueError as error:
                host = request.url.host
                raise NodefailError(f"{host} did not answer with JSON as GitHub does") from error
            yield from page
            if not (following := response.links.get("next")):
                return
            request = self._client.build_request("GET", following["url"])
            if request.url.netloc != self._client.base_url.netloc:
                raise NodefailError("the next page is on another host, which gets no token")

    def _send(self, request: httpx.Request) -> httpx.Response:
        for attempt in range(1, ATTEMPTS + 1):
            wait: float | None = 2.0 ** (attempt - 2)
            try:
                response = self._client.send(request)
            except httpx.HTTPError as error:
                problem = f"cannot reach {request.url.host}: {error}"
            else:
                if response.is_success:
                    return response
                problem = f"GitHub answered {response.status_code} for {request.url.path}"
                if not response.is_server_error:
                    wait = _rate_limit_wait(response)
                    problem += " (rate limit)" if wait is not None else ""
                    problem += "; check the name, and set GITHUB_TOKEN"
            if wait is None or wait > self._max_wait or attempt == ATTEMPTS:
                break
            self._say(f"{problem.partition(';')[0]}; waiting {wait:.0f} s")
            time.sleep(wait)
        raise NodefailError(problem)


def _rate_limit_wait(response: httpx.Response) -> float | None:
    headers = response.headers
    if response.status_code not in (403, 429):
        return None
    if headers.get("retry-after", "").isdigit():
        return int(headers["retry-after"])
    if (
        headers.get("x-ratelimit-remaining") == "0"
        and headers.get("x-ratelimit-reset", "").isdigit()
    ):
        return max(int(headers["x-ratelimit-reset"]) - time.time(), 0) + 1
    return _SECONDARY_WAIT_SECONDS if "rate limit" in response.text.lower() else None
