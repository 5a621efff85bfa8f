"""Working Terraform that looks like a mistake, each beside the mistake that it looks like."""

import pytest

from tests.checks.config.resources import (
    CLUSTER,
    WORKERS,
    add,
    addon,
    at,
    block,
    both,
    cluster,
    entry,
    group,
    resource,
    swap,
    template,
    workers,
)
from tests.checks.config.running import rules_of, run

NO_ROUTE = swap("count                  = 1", "count = 0")
NO_PROVIDER = swap('provider "aws" { region = "eu-west-1" }', "")
PRIVATE_ONLY = at("ACCESS", "endpoint_public_access = false\nendpoint_private_access = true")
UNTAGGED = workers(swap("kubernetes.io/cluster/shop", "team"))
ON_GPUS = swap('["m6i.large"]', '["g4dn.xlarge"]')
BY_CONFIG_MAP = swap('access_config { authentication_mode = "API" }', "")
IGNORING = '"private" {\nvpc_id = aws_vpc.main.id\nlifecycle { ignore_changes = [route] }\n}'
UNMAPPED = both(add(WORKERS), swap('"API"', '"API_AND_CONFIG_MAP"'))
NO_CNI_POLICY = swap('"AmazonEKS_CNI_Policy", ', "")
NO_BOOTSTRAP = workers(swap("/etc/eks/bootstrap.sh shop", "echo up"))
CI = "arn:aws:iam::524310987621:role/ci"
NODE = "username: system:node:{{EC2PrivateDNSName}}, groups: [system:bootstrappers, system:nodes]"


def named(name):
    return swap('name     = "shop"', f"name = {name}")


def variable(name, default):
    return resource_like(f'variable "{name}"', default=default)


def resource_like(head, **settings):
    return add(block(head, **settings))


def attached(role, policy):
    return resource("aws_iam_role_policy_attachment", "more", role=role, policy_arn=policy)


def role_for(service):
    statement = f'{{ Effect = "Allow", Action = "sts:AssumeRole", Principal = {service} }}'
    trust = f"jsonencode({{ Statement = [{statement}] }})"
    policy = '"arn:aws:iam::aws:policy/AWSLambdaVPCAccessExecutionRole"'
    return both(
        resource("aws_iam_role", "other", assume_role_policy=trust),
        attached("aws_iam_role.other.name", policy),
    )


def route(label, table="aws_route_table.private.id", **settings):
    return resource(
        "aws_route", label, route_table_id=table, destination_cidr_block='"0.0.0.0/0"', **settings
    )


def aws_auth(*entries, kind="kubernetes_config_map_v1_data"):
    lines = "".join(f"- {each}\\n" for each in entries).replace("system:node:", "'system:node:")
    data = '{ mapRoles = "' + lines.replace("}},", "}}',") + '" }'
    return both(BY_CONFIG_MAP, resource(kind, "auth", 'metadata { name = "aws-auth" }', data=data))


def node(arn="${aws_iam_role.node.arn}"):
    return f"{{rolearn: '{arn}', {NODE}}}"


def taint(effect):
    return both(addon("coredns"), group(block("taint", key='"spot"', effect=f'"{effect}"')))


CASES = {
    "a placeholder for a name": (named('"{{ .ClusterID }}-eks"'), named('"shop eks"')),
    "a name in angle brackets": (named('"<cluster name>"'), named('"shop>"')),
    "a prefix that is left blank": (
        both(variable("name_prefix", '""'), named('"${var.name_prefix}-eks"')),
        named('"-eks"'),
    ),
    "subnets that are left blank": (
        both(variable("subnet_ids", "[]"), swap("aws_subnet.private[*].id", "var.subnet_ids")),
        swap("aws_subnet.private[*].id", "[]"),
    ),
    "the defaults of a published module": (
        both(
            NO_PROVIDER,
            variable("nat", 0),
            swap("count                  = 1", "count = var.nat"),
            resource_like('output "name"', value="aws_eks_cluster.shop.name"),
        ),
        both(variable("nat", 0), swap("count                  = 1", "count = var.nat")),
    ),
    "a folder that is completed by other files": (
        both(named("local.name"), swap("aws_subnet.private[*].id", "module.vpc.private_subnets")),
        named("local.name"),
    ),
    "a route in a table that is looked up": (
        both(
            NO_ROUTE,
            resource_like('data "aws_route_table" "of"', subnet_id="aws_subnet.private[0].id"),
            route("found", "data.aws_route_table.of.id", nat_gateway_id="aws_nat_gateway.main.id"),
        ),
        NO_ROUTE,
    ),
    "routes that a VPN gateway propagates": (
        both(
            NO_ROUTE,
            resource(
                "aws_vpn_gateway_route_propagation",
                "office",
                route_table_id="aws_route_table.private.id",
            ),
        ),
        NO_ROUTE,
    ),
    "one of two default routes": (
        both(
            NO_ROUTE,
            route("a", count="var.unset ? 1 : 0", gateway_id="aws_internet_gateway.main.id"),
            route("b", count="var.unset ? 0 : 1", nat_gateway_id="aws_nat_gateway.main.id"),
        ),
        both(NO_ROUTE, route("a", gateway_id="aws_internet_gateway.main.id")),
    ),
    "one of two access entries": (
        both(
            entry("cluster", "a", count="var.unset ? 1 : 0"),
            entry("cluster", "b", count="var.unset ? 0 : 1"),
        ),
        both(entry("cluster", "a"), entry("cluster", "b")),
    ),
    "a tag that a resource of its own adds": (
        both(
            UNTAGGED,
            resource(
                "aws_autoscaling_group_tag",
                "owner",
                autoscaling_group_name="aws_autoscaling_group.batch.name",
            ),
        ),
        UNTAGGED,
    ),
    "a private endpoint without DNS hostnames": (
        both(PRIVATE_ONLY, swap("enable_dns_hostnames = true", "")),
        both(PRIVATE_ONLY, swap("hostnames = true", "hostnames = false")),
    ),
    "routes that are kept outside Terraform": (
        both(NO_ROUTE, swap('"private" { vpc_id = aws_vpc.main.id }', IGNORING)),
        NO_ROUTE,
    ),
    "aws-auth as an output": (
        both(UNMAPPED, resource_like('output "config_map_aws_auth"', value="var.unset")),
        UNMAPPED,
    ),
    "a CNI whose account is annotated": (
        both(
            NO_CNI_POLICY,
            resource("kubernetes_annotations", "cni", 'metadata { name = "aws-node" }'),
        ),
        NO_CNI_POLICY,
    ),
    "a bastion with the cluster's tag": (
        both(NO_BOOTSTRAP, at("WORKERS", 'name = "bastion"')),
        NO_BOOTSTRAP,
    ),
    "a GPU that nothing asks for": (ON_GPUS, both(ON_GPUS, group('labels = { role = "gpu" }'))),
    "a taint that only prefers": (taint("PREFER_NO_SCHEDULE"), taint("NO_SCHEDULE")),
    "the policy of a function": (
        role_for('{ Service = "lambda.amazonaws.com" }'),
        role_for('{ Service = "ec2.amazonaws.com" }'),
    ),
    "a policy that is looked up by its name": (
        both(
            resource_like('data "aws_iam_policy" "ebs"', name='"AmazonEBSCSIDriverPolicy"'),
            attached("aws_iam_role.node.name", "data.aws_iam_policy.ebs.arn"),
        ),
        attached("aws_iam_role.node.name", '"arn:aws:iam::aws:policy/AmazonEBSCSIDriverPolicy"'),
    ),
    "an administrator in a group of the nodes": (
        aws_auth(node(), f"{{rolearn: '{CI}', groups: [system:masters, system:bootstrappers]}}"),
        aws_auth(node(), f"{{rolearn: '{CI}', groups: [system:bootstrappers]}}"),
    ),
    "a stray entry of aws-auth": (aws_auth(node(), f"{{{NODE}}}"), aws_auth(f"{{{NODE}}}")),
    "a role that is also mapped by what is not known": (
        both(at("ROLE", 'path = "/eks/"'), aws_auth(node("${var.unset}"), node())),
        both(at("ROLE", 'path = "/eks/"'), aws_auth(node())),
    ),
    "a Windows role that EKS maps": (
        both(group('ami_type = "WINDOWS_CORE_2022_x86_64"'), aws_auth(node("${var.unset}"))),
        both(group('ami_type = "WINDOWS_CORE_2022_x86_64"'), aws_auth(node())),
    ),
    "a CNI that comes later, for nodes that nothing waits for": (
        workers(
            cluster("bootstrap_self_managed_addons = false"),
            swap('node_group_name = "web"', "count = 0"),
        ),
        cluster("bootstrap_self_managed_addons = false"),
    ),
}


@pytest.mark.parametrize(("healthy", "broken"), CASES.values(), ids=CASES)
def test_only_the_mistake_is_a_finding(tmp_path, catalogue, healthy, broken):
    assert rules_of(run(tmp_path, catalogue, {"main.tf": healthy(CLUSTER)})) == []
    assert rules_of(run(tmp_path, catalogue, {"main.tf": broken(CLUSTER)}))


@pytest.mark.parametrize(
    ("files", "rules"),
    [
        ({".gitignore": "*.log\n/shared/\n"}, []),
        ({".gitmodules": '[submodule "tools"]\n\tpath = shared\n'}, []),
        ({".gitignore": "*.log\n"}, ["terraform-template-file-missing"]),
    ],
)
def test_a_file_may_be_kept_out_of_git(tmp_path, catalogue, files, rules):
    text = template('user_data = filebase64("shared/boot.txt")')(CLUSTER)
    assert rules_of(run(tmp_path, catalogue, {"main.tf": text, **files})) == rules


def test_a_finding_names_its_file_of_variables(tmp_path, catalogue):
    text = swap("desired_size = 2", "desired_size = var.unset")(CLUSTER)
    files = {"main.tf": text, "envs/prod.tfvars": "unset = 9"}
    (finding,) = run(tmp_path, catalogue, files).report.findings
    assert "a maximum of 3 (with `prod.tfvars`). " in finding.cause


def test_the_region_of_a_file_of_variables_may_come_from_elsewhere(tmp_path, catalogue):
    text = swap('["eu-west-1a", "eu-west-1b"]', "var.unset")(CLUSTER)
    files = {"main.tf": text, "dev.tfvars": 'unset = ["us-west-2a", "us-west-2b"]'}
    assert rules_of(run(tmp_path, catalogue, files)) == []


@pytest.mark.parametrize(
    ("rest", "rules"), [("", []), (" --use-max-pods false", ["bootstrap-arguments-broken"])]
)
def test_a_bootstrap_that_loses_only_its_endpoint_asks_for_it(tmp_path, catalogue, rest, rules):
    lost = f"bootstrap.sh shop\\n --b64-cluster-ca $CA --apiserver-endpoint $URL{rest}"
    text = workers(swap("bootstrap.sh shop", lost))(CLUSTER)
    assert rules_of(run(tmp_path, catalogue, {"main.tf": text})) == rules
