"""The nodes themselves: their conditions, their readiness, their room and their kubelets."""
