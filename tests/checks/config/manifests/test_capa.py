import pytest

from tests.checks.config.running import rules_of, run

INFRASTRUCTURE = "apiVersion: infrastructure.cluster.x-k8s.io/v1beta2"
CLUSTER = """\
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {name: mill}
spec:
  controlPlaneRef: {kind: AWSManagedControlPlane, name: mill-plane}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: AWSManagedControlPlane
metadata: {name: mill-plane}
spec:
  version: v1.33.0
  region: eu-north-1
"""
MANAGED = f"""\
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata: {{name: saws}}
spec:
  clusterName: mill
  replicas: 2
  template:
    spec:
      clusterName: mill
      bootstrap: {{dataSecretName: ""}}
      infrastructureRef: {{kind: AWSManagedMachinePool, name: saw-pool}}
---
{INFRASTRUCTURE}
kind: AWSManagedMachinePool
metadata: {{name: saw-pool}}
spec:
  amiType: AL2023_x86_64_STANDARD
  instanceType: c6i.large
  scaling: {{minSize: 1, maxSize: 3}}
  taints: [{{key: a, value: b, effect: no-execute}}]
"""
MACHINES = f"""\
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata: {{name: lathes}}
spec:
  clusterName: mill
  template:
    spec:
      clusterName: mill
      version: v1.33.1
      bootstrap:
        configRef: {{kind: NodeadmConfigTemplate, name: boot}}
      infrastructureRef: {{kind: AWSMachineTemplate, name: lathe}}
---
{INFRASTRUCTURE}
kind: AWSMachineTemplate
metadata: {{name: lathe}}
spec:
  template:
    spec:
      instanceType: m7g.large
      iamInstanceProfile: nodes
      ami: {{eksLookupType: AmazonLinux2023}}
      cloudInit: {{insecureSkipSecretsManager: true}}
      rootVolume: {{size: 40, type: gp3}}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: NodeadmConfigTemplate
metadata: {{name: boot}}
spec: {{template: {{spec: {{kubelet: {{flags: [--v=2]}}}}}}}}
"""
FILES = {"cluster.yaml": CLUSTER, "saws.yaml": MANAGED, "lathes.yaml": MACHINES}
REFUSED, REGION = "capa-spec-refused", "region: eu-north-1"
PRIVATE = "{id: a, availabilityZone: eu-north-1a}, {id: b, availabilityZone: eu-north-1b}"


def changed(right, wrong):
    return {name: text.replace(right, wrong) for name, text in FILES.items()}


def test_working_manifests_are_clean(tmp_path, catalogue):
    result = run(tmp_path, catalogue, FILES)
    assert (rules_of(result), result.judged) == ([], ("cluster mill-plane", "saws", "lathes"))


@pytest.mark.parametrize(
    ("right", "wrong", "rule", "subject"),
    [
        ("no-execute", "NoExecute", "capa-enum-spelling", "saws"),
        ("value: b, ", "", REFUSED, "saws"),
        ("instanceType: c6i", "instanceTypes: c6i", "capa-field-not-in-api-version", "saws"),
        (
            "amiType: AL2023_x86_64_STANDARD",
            "awsLaunchTemplate: {ami: {id: ami-0f00}}",
            "capa-managed-pool-launch-template-conflict",
            "saws",
        ),
        ("Pool, name: saw-pool", "Pool, name: saw", "capa-reference-not-found", "saws"),
        ("Template, name: boot", "Template, name: shoe", "capa-reference-not-found", "lathes"),
        ("kind: NodeadmConfigTemplate,", "kind: NodeadmConfig,", REFUSED, "lathes"),
        ('{dataSecretName: ""}', "{}", "capa-machine-bootstrap-required", "saws"),
        ("clusterName: mill", "clusterName: mill-plane", "capa-cluster-name-wrong", "lathes"),
        ("type: gp3", "type: io2", "capa-volume-settings-invalid", "lathes"),
        ("size: 40", "size: 4", REFUSED, "lathes"),
        ("[--v=2]", "--v=2", REFUSED, "lathes"),
        ("      version: v1.33.1\n", "", "capa-ami-or-version-required", "lathes"),
        ("Manager: true", "Manager: false", "capa-secret-userdata-not-loaded", "lathes"),
        (REGION, "accessConfig: {authenticationMode: api}", "node-role-not-mapped", "lathes"),
        (REGION, "accessEntries: [{principalARN: a}]", REFUSED, "mill-plane"),
        (REGION, "secondaryCidrBlock: 10.9.0.0/16", "capa-eks-secondary-cidr-invalid", "mill"),
        (REGION, "network: {vpc: {ipv6: {}}}", "capa-eks-ipv6-needs-addons", "mill"),
        (REGION, "network: {vpc: {id: vpc-1}}", "capa-unmanaged-vpc-subnets", "mill"),
        (REGION, "network: {subnets: [{id: subnet-1}]}", "cluster-needs-two-zones", "mill"),
        (REGION, f"network: {{subnets: [{PRIVATE}]}}", "capa-managed-vpc-needs-public-subnet", ""),
        ("replicas: 2", "failureDomains: [us-east-1a]", "capa-no-subnet-for-machine", "saws"),
    ],
)
def test_a_mistake_is_named_and_placed(tmp_path, catalogue, right, wrong, rule, subject):
    found = run(tmp_path, catalogue, changed(right, wrong)).report.findings[0]
    assert (found.rule, subject in found.subject) == (rule, True)
    assert found.evidence[0].line


@pytest.mark.parametrize(
    ("right", "wrong", "says"),
    [
        ("c6i.large", "c7g.large", "arm64"),
        ("replicas: 2", "replicas: 9", "9"),
        ("AmazonLinux2023", "AmazonLinux2023GPU", "x86_64"),
        ("  amiType: AL2023_x86_64_STANDARD\n", "", "AL2"),
        ("--v=2", "--network-plugin=cni", "network-plugin"),
    ],
)
def test_the_judges_of_aws_see_what_the_controllers_make(tmp_path, catalogue, right, wrong, says):
    assert says in run(tmp_path, catalogue, changed(right, wrong)).report.findings[0].cause


def test_an_eksconfig_cannot_bootstrap_al2023(tmp_path, catalogue):
    text = MACHINES.replace("Nodeadm", "EKS").replace("kubelet: {flags: [--v=2]}", "")
    result = run(tmp_path, catalogue, FILES | {"lathes.yaml": text})
    assert rules_of(result) == ["capa-eksconfig-on-al2023"]


def test_a_patch_is_not_failed_for_what_it_lacks(tmp_path, catalogue):
    patch = f"{INFRASTRUCTURE}\nkind: AWSManagedMachinePool\nmetadata: {{name: saw-pool}}\n"
    patch += "spec: {instanceType: c7g.large, taints: [{key: a}]}\n"
    assert rules_of(run(tmp_path, catalogue, FILES | {"patch.yaml": patch})) == []


def test_an_object_that_may_be_elsewhere_is_not_missed(tmp_path, catalogue):
    files = FILES | {"saws.yaml": MANAGED.partition("---")[0]}
    assert rules_of(run(tmp_path, catalogue, files)) == []


def test_a_kubeadm_cluster_gets_no_check_of_eks(tmp_path, catalogue):
    cluster = CLUSTER.replace("AWSManagedControlPlane", "KubeadmControlPlane")
    machines = MACHINES.replace("Nodeadm", "Kubeadm").replace("Manager: true", "Manager: false")
    assert rules_of(run(tmp_path, catalogue, {"all.yaml": f"{cluster}---\n{machines}"})) == []
