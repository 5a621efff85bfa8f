"""From the model back to what declares it, and to its author's words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from checks.judge.check import Outcome, Scope, ok
from checks.judge.constraints import Constraint, never, refusal
from checks.model.aws.pools import Pool
from checks.model.config import Declared, is_inside
from checks.model.gap import known, seen
from checks.model.snapshot import Snapshot

REFUSED = "aws-value-refused"
CLUSTER_NAME = r"[0-9A-Za-z][\w-]{0,99}"
_ARGUMENT = re.compile(r"`([a-z0-9_.]+)`")
# The arguments that a detail names when they are not set.
_OF_AN_ABSENCE = (
    "allocation_id",
    "block_storage",
    "bootstrap_self_managed_addons",
    "compute_config",
    "ec2_ssh_key",
    "elastic_load_balancing",
    "market_type",
    "node_pools",
    "node_role_arn",
    "vpc_endpoint_type",
)
_FILE_OR_KEY = re.compile(r"(?:~|\.\.?)?/|ssh-(?:rsa|ed25519) |-----BEGIN ")
_ACRONYMS = ("ami", "arn", "cidr", "ebs", "ec2", "iam", "iops", "ip", "kms", "ssh")


def declared(s: Snapshot, address: str) -> Declared | None:
    return s.known_config.by_address.get(address)


def declared_cluster(s: Snapshot) -> Declared | None:
    return declared(s, s.known_eks.address)


def each_group(s: Snapshot) -> Iterator[tuple[str, tuple[Pool, Declared], Pool]]:
    for pool in s.pools:
        if pool.kind in ("managed", "self-managed") and (own := declared(s, pool.address)):
            yield pool.name, (pool, own), pool


def each_node_group(s: Snapshot) -> Iterator[tuple[str, tuple[Pool, Declared], Pool]]:
    return (each for each in each_group(s) if each[2].kind == "managed")


def each_template(s: Snapshot) -> Iterator[tuple[str, tuple[Pool, Declared], Pool]]:
    """Or launch configuration."""
    for name, _, pool in each_group(s):
        if own := declared(s, pool.known_launch.address):
            yield name, (pool, own), pool


def of_cluster(s: Snapshot, kind: str) -> list[Declared]:
    name = s.known_eks.id
    return [
        e for e in s.known_config.of(kind) if known(e.settings.id("cluster_name"), None) == name
    ]


def each_of_cluster(kind: str) -> Scope[Declared]:
    return lambda s: ((each.address, each, None) for each in of_cluster(s, kind))


def is_plain_terraform(resource: Declared) -> bool:
    """Written as a Terraform resource, so it has the provider's own checks and defaults."""
    return not resource.written


def exists(resource: Declared) -> bool:
    """A plan shows what AWS has filled in for such a one, as if its author had."""
    return any(resource.settings.word(key) for key in ("arn", "access_entry_arn"))


def may_not_exist(*resources: Declared) -> bool:
    """Its `count` or `for_each` is not known."""
    return any("[*]" in each.address for each in resources)


def waits_for(one: Declared, other: Declared) -> bool:
    """A dependency names a resource with all its instances, or a module with all that is in it."""
    needs = seen(one.settings.texts("depends_on"))
    return any(
        is_inside(other.address, name) and not is_inside(one.address, name) for name in needs
    )


def worded(outcome: Outcome, resource: Declared) -> Outcome:
    return replace(outcome, detail=respelt(outcome.detail, resource)).about(resource.address)


def respelt(text: str, resource: Declared) -> str:
    """With each argument as its author spelt it: `DiskSize` or `diskSize` for `disk_size`."""
    return _ARGUMENT.sub(lambda name: _as_written(name[1], resource), text)


def _as_written(name: str, resource: Declared) -> str:
    """Or in plain words, if its tool calls it something else. A value stays as it is."""
    if spelling := resource.spelling(name):
        return f"`{spelling}`"
    is_camel_case = any(key != key.lower() for each in resource.written[:1] for key in each)
    first, last = name.partition(".")[0], name.rpartition(".")[2]
    is_argument = first in _OF_AN_ABSENCE or any(first == e[0] for e in resource.settings.walk())
    if not (is_camel_case and is_argument):
        return f"`{name}`"
    if spelling := resource.spelling(last):
        return f"`{spelling}`"
    words = last.removeprefix("vpc_").split("_")
    return " ".join(each.upper() if each in _ACRONYMS else each for each in words)


def names_key_pair(path: str) -> Constraint:
    """The value is not quoted, as it may be a private key."""
    key = path.rpartition(".")[2]
    return never(
        path,
        lambda block: _FILE_OR_KEY.match(known(block.template(key), "")),
        f"sets `{path}` to a file's path or to the key itself, not to a key pair's name.",
        "key-pair-not-found",
    )


def judged(name: str, resource: Declared, table: Iterable[Constraint]) -> Outcome:
    if outcome := refusal(name, resource.settings, table):
        return worded(outcome, resource)
    return ok(f"{name} has no wrong value among those that the config gives.")
