"""What Cluster API and its AWS provider refuse, or cannot bring up."""

from checks.judge.tools.capa import groups, manifests, subnets

IN_ORDER = (manifests, groups, subnets)
