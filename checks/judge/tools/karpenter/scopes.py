"""A config's NodePools and node classes, each with the groups that are made from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from checks.judge.check import Outcome
from checks.model.aws.pools import Pool
from checks.model.config import Config
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import Manifest, Manifests, NodeClass, NodePool
from kb.versions import version

M_co = TypeVar("M_co", bound=Manifest, covariant=True)


@dataclass(frozen=True)
class Used(Generic[M_co]):
    manifest: M_co
    among: Manifests
    pools: tuple[Pool, ...]
    release: tuple[int, ...]  # of Karpenter, if the config installs it

    def blamed(self, outcome: Outcome, mark: str = "") -> Outcome:
        names = (pool.name for pool in self.pools)
        return outcome.about(self.manifest.declared.address, *names, mark=mark)


def each_node_pool(s: Snapshot) -> Iterator[tuple[str, Used[NodePool], None]]:
    if pools := _pools(s):
        among, release = _read(s.config)
        for each in among.pools:
            yield str(each), Used(each, among, (pools[str(each)],), release), None


def each_node_class(s: Snapshot) -> Iterator[tuple[str, Used[NodeClass], None]]:
    if pools := _pools(s):
        among, release = _read(s.config)
        for each in among.classes:
            own = tuple(pools[str(user)] for user in among.users.get(each, [each]))
            yield str(each), Used(each, among, own, release), None


def each_manifest(s: Snapshot) -> Iterator[tuple[str, Used[Manifest], None]]:
    yield from each_node_pool(s)
    yield from each_node_class(s)


def _pools(s: Snapshot) -> dict[str, Pool]:
    """Only one of a config's clusters has them."""
    return {pool.address: pool for pool in s.pools if pool.kind == "karpenter" and pool.address}


@lru_cache(maxsize=1)
def _read(config: Config) -> tuple[Manifests, tuple[int, ...]]:
    charts = (each.settings for each in config.of("helm_release"))
    releases = {
        version(each.word("version").lstrip("v"))
        for each in charts
        if each.word("chart").rpartition("/")[2] == "karpenter"
    }
    release = releases.pop() if len(releases) == 1 else ()
    return Manifests(config.resources), release if len(release) == 3 else ()
