"""What changed: how a pool's failing instances differ from the rest, and the last day's writes."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta

from checks.judge.check import listed
from checks.judge.events import trail
from checks.model.gap import Gap, Json, known
from checks.model.result import Change, CheckResult
from checks.model.snapshot import Launch, Pool, Snapshot
from checks.model.tags import tags_of

_DAY = timedelta(days=1)
_MOST_WRITES = 10
_SOURCES = ("eks.", "ec2.", "autoscaling.", "iam.", "kms.")
# What a running cluster does all day.
_ROUTINE = (
    "RunInstances",
    "CreateFleet",
    "TerminateInstance",
    "Tags",
    "NetworkInterface",
    "IpAddresses",
    "Volume",
    "SetDesiredCapacity",
    "CreateGrant",
    "RetireGrant",
    "AssumeRole",
)


def what_changed(s: Snapshot) -> tuple[Change, ...]:
    timeline = sorted([*_updates(s), *_writes(s)], key=lambda c: c.when or s.taken, reverse=True)
    return (*(c for pool in s.pools for c in _differences(s, pool)), *timeline[:_MOST_WRITES])


def unread_changes(s: Snapshot) -> Iterator[CheckResult]:
    for writes in (s.events.writes, s.events.iam_writes):
        if isinstance(writes, Gap):
            yield CheckResult("what-changed", "skipped", s.cluster.name, writes.reason)
            return
    if len(writes := known(s.events.writes, [])) >= s.events.most_writes:
        reason = f"only the account's newest {len(writes)} CloudTrail writes were read"
        yield CheckResult("what-changed", "skipped", s.cluster.name, reason)


def _differences(s: Snapshot, pool: Pool) -> Iterator[Change]:
    bad = [i for i in pool.instances if i["InstanceId"] in pool.failing]
    good = [i for i in pool.running if i["InstanceId"] not in pool.failing]
    words = ("that fail", "others")
    if not bad:
        bad = [i for i in good if s.taken - i["LaunchTime"] < _DAY]
        good, words = [i for i in good if i not in bad], ("of the last day", "older ones")
    traits: dict[str, Callable[[Json], str]] = {
        "AMI": lambda i: _image(s, i),
        "launch template version": lambda i: tags_of(i).get("aws:ec2launchtemplate:version", ""),
        "instance profile": lambda i: i.get("IamInstanceProfile", {}).get("Arn", "").split("/")[-1],
        "security groups": lambda i: "+".join(
            sorted(group["GroupId"] for group in i.get("SecurityGroups", ()))
        ),
    }
    if pool.failing:  # new nodes land in other subnets all the time
        traits["subnet"] = lambda i: i.get("SubnetId", "")
    for name, trait in traits.items():
        new, old = _values(bad, trait), _values(good, trait)
        if new and old and not set(new) & set(old):
            yield Change(
                f"In {pool.name}, the {name} differs: {listed(sorted(set(new)))} on the "
                f"{len(new)} {words[0]}; {listed(sorted(set(old)))} on the {len(old)} {words[1]}."
            )
    new, old = (
        _values(instances, lambda i: known(s.events.user_data.get(i["InstanceId"], ""), ""))
        for instances in (bad, good)
    )
    if new and old and new[0] != old[0]:
        lines = len(set(new[0].splitlines()) - set(old[0].splitlines()))
        what = f"{lines} of its lines on a failing instance are not on an older one"
        yield Change(f"In {pool.name}, the user data differs: {what}.")


def _values(instances: Sequence[Json], trait: Callable[[Json], str]) -> list[str]:
    """A terminated instance has lost most of its traits."""
    return list(filter(None, map(trait, instances)))


def _image(s: Snapshot, instance: Json) -> str:
    name = str(instance.get("ImageId", ""))
    if created := known(s.compute.images.get(name, {}), {}).get("CreationDate"):
        day = datetime.fromisoformat(created)
        return f"{name} of {day.day} {day:%B %Y}"
    return name


def _updates(s: Snapshot) -> Iterator[Change]:
    for owner, updates in s.events.updates.items():
        for update in known(updates, []):
            if s.taken - update["createdAt"] < _DAY:
                params = listed(
                    f"{p.get('type')}={p.get('value', '')[:60]}" for p in update.get("params", ())
                )
                what = f"{update['type']} of {owner or s.cluster.name}: {update['status']}"
                yield Change(f"{what} ({params})" if params else what, when=update["createdAt"])


def _writes(s: Snapshot) -> Iterator[Change]:
    names = _resource_names(s)
    events = [*known(s.events.writes, []), *known(s.events.iam_writes, [])]
    for event in {event["EventId"]: event for event in events}.values():
        record = event["Record"]
        is_routine = any(word in event["EventName"] for word in _ROUTINE)
        if is_routine or record.get("errorCode") or not event["EventSource"].startswith(_SOURCES):
            continue
        if resource := trail.mentioned(event, s.cluster.name, names):
            yield Change(
                f"{event['EventName']} on {resource}", trail.actor(event), event["EventTime"]
            )


def _resource_names(s: Snapshot) -> set[str]:
    network = s.network
    tables = known(network.route_tables, [])
    names = trail.launch_names(s) | set(network.security_groups) | set(s.identity.profiles)
    names |= {known(network.vpc, {}).get("VpcId", "")}
    names |= {subnet for pool in s.pools for subnet in pool.subnets}
    names |= {table["RouteTableId"] for table in tables}
    names |= {route.get("NatGatewayId", "") for table in tables for route in table["Routes"]}
    names |= {acl["NetworkAclId"] for acl in known(network.acls, [])}
    names |= {endpoint["VpcEndpointId"] for endpoint in known(network.endpoints, [])}
    names |= {name.rsplit("/", 1)[-1] for name in (*s.identity.roles, *s.compute.keys)}
    for launch in (known(pool.launch, Launch()) for pool in s.pools):
        names |= {launch.image, launch.key_pair}
    return names - {""}
