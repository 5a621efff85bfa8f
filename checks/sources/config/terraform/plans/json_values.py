"""The values of a JSON plan as settings, without those that are or may be secret."""

from collections.abc import Iterator, Mapping
from typing import Any

import ahocorasick

from checks.model.gap import Json, unknown
from checks.model.settings import Place, Settings
from checks.sources.config.attributes import AMI_AT, AMI_NAMED
from checks.sources.config.terraform.hcl.values import MOST_CHARACTERS
from checks.sources.config.terraform.plans.entries import LATER, SENSITIVE, dig, items, mapping
from checks.sources.config.terraform.plans.limits import READ_VALUES, SECRETS
from checks.sources.config.terraform.secrets import is_secret, name_within

_SHORTEST_SECRET, _START_OF_A_SECRET = 6, 100
_DEEPEST = 60
_OUTSIZE = unknown("the value is too large to judge")


class Values:
    def __init__(self, plan: Json, existing: Mapping[str, Json]) -> None:
        self._images = dict(_images(existing))  # what each AMI that a data source found is
        self._count = 0
        # A provider may copy a secret to where the plan does not mark it.
        self._secrets = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
        for each in _secrets(plan):
            self._secrets.add_word(each[:_START_OF_A_SECRET])
            SECRETS.check(len(self._secrets))
        self._secrets.make_automaton()

    def read(
        self,
        value: Any,
        at: Place,
        places: Mapping[str, Place] | None = None,
        later: Any = None,
        secret: Any = None,
    ) -> Any:
        """`later` and `secret` have the value's shape, with true for each part that is so."""
        lines = places or {}

        def part(value: Any, later: Any, secret: Any, depth: int) -> Any:
            self._count += 1
            READ_VALUES.check(self._count)
            if later is True:
                return LATER
            if isinstance(value, str):
                return self._text(value, secret is True)
            if secret is True or depth > _DEEPEST:
                return SENSITIVE if secret is True else _OUTSIZE
            if isinstance(value, list):
                return [
                    part(each, dig(later, [n]), dig(secret, [n]), depth + 1)
                    for n, each in enumerate(value)
                ]
            if not isinstance(value, dict):
                return value
            later, secret = mapping(later), mapping(secret)
            found = {
                key: part(value.get(key), later.get(key), secret.get(key), depth + 1)
                for key in (*value, *(key for key, mark in later.items() if mark is True))
            }
            return Settings(found, at, {key: lines[key] for key in found if key in lines})

        return part(value, later, secret, 0)

    def _text(self, value: str, is_marked: bool) -> Any:
        """An AMI's id is marked too if it came from a parameter, but is no secret."""
        if value in self._images:
            return self._images[value]
        if len(value) > MOST_CHARACTERS:
            return _OUTSIZE
        return (
            SENSITIVE if is_marked or (self._secrets and any(self._secrets.iter(value))) else value
        )


def _secrets(plan: Json) -> Iterator[str]:
    declared = mapping(plan, "configuration", "root_module", "variables")
    values = [
        (name, dig(each, ["value"]), dig(declared, (name, "sensitive")))
        for name, each in mapping(plan, "variables").items()
    ]
    for name, value, is_marked in values:
        inner = (*mapping(value).items(), *((name, each) for each in items(value)))
        values += [(name_within(name, key), each, is_marked) for key, each in inner]
        is_long = isinstance(value, str) and len(value) >= _SHORTEST_SECRET
        if is_long and (is_marked or is_secret(name, value)):
            yield value


def _images(existing: Mapping[str, Json]) -> Iterator[tuple[str, str]]:
    for each in (each for each in existing.values() if each.get("mode") == "data"):
        match each.get("type"), each.get("values"):
            case "aws_ami", {"id": str(image), "name": str(name)}:
                yield image, AMI_NAMED + name
            case "aws_ssm_parameter", {"value": str(image), "name": str(path)}:
                if image.startswith("ami-") and path.startswith("/aws/service/"):
                    yield image, AMI_AT + path
