- id: kops-machine-not-joined
  kind: symptom
  title: A kOps instance is running but has not joined the cluster
  match:
    - text: machine ... has not yet joined cluster
      also:
        - "{kops|nodeup|k8s.local|machine i-0*|Validating cluster|validate_cluster.go|instancegroups.go|VALIDATION ERRORS|InstanceGroup|rolling-update}"
    - text: "validation failed: cluster not yet healthy"
      confidence: medium
      also:
        - "{kops|nodeup|k8s.local|Validating cluster|validate_cluster.go|instancegroups.go|VALIDATION ERRORS|InstanceGroup|rolling-update}"
    - text: "{Cluster did not validate within|wait time exceeded during validation}"
      also:
        - "{kops|nodeup|k8s.local|Validating cluster|validate_cluster.go|instancegroups.go|VALIDATION ERRORS|InstanceGroup|rolling-update}"
    - "{master|control-plane node} not healthy after update, stopping rolling-update"
    - mentions:
        - kops
        - node*|instance*|master*|worker*
        - not join*|never join*|won't join|don't join|can't join|cannot join|fail to join|unable to join
    - text: "validation failed: wait time exceeded during validation"
      confidence: medium
  cause: >-
    The instance is in its Auto Scaling group but has no Node; for five to ten minutes that is
    normal. After that, nodeup has usually failed: it cannot download its assets, cannot reach or
    authenticate to kops-controller, or has a stale config hash. Otherwise the kubelet is crashing.
  fix: >-
    On the instance, read `journalctl -u kops-configuration` (nodeup), then `journalctl -u kubelet`;
    on a control plane node also `/var/log/kube-apiserver.log` and `/var/log/etcd.log`. Fix what
    they show, run `kops update cluster --yes`, and replace the instance.
  risk: Replacing a control plane instance takes its etcd member down meanwhile.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --latest --output text --region {region}
  proof: The first error of the boot. On Xen types such as t2, leave out `--latest`.
  causes:
    - rule: kops-nodeup-download-failed
      how_to_tell: The log repeats failed downloads.
    - rule: kops-controller-unreachable
      how_to_tell: nodeup retries BootstrapClient with a timeout or a placeholder address.
    - rule: kops-nodeup-config-hash-mismatch
      how_to_tell: nodeup reports a config hash mismatch.
    - rule: kops-bootstrap-token-rejected
      how_to_tell: kops-controller answers 403.
    - rule: kops-distro-unsupported
      how_to_tell: nodeup calls the distro unsupported.
    - rule: kops-upgrade-version-skew
      how_to_tell: The cluster is in the middle of a minor upgrade.
    - rule: kops-etcd-unavailable
      how_to_tell: It is a control plane node, and the API server cannot reach port 4001.
  links:
    - title: Troubleshooting kOps
      url: https://github.com/kubernetes/kops/blob/master/docs/operations/troubleshoot.md
  examples:
    match:
      - |-
        VALIDATION ERRORS
        Machine i-0a1b2c3d4e5f60718 machine "i-0a1b2c3d4e5f60718" has not yet joined cluster
      - "Error: validation failed: wait time exceeded during validation"
    no_match:
      - |-
        machine "i-0a1b2c3d4e5f60718" has not yet joined cluster
        Your cluster shop-prod.example.com is ready
      - "pod/broker-2: validation failed: cluster not yet healthy"
    described_as:
      - kops validate keeps failing and the new instances are not in kubectl get nodes
      - >-
        kops validate lists three instance ids that haven't joined, they are running in ec2 and the
        masters are Ready
      - >-
        rolling update replaced one kops worker, waited fifteen minutes for the cluster to validate
        and aborted
      - the asg of our kops instance group scaled out but kubectl still shows the old node count

- id: kops-instance-group-short
  kind: symptom
  title: The instance group has fewer instances than it should
  match:
    - InstanceGroup ... did not have enough nodes
    - mentions: ["kops", "no instance*|no ec2|not creating any instances|does not create ec2|zero instances", "asg|autoscaling|auto scaling|ec2|cluster"]
  cause: >-
    The Auto Scaling group has not launched enough instances; briefly, in a rolling update, that is
    normal. kOps does not show launch errors. Usually the vCPU quota is used up, the type has no
    capacity or is not offered in the zone, or Auto Scaling cannot use the volume's KMS key.
  fix: >-
    Read the group's scaling activities for the error. Then raise the quota, change `machineType` or
    `subnets` with `kops edit ig`, or grant the Auto Scaling service-linked role the KMS key.
  risk: After a new `machineType`, the next rolling update replaces the group's working nodes too.
  confirm: aws autoscaling describe-scaling-activities --region {region} --max-items 10
  causes:
    - rule: vcpu-quota-exceeded
      how_to_tell: The activity mentions the vCPU limit.
    - rule: insufficient-instance-capacity
      how_to_tell: The activity says that there is not enough capacity.
    - rule: spot-capacity-unavailable
      how_to_tell: The group uses Spot, or its maxPrice is too low.
    - rule: instance-type-not-in-zone
      how_to_tell: The activity calls the type unsupported in the zone.
    - rule: ebs-kms-key-not-usable
      how_to_tell: Instances end at once with a client error on launch.
  links:
    - title: kOps creates no instances
      url: https://github.com/kubernetes/kops/issues/16704
  examples:
    match:
      - 'Cluster did not pass validation, will retry in "30s": InstanceGroup "web" did not have enough nodes 0 vs 2.'
    described_as:
      - kops update succeeded but there are no ec2 instances
      - >-
        added a gpu instance group in kops with min 2, applied it, and validate says 0 of 2 with
        nothing in the ec2 console
      - >-
        kops drained and terminated a node in the roll and no replacement ever launched
      - >-
        our kops spot group has been below its minimum all day, kops itself shows no error

- id: kops-instance-group-not-applied
  title: The instance group exists in the state store but not in AWS
  match:
    - InstanceGroup ... is missing from the cloud provider
  cause: >-
    `kops create ig` only writes the spec. Its Auto Scaling group does not exist until the change is
    applied, or someone deleted it.
  fix: >-
    Preview with `kops update cluster`, then add `--yes`; with the Terraform target, run `terraform
    apply` too. If the group is unwanted, remove it with `kops delete ig`.
  risk: >-
    `--yes` applies every pending change in the preview. `kops delete ig` terminates any instances
    of the group.
  confirm: kops update cluster --name {cluster}
  proof: The preview would create the group's `AutoscalingGroup`.
  links:
    - title: kOps source, validation/validate_cluster.go
      url: https://github.com/kubernetes/kops/blob/master/pkg/validation/validate_cluster.go
  examples:
    match:
      - InstanceGroup web InstanceGroup "web" is missing from the cloud provider
    described_as:
      - I added an instance group and no nodes came
      - >-
        ran kops create ig and saved the file, kops get ig lists it but aws has no auto scaling
        group for it
      - >-
        validate complains that my new kops group is missing from the cloud, I only ran
        rolling-update afterwards
      - >-
        somebody deleted the asg in the console and kops has failed validation since

- id: kops-nodeup-config-hash-mismatch
  aliases: [kops-nodeup-version-mismatch]
  title: The instance's user data is older than the config in the state store
  match:
    - nodeup config hash mismatch
    - text: "error building loader: {error finding containerd version|unable to find any Docker binaries in assets|unable to find any containerd binaries in assets|unable to locate asset}"
      confidence: medium
      note: >-
        Here nodeup's assets do not fit the spec, which another kOps release has rewritten; use one
        release throughout.
  cause: >-
    User data carries a hash of the group's nodeup config, and nodeup checks the state store's copy
    against it. `kops update cluster` rewrote that copy, but this instance has an older launch
    template version. Typically the Terraform output was not applied, or the update failed halfway.
  fix: >-
    Run `kops update cluster --yes` to the end, and `terraform apply` if you use that target. Check
    that the group launches the latest template version, then terminate the stuck instances, warm
    pool included.
  risk: Terminate only instances that never joined.
  prevent: >-
    Run `kops update cluster` and `terraform apply` as one pipeline step, with a pinned kOps
    version.
  confirm: kops update cluster --name {cluster}
  proof: >-
    The preview changes `NodeupConfigHash` in the group's `LaunchTemplate`. If it shows nothing, the
    instance is from an older template version.
  links:
    - title: Hash mismatch after editing the cluster
      url: https://github.com/kubernetes/kops/issues/14480
  examples:
    match:
      - 'nodeup[1292]: W0302 main.go:133] got error running nodeup (will retry in 30s): nodeup config hash mismatch (was "abc=", expected "def=")'
      - "got error running nodeup (will retry in 30s): error building loader: unable to find any containerd binaries in assets"
    described_as:
      - new kops nodes stopped booting after someone edited the cluster
      - >-
        we ran kops update with the terraform target for a pull request but never applied, and since
        then autoscaled nodes don't come up
      - >-
        existing kops nodes are fine, anything new loops in kops-configuration comparing two
        checksums that differ
      - >-
        instances coming out of the warm pool fail to start after our last kops change, brand new
        ones work
      - >-
        a kops apply was interrupted halfway yesterday, and overnight the spot replacements all got
        stuck before kubelet was installed
      - >-
        our pipeline's plan stage runs kops against the real state bucket, and between plan and
        apply no node can boot
      - new kops nodes stopped joining some time after a colleague ran a newer kops

- id: kops-controller-unreachable
  title: The node cannot reach kops-controller for its certificates
  match:
    - text: kops-controller DNS not setup yet
      confidence: medium
    - kops-controller.internal ... {i/o timeout|connection refused|no such host|context deadline exceeded|no route to host}
    - 3988/bootstrap ... {i/o timeout|connection refused|no such host|context deadline exceeded|no route to host}
    - mentions: ["kops-controller", "node*|nodeup", "timeout|time out|timing out|unreachable|can't reach|cannot reach|connection refused"]
    - "lookup kops-controller.internal ... server misbehaving"
  cause: >-
    A worker gets its certificates from kops-controller on the control plane, at
    kops-controller.internal on port 3988. Retries are normal while the control plane starts. If
    they last, kops-controller is down, dns-controller has not replaced the placeholder record
    (203.0.113.123), or a security group blocks the port.
  fix: >-
    Get the control plane healthy first, and read the kops-controller and dns-controller logs in
    kube-system. Check that the record resolves inside the VPC to current control plane addresses,
    and that custom security groups allow TCP 3988 from the nodes.
  confirm: kubectl -n kube-system get pods -l 'k8s-app in (kops-controller,dns-controller)' -o wide
  proof: A pod is missing or not Running. If all run, the record or port 3988 is at fault.
  links:
    - title: kops-controller DNS not set up
      url: https://github.com/kubernetes/kops/issues/13236
  examples:
    match:
      - 'Task "BootstrapClientTask/BootstrapClient" not ready: kops-controller DNS not setup yet (placeholder IP found: [203.0.113.123])'
      - >-
        error running task "BootstrapClientTask/BootstrapClient": lookup
        kops-controller.internal.shop.k8s.local on 127.0.0.53:53: server misbehaving
    described_as:
      - the masters are fine but workers loop in nodeup on BootstrapClient
      - >-
        kops control plane is Ready but no worker appears, their journal shows a post to port 3988
        timing out again and again
      - >-
        we use our own security groups with kops, and after the upgrade nodes hang at boot asking
        the masters for their config
      - >-
        replaced the kops masters and the internal controller record still has the old ips, new
        nodes can't bootstrap
      - >-
        kops workers in a vpc with custom dhcp dns servers can't look up the internal controller
        name and never get a kubelet
      - >-
        gossip kops cluster, workers say failed to get node config from server and keep retrying

- id: kops-bootstrap-token-rejected
  title: kops-controller rejects the node's signed AWS identity
  match:
    - text: "{bootstrap|kops-controller} returned status code 403"
      also: ['{kops|nodeup|k8s.local|BootstrapClient|failed to verify token}']
    - "failed to verify token: received status code 403 from STS"
    - does not contain acceptable node role
  cause: >-
    A node proves who it is with a signed STS GetCallerIdentity request, which kops-controller
    replays. It can fail when the two run different kOps versions and use different STS endpoints
    (regional since 1.22), when the node's role is not a known node role, or when its clock is off.
  fix: >-
    Read the reason in the kops-controller log. Run `kops update cluster --yes` and roll the control
    plane first, so that kops-controller has the nodes' version and knows any new `iam.profile`;
    restart its pods if they are stale. Then replace the stuck nodes.
  risk: Rolling the control plane replaces its instances.
  confirm: kubectl -n kube-system logs -l k8s-app=kops-controller --tail=100
  proof: A `bootstrap` line with the node's address and `verify err`, followed by the reason.
  links:
    - title: Token verification fails after an upgrade
      url: https://github.com/kubernetes/kops/issues/12299
  examples:
    match:
      - 'error running task "BootstrapClientTask/BootstrapClient" (9m1s remaining to succeed): bootstrap returned status code 403: failed to verify token'
    described_as:
      - after the kops upgrade workers get forbidden from the bootstrap endpoint
      - >-
        new kops instance group with a custom iam profile, its nodes reach the controller and are
        turned away with 403, other groups join
      - >-
        upgraded kops and only rolled the workers, they now fail token verification against the old
        masters
      - >-
        kops-controller logs that the caller's arn isn't an acceptable role for each node that tries
        to join

- id: kops-node-already-registered
  title: kops-controller refuses a node whose name is already registered
  match:
    - text: "{bootstrap|kops-controller} returned status code 409"
      also: ['{kops|nodeup|k8s.local|BootstrapClient|node already registered}']
    - text: node already registered
      when: {tool: kops}
  cause: >-
    kops-controller will not issue bootstrap certificates for a name that already has a Ready Node.
    nodeup ran again on an instance that had joined, or a new instance reuses the private IP and
    name of a stale Node.
  fix: >-
    If the instance is already a healthy Node, ignore it. Otherwise delete the stale Node and
    restart `kops-configuration`, or replace the instance.
  risk: Deleting a Node object removes the pods bound to it.
  confirm: kubectl get nodes -o wide
  proof: A Node of that name is already Ready.
  links:
    - title: kOps source, server/server.go
      url: https://github.com/kubernetes/kops/blob/master/cmd/kops-controller/pkg/server/server.go
  examples:
    match:
      - "nodeup[1410]: failed to get node config from server: kops-controller returned status code 409: node already registered"
    described_as:
      - nodeup fails with a conflict after the instance rebooted

- id: kops-nodeup-download-failed
  title: The instance cannot download nodeup or its assets
  match:
    - text: All downloads failed; sleeping before retrying
      also: ['{kops|nodeup|k8s.local|cloud-init}']
    - "{Failed to download|Download failed with} ... nodeup"
    - text: error downloading ... {storage.googleapis.com|artifacts.k8s.io|dl.k8s.io}
      when: {tool: kops}
    - text: error doing HTTP fetch of
      when: {tool: kops}
    - mentions: [kops|nodeup, download*, fail*|timeout|time out|timing out|stuck|hang*]
  cause: >-
    At boot, a kOps instance downloads nodeup, the kubelet and containerd from artifacts.k8s.io,
    dl.k8s.io and GitHub. It has no route out (a private subnet without NAT, or a proxy or
    firewall), or an old release's download address is gone.
  fix: >-
    Try the logged URL with curl from the instance. For a timeout, add the NAT route or set
    `egressProxy`. For a 403 or 404, upgrade kOps. In a closed network, mirror the files with
    `assets.fileRepository` and `kops get assets --copy`.
  risk: >-
    After a new `egressProxy`, file repository or kOps release, the next rolling update replaces
    every node.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --latest --output text --region {region}
  proof: >-
    Failed downloads of the same URL, over and over. On Xen types such as t2, leave out `--latest`.
  links:
    - title: nodeup cannot download assets
      url: https://github.com/kubernetes/kops/issues/10206
  examples:
    match:
      - |
        == Failed to download https://artifacts.k8s.io/binaries/kops/1.28.4/linux/amd64/nodeup ==
        All downloads failed; sleeping before retrying
    described_as:
      - kops instances in private subnets have no kubelet installed
      - >-
        kops masters boot in our locked down vpc and cloud-init just loops on curl, sleeping sixty
        seconds between tries
      - >-
        the firewall team tightened egress and since then fresh kops nodes have nothing under
        /opt/kops and no kubernetes services
      - >-
        our ancient kops cluster can't replace nodes any more, the bucket that the boot script pulls
        binaries from returns 404
      - >-
        kops in the china region, instances take hours or never finish fetching kubelet and cni from
        google and github
      - >-
        we go out through a corporate proxy, kops creates the instances but their user data can't
        get its first binary

- id: kops-distro-unsupported
  title: This kOps release does not support the image's operating system
  match:
    - text: "{unsupported distro|unknown or unsupported distro|cannot identify distro|error determining OS distribution}"
      when: {tool: "kops"}
  cause: >-
    nodeup recognises a fixed list of distributions, and the image is newer than this kOps release
    or has been dropped. Ubuntu 24.04 needs kOps 1.29 and Amazon Linux 2023 needs 1.27; 1.36 drops
    Amazon Linux 2, Ubuntu 20.04 and Debian 10.
  fix: >-
    Set the instance group's `image` to one in the support matrix for your release, or upgrade kOps.
    Then run `kops update cluster --yes` and replace the stuck instances.
  risk: A rolling update replaces the group's nodes.
  confirm: kops get ig --name {cluster} -o yaml
  proof: >-
    The group's `image` is of a system that the support matrix does not list for your kOps release.
  links:
    - title: Supported images
      url: https://github.com/kubernetes/kops/blob/master/docs/operations/images.md
  examples:
    match:
      - 'got error running nodeup (will retry in 30s): error determining OS distribution: unsupported distro "ubuntu-24.04"'
    described_as:
      - no node joins since we changed the kops image
      - >-
        moved the kops instance groups to ubuntu noble while staying on our older kops, and nodeup
        quits at once reading os-release
      - >-
        tried amazon linux 2023 as the kops image, instances boot but say that they can't tell which
        os this is
      - >-
        can kops run on bottlerocket or alma? I set the ami and the node never installs anything
      - >-
        after the kops upgrade our nodes on the old centos image fail right at the start of
        configuration
      - >-
        security gave us a hardened ami on a newer os release and kops workers built from it never
        register

- id: kops-nodeup-packages-fail
  title: nodeup cannot install operating system packages
  match:
    - text: error running task UpdatePackages
      confidence: medium
    - text: "{Unable to lock the administration directory|Could not get lock /var/lib/dpkg|Unable to acquire the dpkg frontend lock}"
      when: {tool: kops}
    - text: error running task "{Package|UpdatePackages} ... remaining to succeed
      confidence: medium
    - text: "error update packages: exit status"
      confidence: medium
      when: {tool: kops}
  cause: >-
    nodeup installs a few packages before it starts the kubelet, and the package manager fails. The
    image's release has reached end of life and its repositories have moved, the mirrors cannot be
    reached, or another process, usually unattended-upgrades, holds the dpkg lock.
  fix: >-
    Run the logged command on the instance. For missing repositories, move the instance group to a
    supported `image`; for timeouts, fix the route or `egressProxy`. For a lock, let the other apt
    process finish or stop it, and turn off updates at boot in the image.
  risk: A new image replaces the group's nodes, and a new `egressProxy` every node.
  links:
    - title: kOps source, nodetasks/package.go
      url: https://github.com/kubernetes/kops/blob/master/upup/pkg/fi/nodeup/nodetasks/package.go
  examples:
    match:
      - 'nodeup[901]: error running task "Package/conntrack" (8m2s remaining to succeed): error installing package "conntrack": exit status 100'
    described_as:
      - replacement nodes on our old debian image stopped coming up
      - >-
        kops nodes take twenty minutes to join some days, the journal shows apt waiting on a lock
        held by automatic updates
      - >-
        new instances in our old kops cluster loop on apt-get update with 404s from the stretch
        mirrors
      - >-
        kops on rhel without a subscription, nodeup retries yum install of conntrack for ever

- id: kops-upgrade-version-skew
  title: New nodes run a newer Kubernetes than the control plane during a kOps upgrade
  match:
    - text: is not allowed to modify node
      when: {tool: "kops"}
      confidence: medium
    - mentions: ["kops", "upgrad*", "1.31|skew|kops reconcile", "not join*|notready|not ready|fail*|stuck|unable to register"]
  cause: >-
    `kops update cluster` changes every launch template at once, so a node that starts before the
    control plane has rolled is newer than the API server. From Kubernetes 1.31 such a kubelet
    cannot work; in the move to 1.24, the new instance-id node names are refused too.
  fix: >-
    Finish rolling the control plane first, with `kops rolling-update cluster --instance-group-roles
    control-plane --yes`, adding `--cloudonly` only if validation blocks it. From kOps 1.31, upgrade
    with `kops reconcile cluster --yes`, which keeps that order.
  risk: >-
    Rolling replaces the control plane instances. `--cloudonly` neither drains nor validates, and
    costs etcd its quorum unless you raise `--control-plane-interval`.
  prevent: >-
    From kOps 1.31, upgrade with `kops reconcile cluster`, which rolls the control plane before it
    touches the workers' templates.
  confirm: kubectl version
  proof: >-
    The server is on an older minor version than the spec's `kubernetesVersion`, which new nodes
    get.
  links:
    - title: kOps 1.31 release notes
      url: https://github.com/kubernetes/kops/blob/master/docs/releases/1.31-NOTES.md
    - title: Nodes cannot register during skew
      url: https://github.com/kubernetes/kops/issues/15229
  examples:
    match:
      - Halfway through our kops upgrade to 1.31, autoscaled nodes are stuck NotReady
    described_as:
      - nodes that launch during the upgrade fail until all masters are replaced
      - >-
        ran kops update for the next minor and went to lunch before rolling, the autoscaler added
        nodes meanwhile and they are all NotReady
      - >-
        going to 1.31 with kops, new workers' cni pods can't start, and that fails validation so the
        masters never get rolled
      - >-
        kops upgrade deadlock: a spot node came back on the new version ahead of the control plane
        and now rolling-update won't begin

- id: kops-system-pods-not-ready
  kind: symptom
  title: kOps validation fails on a system pod or a node that is not ready
  match:
    - text: "{system-cluster-critical|system-node-critical|kube-system} pod ... is {pending|not ready|not healthy}"
      near: ['{validation|validate|kops|Pod kube-system}']
    - text: node ... of role {node|master|control-plane|apiserver} is not ready
    - "{master|control-plane node} ... is missing {kube-apiserver|kube-controller-manager|kube-scheduler} pod"
  cause: >-
    kOps validates only when every Node is Ready and every critical pod runs, and a rolling update
    stops until then. Pending CoreDNS and CSI pods usually mean that no worker has joined or the CNI
    is down; otherwise the pod has no room or is crashing.
  fix: >-
    Describe the pod or node that it names. Fix missing workers or the CNI's pods first, since the
    rest follows from them. Add a node if a replica cannot be spread.
  confirm: kubectl -n kube-system get pods -o wide
  causes:
    - rule: kops-machine-not-joined
      how_to_tell: The same output lists machines that have not joined.
    - rule: cni-not-initialized
      how_to_tell: Nodes are NotReady with a network plugin message.
    - rule: pod-unschedulable
      how_to_tell: The pod has a FailedScheduling event.
    - rule: node-not-ready
      how_to_tell: One node that was Ready has stopped reporting.
  links:
    - title: kOps source, validation/validate_cluster.go
      url: https://github.com/kubernetes/kops/blob/master/pkg/validation/validate_cluster.go
  examples:
    match:
      - |
        VALIDATION ERRORS
        Pod kube-system/coredns-5d78c9869d-x7k2p system-cluster-critical pod "coredns-5d78c9869d-x7k2p" is pending
    described_as:
      - the rolling update will not go on because coredns is pending
      - >-
        all kops nodes are listed but validate still fails on the ebs csi controller and dns
        autoscaler pods
      - >-
        kops rolling update stops after the first node because one kube-system pod isn't healthy
      - >-
        single node kops cluster never passes validation, the second coredns replica is Pending

- id: kops-nodeup-failing
  kind: symptom
  title: nodeup cannot configure the kOps instance
  match:
    - text: got error running nodeup
      confidence: medium
    - text: kops-configuration.service ... {Failed with result|Main process exited}
      confidence: medium
  cause: >-
    nodeup installs and configures the kubelet, and retries every 30 seconds, so the node does not
    join. Usually it cannot read its config or download a file, or the config in the state store was
    written by another kOps version than the nodeup in the launch template.
  fix: >-
    Read the text after the retry notice in `journalctl -u kops-configuration`. If versions were
    mixed, run `kops update cluster --yes` with the intended release, roll the control plane, and
    replace the stuck instances.
  risk: Rolling the control plane replaces its instances.
  confirm: >-
    aws ec2 get-console-output --instance-id {instance} --latest --output text --region {region}
  proof: The first error of the boot. On Xen types such as t2, leave out `--latest`.
  causes:
    - rule: kops-nodeup-config-hash-mismatch
      how_to_tell: The error is a config hash mismatch.
    - rule: kops-controller-unreachable
      how_to_tell: The error names kops-controller or port 3988.
    - rule: kops-state-store-unreadable
      how_to_tell: The error is an S3 denial.
    - rule: kops-nodeup-download-failed
      how_to_tell: The error names a download URL.
    - rule: kops-distro-unsupported
      how_to_tell: The error names the distro.
  links:
    - title: nodeup fails after mixing kOps versions
      url: https://github.com/kubernetes/kops/issues/17307
  examples:
    match:
      - "nodeup[865]: got error running nodeup (will retry in 30s): parsing Cluster config response: Object 'Kind' is missing in 'null'"
    described_as:
      - the kops-configuration service never finishes

- id: kops-node-labels-missing
  title: kops-controller has not put the instance group's labels on the node
  match:
    - "unable to load instance group object for node"
    - text: "error identifying node"
      when: {"tool": "kops"}
      confidence: medium
    - mentions: ["kops", "nodelabels|node labels|instancegroup label|role label", "missing|not applied|not set|not added|no labels|without"]
  cause: >-
    kops-controller, not the kubelet, sets a node's role and `nodeLabels`, after it has identified
    the instance. It is down or its lookup fails, or the node was launched before the label was
    added. Groups made by `kops create cluster` on some releases have no `kops.k8s.io/instancegroup`
    entry at all.
  fix: >-
    Check `nodeLabels` with `kops edit ig`, run `kops update cluster --yes` and roll the group. If
    new nodes still lack them, read the log of the leading kops-controller pod in kube-system, fix
    its error and restart it.
  risk: >-
    Rolling the group evicts its pods.
  confirm: "kubectl logs -n kube-system -l k8s-app=kops-controller --tail=50"
  proof: Errors that name the node. If there are none, the node is older than the label.
  links:
    - title: kops-controller stuck, node labels missing
      url: https://github.com/kubernetes/kops/issues/8861
  examples:
    match:
      - >-
        "Reconciler error" "error"="unable to load instance group object for node
        ip-10-0-1-23.ec2.internal: error identifying node"
    described_as:
      - >-
        new kops nodes join with ROLES none and pods with a nodeSelector for their group stay
        pending
      - >-
        I added a label to the kops instance group but kubectl get nodes does not show it
