"""What a pod requests in all, as the scheduler counts it."""

from collections import Counter

from checks.model.gap import NOT_SHOWN, Gap
from checks.model.kubernetes import Quantities
from checks.model.quantity import amount, written
from checks.sources.kubernetes.fields import Fields


def requests_of(spec: Fields) -> Quantities | Gap:
    """An init container runs beside the sidecars before it, and the containers beside them all."""
    if not (containers := spec.each("containers")):
        return NOT_SHOWN
    running, peak = Counter[str](), Counter[str]()
    for each in spec.each("initContainers"):
        if each.text("restartPolicy") == "Always":
            running += _thousandths(each)
        else:
            peak |= running + _thousandths(each)
    needed = peak | sum(map(_thousandths, containers), running)
    total = Counter({**needed, **_thousandths(spec)}) + _thousandths(spec, "overhead")
    return {resource: written(count / 1000) for resource, count in total.items()}


def _thousandths(o: Fields, path: str = "resources.requests") -> Counter[str]:
    return Counter({k: round((amount(v) or 0) * 1000) for k, v in o.mapping(path).items()})
