"""NodePools beside the Terraform that makes their cluster."""

import pytest

from tests.checks.config.karpenter_manifests import ZONE, manifests, needs
from tests.checks.config.running import rules_of, run

TAG = '{ "karpenter.sh/discovery" = "loom" }'
CLUSTER = f"""
provider "aws" {{
  region = "eu-west-1"
}}
module "vpc" {{
  source              = "terraform-aws-modules/vpc/aws"
  version             = "6.0.1"
  cidr                = "10.0.0.0/16"
  azs                 = ["eu-west-1a", "eu-west-1b"]
  private_subnets     = ["10.0.0.0/20", "10.0.16.0/20"]
  public_subnets      = ["10.0.100.0/24", "10.0.101.0/24"]
  enable_nat_gateway  = true
  private_subnet_tags = {TAG}
}}
module "eks" {{
  source                   = "terraform-aws-modules/eks/aws"
  version                  = "21.3.0"
  name                     = "loom"
  kubernetes_version       = "1.33"
  authentication_mode      = "API"
  vpc_id                   = module.vpc.vpc_id
  subnet_ids               = module.vpc.private_subnets
  node_security_group_tags = {TAG}
  addons                   = {{ vpc-cni = {{ before_compute = true }} }}
}}
"""
KARPENTER = f"""{CLUSTER}
module "karpenter" {{
  source                        = "terraform-aws-modules/eks/aws//modules/karpenter"
  version                       = "21.3.0"
  cluster_name                  = module.eks.cluster_name
  node_iam_role_name            = "loom-node"
  node_iam_role_use_name_prefix = false
}}
resource "helm_release" "karpenter" {{
  chart   = "karpenter"
  version = "1.6.0"
}}
"""
ON = 'compute_config = { enabled = true, node_pools = ["system"] }\n  addons'
AUTO_MODE = f"""{CLUSTER.replace("addons", ON)}
resource "aws_iam_role" "node" {{
  name               = "loom-node"
  assume_role_policy = var.trust
  managed_policy_arns = ["arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly"]
}}
variable "trust" {{}}
resource "aws_eks_access_entry" "node" {{
  cluster_name  = module.eks.cluster_name
  principal_arn = aws_iam_role.node.arn
  type          = "EC2"
}}
resource "aws_eks_access_policy_association" "node" {{
  cluster_name  = module.eks.cluster_name
  principal_arn = aws_iam_role.node.arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSAutoNodePolicy"
}}
"""
UNTAGGED = (f"private_subnet_tags = {TAG}", "")
NO_GROUP = (f"node_security_group_tags = {TAG}", "")
NO_ENTRY = ("use_name_prefix = false", "use_name_prefix = false\ncreate_access_entry = false")
BY_DEFAULT = ('region = "eu-west-1"', f"default_tags {{\ntags = {TAG}\n}}")
EXISTING = (
    ("module.vpc.vpc_id", '"vpc-0a1b2c3d"'),
    ("module.vpc.private_subnets", '["subnet-1", "subnet-2"]'),
)
SERVICES = ("  addons", '  service_ipv4_cidr = "172.20.0.0/16"\n  addons')
ALIAS = "class.amiSelectorTerms: [alias: {}]".format
UNAUTHORIZED = "automode-node-role-unauthorized"
# The API, edits to the Terraform, changes to the manifests, and the rule.
RESERVED = "pool.template.metadata.labels: {node-role.kubernetes.io/web: a}"
CASES = [
    ("v1", [], [], None),
    ("v1", [UNTAGGED], [], "karpenter-subnets-not-found"),
    ("v1", [UNTAGGED, BY_DEFAULT], ["class.associatePublicIPAddress: true"], None),
    ("v1", [UNTAGGED, *EXISTING], [], None),
    ("v1", [], ["class.subnetSelectorTerms: [tags: {karpenter.sh/discovery: 'lo*'}]"], None),
    ("v1", [NO_GROUP], [], "karpenter-security-groups-not-found"),
    ("v1", [NO_GROUP, *EXISTING], [], "karpenter-security-groups-not-found"),
    (
        "v1",
        [NO_GROUP],
        ["class.securityGroupSelectorTerms: [tags: {aws:eks:cluster-name: loom}]"],
        None,
    ),
    ("v1", [("gateway  = true", "gateway = false")], [], "nodes-have-no-route-out"),
    ("v1", [], [needs(f"{ZONE} In eu-west-1c")], "karpenter-requirements-match-no-type"),
    ("v1", EXISTING, [needs(f"{ZONE} In us-east-1a")], "karpenter-requirements-match-no-type"),
    ("v1", [], [ALIAS("al2@latest")], "al2-not-published"),
    ("v1", [('"1.33"', '"1.32"')], [ALIAS("al2@latest")], None),
    ("v1", [], [ALIAS("al2023@v20240807")], "karpenter-ami-not-resolved"),
    ("v1", [("prefix = false", "prefix = true")], [], "karpenter-node-role-not-found"),
    ("v1", [SERVICES], ["class.kubelet.clusterDNS: [10.100.0.10]"], "kubelet-wrong-cluster-dns"),
    ("v1", [SERVICES], ["class.kubelet.clusterDNS: [169.254.20.10]"], None),
    ("v1", [NO_ENTRY], [], "node-role-not-mapped"),
    ("v1", [], ["class.role: made-elsewhere"], None),
    ("v1", [], [RESERVED], "karpenter-restricted-label"),
    ("v1", [('"1.6.0"', '"1.9.0"')], [RESERVED], None),
    ("v1", [('version = "1.6.0"', "")], [RESERVED], None),
    ("v1beta1", [], ["class.amiFamily: AL2023"], "karpenter-api-version-wrong"),
    ("auto", [], [], None),
    ("auto", [('"EC2"', '"STANDARD"')], [], UNAUTHORIZED),
    ("auto", [("AutoNodePolicy", "ViewPolicy")], [], UNAUTHORIZED),
    ("auto", [(ON, "addons")], [], "automode-not-enabled"),
    (
        "auto",
        [('["system"]', "[]")],
        ["node.nodeClassRef.name: default"],
        "automode-default-nodeclass-missing",
    ),
]


@pytest.mark.parametrize(("api", "edits", "changes", "rule"), CASES)
def test_a_pool_is_judged_with_its_cluster(tmp_path, catalogue, api, edits, changes, rule):
    terraform = AUTO_MODE if api == "auto" else KARPENTER
    for old, new in edits:
        assert old in terraform
        terraform = terraform.replace(old, new)
    files = {"main.tf": terraform, "k.yaml": manifests(*changes, api=api)}
    assert {*rules_of(run(tmp_path, catalogue, files))} == {rule} - {None}


@pytest.mark.parametrize(("policy", "count"), [("AmazonEKSComputePolicy", 1), ("OurTags", 0)])
def test_auto_mode_needs_a_policy_for_custom_tags(tmp_path, catalogue, policy, count):
    text = f"""
    resource "aws_eks_cluster" "loom" {{
      role_arn = aws_iam_role.cluster.arn
      compute_config {{
        enabled = true
      }}
    }}
    resource "aws_iam_role" "cluster" {{
      managed_policy_arns = ["arn:aws:iam::aws:policy/{policy}"]
    }}
    """
    files = {"main.tf": text, "k.yaml": manifests("class.tags.team: dye", api="auto")}
    assert rules_of(run(tmp_path, catalogue, files)).count("automode-custom-tags-denied") == count


def test_tags_may_be_added_by_whatever_sets_karpenter_up(tmp_path, catalogue):
    files = {"main.tf": CLUSTER.replace(TAG, "{}"), "k.yaml": manifests()}
    assert rules_of(run(tmp_path, catalogue, files)) == []


def test_auto_mode_does_not_read_an_ec2nodeclass(tmp_path, catalogue):
    files = {"main.tf": AUTO_MODE, "k.yaml": manifests("class.role: other")}
    assert rules_of(run(tmp_path, catalogue, files)) == ["automode-given-ec2nodeclass"]


def test_the_kubernetes_provider_turns_numbers_into_strings(tmp_path, catalogue):
    text = """
    resource "kubernetes_manifest" "pool" {
      manifest = {
        apiVersion = "karpenter.sh/v1"
        kind       = "NodePool"
        metadata   = { name = "weavers" }
        spec = { template = { spec = { requirements = [
          { key = "karpenter.k8s.aws/instance-size", operator = "In", values = ["large"] },
          { key = "karpenter.k8s.aws/instance-cpu", operator = "Gt", values = [8] },
        ] } } }
      }
    }
    """
    result = run(tmp_path, catalogue, {"main.tf": text})
    assert rules_of(result) == ["karpenter-requirements-match-no-type"]


@pytest.mark.parametrize("call", ['file("pool.tpl")', 'templatefile("pool.tpl", {})'])
def test_a_manifest_that_terraform_reads_from_a_file_is_judged(tmp_path, catalogue, call):
    pool = "apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: {name: web_1}\nspec: {}\n"
    applied = 'resource "kubectl_manifest" "pool" {{\n  yaml_body = {}\n}}\n'.format
    inline = rules_of(run(tmp_path, catalogue, {"main.tf": applied(f"<<EOT\n{pool}EOT")}))
    from_file = run(tmp_path, catalogue, {"main.tf": applied(call), "pool.tpl": pool})
    assert inline and rules_of(from_file) == inline
