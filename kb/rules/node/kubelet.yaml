- id: kubelet-exits-at-start
  kind: symptom
  title: The kubelet exits as soon as it starts
  match:
    - Failed to start {Kubernetes |}Kubelet
    - text: Unit kubelet.service entered failed state
      when: {about_eks: true}
    - Kubelet has entered a failed state
    - text: kubelet.service ... activating auto-restart
      when: {about_eks: true}
    - text: kubelet.service {Main process exited code exited|Failed with result exit-code|Start request repeated too quickly}
      when: {about_eks: true}
  known_as: [kubelet, kubelet crash, kubelet service, kubelet flags]
  cause: >-
    systemd starts the kubelet and it quits at once. Most often it rejects a flag, node label or
    feature gate from the user data, its configuration was never written, or containerd is not
    running.
  fix: >-
    Read the last line before each exit in the kubelet's journal and paste it here. Remove the flag or
    label that it names, or fix the earlier bootstrap or containerd error, then launch new nodes.
  prevent: >-
    Keep kubelet settings in a NodeConfig, and try each Kubernetes upgrade on a one-node group
    first.
  meanwhile: >-
    Launch from the last launch template version and AMI that worked, and keep the old nodes until
    new ones are Ready.
  confirm: journalctl -u kubelet --no-pager -n 100
  causes:
    - rule: kubelet-flag-removed
      how_to_tell: It logs unknown flag, usually after a Kubernetes upgrade.
      confirm: journalctl -u kubelet --no-pager -n 50
      likelier_with: ["{upgrade|upgraded|upgrading|extra args}"]
    - rule: kubelet-restricted-label
      how_to_tell: It logs unknown kubernetes.io or k8s.io labels.
      likelier_with: ["{label|labels}"]
    - rule: kubelet-not-configured
      how_to_tell: Its environment, config or kubeconfig file does not exist.
      likelier_with: ["{custom ami|al2023}"]
    - rule: kubelet-config-invalid
      how_to_tell: It fails to load or validate its configuration.
    - rule: container-runtime-down
      how_to_tell: It cannot connect to containerd.sock.
    - rule: kubelet-feature-gate-unknown
      how_to_tell: It logs an unrecognized feature gate.
      likelier_with: [feature gates]
    - rule: bottlerocket-pause-image-pull-failed
      how_to_tell: On Bottlerocket, the pause image pull before it fails.
      likelier_when: {ami_family: Bottlerocket}
    - rule: kubelet-cgroup-v1-refused
      how_to_tell: It is 1.35 or later on a cgroup v1 host.
      likelier_when: {kubernetes_version: ">=1.35"}
    - rule: kubelet-flag-value-invalid
      how_to_tell: It logs an invalid argument for a flag, often an empty one.
    - rule: kubelet-taint-malformed
      how_to_tell: It logs an invalid taint spec or effect.
      likelier_with: ["{taint|taints}"]
    - rule: kubelet-reservation-exceeds-capacity
      how_to_tell: It logs an invalid Node Allocatable configuration.
      likelier_with: [reserved]
    - rule: kubelet-swap-enabled
      how_to_tell: It logs that running with swap on is not supported.
      likelier_with: [swap]
    - rule: kubelet-kernel-defaults-differ
      how_to_tell: A hardened image logs invalid kernel flag.
      likelier_with: ["{cis|hardened}"]
    - rule: kubelet-cluster-ca-invalid
      how_to_tell: It cannot load /etc/kubernetes/pki/ca.crt.
  questions:
    - asked: [where is the kubelet config, which flags is the kubelet running with,
        how do I see the kubelet's settings]
      answer: >-
        `systemctl cat kubelet` shows the unit. The config is `/etc/kubernetes/kubelet/config.json`
        on AL2023, with flags in `/etc/eks/kubelet/environment`, and `kubelet-config.json` in the
        same folder on AL2.
    - asked: [is it safe to restart the kubelet, does restarting the kubelet kill pods,
        how do I restart the kubelet]
      answer: >-
        Run `sudo systemctl restart kubelet`. Containers keep running; pods may show as not ready
        for a few seconds.
    - asked: [can I fix it on the node by hand, will a manual edit on the node last,
        can I edit the kubelet config in place]
      answer: >-
        Yes, as a test: edit it and restart the kubelet. New nodes will not have the edit, and
        nodeadm writes the files again at boot, so put it in the user data.
  links:
    - {title: The kubelet unit on AL2023, url: "https://github.com/awslabs/amazon-eks-ami/blob/main/templates/al2023/runtime/rootfs/etc/systemd/system/kubelet.service"}
  examples:
    match:
      - "[FAILED] Failed to start Kubelet."
    described_as:
      - the kubelet service keeps restarting every five seconds on new nodes
      - systemctl status kubelet on the new workers shows activating, auto-restart, with exit status 1 or 255. The instance is otherwise healthy and I can log in, but it is not in the cluster.
      - >-
        systemctl shows the kubelet as activating (auto-restart), exit code 1, and the restart
        counter is in the hundreds.
      - >-
        The node agent dies a second after launch on each new worker, and the status output doesn't
        say why.
      - >-
        Since editing the launch template the kubelet unit is failed and I can't tell which option
        it dislikes.

- id: kubelet-restricted-label
  title: A node label is in a namespace that the kubelet may not set
  match:
    - unknown kubernetes.io or k8s.io labels {specified|were specified}
    - node-labels in the kubernetes.io namespace must begin with an allowed prefix
    - text: is not allowed to {set the following|modify} labels
      near: ['{node|nodes|kubelet}']
    - text: node-labels {node-role.kubernetes.io|kubernetes.io/role|kubernetes.io/lifecycle}
      confidence: medium
    - text: node-role.kubernetes.io
      near: [labels]
      unless: ['{node-role.kubernetes.io/control-plane|node-role.kubernetes.io/master|kops}']
      with: [instances-failed-to-join, eksctl-nodes-timeout, nodeclaim-not-registered]
      confidence: medium
    - text: labels ... node-role.kubernetes.io
      also: ['{eks_managed_node_groups|managedNodeGroups|aws_eks_node_group|settings.kubernetes}']
      confidence: medium
    - mentions:
        - node-role.kubernetes.io|node role label|kubernetes.io/role
        - label*
        - not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|kubelet fail*|kubelet crash*|kubelet won't start
    - text: settings.kubernetes.node-labels kubernetes.io/cluster
      confidence: medium
      note: "`kubernetes.io/cluster/<name>` is an EC2 tag, not a node label."
  known_as: [label, labels, node labels, node-role, node role label]
  cause: >-
    The kubelet refuses to start with `--node-labels` under `kubernetes.io` or `k8s.io`, such as
    `node-role.kubernetes.io/worker`, apart from a few well-known keys and the `node.kubernetes.io`
    and `kubelet.kubernetes.io` prefixes. Node group labels are passed through that flag, so the
    nodes never join.
  fix: >-
    Remove the label or rename it, for example to `node.kubernetes.io/role` or a key in your own
    domain, and launch new nodes. To fill the ROLES column, apply the label after the node has joined,
    with `kubectl label node` or a controller.
  before_apply: >-
    Remove the label, or rename it to `node.kubernetes.io/role` or a key in your own domain. A
    `node-role.kubernetes.io` label can only be added through the Kubernetes API, after the node has
    joined.
  command:
    default: >-
      --node-labels=node.kubernetes.io/role=worker,<your-other-labels> # in place of
      node-role.kubernetes.io/worker
    terraform: |-
      # on a managed group; a self-managed one has it in the kubelet's --node-labels
      labels = { role = "worker" } # in place of the refused key; keep the others
    eksctl: |-
      # on a group with a new name
      labels: {role: worker} # in place of the refused key; keep the others
    karpenter: >-
      labels: {role: worker} # under the NodePool's spec.template.metadata; keep the others
  risk: >-
    Changing it in the user data replaces any working nodes of the group. Pods that select the old
    label need the new one, or stay Pending.
  prevent: >-
    Keep node labels under your own domain, and have CI reject `node-role.kubernetes.io` in node
    group labels.
  safety: >-
    Safe, but pods that select the old label stay Pending until you change their `nodeSelector` too.
  meanwhile: >-
    Remove the label, or roll back to the previous launch template version, and replace the failed
    instances. Keep the old nodes until new ones are Ready.
  confirm: >-
    journalctl -u '*kubelet*' --no-pager | grep -m 3 -E 'labels specified with|not allowed to .*
    labels'
  proof: It prints a line that names the label.
  variants:
    - when: {ami_family: Bottlerocket, tool: null}
      command: |-
        [settings.kubernetes.node-labels]
        "role" = "worker"
  questions:
    - asked: [how do I get the ROLES column filled, how do I set node-role.kubernetes.io then,
        why can't the kubelet set that label]
      answer: >-
        A node may not give itself a role, since it could attract workloads that it should not run.
        Set it after the node joins: `kubectl label node {node} node-role.kubernetes.io/worker=`.
    - asked: [how else can I set the role label, I just want ROLES to show in get nodes,
        can I label it after it joins]
      answer: >-
        Run `kubectl label node <node> node-role.kubernetes.io/worker=` once it has joined. Each new
        node needs it again, so use a controller, or show a label of your own with `kubectl get
        nodes -L`.
    - asked: [which labels are allowed, what prefix can I use instead, why is it forbidden]
      answer: >-
        Any label outside `kubernetes.io` and `k8s.io`, or under `node.kubernetes.io/` or
        `kubelet.kubernetes.io/`. The limit stops a node from claiming a role that would attract
        sensitive pods.
  links:
    - {title: Restricted labels stop nodes from joining, url: 'https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3346'}
    - {title: The kubelet's flags, url: 'https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/'}
  examples:
    match:
      - "failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/web]"
      - |-
        [settings.kubernetes.node-labels]
        "kubernetes.io/cluster/shop-prod" = "owned"
    described_as:
      - added a role label to the node group and now its instances never register
      - >-
        I wanted the ROLES column of kubectl get nodes to say worker instead of none, so I put that
        label on the node group. Since then creation hangs and fails, and without it everything
        works.
      - |-
        # node group fails to create
        labels = {
          "node-role.kubernetes.io/worker" = "true"
        }
      - >-
        I copied the labels from our kubeadm cluster, including the node-role ones for infra and
        ingress, into kubelet extra args. Now the service dies on boot; with those removed it joins.
      - >-
        We tag spot machines with kubernetes.io/lifecycle=spot in the bootstrap arguments, as an old
        blog post said. Those workers never appear, the on-demand ones without it do.
      - >-
        Gave the Bottlerocket pool a node-role label in its settings so Lens shows a nice role name,
        and that pool has had zero registered machines since.
      - |-
        # instances come up but are never listed
        kubelet:
          flags:
            - --node-labels=node-role.kubernetes.io/monitoring=true
      - >-
        The only change in the PR was one extra label with a k8s.io prefix on the workers, and the
        rollout failed with none of the replacements joining.
    no_match:
      - |-
        [settings.kubernetes.node-labels]
        "team" = "web"
      - kubelet --node-labels mapStringString   Labels to add when registering the node in the cluster. Labels in the 'kubernetes.io' namespace must begin with an allowed prefix
      - kubelet --node-labels=node.kubernetes.io/lifecycle=spot

- id: kubelet-label-malformed
  title: A node label is not a valid Kubernetes label
  match:
    - invalid node labels
    - for --node-labels flag malformed pair
    - Unable to register node ... metadata.labels Invalid value
    - mentions:
        - "label*"
        - "space*|slash|63 characters|special character*|invalid value"
        - "kubelet|node-labels"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|never show*|never appear*|stopped joining|none of the new|won't start|crash*"
  cause: >-
    A label passed to the kubelet is not a valid `key=value`. Values may have at most 63 letters,
    digits, `-`, `_` and `.`, so a space, slash, stray quote or unexpanded variable stops the node
    from registering.
  fix: >-
    Correct the label in the node group or user data, separate labels with commas and no spaces, and
    launch new nodes.
  before_apply: >-
    Correct the label's key or value where it is given, as in the group's `labels`. In
    `--node-labels`, write `key=value` pairs with commas and no spaces between them.
  risk: New user data reaches only new nodes, and replacing the running ones evicts their pods.
  confirm: journalctl -u kubelet --no-pager -n 100
  proof: It says `invalid node labels`, `malformed pair` or `Invalid value`, with the label.
  links:
    - {title: Label syntax, url: "https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/"}
  examples:
    match:
      - "\"command failed\" err=\"failed to validate kubelet flags: invalid node labels: 'team a' - a valid label must be an empty string or consist of alphanumeric characters\""
    described_as:
      - nodes fail since we copied our aws tags into the node labels
      - |
        # workers stopped registering after adding labels
        kubelet_extra_args = "--node-labels=team=Data Platform, owner=ops@shop.example"

- id: kubelet-taint-malformed
  title: A node taint is not in the kubelet's format
  match:
    - text: invalid taint {spec|effect}
      near: ["{kubelet|register-with-taints}"]
    - invalid argument ... for --register-with-taints flag
    - text: register-with-taints ... NO_SCHEDULE
      unless: ["effect"]
      near: ["{invalid|failed|error}"]
      confidence: medium
    - when: {setting.register_with_taints: ["*:NO_SCHEDULE*", "*:NO_EXECUTE*", "*:PREFER_NO_SCHEDULE*"]}
  known_as: [taint, taints, register-with-taints, taint effect]
  cause: >-
    The kubelet takes taints as `key=value:Effect`, with the effect spelt `NoSchedule`,
    `PreferNoSchedule` or `NoExecute`. The EKS API's `NO_SCHEDULE`, an empty list or a stray quote
    makes it exit.
  fix: >-
    Write the flag as `--register-with-taints=dedicated=web:NoSchedule`, or leave it out when there
    are none. On a managed node group use its own `taints` setting.
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: journalctl -u kubelet --no-pager -n 100
  proof: It says `invalid taint spec` or `invalid taint effect`.
  questions:
    - asked: [what is the right format, how should the taint be written, NO_SCHEDULE or NoSchedule]
      answer: >-
        The kubelet takes `key=value:NoSchedule`, with commas between taints. Only the EKS API
        spells it `NO_SCHEDULE`.
  links:
    - {title: How the kubelet validates its configuration, url: "https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/apis/config/validation/validation.go"}
  examples:
    match:
      - "kubelet: invalid argument \"dedicated=web:NO_SCHEDULE\" for \"--register-with-taints\" flag: invalid taint effect: NO_SCHEDULE, unsupported taint effect"
      - >-
        --kubelet-extra-args '--register-with-taints=team=web:NO_SCHEDULE'
    described_as:
      - the tainted node group is the only one that does not come up
      - |
        # these nodes never join, the untainted ones do
        kubelet_extra_args = "--register-with-taints=dedicated=batch:NO_SCHEDULE"
      - >-
        I added dedicated=gpu:NO_SCHEDULE to register-with-taints, spelled like in the EKS API, and
        the pool stopped joining.
      - >-
        Workers come up without the taint argument, but with it the kubelet quits about an invalid
        effect.
      - >-
        We template the taints into the bootstrap flags and left out the part after the colon. No
        node registers.
    no_match:
      - >-
        --kubelet-extra-args '--register-with-taints=team=web:NoSchedule'

- id: kubelet-not-configured
  title: The kubelet was started before anything configured it
  match:
    - kubelet.service Failed to load environment files
    - text: Failed to load environment files No such file or directory
      near: ["kubelet"]
    - kubelet.service Failed with result resources
    - text: failed to {load|read} kubelet config file ... no such file or directory
      when: {about_eks: true}
    - invalid kubeconfig stat /var/lib/kubelet/kubeconfig no such file
    - text: "{Unit kubelet.service could not be found|kubelet.service Unit not found|Unit kubelet.service not found}"
      when: {about_eks: true}
    - text: lookup MASTER_ENDPOINT
      when: {about_eks: true}
  known_as: [bootstrap, nodeadm, user data, environment file, kubeconfig, missing config]
  cause: >-
    The kubelet's unit, environment and config files are written by the bootstrap: nodeadm,
    bootstrap.sh or kubeadm join. They are missing, so the bootstrap failed or never ran, or a user
    data script restarted the kubelet ahead of it.
  fix: >-
    Find the earlier failure in `journalctl -u nodeadm-config` and `/var/log/cloud-init-output.log`.
    With a custom AMI id, supply the NodeConfig or bootstrap.sh call yourself. Remove `systemctl
    restart kubelet` from scripts that run first.
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    nodeadm or the bootstrap script fails or never appears before the kubelet's first start. On Xen
    types such as t2, leave out `--latest`.
  questions:
    - asked: [can I just start the kubelet, why is its config missing, will restarting it help]
      answer: >-
        No. nodeadm or `bootstrap.sh` writes that config, so find out why it did not run:
        `journalctl -u nodeadm-config -u nodeadm-run` and `/var/log/cloud-init-output.log`.
  links:
    - {title: The kubelet unit on AL2023, url: "https://github.com/awslabs/amazon-eks-ami/blob/main/templates/al2023/runtime/rootfs/etc/systemd/system/kubelet.service"}
    - {title: The kubelet does not start until bootstrap.sh is run, url: "https://github.com/awslabs/amazon-eks-ami/issues/1833"}
  examples:
    match:
      - "Unable to register node with API server: Post https://MASTER_ENDPOINT/api/v1/nodes: dial tcp: lookup MASTER_ENDPOINT: no such host kubelet"
      - "systemd[1]: kubelet.service: Failed to load environment files: No such file or directory"
    described_as:
      - kubelet is inactive on the new instance and its config files are not there
      - My user data tweaks a kubelet setting and restarts the service, and that restart fails because an environment file or the kubeconfig does not exist yet. The script stops and the node never joins.

- id: kubelet-config-invalid
  title: The kubelet's configuration file is invalid
  match:
    - failed to load Kubelet config file ... {failed to decode|was empty|cannot unmarshal|couldn't get version/kind}
    - text: failed to {validate kubelet configuration|merge kubelet configs}
      unless: ["{feature gate|cgroup v1}"]
    - kubelet config file ... was empty
    - text: imageGCLowThresholdPercent ... must be less than imageGCHighThresholdPercent
      note: The low image GC threshold, 80 by default, must be below the high one.
    - text: shutdownGracePeriodCriticalPods ... must be ... shutdownGracePeriod
      note: The grace period for critical pods is part of the total and cannot exceed it.
    - text: maxParallelImagePulls cannot be larger than 1 unless
      note: Parallel pulls need `serializeImagePulls` set to false.
    - when: {setting.image_gc_high_threshold_percent: "<=80", setting.image_gc_low_threshold_percent: null}
      also: ["{kind NodeConfig|kubeletExtraConfig}"]
      note: The high image GC threshold must be above the low one, which is 80 unless you set it.
    - when: {setting.max_parallel_image_pulls: ">1", setting.serialize_image_pulls: true}
      note: Parallel pulls need `serializeImagePulls` set to false.
  known_as: [kubelet config, config file, config.json, json, syntax]
  cause: >-
    The kubelet could not parse or validate its KubeletConfiguration. A value has the wrong type or
    conflicts with another, or a `jq` or `sed` edit in the user data left the file empty or malformed.
  fix: >-
    Correct the field that the error names. Numbers and booleans must be unquoted, and `jq` must write
    to a temporary file, not the one it reads. On AL2023 set the values in the NodeConfig's
    `spec.kubelet.config`.
  before_apply:
    default: >-
      Correct that value. Numbers and booleans go without quotes, quantities are strings such as
      `"500Mi"` or `"1"`, and durations need a unit.
    eksctl: >-
      The kubelet's settings are in the group's `kubeletExtraConfig`, or in a NodeConfig in
      `overrideBootstrapCommand`.
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: journalctl -u kubelet --no-pager -n 100
  proof: The line before each exit says that it failed to load or validate its configuration.
  links:
    - {title: How the kubelet validates its configuration, url: "https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/apis/config/validation/validation.go"}
  examples:
    match:
      - "\"command failed\" err=\"failed to load kubelet config file, path: /etc/kubernetes/kubelet/kubelet-config.json, error: kubelet config file \\\"/etc/kubernetes/kubelet/kubelet-config.json\\\" was empty\""
      - |
        kubeletExtraConfig:
          imageGCHighThresholdPercent: 70
      - |
        maxParallelImagePulls: 5
        serializeImagePulls: true
    described_as:
      - we patch the kubelet json in user data and it no longer starts
      - |
        # kubelet will not start after this
        echo "$(jq '.maxPods="110"' kubelet-config.json)" > kubelet-config.json
        sed -i 's/"apiVersion"/"imageGCHighThresholdPercent": 60 "apiVersion"/' kubelet-config.json
      - >-
        We patch kubelet-config.json with jq and sed at boot, and after the last edit the service
        can't load the file.
      - >-
        Set image GC thresholds and shutdown grace periods for the workers, and now they fail
        configuration validation at start.
      - >-
        I quoted a number in the kubelet settings and it can't unmarshal it, so the machine never
        comes up.
    no_match:
      - |
        kubeletExtraConfig:
          imageGCHighThresholdPercent: 70
          imageGCLowThresholdPercent: 50
      - |
        maxParallelImagePulls: 5
        serializeImagePulls: false

- id: kubelet-kernel-defaults-differ
  title: protectKernelDefaults is on and the sysctls differ
  match:
    - invalid kernel flag ... expected value
    - mentions:
        - "protectKernelDefaults|protect kernel defaults|overcommit_memory"
        - "kubelet|node*"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|never show*|never appear*|stopped joining|none of the new|fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't"
  known_as: [sysctl, protectkerneldefaults, kernel defaults, hardening, cis]
  cause: >-
    With `protectKernelDefaults: true` the kubelet exits when a kernel setting differs from what it
    wants, where it would otherwise change it. A hardening script or base image set other values. The
    EKS AMIs turn that option on, so CIS and STIG builds of them hit this.
  fix: >-
    Before the kubelet starts, set `vm.overcommit_memory=1`, `vm.panic_on_oom=0`, `kernel.panic=10`,
    `kernel.panic_on_oops=1`, `kernel.keys.root_maxkeys=1000000` and
    `kernel.keys.root_maxbytes=25000000` in `/etc/sysctl.d`.
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: sysctl vm.overcommit_memory vm.panic_on_oom kernel.panic kernel.panic_on_oops
  proof: They are not 1, 0, 10 and 1, in that order.
  links:
    - {title: The kubelet's container manager, url: "https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/container_manager_linux.go"}
    - {title: A STIG-hardened AL2023 image does not join, url: "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3595"}
  examples:
    match:
      - "\"Failed to start ContainerManager\" err=\"invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0\""
    described_as:
      - kubelet fails after we applied our sysctl baseline

- id: kubelet-cloud-provider-flag-obsolete
  title: The kubelet no longer has a built-in AWS cloud provider
  match:
    - text: kind KubeadmControlPlane ... version {v1.27|v1.28|v1.29|v1.30|v1.31|v1.32|v1.33|v1.34|v1.35|v1.36}
      also: ['cloud-provider: aws']
      unless: ['cloud-provider: external']
      confidence: medium
    - text: "cloud-provider: aws"
      also: ['{KubeadmControlPlane|KubeadmConfigTemplate}']
      when: {kubernetes_version: '>=1.27'}
      unless: ['cloud-provider: external']
      confidence: medium
    - unknown cloud provider aws
    - text: cloud provider aws was specified but built-in cloud providers are disabled
    - text: kubeletExtraArgs cloud-provider aws
      when: {kubernetes_version: '>=1.27'}
      confidence: medium
    - text: "{kubelet-extra-args|/usr/bin/kubelet} ... cloud-provider aws"
      when: {kubernetes_version: '>=1.27'}
      unless: [cloud-provider external]
      confidence: medium
  known_as: [cloud provider, cloud-provider flag, in tree, external provider]
  cause: >-
    Kubernetes 1.27 removed the in-tree AWS provider, so a kubelet or controller manager that is still
    given `--cloud-provider=aws` exits.
  fix:
    default: >-
      Set `--cloud-provider=external`. Outside EKS also install aws-cloud-controller-manager, the
      EBS CSI driver and `ecr-credential-provider`, which take over its work.
    capa: >-
      Set `cloud-provider: external` in `kubeletExtraArgs` and on the controller manager, and remove
      it from the API server. Deploy those components before rolling out.
  before_apply:
    default: >-
      Give the kubelet `--cloud-provider=external`, or remove the flag on an EKS image, which sets
      it.
    capa: >-
      Set `cloud-provider: external` in `kubeletExtraArgs`.
  risk: >-
    New kubelet flags replace the working nodes too. With Cluster API, editing the
    KubeadmControlPlane replaces its machines.
  confirm: journalctl -u kubelet --no-pager -n 100
  proof: It exits with `unknown cloud provider`, or says that built-in providers are disabled.
  links:
    - {title: ECR credentials with kubelet 1.27, url: "https://github.com/kubernetes/cloud-provider-aws/issues/596"}
  examples:
    match:
      - |
        kind: KubeadmControlPlane
        spec:
          version: "1.28"
          kubeadmConfigSpec:
            initConfiguration:
              nodeRegistration:
                kubeletExtraArgs:
                  cloud-provider: aws
      - "failed to run Kubelet: could not init cloud provider \"aws\": unknown cloud provider \"aws\""
    described_as:
      - >-
        our old capa template stopped producing nodes at kubernetes 1.27
      - >-
        bumped the kubeadmcontrolplane from 1.26 to 1.27 with a manifest that we have used for
        years, the new master's kubelet exits at once complaining about the cloud provider
      - >-
        same capa yaml builds a 1.25 cluster fine, on 1.28 the kubelet crash loops on every
        instance. we never installed any separate cloud controller
      - >-
        copied a cluster api aws example from an older blog, only raised the kubernetes version, and
        now controller-manager and kubelet both die on startup saying aws is unknown
      - >-
        mid upgrade with capi the old 1.26 workers are fine and each replacement dies right away,
        kubelet says the built-in provider is gone
      - kubeadm nodes on ec2 do not start after the upgrade to 1.27
      - |
        # kubelet exits after the upgrade to 1.27
        nodeRegistration:
          kubeletExtraArgs:
            cloud-provider: aws
    no_match:
      - |
        version: v1.29.0
        kubernetes_version: 1.29
        kubeletExtraArgs:
          cloud-provider: external
        ---
        name: aws-cloud-controller-manager
        args:
        - --cloud-provider=aws

- id: kubelet-port-in-use
  title: Another process holds the kubelet's port
  match:
    - text: listen tcp ... {10250|10248} bind address already in use
      near: ["kubelet"]
    - Potential iptables rule conflict on port
  cause: >-
    Port 10250 or 10248 is taken or redirected on the host. Either a second kubelet is running, or a
    pod with `hostNetwork` or a `hostPort` uses it; metrics-server and several webhooks default to
    10250.
  fix: >-
    Find the listener. Move a host-network pod to another port, or stop the kubelet that was started
    by hand.
  confirm: sudo ss -ltnp '( sport = :10250 or sport = :10248 )'
  proof: A process other than the kubelet's own service listens there.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "kubelet[3120]: \"Failed to listen and serve\" err=\"listen tcp 0.0.0.0:10250: bind: address already in use\""
    described_as:
      - kubelet cannot restart on the node that runs a host network webhook

- id: kubelet-unsafe-sysctl-forbidden
  title: The kubelet does not allow a sysctl that the pod sets
  match:
    - SysctlForbidden
    - forbidden sysctl ... not {allowlisted|whitelisted}
    - mentions:
        - "sysctl*"
        - "forbidden|not allowlisted|not whitelisted|rejected"
        - "pod*"
  cause: >-
    The pod sets a sysctl that counts as unsafe, and this node's kubelet does not list it. The
    scheduler does not know that, so the controller keeps making pods that are rejected.
  fix: >-
    Scale the workload down to stop the pile-up. Add the sysctl to the kubelet's
    `allowedUnsafeSysctls` (`settings.kubernetes.allowed-unsafe-sysctls` on Bottlerocket) on new
    nodes, and pin the pod to them.
  risk: >-
    Scaling the workload down stops its running pods too, and the kubelet setting replaces the nodes
    of a group that you add it to.
  confirm: kubectl get pods -A --field-selector status.phase=Failed
  proof: The workload's pods have the status `SysctlForbidden`.
  links:
    - {title: Using sysctls in a cluster, url: "https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/"}
  examples:
    match:
      - "Warning SysctlForbidden kubelet forbidden sysctl: \"net.core.somaxconn\" not allowlisted"
    described_as:
      - thousands of rejected pods after we set somaxconn

- id: kubelet-wrong-cluster-dns
  aliases: [karpenter-wrong-cluster-dns]
  title: The kubelet gives pods the wrong DNS address
  match:
    - kubelet does not have ClusterDNS IP configured
    - MissingClusterDNS
    - mentions:
        - custom service cidr|service ipv4 cidr|dns cluster ip|cluster dns ip
        - 10.100.0.10|172.20.0.10|resolv.conf
        - wrong|mismatch*|instead of|fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't
    - mentions:
        - karpenter
        - nameserver|clusterdns|cluster dns|resolv.conf|dns-cluster-ip
        - wrong|incorrect|instead of|different
    - mentions: [karpenter, ipv4 node*|ipv4 address*|as ipv4, ipv6 cluster|ipv6 eks]
  beside: ["dns|resolv*|lookup*|nslookup|by name|service*|no such host|hostname*"]
  known_as: [cluster dns, clusterdns, dns cluster ip, resolv.conf, nameserver, service cidr]
  cause: >-
    Pods get their name server from the kubelet's `clusterDNS`. When it is not told the service CIDR,
    the bootstrap guesses 10.100.0.10 or 172.20.0.10, which is wrong for a custom range, and a
    replaced config file may set none.
  fix: >-
    Pass the address of the `kube-dns` Service: `--dns-cluster-ip` to bootstrap.sh, the right `cidr`
    in a NodeConfig, or `settings.kubernetes.cluster-dns-ip` on Bottlerocket. Then replace the nodes.
  before_apply: >-
    Give the cluster's service CIDR as `cidr` in a NodeConfig. Give its tenth address, that of
    `kube-dns`, as `--dns-cluster-ip` to bootstrap.sh or as `cluster-dns-ip` on Bottlerocket.
  risk: Replacing nodes evicts their pods.
  safety: >-
    It replaces the nodes. Pods keep the DNS address that they started with until they are recreated.
  confirm: kubectl get service kube-dns -n kube-system
  proof: >-
    Its `CLUSTER-IP` differs from `nameserver` in an affected pod's `/etc/resolv.conf`, and no
    node-local cache runs.
  variants:
    - when: {compute: karpenter}
      cause: >-
        Karpenter reads the `kube-dns` Service's address once, at start, and takes the nodes' DNS
        address and IP family from it. If that Service is absent or the lookup fails, or on early
        releases, the bootstrap falls back to 10.100.0.10 or 172.20.0.10 and IPv4, which is wrong
        for a custom service CIDR or IPv6.
      fix: >-
        Set `spec.kubelet.clusterDNS` on the EC2NodeClass to the Service's address, or restart
        Karpenter once the Service exists. Then replace the affected nodes.
  links:
    - {title: AL2's bootstrap.sh, url: 'https://github.com/awslabs/amazon-eks-ami/blob/0ab842803d827b8087d78dd2eff0bc408caec771/templates/al2/runtime/bootstrap.sh'}
    - {title: Pods have the wrong nameserver, url: 'https://github.com/aws/karpenter-provider-aws/issues/3610'}
  examples:
    match:
      - Warning MissingClusterDNS kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy
      - pods on karpenter nodes have the wrong nameserver in resolv.conf
    described_as:
      - dns fails only for pods on the self-managed nodes, their resolv.conf has another ip
      - >-
        We created the cluster with our own service range. Pods on managed nodes resolve names, but
        those on our own workers time out, and their nameserver is not the address of the kube-dns
        service.
      - >-
        Pods on the self-managed group have nameserver 10.100.0.10 in resolv.conf, but kube-dns is
        at 172.20.0.10. Lookups time out only there.
      - >-
        We chose a custom service CIDR, and names don't resolve on custom AMI workers unless I query
        CoreDNS's address explicitly.
      - Removed node-local-dns but the nodes still hand out 169.254.20.10 and nothing resolves.
      - >-
        our service cidr is not the default and only pods on karpenter's nodes point at a dns
        address where nothing listens

- id: kubelet-cloud-provider-init-failed
  kind: symptom
  title: The AWS cloud provider cannot look up its own instance in EC2
  match:
    - could not init cloud provider aws error finding instance
  cause: >-
    The cloud controller manager, and up to 1.26 the kubelet, calls `ec2:DescribeInstances` for its
    own instance before it starts, and exits when that fails. The node has no route or VPC endpoint
    to the EC2 API, no instance profile, or a role without that permission.
  fix: >-
    Read the end of the error. For a timeout, add a NAT route or an `ec2` VPC endpoint. For missing
    credentials or a refusal, attach an instance profile whose role has AmazonEKSWorkerNodePolicy.
  confirm: journalctl -u kubelet --no-pager -n 100
  causes:
    - rule: nodes-have-no-route-out
      how_to_tell: The request to EC2 times out, and the subnet has no NAT route.
    - rule: vpc-endpoint-missing
      how_to_tell: The VPC is private by design and has no ec2 endpoint.
    - rule: instance-has-no-credentials
      how_to_tell: The error is NoCredentialProviders.
    - rule: node-role-missing-policies
      how_to_tell: The error is UnauthorizedOperation.
    - rule: node-proxy-not-configured
      how_to_tell: The VPC needs a proxy that the kubelet's unit does not have.
  links:
    - {title: The kubelet cannot list instances, url: "https://github.com/awslabs/amazon-eks-ami/issues/472"}
    - {title: Troubleshoot EKS clusters and nodes, url: "https://docs.aws.amazon.com/eks/latest/userguide/troubleshooting.html"}
  examples:
    match:
      - "server.go:273] failed to run Kubelet: could not init cloud provider \"aws\": error finding instance i-0a1b2c3d4e5f60718"
    described_as:
      - kubelet dies at start while listing aws instances

- id: kubelet-token-command-failed
  aliases: [kubelet-anonymous-to-api-server]
  title: The kubelet cannot get a token for the API server
  match:
    - "{Unable to register node|Failed to ensure lease exists|waiting for CSINode publishing|Error updating node status} ... getting credentials exec"
    - "{Unable to register node|Failed to ensure lease exists|waiting for CSINode publishing|Error updating node status} ... exec plugin is configured to use API version"
    - Unable to register node ... User system:anonymous cannot create
    - User system:anonymous cannot {get|list} resource {leases|csinodes|csidrivers|runtimeclasses}
  cause: >-
    The kubelet's kubeconfig runs `aws eks get-token` or aws-iam-authenticator to authenticate. That
    program is missing, broken or of another version, often after user data replaced the AWS CLI or
    Python, or it found no instance credentials. With no such entry at all, the kubelet counts as
    `system:anonymous`.
  fix: >-
    Run the command from the kubeconfig as root to see its error. Stop the user data or image build
    from changing the CLI or that file, and check that the instance has its profile and can read
    IMDS. A kubeadm or kOps node uses a client certificate instead, and needs a fresh bootstrap
    token.
  confirm: sudo grep -A 14 '^users' /var/lib/kubelet/kubeconfig
  proof: There is no `exec` entry, or its command prints an error and no token when run as root.
  links:
    - {title: Karpenter troubleshooting, url: "https://github.com/aws/karpenter-provider-aws/blob/main/website/content/en/docs/troubleshooting.md"}
  examples:
    match:
      - 'kubelet[2210]: "Unable to register node with API server" err="Post \"https://A1B2.gr7.eu-west-1.eks.amazonaws.com/api/v1/nodes\": getting credentials: exec: executable aws failed with exit code 1"'
      - 'Unable to register node "ip-10-0-3-17.ec2.internal" with API server: nodes is forbidden: User "system:anonymous" cannot create resource "nodes" in API group "" at the cluster scope'
    described_as:
      - nodes stopped registering after our script upgraded python
      - >-
        Our hardening script removes the bundled AWS CLI and installs another with pip. Since then
        the kubelet runs but cannot get credentials, because the program that it calls is missing or
        exits with an error.
      - the kubelet is treated as an anonymous user
      - >-
        The worker reaches the control plane, but every call is forbidden for an anonymous user, as
        if it sent no identity at all. We write our own kubeconfig for it in the image.

- id: kubelet-image-capacity-warning
  title: The image file system warning at kubelet start is harmless
  priority: low
  match:
    - text: invalid capacity 0 on image filesystem
      unless: ["{NodeHasSufficientMemory|NodeHasNoDiskPressure|NodeHasSufficientPID|NodeAllocatableEnforced}"]
      confidence: medium
  cause: >-
    The kubelet's first image garbage collection runs before it has disk statistics, so it sees a
    capacity of 0 once at every start. It does not keep a node from becoming Ready.
  fix: >-
    Ignore a single event. If it repeats every few seconds, the kubelet is restarting: read its
    journal for the real error. If the node is NotReady, read the Ready condition's message.
  confirm: kubectl describe node {node}
  proof: The event's count is 1, and the node is Ready.
  links:
    - {title: The invalid capacity 0 warning on AL2023, url: "https://github.com/awslabs/amazon-eks-ami/issues/1947"}
  examples:
    match:
      - Warning InvalidDiskCapacity kubelet invalid capacity 0 on image filesystem
    described_as:
      - every new node has a warning that its disk capacity is zero

- id: node-too-many-nameservers
  title: The node's resolv.conf lists more than three name servers
  priority: low
  match:
    - text: Nameserver limits {were |}exceeded
      when: {about_eks: true}
      confidence: medium
  cause: >-
    The resolver uses three name servers at most, so the kubelet drops the rest and warns. The DHCP
    option set lists more, or on AL2023 each extra network interface repeats the VPC resolver.
  fix: >-
    If the applied line shows the servers you expect, nothing is broken. Otherwise point the
    kubelet's `resolvConf` at a shorter file, or give the VPC a new DHCP option set with fewer
    servers; a set cannot be edited.
  risk: >-
    A new kubelet setting replaces the nodes, and a new option set changes DNS for every instance in
    the VPC.
  confirm: cat /etc/resolv.conf
  proof: It has more than three `nameserver` lines.
  links:
    - {title: Known issues in DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
  examples:
    match:
      - Warning DNSConfigForming kubelet Nameserver limits were exceeded, some nameservers have been omitted
    described_as:
      - host network pods keep getting a dns warning event

- id: kubelet-flag-value-invalid
  title: A kubelet flag has an empty or invalid value
  match:
    - text: invalid argument ... for {flag} flag
      near: ["{kubelet|server.go}"]
      when: {about_eks: true}
      unless: ["{feature-gates|register-with-taints|node-labels|eviction-hard|eviction-soft}"]
    - text: failed to parse kubelet flag invalid argument
      unless: ["{feature-gates|register-with-taints|node-labels|eviction-hard|eviction-soft}"]
    - text: failed to parse quantity
      near: ["{kubelet|kube-reserved|system-reserved}"]
    - text: failed to run Kubelet ... {cannot reserve|quantities must match the regular expression}
    - text: unknown command
      near: ["kubelet command failed"]
      note: >-
        A stray word on the command line, usually from a space or quote in a value, has the same
        effect.
  known_as: [flag value, empty value, empty variable, invalid argument]
  cause: >-
    The kubelet exits because it cannot parse a flag's value, so the node never joins. A variable in
    the user data expanded to nothing, quotes were passed on literally, or a quantity has a wrong unit
    such as `GB`.
  fix: >-
    Correct the value that the error names in the kubelet's extra arguments and launch new nodes. Read
    the rendered user data, not the template, and write quantities as `500m` or `1Gi`.
  before_apply: >-
    Correct that value in the kubelet's arguments. Write each as `--flag=value`, and quantities as
    `500m` or `1Gi`.
  risk: Rolling it out replaces any working nodes of the group.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: journalctl -u kubelet --no-pager -n 100
  proof: The line before each exit says `invalid argument`, with the flag and its value.
  links:
    - {title: The kubelet's flags, url: "https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/"}
  examples:
    match:
      - "kubelet[2210]: \"command failed\" err=\"failed to parse kubelet flag: invalid argument \\\"\\\" for \\\"--image-gc-high-threshold\\\" flag: strconv.ParseInt: parsing \\\"\\\": invalid syntax\""
    described_as:
      - We template the kubelet arguments from variables and one group of workers no longer starts. The log complains about the syntax of a value that looks blank.

- id: kubelet-resolv-conf-missing
  title: The kubelet's resolvConf file does not exist on the node
  match:
    - text: open /run/systemd/resolve/resolv.conf no such file
      when: {about_eks: true}
    - Could not open resolv conf file
  cause: >-
    The kubelet builds each pod's DNS settings from the file that `resolvConf` names, and it is not
    there, so no sandbox can be created. The configuration expects systemd-resolved, which this image
    lacks or has turned off.
  fix: >-
    Start systemd-resolved, or set `resolvConf: /etc/resolv.conf` in the kubelet's configuration and
    restart it.
  confirm: ls -l /etc/resolv.conf /run/systemd/resolve/resolv.conf
  proof: The file that the error names does not exist.
  links:
    - {title: Known issues in DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
  examples:
    match:
      - "kubelet Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory"
    described_as:
      - After we disabled the local DNS stub in our image, every pod on those nodes is stuck creating.

- id: kubelet-cannot-remove-orphaned-pod
  title: The kubelet cannot clean up a deleted pod's volumes
  priority: low
  match:
    - text: orphaned pod ... found but
      when: {about_eks: true}
  cause: >-
    A pod is gone, but its directory under `/var/lib/kubelet/pods` still holds a mount or files,
    usually after a hard reboot or a CSI driver crash. The line repeats every two seconds and does not
    affect other pods.
  fix: >-
    Replace the node, or unmount what is left under that pod's directory and then remove the
    directory.
  risk: >-
    Replacing the node evicts its pods. Removing the directory while a volume is still mounted in it
    deletes that volume's data.
  confirm: findmnt | grep /var/lib/kubelet/pods
  proof: A mount is listed under the orphaned pod's UID. With none, only files are left.
  links:
    - {title: The kubelet's orphaned pod metrics, url: "https://kubernetes.io/docs/reference/instrumentation/metrics/"}
  examples:
    match:
      - "kubelet[3120]: orphaned pod \"4f2a9c1e\" found, but error not a directory occurred when trying to remove the volumes dir"
    described_as:
      - The kubelet log on one worker is flooded with the same line about a pod that was deleted long ago.
