"""Pools as EKS, Auto Scaling and Karpenter really describe them."""

import base64
import gzip
import itertools

from tests.loopback.aws import ENDPOINT
from tests.loopback.aws_shapes import ACCOUNT, ago, tags

GOLDEN = "acme-hardened-20260101"
AL2 = "amazon-eks-node-1.31-v20260101"
_numbers = itertools.count(1)


def mime(*parts):
    body = "".join(f"--//\nContent-Type: {kind}\n\n{text}\n" for kind, text in parts)
    return f'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="//"\n\n{body}--//--\n'


def script(*lines):
    return "text/x-shellscript", "\n".join(("#!/bin/bash", *lines))


def node_config(w):
    return "application/node.eks.aws", (
        "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster:\n"
        f"    apiServerEndpoint: {ENDPOINT}\n    certificateAuthority: Q0E=\n"
        f"    cidr: 172.20.0.0/16\n    name: {w.name}\n"
    )


def encoded(text, packed=False):
    return base64.b64encode(gzip.compress(text.encode()) if packed else text.encode()).decode()


class Pools:
    """Answers for the instances, groups and templates of a world."""

    def __init__(self, w):
        self.w, self.instances, self.groups, self.templates, self.user_data = w, [], [], {}, {}
        self.image, self.profile = w.make_image(), w.make_profile()
        w.cluster["kubernetesNetworkConfig"] = {"serviceIpv4Cidr": "172.20.0.0/16"}
        w.stubs |= {
            "ec2:DescribeInstances": {"Reservations": [{"Instances": self.instances}]},
            "autoscaling:DescribeAutoScalingGroups": {"AutoScalingGroups": self.groups},
            "ec2:DescribeLaunchTemplateVersions": self._version,
            "ec2:DescribeInstanceAttribute": lambda request: {
                "UserData": {"Value": self.user_data.get(request["InstanceId"], "")}
            },
            "ec2:GetConsoleOutput": {"Output": "Reached target Multi-User System."},
        }

    def _version(self, request):
        found = self.templates.get(request["LaunchTemplateId"])
        return {"LaunchTemplateVersions": [found]} if found else "InvalidLaunchTemplateId.NotFound"

    def template(self, version=1, **data):
        name = f"lt-{next(_numbers):017}"
        self.templates[name] = {
            "LaunchTemplateId": name,
            "VersionNumber": version,
            "LaunchTemplateData": {"SecurityGroupIds": [self.w.cluster_group]} | data,
        }
        return name

    def instance(self, marks, pods=True, **more):
        """`pods` gives it the addresses that the VPC CNI adds."""
        addresses = [{"PrivateIpAddress": f"10.0.1.{n}"} for n in range(10, 14 if pods else 11)]
        self.instances.append(
            {
                "InstanceId": f"i-{next(_numbers):017}",
                "ImageId": self.image,
                "InstanceType": "m5.large",
                "LaunchTime": ago(hours=3),
                "State": {"Name": "running"},
                "SubnetId": self.w.subnet,
                "VpcId": self.w.vpc,
                "CpuOptions": {"CoreCount": 1, "ThreadsPerCore": 2},
                "SecurityGroups": [{"GroupId": self.w.cluster_group}],
                "IamInstanceProfile": {"Arn": f"arn:aws:iam::{ACCOUNT}:instance-profile/{self.profile}"},
                "MetadataOptions": {"HttpEndpoint": "enabled", "HttpPutResponseHopLimit": 2},
                "NetworkInterfaces": [{"Description": "", "PrivateIpAddresses": addresses}],
                "Tags": tags({f"kubernetes.io/cluster/{self.w.name}": "owned"} | marks),
            }
            | more
        )  # fmt: skip
        return self.instances[-1]

    def group(self, marks=None, size=1, pods=True, version=1, **data):
        """Its instances are of version 1 of its template."""
        name = f"workers-{next(_numbers)}"
        marks = {f"kubernetes.io/cluster/{self.w.name}": "owned"} | (marks or {})
        own = {"aws:autoscaling:groupName": name, "aws:ec2launchtemplate:version": "1"}
        data = {"ImageId": self.image, "InstanceType": "m5.large"} | data
        members = [self.instance(marks | own, pods, ImageId=data["ImageId"]) for _ in range(size)]
        template = self.template(version, IamInstanceProfile={"Name": self.profile}, **data)
        state = {"AvailabilityZone": "eu-west-1a", "LifecycleState": "InService"}
        state |= {"HealthStatus": "Healthy", "ProtectedFromScaleIn": False}
        self.groups.append(
            {
                "AutoScalingGroupName": name,
                "LaunchTemplate": {"LaunchTemplateId": template, "Version": str(version)},
                "MinSize": 0,
                "DesiredCapacity": size,
                "MaxSize": 5,
                "DefaultCooldown": 300,
                "AvailabilityZones": ["eu-west-1a"],
                "HealthCheckType": "EC2",
                "CreatedTime": ago(days=90),
                "VPCZoneIdentifier": self.w.subnet,
                "Instances": [{"InstanceId": each["InstanceId"]} | state for each in members],
                "Tags": tags(marks),
            }
        )
        return self.groups[-1]

    def managed(self, size=1, pods=True, **own):
        """`web`, on EKS's copy of a template. Any setting gives it a template of its own."""
        data = {"UserData": encoded(mime(node_config(self.w)))} | own
        group = self.group({"eks:nodegroup-name": "web"}, size, pods, **data)
        self.w.nodegroup |= {
            "resources": {"autoScalingGroups": [{"name": group["AutoScalingGroupName"]}]},
            "scalingConfig": {"minSize": 0, "desiredSize": size, "maxSize": 5},
        }
        if own:
            self.w.nodegroup["launchTemplate"] = {"id": self.template(**own), "version": "1"}
        if "ImageId" in own:
            self.w.nodegroup["amiType"] = "CUSTOM"
        return group

    def of_karpenter(self, has_registered=True, user_data="", **more):
        marks = {"karpenter.sh/nodepool": "default", "eks:eks-cluster-name": self.w.name}
        marks |= {"karpenter.sh/nodeclaim": "default-abcde"} if has_registered else {}
        instance = self.instance(marks, **more)
        self.user_data[instance["InstanceId"]] = encoded(user_data or mime(node_config(self.w)))
        return instance

    def ended(self, instance, minutes, code="Client.UserInitiatedShutdown"):
        """It was launched half an hour ago, and ran for so long."""
        for key in ("SubnetId", "VpcId", "IamInstanceProfile", "SecurityGroups", "NetworkInterfaces"):  # fmt: skip
            del instance[key]
        when = f"{ago(minutes=30 - minutes):%Y-%m-%d %H:%M:%S} GMT"
        instance |= {
            "State": {"Name": "terminated"},
            "LaunchTime": ago(minutes=30),
            "StateTransitionReason": f"User initiated ({when})",
            "StateReason": {"Code": code, "Message": f"{code}: ended"},
        }
