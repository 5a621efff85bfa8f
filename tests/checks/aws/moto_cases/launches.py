import gzip

from tests.checks.aws.moto_cases.cases import case
from tests.loopback.aws import ENDPOINT, NODE_ACTIONS
from tests.loopback.aws_shapes import ACCOUNT, REGION, ago, allow, policy, trust

MIME = 'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n\n--B\nContent-Type: text/x-shellscript\n\n#!/bin/bash\n{}\n--B--\n'
NODE_CONFIG = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster:\n    apiServerEndpoint: {}\n    name: {}\n"
AL2 = "amazon-eks-node-1.31-v20250101"


@case("launch-template", "launch-template-not-found")
def launch_template(w):
    w.template()
    w.nodegroup["launchTemplate"]["version"] = "$Latest"
    yield
    w.nodegroup["launchTemplate"]["id"] = "lt-0dead000000000000"
    w.stubs["ec2:DescribeLaunchTemplateVersions"] = "InvalidLaunchTemplateId.NotFound"
    yield "lt-0dead000000000000"


@case("instance-type-once", "instance-type-set-twice")
def instance_type_once(w):
    w.template(InstanceType="c5.large")
    w.nodegroup["instanceTypes"] = []
    yield
    w.nodegroup["instanceTypes"] = ["m5.large"]
    yield "c5.large"


@case("instance-type-offered", "instance-type-not-in-zone")
def instance_type_offered(w):
    w.nodegroup["instanceTypes"] = ["m7i.large", "m5.large"]
    zones = {"m5.large": "a", "m7i.large": "b"}
    w.stubs["ec2:DescribeInstanceTypeOfferings"] = lambda r: {
        "InstanceTypeOfferings": [{"Location": REGION + zones[r["Filters"][0]["Values"][0]]}]
    }
    yield
    w.nodegroup["instanceTypes"] = ["m7i.large"]
    yield f"{REGION}a"


@case("ami-exists", "ami-not-found")
def ami_exists(w):
    w.template(NODE_CONFIG.format(ENDPOINT, w.name), ImageId="resolve:ssm:/acme/node-ami")
    yield
    w.template(NODE_CONFIG.format(ENDPOINT, w.name), ImageId="ami-0dead000000000000")
    yield "ami-0dead000000000000"


@case("ami-architecture", "ami-architecture-mismatch")
def ami_architecture(w):
    w.nodegroup["instanceTypes"] = ["m6g.large"]
    w.template("nodeadm init", ImageId=w.make_image("acme-golden", "arm64"))
    yield
    w.template()
    yield "m6g.large"


@case("version-skew", "kubelet-outside-version-skew")
def version_skew(w):
    w.nodegroup["version"] = "1.28"
    yield
    w.template(
        "nodeadm init",
        ImageId=w.make_image("amazon-eks-node-al2023-x86_64-standard-1.33-v20260101"),
    )
    yield "1.33"


@case("key-pair", "key-pair-not-found")
def key_pair(w):
    w.ec2.create_key_pair(KeyName=f"{w.name} ops", KeyType="ed25519")
    w.template(KeyName=f"{w.name} ops")
    yield
    w.ec2.delete_key_pair(KeyName=f"{w.name} ops")
    yield f"{w.name} ops"


@case("imds-enabled", "node-metadata-service-unavailable")
def imds_enabled(w):
    w.template(MetadataOptions={"HttpTokens": "required", "HttpPutResponseHopLimit": 1})
    yield
    w.template(MetadataOptions={"HttpEndpoint": "disabled"})
    yield "HttpEndpoint"


@case("imds-hop-limit", "imds-hop-limit", "warn")
def imds_hop_limit(w):
    w.template(MetadataOptions={"HttpPutResponseHopLimit": 1})
    w.addons["aws-ebs-csi-driver"] = {"status": "CREATING", "serviceAccountRoleArn": w.role}
    yield
    w.addons["aws-ebs-csi-driver"] = {"status": "CREATING"}
    yield "aws-ebs-csi-driver"


@case("cluster-tag", "instance-missing-cluster-tag", "warn")
def cluster_tag(w):
    marks = {"karpenter.sh/nodepool": "default", "eks:eks-cluster-name": w.name}
    [node] = w.instances(
        marks=marks, UserData="nodeadm init", IamInstanceProfile={"Name": w.make_profile()}
    )
    yield
    w.ec2.delete_tags(Resources=[node], Tags=[{"Key": f"kubernetes.io/cluster/{w.name}"}])
    yield node


@case("vcpu-quota", "vcpu-quota-exceeded")
def vcpu_quota(w):
    w.nodegroup["instanceTypes"] = ["g5.xlarge", "m5.large"]
    w.stubs["service-quotas:GetServiceQuota"] = lambda r: {
        "Quota": {"Value": 0.0 if r["QuotaCode"] == "L-DB2E81BA" else 5000.0}
    }
    yield
    w.nodegroup["instanceTypes"] = ["g5.xlarge"]
    yield "of the 0 vCPUs"


@case("scaling-not-suspended", "asg-process-suspended")
def scaling_not_suspended(w):
    group, scaling = w.self_managed(), w.moto.client("autoscaling")
    scaling.suspend_processes(AutoScalingGroupName=group, ScalingProcesses=["AZRebalance"])
    yield
    w.amend(
        "autoscaling:DescribeAutoScalingGroups",
        "AutoScalingGroups",
        lambda g: g.update(DesiredCapacity=2, SuspendedProcesses=[{"ProcessName": "Launch"}]),
    )
    yield group


def encrypt(w, principal):
    statement = allow("kms:*", Principal={"AWS": principal})
    key = w.moto.client("kms").create_key(Policy=policy(statement))["KeyMetadata"]["Arn"]
    w.template(
        BlockDeviceMappings=[
            {"DeviceName": "/dev/xvda", "Ebs": {"Encrypted": True, "KmsKeyId": key}}
        ]
    )
    return key


LAUNCHER = f"arn:aws:iam::{ACCOUNT}:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"


@case("volume-key-state", "kms-key-disabled")
def volume_key_state(w):
    foreign = f"arn:aws:kms:{REGION}:444455556666:key/11111111-2222-3333-4444-555555555555"
    w.template(BlockDeviceMappings=[{"DeviceName": "/dev/xvda", "Ebs": {"KmsKeyId": foreign}}])
    yield
    w.moto.client("kms").disable_key(KeyId=encrypt(w, "*"))
    yield "Disabled"


@case("volume-key-policy", "ebs-kms-key-not-usable")
def volume_key_policy(w):
    root = f"arn:aws:iam::{ACCOUNT}:root"
    w.moto.client("kms").create_grant(
        KeyId=encrypt(w, root), GranteePrincipal=LAUNCHER, Operations=["CreateGrant", "Decrypt"]
    )
    yield
    yield encrypt(w, root)


@case("secrets-key-state", "cluster-kms-key-disabled")
def secrets_key_state(w):
    kms = w.moto.client("kms")
    key = kms.create_key(MultiRegion=True)["KeyMetadata"]["Arn"]
    w.cluster["encryptionConfig"] = [{"provider": {"keyArn": key}}]
    yield
    kms.schedule_key_deletion(KeyId=key, PendingWindowInDays=7)
    yield "PendingDeletion"


@case("user-data-bootstraps", "custom-ami-without-bootstrap")
def user_data_bootstraps(w):
    image = w.make_image(AL2)
    w.template(gzip.compress(b'#!/bin/bash\n/etc/eks/bootstrap.sh "$CLUSTER"\n'), ImageId=image)
    yield
    w.template(MIME.format("yum install -y htop"), ImageId=image)
    yield image


@case("instance-profile", "instance-profile-not-found")
def instance_profile(w):
    w.self_managed(
        IamInstanceProfile={
            "Arn": f"arn:aws:iam::{ACCOUNT}:instance-profile/team/a/{w.make_profile()}"
        }
    )
    yield
    w.self_managed("more", IamInstanceProfile={"Name": "gone-profile"})
    yield "gone-profile"


@case("node-role-exists", "node-role-not-found")
def node_role_exists(w):
    w.nodegroup["nodeRole"] = w.role.replace("role/", "role/team/a/")
    yield
    w.nodegroup["nodeRole"] = w.role + "-gone"
    yield "-gone"


@case("node-role-trust", "node-role-trust-wrong")
def node_role_trust(w):
    role = f"{w.name}-node"
    w.iam.update_assume_role_policy(
        RoleName=role, PolicyDocument=trust(["ssm.amazonaws.com", "ec2.amazonaws.com.cn"])
    )
    yield
    w.iam.update_assume_role_policy(RoleName=role, PolicyDocument=trust("eks.amazonaws.com"))
    yield "eks.amazonaws.com"


@case("node-role-worker", "node-role-missing-policies")
def node_role_worker(w):
    custom = w.iam.create_policy(
        PolicyName=w.name,
        PolicyDocument=policy({"Effect": "Allow", "NotAction": "iam:*", "Resource": "*"}),
    )
    w.iam.attach_role_policy(RoleName=f"{w.name}-node", PolicyArn=custom["Policy"]["Arn"])
    w.role_may(allow("*", "Deny", Condition={"StringNotEquals": {"aws:RequestedRegion": REGION}}))
    yield
    w.role_may(allow("ec2:*", "Deny"))
    yield "ec2:DescribeInstances (explicitly denied)"


@case("node-role-ecr", "node-role-missing-policies")
def node_role_ecr(w):
    w.role_may(
        allow(["ec2:*", "ecr:getauthorizationtoken"]),
        allow("ecr:*", Resource="arn:aws:ecr:*:*:repository/*"),
    )
    yield
    limit = w.iam.create_policy(PolicyName=w.name, PolicyDocument=policy(allow("ec2:*")))
    w.iam.put_role_permissions_boundary(
        RoleName=f"{w.name}-node", PermissionsBoundary=limit["Policy"]["Arn"]
    )
    yield "permissions boundary"


@case("cni-permissions", "cni-missing-permissions")
def cni_permissions(w):
    w.role_may(allow([action for action in NODE_ACTIONS if action != "ec2:Assign*"]))
    w.addons["vpc-cni"] = {"serviceAccountRoleArn": "arn:aws:iam::999999999999:role/cni"}
    yield
    w.addons["vpc-cni"] = {}
    yield "ec2:AssignPrivateIpAddresses"


@case("access-entry", "node-role-not-mapped")
def access_entry(w):
    w.entry = None
    w.cluster["accessConfig"] = {"authenticationMode": "API_AND_CONFIG_MAP"}
    yield
    w.cluster["accessConfig"] = {"authenticationMode": "API"}
    yield w.role


@case("access-entry-type", "access-entry-wrong-type")
def access_entry_type(w):
    w.entry |= {"type": "EC2_WINDOWS", "createdAt": ago(minutes=-1)}
    yield
    w.entry["type"] = "STANDARD"
    yield "STANDARD"


@case("cluster-role", "cluster-role-invalid")
def cluster_role(w):
    w.cluster["roleArn"] = w.make_role(
        "both", allow("ec2:*"), service=["eks-fargate-pods.amazonaws.com", "eks.amazonaws.com"]
    )
    yield
    w.cluster |= {"roleArn": w.role, "status": "FAILED"}
    yield "does not trust"
