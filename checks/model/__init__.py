"""What is known of a cluster. Sources fill it, and judges read it."""
