"""What the models of the modules declare resources with. Any input may be a gap, or ill-typed."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, unknown
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN, readable
from checks.sources.config.terraform.hcl.budget import Budget

Outputs = dict[str, Any]
_MOST = 500  # of a map's entries, or of a list's items, that become resources
_TOO_MANY = unknown("there are too many to judge")


@dataclass(frozen=True)
class Call:
    address: str  # such as module.eks or module.stack["a"].module.eks
    name: str  # its label, or its key
    source: str
    constraint: str  # its `version`, or empty
    inputs: Settings  # without the meta-arguments
    template: Callable[[Any, Settings], Any]  # as `templatefile`


@dataclass(frozen=True)
class Maker:
    address: str
    name: str
    written: tuple[Settings, ...]
    budget: Budget
    made: list[Declared] = field(default_factory=list)

    def __call__(self, kind: str, label: str, /, **arguments: Any) -> Declared:
        module = "" if label else self.address
        address = module or f"{self.address}.{kind}.{label}"
        self.budget.spend(20)
        settings = self.budget.weigh(_block(arguments, self.written[0]))
        self.made.append(Declared(kind, address, settings, self.name, self.written))
        return self.made[-1]

    def note(self, kind: str, /, **facts: Any) -> None:
        """For the judges of what is particular to a module."""
        self(kind, "", **facts)

    def inside(self, module: str, name: str = "") -> "Maker":
        return replace(self, address=f"{self.address}.module.{module}", name=name or self.name)

    def at(self, *written: Settings, name: str = "") -> "Maker":
        return replace(self, written=written, name=name or self.name)


def _block(value: Any, origin: Settings) -> Any:
    if isinstance(value, list):
        return [_block(each, origin) for each in value if each is not None]
    if not isinstance(value, dict) or isinstance(value, Settings):
        return value
    own = {key: _block(each, origin) for key, each in value.items() if each is not None}
    return Settings(own, origin.place)


def either(flag: bool | Gap, yes: Any, no: Any = None) -> Any:
    return flag if isinstance(flag, Gap) else yes if flag else no


def given(settings: Settings, key: str, default: Any = None) -> Any:
    """The modules take an empty text for none."""
    return default if (value := settings.raw(key)) in (None, "") else value


def picked(settings: Settings, keys: str, **defaults: Any) -> dict[str, Any]:
    return {key: given(settings, key, defaults.get(key)) for key in (*keys.split(), *defaults)}


def items(*values: Any) -> list[Any]:
    """The items of lists and the values of maps, with a gap for any others."""
    found: list[Any] = []
    for value in values:
        if isinstance(value, dict):
            found += [*value.values(), getattr(value, "rest", None)]
        else:
            found += value if isinstance(value, list) else [value]
    found = [each for each in found if each not in (None, "")]
    return found if len(found) <= _MOST else [*found[:_MOST], _TOO_MANY]


def as_settings(value: Any, around: Settings) -> Settings:
    if isinstance(value, Settings):
        return value
    gap = value if isinstance(value, Gap) else unknown("an input of the module has the wrong type")
    return Settings((), around.place, rest=gap)


def keyed(settings: Settings, key: str) -> Iterator[tuple[str, Settings]]:
    """The objects of a map or a list. The one whose key is `UNKNOWN` stands for any others."""
    value = settings.raw(key)
    around = Settings(place=settings.places.get(key, settings.place))
    pairs = value.items() if isinstance(value, dict) else enumerate(items(value))
    found = {str(name): each for name, each in [*pairs][:_MOST] if each is not None}
    if isinstance(value, Gap):
        found = {UNKNOWN: value}
    elif (rest := getattr(value, "rest", None)) is not None:
        found.setdefault(UNKNOWN, rest)
    elif isinstance(value, dict | list) and len(value) > _MOST:
        found[UNKNOWN] = _TOO_MANY
    for name, each in found.items():
        own = as_settings(each, around)
        place = getattr(value, "places", {}).get(name) or (own if own.place.line else around).place
        yield name, Settings(own, place, own.places, own.rest)


def index(key: str) -> str:
    return "[*]" if key == UNKNOWN else f"[{json.dumps(readable(key), ensure_ascii=False)}]"


def merged(*layers: Mapping[str, Any]) -> Settings:
    """The last that has a key wins, as in Terraform's `merge`."""
    found = Settings()
    for layer in layers:
        own = layer if isinstance(layer, Settings) else Settings(layer, found.place)
        if own.rest is not None:
            found = Settings(rest=own.rest)
        found = Settings(found | own, own.place, found.places | own.places, found.rest)
    return found


def only(settings: Settings, keys: Iterable[str]) -> Settings:
    kept = set(keys)
    own = {key: value for key, value in settings.items() if key in kept}
    return Settings(own, settings.place, settings.places, settings.rest)


def spelt(settings: Settings, **sources: str) -> Settings:
    """Where some inputs are written, under the names by which a judge marks them."""
    found = {
        name: key for name, keys in sources.items() for key in keys.split()[::-1] if key in settings
    }
    places = {name: settings.places.get(key, settings.place) for name, key in found.items()}
    return Settings(dict.fromkeys(found, True), settings.place, places)


def by_key(outputs: Mapping[str, Outputs]) -> Settings:
    """Those of a submodule's instances, under the keys that `keyed` gave."""
    found = {key: partly(**each) for key, each in outputs.items()}
    others = found.pop(UNKNOWN, None)
    return Settings(found, rest=None if others is None else others.rest)


def partly(**attributes: Any) -> Settings:
    """An object of which only some attributes are modelled."""
    return Settings(attributes, rest=unknown("a module's output is not known before the apply"))
