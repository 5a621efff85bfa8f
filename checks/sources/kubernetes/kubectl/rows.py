"""A table's row as the part of an API object that it shows."""

import re
from collections.abc import Callable
from typing import Any

from checks.model.gap import Json
from checks.model.labels import ARCH, CAPACITY, COMPUTE, NODE_GROUP, NODE_POOL, OS, TYPE, ZONE
from checks.sources.kubernetes.fields import duration
from checks.sources.kubernetes.kubectl.command import Command, kind_named
from checks.sources.kubernetes.kubectl.printed import (
    NOTHING,
    event,
    pairs,
    put,
    shaped,
    signing_status,
)

_SIGNING = re.compile(r"Pending|Denied|Approved(?:,Issued|,Failed)?")  # or the cell was cut
Row = dict[str, str]  # by the column's title

# `-L` titles a column with the end of the label's key.
_LABELS = {
    "INSTANCE-TYPE": TYPE,
    "ZONE": ZONE,
    "NODEGROUP": NODE_GROUP,
    "NODEPOOL": NODE_POOL,
    "COMPUTE-TYPE": COMPUTE,
    "CAPACITY-TYPE": CAPACITY,
    "ARCH": ARCH,
    "OS": OS,
}
# Columns that hold one field as it is.
_PATHS = {
    "Node": {"VERSION": "status.nodeInfo.kubeletVersion", "OS-IMAGE": "status.nodeInfo.osImage"},
    "Pod": {"NODE": "spec.nodeName", "STATUS": "status.reason"},
    "DaemonSet": {
        "DESIRED": "status.desiredNumberScheduled",
        "CURRENT": "status.currentNumberScheduled",
        "READY": "status.numberReady",
    },
    "PodDisruptionBudget": {
        "MIN AVAILABLE": "spec.minAvailable",
        "MAX UNAVAILABLE": "spec.maxUnavailable",
        "ALLOWED DISRUPTIONS": "status.disruptionsAllowed",
    },
    "CertificateSigningRequest": {"SIGNERNAME": "spec.signerName", "REQUESTOR": "spec.username"},
    "NodePool": {
        "NODECLASS": "spec.template.spec.nodeClassRef.name",
        "NODES": "status.resources.nodes",
        "CPU": "status.resources.cpu",
        "MEMORY": "status.resources.memory",
    },
    "NodeClaim": {
        "NODE": "status.nodeName",
        "ID": "status.providerID",
        "NODECLASS": "spec.nodeClassRef.name",
    },
    "NodeClass": {"ROLE": "spec.role"},
    "EC2NodeClass": {"ROLE": "spec.role"},
    "PersistentVolumeClaim": {
        "STATUS": "status.phase",
        "VOLUME": "spec.volumeName",
        "STORAGECLASS": "spec.storageClassName",
    },
}


def object_of(kind: str, row: Row, command: Command) -> Json:
    if kind == "Event" and "OBJECT" in row:
        about, _, name = row["OBJECT"].partition("/")
        namespace = row.get("NAMESPACE", "")
        involved = {"kind": kind_named(about) or about, "name": name, "namespace": namespace}
        seen = row.get("LAST SEEN", "")
        message = re.sub(r" {3,}\S+ +\d+ +\S+\.[0-9a-f]+$", "", row.get("MESSAGE", "")[:4000])
        return event(involved, row.get("TYPE", ""), row.get("REASON", ""), seen, message)
    if command.custom_columns and kind == command.kind:
        return _custom(kind, row, command.custom_columns)
    keys = _LABELS | {key.rpartition("/")[2].upper(): key for key in command.label_columns}
    labels = {keys[title]: value for title, value in row.items() if title in keys}
    is_ready = row.get("READY", "") in ("True", "False", "Unknown")
    values = {
        "metadata.name": row.get("NAME", "").rpartition("/")[2].removesuffix(" (default)"),
        "metadata.namespace": row.get("NAMESPACE"),
        "metadata.creationTimestamp": duration(row.get("AGE", "")),
        "metadata.labels": pairs(row.get("LABELS")),
        "printed.labels": labels,
        "status.conditions": [{"type": "Ready", "status": row["READY"]}] if is_ready else None,
    }
    for title, path in _PATHS.get(kind, {}).items():
        values[path] = "" if row.get(title) in NOTHING else row.get(title)
    return shaped(kind, values | (_WORKED_OUT[kind](row) if kind in _WORKED_OUT else {}))


def is_sound(row: Row) -> bool:
    """Whether it is of a node that is Ready, or of a pod that runs or has done its work."""
    ready, _, wanted = row.get("READY", "").partition("/")
    is_steady = ready == wanted and "ago" not in row.get("RESTARTS", "")
    status = row.get("STATUS")
    return status in ("Ready", "Completed") or (status == "Running" and is_steady)


def _ready(is_ready: bool) -> list[Json]:
    return [{"type": "Ready", "status": str(is_ready)}]


def _node(row: Row) -> dict[str, Any]:
    if "STATUS" not in row:
        gpus, taints = row.get("GPU"), row.get("TAINTS")
        return {
            "status.allocatable": gpus and {"nvidia.com/gpu": "0" if gpus in NOTHING else gpus},
            "spec.taints": [] if taints in NOTHING else taints and _go_value(taints),
            "printed.memoryUse": row.get("MEMORY%", row.get("MEMORY(%)", "")).rstrip("%"),
            "printed.cpuUse": row.get("CPU%", row.get("CPU(%)", "")).rstrip("%"),
        }
    states = row["STATUS"].split(",")
    return {
        "status.conditions": _ready("Ready" in states),
        "spec.unschedulable": "SchedulingDisabled" in states,
    }


def _pod(row: Row) -> dict[str, Any]:
    ready, _, wanted = row.get("READY", "").partition("/")
    count, _, ago = row.get("RESTARTS", "").partition(" ")
    ended = {"finishedAt": duration(ago.strip("( ").removesuffix(" ago)"))}
    return {
        "status.conditions": _ready(ready == wanted) if wanted else None,
        "status.containerStatuses": [{"restartCount": count, "lastState": {"terminated": ended}}],
        "metadata.deletionTimestamp": "" if row.get("STATUS") == "Terminating" else None,
    }


def _template(row: Row) -> dict[str, Any]:
    images = [{"image": image} for image in row.get("IMAGES", "").split(",")]
    return {
        "spec.template.spec.nodeSelector": pairs(row.get("NODE SELECTOR")),
        "spec.template.spec.containers": images,
    }


def _deployment(row: Row) -> dict[str, Any]:
    ready, _, wanted = row.get("READY", "").partition("/")
    return _template(row) | {"spec.replicas": wanted, "status.readyReplicas": ready}


def _node_claim(row: Row) -> dict[str, Any]:
    labels = {TYPE: row.get("TYPE", ""), NODE_POOL: row.get("NODEPOOL", "")}
    states = (("Ready", row.get("READY") or "Unknown"), ("Drifted", row.get("DRIFTED")))
    return {
        "printed.labels": labels,
        "status.conditions": [{"type": type_, "status": status} for type_, status in states],
    }


def _addresses(row: Row) -> list[str]:
    return [] if (cell := row.get("ENDPOINTS", "")) in NOTHING else cell.split(",")


def _volume(row: Row) -> dict[str, Any]:
    namespace, _, name = row.get("CLAIM", "").rpartition("/")
    return {"spec.claimRef": {"namespace": namespace, "name": name}}


_WORKED_OUT: dict[str, Callable[[Row], dict[str, Any]]] = {
    "Node": _node,
    "Pod": _pod,
    "DaemonSet": _template,
    "Deployment": _deployment,
    "NodeClaim": _node_claim,
    "PersistentVolume": _volume,
    "Endpoints": lambda row: {"subsets": [{"addresses": _addresses(row)}]},
    "EndpointSlice": lambda row: {"endpoints": _addresses(row)},
    "CertificateSigningRequest": lambda row: {
        "status": signing_status(condition)
        if _SIGNING.fullmatch(condition := row.get("CONDITION", ""))
        else None
    },
}


def _custom(kind: str, row: Row, columns: str) -> Json:
    """Columns whose path leads to one field, one key of a map, or one condition."""
    made: Json = {"kind": kind}
    maps: dict[str, Json] = {}
    conditions: dict[str, Json] = {}
    for title, _, path in (each.partition(":") for each in columns.split(",")):
        if (cell := row.get(title)) is None:
            continue
        path, cell = path.strip(".{}").replace("\\", ""), "" if cell in NOTHING else cell
        if key := re.fullmatch(r"(metadata\.labels|status\.(?:allocatable|capacity))\.(.+)", path):
            parent = key[1].replace("metadata", "printed").replace("capacity", "allocatable")
            maps.setdefault(parent, {})[key[2]] = cell or ("0" if "status" in parent else "")
        elif key := re.fullmatch(r"status\.conditions\[.*?==\W*(\w+)\W*\]\.(\w+)", path):
            conditions.setdefault(key[1], {"type": key[1]})[key[2]] = cell
        elif re.fullmatch(r"spec\.taints\[\*?\]\.key", path):
            put(made, "spec.taints", [{"key": each} for each in cell.split(",") if each])
        elif re.fullmatch(r"[\w.]{1,200}", path):
            put(made, path, _go_value(cell) if cell or path != "spec.taints" else [])
    for path, value in (maps | {"status.conditions": [*conditions.values()]}).items():
        put(made, path, value)
    return made


def _go_value(cell: str) -> Any:
    """As Go prints a flat map, a list of them, or a boolean."""
    maps = [
        dict(pair.partition(":")[::2] for pair in body.split())
        for body in re.findall(r"map\[([^\[\]]*)\]", cell)
    ]
    if maps:
        return maps if cell.startswith("[") else maps[0]
    return {"true": True, "false": False}.get(cell, cell)
