"""References to nothing, which the evaluator met on its way to the clusters and the groups."""

from checks.judge.check import Outcome, check, each_declared, fail
from checks.judge.spelling import nearest
from checks.model.config import Declared, is_inside
from checks.model.snapshot import Snapshot

UNDECLARED, NO_KEY = "terraform-reference-undeclared", "terraform-key-not-in-collection"
NOT_GIVEN, NO_FILE = "user-data-shell-variable-interpolated", "terraform-template-file-missing"
_FAULTS = {
    "reference": (UNDECLARED, "refers to `{to}`, which is not declared"),
    "output": (UNDECLARED, "refers to `{in}.{to}`, and that module declares no such output"),
    "key": (NO_KEY, "looks up the key `{to}` in a map or a `for_each` that has only {in}"),
    "index": (NO_KEY, "takes the index `{to}` of a list or a `count` whose length is {in}"),
    "template variable": (NOT_GIVEN, "renders a template that uses `{to}`, and does not pass it"),
    "file": (NO_FILE, "reads the file `{to}`, which does not exist"),
}


@check(
    "terraform-references", each_declared("terraform/fault"), UNDECLARED, NO_KEY, NOT_GIVEN, NO_FILE
)
def terraform_references(s: Snapshot, fault: Declared) -> Outcome:
    values = {key: text[:200] for key, text in fault.settings.items()}
    rule, says = _FAULTS[values["fault"]]
    user = fault.settings["for"]
    detail = f"{f'`{user}`' if user else 'The config'} {says.format_map(values)}."
    declared = (each.address.partition("[")[0] for each in s.known_config.resources)
    others = (each for each in declared if each != fault.address)
    if values["fault"] == "reference" and (meant := nearest(fault.address, others, 0.85)):
        detail += f" There is `{meant}`."
    outcome = fail(detail, rule, doubt="" if user else "No cluster or group was seen to need it.")
    return outcome.about(fault.address, *_groups(s, fault, user), *filter(None, [user]))


def _groups(s: Snapshot, fault: Declared, user: str) -> list[str]:
    """Of the groups that the block makes, those whose own lines hold the fault, if any do."""
    made = {pool.address: pool.name for pool in s.pools if user and is_inside(pool.address, user)}
    own = [
        made[each.address]
        for each in s.known_config.resources
        if each.address in made
        and any(place == fault.settings.place for *_, place in each.origins[0].walk())
    ]
    return own or [*made.values()]
