"""The root modules among some folders, each with what it declares."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from checks.model.config import Config, Unread
from checks.sources.config.files import Files
from checks.sources.config.terraform.calls import source_of
from checks.sources.config.terraform.hcl.budget import budgets
from checks.sources.config.terraform.kinds import OF_NODES
from checks.sources.config.terraform.library import Library
from checks.sources.config.terraform.parsed_files import ParsedFiles
from checks.sources.config.terraform.root import config_of
from checks.sources.config.terraform.variables import variants

_MANIFESTS = ("kubectl_manifest", "kubernetes_manifest")
_MAY_MAKE_NODES = re.compile(r"eks|karpenter|node|autoscaling|k8s|kube", re.I)  # a module's source


class _Outline(NamedTuple):
    """All that is kept of every folder, since a repository may be of any size."""

    calls: list[str]  # the folders of its local modules
    may_make_nodes: bool
    unread: list[Unread]


def read_folders(
    files: Files, folders: Sequence[str], var_files: Mapping[str, str]
) -> list[Config]:
    parsed, budget = ParsedFiles(files), budgets()
    configs: list[Config] = []
    for folder, reached in _roots(folders, cache(partial(_outline, parsed))):
        if any(each.may_make_nodes for each in reached):
            library = Library(parsed)
            root = library.module(folder)
            for variant in variants(library, root, var_files):
                configs.append(config_of(library, root, variant, next(budget)))
        elif unread := tuple(each for outline in reached for each in outline.unread):
            configs.append(Config("terraform", is_whole=False, unread=unread))
    return configs


def _outline(parsed: ParsedFiles, folder: str) -> _Outline:
    module = Library(parsed).module(folder)
    calls = module.of("module").values()
    has_nodes = any(map(module.of, OF_NODES + _MANIFESTS))
    may_make_nodes = has_nodes or any(_MAY_MAKE_NODES.search(source_of(each)) for each in calls)
    return _Outline([*filter(None, map(module.called, calls))], may_make_nodes, module.unread)


def _roots(
    folders: Sequence[str], outline: Callable[[str], _Outline]
) -> Iterator[tuple[str, list[_Outline]]]:
    """Each with what it reaches. Of folders that only call each other, the first is the root."""
    called = {each for folder in folders for each in outline(folder).calls if each != folder}
    covered: set[str] = set()
    for folder in sorted(folders, key=called.__contains__):
        if folder not in called or folder not in covered:
            reached = _reached(folder, outline)
            covered.update(reached)
            yield folder, [*map(outline, reached)]


def _reached(root: str, outline: Callable[[str], _Outline]) -> list[str]:
    found, seen = [root], {root}
    for folder in found:
        new = [each for each in dict.fromkeys(outline(folder).calls) if each not in seen]
        seen.update(new)
        found += new
    return found
