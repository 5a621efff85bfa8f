"""Each resource of a template: its references, its properties, and when it is created."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from checks.judge.check import Outcome, check, fail, ok
from checks.judge.constraints import refusal
from checks.judge.spelling import nearest
from checks.judge.tools.cloudformation import schema
from checks.model.config import Declared
from checks.model.gap import known, seen
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from checks.model.tools.cloudformation import TEMPLATE, VARIABLE, Reference, references

NOTHING = "cloudformation-reference-to-nothing"
ORDER = "cloudformation-creation-order"
SUBSTITUTION = "cloudformation-user-data-substitution"
_LOOKUPS = {
    "mapping": ("looks up the key `{key}`, which the mapping `{name}` does not have", NOTHING),
    "condition": ("refers to `{name}`, which is not created, as `{key}` is false", NOTHING),
    "index": ("selects item {name} of a list of {key}", "cloudformation-too-few-zones-listed"),
    "default": (
        "uses the parameter `{name}`, whose default `{key}` is not among its `AllowedValues`",
        "cloudformation-parameter-invalid",
    ),
}
_SECTIONS = {"Fn::If": "Conditions", "Condition": "Conditions", "Fn::FindInMap": "Mappings"}
_JOINS = re.compile(
    r"(?m)^[^#\n]{0,200}?(?:bootstrap\.sh|name:|cluster-name|apiServerEndpoint|api-server).*"
)


@dataclass(frozen=True)
class Entry:
    """One of a template's resources."""

    resource: Declared
    template: Settings
    needs: dict[str, set[str]]  # for each logical id, those that it waits for
    groups: tuple[str, ...]  # the nearest that it breaks

    def __str__(self) -> str:
        return self.resource.name

    @property
    def evaluated(self) -> Settings:
        return self.resource.written[0]

    @property
    def raw(self) -> Settings:
        return self.resource.written[1]

    def blamed(self, outcome: Outcome, mark: str = "") -> Outcome:
        return outcome.about(str(self), *self.groups, mark=mark)


def each_entry(s: Snapshot) -> Iterator[tuple[str, Entry, None]]:
    """Unless a macro may rewrite them."""
    if not (s.config and s.config.is_whole and (templates := s.config.of(TEMPLATE))):
        return
    template = templates[0].settings
    entries = template.block("Resources")
    needs = {
        name: {e.name for e in _references(raw) if e.function not in _SECTIONS} & entries.keys()
        for name, raw in entries.items()
    }
    users: dict[str, list[str]] = {}
    for pool in s.pools:
        for name in (pool.address, *needs.get(pool.address, ())):
            users.setdefault(name, []).append(pool.name)
    for each in s.config.resources:
        if each.address in entries:
            own = users.get(each.name, [])
            groups = (each.name,) if each.name in own else tuple(own)
            yield each.name, Entry(each, template, needs, groups), None


def _references(raw: Settings) -> Iterator[Reference]:
    yield from references([each for key, each in raw.items() if key != "Metadata"])
    for key in ("DependsOn", "Condition"):
        yield from (Reference(key, name) for name in seen(raw.texts(key)))


@check("stack-references", each_entry, NOTHING, SUBSTITUTION)
def stack_references(_: Snapshot, entry: Entry) -> Outcome | None:
    template = entry.template
    if "Transform" in template and "Serverless" in str(template["Transform"]):
        return None  # it makes resources that the template may name
    entries = template.block("Resources")
    for function, name, attribute in _references(entry.raw):
        is_resource = attribute or function in ("DependsOn", "Fn::GetAtt")
        sections = [_SECTIONS.get(function, "Resources")]
        sections += ["Parameters"] * (function not in _SECTIONS and not is_resource)
        blocks = [template.block(each) for each in sections]
        if not name or name.startswith("AWS::") or any("Fn::" in key for key in blocks[0]):
            continue
        if not any(name in block for block in blocks):
            meant = nearest(name, (key for block in blocks for key in block))
            # What is not a logical id may be a part of somebody's script.
            shown = f"`{name}`" if re.fullmatch(r"\w{1,255}", name) else "a name"
            detail = f"The `{function}` in {entry} names {shown}, which is not defined in "
            detail += " or ".join(f"`{each}`" for each in sections) + "."
            detail += f" `{meant}` is." * bool(meant)
            is_shell = function == "Fn::Sub" and not meant and not re.search("[a-z][A-Z]", name)
            rule = SUBSTITUTION if is_shell and _user_data(entry.raw) else None
            return entry.blamed(fail(detail, rule), name)
        kind = entries[name].get("Type", "") if attribute and name in entries else ""
        if (offered := schema.ATTRIBUTES.get(kind, "").split()) and attribute not in offered:
            detail = f"{entry} reads `{name}.{attribute}`, an attribute that does not exist: "
            detail += f"`{kind}` has {', '.join(offered[:7])}."
            return entry.blamed(fail(detail), f".{attribute}")
    return None


@check("stack-lookups", each_entry, *dict.fromkeys(rule for _, rule in _LOOKUPS.values()))
def stack_lookups(_: Snapshot, entry: Entry) -> Outcome | None:
    for lookup in seen(entry.resource.settings.blocks("failed_lookups")):
        says, rule = _LOOKUPS[lookup["kind"]]
        mark = "Fn::Select" if lookup["kind"] == "index" else lookup["name"]
        outcome = fail(f"With the parameters' defaults, {entry} {says.format(**lookup)}.", rule)
        return entry.blamed(outcome, mark)
    return None


@check(
    "stack-properties",
    each_entry,
    "cloudformation-property-refused",
    schema.NAME_FOR_ARN,
    schema.TEMPLATE_VERSION,
)
def stack_properties(_: Snapshot, entry: Entry) -> Outcome | None:
    properties = entry.evaluated.block("Properties")
    if not (table := schema.SCHEMAS.get(entry.raw["Type"])) or properties.rest is not None:
        return None
    if outcome := refusal(str(entry), properties, table):
        return entry.blamed(outcome)
    return ok(f"The properties of {entry} fit its type.")


@check("stack-order", each_entry, ORDER)
def stack_order(s: Snapshot, entry: Entry) -> Outcome | None:
    if not (s.config and entry.raw["Type"].startswith(("AWS::EKS::", "AWS::AutoScaling::Auto"))):
        return None
    before = _waited_for(entry)
    try:
        TopologicalSorter({key: sorted(before[key]) for key in sorted(before)}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        detail = f"There is a circular dependency: {' → '.join(circle)}."
        return fail(detail).about(circle[0], *entry.groups, mark=circle[1])
    wanted = entry.resource.settings.word("cluster_name")
    clusters = s.config.of("aws_eks_cluster") if wanted else ()
    made = [each.name for each in clusters if each.settings.get("name") == wanted]
    if (
        made
        and not before.keys() & made
        and "Condition" not in entry.template["Resources"][made[0]]
    ):
        detail = (
            f"{entry} gives `ClusterName` as the text {wanted}, with no `Ref` or `DependsOn` to "
            f"{made[0]}, so it is created before the cluster exists."
        )
        return fail(detail).about(str(entry), mark="ClusterName")
    return None


def _waited_for(entry: Entry) -> dict[str, set[str]]:
    """The part of `needs` that is reached from it."""
    reached, waiting = {}, [str(entry)]
    while waiting:
        if (each := waiting.pop()) not in reached:
            reached[each] = entry.needs[each]
            waiting += reached[each]
    return reached


@check("stack-user-data", each_entry, SUBSTITUTION, "user-data-not-base64")
def stack_user_data(_: Snapshot, entry: Entry) -> Outcome | None:
    if not entry.groups or not (written := _user_data(entry.raw)):
        return None
    text = _user_data(entry.evaluated)
    is_plain = isinstance(text, str) and re.search(r"[#:\[]", text)
    if is_plain and "Fn::Base64" not in str(written):
        detail = f"The `UserData` of {entry} is plain text, without `Fn::Base64`."
        return entry.blamed(fail(detail, "user-data-not-base64"), "UserData")
    script = written.get("Fn::Base64") if isinstance(written, dict) else None
    own = {*entry.template.block("Parameters"), *entry.needs}
    for line in _JOINS.findall(script) if isinstance(script, str) else ():
        for name in VARIABLE.findall(line):
            if name.partition(".")[0] in own and f"{name}=" not in str(script):
                detail = (
                    f"The `UserData` of {entry} has no `Fn::Sub`, so `{name}` is not filled in."
                )
                return entry.blamed(fail(detail), "UserData")
    return None


def _user_data(entry: Settings) -> object:
    properties = entry.block("Properties")
    return known((properties.block("LaunchTemplateData") or properties).get("UserData"), None)


@check("stack-rolling-update", each_entry, "cloudformation-rolling-update-no-headroom")
def stack_rolling_update(_: Snapshot, entry: Entry) -> Outcome | None:
    kept = entry.evaluated.number("UpdatePolicy.AutoScalingRollingUpdate.MinInstancesInService")
    most = entry.evaluated.number("Properties.MaxSize")
    if not (entry.groups and isinstance(kept, int) and isinstance(most, int) and 0 < most <= kept):
        return None
    detail = f"{entry} has `MinInstancesInService` {kept}, which is not below its `MaxSize` {most}."
    return fail(detail).about(str(entry), mark="MinInstancesInService")
