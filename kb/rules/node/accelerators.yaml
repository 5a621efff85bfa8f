- id: gpu-driver-not-on-node
  title: The NVIDIA device plugin finds no driver on the node
  match:
    - text: could not load NVML library
      when: {about_eks: true}
    - Detected non-NVML platform
    - text: Incompatible {platform detected|strategy detected auto}
      near: ['{factory.go|plugin-manager.go|nvidia|GPU}']
    - If this is a GPU node did you {configure the NVIDIA Container Toolkit|set the docker default runtime}
    - text: libnvidia-ml.so.1 cannot open shared object file
      when: {about_eks: true}
    - mentions:
        - gpu*
        - standard ami|non-gpu ami|no driver*|without driver*|nvidia-smi not found|not detected|not advertised|not showing
        - eks|node group|karpenter
    - when: {ami_type: [AL2023_x86_64_STANDARD, AL2_x86_64, BOTTLEROCKET_x86_64], instance_type: [g4dn.*, g5.*, g6.*, g6e.*, p3.*, p4d.*, p5.*]}
      also:
        - "{no gpu|no gpus|not detected|not found|not available|not showing|not advertised|pending|Insufficient|missing|crash|crashes|CrashLoopBackOff|can't see|cannot see|doesn't see|0 gpus|zero}"
        - "{gpu|nvidia|cuda}"
      unless: ['{x86_64_NVIDIA|x86_64_GPU|gpu-operator}']
    - text: nvidia-container-runtime no such file or directory
      note: >-
        Here containerd was set up for the NVIDIA runtime on an image that does not have it, so no
        pod starts.
    - unable to create plugin manager platform detection failed
    - text: invalid device discovery strategy
      near: ['{plugin|nvidia}']
    - text: nvidia-smi executable file not found
      when: {about_eks: true}
      confidence: medium
      note: A pod that requests no `nvidia.com/gpu` does not get `nvidia-smi` either.
    - text: Found no NVIDIA driver on your system
      when: {about_eks: true}
      confidence: medium
      note: A pod that requests no `nvidia.com/gpu` does not get the driver either.
    - text: No devices found Waiting indefinitely
      also: ['{nvidia|gpu}']
      confidence: medium
      note: On a node without a GPU this line is harmless.
  beside: ["gpu*|nvidia|cuda|train*|inference|ml|unschedul*|pending|accelerator*|device plugin"]
  known_as: [driver, nvidia driver, ami, ami type, gpu ami, nvidia ami, accelerated ami, nvidia-smi,
    container toolkit]
  cause: >-
    The plugin's container got no NVIDIA libraries, so the node advertises no `nvidia.com/gpu`. The
    node runs a standard AMI without the driver and container toolkit, or `nvidia` is not
    containerd's default runtime. On a node without a GPU the message is harmless.
  fix: >-
    Use an accelerated AMI type, `AL2023_x86_64_NVIDIA` or `BOTTLEROCKET_x86_64_NVIDIA`, and limit
    the DaemonSet to GPU nodes with a node selector. On a custom image, install the driver and
    toolkit and make `nvidia` the default runtime. If the AMI is already accelerated and only some
    nodes fail, restart containerd there and update the AMI.
  before_apply:
    default: Give the group an image with the NVIDIA driver.
    terraform: >-
      Set `ami_type` to `AL2023_x86_64_NVIDIA` or `BOTTLEROCKET_x86_64_NVIDIA`, or the `ARM_64`
      variant on Graviton.
    eksctl: Remove `ami`, and eksctl picks one for the instance type.
    karpenter: Use an `alias` in `amiSelectorTerms`, or select the `nvidia` variant.
    capa: Set `amiType` to `AL2023_x86_64_NVIDIA`.
    cloudformation: >-
      Set `AmiType` to `AL2023_x86_64_NVIDIA` or `BOTTLEROCKET_x86_64_NVIDIA`, or the `ARM_64`
      variant on Graviton.
  command:
    default: |-
      # only if nodes that have a GPU run a standard AMI
      # add the old group's labels and taints; on Graviton the type has ARM_64
      aws eks create-nodegroup --cluster-name {cluster} --region {region} --nodegroup-name <new-name> --ami-type AL2023_x86_64_NVIDIA --instance-types <gpu-type> --disk-size 100 --scaling-config minSize=0,maxSize=1,desiredSize=1 --node-role <node-role-arn> --subnets <subnets>
    terraform: |-
      # only if nodes that have a GPU run a standard AMI
      ami_type = "AL2023_x86_64_NVIDIA" # ARM_64 on Graviton; replaces the node group
    eksctl: |-
      # only if nodes that have a GPU run a standard AMI
      amiFamily: AmazonLinux2023 # on a new group with no ami; eksctl picks the NVIDIA image for GPU types
    karpenter: |-
      # only if nodes that have a GPU run a standard AMI
      amiSelectorTerms: [{alias: al2023@<version>}] # in a class for the GPU pool alone; it picks the NVIDIA image for GPU types
  prevent: >-
    Set the AMI type explicitly on every GPU group; Terraform's module defaults to the standard one.
  risk: A new AMI type replaces the node group, and its pods are evicted.
  safety: >-
    Safe when these nodes serve no GPU work yet, but the group is replaced and any other pods on it
    move. Create the new group first, which needs GPU quota for both for a while.
  meanwhile: Add a small second group with the NVIDIA AMI type, and run the GPU pods there.
  confirm: aws ec2 describe-images --image-ids {ami} --region {region} --query 'Images[].Name'
  proof: The node has a GPU, and its AMI's name has neither `nvidia` nor `gpu` in it.
  variants:
    - when: {compute: auto-mode}
      cause: >-
        Auto Mode's GPU nodes come with the driver and a device plugin of their own, and the
        built-in pools launch only C, M and R types, which have no GPU.
      fix: >-
        Keep your own plugin off these nodes, add a NodePool that allows GPU types, and request
        `nvidia.com/gpu` in the pod.
      command: >-
        - {key: eks.amazonaws.com/instance-family, operator: In, values: [g5, g6]} # in the
        requirements of a new NodePool
      risk: ""
      safety: >-
        A new NodePool changes no running node. Give it a taint and `limits`, as GPU nodes are
        costly.
      meanwhile: ""
      prevent: Keep GPU workloads on a NodePool of their own.
      confirm: kubectl get nodes -L node.kubernetes.io/instance-type,karpenter.sh/nodepool
      proof: The node that logs this is of a type with no GPU.
    - when: {ami_family: Bottlerocket}
      fix: >-
        Use the AMI type `BOTTLEROCKET_x86_64_NVIDIA`. It has the driver and its own device plugin,
        so keep the plugin's DaemonSet off these nodes.
      command:
        default: |-
          # only if nodes that have a GPU run a standard AMI
          # add the old group's labels and taints; on Graviton the type has ARM_64
          aws eks create-nodegroup --cluster-name {cluster} --region {region} --nodegroup-name <new-name> --ami-type BOTTLEROCKET_x86_64_NVIDIA --instance-types <gpu-type> --disk-size 100 --scaling-config minSize=0,maxSize=1,desiredSize=1 --node-role <node-role-arn> --subnets <subnets>
        terraform: |-
          # only if nodes that have a GPU run a standard AMI
          ami_type = "BOTTLEROCKET_x86_64_NVIDIA" # ARM_64 on Graviton; replaces the node group
        eksctl: |-
          # only if nodes that have a GPU run a standard AMI
          amiFamily: Bottlerocket # on a new group with no ami; eksctl picks the NVIDIA variant for GPU types
        karpenter: |-
          # only if nodes that have a GPU run a standard AMI
          amiSelectorTerms: [{alias: bottlerocket@<version>}] # in a class for the GPU pool alone; it picks the NVIDIA variant for GPU types
  questions:
    - asked: [which ami type do I need for gpus, what is the gpu ami called, which ami for g5 or g6]
      answer: >-
        `AL2023_x86_64_NVIDIA` or `BOTTLEROCKET_x86_64_NVIDIA`; for g5g, `AL2023_ARM_64_NVIDIA` or
        `BOTTLEROCKET_ARM_64_NVIDIA`.
    - asked:
        - can I install the driver on the existing nodes
        - can I change the ami type of the gpu group in place
        - does it recreate the gpu node group
      answer: >-
        The AMI type cannot be changed, so it is a new node group. A driver installed by hand is
        lost with each node, and needs the container toolkit too.
    - asked:
        - do I still need the device plugin with the nvidia ami
        - can I remove the plugin afterwards
        - is the ami enough
      answer: >-
        On AL2023 you need both: the AMI brings the driver, and the plugin advertises the GPUs.
        Bottlerocket's NVIDIA variant has the plugin built in.
    - asked: [which ami should it be, which one do I pick, what is the gpu ami called]
      answer: >-
        `AL2023_x86_64_NVIDIA` or `BOTTLEROCKET_x86_64_NVIDIA`, or their `ARM_64` forms on Arm. The
        AMI type cannot be changed in place, so make a new node group.
    - asked:
        - how do I verify it afterwards
        - how do I confirm the gpus work
        - how do I know it is fixed
      answer: >-
        `nvidia-smi` on a new node lists the GPUs, and `kubectl describe node <node>` shows
        `nvidia.com/gpu` under Allocatable.
  links:
    - {title: libnvidia-ml is not found on the standard AL2023 AMI, url: 'https://github.com/awslabs/amazon-eks-ami/issues/1817'}
    - {title: The NVIDIA device plugin, url: 'https://github.com/NVIDIA/k8s-device-plugin'}
    - {title: A GPU instance on the standard AL2023 AMI lacks the NVIDIA runtime, url: 'https://github.com/aws/amazon-vpc-cni-k8s/issues/3104'}
    - {title: Run GPU-accelerated containers, url: 'https://docs.aws.amazon.com/eks/latest/userguide/ml-eks-optimized-ami.html'}
  examples:
    match:
      - "factory.go:104] Detected non-NVML platform: could not load NVML library: libnvidia-ml.so.1: cannot open shared object file"
    described_as:
      - the g5 node joined but shows no gpus
      - >-
        I created a g4dn node group with the default image. The nodes are Ready, but they list no
        nvidia.com/gpu capacity, the device plugin crash loops and my training pod stays pending.
      - >-
        I added g5 machines with the regular image type. They join, but nvidia.com/gpu isn't in
        their capacity and nvidia-smi is command not found.
      - >-
        The device plugin says it could not load NVML and found no devices on our g4dn workers, so
        the inference pod stays pending.
      - |-
        # the node shows zero GPUs
        instance_types = ["g5.xlarge"]
        ami_type       = "AL2023_x86_64_STANDARD"
    no_match:
      - |-
        ami_type = "AL2023_x86_64_STANDARD"
        instance_types = ["g5.xlarge"]
      - |-
        ami_type = "AL2023_x86_64_NVIDIA"
        instance_types = ["g6.xlarge"]
      - >-
        nvidia-smi in pod train-0 on EKS: Failed to initialize NVML: Driver/library version mismatch
      - >-
        nvidia-device-plugin: Detected NVML platform: found NVML library. Registered device plugin
        for 'nvidia.com/gpu' with Kubelet

- id: gpu-driver-not-loaded
  title: The NVIDIA kernel module is not loaded
  match:
    - nvml error driver not loaded
    - text: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver
      when: {about_eks: true}
    - nvidia-container-cli initialization error ... no cuda-capable device
    - Failed to start ... nvidia-kmod-load
    - text: "nvidia-container-cli initialization error driver rpc error timed out"
      note: >-
        On g4dn and g5 with AMIs of late 2023, the driver hung in its GSP firmware: update the AMI.
      when: {about_eks: true}
      confidence: medium
  known_as: [kernel module, module, modprobe, nvidia-smi, driver loaded, dkms]
  cause: >-
    The NVIDIA runtime is installed but no driver is running. The instance has no NVIDIA GPU
    (Inferentia, AMD or none), the driver does not support its GPU, or a kernel update left the module
    unbuilt.
  fix: >-
    Check `lspci` for an NVIDIA device and keep NVIDIA DaemonSets off other nodes. Use the latest
    accelerated AMI for the instance type, and do not update the kernel in user data.
  risk: A new AMI replaces the nodes, and a new AMI type the node group. Both evict their pods.
  safety: >-
    Safe for running nodes: only instances launched afterwards get the change. Updating a group to it
    drains and replaces its nodes, so try one node first.
  confirm: lspci | grep -i nvidia; lsmod | grep nvidia; sudo dmesg | grep NVRM
  proof: No `nvidia` module is listed. With no PCI device either, the instance has no NVIDIA GPU.
  links:
    - {title: Device plugin pods fail on an Inferentia node, url: "https://github.com/awslabs/amazon-eks-ami/issues/1470"}
  examples:
    match:
      - "nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown"
    described_as:
      - containers on the accelerated node fail in a prestart hook
      - On some accelerated workers nvidia-smi says that it cannot talk to the driver, and every GPU container fails at start. We run a full package update, kernel included, in user data.
      - >-
        After a yum update and reboot pulled in a new kernel, nvidia-smi can't communicate with the
        driver any more.
      - >-
        lspci shows the card but lsmod has no nvidia entry and there is no /dev/nvidia0, so CUDA
        containers fail to start.
      - >-
        Now and then an accelerated worker boots without its kernel module and advertises no GPUs
        until we recycle it.

- id: gpu-unsupported-by-driver
  title: The AMI's NVIDIA driver does not support this GPU
  match:
    - NVRM ... {is not supported by open|does not include the required GPU System Processor}
    - NVRM ... is supported through the NVIDIA ... Legacy drivers
    - NVRM ... is not supported by the NVIDIA ... driver release
    - when: {ami_type: "*_NVIDIA", instance_type: ["p2.*"]}
    - mentions:
        - "p2.xlarge|p2.8xlarge|k80|g3.4xlarge|g3.8xlarge|g3s.xlarge|g7.2xlarge|g7 instance*"
        - "nvidia|gpu|driver"
        - "not join*|never join*|won't join|don't join|doesn't join|didn't join|fail to join|fails to join|failed to join|can't join|unable to join|not register*|never register*|fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't"
    - text: requires use of the NVIDIA open kernel modules
      when: {about_eks: true}
      note: Here the AMI loaded the proprietary module for a GPU that needs the open one, so update the AMI.
  outranks: [gpu-driver-not-loaded]
  known_as: [unsupported gpu, gpu model, instance family, open kernel module, driver support]
  cause: >-
    Each driver branch covers certain GPU generations. The K80 in P2 needs the legacy 470 branch, the
    open kernel module needs Turing or later (not G3 or P3), and G7 needs 595 while the stock AMI
    ships 580. Bottlerocket does not finish booting when the driver fails.
  fix:
    default: >-
      Use an instance type that the AMI supports, such as G4dn, G5 or G6, or build an AMI with the
      right `nvidia_driver_major_version`.
    karpenter: Exclude the family in the NodePool's requirements.
  risk: Another instance type or AMI replaces the nodes, working ones too, which ends their jobs.
  safety: >-
    Safe if the new group is Ready, with the same labels and taints, before you drain the old one.
    Deleting a group ends any pods still on it.
  confirm: aws ec2 get-console-output --instance-id {instance} --region {region} --latest --output text
  proof: >-
    An `NVRM` line says that the GPU is not supported, or needs another driver or module. On Xen
    types such as t2, leave out `--latest`.
  links:
    - {title: Building an AMI for G7 instances, url: "https://github.com/awslabs/amazon-eks-ami/blob/main/doc/usage/g7-ami.md"}
    - {title: A Bottlerocket NVIDIA node group on P2 does not join, url: "https://github.com/bottlerocket-os/bottlerocket/issues/3959"}
  examples:
    match:
      - "NVRM: The NVIDIA Tesla K80 GPU installed in this system is supported through the NVIDIA 470.xx Legacy drivers."
    described_as:
      - the cheapest gpu type fails to join while newer ones work
      - Our older p2, p3 and g3 workers lost their GPUs with the latest accelerated image, while g4dn and g5 on the same image work. dmesg has NVRM lines about the card not being supported.

- id: gpu-driver-library-mismatch
  title: The NVIDIA libraries and kernel module are different versions
  match:
    - nvml error driver/library version mismatch
    - NVRM API mismatch
    - text: Driver/library version mismatch
      when: {about_eks: true}
  known_as: [library mismatch, driver update, nvml version, driver upgrade]
  cause: >-
    The NVIDIA packages were updated while the old kernel module stayed loaded, by a package update in
    user data or by the GPU Operator installing a second driver over the AMI's.
  fix: >-
    Reboot or replace the node. Take driver updates only through new AMIs, and on an accelerated AMI
    install the GPU Operator with `driver.enabled=false`.
  risk: Draining or rebooting the node evicts its pods.
  safety: >-
    Drain the node first: a reboot ends every job on it.
  confirm: cat /proc/driver/nvidia/version; ls /usr/lib64/libnvidia-ml.so.*
  proof: The module's version differs from the one in the library's name.
  questions:
    - asked: [does a reboot fix the mismatch, why did it appear by itself,
        how do I stop it recurring]
      answer: >-
        A package update replaced the libraries under the loaded module, so draining and rebooting,
        which ends the node's jobs, usually fixes it. Update nodes by replacing the AMI, not by
        patching in place.
  links:
    - {title: Run GPU-accelerated containers, url: "https://docs.aws.amazon.com/eks/latest/userguide/ml-eks-optimized-ami.html"}
  examples:
    match:
      - "nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown"
    described_as:
      - gpu pods broke overnight after automatic patching

- id: gpu-driver-too-old-for-cuda
  title: The image needs a newer NVIDIA driver than the node has
  match:
    - unsatisfied condition cuda
    - text: CUDA driver version is insufficient for CUDA runtime version
      when: {about_eks: true}
    - text: The NVIDIA driver on your system is too old
      when: {about_eks: true}
    - mentions:
        - "cuda"
        - "driver"
        - "too old|insufficient|newer driver|older driver"
        - "ami|eks|node*"
    - text: "nvidia-container-cli requirement error"
      when: {about_eks: true}
  known_as: [cuda, cuda version, driver version, old driver]
  cause: >-
    The container's CUDA version is newer than the node's driver supports, and the driver comes from
    the AMI. A pod that did not request a GPU, and so got no driver, can show the same error.
  fix: >-
    Update the node group to the latest accelerated AMI, AL2023 or Bottlerocket, or use an image built
    for the CUDA version that `nvidia-smi` shows. Check that the pod has an `nvidia.com/gpu` limit.
  risk: A new AMI replaces the GPU nodes, which ends their jobs.
  safety: >-
    Safe: rebuilding the image on an older CUDA changes only that workload. Updating the AMI drains
    and replaces the GPU nodes, which ends their running jobs.
  meanwhile: Run the previous image, built for the older CUDA.
  confirm: nvidia-smi
  proof: The header's `CUDA Version` is lower than the image's.
  questions:
    - asked: [which cuda version does the node support, how do I check the driver version,
        do I need to install cuda on the node]
      answer: >-
        The header of `nvidia-smi` shows the driver and the newest CUDA that it supports. CUDA
        itself comes in the image; only the driver is the node's.
  links:
    - {title: Run GPU-accelerated containers, url: "https://docs.aws.amazon.com/eks/latest/userguide/ml-eks-optimized-ami.html"}
  examples:
    match:
      - "nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version, or use an earlier cuda container"
    described_as:
      - the new pytorch image will not start on our gpu nodes
      - We moved to a container built on a newer CUDA, and it fails on our GPU workers asking for a driver update. The previous image still runs on the same nodes.
      - >-
        We bumped the vLLM image and now it refuses to start, wanting cuda>=12.8. The previous tag
        runs fine on the same machines.
      - >-
        torch.cuda.is_available() went False after upgrading PyTorch, with a warning that the
        system's driver is too old.
      - >-
        Our new TensorFlow build says the driver version is insufficient for the runtime. The nodes
        are still on a 470 series AMI.

- id: gpu-lost-after-systemd-reload
  title: A running container lost access to its GPU
  match:
    - text: Failed to initialize NVML Unknown Error
      when: {about_eks: true}
    - text: error calling nvml.Init Unknown Error
      confidence: medium
  known_as: [daemon-reload, systemd, systemd reload, nvml unknown error]
  cause: >-
    The NVIDIA hook grants the device behind runc's back, so a `systemctl daemon-reload` or a CPU
    manager update rewrites the container's cgroup without it. The host still sees the GPU.
  fix: >-
    Restart the pod. To prevent it, run the device plugin with `PASS_DEVICE_SPECS=true`
    (`compatWithCPUManager` in the chart) or with CDI, and update the AMI.
  risk: The restart ends the pod's job, and a new AMI replaces the GPU nodes, which ends theirs.
  safety: Restarting the pod ends its job, which has lost its GPU anyway.
  confirm: journalctl --no-pager | grep -i 'systemd.*reloading'
  proof: A reload between the pod's start and its first error.
  links:
    - {title: Failed to initialize NVML on AL2023, url: "https://github.com/awslabs/amazon-eks-ami/issues/2428"}
  examples:
    match:
      - "nvidia-smi in pod web-0: Failed to initialize NVML: Unknown Error"
    described_as:
      - a pod uses the gpu for hours and suddenly cannot see it
      - Long-running GPU pods work at first and then, hours later, nvidia-smi inside them fails with an unknown error. On the host it still works, and restarting the pod fixes it for a while.
      - >-
        Training pods see the card at first, then hours later nvidia-smi inside gives NVML unknown
        error. Restarting the pod fixes it and the host is fine.
      - >-
        Every time the patch agent runs daemon-reload, our running notebooks lose CUDA.
      - >-
        Long-lived inference containers suddenly find no devices while newly started ones on the
        same machine work.

- id: gpu-hardware-fault
  title: A GPU on the node has failed
  match:
    - "{NvidiaDoubleBitError|NvidiaNVLinkError|NvidiaDeviceCountMismatch|NvidiaFabricError|DCGMDiagnosticFailure|NvidiaPageRetirement}"
    - text: GPU has fallen off the bus
      unless: ['{GeForce|laptop|desktop|Xorg}']
    - GPUs for this instance type but only ... were detected
    - text: uncorrectable ECC error encountered
      when: {about_eks: true}
    - text: RmInitAdapter failed
      when: {about_eks: true}
      confidence: medium
  outranks: [gpu-xid-error]
  known_as: [hardware, xid, ecc, bad gpu, faulty gpu]
  cause: >-
    The driver reports a hardware fault: uncorrectable memory errors, a failed NVLink, or a GPU that
    is no longer on the bus. The node then offers fewer GPUs, and jobs on it crash.
  fix: >-
    Cordon and drain the node. A reboot clears retired memory pages; for anything else terminate the
    instance, so that you get other hardware, and report its id to AWS.
  risk: >-
    Draining or rebooting the node evicts its pods, and terminating it loses the data on its local
    disks.
  safety: >-
    Safe once the node is drained, which ends the jobs on its healthy GPUs too. Make sure that you
    can get another instance of that type before you give this one up.
  meanwhile: Cordon the node, so that no new job lands on it.
  confirm: nvidia-smi -q -d ECC,ROW_REMAPPER
  proof: >-
    Uncorrectable errors above 0, a pending or failed remapping, or fewer GPUs than the instance
    type has.
  questions:
    - asked: [what is an xid error, what does xid 79 mean, does a reboot fix the gpu]
      answer: >-
        An Xid is the NVIDIA driver's error code. 13 and 31 are usually the application's; 48, 64,
        74, 79 and 95 are the hardware's. A reboot may clear one, but replace the instance if it
        returns.
    - asked: [will a reboot fix the gpu, reboot or replace, do I get different hardware]
      answer: >-
        A reboot resets the GPU but stays on the same host. If the error returns, drain and
        terminate the instance, which ends its jobs, and report its ID to AWS.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "kernel: NVRM: Xid (PCI:0000:00:1e): 79, pid=0, GPU has fallen off the bus."
    described_as:
      - the eight gpu node now shows seven

- id: gpu-xid-error
  title: The NVIDIA driver reported an Xid error
  match:
    - XidCriticalError Xid {xid:int} on Device
    - detected {unknown |}XID {xid:int} on the instance
    - text: NVRM Xid PCI
      when: {about_eks: true}
    - text: NvidiaXID*
      unless: [nodeUnhealthyReason]
      confidence: medium
  cause: >-
    The driver logged Xid {xid|errors}, and the device plugin or monitoring agent may have marked the
    GPU unhealthy. Codes 13, 31 and 43 usually come from the application; 48, 63, 64, 74, 79 and 95
    from hardware; 119 and 120 from the GSP firmware.
  fix: >-
    For an application code, fix or restart the job, and restart the device plugin pod to get the GPU
    back. For the others drain and reboot the node, and replace it if the error returns. Update the
    AMI for 119 and 120.
  risk: >-
    Draining or rebooting the node evicts its pods, and a new AMI replaces every node of the group.
  confirm: sudo dmesg -T | grep -i xid
  proof: An `NVRM` line with `Xid` and its code, at the time of the failure.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "health.go:159] XidCriticalError: Xid=119 on Device=GPU-4f2a; marking device as unhealthy."
    described_as:
      - allocatable gpus dropped to zero in the middle of training

- id: gpu-fabric-manager-not-running
  title: NVIDIA Fabric Manager is not running on an NVSwitch instance
  match:
    - FabricManagerNotRunning
    - "{Error 802|CUDA error|CUDA failure} system not yet initialized"
    - fabric manager NVIDIA GPU driver interface version ... don't match with driver version
    - text: Failed to start ... NVIDIA fabric manager service
      also: ["{p4d|p4de|p5|p5e|p5en|A100|H100|H200}"]
    - mentions:
        - "fabric manager|fabricmanager"
        - "p4d|p4de|p5|a100|h100"
        - "fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't|not running"
  known_as: [fabric manager, fabricmanager, nvswitch, nvlink]
  cause: >-
    On P4d, P5 and later, CUDA cannot start until Fabric Manager has set up the NVSwitches. The
    service is missing, stopped, or not exactly the driver's version.
  fix: >-
    Start `nvidia-fabricmanager` and read its journal. Use the EKS accelerated AMI, or install the
    package that matches the driver. On instances without NVSwitch its failure is harmless.
  risk: Another AMI replaces the GPU nodes, which ends their jobs.
  confirm: systemctl status nvidia-fabricmanager
  proof: On an instance with NVSwitch, such as P4d or P5, the unit is failed, inactive or not found.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized"
    described_as:
      - nvidia-smi works on the p5 but cuda programs cannot start

- id: gpu-monitor-cannot-reach-dcgm
  title: The node monitoring agent cannot reach DCGM
  match:
    - AcceleratedHardwareReady False ... DCGMError
    - text: DCGMError
      near: ["{Warning|failed to initialize DCGM|nv-hostengine}"]
  cause: >-
    The agent reads GPU health from its `dcgm-server` DaemonSet, which is not running on this node or
    clashes with another DCGM host engine. The condition turns False although the GPU may be fine, and
    auto repair can act on it.
  fix: >-
    Check that a `dcgm-server` pod runs on the node and tolerates its GPU taints. Run only one host
    engine on a node, and update the add-on.
  confirm: kubectl get pods -n kube-system -o wide --field-selector spec.nodeName={node}
  proof: No `dcgm-server` pod is Running on the node.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - AcceleratedHardwareReady   False   DCGMError   failed to initialize DCGM
    described_as:
      - healthy gpu nodes are flagged unhealthy since we enabled node monitoring

- id: device-plugin-not-ready-for-pod
  title: A pod was admitted before its device plugin was healthy
  match:
    - no healthy devices present cannot allocate unhealthy devices
    - Allocate failed due to requested number of devices unavailable
    - text: UnexpectedAdmissionError
      near: ["{nvidia.com/gpu|aws.amazon.com/neuron|vpc.amazonaws.com/efa}"]
    - text: "ListAndWatch ended unexpectedly for device plugin"
      also: ["{ec2.internal|compute.internal|eks|bottlerocket}"]
      note: >-
        Here the plugin lost its connection to the kubelet: restart it, and update the AMI if new
        nodes show no GPU.
      confidence: medium
  known_as: [device plugin, plugin restart, admission error, reboot]
  cause: >-
    The kubelet had no healthy GPU, Neuron or EFA device to give the pod. After a reboot or kubelet
    restart pods are admitted before the device plugin registers again; otherwise the plugin has
    marked a device unhealthy.
  fix: >-
    Delete the pods in `UnexpectedAdmissionError`, so that their controller recreates them, and
    check the device plugin's log on that node. Drain nodes before rebooting them.
  risk: Deleting a pod that has no controller loses it.
  confirm: kubectl describe node {node}
  proof: >-
    A `Rebooted` or kubelet `Starting` event just before the failure, or fewer devices under
    Allocatable than under Capacity.
  links:
    - {title: The NVIDIA device plugin, url: "https://github.com/NVIDIA/k8s-device-plugin"}
  examples:
    match:
      - "UnexpectedAdmissionError: Allocate failed due to no healthy devices present; cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected"
    described_as:
      - gpu pods fail after each node reboot

- id: gpu-operator-conflicts-with-ami
  title: The GPU Operator is installing a driver that the node cannot take
  match:
    - text: nvcr.io/nvidia/driver ... {amzn2|amzn2023|bottlerocket}
      near: ["{not found|manifest unknown|ErrImagePull|ImagePullBackOff|Failed to pull}"]
    - mentions:
        - "gpu operator"
        - "amazon linux|al2|al2023|bottlerocket"
        - "driver|toolkit"
        - "fail*|error*|broke*|stuck|crash*|not work*|doesn't work|cannot|can't|won't|ImagePullBackOff"
    - text: "GLIBC_2.27 not found"
      also: ["{nvidia|gpu-operator}", "{eks|amzn2}"]
      note: >-
        The operator's toolkit needs a newer glibc than Amazon Linux 2 has.
      confidence: medium
  known_as: [gpu operator, operator, driver daemonset, toolkit]
  cause: >-
    The GPU Operator looks for a driver container built for the node's operating system, and NVIDIA
    publishes none for this one. The accelerated EKS AMIs already include the driver and the container
    toolkit.
  fix: >-
    Use an accelerated AMI and install the operator with `driver.enabled=false` and
    `toolkit.enabled=false`; on Bottlerocket also `devicePlugin.enabled=false`. To let the operator
    manage drivers, use Ubuntu nodes.
  command: helm upgrade gpu-operator nvidia/gpu-operator -n gpu-operator --version <installed-version> --reuse-values --set driver.enabled=false --set toolkit.enabled=false
  risk: >-
    A node that relies on the operator's driver or toolkit loses its GPUs, and another AMI replaces
    the nodes.
  safety: >-
    Safe on nodes whose AMI has the driver. Any node that relies on the operator's driver loses its
    GPUs, so check for those first.
  confirm: kubectl get pods -n gpu-operator -o wide
  proof: A driver or toolkit pod is in ImagePullBackOff or crashing, and the others wait in Init.
  links:
    - {title: Run GPU-accelerated containers, url: "https://docs.aws.amazon.com/eks/latest/userguide/ml-eks-optimized-ami.html"}
  examples:
    match:
      - "Failed to pull image \"nvcr.io/nvidia/driver:550.54.15-amzn2\": not found"
    described_as:
      - all gpu operator pods wait in init on eks
      - I installed NVIDIA's operator chart with default values on Amazon Linux GPU workers. Its driver pod is in ImagePullBackOff for a tag that does not exist, and the others wait in Init.
      - >-
        Installed NVIDIA's operator chart with defaults on Amazon Linux, and the driver daemonset is
        in ImagePullBackOff for an amzn tag.
      - >-
        All gpu-operator pods are stuck in Init on the accelerated AMI, which already ships with
        drivers and the toolkit.
      - >-
        On Bottlerocket the operator's toolkit and driver containers crash forever and the validator
        never passes.

- id: neuron-hardware-fault
  title: A Neuron device on the node has failed
  match:
    - "{NeuronDMAError|NeuronHBMUncorrectableError|NeuronNCUncorrectableError|NeuronSRAMUncorrectableError}"
    - Discovered {HBM|NC|SRAM} Uncorrectable Error
  cause: >-
    An Inferentia or Trainium device hit an uncorrectable memory or DMA error. Results computed on it
    since then may be wrong.
  fix: >-
    Drain the node and replace the instance, then resume the job from a checkpoint taken before the
    error.
  risk: >-
    Draining the node evicts its pods, and its local disks go with it, so copy any checkpoint off
    them first.
  confirm: sudo dmesg -T | grep -i neuron
  proof: An uncorrectable or DMA error from the `neuron` driver.
  links:
    - {title: Reasons of the node monitoring agent, url: "https://github.com/aws/eks-node-monitoring-agent/blob/main/pkg/reasons/reasons.yaml"}
  examples:
    match:
      - AcceleratedHardwareReady False NeuronHBMUncorrectableError Discovered HBM Uncorrectable Error
    described_as:
      - a trainium node was marked unhealthy during a run

- id: neuron-devices-not-available
  title: The node offers no Neuron devices
  match:
    - text: "{No Neuron devices|Cannot find Neuron devices|no neuron device available}"
      when: {about_eks: true}
      confidence: medium
    - when: {ami_type: ["AL2023_x86_64_STANDARD", "AL2023_x86_64_NVIDIA", "AL2_x86_64"], instance_type: ["inf1.*", "inf2.*", "trn1.*", "trn1n.*", "trn2.*"]}
      unless: ["x86_64_NEURON"]
    - mentions:
        - "inferentia|trainium|inf1|inf2|trn1|neuron"
        - "not detected|not advertised|no devices|not showing|driver missing|not allocatable"
        - "node*|eks"
  known_as: [neuron, neuron plugin, inferentia, trainium]
  cause: >-
    Inferentia and Trainium instances need the Neuron driver from the AMI, and the Neuron device
    plugin to advertise `aws.amazon.com/neuron`. One is missing; Inf1 also needs the 2.21 driver,
    which newer drivers replaced.
  fix: >-
    Use `AL2023_x86_64_NEURON`, for Inf1 release v20260114 or later, and install the Neuron device
    plugin with a toleration for the node's taints. Request the resource in the pod.
  before_apply:
    default: Give the group an image with the Neuron driver, and install the Neuron device plugin.
    terraform: Set `ami_type = "AL2023_x86_64_NEURON"`.
    eksctl: Remove `ami`, and eksctl picks one for the instance type.
    capa: >-
      Set `amiType: AL2023_x86_64_NEURON`.
    cloudformation: >-
      Set `AmiType: AL2023_x86_64_NEURON`.
  risk: A new AMI replaces the nodes, and a new AMI type the node group. Both evict their pods.
  safety: The device plugin is safe to add. A new AMI type means a new node group.
  confirm: ls /dev/neuron*
  proof: No such file means that the driver is missing. If devices are listed, it is the plugin.
  links:
    - {title: The AL2023 EKS AMI, url: "https://github.com/awslabs/amazon-eks-ami/blob/main/doc/usage/al2023.md"}
  examples:
    match:
      - our inf2 eks node is ready but neuron is not advertised
    described_as:
      - inferentia pods stay pending although the node is there
      - >-
        Our inf2 machines are Ready but don't list aws.amazon.com/neuron, so the model server can't
        be scheduled.
      - >-
        neuron-ls finds nothing in the pod on the Trainium node; we used the standard AMI.
      - >-
        Inferentia workers joined but advertise no accelerator cores and there is no device plugin
        pod on them.

- id: gpu-shared-request-too-large
  title: A pod asks for more than one time-sliced GPU
  match:
    - maximum request size for shared resources is 1
  outranks: [device-plugin-not-ready-for-pod]
  cause: >-
    The node shares its GPUs by time-slicing or MPS, and the device plugin refuses requests above one,
    since more replicas give no more compute.
  fix: >-
    Request `nvidia.com/gpu: 1`, or run the pod on nodes that do not share GPUs. With time-slicing,
    `failRequestsGreaterThanOne: false` allows larger requests.
  confirm: kubectl describe node {node}
  proof: >-
    The label `nvidia.com/gpu.replicas` is above 1, or the node offers more GPUs than the instance
    has.
  links:
    - {title: The NVIDIA device plugin, url: "https://github.com/NVIDIA/k8s-device-plugin"}
  examples:
    match:
      - "Allocate failed due to rpc error: code = Unknown desc = request for 'nvidia.com/gpu: 4' too large: maximum request size for shared resources is 1"
    described_as:
      - Since we turned on GPU sharing, jobs that want two cards are rejected by the node while single-card jobs run.

- id: gpu-mig-configuration-invalid
  title: The GPUs' MIG layout does not fit the device plugin's strategy
  match:
    - at least one device with migEnabled true was not configured correctly
    - all devices on the node must be configured with the same migEnabled value
    - more than one MIG device type present on node
    - text: invalid MIG configuration
      when: {about_eks: true}
  cause: >-
    MIG mode is on, but a GPU has no partitions, or the GPUs differ while the plugin's `single`
    strategy needs them all alike. The plugin exits and the node advertises no GPUs.
  fix: >-
    Create the same MIG profile on every GPU, or set `migStrategy` to `mixed`, then restart the
    plugin. Partitions do not survive a reboot, so create them at each boot.
  risk: Repartitioning a GPU needs the pods on it to stop.
  confirm: nvidia-smi -L
  proof: Some GPUs list no MIG devices, or their profiles differ.
  links:
    - {title: The NVIDIA device plugin, url: "https://github.com/NVIDIA/k8s-device-plugin"}
  examples:
    match:
      - "error getting plugins: all devices on the node must be configured with the same migEnabled value"
    described_as:
      - We split the A100s on a p4d into slices, and now the device plugin crashes and the node shows no GPUs.

- id: efa-traffic-not-flowing
  title: NCCL cannot use EFA between the nodes
  match:
    - text: "NET/OFI {Unable to insert remote address into address vector|Only EFA provider is supported|Could not find any optimal provider|Unable to find a protocol that worked}"
      also: ["{eks|kubernetes|pod|mpijob|pytorchjob}"]
      confidence: medium
  cause: >-
    Either the pod has no EFA device (the instance type or launch template has no EFA interface, or
    the pod does not request one), or the security group does not pass EFA traffic, which is not IP
    and matches no CIDR rule.
  fix: >-
    Give the security group inbound and outbound rules for all traffic that name the group itself.
    Launch the nodes with EFA interfaces in one zone, run the EFA device plugin, and request
    `vpc.amazonaws.com/efa` in the pod.
  risk: >-
    Adding EFA interfaces or changing the zone replaces the nodes, and the rules open every port
    between the group's members.
  confirm: >-
    kubectl exec <pod> -- fi_info -p efa
  proof: >-
    `fi_getinfo: -61` means that the pod has no EFA device. If it lists providers, suspect the
    security group.
  links:
    - {title: "Security group rules for EFA", url: "https://github.com/aws/aws-ofi-nccl/issues/663"}
  examples:
    match:
      - >-
        EKS p5 worker: NCCL WARN NET/OFI Unable to insert remote address into address vector for
        device 0
    described_as:
      - >-
        Training on one p4d works, but across two nodes the all-reduce hangs or NCCL falls back to
        slow sockets instead of EFA.

- id: gpu-cdi-device-unresolvable
  title: The node has no CDI specification for the GPU that the pod asks for
  match:
    - text: unresolvable CDI devices ... nvidia.com/gpu
      when: {about_eks: true}
      confidence: medium
  cause: >-
    The runtime injects GPUs from the Container Device Interface (CDI) files in `/etc/cdi` and
    `/var/run/cdi`, and none lists this device. The file was not generated because the driver was not
    ready or the node has no GPU, or the device plugin and the container toolkit name devices
    differently, as when the GPU Operator's toolkit runs beside the AMI's.
  fix: >-
    Check `nvidia-smi -L` and `nvidia-ctk cdi list` on the node. Regenerate the file with `nvidia-ctk
    cdi generate --output=/etc/cdi/nvidia.yaml`, or restart the device plugin or toolkit pod that
    writes it. On the EKS NVIDIA AMIs, turn off the GPU Operator's driver and toolkit.
  risk: >-
    Turning off the operator's driver and toolkit takes the GPUs from any node that relies on them.
  confirm: nvidia-ctk cdi list
  proof: The device that the error names is not listed.
  links:
    - {title: A CDI specification lacks the device, url: "https://github.com/NVIDIA/nvidia-container-toolkit/issues/1239"}
  examples:
    match:
      - "kubelet  Error: failed to inject CDI devices: unresolvable CDI devices management.nvidia.com/gpu=all"
