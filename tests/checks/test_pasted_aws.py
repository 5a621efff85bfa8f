"""Pasted `aws` output, from the text to the report."""

import json
import random
from dataclasses import replace

import pytest

from bot.diagnosis.diagnose import diagnose
from checks.judge import judge
from checks.sources.aws.pasted import snapshot_of
from checks.sources.output.output import CutList
from checks.sources.pasted import find_resources
from tests.checks import aws_replies as aws
from tests.checks.aws_replies import ANY, ISSUER, ROLE, group, rule, subnet, table

NOT_JOINED = ("NodeCreationFailure", "Instances failed to join the kubernetes cluster")
JOIN = "the new nodes never join\n"
OWN = {"launchTemplate": {"id": "lt-00000001", "version": "1"}}
PUBLIC = table(2, "shop-public", "f", "igw-00000001")
PRIVATE = table(1, "shop-private", "ab", "nat-00000001")
ALL_ENDPOINTS = ("ec2", "ecr.api", "ecr.dkr", "s3", "sts")
WORKER, PULL, CNI = (
    "AmazonEKSWorkerNodePolicy",
    "AmazonEC2ContainerRegistryReadOnly",
    "AmazonEKS_CNI_Policy",
)
NODE_RULES = (rule("sg-0000000a"), rule("sg-0000000e", 10250), rule("sg-0000000e", 443))
BY_EKS = group("e", "eks-cluster-sg-shop-1", rule("sg-0000000e"))
NO_CAPACITY = {
    "StatusCode": "Failed",
    "StatusMessage": "We currently do not have sufficient m6i.large capacity in the Availability Zone you requested (eu-west-1a).",
}
NODE_CONFIG = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster:\n    name: shop\n    apiServerEndpoint: https://x\n    certificateAuthority: eA==\n    cidr: 172.20.0.0/16\n"
BOOTSTRAP = "#!/bin/bash\n/etc/eks/bootstrap.sh shop\n"
USE_KEY = ("kms:Encrypt", "kms:Decrypt", "kms:GenerateDataKey*")

# By what each shows: the paste, its first finding, and a name in that finding's subject.
FAULTS = {
    "a blackhole, with no word": (
        aws.tables(PUBLIC, table(1, "apps", "a", "nat-00000001", "blackhole")),
        "nodes-have-no-route-out",
        "apps",
    ),
    "a node group's subnet on the main table": (
        aws.nodegroup(NOT_JOINED) + aws.tables(PUBLIC, table(3, "", "", main=True)),
        "nodes-have-no-route-out",
        "rtb-00000003",
    ),
    "a public table without its gateway": (
        JOIN + aws.tables(PRIVATE, table(2, "shop-public", "f")),
        "nodes-have-no-route-out",
        "shop-public",
    ),
    "a health issue beside a closed group": (
        aws.nodegroup(NOT_JOINED) + aws.groups(BY_EKS | {"IpPermissionsEgress": []}),
        "node-security-group-no-egress",
        "sg-0000000e",
    ),
    "routes alone": (
        JOIN
        + aws.ran(
            "ec2 describe-route-tables --route-table-ids rtb-00000001 --query 'RouteTables[0].Routes'",
            table(1, "", "")["Routes"],
        ),
        "nodes-have-no-route-out",
        "rtb-00000001",
    ),
    "a deleted NAT gateway": (
        JOIN + aws.nats({"State": "deleted"}),
        "nodes-have-no-route-out",
        "nat-00000001",
    ),
    "a private NAT gateway": (
        JOIN + aws.nats({"State": "available", "ConnectivityType": "private"}),
        "nodes-have-no-route-out",
        "nat-00000001",
    ),
    "a private subnet that falls to a public main table": (
        JOIN
        + aws.subnets(subnet("c", "private-c"))
        + aws.tables(PRIVATE, table(2, "", "", "igw-00000001", main=True)),
        "subnet-no-auto-public-ip",
        "private-c",
    ),
    "a full subnet": (
        aws.subnets(subnet("a", "private-a"), subnet("b", "private-b", 0)),
        "subnet-out-of-ips",
        "private-b",
    ),
    "a full subnet before an upgrade": (
        "the cluster upgrade fails\n"
        + aws.subnets(subnet("a", "cp-a", 9, 28), subnet("b", "cp-b", 3, 28)),
        "cluster-subnets-too-full",
        "cp-b",
    ),
    "subnets without load balancer tags": (
        "the ingress never gets an ALB\n"
        + aws.subnets(subnet("a", "public-a"), subnet("b", "public-b")),
        "load-balancer-subnets-not-found",
        "public-a",
    ),
    "subnets that Karpenter cannot find": (
        "karpenter finds no subnets\n" + aws.subnets(subnet("a", "private-a")),
        "karpenter-subnets-not-found",
        "private-a",
    ),
    "no 10250": (
        "kubectl logs hangs\n"
        + aws.groups(group("a", "shop-node", rule("sg-0000000a"), rule("10.9.0.0/24", 22))),
        "security-group-blocks-kubelet",
        "shop-node",
    ),
    "10250 from another cluster's group": (
        "kubectl exec times out\n"
        + aws.cluster()
        + aws.groups(group("a", "shop-node", rule("sg-0000000a"), rule("sg-0000000d", 10250))),
        "security-group-blocks-kubelet",
        "shop-node",
    ),
    "a webhook's port": (
        "the istio sidecar webhook times out\n"
        + aws.groups(group("a", "shop-node", *NODE_RULES, rule("sg-0000000e", 9443))),
        "webhook-port-blocked",
        "shop-node",
    ),
    "443 only from the VPN": (
        JOIN
        + aws.groups(group("c", "shop-control-plane", rule("10.9.0.0/24", 443, note="office VPN"))),
        "security-group-blocks-api-server",
        "shop-control-plane",
    ),
    "nodes outside EKS's group": (
        JOIN + aws.groups(BY_EKS, group("a", "shop-node", *NODE_RULES)),
        "security-group-blocks-api-server",
        "sg-0000000e",
    ),
    "nodes in a group that the words name": (
        "nodes use sg-0000000a and don't join\n" + aws.groups(BY_EKS),
        "security-group-blocks-api-server",
        "sg-0000000e",
    ),
    "a template that drops EKS's group": (
        aws.nodegroup(NOT_JOINED, **OWN)
        + aws.template({"SecurityGroupIds": ["sg-0000000a"]})
        + aws.cluster(),
        "security-group-blocks-api-server",
        "web-lt",
    ),
    "rules with none outbound": (
        JOIN
        + aws.ran(
            "ec2 describe-security-group-rules --filters Name=group-id,Values=sg-0000000a",
            {
                "SecurityGroupRules": [
                    {
                        "GroupId": "sg-0000000a",
                        "IsEgress": False,
                        "IpProtocol": "-1",
                        "CidrIpv4": "10.0.0.0/16",
                    }
                ]
            },
        ),
        "node-security-group-no-egress",
        "sg-0000000a",
    ),
    "an endpoint's group": (
        "nodes in 10.0.32.0/20 time out pulling from ECR\n"
        + aws.groups(group("f", "shop-vpce", rule("10.0.0.0/20", 443))),
        "vpc-endpoint-blocks-nodes",
        "shop-vpce",
    ),
    "an ACL behind a timeout that looks like a route's": (
        'nodeadm: Post "https://ec2.eu-west-1.amazonaws.com/": dial tcp 198.51.100.7:443: i/o timeout\n'
        + aws.acl([(100, "allow", "10.0.0.0/16", "-1")]),
        "network-acl-blocks-nodes",
        "acl-00000001",
    ),
    "an ACL with Windows's reply ports": (
        JOIN
        + aws.acl([(90, "allow", "10.0.0.0/16", "-1"), (100, "allow", ANY, "6", 49152, 65535)]),
        "network-acl-blocks-nodes",
        "acl-00000001",
    ),
    "an ACL that denies 10250": (
        "kubectl logs times out\n"
        + aws.acl([(90, "deny", ANY, "6", 10250, 10250), (100, "allow", ANY, "-1")]),
        "network-acl-blocks-cluster-traffic",
        "acl-00000001",
    ),
    "no sts endpoint": (
        "private cluster, pods with IRSA hang\n" + aws.endpoints(*ALL_ENDPOINTS[:4]),
        "vpc-endpoint-missing",
        "vpc-00000001",
    ),
    "an S3 gateway on no table": (
        "image pulls time out\n" + aws.endpoints(*ALL_ENDPOINTS, s3={"RouteTableIds": []}),
        "vpc-endpoint-missing",
        "vpce-00000004",
    ),
    "private DNS off": (
        'Post "https://ec2.eu-west-1.amazonaws.com/": dial tcp 198.51.100.7:443: i/o timeout\n'
        + aws.endpoints(*ALL_ENDPOINTS, ec2={"PrivateDnsEnabled": False}),
        "vpc-endpoint-private-dns-off",
        "vpce-00000001",
    ),
    "an S3 endpoint for our buckets only": (
        "image pulls fail with 403\n"
        + aws.endpoints(
            *ALL_ENDPOINTS,
            s3={
                "PolicyDocument": json.dumps(
                    aws.policy({"Action": "s3:*", "Resource": "arn:aws:s3:::acme-*"})
                )
            },
        ),
        "vpc-endpoint-policy-denies",
        "vpce-00000004",
    ),
    "allowed CIDRs without the NAT's address": (
        JOIN
        + aws.cluster({"endpointPrivateAccess": False, "publicAccessCidrs": ["203.0.113.0/24"]})
        + aws.nats({"State": "available"}),
        "public-access-cidrs-block-nodes",
        "shop",
    ),
    "no private endpoint in a closed VPC": (
        "this VPC has no NAT, and nodes don't join\n"
        + aws.cluster({"endpointPrivateAccess": False}),
        "api-endpoint-not-private",
        "shop",
    ),
    "no public endpoint": (
        "kubectl from my laptop times out\n" + aws.cluster({"endpointPublicAccess": False}),
        "private-endpoint-unreachable",
        "shop",
    ),
    "aws-auth in API mode": (
        "I added the role to aws-auth but it is still refused\n" + aws.cluster(),
        "aws-auth-ignored-in-api-mode",
        "shop",
    ),
    "a health code of the cluster": (
        aws.cluster(health={"issues": [{"code": "KmsKeyDisabled", "message": "The key is off."}]}),
        "cluster-kms-key-disabled",
        "shop",
    ),
    "an x86 type under an ARM AMI type": (
        aws.nodegroup(amiType="AL2023_ARM_64_STANDARD"),
        "ami-architecture-mismatch",
        "web",
    ),
    "GPUs under the standard AMI": (
        "the nodes have no nvidia.com/gpu\n" + aws.nodegroup(instanceTypes=["g5.xlarge"]),
        "gpu-driver-not-on-node",
        "web",
    ),
    "a restricted label": (
        aws.nodegroup(NOT_JOINED, labels={"node-role.kubernetes.io/web": ""}),
        "kubelet-restricted-label",
        "web",
    ),
    "the only group tainted": (
        "coredns stays pending\n" + aws.nodegroup(taints=[{"key": "web", "effect": "NO_SCHEDULE"}]),
        "pod-taint-not-tolerated",
        "web",
    ),
    "a group at its maximum": (
        "pods are pending and nothing scales\n"
        + aws.nodegroup(scalingConfig={"minSize": 1, "maxSize": 3, "desiredSize": 3}),
        "autoscaler-group-at-max",
        "web",
    ),
    "the version that the group uses": (
        aws.nodegroup(NOT_JOINED, **OWN)
        + aws.template({"UserData": "#!/bin/bash\necho hi"}, {"EbsOptimized": True}),
        "user-data-not-mime",
        "web-lt",
    ),
    "a template alone, for AL2023": (
        "since the move from AL2 to AL2023 no node joins\n"
        + aws.template({"ImageId": "ami-00000001", "UserData": BOOTSTRAP}),
        "al2023-bootstrap-script",
        "web-lt",
    ),
    "an AMI with no user data": (
        JOIN + aws.template({"ImageId": "ami-00000001"}),
        "custom-ami-without-bootstrap",
        "web-lt",
    ),
    "user data for another cluster than the tags": (
        JOIN
        + aws.template(
            {
                "ImageId": "ami-00000001",
                "UserData": BOOTSTRAP,
                "TagSpecifications": [aws.named("", **{"kubernetes.io/cluster/till": "owned"})],
            }
        ),
        "bootstrap-wrong-cluster",
        "web-lt",
    ),
    "a script for Bottlerocket": (
        aws.nodegroup(NOT_JOINED, amiType="BOTTLEROCKET_x86_64", **OWN)
        + aws.template({"UserData": BOOTSTRAP}),
        "bottlerocket-user-data-not-toml",
        "web-lt",
    ),
    "a profile in a managed group's template": (
        "EKS won't create the node group with this\n"
        + aws.template({"IamInstanceProfile": {"Name": "node"}}),
        "launch-template-has-instance-profile",
        "web-lt",
    ),
    "a hop limit of 1": (
        "the load balancer controller can't get the VPC id\n"
        + aws.template({"MetadataOptions": {"HttpPutResponseHopLimit": 1}}),
        "imds-hop-limit",
        "web-lt",
    ),
    "no worker policy": (
        JOIN + aws.attached("shop-node", PULL, CNI),
        "node-role-missing-policies",
        "shop-node",
    ),
    "an inline denial": (
        "pulls fail\n"
        + aws.ran(
            "",
            {
                "RoleName": "shop-node",
                "PolicyName": "guard",
                "PolicyDocument": aws.policy(
                    {"Effect": "Deny", "Action": "ecr:*", "Resource": "*"}
                ),
            },
        ),
        "node-role-missing-policies",
        "shop-node",
    ),
    "a cluster role without its policy": (
        "creating the cluster fails\n"
        + aws.attached("shop-cluster-role", "AmazonEKSServicePolicy"),
        "cluster-role-missing-permissions",
        "shop-cluster-role",
    ),
    "a cluster role that trusts EC2": (
        "creating the cluster fails\n"
        + aws.role("shop-cluster-role", {"Service": "ec2.amazonaws.com"}),
        "cluster-role-invalid",
        "shop-cluster-role",
    ),
    "an add-on's role for another account": (
        aws.addon("aws-ebs-csi-driver", "DEGRADED", serviceAccountRoleArn=ROLE + "disks")
        + aws.irsa_role("disks", "default:ebs-csi-controller-sa"),
        "irsa-trust-mismatch",
        "disks",
    ),
    "a role for the old issuer": (
        "IRSA fails since the rebuild\n"
        + aws.cluster()
        + aws.irsa_role("app", "shop:app", ISSUER.replace("0123", "FFFF")),
        "irsa-trust-mismatch",
        "app",
    ),
    "a role for another namespace": (
        "service account ext-dns in namespace dns is denied\n"
        + aws.irsa_role("records", "kube-system:ext-dns"),
        "irsa-trust-mismatch",
        "records",
    ),
    "Pod Identity without TagSession": (
        "the pod gets no credentials\n" + aws.role("app", {"Service": "pods.eks.amazonaws.com"}),
        "pod-identity-trust-missing",
        "app",
    ),
    "no CNI add-on": (
        "all nodes are NotReady\n"
        + aws.ran("eks list-addons --cluster-name shop", {"addons": ["coredns", "kube-proxy"]}),
        "cni-addon-missing",
        "vpc-cni",
    ),
    "a Linux entry for Windows": (
        "the Windows nodes don't join\n" + aws.entry("win-node", "EC2_LINUX"),
        "access-entry-wrong-type",
        "win-node",
    ),
    "a node group's role without an entry": (
        aws.cluster()
        + aws.nodegroup(NOT_JOINED)
        + aws.ran(
            "eks list-access-entries --cluster-name shop", {"accessEntries": [ROLE + "admin"]}
        ),
        "node-role-not-mapped",
        "shop-node",
    ),
    "a key that may be used but not granted": (
        "instances terminate at launch\n" + aws.key_policy(*USE_KEY),
        "ebs-kms-key-not-usable",
        "1111aaaa",
    ),
    "a group that the autoscaler cannot find": (
        "cluster autoscaler ignores this group\n" + aws.scaling_group(),
        "autoscaler-finds-no-groups",
        "shop-workers",
    ),
    "ELB health checks": (
        "nodes keep being replaced\n" + aws.scaling_group(HealthCheckType="ELB"),
        "asg-load-balancer-check-replaces-nodes",
        "shop-workers",
    ),
    "a failed launch": (
        aws.activities(NO_CAPACITY, {}),
        "insufficient-instance-capacity",
        "shop-workers",
    ),
    "a failed update": (
        aws.ran(
            "eks describe-update --name shop --nodegroup-name web --update-id 1",
            {
                "update": {
                    "status": "Failed",
                    "type": "VersionUpdate",
                    "createdAt": "2020-01-01T00:00:00+00:00",
                    "errors": [
                        {"errorCode": "PodEvictionFailure", "errorMessage": "Reached max retries"}
                    ],
                }
            },
        ),
        "pod-eviction-blocked",
        "web",
    ),
    "an instance without a profile": (
        aws.instance(IamInstanceProfile=None),
        "instance-has-no-credentials",
        "i-00000001",
    ),
    "an instance that its key ended": (
        aws.instance(
            State={"Name": "terminated"},
            StateReason={
                "Code": "Client.InvalidKMSKey.InvalidState",
                "Message": "Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state",
            },
        ),
        "ebs-kms-key-not-usable",
        "i-00000001",
    ),
    "a zone without the type": (
        aws.nodegroup(NOT_JOINED)
        + aws.subnets(subnet("a", ""))
        + aws.ran(
            "ec2 describe-instance-type-offerings --location-type availability-zone --filters Name=instance-type,Values=m6i.large",
            {"InstanceTypeOfferings": [{"InstanceType": "m6i.large", "Location": "eu-west-1b"}]},
        ),
        "instance-type-not-in-zone",
        "subnet-0000000a",
    ),
    "a quota of nothing": (
        "no g5.xlarge ever launches\n"
        + aws.ran(
            "service-quotas get-service-quota --service-code ec2 --quota-code L-DB2E81BA",
            {"Quota": {"QuotaCode": "L-DB2E81BA", "Value": 0.0}},
        ),
        "vcpu-quota-exceeded",
        "L-DB2E81BA",
    ),
}

# None of these is the cause, even though the nodes fail.
HEALTHY = {
    "a usual VPC": aws.tables(
        PUBLIC,
        PRIVATE,
        table(3, "", "", main=True),
        table(4, "shop-db", "d"),
        table(5, "shop-intra", "e"),
    )
    + aws.subnets(
        subnet("a", "private-a"),
        subnet("f", "public-a"),
        subnet("d", "db-a", 0),
        subnet("c", "", 1, 28),
    )
    + aws.nats({"State": "available"}, {"State": "deleted"}),
    "a blackhole towards an old peer": aws.tables(
        PRIVATE
        | {
            "Routes": [
                *PRIVATE["Routes"],
                {
                    "DestinationCidrBlock": "10.9.0.0/16",
                    "VpcPeeringConnectionId": "pcx-00000001",
                    "State": "blackhole",
                },
            ]
        }
    ),
    "central egress": aws.tables(table(1, "shop-private", "ab", "tgw-00000001")),
    "a closed VPC": aws.cluster()
    + aws.tables(table(1, "shop-private", "ab"))
    + aws.endpoints(*ALL_ENDPOINTS),
    "a table cut short": aws.tables(PRIVATE).partition('"State": "active"')[0],
    "EKS's own group": aws.groups(
        BY_EKS, group("b", "bastion", rule("203.0.113.0/24", 22), outbound=[])
    ),
    "the groups of terraform-aws-eks": aws.groups(
        group("e", "shop-cluster", rule("sg-0000000a", 443), outbound=[]),
        group("a", "shop-node", *NODE_RULES),
    ),
    "a hardened ACL": aws.acl(
        [
            (10, "deny", ANY, "6", 22, 22),
            (20, "deny", "10.9.0.0/24", "-1"),
            (100, "allow", ANY, "-1"),
        ]
    ),
    "allowed CIDRs with the NAT's address": "the NAT is at 203.0.113.9\n"
    + aws.cluster({"endpointPrivateAccess": False, "publicAccessCidrs": ["203.0.113.0/24"]}),
    "a hardened template": aws.template(
        {"UserData": "#!/bin/bash"},
        {
            "ImageId": "ami-00000001",
            "UserData": NODE_CONFIG,
            "IamInstanceProfile": {"Name": "node"},
            "MetadataOptions": {"HttpPutResponseHopLimit": 1},
        },
    ),
    "a pull policy of our own": aws.attached("shop-node", WORKER, CNI, "shop-ecr-pull"),
    "a pod's role": aws.irsa_role("node-local-dns", "kube-system:dns"),
    "a person's entry": aws.entry("node-admin", "STANDARD"),
    "a key for Auto Scaling": aws.key_policy(*USE_KEY, "kms:CreateGrant"),
    "a launch that passed later": aws.activities({}, NO_CAPACITY),
    "a bastion": aws.instance("bastion", IamInstanceProfile=None),
}


def causes(report):
    return [finding.rule for finding in report.findings if finding.matched_by == "output"]


@pytest.mark.parametrize("name", FAULTS)
def test_the_fault_leads_and_is_named(catalogue, name):
    text, expected, subject = FAULTS[name]
    first = diagnose(text, catalogue).findings[0]
    assert (first.rule, first.matched_by) == (expected, "output")
    assert subject in first.subject


@pytest.mark.parametrize("name", HEALTHY)
def test_healthy_output_is_not_blamed(catalogue, name):
    assert [
        f.rule for f in diagnose(HEALTHY[name], catalogue).findings if f.confidence != "low"
    ] == []
    assert causes(diagnose(JOIN + HEALTHY[name], catalogue)) == []


def test_a_fault_in_context_is_a_warning_until_someone_reports_trouble(catalogue):
    report = diagnose("for the review\n" + aws.tables(table(1, "shop-private", "a")), catalogue)
    assert (causes(report), [each.check for each in report.warnings]) == ([], ["subnet-egress"])


def test_a_usual_setting_goes_unsaid_beside_other_trouble(catalogue):
    report = diagnose("DNS fails\n" + aws.scaling_group(6), catalogue)
    assert "room-to-grow" not in [each.check for each in report.checks]


def test_a_healthy_node_group_is_said_to_be_so(catalogue):
    report = diagnose(aws.nodegroup(), catalogue)
    assert "web is ACTIVE, with no health issue." in [each.detail for each in report.checks]


def test_a_cause_is_ruled_out_only_when_all_that_it_needs_is_shown(catalogue):
    title = catalogue["nodes-have-no-route-out"].title
    routes = aws.nodegroup(NOT_JOINED) + aws.tables(PUBLIC, PRIVATE)
    assert title not in diagnose(routes, catalogue).ruled_out
    assert title in diagnose(routes + aws.nats({"State": "available"}), catalogue).ruled_out


def test_a_later_output_replaces_an_earlier_one(catalogue):
    broken = aws.tables(table(1, "shop-private", "ab", "nat-00000001", "blackhole"))
    assert causes(diagnose(broken + aws.tables(PRIVATE), catalogue)) == []


def mangled(value, chance):
    if chance.random() < 0.06:
        return chance.choice([None, "", "<redacted>", -1, 1e99, True, [], {}, [None], CutList()])
    if isinstance(value, list):
        return [mangled(item, chance) for item in value]
    if isinstance(value, dict):
        return {k: mangled(v, chance) for k, v in value.items() if chance.random() > 0.06}
    return value


def test_no_reply_however_mangled_breaks_the_source_or_a_judge():
    chance = random.Random(12)
    for text, *_ in FAULTS.values():
        replies = [reply for _, reply in find_resources(text)]
        for _ in range(12):
            changed = [
                replace(
                    r,
                    data={k: mangled(v, chance) for k, v in r.data.items()},
                    is_projected=chance.random() < 0.5,
                )
                for r in replies
            ]
            details = [each.result.detail for each in judge(snapshot_of(changed, lambda _: ()))]
            assert [each for each in details if "Gap(" in each or "not as expected" in each] == []
