# Failures that a live check finds, and that have no message of their own elsewhere.
- id: api-endpoint-not-private
  title: Nodes without internet access face a cluster that has only a public endpoint
  beside:
    - "no nat|without nat|without a nat|no internet|without internet|air gapped|airgapped|isolated|fully private|private vpc|vpc endpoint*|no egress|no outbound|no route|no default route|private only"
  cause: >-
    With private endpoint access off, the API server's name resolves to public addresses, which a
    subnet without a default route cannot reach. VPC endpoints do not help: the `eks` one serves
    the EKS API, not the Kubernetes API.
  fix: >-
    Turn on private endpoint access with `aws eks update-cluster-config --name {cluster} --region
    {region} --resources-vpc-config endpointPrivateAccess=true`, and set the same in the tool that
    manages the cluster. Public access can stay as it is. Or give the subnet a NAT route.
  confirm: aws eks describe-cluster --name {cluster} --region {region} --query cluster.resourcesVpcConfig
  links:
    - {title: Deploy private clusters with limited internet access, url: "https://docs.aws.amazon.com/eks/latest/userguide/private-clusters.html"}
  examples:
    match:
      - |
        there is no NAT in this VPC, and the nodes don't join
        {"cluster": {"name": "shop", "resourcesVpcConfig": {"endpointPublicAccess": true, "endpointPrivateAccess": false}}}

- id: vpc-endpoint-private-dns-off
  title: A VPC endpoint has private DNS off, so nodes do not use it
  outranks: [nodes-have-no-route-out, vpc-endpoint-missing]
  cause: >-
    Nodes call AWS by each service's usual name. Without private DNS that name resolves to public
    addresses, which a subnet without a default route cannot reach.
  fix: >-
    Turn it on with `aws ec2 modify-vpc-endpoint --vpc-endpoint-id <endpoint> --region {region}
    --private-dns-enabled`; the VPC needs DNS support and DNS hostnames on. If a central team
    serves these names, have its private hosted zone associated with {vpc} instead.
  confirm: >-
    aws ec2 describe-vpc-endpoints --region {region} --filters Name=vpc-id,Values={vpc}
    --query 'VpcEndpoints[].[ServiceName,PrivateDnsEnabled]'
  links:
    - {title: Deploy private clusters with limited internet access, url: "https://docs.aws.amazon.com/eks/latest/userguide/private-clusters.html"}
  examples:
    match:
      - |
        the nodes don't join
        {"VpcEndpoints": [{"VpcEndpointId": "vpce-0a1b2c3d", "VpcEndpointType": "Interface", "ServiceName": "com.amazonaws.eu-west-1.ecr.api", "PrivateDnsEnabled": false}]}

- id: nodegroup-degraded
  kind: symptom
  title: EKS reports a health issue on the node group
  match:
    - "{node group|nodegroup} {nodegroup} is DEGRADED"
  cause: >-
    Something that {nodegroup} depends on was changed or deleted outside EKS, or its instances cannot
    launch. The issue's resource ids say which.
  fix: >-
    Restore the resource that the issue names; EKS clears the issue by itself. If it cannot be
    restored, create a new node group beside this one and move the pods over.
  confirm: aws eks describe-nodegroup --cluster-name {cluster} --nodegroup-name {nodegroup} --region {region} --query nodegroup.health
  causes:
    - {rule: asg-launch-failed, how_to_tell: The Auto Scaling group's last activities failed.}
    - {rule: nodegroup-launch-template-edited, how_to_tell: The Auto Scaling group uses a template version that EKS did not make.}
    - {rule: node-role-not-mapped, how_to_tell: The node role has lost its access entry or aws-auth line.}
    - {rule: nodegroup-asg-edited, how_to_tell: The Auto Scaling group's subnets differ from the node group's.}
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "node group web is DEGRADED"

- id: instance-ended-at-launch
  kind: symptom
  title: EC2 ended the instance while launching it
  match:
    - "EC2 ended {instance} of ... at launch"
  cause: >-
    EC2 accepted the launch and then could not start {instance}. Usually its root volume could not be
    created, because of the KMS key or a storage quota; otherwise EC2 had a fault or no capacity.
  fix: >-
    Launch once more, in another zone if you can. If it ends the same way, check the key that
    encrypts the volume and the account's EBS storage quota.
  confirm: aws ec2 describe-instances --instance-ids {instance} --region {region} --query 'Reservations[].Instances[].StateReason'
  causes:
    - {rule: ebs-kms-key-not-usable, how_to_tell: The volume is encrypted with a customer managed key.}
    - {rule: ebs-storage-quota-exceeded, how_to_tell: The state reason is Client.VolumeLimitExceeded.}
    - {rule: insufficient-instance-capacity, how_to_tell: Another zone or instance type starts.}
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "EC2 ended i-0a1b2c3d4e5f60718 of web at launch"

- id: launch-call-refused
  kind: symptom
  title: EC2 refused the controller's call to launch a node
  match:
    - "CloudTrail shows a launch by ... that failed"
  cause: >-
    The controller that creates the nodes of {cluster} called RunInstances or CreateFleet, and its
    last call failed. Its own status often shows only that provisioning failed.
  fix: >-
    Correct the value that EC2's message names in the machine template or node class. The
    controller tries again by itself, though Cluster API needs a new template for a changed value.
  confirm: aws cloudtrail lookup-events --region {region} --lookup-attributes AttributeKey=EventName,AttributeValue=RunInstances --max-items 5
  causes:
    - {rule: iam-access-denied, how_to_tell: The error code is UnauthorizedOperation.}
    - {rule: key-pair-not-found, how_to_tell: The error code is InvalidKeyPair.NotFound.}
    - {rule: instance-profile-not-found, how_to_tell: The message names iamInstanceProfile.}
    - {rule: vcpu-quota-exceeded, how_to_tell: The error code is VcpuLimitExceeded.}
  links:
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "CloudTrail shows a launch by capa-controller at 2026-02-02 03:10 UTC that failed"
