"""JSON, YAML, base64 and hashes."""

import base64
import csv
import gzip
import hashlib
import io
import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote_plus

import yaml

from checks.model.gap import Gap, Undecided, need
from checks.model.settings import Fraction, Place, Settings
from checks.model.symbols import UNKNOWN, Encoded, is_literal
from checks.sources.config.files import Unreadable
from checks.sources.config.terraform.hcl.values import (
    LATER,
    Invalid,
    check_size,
    literal,
    number,
    text,
    values_in,
)
from checks.sources.config.yaml_settings import documents

_MOST_DECODED = 100_000  # values
_HTML = {ord(each): f"\\u{ord(each):04x}" for each in "<>&\u2028\u2029"}


def placed(value: Any, place: Place) -> Any:
    """What was made from a text that is no file stands where the function was called."""
    if isinstance(value, Settings) and not value.place.file:
        value.place, value.places = place, {}
        placed([*value.values()], place)
    elif isinstance(value, list):
        for each in value:
            placed(each, place)
    return value


def to_json(value: Any) -> str:
    written = json.dumps(_plain(need(value)), ensure_ascii=False, separators=(",", ":"))
    return written.translate(_HTML)


def _plain(value: Any) -> Any:
    """An object that may have more keys is given one that is unknown."""
    if isinstance(value, dict):
        more = {UNKNOWN: UNKNOWN} if getattr(value, "rest", None) is not None else {}
        return {str(key): _plain(value[key]) for key in sorted(value)} | more
    if isinstance(value, list):
        return [*map(_plain, value)]
    return str(text(value)) if isinstance(value, Gap | str) else value


def _with_gaps(value: Any) -> Any:
    if isinstance(value, Settings):
        value.rest = LATER if any(UNKNOWN in key for key in value) else None
        value.pop(UNKNOWN, None)
        value.update({key: _with_gaps(each) for key, each in value.items()})
    if isinstance(value, list):
        return [*map(_with_gaps, value)]
    if isinstance(value, Fraction | float):
        return number(float(value)) if re.fullmatch(r"[-+.\deE]+", str(value)) else LATER
    return LATER if value == UNKNOWN else value


def _to_yaml(value: Any, indent: str = "") -> str:
    """As Terraform writes it: keys and strings quoted, and lists flush with their key."""
    if isinstance(value, dict) and value:
        lines = (_yaml_entry(key, each, indent) for key, each in value.items())
    elif isinstance(value, list) and value:
        lines = (f"- {_to_yaml(each, indent + '  ')}" for each in value)
    elif isinstance(value, str) and "\n" in value:
        block = yaml.dump(value, default_style="|", allow_unicode=True, width=10**9)
        head, _, body = block.removesuffix("...\n").partition("\n")
        return head + "\n" + "".join(indent[2:] * (e != "\n") + e for e in body.splitlines(True))
    else:
        return json.dumps(value, ensure_ascii=False) + "\n"
    return indent.join(lines)


def _yaml_entry(key: str, value: Any, indent: str) -> str:
    name = key if key == UNKNOWN else json.dumps(key, ensure_ascii=False)
    inner = indent if isinstance(value, list) else indent + "  "
    gap = f"\n{inner}" if isinstance(value, dict | list) and value else " "
    return f"{name}:{gap}{_to_yaml(value, inner)}"


def _from_yaml(value: Any) -> Any:
    given = text(need(value))
    check_size(values_in(given) + given.count("\n"), _MOST_DECODED)
    try:
        found = [*documents(given, getattr(value, "file", ""))]
    except Unreadable:
        literal(given)
        raise Invalid("text that is not YAML") from None
    if len(found) > 1:
        raise Invalid("several YAML documents")
    return _with_gaps(next(iter(found), None))


def _from_json(value: Any) -> Any:
    check_size(values_in(text(need(value))), _MOST_DECODED)
    try:
        found = json.loads(text(value), object_pairs_hook=Settings)
    except ValueError:
        literal(value)
        raise Invalid("text that is not JSON") from None
    return _with_gaps(found)


def _from_csv(value: Any) -> list[Settings]:
    check_size(literal(value).count("\n") + text(value).count(","), _MOST_DECODED)
    try:
        names, *rows = filter(None, csv.reader(io.StringIO(text(value), newline="")))
    except csv.Error:
        raise Undecided("a text is not read as CSV") from None
    return [Settings(zip(names, row, strict=True)) for row in rows]


def to_base64(value: Any, pack: Callable[[bytes], bytes] = bytes) -> str:
    if isinstance(value, Encoded):
        return Encoded(value, value.times + 1, value.is_gzipped)
    if not is_literal(given := text(need(value))):
        return Encoded(given, is_gzipped=pack is not bytes)
    return base64.b64encode(pack(given.encode())).decode()


def _from_base64(value: Any) -> str:
    if isinstance(value, Encoded):
        return Encoded(value, value.times - 1) if value.times > 1 else str(value)
    if isinstance(value, str) and value.endswith(".ca⟧"):  # a cluster's certificate
        return f"-----BEGIN CERTIFICATE-----{UNKNOWN}"
    return base64.b64decode(literal(value)).decode()


def _hash(name: str, value: Any) -> str:
    return hashlib.new(name, literal(value).encode(), usedforsecurity=False).hexdigest()


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "base64decode": _from_base64,
    "base64encode": to_base64,
    "base64gzip": lambda value: to_base64(value, partial(gzip.compress, mtime=0)),
    "csvdecode": _from_csv,
    "jsondecode": _from_json,
    "jsonencode": to_json,
    "urlencode": lambda value: quote_plus(literal(value)),
    "yamldecode": _from_yaml,
    "yamlencode": lambda value: _to_yaml(_plain(need(value))),
    **{name: partial(_hash, name) for name in ("md5", "sha1", "sha256", "sha512")},
}
