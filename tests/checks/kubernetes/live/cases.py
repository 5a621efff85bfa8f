"""A live check of the objects in a real API server, with no AWS."""

from dataclasses import dataclass

from bot.diagnosis.live.checks import LiveChecks, Target
from bot.diagnosis.live.context import Context, check_through
from checks.judge.kubernetes.check import ObjectCheck


def check(server, catalogue, user="nodefail", target=None, deadline=120):
    """As the user that deploy/kubernetes/cluster-role.yaml is for."""
    context = Context(server.kubeconfig(user))
    return check_through(context, LiveChecks([], deadline), target or Target(), catalogue)


@dataclass(frozen=True)
class Case:
    """The clusters are functions that give objects, so that their ages count from the test."""

    check: str
    rule: str  # of the first finding
    subject: str  # a part of that finding's subject
    broken: object
    healthy: object
    is_warning: bool = False  # the check only ever warns, so `subject` is in the warning

    def __str__(self):
        return f"{self.check}-{self.rule}"


def assert_caught(server, catalogue, case):
    server.holds(case.broken())
    report = check(server, catalogue)
    status = "warn" if case.is_warning else "fail"
    own = [r for r in report.checks if (r.check, r.status) == (case.check, status)]
    assert case.rule in [result.rule for result in own], report.checks
    if case.is_warning:
        assert not report.answers
        assert case.subject in own[0].detail
    else:
        assert report.answers[0].rule == case.rule
        assert case.subject in report.answers[0].subject
    return report


def assert_left_alone(server, catalogue, objects):
    """No finding, nothing worth a look, and nothing that was not checked but AWS."""
    server.holds(objects)
    report = check(server, catalogue)
    assert not report.answers
    assert [r for r in report.checks if r.status != "pass" and r.applies and r.check != "aws"] == []
    return report


def checks_of(*modules):
    members = (each for module in modules for each in vars(module).values())
    return {each.name for each in members if isinstance(each, ObjectCheck)}
