"""What is written in the folders of one root module, and of the modules that it calls."""

import json
import posixpath
from dataclasses import dataclass, field, replace

from checks.model.config import Unread
from checks.model.settings import Place
from checks.sources.config.files import Outside, Unreadable
from checks.sources.config.terraform.hcl.syntax import Attribute, Block
from checks.sources.config.terraform.parsed_files import MOST_NODES, ParsedFiles

SUFFIXES = (".tf", ".tofu", ".tf.json", ".tofu.json")
_TOO_MUCH = "the root module is over the limit of about 8 MB, so it was read no further"
_LABELS = {"resource": 2, "data": 2, "ephemeral": 2, "module": 1, "variable": 1, "output": 1}


@dataclass
class Module:
    folder: str
    paths: list[str] = field(default_factory=list)  # of all its files, of any kind
    # By type and then by name. A resource's type is its own, with `data.` before a data source's.
    blocks: dict[str, dict[str, Block]] = field(default_factory=dict)
    locals: dict[str, Attribute] = field(default_factory=dict)
    providers: list[Block] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    def of(self, kind: str) -> dict[str, Block]:
        return self.blocks.get(kind, {})

    def called(self, call: Block) -> str | None:
        """The folder of a local module."""
        source = call.literal("source")
        if isinstance(source, str) and f"{source}/".startswith(("./", "../")):
            return posixpath.normpath(f"{self.folder}/{source}")
        return None


class Library:
    def __init__(self, shared: ParsedFiles) -> None:
        self.shared, self.files = shared, shared.files
        self._modules: dict[str, Module] = {}
        self._parsed: dict[str, tuple[Block, list[Unread]]] = {}
        self._size = 0
        self._stopped_at: Place | None = None

    def module(self, folder: str) -> Module:
        """Without blocks if the folder cannot be read."""
        if folder not in self._modules:
            module = self._modules[folder] = Module(folder, self.listed(folder))
            for path in _loaded(module.paths):
                body, unread = self.parsed(path)
                module.unread += unread
                for block in body.blocks:
                    _add(module, block, _is_override(path))
        return self._modules[folder]

    def listed(self, folder: str) -> list[str]:
        try:
            return self.files.listed(folder)
        except Unreadable:
            return []

    def why_outside(self, folder: str) -> str:
        """Empty for a folder that may be read, whether or not it is there."""
        try:
            self.files.listed(folder)
        except Unreadable as error:
            return str(error) if isinstance(error, Outside) else ""
        return ""

    def parsed(self, path: str, text: str | None = None) -> tuple[Block, list[Unread]]:
        if path in self._parsed:
            return self._parsed[path]
        if self._size > MOST_NODES:
            self._stopped_at = self._stopped_at or Place(path)
            return Block("", (), Place(path)), [Unread(self._stopped_at, _TOO_MUCH, is_error=True)]
        body, size, problem, line = self.shared.get(path, text)
        self._size += size
        unread = [Unread(Place(path, line), problem, is_error=True)] if problem else []
        self._parsed[path] = body, unread
        return body, unread

    def downloaded(self, root: str) -> dict[str, str]:
        """The folders that `terraform init` has filled, by the calls' names with dots between."""
        try:
            listed = json.loads(self.files.read(f"{root}/.terraform/modules/modules.json"))
            return {e["Key"]: posixpath.normpath(f"{root}/{e['Dir']}") for e in listed["Modules"]}
        except (Unreadable, ValueError, LookupError, TypeError, RecursionError):
            return {}


def _loaded(paths: list[str]) -> list[str]:
    own = {p for p in paths if p.endswith(SUFFIXES) and not posixpath.basename(p).startswith(".")}
    shadowed = {
        ".tf".join(path.rsplit(".tofu", 1)) for path in own if path.endswith(SUFFIXES[1::2])
    }
    return sorted(own - shadowed, key=lambda path: (_is_override(path), path))


def _is_override(path: str) -> bool:
    stem = posixpath.basename(path).removesuffix(".json").rpartition(".")[0]
    return stem == "override" or stem.endswith("_override")


def _add(module: Module, block: Block, is_override: bool) -> None:
    if block.type == "locals":
        module.locals |= block.attributes
    elif block.type == "provider":
        module.providers.append(block)
    elif len(block.labels) == _LABELS.get(block.type):
        kind = ".".join((block.type, *block.labels[:-1])).removeprefix("resource.")
        named, name = module.blocks.setdefault(kind, {}), block.labels[-1]
        named[name] = _overridden(named[name], block) if is_override and name in named else block


def _overridden(base: Block, override: Block) -> Block:
    """Nested blocks are not merged: those of a type take the place of all of that type."""
    replaced = {_kind(each) for each in override.blocks}
    kept = [each for each in base.blocks if _kind(each) not in replaced]
    attributes = base.attributes | override.attributes
    return replace(base, attributes=attributes, blocks=kept + override.blocks)


def _kind(block: Block) -> str:
    return block.labels[0] if block.type == "dynamic" and block.labels else block.type
