"""What the benchmarks are given, made from seeds."""
