"""Judges of the objects inside a cluster."""

from collections.abc import Sequence

from checks.judge.kubernetes import messages
from checks.judge.kubernetes.access import aws_auth, node_roles, service_accounts
from checks.judge.kubernetes.addons import core_pods, daemon_sets, images, webhooks
from checks.judge.kubernetes.check import ObjectCheck
from checks.judge.kubernetes.drains import budgets, holds
from checks.judge.kubernetes.karpenter import launching
from checks.judge.kubernetes.nodes import capacity, conditions, kubelets, readiness
from checks.judge.kubernetes.scheduling import pending, placement, volumes
from checks.judge.kubernetes.state.view import View
from checks.model.result import CheckResult, Judgement
from checks.model.snapshot import Snapshot

UNREAD = "kubernetes"  # the check that says what a live reading did not get
_TRIMMED = CheckResult(
    UNREAD,
    "warn",
    "",
    "There are too many objects to judge them all. Paste those of one namespace or node.",
)
# What keeps a node out comes before what keeps it from working, and that before the pods that wait.
_IN_ORDER = (
    aws_auth,
    node_roles,
    webhooks,
    daemon_sets,
    images,
    core_pods,
    budgets,
    holds,
    conditions,
    readiness,
    capacity,
    kubelets,
    launching,
    volumes,
    pending,
    placement,
    service_accounts,
    messages,
)
CHECKS = tuple(
    dict.fromkeys(
        c for module in _IN_ORDER for c in vars(module).values() if isinstance(c, ObjectCheck)
    )
)


def judge(snapshot: Snapshot) -> list[Judgement]:
    view = View(snapshot)
    unread = (CheckResult(UNREAD, "skipped", "", gap.reason) for gap in view.objects.unread)
    checks = () if view.objects.is_empty else CHECKS
    trimmed = [_TRIMMED] * view.objects.is_trimmed
    return [
        *map(Judgement, (*unread, *trimmed)),
        *(each for check in checks for each in check.run(view)),
    ]


def ruled_out(results: Sequence[CheckResult]) -> frozenset[str]:
    """The rules whose check passed on all that it saw, and that no other check names."""
    passed = {each.check for each in results if each.status == "pass"}
    open_ = {each.check for each in results if each.status != "pass"}
    if UNREAD in open_:
        return frozenset()
    measured = {
        check.rules[0] for check in CHECKS if check.settles and check.name in passed - open_
    }
    return frozenset(measured - {each.rule for each in results})
