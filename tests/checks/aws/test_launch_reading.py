"""What is read of pools and their launches, and what a pass on it may rule out."""

from dataclasses import replace

import pytest

from bot.diagnosis.live.checks import Target
from checks.judge import CHECKS, judge, ruled_out
from checks.model.aws.compute import Compute, Image, InstanceType
from checks.model.aws.eks import ControlPlane, Sizes, Update
from checks.model.aws.events import Activity, StackEvent
from checks.model.aws.launches import PLAIN, Volume
from checks.model.aws.network import Network, Subnet
from checks.model.aws.pools import Instance, Pool, ScalingGroup
from checks.model.aws.quotas import types_of
from checks.model.aws.tags import Resource
from checks.model.gap import ById, Gap
from checks.sources.aws.mappers import eks, launches, network, pools
from checks.sources.aws.mappers.fields import Fields, many
from tests.checks.judge.cases.events import after
from tests.checks.judge.models import TEMPLATE, ago, having, index, web
from tests.loopback import aws_shapes
from tests.loopback.aws_shapes import tags

BY_NAME = {check.name: check for check in CHECKS}
SHORT = {"nodegroup": {"sizes": Sizes(0, 2, 2)}, "pool": {"instances": ()}}


def statuses(check, snapshot):
    return [each.result.status for each in BY_NAME[check].run(snapshot)]


def of(report, check):
    return [each for each in report.checks if each.check == check]


@pytest.mark.parametrize(
    ("name", "marks", "user_data", "is_presumed"),
    [
        ("access", {"kubernetes.io/cluster/ci": "shared"}, "yum install -y kubectl", True),
        ("access", {"kubernetes.io/cluster/ci": "shared"}, Gap("denied"), True),
        ("ci-bastion", {"kubernetes.io/cluster/ci": "owned"}, "", True),
        ("ci-workers", {"kubernetes.io/cluster/ci": "shared"}, "", False),
        ("ci-blue", {"kubernetes.io/cluster/ci": "owned"}, "", False),
        ("runners", {"kubernetes.io/cluster/ci": "shared"}, "/etc/eks/bootstrap.sh ci", False),
        ("runners", {"kubernetes.io/cluster/ci": "shared", "k8s.io/cluster-autoscaler/ci": ""}, "", False),
    ],
)  # fmt: skip
def test_the_clusters_tag_alone_does_not_make_a_group_nodes(name, marks, user_data, is_presumed):
    group = launches.scaling_group(Fields({"AutoScalingGroupName": name, "Tags": tags(marks)}))
    assert (
        pools.self_managed(group, replace(PLAIN, user_data=user_data), ()).presumed == is_presumed
    )


def test_a_bastions_group_fails_nothing_unless_it_is_asked_about(world):
    name = world.self_managed("access", IamInstanceProfile={"Name": world.make_profile(role=False)})
    marks = tags({f"kubernetes.io/cluster/{world.name}": "shared"})
    world.amend(
        "autoscaling:DescribeAutoScalingGroups", "AutoScalingGroups", lambda g: g.update(Tags=marks)
    )
    world.amend(
        "ec2:DescribeLaunchTemplateVersions",
        "LaunchTemplateVersions",
        lambda version: version["LaunchTemplateData"].pop("UserData"),
    )
    assert [each for each in world.check().checks if each.status == "fail"] == []
    assert world.check(Target(world.name, nodegroup=name)).findings


def test_instances_that_could_not_be_listed_are_not_taken_for_none(world):
    world.nodegroup["scalingConfig"] = {"minSize": 1, "desiredSize": 2, "maxSize": 3}
    world.stubs["ec2:DescribeInstances"] = lambda request: (
        "Throttling" if "tag:eks:" in str(request) else {"Reservations": []}
    )
    report = world.check()
    assert [each.status for each in (*of(report, "pools"), *of(report, "instance-state"))] == [
        "skipped"
    ] * 2


def test_the_loss_of_the_template_that_eks_wrote_is_seen(world):
    world.nodegroup["resources"] = {"autoScalingGroups": [{"name": world.self_managed()}]}
    world.stubs["ec2:DescribeLaunchTemplateVersions"] = "InvalidLaunchTemplateId.NotFound"
    report = world.check(Target(world.name, nodegroup="web"))
    assert [each.status for each in of(report, "launch-template")] == ["fail"]


def test_the_key_pair_for_remote_access_is_not_cleared_before_a_template_exists(world):
    world.nodegroup["remoteAccess"] = {"ec2SshKey": "gone"}
    assert [each.status for each in of(world.check(), "key-pair")] == ["skipped"]


def test_long_histories_of_updates_share_one_budget_and_troubled_groups_come_first(world):
    for number in range(4):
        world.add_nodegroup(f"old-{number}")
    world.stubs["eks:ListUpdates"] = {"updateIds": [str(n) for n in range(50)]}
    done = {"type": "ConfigUpdate", "status": "Successful", "createdAt": aws_shapes.ago(days=9)}
    world.stubs["eks:DescribeUpdate"] = {"update": done}
    world.stubs["eks:DescribeNodegroup"] = lambda request: {
        "nodegroup": {
            "nodegroupName": (name := request["nodegroupName"]),
            "status": "DEGRADED" if name == "old-3" else "ACTIVE",
        }
    }
    results = of(world.check(), "nodegroup-update")
    assert world.calls["eks:DescribeUpdate"] == 100
    assert [each.resource for each in results if each.status == "pass"] == ["old-3"]
    assert all("--nodegroup" in each.detail for each in results if each.status != "pass")


def test_a_change_of_size_does_not_hide_an_upgrade_that_failed():
    resized = Update("ConfigUpdate", "Successful", ago(hours=1))
    for hours, status in ((2, "warn"), (50, "pass")):
        history = (resized, Update("VersionUpdate", "Failed", ago(hours=hours)))
        assert statuses("nodegroup-update", after(updates={"web": history})) == [status]


@pytest.mark.parametrize(
    ("last", "pool", "status"),
    [
        (Activity(True, False, is_under_way=True), web(), "warn"),
        (Activity(True, False), web(**SHORT), "warn"),
        (Activity(True, False), web(), "pass"),
    ],
)
def test_a_failed_launch_is_over_once_one_has_succeeded_and_the_group_is_full(last, pool, status):
    history = (last, Activity(True, True, "no room", ago(minutes=2)))
    assert statuses("scaling-activities", after(pool, activities={"web": history})) == [status]


def test_activities_that_do_not_reach_back_to_a_launch_clear_nothing(world):
    ended = {"ActivityId": "a", "AutoScalingGroupName": world.self_managed(), "Cause": "scale-in"}
    ended |= {"Description": "Terminating", "StartTime": ago(minutes=1), "StatusCode": "Successful"}
    world.stubs["autoscaling:DescribeScalingActivities"] = {"Activities": [ended], "NextToken": "x"}
    assert [each.status for each in of(world.check(), "scaling-activities")] == ["skipped"]


def on_quota(pool, *running):
    instances = many(launches.instance, [{"InstanceType": "p5.48xlarge", "CpuOptions": {"CoreCount": 96, "ThreadsPerCore": 2}} | each for each in running])  # fmt: skip
    types = index(InstanceType("p5.48xlarge", vcpus=192))
    quotas = ById({"L-417A185B": 192})
    compute = Compute(types=types, quotas=quotas, region_instances=instances)
    return statuses("vcpu-quota", having(pool, compute=compute))


GPUS = web(types=("p5.48xlarge",), **SHORT)
TARGET = {"CapacityReservationTarget": {"CapacityReservationId": "cr-1"}}


@pytest.mark.parametrize(
    ("running", "status"),
    [
        ({}, "fail"),
        ({"CapacityReservationSpecification": TARGET}, "fail"),
        ({"InstanceLifecycle": "capacity-block", "CapacityReservationSpecification": TARGET}, "pass"),
        ({"InstanceLifecycle": "spot"}, "pass"),
        ({"Placement": {"Tenancy": "host"}}, "pass"),
    ],
)  # fmt: skip
def test_only_on_demand_instances_use_up_the_on_demand_quota(running, status):
    assert on_quota(GPUS, running) == [status]


@pytest.mark.parametrize(
    ("data", "status"),
    [
        ({"CapacityReservationSpecification": {"CapacityReservationPreference": "open"}}, "fail"),
        ({"CapacityReservationSpecification": TARGET}, "skipped"),
        ({"InstanceMarketOptions": {"MarketType": "capacity-block"}}, "skipped"),
        ({"Placement": {"Tenancy": "host"}}, "skipped"),
    ],
)
def test_a_launch_into_capacity_that_is_set_aside_needs_no_quota(data, status):
    launch = launches.template_version(Fields({"LaunchTemplateData": data}))
    assert on_quota(replace(GPUS, launch=launch), {}) == [status]


def test_a_group_can_ask_for_such_capacity_itself():
    block = eks.nodegroup(Fields({"capacityType": "CAPACITY_BLOCK"}))
    only = {"CapacityReservationPreference": "capacity-reservations-only"}
    group = launches.scaling_group(Fields({"CapacityReservationSpecification": only}))
    for pool in (replace(GPUS, nodegroup=block), replace(GPUS, group=group)):
        assert on_quota(pool, {}) == ["skipped"]


OWN = replace(PLAIN, template=TEMPLATE, image="ami-new", key_pair="ops", volumes=(Volume("/dev/xvda", 40),))  # fmt: skip
OF_A_LAUNCH = {"ami-not-found", "key-pair-not-found", "volume-smaller-than-snapshot"}


def group_of(name="blue", instances=(), **group):
    group = ScalingGroup(name, **{"sizes": Sizes(0, 0, 2)} | group)
    return Pool(name, "self-managed", (), OWN, group=group, instances=instances)


def cleared(*others):
    images = (
        Image(name, kubernetes_version=version, state="available", volumes=())
        for name, version in (("ami-new", "1.31"), ("ami-old", "1.30"))
    )
    compute = Compute(index(*images), key_pairs=index(Resource("ops")))
    s = having(group_of("green"), *others, compute=compute, eks=ControlPlane(version="1.31"))
    return ruled_out(s, [each.result for each in judge(s)])


LAUNCHED = replace(PLAIN, image="ami-new")
OLD = Instance("i-1", "running", launch=replace(PLAIN, image="ami-old"))


@pytest.mark.parametrize(
    ("other", "still_possible"),
    [
        (group_of(has_templates_by_type=True), {*OF_A_LAUNCH, "launch-template-not-found", "ami-family-mismatch", "al2023-bootstrap-script"}),
        (Pool("node", "instances", (), LAUNCHED, group=None, instances=()), OF_A_LAUNCH),
        (Pool("default", "karpenter", (), LAUNCHED, group=None, instances=()), OF_A_LAUNCH - {"key-pair-not-found"}),
        (group_of(instances=(OLD,)), {"kubelet-version-skew"}),
        (group_of(sizes=Sizes(0, 2, 2), members=()), {"autoscaler-group-at-max"}),
    ],
)  # fmt: skip
def test_one_pools_pass_rules_nothing_out_for_a_pool_that_was_not_seen_whole(other, still_possible):
    assert cleared() - cleared(other) == still_possible


@pytest.mark.parametrize(("size", "status"), [(10, "fail"), (30, "skipped")])
def test_a_volume_is_measured_against_the_ami_that_eks_chooses(size, status):
    nodegroup = {"ami_type": "AL2023_x86_64_NVIDIA", "status": "CREATE_FAILED"}
    pool = web(nodegroup=nodegroup, volumes=(Volume("/dev/xvda", size),))
    assert statuses("volume-size", having(pool)) == [status]


@pytest.mark.parametrize(("tags_", "status"), [({}, "fail"), ({"OutpostArn": "op-1"}, "skipped")])
def test_an_outpost_has_other_types_than_its_zone(tags_, status):
    subnet = network.subnet(Fields({"SubnetId": "subnet-a", "AvailabilityZone": "z-1a"} | tags_))
    compute = Compute(types=index(InstanceType("m5.large", zones=("z-1b",))))
    s = having(web(types=("m5.large",)), compute=compute, network=Network(subnets=index(subnet)))
    assert statuses("instance-type-offered", s) == [status]


@pytest.mark.parametrize(("desired", "status"), [(0, "warn"), (2, "fail")])
def test_a_group_at_zero_may_span_a_zone_that_lacks_its_type(desired, status):
    nodegroup, pool = {"sizes": Sizes(0, desired, 2)}, {"instances": ()}
    gpus = web(("a", "b"), types=("p5.48xlarge",), nodegroup=nodegroup, pool=pool)
    subnets = index(Subnet("a", zone="z-1a"), Subnet("b", zone="z-1b"))
    compute = Compute(types=index(InstanceType("p5.48xlarge", zones=("z-1b",))))
    s = having(gpus, compute=compute, network=Network(subnets=subnets))
    assert statuses("instance-type-offered", s) == [status]


def members(*states):
    return [{"InstanceId": f"i-{n}", "LifecycleState": each} for n, each in enumerate(states)]


@pytest.mark.parametrize(
    ("data", "is_short"),
    [
        ({"Instances": members("InService", "Pending:Wait")}, False),
        ({"Instances": members("InService", "Terminating:Wait", "Warmed:Running", "Standby")}, True),
        ({"Instances": members("InService"), "DesiredCapacityType": "vcpu"}, None),
    ],
)  # fmt: skip
def test_a_group_is_short_of_instances_that_serve(data, is_short):
    group = launches.scaling_group(Fields({"DesiredCapacity": 2, "MinSize": 0} | data))
    assert pools.self_managed(group, PLAIN, (Instance("i-0", "running"),)).is_short is is_short


def test_overrides_outweigh_the_templates_type_and_ami():
    def pool(**override):
        mixed = {"LaunchTemplate": {"Overrides": [override]}}
        group = launches.scaling_group(Fields({"MixedInstancesPolicy": mixed}))
        return pools.self_managed(group, replace(PLAIN, instance_type="m5.large"), ())

    assert types_of(pool(InstanceRequirements={"VCpuCount": {"Min": 4}})) == ()
    assert pool(InstanceType="m7g.large", ImageId="ami-arm").known_group.has_templates_by_type


@pytest.mark.parametrize(("days", "status"), [(2, "warn"), (40, "pass")])
def test_a_failure_that_the_cluster_has_long_lived_with_is_not_worth_a_look(days, status):
    then = ago(days=days)
    s = after(
        web(nodegroup={"sizes": Sizes(0, 0, 2)}, pool={"instances": ()}),
        updates={"web": (Update("VersionUpdate", "Failed", then),)},
        activities={"web": (Activity(True, True, "no room", then),)},
        stacks={"shop": (StackEvent("shop", "UPDATE_ROLLBACK_COMPLETE", time=then),)},
    )
    for check in ("nodegroup-update", "scaling-activities", "stack-events"):
        assert statuses(check, s) == [status], check


def test_a_pool_that_lost_its_instances_keeps_a_failure_to_join_possible():
    joined = web(pool={"outside": (), "nodes": frozenset({"i-1"}), "instances": ()})
    lost = replace(web(**SHORT), name="gpu", outside=())
    assert statuses("instances-joined", having(joined, lost)) == ["pass", "skipped"]


def test_many_instances_of_no_pool_make_one_for_each_launch():
    alike = [Instance(f"i-{n}", launch=replace(PLAIN, image=f"ami-{n % 2}")) for n in range(300)]
    assert [len(pools.loose_instances(tuple(each), ())) for each in (alike, alike[:4])] == [2, 4]


def test_an_ami_that_aws_has_withdrawn_is_suspected():
    pool = replace(web(), launch=replace(PLAIN, image="ami-1"))
    gone = Compute(ById({"ami-1": Gap("gone", absent=True)}))
    assert statuses("ami-exists", having(pool, compute=gone)) == ["warn"]
