"""A root module, with one set of values for its variables, as a config."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from checks.model.config import Config, Declared
from checks.model.gap import Undecided, unknown
from checks.model.result import listed
from checks.model.settings import Settings
from checks.model.symbols import is_literal
from checks.sources.config.files import Repository
from checks.sources.config.terraform.evaluation import Evaluation
from checks.sources.config.terraform.file_functions import Reader
from checks.sources.config.terraform.hcl.bodies import settings_of
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.values import Fault
from checks.sources.config.terraform.kinds import MATTERS, OF_NODES
from checks.sources.config.terraform.library import Library, Module
from checks.sources.config.terraform.modules.versions import module_named
from checks.sources.config.terraform.namespace import Namespace
from checks.sources.config.terraform.variables import Variant

# What nodes depend on without referring to it.
_SERVES_NODES = re.compile(
    r"\baws_(?:eks_(?:addon|access_entry)|launch_|route\.|route_table|nat_|iam_role_policy_attach)"
)


def config_of(library: Library, root: Module, variant: Variant, budget: Budget) -> Config:
    space, region, tags = _evaluated(library, root, variant, budget)
    run, is_pasted = space.run, not isinstance(library.files, Repository)
    faults = [] if is_pasted or not run.is_whole else [*_faults(run, variant)]
    # One name is a slip. More are in files that are generated, or copied in before the apply.
    lacking = {each.name for each in run.faults if each.kind == "reference"}
    if faults and len(lacking) > 1:
        names = listed(sorted(lacking), 3)
        run.leave_out(root.folder, f"it does not declare {names}, so it is taken for a part")
        faults = []
    if budget.left < 0:
        run.leave_out(root.folder, "it takes too long to evaluate, so only a part was judged")
    # Where a file of variables is chosen, so may the region be, from the environment.
    is_region_sure = not variant.name or any("region" in name for name in variant.given)
    has_one_provider = sum(each.labels == ("aws",) for each in root.providers) == 1
    return Config(
        "terraform",
        (*run.resources, *faults, *_left_to_apply(root)),
        region,
        run.is_whole and not (is_pasted and run.faults),
        unread=tuple(dict.fromkeys((*variant.unread, *run.unread, *run.reader.outside))),
        variant=variant.name,
        default_tags=tags,
        has_one_region=is_region_sure and has_one_provider and not is_pasted,
    )


def _evaluated(
    library: Library, root: Module, variant: Variant, budget: Budget
) -> tuple[Namespace, str, Settings]:
    """With the provider's region and default tags."""
    reader = Reader(library.files, root.folder, budget)
    outputs: dict[str, Settings] = {}
    # Two public modules may each take an output of the other: a second pass has the first's.
    for _ in range(2):
        run = Evaluation(library, reader, library.downloaded(root.folder), outputs)
        space = Namespace(run, root, variant.given, Scope(reader))
        region, tags = _region(space), _default_tags(space)
        _declare_all(space)
        if budget.left < 0 or not (run.has_cycle and (outputs := run.outputs)):
            break
    return space, region, tags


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
    if len(blocks) <= 1 and not any(each.type == "dynamic" for each in blocks):
        with suppress(Undecided):
            return settings_of(blocks[0], Scope(space), space.run.value) if blocks else Settings()
    return Settings(rest=unknown("the provider's `default_tags` are not known"))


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
    for kind in OF_NODES if is_needed else filter(MATTERS.match, space.module.blocks):
        for name, block in space.module.of(kind).items():
            yield f"{space.prefix}{kind}.{name}", partial(space.find, kind, name, block.place)
    for source, address, declare in space.put_off:
        if not is_needed or module_named(source).partition("/")[0] == "eks":
            yield address, declare


def _within_bounds(run: Evaluation, work: Callable[[], object]) -> None:
    try:
        work()
    except (Undecided, RecursionError):
        run.is_whole = False
        if run.reader.budget.left >= 0:
            run.leave_out(run.reader.root, "a part is too large or too deep to evaluate")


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
