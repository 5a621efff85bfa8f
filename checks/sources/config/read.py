"""Finds the configs in a folder or a file. Each kind is told by its content."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from checks.model.config import Config, Declared, Unread
from checks.model.settings import Place, Settings
from checks.model.tools.eksctl import CLUSTER_CONFIG
from checks.sources.config.cloudformation import read_template
from checks.sources.config.files import Files, Unreadable
from checks.sources.config.joining import joined, with_applied_manifests
from checks.sources.config.limits import Allowance, TooMuch, refused, within_limits
from checks.sources.config.manifests.capa import read_clusters
from checks.sources.config.manifests.eksctl import read_cluster_config
from checks.sources.config.manifests.kustomize import is_patched, open_ended
from checks.sources.config.manifests.objects import may_parse_later, objects_in
from checks.sources.config.manifests.user_data import read_user_data
from checks.sources.config.openers import MANIFEST, STACK, may_hold_config
from checks.sources.config.terraform.folders import read_folders
from checks.sources.config.terraform.library import SUFFIXES
from checks.sources.config.terraform.plans import read_plan
from checks.sources.config.yaml_settings import documents

# Apart, each starts with a fixed word, which is found many times faster.
_MANIFESTS = (re.compile(MANIFEST), re.compile(r"""name["']?: *["']?aws-auth\b"""))
_STACK = re.compile(STACK)
_DATA = (".yaml", ".yml", ".json", ".template", ".cfn")
_USER_DATA = re.compile(r"\.(?:toml|sh|mime|txt|ps1|cfg)$|user.?data|^[^.]+$", re.I)
_TEMPLATES = (".tpl", ".tftpl", ".tmpl")
_NOT_USER_DATA = (*_TEMPLATES, ".md", ".go", ".py", ".ts", ".tfvars")
_CLUSTER_API = "cluster.x-k8s.io/"


def read_tree(files: Files, folders: Sequence[str], var_files: Mapping[str, str]) -> list[Config]:
    listed = {folder: files.listed(folder) for folder in folders}
    modules = [at for at, paths in listed.items() if any(p.endswith(SUFFIXES) for p in paths)]
    roots = read_folders(files, modules, var_files) if modules else []
    # A file that Terraform has read was judged with its variables filled in.
    wanted = [
        [p for p in paths if _may_be_config(p) and p not in files.used] for paths in listed.values()
    ]
    found = _read_batches(files, wanted)
    if not roots and not found:  # templates are judged unrendered only if they are all there is
        templates = ([p] for paths in listed.values() for p in paths if p.endswith(_TEMPLATES))
        found = _read_batches(files, templates)
    return [*map(within_limits, joined([*map(with_applied_manifests, roots), *found]))]


def read_one_file(files: Files, path: str, var_files: Mapping[str, str]) -> list[Config]:
    """One of Terraform's means nothing without the rest of its folder."""
    text, folder = files.read(path), posixpath.dirname(path) or "."
    if path.endswith((".tfvars", ".tfvars.json")):
        var_files = {**var_files, path: text}
    elif not path.endswith(SUFFIXES):
        return [
            within_limits(replace(e, is_whole=e.is_whole and e.tool != "karpenter"))
            for e in _read_batches(files, [[path]])
        ]
    roots = read_folders(files, [folder], var_files)
    return [within_limits(with_applied_manifests(each)) for each in roots]


def _read_batches(files: Files, batches: Iterable[Sequence[str]]) -> list[Config]:
    """A batch is files of one folder, other than Terraform's own."""
    allowance, configs = Allowance(), list[Config]()
    for paths in batches:
        try:
            configs += _read_batch(files, paths, allowance)
        except TooMuch as error:
            return [refused(Place(posixpath.dirname(paths[0]) or "."), str(error))]
    return configs


def _read_batch(files: Files, paths: Sequence[str], allowance: Allowance) -> Iterator[Config]:
    manifests: list[list[Declared]] = []
    for path in paths:
        configs, objects = _read_file(files, path)
        allowance.take([*objects, *(each for config in configs for each in config.resources)])
        yield from configs
        if objects:
            manifests.append(objects)
    is_partial = bool(manifests) and is_patched(files, paths)
    for config in _of_manifests(manifests):
        allowance.take(config.resources)
        if is_partial and config.tool == "karpenter":
            resources = tuple(map(open_ended, config.resources))
            config = replace(config, resources=resources, is_whole=False)
        yield config


def _read_file(files: Files, path: str) -> tuple[list[Config], list[Declared]]:
    """The configs that stand alone, and the manifests that go with the folder's others."""
    text = ""
    try:
        text = files.read(path)
        if "\0" in text[:4] and may_hold_config(text.replace("\0", "")):
            raise Unreadable("it is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8")
        if plan := read_plan(text, path):
            return [with_applied_manifests(plan)], []
        is_script = text.startswith("#!")
        if not is_script and _STACK.search(text):
            return [read_template(e) for e in documents(text, path) if isinstance(e, Settings)], []
        if not is_script and any(each.search(text) for each in _MANIFESTS):
            return [], [*objects_in(text, path)]
        return [*filter(None, [read_user_data(text, path)])], []
    except Unreadable as error:
        is_error = path.lower().endswith(_DATA) and bool(text) and not may_parse_later(text)
        return [Config(unread=(Unread(Place(path, error.line), str(error), is_error),))], []


def _of_manifests(by_file: Sequence[Sequence[Declared]]) -> Iterator[Config]:
    """Files are applied together, unless they are alternatives that use the same names."""
    addresses = ({each.address for each in file if not _is_eksctl(each)} for file in by_file)
    names = Counter(address for file in addresses for address in file)
    is_apart = any(count > 1 for count in names.values())
    for objects in by_file if is_apart else [[each for file in by_file for each in file]]:
        yield from (read_cluster_config(each) for each in objects if _is_eksctl(each))
        if of_capa := [each for each in objects if _CLUSTER_API in each.type]:
            yield from read_clusters(of_capa)
        if rest := [e for e in objects if not _is_eksctl(e) and _CLUSTER_API not in e.type]:
            yield Config("karpenter", tuple(rest), is_whole=not is_apart)


def _is_eksctl(manifest: Declared) -> bool:
    return manifest.type == CLUSTER_CONFIG


def _may_be_config(path: str) -> bool:
    name = posixpath.basename(path).lower()
    is_other = name.endswith((*SUFFIXES, *_NOT_USER_DATA)) or name.startswith(".")
    return not is_other and (name.endswith(_DATA) or bool(_USER_DATA.search(name)))
