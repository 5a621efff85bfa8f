"""bot/diagnosis/live.py and its commands. They share this folder's moto server."""

import json
import logging
import os
import subprocess
import sys

import pytest

from bot.cli import main
from bot.cli.check import live_step
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.live.checks import LiveChecks, Target, Unresolved
from bot.diagnosis.live.grant import Grant, operator
from bot.inputs.documents import Input
from checks.sources.aws.accounts import Account
from checks.sources.aws.connection import Connection
from kb.errors import NodefailError
from tests.checks.aws.moto_cases.reported import NO_KEY, console
from tests.loopback.aws_shapes import ACCOUNT, REGION, allow, event, launch_request, policy

OTHER = "444455556666"
NOT_JOINED = "Error: waiting for EKS Node Group ({}:{}) create: NodeCreationFailure: Instances failed to join the kubernetes cluster"


def with_paste(world, text):
    return world.live().add_to(diagnose(text, world.catalogue), operator(), world.catalogue)


def rules(report):
    return [finding.rule for finding in report.findings]


def test_a_failed_check_lifts_its_cause_above_the_pasted_symptom(world):
    world.route()
    report = with_paste(world, NOT_JOINED.format(world.name, "web"))
    assert (report.status, rules(report)) == (
        "diagnosed",
        ["nodes-have-no-route-out", "instances-failed-to-join"],
    )
    assert report.findings[0].cause.startswith(
        f"{world.subnet} has no default route in {world.table}"
    )
    assert world.subnet in report.findings[0].confirm


def test_a_passed_check_rules_out_only_what_it_measured(world):
    world.route(TransitGatewayId=world.transit_gateway())
    report = with_paste(world, NOT_JOINED.format(world.name, "web"))
    left = [possible.rule for possible in report.findings[0].possible_causes]
    assert {"nodes-have-no-route-out", "user-data-script-failed"} <= set(left)
    assert "security-group-blocks-api-server" not in left
    assert world.catalogue["security-group-blocks-api-server"].title in report.ruled_out


def test_a_passed_check_never_removes_an_error_of_the_paste(world):
    world.ec2.create_key_pair(KeyName=world.name)
    world.template(KeyName=world.name)
    report = with_paste(world, f"Error: creating EKS Node Group ({world.name}:web): {NO_KEY}")
    assert ("key-pair", "pass") in [(v.check, v.status) for v in report.checks]
    assert rules(report) == ["key-pair-not-found"]


def test_nothing_is_ruled_out_for_a_node_group_that_was_rolled_back(world):
    report = with_paste(world, NOT_JOINED.format(world.name, "gone"))
    assert report.ruled_out == ()
    assert ("pools",) in report.not_checked.values()


def test_a_paste_keeps_its_answer_when_no_cluster_is_found(world):
    report = with_paste(world, NOT_JOINED.format("unheard-of", "web"))
    assert rules(report) == ["instances-failed-to-join"]
    assert "no cluster unheard-of" in report.checks[0].detail


def test_a_proxy_or_a_shared_vpc_turns_a_missing_route_into_a_warning(world):
    world.route()
    world.template("HTTPS_PROXY=http://10.0.9.9:3128 nodeadm init", ImageId=world.make_image())
    by_proxy = world.check()
    world.template()
    world.amend("ec2:DescribeVpcs", "Vpcs", lambda vpc: vpc.update(OwnerId=OTHER))
    for report in (by_proxy, world.check()):
        assert (report.findings, [v.check for v in report.warnings]) == ((), ["subnet-egress"])


def test_a_blackhole_in_the_main_route_table_is_found(world):
    def change(table):
        for link in table["Associations"]:
            link.update(Main=link.pop("SubnetId", "") == world.subnet)
        for route in table["Routes"]:
            route.update(State="blackhole" if route.get("NatGatewayId") else "active")

    world.amend("ec2:DescribeRouteTables", "RouteTables", change)
    assert f"blackhole: {world.nat} is gone" in world.check().findings[0].cause


def test_subnets_that_no_node_is_known_to_use_cannot_fail(world):
    world.eks.delete_nodegroup(clusterName=world.name, nodegroupName="web")
    report = world.check()
    assert (report.findings, [v.resource for v in report.warnings]) == ((), [world.plane_subnet])


def test_a_vpc_with_no_way_out_at_all_fails_before_it_has_a_node(world):
    world.eks.delete_nodegroup(clusterName=world.name, nodegroupName="web")
    world.route()
    assert world.check().findings == ()  # the public subnet may hold a proxy
    world.route(world.public_table)
    assert rules(world.check()) == ["nodes-have-no-route-out"]


def test_the_cni_policy_does_not_pass_for_the_worker_policy(world):
    cni = ["ec2:DescribeInstances", "ec2:DescribeNetworkInterfaces", "ec2:Assign*"]
    world.role_may(allow([*cni, "ecr:*"]))
    assert world.check().findings == ()  # as a custom policy, it may be meant
    world.role_may(allow("ecr:*"))
    managed = {"PolicyArn": "arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"}
    world.stubs |= {
        "iam:ListAttachedRolePolicies": {"AttachedPolicies": [managed]},
        "iam:GetPolicy": {"Policy": {"DefaultVersionId": "v1"}},
        "iam:GetPolicyVersion": lambda _: {"PolicyVersion": {"Document": policy(allow(cni))}},
    }
    assert rules(world.check()) == ["node-role-missing-policies"]
    world.instances()
    assert world.check().findings == ()


def test_bootstrap_sh_on_eks_own_al2023_fails_until_a_node_has_joined(world):
    world.template(f"Content-Type: multipart/mixed\n\n/etc/eks/bootstrap.sh {world.name}\n")
    assert rules(world.check()) == ["al2023-bootstrap-script"]
    (instance,) = world.instances()
    assert rules(world.check()) == ["al2023-bootstrap-script"]  # ACTIVE does not say that it joined
    world.give_pod_addresses(instance)
    assert world.check().findings == ()


def test_a_failing_group_is_not_blamed_on_an_old_version_or_a_default_type(world):
    world.template(InstanceType="m5.large")
    world.nodegroup |= {"version": "1.24", "instanceTypes": ["t3.medium"]}
    world.issue("NodeCreationFailure", "Instances failed to join the kubernetes cluster")
    world.route()
    assert rules(world.check()) == ["nodes-have-no-route-out", "instances-failed-to-join"]


def test_a_closed_endpoint_is_found_without_knowing_the_nodes_groups(world):
    del world.access["clusterSecurityGroupId"]
    world.endpoint("ecr.api", SecurityGroupIds=[world.make_group()])
    assert rules(world.check()) == ["vpc-endpoint-blocks-nodes"]


def test_the_command_line_checks_no_name_from_a_screenshot(catalogue):
    text = NOT_JOINED.format("shop", "web")
    add_checks = live_step(catalogue, LiveChecks.from_environment(), "", "", "")
    report = add_checks(diagnose([Input("a.png", text, is_screenshot=True)], catalogue, "a.png"), 0)
    assert "Read from a screenshot" in report.caveats[0]
    assert "may be misread" in report.checks[0].detail


def test_a_cluster_that_eks_does_not_know_is_found_by_its_tags(world):
    name = f"{world.name}-capi"
    mark = {"Key": f"sigs.k8s.io/cluster-api-provider-aws/cluster/{name}", "Value": "owned"}
    world.ec2.create_tags(Resources=[world.subnet], Tags=[mark])
    world.trail(
        event(
            "RunInstances",
            launch_request(name),
            200,
            errorCode="Client.InvalidKeyPair.NotFound",
            errorMessage=NO_KEY,
        )
    )
    report = world.check(Target(name))
    assert rules(report) == ["key-pair-not-found"]
    assert "cluster-health" in report.not_checked["EKS does not know this cluster"]


def test_an_instance_id_leads_to_its_cluster_and_pool_and_secrets_are_masked(world):
    secret = "wJalrXUtnFEMIbK7MDENGxbPxRfiCYq9Zt4mPw2a"
    marks = {"karpenter.sh/nodepool": "default"}
    [node] = world.instances(
        marks=marks, UserData="nodeadm init", IamInstanceProfile={"Name": world.make_profile()}
    )
    console(
        world,
        f"AWS_SECRET_ACCESS_KEY={secret} ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs.",
    )
    report = world.check(Target(instance=node))
    assert (report.facts["cluster"], rules(report)) == (world.name, ["al2023-bootstrap-script"])
    assert "web" not in [v.resource for v in report.checks]
    assert secret not in repr(report) + json.dumps(report.to_json())


def test_a_near_miss_gets_did_you_mean(world):
    world.eks.create_cluster(
        name="checkout-prod", roleArn=world.cluster_role, resourcesVpcConfig={}
    )
    with pytest.raises(Unresolved, match=r"Did you mean checkout-prod \("):
        world.check(Target("chekout-prod"))


def test_a_denied_search_is_not_reported_as_no_such_cluster(world):
    world.stubs["eks:DescribeCluster"] = "AccessDeniedException"
    assert "cluster-health" in world.check().not_checked["denied: needs eks:DescribeCluster"]
    world.stubs["eks:ListNodegroups"] = "AccessDeniedException"
    with pytest.raises(NodefailError, match=r"could not look .* needs eks:DescribeCluster"):
        world.check()


def test_channels_see_only_their_accounts_and_a_twin_name_is_asked_about(
    world, monkeypatch, caplog, request
):
    monkeypatch.setenv("AWS_ENDPOINT_URL", world.moto.url)
    lab = Account(
        alias="lab",
        role=f"arn:aws:iam::{OTHER}:role/nodefail",
        regions=(REGION,),
        channels=("CBOTH", "CLAB"),
    )
    prod = Account(alias="prod", regions=(REGION,), channels=("CBOTH",))
    assumed = Connection(lab)
    twin = assumed.client("eks", REGION).create_cluster(
        name=world.name, roleArn=world.cluster_role, resourcesVpcConfig={}
    )
    request.addfinalizer(lambda: assumed.client("eks", REGION).delete_cluster(name=world.name))
    assert OTHER in twin["cluster"]["arn"]
    own = Connection(prod, world.moto.session())
    live, target = (
        LiveChecks([prod, lab], 120, lambda a: assumed if a.role else own),
        Target(world.name),
    )

    with pytest.raises(Unresolved, match="fits several") as several:
        live.resolve(target, Grant("U1", frozenset({"prod", "lab"})))
    in_prod, in_lab = several.value.candidates
    assert (in_prod.account_id, in_lab.account_id) == (ACCOUNT, OTHER)
    assert live.resolve(target, Grant("U1", frozenset({"lab"}))) == in_lab
    assert (
        live.resolve(
            Target(world.name, region=REGION, account_id=ACCOUNT),
            Grant("U1", frozenset({"prod", "lab"})),
        )
        == in_prod
    )

    caplog.set_level(logging.INFO, "bot.diagnosis.live.checks")
    world.calls.clear()
    for grant in (
        Grant("U2", frozenset({"lab"})),
        Grant("U3", frozenset(), "none"),
        Grant("U4", frozenset(), "a guest"),
    ):
        with pytest.raises(NodefailError):
            live.run(in_prod, target, grant, world.catalogue)
    assert not world.calls
    assert (
        live.run(in_prod, target, Grant("U5", frozenset({"prod", "lab"})), world.catalogue).facts[
            "account"
        ]
        == "prod"
    )
    audit = [
        (record.user, record.outcome)
        for record in caplog.records
        if record.name == "bot.diagnosis.live.checks"
    ]
    assert audit == [("U2", "refused"), ("U3", "refused"), ("U4", "refused"), ("U5", "checked")]


def nodefail(moto, *arguments):
    environment = os.environ | {"AWS_ENDPOINT_URL": moto.url}
    done = subprocess.run(
        [sys.executable, "-m", "bot", *arguments], env=environment, capture_output=True, text=True
    )
    return done.returncode, done.stdout, done.stderr


def test_the_commands_work_on_plain_moto(world, moto):
    status, out, err = nodefail(moto, "check", world.name)
    assert (status, err) == (1, "")
    assert out.startswith("No check that could run found a fault.") and "Not checked" in out

    world.route()
    status, out, err = nodefail(
        moto, "diagnose", "--live", "--json", "--text", NOT_JOINED.format(world.name, "web")
    )
    report = json.loads(out)
    [failed] = [check for check in report["checks"] if check["status"] == "fail"]
    assert (status, err, report["findings"][0]["rule"]) == (0, "", "nodes-have-no-route-out")
    assert failed | {"detail": ""} == {
        "check": "subnet-egress",
        "status": "fail",
        "resource": world.subnet,
        "detail": "",
        "rule": "nodes-have-no-route-out",
    }


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["two words"], "is not a cluster's name"),
        (["shop", "--region", "europe"], "europe is not a region"),
        (["shop", "--account", "prod"], "needs NODEFAIL_ACCOUNTS_FILE"),
        (["shop", "--profile", "nobody"], "could not be found"),
    ],
)
def test_bad_usage_gets_one_line(monkeypatch, capsys, arguments, complaint):
    monkeypatch.setattr(sys, "argv", ["nodefail", "check", *arguments])
    with pytest.raises(SystemExit) as stopped:
        main()
    out, err = capsys.readouterr()
    assert (stopped.value.code, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


def test_diagnose_starts_without_boto3():
    code = "import sys, bot.cli.app; bot.cli.app.build(); sys.exit('botocore' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
