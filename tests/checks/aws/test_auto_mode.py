"""Auto Mode's nodes, which EC2 hides unless asked, and its built-in pools, which may have none."""

import pytest

from bot.diagnosis.live.checks import Target
from tests.loopback.aws_shapes import ago, tags

INSTANCE = "i-0a1b2c3d4e5f60718"


def auto_mode(w, *pools, keeps_group=False):
    if not keeps_group:
        w.eks.delete_nodegroup(clusterName=w.name, nodegroupName="web")
    w.access["subnetIds"] = [w.subnet]
    w.entry["type"] = "EC2"
    w.cluster["computeConfig"] = {"enabled": True, "nodePools": [*pools], "nodeRoleArn": w.role}


def hidden_instance(w, pool, minutes=120):
    instance = {
        "InstanceId": INSTANCE,
        "ImageId": "ami-0123456789abcdef0",
        "InstanceType": "m5.large",
        "LaunchTime": ago(minutes=minutes),
        "State": {"Name": "running"},
        "SubnetId": w.subnet,
        "VpcId": w.vpc,
        "SecurityGroups": [{"GroupId": w.cluster_group}],
        "IamInstanceProfile": {"Arn": f"arn:aws:iam::1:instance-profile/{w.make_profile()}"},
        "MetadataOptions": {"HttpEndpoint": "enabled", "HttpPutResponseHopLimit": 1},
        "Operator": {"Managed": True, "Principal": "eks.amazonaws.com", "HiddenByDefault": True},
        "Tags": tags({"eks:eks-cluster-name": w.name, "eks:kubernetes-node-pool-name": pool}),
    }
    w.stubs["ec2:DescribeInstances"] = lambda request: {
        "Reservations": [{"Instances": [instance]}] * request.get("IncludeManagedResources", False)
    }


def faults(report):
    return [c for c in report.checks if c.status == "fail" or "not as expected" in c.detail]


def network_faults(report):
    return [each for each in faults(report) if each.resource.startswith("subnet-")]


@pytest.mark.parametrize("pool", ["general-purpose", "gpu", None])
def test_a_healthy_cluster_has_no_fault_and_no_boot_to_check(world, pool):
    auto_mode(world, "general-purpose", "system")
    if pool:
        hidden_instance(world, pool)
    report = world.check()
    assert faults(report) == []
    of_boot = ("ami-", "imds-", "user-data", "key-pair", "version-skew")
    assert [c for c in report.checks if c.check.startswith(of_boot) and c.applies] == []
    assert not world.calls["ec2:DescribeInstanceAttribute"] + world.calls["ec2:DescribeImages"]


def test_a_built_in_pool_with_no_instance_is_judged_by_the_clusters_subnets(world):
    auto_mode(world, "general-purpose")
    world.route()
    assert network_faults(world.check())


def test_an_unused_built_in_pool_beside_working_nodes_does_not_fail(world):
    auto_mode(world, "system")
    hidden_instance(world, "gpu")
    world.access["subnetIds"] = [world.plane_subnet]
    assert not network_faults(world.check())
    assert network_faults(world.check(Target(world.name, nodepool="system")))


def test_a_hidden_instance_is_found_by_its_id(world):
    auto_mode(world)
    hidden_instance(world, "gpu")
    world.route()
    # Its NodeClass is not read here, and may set a proxy.
    assert "subnet-egress" in [c.check for c in world.check(Target(instance=INSTANCE)).warnings]


def test_a_group_and_a_node_pool_of_one_name_keep_their_own_roles(world):
    auto_mode(world, "web", keeps_group=True)
    world.cluster["computeConfig"]["nodeRoleArn"] = world.make_role("auto")
    details = " ".join(each.detail for each in world.check().checks)
    assert f"{world.name}-auto" in details and f"{world.name}-node" in details


@pytest.mark.parametrize(("minutes", "status"), [(5, "fail"), (120, "warn")])
def test_an_instance_that_auto_mode_has_kept_is_taken_for_a_node(world, minutes, status):
    auto_mode(world, "general-purpose")
    hidden_instance(world, "general-purpose", minutes)
    world.ec2.modify_vpc_attribute(VpcId=world.vpc, EnableDnsHostnames={"Value": False})
    assert [c.status for c in world.check().checks if c.check == "vpc-dns-hostnames"] == [status]
