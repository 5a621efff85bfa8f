"""What all the modules of one root share while it is evaluated."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from checks.model.config import Declared, Unread
from checks.model.gap import Undecided, unknown
from checks.model.settings import Place, Settings
from checks.sources.config.terraform.file_functions import Reader
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.syntax import Attribute
from checks.sources.config.terraform.hcl.values import Fault, Invalid
from checks.sources.config.terraform.library import Library

_CYCLE = unknown("it depends on itself")


@dataclass
class Evaluation:
    library: Library
    reader: Reader
    downloaded: dict[str, str]
    earlier: dict[str, Settings]  # the public modules' outputs, if this is a second pass
    outputs: dict[str, Settings] = field(default_factory=dict)
    resources: list[Declared] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    faults: dict[Fault, str] = field(default_factory=dict)  # each with the address that needs it
    needed_by: str = ""  # the cluster or the group that is being evaluated
    doubts: int = 0  # how many of the blocks being evaluated may have no instance
    is_whole: bool = True
    has_cycle: bool = False
    _values: dict[Hashable, Any] = field(default_factory=dict)
    _pending: set[Hashable] = field(default_factory=set)

    def once(self, key: Hashable, work: Callable[[], Any], meanwhile: Any = _CYCLE) -> Any:
        if key in self._pending:
            self.has_cycle = True
            return meanwhile
        if key not in self._values:
            self._pending.add(key)
            try:
                self._values[key] = work()
            finally:
                self._pending.discard(key)
        return self._values[key]

    def leave_out(self, folder: str, why: str) -> None:
        self.unread.append(Unread(Place(folder), why))
        self.is_whole = False

    def value(self, attribute: Attribute, scope: Scope) -> Any:
        return self.attempt(attribute, lambda: scope.value(attribute.expression))

    def attempt(self, attribute: Attribute | Settings, work: Callable[[], Any]) -> Any:
        """An error leaves this value unknown, and the others as they are."""
        try:
            return self.reader.budget.weigh(work())
        except Undecided as why:
            return unknown(str(why))
        except RecursionError:
            return unknown("its references are nested too deeply")
        except Invalid as error:
            if error.fault and self.needed_by and not self.doubts:
                place = error.fault.place if error.fault.place.line else attribute.place
                self.faults.setdefault(error.fault._replace(place=place), self.needed_by)
            return unknown(f"{attribute.place.file}:{attribute.place.line} has {error}")
