"""Picks this cluster's calls out of an account's CloudTrail."""

from checks.model.aws.events import Call
from checks.model.snapshot import Snapshot


def launch_names(s: Snapshot) -> set[str]:
    """What only this cluster's launches mention. Subnets are shared with other workloads."""
    templates = {pool.known_launch.template.id for pool in s.pools}
    return (templates | {pool.known_group.id for pool in s.pools}) - {""}


def mentioned(call: Call, cluster: str, names: set[str]) -> str:
    """The first of the cluster and `names` that the call's request names."""
    if cluster and cluster in call.clusters:
        return cluster
    return next((word for word in call.words if word in names), "")
