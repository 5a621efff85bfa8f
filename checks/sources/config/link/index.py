"""A config's resources by type and by id, and whether all that concerns one of them was read."""

from collections import defaultdict
from functools import cached_property
from typing import TypeVar

from checks.model.aws.tags import last_part
from checks.model.config import Config, Declared
from checks.model.gap import Gap, Many, Partial, known, seen, unknown
from checks.model.settings import Settings, as_text, many
from checks.model.symbols import UNKNOWN, is_looked_up, symbol
from checks.sources.config.attributes import id_of, name_of

T = TypeVar("T")


def elsewhere(what: str) -> Gap:
    return unknown(f"{what} is not declared here")


class Index:
    def __init__(self, config: Config) -> None:
        self.config = config
        self._by_type: dict[str, list[Declared]] = defaultdict(list)
        self._by_id: dict[tuple[str, str], Declared] = {}
        self._pointing: dict[tuple[str, str], dict[str, list[Declared]]] = {}
        for each in config.resources:
            self._by_type[each.type].append(each)
            for name in (id_of(each), name_of(each)):
                self._by_id.setdefault((each.type, last_part(name)), each)

    def of(self, *types: str) -> list[Declared]:
        return [each for kind in types for each in self._by_type.get(kind, ())]

    def find(self, kind: str, reference: str | Gap) -> Declared | None:
        """By its id, its name or its ARN."""
        return self._by_id.get((kind, last_part(known(reference, ""))))

    def pointing_at(self, target: str, kind: str, key: str) -> Many[Declared]:
        """Those whose argument names the target. One that names an unknown may be another."""
        if (kind, key) not in self._pointing:
            self._pointing[kind, key] = defaultdict(list)
            for each in self.of(kind):
                names = each.settings.ids(key)
                # A data source may find a table or a group that is made here, but not its VPC.
                is_unclear = isinstance(names, Partial) or (
                    key != "vpc_id" and any(map(is_looked_up, seen(names)))
                )
                for name in (*seen(names), *[UNKNOWN] * is_unclear):
                    self._pointing[kind, key][last_part(name)].append(each)
        by_target = self._pointing[kind, key]
        unclear = [
            unknown(f"`{key}` of `{each.address}` is not known")
            for each in by_target.get(UNKNOWN, ())[:1]
        ]
        return many([*by_target.get(last_part(target), ()), *unclear])

    def unread_part(self, *resources: Declared) -> list[Gap]:
        """A gap if what was not read may add to them: a module that is given one, or a file."""
        if not self.config.is_whole:
            return [unknown("only a part of the config was read")]
        names = [n for each in resources for n in (symbol(each.address)[:-1], id_of(each))]
        return [
            unknown(f"`{module.address}`, which was not read, may add to `{resources[0].address}`")
            for module, inputs in self._unread_modules
            if any(name in inputs for name in names)
        ][:1]

    def others_of(self, cluster: str, found: Many[object], absence: str) -> Gap:
        """Of a cluster's add-ons or entries: none but those found, unless a part is unknown."""
        declared = self.find("aws_eks_cluster", cluster)
        unread = self.unread_part(declared) if declared else [elsewhere("the cluster")]
        return next(iter([*rest_of(found), *unread]), Gap(absence, absent=True))

    @cached_property
    def _unread_modules(self) -> list[tuple[Declared, str]]:
        return [(each, repr(each.settings)) for each in self.of("module")]


def rest_of(*lists: Many[object]) -> list[Gap]:
    return [each.rest for each in lists if isinstance(each, Partial)]


def spread(found: Many[T]) -> list[T | Gap]:
    return [*seen(found), *rest_of(found)]


def texts_of(mapping: Settings) -> dict[str, str]:
    """Of labels or tags. A value that is not known is a symbol."""
    return {
        key: known(as_text(value), UNKNOWN) for key, value in mapping.items() if value is not None
    }


def tags_of(settings: Settings) -> dict[str, str] | Gap:
    tags = settings.block("tags")
    return texts_of(tags) if tags.rest is None else tags.rest
