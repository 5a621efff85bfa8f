"""The VPC's DNS attributes and DHCP options."""

from checks.judge.check import Outcome, check, fail, listed, ok, the_cluster, warn
from checks.model.gap import Undecided, known, need
from checks.model.snapshot import Snapshot

DISABLED = "vpc-dns-disabled"


def _option(s: Snapshot, key: str) -> list[str]:
    options = need(s.network.dhcp).get("DhcpConfigurations", ())
    return [v["Value"] for option in options if option["Key"] == key for v in option["Values"]]


def own_servers(s: Snapshot) -> list[str]:
    return [server for server in _option(s, "domain-name-servers") if server != "AmazonProvidedDNS"]


@check("vpc-dns-support", the_cluster, DISABLED, settles=True)
def vpc_dns_support(s: Snapshot, _: str) -> Outcome:
    vpc = need(s.network.vpc)["VpcId"]
    if need(s.network.dns_support)["Value"]:
        return ok(f"{vpc} has enableDnsSupport on.")
    doubt = "Its DHCP options name other DNS servers." if own_servers(s) else ""
    return fail(f"{vpc} has enableDnsSupport off.", doubt=doubt)


@check("vpc-dns-hostnames", the_cluster, DISABLED, settles=True)
def vpc_dns_hostnames(s: Snapshot, _: str) -> Outcome:
    vpc = need(s.network.vpc)["VpcId"]
    if need(s.network.dns_hostnames)["Value"]:
        return ok(f"{vpc} has enableDnsHostnames on.")
    doubt = ""
    if not known(s.eks, {}):
        doubt = "A cluster that is not EKS may do without."
    elif any(pool.has_joined for pool in s.pools):
        doubt = "Nodes have joined all the same."
    return fail(f"{vpc} has enableDnsHostnames off.", doubt=doubt)


@check("dhcp-dns-servers", the_cluster, DISABLED, settles=True)
def dhcp_dns_servers(s: Snapshot, _: str) -> Outcome:
    options = need(s.network.dhcp).get("DhcpOptionsId")
    if servers := own_servers(s):
        raise Undecided(f"{options} names the DNS servers {listed(servers)}, which are not asked")
    if options and not _option(s, "domain-name-servers"):
        return warn(f"{options} names no DNS server.")
    return ok("Nodes use the VPC's own resolver.")


@check("dhcp-domain-name", the_cluster, "dhcp-options-break-node-name", settles=True)
def dhcp_domain_name(s: Snapshot, _: str) -> Outcome:
    options = need(s.network.dhcp).get("DhcpOptionsId")
    region = s.cluster.region
    usual = "ec2.internal" if region == "us-east-1" else f"{region}.compute.internal"
    names = " ".join(_option(s, "domain-name"))
    if not options or names == usual:
        return ok("Nodes get EC2's own domain name.")
    # Current EKS AMIs ask EC2 for the node's name, so this alone proves nothing.
    return warn(f"{options} sets the domain name to {names or 'nothing'}, not {usual}.")
