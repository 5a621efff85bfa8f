"""A cluster's own settings, its add-ons, and who its nodes are, from a config alone."""

import pytest

from tests.checks.config.resources import (
    WORKERS,
    add,
    addon,
    at,
    block,
    both,
    cluster,
    disk,
    entry,
    group,
    judge,
    of_shop,
    resource,
    swap,
    workers,
)
from tests.checks.config.running import rules_of, run

BARE = cluster("bootstrap_self_managed_addons = false")
NO_CNI_POLICY = swap('"AmazonEKS_CNI_Policy", ', "")
NO_ECR = swap("AmazonEC2ContainerRegistryPullOnly", "AmazonS3ReadOnlyAccess")
CONFIG_MAP = swap('access_config { authentication_mode = "API" }', "")
BOTH_MODES = swap('"API"', '"API_AND_CONFIG_MAP"')
AUTO_MODE = both(
    BARE,
    addon("vpc-cni"),
    cluster("""compute_config {
      enabled       = true
      node_pools    = ["system"]
      node_role_arn = aws_iam_role.auto.arn
    }
    kubernetes_network_config {
      elastic_load_balancing { enabled = true }
    }
    storage_config {
      block_storage { enabled = true }
    }"""),
    resource(
        "aws_iam_role",
        "auto",
        assume_role_policy="aws_iam_role.node.assume_role_policy",
        managed_policy_arns='["arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly"]',
    ),
)
CNI_ROLE = resource(
    "aws_iam_role",
    "cni",
    assume_role_policy="var.unset",
    managed_policy_arns='["arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"]',
)
BY_AGENT = block(
    "pod_identity_association", role_arn="aws_iam_role.cni.arn", service_account='"aws-node"'
)
LAUNCHER = "role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"
NODE_ENTRY = """- rolearn: {}
  username: system:node:{{{{EC2PrivateDNSName}}}}
  groups: [system:bootstrappers, system:nodes]
"""


def key(principal):
    statement = f'{{ Effect = "Allow", Action = "kms:*", Principal = {{ AWS = {principal} }} }}'
    made = resource("aws_kms_key", "ebs", policy=f"jsonencode({{ Statement = [{statement}] }})")
    return both(made, disk(encrypted="true", kms_key_id="aws_kms_key.ebs.arn"))


def aws_auth(*roles, kind="kubernetes_config_map"):
    entries = "".join(NODE_ENTRY.format(each) for each in roles)
    data = f"{{\nmapRoles = <<-YAML\n{entries}YAML\n}}"
    made = resource(kind, "auth", 'metadata { name = "aws-auth" }', data=data)
    return both(CONFIG_MAP, add(WORKERS), made)


def tainted(name):
    return both(addon("coredns"), group(block("taint", key=f'"{name}"', effect='"NO_SCHEDULE"')))


def cni_with(setting):
    return addon("vpc-cni", configuration_values=f"jsonencode({{ env = {{ {setting} }} }})")


CUSTOM_NETWORKING = cni_with('AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG = "true"')
WORKER, NODE = "${aws_iam_role.worker.arn}", "${aws_iam_role.node.arn}"
WITH_PATH = at("WORKER_ROLE", 'path = "/eks/"')
WHOLE = "kubernetes_config_map_v1_data"
ASSOCIATION = of_shop(
    "aws_eks_access_policy_association", "view", principal_arn="aws_iam_role.worker.arn"
)

# The rule, a part of the line at fault, the mistake, and an odd healthy twin.
CASES = [
    (
        "iam-policy-arn-not-found",
        "policy_arn",
        swap('"AmazonEKS_CNI_Policy"', '"AmazonEKS_CNI_Policy", "AmazonEKS_CNI_IPv6_Policy"'),
        swap('"AmazonEKS_CNI_Policy"', '"AmazonEKS_CNI_Policy", "AmazonEKSOfNextYearPolicy"'),
    ),
    (
        "config-map-mode-needs-creator-admin",
        "authentication_mode",
        *(
            swap('"API" }', f'"{mode}"\nbootstrap_cluster_creator_admin_permissions = false\n}}')
            for mode in ("CONFIG_MAP", "API")
        ),
    ),
    (
        "addon-configuration-invalid",
        "configuration_values",
        cni_with("WARM_IP_TARGET = 2"),
        cni_with('WARM_IP_TARGET = "2"'),
    ),
    (
        "cni-eniconfig-missing",
        "configuration_values",
        CUSTOM_NETWORKING,
        both(CUSTOM_NETWORKING, resource("kubectl_manifest", "zones", yaml_body="var.unset")),
    ),
    ("unsupported-kubernetes-version", "version", swap('"1.33"', "1.30"), swap('"1.33"', "1.31")),
    (
        "aws-value-refused",
        "authentication_mode",
        swap('"API"', '"api"'),
        swap('"API"', "var.unset"),
    ),
    (
        "cni-addon-missing",
        "bootstrap_self",
        BARE,
        both(BARE, resource("helm_release", "cni", chart='"cilium"')),
    ),
    (
        "cni-addon-missing",
        "depends_on",
        *(
            both(BARE, addon("vpc-cni", depends_on=f"[{each}]"))
            for each in ("aws_eks_node_group.web", "aws_eks_cluster.shop")
        ),
    ),
    (
        "addon-has-no-nodes",
        "depends_on",
        *(
            both(addon(e), group(f"depends_on = [aws_eks_addon.{e.replace('-', '_')}]"))
            for e in ("coredns", "kube-proxy")
        ),
    ),
    ("pod-taint-not-tolerated", "taint", tainted("dedicated"), tainted("CriticalAddonsOnly")),
    ("addon-name-unsupported", "addon_name", addon("core-dns"), addon("aws-efs-csi-driver")),
    (
        "addon-version-unsupported",
        "addon_version",
        *(addon("kube-proxy", addon_version=f'"v1.{each}.0-eksbuild.2"') for each in (34, 32)),
    ),
    (
        "pod-identity-agent-unreachable",
        "pod_identity",
        both(CNI_ROLE, addon("vpc-cni", BY_AGENT)),
        both(CNI_ROLE, addon("vpc-cni", BY_AGENT), addon("eks-pod-identity-agent")),
    ),
    (
        "auto-mode-capabilities-disagree",
        "block_storage",
        both(AUTO_MODE, swap("storage { enabled = true", "storage { enabled = false")),
        AUTO_MODE,
    ),
    (
        "auto-mode-pools-and-role-mismatch",
        "node_role_arn",
        both(AUTO_MODE, swap('["system"]', "[]")),
        both(AUTO_MODE, swap('["system"]', "var.unset")),
    ),
    (
        "auto-mode-with-default-addons",
        "compute_config",
        both(AUTO_MODE, swap("bootstrap_self_managed_addons = false", "")),
        AUTO_MODE,
    ),
    (
        "auto-mode-prerequisites-unmet",
        "compute_config",
        both(AUTO_MODE, CONFIG_MAP),
        both(AUTO_MODE, BOTH_MODES),
    ),
    (
        "automode-cluster-role-incomplete",
        "assume_role_policy",
        both(AUTO_MODE, swap(', "sts:TagSession"', "")),
        swap(', "sts:TagSession"', ""),
    ),
    (
        "node-role-missing-policies",
        "auto",
        both(
            AUTO_MODE,
            swap("RegistryReadOnly", "ServiceRole"),
            swap("AmazonEC2ContainerServiceRole", "AmazonS3FullAccess"),
        ),
        AUTO_MODE,
    ),
    (
        "node-role-missing-policies",
        "aws_iam_role",
        NO_ECR,
        both(NO_ECR, at("ROLE", "managed_policy_arns = [var.unset]")),
    ),
    ("cni-missing-permissions", "aws_iam_role", NO_CNI_POLICY, both(NO_CNI_POLICY, CNI_ROLE)),
    (
        "node-role-trust-wrong",
        "assume_role_policy",
        swap('"ec2.amazonaws.com"', '"eks.amazonaws.com"'),
        swap("ec2.amazonaws.com", "ec2.${var.unset}"),
    ),
    (
        "cluster-role-invalid",
        "assume_role_policy",
        swap('"eks.amazonaws.com"', '"ec2.amazonaws.com"'),
        swap('"eks.amazonaws.com"', "var.unset"),
    ),
    (
        "cluster-role-missing-permissions",
        "aws_iam_role",
        swap("EKSClusterPolicy", "EKSVPCResourceController"),
        swap("AmazonEKSClusterPolicy", "AmazonEKSClusterPolicyV9"),
    ),
    (
        "iam-policy-arn-not-found",
        "policy_arn",
        swap("AmazonEKS_CNI_Policy", "AmazonEKSCNIPolicy"),
        swap("PullOnly", "PowerUser"),
    ),
    (
        "node-role-not-found",
        "node_role_arn",
        swap("aws_iam_role.node.arn", "aws_iam_role.node.name"),
        swap("aws_iam_role.node.arn", "var.unset"),
    ),
    (
        "name-prefix-too-long",
        "name_prefix",
        *(swap('name = "shop-node"', f'name_prefix = "{"n" * size}"') for size in (39, 38)),
    ),
    (
        "ebs-kms-key-not-usable",
        "policy",
        key('"arn:aws:iam::111122223333:root"'),
        key(f'"arn:aws:iam::${{var.unset}}:{LAUNCHER}"'),
    ),
    ("node-role-not-mapped", "aws_iam_role", add(WORKERS), both(add(WORKERS), CONFIG_MAP)),
    (
        "node-role-not-mapped",
        "aws_iam_role",
        both(add(WORKERS), BOTH_MODES),
        both(add(WORKERS), BOTH_MODES, resource("null_resource", "map")),
    ),
    (
        "access-entry-wrong-type",
        "aws_eks_access_entry",
        both(add(WORKERS), entry()),
        both(add(WORKERS), entry(type="var.unset")),
    ),
    (
        "access-entry-wrong-type",
        "EC2",
        both(add(WORKERS), entry(type='"EC2"')),
        entry("node", type='"EC2_LINUX"'),
    ),
    ("access-entries-not-enabled", "aws_eks_cluster", workers(CONFIG_MAP), workers(BOTH_MODES)),
    (
        "access-entry-type-takes-no-policy",
        "kubernetes_groups",
        *(
            both(add(WORKERS), entry(type='"EC2_LINUX"', kubernetes_groups=each))
            for each in ('["system:nodes"]', "[]")
        ),
    ),
    ("access-entry-type-takes-no-policy", "principal_arn", workers(ASSOCIATION), workers()),
    (
        "access-entry-reserved-name",
        "kubernetes_groups",
        entry("cluster", kubernetes_groups='["system:masters"]'),
        entry("cluster", kubernetes_groups='["admins"]'),
    ),
    (
        "access-entry-already-exists",
        "principal_arn",
        workers(entry(label="again", type='"EC2_LINUX"')),
        workers(entry("cluster", "other")),
    ),
    (
        "access-entry-already-exists",
        "principal_arn",
        entry("node", type='"EC2_LINUX"', depends_on="[aws_eks_node_group.web]"),
        entry("cluster", depends_on="[aws_eks_node_group.web]"),
    ),
    ("node-role-not-mapped", "mapRoles", aws_auth(NODE), aws_auth("${var.unset}")),
    ("node-role-not-mapped", "mapRoles", aws_auth(WORKER, kind=WHOLE), aws_auth(WORKER)),
    (
        "aws-auth-role-has-path",
        "mapRoles",
        both(aws_auth(WORKER), WITH_PATH),
        both(aws_auth("arn:aws:iam::111122223333:role/shop-worker"), WITH_PATH),
    ),
    (
        "aws-auth-has-instance-profile",
        "mapRoles",
        aws_auth("${aws_iam_instance_profile.worker.arn}"),
        aws_auth(WORKER, NODE, kind=WHOLE),
    ),
    (
        "aws-auth-node-entry-wrong",
        "mapRoles",
        both(aws_auth(WORKER), swap("EC2PrivateDNSName", "SessionName")),
        aws_auth(WORKER),
    ),
]


@pytest.mark.parametrize(("rule", "line", "broken", "healthy"), CASES, ids=[e[0] for e in CASES])
def test_a_mistake_is_placed_and_its_twin_passes(tmp_path, catalogue, rule, line, broken, healthy):
    judge(tmp_path, catalogue, rule, line, broken, healthy)


@pytest.mark.parametrize(
    ("arn", "rules"),
    [
        ("arn:aws:iam::111122223333:role/eks/node", ["aws-auth-role-has-path"]),
        ("<ARN of the role>", []),
    ],
)
def test_aws_auth_is_judged_on_its_own(tmp_path, catalogue, arn, rules):
    entries = NODE_ENTRY.format(arn).replace("\n", "\n    ")
    head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: aws-auth\n"
    manifest = f"{head}data:\n  mapRoles: |\n    {entries}"
    assert rules_of(run(tmp_path, catalogue, {"aws-auth.yaml": manifest})) == rules
