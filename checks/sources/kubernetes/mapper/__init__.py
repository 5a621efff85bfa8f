"""API objects as the model. It copies only what it names: no environment and no arguments."""

from collections.abc import Callable
from dataclasses import dataclass

from checks.model import kubernetes as model
from checks.sources.kubernetes.fields import Fields
from checks.sources.kubernetes.mapper.aws_auth import read_aws_auth
from checks.sources.kubernetes.mapper.cluster import (
    endpoint_slice_of,
    endpoints_of,
    node_of,
    service_account_of,
    signing_request_of,
    volume_claim_of,
    volume_of,
    webhooks_of,
)
from checks.sources.kubernetes.mapper.common import metadata
from checks.sources.kubernetes.mapper.karpenter import node_claim_of, node_class_of, node_pool_of
from checks.sources.kubernetes.mapper.workloads import budget_of, pod_of, workload_reader


@dataclass(frozen=True)
class Kind:
    field: str  # of model.Kubernetes
    read: Callable[[Fields], model.Object]
    is_namespaced: bool = False


def _bare(o: Fields) -> model.Object:
    return model.Object(**metadata(o))


_DAEMON_SET = ("desiredNumberScheduled", "currentNumberScheduled", "numberReady")
_DEPLOYMENT = ("spec.replicas", "status.replicas", "status.readyReplicas")
KINDS = {
    "Node": Kind("nodes", node_of),
    "Pod": Kind("pods", pod_of, True),
    "DaemonSet": Kind("daemon_sets", workload_reader(*(f"status.{x}" for x in _DAEMON_SET)), True),
    "Deployment": Kind("deployments", workload_reader(*_DEPLOYMENT), True),
    "PodDisruptionBudget": Kind("budgets", budget_of, True),
    "CertificateSigningRequest": Kind("signing_requests", signing_request_of),
    "ConfigMap": Kind("aws_auth", lambda o: model.AwsAuth(**metadata(o), **read_aws_auth(o)), True),
    "MutatingWebhookConfiguration": Kind("webhooks", webhooks_of),
    "ValidatingWebhookConfiguration": Kind("webhooks", webhooks_of),
    "Endpoints": Kind("endpoints", endpoints_of, True),
    "EndpointSlice": Kind("endpoints", endpoint_slice_of, True),
    "NodePool": Kind("node_pools", node_pool_of),
    "NodeClaim": Kind("node_claims", node_claim_of),
    "EC2NodeClass": Kind("node_classes", node_class_of),
    "NodeClass": Kind("node_classes", node_class_of),
    "PersistentVolume": Kind("volumes", volume_of),
    "PersistentVolumeClaim": Kind("volume_claims", volume_claim_of, True),
    "StorageClass": Kind("storage_classes", _bare),
    "ENIConfig": Kind("eni_configs", _bare),
    "ServiceAccount": Kind("service_accounts", service_account_of, True),
}
# A pasted Namespace is left to the signatures.
LIVE_KINDS = KINDS | {"Namespace": Kind("namespaces", _bare)}
