"""What a plan's resources cannot show of the public EKS module, and its constant inputs can.

Those are the inputs that it ignores, and what it makes in locals, such as user data.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, Json, Undecided, unknown
from checks.model.settings import Place, Settings
from checks.sources.config.terraform import modules
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.plans.entries import LATER, MODULE, Entry, dig, mapping

_NOT_CONSTANT = unknown("the plan holds only the module's constant inputs")
_THROUGH_LOCALS = (
    "user_data",
    "security_group_ids",
    "vpc_security_group_ids",
    "source_security_group_id",
)
_FROM_THE_CLUSTER = {
    **dict.fromkeys(("cluster_version", "kubernetes_version"), "version"),
    **dict.fromkeys(("cluster_name", "name"), "name"),
}


def from_inputs(
    plan: Json, entries: Sequence[Entry], read: Callable[[Any, Place], Any]
) -> Iterator[Declared]:
    """Gives the models' notes, and fills in what the entries leave unknown."""
    planned = {each.address.text: each for each in entries if each.action != "delete"}
    budget = Budget()
    for cluster in (each for each in planned.values() if each.address.type == "aws_eks_cluster"):
        for made in _modelled(_call(plan, cluster, read), budget):
            own = planned.get(made.address) or planned.get(f"{made.address}[0]")
            if not made.type.startswith(("aws_", "data.", "kubernetes_")):
                yield made
            elif own:
                _fill(own.after, made.settings)
                _fill(own.after.block("vpc_config"), made.settings.block("vpc_config"))


def _modelled(call: modules.Call | None, budget: Budget) -> tuple[Declared, ...]:
    with suppress(Undecided):
        if call and (expansion := modules.expand(call, budget)):
            return expansion.resources
    return ()


def _fill(planned: Settings, modelled: Settings) -> None:
    for key in _THROUGH_LOCALS:
        if planned.get(key) is LATER and modelled.get(key) is not None:
            planned[key] = modelled[key]


def _call(plan: Json, cluster: Entry, read: Callable[[Any, Place], Any]) -> modules.Call | None:
    labels = [found[1] for found in MODULE.finditer(cluster.address.module)]
    steps = [step for label in labels for step in ("module", "module_calls", label)][1:]
    call = mapping(plan, "configuration", "root_module", *steps)
    if not labels or not modules.is_modelled(source := str(call.get("source"))):
        return None
    place = cluster.after.place
    inputs = Settings((), place)
    for name, expression in mapping(call, "expressions").items():
        if "constant_value" in mapping(expression):
            inputs[name] = read(dig(expression, ["constant_value"]), place)
        elif name in _FROM_THE_CLUSTER:
            inputs[name] = cluster.after.get(_FROM_THE_CLUSTER[name], _NOT_CONSTANT)
        else:
            inputs[name] = _NOT_CONSTANT
    address, version = cluster.address.module[:-1], str(call.get("version_constraint", ""))
    return modules.Call(address, cluster.address.name, source, version, inputs, _no_template)


def _no_template(*_: object) -> Gap:
    return unknown("a template's file is not in the plan")
