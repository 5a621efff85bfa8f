"""The danger in a change, from a plan's JSON and from its text."""

import pytest

from tests.checks.config.planning import LATER, as_json, as_text, create, destroy, keep, update
from tests.checks.config.running import rules_of, run

ARN = "arn:aws:iam::111122223333:role/shop-node"
POLICY = "arn:aws:iam::aws:policy/"
CLUSTER = {"id": "shop", "name": "shop", "version": "1.32"}
GROUP = {
    "cluster_name": "shop",
    "node_group_name": "web",
    "node_role_arn": ARN,
    "subnet_ids": ["subnet-0a1b2c3d"],
    "instance_types": ["m5.large"],
}
ENTRY = {"cluster_name": "shop", "principal_arn": ARN, "type": "EC2_LINUX"}
PULLS = {"role": "shop-node", "policy_arn": POLICY + "AmazonEC2ContainerRegistryReadOnly"}
CNI = {"cluster_name": "shop", "addon_name": "vpc-cni"}
ROUTE = {
    "route_table_id": "rtb-0a1b2c3d",
    "destination_cidr_block": "0.0.0.0/0",
    "nat_gateway_id": "nat-0a1b2c3d",
}
EGRESS = {"type": "egress", "protocol": "-1", "cidr_blocks": ["0.0.0.0/0"]}
MAPPED = f"- rolearn: {ARN}-2\n  groups: [system:bootstrappers, system:nodes]\n"
AWS_AUTH = {"id": "kube-system/aws-auth", "data": {"mapRoles": MAPPED}}
RUNNING = [
    keep("aws_eks_node_group.web", **GROUP),
    keep(
        "aws_route_table_association.a", subnet_id="subnet-0a1b2c3d", route_table_id="rtb-0a1b2c3d"
    ),
]
WEB, EKS, AUTH = "aws_eks_node_group.web", "aws_eks_cluster.this", "kubernetes_config_map.aws_auth"


def mode(old, new):
    before = {**CLUSTER, "access_config": [{"authentication_mode": old}]}
    return update(EKS, before, access_config=[{"authentication_mode": new}])


DANGERS = [
    ("plan-locks-nodes-out", [destroy("aws_eks_access_entry.node", **ENTRY)]),
    ("plan-locks-nodes-out", [destroy(AUTH, **AWS_AUTH)]),
    ("aws-auth-overwritten-by-terraform", [update(AUTH, AWS_AUTH, data={"mapRoles": "[]"})]),
    ("plan-removes-node-permissions", [destroy("aws_iam_role_policy_attachment.ecr", **PULLS)]),
    (
        "policy-attachment-replaced-and-lost",
        [update("aws_iam_role_policy_attachment.ecr", PULLS, "create delete", policy_arn=LATER)],
    ),
    ("cluster-immutable-setting-changed", [update(EKS, CLUSTER, "delete create", name="store")]),
    (
        "bootstrap-flags-replace-cluster",
        [update(EKS, CLUSTER, "delete create", bootstrap_self_managed_addons=True)],
    ),
    (
        "plan-recreates-under-new-address",
        [destroy(WEB, **GROUP), create("aws_eks_node_group.front", **GROUP)],
    ),
    (
        "node-group-change-forces-replacement",
        [update(WEB, GROUP, "delete create", instance_types=["m6i.large"])],
    ),
    (
        "nodegroup-already-exists",
        [update(WEB, GROUP, "create delete", instance_types=["m6i.large"])],
    ),
    ("cluster-upgrade-skips-version", [update(EKS, CLUSTER, version="1.34")]),
    (
        "cluster-upgrade-skips-version",
        [update(EKS, {**CLUSTER, "version": "1.34"}, version="1.32")],
    ),
    ("plan-lowers-node-version", [update(WEB, {**GROUP, "version": "1.34"}, version="1.32")]),
    ("authentication-mode-step-invalid", [mode("API", "API_AND_CONFIG_MAP")]),
    ("authentication-mode-step-invalid", [mode("CONFIG_MAP", "API")]),
    ("plan-cuts-node-network", [destroy("aws_route.out", **ROUTE)]),
    (
        "plan-cuts-node-network",
        [destroy("aws_nat_gateway.a", id="nat-0a1b2c3d"), keep("aws_route.out", **ROUTE)],
    ),
    ("plan-removes-cni", [destroy("aws_eks_addon.cni", **CNI)]),
]
ROUTINE = {
    "an entry that moves": [
        destroy("aws_eks_access_entry.node", **ENTRY),
        create("module.eks.aws_eks_access_entry.this[0]", **ENTRY),
    ],
    "a person's entry": [destroy("aws_eks_access_entry.bob", **{**ENTRY, "type": "STANDARD"})],
    "an entry that goes with its group": [
        destroy("aws_eks_access_entry.node", **ENTRY),
        destroy(WEB, **GROUP),
    ],
    "a teardown": [
        destroy(EKS, **CLUSTER),
        destroy("aws_eks_addon.cni", **CNI),
        destroy("aws_route.out", **ROUTE),
    ],
    "a mapping that becomes an entry": [
        update(AUTH, AWS_AUTH, data={"mapRoles": "[]"}),
        create("aws_eks_access_entry.node", **{**ENTRY, "principal_arn": f"{ARN}-2"}),
    ],
    "mappings that are not known yet": [update(AUTH, AWS_AUTH, data={"mapRoles": LATER})],
    "a narrower policy": [
        destroy("aws_iam_role_policy_attachment.ecr", **PULLS),
        create(
            "aws_iam_role_policy_attachment.pull",
            role="shop-node",
            policy_arn=POLICY + "AmazonEC2ContainerRegistryPullOnly",
        ),
    ],
    "the new group first": [update(WEB, GROUP, "create delete", node_group_name="web-2")],
    "one version up": [update(EKS, CLUSTER, version="1.33")],
    "a rollback": [update(EKS, {**CLUSTER, "version": "1.33"}, version="1.32")],
    "the next mode": [mode("CONFIG_MAP", "API_AND_CONFIG_MAP")],
    "another gateway": [
        destroy("aws_nat_gateway.a", id="nat-0a1b2c3d"),
        update("aws_route.out", ROUTE, nat_gateway_id="nat-0e1f2a3b"),
    ],
    "a preserved add-on": [destroy("aws_eks_addon.cni", **CNI, preserve=True)],
    "a narrower rule": [
        destroy("aws_security_group_rule.node_egress", **EGRESS),
        create("aws_security_group_rule.node_https", **{**EGRESS, "protocol": "tcp"}),
    ],
}
FORMS = pytest.mark.parametrize("form", [as_json, as_text])


def found(folder, catalogue, text):
    return rules_of(run(folder, catalogue, {"plan.txt": "\n" + text}))


@FORMS
@pytest.mark.parametrize(("rule", "changes"), DANGERS)
def test_a_danger_is_named(tmp_path, catalogue, form, rule, changes):
    assert found(tmp_path, catalogue, form([*RUNNING, *changes])) == [rule]


@FORMS
@pytest.mark.parametrize("name", ROUTINE)
def test_a_routine_change_is_left_alone(tmp_path, catalogue, form, name):
    assert found(tmp_path, catalogue, form([*RUNNING, *ROUTINE[name]])) == []


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("plan-cuts-node-network", destroy("aws_security_group_rule.node_egress", **EGRESS)),
        (
            "plan-removes-node-permissions",
            destroy("aws_iam_instance_profile.node", name="shop-node", role="shop-node"),
        ),
    ],
)
def test_a_text_is_judged_by_what_its_resources_are_called(tmp_path, catalogue, rule, change):
    assert found(tmp_path, catalogue, as_text([change])) == [rule]


@pytest.mark.parametrize(("has_entry", "rules"), [(False, 1), (True, 0)])
def test_api_mode_needs_an_entry_for_each_mapped_role(tmp_path, catalogue, has_entry, rules):
    changes = [
        mode("API_AND_CONFIG_MAP", "API"),
        keep(AUTH, **AWS_AUTH),
        keep("aws_iam_role.node", name="shop-node-2"),
        *[keep("aws_eks_access_entry.a", **{**ENTRY, "principal_arn": f"{ARN}-2"})] * has_entry,
    ]
    assert found(tmp_path, catalogue, as_json(changes)) == ["aws-auth-ignored-in-api-mode"] * rules


def test_a_piece_of_a_teardown_is_no_danger(tmp_path, catalogue):
    text = as_text([destroy("aws_eks_access_entry.node", **ENTRY)])
    assert found(tmp_path, catalogue, f"{text}\nPlan: 0 to add, 0 to change, 61 to destroy.") == []


@pytest.mark.parametrize("text", ["- [", "- !!int ''", "- !!bool x", "- !!timestamp x"])
def test_mappings_that_cannot_be_read_are_not_judged(tmp_path, catalogue, text):
    gone = destroy(AUTH, **{**AWS_AUTH, "data": {"mapRoles": text}})
    assert found(tmp_path, catalogue, as_json([gone])) == []
