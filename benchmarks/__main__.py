"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all of them."""

import sys
from importlib import import_module

BENCHMARKS = (
    "engine",
    "cli",
    "assistant",
    "conversation",
    "slack_load",
    "digest",
    "live_checks",
    "large_cluster",
    "preflight",
)

for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"no benchmark {name}; there are {', '.join(BENCHMARKS)}")
    print(f"== {name}", flush=True)
    import_module(f"benchmarks.{name}").main()
