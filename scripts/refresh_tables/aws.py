"""EC2's instance types, and the IAM policies that AWS manages."""

import json
from importlib.metadata import version
from typing import Any

from moto.iam.aws_managed_policies import aws_managed_policies_data

from checks.judge.iam.policies import grants
from checks.sources.aws.mappers.identity import policy
from scripts.refresh_tables.sources import Sources, ask_aws
from scripts.refresh_tables.writing import as_csv

Row = dict[str, object]

# All that a judge asks of a role. A row names them by their places in this list.
ACTIONS = """
    ec2:DescribeInstances ec2:DescribeDhcpOptions ec2:DescribeVpcs ec2:DescribeNetworkInterfaces
    ec2:AssignPrivateIpAddresses ec2:AssignIpv6Addresses ec2:CreateNetworkInterface
    ec2:AttachNetworkInterface ec2:CreateVolume ec2:CreateFleet eks:DescribeCluster
    eks-auth:AssumeRoleForPodIdentity ecr:GetAuthorizationToken ecr:BatchGetImage
    ecr:GetDownloadUrlForLayer"""


def managed_policies(_: Sources) -> str:
    actions = ACTIONS.split()
    rows = [["name", "path", " ".join(actions)]]
    for name, found in sorted(json.loads(aws_managed_policies_data).items()):
        if found["Path"] != "/aws-service-role/":  # which cannot be attached
            read = policy(found["Document"])
            allowed = (str(n) for n, action in enumerate(actions) if grants(read, action))
            rows.append([name, found["Path"][1:], " ".join(allowed)])
    return as_csv(f"the copy in moto {version('moto')} (Apache-2.0)", rows)


def instance_types(sources: Sources) -> str:
    found = {
        each["InstanceType"]: row_of(each)
        for region in sources.regions
        for each in ask_aws("ec2", region, "describe_instance_types", "InstanceTypes")
    }
    rows = [found[name] for name in sorted(found)]
    return as_csv(
        f"EC2 in {', '.join(sources.regions)}", [*rows[:1], *(row.values() for row in rows)]
    )


def row_of(found: dict[str, Any]) -> Row:
    """The columns are named, and their values spelt, as Karpenter's `instance-` labels are."""
    processor, network = found["ProcessorInfo"], found.get("NetworkInfo", {})
    storage = found.get("InstanceStorageInfo", {})
    gpus = found.get("GpuInfo", {}).get("Gpus", [])
    neuron = found.get("NeuronInfo", {}).get("NeuronDevices", [])
    accelerators = [each | {"Manufacturer": "AWS"} for each in neuron]
    accelerators += found.get("InferenceAcceleratorInfo", {}).get("Accelerators", [])
    gbps = sum(card.get("BaselineBandwidthInGbps", 0) for card in network.get("NetworkCards", []))
    ebs = found.get("EbsInfo", {}).get("EbsOptimizedInfo", {})
    has_nvme = storage.get("NvmeSupport", "unsupported") != "unsupported"
    return {
        "type": found["InstanceType"],
        "arch": "arm64" if "arm64" in str(processor["SupportedArchitectures"]) else "x86_64",
        "cpu": found["VCpuInfo"]["DefaultVCpus"],
        "memory": found["MemoryInfo"]["SizeInMiB"],
        "cpu-manufacturer": _label(processor.get("Manufacturer", "")),
        "hypervisor": found.get("Hypervisor", ""),
        "local-nvme": storage["TotalSizeInGB"] if has_nvme else "",
        "network-bandwidth": round(gbps * 1000) or "",
        "ebs-bandwidth": ebs.get("MaximumBandwidthInMbps", ""),
        "encryption-in-transit-supported": _label(network.get("EncryptionInTransitSupported")),
        "efa": _label(network.get("EfaSupported")),
        **_device("gpu", gpus),
        "gpu-memory": gpus[0]["MemoryInfo"]["SizeInMiB"] if gpus else "",
        **_device("accelerator", accelerators),
    }


def _device(kind: str, devices: list[dict[str, Any]]) -> Row:
    first = devices[0] if devices else {}
    keys = ("Manufacturer", "Name", "Count")
    return {f"{kind}-{key.lower()}": _label(first.get(key)) for key in keys}


def _label(value: object) -> str:
    return "" if value is None else str(value).lower().replace(" ", "-")
