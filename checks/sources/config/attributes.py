"""What one resource reads of another: its arguments, and what AWS will give it."""

import json
from collections.abc import Callable
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, Partial, known, seen, unknown
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN, Encoded, symbol
from kb.tables.managed_policies import arn_path_of

AMI_NAMED = "name:"  # an image id that is only the pattern of the image's name
AMI_AT = "resolve:ssm:"  # and one that is the path of a parameter, as EC2 takes it
ZONES = [symbol(f"zone {letter}") for letter in "abc"]  # of a region that is asked for its zones

_PREFIXES = {
    "vpc": "vpc",
    "subnet": "subnet",
    "route_table": "rtb",
    "default_route_table": "rtb",
    "nat_gateway": "nat",
    "internet_gateway": "igw",
    "egress_only_internet_gateway": "eigw",
    "ec2_transit_gateway": "tgw",
    "vpc_peering_connection": "pcx",
    "vpc_endpoint": "vpce",
    "security_group": "sg",
    "default_security_group": "sg",
    "network_acl": "acl",
    "default_network_acl": "acl",
    "launch_template": "lt",
    "ec2_managed_prefix_list": "pl",
    "prefix_list": "pl",
}
# Those that are known by name, with what their ARN says before it.
_NAMED = {
    "iam_role": "iam::{}:role",
    "iam_instance_profile": "iam::{}:instance-profile",
    "iam_policy": "iam::{}:policy",
    "eks_cluster": "eks:{}:cluster",
    "autoscaling_group": "autoscaling:{}:group",
    "launch_configuration": "autoscaling:{}:configuration",
    "kms_alias": "kms:{}:alias",
}


def id_of(resource: Declared) -> str:
    kind = _kind(resource)
    if kind in _NAMED:
        return name_of(resource)
    given = known(resource.settings.id("id"), "")  # a data source's, or that of one that exists
    return given or f"{_PREFIXES.get(kind, 'id')}-{symbol(resource.address)}"


def name_of(resource: Declared) -> str:
    return known(resource.settings.id("name"), "") or symbol(resource.address)


def arn_of(resource: Declared) -> str:
    if (kind := _kind(resource)) not in _NAMED:
        return f"arn:aws:{kind.partition('_')[0]}:{UNKNOWN}:resource/{id_of(resource)}"
    if resource.type == "data.aws_iam_policy":
        whose = "aws" if name_of(resource).startswith(("Amazon", "AWS")) else UNKNOWN
        name = arn_path_of(name_of(resource)) or name_of(resource)
        return known(resource.settings.id("arn"), "") or _arn(kind, whose, name)
    path = resource.settings.word("path").lstrip("/")
    return _arn(kind, UNKNOWN, path + name_of(resource))


def cluster_group_of(cluster: Declared) -> str:
    """The security group that EKS makes."""
    given = known(cluster.settings.id("vpc_config.cluster_security_group_id"), "")
    return given or f"sg-{symbol(f'the security group of {cluster.address}')}"


def default_group_of(vpc: Declared) -> str:
    return f"sg-{symbol(f'the default security group of {vpc.address}')}"


def main_table_of(vpc: Declared) -> str:
    given = known(vpc.settings.id("main_route_table_id"), "")
    return given or f"rtb-{symbol(f'the main route table of {vpc.address}')}"


def attribute(resource: Declared, name: str) -> Any:
    """By Terraform's name for it. A data source's type starts with `data.`."""
    special = _COMPUTED.get(resource.type, {}) or _COMPUTED.get(f"aws_{_kind(resource)}", {})
    if name in special:
        return special[name](resource)
    if resource.type.removeprefix("data.").startswith("aws_") and name in _OF_ANY:
        return _OF_ANY[name](resource)
    if (value := resource.settings.get(name)) is not None:
        return value
    return unknown(f"`{resource.address}.{name}` is not known before the apply")


def _kind(resource: Declared) -> str:
    return resource.type.removeprefix("data.").removeprefix("aws_")


def _arn(kind: str, account: str, name: str) -> str:
    return f"arn:aws:{_NAMED[kind].format(account)}/{name}"


def _own(name: str) -> Callable[[Declared], str]:
    return lambda resource: symbol(f"{resource.address}.{name}")


def _block(resource: Declared, name: str, **computed: Any) -> list[Settings]:
    given = resource.settings.block(name)
    rest = unknown(f"`{resource.address}.{name}` is not known before the apply")
    own = {key: value for key, value in given.items() if value is not None}
    return [Settings(computed | own, given.place, given.places, rest)]


def _image(data: Declared) -> str:
    filters = {}
    for each in seen(data.settings.blocks("filter")):
        match each.text("name"), each.raw("values"):
            case "name" | "architecture" as key, [str(value)]:
                filters[key] = value
    said = " ".join(filters[key] for key in ("name", "architecture") if key in filters)
    return AMI_NAMED + said if said else f"ami-{symbol(data.address)}"


def _parameter(data: Declared) -> str | Gap:
    name = known(data.settings.template("name"), "")
    ends = ("/image_id", "/ami-id", "/release_version", "/image_version")
    if name.startswith("/aws/service/") and name.endswith(ends):
        return AMI_AT + name
    return unknown(f"`{data.address}` is read from the account")


def _policy_document(data: Declared) -> str | Gap:
    settings = data.settings
    statements = settings.blocks("statement")
    others = (
        "source_policy_documents",
        "override_policy_documents",
        "source_json",
        "override_json",
    )
    if isinstance(statements, Partial) or any(settings.has(key) is not False for key in others):
        return unknown(f"`{data.address}` takes statements from elsewhere")
    document = {"Statement": [_statement(each) for each in statements]}
    return json.dumps(document, ensure_ascii=False, default=lambda _: UNKNOWN)


def _statement(block: Settings) -> dict[str, Any]:
    principals: dict[str, list[Any]] = {}
    for each in seen(listed := block.blocks("principals")):
        names = each.raw("identifiers")
        kind = known(each.text("type"), UNKNOWN)
        principals.setdefault(kind, []).extend(names if isinstance(names, list) else [names])
    conditions: dict[str, dict[str, Any]] = {}
    for each in seen(block.blocks("condition")):
        test, key = (known(each.template(name), UNKNOWN) for name in ("test", "variable"))
        conditions.setdefault(test, {})[key] = each.raw("values")
    found = {
        "Effect": block.text("effect", "Allow"),
        "Action": block.raw("actions"),
        "NotAction": block.raw("not_actions"),
        "Resource": block.raw("resources"),
        "Principal": "*" if isinstance(listed, Partial) or "*" in principals else principals,
        "Condition": conditions,
    }
    return {key: value for key, value in found.items() if value not in (None, [], {})}


def mime(*parts: tuple[str, str]) -> str:
    """Multi-part user data, of each part's type and content."""
    body = "".join(f"--//\nContent-Type: {kind}\n\n{content}\n" for kind, content in parts)
    return f'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="//"\n\n{body}--//--\n'


def _cloud_init(data: Declared) -> str | Gap:
    """Left as text, however it is encoded: the link takes either."""
    parts = data.settings.blocks("part")
    read = (
        (
            known(p.text("content_type", "text/plain"), UNKNOWN),
            known(p.template("content"), UNKNOWN),
        )
        for p in seen(parts)
    )
    text = mime(*read, *[(UNKNOWN, UNKNOWN)] * isinstance(parts, Partial))
    if isinstance(is_encoded := data.settings.flag("base64_encode", True), Gap):
        return is_encoded
    return Encoded(text, 1, data.settings.flag("gzip", True) is True) if is_encoded else text


_OF_ANY: dict[str, Callable[[Declared], Any]] = {"id": id_of, "arn": arn_of, "name": name_of}
_COMPUTED: dict[str, dict[str, Callable[[Declared], Any]]] = {
    "aws_eks_cluster": {
        "endpoint": lambda r: f"https://{_own('endpoint')(r)}",
        "certificate_authority": lambda r: _block(r, "certificate_authority", data=_own("ca")(r)),
        "vpc_config": lambda r: _block(
            r, "vpc_config", cluster_security_group_id=cluster_group_of(r)
        ),
        "kubernetes_network_config": lambda r: _block(
            r, "kubernetes_network_config", service_ipv4_cidr=_own("service_cidr")(r)
        ),
    },
    "aws_vpc": dict.fromkeys(("main_route_table_id", "default_route_table_id"), main_table_of)
    | {"default_security_group_id": default_group_of},
    "aws_launch_template": {name: _own(name) for name in ("latest_version", "default_version")},
    "aws_kms_key": {"key_id": id_of},
    "aws_key_pair": {"key_name": _own("key_name")},
    "aws_vpc_endpoint": {"prefix_list_id": lambda r: f"pl-{symbol(r.address)}"},
    "data.aws_ami": {"id": _image, "image_id": _image},
    "data.aws_ssm_parameter": {"value": _parameter, "insecure_value": _parameter},
    "data.aws_iam_policy_document": {"json": _policy_document, "minified_json": _policy_document},
    "data.aws_availability_zones": {"names": lambda _: [*ZONES], "zone_ids": lambda _: [*ZONES]},
    "data.aws_partition": {
        **dict.fromkeys(("id", "partition"), lambda _: "aws"),
        "dns_suffix": lambda _: "amazonaws.com",
    },
    "data.aws_region": dict.fromkeys(("id", "name", "region"), lambda _: UNKNOWN),
    **{
        f"{kind}cloudinit_config": {"rendered": _cloud_init}
        for kind in ("", "data.", "data.template_")
    },
}
