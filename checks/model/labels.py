"""The keys of a node's labels that both the sources and the judges go by."""

ARCH, OS = "kubernetes.io/arch", "kubernetes.io/os"
TYPE, ZONE = "node.kubernetes.io/instance-type", "topology.kubernetes.io/zone"
NODE_POOL, CAPACITY = "karpenter.sh/nodepool", "karpenter.sh/capacity-type"
NODE_GROUP, COMPUTE = "eks.amazonaws.com/nodegroup", "eks.amazonaws.com/compute-type"
