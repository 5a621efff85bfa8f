"""What the AWS CLI printed, as a snapshot."""

from collections.abc import Sequence
from datetime import UTC, datetime

from checks.model.gap import Gap
from checks.model.snapshot import Compute, Events, Identity, Network, Snapshot
from checks.model.target import Cluster
from checks.sources.aws.cli import FORMATS, Reply, understand
from kb.conditions import Lookup

__all__ = ["FORMATS", "Reply", "snapshot_of", "understand"]


def snapshot_of(replies: Sequence[Reply], told: Lookup) -> Snapshot:
    g = Gap("not shown")
    return Snapshot(
        Cluster("", "", ""),
        datetime.now(UTC),
        g,
        g,
        (),
        (),
        Network(g, g, g, g, g, g, {}, g, g, g, g, g),
        Identity({}, {}, {}, {}, g, g),
        Compute({}, {}, {}, {}, {}, {}, {}, g),
        Events({}, {}, {}, {}, g, g, g, g, g, g, 0),
    )
