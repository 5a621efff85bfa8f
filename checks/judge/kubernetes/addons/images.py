"""An image that suits another region or another processor than the pod's node."""

import re

from checks.judge.check import Outcome, fail, warn
from checks.judge.kubernetes.check import called, check, citing
from checks.judge.kubernetes.state.components import component, root_of
from checks.judge.kubernetes.state.live_events import UNANSWERED
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Object, Pod
from checks.model.labels import ARCH

_REGISTRY = re.compile(r"\d\.dkr\.ecr\.([a-z0-9-]+)\.amazonaws")
_HOME = re.compile(r"\.([a-z0-9-]+)\.compute\.internal$|\.ec2\.internal$")


def _workloads(view: View) -> list[Object]:
    """An application's image is its own affair, unless someone shows it."""
    return [Object(name=name) for name in view.workloads if not view.is_live or component(name)]


def _unpulled(view: View) -> list[Pod]:
    workloads = (view.workloads[each.name] for each in _workloads(view))
    each = ([pod for pod in pods if "Image" in pod.state] for pods in workloads)
    return [max(pods, key=lambda pod: len(view.events.troubles_of(pod))) for pods in each if pods]


@check("image-region", _unpulled, "image-in-other-region")
def region(view: View, pod: Pod) -> Outcome | None:
    if not (home := _HOME.search(node := known(pod.node, ""))):
        return None
    own = home[1] or "us-east-1"
    for message in (pod.message, *(event.message for event in view.events.troubles_of(pod))):
        registry = _REGISTRY.search(message)
        if registry and registry[1] != own and UNANSWERED.search(message):
            detail = f"{called('Pod', pod)} runs in {own} and pulls from ECR in {registry[1]}."
            return citing(fail(detail), mark=registry[0], also=[node])
    return None


def _architecture(view: View, pod: Pod) -> str:
    node = view.node_of(pod)
    return node.label(ARCH) if node else ""


@check("image-architecture", _workloads, "image-wrong-architecture")
def architecture(view: View, workload: Object) -> Outcome | None:
    failing = view.failing(workload.name)
    crashing = [pod for pod in failing if "CrashLoop" in pod.state and not root_of(view, pod)]
    bad = {_architecture(view, pod) for pod in crashing}
    good = {_architecture(view, pod) for pod in view.workloads[workload.name] if pod.is_ready}
    if not (bad and good and bad.isdisjoint(good)) or "" in bad | good:
        return None
    detail = f"The pods of `{workload.name}` run on {min(good)} nodes and crash on {min(bad)} ones."
    # The add-ons' own images suit both, and two pools differ in more than their processors.
    outcome = warn(detail) if view.is_live else fail(detail, sure=len(crashing) > 1)
    return citing(
        outcome, mark=crashing[0].state, also=[crashing[0].id, known(crashing[0].node, "")]
    )
