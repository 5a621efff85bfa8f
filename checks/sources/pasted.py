"""Pasted output as a source: what `aws` and `kubectl` printed, joined into one snapshot."""

from collections.abc import Iterator, Sequence

from checks.model.snapshot import Snapshot
from checks.sources.aws import pasted as aws
from checks.sources.kubernetes import pasted as kubectl
from checks.sources.kubernetes.merge import with_objects
from checks.sources.output.find import find_outputs
from checks.sources.output.json_output import JSON
from checks.sources.output.output import Output
from checks.sources.output.yaml_output import YAML
from kb.conditions import Lookup

Resources = aws.Reply | kubectl.Listing

_FORMATS = (*aws.FORMATS, *kubectl.FORMATS, JSON, YAML)


def find_resources(text: str) -> Iterator[tuple[range, Resources]]:
    """Each output that a source understands, with its lines."""
    return find_outputs(text, _FORMATS, _understand)


def snapshot_of(resources: Sequence[Resources], told: Lookup) -> Snapshot:
    """`told` gives the facts of the words around them. A later output replaces an earlier one."""
    replies = [each for each in resources if isinstance(each, aws.Reply)]
    listings = [each for each in resources if isinstance(each, kubectl.Listing)]
    return with_objects(aws.snapshot_of(replies, told), kubectl.objects_of(listings, told))


def _understand(output: Output) -> Resources | None:
    return kubectl.understand(output) or aws.understand(output)
