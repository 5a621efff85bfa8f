from tests.checks.aws.moto_cases.reported import updates
from tests.loopback.aws_shapes import ago, event


def test_failing_instances_are_compared_with_the_rest_of_their_pool(world):
    old, new = world.make_image(), world.make_image()
    world.images[old]["CreationDate"] = "2026-01-29T10:00:00.000Z"
    world.images[new]["CreationDate"] = "2026-02-02T10:00:00.000Z"
    world.instances(3, ImageId=old, UserData="nodeadm init")
    failing = world.instances(2, ImageId=new, UserData="nodeadm init\nexport TOKEN=private")
    world.issue("NodeCreationFailure", "Instances failed to join the kubernetes cluster", *failing)
    assert [change.what for change in world.check().changes] == [
        f"In web, the AMI differs: {new} of 2 February 2026 on the 2 that fail; {old} of 29 January 2026 on the 3 that do not.",
        "In web, the user data differs: 1 of its lines on a failing instance are not on an older one.",
    ]


def test_with_none_blamed_the_last_days_instances_are_compared_with_older_ones(world):
    [old] = world.instances(
        marks={"eks:nodegroup-name": "web", "aws:ec2launchtemplate:version": "3"},
        ImageId=(image := world.make_image()),
    )
    world.instances(
        marks={"eks:nodegroup-name": "web", "aws:ec2launchtemplate:version": "4"}, ImageId=image
    )
    world.amend(
        "ec2:DescribeInstances",
        "Reservations",
        lambda r: [
            i.update(LaunchTime=ago(days=9)) for i in r["Instances"] if i["InstanceId"] == old
        ],
    )
    [change] = world.check().changes
    assert (
        "launch template version differs: 4 on the 1 of the last day; 3 on the 1 from before"
        in change.what
    )


def test_the_last_days_writes_to_this_cluster_are_listed_with_who_and_when(world):
    updates(world, True, (2, "Successful", "", ""), (30, "Successful", "", ""))
    world.trail(
        event("DeleteRoute", {"routeTableId": world.table}, 10, "role/network-admin"),
        event("DetachRolePolicy", {"roleName": f"{world.name}-node"}, 20, "role/ci", "iam"),
        event("DeleteRoute", {"routeTableId": "rtb-0elsewhere"}),
        event("CreateNetworkInterface", {"subnetId": world.subnet}),
        event("CreateVpc", {"tags": [{"key": "env", "value": world.name}]}),
        event("DeleteSubnet", {"subnetId": world.subnet}, errorCode="Client.DependencyViolation"),
    )
    changes = world.check().changes
    assert [(change.what, change.who) for change in changes] == [
        (f"DeleteRoute on {world.table}", "network-admin/session"),
        (f"DetachRolePolicy on {world.name}-node", "ci/session"),
        ("VersionUpdate of web: Successful (Version=1.31)", ""),
    ]
    assert all(change.when for change in changes)


def retagged(name, resource, **tags):
    items = [{"key": key, "value": value} for key, value in tags.items()]
    request = {"resourcesSet": {"items": [{"resourceId": resource}]}, "tagSet": {"items": items}}
    return event(name, request)


def test_of_all_tags_only_those_that_something_is_found_by_are_a_change(world):
    discovery, owner = "karpenter.sh/discovery", f"kubernetes.io/cluster/{world.name}"
    by_karpenter = [{"Key": owner, "Value": "owned"}]
    by_karpenter += [{"Key": "karpenter.k8s.aws/ec2nodeclass", "Value": "default"}]
    world.trail(
        retagged("DeleteTags", "subnet-0unused", **{discovery: world.name}),
        retagged("DeleteTags", "i-0a1b", **{owner: ""}),
        retagged("CreateTags", world.subnet, **{discovery: "other"}),
        retagged("DeleteTags", "subnet-0elsewhere", **{discovery: "other"}),
        retagged("CreateTags", world.subnet, team="shop"),
        retagged("CreateTags", "i-0a1b", **{owner: "owned"}),
        event("CreateLaunchTemplate", {"TagSpecification": {"Tag": by_karpenter}}),
        event("CreateSnapshot", {"tags": [{"key": owner, "value": "owned"}]}),
    )
    assert {change.what for change in world.check().changes} == {
        f"DeleteTags of {discovery} on subnet-0unused",
        f"DeleteTags of {owner} on i-0a1b",
        f"CreateTags of {discovery} on {world.subnet}",
    }
