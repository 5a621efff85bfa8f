"""What a pool launches, whether EC2 can launch it, and whether it suits the cluster."""
