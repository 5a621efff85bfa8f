"""User data and labels beside the cluster and the group that they are for."""

import json

import pytest

from tests.checks.config.manifests.test_user_data import CALL, HEAD, WHOLE, mime
from tests.checks.config.running import rules_of, run

AMI = 'image_id = "ami-0123456789abcdef0"'
NAME = "${aws_eks_cluster.shop.name}"
ENDPOINT = "${aws_eks_cluster.shop.endpoint}"
SCRIPT = f"#!/bin/bash\necho {ENDPOINT}\n"
RENDERED = "user_data = data.cloudinit_config.web.rendered"


def given(text, wrap="base64encode({})"):
    return "user_data = " + wrap.format(json.dumps(text))


def terraform(template="", group="", cloud_init="gzip = false"):
    text = f"""
variable "later" {{}}
resource "aws_eks_cluster" "shop" {{
  name    = "shop"
  version = "1.31"
  kubernetes_network_config {{ service_ipv4_cidr = "10.200.0.0/16" }}
}}
data "cloudinit_config" "web" {{
  {cloud_init}
  part {{ content = {json.dumps(SCRIPT)} }}
}}
resource "aws_launch_template" "web" {{
  {template}
}}
resource "aws_eks_node_group" "web" {{
  cluster_name = aws_eks_cluster.shop.name
  launch_template {{ id = aws_launch_template.web.id }}
  {group}
}}
"""
    return {"main.tf": text}


AL2, BOTTLEROCKET = 'ami_type = "AL2_x86_64"', 'ami_type = "BOTTLEROCKET_x86_64"'
TOLD = f" --apiserver-endpoint {ENDPOINT} --b64-cluster-ca $CA"
DECODED = " --b64-cluster-ca ${base64decode(aws_eks_cluster.shop.certificate_authority[0].data)}"
AL2_EDIT = "#!/bin/bash\nsed -i s/17/110/ /etc/kubernetes/kubelet/kubelet-config.json"
OF_AL2 = 'image_id = "resolve:ssm:/aws/service/eks/optimized-ami/1.31/amazon-linux-2/recommended"'
DOCKER = CALL.replace("\n", " -e\nsystemctl restart docker\n")
BROKEN = [
    ("user-data-not-base64", terraform(given(mime(HEAD), "{}"))),
    ("user-data-not-base64", terraform(RENDERED, "", "gzip = false\nbase64_encode = false")),
    ("user-data-not-mime", terraform(given(SCRIPT))),
    ("user-data-not-mime", terraform(RENDERED, "", "")),
    ("user-data-not-mime", terraform(given(mime(HEAD).replace("--B--", "")))),
    ("user-data-not-recognised", terraform(given(SCRIPT, "base64encode(base64encode({}))"))),
    ("custom-ami-without-bootstrap", terraform(AMI)),
    ("custom-ami-without-bootstrap", terraform(f"{AMI}\n{given(SCRIPT + 'sysctl -p')}")),
    ("al2023-bootstrap-script", terraform(given(mime(CALL, "text/x-shellscript")))),
    ("bootstrap-called-twice", terraform(given(mime(CALL, "text/x-shellscript")), AL2)),
    ("ami-family-mismatch", terraform(given(mime(HEAD)), AL2)),
    ("bottlerocket-user-data-not-toml", terraform(RENDERED, BOTTLEROCKET)),
    (
        "windows-user-data-not-powershell",
        terraform(RENDERED, 'ami_type = "WINDOWS_CORE_2022_x86_64"'),
    ),
    ("bootstrap-wrong-cluster", terraform(f"{AMI}\n{given(CALL + '-old')}")),
    ("nodeadm-cluster-details-missing", terraform(f"{AMI}\n{given(HEAD)}")),
    ("kubelet-wrong-cluster-dns", terraform(f"{AMI}\n{given(WHOLE)}")),
    ("kubelet-wrong-cluster-dns", terraform(f"{AMI}\n{given(CALL + TOLD)}")),
    ("kubelet-cluster-ca-invalid", terraform(f"{AMI}\n{given(CALL + DECODED)}")),
    ("ami-family-mismatch", terraform(given(mime(AL2_EDIT, "text/x-shellscript")))),
    ("docker-runtime-removed", terraform(f"{OF_AL2}\n{given(DOCKER)}")),
    ("kubelet-restricted-label", terraform("", 'labels = {"node-role.kubernetes.io/web" = "a"}')),
    ("nodegroup-label-reserved", terraform("", 'labels = {"k8s.io/web" = "a"}')),
    ("nodegroup-label-invalid", terraform("", 'labels = {team = "Data Science"}')),
    ("nodegroup-label-invalid", terraform("", 'labels = {spot = ""}')),
]
HEALTHY = [
    terraform(given(mime(WHOLE.replace("172.20", "10.200"), "text/cloud-config"))),
    terraform(given(f"#!/bin/bash\n{mime(SCRIPT, 'text/x-shellscript')}{CALL}"), AL2),
    terraform(RENDERED),
    terraform(given(mime(SCRIPT, "text/x-shellscript"), "tostring(base64encode({}))")),
    terraform(given(mime(SCRIPT, "text/x-shellscript"), '"${{base64encode({})}}"')),
    terraform(given(mime(SCRIPT, "text/x-shellscript"), "trimspace(base64encode({}))")),
    terraform(given(mime(SCRIPT, "text/x-shellscript"), "coalesce(base64encode({}), null)")),
    terraform(given(mime(SCRIPT, "text/x-shellscript"), 'true ? base64encode({}) : ""')),
    terraform(f"{AMI}\n{given(CALL.replace('shop', NAME), 'base64gzip({})')}"),
    terraform(f"{AMI}\n{given(SCRIPT + '/opt/company/start')}"),
    terraform(f"{AMI}\n{given(SCRIPT + '${var.later}')}"),
    terraform(given("[settings.kubernetes]\nmax-pods = ${var.later}\n${var.later}"), BOTTLEROCKET),
    terraform("", 'labels = {"node.kubernetes.io/role" = var.later, spot = true}'),
]


@pytest.mark.parametrize(("rule", "files"), BROKEN)
def test_a_mistake_is_named(tmp_path, catalogue, rule, files):
    assert rule in rules_of(run(tmp_path, catalogue, files))[:1]


@pytest.mark.parametrize("files", HEALTHY)
def test_what_works_or_is_not_known_is_left_alone(tmp_path, catalogue, files):
    assert rules_of(run(tmp_path, catalogue, files)) == []
