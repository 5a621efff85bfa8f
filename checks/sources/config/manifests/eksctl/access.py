"""Who may use the cluster: its access entries, and its aws-auth ConfigMap."""

import json
from collections.abc import Iterator

from checks.model.config import Declared
from checks.model.gap import seen
from checks.model.settings import Settings
from checks.model.tools.eksctl import ClusterConfig
from checks.sources.config.manifests.eksctl.resources import BY_EKSCTL, made, renamed

_ENTRY = {
    "principal_arn": "principalARN",
    "type": "type",
    "kubernetes_groups": "kubernetesGroups",
    "user_name": "kubernetesUsername",
}
_MAPPING = {"rolearn": "arn", "username": "username", "groups": "groups"}


def resources_of(config: ClusterConfig, cluster: str) -> Iterator[Declared]:
    spec = config.spec
    entries = seen(spec.blocks("accessConfig.accessEntries"))
    for number, entry in enumerate(entries):
        values = renamed(entry, _ENTRY) | {"cluster_name": cluster}
        yield made("aws_eks_access_entry", f"accessEntries[{number}]", values, entry)
    roles = [e.spec.id("iam.instanceRoleARN") for e in config.groups if not e.is_managed]
    mode = spec.text("accessConfig.authenticationMode")
    given = [each.id("principalARN") for each in entries]
    if mode != "CONFIG_MAP" and any(role not in given for role in roles):
        values = {"cluster_name": cluster, "principal_arn": BY_EKSCTL, "type": BY_EKSCTL}
        yield made("aws_eks_access_entry", "the entries that eksctl adds", values, spec)
    # The lines that eksctl adds for self-managed groups come last, and so they stand.
    mappings = [
        each
        for each in seen(spec.blocks("iamIdentityMappings"))
        if ":role/" in (arn := each.word("arn")) and arn not in roles
    ]
    if mode == "CONFIG_MAP":
        lines = json.dumps(
            [renamed(each, _MAPPING) for each in mappings], default=str, ensure_ascii=False
        )
        data = Settings({"mapRoles": lines}, rest=BY_EKSCTL)
        values = {"metadata": Settings({"name": "aws-auth"}), "data": data}
        yield made("kubernetes_config_map", "iamIdentityMappings", values, *mappings, spec)
