"""The types of resource that bear on nodes, and the labels that tell nothing of one."""

import re

OF_NODES = ("aws_eks_node_group", "aws_autoscaling_group", "aws_eks_cluster")
MATTERS = re.compile(
    r"aws_(?:eks_|iam_(?:role|policy|instance_profile|service_linked|openid)|kms_|autoscaling_"
    r"|launch_|vpc|subnet|route$|route_table|main_route|default_|nat_|internet_|egress_only_"
    r"|vpn_gateway_route|network_acl|security_group|ec2_|ebs_(?:default|encryption)"
    r"|placement_group|route53_(?:zone|resolver_rule))"
    r"|kubectl_manifest|kubernetes_(?:manifest|config_map|daemon)|helm_release|null_resource"
    r"|kubernetes_(?:annotations|service_account)|terraform_data|local_file"
)
SAYS_NOTHING = ("this", "main", "default", "self")
