"""Puts manifests together with the cluster that they are applied to."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from checks.model.config import Config, Declared
from checks.model.gap import known
from checks.model.symbols import UNKNOWN
from checks.model.tools.karpenter import Manifests
from checks.sources.config.files import Unreadable
from checks.sources.config.manifests.objects import objects_of
from checks.sources.config.yaml_settings import documents

_UNKNOWN_LINE = re.compile(rf"(?m)^[ \t]*{re.escape(UNKNOWN)}")


def with_applied_manifests(config: Config) -> Config:
    """Those that the Kubernetes providers are given."""
    applying = config.of("kubectl_manifest", "kubernetes_manifest")
    found = (manifest for each in applying for manifest in _applied_by(each))
    return replace(config, resources=(*config.resources, *found))


def _applied_by(resource: Declared) -> Iterator[Declared]:
    settings = resource.settings
    objects = [*objects_of(settings.block("manifest"))]
    body = known(settings.template("yaml_body"), "")
    if not _UNKNOWN_LINE.search(body):
        with suppress(Unreadable):
            # Its lines are no file's. Numbered below 1, none of them is ever quoted.
            objects += [
                each for found in documents(body, "", -len(body)) for each in objects_of(found)
            ]
    for each in objects:
        yield replace(each, written=(settings,) if body else (each.settings, settings))


def joined(configs: Sequence[Config]) -> Iterator[Config]:
    return _with_their_clusters([*_sharing_classes(configs)])


def _sharing_classes(configs: Sequence[Config]) -> Iterator[Config]:
    """Manifests are only a part of what is applied if a pool's class is in another folder."""
    read = [Manifests(each.resources) for each in configs]
    names = {each.declared.name for manifests in read for each in manifests.classes}
    for config, manifests in zip(configs, read, strict=True):
        lacking = {pool.reference.word("name") for pool in manifests.users.get(None, ())}
        is_part = config.tool == "karpenter" and manifests.classes and lacking & names
        yield replace(config, is_whole=False) if is_part else config


def _with_their_clusters(configs: Sequence[Config]) -> Iterator[Config]:
    """Manifests are for the cluster that is declared in the same folder, if there is just one."""
    clusters: dict[str, list[Config]] = {}
    for config in configs:
        if count := len(config.of("aws_eks_cluster")):
            clusters.setdefault(_folder_of(config), []).extend([config] * count)
    merged = {config: config for config in configs}
    for config in (each for each in configs if each.tool == "karpenter" and each.is_whole):
        if len(homes := clusters.get(_folder_of(config), [])) == 1:
            home = merged[homes[0]]
            merged[homes[0]] = replace(
                home, resources=home.resources + merged.pop(config).resources
            )
    return iter(merged.values())


def _folder_of(config: Config) -> str:
    files = (origin.place.file for each in config.resources for origin in each.origins)
    return min((posixpath.dirname(file) for file in files if file), key=len, default="")
