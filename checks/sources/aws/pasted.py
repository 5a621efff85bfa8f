"""What the AWS CLI printed, as a snapshot."""

from collections.abc import Sequence

from checks.model.snapshot import Snapshot
from checks.sources.aws.cli import FORMATS, Reply, understand
from kb.conditions import Lookup

__all__ = ["FORMATS", "Reply", "snapshot_of", "understand"]


def snapshot_of(replies: Sequence[Reply], told: Lookup) -> Snapshot:
    return Snapshot()
