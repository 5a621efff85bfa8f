"""Whether a group's instance types suit its other settings, and its selector finds any."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, fail
from checks.judge.constraints import is_set
from checks.judge.tools.eksctl.kinds import is_given
from checks.model.gap import known, seen
from checks.model.settings import Settings
from checks.model.tools.eksctl import Group
from kb.tables.instance_types import names, specs_of

NO_EFA, OPTION = "eksctl-efa-type-unsupported", "eksctl-group-option-invalid"
MIXED, NO_MATCH = "eksctl-mixed-instances-count", "eksctl-instance-selector-no-match"
RULES = (NO_EFA, OPTION, MIXED, NO_MATCH)
_MOST_TYPES = 20
_ASKED = ("vCPUs", "memory", "gpus", "cpuArchitecture")
_GIB = re.compile(r"(\d{1,6}(?:\.\d{1,3})?) ?(?:gi?b?)?", re.I)


def faults(group: Group) -> Iterator[Outcome]:
    spec, types = group.spec, seen(group.instance_types)
    if spec.flag("efaEnabled") is True:
        for name in (each for each in types if specs_of(each).get("efa") == "false"):
            detail = f"sets `efaEnabled`, and {name} has no EFA."
            yield fail(detail, NO_EFA, instance_type=name).about(mark="efaEnabled")
    mixed = spec.texts("instancesDistribution.instanceTypes")
    is_listed = is_set(spec, "instancesDistribution") and not (
        group.is_managed or group.has_selector
    )
    if is_listed and isinstance(mixed, tuple) and not 1 <= len(set(mixed)) <= _MOST_TYPES:
        detail = f"lists {len(set(mixed))} types in `instancesDistribution.instanceTypes`."
        yield fail(detail, MIXED).about(mark="instancesDistribution")
    is_steady = types == group.instance_types and not any(each[:1] == "t" for each in types)
    if not group.is_managed and is_given(spec, "cpuCredits") and is_steady:
        yield fail("sets `cpuCredits` with no burstable type.", OPTION).about(mark="cpuCredits")
    if not _finds_any(selector := spec.block("instanceSelector")):
        asked = ", ".join(f"`{key}: {selector[key]}`"[:40] for key in _ASKED if key in selector)
        detail = f"has an `instanceSelector` ({asked}) that no instance type matches."
        yield fail(detail, NO_MATCH).about(mark="instanceSelector")


def _finds_any(selector: Settings) -> bool:
    """Each criterion is exact, not a least value."""
    memory = _GIB.fullmatch(selector.word("memory"))
    criteria = {
        "cpu": known(selector.number("vCPUs", 0), 0),
        "memory": round(float(memory[1]) * 1024) if memory else 0,
        "gpu-count": known(selector.number("gpus", 0), 0),
        "arch": "arm64" * (selector.text("cpuArchitecture") == "arm64"),
    }
    wanted = {(column, str(value)) for column, value in criteria.items() if value}
    return not wanted or any(wanted <= specs_of(name).items() for name in names())
