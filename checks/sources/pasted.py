"""Pasted output as a source: what `aws`, `kubectl` and a node printed, as one snapshot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from checks.model.host import Host
from checks.model.pod_roles import with_annotations
from checks.model.snapshot import Snapshot
from checks.sources import host
from checks.sources.aws import pasted as aws
from checks.sources.kubernetes import pasted as kubectl
from checks.sources.kubernetes.kubectl.listing import Listing, understand
from checks.sources.kubernetes.kubectl.printed import MAX_OF_A_QUESTION, MAX_OF_AN_OUTPUT
from checks.sources.output.find import find_outputs
from checks.sources.output.json_output import JSON
from checks.sources.output.output import Output
from checks.sources.output.yaml_output import YAML
from kb.format.conditions import Lookup


@dataclass(frozen=True)
class Resources:
    """Those of one output."""

    shown: aws.Reply | Listing | Host
    asked_of: dict[str, str]  # the options of its command that choose a cluster

    @property
    def names(self) -> list[str]:
        """Of its Kubernetes objects."""
        return self.shown.names if isinstance(self.shown, Listing) else []

    @property
    def size(self) -> int:
        """How many Kubernetes objects it has."""
        return self.shown.size if isinstance(self.shown, Listing) else 0


_FORMATS = (*aws.FORMATS, *kubectl.FORMATS, host.FORMAT, JSON, YAML)
_CHOOSING = ("--context", "--kubeconfig", "--cluster-name", "--profile")
MOST_CLUSTERS = 5


def find_resources(text: str, objects: int = 0) -> Iterator[tuple[range, Resources]]:
    """Each output that a source understands, with its lines. Earlier texts had `objects`."""
    found = find_outputs(text, _FORMATS, lambda each: _understand(each, objects))
    for lines, resources in found:
        objects += resources.size
        yield lines, resources


def by_cluster(resources: Sequence[Resources]) -> list[list[int]]:
    """Their places, for each cluster that the commands tell apart. The rest go with every one."""
    for option in _CHOOSING:
        chosen = [each.asked_of.get(option) for each in resources]
        if len(names := [*dict.fromkeys(filter(None, chosen))]) > 1:
            shared = sum(each.size for each in resources if option not in each.asked_of)
            if shared > MAX_OF_AN_OUTPUT:  # too many to judge again for each
                pairs = zip(resources, chosen, strict=True)
                chosen = [own or (names[-1] if each.size else None) for each, own in pairs]
            return [
                [n for n, own in enumerate(chosen) if own in (name, None)]
                for name in names[-MOST_CLUSTERS:]
            ]
    return [[*range(len(resources))]]


def snapshot_of(resources: Sequence[Resources], told: Lookup) -> Snapshot:
    """`told` gives the facts of the words around them. A later output replaces an earlier one."""
    replies = [each.shown for each in resources if isinstance(each.shown, aws.Reply)]
    listings = [each.shown for each in resources if isinstance(each.shown, Listing)]
    hosts = [each.shown for each in resources if isinstance(each.shown, Host)]
    snapshot, objects = aws.snapshot_of(replies, told), kubectl.objects_of(listings, told)
    # A service account's role is judged against its trust as an add-on's is.
    pod_roles = with_annotations(snapshot.identity.pod_roles, objects.service_accounts)
    return replace(
        snapshot,
        identity=replace(snapshot.identity, pod_roles=pod_roles),
        kubernetes=objects,
        host=Host(tuple(m for each in hosts for m in each.measurements)),
    )


def _understand(output: Output, objects: int) -> Resources | None:
    if isinstance(output.data, Host):
        return Resources(output.data, {})
    shown = (understand(output) if objects < MAX_OF_A_QUESTION else None) or aws.understand(output)
    asked_of = {name: value for name in _CHOOSING for value in output.option(name)[:1]}
    return Resources(shown, asked_of) if shown else None
