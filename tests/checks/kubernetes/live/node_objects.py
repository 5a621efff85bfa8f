"""Nodes and add-ons in the states that the judges of nodes tell apart."""

from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import DAY, NO_CNI, ago, condition, event, host, node, pod

ARCH, ZONE = "kubernetes.io/arch", "topology.kubernetes.io/zone"
EVERY_TAINT = [{"operator": "Exists"}]


def labelled(each, labels):
    each["metadata"]["labels"] = each["metadata"].get("labels", {}) | labels
    return each


def restored(objects):
    """With the time of creation that a server gives to what it is handed now."""
    return [
        each | {"metadata": each["metadata"] | {"creationTimestamp": ago(0)}} for each in objects
    ]


def taints(*keys):
    return {"taints": [{"key": key, "effect": "NoSchedule"} for key in keys]}


def unready(number, why=NO_CNI, for_=30, minutes=None, **rest):
    state = condition("Ready", "False", "KubeletNotReady", why, for_)
    return node(number, state, minutes=minutes or for_, **rest)


def silent(number, for_=30, **rest):
    types = ("Ready", "MemoryPressure", "DiskPressure", "PIDPressure")
    why = ("Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status.", for_)
    return node(number, *(condition(each, *why) for each in types), **rest)


def agent(name, on, waiting="", restarts=0, **rest):
    return pod(f"kube-system/{name}-b7c4{on}", on, waiting, restarts, **rest)


def crashing(name, on, **rest):
    return agent(name, on, "CrashLoopBackOff", 9, **rest)


def marked_unready(each, minutes=20):
    each["status"]["conditions"][0] = condition("Ready", "False", minutes=minutes)
    return each


def daemons(name, desired, created=None, **spec):
    each = api.daemon_set(f"kube-system/{name}", desired, **{"tolerations": EVERY_TAINT} | spec)
    if created is not None:
        each["status"] |= {"currentNumberScheduled": created, "numberReady": created}
    return each


def deployment(name, replicas):
    spec = api.daemon_set(name, 0)["spec"] | {"replicas": replicas}
    status = {"replicas": replicas, "readyReplicas": replicas}
    return api.made("apps/v1", "Deployment", f"kube-system/{name}", spec=spec, status=status)


def network(*numbers):
    names = ("aws-node", "kube-proxy")
    pods = [agent(name, number) for name in names for number in numbers]
    return [*(daemons(name, len(numbers)) for name in names), *pods]


def with_image(each, image):
    each["spec"].get("template", each)["spec"]["containers"][0]["image"] = image
    return each


def told(about, reason, message, minutes=1):
    return [about, event(about, reason, message, minutes)]


def dead_hook(resource="pods", group="", operation="CREATE", policy="Fail", **fields):
    configuration = api.webhook("guard", policy)
    (hook,) = configuration["webhooks"]
    hook["rules"][0] |= {"apiGroups": [group], "resources": [resource], "operations": [operation]}
    hook |= fields
    return [node(1), configuration, api.endpoint_slice("guard", is_ready=False)]


def selector(key, operator, *values):
    return {"matchExpressions": [{"key": key, "operator": operator, "values": [*values]}]}


def request(number, minutes=30, name="csr-x7k2p", user=None, is_issued=False):
    each = api.signing_request(name, number)
    each["metadata"]["creationTimestamp"] = ago(minutes)
    each["spec"]["username"] = user or f"system:node:{host(number)}"
    issued = {"conditions": [condition("Approved", "True")], "certificate": "YQ=="}
    return each | {"status": issued if is_issued else {}}


def eni_config(zone):
    return api.made("crd.k8s.amazonaws.com/v1alpha1", "ENIConfig", zone, DAY)


def creating(name, on, minutes=30):
    each = pod(name, on, "ContainerCreating", minutes=minutes)
    each["status"]["phase"] = "Pending"
    each["status"]["conditions"] += [
        condition("PodReadyToStartContainers", "False", "", "", minutes)
    ]
    return each


def unpulled(name, on, error):
    each = pod(name, on, "ImagePullBackOff")
    each["status"]["phase"] = "Pending"
    return told(each, "Failed", f"Failed to pull image {error}")
