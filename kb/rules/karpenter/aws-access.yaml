- id: karpenter-no-credentials
  title: The Karpenter pod has no AWS credentials or region
  match:
    - text: "{no EC2 IMDS role found|NoCredentialProviders}"
      near: ['{ec2 api connectivity|karpenter/pkg|karpenter-provider-aws|karpenter.k8s.aws}']
    - failed to get region from metadata server
    - Failed to call the metadata server's region API
    - unable to determine region from IMDS
    - text: "operation error ec2imds: GetRegion"
      also: [karpenter]
    - mentions:
        - karpenter
        - imds|metadata service|instance metadata|no credentials|pod identity
        - fargate|crashloop*|crash*|panic*|keeps restarting|restarts|won't start|no credentials
    - text: "{IMDS|ec2imds|NoCredentialProviders}"
      also: [karpenter, fargate, pod identity]
      note: Here Pod Identity is used on Fargate.
      confidence: medium
    - text: "{no EC2 IMDS role found|NoCredentialProviders}"
      near: [karpenter]
      unless: ['{karpenter node|karpenter''s node|by karpenter}']
      confidence: medium
    - text: assumed-role/{caller} is not authorized to perform
      when: {caller: '*/i-0*'}
      near: ['{ec2 api connectivity|karpenter/pkg|karpenter-provider-aws|karpenter.k8s.aws}']
      note: "Here the denied caller ends in an instance id: Karpenter got its node's role that way."
  outranks:
    - aws-credentials-invalid
    - imds-hop-limit
    - karpenter-controller-policy-outdated
    - karpenter-queue-denied
    - karpenter-instance-profile-denied
    - karpenter-launch-not-authorized
  known_as: [credentials, irsa, pod identity, service account, annotation, association]
  cause: >-
    Neither IRSA nor Pod Identity injected credentials and a region into the pod, so the SDK fell
    back to instance metadata, which is absent on Fargate and out of reach with a hop limit of 1.
    The service account lacks its role annotation or association, or the pod started before that
    existed.
  fix: >-
    Annotate the `karpenter` service account with `eks.amazonaws.com/role-arn`, or create a Pod
    Identity association for its namespace, with a role that trusts `pods.eks.amazonaws.com`, and
    install the `eks-pod-identity-agent` add-on. Then restart the deployment. Fargate supports only
    IRSA. If only the region is missing, set `AWS_REGION` in `controller.env`.
  command:
    default: |-
      aws eks create-pod-identity-association --cluster-name {cluster} --namespace {karpenter_namespace} --service-account karpenter --role-arn <controller-role-arn>  # not on Fargate
      kubectl -n {karpenter_namespace} rollout restart deployment karpenter
    terraform: "create_pod_identity_association = true  # in the karpenter sub-module (20.10 or later), whose namespace must be the chart's; add the eks-pod-identity-agent add-on"
    eksctl: >-
      eksctl create podidentityassociation --cluster {cluster} --namespace {karpenter_namespace}
      --service-account-name karpenter --role-arn <controller-role-arn>
  risk: >-
    The restart replaces the controller's pods, and once it runs it starts any drift and
    consolidation that piled up.
  safety: >-
    No node or workload restarts with the controller. To hold back disruption, first give the
    NodePools a budget of 0.
  prevent: >-
    Make the Helm release depend on the role and its association, so that the pod never starts
    before them.
  meanwhile: >-
    Scale up a managed node group by hand. Karpenter's existing nodes keep running.
  confirm: >-
    kubectl get pods -A -l app.kubernetes.io/name=karpenter -o
    jsonpath='{.items[0].spec.containers[0].env[*].name}'
  proof: Neither `AWS_ROLE_ARN` nor `AWS_CONTAINER_CREDENTIALS_FULL_URI` is among the names.
  variants:
    - when: {compute: fargate}
      fix: >-
        Fargate has no Pod Identity, so use IRSA: let the controller's role trust the cluster's OIDC
        provider for the `karpenter` service account, and annotate that with
        `eks.amazonaws.com/role-arn`, in the chart's `serviceAccount.annotations` too. Then restart
        the deployment.
      command: |-
        kubectl -n {karpenter_namespace} annotate serviceaccount karpenter eks.amazonaws.com/role-arn=<controller-role-arn>
        kubectl -n {karpenter_namespace} rollout restart deployment karpenter
      proof: "`AWS_ROLE_ARN` is not among the names."
    - when: {terraform_aws_eks: <20}
      command:
        terraform: "eks.amazonaws.com/role-arn: ${module.karpenter.irsa_arn}  # under serviceAccount.annotations in the Helm values"
  questions:
    - asked:
        - irsa or pod identity for karpenter
        - which should karpenter use for credentials
        - does pod identity work on fargate
      answer: >-
        Either works on EC2 nodes, and Pod Identity needs its agent add-on. On Fargate only IRSA
        works.
    - asked:
        - how do I check the association
        - is pod identity set up for karpenter
        - which role is karpenter using
      answer: >-
        Run `aws eks list-pod-identity-associations --cluster-name {cluster}`; its namespace and
        service account must be the pod's. With IRSA, the service account has the annotation
        `eks.amazonaws.com/role-arn`.
    - asked:
        - what trust policy does the role need
        - who must the controller role trust
        - which principal goes in the trust policy
      answer: >-
        For Pod Identity, allow `sts:AssumeRole` and `sts:TagSession` to `pods.eks.amazonaws.com`.
        For IRSA, allow `sts:AssumeRoleWithWebIdentity` to the cluster's OIDC provider, with `sub`
        set to `system:serviceaccount:<namespace>:karpenter`.
    - asked:
        - do I restart the pods after adding the association
        - will it pick the role up by itself
        - why does it still fail after the fix
      answer: >-
        Credentials are injected only when a pod is created, so run `kubectl -n
        {karpenter_namespace} rollout restart deployment karpenter`. Pod Identity also needs the
        `eks-pod-identity-agent` add-on.
  links:
    - {title: Getting started with Karpenter, url: "https://karpenter.sh/docs/getting-started/getting-started-with-karpenter/"}
  examples:
    match:
      - '"message":"ec2 api connectivity check failed","error":"operation error EC2: DescribeInstanceTypes, get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found"'
      - '"controllerGroup":"karpenter.k8s.aws","error":"describing images, UnauthorizedOperation: User: arn:aws:sts::111122223333:assumed-role/system-nodes/i-0a1b2c3d4e5f60718 is not authorized to perform: ec2:DescribeImages"'
    described_as:
      - karpenter tries the metadata service instead of using its iam role
      - >-
        switched karpenter from irsa to pod identity while it runs on fargate, and now the
        controller exits saying it can't refresh credentials and finds no ec2 role
      - >-
        karpenter crashes on start trying to reach 169.254.169.254 for its region and role, the
        service account has no annotation and the nodes are al2023
      - >-
        Deployed karpenter through argocd and it dies instantly, unable to figure out which region
        it is in. env in the pod shows no AWS_ROLE_ARN and no token file mounted.
      - >-
        Upgraded the terraform karpenter submodule, which now uses pod identity associations. We
        never added the agent add-on, and the controller fails its EC2 check because it can't
        retrieve credentials.
      - |-
        # karpenter panics: failed to refresh cached credentials
        fargate_profiles = { karpenter = { selectors = [{ namespace = "karpenter" }] } }
        enable_pod_identity = true
        create_pod_identity_association = true
      - >-
        Karpenter ran fine for months on the node's permissions. We replaced the system nodes with
        hardened ones and now it can't authenticate to AWS at all, no provider in the chain.
      - >-
        I have a typo theory: the helm set for the service account annotation has unescaped dots,
        and karpenter boots with no AWS identity and times out on the link-local address.
    no_match:
      - >-
        our app fails on karpenter nodes: failed to refresh cached credentials, no EC2 IMDS role
        found
      - >-
        ec2 api connectivity check failed: operation error STS: AssumeRoleWithWebIdentity, api error
        AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity

- id: karpenter-queue-not-found
  title: Karpenter's interruption queue does not exist
  match:
    - text: "{AWS.SimpleQueueService.NonExistentQueue|QueueDoesNotExist|The specified queue does not exist}"
      also: ['{karpenter|interruption}']
    - "{getting messages from queue|failed fetching queue url|discovering queue url|failed to create valid sqs provider} ... {NonExistentQueue|QueueDoesNotExist}"
    - text: "panic: ... {AWS.SimpleQueueService.NonExistentQueue|SQS: GetQueueUrl}"
      confidence: medium
      unless: ['{AccessDenied|not authorized|credentials|i/o timeout}']
    - text: controllers.NewControllers
      also: [samber/lo, karpenter]
      unless: ['panic: {operation error|AccessDenied|WebIdentityErr}']
      confidence: medium
    - mentions:
        - karpenter
        - interruption queue|interruptionqueue|sqs
        - not exist|doesn't exist|missing|not found|panic*|crash*
    - text: "{interruptionQueue|interruptionQueueName|INTERRUPTION_QUEUE}{| value}: {arn:aws:sqs|https://sqs}"
      confidence: medium
  known_as: [queue, sqs, interruption queue, queue name]
  cause: >-
    `settings.interruptionQueue` names an SQS queue that is not in this account and region, or that
    the controller role may not see. Karpenter does not create it; the getting-started
    CloudFormation stack does, under the cluster's name.
  fix:
    default: >-
      Set it to the name of the existing queue, not its URL or ARN, or create the queue with its
      EventBridge rules. Leaving the setting empty lets Karpenter run, but Spot interruptions are
      then not drained ahead of time.
    terraform: Pass `module.karpenter.queue_name`, and keep `enable_spot_termination` on.
  command:
    default: >-
      helm upgrade karpenter oci://public.ecr.aws/karpenter/karpenter -n {karpenter_namespace}
      --version <installed-version> --reuse-values --set settings.interruptionQueue=<queue-name>
    terraform: "interruptionQueue: ${module.karpenter.queue_name}  # under settings in the Helm values"
  risk: "Do not name another cluster's queue: each would consume the other's events."
  safety: "Safe: only the controller restarts."
  prevent: Pass the queue's name to the chart from the code that creates the queue.
  confirm: >-
    aws sqs list-queues --region {region}
  proof: No URL ends in exactly the name in `settings.interruptionQueue`.
  variants:
    - when: {karpenter_version: <0.32}
      command: "interruptionQueueName: <queue-name>  # under settings.aws in this release's Helm values"
  questions:
    - asked: [what is the interruption queue, do I need the sqs queue,
        can karpenter run without the queue]
      answer: >-
        EventBridge puts Spot warnings and maintenance events in it, so that Karpenter can drain a
        node first. Karpenter runs without it, but Spot nodes then vanish undrained.
  links:
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - "karpenter panic: operation error SQS: GetQueueUrl, https response error StatusCode: 400, AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist."
      - |-
        settings:
          interruptionQueue: arn:aws:sqs:us-east-1:111122223333:shop-prod
    described_as:
      - karpenter crashes on a queue that we never created
      - >-
        followed the migration guide by hand without the cloudformation stack, set the interruption
        setting to our cluster name like the docs do, and the controller panics right away about sqs
      - >-
        Karpenter loops on a 400 from SQS that the specified queue doesn't exist. The terraform
        module made one with a Karpenter- prefix and my values use the bare cluster name.
      - >-
        We don't use spot so I skipped the eventbridge and queue part, but kept the helm flags from
        the docs. The controller falls over fetching a queue URL.
      - |-
        # karpenter crashes looking up the queue
        settings:
          interruptionQueue: https://sqs.eu-west-1.amazonaws.com/111122223333/shop-prod
    no_match:
      - >-
        karpenter panic: operation error SQS: GetQueueUrl, api error AccessDenied: User:
        arn:aws:sts::111122223333:assumed-role/karpenter/1 is not authorized to perform:
        sqs:getqueueurl
      - |-
        settings:
          clusterName: shop-prod
          interruptionQueue: Karpenter-shop-prod

- id: karpenter-queue-denied
  title: Karpenter may not read its interruption queue
  match:
    - "{getting messages from queue|receiving sqs messages|deleting sqs message} ... {AccessDenied|not authorized|Access to the resource}"
    - text: "not authorized to perform: sqs:{ReceiveMessage|GetQueueUrl|DeleteMessage}"
      near: ["{karpenter|interruption}"]
    - mentions:
        - "karpenter"
        - "sqs|interruption queue"
        - "denied|not authorized|403|forbidden"
  cause: >-
    The controller role lacks `sqs:GetQueueUrl`, `sqs:ReceiveMessage` or `sqs:DeleteMessage` on the
    queue in `settings.interruptionQueue`. Often the policy names another queue. Spot interruption
    warnings go unhandled meanwhile.
  fix: >-
    Allow those three actions on that queue's ARN, or correct the queue name in the chart values. A
    queue encrypted with your own KMS key also needs `kms:Decrypt`.
  confirm: >-
    aws iam simulate-principal-policy --policy-source-arn <controller-role-arn> --action-names
    sqs:GetQueueUrl sqs:ReceiveMessage sqs:DeleteMessage --resource-arns <queue-arn> --query
    'EvaluationResults[].[EvalActionName,EvalDecision]'
  proof: An action is `implicitDeny` or `explicitDeny`.
  links:
    - {title: Karpenter's controller policy, url: "https://karpenter.sh/docs/reference/cloudformation/"}
  examples:
    match:
      - "controller.interruption Reconciler error: getting messages from queue, receiving sqs messages, AccessDenied: Access to the resource is denied"
    described_as:
      - the karpenter log is full of denied queue calls
      - >-
        karpenter launches nodes fine but logs an access denied from sqs every few seconds, and spot
        nodes vanish with no drain beforehand
      - >-
        Added spot interruption handling to an existing karpenter by creating the queue and setting
        its name. Now ReceiveMessage gets a 403 nonstop and messages pile up unread.
      - >-
        Renamed the SQS queue and the interruption controller says access to the resource is denied.
        Provisioning itself is unaffected.

- id: karpenter-launch-not-authorized
  title: Karpenter's controller role may not launch instances
  match:
    - Controller isn't authorized to call ec2:{RunInstances|CreateFleet|CreateLaunchTemplate}
    - unauthorized to call ec2:{RunInstances|CreateFleet|CreateLaunchTemplate}
    - "{RunInstances|CreateFleet|CreateLaunchTemplate}AuthCheckFailed"
    - text: "{with fleet error(s)|creating fleet|creating fleet request} ... UnauthorizedOperation"
      confidence: medium
      unless: ['{service control policy|PassRole}']
    - text: "not authorized to perform: ec2:{RunInstances|CreateFleet|CreateLaunchTemplate|CreateTags}"
      near: [karpenter]
      unless: ['{service control policy|tagging nodeclaim|tagging instance}']
    - mentions:
        - karpenter
        - unauthorized*|not authorized|access denied|permission*
        - runinstances|createfleet|launch template|fleet
    - text: User is not authorized to perform this operation because no identity-based policy allows it
      unless: ['{auto mode|automode|eks.amazonaws.com}']
      confidence: medium
      note: On Auto Mode it is the cluster role that is denied, usually over the NodeClass's `tags`.
  unless:
    - "{explicit deny in a|due to a} {service control policy|permission boundary|permissions boundary}"
    - "not authorized {for AMI|for images|to perform: iam:PassRole}"
  outranks: [ec2-unauthorized-operation]
  known_as: [iam, permission, controller role, controller policy, policy, unauthorized, runinstances,
    createfleet]
  cause: >-
    EC2 denied the launch, or its dry run, to the controller's IAM role. The standard policy allows
    `ec2:RunInstances`, `ec2:CreateFleet`, `ec2:CreateLaunchTemplate` and `ec2:CreateTags` only
    under tag conditions that name the cluster, so a policy from another release or for another
    cluster name fails. A missing `iam:PassRole` on the node role, or an SCP, looks the same.
  fix: >-
    Decode the authorization message, or find the call in CloudTrail, to see the action and
    resource. Apply the controller policy of your Karpenter release, with the right cluster name and
    node role. Then annotate the EC2NodeClass to clear the cached result.
  command:
    default: |-
      aws cloudformation deploy --stack-name Karpenter-{cluster} --template-file <cloudformation.yaml-of-your-release> --capabilities CAPABILITY_NAMED_IAM --parameter-overrides ClusterName={cluster} --no-execute-changeset  # review the change set, then execute it
    terraform: |-
      source       = "terraform-aws-modules/eks/aws//modules/karpenter"  # at a version as new as the chart
      cluster_name = "{cluster}"
  risk: >-
    A newer template can replace the controller's policy with several that its role does not have yet.
  safety: >-
    Adding the denied action is safe: it applies within a minute and restarts nothing. A newer
    template may split the policy into several, so review the change set and attach each one.
    Karpenter then launches for everything that is Pending, and resumes any drift replacement that was
    waiting.
  meanwhile: >-
    Scale up a managed node group for the Pending pods, and keep the Karpenter nodes that you have.
  prevent: >-
    Take the controller policy from the release's template or module, and upgrade it in the same
    change as the chart.
  confirm: >-
    aws sts decode-authorization-message --encoded-message <message> --query DecodedMessage --output
    text
  proof: >-
    It shows the controller's role as the principal, the denied action, and no matching statement.
  variants:
    - when: {terraform_aws_eks: <21}
      command:
        terraform: "enable_v1_permissions = true  # in the karpenter sub-module, for Karpenter 1.x"
      if_unknown: Before version 21, the karpenter sub-module needs `enable_v1_permissions = true`.
  questions:
    - asked: [which permissions does karpenter need to launch,
        what goes in the karpenter controller policy, which role needs the permission]
      answer: >-
        The controller's role needs `ec2:RunInstances`, `ec2:CreateFleet`, `ec2:CreateLaunchTemplate`,
        `ec2:CreateTags` and `iam:PassRole` on the node role. Take the whole policy from your
        release's `cloudformation.yaml`, since its conditions hold the cluster's name.
    - asked: [do I need to restart karpenter after the iam change, how long until the policy applies,
        why is the nodeclass still failing validation]
      answer: >-
        No restart: IAM changes apply within a minute. Karpenter caches a failed validation, so change
        any annotation on the EC2NodeClass to make it check again.
    - asked: [how do I decode the authorization message, what is the encoded failure message,
        how do I see which action was denied]
      answer: >-
        Run `aws sts decode-authorization-message --encoded-message <message> --query DecodedMessage
        --output text`, which needs `sts:DecodeAuthorizationMessage`. It names the action, the
        resource and any statement that denied it.
    - asked: [how do I tell whether it is an SCP, is a service control policy denying it,
        the role has the permission already]
      answer: >-
        The message then names a service control policy. No change to the role helps: meet its
        condition, often a required tag, IMDSv2 or encryption, in the EC2NodeClass.
    - asked: [which role needs the permission, controller role or node role, where do I add it]
      answer: >-
        The controller's role, named in the error. It also needs `iam:PassRole` on the node role.
    - asked: [why did it break after upgrading karpenter, does the policy change between versions,
        where is the current policy]
      answer: >-
        New releases add actions and tag conditions, and the chart does not update IAM. Take the
        policy from that release's `cloudformation.yaml`, or upgrade the Terraform module.
    - asked: [how do I verify it launches now, how do I confirm it worked, will it retry by itself]
      answer: >-
        It retries by itself. `kubectl get nodeclaims -w` shows an instance type and zone once a
        launch succeeds.
  links:
    - {title: Karpenter's controller policy, url: "https://karpenter.sh/docs/reference/cloudformation/"}
    - {title: UnauthorizedOperation from a fleet request, url: "https://github.com/aws/karpenter-provider-aws/issues/1488"}
  examples:
    match:
      - ValidationSucceeded False RunInstancesAuthCheckFailed Controller isn't authorized to call ec2:RunInstances
      - "Provisioning failed, launching node, creating cloud provider instance, with fleet error(s), UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: abc"
      - "nodeclaim/web-x7k2p Type: Launched, Reason: Unauthorized, Message: User is not authorized to perform this operation because no identity-based policy allows it"
    described_as:
      - karpenter picks an instance type and then aws refuses to start it
      - >-
        karpenter creates a nodeclaim for the pending pods and then the launch fails with you are
        not authorized and a long encoded message. we wrote the controller iam policy ourselves and
        renamed the cluster
      - >-
        after upgrading karpenter the ec2nodeclass shows validation failed with an auth check reason
        and no instances start, the controller role has not changed in a year
      - >-
        Karpenter works out which machine it wants, then EC2 answers 403 to the fleet request. I can
        start the same instance from the console as admin. We trimmed its policy for least privilege
        last sprint.
      - >-
        Copied the karpenter controller policy from the dev cluster into prod. It reads subnets and
        prices happily, but each attempt to actually create an instance is refused as unauthorized.
      - >-
        Using the terraform irsa module's built-in karpenter policy with a much newer chart.
        Nodeclaims sit at launched false, and cloudtrail has RunInstances and CreateLaunchTemplate
        denied for the controller.
      - >-
        On-demand nodes come up through karpenter but every spot launch is denied since the upgrade,
        the decoded blob talks about CreateTags on a spot instances request.
      - >-
        The node class has subnets, groups and AMIs all green, only ValidationSucceeded is false,
        saying the controller isn't allowed to create a fleet. No pending pod gets a machine.
    no_match:
      - >-
        Controller isn't authorized to call ec2:RunInstances: User is not authorized to perform this
        operation due to a permission boundary
      - >-
        Controller isn't authorized to call ec2:RunInstances: User is not authorized for AMI used in
        instance launch

- id: karpenter-instance-profile-denied
  title: Karpenter may not manage the nodes' instance profile
  match:
    - text: "not authorized to perform: iam:{GetInstanceProfile|CreateInstanceProfile|TagInstanceProfile|AddRoleToInstanceProfile|RemoveRoleFromInstanceProfile|DeleteInstanceProfile}"
      near: ['{karpenter|nodeclass|ec2nodeclass}']
    - text: "not authorized to perform: iam:ListInstanceProfiles"
      near: ['{karpenter|instanceprofile.garbagecollection|listing instance profiles}']
      note: >-
        Karpenter 1.7 added `iam:ListInstanceProfiles`, to clean up old profiles. Nodes still launch
        without it, but deleting an EC2NodeClass can hang.
    - text: "{creating|getting|resolving|tagging|listing} instance profile ... AccessDenied"
      also: ['{karpenter|nodeclass|ec2nodeclass|reconciler}']
    - text: "{instance profile hasn't resolved for role|Failed to resolve instance profile}"
      confidence: medium
    - mentions:
        - karpenter|ec2nodeclass
        - instance profile*|instanceprofile*
        - denied|not authorized|403|permission*
    - text: "not authorized to perform: iam:ListInstanceProfiles"
      unless:
        - "{ListInstanceProfilesForRole|ListInstanceProfileTags|user/|AWSReservedSSO|An error occurred}"
      confidence: medium
    - text: "IAM: ListInstanceProfiles ... StatusCode: 403"
      near: ['{garbagecollection|listing instance profiles|karpenter}']
      unless: ['{explicit deny|service control policy}']
  unless: ['{explicit deny in a service control policy|to perform: iam:PassRole}']
  known_as: [instance profile, iam, permission, InstanceProfileReady, controller policy]
  cause: >-
    With `spec.role` on an EC2NodeClass, Karpenter creates the instance profile itself. The
    controller's policy lacks those IAM actions, or its conditions name another cluster or region.
  fix:
    default: >-
      Allow `iam:GetInstanceProfile`, `iam:ListInstanceProfiles`, `iam:CreateInstanceProfile`,
      `iam:TagInstanceProfile`, `iam:AddRoleToInstanceProfile`, `iam:RemoveRoleFromInstanceProfile`
      and `iam:DeleteInstanceProfile` as in your release's controller policy, with `iam:PassRole` on
      the node role. Or create the profile yourself and set `spec.instanceProfile` in place of
      `role`.
    terraform: >-
      The karpenter sub-module writes that policy, and takes more in `iam_policy_statements`.
    eksctl: >-
      Older eksctl releases write a policy without these actions: upgrade eksctl or extend the
      policy.
  command: >-
    aws iam put-role-policy --role-name <controller-role> --policy-name <new-name> --policy-document
    file://<statements-from-your-release>.json
  risk: >-
    Without the release's conditions, these actions reach every instance profile in the account.
    Moving a class that has nodes to `spec.instanceProfile` can replace them as drifted.
  safety: >-
    Adding the permissions restarts nothing. Keep the release's conditions, which limit them to this
    cluster's profiles.
  prevent: >-
    Take the controller policy from the release's template or module, and upgrade it in the same
    change as the chart.
  confirm: >-
    kubectl logs -n {karpenter_namespace} -l app.kubernetes.io/name=karpenter --tail=500 | grep -i
    'instance profile'
  proof: >-
    A line has `AccessDenied` for the controller's role and an `iam:` action on instance profiles.
  variants:
    - when: {karpenter_version: <1.7}
      fix: >-
        Allow `iam:GetInstanceProfile`, `iam:CreateInstanceProfile`, `iam:TagInstanceProfile`,
        `iam:AddRoleToInstanceProfile`, `iam:RemoveRoleFromInstanceProfile`,
        `iam:DeleteInstanceProfile` and, from 1.7, `iam:ListInstanceProfiles` as in your release's
        controller policy, with `iam:PassRole` on the node role. Or create the profile yourself and
        name it in `spec.instanceProfile` of a new EC2NodeClass, since older releases cannot switch
        an existing one.
  links:
    - {title: Karpenter's controller policy, url: "https://karpenter.sh/docs/reference/cloudformation/"}
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - 'creating instance profile, getting instance profile "shop-prod_123", AccessDenied: User: arn:aws:sts::111122223333:assumed-role/karpenter/1 is not authorized to perform: iam:GetInstanceProfile on resource'
      - "is not authorized to perform: iam:ListInstanceProfiles"
      - "instanceprofile.garbagecollection: listing instance profiles, operation error IAM: ListInstanceProfiles, StatusCode: 403"
    described_as:
      - since the upgrade karpenter gets 403 from iam
      - >-
        moved from awsnodetemplate to ec2nodeclass with the role field and now nothing launches, the
        controller gets access denied from iam when it gets or creates an instance profile
      - >-
        Since karpenter 1.7 there's a garbage collection error every few minutes, it isn't allowed
        to list instance profiles. Nodes still launch. We didn't touch IAM.
      - >-
        Security won't let workloads have any iam write permissions. With role set in the karpenter
        class, InstanceProfileReady never goes true and there's a 403 on CreateInstanceProfile.
      - >-
        Karpenter tries to make something called clustername_1234567890 in IAM, is refused, and so
        the node class never gets going. Our policy came from the provisioner days.
    no_match:
      - >-
        ec2nodeclass web: creating instance profile, AccessDenied: User:
        arn:aws:sts::111122223333:assumed-role/karpenter/1 is not authorized to perform:
        iam:PassRole on resource: arn:aws:iam::111122223333:role/web
      - >-
        ec2nodeclass web: getting instance profile, Post "https://iam.amazonaws.com/": dial tcp
        203.0.113.7:443: i/o timeout
      - >-
        Error: deleting IAM Role (eks-node): AccessDenied: User:
        arn:aws:sts::111122223333:assumed-role/ci/run is not authorized to perform:
        iam:ListInstanceProfilesForRole

- id: karpenter-node-role-not-found
  title: The node class names an IAM role that does not exist
  match:
    - "adding role ... to instance profile ... {NoSuchEntity|cannot be found}"
    - "adding role ... to instance profile ... {ValidationError|roleName is invalid}"
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "node role|spec role|iam role"
        - "cannot be found|nosuchentity|doesn't exist|does not exist"
    - text: "role: arn:aws:iam"
      also: ["kind: EC2NodeClass", "{not ready|never ready|InstanceProfileReady|no nodes|nothing launches}"]
      unless: ["{not authorized|AccessDenied|assumed-role|amazonaws.com/role-arn|Selector did not match}"]
      note: "Here `role` holds an ARN."
      confidence: medium
  known_as: [node role, role name, role exists, spec.role]
  cause: >-
    `spec.role` on the EC2NodeClass must name an existing role. Karpenter creates the instance
    profile but never the role, so an unexpanded variable or a name without its generated suffix is
    not found. Older releases also refuse an ARN or a path.
  fix:
    default: >-
      Set `role` to the node role's exact name, or create the role and give it an `EC2_LINUX` access
      entry. Where the field is immutable, create a new EC2NodeClass.
    terraform: Use `module.karpenter.node_iam_role_name`, which includes any generated suffix.
  before_apply: >-
    Set `role` to the node role's exact name. With terraform-aws-eks, use
    `module.karpenter.node_iam_role_name`, which includes any generated suffix.
  risk: Changing `spec.role` on a class that has nodes replaces them as drifted.
  safety: Creating the role is safe.
  confirm: aws iam get-role --role-name <role>
  proof: "`NoSuchEntity` for the name in `spec.role`."
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - |
        # no nodes come up
        kind: EC2NodeClass
        spec:
          role: arn:aws:iam::111122223333:role/shop-prod-node
      - 'creating instance profile, adding role "KarpenterNodeRole-" to instance profile "shop-prod_42", NoSuchEntity: The role with name KarpenterNodeRole- cannot be found.'
    described_as:
      - karpenter creates an instance profile with no role in it
      - |
        # the class never gets ready, iam says there is no such entity
        kind: EC2NodeClass
        spec:
          role: arn:aws:iam::111122223333:role/KarpenterNodeRole-shop-prod
      - >-
        The terraform module appended a timestamp to the node role's name, my EC2NodeClass has the
        name from the docs, and karpenter says the role cannot be found when attaching it.
      - >-
        I pasted the full ARN into the role field of the karpenter class and IAM complains the
        roleName is invalid, only alphanumerics allowed.

- id: karpenter-iam-unreachable
  title: Karpenter cannot reach IAM from a private cluster
  match:
    - "{creating|getting|listing} instance profile ... iam.amazonaws.com ... {timeout|deadline exceeded|no such host}"
    - text: iam.amazonaws.com ... {i/o timeout|deadline exceeded}
      near: ['{karpenter|nodeclass|ec2nodeclass|instanceprofile}']
    - mentions:
        - karpenter|ec2nodeclass
        - private cluster|air gapped|airgapped|no internet|isolated vpc
        - iam|instance profile
        - timeout|timed out|times out|not ready|unreachable
    - text: "kind: EC2NodeClass"
      also:
        - "{no NAT|without NAT|without a NAT|no internet|without internet|air gapped|isolated VPC|fully private}"
        - "{never gets ready|never ready|not ready|never becomes ready|stays Unknown}"
      when: {setting.role: '*', setting.instance_profile: null}
      confidence: medium
    - text: "{creating|getting|listing} instance profile ... operation error IAM ... request send failed"
      unless: ['{get credentials|retrieve credentials|x509}']
  outranks: [vpc-endpoint-missing, nodes-have-no-route-out]
  known_as: [iam endpoint, private cluster, isolated vpc, nat, internet access]
  cause: >-
    Karpenter calls the global IAM endpoint to manage the instance profile for `spec.role`, and from
    1.7 to clean up old profiles. The usual regional VPC endpoints do not cover IAM, so without
    internet access the calls fail, and a class with `role` never becomes Ready.
  fix: >-
    Create an instance profile for the node role yourself, and set `spec.instanceProfile` in place
    of `spec.role` (before 1.7, in a new EC2NodeClass). Set `settings.isolatedVPC=true` as well,
    with which current releases skip the clean-up. Or give the controller a path to IAM through a
    NAT gateway or proxy.
  risk: Moving a class that has nodes to `spec.instanceProfile` can replace them as drifted.
  confirm: >-
    kubectl get ec2nodeclass -o
    custom-columns=NAME:.metadata.name,ROLE:.spec.role,PROFILE:.spec.instanceProfile
  proof: ROLE is set and PROFILE is `<none>`, in a VPC with no way to the internet.
  links:
    - {title: Getting started with Karpenter, url: "https://karpenter.sh/docs/getting-started/getting-started-with-karpenter/"}
  examples:
    match:
      - |-
        # subnets without internet, class is never ready
        kind: EC2NodeClass
        spec:
          role: shop-prod-node
      - 'creating instance profile, getting instance profile "shop-prod_42", RequestError: send request failed caused by: Post "https://iam.amazonaws.com/": dial tcp 203.0.113.7:443: i/o timeout'
      - "listing instance profiles, operation error IAM: ListInstanceProfiles, https response error StatusCode: 0, RequestID: , request send failed"
    described_as:
      - in our cluster without internet the node class never gets an instance profile
      - >-
        fully private eks cluster with vpc endpoints for ec2, sts, ssm and sqs. karpenter runs but
        the ec2nodeclass stays unknown and the log shows a timeout talking to iam
      - >-
        Locked-down VPC, no NAT, everything through PrivateLink. Karpenter resolves subnets and
        AMIs, but InstanceProfileReady sits at unknown forever and each reconcile takes minutes
        before failing.
      - >-
        Same karpenter manifests work in our dev account with internet egress. In the air-gapped one
        the node class awaits reconciliation indefinitely and deleting it hangs too.
      - >-
        Our firewall only allows regional AWS hostnames. Since moving to EC2NodeClass with a role,
        karpenter keeps dialling a global IAM address on 443 and getting nowhere.
      - |-
        # no internet in this VPC, the node class never turns ready
        settings: {isolatedVPC: true}
        kind: EC2NodeClass
        spec:
          role: KarpenterNodeRole-shop

- id: karpenter-controller-policy-outdated
  title: Karpenter's controller role lacks a permission that this release needs
  match:
    - text: "not authorized to perform: {ec2:Describe*|ssm:GetParameter|pricing:GetProducts|eks:DescribeCluster|ec2:DeleteLaunchTemplate|ec2:TerminateInstances|arc-zonal-shift:GetManagedResource}"
      near: [karpenter]
      unless: ['{service control policy|KarpenterNode}']
    - ec2:DescribeInstanceStatus permission is not allowed
    - "{fetching instance types using ec2.DescribeInstanceTypes|describing instance type zone offerings|retrieving spot pricing data|ec2 api connectivity check failed|Checking EC2 API connectivity} ... {UnauthorizedOperation|AccessDeniedException}"
    - text: "{tagging nodeclaim|tagging instance} ... UnauthorizedOperation"
      when: {about_eks: true}
    - text: describing images ... {UnauthorizedOperation|AccessDenied}
      near: ['{karpenter|nodeclass|ec2nodeclass|awsnodetemplate|reconciler|amis}']
      note: Here it is `ec2:DescribeImages`.
    - text: describing {subnets|security groups|launch templates|instance types|placement groups|ec2 instances} ... UnauthorizedOperation
      near: ['{karpenter|nodeclass|ec2nodeclass|awsnodetemplate|nodeclaim}']
      note: Here it is the `ec2:Describe*` action for the resource in the message.
    - text: "{terminating instance|terminating cloudprovider instance|failed to delete launch template|getting capacity reservations} ... UnauthorizedOperation"
      near: ['{karpenter|nodeclaim|nodeclass|termination}']
    - text: "{getting ssm parameter|discovering amis from ssm} ... AccessDenied*"
      unless: [service control policy]
    - mentions:
        - karpenter
        - upgrad*|bump*|updat*
        - access denied|accessdenied*|unauthorizedoperation|not authorized to
  unless: ['explicit deny in a {service control policy|permissions boundary}']
  outranks: [cni-missing-permissions, ec2-unauthorized-operation]
  known_as: [controller policy, policy, permission, iam, access denied]
  cause: >-
    AWS denied a call because the Karpenter controller's IAM role lacks that permission, usually
    since its policy is older than the controller. Releases add actions
    (`ec2:DescribePlacementGroups` in 1.11, `ec2:DescribeInstanceStatus` in 1.12), and 1.0 changed
    the tags that scope tagging and termination.
  fix:
    default: >-
      Check that the ARN in the error is the controller's role; if it is a node role, repair IRSA or
      Pod Identity. Otherwise add the denied action, best by applying the controller policy of your
      release, and restart Karpenter.
    terraform: Raise the version of the karpenter sub-module, which writes that policy.
  command:
    default: "aws cloudformation deploy --stack-name Karpenter-{cluster} --template-file <cloudformation.yaml-of-your-release> --capabilities CAPABILITY_NAMED_IAM --parameter-overrides ClusterName={cluster} --region {region} --no-execute-changeset  # if that stack made the policy; review the change set, then execute it"
    terraform: "terraform init -upgrade  # after raising the version of terraform-aws-modules/eks/aws//modules/karpenter"
  risk: >-
    A newer template can replace the controller's policy with several that its role does not have
    yet. Version 20 of the Terraform sub-module turns IRSA off without `enable_irsa`, and 21 drops
    it, which leaves a controller that uses it without credentials.
  safety: >-
    Adding the denied action is safe and restarts nothing. Newer templates split the controller policy
    into several, so review the change set and attach each one to the role.
  prevent: >-
    Upgrade the IAM policy before the chart, and read the upgrade guide for each minor version that
    you pass.
  confirm: >-
    aws iam simulate-principal-policy --policy-source-arn <controller-role-arn> --action-names
    <denied-action> --resource-arns '<resource-in-the-error>' --context-entries
    ContextKeyName=aws:RequestedRegion,ContextKeyValues={region},ContextKeyType=string --query
    'EvaluationResults[].[EvalDecision,MissingContextValues]'
  proof: >-
    `implicitDeny`, with no missing context values. Use `*` as the resource only for `ec2:Describe*`
    and pricing actions.
  variants:
    - when: {terraform_aws_eks: <21}
      fix:
        terraform: >-
          Add the action with `iam_policy_statements` in the karpenter sub-module, or before 20.16
          in a policy of your own on that role. Karpenter 1.x also needs `enable_v1_permissions =
          true` (20.24 or later), which stops 0.x from launching.
      command:
        terraform: |-
          # in the karpenter sub-module; keep the statements that it has
          iam_policy_statements = [{ actions = ["<denied-action>"], resources = ["*"] }]  # only for an ec2:Describe* action
          enable_v1_permissions = true  # 20.24 or later; only for Karpenter 1.x
      if_unknown: Before version 21, Karpenter 1.x also needs `enable_v1_permissions = true`.
  links:
    - {title: Karpenter's controller policy, url: "https://karpenter.sh/docs/reference/cloudformation/"}
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - "AccessDeniedException: User: arn:aws:sts::111122223333:assumed-role/KarpenterController-shop-prod/17 is not authorized to perform: ssm:GetParameter on resource: arn:aws:ssm:eu-west-1::parameter/aws/service/eks"
      - "controller.awsnodetemplate Reconciler error: describing images, UnauthorizedOperation: You are not authorized to perform this operation."
    described_as:
      - we upgraded karpenter and now some aws calls are denied
      - >-
        bumped only the karpenter helm chart and left the iam side alone, now the controller logs
        unauthorized for describe calls and it can't tag or terminate its own instances
      - >-
        Dependabot moved karpenter up several minors. Ever since, the log has a steady stream of
        403s for a Describe call I've never heard of, and the node class dropped out of ready.
      - >-
        After going to karpenter v1, new nodes launch but old ones never get shut down or named. It
        isn't permitted to terminate or tag the very instances it made.
      - >-
        Our cloudformation stack for karpenter dates from the first install two years ago. The
        latest chart says no identity-based policy allows reading the SSM parameter or describing
        images.
      - >-
        Pinned the terraform karpenter module at an old version while the helm release floats. This
        morning's release needs some extra EC2 permission and reconciling errors out.
    no_match:
      - >-
        User: arn:aws:sts::111122223333:assumed-role/KarpenterNodeRole-shop/i-0a1b2c3d is not
        authorized to perform: ec2:DescribeVolumes
      - >-
        ec2nodeclass web: describing images, UnauthorizedOperation: User:
        arn:aws:sts::111122223333:assumed-role/karpenter/1 is not authorized to perform:
        ec2:DescribeImages with an explicit deny in a service control policy

- id: karpenter-pricing-unreachable
  aliases: [karpenter-pricing-not-in-partition]
  priority: low
  title: Karpenter cannot refresh prices and uses its built-in list
  match:
    - "{retreiving|retrieving} on-demand pricing data"
    - updating on-demand pricing ... using existing pricing data
    - text: api.pricing. ... amazonaws.com ... {i/o timeout|no such host}
      when: {about_eks: true}
    - no on-demand pricing found
    - mentions: [karpenter, pricing, timeout|times out|error*|denied|fail*]
    - text: no spot pricing found
      note: Spot prices come from `ec2:DescribeSpotPriceHistory`, which returned none.
      confidence: medium
    - text: "{controller.pricing|pricing data|updating pricing|on-demand pricing|Pricing: GetProducts} ... {UnrecognizedClientException|The security token included in the request is invalid}"
      note: >-
        In GovCloud or China the call went to another partition, which does not know the token; the
        credentials are fine, and 1.7 and later avoid it.
    - lookup api.pricing.{cn-north-1|us-gov-west-1|us-gov-east-1}
  outranks: [aws-credentials-invalid]
  cause: >-
    The call to the AWS Price List API failed, usually because the subnet has no internet access,
    the role lacks `pricing:GetProducts`, or the partition has no such API. Karpenter keeps
    launching nodes with the prices compiled into its release.
  fix: >-
    In an isolated VPC set `settings.isolatedVPC=true` (`ISOLATED_VPC`), which stops the lookups.
    Otherwise allow `pricing:GetProducts`, also in any SCP that restricts regions: the API is served
    from only a few. If nodes do not launch, look for another error.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - "ERROR controller.pricing updating pricing, retreiving on-demand pricing data, RequestError: send request failed"
      - "ERROR controller.pricing updating pricing, retrieving on-demand pricing data, UnrecognizedClientException: The security token included in the request is invalid"
    described_as:
      - karpenter logs pricing errors in our private cluster
      - >-
        in govcloud karpenter scales fine but keeps logging an invalid security token from its
        pricing controller
