"""The VPC's DNS attributes and DHCP options."""

from checks.judge.check import Outcome, check, fail, ok, possible, suspect, the_cluster
from checks.judge.joined import nodes_doubt
from checks.judge.network.reach import paths
from checks.model.config import Declared
from checks.model.gap import Gap, Undecided, if_shown, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

DISABLED = "vpc-dns-disabled"


@check("vpc-dns-support", the_cluster, DISABLED, settles=True)
def vpc_dns_support(s: Snapshot, _: str) -> Outcome:
    vpc = need(s.network.vpc)
    if vpc.dns_support:
        return ok(f"{vpc.id or 'the VPC'} has enableDnsSupport on.")
    doubt = (
        "Its DHCP options name other DNS servers."
        if if_shown(lambda: paths.own_dns_servers(s))
        else ""
    )
    detail = f"{vpc.id or 'the VPC'} has enableDnsSupport off."
    return fail(detail, doubt=doubt).about(vpc, mark="EnableDnsSupport")


@check("vpc-dns-hostnames", the_cluster, DISABLED, settles=True)
def vpc_dns_hostnames(s: Snapshot, _: str) -> Outcome:
    vpc = need(s.network.vpc)
    if vpc.dns_hostnames:
        return ok(f"{vpc.id or 'the VPC'} has enableDnsHostnames on.")
    doubt = ""
    if isinstance(s.eks, Gap):
        doubt = "A cluster that is not EKS may do without."
    elif joined := nodes_doubt(*s.pools):
        doubt = joined
    elif s.config and vpc.address and not _needs_hostnames(s, s.config.by_address[vpc.address]):
        doubt = "That is the default, and nodes that use no VPC endpoints mostly do without."
    detail = f"{vpc.id or 'the VPC'} has enableDnsHostnames off."
    return fail(detail, doubt=doubt).about(vpc, mark="EnableDnsHostnames")


def _needs_hostnames(s: Snapshot, vpc: Declared) -> bool:
    """Private names do. EKS asks for it in any case, so nobody should turn it off."""
    is_turned_off = bool(vpc.spelling("enable_dns_hostnames"))
    has_private_names = any(each.has_private_dns is True for each in seen(s.network.endpoints))
    return is_turned_off or has_private_names


@check("dhcp-own-servers", the_cluster, DISABLED)
def dhcp_own_servers(s: Snapshot, _: str) -> Outcome | None:
    options = need(s.network.dhcp)
    if not (servers := paths.own_dns_servers(s)):
        return None
    detail = f"The DHCP options {options} name {listed(servers)} for DNS, not AmazonProvidedDNS."
    return possible(detail).about(options, mark=servers[0])


@check("dhcp-dns-servers", the_cluster, DISABLED, settles=True)
def dhcp_dns_servers(s: Snapshot, _: str) -> Outcome:
    options = need(s.network.dhcp)
    if servers := paths.own_dns_servers(s):
        raise Undecided(f"{options} names the DNS servers {listed(servers)}, which are not asked")
    if options.id and not options.servers:
        return suspect(f"The DHCP options {options} name no DNS server.").about(options)
    return ok("Nodes use the VPC's own resolver.")


@check("dhcp-domain-name", the_cluster, "dhcp-options-break-node-name", settles=True)
def dhcp_domain_name(s: Snapshot, _: str) -> Outcome | None:
    if s.pools and all(pool.is_auto_mode for pool in s.pools):
        return None  # its nodes are named by their instance ids
    options, region = need(s.network.dhcp), s.cluster.region
    usual = "ec2.internal" if region == "us-east-1" else f"{region or 'REGION'}.compute.internal"
    names = " ".join(options.domain_names)
    is_ec2s = " " not in names and names.endswith(("ec2.internal", ".compute.internal"))
    if not options.id or names == usual or (is_ec2s and not region):
        return ok("Nodes get EC2's own domain name.")
    # Current EKS AMIs ask EC2 for the node's name, so this alone proves nothing.
    detail = f"{options} sets the domain name to {names or 'nothing'}, not {usual}."
    is_harmless = bool(s.pools) and all(pool.has_joined for pool in s.pools)
    return (possible if is_harmless else suspect)(detail).about(options, mark=names)
