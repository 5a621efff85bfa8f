"""What EKS and EC2 refuse of a group and its launch template."""

import pytest

from tests.checks.config.resources import (
    add,
    at,
    block,
    both,
    cluster,
    disk,
    group,
    judge,
    resource,
    swap,
    template,
    workers,
)

AL2023 = "/aws/service/eks/optimized-ami/{}/amazon-linux-2023/x86_64/standard/recommended/{}"
JOINS = "user_data = base64encode(var.unset)"
OWN_IMAGE = template(f'image_id = "ami-0a1b2c3d"\n{JOINS}')
SPOT = block("instance_market_options", market_type='"spot"')
GROUPS = 'vpc_security_group_ids = ["sg-0a1b2c3d"]'
MIXED = """mixed_instances_policy {
  launch_template {
    launch_template_specification { launch_template_id = aws_launch_template.batch.id }
  }
}"""


def types(*names):
    return swap('"m6i.large"', ", ".join(f'"{name}"' for name in names))


def ami(name):
    return group(f'ami_type = "{name}"')


def release(name):
    return group(f"release_version = {name}")


def parameter(path):
    return add(block('data "aws_ssm_parameter" "ami"', name=f'"{path}"'))


def image_at(version):
    own = template(f"image_id = data.aws_ssm_parameter.ami.value\n{JOINS}")
    return both(parameter(AL2023.format(version, "image_id")), own)


def found_image(architecture):
    filters = block("filter", name='"architecture"', values=f'["{architecture}"]')
    own = template(f"image_id = data.aws_ami.own.id\n{JOINS}")
    return both(add(f'data "aws_ami" "own" {{\n{filters}\n}}'), own)


def taint(effect, key="gpu"):
    return group(block("taint", key=f'"{key}"', effect=f'"{effect}"'))


def second(name):
    settings = {"cluster_name": "aws_eks_cluster.shop.name", "node_group_name": f'"{name}"'}
    return resource("aws_eks_node_group", "second", **settings)


def by_name(name, version="$Latest"):
    return group(block("launch_template", name=f'"{name}"', version=f'"{version}"'))


def card(**settings):
    return block("network_interfaces", **settings)


def metadata(**settings):
    return template(block("metadata_options", **{k: f'"{v}"' for k, v in settings.items()}))


def ssh(key):
    return group(block("remote_access", ec2_ssh_key=key))


def updates(**limits):
    return group(block("update_config", **limits))


# The rule, a part of the line at fault, the mistake, and an odd healthy twin.
CASES = [
    (
        "ebs-optimized-unsupported",
        "ebs_optimized",
        both(types("t2.large"), template("ebs_optimized = true")),
        template("ebs_optimized = true"),
    ),
    (
        "asg-zones-and-subnets-differ",
        "availability_zones",
        workers(at("WORKERS", 'availability_zones = ["eu-west-1a"]')),
        workers(at("WORKERS", "availability_zones = null")),
    ),
    (
        "disk-size-with-launch-template",
        "disk_size",
        both(template(), group("disk_size = 50")),
        both(template(), group("disk_size = var.unset")),
    ),
    (
        "remote-access-with-launch-template",
        "remote_access",
        both(template(), ssh('"ops"')),
        both(template(), ssh("null")),
    ),
    (
        "remote-access-key-empty",
        "source_security",
        group(block("remote_access", source_security_group_ids='["sg-1"]')),
        ssh('"ops"'),
    ),
    (
        "instance-type-set-twice",
        "instance_type =",
        template('instance_type = "m6i.large"'),
        both(types(), template('instance_type = "m6i.large"')),
    ),
    (
        "custom-ami-with-ami-type",
        "ami_type",
        both(OWN_IMAGE, ami("AL2023_x86_64_STANDARD")),
        both(OWN_IMAGE, ami("CUSTOM")),
    ),
    (
        "custom-ami-with-version",
        "version =",
        both(group('version = "1.33"'), OWN_IMAGE),
        both(template('image_id = ""'), group('version = "1.33"')),
    ),
    (
        "custom-ami-type-without-image",
        "ami_type",
        ami("CUSTOM"),
        both(ami("CUSTOM"), by_name("of-another-team")),
    ),
    (
        "launch-template-has-instance-profile",
        "iam_instance_profile",
        template('iam_instance_profile { name = "nodes" }'),
        template("iam_instance_profile { name = null }"),
    ),
    (
        "launch-template-has-spot-options",
        "instance_market",
        template(SPOT),
        group('capacity_type = "SPOT"'),
    ),
    (
        "launch-template-prohibited-setting",
        "subnet_id",
        template(card(subnet_id="var.unset")),
        template("hibernation_options { configured = false }"),
    ),
    (
        "capacity-block-nodegroup-invalid",
        "capacity_type",
        group('capacity_type = "CAPACITY_BLOCK"'),
        both(
            group('capacity_type = "CAPACITY_BLOCK"'),
            template(SPOT.replace("spot", "capacity-block")),
        ),
    ),
    (
        "security-groups-outside-network-interface",
        "vpc_security",
        template(f"{GROUPS}\n" + card(security_groups='["sg-1"]')),
        template(card(security_groups='["sg-1"]')),
    ),
    (
        "security-group-given-by-name",
        "vpc_security",
        template('vpc_security_group_ids = ["nodes"]'),
        template(GROUPS),
    ),
    (
        "network-interfaces-do-not-fit-instance",
        "efa",
        template(card(interface_type='"efa"')),
        both(template(card(interface_type='"efa"')), types("c5n.18xlarge")),
    ),
    (
        "desired-size-out-of-range",
        "desired_size",
        swap("min_size     = 1", "min_size = 3"),
        swap("desired_size = 2", "desired_size = var.unset"),
    ),
    ("desired-size-out-of-range", "min_size", workers(swap("= 0\n", "= 5\n")), workers()),
    (
        "nodegroup-size-zero",
        "max_size",
        swap("max_size     = 3", "max_size = 0"),
        both(swap("_size     = 1", "_size = 0"), swap("_size = 2", "_size = 0")),
    ),
    (
        "nodegroup-update-config-invalid",
        "max_unavailable",
        updates(max_unavailable=1, max_unavailable_percentage=5),
        updates(max_unavailable=3, max_unavailable_percentage="null"),
    ),
    ("aws-value-refused", "ami_type", ami("AL2023_x86_64"), ami("AL2027_x86_64_STANDARD")),
    (
        "aws-value-refused",
        "capacity_type",
        group('capacity_type = "spot"'),
        group('capacity_type = upper("spot")'),
    ),
    (
        "nodegroup-taint-effect-spelling",
        "NoSchedule",
        taint("NoSchedule"),
        taint("NO_SCHEDULE", "nvidia.com/gpu"),
    ),
    (
        "nodegroup-label-invalid",
        "labels",
        group('labels = { team = "data science" }'),
        group('labels = { "a.io/b" = "c-${var.unset}" }'),
    ),
    (
        "eks-name-invalid",
        "node_group_name",
        swap('_name = "web"', '_name = "web.1"'),
        swap('_name = "web"', '_name = "1_web"'),
    ),
    ("nodegroup-already-exists", "node_group_name", second("web"), second("web-2")),
    (
        "al2-not-published",
        "ami_type",
        ami("AL2_x86_64"),
        both(ami("AL2_x86_64"), group('version = "1.32"')),
    ),
    (
        "nodegroup-version-not-cluster-version",
        "1.34",
        group('version = "1.34"'),
        group('version = "1.31"'),
    ),
    ("kubelet-outside-version-skew", "1.28", group('version = "1.28"'), group('version = "1.30"')),
    ("kubelet-outside-version-skew", "image_id", image_at("1.34"), image_at("1.32")),
    (
        "release-version-mismatch",
        "release_version",
        release('"1.32.3-20250501"'),
        release('"1.33.0-20250519"'),
    ),
    (
        "release-version-mismatch",
        "release_version",
        both(ami("BOTTLEROCKET_x86_64"), release('"1.33.0-20250519"')),
        both(ami("BOTTLEROCKET_x86_64"), release('"1.32.0-cacc4ce9"')),
    ),
    (
        "release-version-mismatch",
        "release_version",
        *(
            both(
                parameter(AL2023.format(each, "release_version")),
                release("data.aws_ssm_parameter.ami.value"),
            )
            for each in ("1.31", "1.33")
        ),
    ),
    (
        "ami-architecture-mismatch",
        "m7g",
        types("m99.large", "m7g.large"),
        both(types("m7g.large"), ami("BOTTLEROCKET_ARM_64")),
    ),
    ("ami-architecture-mismatch", "ARM_64", both(types(), ami("AL2023_ARM_64_STANDARD")), types()),
    (
        "ami-architecture-mismatch",
        "m7g",
        both(OWN_IMAGE, types("m6i.large", "m7g.large")),
        both(OWN_IMAGE, types("m7g.large")),
    ),
    ("ami-architecture-mismatch", "m6i", found_image("arm64"), found_image("x86_64")),
    ("ec2-instance-type-unknown", "m6i", types("m6i.larg"), types("m99.large")),
    (
        "gpu-driver-not-on-node",
        "g5",
        both(types("g5.xlarge"), group('labels = { accelerator = "nvidia" }')),
        both(types("g5.xlarge"), resource("helm_release", "gpu", chart='"gpu-operator"')),
    ),
    (
        "neuron-devices-not-available",
        "inf2",
        types("inf2.xlarge"),
        both(types("inf2.xlarge"), ami("AL2023_x86_64_NEURON")),
    ),
    (
        "windows-group-unsupported",
        "WINDOWS",
        both(
            ami("WINDOWS_CORE_2022_x86_64"),
            cluster('kubernetes_network_config { ip_family = "ipv6" }'),
        ),
        ami("WINDOWS_CORE_2022_x86_64"),
    ),
    (
        "prefix-delegation-needs-nitro",
        "t2",
        both(types("t2.large"), cluster('kubernetes_network_config { ip_family = "ipv6" }')),
        types("t2.large"),
    ),
    (
        "volume-smaller-than-snapshot",
        "disk_size",
        group("disk_size = 10"),
        both(group("disk_size = 10"), ami("BOTTLEROCKET_x86_64")),
    ),
    (
        "volume-smaller-than-snapshot",
        "volume_size",
        disk(volume_size=8),
        disk("/dev/xvdf", volume_size=8),
    ),
    (
        "block-device-name-misses-root",
        "sda1",
        disk("/dev/sda1", volume_size=80),
        both(disk("/dev/sda1", volume_size=80), ami("WINDOWS_FULL_2022_x86_64")),
    ),
    (
        "volume-iops-invalid",
        "gp2",
        disk(volume_type='"gp2"', iops=3000),
        disk(volume_type='"gp2"', iops=0),
    ),
    (
        "volume-iops-invalid",
        "io2",
        disk(volume_type='"io2"'),
        disk(volume_type='"io2"', iops="var.unset"),
    ),
    (
        "volume-encryption-flag-conflict",
        "encrypted",
        disk(kms_key_id='"alias/x"', encrypted="false"),
        disk(kms_key_id="var.unset", encrypted="false"),
    ),
    (
        "block-device-mapping-invalid",
        "nvme",
        disk("/dev/nvme1n1", volume_size=50),
        disk("/dev/sdb", volume_size=50),
    ),
    (
        "aws-value-refused",
        "http_tokens",
        metadata(http_tokens="enabled"),
        metadata(http_put_response_hop_limit=1),
    ),
    (
        "node-metadata-service-unavailable",
        "http_endpoint",
        metadata(http_endpoint="disabled"),
        metadata(http_tokens="required"),
    ),
    (
        "instance-metadata-tags-reject-key",
        "metadata_tags",
        workers(at("WORKER_TEMPLATE", 'metadata_options { instance_metadata_tags = "enabled" }')),
        metadata(instance_metadata_tags="enabled"),
    ),
    ("launch-template-not-found", "web-node", by_name("web-node"), by_name("of-another-team")),
    (
        "launch-template-version-not-found",
        "latest",
        by_name("web-nodes", "latest"),
        by_name("web-nodes", "7"),
    ),
    (
        "cluster-not-found",
        "cluster_name",
        swap("aws_eks_cluster.shop.name", '"store"'),
        swap("aws_eks_cluster.shop.name", '"shop"'),
    ),
    (
        "reference-of-wrong-kind",
        "cluster_name",
        swap("cluster.shop.name", "cluster.shop.arn"),
        swap("cluster.shop.name", "cluster.shop.id"),
    ),
    (
        "launch-template-rejected",
        "batch",
        workers(swap('image_id      = "ami-0a1b2c3d"', "")),
        workers(swap('"ami-0a1b2c3d"', "var.unset")),
    ),
    (
        "spot-options-conflict-with-mixed-instances",
        "instance_market",
        workers(
            at("WORKER_TEMPLATE", SPOT),
            swap("launch_template { id = aws_launch_template.batch.id }", MIXED),
        ),
        workers(at("WORKER_TEMPLATE", SPOT)),
    ),
    (
        "instance-missing-cluster-tag",
        "kubernetes.io",
        workers(swap("cluster/shop", "cluster/old")),
        workers(swap("cluster/shop", "cluster/${var.unset}")),
    ),
    (
        "instance-profile-not-found",
        "iam_instance_profile",
        workers(swap("aws_iam_instance_profile.worker.name", "aws_iam_role.worker.name")),
        workers(swap("aws_iam_instance_profile.worker.name", '"made-elsewhere"')),
    ),
]


@pytest.mark.parametrize(("rule", "line", "broken", "healthy"), CASES, ids=[e[0] for e in CASES])
def test_a_mistake_is_placed_and_its_twin_passes(tmp_path, catalogue, rule, line, broken, healthy):
    judge(tmp_path, catalogue, rule, line, broken, healthy)
