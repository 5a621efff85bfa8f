"""The IAM roles of the nodes, the cluster and its pods, and how the cluster admits them."""
