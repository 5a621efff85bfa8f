"""Who may join as a node, and which role a pod gets."""
