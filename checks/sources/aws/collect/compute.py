"""What a launch refers to: images, instance types, key pairs, KMS keys and quotas."""

import asyncio
import json
from collections.abc import Sequence

from checks.model.gap import Gap, Json, known
from checks.model.quotas import is_spot, quota_code, types_of
from checks.model.snapshot import Compute, Key, Launch, Pool
from checks.sources.aws.collect.pools import instances_where
from checks.sources.aws.reader import Reader, each, where

_MAX_IMAGES_OF_INSTANCES = 20


async def read_compute(aws: Reader, eks: Json, pools: Sequence[Pool]) -> Compute:
    launches = [known(pool.launch, Launch()) for pool in pools]
    type_names = [name for pool in pools for name in types_of(pool)]
    in_use = list(dict.fromkeys(i.get("ImageId", "") for p in pools for i in p.instances))
    image_ids = [launch.image for launch in launches] + in_use[:_MAX_IMAGES_OF_INSTANCES]
    keys = asyncio.create_task(_keys(aws, eks, pools))
    images, types, offerings, key_pairs, quotas, running = await asyncio.gather(
        each(
            (image for image in image_ids if image.startswith("ami-")),
            lambda image: aws.first(
                "ec2:DescribeImages",
                "Images",
                ImageIds=[image],
                IncludeDeprecated=True,
                IncludeDisabled=True,
            ),
        ),
        each(
            type_names,
            lambda t: aws.first("ec2:DescribeInstanceTypes", "InstanceTypes", InstanceTypes=[t]),
        ),
        each(
            type_names,
            lambda name: aws.every(
                "ec2:DescribeInstanceTypeOfferings",
                "InstanceTypeOfferings",
                LocationType="availability-zone",
                Filters=where("instance-type", name),
            ),
        ),
        each(
            (launch.key_pair for launch in launches),
            lambda name: aws.first("ec2:DescribeKeyPairs", "KeyPairs", KeyNames=[name]),
        ),
        each(
            (quota_code(name, is_spot(pool)) for pool in pools for name in types_of(pool)),
            lambda code: aws.one(
                "service-quotas:GetServiceQuota", "Quota", ServiceCode="ec2", QuotaCode=code
            ),
        ),
        instances_where(
            aws, Filters=where("instance-state-name", "pending", "running"), MaxResults=1000
        ),
    )
    return Compute(images, types, offerings, key_pairs, *await keys, quotas, running)


async def _keys(
    aws: Reader, eks: Json, pools: Sequence[Pool]
) -> tuple[dict[str, tuple[str, ...] | Gap], dict[str, Key | Gap]]:
    always, default = await asyncio.gather(
        aws.one("ec2:GetEbsEncryptionByDefault", "EbsEncryptionByDefault"),
        aws.one("ec2:GetEbsDefaultKmsKeyId", "KmsKeyId"),
    )
    by_pool = {pool.name: _volume_keys(pool.launch, always, default) for pool in pools}
    ids = [key for keys in by_pool.values() for key in known(keys, ())]
    ids += [c.get("provider", {}).get("keyArn", "") for c in eks.get("encryptionConfig") or ()]
    return by_pool, await each(ids, lambda key: _key(aws, key))


def _volume_keys(
    launch: Launch | Gap, always: bool | Gap, default: str | Gap | None
) -> tuple[str, ...] | Gap:
    if isinstance(launch, Gap):
        return launch
    keys = []
    for volume in launch.volumes or ({},):
        key = volume.get("KmsKeyId")
        if not key and (encrypted := volume.get("Encrypted") or always):
            key = encrypted if isinstance(encrypted, Gap) else default
        if isinstance(key, Gap):
            return key
        if key and not key.endswith("alias/aws/ebs"):
            keys.append(key)
    return tuple(dict.fromkeys(keys))


async def _key(aws: Reader, key: str) -> Key | Gap:
    metadata = await aws.one("kms:DescribeKey", "KeyMetadata", KeyId=key)
    if isinstance(metadata, Gap):
        return metadata
    policy, grants = await asyncio.gather(
        aws.one("kms:GetKeyPolicy", "Policy", KeyId=metadata["Arn"], PolicyName="default"),
        aws.every("kms:ListGrants", "Grants", KeyId=metadata["Arn"]),
    )
    try:
        return Key(metadata, policy if isinstance(policy, Gap) else json.loads(policy), grants)
    except (TypeError, ValueError):
        return Key(metadata, Gap("the key policy is not JSON"), grants)
