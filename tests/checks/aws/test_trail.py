"""CloudTrail's records, in the shapes that EC2 writes them."""

import asyncio
from types import SimpleNamespace

import pytest
from botocore.session import get_session

from checks.judge.events.changes import unread_changes
from checks.judge.events.trail import launch_calls
from checks.model.aws.events import Events
from checks.model.gap import Gap, Partial
from checks.model.snapshot import Snapshot
from checks.model.target import Cluster
from checks.sources.aws import reader
from checks.sources.aws.collect.trail import read_trail
from checks.sources.aws.mappers.fields import many
from checks.sources.aws.mappers.trail import call
from tests.loopback.aws_shapes import ago, event

DENIED = {"errorCode": "Client.UnauthorizedOperation", "errorMessage": "You are not authorized."}
ALLOWED = {"errorCode": "Client.DryRunOperation", "errorMessage": "Request would have succeeded."}
THROTTLED = {"errorCode": "Client.RequestLimitExceeded", "errorMessage": "Request limit exceeded."}


def marks(pool, node_class="default", cluster="shop"):
    return {
        f"kubernetes.io/cluster/{cluster}": "owned",
        "karpenter.sh/nodepool": pool,
        "karpenter.k8s.aws/ec2nodeclass": node_class,
    }


def reply(*codes):
    """XML turned into JSON: an empty set is an empty string, and a list of one is its item."""
    items = [{"errorCode": code, "errorMessage": f"{code} {n}"} for n, code in enumerate(codes)]
    errors = {"item": items if items[1:] else items[0]} if codes else ""
    instances = "" if codes else {"item": {"instanceIds": {"item": "i-0a1b2c3d4e5f60718"}}}
    body = {"fleetInstanceSet": instances, "errorSet": errors}
    return {"responseElements": {"CreateFleetResponse": body}}


def fleet(minutes, tags, record, by="", **more):
    listed = [{"Value": v, "tag": n, "Key": k} for n, (k, v) in enumerate(tags.items(), 1)]
    request = {"TagSpecification": [{"ResourceType": "instance", "tag": 1, "Tag": listed}], **more}
    return event(
        "CreateFleet", {"CreateFleetRequest": request}, minutes, "role/karpenter", by=by, **record
    )


def dry_run(minutes, record, node_class="default"):
    """The record of RunInstances does not hold the flag."""
    tags = [{"key": key, "value": value} for key, value in marks("", node_class).items()]
    request = {"tagSpecificationSet": {"items": [{"resourceType": "instance", "tags": tags}]}}
    return event("RunInstances", request, minutes, "role/karpenter", **record)


FULL, WEB, GPU = reply("VcpuLimitExceeded"), marks("web"), marks("gpu")
AUTO = {"eks:eks-cluster-name": "shop", "eks:kubernetes-node-pool-name": "system"}
CASES = {
    "another pool's success": ("fail", "VcpuLimit", fleet(1, WEB, reply()), fleet(2, GPU, FULL)),
    "its own success": ("pass", "", fleet(1, GPU, reply()), fleet(2, GPU, FULL)),
    "another cluster": ("pass", "", fleet(1, marks("gpu", cluster="shop-2"), FULL)),
    "long ago": ("warn", "", fleet(200, GPU, FULL)),
    "throttled": ("warn", "", fleet(1, GPU, THROTTLED)),
    "one error among many alike": ("fail", "VcpuLimit", fleet(1, GPU, reply(*["Unsupported"] * 5, "VcpuLimitExceeded"))),
    "Auto Mode": ("fail", "eks.amazonaws.com", fleet(1, AUTO, DENIED, "eks.amazonaws.com")),
    "Auto Scaling retries": ("warn", "", fleet(1, WEB, FULL, "autoscaling.amazonaws.com")),
    "behind Auto Scaling's": ("fail", "karpenter", fleet(1, WEB, FULL, "autoscaling.amazonaws.com"), fleet(2, GPU, FULL)),
    "a fleet's own try": ("pass", "", fleet(1, GPU, DENIED, "ec2fleet.amazonaws.com"), fleet(1.02, GPU, reply())),
    "a fleet's try after its success": ("warn", "", fleet(1, GPU, DENIED, "ec2fleet.amazonaws.com"), fleet(9, GPU, reply())),
    "allowed dry runs": ("pass", "", dry_run(1, ALLOWED), fleet(1, marks(""), ALLOWED, DryRun=True)),
    "a dry run is no launch": ("fail", "VcpuLimit", fleet(1, marks(""), ALLOWED, DryRun=True), fleet(2, GPU, FULL)),
    "a refused dry run": ("fail", "node class default", fleet(1, marks(""), DENIED, DryRun=True)),
    "refused beside an allowed call": ("fail", "dry run", fleet(1, marks(""), ALLOWED, DryRun=True), dry_run(2, DENIED)),
    "refused beside an allowed class": ("fail", "class gpu", dry_run(1, ALLOWED), dry_run(2, DENIED, "gpu")),
    "refused, then allowed": ("pass", "", dry_run(1, ALLOWED), dry_run(2, DENIED)),
    "refused, then launched": ("pass", "", fleet(1, WEB, reply()), dry_run(2, DENIED)),
    "a dry run with a new profile": ("warn", "", dry_run(1, {"errorCode": "Client.InvalidParameterValue"})),
}  # fmt: skip


def judged(launches):
    s = Snapshot(Cluster("shop", "", ""), ago(minutes=0), events=Events(launches=launches))
    return launch_calls.run(s)[0].result


@pytest.mark.parametrize("name", CASES)
def test_only_a_lasting_failure_of_a_launch_fails(name):
    status, quote, *records = CASES[name]
    result = judged(many(call, records))
    assert (result.status, quote in result.detail) == (status, True), result


@pytest.mark.parametrize(("record", "status"), [(FULL, "fail"), (reply(), "skipped")])
def test_a_history_that_was_cut_short_can_fail_but_not_pass(record, status):
    assert judged(Partial(many(call, [fleet(1, GPU, record)]), Gap("busy"))).status == status


@pytest.mark.parametrize(("minutes", "status"), [(5, "skipped"), (90, "pass")])
def test_a_busy_trail_says_what_was_not_read(world, monkeypatch, minutes, status):
    monkeypatch.setattr(reader, "_CLOUDTRAIL_PAUSE", 0)
    world.stubs["cloudtrail:LookupEvents"] = lambda request: {
        "Events": [event("RunInstances", {}, minutes)],
        "NextToken": request.get("NextToken", "") + "more",
    }
    checks = world.check().checks
    assert [each.status for each in checks if each.check == "launch-calls"] == [status]
    notes = [each.detail for each in checks if each.check == "what-changed"]
    assert ["IAM writes before" in note for note in notes] == [False, True]


@pytest.mark.parametrize("partition", get_session().get_data("endpoints")["partitions"], ids=lambda p: p["partition"])  # fmt: skip
def test_iams_writes_are_looked_up_within_the_partition_where_iam_is(partition):
    asked = set()

    async def newest(*_, region, **__):
        asked.add(region)
        return [], False

    aws = SimpleNamespace(region=max(partition["regions"]), newest=newest)
    asyncio.run(read_trail(aws, ago(minutes=0)))
    iam = partition["services"].get("iam", {})
    own = iam.get("endpoints", {}).get(iam.get("partitionEndpoint"), {}).get("credentialScope")
    [home] = asked - {""}
    assert home == own["region"] if own else home in partition["regions"]


def test_one_reason_for_unread_writes_is_given_once():
    denied = Partial((), Gap("denied"))
    assert len([*unread_changes(Snapshot(events=Events(writes=denied, iam_writes=denied)))]) == 1
