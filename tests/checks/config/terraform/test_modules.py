import pytest

from tests.checks.config.running import rules_of, run

CNI = "addons = { vpc-cni = { before_compute = true } }"
NAT = "enable_nat_gateway = true"
AL2023 = 'ami_type = "AL2023_x86_64_STANDARD"'
AMI = 'ami_id = "ami-0a1b2c3d4e5f60718"'
BOOTS = "enable_bootstrap_user_data = true"
MAPS = "manage_aws_auth_configmap = true"
ARGS = "bootstrap_extra_args = \"--kubelet-extra-args '--max-pods=60'\""
ROLE = 'iam_role_arn = "arn:aws:iam::111122223333:role/nodes"'
EGRESS = 'type = "egress", protocol = "-1", from_port = 0, to_port = 0, cidr_blocks = ["0.0.0.0/0"]'
SELF = "self_managed_node_groups"


def config(major, group="", *, root="", kind="", vpc=NAT, more="", pin=None, k8s="1.31"):
    """One group, `looms`. In `group`, `root` and `vpc`, a semicolon ends a line."""
    name, version = (
        ("name", "kubernetes_version") if major == 21 else ("cluster_name", "cluster_version")
    )
    kind = kind or ("node_groups" if major == 17 else "eks_managed_node_groups")
    root = f"{CNI};{root}" if major == 21 and "addons" not in root else root
    entry = f"{{\n{group}\n}}"
    groups = (
        f'[merge({{ name = "looms" }}, {entry})]'
        if "worker" in kind
        else f"{{\nlooms = {entry}\n}}"
    )
    public = "" if "public_subnets" in vpc else 'public_subnets = ["10.8.8.0/24", "10.8.9.0/24"]'
    text = f"""
        module "vpc" {{
          source = "terraform-aws-modules/vpc/aws"
          version = "~> 5.0"
          cidr = "10.8.0.0/16"
          azs = ["eu-north-1a", "eu-north-1b"]
          private_subnets = ["10.8.0.0/22", "10.8.4.0/22"]
          {public}
          {vpc}
        }}
        module "eks" {{
          source = "terraform-aws-modules/eks/aws"
          version = "{f"~> {major}.0" if pin is None else pin}"
          {name} = "mill"
          {version} = "{k8s}"
          vpc_id = module.vpc.vpc_id
          {"subnets" if major == 17 else "subnet_ids"} = module.vpc.private_subnets
          {root}
          {kind} = {groups}
        }}
        {more}
    """
    return text.replace(";", "\n")


def module(source, inputs, label="looms", version="~> 20.0"):
    return f'module "{label}" {{;source = "terraform-aws-modules/{source}";version = "{version}";{inputs};}};'


def alone(kind, inputs):
    shared = "cluster_name = module.eks.cluster_name;subnet_ids = module.vpc.private_subnets"
    return module(f"eks/aws//modules/{kind}-node-group", f'name = "dyes";{shared};{inputs}', "dyes")


def karpenter(more):
    role = 'node_iam_role_arn = module.eks.eks_managed_node_groups["looms"].iam_role_arn'
    inputs = f"cluster_name = module.eks.cluster_name;create_node_iam_role = false;{role};{more}"
    return module("eks/aws//modules/karpenter", inputs, "karpenter")


def pod_identity(is_early):
    role = '{ role_arn = "arn:aws:iam::111122223333:role/cni", service_account = "aws-node" }'
    cni = f"vpc-cni = {{ before_compute = true, pod_identity_association = [{role}] }}"
    return f"addons = {{;{cni};eks-pod-identity-agent = {{ before_compute = {is_early} }};}}"


def volume(key):
    ebs = f"ebs = {{ encrypted = true, kms_key_id = {key} }}"
    return f'block_device_mappings = {{ root = {{ device_name = "/dev/xvda", {ebs} }} }}'


def kms(inputs):
    caller = 'data "aws_caller_identity" "me" {};'
    owner = "key_administrators = [data.aws_caller_identity.me.arn]"
    return caller + module("kms/aws", f"{owner};{inputs}", "key", "~> 3.0")


def cni_role(flag):
    inputs = f"attach_vpc_cni_policy = true;oidc_providers = {{ a = module.eks.oidc_provider_arn }};{flag}"
    return {
        "root": "cluster_addons = { vpc-cni = { service_account_role_arn = module.cni.iam_role_arn } }",
        "more": module(
            "iam/aws//modules/iam-role-for-service-accounts-eks", inputs, "cni", "~> 5.0"
        ),
    }


def endpoints(services, dns="true", rule="cidr_blocks = [module.vpc.vpc_cidr_block]"):
    each = (
        f"{{ for name in {services} : name => {{ service = name, private_dns_enabled = {dns} }} }}"
    )
    s3 = '{ s3 = { service = "s3", service_type = "Gateway", route_table_ids = module.vpc.private_route_table_ids } }'
    inputs = f"""
        vpc_id = module.vpc.vpc_id;subnet_ids = module.vpc.private_subnets
        create_security_group = true;security_group_rules = {{ https = {{ {rule} }} }}
        endpoints = merge({each}, {s3})"""
    return {"vpc": "", "more": module("vpc/aws//modules/vpc-endpoints", inputs, "ends", "~> 5.0")}


ALL = '["ec2", "ecr.api", "ecr.dkr", "sts"]'
CIDR = "cluster_service_cidr = module.eks.cluster_service_cidr"
SCALING = "arn:aws:iam::111122223333:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"
SCRIPT = 'cloudinit_pre_nodeadm = [{ content_type = "text/x-shellscript", content = "#!/bin/sh\\ntrue" }]'
BALANCER = 'resource "helm_release" "lb" { chart = "aws-load-balancer-controller" }'
PRIMARY = "attach_cluster_primary_security_group = true"
OWN_ROLE = f"create_iam_role = false;{ROLE}"
KEYS = "module-ignores-unknown-node-group-keys"

BYSTANDERS = "".join(
    module(source, "vpc_id = module.vpc.vpc_id;cluster_name = module.eks.cluster_name", f"m{at}")
    for at, source in enumerate(("rds/aws", "security-group/aws", "eks-pod-identity/aws"))
)

# The rule, a config that breaks it, and a part of the line that the finding points at.
BROKEN = [
    ("eks-module-21-inputs-renamed", config(20, pin="~> 21.0"), "cluster_name"),
    ("eks-module-17-inputs", config(17, pin="18.31.2"), "subnets"),
    ("eks-module-older-than-inputs", config(19, root="access_entries = {}"), "access_entries"),
    (
        "eks-module-older-than-inputs",
        config(20, root="cluster_compute_config = {}", pin="20.8.5"),
        "compute",
    ),
    ("eks-module-aws-auth-inputs-removed", config(20, root=MAPS), "aws_auth"),
    (
        "eks-module-node-group-defaults-removed",
        config(21, root="eks_managed_node_group_defaults = {}"),
        "defaults",
    ),
    ("eks-argument-not-expected", config(21, root="endpoint_pubic_access = true"), "pubic"),
    ("eks-input-wrong-type", config(20, 'instance_types = "m6i.large"'), "instance_types"),
    ("eks-input-wrong-type", config(20, "subnet_ids = [module.vpc.private_subnets]"), "[module"),
    ("eks-input-wrong-type", config(20, 'taints = { gpu = "true:NoSchedule" }'), "taints"),
    (
        "eks-module-list-instead-of-map",
        config(21, 'taints = [{ key = "a", effect = "NO_SCHEDULE" }]'),
        "taints",
    ),
    (
        "eks-module-list-instead-of-map",
        config(19, 'iam_role_additional_policies = ["arn:aws:iam::aws:policy/ReadOnlyAccess"]'),
        "policies",
    ),
    (
        "eks-module-encryption-config-shape",
        config(20, root="create_kms_key = false"),
        "create_kms_key",
    ),
    (
        "eks-module-required-input-missing",
        config(20, root="create_iam_role = false"),
        "create_iam_role",
    ),
    (
        "eks-module-recommended-rules-duplicate",
        config(20, root=f"node_security_group_additional_rules = {{;out = {{ {EGRESS} }};}}"),
        "out =",
    ),
    ("module-existing-node-role-missing", config(20, "create_iam_role = false"), "create_iam_role"),
    (
        "node-group-launch-template-reference",
        config(20, "create_launch_template = false"),
        "create_launch",
    ),
    (
        "node-group-launch-template-reference",
        config(18, "create_launch_template = false"),
        "create_launch",
    ),
    ("eks-module-platform-refused", config(20, 'platform = "bottlerocket"', kind=SELF), "platform"),
    ("eks-module-platform-refused", config(21, f'ami_type = "CUSTOM";{AMI};{BOOTS}'), "CUSTOM"),
    ("terraform-ami-parameter-missing", config(20, AMI, kind=SELF, k8s="1.33"), "ami_id"),
    ("terraform-eks-value-not-in-list", config(21, 'ami_type = "AL2023"', kind=SELF), "ami_type"),
    ("ami-family-mismatch", config(19, f"{AL2023};{AMI};{BOOTS}"), "ami_type"),
    ("custom-ami-without-bootstrap", config(21, AMI), "ami_id"),
    (
        "custom-ami-without-bootstrap",
        config(19, f'{AMI};pre_bootstrap_user_data = "echo hello"'),
        "ami_id",
    ),
    ("node-role-not-mapped", config(19, kind=SELF), "looms"),
    ("node-security-groups-tagged-twice", config(20, PRIMARY, more=BALANCER), "primary"),
    (KEYS, config(20, 'instance_type = "m6i.4xlarge"'), "instance_type"),
    (KEYS, config(17, "max_size = 9"), "max_size"),
    (KEYS, config(21, 'capacity_typ = "SPOT"'), "capacity_typ"),
    ("module-ignores-bootstrap-args", config(19, ARGS), "extra_args"),
    ("module-al2023-ignores-shell-hooks", config(21, ARGS), "extra_args"),
    ("module-nodeadm-parts-need-ami-type", config(20, SCRIPT), "nodeadm"),
    ("module-platform-input-removed", config(21, 'platform = "bottlerocket"'), "platform"),
    (
        "module-default-template-drops-settings",
        config(20, f"use_custom_launch_template = false;{volume('null')}"),
        "mappings",
    ),
    ("module-creates-node-role-anyway", config(20, ROLE), "iam_role_arn"),
    (
        "module-mixed-instances-ignored",
        config(
            20,
            'mixed_instances_policy = { override = [{ instance_type = "c6i.large" }] }',
            kind=SELF,
        ),
        "mixed",
    ),
    (
        "self-managed-labels-and-taints-ignored",
        config(21, 'taints = { a = { key = "a" } }', kind=SELF),
        "taints",
    ),
    (
        "eks-module-switch-not-set",
        config(20, 'launch_template_id = "lt-0a1b2c3d4e5f60718"'),
        "template_id",
    ),
    ("module-17-worker-settings-skip-managed-groups", config(17, AMI), "ami_id"),
    ("vpc-module-nat-needs-subnets", config(20, vpc=f"{NAT};public_subnets = []"), "enable_nat"),
    ("name-prefix-too-long", config(20, 'name = "weaving-and-finishing-shed"'), "looms"),
    ("node-role-not-mapped", config(21, "create_access_entry = false", kind=SELF), "looms"),
    (
        "node-role-not-mapped",
        config(17, root="manage_aws_auth = false", kind="worker_groups"),
        "",
    ),
    (
        "module-existing-node-role-missing",
        config(17, root="manage_worker_iam_resources = false"),
        "manage_worker",
    ),
    ("access-entry-already-exists", config(20, more=karpenter("")), "karpenter"),
    (
        "eks-module-no-security-group",
        config(20, root="create_node_security_group = false", kind=SELF),
        "security_group",
    ),
    (
        "security-group-rule-without-source",
        config(
            21,
            root="node_security_group_additional_rules = {;dns = { from_port = 54, to_port = 54 };}",
        ),
        "dns",
    ),
    (
        "eks-module-required-input-missing",
        config(20, "use_latest_ami_release_version = true"),
        "latest",
    ),
    (
        "eks-module-required-input-missing",
        config(20).replace("vpc_id = module.vpc.vpc_id", ""),
        "subnet_ids",
    ),
    (
        "eks-input-wrong-type",
        config(20, "block_device_mappings = { xvda = { ebs = { volume_size = 50 } } }"),
        "mappings",
    ),
    ("pod-identity-agent-unreachable", config(21, root=pod_identity("false")), "agent"),
    (
        "eks-module-required-input-missing",
        config(20).replace("subnet_ids =", "control_plane_subnet_ids ="),
        "subnet_ids",
    ),
    ("network-acl-blocks-nodes", config(20, vpc=f"{NAT};default_network_acl_egress = []"), ""),
    ("nodes-have-no-route-out", config(20, vpc="", more=BYSTANDERS), ""),
    # What the judges of every tool see in what the modules make.
    ("ami-architecture-mismatch", config(20, 'instance_type = "m7g.large"', kind=SELF), "m7g"),
    (
        "ami-architecture-mismatch",
        config(17, 'instance_type = "m7g.large"', kind="worker_groups"),
        "m7g",
    ),
    ("al2-not-published", config(20, kind=SELF, k8s="1.33"), "looms"),
    ("cni-addon-missing", config(21, root="addons = { vpc-cni = {} }"), "vpc-cni"),
    ("user-data-not-mime", config(19, BOOTS), "bootstrap"),
    (
        "bottlerocket-user-data-not-toml",
        config(17, 'ami_type = "BOTTLEROCKET_x86_64";create_launch_template = true'),
        "create_launch",
    ),
    (
        "subnet-no-auto-public-ip",
        config(20, "subnet_ids = module.vpc.public_subnets"),
        "public_subnets",
    ),
    ("nodes-have-no-route-out", config(20, vpc="enable_nat_gateway = false"), "enable_nat"),
    ("vpc-endpoint-missing", config(20, **endpoints('["ecr.api", "ecr.dkr"]')), ""),
    ("vpc-endpoint-private-dns-off", config(20, **endpoints(ALL, dns="false")), ""),
    (
        "node-security-group-no-egress",
        config(20, root="node_security_group_enable_recommended_rules = false"),
        "recommended",
    ),
    (
        "ebs-kms-key-not-usable",
        config(20, volume("module.key.key_arn"), more=kms("")),
        "",
    ),
    ("cni-missing-permissions", config(20, **cni_role("")), ""),
    (
        "terraform-reference-undeclared",
        config(
            20,
            more=alone(
                "eks-managed",
                f"{CIDR};vpc_security_group_ids = [module.eks.worker_security_group_id]",
            ),
        ),
        "worker_",
    ),
    ("cluster-service-cidr-required", config(20, more=alone("eks-managed", "")), "dyes"),
    (
        "cluster-service-cidr-required",
        config(20, more=alone("self-managed", f"{CIDR};{AL2023}")),
        "dyes",
    ),
]

HEALTHY = [
    config(20, root='authentication_mode = "CONFIG_MAP"'),
    config(20, root="create_kms_key = false\ncluster_encryption_config = []"),
    *(config(major) for major in range(17, 22)),
    *(config(major, kind=SELF, root=MAPS * (major < 20)) for major in range(18, 22)),
    *(config(17, kind=kind) for kind in ("worker_groups", "worker_groups_launch_template")),
    config(20, pin=""),
    config(17, pin=">= 17"),
    config(21, root="an_input_of_next_year = true"),
    config(21, f"{AMI};{BOOTS}"),
    config(19, f'{AMI};pre_bootstrap_user_data = "/etc/eks/bootstrap.sh mill"'),
    config(19, f'ami_type = "AL2_x86_64";platform = "bottlerocket";{AMI};{BOOTS}'),
    config(20, f"{AL2023};{SCRIPT};{ARGS}"),
    config(
        20, 'ami_type = "BOTTLEROCKET_x86_64";bootstrap_extra_args = "max-pods = 60"', kind=SELF
    ),
    config(
        20, 'taints = [{ key = "a", effect = "NO_SCHEDULE" }];desired_capacity = 1;disk_size = 80'
    ),
    config(20, 'instance_type = "m6i.4xlarge";instance_types = ["m6i.4xlarge"];owner = "weavers"'),
    config(20, root=f"eks_managed_node_group_defaults = {{ {ARGS} }}"),
    config(20, root=f"node_security_group_additional_rules = {{ egress_all = {{ {EGRESS} }} }}"),
    config(20, root="create_kms_key = false;cluster_encryption_config = {}"),
    config(20, "create_launch_template = false;use_custom_launch_template = false;disk_size = 80"),
    config(18, 'create_launch_template = false;launch_template_name = ""'),
    config(20, OWN_ROLE),
    config(19, 'ami_type = "WINDOWS_CORE_2022_x86_64";platform = "windows"', root=MAPS),
    config(20).replace("subnet_ids = module.vpc.private_subnets", ""),
    config(20, more=karpenter("create_access_entry = false")),
    config(21, root=pod_identity("true")),
    config(20, 'name = "weaving-and-finishing-shed";iam_role_use_name_prefix = false'),
    config(20, "ami_id = var.ami", more='variable "ami" {}'),
    config(
        19,
        kind=SELF,
        more='resource "null_resource" "map" {;provisioner "local-exec" {;command = "kubectl patch cm aws-auth";};}',
    ),
    config(20, PRIMARY, root="create_node_security_group = false", more=BALANCER),
    config(20, "subnet_ids = module.vpc.public_subnets", vpc="map_public_ip_on_launch = true"),
    config(20, **endpoints(ALL)),
    config(20, **cni_role("vpc_cni_enable_ipv4 = true")),
    config(
        20,
        volume("module.key.key_arn"),
        more=kms(f'key_service_roles_for_autoscaling = ["{SCALING}"]'),
    ),
    config(20, more=alone("eks-managed", CIDR)),
    config(20, vpc="enable_nat_gateway = var.nat", more='variable "nat" {}'),
    config(21, more='variable "g" {}').replace("looms = {", "looms = var.g\nrest = {"),
]


@pytest.mark.parametrize(("rule", "text", "line"), BROKEN, ids=[each[0] for each in BROKEN])
def test_a_mistake_is_named_with_its_group_and_line(tmp_path, catalogue, rule, text, line):
    result = run(tmp_path, catalogue, {"main.tf": text})
    assert rules_of(result)[:1] == [rule]
    first = result.report.findings[0]
    assert ("dyes" if "dyes" in text else "looms") in first.subject
    assert line in first.evidence[0].text


@pytest.mark.parametrize("text", HEALTHY, ids=range(len(HEALTHY)))
def test_a_config_that_works_is_left_alone(tmp_path, catalogue, text):
    assert rules_of(run(tmp_path, catalogue, {"main.tf": text})) == []


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (config(20, "disk_size = 80"), "not 80 GiB"),
        (config(21, 'ami_release_version = "1.31.4-20250116"'), "use_latest_ami_release_version"),
        (config(20, pin=">= 20"), "a new `terraform init`"),
        (config(20, PRIMARY), "primary security group"),
        (config(20, root='cluster_ip_family = "ipv6"'), "must already be in the account"),
    ],
    ids=lambda each: each.partition("\n")[0],
)
def test_what_may_work_is_a_warning(tmp_path, catalogue, text, says):
    checks = run(tmp_path, catalogue, {"main.tf": text}).report.checks
    assert [each.status for each in checks if says in each.detail] == ["warn"]


def test_a_template_of_the_callers_is_rendered_with_the_modules_variables(tmp_path, catalogue):
    files = {
        "main.tf": config(20, f'{AMI};user_data_template_path = "join.tpl"'),
        "join.tpl": "#!/bin/sh\n/etc/eks/bootstrap.sh ${cluster_name} ${cluster_service_ipv4_cidr}\n",
    }
    assert rules_of(run(tmp_path, catalogue, files)) == ["user-data-shell-variable-interpolated"]
