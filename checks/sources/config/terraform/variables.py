"""The values that a root module may be applied with."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from checks.model.config import Unread
from checks.model.gap import Gap, unknown
from checks.model.settings import Place
from checks.sources.config.terraform.hcl.syntax import Attribute
from checks.sources.config.terraform.library import Library, Module

_MOST_VARIANTS = 8
_TFVARS = (".tfvars", ".tfvars.json")
_AUTOMATIC = re.compile(r"(?:^terraform|\.auto)\.tfvars(?:\.json)?$")
_NOT_APPLIED = re.compile(r"example|sample|template|backend|^\.", re.I)
_FOLDERS = ("env", "envs", "vars", "tfvars", "environments")


@dataclass
class Variant:
    name: str = ""
    given: dict[str, Attribute | Gap] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    is_called: bool = False  # by something that is not at hand


def variants(library: Library, root: Module, var_files: Mapping[str, str]) -> Iterator[Variant]:
    automatic = [path for path in root.paths if _AUTOMATIC.search(posixpath.basename(path))]
    automatic.sort(key=lambda path: ".auto." in posixpath.basename(path))
    texts: dict[str, str | None] = {path: None for path in automatic if path not in var_files}
    texts |= var_files
    choices = [] if var_files else _choices(library, root, automatic)
    elsewhere = {
        name: unknown(f"`var.{name}` is only set in `{path}`")
        for path in choices
        for name in library.shared.get(path).body.attributes.keys() & root.of("variable")
    }
    for choice in choices[:_MOST_VARIANTS] or [""]:
        variant = Variant(choice)
        if caller := _caller(root, bool(texts or choices)):
            variant.is_called = True
            variant.given = {
                n: unknown(f"`var.{n}` is set by {caller}") for n in root.of("variable")
            }
        variant.given |= elsewhere
        for path, text in (texts | ({choice: None} if choice else {})).items():
            body, unread = library.parsed(path, text)
            for each in unread:  # it may set any of them
                gap = unknown(f"`{each.place.file}` could not be read")
                variant.given |= dict.fromkeys(root.of("variable"), gap)
            variant.given |= body.attributes
            variant.unread += unread
        why = f"only {_MOST_VARIANTS} files of variables are tried; name it with --var-file"
        variant.unread += [Unread(Place(path), why) for path in choices[_MOST_VARIANTS:]]
        yield variant


def _choices(library: Library, root: Module, automatic: Sequence[str]) -> list[str]:
    inner = (path for name in _FOLDERS for path in library.listed(f"{root.folder}/{name}"))
    found = (p for p in (*root.paths, *inner) if p.endswith(_TFVARS) and p not in automatic)
    return [path for path in found if not _NOT_APPLIED.search(posixpath.basename(path))]


def _caller(root: Module, has_values: bool) -> str:
    """Who gives the variables, if their defaults are not what is applied."""
    if any(posixpath.basename(path) == "terragrunt.hcl" for path in root.paths):
        return "Terragrunt"
    # One that is published on its own has outputs and required inputs, and sets up no provider.
    has_required = any("default" not in each.attributes for each in root.of("variable").values())
    is_library = has_required and bool(root.of("output")) and not (root.providers or has_values)
    return "the module's caller" * (is_library or "modules" in root.folder.split("/")[:-1])
