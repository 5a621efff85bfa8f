"""Finds which allow-listed calls AWS refuses, by making each about a resource that is not there.

IAM's simulator would need a permission of its own, and does not see every policy that applies.
"""

import asyncio
import time
from dataclasses import dataclass

from checks.model.gap import Gap, Json
from checks.sources.aws.connection import Connection
from checks.sources.aws.operations import ALLOWED, iam_action
from checks.sources.aws.reader import Reader

_NAME = "nodefail-doctor"
_ID = "0123456789abcdef0"
_UUID = "00000000-0000-0000-0000-000000000000"


@dataclass(frozen=True)
class Permissions:
    caller: str
    denied: tuple[str, ...]  # IAM actions
    untried: tuple[str, ...]  # those that got no answer either way


def try_permissions(connection: Connection, region: str, seconds: float) -> Permissions | Gap:
    """A Gap when there are no working credentials to try them with."""
    return asyncio.run(_try_all(connection, region, seconds))


async def _try_all(connection: Connection, region: str, seconds: float) -> Permissions | Gap:
    reader = Reader(connection, region, time.monotonic() + seconds)
    caller = await reader.one("sts:GetCallerIdentity", "Arn")
    if isinstance(caller, Gap):
        return caller
    calls = sorted(ALLOWED)
    replies = await asyncio.gather(
        *(
            reader.one(":".join(call), "", **probe(connection, region, caller, *call))
            for call in calls
        )
    )
    gaps = {iam_action(*c): r for c, r in zip(calls, replies, strict=True) if isinstance(r, Gap)}
    return Permissions(
        caller,
        denied=tuple(action for action, gap in gaps.items() if gap.error == "denied"),
        untried=tuple(action for action, gap in gaps.items() if _is_mute(gap)),
    )


def probe(connection: Connection, region: str, caller: str, service: str, operation: str) -> Json:
    """The least that the operation takes: its required members, and a dry run if it has one."""
    _, partition, _, _, account, _ = caller.split(":", 5)
    iam = f"arn:{partition}:iam::{account}"
    values: Json = {
        "Attribute": "userData" if "Instance" in operation else "enableDnsSupport",
        "InstanceId": f"i-{_ID}",
        "KeyId": _UUID,
        "OpenIDConnectProviderArn": f"{iam}:oidc-provider/{_NAME}.invalid",
        "PolicyArn": f"{iam}:policy/{_NAME}",
        "QuotaCode": "L-1216C47A",
        "ServiceCode": "ec2",
        "VersionId": "v1",
        "VpcId": f"vpc-{_ID}",
        "VPCId": f"vpc-{_ID}",
        "VPCRegion": region,
        "associationId": f"a-{_ID}",
        "principalArn": f"{iam}:role/{_NAME}",
        "updateId": _UUID,
    }
    also: dict[str, Json] = {
        "DescribeImages": {"Owners": ["self"]},
        "DescribeLaunchTemplateVersions": {"LaunchTemplateName": _NAME},
        "DescribeStackEvents": {"StackName": _NAME},
        "FilterLogEvents": {"logGroupName": f"/aws/eks/{_NAME}/cluster"},
    }
    shape = connection.client(service, region).meta.service_model.operation_model(operation)
    members = shape.input_shape
    request = {name: values.get(name, _NAME) for name in members.required_members}
    dry = {"DryRun": True} if "DryRun" in members.members else {}
    return request | also.get(operation, {}) | dry


def _is_mute(gap: Gap) -> bool:
    answered = ("DryRunOperation", "ValidationError", "NoSuch", "InvalidInput")
    return gap.error not in ("", "denied") and not any(word in gap.reason for word in answered)
