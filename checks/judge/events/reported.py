"""What AWS already knows. These outcomes carry AWS's own words, for the text engine to explain."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from checks.judge.check import Outcome, check, each_pool, fail, listed, ok, the_cluster, warn
from checks.judge.events import trail
from checks.model.gap import Gap, Json, Undecided, is_absent, known, need
from checks.model.result import Message
from checks.model.snapshot import LAUNCH_FAULTS, Pool, Snapshot

_FRESH = timedelta(hours=1)
_STILL_REJECTED = timedelta(minutes=10)
_STUCK_DRAIN = timedelta(minutes=10)
_CONSOLE_TAIL = 64_000


def _said(
    lead: str, messages: Sequence[Message], *, sure: bool = True, rule: str | None = None
) -> Outcome:
    quote = " ".join(" ".join(map(str, messages)).replace("`", "'").split())
    return Outcome("fail" if sure else "warn", f"{lead}: {quote}", rule, messages=tuple(messages))


def _issues(issues: list[Json], code: str = "code", message: str = "message") -> list[Message]:
    return [Message(issue.get(message, ""), issue.get(code, "")) for issue in issues]


def _at(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


@check("cluster-health", the_cluster, "cluster-health-issue", "cluster-create-failed")
def cluster_health(s: Snapshot, name: str) -> Outcome:
    cluster = need(s.eks)
    seen = f"{name} is {cluster['status']}"
    if issues := (cluster.get("health") or {}).get("issues"):
        return _said(f"{seen}, and EKS reports", _issues(issues))
    if cluster["status"] == "FAILED":
        return fail(f"{seen}.", "cluster-create-failed")
    is_usable = cluster["status"] in ("ACTIVE", "UPDATING")
    return ok(f"{seen}, with no health issue.") if is_usable else warn(f"{seen}.", "")


@check("nodegroup-health", each_pool, "nodegroup-degraded", "nodegroup-create-failed")
def nodegroup_health(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed":
        return None
    status = pool.nodegroup["status"]
    rule = "nodegroup-create-failed" if status == "CREATE_FAILED" else None
    if pool.issues:
        return _said(f"{pool.name} is {status}, and EKS reports", _issues(pool.issues), rule=rule)
    if status in ("CREATE_FAILED", "DEGRADED", "DELETE_FAILED"):
        return fail(f"{pool.name} is {status}.", rule)
    return ok(f"{pool.name} is {status}, with no health issue.")


def each_addon(s: Snapshot) -> Iterator[tuple[str, Json | Gap, None]]:
    addons = {s.cluster.name: s.addons} if isinstance(s.addons, Gap) else s.addons
    for name, addon in addons.items():
        yield name, addon, None


@check("addon-health", each_addon, "addon-degraded")
def addon_health(s: Snapshot, found: Json | Gap) -> Outcome:
    addon = need(found)
    seen = f"The add-on {addon['addonName']} is {addon['status']}"
    is_bad = addon["status"] == "DEGRADED" or "FAILED" in addon["status"]
    if issues := (addon.get("health") or {}).get("issues"):
        said = _said(f"{seen}, and EKS reports", _issues(issues), sure=is_bad)
        return replace(said, values={"addon": addon["addonName"]})
    return fail(f"{seen}.", addon=addon["addonName"]) if is_bad else ok(f"{seen}.")


@check("cluster-update", the_cluster, "cluster-health-issue")
def cluster_update(s: Snapshot, name: str) -> Outcome:
    need(s.eks)
    return _last_update(s, name, need(s.events.updates[""]))


@check("nodegroup-update", each_pool, "nodegroup-update-failed")
def nodegroup_update(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed":
        return None
    return _last_update(s, pool.name, need(s.events.updates[pool.name]))


def _last_update(s: Snapshot, name: str, updates: list[Json]) -> Outcome:
    if not updates or updates[0]["status"] != "Failed":
        return ok(f"The last update of {name}, if any, did not fail.")
    last = updates[0]
    return _said(
        f"The {last['type']} of {name} at {_at(last['createdAt'])} failed",
        _issues(last.get("errors", []), "errorCode", "errorMessage")
        or [Message("no reason is given")],
        sure=s.taken - last["createdAt"] < timedelta(days=1),
    )


@check("scaling-activities", each_pool, "asg-launch-failed")
def scaling_activities(s: Snapshot, pool: Pool) -> Outcome | None:
    if not pool.group:
        return None
    activities = need(s.events.activities[pool.name])
    launches = [a for a in activities if a.get("Description", "").startswith("Launching")]
    last = max(launches, key=lambda activity: activity["StartTime"], default=None)
    if not last or last["StatusCode"] not in ("Failed", "Cancelled"):
        return ok(f"The last launch of {pool.name}, if any, did not fail.")
    return _said(
        f"The last launch of {pool.name}, at {_at(last['StartTime'])}, failed",
        [Message(last.get("StatusMessage") or last["Description"])],
        sure=pool.shortfall > 0 or pool.is_troubled,
    )


@check("instance-state", each_pool, "instance-ended-at-launch")
def instance_state(s: Snapshot, pool: Pool) -> Outcome | None:
    for instance in pool.instances:
        reason = instance.get("StateReason", {})
        if reason.get("Code", "").startswith(LAUNCH_FAULTS):
            is_overcome = any(i["LaunchTime"] > instance["LaunchTime"] for i in pool.running)
            lead = f"EC2 ended {instance['InstanceId']} of {pool.name} at launch"
            return _said(
                lead, [Message(reason.get("Message") or reason["Code"])], sure=not is_overcome
            )
    return ok(f"EC2 ended no instance of {pool.name} at launch.") if pool.instances else None


def each_console(s: Snapshot) -> Iterator[tuple[str, tuple[str, Pool], Pool]]:
    for pool in s.pools:
        for instance in pool.instances:
            if (name := instance["InstanceId"]) in s.events.consoles:
                yield name, (name, pool), pool


@check("console-output", each_console)
def console_output(s: Snapshot, subject: tuple[str, Pool]) -> Outcome:
    name, pool = subject
    return Outcome(
        "fail" if name in pool.failing or pool.is_troubled else "warn",
        f"The console output of {name} shows",
        values={"instance": name},
        messages=(Message(need(s.events.consoles[name])[-_CONSOLE_TAIL:]),),
    )


def each_stack(s: Snapshot) -> Iterator[tuple[str, tuple[str, list[Json] | Gap], None]]:
    stacks = s.events.stacks
    found = {s.cluster.name: stacks} if isinstance(stacks, Gap) else stacks
    for name, events in (found or {s.cluster.name: []}).items():
        yield name, (name, events), None


@check("stack-events", each_stack, "cloudformation-stack-failed")
def stack_events(s: Snapshot, subject: tuple[str, list[Json] | Gap]) -> Outcome:
    name, events = subject[0], need(subject[1])
    if not events:
        return ok("No CloudFormation stack of the cluster has failed.")
    failures = []
    for event in events:  # newest first, back to the start of the last operation
        reason = event.get("ResourceStatusReason", "")
        if event["ResourceStatus"].endswith("FAILED") and "cancelled" not in reason:
            failures.append(f"{event['LogicalResourceId']} {event['ResourceStatus']}: {reason}")
        if reason == "User Initiated" and failures:
            break
    is_current = s.taken - events[0]["Timestamp"] < timedelta(days=1) or is_absent(s.eks)
    first = failures[-1] if failures else events[0]["ResourceStatus"]
    said = _said(f"The stack {name} failed", [Message(first)], sure=is_current)
    return replace(said, values={"stack": name})


@check("launch-calls", the_cluster, "launch-call-refused")
def launch_calls(s: Snapshot, name: str) -> Outcome:
    names = trail.launch_names(s)
    calls = [e for e in need(s.events.launches) if trail.mentioned(e, name, names)]
    last_of_each: dict[object, Json] = {}
    for event in sorted(calls, key=lambda e: e["EventTime"], reverse=True):
        if not trail.is_dry_run(event):
            last_of_each.setdefault(trail.launcher(event), event)
    for event in last_of_each.values():
        if error := trail.launch_error(event):
            lead = f"CloudTrail shows a launch by {trail.actor(event)} at {_at(event['EventTime'])}"
            is_current = s.taken - event["EventTime"] < _FRESH or is_absent(s.eks)
            # Auto Scaling tries other zones and types by itself; scaling-activities has its result.
            is_retried = "amazonaws.com" in trail.actor(event)
            return _said(f"{lead} that failed", error, sure=is_current and not is_retried)
    return ok("CloudTrail's newest launch calls hold no lasting failure for this cluster.")


def _log(lines: list[Json] | Gap, command: str) -> list[Json]:
    if isinstance(lines, Gap):
        raise Undecided(lines.reason if lines.absent else f"{lines.reason}; run `{command}`")
    return lines


@check("authenticator-log", the_cluster, "node-role-not-mapped")
def authenticator_log(s: Snapshot, _: str) -> Outcome:
    lines = _log(s.events.rejections, "kubectl -n kube-system get configmap aws-auth -o yaml")
    roles = {known(arn, "").rsplit("/", 1)[-1] for arn in s.identity.node_roles.values()} - {""}
    for line in sorted(lines, key=lambda line: line["timestamp"], reverse=True):
        for role in roles.intersection(re.findall(r"[\w+=,.@-]+", line["message"])):
            age = timedelta(seconds=s.taken.timestamp() - line["timestamp"] / 1000)
            return fail(
                f"The authenticator rejected {role} {age.seconds // 60} minutes ago.",
                doubt="It has not since." if age > _STILL_REJECTED else "",
            )
    return ok("The authenticator rejected no known node role in the last hour.")


@check("evictions", the_cluster, "pod-eviction-blocked")
def evictions(s: Snapshot, _: str) -> Outcome:
    refused = defaultdict(list)
    for line in _log(s.events.evictions, "kubectl get poddisruptionbudgets -A"):
        pod = json.loads(line["message"])["objectRef"]
        refused[f"{pod.get('namespace')}/{pod.get('name')}"].append(line["timestamp"] / 1000)
    # A budget refuses for a while in every healthy drain.
    stuck = {
        pod: max(times)
        for pod, times in refused.items()
        if max(times) - min(times) >= _STUCK_DRAIN.total_seconds()
    }
    if not stuck:
        return ok("No eviction was refused for long in the last hour.")
    is_over = s.taken.timestamp() - max(stuck.values()) > _STUCK_DRAIN.total_seconds()
    return fail(
        f"The API server refused to evict {listed(stuck)} for over 10 minutes.",
        doubt="The attempts have stopped." if is_over else "",
    )
