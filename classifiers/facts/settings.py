"""Reads a setting's values from HCL, YAML, JSON, TOML, code or a command line."""

import re
from dataclasses import dataclass

from classifiers.text.paste import Paste
from kb.format.signature import squeeze

MAX_PLACES = 200
PRESENT = "(set)"

_KEY = re.compile(r"[A-Za-z0-9]+(?:[_.\n-][A-Za-z0-9]+)*")
_ASSIGNMENT = re.compile(r"""["']?[ \t]{0,60}(?:=>|:=|=(?!=)|:(?![:/])|(?=\{))[ \t]{0,60}""")
_ENVIRONMENT = re.compile(r"""["']?,?\s{1,40}"?value"?[ \t]*[:=][ \t]*""")
_SCALAR = re.compile(r""""([^"\n]{0,300})"|'([^'\n]{0,300})'|([^\s,;\]})"']{1,300})""")
# A key of one word, such as `type`, means something else in each place.
_LINE_KEY = re.compile(r"""[ -]*["']?([A-Za-z][a-z]+[_A-Z]\w+)["']? *[=:] *[^\s{]""")
_CHANGE = re.compile(r" +-> +")
_LIST = re.compile(r"\[([^\]]{0,1000})\]?")
_YAML_LIST = re.compile(r"(?:[ \t]*\n[ \t]*- [^\n]{1,300}){1,30}")
_COMMENT = re.compile(r"(?m)(?:^|\s)#.*")
_UNSET = re.compile(
    r"(?i)null\b|nil\b|undefined\b|[(<]?(?:known after|not set|unset|none\b|computed)"
)


@dataclass(frozen=True)
class Setting:
    position: int
    value: str


def read_setting(paste: Paste, key: str) -> list[Setting]:
    """Every value given to `key`. A list gives each item, a block gives PRESENT."""
    letters, settings, position = squeeze(key), [], -1
    for _ in range(MAX_PLACES):
        if not letters or (position := paste.letters.find(letters, position + 1)) < 0:
            break
        start, end = paste.offset(position), paste.end_offset(position + len(letters))
        if _KEY.fullmatch(paste.text, start, end):
            settings += [Setting(position, value) for value in _values(paste.text, start, end)]
    return settings


def key_of_line(paste: Paste, position: int) -> str:
    """Of the setting that this letter is in the key or the value of; empty if there is none."""
    left, right = paste.line_bounds(position, position, 200)
    key = _LINE_KEY.match(paste.text, left, right)
    return key[1] if key else ""


def _values(text: str, start: int, end: int) -> list[str]:
    before = text[max(start - 200, 0) : start].rpartition("\n")[2]
    is_flag = before.endswith("--")
    is_inside_a_name = re.search(r"[A-Za-z0-9][_-]?$", before[-2:])
    if is_inside_a_name or before.strip() in ("#", "//"):
        return []
    if assignment := _ASSIGNMENT.match(text, end) or _ENVIRONMENT.match(text, end):
        return _read_value(text, assignment.end())
    if is_flag and text[end : end + 1] in ("", " ", "\n"):
        has_value = text[end : end + 1] == " " and text[end + 1 : end + 2] not in "-\\\n"
        return _read_value(text, end + 1) if has_value else ["true"]
    return []


def _read_value(text: str, start: int) -> list[str]:
    if _UNSET.match(text, start):
        return []
    if items := _LIST.match(text, start) or _YAML_LIST.match(text, start):
        body = _COMMENT.sub("", items[items.lastindex or 0])
        values = [_scalar(item) for item in _SCALAR.finditer(body)]
        return [value for value in values if value not in ("-", "+")]
    scalar = _SCALAR.match(text, start)
    if not scalar or scalar[0][0] in "{|<(>":
        return [PRESENT]
    if change := _CHANGE.match(text, scalar.end()):  # a Terraform plan's old -> new
        scalar = _SCALAR.match(text, change.end()) or scalar
    return [value] if (value := _scalar(scalar)) and value != "null" else []


def _scalar(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]
