"""Which group or launch template a Terraform address is about."""

import re

from classifiers.facts.stretches.stretch import Kind, Stretch

GROUP_TYPES = "aws_eks_node_group|aws_autoscaling_group"
TEMPLATE_TYPES = "aws_launch_template|aws_launch_configuration"

_INDEX = r"""(?:\["?([\w.-]{1,100})"?\])?"""
_MODULE = re.compile(rf"module\.([\w-]+){_INDEX}\.")
_RESOURCE = re.compile(rf"(?:({GROUP_TYPES})|{TEMPLATE_TYPES})\.([\w-]+){_INDEX}$")
_GROUP_MODULE = re.compile(r"node_?group(?!s)")


def addressed(address: str, start: int, end: int) -> Stretch | None:
    modules = list(_MODULE.finditer(address))
    # Whatever a module makes for one of its groups is that group's.
    for module in modules:
        if module[2] and not module[2].isdigit() and _GROUP_MODULE.search(module[1]):
            path = address[: module.end()]
            return Stretch("nodegroup", start, end, "", (module[2],), path, is_log=True)
    if not (resource := _RESOURCE.search(address)):
        return None
    keys = [key for key in (resource[3], *(m[2] for m in modules)) if key and not key.isdigit()]
    own = [resource[2]] if resource[2] != "this" or not modules else []
    labels = keys[:1] or [*own, *(module[1] for module in modules[-1:])]
    kind: Kind = "nodegroup" if resource[1] else "template"
    return Stretch(kind, start, end, "", tuple(labels), address, is_log=True)
