# The replies that the CLI's own formatters printed as the samples in printed/, by command.
ec2 describe-route-tables:
  RouteTables:
  - Associations:
    - {Main: false, RouteTableAssociationId: rtbassoc-0a11a11a, RouteTableId: rtb-0a11a11a, SubnetId: subnet-0a11a11a, AssociationState: {State: associated}}
    PropagatingVgws: []
    RouteTableId: rtb-0a11a11a
    Routes:
    - {DestinationCidrBlock: 10.8.0.0/16, GatewayId: local, Origin: CreateRouteTable, State: active}
    - {DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: nat-0a11a11a, Origin: CreateRoute, State: blackhole}
    - {DestinationPrefixListId: pl-0a11a11a, GatewayId: vpce-0a11a11a, Origin: CreateRoute, State: active}
    Tags: [{Key: Name, Value: private a}]
    VpcId: vpc-0a11a11a
    OwnerId: "111122223333"
  - Associations:
    - {Main: true, RouteTableAssociationId: rtbassoc-0b22b22b, RouteTableId: rtb-0b22b22b, AssociationState: {State: associated}}
    PropagatingVgws: []
    RouteTableId: rtb-0b22b22b
    Routes:
    - {DestinationCidrBlock: 10.8.0.0/16, GatewayId: local, Origin: CreateRouteTable, State: active}
    Tags: []
    VpcId: vpc-0a11a11a
    OwnerId: "111122223333"
ec2 describe-subnets:
  Subnets:
  - {AvailabilityZone: eu-west-1a, AvailabilityZoneId: euw1-az1, AvailableIpAddressCount: 3, CidrBlock: 10.8.0.0/24, DefaultForAz: false, MapPublicIpOnLaunch: true, MapCustomerOwnedIpOnLaunch: false, EnableDns64: false, Ipv6Native: false, AssignIpv6AddressOnCreation: false, State: available, SubnetId: subnet-0a11a11a, VpcId: vpc-0a11a11a, OwnerId: "111122223333", Tags: [{Key: Name, Value: nodes-a}, {Key: team, Value: web}]}
  - {AvailabilityZone: eu-west-1b, AvailabilityZoneId: euw1-az2, AvailableIpAddressCount: 240, CidrBlock: 10.8.1.0/24, DefaultForAz: false, MapPublicIpOnLaunch: false, MapCustomerOwnedIpOnLaunch: false, EnableDns64: false, Ipv6Native: false, AssignIpv6AddressOnCreation: false, State: available, SubnetId: subnet-0b22b22b, VpcId: vpc-0a11a11a, OwnerId: "111122223333", Tags: [{Key: Name, Value: nodes-b}]}
ec2 describe-security-groups:
  SecurityGroups:
  - Description: Nodes of the shop
    GroupId: sg-0a11a11a
    GroupName: shop-nodes
    IpPermissions:
    - {IpProtocol: tcp, FromPort: 443, ToPort: 443, IpRanges: [{CidrIp: 10.8.0.0/16, Description: from the VPC}], UserIdGroupPairs: []}
    - {IpProtocol: "-1", IpRanges: [], UserIdGroupPairs: [{GroupId: sg-0b22b22b, UserId: "111122223333"}]}
    IpPermissionsEgress: []
    OwnerId: "111122223333"
    Tags: [{Key: Name, Value: shop-nodes}]
    VpcId: vpc-0a11a11a
ec2 describe-security-group-rules:
  SecurityGroupRules:
  - {SecurityGroupRuleId: sgr-0a11a11a, GroupId: sg-0a11a11a, GroupOwnerId: "111122223333", IsEgress: false, IpProtocol: tcp, FromPort: 443, ToPort: 443, ReferencedGroupInfo: {GroupId: sg-0b22b22b, UserId: "111122223333"}, Description: API to webhooks, Tags: []}
  - {SecurityGroupRuleId: sgr-0b22b22b, GroupId: sg-0a11a11a, GroupOwnerId: "111122223333", IsEgress: true, IpProtocol: "-1", FromPort: -1, ToPort: -1, CidrIpv4: 10.0.0.0/8, Tags: []}
ec2 describe-network-acls:
  NetworkAcls:
  - Associations: [{NetworkAclAssociationId: aclassoc-0a11a11a, NetworkAclId: acl-0a11a11a, SubnetId: subnet-0a11a11a}]
    Entries:
    - {CidrBlock: 0.0.0.0/0, Egress: true, Protocol: "6", PortRange: {From: 443, To: 443}, RuleAction: allow, RuleNumber: 100}
    - {CidrBlock: 0.0.0.0/0, Egress: true, Protocol: "-1", RuleAction: deny, RuleNumber: 32767}
    - {CidrBlock: 0.0.0.0/0, Egress: false, Protocol: "-1", RuleAction: deny, RuleNumber: 32767}
    IsDefault: false
    NetworkAclId: acl-0a11a11a
    Tags: []
    VpcId: vpc-0a11a11a
ec2 describe-vpc-endpoints:
  VpcEndpoints:
  - {VpcEndpointId: vpce-0a11a11a, VpcEndpointType: Interface, VpcId: vpc-0a11a11a, ServiceName: com.amazonaws.eu-west-1.ecr.api, State: available, PolicyDocument: "{\n  \"Statement\": []\n}", SubnetIds: [subnet-0a11a11a], Groups: [{GroupId: sg-0a11a11a, GroupName: endpoints}], PrivateDnsEnabled: false, RequesterManaged: false}
  - {VpcEndpointId: vpce-0b22b22b, VpcEndpointType: Gateway, VpcId: vpc-0a11a11a, ServiceName: com.amazonaws.eu-west-1.s3, State: available, RouteTableIds: [rtb-0a11a11a], PrivateDnsEnabled: false, RequesterManaged: false}
ec2 describe-vpc-attribute: {VpcId: vpc-0a11a11a, EnableDnsHostnames: {Value: false}}
ec2 describe-dhcp-options:
  DhcpOptions:
  - DhcpOptionsId: dopt-0a11a11a
    OwnerId: "111122223333"
    DhcpConfigurations:
    - {Key: domain-name, Values: [{Value: corp.example.com}]}
    - {Key: domain-name-servers, Values: [{Value: 10.8.0.53}, {Value: AmazonProvidedDNS}]}
ec2 describe-instances:
  Reservations:
  - ReservationId: r-0a11a11a
    OwnerId: "111122223333"
    Instances:
    - {InstanceId: i-0a11a11a, ImageId: ami-0a11a11a, InstanceType: m6i.large, LaunchTime: "2026-02-03T04:05:06+00:00", Placement: {AvailabilityZone: eu-west-1a}, State: {Code: 48, Name: terminated}, StateReason: {Code: Client.InternalError, Message: "Client.InternalError: Client error on launch"}, SecurityGroups: [{GroupId: sg-0a11a11a, GroupName: shop-nodes}], MetadataOptions: {State: applied, HttpTokens: required, HttpPutResponseHopLimit: 1, HttpEndpoint: enabled}, SubnetId: subnet-0a11a11a, Tags: [{Key: Name, Value: web}]}
ec2 describe-launch-template-versions:
  LaunchTemplateVersions:
  - LaunchTemplateId: lt-0a11a11a
    LaunchTemplateName: web
    VersionNumber: 3
    DefaultVersion: true
    LaunchTemplateData:
      BlockDeviceMappings: [{DeviceName: /dev/xvda, Ebs: {DeleteOnTermination: true, Encrypted: true, VolumeSize: 20, VolumeType: gp3}}]
      MetadataOptions: {HttpEndpoint: enabled, HttpPutResponseHopLimit: 1, HttpTokens: required}
      SecurityGroupIds: [sg-0a11a11a]
eks describe-cluster:
  cluster:
    name: shop
    arn: arn:aws:eks:eu-west-1:111122223333:cluster/shop
    createdAt: "2026-02-03T04:05:06+00:00"
    version: "1.30"
    roleArn: arn:aws:iam::111122223333:role/shop
    resourcesVpcConfig: {subnetIds: [subnet-0a11a11a, subnet-0b22b22b], securityGroupIds: [], clusterSecurityGroupId: sg-0b22b22b, vpcId: vpc-0a11a11a, endpointPublicAccess: true, endpointPrivateAccess: false, publicAccessCidrs: [192.0.2.0/24]}
    identity: {oidc: {issuer: "https://oidc.example.com/id/1"}}
    status: ACTIVE
    platformVersion: eks.7
    health: {issues: []}
    accessConfig: {authenticationMode: API}
eks describe-nodegroup:
  nodegroup:
    nodegroupName: web
    clusterName: shop
    version: "1.30"
    createdAt: "2026-02-03T04:05:06+00:00"
    modifiedAt: "2026-02-04T04:05:06+00:00"
    status: DEGRADED
    scalingConfig: {minSize: 1, maxSize: 4, desiredSize: 2}
    instanceTypes: [m6i.large]
    subnets: [subnet-0a11a11a]
    amiType: AL2023_x86_64_STANDARD
    nodeRole: arn:aws:iam::111122223333:role/web
    health: {issues: [{code: AsgInstanceLaunchFailures, message: Could not launch an instance., resourceIds: [eks-web]}]}
eks list-access-entries:
  accessEntries: ["arn:aws:iam::111122223333:role/admin", "arn:aws:iam::111122223333:role/web"]
iam get-role:
  Role:
    Path: /
    RoleName: web
    RoleId: AROAEXAMPLEEXAMPLE123
    Arn: arn:aws:iam::111122223333:role/web
    CreateDate: "2026-02-03T04:05:06+00:00"
    MaxSessionDuration: 3600
    AssumeRolePolicyDocument:
      Version: "2012-10-17"
      Statement: [{Effect: Allow, Principal: {Service: eks.amazonaws.com}, Action: ["sts:AssumeRole", "sts:TagSession"]}]
iam list-attached-role-policies:
  AttachedPolicies:
  - {PolicyName: AmazonEKSWorkerNodePolicy, PolicyArn: "arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy"}
  - {PolicyName: AmazonEKS_CNI_Policy, PolicyArn: "arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"}
autoscaling describe-auto-scaling-groups:
  AutoScalingGroups:
  - {AutoScalingGroupName: eks-web, MinSize: 1, MaxSize: 4, DesiredCapacity: 2, DefaultCooldown: 300, HealthCheckGracePeriod: 15, HealthCheckType: EC2, NewInstancesProtectedFromScaleIn: false, AvailabilityZones: [eu-west-1a], Instances: [], SuspendedProcesses: [{ProcessName: Launch, SuspensionReason: User suspended it}], TerminationPolicies: [Default]}
autoscaling describe-scaling-activities:
  Activities:
  - {ActivityId: 0a11a11a-1111-2222-3333-0a11a11a0a11, AutoScalingGroupName: eks-web, Description: "Launching a new EC2 instance.  Status Reason: No capacity.", Cause: At 04:05 an instance was started., StartTime: "2026-02-03T04:05:06+00:00", StatusCode: Failed, StatusMessage: No capacity. Launching EC2 instance failed., Progress: 100}
