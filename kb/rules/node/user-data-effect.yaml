- id: user-data-has-no-effect
  kind: symptom
  priority: low
  title: The node's user data does not run or has no effect
  match:
    - mentions: [user data|userdata, has no effect|had no effect, eks|node group]
  known_as: [user data, userdata, bootstrap script]
  cause: >-
    The node boots, but what the user data should do is not there. User data runs once, at first
    boot, in the format of the AMI's family. Usually the nodes predate the change, the format is
    another family's, or the script failed part-way.
  fix: >-
    Read the user data that a running instance really got. If your part is missing, the group uses
    an old template version or your tool dropped it. If it is there, read
    `/var/log/cloud-init-output.log`.
  prevent: >-
    Put kubelet and containerd settings in a NodeConfig, not in scripts, and try each change on one
    node first.
  meanwhile: >-
    Apply the change to running nodes with SSM Run Command or a DaemonSet. It is lost when they are
    replaced.
  confirm: >-
    aws ec2 describe-instance-attribute --instance-id {instance} --attribute userData --query
    UserData.Value --output text | base64 -d
  causes:
    - rule: launch-template-change-not-rolled-out
      how_to_tell: >-
        The instance's user data lacks your change: it was launched from an older template version.
      likelier_with: ["{changed|updated|existing nodes|new version}"]
    - rule: module-al2023-ignores-shell-hooks
      how_to_tell: >-
        The AMI is AL2023, and the settings are in bootstrap_extra_args or pre_bootstrap_user_data.
      likelier_with: ["{al2023|pre_bootstrap_user_data|post_bootstrap_user_data|bootstrap_extra_args|kubelet extra args}"]
      unlikely_with: [bottlerocket]
    - rule: user-data-script-failed
      how_to_tell: cloud-init-output.log shows the script starting, then an error.
      likelier_with: ["{half|partly|partially}"]
    - rule: user-data-not-recognised
      how_to_tell: >-
        cloud-init logs unhandled non-multipart user data: no shebang, or it is encoded twice.
      likelier_with: ["{base64|shebang}"]
    - rule: user-data-not-mime
      how_to_tell: >-
        A managed node group's launch template has a bare script, not a MIME multi-part document.
      confirm: >-
        aws ec2 describe-instance-attribute --instance-id {instance} --attribute userData --query
        UserData.Value --output text | base64 -d
      likelier_with: [mime]
    - rule: bottlerocket-user-data-not-toml
      how_to_tell: The AMI is Bottlerocket, which reads TOML settings and runs no scripts.
      confirm: >-
        aws ec2 describe-instance-attribute --instance-id {instance} --attribute userData --query
        UserData.Value --output text | base64 -d
      likelier_with: [bottlerocket]
    - rule: al2023-bootstrap-script
      how_to_tell: The script calls /etc/eks/bootstrap.sh, which AL2023 does not have.
      likelier_with: [bootstrap.sh]
    - rule: node-max-pods-setting-ignored
      how_to_tell: Only maxPods is not applied, because a later flag overrides it.
      likelier_with: ["{max pods|maxPods}"]
    - rule: karpenter-user-data-kubelet-overridden
      how_to_tell: Karpenter merges its own kubelet settings over those in userData.
      likelier_with: ["{karpenter|ec2nodeclass}"]
    - rule: user-data-package-install-failed
      how_to_tell: dnf or yum times out, or cannot get its lock.
      likelier_with: ["{yum|dnf|install|package}"]
    - rule: user-data-windows-line-endings
      how_to_tell: The log says bad interpreter, or shows ^M.
    - rule: kubelet-labels-not-updated
      how_to_tell: Only labels or taints are missing, on a node that had registered before.
      likelier_with: ["{label|labels|taint|taints}"]
  questions:
    - asked: [where are the user data logs, where does cloud-init log,
        how do I know whether my script ran]
      answer: >-
        Its output is in `/var/log/cloud-init-output.log`, and `cloud-init status --long` gives the
        result. On AL2023, nodeadm logs to `journalctl -u nodeadm-config -u nodeadm-run`.
    - asked: [how do I run a script on AL2023 nodes, where does my shell script go with nodeadm,
        what replaces pre_bootstrap_user_data]
      answer: >-
        Add a MIME part of type `text/x-shellscript` to the user data; in terraform-aws-eks, an
        entry of `cloudinit_pre_nodeadm` with that `content_type`. It runs before nodeadm starts the
        kubelet.
    - asked: [will existing nodes pick up the launch template change,
        do I need to replace the nodes after changing user data, how do I roll the nodes]
      answer: >-
        Running nodes never do. Roll a managed group with `aws eks update-nodegroup-version`, and a
        self-managed one with `aws autoscaling start-instance-refresh`, which drains only with a
        termination handler. Karpenter replaces drifted nodes by itself.
    - asked: [does user data run again on reboot, can I rerun user data,
        will a reboot apply the new user data]
      answer: >-
        No. Scripts run once, at first boot, and an instance keeps the user data that it was
        launched with. Replace the node.
    - asked: [how do I see the user data that the instance got,
        how do I read the rendered user data, show the merged user data]
      answer: >-
        Run `aws ec2 describe-instance-attribute --instance-id {instance} --attribute userData
        --query UserData.Value --output text | base64 -d`. It includes what EKS or Karpenter merged
        in.
    - asked: [what is user data, what is cloud-init, what is a launch template]
      answer: >-
        A launch template holds an instance's settings: AMI, disks, security groups and user data.
        User data is the text that the instance reads at first boot; cloud-init runs its scripts,
        and on AL2023 nodeadm reads its NodeConfig.
  links:
    - {title: Customize managed nodes with launch templates, url: "https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html"}
  examples:
    match:
      - "The user data of our EKS node group has no effect."
