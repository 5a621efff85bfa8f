"""Cuts a report down to what an assistant can take in. Clients refuse or clip a larger result."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from pydantic import BaseModel, Field

from bot.formats import schema

Json = dict[str, Any]

MOST_CHARS = 60_000  # under 20,000 tokens
_SHARES = {"findings": 0.5, "checks": 0.25, "unread": 0.08, "judged": 0.04, "changes": 0.08}
_WORST_FIRST = ("fail", "warn", "skipped", "pass")


class _Fitted(BaseModel):
    left_out: dict[str, int] = Field(
        {}, description="How many entries of each list did not fit. The command line gives all."
    )


class Report(_Fitted, schema.Report):
    pass


class Preflight(_Fitted, schema.Preflight):
    pass


def as_text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def fitted(report: Json) -> Json:
    if len(as_text(report)) <= MOST_CHARS:
        return report
    kept = {
        name: _within(report[name], share * MOST_CHARS)
        for name, share in _SHARES.items()
        if name in report
    }
    left_out = {name: count for name in kept if (count := len(report[name]) - len(kept[name]))}
    return report | kept | ({"left_out": left_out} if left_out else {})


def _within(entries: Sequence[Json | str], room: float) -> list[Json | str]:
    """The most telling that fit, and at least one, in their order."""
    places = sorted(range(len(entries)), key=_ranks(entries).__getitem__)
    sizes = accumulate(len(as_text(entries[place])) + 1 for place in places)
    count = max(sum(size <= room for size in sizes), 1)
    return [entries[place] for place in sorted(places[:count])]


def _ranks(entries: Sequence[Json | str]) -> list[tuple[int, int]]:
    """Failures before passes, and of those the first of each rule or check before any second."""
    seen: Counter[tuple[str, ...]] = Counter()
    ranks = []
    for entry in entries:
        fields = entry if isinstance(entry, dict) else {}
        status = fields.get("status", "fail")
        seen[kind := (status, fields.get("check", ""), fields.get("rule", ""))] += 1
        ranks.append((_WORST_FIRST.index(status), seen[kind]))
    return ranks
