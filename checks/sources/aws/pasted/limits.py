"""How much of a paste is judged. Every check runs on each pool and subnet, so these are bounded.

What is left out counts as not shown, and the gap that comes back says so.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from checks.model.aws.pools import Pool
from checks.model.gap import Gap, Partial, seen
from checks.sources.aws.cli import Reply
from checks.sources.output.output import CutList

MOST_OF_A_KIND = 1000
MOST_INSTANCES = 10_000
MOST_POOLS_AND_SUBNETS = 2000

_NESTED = "Instances"  # the only resources that stand inside others, their reservations
# They come by the thousand, and cost little.
_PLENTIFUL = (
    *("Reservations", _NESTED, "NetworkInterfaces", "Volumes", "SecurityGroupRules"),
    *("InstanceTypes", "InstanceTypeOfferings", "Quotas", "Activities"),
)


def limited_replies(replies: Sequence[Reply]) -> tuple[list[Reply], list[Gap]]:
    """Later outputs come first, as they would replace the earlier ones."""
    counts: Counter[tuple[str, str]] = Counter()  # by call and list; under "", its outputs

    def limited(call: str, key: str, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        room = max(_most(key) - counts[call, key], 0)
        counts[call, key] += len(value)
        items = value if len(value) <= room else CutList(value[:room]) or None
        if key != "Reservations" or not items:
            return items
        reservations = (each for each in items if isinstance(each, dict))
        return type(items)({_NESTED: limited(call, _NESTED, r.get(_NESTED))} for r in reservations)

    kept = []
    for reply in reversed(replies):
        counts[reply.call, ""] += 1
        if counts[reply.call, ""] <= MOST_OF_A_KIND:
            data = {key: limited(reply.call, key, value) for key, value in reply.data.items()}
            kept.append(replace(reply, data=data))
    over = {call: _most(key) for (call, key), count in counts.items() if count > _most(key)}
    gaps = [Gap(f"only {most:,} resources of {call} were judged") for call, most in over.items()]
    return kept[::-1], gaps


def _most(key: str) -> int:
    return MOST_INSTANCES if key in _PLENTIFUL else MOST_OF_A_KIND


def limited_pools(pools: Sequence[Pool]) -> tuple[tuple[Pool, ...], list[Gap]]:
    kept, room = [], MOST_POOLS_AND_SUBNETS
    for pool in pools:
        subnets = seen(pool.subnets)
        if len(subnets) >= room:
            kept += [replace(pool, subnets=Partial(subnets[: room - 1]))] if room else []
            why = f"only the first {MOST_POOLS_AND_SUBNETS:,} groups and their subnets were judged"
            return tuple(kept), [Gap(why)]
        kept.append(pool)
        room -= 1 + len(subnets)
    return tuple(kept), []
