"""Picks this cluster's events out of an account's CloudTrail."""

import json
import re

from checks.judge.nodes.policies import as_list
from checks.model.gap import Json, known
from checks.model.result import Message
from checks.model.snapshot import Launch, Snapshot


def launch_names(s: Snapshot) -> set[str]:
    """What only this cluster's launches mention. Subnets are shared with other workloads."""
    templates = {known(pool.launch, Launch()).template for pool in s.pools}
    groups = {known(pool.group, {}).get("AutoScalingGroupName", "") for pool in s.pools}
    return (templates | groups) - {""}


def mentioned(event: Json, cluster: str, names: set[str]) -> str:
    """The first of the cluster and `names` that the event's request names."""
    request = json.dumps(event["Record"].get("requestParameters"))
    if cluster and event["Record"].get("eventSource") == "eks.amazonaws.com":
        return cluster if f'"{cluster}"' in request else ""
    # A cluster called "prod" must not claim everything that is tagged env=prod.
    name = re.escape(cluster)
    tagged = (
        rf'cluster/{name}"|(?:cluster-name|KubernetesCluster)", (?:"tag": \d+, )?"value": "{name}"'
    )
    if cluster and re.search(tagged, request, re.I):
        return cluster
    return next((word for word in re.findall(r"[\w+=,.@-]+", request) if word in names), "")


def launch_error(event: Json) -> list[Message]:
    """CreateFleet fails with HTTP 200: its errors count only when nothing was launched."""
    record = event["Record"]
    if code := record.get("errorCode"):
        code = code.removeprefix("Client.").removeprefix("Server.")
        errors = [(code, record.get("errorMessage", ""))]
    else:
        reply = (record.get("responseElements") or {}).get("CreateFleetResponse") or {}
        items = [] if reply.get("fleetInstanceSet") else (reply.get("errorSet") or {}).get("item")
        errors = [(item.get("errorCode"), item.get("errorMessage")) for item in as_list(items)]
    distinct = list(dict.fromkeys(errors))[:3]
    return [Message(text or "", code or "", event["EventName"]) for code, text in distinct]


def is_dry_run(event: Json) -> bool:
    record = event["Record"]
    request = json.dumps(record.get("requestParameters")).lower()
    return "DryRunOperation" in record.get("errorCode", "") or '"dryrun": true' in request


def actor(event: Json) -> str:
    identity = event["Record"].get("userIdentity") or {}
    name = identity.get("arn", "").split(":", 5)[-1].removeprefix("assumed-role/")
    return str(identity.get("invokedBy") or name or event.get("Username", ""))


def launcher(event: Json) -> tuple[str, frozenset[str]]:
    """Who launched for which pool: a success makes up only for a failure of the same."""
    request = json.dumps(event["Record"].get("requestParameters"))
    marks = re.findall(
        r'\blt-[0-9a-f]+|(?:nodepool|provider-aws/role)", [^{}]*?"[vV]alue": "[^"]*', request
    )
    pools = [mark for mark in marks if not mark.startswith("lt-")]
    return actor(event).split("/")[0], frozenset(pools or marks)
