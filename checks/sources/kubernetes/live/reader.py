"""The only door to a cluster's API: allow-listed, paged, concurrent, and done by a deadline.

Each page becomes the model as it arrives and is then dropped, with the environment values and
arguments that it holds.
"""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import count
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic_core import from_json

from checks.model.gap import Gap, Many, Partial
from checks.model.kubernetes import grouped
from checks.model.result import listed
from checks.sources.kubernetes.fields import Clock, Fields
from checks.sources.kubernetes.live.api import CALLS_AT_ONCE, LATE, Api
from checks.sources.kubernetes.live.resources import ALLOWED
from checks.sources.kubernetes.mapper import LIVE_KINDS
from checks.sources.kubernetes.mapper.cluster import event_of
from checks.sources.threads import in_daemon_thread

T = TypeVar("T")
PAGE = 500
MOST = 20_000  # of one list
_MOST_PAGES = 100  # likewise, since a page may be empty
_ROWS = 5000  # a row of a table is a fiftieth of its object
_JSON = "application/json"
_TABLE = f"{_JSON};as=Table;g=meta.k8s.io;v=v1"
# Or else the server may read every pod from etcd for each selector. Version 0 would end paging.
_FROM_CACHE = {"resourceVersion": "1", "resourceVersionMatch": "NotOlderThan"}
# A parsed page is several times the size of its text, and threads do not parse faster together.
_PARSING = threading.Lock()
_FOR_ONE_CALL = 0.6  # of the time, so that a hang leaves some for the calls that come after it


class Reader:
    """Belongs to one run in one event loop. `deadline` is on the monotonic clock."""

    def __init__(self, api: Api, deadline: float) -> None:
        self._api = api
        self._deadline = deadline
        self._patience = (deadline - time.monotonic()) * _FOR_ONE_CALL
        self._slots = asyncio.Semaphore(CALLS_AT_ONCE)
        self._failed: dict[str, Gap] = {}  # by what was asked for

    async def version(self) -> str | Gap:
        """Anyone who can sign in may ask, so a Gap means that nothing can be read."""
        found = await self._get("/version", {}, lambda reply: reply.text("gitVersion"))
        if not isinstance(found, Gap):
            return found
        why, server = found.reason, self._api.server
        if found.error in ("credentials", "denied"):
            why = f"{server.host} does not let us in. To grant access, {server.to_grant}"
        elif found.error == "timeout":
            why = f"{server.host} did not answer. {server.to_reach}"
        return Gap(why, error=found.error or "other")

    async def every(
        self, kind: str, namespace: str = "", fields: str = "", most: int = MOST, called: str = ""
    ) -> Many[Any]:
        """Those that the field selector picks. `called` names them, should there be too many."""
        read, resource = _mapper(kind), ALLOWED[kind]
        query: dict[str, str | int] = {"limit": min(PAGE, most), "fieldSelector": fields}
        query |= _FROM_CACHE if kind == "Pod" else {}
        found = await self._pages(
            resource.path(quote(namespace, "")), query, most, lambda p: map(read, p.each("items"))
        )
        if isinstance(found, Partial) and not (found.rest.absent and resource.is_custom):
            name = called if called and not found.rest.error else str(resource)
            self._failed.setdefault(name, found.rest)
        return found

    async def one(self, kind: str, name: str, namespace: str = "") -> Any:
        resource = ALLOWED[kind]
        if resource.only not in ("", f"{namespace}/{name}"):
            raise ValueError(f"the {kind} {name} is not on the allow-list")
        path = f"{resource.path(quote(namespace, ''))}/{quote(name, '')}"
        found = await self._get(path, {}, _mapper(kind))
        if isinstance(found, Gap) and not found.absent:
            self._failed.setdefault(str(resource), found)
        return found

    async def pods_by_node(self) -> Counter[str] | Gap:
        """How many slots each node has in use. The server sends a row for each, and no pod."""

        def nodes(table: Fields) -> Iterator[str]:
            column = [each.text("name") for each in table.each("columnDefinitions")].index("Node")
            return (row["cells"][column] for row in table.raw("rows") or ())

        placed = "status.phase!=Succeeded,status.phase!=Failed,spec.nodeName!="
        query: dict[str, str | int] = {"limit": _ROWS, "fieldSelector": placed}
        query |= _FROM_CACHE | {"includeObject": "None"}
        found = await self._pages(ALLOWED["Pod"].path(), query, 40 * _ROWS, nodes, _TABLE)
        return found.rest if isinstance(found, Partial) else Counter(found)

    def leave_out(self, what: str, why: str) -> None:
        self._failed[what] = Gap(why)

    @property
    def unread(self) -> tuple[Gap, ...]:
        """One for each reason."""
        names = grouped(sorted(self._failed), self._failed.__getitem__)
        return tuple(Gap(self._worded(gap, each), error=gap.error) for gap, each in names.items())

    def _worded(self, gap: Gap, names: list[str]) -> str:
        if gap.error in ("denied", "credentials"):
            how = self._api.server.to_grant
            return f"Kubernetes denies us {listed(names)}. To grant access, {how}"
        return f"not all {listed(names)} were read from Kubernetes: {gap.reason}"

    async def _pages(
        self,
        path: str,
        query: dict[str, str | int],
        most: int,
        items: Callable[[Fields], Iterator[T]],
        accept: str = _JSON,
    ) -> Many[T]:
        def read(page: Fields) -> tuple[list[T], str]:
            if not page.text("kind").endswith(("List", "Table")):
                raise ValueError
            return list(items(page)), page.text("metadata.continue")

        found: list[T] = []
        pages = count(1)
        while not isinstance(page := await self._get(path, query, read, accept), Gap):
            found += page[0]
            if not page[1]:
                return tuple(found)
            if len(found) >= most or next(pages) == _MOST_PAGES:
                return Partial(tuple(found), Gap("there are more than one check reads"))
            query = {k: v for k, v in query.items() if k not in _FROM_CACHE} | {"continue": page[1]}
        return Partial(tuple(found), page)

    async def _get(
        self,
        path: str,
        query: dict[str, str | int],
        read: Callable[[Fields], T],
        accept: str = _JSON,
    ) -> T | Gap:
        def fetch(until: float) -> T | Gap:
            reply = self._api.get(path, {k: v for k, v in query.items() if v}, accept, until)
            if isinstance(reply, Gap):
                return reply
            with _PARSING:
                clock = Clock(reply.sent or datetime.now(UTC))
                try:
                    return read(Fields(from_json(reply.body), clock, is_whole=True))
                except (ValueError, LookupError, TypeError):
                    return Gap("its reply was not one of a Kubernetes API", error="other")

        if (left := self._deadline - time.monotonic()) <= 0:
            return LATE
        try:
            async with asyncio.timeout(left), self._slots:
                until = min(time.monotonic() + self._patience, self._deadline)
                call = asyncio.wrap_future(in_daemon_thread(lambda: fetch(until)))
                return await asyncio.wait_for(call, self._patience)
        except TimeoutError:
            return LATE


def _mapper(kind: str) -> Callable[[Fields], Any]:
    read = event_of if kind == "Event" else LIVE_KINDS[kind].read
    # The items of a list do not say their kind.
    return lambda o: read(Fields({"kind": kind, **o.data}, o.clock, o.is_whole))
