- id: karpenter-nodepool-not-ready
  kind: symptom
  title: Karpenter's NodePool or EC2NodeClass is not Ready
  match:
    - ignoring nodepool, not ready
    - no {dynamic |}nodepools found
    - text: no provisioners found
      when: {about_eks: true}
    - NodeClassRef not ready
    - "{NodeClassNotReady|NodeClassReady=False|NodeClassReady=Unknown|NodeClassReadinessUnknown}"
    - NodeClass is in Ready=Unknown
    - text: object is awaiting reconciliation
      also: ['{EC2NodeClass|NodePool}']
      unless: ['{Unknown -> True|NodeClaim}']
      confidence: medium
    - Awaiting AMI, Instance Profile, Security Group, and Subnet resolution
    - mentions:
        - ec2nodeclass|nodeclass|node class|nodepool
        - not ready|notready|never becomes ready|ready false|awaiting reconciliation
        - karpenter|ec2nodeclass
      unless: ['{node|nodes} {stay|stays|are|is|go|goes|remain|stuck|become|} NotReady']
    - text: "{InstanceProfileReady|ValidationSucceeded|AMIsReady|SubnetsReady}={Unknown|False}"
      unless: [Unknown -> True]
      confidence: medium
    - text: skipping, unable to resolve instance types
      confidence: medium
    - nodeclass status has not been reconciled against the latest spec
  outranks: [pod-insufficient-cpu-or-memory, pod-taint-not-tolerated, pod-selector-matches-no-node]
  known_as: [nodepool ready, nodeclass, ec2nodeclass, nodeclass ready, discovery tags, subnet selector]
  cause: >-
    Karpenter launches only from a NodePool that exists and is Ready, and a NodePool is Ready only
    when its EC2NodeClass is. Usually the subnet or security group selector matches nothing (a
    missing `karpenter.sh/discovery` tag), no AMI resolves, or the controller lacks IAM permission
    for the instance profile.
  fix: >-
    Read the EC2NodeClass status conditions and fix the one that is False. If all stay Unknown, the
    controller log names the AWS call that fails. If `kubectl get nodepools` is empty, apply a
    NodePool and its node class: the chart creates neither. After a repair, annotate the
    EC2NodeClass so that it is validated again.
  meanwhile: Scale up a managed node group for the Pending pods.
  confirm: kubectl describe ec2nodeclass
  causes:
    - rule: karpenter-subnets-not-found
      how_to_tell: SubnetsReady is False.
    - rule: karpenter-security-groups-not-found
      how_to_tell: SecurityGroupsReady is False.
    - rule: karpenter-instance-profile-denied
      how_to_tell: InstanceProfileReady is not True, and the log shows an IAM denial.
    - rule: karpenter-ami-not-resolved
      how_to_tell: AMIsReady is False or Unknown.
    - rule: karpenter-launch-not-authorized
      how_to_tell: ValidationSucceeded is False with an AuthCheckFailed reason.
    - rule: karpenter-iam-unreachable
      how_to_tell: The cluster has no internet access and the node class sets `role`.
      likelier_with: ["{private cluster|air gapped}"]
    - rule: karpenter-cluster-cidr-unknown
      how_to_tell: The AMI family is AL2023 and the controller cannot call eks:DescribeCluster.
    - rule: karpenter-nodeclass-not-found
      how_to_tell: nodeClassRef names a class that does not exist.
    - rule: karpenter-crds-outdated
      how_to_tell: The controller was upgraded and its CRDs were not.
    - rule: karpenter-node-role-not-found
      how_to_tell: InstanceProfileReady is False, and the role in `spec.role` does not exist.
    - rule: al2-not-published
      how_to_tell: The alias is `al2`, and the cluster is on 1.33 or later.
      likelier_with: [al2@latest]
    - rule: karpenter-controller-crashing
      how_to_tell: Every condition is Unknown or missing, because the controller is not running.
  questions:
    - asked: [what is an ec2nodeclass, what does nodeclass mean, nodepool vs ec2nodeclass]
      answer: >-
        An EC2NodeClass holds the AWS side of a Karpenter node: AMI, IAM role, subnets, security
        groups, disks and user data. A NodePool points to one and says which instance types may be
        launched.
    - asked: [do existing nodes keep running while the nodepool is not ready,
        are running karpenter nodes affected, what breaks while the nodeclass is not ready]
      answer: >-
        They keep running. Karpenter launches nothing from that pool, so Pending pods wait and lost
        nodes are not replaced.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
    - {title: No NodePools found on a new install, url: "https://github.com/aws/karpenter-provider-aws/issues/7436"}
  examples:
    match:
      - '{"level":"ERROR","logger":"controller","message":"ignoring nodepool, not ready","NodePool":{"name":"web"}}'
      - "Message: InstanceProfileReady=Unknown, ValidationSucceeded=Unknown"
    described_as:
      - karpenter is running but ignores our nodepool and pods stay pending
      - >-
        kubectl get nodepool shows ready false and the ec2nodeclass is false or unknown too. the
        controller is healthy but says it found no nodepools, so nothing is launched
      - >-
        Fresh karpenter install, scaled the inflate deployment to five, and nothing. The only log
        line says no nodepools found, yet I can see mine with kubectl, READY column False.
      - >-
        helm install of karpenter went fine and both pods are running. Was I supposed to create
        anything else? Pending pods get no machines and it mentions having no provisioners.
      - >-
        Our NodePool's condition says that its class isn't ready, and the class only says awaiting
        reconciliation. It's been like that since the apply.

- id: karpenter-subnets-not-found
  title: The node class's subnet selector matches no subnet
  match:
    - no subnets matched selector
    - SubnetSelector did not match any Subnets
    - no subnets exist given constraints
    - text: "{SubnetsReady=False|SubnetsNotFound}"
      when: {about_eks: true}
    - text: Failed to resolve subnets
      near: ['{NodeClass|karpenter}']
    - text: no subnets {found|are discovered}
      near: ['{nodepool|nodeclaim|nodeclass|ec2nodeclass|karpenter|instance types}']
      confidence: medium
      note: >-
        This wording only says that the class's status lists none, as it also does when the
        controller cannot reconcile the class.
    - no subnets found via
    - mentions:
        - karpenter|ec2nodeclass|awsnodetemplate
        - subnet*
        - not find|can't find|cannot find|no subnets|not match*|doesn't match|not discover*|not tagged|untagged
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - subnet*
        - any subnets|no subnets|not find|can't find|cannot find|not found|finds no|empty
        - tag*|discovery|selector*|vpc
    - text: SubnetsReady=False
      confidence: medium
    - mentions:
        - karpenter|ec2nodeclass
        - subnet*
        - discovery tag*|karpenter.sh/discovery
        - don't have|do not have|don't think|missing|forgot|lack*|no tag|without the
      unless: [security group*]
  outranks: [karpenter-limits-reached]  # with no subnet there is no instance type to fit the limit
  beside:
    - "karpenter|nodeclass|ec2nodeclass|nodeclaim*|nodepool"
    - "subnet*|not ready|SubnetsReady|launch*|provision*|pending|discover*|nothing"
  known_as: [subnet tags, subnet, subnet selector, discovery tag, subnetSelectorTerms, tags]
  cause: >-
    No subnet in the controller's account and region fits `subnetSelectorTerms`. Usually the
    `karpenter.sh/discovery` tag is missing or holds another cluster name. In a VPC shared through
    RAM, the owner's tags are invisible to your account.
  fix:
    default: >-
      Tag only the node subnets, usually the private ones, with exactly the selector's key and
      value, such as `karpenter.sh/discovery=<cluster name>`, or select them by `id`. Check for an
      unexpanded `${CLUSTER_NAME}` in the manifest. All tags in one term must match.
    terraform: Put the tag in the VPC module's `private_subnet_tags`, or the next apply removes it.
  before_apply: >-
    Make `subnetSelectorTerms` and the node subnets' tags agree in key and value, or select the
    subnets by `id`. With terraform-aws-vpc, the tag goes in `private_subnet_tags`.
  command:
    default: "aws ec2 create-tags --resources <subnet-a> <subnet-b> --tags Key=karpenter.sh/discovery,Value={discovery_value} --region {region}  # the key and value must be the selector's"
    terraform: |-
      # the key and value must be the selector's
      private_subnet_tags = { "karpenter.sh/discovery" = "{discovery_value}" }  # in the VPC module; keep the tags there, which load balancers need
  risk: >-
    The tag overwrites any value that another cluster uses on those subnets, and that cluster's
    Karpenter then replaces its nodes there.
  safety: >-
    A tag changes no routing and restarts nothing. Tag only private node subnets, and check that
    another cluster does not use that key there, as you would overwrite its value. Nodes in a subnet
    that stops matching are replaced.
  meanwhile: Select the subnets by `id` in the EC2NodeClass, if you cannot tag them tonight.
  prevent: >-
    Set the discovery tag in the code that creates the subnets, from the same variable as the node
    class's selector.
  confirm: >-
    aws ec2 describe-subnets --region {region} --filters Name=tag-key,Values=karpenter.sh/discovery
    --query 'Subnets[].[SubnetId,Tags]'
  proof: No subnet of the cluster's VPC has the tag with exactly the selector's value.
  questions:
    - asked: [which subnets should I tag for karpenter, should I tag public subnets too,
        what value does the discovery tag need]
      answer: >-
        Only the private subnets that nodes belong in, one or more in each zone. The value must equal
        the one in `subnetSelectorTerms`, by convention the cluster's name.
    - asked: [how long until karpenter sees the tags, do I need to restart karpenter after tagging,
        how do I verify the nodeclass is ready]
      answer: >-
        It looks again within a minute or two, with no restart. `kubectl get ec2nodeclass` then shows
        READY True.
    - asked: [can I select subnets by id instead, can I list the subnet ids, can I do without tags]
      answer: >-
        Yes: `subnetSelectorTerms: [{id: <subnet-a>}, {id: <subnet-b>}]`. That also suits a shared
        VPC, whose tags you cannot see.
    - asked: [can two clusters share the subnets, the tag already has another cluster's name,
        how do I tag for several clusters]
      answer: >-
        Yes. A key holds one value, so select on a value that both use, or on a key for each cluster.
        Do not overwrite the other cluster's value.
    - asked: [do security groups need the tag as well, does anything else need tagging,
        is it only the subnets]
      answer: >-
        Yes, if `securityGroupSelectorTerms` selects by the same tag: put `karpenter.sh/discovery`
        on the nodes' security group too.
    - asked: [how do I see that it found them, how do I verify the subnets resolved, did it work]
      answer: >-
        `kubectl describe ec2nodeclass <name>` lists them under Status, and `SubnetsReady` turns
        True.
    - asked: [what should the tag be, which key and value,
        does the value have to be the cluster name]
      answer: >-
        Whatever `subnetSelectorTerms` asks for, exactly; by convention `karpenter.sh/discovery`
        with the cluster's name as its value.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - ERROR controller.provisioning Could not launch node, getting subnets, no subnets matched selector map[karpenter.sh/discovery:shop-prod]
      - failed listing instance types for web, no subnets found
      - |-
        ERROR skipping, unable to resolve instance types {"NodePool": "web", "error": "no subnets found"}
        ERROR could not schedule pod, all available instance types exceed limits for nodepool: "web"
      - Karpenter doesn't launch anything and the EC2NodeClass isn't ready. I don't think our subnets have the discovery tag.
    described_as:
      - karpenter does not see any of our subnets
      - >-
        karpenter launches nothing and complains that no subnet matches. the subnets exist and the
        managed nodes run in them, but the vpc was made for another cluster and its discovery tags
        were never changed
      - |-
        # no subnets are found
        kind: EC2NodeClass
        spec:
          subnetSelectorTerms:
            - tags:
                karpenter.sh/discovery: "${CLUSTER_NAME}"
      - >-
        Did the karpenter tutorial against a VPC that our network team shares from a central
        account. They swear everything is tagged, but the EC2NodeClass status has an empty subnet
        list and no machine starts.
      - >-
        Someone ran terraform apply on the networking stack, the plan only removed a few tags from
        the private subnets, and since that afternoon karpenter hasn't brought up one node.
      - >-
        We cloned staging's manifests for a second cluster with a different name. Karpenter looks
        for subnets, comes back with zero, and the inflate test deployment just waits.
      - |-
        # karpenter provisions nothing
        private_subnet_tags = { "kubernetes.io/role/internal-elb" = 1, "kubernetes.io/cluster/shop" = "shared" }
        subnetSelectorTerms:
          - tags: {karpenter.sh/discovery: shop}
      - >-
        I tagged the subnets with aws ec2 create-tags as an older guide says, with the
        kubernetes.io/cluster key, while the provisioner's subnetSelector came from a newer guide.
        Karpenter can't locate anywhere to put instances.
    no_match:
      - >-
        ec2nodeclass web: describing subnets, UnauthorizedOperation: You are not authorized to
        perform this operation.
      - >-
        ec2nodeclass/web Status condition transitioned, Type: SubnetsReady, Status: Unknown -> True,
        Reason: SubnetsReady

- id: karpenter-security-groups-not-found
  title: The node class's security group selector matches no group
  match:
    - SecurityGroupSelector did not match any SecurityGroups
    - "no security groups exist {given constraints|in status}"
    - no security groups are present in the status
    - text: "{SecurityGroupsReady=False|SecurityGroupsNotFound}"
      when: {"about_eks": true}
    - text: Failed to resolve security groups
      near: ["{NodeClass|karpenter}"]
    - mentions:
        - "karpenter|ec2nodeclass|awsnodetemplate"
        - "security group*|securitygroupselector*"
        - "not find|can't find|cannot find|not match*|doesn't match|not discover*|not tagged"
    - text: "describing security groups ... The filter 'null' is invalid"
      confidence: medium
    - text: "SecurityGroupsReady=False"
      confidence: medium
    - text: "securityGroupSelectorTerms: - tags"
      also: ["{SG|security group} {has only|only has|lacks|has no|is missing|does not have|is not tagged|is untagged}"]
      note: "All tags in one term must match; separate terms are alternatives."
      confidence: medium
  beside:
    - "karpenter|nodeclass|ec2nodeclass|nodeclaim*|nodepool"
    - "security group*|SecurityGroupsReady|SecurityGroupSelector*|not ready|launch*|provision*|discover*"
  known_as: [security group, security group tags, security group selector, securityGroupSelectorTerms,
    discovery tag]
  cause: >-
    No security group fits `securityGroupSelectorTerms`, so Karpenter cannot build a launch
    template. Usually the `karpenter.sh/discovery` tag is missing from the node security group or
    holds another cluster name.
  fix:
    default: >-
      Tag the security group that your working nodes use with the selector's key and value, or
      select it by `id`. The tag `aws:eks:cluster-name` selects the cluster security group that EKS
      created.
    terraform: >-
      In terraform-aws-eks, set `node_security_group_tags = { "karpenter.sh/discovery" = <cluster
      name> }`.
  before_apply: >-
    Make `securityGroupSelectorTerms` and the node security group's tags agree in key and value, or
    select the group by `id`. With terraform-aws-eks, the tag goes in `node_security_group_tags`.
  command:
    default: "aws ec2 create-tags --resources {node_security_group} --tags Key=karpenter.sh/discovery,Value={discovery_value} --region {region}  # the key and value must be the selector's"
    terraform: 'node_security_group_tags = { "karpenter.sh/discovery" = "{discovery_value}" }  # in the EKS module, beside any tags there'
  risk: >-
    If the set of matching groups changes for a class that has nodes, this cluster's or another's,
    Karpenter replaces them.
  safety: >-
    Safe for traffic, as a tag changes no rule. It overwrites any value that another cluster uses
    there. If Karpenter has nodes already and the set of matching groups changes, it replaces them as
    drifted.
  meanwhile: Select the group by `id` in the EC2NodeClass, if you cannot tag it tonight.
  prevent: >-
    Set the discovery tag in the code that creates the security group, from the same variable as the
    selector.
  confirm: >-
    aws ec2 describe-security-groups --region {region} --filters
    Name=tag-key,Values=karpenter.sh/discovery --query 'SecurityGroups[].[GroupId,Tags]'
  proof: No group in the cluster's VPC has the tag with exactly the selector's value.
  questions:
    - asked: [which security group should I tag for karpenter,
        cluster or node security group for karpenter, can I tag several security groups]
      answer: >-
        The one that your working nodes use: the module's node security group, or else the cluster
        security group. Karpenter attaches every group that matches, so tag just that one.
    - asked: [can I use the security group id instead, can I select the group by id or name,
        can I skip the tag]
      answer: >-
        Yes: `securityGroupSelectorTerms: [{id: <security-group>}]`, or `name` in place of `id`.
    - asked: [do I need to restart karpenter, how soon does it see the group,
        when does the node class turn ready]
      answer: >-
        No restart. It looks again within a minute or two, and `kubectl get ec2nodeclass` then shows
        READY True.
    - asked: [how do I see which groups it found, how do I verify the selector matches,
        did it resolve]
      answer: >-
        `kubectl describe ec2nodeclass <name>` lists them under Status, and `SecurityGroupsReady`
        turns True.
    - asked: [what if several groups have the tag, can it match more than one,
        will existing nodes get the new group]
      answer: >-
        Every match is attached to new nodes. When the set changes, existing nodes drift and are
        replaced.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - launching machine, creating instance, getting launch template configs, getting launch templates, no security groups exist given constraints
      - "Message: ValidationSucceeded=False, SecurityGroupsReady=False"
    described_as:
      - the ec2nodeclass status lists no security groups
      - >-
        the node class finds its subnets but stays not ready on security groups. we put the
        discovery tag on the subnets only, the cluster was created without karpenter in mind
      - >-
        Migrating from cluster autoscaler by the karpenter guide, the step that tags the launch
        template's SG printed None and I moved on. Now karpenter says there are no security groups
        and launches nothing.
      - >-
        We set create_node_security_group to false in the eks module, and afterwards the karpenter
        node class turned false because its SG lookup returns zero results.
      - |-
        # EC2NodeClass is not ready, subnets resolve but no SG does
        securityGroupSelectorTerms:
          - tags: {karpenter.sh/discovery: shop-prod}
        node_security_group_tags = {}
      - >-
        Rebuilt the cluster and the sg id hardcoded in our karpenter class no longer exists. Status
        shows an empty list for the firewall groups and the pool is skipped.
    no_match:
      - >-
        ec2nodeclass web: describing security groups, UnauthorizedOperation: You are not authorized
        to perform this operation.
      - >-
        ec2nodeclass/web Status condition transitioned, Type: SecurityGroupsReady, Status: Unknown
        -> True, Reason: SecurityGroupsReady

- id: karpenter-selector-terms-invalid
  title: A selector term of the node class is empty or mixes exclusive fields
  match:
    - expected at least one, got none, ['tags', 'id'
    - "{subnetSelectorTerms|securityGroupSelectorTerms} {cannot be empty|Required value}"
    - "{'id'|'name'|filter} is mutually exclusive, cannot be set with a combination of other"
    - empty tag keys or values aren't supported
    - "must be a valid {subnet-id|group-id|ami-id} (regex"
    - "missing field(s): ... {subnetSelector|securityGroupSelector}"
    - "spec.{subnetSelectorTerms|securityGroupSelectorTerms} ... in body {must be of type|should match}"
  cause: >-
    The node class needs a list of subnet terms and a list of security group terms. Each term holds
    one `id`, one `name` or a map of non-empty `tags`. An unset template variable, wrong indentation
    or several ids in one string breaks that.
  fix: >-
    Render the manifest and look for empty values. Write one list item per id (`- id: subnet-...`),
    and keep `tags` in an item of its own.
  before_apply: >-
    Give `subnetSelectorTerms` and `securityGroupSelectorTerms` each a list, in which an item holds
    one `id`, one `name` or a map of non-empty `tags`.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - "EC2NodeClass \"web\" is invalid: spec.subnetSelectorTerms[0].tags: Invalid value: \"object\": empty tag keys or values aren't supported"
    described_as:
      - kubectl rejects the node class because of how we list the subnets

- id: karpenter-role-or-profile-required
  title: The node class needs exactly one of role and instanceProfile
  match:
    - must specify exactly one of ['role', 'instanceProfile']
    - changing from 'instanceProfile' to 'role' is not supported
    - "spec.role ... {immutable field changed|role cannot be empty}"
    - instanceProfile cannot be empty
    - "neither spec.{provider.|}instanceProfile {nor|or} ... is specified"
    - mentions:
        - "ec2nodeclass|nodeclass|node class"
        - "role|instanceprofile"
        - "immutable|exactly one"
    - text: "kind: EC2NodeClass"
      when: {setting.role: "*", setting.instance_profile: "*"}
      unless: ["{status|labels|nodeSelector|Conditions|ERROR}"]
      confidence: medium
  cause: >-
    Karpenter takes the nodes' identity either from `role`, for which it creates an instance
    profile, or from an existing `instanceProfile`. The node class sets both or neither, or changes
    the choice on a release where it is immutable.
  fix: >-
    Set one of them to a name, not an ARN, and check that its template variable is not empty. If the
    change is refused as immutable, create a second EC2NodeClass and point the NodePool at it.
  before_apply: Set exactly one of `role` and `instanceProfile`, to a name and not an ARN.
  risk: Pointing a NodePool at another class replaces its nodes.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - "The EC2NodeClass \"web\" is invalid: spec: Invalid value: \"object\": must specify exactly one of ['role', 'instanceProfile']"
      - |
        apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        spec:
          role: web-node
          instanceProfile: web-node
    no_match:
      - |
        apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        spec:
          role: web-node
        status:
          instanceProfile: shop_123
    described_as:
      - cannot change the iam role on an existing ec2nodeclass
      - >-
        To be safe I filled in both the role and the instance profile on the EC2NodeClass, and
        kubectl rejects it.
      - >-
        Terraform regenerated the node role with a new suffix and now updating the karpenter class
        fails with immutable field changed.

- id: karpenter-restricted-tag
  title: The node class sets a tag that Karpenter reserves
  match:
    - "tag contains {a|in} restricted tag matching"
    - text: "{TagValidationFailed|tags failed validation requirements}"
      when: {"about_eks": true}
  cause: >-
    Karpenter marks what it owns with `kubernetes.io/cluster/<name>`, `eks:eks-cluster-name`,
    `karpenter.sh/nodepool`, `karpenter.sh/nodeclaim` and `karpenter.k8s.aws/ec2nodeclass`, and
    refuses them in `spec.tags`.
  fix: >-
    Remove the reserved key from the node class's `tags`; Karpenter adds it itself. Look at shared
    default tags that a template merges in.
  risk: Changing a node class that is in use drifts its nodes, and Karpenter replaces them.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - 'EC2NodeClass "web" is invalid: spec.tags: Invalid value: "object": tag contains a restricted tag matching kubernetes.io/cluster/'
    described_as:
      - the node class is refused since we added our common tags
      - |
        # rejected because of the tags
        kind: EC2NodeClass
        spec:
          tags:
            kubernetes.io/cluster/shop-prod: owned

- id: karpenter-nodeclass-not-found
  title: The NodePool refers to a node class that does not exist
  match:
    - Failed resolving {NodeClass|AWSNodeTemplate}
    - NodeClass not found on cluster
    - "{EC2NodeClass|AWSNodeTemplate}.karpenter.k8s.aws {nodeclass} not found"
    - resolving {node class|nodeclass|ec2nodeclass|node template} ... {not found|is terminating}
    - is terminating, treating as not found
    - mentions:
        - karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate
        - nodeclassref|providerref
        - not found|doesn't exist|does not exist|wrong name|typo
    - NodeClass is Terminating
    - skipping, no resolved instance types found
  outranks: [karpenter-limits-reached]
  known_as: [nodeClassRef, nodeclass name, nodeclass exists, class reference]
  cause: >-
    `nodeClassRef` names a node class that does not exist, has another name or is being deleted, so
    Karpenter skips {nodepool}.
  fix: >-
    Apply the EC2NodeClass, or correct `nodeClassRef.name`, with `group: karpenter.k8s.aws` and
    `kind: EC2NodeClass`. A class with a deletion timestamp cannot be used again: create one under a
    new name and refer to that.
  before_apply: >-
    Set `nodeClassRef.name` to the `metadata.name` of an EC2NodeClass, or add a class of that name.
  command: kubectl patch nodepool {nodepool} --type merge -p '{"spec":{"template":{"spec":{"nodeClassRef":{"name":"<class>"}}}}}'
  risk: A change to a NodePool's template replaces its nodes.
  safety: >-
    Safe if the pool has no nodes. Nodes that it launched from another class drift and are replaced.
  confirm: kubectl get ec2nodeclass,nodepool -o wide
  proof: The pool's NODECLASS is not among the classes listed.
  links:
    - {title: Karpenter NodePools, url: "https://karpenter.sh/docs/concepts/nodepools/"}
  examples:
    match:
      - skipping, unable to resolve instance types, resolving node class, EC2NodeClass.karpenter.k8s.aws "web" not found
      - '{"level":"INFO","logger":"controller","message":"skipping, no resolved instance types found","NodePool":{"name":"web"}}'
    described_as:
      - karpenter says it cannot resolve the class that the pool points to
      - >-
        Renamed our EC2NodeClass from default to general and karpenter stopped scaling, saying it's
        failing to resolve something for the pool.
      - >-
        Argo pruned and recreated the node class, it's now half deleted, and all pools that point at
        it are skipped.

- id: karpenter-nodeclass-deletion-blocked
  title: The node class cannot be deleted while NodeClaims use it
  match:
    - Waiting on NodeClaim termination for
    - WaitingOnNodeClaimTermination
    - mentions:
        - "ec2nodeclass"
        - "delet*|destroy*|terminating"
        - "stuck|hang*|forever|finalizer*|timed out|never"
  known_as: [finalizer, nodeclass deletion, remaining nodeclaims, nodeclass terminating]
  cause: >-
    The finalizer `karpenter.k8s.aws/termination` holds an EC2NodeClass until its NodeClaims are
    gone and Karpenter has deleted its instance profile. It hangs while a NodePool still has nodes,
    or when the controller or its IAM role was removed first.
  fix: >-
    Keep the controller running, delete the NodePools that use the class or point them at another,
    and wait for their NodeClaims to go. If Karpenter is gone, reinstall it, or terminate the
    instances and delete the instance profile yourself and then remove the finalizer.
  risk: Deleting a NodePool drains and terminates its nodes.
  safety: >-
    Not safe while its nodes serve: deleting a NodePool drains and terminates all of them. Have
    another pool ready for their pods.
  confirm: kubectl get nodeclaims -o wide
  proof: NodeClaims remain whose NODECLASS is this class.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - Normal WaitingOnNodeClaimTermination ec2nodeclass/web Waiting on NodeClaim termination for web-x7k2p, web-9qd4m
    described_as:
      - terraform destroy hangs on the karpenter node class
      - >-
        kubectl delete ec2nodeclass never returns and the object has sat there with a deletion
        timestamp for hours, the nodepool that uses it still has nodes
      - >-
        helm uninstall of our karpenter-config chart times out. Pools are gone but the EC2NodeClass
        lingers in terminating, with an event about waiting on claims.
      - >-
        Can't get rid of an old ec2nodeclass or its CRD after removing the controller, force delete
        changes nothing.

- id: karpenter-cluster-cidr-unknown
  title: Karpenter cannot read the cluster's service CIDR, which AL2023 needs
  match:
    - failed to detect the cluster CIDR
    - no CIDR found in DescribeCluster response
    - text: resolving cluster CIDR
      when: {"about_eks": true}
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "cluster cidr|service cidr"
        - "detect*|resolv*|not ready"
  known_as: [cluster cidr, service cidr, DescribeCluster, cidr]
  cause: >-
    nodeadm on AL2023 needs the service CIDR, which Karpenter reads with `eks:DescribeCluster`. The
    controller role lacks that permission, `settings.clusterName` is wrong, or the EKS API is
    unreachable from a private cluster.
  fix: >-
    Allow `eks:DescribeCluster` on the cluster's ARN, check the cluster name, and add the `eks` VPC
    endpoint if there is no NAT. Some releases keep the failed status afterwards: edit or annotate
    the EC2NodeClass so that it is checked again.
  safety: >-
    Safe: it only adds permissions, and restarts nothing.
  confirm: >-
    kubectl logs -n {karpenter_namespace} -l app.kubernetes.io/name=karpenter --tail=500 | grep -i 'cluster
    CIDR'
  proof: The line ends in a denial, a timeout or a cluster that is not found.
  links:
    - {title: EC2NodeClass stays not ready after a cluster CIDR error, url: "https://github.com/aws/karpenter-provider-aws/issues/7875"}
  examples:
    match:
      - "Message: Failed to detect the cluster CIDR  Reason: NodeClassNotReady  Status: False  Type: Ready"
    described_as:
      - the node class went not ready when we switched it to al2023
      - >-
        The AL2 and bottlerocket classes are ready, only the Amazon Linux 2023 one is false, with
        something about failing to detect a CIDR. Same subnets and role.
      - >-
        Private cluster, we pass the endpoint to karpenter explicitly and gave it no EKS API access.
        Fine until we tried al2023.

- id: karpenter-placement-group-not-found
  title: The node class names a placement group that does not exist
  match:
    - PlacementGroupReady=False
    - text: "{PlacementGroupNotFound|PlacementGroupResolutionFailed}"
      when: {"about_eks": true}
  cause: >-
    The node class selects a placement group that Karpenter cannot find in this account and region,
    or may not describe. Karpenter never creates one.
  fix: >-
    Create the placement group or correct its name or id. From 1.11 the controller role needs
    `ec2:DescribePlacementGroups`, and `placement-group/*` among the resources of `ec2:RunInstances`
    and `ec2:CreateFleet`.
  confirm: >-
    aws ec2 describe-placement-groups --region {region}
  proof: The group that the node class names is not listed.
  links:
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - 'karpenter ec2nodeclass/web Reason: PlacementGroupNotFound, Message: Placement group "hpc" not found'
    described_as:
      - the node class is not ready since we added a placement group

- id: karpenter-launch-template-conflict
  title: A custom launch template cannot be combined with Karpenter's own launch settings
  match:
    - text: "expected exactly one, got both: ... launchTemplate"
      near: ["{provider|karpenter|spec}"]
    - text: unknown field "spec.launchTemplate"
      near: ["EC2NodeClass"]
  outranks: [karpenter-crds-outdated]
  cause: >-
    The EC2NodeClass has no launch template field, as Karpenter generates its own. The retired
    Provisioner took one, but then refused security groups, AMI, user data and disks beside it.
  fix: >-
    Drop `launchTemplate`, and move its settings to the EC2NodeClass's `amiSelectorTerms`,
    `userData`, `blockDeviceMappings` and `securityGroupSelectorTerms`.
  before_apply: >-
    Remove `launchTemplate`, and move its settings to `amiSelectorTerms`, `userData` and
    `blockDeviceMappings`.
  risk: Changing a node class that is in use drifts its nodes, and Karpenter replaces them.
  links:
    - {title: A launch template and a security group selector conflict, url: "https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/623"}
  examples:
    match:
      - "admission webhook denied the request: validation failed: expected exactly one, got both: spec.launchTemplate, spec.userData"
    described_as:
      - |
        # the webhook denies this
        kind: Provisioner
        spec:
          provider:
            launchTemplate: web
            securityGroupSelector:
              karpenter.sh/discovery: shop-prod

- id: karpenter-public-subnet-selected
  title: Karpenter launches nodes in subnets that were not meant for them
  match:
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "public subnet*|intra subnet*|control plane subnet*|pod subnet*|wrong subnet*"
        - "not join*|never join*|won't join|don't join|doesn't join|can't join|fail to join|fails to join|unable to join|not register*|never register*|never become*|never turn into|never show*|never appear*|public ip*|lands in|land in|ends up|end up|launches into"
    - text: "subnetSelectorTerms: - tags: kubernetes.io/role/elb"
      also: ["{not join|never join|don't join|not register*|never register*}"]
      confidence: medium
  known_as: [public subnet, subnet tags, subnet selector, discovery tag, public ip]
  cause: >-
    The subnet selector also matches public, control plane or pod subnets, and Karpenter takes the
    match with the most free addresses in each zone. Instances there have no NAT route, and without
    a public IP they never join.
  fix: >-
    Keep the `karpenter.sh/discovery` tag on the private node subnets only, or select them by `id`
    or a second tag. To use public subnets on purpose, set `associatePublicIPAddress: true`.
  command: aws ec2 delete-tags --resources <unwanted-subnet> --tags Key=karpenter.sh/discovery
  risk: >-
    Nodes in subnets that no longer match are drifted and replaced. `associatePublicIPAddress`
    replaces all the class's nodes, and gives the new ones public addresses.
  safety: >-
    Safe for the network. Working Karpenter nodes in that subnet drift and are replaced. Put the tag
    back to undo it.
  confirm: >-
    kubectl get ec2nodeclass -o jsonpath='{.items[*].status.subnets}'
  proof: The list has a subnet that is not one of your private node subnets.
  questions:
    - asked: [how do I keep karpenter out of that subnet, how do I exclude a subnet,
        why did it pick that one]
      answer: >-
        Karpenter uses every subnet that `subnetSelectorTerms` matches. Remove the tag with `aws ec2
        delete-tags --resources <subnet> --tags Key=karpenter.sh/discovery`, or select by ID; nodes
        there drift and are replaced.
  links:
    - {title: Karpenter NodeClasses, url: "https://karpenter.sh/docs/concepts/nodeclasses/"}
  examples:
    match:
      - some karpenter instances land in our public subnets and those never join the cluster
    described_as:
      - >-
        about half of the instances karpenter starts never register. we put the discovery tag on
        every subnet of the vpc and the bad ones are all in subnets without a nat route
      - >-
        It's a coin toss whether a karpenter node works. The dead ones have addresses from the load
        balancer or intra ranges, and our vpc module applies the discovery tag through its common
        tags.
      - >-
        Security noticed some karpenter workers have public IPs and sit in the DMZ subnets. We
        select subnets with the cluster tag or a wildcard name.
      - >-
        Karpenter places instances in the tiny /28s meant for the control plane or in the 100.64 pod
        ranges instead of the worker subnets.

- id: karpenter-profile-given-as-arn
  title: Karpenter is given an ARN where it takes a name
  match:
    - text: "{instanceProfile|defaultInstanceProfile}: arn:{aws|aws-cn|aws-us-gov}:iam"
      also: ["{kind: Provisioner|AWSNodeTemplate|EC2NodeClass|defaultInstanceProfile}"]
      confidence: medium
  cause: >-
    Karpenter passes `instanceProfile` to EC2 as the profile's name. An ARN is not a valid name, so
    every launch fails while the controller looks healthy. Given an ARN as `role`, older releases
    fail in IAM, and newer ones keep replacing the instance profile.
  fix: >-
    Set `instanceProfile` to the name alone, the part after the last slash. If the manifest is
    rendered from a template, also check that no `${CLUSTER_NAME}` is left in its selectors.
  before_apply: >-
    Set `role` or `instanceProfile` to the name alone, the part after the last slash. With
    terraform-aws-eks, use `module.karpenter.node_iam_role_name`.
  confirm: >-
    kubectl get ec2nodeclass -o
    custom-columns=NAME:.metadata.name,ROLE:.spec.role,PROFILE:.spec.instanceProfile
  proof: A value starts with `arn:`.
  links:
    - {title: Karpenter's launch template source, url: "https://github.com/aws/karpenter-provider-aws/blob/main/pkg/providers/launchtemplate/types.go"}
  examples:
    match:
      - |
        kind: EC2NodeClass
        spec:
          instanceProfile: arn:aws:iam::111122223333:instance-profile/web
    no_match:
      - |
        kind: EC2NodeClass
        spec:
          instanceProfile: web
