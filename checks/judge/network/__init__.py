"""The ways between the nodes, the control plane and AWS."""
