"""Where in a config the fault that a judge saw is written."""

import re
from collections.abc import Iterator
from typing import Any

from checks.model.aws.tags import last_part
from checks.model.config import Declared
from checks.model.gap import known
from checks.model.result import Judgement
from checks.model.settings import Place, Settings
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN
from checks.sources.config.attributes import AMI_AT, AMI_NAMED, id_of, main_table_of, name_of
from kb.format.signature import squeeze

_INSIDE_A_MODULE = re.compile(r"\.(?:module\.(?:\w+_managed_node_group\[|node_groups\.)|aws_).*")


class Places:
    def __init__(self, snapshot: Snapshot) -> None:
        config = snapshot.config
        resources = [*config.resources, *(c.before for c in config.changes)] if config else []
        self._is_terraform = bool(config and config.tool == "terraform")
        self._by_name: dict[str, list[Declared]] = {}
        for each in resources:
            for name in dict.fromkeys(filter(None, _names(each))):
                self._by_name.setdefault(last_part(name), []).append(each)
        by_address = {each.address: each for each in resources}
        self._pools = {p.name: by_address[p.address] for p in snapshot.pools if p.address}

    def subject(self, judgement: Judgement) -> Iterator[str]:
        """The groups, the blocks that declare them, and what else its author would know by name."""
        yield from (name for name in judgement.subject if name in self._pools)
        for each in self._groups(judgement) if self._is_terraform else ():
            yield _INSIDE_A_MODULE.sub("", each.address) if each.written else each.address
        for name in judgement.subject:
            is_made = any(e.written and e.type == "aws_launch_template" for e in self._named(name))
            if not (is_made or name == UNKNOWN or name.startswith((AMI_NAMED, AMI_AT))):
                yield name

    def _groups(self, judgement: Judgement) -> list[Declared]:
        return [self._pools[name] for name in judgement.subject if name in self._pools]

    def of(self, judgement: Judgement) -> list[Place]:
        """The setting that the judge marks, or else what it blames; and then the groups."""
        groups = self._groups(judgement)
        blamed = [
            each
            for name in judgement.subject
            for each in ([self._pools[name]] if name in self._pools else self._named(name))
        ]
        origins = [origin for each in blamed for origin in each.origins]
        marks = filter(None, judgement.mark.split("|"))
        marked = (place for mark in marks for each in origins for place in _marked(each, mark))
        first = next(marked, next((each.place for each in origins), Place()))
        places = [first, *(each.origins[0].place for each in groups)]
        return [place for place in dict.fromkeys(places) if place.line]

    def _named(self, name: str) -> list[Declared]:
        found = self._by_name.get(last_part(name), [])
        return [each for each in found if each.address == name] or found


def _names(resource: Declared) -> Iterator[str]:
    yield from (resource.address, id_of(resource), name_of(resource))
    if resource.type == "aws_vpc":
        yield main_table_of(resource)
    for key in ("principal_arn", "addon_name", "metadata.name"):
        yield known(resource.settings.id(key), "")


def _marked(settings: Settings, mark: str) -> Iterator[Place]:
    """A mark is a part of a key, however its tool spells that, or of a value; or `@LINE`."""
    if mark.startswith("@"):
        yield from (at for _, _, at in settings.walk() if at.line and mark == f"@{at.line}")
        return
    letters = squeeze(mark)
    found = [
        (letters != squeeze(key) and value not in (mark, [mark]), place)
        for key, value, place in settings.walk()
        if place.line and (letters in squeeze(key) or _holds(value, mark))
    ]
    yield from (place for _, place in sorted(found, key=lambda each: each[0]))  # the whole first


def _holds(value: Any, mark: str) -> bool:
    return any(
        isinstance(e, str) and mark in e for e in (value if isinstance(value, list) else [value])
    )
