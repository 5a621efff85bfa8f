"""What the public modules make of their inputs, so that none has to be downloaded."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from checks.model.config import Declared
from checks.model.gap import unknown
from checks.model.settings import Settings
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.modules import bystanders, eks, kms, vpc
from checks.sources.config.terraform.modules.making import Call, Maker, Outputs
from checks.sources.config.terraform.modules.versions import module_named

__all__ = ["Call", "Expansion", "expand", "is_modelled"]

_MODELS: dict[str, Callable[[Call, Maker], Outputs | None]] = {
    **bystanders.MODELS,
    **eks.MODELS,
    **vpc.MODELS,
    "kms": kms.kms_module,
}


@dataclass(frozen=True)
class Expansion:
    resources: tuple[Declared, ...]
    outputs: Settings  # `rest` for those that are not modelled, a `Fault` for one that it lacks


def is_modelled(source: str) -> bool:
    return module_named(source) in _MODELS


def expand(call: Call, budget: Budget) -> Expansion | None:
    """None for a version that is not modelled. Raises `Undecided` when the budget is spent."""
    make = Maker(call.address, call.name, (call.inputs,), budget)
    outputs: dict[str, Any] | None = _MODELS[module_named(call.source)](call, make)
    if outputs is None:
        return None
    rest = unknown(f"this output of `{call.address}` is not known before the apply")
    return Expansion(tuple(make.made), Settings(outputs, rest=rest))
