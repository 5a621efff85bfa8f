"""Karpenter's objects, waiting pods and leaving nodes, each with only what its case needs."""

from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import ago, condition, made
from tests.checks.kubernetes.live.node_objects import labelled

ARCH, ZONE, POOL = "kubernetes.io/arch", "topology.kubernetes.io/zone", "karpenter.sh/nodepool"
ROLE = "arn:aws:iam::111122223333:role"
FULL = "0/1 nodes are available: 1 Insufficient cpu."
PROTECTED = {"annotations": {"karpenter.sh/do-not-disrupt": "true"}}
AUTO_MODE = {"nodeClassRef": {"group": "eks.amazonaws.com", "kind": "NodeClass", "name": "default"}}


def changed(each, **parts):
    """With these keys set in its metadata, spec or status."""
    return each | {part: each.get(part, {}) | keys for part, keys in parts.items()}


def requires(key, *values):
    return {"key": key, "operator": "In", "values": list(values)}


def pool(*conditions, name="main", used="4", **template):
    found = api.node_pool(name, used, **template)
    return changed(found, status={"conditions": list(conditions)}) if conditions else found


def classless(name="main", **template):
    unmet = (condition(each, "False", "NodeClassNotFound") for each in ("NodeClassReady", "Ready"))
    return pool(*unmet, name=name, **template)


def broken_class(name="default", part="Subnets"):
    return api.node_class(name, condition(f"{part}Ready", "False", f"{part}NotFound", "No match"))


def of_auto_mode(node_class):
    return node_class | {"apiVersion": "eks.amazonaws.com/v1", "kind": "NodeClass"}


def claim(stage, minutes=8, reason="NodeNotFound", message="", type_="m6i.large"):
    """Stuck at that stage. The server has only just made it, and its conditions tell its age."""
    stages = ["Launched", "Registered", "Initialized", "Ready"]
    done = [condition(each, "True", minutes=minutes) for each in stages[: stages.index(stage)]]
    rest = [condition(each, "Unknown", reason, message, minutes) for each in stages[len(done) :]]
    labels = {POOL: "main", "node.kubernetes.io/instance-type": type_}
    status = {"conditions": done + rest}
    return changed(api.node_claim("main-x7k2p", 0), metadata={"labels": labels}, status=status)


def working_claim(*conditions, deleted=None):
    meta = {"labels": {POOL: "main"}} | terminating(deleted)
    status = {"conditions": [condition("Ready", "True"), *conditions], "nodeName": api.host(1)}
    return made("karpenter.sh/v1", "NodeClaim", "main-b4n9z", meta=meta, spec={}, status=status)


def terminating(minutes, finalizer="karpenter.sh/termination"):
    return {} if minutes is None else {"deletionTimestamp": ago(minutes), "finalizers": [finalizer]}


def waiting(name="shop/web-0", why=FULL, minutes=20, requests=None, **spec):
    """The server has only just made it, and its condition tells how long it has waited."""
    found = api.pod(name, why=why, minutes=minutes, **spec)
    found["spec"]["containers"][0]["resources"] = dict.fromkeys(("requests", "limits"), requests)
    return changed(found, metadata={"creationTimestamp": ago(0)})


def cordoned(minutes=40):
    taint = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}
    spec = {"unschedulable": True, "taints": [taint | {"timeAdded": ago(minutes)}]}
    return [api.node(1, spec=spec), api.node(2)]


def draining(minutes=40):
    taints = [{"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}]
    node = changed(
        labelled(api.node(1, spec={"taints": taints}), {POOL: "main"}),
        metadata=terminating(minutes),
    )
    drained = condition("Drained", "Unknown", "Draining", minutes=minutes)
    return [node, working_claim(drained, deleted=minutes)]


def drifted(minutes):
    return [api.node(1), working_claim(condition("Drifted", "True", "AMIDrift", minutes=minutes))]


def app(name="db", on=1, meta=None, **rest):
    return api.pod(f"shop/{name}-0", on, meta={"labels": {"app": name}, **(meta or {})}, **rest)


def owned_by(kind, name):
    return {"ownerReferences": [{"apiVersion": "apps/v1", "kind": kind, "name": name, "uid": "1"}]}


def closed(name="db"):
    return api.budget(f"shop/{name}", "db", 0)


def tied_to(zone):
    """A waiting pod, and its volume in that zone."""
    claimed = changed(
        api.volume_claim("shop/data", "gp3"), spec={"volumeName": "pv-1"}, status={"phase": "Bound"}
    )
    mounts = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return [waiting(volumes=mounts), claimed, api.volume("pv-1", "data", zone)]


def unbound(storage_class):
    why = "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims."
    mounts = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return [waiting(why=why, volumes=mounts), api.volume_claim("shop/data", storage_class)]


def auth(text):
    return made("v1", "ConfigMap", "kube-system/aws-auth", data={"mapRoles": text})


def account(role):
    meta = {"annotations": {"eks.amazonaws.com/role-arn": role}}
    return made("v1", "ServiceAccount", "shop/web", meta=meta)
