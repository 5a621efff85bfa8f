"""Why Karpenter or Auto Mode adds no node."""
