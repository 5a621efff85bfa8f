"""A description as the parts of API objects that it shows."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from checks.model.gap import Json
from checks.sources.kubernetes.fields import duration
from checks.sources.kubernetes.kubectl.command import Command
from checks.sources.kubernetes.kubectl.printed import NOTHING, pairs, shaped, signing_status
from checks.sources.kubernetes.kubectl.sections import Section, conditions, events, nested, taints

Sections = dict[str, Section]
_EMPTY = Section("")
_TELLING = (
    (
        "Node",
        {"Roles", "Taints", "Unschedulable", "Allocatable", "System Info", "Allocated resources"},
    ),
    ("DaemonSet", {"Desired Number of Nodes Scheduled", "Node-Selector"}),
    ("Deployment", {"StrategyType"}),
    ("Pod", {"Node", "Containers", "QoS Class", "Controlled By", "Node-Selectors"}),
    ("PodDisruptionBudget", {"Min available", "Max unavailable"}),
    ("CertificateSigningRequest", {"Requesting User"}),
    ("ConfigMap", {"Data"}),
    ("Endpoints", {"Subsets"}),
    ("EndpointSlice", {"AddressType"}),
    ("PersistentVolume", {"Claim"}),
    ("PersistentVolumeClaim", {"Volume", "Used By"}),
    ("StorageClass", {"IsDefaultClass"}),
    ("ServiceAccount", {"Image pull secrets"}),
)
_HINTS = (
    (
        "Pod",
        r"\b(?:PodScheduled|FailedScheduling|Scheduled|Pull(?:ing|ed)|BackOff|\w+PodSandBox)\b",
    ),
    ("NodeClaim", r"[Tt]ype'?: +'?(?:Launched|Registered)\b"),
    ("EC2NodeClass", r"\b(?:Subnets|AMIs|SecurityGroups)Ready\b"),
    ("NodePool", r"\bNodeClassReady\b"),
    ("Node", r"\b(?:Kubelet[A-Z]|NodeStatus|Node(?:Not)?Ready|NodeHas)"),
)


def objects_shown(s: Sections, command: Command) -> Iterator[Json]:
    """The one that is described, then the pods of a node, and the events."""
    kind = _kind(s, command)
    is_one_line = len(s) < 2 and not any(each.lines for each in s.values())
    if not kind or (is_one_line and "Taints" not in s):
        return
    name = _value(s, "Name") or (command.name if kind == command.kind else "")
    if set(s) != {"Events"}:
        yield shaped(kind, _metadata(s, name) | _READERS.get(kind, _custom)(s))
        yield from _pods_on(name, s)
    about = {"kind": kind, "name": name, "namespace": _value(s, "Namespace")}
    yield from events(s.get("Events", _EMPTY), about)


def _metadata(s: Sections, name: str) -> dict[str, Any]:
    annotations = (line.partition(": ") for line in s.get("Annotations", _EMPTY).values)
    return {
        "metadata": nested(s["Metadata"]) if s.get("Metadata", _EMPTY).lines else None,
        "metadata.name": name,
        "metadata.namespace": _value(s, "Namespace"),
        "metadata.creationTimestamp": _value(s, "CreationTimestamp"),
        "metadata.labels": _pairs(s, "Labels"),
        "metadata.annotations": {k: v for k, _, v in annotations} if "Annotations" in s else None,
    }


def _kind(s: Sections, command: Command) -> str:
    if told := _value(s, "Kind") or next((k for k, keys in _TELLING if not keys.isdisjoint(s)), ""):
        return told
    text = "\n".join(line for section in s.values() for line in section.lines)
    return command.kind or ("" if "Name" in s and "Conditions" not in s else kind_hinted(text))


def kind_hinted(text: str) -> str:
    """Of a fragment, by a word that only one kind's conditions or events hold."""
    return next((kind for kind, hint in _HINTS if re.search(hint, text)), "")


def _value(s: Sections, key: str) -> str | None:
    return None if key not in s else "" if s[key].value in NOTHING else s[key].value


def _pairs(s: Sections, key: str) -> dict[str, str] | None:
    return pairs(" ".join(s[key].values)) if key in s else None


def _flat(section: Section) -> dict[str, str]:
    return {key: child.value for key, child in section.children()}


def _number(pattern: str, text: str | None) -> str | None:
    found = re.search(pattern, text or "")
    return found[1] if found else None


def _custom(s: Sections) -> dict[str, Any]:
    parts = {
        key.lower(): nested(s[key], key.lower())
        for key in ("Spec", "Status", "Webhooks")
        if key in s
    }
    if "Conditions" in s:
        parts["status.conditions"] = nested(s["Conditions"], "conditions")
    return parts | {"printed.isWhole": {"Name", "Spec", "Status"} <= set(s) or None}


def _node(s: Sections) -> dict[str, Any]:
    info, used = s.get("System Info", _EMPTY), "\n".join(s.get("Allocated resources", _EMPTY).lines)
    return {
        "spec.taints": taints(s["Taints"].values) if "Taints" in s else None,
        "spec.unschedulable": s["Unschedulable"].value == "true" if "Unschedulable" in s else None,
        "spec.providerID": _value(s, "ProviderID"),
        "status.conditions": conditions(s.get("Conditions", _EMPTY)),
        "status.allocatable": _resources(s.get("Allocatable", _EMPTY)),
        "status.capacity": _resources(s.get("Capacity", _EMPTY)),
        "status.nodeInfo.kubeletVersion": info["Kubelet Version"].value,
        "status.nodeInfo.osImage": info["OS Image"].value,
        "printed.renewTime": s.get("Lease", _EMPTY)["RenewTime"].value,
        "printed.pods": _number(r"\((\d+) in total", _value(s, "Non-terminated Pods")),
        "printed.memoryLimits": _number(r"memory +\S+ \(\d+%\) +\S+ \((\d+)%", used),
        "printed.requested": dict(re.findall(r"(cpu|memory) +\S+ \((\d{1,4})%", used)),
    }


def _resources(section: Section) -> dict[str, str]:
    """Nothing, if the list stops before `pods`: a device would come just before that."""
    found = _flat(section)
    return found if "pods" in found else {}


def _pods_on(node: str, s: Sections) -> Iterator[Json]:
    for words in map(str.split, s.get("Non-terminated Pods", _EMPTY).lines):
        if len(words) > 3 and words[3].startswith("("):
            meta = {"namespace": words[0], "name": words[1]}
            meta_age = meta | {"creationTimestamp": duration(words[-1])}
            yield {"kind": "Pod", "metadata": meta_age, "spec": {"nodeName": node}}


def _state(section: Section) -> Json:
    details = {"reason": section["Reason"].value, "message": " ".join(section["Message"].values)}
    times = {"startedAt": section["Started"].value, "finishedAt": section["Finished"].value}
    return {section.value.lower(): details | times}


def _statuses(containers: Section) -> list[Json]:
    return [
        {
            "state": _state(container["State"]),
            "lastState": _state(container["Last State"]),
            "restartCount": container["Restart Count"].value,
        }
        for _, container in containers.children()
    ]


def _pod_spec(s: Sections) -> Json:
    containers = [
        {"image": each["Image"].value, "resources": {"requests": _flat(each["Requests"])}}
        for _, each in s.get("Containers", _EMPTY).children()
    ]
    claims = [
        {"persistentVolumeClaim": {"claimName": volume["ClaimName"].value}}
        for _, volume in s.get("Volumes", _EMPTY).children()
    ]
    return {
        "containers": containers,
        "volumes": claims if "Volumes" in s else None,
        "nodeSelector": _pairs(s, "Node-Selectors"),
        "tolerations": taints(s["Tolerations"].values) if "Tolerations" in s else None,
    }


def _pod(s: Sections) -> dict[str, Any]:
    status, node = _value(s, "Status") or "", _value(s, "Node")
    kind, _, owner = (_value(s, "Controlled By") or "").partition("/")
    lasts = _number(r"lasts (\w+)", status)
    return {
        "metadata.creationTimestamp": _value(s, "Start Time"),
        "metadata.deletionTimestamp": (duration(lasts) or "") if lasts else None,
        "metadata.ownerReferences": [{"kind": kind, "name": owner}] if owner else None,
        "spec": _pod_spec(s),
        "spec.terminationGracePeriodSeconds": _number(
            r"(\d+)s", _value(s, "Termination Grace Period")
        ),
        "spec.nodeName": node and node.partition("/")[0],
        "status.phase": status.partition(" ")[0],
        "status.reason": _value(s, "Reason"),
        "status.message": _value(s, "Message"),
        "status.conditions": conditions(s.get("Conditions", _EMPTY)),
        "status.initContainerStatuses": _statuses(s.get("Init Containers", _EMPTY)),
        "status.containerStatuses": _statuses(s.get("Containers", _EMPTY)),
    }


def _template(s: Sections) -> Json:
    return _pod_spec(dict(s.get("Pod Template", _EMPTY).children()))


def _daemon_set(s: Sections) -> dict[str, Any]:
    return {
        "spec.template.spec": _template(s),
        "spec.template.spec.nodeSelector": _pairs(s, "Node-Selector"),
        "status.desiredNumberScheduled": _value(s, "Desired Number of Nodes Scheduled"),
        "status.currentNumberScheduled": _value(s, "Current Number of Nodes Scheduled"),
        "status.numberReady": _value(s, "Number of Nodes Scheduled with Available Pods"),
    }


def _deployment(s: Sections) -> dict[str, Any]:
    replicas = _value(s, "Replicas")
    return {
        "spec.template.spec": _template(s),
        "spec.replicas": _number(r"(\d+) desired", replicas),
        "status.replicas": _number(r"(\d+) total", replicas),
        "status.readyReplicas": _number(r"(\d+) available", replicas),
    }


def _budget(s: Sections) -> dict[str, Any]:
    status = s.get("Status", _EMPTY)
    labels = _pairs(s, "Selector")
    return {
        "spec.minAvailable": _value(s, "Min available"),
        "spec.maxUnavailable": _value(s, "Max unavailable"),
        "spec.selector.matchLabels": labels or None,
        "status.disruptionsAllowed": status["Allowed disruptions"].value,
        "status.currentHealthy": status["Current"].value,
        "status.expectedPods": status["Total"].value,
    }


def _signing_request(s: Sections) -> dict[str, Any]:
    return {
        "spec.signerName": _value(s, "Signer"),
        "spec.username": _value(s, "Requesting User"),
        "status": signing_status(s["Status"].value) if "Status" in s else None,
    }


def _config_map(s: Sections) -> dict[str, Any]:
    text = "\n".join(s.get("Data", _EMPTY).lines).partition("\nBinaryData")[0]
    _, *parts = re.split(r"(?m)^(\w+):\n----$", text)
    data = {key: value[1:] for key, value in zip(parts[::2], parts[1::2], strict=True)}
    return {"data": data, "printed.isWhole": "Events" in s or None}


def _endpoints(s: Sections) -> dict[str, Any]:
    subsets = s.get("Subsets", _EMPTY).children()
    ready = [{"addresses": child.values} for key, child in subsets if key == "Addresses"]
    return {"subsets": ready if subsets or "Events" in s else None}


def _endpoint_slice(s: Sections) -> dict[str, Any]:
    states = re.findall(r"Ready: +(\S+)", "\n".join(s.get("Endpoints", _EMPTY).lines))
    endpoints = [{"conditions": {"ready": state != "false"}} for state in states]
    return {"endpoints": endpoints if "Endpoints" in s else None}


def _volume(s: Sections) -> dict[str, Any]:
    namespace, _, name = (_value(s, "Claim") or "").rpartition("/")
    text = "\n".join(s.get("Node Affinity", _EMPTY).lines)
    expressions = [
        {"key": key, "values": values.split(", ")}
        for key, values in re.findall(r" (\S+) in \[([^\]]*)\]", text)
    ]
    return {
        "spec.claimRef": {"namespace": namespace, "name": name},
        "spec.nodeAffinity.required.nodeSelectorTerms": [{"matchExpressions": expressions}],
    }


_READERS: dict[str, Callable[[Sections], dict[str, Any]]] = {
    "Event": lambda s: {
        "involvedObject": nested(s.get("Involved Object", _EMPTY)),
        "lastTimestamp": _value(s, "Last Timestamp"),
        **{key.lower(): _value(s, key) for key in ("Type", "Reason", "Message")},
    },
    "Node": _node,
    "Pod": _pod,
    "DaemonSet": _daemon_set,
    "Deployment": _deployment,
    "PodDisruptionBudget": _budget,
    "CertificateSigningRequest": _signing_request,
    "ConfigMap": _config_map,
    "Endpoints": _endpoints,
    "EndpointSlice": _endpoint_slice,
    "PersistentVolume": _volume,
    "PersistentVolumeClaim": lambda s: {
        "status.phase": _value(s, "Status"),
        "spec.volumeName": _value(s, "Volume"),
        "spec.storageClassName": _value(s, "StorageClass"),
    },
}
