"""Whole pools in their real shapes: what shows that they join, and what a pass on them earns."""

import pytest

from bot.diagnosis.live.checks import Target
from checks.sources.aws.mappers import launches, pools
from checks.sources.aws.mappers.fields import Fields
from tests.checks.aws.healthy.usual_pools import (
    AL2,
    GOLDEN,
    Pools,
    encoded,
    mime,
    node_config,
    script,
)
from tests.loopback.aws_shapes import ago, allow

OF_BOOT = ("user-data-al2023", "user-data-family", "user-data-bootstraps")
FETCHED = mime(script("aws s3 cp s3://ops/start - | bash"))
EDITED = mime(script("sed -i 's/a/b/' \\", "  /etc/eks/bootstrap.sh"))
GIVEN_ADDRESSES = {"NetworkInterfaces": [{"SecondaryPrivateIpAddressCount": 3}]}
PREFIXES = [{"PrivateIpAddresses": [{}], "Ipv4Prefixes": [{"Ipv4Prefix": "10.0.1.16/28"}]}]


@pytest.fixture
def p(world):
    return Pools(world)


def statuses(report, *checks):
    return {each.status for each in report.checks if each.check in checks and each.applies}


def unchecked(report):
    """The world's cluster does not say whether its endpoint is public."""
    return {name for names in report.not_checked.values() for name in names} - {"api-endpoints"}


def on(p, name, user_data, **more):
    return p.managed(ImageId=p.w.make_image(name), UserData=encoded(user_data), **more)


HEALTHY = {
    "the console's": (lambda p: p.managed(), ()),
    "a module's, at zero": (lambda p: p.managed(0, EbsOptimized=True), ()),
    "an overlay CNI": (lambda p: p.managed(pods=False), ("instances-joined",)),
    "a golden image": (lambda p: on(p, GOLDEN, mime(node_config(p.w))), ("version-skew",)),
    "a fetched bootstrap": (lambda p: on(p, AL2, FETCHED), ()),
    "Karpenter": (lambda p: (p.managed(), p.of_karpenter()), ("ami-exists", "volume-key-policy")),
    "Karpenter at zero": (lambda p: (p.managed(), p.ended(p.of_karpenter(), 16)), ()),
}


@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_cluster_is_quiet_and_clears_its_user_data(p, name):
    build, unseen = HEALTHY[name]
    build(p)
    report = p.w.check()
    assert (report.findings, report.warnings) == ((), ())
    assert unchecked(report) == {"evictions", *unseen}  # its log is off
    assert statuses(report, *OF_BOOT) == {"pass"}


@pytest.mark.parametrize(
    ("image", "user_data", "check", "status"),
    [
        (AL2, EDITED, "user-data-bootstraps", "fail"),
        (AL2, mime(script("echo A=1 > /etc/profile.d/bootstrap.sh")), "user-data-bootstraps", "warn"),
        (AL2, mime(script("sed -i s/a/b/ x; /etc/eks/bootstrap.sh")), "user-data-bootstraps", "pass"),
        (AL2, "#include\nhttps://example.com/start", "user-data-bootstraps", "warn"),
        (AL2, FETCHED, "user-data-family", "skipped"),
        (GOLDEN, FETCHED, "user-data-al2023", "skipped"),
    ],
)  # fmt: skip
def test_user_data_that_made_no_node_passes_only_for_what_it_shows(
    p, image, user_data, check, status
):
    p.w.addons["vpc-cni"] = {}
    on(p, image, user_data, pods=False)
    assert statuses(p.w.check(), check) == {status}


def test_nodes_of_an_earlier_version_prove_nothing_of_the_next(p):
    p.managed()
    p.group(version=2, ImageId=p.w.make_image(AL2), UserData=encoded(FETCHED))
    assert statuses(p.w.check(), "user-data-bootstraps") == {"pass", "warn"}


def test_a_node_that_lives_clears_nothing_for_instances_that_were_given_up(p):
    p.of_karpenter()
    p.ended(p.of_karpenter(has_registered=False), 15)
    assert statuses(p.w.check(Target(p.w.name, nodepool="default")), *OF_BOOT) == {"skipped"}


@pytest.mark.parametrize(
    "user_data", [encoded(mime(script("true")), packed=True), encoded("\n" + mime(script("true")))]
)
def test_mime_that_eks_cannot_merge_is_found(p, user_data):
    p.managed(0, UserData=user_data)
    p.w.issue("NodeCreationFailure", "Instances failed to join the kubernetes cluster")
    results = p.w.check().checks
    assert "user-data-not-mime" in [each.rule for each in results]


@pytest.mark.parametrize(
    ("addon", "launch", "status"),
    [
        ("", {"pods": False}, "warn"),
        ("vpc-cni", {"pods": False}, "fail"),
        ("vpc-cni", {}, "warn"),
        ("vpc-cni", GIVEN_ADDRESSES, "fail"),
        ("", GIVEN_ADDRESSES, "warn"),
    ],
)
def test_missing_pod_addresses_tell_only_under_the_vpc_cni(p, addon, launch, status):
    p.w.addons |= {addon: {}} if addon else {}
    p.w.ec2.modify_vpc_attribute(VpcId=p.w.vpc, EnableDnsHostnames={"Value": False})
    p.managed(**launch)
    assert statuses(p.w.check(), "vpc-dns-hostnames") == {status}


@pytest.mark.parametrize(("pods", "status"), [(True, "fail"), (False, "warn")])
def test_another_groups_addresses_show_a_vpc_cni_that_is_no_addon(p, pods, status):
    p.w.ec2.modify_vpc_attribute(VpcId=p.w.vpc, EnableDnsHostnames={"Value": False})
    p.managed(pods=False)
    p.group(pods=pods)
    assert statuses(p.w.check(Target(p.w.name, nodegroup="web")), "vpc-dns-hostnames") == {status}


@pytest.mark.parametrize(("launch", "is_said"), [({}, False), (GIVEN_ADDRESSES, True)])
def test_addresses_from_a_template_do_not_show_that_the_cni_has_credentials(p, launch, is_said):
    p.w.cluster["identity"] = {"oidc": {"issuer": "https://oidc.example.com/id/1"}}
    p.w.stubs["iam:GetOpenIDConnectProvider"] = {"ClientIDList": ["sts.amazonaws.com"]}
    p.w.role_may(allow("ec2:DescribeInstances"))
    p.managed(**launch)
    assert ("warn" in statuses(p.w.check(), "cni-permissions")) is is_said


def pool_of(p):
    instances = [launches.instance(Fields(each)) for each in p.instances]
    pool = pools.of_instances("default", instances, instances[0].launch, frozenset())
    return pools.with_failing(pool, frozenset(), ago(minutes=0))


@pytest.mark.parametrize("has_registered", [True, False])
def test_karpenters_tag_tells_a_node_and_its_prefixes_do_not(p, has_registered):
    p.of_karpenter(has_registered, NetworkInterfaces=PREFIXES)
    assert pool_of(p).has_joined == has_registered


@pytest.mark.parametrize(
    ("has_registered", "code", "is_failing"),
    [
        (False, "Client.UserInitiatedShutdown", True),
        (True, "Client.UserInitiatedShutdown", False),
        (False, "Server.SpotInstanceTermination", False),
    ],
)
def test_a_short_life_is_a_failure_only_without_a_node(p, has_registered, code, is_failing):
    p.ended(p.of_karpenter(has_registered), 15, code)
    assert bool(pool_of(p).failing) == is_failing


def test_the_loss_of_eks_copy_fails_though_the_groups_own_template_exists(p):
    del p.templates[p.managed(EbsOptimized=True)["LaunchTemplate"]["LaunchTemplateId"]]
    assert statuses(p.w.check(), "launch-template") == {"fail"}


@pytest.mark.parametrize(("earlier", "is_read"), [("Kernel panic", True), ("\0\0\r\n", False)])
def test_a_blank_console_is_asked_for_again_and_never_passes(p, earlier, is_read):
    p.managed(pods=False)
    p.w.stubs["ec2:GetConsoleOutput"] = lambda r: {"Output": "\0 " if r.get("Latest") else earlier}
    report = p.w.check()
    assert p.w.calls["ec2:GetConsoleOutput"] == 2
    assert ("console-output" not in unchecked(report)) == is_read
