"""Healthy set-ups that look like faults, beyond each check's own case."""

import pytest

from tests.checks.aws.moto_cases.launches import MIME
from tests.checks.aws.moto_cases.network import dhcp
from tests.checks.aws.moto_cases.reported import NO_KEY
from tests.loopback.aws import NODE_ACTIONS
from tests.loopback.aws_shapes import allow, event, launch_request


def fips_endpoints(w):
    w.only_endpoints()
    w.amend(
        "ec2:DescribeVpcEndpoints",
        "VpcEndpoints",
        lambda e: e.update(ServiceName=e["ServiceName"].replace(".ecr.", ".ecr-fips.")),
    )


def endpoints_behind_the_companys_dns(w):
    w.only_endpoints(without=["ecr.api"])
    w.endpoint("ecr.api", PrivateDnsEnabled=False)
    dhcp(w, domain_name_servers="10.9.0.2")


def a_nat_gateway_in_front_of_central_egress(w):
    w.route(w.public_table, TransitGatewayId=w.transit_gateway())
    w.access |= {"endpointPrivateAccess": False, "publicAccessCidrs": ["203.0.113.0/24"]}


def a_proxy_in_user_data_that_may_not_be_read(w):
    w.eks.delete_nodegroup(clusterName=w.name, nodegroupName="web")
    profile = {"Name": w.make_profile()}
    w.instances(marks={"karpenter.sh/nodepool": "default"}, IamInstanceProfile=profile)
    w.stubs["ec2:DescribeInstanceAttribute"] = "UnauthorizedOperation"
    w.route()


def a_subnet_with_only_ipv6(w):
    def without_ipv4(subnet):
        if subnet["SubnetId"] == w.subnet:
            del subnet["CidrBlock"]
            subnet.update(Ipv6Native=True, AvailableIpAddressCount=0)

    w.amend("ec2:DescribeSubnets", "Subnets", without_ipv4)
    w.route()
    w.ec2.create_route(RouteTableId=w.table, DestinationIpv6CidrBlock="::/0", GatewayId=w.igw)


def a_regional_nat_gateway(w):
    gateway = {"NatGatewayId": w.nat, "State": "available", "AvailabilityMode": "regional"}
    w.stubs["ec2:DescribeNatGateways"] = {
        "NatGateways": [gateway | {"RouteTableId": w.public_table}]
    }


def a_firewall_that_does_the_nat(w):
    w.route(GatewayId=w.igw)
    kind = {"NetworkFirewallConnectivityType": "outbound-only"}
    w.amend("ec2:DescribeSubnets", "Subnets", lambda subnet: subnet.update(kind))


def routes_to_a_core_network_and_a_list_that_may_not_be_read(w):
    core = "arn:aws:networkmanager::111122223333:core-network/core-network-0a1b2c3d"
    route = {"DestinationPrefixListId": "pl-0a1b2c3d", "CoreNetworkArn": core, "State": "active"}
    w.amend("ec2:DescribeRouteTables", "RouteTables", lambda table: table.update(Routes=[route]))
    w.stubs["ec2:GetManagedPrefixListEntries"] = "UnauthorizedOperation"


def a_closed_endpoint_for_another_region(w):
    w.endpoint("ecr.api", SecurityGroupIds=[w.make_group()])
    w.amend(
        "ec2:DescribeVpcEndpoints", "VpcEndpoints", lambda e: e.update(ServiceRegion="us-east-1")
    )


def a_second_interface_listed_first(w):
    storage = {"DeviceIndex": 1, "Groups": [w.make_group()]}
    w.template(NetworkInterfaces=[storage, {"DeviceIndex": 0, "Groups": [w.cluster_group]}])


def a_deprecated_ami(w):
    w.template("nodeadm init", ImageId=w.make_image())
    found = w.stubs["ec2:DescribeImages"]
    w.stubs["ec2:DescribeImages"] = lambda r: (
        found(r) if r.get("IncludeDeprecated") else {"Images": []}
    )


def one_script_for_al2_and_al2023(w):
    w.template(MIME.format("[ -f /etc/eks/bootstrap.sh ] && sed -i s/a/b/ /etc/eks/bootstrap.sh"))


def a_cni_role_that_only_assumes_another(w):
    w.role_may(
        allow([action for action in NODE_ACTIONS if action != "ec2:Assign*"]), allow("eks-auth:*")
    )
    hop = w.make_role("hop", allow("sts:AssumeRole"), service="pods.eks.amazonaws.com")
    target = w.make_role("cni", allow("ec2:*"))
    roles = {"roleArn": hop, "targetRoleArn": target, "disableSessionTags": True}
    account = {"namespace": "kube-system", "serviceAccount": "aws-node"}
    w.stubs["eks:ListPodIdentityAssociations"] = {
        "associations": [account | {"associationId": "a"}]
    }
    w.stubs["eks:DescribePodIdentityAssociation"] = {"association": account | roles}


def an_old_refused_launch_in_a_cluster_that_may_not_be_described(w):
    refused = {"errorCode": "Client.InvalidKeyPair.NotFound", "errorMessage": NO_KEY}
    w.trail(event("RunInstances", launch_request(w.name), 600, **refused))
    w.stubs["eks:DescribeCluster"] = "AccessDeniedException"


@pytest.mark.parametrize(
    "set_up",
    [
        fips_endpoints,
        endpoints_behind_the_companys_dns,
        a_nat_gateway_in_front_of_central_egress,
        a_proxy_in_user_data_that_may_not_be_read,
        a_subnet_with_only_ipv6,
        a_regional_nat_gateway,
        a_firewall_that_does_the_nat,
        routes_to_a_core_network_and_a_list_that_may_not_be_read,
        a_closed_endpoint_for_another_region,
        a_second_interface_listed_first,
        a_deprecated_ami,
        one_script_for_al2_and_al2023,
        a_cni_role_that_only_assumes_another,
        an_old_refused_launch_in_a_cluster_that_may_not_be_described,
    ],
)
def test_it_is_no_fault(world, set_up):
    set_up(world)
    report = world.check()
    assert [v for v in report.checks if v.status == "fail" or "not as expected" in v.detail] == []
    assert report.findings == ()
