"""The network plugins (CNIs) that nodefail knows."""

# Each plugin by its DaemonSet. The first that runs gives out the addresses: Cilium and Calico
# also run beside the VPC CNI.
CNIS = {
    "aws-node": "vpc-cni",
    "cilium": "cilium",
    "calico-node": "calico",
    "kube-flannel-ds": "flannel",
    "weave-net": "weave",
    "antrea-agent": "antrea",
    "canal": "flannel",
    "kube-router": "kube-router",
    "kube-ovn-cni": "kube-ovn",
    "kindnet": "kindnet",
}
# Finds a plugin other than the VPC CNI in a name or a config. Tigera's operator installs Calico.
OTHER_CNIS = "|".join(sorted({*CNIS.values(), "tigera"} - {"vpc-cni"}))
