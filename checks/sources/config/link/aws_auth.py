"""The aws-auth ConfigMap, as a resource of the Kubernetes provider or as a manifest."""

import re
from collections.abc import Sequence
from dataclasses import replace

from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.config import Declared
from checks.model.gap import Gap, known
from checks.model.kubernetes import AwsAuth, AwsAuthEntry, Objects
from checks.model.symbols import UNKNOWN, has_unknown_lines, is_literal
from checks.sources.config.link.index import Index
from checks.sources.kubernetes.fields import Clock, Fields
from checks.sources.kubernetes.mapper.aws_auth import read_aws_auth

_CREATED = ("kubernetes_config_map", "kubernetes_config_map_v1")
_KINDS = (*_CREATED, "kubernetes_config_map_v1_data", "/ConfigMap")
_GROUPS = ("system:bootstrappers", "system:nodes", "eks:kube-proxy-windows")  # the last if needed
_AS_EKS_MAPS = ("system:node:{{EC2PrivateDNSName}}", _GROUPS)


def aws_auth(index: Index, pools: Sequence[Pool]) -> Objects[AwsAuth]:
    found = [e for e in index.of(*_KINDS) if e.settings.text("metadata.name") == "aws-auth"]
    return Objects(tuple(_config_map(each, pools, len(found) == 1) for each in found))


def _config_map(resource: Declared, pools: Sequence[Pool], is_alone: bool) -> AwsAuth:
    data, unread = resource.settings.block("data"), AwsAuth(name=resource.address)
    values = {key: data.template(key) if not _is_nested(data[key]) else data[key] for key in data}
    known_parts = {key: value for key, value in values.items() if not isinstance(value, Gap)}
    read = replace(unread, **read_aws_auth(Fields({"data": known_parts}, Clock(), True)))
    texts = [each for each in known_parts.values() if isinstance(each, str)]
    if isinstance(read.entries, Gap):
        return unread if any(UNKNOWN in text for text in texts) else read
    clear = [each for each in read.entries if _is_clear(each)]
    if len(clear) < len(read.entries):  # one that is not known may be the same without its path
        clear = [each for each in clear if not re.search(":role/.*/", each.arn)]
    is_whole = is_alone and len(clear) == len(read.entries) and data.rest is None
    is_whole &= bool(known(values.get("mapRoles", ""), "")) and not any(
        map(has_unknown_lines, texts)
    )
    is_whole &= not any(f"{UNKNOWN}:" in text.replace(f":{UNKNOWN}", "") for text in texts)  # a key
    if resource.type in _CREATED or not is_whole:
        # It can only be created before EKS does so, and EKS then adds its groups' roles.
        mapped = {last_part(each.arn) for each in clear}
        roles = {last_part(known(e.role, "")) for e in pools if e.kind == "managed"} - mapped
        clear += [
            AwsAuthEntry(
                "mapRoles", "rolearn", f"arn:aws:iam::{UNKNOWN}:role/{name}", *_AS_EKS_MAPS
            )
            for name in sorted(roles - {""})
        ]
    # The judge takes the last entry of a text that is not whole for one that may be cut short.
    entries = (*clear, *clear[-1:] * (not is_whole))
    return replace(read, entries=entries, is_whole=is_whole)


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _is_clear(entry: AwsAuthEntry) -> bool:
    is_named = UNKNOWN not in last_part(entry.arn) and entry.arn.count(UNKNOWN) < 2
    is_arn = is_literal(entry.arn) or entry.arn.startswith("arn:aws:")
    return is_named and is_arn and all(map(is_literal, (entry.username, *entry.groups)))
