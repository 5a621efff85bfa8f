"""The configs among messages and files. Whatever else they hold is blanked, so lines keep count."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from checks.model.config import Config, Declared
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.files import Files, Unreadable
from checks.sources.config.joining import with_applied_manifests
from checks.sources.config.limits import within_limits
from checks.sources.config.openers import HCL_BLOCK, MANIFEST, STACK
from checks.sources.config.read import read_tree
from checks.sources.config.terraform.library import SUFFIXES
from checks.sources.config.terraform.plans import read_plan
from checks.sources.output.output import ELISION
from kb.mask import ANY_MASK

_SECTIONS = (
    "AWSTemplateFormatVersion|Description|Transform|Parameters|Mappings|Conditions|Resources"
)
_YAML_START = re.compile(rf"( *)(?:apiVersion|kind|{_SECTIONS}):(?: |$)")
_YAML_KEY = re.compile(rf"(?:[a-z]\w*|{_SECTIONS}|Metadata|Rules|Outputs):(?: |$)|[-#] ?| ")
_OF_A_TOOL = re.compile(f"{MANIFEST}|{STACK}")
_OF_A_LIVE_OBJECT = re.compile(r"^ *(?:resourceVersion|status):", re.M)
_FENCE = re.compile(r"```(?:[a-z]{2,10}(?=\n))?")
_FILE_NAME = re.compile(
    r"[\w./-]{1,100}\.(?:tfvars|tftpl|tpl|tmpl|sh|toml|json|ya?ml|mime|txt|ps1|cfg|userdata)\b"
)
# Any other block may be a few lines of one, or a log that quotes one.
_WHOLE_USER_DATA = re.compile(r"\s*(?:#!|#cloud-c|MIME-V|Content-T|<powershell|\[sett|---|apiVers)")
_ASSIGNMENT = re.compile(r"(?:\s*#.*\n)*\s*[a-z_]\w* *=")
_MOST_PIECES = 500
_SURELY_CONFIG = (".tf", ".tfvars", ".yaml")
_READ_WHOLE = (*SUFFIXES, ".tfvars", ".json", "tpl", ".tmpl")


@dataclass(frozen=True)
class Piece:
    """A file, a block of code in a message, or the words between such blocks."""

    input: str
    start: int  # its first line there, counting from 0
    text: str
    path: str


@dataclass(frozen=True)
class Pasted:
    configs: list[Config]
    parts: dict[str, tuple[Piece, list[range]]]  # for each file of theirs, the lines that it has
    read: list[str]  # those of the files that are config


def find_configs(texts: Mapping[str, str], version: str) -> Pasted:
    """The texts are by name, oldest first. `version` of Kubernetes is what the words say."""
    files: dict[str, str] = {}
    parts: dict[str, tuple[Piece, list[range]]] = {}
    later: dict[str, Piece] = {}
    plans: list[Config] = []
    pieces = (p for name in [*texts][::-1] for p in _pieces(name, texts[name]))
    for piece in (each for each in islice(pieces, _MOST_PIECES) if each.path not in parts):
        lines = piece.text.split("\n")
        stretches = _stretches(piece, lines)
        if plan := _plan_in(piece):
            plans.append(with_applied_manifests(plan))
            parts[f"{piece.path} plan"] = piece, _lines_of(plan)
            stretches.pop("", None)
        for suffix, ranges in stretches.items():
            own = piece.path + suffix
            # What a later message shows again has been corrected.
            names = {each: _name(lines, each, suffix) for each in ranges}
            kept = [e for e, name in names.items() if later.get(name, piece).input == piece.input]
            later = {name: piece for name in names.values() if name} | later
            files[own], parts[own] = _as_hcl(_only(lines, kept, suffix), own), (piece, ranges)
    folders = dict.fromkeys(posixpath.dirname(path) or "." for path in files)
    source = Files(files)
    configs = [*read_tree(source, [*folders], {}), *map(within_limits, plans)]
    placed = {o.place.file for config in configs for e in config.resources for o in e.origins}
    placed |= source.used
    read = [p for p in parts if p in placed or p.endswith(_SURELY_CONFIG)]
    return Pasted([_at_version(each, version) for each in configs], parts, read)


def _plan_in(piece: Piece) -> Config | None:
    with suppress(Unreadable):
        return read_plan(piece.text, f"{piece.path} plan")
    return None


def _lines_of(plan: Config) -> list[range]:
    """Of each resource, since errors may stand between them."""
    blocks = (each.settings for each in plan.resources)
    lines = ([each.place.line, *(at.line for _, _, at in each.walk())] for each in blocks)
    return [range(found[0] - 1, max(found)) for found in lines if found[0]]


def _stretches(piece: Piece, lines: list[str]) -> dict[str, list[range]]:
    """Those that make a file, by what that adds to the piece's path."""
    whole = {"": [range(len(lines))]}
    if piece.path.endswith(_READ_WHOLE):
        return whole
    found = {".tf": [*_hcl_blocks(lines)], ".yaml": [*_yaml_documents(lines)]}
    if any(found.values()) or _OF_A_TOOL.search(piece.text):
        return {suffix: ranges for suffix, ranges in found.items() if ranges}
    return whole if _FILE_NAME.search(piece.path) or _WHOLE_USER_DATA.match(piece.text) else {}


def _pieces(name: str, masked: str) -> Iterator[Piece]:
    """A block goes by the name of a file that is given above it, so that Terraform finds it."""
    path = posixpath.normpath(name)
    stretches = [masked] if path.endswith(_READ_WHOLE) else _FENCE.split(masked)
    start, heading = 0, ""
    for number, stretch in enumerate(stretches):
        text = ANY_MASK.sub(UNKNOWN, stretch.lstrip("\n"))
        own = path if len(stretches) == 1 else f"{path}, part {number + 1}"
        if number % 2 and (named := _FILE_NAME.search(heading)):
            own = posixpath.normpath(named[0])
        elif number % 2 and _ASSIGNMENT.match(text) and not HCL_BLOCK.search(text):
            own += ".auto.tfvars"
        elif text.lstrip().startswith("{") and text.rstrip().endswith("}"):
            own = own.removesuffix(".json") + ".json"
        if text.strip():
            yield Piece(name, start + len(stretch) - len(stretch.lstrip("\n")), text, own)
        start, heading = start + stretch.count("\n"), stretch.rstrip()[-200:].rpartition("\n")[2]


def _as_hcl(text: str, path: str) -> str:
    """A mask that stands for a whole value must still parse. Any unknown function will do."""
    return text.replace(f"= {UNKNOWN}", "= masked()") if path.endswith((".tf", ".tfvars")) else text


def _only(lines: list[str], kept: list[range], suffix: str) -> str:
    result = [""] * len(lines)
    for each in kept:
        margin = len(lines[each.start]) - len(lines[each.start].lstrip())
        result[each.start : each.stop] = (lines[n][margin * (suffix == ".yaml") :] for n in each)
        if each.start and suffix == ".yaml" and not result[each.start - 1]:
            result[each.start - 1] = "---"
    return "\n".join(result)


def _name(lines: list[str], part: range, suffix: str) -> str:
    if suffix == ".tf":
        return " ".join(lines[part.start].split()) * ('"' in lines[part.start])
    text = "\n".join(lines[part.start : part.stop]) if suffix else ""
    found = (re.search(rf"(?m)^ *{key}: *(\S+)", text) for key in ("kind", "name"))
    return " ".join(each[1] for each in found if each)


def _hcl_blocks(lines: list[str]) -> Iterator[range]:
    start, depth = None, 0
    for number, line in enumerate(lines):
        if start is None or (line[:1].isalpha() and HCL_BLOCK.match(line)):
            start, depth = number if HCL_BLOCK.match(line) else None, 0
        depth += line.count("{") - line.count("}")
        if start is not None and depth <= 0:
            yield range(start, number + 1)
            start = None


def _yaml_documents(lines: list[str]) -> Iterator[range]:
    """Neither one with a part left out, nor what `kubectl` printed."""
    number = 0
    while number < len(lines):
        start, number = number, number + 1
        if not (opening := _YAML_START.match(lines[start])):
            continue
        margin = opening[1]
        while number < len(lines) and _goes_on(lines[number], margin):
            number += 1
        text = "\n".join(lines[start:number])
        is_cut = any(map(ELISION.match, lines[start : number + 1]))
        if _OF_A_TOOL.search(text) and not is_cut and not _OF_A_LIVE_OBJECT.search(text):
            yield range(start, number)


def _goes_on(line: str, margin: str) -> bool:
    if not line.strip():
        return True
    rest = line[len(margin) :]
    return line.startswith(margin) and not rest.startswith("---") and bool(_YAML_KEY.match(rest))


def _at_version(config: Config, version: str) -> Config:
    def told(resource: Declared) -> Declared:
        if resource.type != "aws_eks_cluster" or isinstance(resource.settings.raw("version"), str):
            return resource
        return replace(
            resource,
            settings=Settings({"version": version}, resource.settings.place).over(
                resource.settings
            ),
        )

    return replace(config, resources=tuple(map(told, config.resources))) if version else config
