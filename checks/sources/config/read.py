"""Finds the configs in a folder or a file. Each kind is told by its content."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from checks.model.config import Config, Declared, Unread
from checks.model.gap import known
from checks.model.settings import Place, Settings
from checks.model.symbols import UNKNOWN
from checks.model.tools.eksctl import CLUSTER_CONFIG
from checks.model.tools.karpenter import Manifests
from checks.sources.config.cloudformation import read_template
from checks.sources.config.files import Files, Unreadable
from checks.sources.config.manifests.capa import read_clusters
from checks.sources.config.manifests.eksctl import read_cluster_config
from checks.sources.config.manifests.kustomize import is_patched, open_ended
from checks.sources.config.manifests.objects import may_parse_later, objects_in, objects_of
from checks.sources.config.manifests.user_data import read_user_data
from checks.sources.config.openers import MANIFEST, STACK, may_hold_config
from checks.sources.config.terraform.folders import read_folders
from checks.sources.config.terraform.library import SUFFIXES
from checks.sources.config.terraform.plans import read_plan
from checks.sources.config.yaml_settings import documents

_MANIFEST = re.compile(rf"""{MANIFEST}|name["']?: *["']?aws-auth\b""")
_STACK = re.compile(STACK)
_DATA = (".yaml", ".yml", ".json", ".template", ".cfn")
_USER_DATA = re.compile(r"\.(?:toml|sh|mime|txt|ps1|cfg)$|user.?data|^[^.]+$", re.I)
_TEMPLATES = (".tpl", ".tftpl", ".tmpl")
_NOT_USER_DATA = (*_TEMPLATES, ".md", ".go", ".py", ".ts", ".tfvars")
_MOST_GROUPS = 1000
_CLUSTER_API = "cluster.x-k8s.io/"


def read_tree(files: Files, folders: Sequence[str], var_files: Mapping[str, str]) -> list[Config]:
    listed = {folder: files.listed(folder) for folder in folders}
    modules = [at for at, paths in listed.items() if any(p.endswith(SUFFIXES) for p in paths)]
    roots = read_folders(files, modules, var_files) if modules else []
    # A file that Terraform has read was judged with its variables filled in.
    wanted = (
        [p for p in paths if _may_be_config(p) and p not in files.used] for paths in listed.values()
    )
    found = [each for paths in list(wanted) for each in read_files(files, paths)]
    if not roots and not found:  # templates are judged unrendered only if they are all there is
        templates = (p for paths in listed.values() for p in paths if p.endswith(_TEMPLATES))
        found = [each for path in templates for each in read_files(files, [path])]
    configs = [*_sharing_classes([*map(with_applied_manifests, roots), *found])]
    return [*map(within_limit, _with_their_clusters(configs))]


def read_one_file(files: Files, path: str, var_files: Mapping[str, str]) -> list[Config]:
    """One of Terraform's means nothing without the rest of its folder."""
    text, folder = files.read(path), posixpath.dirname(path) or "."
    if path.endswith((".tfvars", ".tfvars.json")):
        var_files = {**var_files, path: text}
    elif not path.endswith(SUFFIXES):
        return [
            within_limit(replace(e, is_whole=e.is_whole and e.tool != "karpenter"))
            for e in read_files(files, [path])
        ]
    roots = read_folders(files, [folder], var_files)
    return [within_limit(with_applied_manifests(each)) for each in roots]


def within_limit(config: Config) -> Config:
    groups = config.of("aws_eks_node_group", "aws_autoscaling_group", "karpenter.sh/NodePool")
    if len(groups) <= _MOST_GROUPS:
        return config
    why = f"it declares {len(groups):,} node groups, and at most {_MOST_GROUPS:,} are judged"
    return Config(unread=(Unread(groups[0].origins[0].place, why, is_error=True),))


def read_files(files: Files, paths: Iterable[str]) -> Iterator[Config]:
    """Of one folder, and but for Terraform's own."""
    manifests: list[list[Declared]] = []
    paths = [*paths]
    for path in paths:
        text = ""
        try:
            text = files.read(path)
            if "\0" in text[:4] and may_hold_config(text.replace("\0", "")):
                raise Unreadable(
                    "it is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8"
                )
            if plan := read_plan(text, path):
                yield with_applied_manifests(plan)
            elif _MANIFEST.search(text) and not _STACK.search(text) and not text.startswith("#!"):
                manifests.append([*objects_in(text, path)])
            elif _STACK.search(text) and not text.startswith("#!"):
                yield from (
                    read_template(e) for e in documents(text, path) if isinstance(e, Settings)
                )
            elif user_data := read_user_data(text, path):
                yield user_data
        except Unreadable as error:
            is_error = path.lower().endswith(_DATA) and bool(text) and not may_parse_later(text)
            yield Config(unread=(Unread(Place(path, error.line), str(error), is_error),))
    is_partial = bool(manifests) and is_patched(files, paths)
    for config in of_manifests(manifests):
        if is_partial and config.tool == "karpenter":
            resources = tuple(map(open_ended, config.resources))
            config = replace(config, resources=resources, is_whole=False)
        yield config


def of_manifests(by_file: Sequence[Sequence[Declared]]) -> Iterator[Config]:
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


def with_applied_manifests(config: Config) -> Config:
    """Those that the Kubernetes providers are given."""
    found: list[Declared] = []
    for each in config.of("kubectl_manifest", "kubernetes_manifest"):
        objects = [*objects_of(each.settings.block("manifest"))]
        body = known(each.settings.template("yaml_body"), "")
        with suppress(Unreadable):
            is_clear = not re.search(rf"(?m)^[ \t]*{re.escape(UNKNOWN)}", body)
            objects += [
                o for d in documents(body * is_clear, "", -len(body)) for o in objects_of(d)
            ]
        found += [
            replace(one, written=(one.settings, each.settings)[bool(body) :]) for one in objects
        ]
    return replace(config, resources=(*config.resources, *found))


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
        for _ in config.of("aws_eks_cluster"):
            clusters.setdefault(_folder_of(config), []).append(config)
    joined = {config: config for config in configs}
    for config in (each for each in configs if each.tool == "karpenter" and each.is_whole):
        if len(homes := clusters.get(_folder_of(config), [])) == 1:
            home = joined[homes[0]]
            joined[homes[0]] = replace(
                home, resources=home.resources + joined.pop(config).resources
            )
    return iter(joined.values())


def _folder_of(config: Config) -> str:
    files = (origin.place.file for each in config.resources for origin in each.origins)
    return min((posixpath.dirname(file) for file in files if file), key=len, default="")
