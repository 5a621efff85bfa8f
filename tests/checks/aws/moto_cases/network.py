from tests.checks.aws.moto_cases.cases import case
from tests.loopback.aws import NODE_ACTIONS
from tests.loopback.aws_shapes import ACCOUNT, REGION, allow, policy

NO_ROUTE = "nodes-have-no-route-out"
ANY = "0.0.0.0/0"
OPEN = [(100, "allow", ANY, 0, 65535)]
SERVICE_NETWORK = {
    "VpcEndpointId": "vpce-0a1b2c3d",
    "VpcEndpointType": "ServiceNetwork",
    "State": "Available",
    "PrivateDnsEnabled": False,
    "ServiceNetworkArn": f"arn:aws:vpc-lattice:{REGION}:{ACCOUNT}:servicenetwork/sn-0a1b2c3d",
}


@case("subnet-exists", "subnet-not-found")
def subnet_exists(w):
    w.amend("ec2:DescribeSubnets", "Subnets", lambda s: s.update(OwnerId="444455556666"))
    yield
    w.nodegroup["subnets"] = [w.subnet, "subnet-0dead0000"]
    yield "subnet-0dead0000"


@case("nat-gateway-state", NO_ROUTE)
def nat_gateway_state(w):
    w.stubs["ec2:DescribeNatGateways"] = {"NatGateways": []}  # as a shared VPC's participant sees
    yield
    del w.stubs["ec2:DescribeNatGateways"]
    w.ec2.delete_nat_gateway(NatGatewayId=w.nat)
    yield w.nat


@case("public-ip", "subnet-no-auto-public-ip")
def public_ip(w):
    w.route(GatewayId=w.igw)
    w.template(NetworkInterfaces=[{"DeviceIndex": 0, "AssociatePublicIpAddress": True}])
    yield
    w.template()
    yield "MapPublicIpOnLaunch"


@case("block-public-access", "vpc-blocks-public-access")
def block_public_access(w):
    states = {"InternetGatewayBlockMode": "block-bidirectional"}
    w.amend("ec2:DescribeSubnets", "Subnets", lambda s: s.update(BlockPublicAccessStates=states))
    exclusion = {
        "ResourceArn": f"arn:aws:ec2:{REGION}:{ACCOUNT}:subnet/{w.public_subnet}",
        "InternetGatewayExclusionMode": "allow-egress",
        "State": "create-complete",
    }
    key = "VpcBlockPublicAccessExclusions"
    w.stubs[f"ec2:Describe{key}"] = {key: [exclusion]}
    yield
    exclusion["State"] = "delete-complete"
    yield w.public_subnet


@case("vpc-endpoints", "vpc-endpoint-missing")
def vpc_endpoints(w):
    w.only_endpoints()
    auth = w.endpoint("ssm")  # moto does not know eks-auth

    def describe(request):
        found = w.ec2.describe_vpc_endpoints(**request)["VpcEndpoints"]
        for each in found:
            each["ServiceName"] = each["ServiceName"].replace(".ssm", ".eks-auth")
        return {"VpcEndpoints": [*found, SERVICE_NETWORK]}

    w.stubs["ec2:DescribeVpcEndpoints"] = describe
    account = {"namespace": "kube-system", "serviceAccount": "aws-node"}
    association = {"roleArn": w.make_role("cni", allow("ec2:*")), **account}
    pods = allow(["sts:AssumeRole", "sts:TagSession"]) | {
        "Principal": {"Service": "pods.eks.amazonaws.com"}
    }
    del pods["Resource"]
    w.iam.update_assume_role_policy(RoleName=f"{w.name}-cni", PolicyDocument=policy(pods))
    w.role_may(allow([*NODE_ACTIONS, "eks-auth:*"]))
    w.addons["eks-pod-identity-agent"] = {}
    w.stubs["eks:ListPodIdentityAssociations"] = {
        "associations": [{"associationId": "a", **account}]
    }
    w.stubs["eks:DescribePodIdentityAssociation"] = {"association": association}
    yield
    w.ec2.delete_vpc_endpoints(VpcEndpointIds=[auth])
    yield "eks-auth"


@case("endpoint-policies", "vpc-endpoint-policy-denies")
def endpoint_policies(w):
    def for_bucket(name):
        return policy(
            allow("s3:GetObject") | {"Principal": "*", "Resource": f"arn:aws:s3:::{name}/*"}
        )

    endpoint = w.endpoint("s3", PolicyDocument=for_bucket(f"prod-{REGION}-starport-layer-bucket"))
    yield
    w.ec2.delete_vpc_endpoints(VpcEndpointIds=[endpoint])
    yield w.endpoint("s3", PolicyDocument=for_bucket("shop-assets"))


@case("api-allowed-cidrs", "public-access-cidrs-block-nodes")
def api_allowed_cidrs(w):
    w.access |= {
        "endpointPrivateAccess": False,
        "publicAccessCidrs": ["203.0.113.0/24", f"{w.nat_ip}/32"],
    }
    yield
    w.access["publicAccessCidrs"].pop()
    yield w.nat_ip


def acls_allow_ipv6(w, cidr):
    """moto's ACLs have no entries for IPv6."""
    entries = [
        {
            "RuleNumber": number,
            "RuleAction": action,
            "Ipv6CidrBlock": peer,
            "Protocol": "-1",
            "Egress": egress,
        }
        for number, action, peer in ((101, "allow", cidr), (32768, "deny", "::/0"))
        for egress in (False, True)
    ]
    w.amend("ec2:DescribeNetworkAcls", "NetworkAcls", lambda acl: acl["Entries"].extend(entries))


def ipv6(w, **subnet):
    acls_allow_ipv6(w, "::/0")
    w.cluster["kubernetesNetworkConfig"] = {"ipFamily": "ipv6"}
    ranges = [{"Ipv6CidrBlock": "2001:db8::/64"}]
    w.amend(
        "ec2:DescribeSubnets",
        "Subnets",
        lambda s: s.update(Ipv6CidrBlockAssociationSet=ranges, **subnet),
    )


@case("ipv6-egress", "ipv6-nodes-lack-egress", "warn")
def ipv6_egress(w):
    ipv6(w, AssignIpv6AddressOnCreation=True)
    where = {"RouteTableId": w.table, "DestinationIpv6CidrBlock": "::/0"}
    w.ec2.create_route(**where, TransitGatewayId=w.transit_gateway())
    yield
    w.ec2.delete_route(**where)
    yield "::/0"


@case("subnet-ipv6", "ipv6-subnet-not-assigning")
def subnet_ipv6(w):
    ipv6(w)
    w.template(NetworkInterfaces=[{"DeviceIndex": 0, "Ipv6AddressCount": 1}])
    yield
    w.template()
    yield "AssignIpv6AddressOnCreation"


@case("s3-endpoint-route", "vpc-endpoint-missing")
def s3_endpoint_route(w):
    w.only_endpoints(without=["s3"])
    interface = w.endpoint(
        "s3",
        VpcEndpointType="Interface",
        RouteTableIds=[],
        SubnetIds=[w.subnet],
        PrivateDnsEnabled=True,
    )
    yield
    w.ec2.delete_vpc_endpoints(VpcEndpointIds=[interface])
    yield w.endpoint("s3", RouteTableIds=[w.public_table])


@case("endpoint-private-dns", "vpc-endpoint-private-dns-off")
def endpoint_private_dns(w):
    w.only_endpoints(without=["ecr.api"])
    endpoint = w.endpoint("ecr.api", PrivateDnsEnabled=False)
    vpc = {"VPCId": w.vpc, "VPCRegion": REGION}
    route53 = w.moto.client("route53")
    zone = route53.create_hosted_zone(
        Name=f"api.ecr.{REGION}.amazonaws.com",
        CallerReference=w.name,
        VPC=vpc,
        HostedZoneConfig={"PrivateZone": True},
    )
    yield
    route53.delete_hosted_zone(Id=zone["HostedZone"]["Id"])
    yield endpoint


@case("endpoint-security-groups", "vpc-endpoint-blocks-nodes")
def endpoint_security_groups(w):
    halves, closed = w.make_group(), w.make_group()
    for half in ("10.0.1.0/25", "10.0.1.128/25"):
        w.admit(halves, 443, half)
    w.endpoint("ec2", SecurityGroupIds=[halves])
    yield
    w.endpoint("ecr.api", SecurityGroupIds=[closed])
    yield closed


@case("security-groups-exist", "security-group-not-found")
def security_groups_exist(w):
    extra = w.make_group()
    w.template(NetworkInterfaces=[{"DeviceIndex": 0, "Groups": [w.cluster_group, extra]}])
    yield
    w.ec2.delete_security_group(GroupId=extra)
    yield extra


@case("cluster-security-groups", "cluster-security-group-deleted")
def cluster_security_groups(w):
    w.access["securityGroupIds"] = [extra := w.make_group()]
    yield
    w.ec2.delete_security_group(GroupId=extra)
    yield extra


@case("api-server-ingress", "security-group-blocks-api-server")
def api_server_ingress(w):
    w.access["securityGroupIds"] = [extra := w.make_group()]
    entries = [{"Cidr": "10.0.0.0/8"}]
    w.stubs["ec2:GetManagedPrefixListEntries"] = {"Entries": entries}
    rule = {"IpProtocol": "-1", "PrefixListIds": [{"PrefixListId": "pl-0a1b2c3d"}]}
    w.ec2.authorize_security_group_ingress(GroupId=extra, IpPermissions=[rule])
    w.template(SecurityGroupIds=[own := w.make_group()])
    yield
    entries[0]["Cidr"] = "10.9.0.0/16"
    yield own


@case("node-egress", "node-security-group-no-egress")
def node_egress(w):
    everything = [{"IpProtocol": "-1", "IpRanges": [{"CidrIp": ANY}]}]
    w.ec2.revoke_security_group_egress(GroupId=w.cluster_group, IpPermissions=everything)
    w.admit(w.cluster_group, None, group=w.cluster_group, direction="egress")
    made = w.only_endpoints()
    w.stubs["ec2:GetManagedPrefixListEntries"] = {"Entries": [{"Cidr": "52.218.0.0/17"}]}
    to_s3 = {
        "IpProtocol": "tcp",
        "FromPort": 443,
        "ToPort": 443,
        "IpRanges": [{"CidrIp": "52.218.0.0/17"}],
    }
    w.ec2.authorize_security_group_egress(GroupId=w.cluster_group, IpPermissions=[to_s3])
    yield
    w.ec2.revoke_security_group_egress(GroupId=w.cluster_group, IpPermissions=[to_s3])
    w.ec2.delete_vpc_endpoints(VpcEndpointIds=list(made.values()))
    w.ec2.create_route(RouteTableId=w.table, DestinationCidrBlock=ANY, NatGatewayId=w.nat)
    yield w.cluster_group


@case("acl-api-server", "network-acl-blocks-nodes")
def acl_api_server(w):
    w.access["subnetIds"] = [w.plane_subnet]
    w.acl(
        w.plane_subnet, [(10, "allow", "10.0.1.0/24", 443, 443), (20, "deny", ANY, 0, 65535)], OPEN
    )
    yield
    w.acl(
        w.plane_subnet, [(30, "allow", "10.0.1.0/24", 443, 443), (20, "deny", ANY, 0, 65535)], OPEN
    )
    yield "rule 20"


@case("acl-internet", "network-acl-blocks-nodes")
def acl_internet(w):
    hardened = [(10, "deny", ANY, 3389, 3389), (20, "deny", "198.51.100.0/24", 0, 65535)]
    w.acl(w.subnet, hardened + OPEN, OPEN)
    yield
    w.acl(w.subnet, [(10, "allow", "10.0.0.0/16", 0, 65535), (20, "allow", ANY, 443, 443)], OPEN)
    yield "inbound TCP 32768-60999"


@case("acl-ipv6-internet", "network-acl-blocks-nodes", "warn")
def acl_ipv6_internet(w):
    ipv6(w, AssignIpv6AddressOnCreation=True)
    w.ec2.create_route(RouteTableId=w.table, DestinationIpv6CidrBlock="::/0", GatewayId=w.igw)
    yield
    acls_allow_ipv6(w, "2001:db8::/56")
    yield "the IPv6 internet"


def dhcp(w, **options):
    pairs = [{"Key": key.replace("_", "-"), "Values": [value]} for key, value in options.items()]
    made = w.ec2.create_dhcp_options(DhcpConfigurations=pairs)["DhcpOptions"]["DhcpOptionsId"]
    w.ec2.associate_dhcp_options(DhcpOptionsId=made, VpcId=w.vpc)
    return made


@case("vpc-dns-support", "vpc-dns-disabled")
def vpc_dns_support(w):
    dhcp(w, domain_name_servers="10.9.0.2")
    yield
    dhcp(w, domain_name_servers="AmazonProvidedDNS")
    w.ec2.modify_vpc_attribute(VpcId=w.vpc, EnableDnsSupport={"Value": False})
    yield "enableDnsSupport"


@case("vpc-dns-hostnames", "vpc-dns-disabled")
def vpc_dns_hostnames(w):
    w.stubs["ec2:DescribeVpcAttribute"] = "UnauthorizedOperation"
    yield
    del w.stubs["ec2:DescribeVpcAttribute"]
    w.ec2.modify_vpc_attribute(VpcId=w.vpc, EnableDnsHostnames={"Value": False})
    yield "enableDnsHostnames"


@case("dhcp-domain-name", "dhcp-options-break-node-name", "warn")
def dhcp_domain_name(w):
    dhcp(w, domain_name=f"{REGION}.compute.internal", domain_name_servers="10.9.0.2")
    yield
    dhcp(w, domain_name="corp.example.com", domain_name_servers="AmazonProvidedDNS")
    yield "corp.example.com"


@case("subnet-free-addresses", "subnet-out-of-ips")
def subnet_free_addresses(w):
    w.amend("ec2:DescribeSubnets", "Subnets", lambda s: s.update(AvailableIpAddressCount=2))
    w.addons["vpc-cni"] = {
        "configurationValues": '{"env": {"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG": "true"}}'
    }
    yield
    w.addons.clear()
    yield "2 free addresses"


@case("subnet-free-prefixes", "prefix-delegation-fragmented")
def subnet_free_prefixes(w):
    w.addons["vpc-cni"] = {"configurationValues": 'env:\n  ENABLE_PREFIX_DELEGATION: "true"'}
    for block in range(1, 14):
        w.ec2.create_network_interface(
            SubnetId=w.subnet, PrivateIpAddress=f"10.0.1.{block * 16 + 3}"
        )
    yield
    w.ec2.create_network_interface(SubnetId=w.subnet, PrivateIpAddress="10.0.1.230")
    yield "no free /28"
