"""What belongs to the cluster as a whole: its add-ons and its Kubernetes version."""
