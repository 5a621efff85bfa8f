- id: cloudformation-stack-failed
  aliases: [cloudformation-resource-cancelled]
  kind: symptom
  title: A CloudFormation stack failed and rolled back
  priority: low
  match:
    - unexpected status {ROLLBACK_IN_PROGRESS|ROLLBACK_COMPLETE|ROLLBACK_FAILED|CREATE_FAILED|UPDATE_ROLLBACK_IN_PROGRESS|UPDATE_ROLLBACK_COMPLETE} while waiting for CloudFormation stack
    - text: waiter state transitioned to Failure
      also: ['{eksctl|failed to create cluster|nodegroup stack}']
    - text: "{ResourceNotReady: failed waiting for successful resource state|waiter state transitioned to Failure}"
      also: ['{eksctl|CloudFormation}']
      when: {about_eks: true}
    - error(s) occurred and {cluster hasn't|nodegroups haven't} been created properly
    - text: The following resource(s) failed to {create|update}
      when: {about_eks: true}
    - "The following resource(s) failed to {create|update}: {ManagedNodeGroup|NodeGroup|ControlPlane}"
    - text: The stack named {name} failed {creation|to deploy}
      when: {about_eks: true}
    - text: Embedded stack ... was not successfully {created|updated}
      when: {about_eks: true}
    - text: Waiter {StackCreateComplete|StackUpdateComplete} failed
      when: {about_eks: true}
    - text: Failed to create/update the stack
      when: {about_eks: true}
    - mentions:
        - eksctl|eks|node group|nodegroup
        - stack|cloudformation
        - rolled back|rolls back|rolling back|ROLLBACK_COMPLETE|ROLLBACK_IN_PROGRESS
    - text: "Error: failed to create cluster"
      when: {tool: eksctl}
    - text: The following resource(s) failed to create
      near: ['{ControlPlane|NATIP|ClusterSharedNodeSecurityGroup|NodeInstanceRole}']
    - text: Resource {creation|update} cancelled
      when: {about_eks: true}
      note: >-
        Nothing is wrong with a resource that says "cancelled"; it was stopped because another one
        failed.
    - text: Resource {creation|update} cancelled
      near:
        - "{NATIP|ControlPlane|NodeInstanceRole|ClusterSharedNodeSecurityGroup|ServiceRole: CREATE_FAILED}"
      note: >-
        Nothing is wrong with a resource that says "cancelled"; it was stopped because another one
        failed.
  cause: >-
    One resource in {stack} failed and CloudFormation undid the rest; the reason is on the earliest
    CREATE_FAILED or UPDATE_FAILED event. A cluster stack mostly fails on a VPC, Elastic IP or NAT
    gateway quota, a missing IAM permission, or a zone or Kubernetes version that EKS does not
    support. A node group stack fails when its instances cannot launch or join.
  fix:
    default: >-
      Read the oldest failed stack event that does not say "cancelled", following nested stacks.
      Then raise the quota, add the permission, or choose other zones or a supported version. Delete
      a stack left in ROLLBACK_COMPLETE before you retry.
    eksctl: Add `--cfn-disable-rollback` to keep the failed instances for inspection.
    cdk: "`cdk deploy --no-rollback` keeps the failed resources and their logs."
  risk: >-
    Only a stack in `ROLLBACK_COMPLETE` is empty. Deleting one in `UPDATE_ROLLBACK_COMPLETE` deletes
    its cluster or nodes.
  confirm: >-
    aws cloudformation describe-stack-events --stack-name {stack} --region {region} --query
    "StackEvents[?ends_with(ResourceStatus,'FAILED')].[Timestamp,LogicalResourceId,ResourceStatusReason]"
  causes:
    - rule: elastic-ip-quota-exceeded
      how_to_tell: "Cluster stack: NATIP failed, with the maximum number of addresses reached."
      likelier_with: [NATIP]
    - rule: vpc-quota-exceeded
      how_to_tell: "Cluster stack: the VPC or internet gateway failed within seconds (limit of 5)."
      likelier_with: [InternetGateway]
    - rule: iam-access-denied
      how_to_tell: An event says not authorized, often for iam:CreateRole or ec2:CreateVpc.
      likelier_with: [ServiceRole]
    - rule: control-plane-zone-unsupported
      how_to_tell: "Cluster stack: ControlPlane failed on an Availability Zone such as us-east-1e."
      likelier_with: ["{us-east-1e|USEAST1E}"]
    - rule: unsupported-kubernetes-version
      how_to_tell: >-
        Cluster stack: ControlPlane failed at once on a version that is too old or too new.
      likelier_with: [failed to create ControlPlane]
    - rule: scp-denies-launch
      how_to_tell: >-
        An event names an explicit deny, a service control policy or a permissions boundary.
    - rule: nat-gateway-quota-exceeded
      how_to_tell: "Cluster stack: NATGateway failed on the limit per zone."
    - rule: cloudformation-resource-already-exists
      how_to_tell: A cluster, role or launch template of that name is left from an earlier attempt.
    - rule: instances-failed-to-join
      how_to_tell: >-
        Node group stack: NodeCreationFailure after 20 minutes; check NAT route, public IPs, user
        data.
      likelier_with: [ManagedNodeGroup]
    - rule: asg-launch-failed
      how_to_tell: >-
        Node group stack: no instance launches, for a vCPU quota, capacity or a KMS key.
  questions:
    - asked: [how do I find the real error in the stack, which stack event matters,
        where is the cloudformation failure reason]
      answer: >-
        Take the earliest `CREATE_FAILED` or `UPDATE_FAILED` event; those that say cancelled only
        followed it. For a nested stack, read that stack's own events.
    - asked: [how do I stop the stack from rolling back, can I keep the instances to debug,
        how do I disable rollback]
      answer: >-
        Pass `--disable-rollback` to the AWS CLI, `--cfn-disable-rollback` to eksctl or
        `--no-rollback` to `cdk deploy`. The failed resources then stay, and are billed.
    - asked: [can I update a stack in ROLLBACK_COMPLETE, how do I retry the stack,
        do I need to delete the stack]
      answer: >-
        A stack in `ROLLBACK_COMPLETE` can only be deleted and created again. One in
        `UPDATE_ROLLBACK_COMPLETE` is back as it was and can be updated.
    - asked:
        - how do I get out of UPDATE_ROLLBACK_FAILED
        - command to unstick the stack
        - skip the failed resource
      answer: >-
        `aws cloudformation continue-update-rollback --stack-name {stack}`, with
        `--resources-to-skip <logical-id>` if one cannot be mended. A skipped resource is left out
        of step with the template.
    - asked:
        - the stack is in DELETE_FAILED
        - can I force delete the stack
        - how do I retain a resource
      answer: >-
        `aws cloudformation delete-stack --stack-name {stack} --retain-resources <logical-id>`
        deletes every other resource of the stack, a cluster or nodes included. What you retain
        stays in the account, and is yours to remove.
  links:
    - {title: Troubleshooting CloudFormation, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/troubleshooting.html"}
  examples:
    match:
      - '[✖]  unexpected status "ROLLBACK_IN_PROGRESS" while waiting for CloudFormation stack "eksctl-shop-prod-cluster"'
      - '[✖]  waiter state transitioned to Failure. Error: failed to create cluster "shop-prod" (eksctl)'
      - '[✖]  AWS::EC2::NatGateway/NATGateway: CREATE_FAILED – "Resource creation cancelled" (eksctl-shop-prod-cluster)'
    described_as:
      - the node group stack just rolls back and eksctl does not say why
      - >-
        eksctl create cluster runs for a minute or two, then everything goes to rollback and I get
        failed to create cluster, with only a pointer to the cloudformation console
      - >-
        the stack for our new eks cluster keeps ending in ROLLBACK_COMPLETE, the events are a wall
        of red and I cannot see the actual reason
      - >-
        My template for the cluster and VPC gets partway, then CloudFormation deletes it all again.
        The summary only lists the following resources failed to create.
      - >-
        The pipeline's deploy step says failed to create or update the EKS stack and suggests
        describe-stack-events; that is all I have.
      - lots of resources in the eks stack say cancelled and I cannot tell which one broke
      - >-
        The NAT gateway, route tables and service role all show CREATE_FAILED at the same second,
        and the only reason given for each is that creation was cancelled. I did not cancel
        anything.
      - >-
        eksctl dumped a dozen red lines about subnets and policies being cancelled. Are these all
        separate problems or is there a single culprit?
    no_match:
      - "The following resource(s) failed to create: [NATGateway, WebServer]."

- id: cloudformation-stack-already-exists
  title: A stack of that name already exists, left from an earlier attempt
  match:
    - text: "Stack {stack} already exists"
      near: ["{AlreadyExistsException|CreateStack|CloudFormation}"]
      when: {about_eks: true}
    - "AlreadyExistsException: Stack eksctl"
    - text: "is in {ROLLBACK_COMPLETE|ROLLBACK_FAILED|CREATE_FAILED} state and can not be updated"
      when: {about_eks: true}
    - mentions: [eksctl, stack, already exists]
    - mentions:
        - eksctl|eks
        - stack|cloudformation
        - retry|retries|again|rerun|re-run|second attempt|recreate
        - same name|same cluster name|already exists|name is taken|name in use
    - "Stack eksctl {rest} already exists"
  known_as: [old stack, leftover stack, stack exists]
  cause: >-
    CloudFormation still has {stack}. A failed create leaves its stack in ROLLBACK_COMPLETE, where
    it can be neither updated nor created again, and a delete may have failed or still be running.
  fix: >-
    Check the stack's status. If it is rolled back, note the original failure from its events,
    delete it with `aws cloudformation delete-stack --stack-name <rolled-back-stack>`, wait, and
    rerun. If it is CREATE_COMPLETE the resources exist: use them or pick another name.
  command: "aws cloudformation delete-stack[[ --region {region}]] --stack-name <rolled-back-stack>  # only if its status is ROLLBACK_COMPLETE"
  risk: Deleting a healthy stack deletes its cluster or nodes.
  safety: >-
    Safe only for a stack in `ROLLBACK_COMPLETE`, which holds no resources. Deleting a working stack
    deletes its cluster or nodes.
  confirm: >-
    aws cloudformation describe-stacks --stack-name {stack} --region {region} --query
    'Stacks[0].[StackStatus,StackStatusReason]'
  proof: >-
    `ROLLBACK_COMPLETE` or `DELETE_FAILED` is a leftover; `CREATE_COMPLETE` or `UPDATE_COMPLETE` is
    a live stack.
  questions:
    - asked:
        - what went wrong the first time
        - how do I see why the first one failed (old stack)
        - read the events before I delete
      answer: >-
        `aws cloudformation describe-stack-events --stack-name {stack} --query
        "StackEvents[?ResourceStatus=='CREATE_FAILED'].[LogicalResourceId,ResourceStatusReason]"`;
        the oldest is the cause.
    - asked:
        - termination protection blocks the delete
        - it will not let me delete the stack
        - how do I turn protection off
      answer: >-
        `aws cloudformation update-termination-protection --no-enable-termination-protection
        --stack-name {stack}`. First make sure that it is the failed stack and not a live cluster's.
    - asked:
        - can I just use another name than the old stack
        - can I reuse the stack
        - can I resume it
      answer: >-
        A stack in ROLLBACK_COMPLETE can only be deleted. Another name works at once and leaves the
        old stack to clean up later.
  links:
    - {title: A rolled-back stack stays behind, url: "https://github.com/eksctl-io/eksctl/issues/1967"}
  examples:
    match:
      - "creating CloudFormation stack \"eksctl-shop-prod-cluster\": operation error CloudFormation: CreateStack, https response error StatusCode: 400, AlreadyExistsException: Stack [eksctl-shop-prod-cluster] already exists"
    described_as:
      - the cluster is not in the console but eksctl says it exists when I try again
      - >-
        my earlier attempt failed and got cleaned up, I thought. running create again with the same
        name is rejected instantly when it makes the stack, yet no such cluster is listed
      - >-
        deleted the node group in the eks console and now cannot recreate it under its old name,
        cloudformation says it is still there
      - >-
        My first eksctl create failed, and retrying says that the stack already exists, though the
        EKS console shows no cluster.
      - >-
        I removed the node group from the EKS page, and recreating it with the same name is blocked
        by AlreadyExistsException from CloudFormation.

- id: cloudformation-update-rollback-failed
  title: The stack is stuck in UPDATE_ROLLBACK_FAILED
  priority: low
  match:
    - text: is in UPDATE_ROLLBACK_FAILED state and can not be updated
      when: {about_eks: true}
    - text: UPDATE_ROLLBACK_FAILED
      when: {about_eks: true}
      confidence: medium
    - mentions:
        - eks|node group|nodegroup
        - stack
        - rollback failed|can't roll back|cannot roll back
  cause: >-
    An update of {stack} failed and so did the way back, which blocks all further updates. With EKS
    the old state is often out of reach: a Kubernetes version or AMI release cannot be reverted, or
    a key pair or launch template was deleted outside CloudFormation.
  fix: >-
    Fix what the rollback event names, then run `aws cloudformation continue-update-rollback
    --stack-name {stack}`. If the resource cannot go back, add `--resources-to-skip` with its
    logical id, and then deploy a template that matches what really runs.
  risk: >-
    The rollback can replace nodes that were already updated. A skipped resource differs from the
    template until you reconcile them.
  confirm: >-
    aws cloudformation describe-stack-events --stack-name {stack} --region {region} --query
    "StackEvents[?ends_with(ResourceStatus,'FAILED')].[Timestamp,LogicalResourceId,ResourceStatusReason]"
  proof: The newest `UPDATE_FAILED` event names the resource that could not go back, and why.
  links:
    - {title: Continue rolling back an update, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/using-cfn-updating-stacks-continueupdaterollback.html"}
  examples:
    match:
      - "ValidationError: Stack:arn:aws:cloudformation:eu-west-1:111122223333:stack/eksctl-shop-prod-nodegroup-web/1a2b is in UPDATE_ROLLBACK_FAILED state and can not be updated."
    described_as:
      - after a failed node upgrade the stack refuses every update
      - >-
        we bumped the kubernetes version in the template, something else in the deploy broke, and
        now the stack is stuck because it cannot go back to the old version
      - >-
        A Kubernetes version bump went through but a later resource failed. CloudFormation tried to
        downgrade, could not, and now the stack is wedged and accepts no deploys.
      - >-
        Every cdk deploy says that the cluster's stack is in a rollback failed state and can not be
        updated.

- id: cloudformation-stack-busy
  kind: template
  title: The stack is still running another operation
  match:
    - text: "is in {UPDATE_IN_PROGRESS|CREATE_IN_PROGRESS|DELETE_IN_PROGRESS|UPDATE_ROLLBACK_IN_PROGRESS|ROLLBACK_IN_PROGRESS|UPDATE_COMPLETE_CLEANUP_IN_PROGRESS|UPDATE_ROLLBACK_COMPLETE_CLEANUP_IN_PROGRESS} state and can not be updated"
      when: {about_eks: true}
    - text: cannot be deleted while in status
      when: {about_eks: true}
  cause: >-
    CloudFormation runs one operation per stack. An earlier one is still in progress, often a node
    group's rolling update that went on after the client timed out or was interrupted.
  fix: >-
    Wait for it to end, then rerun. If it makes no progress, look for pods that block a drain; `aws
    cloudformation cancel-update-stack` stops an update and rolls it back.
  risk: Cancelling a rolling update replaces the updated nodes once more, which evicts their pods.
  confirm: >-
    aws cloudformation describe-stacks --stack-name {stack} --region {region} --query
    'Stacks[0].[StackStatus,StackStatusReason]'
  proof: The status ends in `IN_PROGRESS`.
  links:
    - {title: Troubleshooting CloudFormation, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/troubleshooting.html"}
  examples:
    match:
      - Stack:arn:aws:cloudformation:eu-west-1:111122223333:stack/eksctl-shop-prod-nodegroup-web/1a2b is in UPDATE_IN_PROGRESS state and can not be updated.
    described_as:
      - a second node group upgrade is refused while the first one is still going
      - >-
        ci timed out during a node update and every deploy since is refused because the stack is
        still in progress

- id: cloudformation-stack-delete-failed
  kind: symptom
  title: The stack could not delete one of its resources
  match:
    - unexpected status DELETE_FAILED while waiting for CloudFormation stack
    - text: found the following undeleted stacks
      when: {about_eks: true}
    - text: failed to delete all resources
      when: {about_eks: true}
    - text: The following resource(s) failed to delete
      when: {about_eks: true}
    - text: is in DELETE_FAILED state and can not be updated
      when: {about_eks: true}
    - text: exceeded max wait time for StackDeleteComplete waiter
      when: {about_eks: true}
    - error(s) occurred while deleting {cluster with nodegroup|nodegroup}
    - mentions:
        - eksctl|eks
        - stack
        - DELETE_FAILED|won't delete|fails to delete|can't delete|cannot delete
    - "Error: failed to delete {cluster with nodegroup(s)|nodegroup(s)}"
  known_as: [stack, cloudformation, stack events, stack delete]
  cause: >-
    Something outside {stack} still uses one of its resources. Usually a leaked network interface, a
    load balancer or another group's rule holds a security group or subnet, or a policy attached by
    hand holds the node role. eksctl skips a stack in DELETE_FAILED, so rerunning it does not help.
  fix: >-
    Read the DELETE_FAILED event, remove the dependency that it names, and delete the stack again in
    CloudFormation. As a last resort pass `--retain-resources` with that logical id and clean it up
    by hand.
  risk: Deleting the stack removes its remaining resources; retained ones may keep costing money.
  confirm: >-
    aws cloudformation describe-stack-events --stack-name {stack} --region {region} --query
    "StackEvents[?ends_with(ResourceStatus,'FAILED')].[Timestamp,LogicalResourceId,ResourceStatusReason]"
  questions:
    - asked:
        - can I skip that resource
        - force delete the stack
        - how do I retain it
        - push the delete through
      answer: >-
        Once it is in DELETE_FAILED, run `aws cloudformation delete-stack --stack-name {stack}
        --retain-resources <logical-id>`. Every other resource is deleted, a cluster or nodes
        included, and what you retain is yours to remove.
    - asked:
        - which resource is blocking
        - how do I see why the delete failed (stack events)
        - what is still there (stack events)
      answer: >-
        `aws cloudformation describe-stack-events --stack-name {stack} --query
        "StackEvents[?ResourceStatus=='DELETE_FAILED'].[LogicalResourceId,ResourceStatusReason]"`.
    - asked:
        - the custom resource's lambda is gone
        - it hangs on a custom resource
        - how long will it wait (stack events)
      answer: >-
        CloudFormation waits up to an hour for a custom resource's answer, and then fails. Delete
        again with `--retain-resources` for it, which deletes the rest and leaves behind whatever it
        made.
  causes:
    - rule: delete-blocked-by-dependency
      how_to_tell: The event says that a security group, subnet or VPC has dependencies.
    - rule: cloudformation-export-in-use
      how_to_tell: A node group stack still imports from the cluster stack.
    - rule: cloudformation-custom-resource-no-response
      how_to_tell: The failed resource is a custom one and took an hour.
      likelier_with: ["{Custom::|cdk}"]
    - rule: iam-delete-conflict
      how_to_tell: The node role still has policies or instance profiles attached by hand.
      likelier_with: [NodeInstanceRole]
    - rule: cluster-has-attached-compute
      how_to_tell: >-
        ControlPlane failed: a node group or Fargate profile made outside the stack remains.
      likelier_with: [ControlPlane]
  links:
    - {title: A node group stack in DELETE_FAILED, url: "https://github.com/eksctl-io/eksctl/issues/5860"}
    - {title: Troubleshooting CloudFormation, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/troubleshooting.html"}
  examples:
    match:
      - "[✖]  unexpected status DELETE_FAILED while waiting for CloudFormation stack eksctl-shop-prod-cluster"
      - "Error: failed to delete cluster with nodegroup(s)"
    described_as:
      - every eksctl command warns about an old node group that we deleted
      - >-
        eksctl delete cluster said it was done, but the stack is still there in a failed state with
        the vpc and a security group left behind
      - >-
        The workers' stack has been in DELETE_FAILED for days and only says that some resources
        failed to delete. Retrying gives the same.
    no_match:
      - "deleting stack billing-api: exceeded max wait time for StackDeleteComplete waiter"
      - "cleanup: found the following undeleted stacks: billing"

- id: cloudformation-termination-protection
  title: Termination protection blocks deleting the stack
  match:
    - text: cannot be deleted while TerminationProtection is enabled
      when: {about_eks: true}
    - text: cloudformation:UpdateTerminationProtection
      near: ["{not authorized|AccessDenied}"]
      when: {about_eks: true}
  cause: >-
    The stack has termination protection on. eksctl turns it on for its stacks from 0.218 and turns
    it off itself when deleting, which older releases and plain `delete-stack` do not, and which
    needs `cloudformation:UpdateTerminationProtection`.
  fix: >-
    Delete with eksctl 0.218 or later and that permission, or run `aws cloudformation
    update-termination-protection --no-enable-termination-protection --stack-name <stack-to-delete>`
    and delete again.
  risk: The stack and its resources can then be deleted.
  confirm: >-
    aws cloudformation describe-stacks --stack-name {stack} --region {region} --query
    'Stacks[0].EnableTerminationProtection'
  proof: It prints `true`.
  links:
    - {title: Protecting a stack from being deleted, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/using-cfn-protect-stacks.html"}
  examples:
    match:
      - "ValidationError: Stack [eksctl-shop-prod-nodegroup-web] cannot be deleted while TerminationProtection is enabled"
    described_as:
      - our cleanup job can no longer delete the stacks eksctl makes
      - >-
        eksctl cannot remove the cluster since its stack cannot be deleted while
        TerminationProtection is enabled. A compliance bot sets it on everything.

- id: cloudformation-named-resource-needs-replacing
  title: The change needs a replacement, but the resource has a fixed name
  match:
    - text: cannot update a stack when a custom-named resource requires replacing
      when: {about_eks: true}
    - text: NodeGroup already exists with name
      near: [UPDATE_FAILED]
    - "Cannot replace cluster {name} since it has an explicit physical name"
    - mentions:
        - cloudformation|cdk
        - nodegroupName|named node group
        - instance type*|amiType|diskSize|subnets
        - already exists|requires replac*|fail*
  cause: >-
    Changing a node group's instance types, AMI type, subnets, disk size, capacity type or role (or
    a cluster's role or service CIDR) replaces it. CloudFormation creates the new one before it
    deletes the old, and an explicit `NodegroupName` or cluster name makes the two collide.
  fix: >-
    For a node group, change the name in the same deployment, or leave it out so that one is
    generated. For a cluster, revert the property unless you want a new, empty cluster.
  risk: Replacing a node group evicts its pods; replacing a cluster loses everything in it.
  confirm: >-
    aws cloudformation describe-stack-events --stack-name {stack} --region {region} --query
    "StackEvents[?ends_with(ResourceStatus,'FAILED')].[Timestamp,LogicalResourceId,ResourceStatusReason]"
  proof: An `UPDATE_FAILED` on the node group or cluster says "custom-named" or "already exists".
  links:
    - {title: "AWS::EKS::Nodegroup", url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/aws-resource-eks-nodegroup.html"}
  examples:
    match:
      - UPDATE_FAILED | AWS::EKS::Nodegroup | web | CloudFormation cannot update a stack when a custom-named resource requires replacing. Rename shop-prod/web and update the stack again.
    described_as:
      - changing the instance type of a named node group in our template fails with already exists
      - >-
        only changed the disk size of our managed node group in the template and the update rolls
        back, claiming that a node group with that name exists, which is the one I am editing
      - >-
        Changing the instance type of our CDK node group fails, saying a custom-named resource
        requires replacing and to rename it. We set nodegroupName.
      - >-
        I edited the disk size or subnets of an AWS::EKS::Nodegroup with a fixed name, and the stack
        will not update.

- id: cloudformation-resource-already-exists
  kind: template
  title: A resource with that fixed name exists outside this stack
  match:
    - text: "{resource} already exists in stack arn"
      when: {about_eks: true}
    - text: "Resource of type ... with identifier {name} already exists"
      when: {about_eks: true}
    - text: "AWS::IAM::{Role|ManagedPolicy|InstanceProfile} ... CREATE_FAILED ... already exists"
      when: {about_eks: true}
    - text: AWS::EarlyValidation::ResourceExistenceCheck
      when: {about_eks: true}
    - text: "Export with name {name} is already exported by stack"
      when: {about_eks: true}
      note: An export's name must be unique in the region too.
  known_as: [already exists, name clash, leftover, duplicate name]
  cause: >-
    The template gives a role, policy or other resource an explicit name that is taken, by another
    stack or by a leftover of an earlier cluster. IAM names are global, so the same cluster name in
    a second region collides too.
  fix:
    default: >-
      Pick a unique name or let CloudFormation generate one, refer to the existing resource by ARN,
      or import it. Delete it only if no stack owns it (see its `aws:cloudformation:stack-name` tag)
      and nothing uses it. Then delete the stack if it is in `ROLLBACK_COMPLETE`, and retry.
    eksctl: >-
      Look at `instanceRoleName` and `roleName`; `instanceRoleARN` and `attachRoleARN` reuse a role.
  risk: Deleting a role that is in use cuts off its nodes or pods.
  confirm: >-
    aws cloudformation describe-stack-events --stack-name {stack} --region {region} --query
    "StackEvents[?ends_with(ResourceStatus,'FAILED')].[Timestamp,LogicalResourceId,ResourceStatusReason]"
  proof: The oldest failed event says "already exists", and names the resource.
  links:
    - {title: Custom resource names, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/aws-properties-name.html"}
  examples:
    match:
      - "AWS::IAM::Role/NodeInstanceRole: CREATE_FAILED – \"shop-nodes already exists in stack arn:aws:cloudformation:eu-west-1:111122223333:stack/eksctl-shop-prod-nodegroup-web/1a2b\""
    described_as:
      - a second node group with the same role name fails to create
      - >-
        Deploying the same cluster template to a DR region fails because the Karpenter node role
        already exists in another stack.
      - >-
        I destroyed and redeployed the EKS stack, and it trips over a retained log group or policy
        of the same name from last time.

- id: cloudformation-nodes-never-signalled
  title: The nodes never sent CloudFormation their success signal
  match:
    - text: Received {count} SUCCESS signal(s) out of
      when: {about_eks: true}
    - text: Failed to receive {count} resource signal(s)
      when: {about_eks: true}
    - text: Received FAILURE signal with UniqueId
      when: {about_eks: true}
    - text: "{SUCCESS signal(s) out of|resource signal(s) for the current batch}"
      near: ['{NodeGroup|worker node}']
    - mentions:
        - eks|node group|worker nodes
        - cfn-signal|success signal*|resource signal*
        - never|timed out|times out|timeout|fail*|rolls back|rolled back
  unless: ["{ECSAutoScalingGroup|ECS cluster}"]
  cause: >-
    The Auto Scaling group waits for `cfn-signal` from each new instance. Either the user data
    failed before or at the bootstrap step, or the instance has no route to CloudFormation (no NAT
    gateway or VPC endpoint), or cfn-signal is not installed on the AMI.
  fix: >-
    Deploy with rollback disabled and read `/var/log/cloud-init-output.log` on an instance. Fix the
    failing command or the route, and check the stack, resource and region passed to cfn-signal.
    Raise the signal timeout only if the boot is merely slow.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    The user data stops at an error, or `cfn-signal` is not found or times out. On Xen types such as
    t2, leave out `--latest`.
  links:
    - {title: No success signals from a node group, url: "https://github.com/aws-quickstart/quickstart-amazon-eks/issues/124"}
  examples:
    match:
      - NodeGroup CREATE_FAILED Received 0 SUCCESS signal(s) out of 3. Unable to satisfy 100% MinSuccessfulInstancesPercent requirement
    described_as:
      - the worker stack waits for signals from the instances and then rolls back
      - >-
        self-managed worker template: the ec2 instances come up and look fine, but the auto scaling
        group resource times out having received 0 of 3 signals and everything is torn down
      - >-
        The worker ASG in our template fails with received 0 SUCCESS signals out of 3, although the
        servers are running.
      - >-
        A rolling update of the self-managed nodes waits the whole pause time for each batch and
        then reverts, failed to receive resource signals.
    no_match:
      - CeleryWorkerGroup CREATE_FAILED Received 0 SUCCESS signal(s) out of 2.

- id: asg-did-not-stabilize
  kind: symptom
  title: The Auto Scaling group never reached its desired size
  match:
    - text: Group did not stabilize
      when: {about_eks: true}
    - text: Group did not stabilize
      near: [NodeGroup]
    - text: Waiting up to ... Need at least ... healthy instances in ASG
      when: {about_eks: true}
    - text: waiting for Auto Scaling Group ... capacity satisfied
      when: {about_eks: true}
  cause: >-
    CloudFormation or Terraform waited for the group's instances to be in service, but
    they failed to launch or
    were terminated at once. The usual reasons are a vCPU or Spot quota, no capacity for the type,
    or an EBS encryption key that Auto Scaling may not use.
  fix: >-
    Read the group's scaling activities, which hold the real error and outlive the rollback. Then
    raise the quota, add instance types or zones, or grant the Auto Scaling service-linked role the
    KMS key.
  confirm: >-
    aws autoscaling describe-scaling-activities --auto-scaling-group-name <group>
    --include-deleted-groups --region {region}
  causes:
    - rule: vcpu-quota-exceeded
      how_to_tell: The activity names a vCPU limit.
    - rule: ebs-kms-key-not-usable
      how_to_tell: Instances terminate at once with a client error.
      likelier_with: ["{volumeKmsKeyID|encrypted}"]
    - rule: spot-capacity-unavailable
      how_to_tell: The group uses Spot with few types or a low maximum price.
      likelier_with: ["{spot|instancesDistribution}"]
    - rule: insufficient-instance-capacity
      how_to_tell: The activity reports no capacity in the zone.
    - rule: instance-type-not-in-zone
      how_to_tell: The activity says that the type is not supported in the zone.
  links:
    - {title: "A self-managed group fails on creation", url: "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2630"}
    - {title: Troubleshooting CloudFormation, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/troubleshooting.html"}
  examples:
    match:
      - "AWS::AutoScaling::AutoScalingGroup/NodeGroup: CREATE_FAILED – \"Group did not stabilize. {current/minSize/maxSize} group size = {0/2/4}.\""
      - |
        Error: "shop-prod-web": Waiting up to 10m0s: Need at least 2 healthy instances in ASG, have 0.
          with module.eks.aws_autoscaling_group.workers[0]
    described_as:
      - >-
        the worker group never gets any healthy instances during apply
      - >-
        Our self managed worker group times out after ten minutes of terraform waiting for healthy
        instances. In EC2 they appear and are terminated straight away, over and over.
      - the self-managed node stack waits on its auto scaling group and fails

- id: cloudformation-nodegroup-internal-failure
  kind: symptom
  title: CloudFormation gave no reason why the node group failed
  match:
    - "Nodegroup {name} failed to stabilize: Internal Failure"
    - text: "{Exceeded attempts to wait|did not stabilize|Resource timed out waiting for completion}"
      near: ["AWS::EKS::Nodegroup"]
  outranks: [eks-internal-failure]
  cause: >-
    The managed node group did not become ACTIVE in time and CloudFormation hid the health issue.
    Mostly the instances could not join the cluster, for lack of a public IP or NAT route, or could
    not launch; during an update, a drain may be blocked.
  fix: >-
    Retry with rollback disabled and read `health.issues` of the node group and its Auto Scaling
    activity. Check that public subnets auto-assign public IPs and private ones route to a NAT
    gateway. An old eksctl should be upgraded first.
  confirm: >-
    aws eks describe-nodegroup --cluster-name {cluster} --nodegroup-name {nodegroup} --region
    {region} --query 'nodegroup.[status,amiType,releaseVersion,launchTemplate,health]'
  causes:
    - rule: subnet-no-auto-public-ip
      how_to_tell: The group is in public subnets with MapPublicIpOnLaunch off.
    - rule: nodes-have-no-route-out
      how_to_tell: The instances run in a subnet with no working default route.
    - rule: asg-launch-failed
      how_to_tell: No instance ever stays running.
    - rule: pod-eviction-blocked
      how_to_tell: It was an update, and a PodDisruptionBudget allows no disruptions.
      likelier_with: [UPDATE_FAILED]
  links:
    - {title: A node group that fails to stabilize, url: "https://github.com/eksctl-io/eksctl/issues/2008"}
  examples:
    match:
      - "AWS::EKS::Nodegroup/ManagedNodeGroup: CREATE_FAILED – \"Nodegroup web failed to stabilize: Internal Failure\""
    described_as:
      - the managed node group fails in cloudformation with only an internal error

- id: cloudformation-custom-resource-no-response
  title: A custom resource's Lambda function never answered CloudFormation
  match:
    - text: CloudFormation did not receive a response from your Custom Resource
      when: {about_eks: true}
    - text: Custom Resource failed to stabilize in expected time
      when: {about_eks: true}
  known_as: [custom resource, lambda, handler, provider function]
  cause: >-
    The function behind the custom resource crashed, timed out, or could not send its result to the
    S3 response URL, so CloudFormation waited an hour. For a kubectl function inside the VPC, the
    usual cause is a subnet with no NAT route or S3 endpoint, or a route that was deleted first.
  fix: >-
    Read the function's CloudWatch log. Give its subnets a NAT route, or endpoints for S3, STS, EKS
    and Lambda, and make the cluster depend on them. If a delete is stuck, delete the stack again
    and retain that resource.
  risk: >-
    Deleting the stack deletes its cluster and nodes, and what a retained resource made stays
    behind.
  confirm: "aws logs tail /aws/lambda/<handler-function> --since 2h --region {region}"
  proof: "`Task timed out`, a crash, or a timeout while it sends its response to S3."
  links:
    - {title: No response from an EKS custom resource, url: "https://github.com/aws/aws-cdk/issues/18746"}
  examples:
    match:
      - CREATE_FAILED | Custom::AWSCDK-EKS-KubernetesResource | Cluster/AwsAuth/manifest CloudFormation did not receive a response from your Custom Resource.
    described_as:
      - the eks deploy hangs for an hour on the aws-auth manifest
      - >-
        cdk destroy of the eks stack sits for an hour on a kubernetes manifest and then fails,
        saying that the custom resource never responded
      - >-
        Our Lambda-backed resource that runs kubectl stays in CREATE_IN_PROGRESS for sixty minutes,
        then CloudFormation says it did not receive a response.
      - >-
        Deleting the EKS stack takes three hours, as each Helm resource waits and times out. The NAT
        gateway was removed early in the teardown.

- id: cloudformation-stack-not-found
  title: There is no CloudFormation stack for this node group or cluster
  match:
    - text: Stack with id {stack} does not exist
      when: {about_eks: true}
    - stack not found for nodegroup
    - text: no CloudFormation stack found for
      when: {about_eks: true}
  unless:
    - DELETE_FAILED
  cause: >-
    The stack {stack|that the command needs} does not exist. Usually the node group or cluster was
    not created by eksctl (the console, Terraform and the AWS CLI make no stack), so there is no
    template to update. Otherwise the stack was deleted, or the name, region or profile differs.
  fix: >-
    Upgrade eksctl, as newer releases handle managed node groups that they did not create, or use
    the EKS API directly: `aws eks update-nodegroup-version`, `update-nodegroup-config` and so on.
    If eksctl did create it, check the name, `--region` and `--profile`.
  risk: A version update replaces the group's nodes and evicts their pods.
  confirm: >-
    aws cloudformation describe-stacks --region {region} --query
    "Stacks[?starts_with(StackName,'eksctl-')].[StackName,StackStatus]"
  proof: No stack is named after this cluster or node group.
  links:
    - {title: Upgrading a node group that has no stack, url: "https://github.com/eksctl-io/eksctl/issues/2698"}
  examples:
    match:
      - "Error: error fetching nodegroup template: ValidationError: Stack with id eksctl-shop-prod-nodegroup-web does not exist"
    described_as:
      - eksctl cannot find the node group we made in the console
    no_match:
      - "sam deploy: no CloudFormation stack found for orders-api"

- id: cloudformation-nodegroup-stack-failed
  kind: symptom
  title: The node group's CloudFormation stack failed and rolled back
  priority: low
  match:
    - failed to create nodegroups for cluster
    - nodegroups haven't been created properly
    - "The following resource(s) failed to {create|update}: {ManagedNodeGroup|NodeGroup}"
    - text: "unexpected status {ROLLBACK_IN_PROGRESS|ROLLBACK_COMPLETE|CREATE_FAILED|UPDATE_ROLLBACK_IN_PROGRESS|UPDATE_ROLLBACK_COMPLETE} while waiting for CloudFormation stack eksctl {cluster_part} nodegroup"
      unless: [cluster CREATE_FAILED]
    - text: waiter state transitioned to Failure
      near: ["waiting for CloudFormation stack eksctl {cluster_part} nodegroup"]
  outranks: [cloudformation-stack-failed]
  cause: >-
    The node group's stack failed; the reason is on its earliest failed event. After 20 minutes or
    more, the instances started but did not join the cluster (no NAT route or public IP, a blocked
    endpoint, bad user data). Within minutes, they could not launch (vCPU quota, capacity, a type
    that the zone lacks) or a setting or permission was refused.
  fix:
    default: >-
      Read that event. Give the subnets a NAT route or public IPs and fix the bootstrap, or raise
      the quota, change the instance type or add the permission. After a failed create
      (`ROLLBACK_COMPLETE`), delete the stack and create the node group again; after a failed
      update, keep it and update again.
    eksctl: "`--cfn-disable-rollback` keeps the instances for inspection."
  risk: >-
    A stack in `UPDATE_ROLLBACK_COMPLETE` still runs its nodes, and deleting it terminates them.
  confirm: >-
    aws cloudformation describe-stack-events --stack-name {stack} --region {region} --query
    "StackEvents[?ends_with(ResourceStatus,'FAILED')].[Timestamp,LogicalResourceId,ResourceStatusReason]"
  causes:
    - rule: instances-failed-to-join
      how_to_tell: >-
        NodeCreationFailure: instances run but never register (AMI, user data, node role, security
        groups).
    - rule: nodes-have-no-route-out
      how_to_tell: Private subnets have no NAT gateway route or VPC endpoints.
      likelier_with: [privateNetworking]
    - rule: subnet-no-auto-public-ip
      how_to_tell: "Ec2SubnetInvalidConfiguration: a public subnet assigns no public IPs."
    - rule: vcpu-quota-exceeded
      how_to_tell: VcpuLimitExceeded, usual with GPU types and new accounts.
    - rule: instance-type-not-in-zone
      how_to_tell: The instance type or configuration is not supported in a zone.
    - rule: insufficient-instance-capacity
      how_to_tell: No On-Demand or Spot capacity for the type.
    - rule: free-plan-instance-type
      how_to_tell: The account is on the Free plan, and no instance ever appears.
    - rule: ebs-kms-key-not-usable
      how_to_tell: Instances terminate at once; the volume uses a KMS key.
      likelier_with: [volumeKmsKeyID]
    - rule: iam-access-denied
      how_to_tell: Not authorized to create the role, pass it or use the launch template.
    - rule: security-group-rule-quota-exceeded
      how_to_tell: An ingress rule failed; the cluster has many node groups.
    - rule: cloudformation-export-missing
      how_to_tell: "It rolls back at once: no export named after the cluster's subnets."
    - rule: pod-eviction-blocked
      how_to_tell: It was an update, and a PodDisruptionBudget blocked the drain.
      likelier_with: [UPDATE_ROLLBACK]
  links:
    - {title: Troubleshooting CloudFormation, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/troubleshooting.html"}
  examples:
    match:
      - "[✖]  unexpected status \"ROLLBACK_IN_PROGRESS\" while waiting for CloudFormation stack \"eksctl-shop-prod-nodegroup-web\""
      - "Error: failed to create nodegroups for cluster \"shop-prod\""
    described_as:
      - >-
        the control plane is up, but adding a node group with eksctl waits for half an hour and then
        its stack rolls back with no reason printed
      - >-
        eksctl create nodegroup prints waiting for CloudFormation stack every thirty seconds for
        ages and ends with waiter state transitioned to Failure. The cluster stack itself is green.
      - >-
        In the CloudFormation console the ManagedNodeGroup resource went red and the workers' stack
        shows rollback complete. I have deleted and retried it three times with the same outcome.
      - >-
        I end up with a control plane and zero workers: the second of the two stacks always fails,
        and the CLI only suggests cleaning up and checking the console.

- id: cloudformation-no-changes
  kind: template
  title: CloudFormation found nothing to update
  priority: low
  match:
    - text: No updates are to be performed
      when: {about_eks: true}
    - text: The submitted information didn't contain changes
      when: {about_eks: true}
  cause: >-
    The template and parameters equal what the stack already has, and CloudFormation reports that as
    an error. It does not notice changes made outside it, or a new launch template version behind
    `$Latest`.
  fix: >-
    If the stack is as you want it, ignore the message (`--no-fail-on-empty-changeset` with `aws
    cloudformation deploy`). To roll the nodes, change the AMI release or launch template version
    number in the template.
  risk: A new AMI release or launch template version replaces the nodes and evicts their pods.
  links:
    - {title: Troubleshooting CloudFormation, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/troubleshooting.html"}
  examples:
    match:
      - "eksctl-shop-prod-nodegroup-web: ValidationError: No updates are to be performed."
    described_as:
      - the node stack update fails and says that there are no changes

- id: cloudformation-service-role-unusable
  kind: template
  title: CloudFormation cannot assume the stack's service role
  match:
    - text: "Role {role} is invalid or cannot be assumed"
      when: {about_eks: true}
  cause: >-
    The stack runs as the service role {role|that it was created with}, which was deleted or does
    not trust `cloudformation.amazonaws.com`. A stack keeps that role for every later update and
    delete.
  fix:
    default: >-
      Recreate the role under the same name with that trust, or pass another with `--role-arn`.
    eksctl: The flag is `--cfn-role-arn`.
    cdk: "`cdk bootstrap` recreates the execution role."
  risk: >-
    The stack keeps the role that you pass, and anyone who may update the stack then acts with its
    rights.
  confirm: aws iam get-role --role-name <role-name> --query Role.AssumeRolePolicyDocument
  proof: "`NoSuchEntity`, or a trust policy without `cloudformation.amazonaws.com`."
  links:
    - {title: CloudFormation service role, url: "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/using-iam-servicerole.html"}
  examples:
    match:
      - "eksctl: DeleteStack, ValidationError: Role arn:aws:iam::111122223333:role/deploy is invalid or cannot be assumed"
    described_as:
      - cannot delete an old eks stack because the role that deployed it is gone
