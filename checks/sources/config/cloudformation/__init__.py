"""A CloudFormation template, and so CDK's output."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from checks.model.config import Config, Declared, Tool, Unread
from checks.model.gap import Gap, known, seen
from checks.model.settings import Settings
from checks.model.tools.cloudformation import TEMPLATE
from checks.sources.config.attributes import arn_of, id_of
from checks.sources.config.cloudformation.evaluate import Evaluator
from checks.sources.config.cloudformation.functions import UNCLEAR, in_text
from checks.sources.config.cloudformation.vocabulary import TYPES, translated
from checks.sources.config.files import Unreadable
from checks.sources.config.manifests.objects import objects_of
from checks.sources.config.yaml_settings import documents

_MANIFESTS = "Custom::AWSCDK-EKS-KubernetesResource"
_MAY_DO_ANYTHING = ("AWS::CloudFormation::", "AWS::ServiceCatalog::", "AWS::Serverless::App")
_OF_THE_CDK = ("Custom::AWSCDK", "Custom::VpcRestrictDefaultSG")
_HARMLESS_TRANSFORMS = ("AWS::LanguageExtensions", "AWS::Serverless-", "AWS::SecretsManager-")
# These take something away or redirect it, so one that may not exist must not be relied on.
_UNSURE = {
    "aws_route": "destination_cidr_block",
    "aws_route_table_association": "route_table_id",
    "aws_network_acl_rule": "rule_number",
    "aws_network_acl_association": "subnet_id",
    "aws_vpc_dhcp_options_association": "dhcp_options_id",
    "aws_vpc_security_group_egress_rule": "security_group_id",
}
_DEFAULT_SIZES = Settings({"min_size": 1, "desired_size": 2, "max_size": 2})
_DEFAULT_EGRESS = Settings({"protocol": "-1", "cidr_blocks": ["0.0.0.0/0"]})


def read_template(template: Settings) -> Config:
    """Each resource is `written` with its values evaluated, and then as it stands in the file."""
    evaluator, entries = Evaluator(template), template.block("Resources")
    resources = [each for name in entries for each in _resources(evaluator, entries, name)]
    _add_defaults(resources)
    transforms = template.get("Transform") or []
    macros = map(in_text, transforms if isinstance(transforms, list) else [transforms])
    is_whole = all(name.startswith(_HARMLESS_TRANSFORMS) for name in macros) and all(
        isinstance(entry, Settings) and isinstance(entry.get("Type"), str) and "::" not in name
        for name, entry in entries.items()
    )
    why = "what a macro or a loop adds to the template is not known"
    return Config(
        _tool(template),
        (*resources, Declared(TEMPLATE, "the template", template)),
        is_whole=is_whole,
        unread=() if is_whole else (Unread(entries.place, why),),
    )


def _tool(template: Settings) -> Tool:
    entries = (each for each in template.block("Resources").values() if isinstance(each, Settings))
    is_cdk = "BootstrapVersion" in template.block("Parameters") or any(
        in_text(each.get("Type")).startswith(("Custom::AWSCDK", "AWS::CDK::"))
        or "aws:cdk:path" in each.block("Metadata")
        for each in entries
    )
    return "cdk" if is_cdk else "cloudformation"


def _resources(evaluator: Evaluator, entries: Settings, name: str) -> Iterator[Declared]:
    if not isinstance(raw := entries[name], Settings) or "::" in name:
        return
    exists = evaluator.exists(raw)
    entry, failures = evaluator.resource(raw)
    if exists is False or not isinstance(entry, Settings):
        return
    entry.place = entries.places.get(name, entry.place)
    kind, properties = in_text(entry.get("Type")), entry.block("Properties")
    own = TYPES.get(kind) or ("module" if _is_opaque(kind, name) else kind)
    settings = translated(own, properties if kind in TYPES or own == "module" else Settings())
    settings["depends_on"] = [*seen(entry.texts("DependsOn"))]
    settings["failed_lookups"] = failures if exists is True else []
    if isinstance(exists, Gap) and own in _UNSURE:
        settings[_UNSURE[own]] = exists
    resource = Declared(own, name, settings, name, (entry, raw))
    yield resource
    if own == "aws_iam_policy":
        attached = Settings({"roles": settings.raw("roles"), "policy_arn": arn_of(resource)})
        yield Declared("aws_iam_policy_attachment", f"{name}.Roles", attached, name, (entry,))
    if kind == _MANIFESTS:
        for manifest in _manifests(known(properties.template("Manifest"), ""), entry):
            evaluator.pay_for(manifest.settings)
            yield manifest


def _is_opaque(kind: str, name: str) -> bool:
    """A nested stack or a custom resource, except for those with which the CDK calls kubectl."""
    if kind.startswith(_OF_THE_CDK) or name.startswith("awscdkawseks"):
        return False
    return kind.startswith(_MAY_DO_ANYTHING) or not kind.startswith("AWS::")


def _manifests(text: str, entry: Settings) -> Iterator[Declared]:
    with suppress(Unreadable):
        for listed in documents(text, ""):
            for document in listed if isinstance(listed, list) else ():
                yield from (replace(each, written=(entry,)) for each in objects_of(document))


def _add_defaults(resources: list[Declared]) -> None:
    """Those that differ from Terraform's."""
    rules = (each for each in resources if each.type == "aws_vpc_security_group_egress_rule")
    restricted = {known(each.settings.id("security_group_id"), "") for each in rules}
    adds_ipv6 = any(each.type == "AWS::EC2::SubnetCidrBlock" for each in resources)
    for each in resources:
        settings = each.settings
        if each.type == "aws_eks_node_group" and settings.has("scaling_config") is False:
            settings["scaling_config"] = _DEFAULT_SIZES
        elif each.type == "aws_subnet" and adds_ipv6:
            settings.setdefault("ipv6_cidr_block", UNCLEAR)
        elif each.type == "aws_security_group" and settings.has("egress") is False:
            settings["egress"] = [] if id_of(each) in restricted else [_DEFAULT_EGRESS]
