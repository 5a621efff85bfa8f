"""What happened lately: updates, scaling, boots, stacks, CloudTrail and control-plane logs."""

import asyncio
import json
import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from checks.model.gap import Gap, Json, known
from checks.model.snapshot import Events, Pool
from checks.sources.aws.collect.launches import instance_user_data
from checks.sources.aws.reader import Reader, each

_DAY = timedelta(days=1)
_TRAIL_PAGES, _TRAIL_PAGE_SIZE = 4, 50
_LOG_WINDOW = timedelta(hours=1)
_MAX_UPDATES = 100
_MAX_CONSOLES = 6
_MAX_STACKS = 8
_FAILED_STACK = re.compile(r"FAILED|ROLLBACK")
_REJECTED = '?"not mapped" ?"access denied"'
_REFUSED = '{ $.objectRef.subresource = "eviction" && $.responseStatus.code = 429 }'


async def read_events(
    aws: Reader, name: str, eks: Json | Gap, pools: Sequence[Pool], now: datetime
) -> Events:
    by_name = {pool.name: pool for pool in pools}
    owners = [""] * (not isinstance(eks, Gap)) + [p.name for p in pools if p.kind == "managed"]
    # IAM is global, and the commercial partition records its writes in one region.
    iam_region = "" if aws.region.startswith(("cn-", "us-gov-", "eusc-")) else "us-east-1"
    trails = asyncio.gather(
        _trail(aws, "EventName", "RunInstances", now),
        _trail(aws, "EventName", "CreateFleet", now),
        _trail(aws, "ReadOnly", "false", now),
        _trail(aws, "ReadOnly", "false", now, iam_region),
    )
    logs = asyncio.gather(
        _log(aws, eks, "authenticator", "authenticator", _REJECTED, now),
        _log(aws, eks, "audit", "kube-apiserver-audit", _REFUSED, now),
    )
    updates, activities, consoles, user_data, stacks = await asyncio.gather(
        asyncio.gather(*(_updates(aws, name, owner) for owner in owners)),
        each((p.name for p in pools if p.group), lambda p: _activities(aws, by_name[p].group)),
        each(_booting(pools, now), lambda instance: _console(aws, instance)),
        each(_compared(pools), lambda instance: instance_user_data(aws, instance)),
        _failed_stacks(aws, name),
    )
    run, fleet, writes, iam_writes = await trails
    launches = run if isinstance(run, Gap) else fleet if isinstance(fleet, Gap) else run + fleet
    rejections, evictions = await logs
    return Events(
        dict(zip(owners, updates, strict=True)),
        activities,
        consoles,
        user_data,
        stacks,
        launches,
        writes,
        iam_writes,
        rejections,
        evictions,
        _TRAIL_PAGES * _TRAIL_PAGE_SIZE,
    )


async def cluster_stacks(aws: Reader, name: str) -> list[Json] | Gap:
    """The stacks that eksctl names after the cluster, or that bear its name or a part's."""
    stacks = await aws.every(
        "cloudformation:ListStacks", "StackSummaries", StackStatusFilter=_STACK_STATES
    )
    if isinstance(stacks, Gap):
        return stacks
    ours = re.compile(
        rf"eksctl-{re.escape(name)}-(cluster|(nodegroup|addon|fargate)(-.+)?)"
        rf"|{re.escape(name)}(-(cluster|eks|nodes|workers|nodegroup(-.+)?))?"
    )
    return [stack for stack in stacks if name and ours.fullmatch(stack["StackName"])]


# All but DELETE_COMPLETE, of which CloudFormation keeps 90 days.
_STACK_STATES = [
    *(
        f"{action}_{state}"
        for action in ("CREATE", "ROLLBACK", "UPDATE", "UPDATE_ROLLBACK", "IMPORT_ROLLBACK")
        for state in ("IN_PROGRESS", "FAILED", "COMPLETE")
    ),
    *(f"{action}_COMPLETE_CLEANUP_IN_PROGRESS" for action in ("UPDATE", "UPDATE_ROLLBACK")),
    *(f"{action}_IN_PROGRESS" for action in ("DELETE", "IMPORT", "REVIEW")),
    "DELETE_FAILED",
    "IMPORT_COMPLETE",
]


async def _failed_stacks(aws: Reader, name: str) -> dict[str, list[Json] | Gap] | Gap:
    stacks = await cluster_stacks(aws, name)
    if isinstance(stacks, Gap):
        return stacks
    failed = [s["StackName"] for s in stacks if _FAILED_STACK.search(s["StackStatus"])]
    return await each(
        failed[:_MAX_STACKS],
        lambda s: aws.every(
            "cloudformation:DescribeStackEvents", "StackEvents", pages=3, StackName=s
        ),
    )


async def _updates(aws: Reader, cluster: str, nodegroup: str) -> list[Json] | Gap:
    which: Json = {"name": cluster} | ({"nodegroupName": nodegroup} if nodegroup else {})
    ids = await aws.every("eks:ListUpdates", "updateIds", **which)
    if isinstance(ids, Gap):
        return ids
    # The ids come in no order, so the newest is known only once all are read.
    if len(ids) > _MAX_UPDATES:
        return Gap(f"there are {len(ids)} updates, too many to find the newest in time")
    found = await each(ids, lambda u: aws.one("eks:DescribeUpdate", "update", updateId=u, **which))
    gap = next((update for update in found.values() if isinstance(update, Gap)), None)
    return gap or sorted(found.values(), key=lambda update: update["createdAt"], reverse=True)


async def _activities(aws: Reader, group: Json | Gap) -> list[Json] | Gap:
    if isinstance(group, Gap):
        return group
    return await aws.every(
        "autoscaling:DescribeScalingActivities",
        "Activities",
        pages=1,
        AutoScalingGroupName=group["AutoScalingGroupName"],
        MaxRecords=20,
    )


def _booting(pools: Sequence[Pool], now: datetime) -> list[str]:
    """Two failing instances of each pool, then the newest of pools that EKS does not vouch for."""
    failing, newest = [], []
    for pool in pools:
        failing += [i["InstanceId"] for i in pool.instances if i["InstanceId"] in pool.failing][:2]
        if not pool.failing and not pool.has_joined:
            newest += [i["InstanceId"] for i in pool.running[:1] if now - i["LaunchTime"] < _DAY]
    return (failing + newest)[:_MAX_CONSOLES]


def _compared(pools: Sequence[Pool]) -> list[str]:
    """One failing and one other instance of each pool, whose user data may differ."""
    ids = []
    for pool in pools:
        running = [instance["InstanceId"] for instance in pool.running]
        bad = [i for i in running if i in pool.failing]
        good = [i for i in running if i not in pool.failing]
        ids += [bad[0], good[-1]] if bad and good else []
    return ids


async def _console(aws: Reader, instance: str) -> str | Gap:
    output = await aws.one(
        "ec2:GetConsoleOutput", "Output", optional=True, InstanceId=instance, Latest=True
    )
    if not known(output, ""):  # only Nitro instances have `Latest`
        output = await aws.one("ec2:GetConsoleOutput", "Output", optional=True, InstanceId=instance)
    return output or Gap("the instance has no console output yet")


async def _trail(
    aws: Reader, key: str, value: str, now: datetime, region: str = ""
) -> list[Json] | Gap:
    events = await aws.every(
        "cloudtrail:LookupEvents",
        "Events",
        pages=_TRAIL_PAGES,
        region=region,
        LookupAttributes=[{"AttributeKey": key, "AttributeValue": value}],
        StartTime=now - _DAY,
        MaxResults=_TRAIL_PAGE_SIZE,
    )
    if isinstance(events, Gap):
        return events
    try:
        return [event | {"Record": json.loads(event["CloudTrailEvent"])} for event in events]
    except (KeyError, ValueError):
        return Gap("cloudtrail:LookupEvents gave an event that could not be read")


async def _log(
    aws: Reader, eks: Json | Gap, kind: str, stream: str, pattern: str, now: datetime
) -> list[Json] | Gap:
    if isinstance(eks, Gap):
        return eks
    setups = (eks.get("logging") or {}).get("clusterLogging") or ()
    if not any(setup.get("enabled") and kind in setup.get("types", ()) for setup in setups):
        return Gap(f"the {kind} log is off")
    return await aws.every(
        "logs:FilterLogEvents",
        "events",
        logGroupName=f"/aws/eks/{eks['name']}/cluster",
        logStreamNamePrefix=stream,
        filterPattern=pattern,
        startTime=int((now - _LOG_WINDOW).timestamp() * 1000),
    )
