"""CloudTrail's records. Each call spells its request in its own way, so all of it is searched."""

import re
from collections.abc import Iterator
from typing import Any

from checks.model.aws.eks import Issue
from checks.model.aws.events import Call
from checks.model.aws.tags import CAPA_ROLE, NODEPOOL_TAGS
from checks.model.gap import Gap, Json
from checks.sources.aws.mappers.events import parsed
from checks.sources.aws.mappers.fields import Fields
from checks.sources.aws.mappers.identity import as_list

_WORD = re.compile(r"[\w+=,.@-]+")
_CLUSTER_TAGS = ("cluster-name", "KubernetesCluster")
_POOL_TAGS = (*NODEPOOL_TAGS, CAPA_ROLE)
_CLASS_TAGS = ("karpenter.k8s.aws/ec2nodeclass", "eks:kubernetes-node-class-name")
_WOULD_SUCCEED = "DryRunOperation"
_MOST_ERRORS = 3


def call(f: Fields) -> Call | Gap:
    record, time = parsed(f.prose("CloudTrailEvent")), f.time("EventTime")
    if not record.data or isinstance(time, Gap):
        return Gap("cloudtrail:LookupEvents gave an event that could not be read")
    objects = list(_objects(record.data.get("requestParameters")))
    values = [v for each in objects for held in each.values() for v in as_list(held)]
    texts = [value for value in values if isinstance(value, str)]
    texts += [key for each in objects for key in each]
    lowered = [_lowered(each) for each in objects]
    tags = [(each.word("key"), each.word("value")) for each in lowered if "key" in each.data]
    words = tuple(dict.fromkeys(word for text in texts for word in _WORD.findall(text)))
    service = f.word("EventSource").partition(".")[0]
    # A cluster called "prod" must not claim everything that is tagged env=prod.
    clusters = {text.rpartition("cluster/")[2] for text in texts if "cluster/" in text}
    clusters |= {value for key, value in tags if key.endswith(_CLUSTER_TAGS)}
    pools = [value for key, value in tags if key in _POOL_TAGS]
    # The record of a refused RunInstances may lack the flag, but Karpenter's are for no node pool.
    is_dry_run = "" in pools or any(each.flag("dryrun") is True for each in lowered)
    return Call(
        id=f.word("EventId"),
        name=f.word("EventName"),
        time=time,
        service=service,
        actor=_actor(record.part("userIdentity")) or f.word("Username"),
        errors=_errors(record),
        is_dry_run=is_dry_run or record.word("errorCode").endswith(_WOULD_SUCCEED),
        node_class=next((value for key, value in tags if key in _CLASS_TAGS), ""),
        clusters=frozenset(texts if service == "eks" else clusters),
        pools=frozenset(pools or (word for word in words if word.startswith("lt-"))) - {""},
        tags=tuple(tags),
        words=() if service == "eks" else words,
    )


def _actor(identity: Fields) -> str:
    name = identity.word("arn").split(":", 5)[-1].removeprefix("assumed-role/")
    return identity.word("invokedBy") or name


def _objects(value: Any) -> Iterator[Json]:
    waiting = [value]
    for each in waiting:
        if isinstance(each, dict):
            yield each
            waiting += each.values()
        elif isinstance(each, list):
            waiting += each


def _lowered(data: Json) -> Fields:
    """RunInstances spells its keys in lower case, and CreateFleet with capitals."""
    return Fields({key.lower(): value for key, value in data.items()})


def _errors(record: Fields) -> tuple[Issue, ...]:
    """CreateFleet fails with HTTP 200: its errors count only when nothing was launched."""
    reply = record.part("responseElements.CreateFleetResponse")
    failed = [] if reply.data.get("fleetInstanceSet") else reply.raw("errorSet.item")
    items = [Fields(each) for each in as_list(failed) if isinstance(each, dict)]
    issues = (
        Issue(re.sub(r"^(Client|Server)\.", "", f.word("errorCode")), f.prose("errorMessage"))
        for f in ([record] if record.word("errorCode") else items)
    )
    # A fleet repeats one error for each type and zone, which must not crowd out another.
    by_code = {issue.code: issue for issue in issues if issue.code != _WOULD_SUCCEED}
    return tuple(by_code.values())[:_MOST_ERRORS]
