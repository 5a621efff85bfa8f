"""NodePools and Provisioners. Paths start inside `spec`."""

import re

from checks.judge.constraints import (
    Constraint,
    apart,
    matching,
    never,
    one_of,
    only,
    required,
    together,
    within,
)
from checks.judge.kubernetes.state.scheduling.offerings import BOUNDS, NUMBER
from checks.judge.syntax import LABEL_KEY, LABEL_RULES, LABEL_WORD, QUANTITY
from checks.judge.tools.karpenter.schema.kubelet import kubelet_at
from checks.judge.tools.karpenter.schema.shapes import (
    FIELD,
    WRONG_TYPE,
    entries,
    holding,
    items_are_blocks,
    misplaced,
    misses,
    quoted,
    shaped,
    unquoted,
)
from checks.model.gap import known, seen
from checks.model.kubernetes import EFFECTS
from checks.model.settings import Settings

REFERENCE, DISRUPTION = "karpenter-nodeclassref-incomplete", "karpenter-disruption-settings-invalid"
_REQUIREMENT, _STATIC = "karpenter-requirements-invalid", "karpenter-static-pool-inactive"
_TAINT, _LABEL = "karpenter-taint-invalid", "karpenter-label-invalid"
_NODE, _BUDGETS = "template.spec", "disruption.budgets"
_DURATION = r"(?:[0-9]+[smh])+"
_IN_HOURS = "a duration in `s`, `m` or `h`, such as `720h`"
_CRON = r"@(?:annually|yearly|monthly|weekly|daily|midnight|hourly)|\s*\S+(?:\s+\S+){4}\s*"
_OF_A_PROVISIONER = {
    "ttlSecondsAfterEmpty consolidation": "write `disruption.consolidationPolicy`",
    "ttlSecondsUntilExpired": "write `expireAfter`",
    "providerRef provider": "write `template.spec.nodeClassRef`",
    "kubeletConfiguration": "it is now `kubelet`, which in v1 belongs to the EC2NodeClass",
}
_OF_A_CLASS = """
    amiFamily amiSelectorTerms blockDeviceMappings role instanceProfile userData metadataOptions
    subnetSelectorTerms securityGroupSelectorTerms tags"""


def _values(requirement: Settings) -> str:
    key, operator = requirement.word("key"), requirement.word("operator")
    values, least = requirement.texts("values"), known(requirement.number("minValues", 0), 0)
    lead = f"requires `{key} {operator}` with"
    if odd := [each for each in seen(values) if each and not re.fullmatch(LABEL_WORD, each)]:
        return f"{lead} `{odd[0][:80]}`, and a label's value is {LABEL_RULES}."
    if not isinstance(values, tuple):
        return ""
    if operator in BOUNDS and not (len(values) == 1 and NUMBER.fullmatch(values[0])):
        return f"{lead} `[{', '.join(values)[:80]}]`, and `{operator}` takes one whole number."
    if operator == "In" and not values:
        return f"{lead} no `values`."
    if operator == "In" and len(values) < least:
        return f"{lead} `minValues` {least}, and lists only {len(values)} in `values`."
    return ""


def _twice(node: Settings) -> str:
    taints = (*seen(node.blocks("taints")), *seen(node.blocks("startupTaints")))
    found = set()
    for pair in ((each.word("key"), each.word("effect")) for each in taints):
        if all(pair) and pair in found:
            return f"has a duplicate taint `{':'.join(pair)}` in `taints` and `startupTaints`."
        found.add(pair)
    return ""


def _label(key: str, value: object) -> str:
    if not re.fullmatch(LABEL_KEY, key):
        return ", which is not a valid key for a label"
    is_odd = misses(value, f"{LABEL_WORD}|")
    return f" to `{str(value)[:80]}`, and a label's value is {LABEL_RULES}" if is_odd else ""


def _limit(_: str, value: object) -> str:
    if isinstance(value, dict | list):
        return ", which takes `cpu`, `memory` and other resources directly"
    is_odd = misses(value, QUANTITY)
    return f" to `{str(value)[:40]}`, which is not a quantity such as `1000Gi`" if is_odd else ""


def _node_at(node: str, labels: str, limits: str) -> tuple[Constraint, ...]:
    rules, *taints = (
        f"{node}.{e}".lstrip(".") for e in ("requirements", "taints", "startupTaints")
    )
    return (
        shaped(node, list, "requirements taints startupTaints"),
        items_are_blocks(node, "requirements taints startupTaints"),
        only(rules, "key operator values minValues", "value", _REQUIREMENT),
        required(rules, "key operator", _REQUIREMENT),
        one_of(
            f"{rules}.operator", f"In NotIn Exists DoesNotExist {' '.join(BOUNDS)}", _REQUIREMENT
        ),
        matching(f"{rules}.key", LABEL_KEY, "the key of a label", _REQUIREMENT),
        shaped(rules, list, "values"),
        quoted(rules, "values"),
        holding(f"{rules}.values", _values, _REQUIREMENT),
        within(f"{rules}.minValues", 1, 50, _REQUIREMENT),
        *(
            each
            for at in taints
            for each in (
                only(at, "key value effect timeAdded", "values", _TAINT),
                required(at, "key effect", _TAINT),
                one_of(f"{at}.effect", " ".join(EFFECTS), _TAINT),
                matching(f"{at}.key", LABEL_KEY, "a key such as `example.com/gpu`", _TAINT),
                matching(f"{at}.value", LABEL_KEY, LABEL_RULES, _TAINT),
                quoted(at, "value"),
            )
        ),
        holding(f"{node}.taints".lstrip("."), _twice, _TAINT),
        quoted(labels),
        unquoted(rules, "minValues"),
        unquoted("", "weight replicas"),
        entries(labels, _label, _LABEL),
        entries(limits, _limit, WRONG_TYPE),
        within("weight", 1, 100, "karpenter-weight-out-of-range"),
    )


_EITHER = (
    shaped("", dict, "template disruption limits"),
    misplaced(
        "",
        {
            "requirements nodeClassRef taints startupTaints": "it belongs in `template.spec`",
            "labels annotations": "it belongs in `template.metadata`",
            "budgets consolidationPolicy consolidateAfter": "it belongs in `disruption`",
            **_OF_A_PROVISIONER,
        },
    ),
    only("", "template disruption limits weight replicas", "kubelet expireAfter metadata", FIELD),
    only("template", "metadata spec", "labels taints requirements nodeClassRef limits", FIELD),
    only("template.metadata", "labels annotations", "taints", FIELD),
    shaped("template.metadata", dict, "labels annotations"),
    quoted("template.metadata.annotations"),
    misplaced(
        _NODE,
        {
            "limits weight disruption": "it belongs directly in the NodePool's `spec`",
            "labels annotations metadata": "labels and annotations belong in `template.metadata`",
            "consolidationPolicy consolidateAfter budgets": "it belongs in `disruption`",
            _OF_A_CLASS: "it belongs to the node class",
            **_OF_A_PROVISIONER,
        },
    ),
    shaped(_NODE, dict, "nodeClassRef"),
    *_node_at(_NODE, "template.metadata.labels", "limits"),
    matching("disruption.consolidateAfter", f"{_DURATION}|Never", _IN_HOURS, DISRUPTION),
    shaped("disruption", list, "budgets"),
    only(_BUDGETS, "nodes schedule duration reasons", "timezone timeZone", DISRUPTION),
    quoted(_BUDGETS, "nodes"),
    matching(
        f"{_BUDGETS}.nodes", r"(?:100|[0-9]{1,2})%|[0-9]+", "a count, or up to `100%`", DISRUPTION
    ),
    together(_BUDGETS, "schedule", "duration", DISRUPTION),
    together(_BUDGETS, "duration", "schedule", DISRUPTION),
    matching(f"{_BUDGETS}.schedule", _CRON, "the five fields of cron, and no zone", DISRUPTION),
    matching(
        f"{_BUDGETS}.duration", r"[0-9]+(?:h|m|h[0-9]+m)(?:0s)?", "hours and minutes", DISRUPTION
    ),
    required("", "template"),
    required("template", "spec"),
    required(_NODE, "nodeClassRef", REFERENCE),
    required(_NODE, "requirements", _REQUIREMENT),
)


def _reasons(budget: Settings) -> str:
    valid = ("Underutilized", "Empty", "Drifted")
    odd = [each for each in seen(budget.texts("reasons")) if each not in valid]
    return f"gives a budget the reason `{odd[0][:40]}`; it takes {', '.join(valid)}." if odd else ""


NEEDS_CONSOLIDATE_AFTER = required("disruption", "consolidateAfter", DISRUPTION)
V1 = (
    misplaced(_NODE, {"kubelet": "in v1 it moved from the NodePool to the EC2NodeClass"}),
    misplaced("disruption", {"expireAfter terminationGracePeriod": "v1 has it in `template.spec`"}),
    misplaced(
        f"{_NODE}.nodeClassRef", {"apiVersion": "v1 takes `group`, without a version"}, REFERENCE
    ),
    one_of(
        "disruption.consolidationPolicy", "WhenEmpty WhenEmptyOrUnderutilized Balanced", DISRUPTION
    ),
    *_EITHER,
    only(
        _NODE,
        "nodeClassRef requirements taints startupTaints expireAfter terminationGracePeriod",
        "tolerations nodeSelector",
        FIELD,
    ),
    only("disruption", "consolidationPolicy consolidateAfter budgets", "", FIELD),
    only(f"{_NODE}.nodeClassRef", "group kind name", "", REFERENCE),
    required(f"{_NODE}.nodeClassRef", "group kind name", REFERENCE),
    NEEDS_CONSOLIDATE_AFTER,
    matching(f"{_NODE}.expireAfter", f"{_DURATION}|Never", f"{_IN_HOURS}, or `Never`", DISRUPTION),
    matching(f"{_NODE}.terminationGracePeriod", _DURATION, _IN_HOURS, DISRUPTION),
    shaped(_BUDGETS, list, "reasons"),
    holding(f"{_BUDGETS}.reasons", _reasons, DISRUPTION),
    apart("", "replicas", "weight", _STATIC),
    holding(
        "limits",
        lambda spec: (
            spec.has("replicas") is True
            and spec.block("limits").keys() - {"nodes"}
            and "sets `replicas`, and so `limits` may hold only `nodes`."
        ),
        _STATIC,
    ),
)
V1BETA1 = (
    *_EITHER,
    misplaced(_NODE, {"expireAfter": "v1beta1 has it in `disruption`"}),
    only(_NODE, "nodeClassRef requirements taints startupTaints kubelet resources", "", FIELD),
    only("disruption", "consolidationPolicy consolidateAfter expireAfter budgets", "", FIELD),
    required(f"{_NODE}.nodeClassRef", "name", REFERENCE),
    one_of("disruption.consolidationPolicy", "WhenEmpty WhenUnderutilized", DISRUPTION),
    matching("disruption.expireAfter", f"{_DURATION}.*|Never", _IN_HOURS, DISRUPTION),
    never(
        "disruption.consolidateAfter",
        lambda each: (
            each.text("consolidationPolicy", "WhenUnderutilized") == "WhenUnderutilized"
            and each.word("consolidateAfter") not in ("", "Never")
        ),
        "sets `consolidateAfter` to `{}`, which v1beta1 cannot combine with `WhenUnderutilized`.",
        DISRUPTION,
    ),
    never(
        "disruption.consolidationPolicy",
        lambda e: (
            e.word("consolidationPolicy") == "WhenEmpty" and e.raw("consolidateAfter") is None
        ),
        "sets `consolidationPolicy` to `{}` without `consolidateAfter`, which it needs.",
        DISRUPTION,
    ),
    *kubelet_at(f"{_NODE}.kubelet"),
)
PROVISIONER = (
    *(each for each in _node_at("", "labels", "limits.resources") if each.rule != _TAINT),
    apart("", "ttlSecondsAfterEmpty", "consolidation.enabled", DISRUPTION),
    apart("", "provider", "providerRef"),
)
