"""Whether any instance type meets a NodePool's requirements, in a cluster or in a config."""

from collections.abc import Sequence

from checks.judge.check import Outcome, fail
from checks.judge.kubernetes.state.scheduling.labels import FORMS, instance_types, may_be, trait_of
from checks.judge.kubernetes.state.scheduling.offerings import offerings
from checks.model.gap import need
from checks.model.kubernetes import NodePool, Requirement
from checks.model.labels import ZONE
from checks.model.result import listed

NO_TYPE, NO_AMI = "karpenter-requirements-match-no-type", "karpenter-ami-fits-no-instance-type"
_MOST_CHOICES = 6
_HINTS = {
    "memory": "The value is a whole number of MiB.",
    "gpu-memory": "The value is a whole number of MiB.",
    "type": "A type is a family and a size, such as `m6i.xlarge`.",
    "family": "A family is written like `m6i`.",
    "category": "A category is the letters that start a family's name, such as `m`.",
    "size": "A size is written like `2xlarge`.",
    "gpu-name": "A GPU's name is written like `a10g`.",
    ZONE: "A zone's name is written like `eu-west-1a`.",
}


def unmet_requirements(name: str, pool: NodePool, offers: Sequence[Requirement]) -> Outcome | None:
    """`offers` are the zones, architectures and systems that its node class resolves to."""
    own = need(pool.requirements)
    if conflict := offerings(own).conflict():
        none = {1: "meets that", 2: "is both"}.get(len(conflict), "meets them all")
        detail = f"{name} requires {together(conflict)}, and no instance type {none}."
        return fail(f"{detail} {_hint(conflict)}".strip(), NO_TYPE).about(mark=conflict[-1].key)
    if not (conflict := offerings((*own, *offers)).conflict() if offers else ()):
        return None
    wanted, offered = [e for e in conflict if e in own], [e for e in conflict if e not in own]
    parts, rule = ("subnets", NO_TYPE) if offered[0].key == ZONE else ("AMIs", NO_AMI)
    detail = (
        f"{name} requires {together(wanted)}, and the {parts} of `{pool.node_class}` offer only"
    )
    outcome = fail(f"{detail} {together(offered)}.", rule)
    return outcome.about(pool.node_class, mark=wanted[0].key if wanted else "")


def together(requirements: Sequence[Requirement]) -> str:
    return " and ".join(f"`{str(each)[:160]}`" for each in requirements)


def _hint(conflict: Sequence[Requirement]) -> str:
    """What the label takes, or what the types that are named have for the other label."""
    traits = [trait_of(each.key) for each in conflict]
    if len(conflict) == 1:
        values = {row.get(traits[0]) for row in instance_types()} - {None, ""}
        choices = sorted(map(str, values)) or FORMS.get(traits[0], "").split("|")
        is_short = len(choices) <= _MOST_CHOICES and all(may_be(traits[0], e) for e in choices)
        return _HINTS.get(traits[0], f"It takes {listed(choices, _MOST_CHOICES)}." * is_short)
    if len(conflict) > 2 or len(set(traits)) == 1:
        return ""
    by_name = min((0, 1), key=lambda place: traits[place] not in ("type", "family"))
    rows, other = offerings((conflict[by_name],)).types(), traits[1 - by_name]
    has = sorted({str(row[other] or "none") for row in rows if other in row})
    is_told = traits[by_name] in ("type", "family") and has
    return f"The {other} of {listed(conflict[by_name].values)} is {listed(has)}." * bool(is_told)
