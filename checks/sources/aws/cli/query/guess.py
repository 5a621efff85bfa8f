"""Works out the query behind a fragment whose command line is missing, from its keys and values."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from checks.sources.aws.cli.looks import CONFIRMED, look
from checks.sources.aws.cli.omissions import always
from checks.sources.aws.cli.query.aliases import leaves, selection_of, sources_of, words_of
from checks.sources.aws.cli.shapes import Call, Shape, calls, places
from checks.sources.aws.cli.values import SAMPLE, Section, fit

_VERSION = "LaunchTemplateVersions[]"
_DATA = f"{_VERSION}.LaunchTemplateData"
_INSTANCE = "Reservations[].Instances[]"
# The parts that are known with nothing to name their call, by keys that no template or config has.
# Any one group of keys will do.
TELLTALES = {
    "autoscaling:DescribeAutoScalingGroups": {
        "AutoScalingGroups[]": "AutoScalingGroupARN | SuspendedProcesses"
        " | AutoScalingGroupName DesiredCapacity MaxSize",
        "AutoScalingGroups[].SuspendedProcesses[]": "ProcessName",
    },
    "autoscaling:DescribeScalingActivities": {
        "Activities[]": "ActivityId | StatusCode StatusMessage | StatusCode Cause"
    },
    "ec2:DescribeDhcpOptions": {"DhcpOptions[]": "DhcpConfigurations"},
    "ec2:DescribeImages": {
        "Images[]": "ImageId Architecture Name | ImageId Name State | ImageLocation"
    },
    "ec2:DescribeInstances": {
        _INSTANCE: "InstanceId State | InstanceId StateReason | InstanceId MetadataOptions"
        " | InstanceId LaunchTime",
        f"{_INSTANCE}.MetadataOptions": "State HttpTokens HttpEndpoint",
    },
    "ec2:DescribeLaunchTemplateVersions": {
        _VERSION: "VersionNumber LaunchTemplateData",
        _DATA: "MetadataOptions | BlockDeviceMappings ImageId | UserData ImageId",
        f"{_DATA}.MetadataOptions": "HttpPutResponseHopLimit | HttpEndpoint",
        f"{_DATA}.BlockDeviceMappings[]": "DeviceName Ebs",
    },
    "ec2:DescribeNatGateways": {"NatGateways[]": "NatGatewayId SubnetId | NatGatewayAddresses"},
    "ec2:DescribeNetworkAcls": {
        "NetworkAcls[]": "Entries",
        "NetworkAcls[].Entries[]": "RuleNumber RuleAction Egress",
    },
    "ec2:DescribeNetworkInterfaces": {"NetworkInterfaces[]": "NetworkInterfaceId Description"},
    "ec2:DescribeRouteTables": {
        "RouteTables[]": "Routes",
        "RouteTables[].Routes[]": "DestinationCidrBlock State | DestinationPrefixListId State"
        " | DestinationIpv6CidrBlock State",
    },
    "ec2:DescribeSecurityGroupRules": {"SecurityGroupRules[]": "IsEgress IpProtocol"},
    "ec2:DescribeSecurityGroups": {
        "SecurityGroups[]": "IpPermissions GroupId | IpPermissionsEgress"
    },
    "ec2:DescribeSubnets": {
        "Subnets[]": "AvailableIpAddressCount | SubnetId MapPublicIpOnLaunch | SubnetId CidrBlock"
    },
    "ec2:DescribeVpcEndpoints": {"VpcEndpoints[]": "ServiceName VpcEndpointId | ServiceName State"},
    "ec2:DescribeVpcs": {"Vpcs[]": "VpcId DhcpOptionsId | CidrBlockAssociationSet"},
    "eks:DescribeAccessEntry": {"accessEntry": "accessEntryArn | principalArn type"},
    "eks:DescribeAddon": {
        "addon": "addonArn | addonName status | addonVersion status | health",
        "addon.health": "issues",
        "addon.health.issues[]": "code message",
    },
    "eks:DescribeCluster": {
        "cluster": "platformVersion status | resourcesVpcConfig | arn status | name status version"
        " | accessConfig status | endpoint status | health",
        "cluster.resourcesVpcConfig": "clusterSecurityGroupId | endpointPublicAccess vpcId"
        " | endpointPublicAccess endpointPrivateAccess publicAccessCidrs",
        "cluster.health": "issues",
        "cluster.health.issues[]": "code message",
    },
    "eks:DescribeNodegroup": {
        "nodegroup": "nodegroupArn | nodegroupName status | amiType status | scalingConfig status"
        " | health",
        "nodegroup.health": "issues",
        "nodegroup.health.issues[]": "code message",
    },
    "eks:DescribeUpdate": {"update": "status errors | status type params"},
    "iam:GetInstanceProfile": {"InstanceProfile": "InstanceProfileId | Arn Roles"},
    "iam:GetRole": {"Role": "RoleId | Arn RoleName | Arn AssumeRolePolicyDocument"},
    "iam:ListAttachedRolePolicies": {"AttachedPolicies[]": "PolicyName PolicyArn"},
    "kms:DescribeKey": {"KeyMetadata": "KeyState"},
    "kms:ListGrants": {"Grants[]": "GrantId GranteePrincipal"},
    "service-quotas:GetServiceQuota": {"Quota": "QuotaCode Value | QuotaName Value"},
}
# What one whole list holds, and how often: a table's local route, an ACL's last rules.
_FIXTURES = {"Routes[]": ("GatewayId", "local", 1), "Entries[]": ("RuleNumber", "32767", 2)}
_MOST_KEYS, _MOST_ALIASES = 80, 12
_ID = re.compile(
    r"[a-z]+-[0-9a-f]{8}|com\.amazonaws\.|arn:aws|[0-9a-f]{8}-|(?:ACTIVE|DEGRADED|\w+_FAILED)$"
)
_OF_NODES = re.compile(r"(?:^|/)AmazonEKS(?:WorkerNode|_CNI_)Policy$")
_OF_A_LOG = frozenset(("level", "msg", "message", "time", "timestamp", "ts"))


def guess_query(data: Any, call: Call | None) -> tuple[Call, str] | None:
    """The call and the query that printed the data, unless another would do as well."""
    if found := _whole(data, call) or _policy(data, call) or _policy_names(data, call):
        return found
    items, depth = _items(data)
    columns: dict[str, list[Any]] = {}
    for item in items[:SAMPLE]:
        for key, value in item.items() if isinstance(item, dict) else enumerate(item):
            columns.setdefault(str(key), []).append(value)
    if not 0 < len(columns) <= _MOST_KEYS:
        return None
    ranked = sorted(_candidates(items, depth, columns, call), key=lambda each: each[0])
    if not ranked or (len(ranked) > 1 and ranked[-1][0] == ranked[-2][0]):
        return None
    return ranked[-1][1:]


def _whole(data: Any, call: Call | None) -> tuple[Call, str] | None:
    if call:
        return (call, "") if fit(data, call.reply) else None
    top = data[0] if isinstance(data, Section) and data else data
    if not isinstance(top, dict):
        return None
    fitting = [each for each in calls().values() if _is_reply(top, each)]
    return (fitting[0], "") if len(fitting) == 1 else None


def _is_reply(data: dict[Any, Any], call: Call) -> bool:
    shares_a_key = not call.reply.members.keys().isdisjoint(data.keys() - {"Tags"})
    if not shares_a_key or not (known := fit(data, call.reply)):
        return False
    for key, value in data.items():
        # Many a config has a `cluster` with a `name`.
        if isinstance(value, dict) and key in TELLTALES.get(call.name, ()) and key.islower():
            return bool(_told_by(call, key, set(value))) or "status" in value
    key, value = next(iter(data.items()))
    if key == "Policy" and isinstance(value, str):
        return "kms:" in value
    if key == "addons" and isinstance(value, list):
        return any(name in value for name in ("coredns", "kube-proxy", "vpc-cni"))
    return known > 1 or (len(words_of(str(key))) > 1 and isinstance(value, list | bool))


def _policy(data: Any, call: Call | None) -> tuple[Call, str] | None:
    """A trust policy or a key's. Any other policy does not say whose it is."""
    listed = data.get("Statement") if isinstance(data, dict) else None
    statements: list[Any] = listed if isinstance(listed, list) else [listed]
    if not statements or not all(
        isinstance(s, dict) and ("Principal" in s or not s) for s in statements
    ):
        return None
    given = [each.get("Action") for each in statements]
    actions = [a for each in given for a in (each if isinstance(each, list) else [each])]
    services = {str(action).partition(":")[0] for action in actions if action}
    found = {
        "sts": (calls()["iam:GetRole"], "Role.AssumeRolePolicyDocument"),
        "kms": (calls()["kms:GetKeyPolicy"], "Policy"),
    }.get(" ".join(services))
    return found if found and call in (None, found[0]) else None


def _policy_names(data: Any, call: Call | None) -> tuple[Call, str] | None:
    """A bare list of them, of which one is for nodes."""
    listing = calls()["iam:ListAttachedRolePolicies"]
    if call not in (None, listing) or not isinstance(data, list):
        return None
    if not all(isinstance(name, str) for name in data) or not any(map(_OF_NODES.search, data)):
        return None
    return listing, "AttachedPolicies[].Policy" + ("Arn" if data[0].startswith("arn:") else "Name")


def _items(data: Any) -> tuple[list[Any], int]:
    """The structures or rows in it, and how many lists deep they are."""
    level, depth = [data], 0
    while level and all(isinstance(each, list) for each in level):
        inner = [item for each in level for item in each]
        if depth and not all(isinstance(item, dict | list) for item in inner):
            return level, depth
        level, depth = inner, depth + 1
    return (level, depth) if all(isinstance(each, dict) for each in level) else ([], 0)


def _candidates(
    items: list[Any], depth: int, columns: dict[str, list[Any]], known: Call | None
) -> Iterator[tuple[tuple[int, ...], Call, str]]:
    # With no call named, aliases are only tried beside ids, and not on a log's records.
    ids = [value for values in columns.values() for value in values[:2] if _is_id(value)]
    is_record = not depth and not _OF_A_LOG.isdisjoint(map(str.lower, columns))
    ids = ids if not is_record and len(columns) <= _MOST_ALIASES else []
    shown = sum(any(value is not None for value in values) for values in columns.values())
    for call, place, shape in _places(known):
        keys, selection = columns.keys() & shape.members.keys(), ""
        is_close = len(columns) - len(keys) <= len(columns) // 8
        if score := sum(fit(item, shape) for item in items[:SAMPLE]) if is_close else 0:
            score += _enums(items[0], shape)
        elif known or _has_one_of(ids, shape):
            sources = sources_of(columns, shape)
            if len(sources) < (1 if known else shown):
                continue
            keys = {re.split(r"\W", source)[0] for source in sources.values()}
            members = dict(leaves(shape))
            score = sum(_enums(columns[k], members[s]) for k, s in sources.items() if s in members)
            selection = selection_of(columns, sources, isinstance(items[0], dict))
        else:
            continue
        told = 0 if known else _told_by(call, place, keys)
        is_health = told and keys <= {"health", "issues", "code", "message", "resourceIds"}
        if (known or told) and not (is_health and _enums(items[0], shape) <= 0):
            is_main = "." not in place or place in TELLTALES.get(call.name, ())
            rank = (len(keys), score, told, is_main, bool(known) and "." not in place)
            yield rank, call, _expression(place, items, depth) + selection


@cache
def _places(known: Call | None) -> list[tuple[Call, str, Shape]]:
    return [
        (call, place, shape)
        for call in ([known] if known else [calls()[name] for name in TELLTALES])
        for place, shape in places(call.reply)
        if known or place in TELLTALES[call.name]
    ]


def _is_id(value: Any) -> bool:
    return isinstance(value, str) and bool(_ID.match(value))


def _has_one_of(ids: list[str], shape: Shape) -> bool:
    return any(look(each, shape.members[key]) == CONFIRMED for each in ids for key in always(shape))


def _told_by(call: Call, place: str, keys: set[str]) -> int:
    groups = (set(group.split()) for group in TELLTALES[call.name][place].split("|"))
    return max((len(group) for group in groups if group <= keys), default=0)


def _enums(data: Any, shape: Shape) -> int:
    """A health issue's code tells a cluster's from a node group's."""
    if isinstance(data, list):
        return sum(_enums(item, shape.item) for item in data[:SAMPLE])
    if isinstance(data, dict):
        return sum(_enums(v, shape.members[k]) for k, v in data.items() if k in shape.members)
    return (1 if data in shape.values else -1) if shape.values and isinstance(data, str) else 0


def _expression(place: str, items: list[Any], depth: int) -> str:
    """The data's lists are the innermost of the place's; of the others it shows one item."""
    steps = place.split("[]")
    if depth == 1 and place.startswith(_INSTANCE):
        return place
    if len(steps) > 2 and depth == 1 and place.endswith("[]"):
        key, value, expected = _FIXTURES.get(place.rpartition(".")[2], ("", "", 1))
        count = sum(isinstance(item, dict) and str(item.get(key)) == value for item in items)
        if count > expected:
            return place
        return "[0]".join(steps[:-1]) + ("[*]" if count == expected or not key else "[:]")
    marks = ["[0]"] * (len(steps) - 1 - depth) + ["[*]"] * depth
    return "".join(step + mark for step, mark in zip(steps[:-1], marks, strict=False)) + steps[-1]
