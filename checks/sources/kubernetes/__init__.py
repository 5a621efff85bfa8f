"""Kubernetes as a source. One `mapper` serves what `kubectl` printed and what is read `live`."""
