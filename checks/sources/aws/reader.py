"""The only door to AWS: allow-listed, paged, concurrent, each call once, and done by a deadline."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from botocore import exceptions, xform_name

from checks.model.gap import Gap, Json, known
from checks.sources.aws.connection import CALLS_AT_ONCE, Connection
from checks.sources.aws.operations import ALLOWED, iam_action
from checks.sources.aws.replies import made_of, sound
from checks.sources.threads import in_daemon_thread

T = TypeVar("T")

NOT_OURS = "answers only the account that owns the resource"
_DENIED = ("AccessDenied", "Unauthorized", "NotAuthorized", "Forbidden")
_THROTTLED = ("Throttl", "RequestLimitExceeded", "TooManyRequests")
_ABSENT = ("NotFound", "NoSuch", "InvalidAMIID.Unavailable", "InvalidInstanceType")
_BAD_CREDENTIALS = (
    "ExpiredToken",
    "RequestExpired",
    "InvalidClientTokenId",
    "UnrecognizedClient",
    "AuthFailure",
    "SignatureDoesNotMatch",
    "InvalidSignature",
)
# What a denial may name, and more permissions would not get past.
_GUARDRAILS = ("service control policy", "permissions boundary", "VPC endpoint policy")
# LookupEvents allows two calls a second. botocore's retries absorb a burst of first pages.
_CLOUDTRAIL_AT_ONCE = 2
_CLOUDTRAIL_PAUSE = 1.0
_MOST_FILTER_VALUES = 200  # in one call to EC2


class Reader:
    """Belongs to one run in one event loop. `deadline` is on the monotonic clock.

    One call gets `patience` seconds, so that a hang leaves time for the calls that come after it.
    A service that let that pass without ever answering is not asked again.
    """

    def __init__(
        self,
        connection: Connection,
        region: str,
        deadline: float,
        at_once: int = CALLS_AT_ONCE,
        patience: float | None = None,
    ) -> None:
        self.region = region
        self._connection = connection
        self._deadline = deadline
        self._patience = patience
        self._heard: set[tuple[str, str]] = set()
        self._hung: set[tuple[str, str]] = set()
        self._slots = asyncio.Semaphore(at_once)
        self._cloudtrail = asyncio.Semaphore(_CLOUDTRAIL_AT_ONCE)
        self._calls: dict[str, asyncio.Task[list[Json] | Gap]] = {}

    async def one(self, call: str, key: str, *, optional: bool = False, **request: Any) -> Any:
        """The `key` of the reply to `call`, such as "eks:DescribeCluster", or a Gap."""
        pages = await self._pages(call, request, 1, self.region)
        if isinstance(pages, Gap):
            return pages
        if (value := pages[0].get(key)) in (None, {}):
            return value if optional else Gap(f"{call} gave an empty reply")
        return sound(call, value)

    async def every(
        self, call: str, key: str, *, pages: int | None = None, region: str = "", **request: Any
    ) -> list[Any] | Gap:
        """The lists under `key` on all pages. Only a history, newest first, may set `pages`."""
        replies = await self._pages(call, request, pages, region or self.region)
        if isinstance(replies, Gap):
            return replies
        items = [item for reply in replies for item in reply.get(key) or ()]
        found: list[Any] | Gap = sound(call, items)
        return found

    async def newest(
        self, call: str, key: str, *, pages: int, region: str = "", **request: Any
    ) -> tuple[list[Any] | Gap, bool]:
        """The first pages of a history, and whether it goes on after them."""
        found = await self.every(call, key, pages=pages, region=region, **request)
        replies = await self._pages(call, request, pages, region or self.region)
        return found, not isinstance(replies, Gap) and bool(replies[-1].get("NextToken"))

    async def matching(
        self, call: str, key: str, name: str, values: Iterable[str], **request: Any
    ) -> list[Any] | Gap:
        """What EC2's filter `name` finds for any of the values, however many they are."""
        wanted, most = list(dict.fromkeys(values)), _MOST_FILTER_VALUES
        filters = [where(name, *wanted[n : n + most]) for n in range(0, len(wanted), most)]
        lists = await asyncio.gather(
            *(self.every(call, key, Filters=f, **request) for f in filters)
        )
        gap = next((found for found in lists if isinstance(found, Gap)), None)
        items = [item for found in lists for item in known(found, [])]
        return made_of(items, *lists) if gap is None else gap

    async def first(self, call: str, key: str, **request: Any) -> Json | Gap:
        """One resource that was asked for by id, from an operation that answers with a list."""
        found = await self.every(call, key, **request)
        if isinstance(found, Gap):
            return found
        return found[0] if found else Gap(f"{call} found nothing", absent=True)

    async def _pages(
        self, call: str, request: Json, limit: int | None, region: str
    ) -> list[Json] | Gap:
        service, operation = call.split(":")
        if (service, operation) not in ALLOWED:
            raise ValueError(f"{call} is not on the allow-list")
        key = repr((call, request, limit, region))
        if key not in self._calls:
            work = self._counted(service, operation, request, limit, region)
            self._calls[key] = asyncio.create_task(work)
        return await self._calls[key]

    async def _counted(
        self, service: str, operation: str, request: Json, limit: int | None, region: str
    ) -> list[Json] | Gap:
        replies = await self._call(service, operation, request, limit, region)
        if isinstance(replies, Gap) and replies.error:
            self._connection.on_error(iam_action(service, operation), replies.error)
        return replies

    async def _call(
        self, service: str, operation: str, request: Json, limit: int | None, region: str
    ) -> list[Json] | Gap:
        action = iam_action(service, operation)
        fetch = partial(self._fetch, service, operation, request, limit, region)
        if (left := self._deadline - time.monotonic()) <= 0:
            return Gap(f"no time was left to call {action}", error="timeout")
        endpoint = (service, region)
        quota = self._cloudtrail if service == "cloudtrail" else asyncio.Semaphore()
        try:
            async with asyncio.timeout(left), quota, self._slots:
                if endpoint in self._hung - self._heard:
                    return Gap(f"{service} is not answering", error="timeout")
                async with asyncio.timeout(self._patience):
                    replies = await asyncio.wrap_future(in_daemon_thread(fetch))
        except TimeoutError:
            self._hung.add(endpoint)
            return _late(action)
        self._heard.add(endpoint)
        return replies

    def _fetch(
        self, service: str, operation: str, request: Json, limit: int | None, region: str
    ) -> list[Json] | Gap:
        """It blocks, so it runs in a thread."""
        action = iam_action(service, operation)
        try:
            client, method = self._connection.client(service, region), xform_name(operation)
            if limit == 1 or not client.can_paginate(method):
                only = getattr(client, method)(**request)
                if limit is None and only.get("NextToken"):
                    return Gap(f"{action} has more pages than this boto3 can read; upgrade it")
                return [only]
            replies = []
            for reply in islice(client.get_paginator(method).paginate(**request), limit):
                replies.append(reply)
                if service == "cloudtrail" and reply.get("NextToken") and len(replies) != limit:
                    time.sleep(_CLOUDTRAIL_PAUSE)
                if time.monotonic() > self._deadline:
                    return _late(action)
            return replies
        except Exception as error:  # botocore's parsers raise plain exceptions too
            return _gap(action, error)


async def each(keys: Iterable[str], read: Callable[[str], Awaitable[T]]) -> dict[str, T]:
    """Reads for all the keys at once, leaving out empty and repeated ones."""
    wanted = list(dict.fromkeys(filter(None, keys)))
    return dict(zip(wanted, await asyncio.gather(*map(read, wanted)), strict=True))


def where(name: str, *values: str) -> list[Json]:
    return [{"Name": name, "Values": list(values)}]


def _late(action: str) -> Gap:
    return Gap(f"{action} did not answer before the deadline", error="timeout")


def _gap(action: str, error: Exception) -> Gap:
    if isinstance(error, exceptions.NoCredentialsError):
        return Gap("no AWS credentials were found; set AWS_PROFILE or sign in", error="credentials")
    if isinstance(error, exceptions.ConnectTimeoutError | exceptions.ReadTimeoutError):
        return Gap(f"{action} timed out", error="timeout")
    if isinstance(error, exceptions.BotoCoreError):
        return Gap(f"{action} failed: {str(error)[:200]}", error="other")
    if not isinstance(error, exceptions.ClientError):
        return Gap(f"{action} gave a reply that could not be read", error="other")
    code = str(error.response.get("Error", {}).get("Code") or "")
    if any(word in code for word in _BAD_CREDENTIALS):
        return Gap(f"AWS rejected the credentials ({code}); renew them", error="credentials")
    if error.operation_name == "AssumeRole":
        why = f"the account's role could not be assumed ({code}): needs sts:AssumeRole"
        return Gap(why, error="credentials")
    if "is not owned by you" in str(error):  # Route 53's AccessDenied, to a caller that may ask
        return Gap(f"{action} {NOT_OURS}", error="other")
    if code == "403" or any(word in code for word in _DENIED):
        by = "".join(f", which a {each} refuses" for each in _GUARDRAILS if each in str(error))
        return Gap(f"denied: needs {action}{by}", error="denied")
    if any(word in code for word in _THROTTLED):
        return Gap(f"{action} was throttled", error="throttled")
    if any(word in code for word in _ABSENT):
        return Gap(f"{action} found nothing ({code})", absent=True)
    why = f"{action} failed or is not supported here ({code or 'no error code'})"
    return Gap(why, error="other")
