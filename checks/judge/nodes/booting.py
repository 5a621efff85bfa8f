"""What a pool's user data makes its nodes ask of AWS, and the name that they go by."""

import re

from checks.judge.boot.reading.shell import calls_in
from checks.judge.boot.reading.text import (
    seen_user_data,
    uncommented,
)
from checks.model.aws.pools import Pool
from checks.model.symbols import UNKNOWN

_BY_ID = re.compile(r"""InstanceIdNodeName["']?\s*:\s*true""")
_MAYBE_BY_ID = re.compile("InstanceIdNodeName|hostname-override|⟦\\?")


def asks_eks(pool: Pool) -> bool:
    """Whether bootstrap.sh is left to get the endpoint from DescribeCluster."""
    text = seen_user_data(pool)
    calls = calls_in(text) if "APISERVER_ENDPOINT" not in text else ()
    return bool(calls) and all(e.is_whole and "--apiserver-endpoint" not in e.words for e in calls)


def goes_by_id(pool: Pool) -> bool:
    """Whether nodeadm is seen to name its nodes by their instance ids."""
    return bool(_BY_ID.search(uncommented(seen_user_data(pool))))


def may_go_by_id(pool: Pool) -> bool:
    return bool(_MAYBE_BY_ID.search(seen_user_data(pool, UNKNOWN)))
