"""What happened lately: updates, scaling, boots, stacks, CloudTrail and control-plane logs."""

import asyncio
import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from checks.model.aws.eks import ControlPlane
from checks.model.aws.events import RECENT, Activity, Events, Refusal, StackEvent
from checks.model.aws.pools import Pool, ScalingGroup
from checks.model.gap import Gap, Json, Many, Partial, known, seen
from checks.sources.aws.collect.launches import instance_user_data
from checks.sources.aws.collect.trail import read_trail
from checks.sources.aws.collect.updates import read_updates
from checks.sources.aws.mappers import events
from checks.sources.aws.mappers.fields import Fields, many, newest_first
from checks.sources.aws.reader import Reader, each

_BOOT = timedelta(minutes=3)
_LOG_WINDOW = timedelta(hours=1)
_MAX_ACTIVITIES = 50
_MAX_CONSOLES = 6
_MAX_STACKS = 8
_FAILED_STACK = re.compile(r"FAILED|ROLLBACK")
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
_REJECTED = '?"not mapped" ?"access denied"'
_REFUSED = '{ $.objectRef.subresource = "eviction" && $.responseStatus.code = 429 }'


async def read_events(
    aws: Reader, name: str, eks: ControlPlane | Gap, pools: Sequence[Pool], now: datetime
) -> Events:
    groups = {pool.name: pool.group for pool in pools if pool.group is not None}
    trail = asyncio.create_task(read_trail(aws, now))
    logs = asyncio.gather(
        _log(aws, eks, "authenticator", "authenticator", _REJECTED, now, events.rejection),
        _log(aws, eks, "audit", "kube-apiserver-audit", _REFUSED, now, events.eviction),
    )
    (own_updates, updates), activities, consoles, user_data, stacks = await asyncio.gather(
        read_updates(aws, name, eks, pools),
        each(groups, lambda pool: _activities(aws, groups[pool])),
        each(_booting(pools, now), lambda instance: _console(aws, instance)),
        each(_compared(pools), lambda instance: instance_user_data(aws, instance)),
        _failed_stacks(aws, name),
    )
    return Events(
        own_updates,
        updates,
        activities,
        consoles,
        user_data,
        stacks,
        *await trail,
        *await logs,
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


async def _failed_stacks(aws: Reader, name: str) -> dict[str, Many[StackEvent]] | Gap:
    stacks = await cluster_stacks(aws, name)
    if isinstance(stacks, Gap):
        return stacks

    async def read(stack: str) -> Many[StackEvent]:
        call = "cloudformation:DescribeStackEvents"
        found = await aws.every(call, "StackEvents", pages=3, StackName=stack)
        return many(events.stack_event, found)

    failed = [s["StackName"] for s in stacks if _FAILED_STACK.search(s["StackStatus"])]
    return await each(failed[:_MAX_STACKS], read)


async def _activities(aws: Reader, group: ScalingGroup | Gap) -> Many[Activity]:
    if isinstance(group, Gap):
        return Partial((), group)
    found, is_cut = await aws.newest(
        "autoscaling:DescribeScalingActivities",
        "Activities",
        pages=1,
        AutoScalingGroupName=group.id,
        MaxRecords=_MAX_ACTIVITIES,
    )
    activities = newest_first(many(events.activity, found), lambda activity: activity.started)
    rest = Gap(f"only the newest {len(seen(activities))} activities of {group.id} were read")
    return Partial(seen(activities), rest) if is_cut else activities


def _booting(pools: Sequence[Pool], now: datetime) -> list[str]:
    """Two failing instances of each pool, then the newest of pools whose launch made no node."""
    failing, newest = [], []
    for pool in pools:
        failing += [i.id for i in seen(pool.instances) if i.id in pool.failing][:2]
        if pool.running and not pool.failing and not pool.is_proven:
            age = now - known(pool.running[0].launched, now)
            if age < RECENT and not (pool.has_joined and age < _BOOT):
                newest.append(pool.running[0].id)
    return (failing + newest)[:_MAX_CONSOLES]


def _compared(pools: Sequence[Pool]) -> list[str]:
    """One failing and one other instance of each pool, whose user data may differ."""
    ids = []
    for pool in pools:
        running = [instance.id for instance in pool.running]
        bad = [i for i in running if i in pool.failing]
        good = [i for i in running if i not in pool.failing]
        ids += [bad[0], good[-1]] if bad and good else []
    return ids


async def _console(aws: Reader, instance: str) -> str | Gap:
    output = await aws.one(
        "ec2:GetConsoleOutput", "Output", optional=True, InstanceId=instance, Latest=True
    )
    if not _is_written(output):  # only Nitro instances have `Latest`
        output = await aws.one("ec2:GetConsoleOutput", "Output", optional=True, InstanceId=instance)
    is_empty = not isinstance(output, Gap) and not _is_written(output)
    return Gap("the instance has no console output yet") if is_empty else output


def _is_written(console: str | Gap | None) -> bool:
    return isinstance(console, str) and bool(console.strip("\0 \r\n"))


async def _log(
    aws: Reader,
    eks: ControlPlane | Gap,
    kind: str,
    stream: str,
    pattern: str,
    now: datetime,
    mapper: Callable[[Fields], Refusal | None],
) -> Many[Refusal]:
    if isinstance(eks, Gap):
        return Partial((), eks)
    if kind not in seen(eks.logs):
        return Partial((), Gap(f"the {kind} log is off"))
    lines = await aws.every(
        "logs:FilterLogEvents",
        "events",
        logGroupName=f"/aws/eks/{eks.id}/cluster",
        logStreamNamePrefix=stream,
        filterPattern=pattern,
        startTime=int((now - _LOG_WINDOW).timestamp() * 1000),
    )
    return many(mapper, lines)
