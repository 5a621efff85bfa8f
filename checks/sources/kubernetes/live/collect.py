"""What is read from a cluster, and in which order. Of the pods, only those that bear on nodes."""

import asyncio
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import timedelta
from typing import Any, TypeVar

from checks.model.gap import Gap, Many, Partial, is_absent, joined, known, seen
from checks.model.kubernetes import (
    EVERY_NAMESPACE,
    AwsAuth,
    Event,
    Kubernetes,
    Node,
    NodeClaim,
    Object,
    Objects,
    Pod,
)
from checks.model.network_plugins import OTHER_CNIS
from checks.sources.kubernetes.live.reader import Reader

T = TypeVar("T", bound=Object)
_CORE_NAMESPACES = ("kube-system", "karpenter", "cluster-autoscaler")
_CORE_DAEMON_SETS = re.compile(f"{OTHER_CNIS}|canal|device-plugin")
_MOST_PENDING = 2000
_MOST_NODES = 40  # whose pods are all read
_MOST_CLAIMS = 40
_MOST_EVENTS = 5000  # of pods, and as many of the rest
_USUAL_OF_PODS = ("Scheduled", "Pulling", "Pulled", "Created", "Started", "Killing")
_OF_APPLICATIONS = ("BackOff", "Unhealthy")
_NOT_OF_NODES = ("Pod", "Job", "CronJob", "Deployment", "HorizontalPodAutoscaler")
_OF_NODES = ("Node", "NodeClaim", "NodePool", "NodeClass", "EC2NodeClass")


async def read_objects(api: Reader, early: Callable[[Kubernetes], None]) -> Kubernetes:
    """`early` gets the nodes, their classes and the service accounts, for the reading of AWS."""

    async def first() -> Kubernetes:
        found = await _all(
            api,
            nodes="Node",
            service_accounts="ServiceAccount",
            node_classes="EC2NodeClass NodeClass",
        )
        early(objects := Kubernetes(**found))
        return objects

    pending = api.every("Pod", "", "status.phase=Pending", _MOST_PENDING, "pending pods")
    objects, lists, waiting, aws_auth = await asyncio.gather(
        first(), _cluster_wide(api), pending, _aws_auth(api)
    )
    annotated = Objects(tuple(each for each in objects.service_accounts if each.role))
    objects = replace(objects, service_accounts=annotated, aws_auth=aws_auth, **lists)
    unplaced = [pod for pod in seen(waiting) if not pod.node]
    namespaces = _core_namespaces(objects)
    (pods, read_whole), nodes, events, volumes, others = await asyncio.gather(
        _pods(api, objects, namespaces, seen(waiting)),
        _with_pod_counts(api, objects.nodes, unplaced),
        _events(api, namespaces),
        _volumes(api, unplaced),
        asyncio.gather(
            _in_each(api, "Deployment", namespaces),
            _behind_webhooks(api, objects, namespaces),
        ),
    )
    whole: Kubernetes = replace(
        objects, pods=pods, nodes=nodes, deployments=others[0], **others[1], **volumes
    )
    return replace(
        whole,
        events=_bearing_on(whole, events),
        is_live=True,
        nodes_read_whole=read_whole,
        has_all_pending=not isinstance(waiting, Partial),
        unread=api.unread,
    )


def _listing(found: Many[T]) -> Objects[T]:
    is_whole = not isinstance(found, Partial)
    return Objects(seen(found), frozenset([EVERY_NAMESPACE] * is_whole))


async def _all(api: Reader, **kinds: str) -> dict[str, Any]:
    """For each field of the model, all objects of its kinds."""

    async def of(names: str) -> Objects[Object]:
        lists = await asyncio.gather(*map(api.every, names.split()))
        defined = [x for x in lists if not (isinstance(x, Partial) and x.rest.absent)]
        return _listing(joined(*defined or lists))

    return dict(zip(kinds, await asyncio.gather(*map(of, kinds.values())), strict=True))


async def _cluster_wide(api: Reader) -> dict[str, Any]:
    return await _all(
        api,
        daemon_sets="DaemonSet",
        node_claims="NodeClaim",
        node_pools="NodePool",
        webhooks="MutatingWebhookConfiguration ValidatingWebhookConfiguration",
        budgets="PodDisruptionBudget",
        signing_requests="CertificateSigningRequest",
        storage_classes="StorageClass",
        eni_configs="ENIConfig",
    )


async def _in_each(api: Reader, kind: str, namespaces: Iterable[str]) -> Objects[Any]:
    names = sorted(namespaces)
    lists = await asyncio.gather(*(api.every(kind, name) for name in names))
    whole = (name for name, each in zip(names, lists, strict=True) if not isinstance(each, Partial))
    return Objects(seen(joined(*lists)), frozenset(whole))


async def _aws_auth(api: Reader) -> Objects[AwsAuth]:
    found = await api.one("ConfigMap", "aws-auth", "kube-system")
    if isinstance(found, Gap):
        return Objects(not_found=frozenset(["aws-auth"] * is_absent(found)))
    return Objects((found,))


def _core_namespaces(objects: Kubernetes) -> set[str]:
    sets = objects.daemon_sets
    of_sets = {each.namespace for each in sets if _CORE_DAEMON_SETS.search(each.name)}
    return {*_CORE_NAMESPACES, *of_sets}


async def _behind_webhooks(api: Reader, objects: Kubernetes, core: set[str]) -> dict[str, Any]:
    """The endpoints of those that fail closed, and for any with none, what it is judged by."""
    hooks = [h for each in objects.webhooks for h in known(each.webhooks, ()) if h.fails_closed]
    services = {hook.service for hook in hooks if hook.service}
    slices = await _in_each(api, "EndpointSlice", {each.partition("/")[0] for each in services})
    dead = services - {f"{each.namespace}/{each.service}" for each in slices if each.ready}
    is_selective = any(hook.namespaces for hook in hooks if hook.service in dead)
    # An Endpoints object that was made by hand need not be mirrored to a slice.
    older, labelled = await asyncio.gather(
        _each(api, "Endpoints", dead),
        _each(api, "Namespace", {*core, "kube-node-lease"} if is_selective else ()),
    )
    endpoints = replace(slices, items=(*slices, *older))
    return {"endpoints": endpoints, "namespaces": Objects(tuple(labelled))}


async def _each(api: Reader, kind: str, ids: Iterable[str]) -> list[Any]:
    places = (each.rpartition("/") for each in sorted(ids))
    found = await asyncio.gather(*(api.one(kind, name, space) for space, _, name in places))
    return [each for each in found if not isinstance(each, Gap)]


async def _pods(
    api: Reader, objects: Kubernetes, namespaces: set[str], pending: Iterable[Pod]
) -> tuple[Objects[Pod], frozenset[str]]:
    """With the nodes whose pods are all among them."""
    watched = _nodes_in_question(objects)
    if len(watched) > _MOST_NODES:
        api.leave_out("pods", f"of {len(watched)} nodes in question, {_MOST_NODES} are read whole")
    core, *others = await asyncio.gather(
        _in_each(api, "Pod", namespaces),
        *(api.every("Pod", "", f"spec.nodeName={name}") for name in watched[:_MOST_NODES]),
    )
    unique = {pod.id: pod for pod in (*pending, *seen(joined(*others)), *core)}
    whole = (n for n, each in zip(watched, others, strict=False) if not isinstance(each, Partial))
    return Objects(tuple(unique.values()), core.listed), frozenset(whole)


def _nodes_in_question(objects: Kubernetes) -> list[str]:
    """Those that are being drained, those that are not Ready, and those that are due to go."""
    claims = sorted(objects.node_claims, key=_leaving_for, reverse=True)
    deleted = [known(claim.node, "") for claim in claims if claim.deleted is not None]
    draining = [node.name for node in objects.nodes if node.is_draining]
    due = [known(claim.node, "") for claim in claims if claim.drifted is not None]
    unready = [node.name for node in objects.nodes if not node.is_ready]
    # A new AMI makes every node drift at once, so those are read only as far as there is room.
    needed = dict.fromkeys(filter(None, (*deleted, *draining, *unready)))
    spare = [name for name in due if name and name not in needed]
    return [*needed, *spare[: max(_MOST_NODES - len(needed), 0)]]


def _leaving_for(claim: NodeClaim) -> timedelta:
    since = claim.drifted if claim.deleted is None else claim.deleted
    return timedelta() if since is None else known(since, timedelta())


async def _with_pod_counts(api: Reader, nodes: Objects[Node], unplaced: list[Pod]) -> Objects[Node]:
    """A full node matters only while a pod waits, and counting costs the server a pass over all."""
    counts = await api.pods_by_node() if unplaced else None
    if counts is None or isinstance(counts, Gap):
        return nodes
    return replace(nodes, items=tuple(replace(n, pod_count=counts[n.name]) for n in nodes))


async def _volumes(api: Reader, unplaced: list[Pod]) -> dict[str, Any]:
    """Those of the pods that wait."""
    wanted = {(name, pod.namespace): None for pod in unplaced for name in known(pod.claims, ())}
    reads = (api.one("PersistentVolumeClaim", *each) for each in list(wanted)[:_MOST_CLAIMS])
    claims = [each for each in await asyncio.gather(*reads) if not isinstance(each, Gap)]
    reads = (api.one("PersistentVolume", each.volume) for each in claims if each.volume)
    volumes = [each for each in await asyncio.gather(*reads) if not isinstance(each, Gap)]
    return {"volume_claims": Objects(tuple(claims)), "volumes": Objects(tuple(volumes))}


async def _events(api: Reader, core: set[str]) -> tuple[Event, ...]:
    """A failed probe is read only where the add-ons run: applications fail thousands."""
    unwanted = (*_USUAL_OF_PODS, *_OF_APPLICATIONS)
    of_pods = ["involvedObject.kind=Pod", *(f"reason!={each}" for each in unwanted)]
    others = [f"involvedObject.kind!={kind}" for kind in _NOT_OF_NODES]
    reads = (api.every("Event", "", ",".join(each), _MOST_EVENTS) for each in (of_pods, others))
    probes = (api.every("Event", name, "reason=Unhealthy", _MOST_EVENTS) for name in sorted(core))
    return seen(joined(*await asyncio.gather(*reads, *probes)))


def _bearing_on(objects: Kubernetes, events: Iterable[Event]) -> tuple[Event, ...]:
    """Oldest first. An event outlives its object, and most are about applications."""

    def bears(event: Event) -> bool:
        if event.kind == "Pod":
            return bool(objects.pods.named(event.name, event.namespace))
        if event.kind == "PersistentVolumeClaim":
            return bool(objects.volume_claims.named(event.name, event.namespace))
        if event.kind == "Node":
            return bool(objects.nodes.named(event.name))
        return event.kind in _OF_NODES or event.reason == "FailedCreate"

    kept = filter(bears, events)
    return tuple(sorted(kept, key=lambda each: known(each.age, timedelta()), reverse=True))
