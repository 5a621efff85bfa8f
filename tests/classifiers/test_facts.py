import pytest

from classifiers.facts.reader import Facts
from classifiers.match.exact.aws_errors import read_aws_errors
from classifiers.text.paste import Paste
from tests.rulebook import answers


def facts(text):
    return Facts(Paste(text))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('disk_size = "50" # GiB', ["50"]),
        ("diskSize: 50", ["50"]),
        ('{"diskSize":50,"x":1}', ["50"]),
        ("--disk-size 50 --other", ["50"]),
        ("--disk-size --other", ["true"]),
        ("~ disk_size = 20 -> 50", ["50"]),
        ('disk_size = [\n  # small\n  "20",\n  "50",\n]', ["20", "50"]),
        ("diskSize:\n  - 20\n  - 50\nother: 1", ["20", "50"]),
        ("- name: DISK_SIZE\n  value: '50'", ["50"]),
        ("disk_size {", ["(set)"]),
        ("disk_size = null\ndisk_size = (known after apply)", []),
        ("# disk_size = 50", []),
        ("root_disk_size = 50\ndisk_size_gb = 50\nthe disk size is 50", []),
    ],
)
def test_a_setting_is_read_in_any_syntax(text, values):
    assert facts(text).values("setting.disk_size") == values


def test_the_reported_facts_come_from_an_error():
    text = 'Error: waiting for EKS Node Group (shop-prod:web) create in eu-west-1\n  on eks.tf line 4\ncluster_version = "1.33"'
    assert facts(text).reported() == {
        "tool": "terraform",
        "cluster": "shop-prod",
        "nodegroup": "web",
        "region": "eu-west-1",
        "kubernetes_version": "1.33",
        "compute": "managed",
    }


@pytest.mark.parametrize(
    ("text", "name", "values"),
    [
        ("the nodes use the role shop-nodes", "node_role", ["shop-nodes"]),
        ("the node group fails, and the cluster role is shop-cluster", "node_role", []),
        ("an error when calling the UpdateNodegroupConfig operation", "compute", ["managed"]),
    ],
)
def test_a_fact_is_read_from_the_words_that_name_it(text, name, values):
    assert facts(text).values(name) == values


def test_an_unresolved_variable_is_no_fact():
    assert "cluster" not in facts("cluster_name = var.name").reported()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "An error occurred (VpcLimitExceeded) when calling the CreateVpc operation: x",
            ("VpcLimitExceeded", "CreateVpc", ""),
        ),
        (
            "operation error EC2: CreateVpc, https response error StatusCode: 400, RequestID: 1, api error VpcLimitExceeded: x",
            ("VpcLimitExceeded", "CreateVpc", "EC2"),
        ),
        (
            "x (Service: AmazonEC2; Status Code: 400; Error Code: InvalidKeyPair.NotFound; Request ID: 1)",
            ("InvalidKeyPair.NotFound", "", "EC2"),
        ),
        (
            "error creating VPC: VpcLimitExceeded: x\n\tstatus code: 400",
            ("VpcLimitExceeded", "", ""),
        ),
    ],
)
def test_an_aws_error_is_read_from_any_sdk(text, expected):
    assert [(e.code, e.operation, e.service) for e in read_aws_errors(Paste(text))] == [expected]


@pytest.mark.parametrize(
    ("gate", "version", "says"),
    [
        ("SidecarContainers", "1.27", "added in 1.28"),
        ("TTLAfterFinished", "1.26", "removed in 1.25"),
        ("SidecarContainers", "1.29", None),
        ("NobodyKnowsThisOne", "1.29", None),
    ],
)
def test_any_feature_gate_is_judged_against_any_version(gate, version, says, catalogue):
    config = (
        f'kind: ClusterConfig\nmetadata:\n  version: "{version}"\nfeatureGates:\n  {gate}: true'
    )
    causes = [
        f.cause for f in answers(config, catalogue) if f.rule == "kubelet-feature-gate-unknown"
    ]
    assert [gate in cause and says in cause for cause in causes] == ([True] if says else [])


@pytest.mark.parametrize(
    ("kind", "api", "says"),
    [
        ("CronJob", "batch/v1beta1", "1.25 removed batch/v1beta1"),
        ("Ingress", "extensions/v1beta1", "1.22 removed extensions/v1beta1"),
        ("DaemonSet", "extensions/v1beta1", "1.16 removed extensions/v1beta1"),
    ],
)
def test_any_removed_api_is_dated(kind, api, says, catalogue):
    finding = answers(f'no matches for kind "{kind}" in version "{api}"', catalogue)[0]
    assert says in finding.cause


def test_a_flag_without_its_value_names_no_cluster():
    assert facts("args:\n  - --cluster-name\n  - --region").values("cluster") == []


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("nodes of EKS Auto Mode never join", "compute", "auto-mode"),
        ("nodes never join. We don't use Auto Mode", "compute", None),
        ("managed node groups (not EKS Auto Mode) never join", "compute", "managed"),
        ("we're not on Bottlerocket, it is AL2023", "ami_family", "AL2023"),
        ("pods are not running on Bottlerocket nodes", "ami_family", "Bottlerocket"),
        ("it worked on AL2, but not on Bottlerocket", "ami_family", None),
        ("we run Cilium instead of the VPC CNI", "network_plugin", "cilium"),
        ("there is no aws-node pod", "network_plugin", "vpc-cni"),
        ("our Windows workers are Unauthorized", "ami_family", "Windows"),
        ("ami-windows-latest/Windows_Server-2022-English-Core", "ami_family", "Windows"),
    ],
)
def test_the_set_up_is_what_is_named_alone_and_not_disowned(text, name, value):
    assert facts(text).nearest(name, None) == value


@pytest.mark.parametrize(
    ("code", "tool"),
    [("new eks.Cluster(this, 'shop', {", "cdk"), ('new eks.Cluster("shop", {', "pulumi")],
)
def test_a_constructors_first_argument_tells_its_tool(code, tool):
    assert facts(code).values("tool") == [tool]


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("aws_vpc.main", ["terraform"]),
        ("aws_vpc_endpoint.ecr", ["terraform"]),
        ("AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG=true", []),
    ],
)
def test_a_variable_of_the_vpc_cni_is_no_terraform_resource(text, tools):
    assert facts(text).values("tool") == tools
