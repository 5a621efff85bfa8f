"""API objects as the controllers of an EKS cluster would have left them."""

import base64
import subprocess
from datetime import UTC, datetime, timedelta
from itertools import count

DAY = 24 * 60
NO_CNI = "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
_numbers = count()


def ago(minutes):
    return (datetime.now(UTC) - timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%SZ")


def made(version, kind, name, minutes=DAY, meta=None, **rest):
    namespace, _, name = name.rpartition("/")
    metadata = {"name": name, "uid": name, "creationTimestamp": ago(minutes), **(meta or {})}
    metadata |= {"namespace": namespace} if namespace else {}
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **rest}


def condition(type_, status, reason="", message="", minutes=20):
    times = {"lastTransitionTime": ago(minutes)}
    return {"type": type_, "status": status, "reason": reason or type_, "message": message, **times}


def host(number):
    return f"ip-10-0-1-{number}.ec2.internal"


def node(
    number,
    *conditions,
    minutes=DAY,
    type_="m6i.large",
    version="v1.34.1-eks-113cf36",
    spec=None,
    **allocatable,
):
    healthy = [
        condition(f"{each}Pressure", "False", minutes=minutes) for each in ("Memory", "Disk", "PID")
    ]
    by_type = {
        c["type"]: c for c in (*healthy, condition("Ready", "True", minutes=minutes), *conditions)
    }
    labels = {
        "node.kubernetes.io/instance-type": type_,
        "topology.kubernetes.io/zone": "us-east-1a",
    }
    resources = {"cpu": "1930m", "memory": "7Gi", "pods": "29", **allocatable}
    status = {
        "conditions": [each | {"lastHeartbeatTime": ago(0)} for each in by_type.values()],
        "capacity": resources,
        "allocatable": resources,
        "nodeInfo": {
            "kubeletVersion": version,
            "osImage": "Amazon Linux 2023.9.20251110",
            "kernelVersion": "6.12.53-69.119.amzn2023.x86_64",
            "containerRuntimeVersion": "containerd://2.1.4",
        },
    }
    return made(
        "v1", "Node", host(number), minutes, {"labels": labels}, spec=spec or {}, status=status
    )


def _pod_spec(**rest):
    container = {"name": "main", "image": "registry.example/app:1", "args": ["--sesame"]}
    return {"containers": [container | {"env": [{"name": "DOOR", "value": "sesame"}]}], **rest}


def pod(name, on=None, waiting="", restarts=0, minutes=60, meta=None, why="", **spec):
    state = (
        {"waiting": {"reason": waiting}} if waiting else {"running": {"startedAt": ago(minutes)}}
    )
    container = {"name": "main", "ready": not waiting, "restartCount": restarts, "state": state}
    status = {
        "phase": "Pending",
        "conditions": [condition("PodScheduled", "False", "Unschedulable", why, minutes)],
    }
    if on:
        spec["nodeName"] = host(on)
        conditions = [
            condition("Ready", str(not waiting), minutes=minutes),
            condition("PodScheduled", "True", minutes=minutes),
        ]
        status = {
            "phase": "Running",
            "startTime": ago(minutes),
            "conditions": conditions,
            "containerStatuses": [container],
        }
    return made("v1", "Pod", name, minutes, meta, spec=_pod_spec(**spec), status=status)


def daemon_set(name, desired, **spec):
    labels = {"app": "agent"}
    template = {"metadata": {"labels": labels}, "spec": _pod_spec(**spec)}
    counts = ("desiredNumberScheduled", "currentNumberScheduled", "numberReady", "numberAvailable")
    spec = {"selector": {"matchLabels": labels}, "template": template}
    return made("apps/v1", "DaemonSet", name, spec=spec, status=dict.fromkeys(counts, desired))


def event(about, reason, message, minutes, type_="Warning"):
    meta = about["metadata"]
    involved = {"kind": about["kind"]} | {k: meta.get(k, "") for k in ("name", "namespace", "uid")}
    name = f"{meta.get('namespace', 'default')}/{meta['name']}.{next(_numbers):x}"
    times = {"firstTimestamp": ago(minutes + 5), "lastTimestamp": ago(minutes), "count": 3}
    fields = {
        "type": type_,
        "reason": reason,
        "message": message,
        "source": {"component": "kubelet"},
    }
    return made("v1", "Event", name, minutes, involvedObject=involved, **times, **fields)


def budget(name, app, allowed):
    spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
    status = {
        "disruptionsAllowed": allowed,
        "currentHealthy": 1,
        "desiredHealthy": 1,
        "expectedPods": 1,
    }
    return made("policy/v1", "PodDisruptionBudget", name, spec=spec, status=status)


def signing_request(name, number):
    user = f"system:node:{host(number)}"
    command = f"openssl req -new -newkey ed25519 -nodes -keyout /dev/null -subj /CN={user}"
    request = subprocess.run(command.split(), capture_output=True, check=True).stdout
    spec = {
        "signerName": "kubernetes.io/kubelet-serving",
        "usages": ["server auth"],
        "username": user,
    }
    spec["request"] = base64.b64encode(request).decode()
    return made("certificates.k8s.io/v1", "CertificateSigningRequest", name, 30, spec=spec)


def aws_auth(*arns):
    entry = "- rolearn: {}\n  username: system:node:{{{{EC2PrivateDNSName}}}}\n  groups:\n  - system:bootstrappers\n  - system:nodes\n"
    return made(
        "v1",
        "ConfigMap",
        "kube-system/aws-auth",
        data={"mapRoles": "".join(map(entry.format, arns))},
    )


def webhook(name, policy):
    rule = {
        "apiGroups": [""],
        "apiVersions": ["v1"],
        "operations": ["CREATE"],
        "resources": ["pods"],
    }
    hook = {"name": f"pods.{name}.example.com", "failurePolicy": policy, "rules": [rule]}
    hook |= {"sideEffects": "None", "admissionReviewVersions": ["v1"]}
    hook["clientConfig"] = {"service": {"namespace": "shop", "name": name}}
    return made(
        "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", name, webhooks=[hook]
    )


def endpoint_slice(service, is_ready):
    endpoints = [{"addresses": ["10.0.1.77"], "conditions": {"ready": is_ready}}]
    meta = {"labels": {"kubernetes.io/service-name": service}}
    return made(
        "discovery.k8s.io/v1",
        "EndpointSlice",
        f"shop/{service}-x7k2p",
        meta=meta,
        addressType="IPv4",
        endpoints=endpoints,
    )


def node_pool(name, used="4", **template):
    requirements = [
        {"key": "kubernetes.io/arch", "operator": "In", "values": ["amd64"]},
        {"key": "karpenter.sh/capacity-type", "operator": "In", "values": ["spot", "on-demand"]},
    ]
    template = {"nodeClassRef": {"name": "default"}, "requirements": requirements, **template}
    status = {"conditions": [condition("Ready", "True")], "resources": {"cpu": used, "nodes": "2"}}
    spec = {"limits": {"cpu": "16"}, "template": {"spec": template}}
    return made("karpenter.sh/v1", "NodePool", name, spec=spec, status=status)


def node_claim(name, minutes):
    labels = {
        "node.kubernetes.io/instance-type": "m6i.large",
        "karpenter.sh/capacity-type": "spot",
        "topology.kubernetes.io/zone": "us-east-1a",
    }
    conditions = [
        condition("Launched", "True", minutes=minutes),
        condition(
            "Registered", "Unknown", "NodeNotFound", "Node not registered with cluster", minutes
        ),
        condition("Ready", "Unknown", "ReconcilingDependents", "Registered=Unknown", minutes),
    ]
    status = {"conditions": conditions, "providerID": "aws:///us-east-1a/i-0123456789abcdef0"}
    return made(
        "karpenter.sh/v1",
        "NodeClaim",
        name,
        minutes,
        {"labels": labels},
        spec={"nodeClassRef": {"name": "default"}},
        status=status,
    )


def node_class(name, *conditions):
    ready = condition("Ready", str(not conditions))
    return made(
        "karpenter.k8s.aws/v1",
        "EC2NodeClass",
        name,
        spec={"role": "nodes"},
        status={"conditions": [*conditions, ready]},
    )


def volume(name, claim, zone):
    term = {
        "matchExpressions": [
            {"key": "topology.kubernetes.io/zone", "operator": "In", "values": [zone]}
        ]
    }
    spec = {"capacity": {"storage": "8Gi"}, "accessModes": ["ReadWriteOnce"]}
    spec["csi"] = {"driver": "ebs.csi.aws.com", "volumeHandle": "vol-0123456789abcdef0"}
    spec["claimRef"] = {"namespace": "shop", "name": claim}
    spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [term]}}
    return made("v1", "PersistentVolume", name, spec=spec, status={"phase": "Bound"})


def volume_claim(name, storage_class):
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "8Gi"}}}
    spec["storageClassName"] = storage_class
    return made("v1", "PersistentVolumeClaim", name, spec=spec, status={"phase": "Pending"})
