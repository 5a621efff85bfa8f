"""The parts of user data, and the YAML and TOML in them."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from textwrap import dedent
from typing import Any

import yaml

from checks.model.gap import Undecided
from checks.model.symbols import SYMBOL, UNKNOWN, has_unknown_lines, is_literal

NODE_CONFIG_TYPE = "application/node.eks.aws"
MULTIPART = re.compile(r"^[ \t]*Content-Type: *multipart/", re.I | re.M)
TOML = re.compile(r"^[ \t]*(?:\[settings[.\]]|settings\.kubernetes\.)", re.M)
_BOUNDARY = re.compile(r"""boundary=(?:"([^"\n]{1,70})"|([^\s";]{1,70}))""", re.I)
_HEADERS = re.compile(r"(?:[ \t]*(?:Content-[\w-]+|MIME-Version|X-[\w-]+|Merge-Type):.*\n)*", re.I)
_TYPE = re.compile(r"Content-Type: *([^;\s]+)", re.I)
_NODE_CONFIG = re.compile(
    r"""^[ \t{]*["']?(?:apiVersion["']?: *["']?node\.eks\.|kind["']?: *["']?NodeConfig\b)""", re.M
)
_OF_YAML = re.compile(r"""(?:[ \t]*(?:#(?!!|cloud-).*|---.*)?\n)*+\s*(?:\{|["']?\w+["']?:\s)""")
_BARE_SYMBOL = re.compile(rf"(?m)(= *(?:\[ *)?)((?:{SYMBOL.pattern})+)(?= *(?:[\],#]|$))")
_UNKNOWN_LINES = re.compile(rf"(?m)^[ \t]*{SYMBOL.pattern}.*(?:\n(?![ \t]*\[).*)*")
_DEEPEST, _MOST_ALIASES = 50, 12
# tomllib's time and memory grow with the square of the parts of a dotted key.
_DEEP_KEY = re.compile(
    rf"""(?m)^[ \t\[]*+(?:(?:[\w-]+|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*')[ \t]*\.[ \t]*){{{_DEEPEST}}}"""
)
_INVOLVED_TOML = "the user data's TOML is too involved to read"


@dataclass(frozen=True)
class Part:
    body: str
    type: str = ""  # none for user data that is not MIME
    has_blank_line: bool = True  # after its headers

    @property
    def is_node_config(self) -> bool:
        """As against a script or a cloud-config that writes one."""
        return bool(_OF_YAML.match(self.body) and _NODE_CONFIG.search(self.body))

    @property
    def is_cloud_config(self) -> bool:
        return self.body.lstrip().startswith("#cloud-config") or self.type == "text/cloud-config"


@dataclass(frozen=True)
class Broken:
    """YAML or TOML that does not parse."""

    why: str  # in the parser's words
    line: int
    text: str = ""  # of that line


def boundary_of(text: str) -> str:
    found = _BOUNDARY.search(text) if MULTIPART.search(text) else None
    return "".join(found.groups("")) if found else ""


@lru_cache(64)
def parts_of(text: str) -> tuple[Part, ...]:
    """As its author meant them, even if the MIME around them is broken."""
    if not MULTIPART.search(text):
        return (_part(text) if _TYPE.match(text) else Part(text),)
    own = re.escape(boundary_of(text) or "\0")
    boundary = rf"(?im)^[ \t]*(?:--{own}(?:--.*| *)|--[^\s-]\S*(?:--|(?=\n[ \t]*Content-)))$\n?"
    pieces = re.split(boundary, text)[1:] or [text.partition("\n\n")[2]]
    return tuple(_part(each) for each in pieces if each.strip())


def _part(text: str) -> Part:
    headers = found[0] if (found := _HEADERS.match(text)) else ""
    body, kind = text[len(headers) :], _TYPE.search(headers)
    is_packed = re.search(r"(?i)Transfer-Encoding: *base64", headers)
    return Part(
        UNKNOWN if is_packed else body.removeprefix("\n"),
        kind[1].lower() if kind else "text/plain",
        not headers or not body.partition("\n")[0].strip() or body[0] in " \t",
    )


@lru_cache(64)
def yaml_of(text: str) -> list[Any] | Broken:
    """Its documents. A line that is not known is left out."""
    kept = re.sub(rf"(?m)^[ \t]*{SYMBOL.pattern}.*", "", text)
    try:
        depth = aliases = 0
        for event in yaml.parse(kept, yaml.CSafeLoader):  # composing recurses in C
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > _DEEPEST or aliases > _MOST_ALIASES:
                raise Undecided("the user data's YAML is too involved to read")
        return [each for each in yaml.load_all(kept, yaml.CSafeLoader) if each is not None]
    except (yaml.scanner.ScannerError, yaml.parser.ParserError) as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        broken = Broken(str(error.problem), line, _line(text, line))
    except (yaml.YAMLError, ValueError, LookupError, AttributeError):
        raise Undecided("the user data's YAML has a value that cannot be read") from None
    if has_unknown_lines(text) or not is_literal(broken.text) or "{{" in text:
        raise Undecided("a part of the user data's YAML is not known")
    return broken


def node_configs(text: str) -> list[dict[Any, Any]]:
    read = (yaml_of(dedent(part.body)) for part in parts_of(text) if part.is_node_config)
    found = (each for documents in read if isinstance(documents, list) for each in documents)
    return [each for each in found if isinstance(each, dict)]


@lru_cache(64)
def toml_of(text: str) -> dict[str, Any] | Broken:
    """After a line that is not known, so is the table that the next keys are in."""
    kept = _UNKNOWN_LINES.sub(lambda found: "\n" * found[0].count("\n"), text)
    if _DEEP_KEY.search(kept):
        raise Undecided(_INVOLVED_TOML)
    try:
        return tomllib.loads(_BARE_SYMBOL.sub(r'\1"\2"', kept))
    except RecursionError:
        raise Undecided(_INVOLVED_TOML) from None
    except ValueError as error:
        why, _, where = str(error).partition(" (at ")
    line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.count("\n") + 1
    is_clear = is_literal(re.sub(r'"[^"]*"', "", _line(text, line)))
    if "twice" not in why and (
        not is_clear or has_unknown_lines("\n".join(text.split("\n")[:line]))
    ):
        raise Undecided("a part of the user data's TOML is not known")
    return Broken(why, line, _line(text, line))


def at(document: Any, path: str) -> Any:
    """The value at a path with dots, or None."""
    for key in path.split("."):
        document = document.get(key) if isinstance(document, dict) else None
    return document


def _line(text: str, number: int) -> str:
    return "".join(text.split("\n")[number - 1 : number]).strip()
