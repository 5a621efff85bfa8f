"""What CloudFormation's schemas take, for the resources that make a cluster and its nodes."""

from checks.judge.constraints import Constraint, matching, never, one_of, only, required
from checks.model.gap import known, seen
from kb.tables.eks_calendar import newest

NAME_FOR_ARN = "cloudformation-role-name-for-arn"
TEMPLATE_VERSION = "cloudformation-launch-template-version"


def _role_arn(key: str) -> Constraint:
    return never(
        key,
        lambda block: ":" not in (known(block.id(key), "") or ":"),
        f"gives `{key}` the name of {{}}, where an ARN is needed.",
        NAME_FOR_ARN,
    )


def _never_starts(path: str, start: str, says: str, rule: str | None = None) -> Constraint:
    key = path.rpartition(".")[2]
    return never(
        path,
        lambda block: any(each.startswith(start) for each in seen(block.ids(key))),
        f"gives `{path}` {says}.",
        rule,
    )


def _list(path: str) -> Constraint:
    key = path.rpartition(".")[2]
    says = f"gives `{path}` one value, where a list is needed."
    return never(path, lambda block: isinstance(block.get(key), str | dict), says)


def _mapping(key: str) -> Constraint:
    says = f"gives `{key}` a list, where a map of keys to values is needed."
    return never(key, lambda block: isinstance(block.get(key), list), says)


_ARN_FOR_NAME = "an ARN, where a name is needed: use `!Ref`"
_CLUSTER_NAME = _never_starts("ClusterName", "arn:", _ARN_FOR_NAME)
SCHEMAS: dict[str, tuple[Constraint, ...]] = {
    "AWS::EKS::Cluster": (
        only(
            "",
            """AccessConfig ActiveCertificateAuthorityId BootstrapSelfManagedAddons ComputeConfig
            ControlPlaneScalingConfig DeletionProtection EncryptionConfig Force KubeApiServerConfig
            KubeControllerManagerConfig KubeSchedulerConfig KubernetesNetworkConfig Logging Name
            OutpostConfig RemoteNetworkConfig ResourcesVpcConfig RoleArn RollbackConfig
            StorageConfig Tags UpgradePolicy Version ZonalShiftConfig""",
            "ClusterName KubernetesVersion VpcConfig SubnetIds Subnets AuthenticationMode Role",
        ),
        required("", "RoleArn ResourcesVpcConfig"),
        only(
            "ResourcesVpcConfig",
            """ControlPlaneEgressMode EndpointPrivateAccess EndpointPublicAccess PublicAccessCidrs
            SecurityGroupIds SubnetIds""",
            "VpcId Subnets",
        ),
        required("ResourcesVpcConfig", "SubnetIds"),
        *(_list(f"ResourcesVpcConfig.{key}") for key in ("SubnetIds", "SecurityGroupIds")),
        only("AccessConfig", "AuthenticationMode BootstrapClusterCreatorAdminPermissions"),
        only("ComputeConfig", "Enabled NodePools NodeRoleArn"),
        one_of("AccessConfig.AuthenticationMode", "CONFIG_MAP API_AND_CONFIG_MAP API"),
        one_of("KubernetesNetworkConfig.IpFamily", "ipv4 ipv6"),
        one_of("UpgradePolicy.SupportType", "STANDARD EXTENDED"),
        one_of(
            "Logging.ClusterLogging.EnabledTypes.Type",
            "api audit authenticator controllerManager scheduler",
        ),
        matching("Version", r".*1\.\d\d.*", f"a version such as `{newest()}`"),
        _role_arn("RoleArn"),
    ),
    "AWS::EKS::Nodegroup": (
        only(
            "",
            """AmiType CapacityType ClusterName DiskSize ForceUpdateEnabled InstanceTypes Labels
            LaunchTemplate NodeRepairConfig NodeRole NodegroupName ReleaseVersion RemoteAccess
            ScalingConfig Subnets Tags Taints UpdateConfig Version WarmPoolConfig""",
            """Name SubnetIds RoleArn ImageId AmiId UserData KeyName Ec2SshKey SecurityGroups
            SecurityGroupIds MinSize MaxSize DesiredSize VolumeSize KubernetesVersion DependsOn""",
        ),
        required("", "ClusterName NodeRole Subnets"),
        only("ScalingConfig", "DesiredSize MaxSize MinSize", "DesiredCapacity Min Max Desired"),
        only("LaunchTemplate", "Id Name Version", "LaunchTemplateId LaunchTemplateName"),
        only("RemoteAccess", "Ec2SshKey SourceSecurityGroups", "KeyName"),
        required("RemoteAccess", "Ec2SshKey"),
        only("Taints", "Effect Key Value"),
        only("UpdateConfig", "MaxUnavailable MaxUnavailablePercentage UpdateStrategy"),
        *map(_list, ("Subnets", "InstanceTypes", "Taints")),
        *map(_mapping, ("Labels", "Tags")),
        _role_arn("NodeRole"),
        _CLUSTER_NAME,
        _never_starts("LaunchTemplate.Name", "lt-⟦", "the template's id: put that under `Id`"),
    ),
    "AWS::EKS::Addon": (
        only(
            "",
            """AddonName AddonVersion ClusterName ConfigurationValues NamespaceConfig
            PodIdentityAssociations PreserveOnDelete ResolveConflicts ServiceAccountRoleArn Tags""",
            "Name Version DependsOn",
        ),
        required("", "ClusterName AddonName"),
        one_of("ResolveConflicts", "NONE OVERWRITE PRESERVE"),
        _role_arn("ServiceAccountRoleArn"),
        _CLUSTER_NAME,
    ),
    "AWS::EKS::AccessEntry": (
        only(
            "",
            "AccessPolicies ClusterName KubernetesGroups PrincipalArn Tags Type Username",
            "RoleArn Groups DependsOn",
        ),
        required("", "ClusterName PrincipalArn"),
        required("AccessPolicies", "PolicyArn AccessScope"),
        one_of("AccessPolicies.AccessScope.Type", "namespace cluster"),
        _role_arn("PrincipalArn"),
        _CLUSTER_NAME,
    ),
    "AWS::EKS::PodIdentityAssociation": (
        required("", "ClusterName RoleArn Namespace ServiceAccount"),
        _role_arn("RoleArn"),
        _CLUSTER_NAME,
    ),
    "AWS::IAM::InstanceProfile": (_never_starts("Roles", "arn:", _ARN_FOR_NAME),),
    "AWS::EC2::LaunchTemplate": (
        only(
            "",
            "LaunchTemplateData LaunchTemplateName TagSpecifications VersionDescription",
            "ImageId InstanceType UserData BlockDeviceMappings SecurityGroupIds MetadataOptions",
        ),
        _never_starts("LaunchTemplateData.IamInstanceProfile.Name", "arn:", _ARN_FOR_NAME),
    ),
    "AWS::AutoScaling::AutoScalingGroup": (
        required("", "MinSize MaxSize"),
        *(
            constraint
            for at in (
                "LaunchTemplate",
                "MixedInstancesPolicy.LaunchTemplate.LaunchTemplateSpecification",
            )
            for constraint in (
                required(at, "Version"),
                _never_starts(f"{at}.Version", "$", "`{}`, not a number", TEMPLATE_VERSION),
            )
        ),
    ),
}
# What Fn::GetAtt has, for the types whose attributes are most often guessed.
ATTRIBUTES = {
    "AWS::IAM::Role": "Arn RoleId",
    "AWS::IAM::InstanceProfile": "Arn",
    "AWS::EC2::LaunchTemplate": "LaunchTemplateId LatestVersionNumber DefaultVersionNumber",
    "AWS::EC2::SecurityGroup": "GroupId Id VpcId",
    "AWS::KMS::Key": "Arn KeyId",
    "AWS::EKS::Cluster": """Arn Id Endpoint CertificateAuthorityData ClusterSecurityGroupId
        EncryptionConfigKeyArn OpenIdConnectIssuerUrl KubernetesNetworkConfig.ServiceIpv6Cidr
        CertificateAuthority.Data CertificateAuthority.Active.Id
        CertificateAuthority.Active.ActivatedBy""",
}
