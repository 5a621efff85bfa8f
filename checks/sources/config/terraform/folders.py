"""The root modules among some folders, each with what it declares."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from checks.model.config import Config, Declared, Unread
from checks.model.gap import Undecided, unknown
from checks.model.result import listed
from checks.model.settings import Place, Settings
from checks.model.symbols import is_literal
from checks.sources.config.files import Files, Repository
from checks.sources.config.terraform.calls import source_of
from checks.sources.config.terraform.evaluation import Evaluation
from checks.sources.config.terraform.file_functions import Reader
from checks.sources.config.terraform.hcl.bodies import settings_of
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.values import Fault
from checks.sources.config.terraform.library import Library, Module
from checks.sources.config.terraform.namespace import Namespace
from checks.sources.config.terraform.variables import Variant, variants

_NODES = ("aws_eks_node_group", "aws_autoscaling_group", "aws_eks_cluster")
_MANIFESTS = ("kubectl_manifest", "kubernetes_manifest")
_MAY_MAKE_NODES = re.compile(r"eks|karpenter|node|autoscaling|k8s|kube", re.I)  # a module's source
# What nodes depend on without referring to it.
_SERVES_NODES = re.compile(
    r"\baws_(?:eks_(?:addon|access_entry)|launch_|route\.|route_table|nat_|iam_role_policy_attach)"
)
MATTERS = re.compile(
    r"aws_(?:eks_|iam_(?:role|policy|instance_profile|service_linked|openid)|kms_|autoscaling_"
    r"|launch_|vpc|subnet|route$|route_table|main_route|default_|nat_|internet_|egress_only_"
    r"|vpn_gateway_route|network_acl|security_group|ec2_|ebs_(?:default|encryption)"
    r"|placement_group|route53_(?:zone|resolver_rule))"
    r"|kubectl_manifest|kubernetes_(?:manifest|config_map|daemon)|helm_release|null_resource"
    r"|kubernetes_(?:annotations|service_account)|terraform_data|local_file"
)


def read_folders(
    files: Files, folders: Sequence[str], var_files: Mapping[str, str]
) -> list[Config]:
    library = Library(files)
    modules = [library.module(folder) for folder in folders]
    called = {f for m in modules for f in map(m.called, m.of("module").values()) if f != m.folder}
    configs: list[Config] = []
    for root in (each for each in modules if each.folder not in called):
        reached = _reached(library, root)
        if any(map(_may_make_nodes, reached)):
            configs += (_config(library, root, e) for e in variants(library, root, var_files))
        elif unread := tuple(each for module in reached for each in module.unread):
            configs.append(Config("terraform", is_whole=False, unread=unread))
    return configs


def _reached(library: Library, root: Module) -> list[Module]:
    found, seen = [root], {root.folder}
    for module in found:
        for folder in map(module.called, module.of("module").values()):
            if folder and folder not in seen:
                seen.add(folder)
                found.append(library.module(folder))
    return found


def _may_make_nodes(module: Module) -> bool:
    sources = map(source_of, module.of("module").values())
    return any(map(module.of, _NODES + _MANIFESTS)) or any(map(_MAY_MAKE_NODES.search, sources))


def _config(library: Library, root: Module, variant: Variant) -> Config:
    reader = Reader(library.files, root.folder, Budget())
    outputs: dict[str, Settings] = {}
    # Two public modules may each take an output of the other: a second pass has the first's.
    for _ in range(2):
        run = Evaluation(library, reader, library.downloaded(root.folder), outputs)
        space = Namespace(run, root, variant.given, Scope(reader))
        region, tags = _region(space), _default_tags(space)
        _declare_all(space)
        if not (run.has_cycle and (outputs := run.outputs)):
            break
    if is_cut_short := reader.budget.left < 0:
        why = "it takes too long to evaluate, so only a part was judged"
        run.unread.append(Unread(Place(root.folder), why))
    is_pasted = not isinstance(library.files, Repository)
    faults = [] if is_pasted or not run.is_whole else [*_faults(run, variant)]
    # One name is a slip. More are in files that are generated, or copied in before the apply.
    lacking = {each.name for each in run.faults if each.kind == "reference"}
    if faults and len(lacking) > 1:
        why = f"it does not declare {listed(sorted(lacking), 3)}, so it is taken for a part"
        run.unread.append(Unread(Place(root.folder), why))
        faults, run.is_whole = [], False
    # Where a file of variables is chosen, so may the region be, from the environment.
    is_region_sure = not variant.name or any("region" in name for name in variant.given)
    return Config(
        "terraform",
        (*run.resources, *faults, *_left_to_apply(root)),
        region,
        run.is_whole and not is_cut_short and not (is_pasted and run.faults),
        unread=tuple(dict.fromkeys((*variant.unread, *run.unread, *reader.outside))),
        variant=variant.name,
        default_tags=tags,
        has_one_region=is_region_sure
        and not is_pasted
        and sum(e.labels == ("aws",) for e in space.module.providers) == 1,
    )


def _left_to_apply(root: Module) -> Iterator[Declared]:
    """An output of aws-auth is there to be given to kubectl."""
    for name, block in root.of("output").items():
        if re.search("aws.?auth", name):
            yield Declared("terraform/output", f"output.{name}", Settings((), block.place))


def _region(space: Namespace) -> str:
    for each in reversed(space.module.providers):
        if each.labels == ("aws",) and each.attributes.keys() & {"alias", "region"} == {"region"}:
            region = space.run.value(each.attributes["region"], Scope(space))
            return region if isinstance(region, str) and is_literal(region) else ""
    return ""


def _default_tags(space: Namespace) -> Settings:
    providers = (each for each in space.module.providers if each.labels == ("aws",))
    blocks = [e for each in providers for e in each.blocks if "default_tags" in (e.type, *e.labels)]
    if blocks[1:] or any(each.type == "dynamic" for each in blocks):
        return Settings(rest=unknown("the provider's `default_tags` are not known"))
    return settings_of(blocks[0], Scope(space), space.run.value) if blocks else Settings()


def _declare_all(root: Namespace) -> None:
    """Clusters and groups come first, so that a fault is laid at the door of what needs it."""
    spaces = [root]
    for space in spaces:
        for name, block in space.module.of("module").items():
            _within_bounds(root.run, partial(space.find, "module", name, block.place))
        spaces += space.children
    for is_needed in (True, False):
        for address, work in (each for s in spaces for each in _work(s, is_needed)):
            root.run.needed_by = address if is_needed or _SERVES_NODES.search(address) else ""
            _within_bounds(root.run, work)


def _work(space: Namespace, is_needed: bool) -> Iterator[tuple[str, Callable[[], object]]]:
    for kind in _NODES if is_needed else filter(MATTERS.match, space.module.blocks):
        for name, block in space.module.of(kind).items():
            yield f"{space.prefix}{kind}.{name}", partial(space.find, kind, name, block.place)
    for source, address, declare in space.put_off:
        if not is_needed or source.removeprefix("registry.terraform.io/").startswith(
            "terraform-aws-modules/eks/"
        ):
            yield address, declare


def _within_bounds(run: Evaluation, work: Callable[[], object]) -> None:
    with suppress(Undecided, RecursionError):
        work()
        return
    run.is_whole = False


def _faults(run: Evaluation, variant: Variant) -> Iterator[Declared]:
    """Whatever calls a module may bring files of its own, as Terragrunt does."""
    first: dict[tuple[str, str, str], tuple[Fault, str]] = {}
    for fault, needed_by in run.faults.items():
        is_sure = not variant.is_called or fault.kind in ("output", "template variable")
        if is_sure and fault.place.line:
            first.setdefault((fault.kind, fault.name, fault.place.file), (fault, needed_by))
    for fault, needed_by in first.values():
        values = {"fault": fault.kind, "to": fault.name, "in": fault.within, "for": needed_by}
        yield Declared("terraform/fault", fault.name, Settings(values, fault.place))
