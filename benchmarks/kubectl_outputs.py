"""`nodefail diagnose` on kubectl's output at the limits: CPU time and peak memory."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.checks.kubernetes import api_objects as api


def table(kind, header, row, count):
    rows = "".join(row.format(number, number // 10) + "\n" for number in range(count))
    return f"$ kubectl get {kind}\n{header}\n{rows}"


def nodes(state, count):
    return table("nodes", "NAME  STATUS  ROLES  AGE  VERSION", f"n{{}}  {state} - 9d v1.34", count)


def pods(count):
    header = "NAME  READY  STATUS  RESTARTS  AGE  IP  NODE"
    return table("pods -n shop", header, "a{}-0  1/1 Running 0 9d - n{}", count)


def drain(count):
    header = "NAME  MIN AVAILABLE  MAX UNAVAILABLE  ALLOWED DISRUPTIONS  AGE"
    budgets = table("pdb -n shop", header, "a{}  1 N/A 0 9d", count // 10)
    return nodes("Ready,SchedulingDisabled", count // 10) + pods(count) + budgets


def node_list(count):
    return json.dumps({"kind": "List", "items": [*map(api.node, range(count))]}, indent=4)


OUTPUTS = {
    "rows of pods": (pods, 260_000),
    "rows of NotReady nodes": (lambda count: nodes("NotReady", count), 290_000),
    "pods in a drain, with budgets": (drain, 10_000),
    "nodes as JSON": (node_list, 3700),
}


def measure(text):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "output.txt")).write_text(text)
        command = [sys.executable, "-m", "bot", "diagnose", "--json", str(file)]
        usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    measure(pods(1))  # compiles the rules
    for name, (make, most) in OUTPUTS.items():
        for count in (most // 10, most):
            seconds, megabytes = measure(text := make(count))
            size = f"{count:,} {name} ({len(text) / 1e6:.1f} MB)"
            print(f"{size:52}{seconds:6.1f} s{megabytes:6.0f} MB", flush=True)


if __name__ == "__main__":
    main()
