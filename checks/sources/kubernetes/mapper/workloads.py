"""Pods, what makes them, and what guards them."""

from collections.abc import Callable

from checks.model import kubernetes as model
from checks.model.gap import NOT_SHOWN, Gap, known
from checks.sources.kubernetes.fields import Fields
from checks.sources.kubernetes.mapper.common import (
    REQUIRED_TERMS,
    metadata,
    placement,
    requirements_at,
)
from checks.sources.kubernetes.mapper.requests import requests_of

_PASSING = ("", "Completed", "PodInitializing")


def pod_of(o: Fields) -> model.Pod:
    inits, containers = o.each("status.initContainerStatuses"), o.each("status.containerStatuses")
    states = [
        (prefix + reason, c.text("state.waiting.message", "state.terminated.message"))
        for prefix, group in (("Init:", inits), ("", containers))
        for c in group
        if (reason := c.text("state.waiting.reason", "state.terminated.reason")) not in _PASSING
    ]
    state, message = next(iter(states), (o.text("status.phase"), ""))
    restarts = [known(c.number("restartCount"), 0) for c in (*inits, *containers)]
    exits = (c.text("lastState.terminated.reason") for c in (*inits, *containers))
    ends = (c.age("lastState.terminated.finishedAt") for c in containers)
    pins = (each for term in o.each(f"spec.{REQUIRED_TERMS}") for each in term.each("matchFields"))
    pinned = {name for pin in pins if pin.text("operator") == "In" for name in pin.texts("values")}
    owners = (f"{r.text('kind')}/{r.text('name')}" for r in o.each("metadata.ownerReferences"))
    claims = (v.text("persistentVolumeClaim.claimName") for v in o.each("spec.volumes"))
    return model.Pod(
        **metadata(o),
        **placement(o.at("spec")),
        node=o.shown("spec.nodeName", o.text("spec.nodeName")),
        pinned_to=pinned.pop() if len(pinned) == 1 else "",
        owner=next(owners, ""),
        state=o.text("status.reason") or state,
        message=o.text("status.message") or message,
        restarts=sum(restarts) if restarts else NOT_SHOWN,
        last_restart=min((age for age in ends if not isinstance(age, Gap)), default=NOT_SHOWN),
        last_exit=next(filter(None, exits), ""),
        requests=requests_of(o.at("spec")),
        claims=o.shown("spec.volumes", tuple(filter(None, claims))),
        grace_period=o.number("spec.terminationGracePeriodSeconds"),
        priority=priority if isinstance(priority := o.raw("spec.priority"), int) else 0,
        scheduler=o.text("spec.schedulerName").removeprefix("default-scheduler"),
        is_nominated=bool(o.text("status.nominatedNodeName")),
    )


def workload_reader(desired: str, created: str, ready: str) -> Callable[[Fields], model.Workload]:
    """Given the paths of its counts. A Deployment leaves out those that are zero."""

    def count(o: Fields, path: str) -> int | Gap:
        return 0 if o.is_whole and o.raw(path) is None and "Replicas" in path else o.number(path)

    return lambda o: model.Workload(
        **metadata(o),
        **placement(o.at("spec.template.spec")),
        desired=count(o, desired),
        created=count(o, created),
        ready=count(o, ready),
    )


def budget_of(o: Fields) -> model.Budget:
    rules = (
        f"{key}: {value}"
        for key in ("minAvailable", "maxUnavailable")
        if (value := o.text(f"spec.{key}"))
    )
    selector = requirements_at(o.at("spec.selector"))
    return model.Budget(
        **metadata(o),
        rule=next(rules, ""),
        allowed=o.number("status.disruptionsAllowed"),
        healthy=o.number("status.currentHealthy"),
        expected=o.number("status.expectedPods"),
        desired=o.number("status.desiredHealthy"),
        evicts_unhealthy=o.text("spec.unhealthyPodEvictionPolicy") == "AlwaysAllow",
        selector=NOT_SHOWN if o.raw("spec.selector") is None else selector,
    )
