"""The danger in what a plan does to resources that exist."""

from checks.judge.tools.plan import access, clusters, network

IN_ORDER = (clusters, access, network)
