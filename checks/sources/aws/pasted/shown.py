"""The replies of one paste, by call, and the words around them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from checks.model.aws.tags import R
from checks.model.gap import NOT_SHOWN, ById, Gap, Json, Many, Partial, known, seen
from checks.sources.aws.cli import Reply
from checks.sources.aws.mappers.fields import Fields
from checks.sources.output.output import CutList
from kb.format.conditions import Lookup

T = TypeVar("T")
_SCOPES = ("Filters", "Filter", "MaxResults", "clusterName", "RoleName", "KeyId", "LocationType")


def fields_of(reply: Reply) -> Fields:
    return Fields(reply.data, not reply.is_projected)


def asked(reply: Reply, name: str) -> str:
    return Fields(reply.request or {}).word(name)


def filters_of(reply: Reply) -> dict[str, tuple[str, ...]]:
    request = Fields(reply.request or {})
    lists = (request.each(key, lambda each: each) for key in ("Filters", "Filter"))
    return {f.word("Name"): seen(f.texts("Values")) for each in lists for f in seen(each)}


def lists_all(reply: Reply, key: str, *within: str) -> bool:
    """Whether it is uncut, and asked for everything `within` these filters. No command may be."""
    items = reply.data.get(key)
    is_narrowed = {*(reply.request or ())} - {*_SCOPES} or {*filters_of(reply)} - {*within}
    return isinstance(items, list) and not isinstance(items, CutList) and not is_narrowed


class Shown:
    def __init__(self, replies: Sequence[Reply], told: Lookup) -> None:
        self.replies, self.told = replies, told
        self._by_call: dict[str, list[Reply]] = defaultdict(list)
        for reply in replies:
            self._by_call[reply.call].append(reply)

    def of(self, call: str) -> list[Reply]:
        return self._by_call.get(call, [])

    def one(self, fact: str) -> str:
        """What the words say, unless they say several things."""
        values = self.told(fact)
        return values[0] if len(values) == 1 else ""

    def items(self, call: str, key: str) -> Iterator[tuple[Reply, Fields]]:
        """The object or the objects under `key` of each reply."""
        for reply in self.of(call):
            whole = fields_of(reply)
            if isinstance(reply.data.get(key), dict) or not key:
                yield reply, whole.part(key) if key else whole
            else:
                yield from ((reply, item) for item in seen(whole.each(key, lambda each: each)))

    def resources(
        self, call: str, key: str, id_key: str, asked_as: str = "", unnamed: str = ""
    ) -> list[Fields]:
        """One for each id, which a command or the words may supply. A later output prevails."""
        return merged(list(self.items(call, key)), id_key, asked_as, unnamed)

    def listing(
        self, call: str, key: str, found: Sequence[T], is_telling: Callable[[T], bool]
    ) -> Many[T]:
        """Without its command, a list is taken for a VPC's whole one if an item is telling."""
        replies = [reply for reply in self.of(call) if lists_all(reply, key, "vpc-id")]
        is_whole = any(
            reply.request is not None or any(map(is_telling, found)) for reply in replies
        )
        return tuple(found) if is_whole else Partial(tuple(found))

    def indexed(self, call: str, key: str, asked_as: str, found: Sequence[R]) -> ById[R]:
        """One that was asked for by its id and did not come back does not exist."""
        gone = {
            name: Gap(f"{name} was not found", absent=True)
            for reply in self.of(call)
            if reply.data.get(key) == [] and not isinstance(reply.data[key], CutList)
            for name in seen(Fields(reply.request or {}).texts(asked_as))
            if not filters_of(reply)
        }
        return ById({**gone, **{each.id: each for each in found}}, NOT_SHOWN)


def merged(
    items: Sequence[tuple[Reply, Fields]], id_key: str, asked_as: str, unnamed: str
) -> list[Fields]:
    found: dict[str, Fields] = {}
    for number, (reply, item) in enumerate(items, 1):
        name = item.word(id_key) or asked(reply, asked_as) or known(item.tags(), {}).get("Name")
        is_alone = not isinstance(reply.data.get(next(iter(reply.data))), list) or len(items) == 1
        name = name or (unnamed if is_alone else f"{unnamed.removeprefix('the ')} {number}")
        named = Fields(item.data | {id_key: name}, item.is_whole)
        found[name] = laid_over(found.get(name), named, is_part=item.data is reply.data)
    return list(found.values())


def laid_over(earlier: Fields | None, later: Fields, *, is_part: bool = False) -> Fields:
    """A part adds to what was shown of a resource, and a whole replaces it."""
    if earlier and (is_part or not later.is_whole):
        return Fields(_overlaid(earlier.data, later.data), earlier.is_whole)
    return later


def _overlaid(earlier: Any, later: Json) -> Json:
    base: Json = earlier if isinstance(earlier, dict) else {}
    news = {k: _overlaid(base.get(k), v) if isinstance(v, dict) else v for k, v in later.items()}
    return base | news
