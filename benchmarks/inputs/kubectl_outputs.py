"""kubectl's output, each kind with as many rows as its limits allow."""

import json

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
