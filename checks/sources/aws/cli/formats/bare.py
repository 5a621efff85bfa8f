"""JSON and YAML that only the command above them tells from words, such as a query's one value."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

import yaml

from checks.sources.aws.cli.command import command_of
from checks.sources.output.output import Format, Parsed
from checks.sources.output.yaml_output import YAML, load_yaml

_SCALAR = re.compile(r'".*"|true|false|-?[\d.]+')
_QUOTED = re.compile(r"'[^']*'")
_YAML_LINE = re.compile(r"- \S.*|\w+:(?: .*)?")


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    command, line = command_of(words), lines[start].strip()
    if not command or command.form in ("text", "table"):
        return None
    with suppress(ValueError, yaml.YAMLError):
        if command.query and _SCALAR.fullmatch(line):
            return Parsed(json.loads(line, parse_float=str), start + 1)
        if command.query and command.form == "yaml" and _QUOTED.fullmatch(line):
            return Parsed(line[1:-1], start + 1)
        if command.form.startswith("yaml") and _YAML_LINE.fullmatch(line):
            return YAML.parse(lines, start, words) or Parsed(load_yaml(line), start + 1)
    return None


BARE = Format("yaml", re.compile(r"\s*\S"), _parse, needs_command=True)
