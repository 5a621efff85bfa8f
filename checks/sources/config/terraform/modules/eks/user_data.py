"""The user data that terraform-aws-eks renders for a group, from version 18."""

from collections.abc import Callable
from typing import Any

from checks.model.gap import Gap, known, unknown
from checks.model.settings import Settings, as_text
from checks.model.symbols import UNKNOWN, symbol
from checks.sources.config.attributes import mime
from checks.sources.config.terraform.hcl.functions.encodings import to_base64
from checks.sources.config.terraform.modules.making import given, keyed
from kb.tables.eks_module import Version, platform_of_ami_type

_TEXTS = """
    cluster_name cluster_endpoint cluster_auth_base64 bootstrap_extra_args pre_bootstrap_user_data
    post_bootstrap_user_data"""
# What makes a node join, with the caller's texts where the module puts them.
_JOINING = {
    "linux": """#!/bin/bash
set -e
{pre_bootstrap_user_data}B64_CLUSTER_CA={cluster_auth_base64}
API_SERVER_URL={cluster_endpoint}
/etc/eks/bootstrap.sh {cluster_name} {bootstrap_extra_args} {server}{network}
{post_bootstrap_user_data}""",
    "al2023": """---
apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  cluster:
    name: {cluster_name}
    apiServerEndpoint: {cluster_endpoint}
    certificateAuthority: {cluster_auth_base64}
    cidr: {cluster_service_cidr}
""",
    "bottlerocket": """[settings.kubernetes]
cluster-name = "{cluster_name}"
api-server = "{cluster_endpoint}"
cluster-certificate = "{cluster_auth_base64}"
{dns}{bootstrap_extra_args}""",
    "windows": """<powershell>
{pre_bootstrap_user_data}
& "$env:ProgramFiles\\Amazon\\EKS\\Start-EKSBootstrap.ps1" -EKSClusterName {cluster_name} \
-APIServerEndpoint {cluster_endpoint} -Base64ClusterCA {cluster_auth_base64} {bootstrap_extra_args}
{post_bootstrap_user_data}
</powershell>
""",
}
_OTHERWISE = {
    "linux": "pre_bootstrap_user_data",
    "bottlerocket": "bootstrap_extra_args",
    "windows": "pre_bootstrap_user_data",
}


def platform_of(inputs: Settings, release: Version, is_managed: bool) -> str | Gap:
    """The format that the module writes, which need not be the one that the AMI reads."""
    platform = inputs.text("platform", "linux")
    if release < (20, 9):
        return platform
    default = "AL2023" if release >= (21,) else "" if is_managed else "AL2"
    if isinstance(ami_type := inputs.text("ami_type", default), Gap):
        return ami_type
    return platform_of_ami_type(ami_type) or (platform if release < (21,) else "custom")


def encoded(text: Any) -> Any:
    return to_base64(text) if isinstance(text, str) and text else text


def user_data(
    inputs: Settings, release: Version, is_managed: bool, template: Callable[[Any, Settings], Any]
) -> Any:
    platform = platform_of(inputs, release, is_managed)
    joins = inputs.flag("enable_bootstrap_user_data") if is_managed else True
    if isinstance(platform, Gap) or isinstance(joins, Gap):
        return platform if isinstance(platform, Gap) else joins
    values = _variables(inputs, release, joins)
    if (path := given(inputs, "user_data_template_path")) is not None:
        text = as_text(template(path, values))
    else:
        text = _default(platform, values, release)
    if platform == "al2023":
        return encoded(_with_parts(inputs, text, joins))
    if platform == "linux" and path is None and not joins and text != "":
        return encoded(mime(("text/x-shellscript", known(text, UNKNOWN))))
    return encoded(text)


def _variables(inputs: Settings, release: Version, joins: bool) -> Settings:
    """Those that a template of the caller's may use."""

    def text(key: str) -> str:
        return known(inputs.template(key), UNKNOWN)

    values: dict[str, Any] = {key: text(key) for key in _TEXTS.split()}
    values["enable_bootstrap_user_data"] = joins
    if release < (20, 8, 3):
        values["cluster_service_ipv4_cidr"] = text("cluster_service_ipv4_cidr")
    if release >= (20,):
        values["cluster_service_cidr"] = text("cluster_service_cidr") or text(
            "cluster_service_ipv4_cidr"
        )
        values["cluster_ip_family"] = text("cluster_ip_family") or "ipv4"
        values["cluster_dns_ips"] = f'["{symbol("the address of CoreDNS")}"]'
    return Settings(values)


def _default(platform: str, values: Settings, release: Version) -> str | Gap:
    if platform not in _JOINING:
        return unknown("the module has no user data for this kind of AMI")
    if not values["enable_bootstrap_user_data"]:
        is_dropped = platform == "windows" and release < (20,)
        return "" if is_dropped else values.get(_OTHERWISE.get(platform, ""), "")
    texts = {"cluster_service_cidr": "", "network": "", "dns": "", **values}
    # Without them, bootstrap.sh asks EKS.
    server = "--b64-cluster-ca $B64_CLUSTER_CA --apiserver-endpoint $API_SERVER_URL"
    texts["server"] = server * bool(texts["cluster_endpoint"])
    if UNKNOWN in texts["pre_bootstrap_user_data"][-len(UNKNOWN) :]:
        texts["pre_bootstrap_user_data"] += "\n"
    if release >= (20, 8, 3):
        family, cidr = values["cluster_ip_family"], values["cluster_service_cidr"]
        texts["network"] = f" --ip-family {family} --service-{family}-cidr {cidr}"
    if release >= (20, 12):
        texts["dns"] = f"cluster-dns-ip = {values['cluster_dns_ips']}\n"
    return _JOINING[platform].format_map(texts)


def _with_parts(inputs: Settings, text: str | Gap, joins: bool) -> str | Gap:
    def parts(key: str) -> list[tuple[str, str]]:
        return [
            (
                known(part.text("content_type", "text/plain"), UNKNOWN),
                known(part.template("content"), UNKNOWN),
            )
            for _, part in keyed(inputs, key)
        ]

    every = parts("cloudinit_pre_nodeadm")
    if joins:
        every += [
            ("application/node.eks.aws", known(text, UNKNOWN)),
            *parts("cloudinit_post_nodeadm"),
        ]
    return mime(*every) if every else text
