"""Lines of the authenticator's log and the audit log, as they are written."""

import json

import pytest

from checks.judge.events.logs import authenticator_log, evictions
from checks.model.aws.events import Events
from checks.model.gap import Gap
from checks.sources.aws.mappers import events
from checks.sources.aws.mappers.fields import many
from tests.checks.judge.models import NOW, ago, having, web

ROLE = "arn:aws:iam::111122223333:role/node"
UNMAPPED = "identity is not mapped"
RENDER = r"mapper DynamicFile renderTemplates error: error rendering username template \"system:node:{{EC2PrivateDNSName}}\": "
LOOKUP = RENDER + "failed querying private DNS from EC2 API for node i-0a1b2c3d4e5f60718: "
NOT_MAPPED, CANNOT_NAME = "node-role-not-mapped", "authenticator-cannot-name-node"
BUDGET = "Cannot evict pod as it would violate the pod's disruption budget."


def lines(mapper, *written):
    stamped = [
        {"timestamp": int(ago(minutes=m).timestamp() * 1000), "message": t} for m, t in written
    ]
    return many(mapper, stamped)


def denied(error, arn=ROLE, minutes=3):
    who = f'arn="{arn}" ' * bool(arn)
    return (
        minutes,
        f'time="2026-05-01T00:00:00Z" level=warning msg="access denied" {who}client="127.0.0.1:50124" error="{error}" method=POST path=/authenticate',
    )


def rejected(*written, role="arn:aws:iam::111122223333:role/eks/node"):
    s = having(
        web(role=role), taken=NOW, events=Events(rejections=lines(events.rejection, *written))
    )
    return authenticator_log.run(s)[0].result


@pytest.mark.parametrize(
    ("line", "status", "rule", "quote"),
    [
        (denied(UNMAPPED), "fail", NOT_MAPPED, "node 3 minutes ago"),
        (denied(UNMAPPED, minutes=-1), "fail", NOT_MAPPED, "just now"),
        (denied(UNMAPPED, minutes=40), "warn", NOT_MAPPED, "not since"),
        (denied(LOOKUP + "UnauthorizedOperation"), "fail", CANNOT_NAME, "private DNS"),
        (denied(LOOKUP + "InvalidInstanceID.NotFound"), "warn", CANNOT_NAME, "gone"),
        (denied(RENDER + "SessionName did not contain an instance id"), "warn", CANNOT_NAME, "no node"),
        (denied("invalid username 'eks:x' for mapper EKSConfigMap"), "warn", "", "invalid username"),
        (denied(LOOKUP + "UnauthorizedOperation", ROLE + "-intern"), "pass", "", ""),
        (denied(UNMAPPED, "arn:aws:iam::444455556666:role/node"), "pass", "", ""),
        (denied(UNMAPPED, "arn:aws:iam::111122223333:user/node"), "pass", "", ""),
        (denied("input token was not properly formatted: node", ""), "pass", "", ""),
    ],
)  # fmt: skip
def test_a_denial_is_judged_by_who_and_why(line, status, rule, quote):
    result = rejected(line)
    assert (result.status, result.rule, quote in result.detail) == (status, rule, True), result


def test_a_newer_harmless_denial_hides_no_fault():
    assert rejected(denied(LOOKUP + "NotFound", minutes=1), denied(UNMAPPED)).status == "fail"


def test_a_denial_is_not_cleared_while_a_node_role_is_unknown():
    assert rejected(denied(UNMAPPED), role=Gap("denied")).status == "skipped"


def refusal(user="eks:node-manager", message=BUDGET, query=""):
    return json.dumps(
        {
            "kind": "Event",
            "apiVersion": "audit.k8s.io/v1",
            "requestURI": f"/api/v1/namespaces/shop/pods/db-0/eviction{query}",
            "verb": "create",
            "user": {"username": user},
            "objectRef": {"namespace": "shop", "name": "db-0", "subresource": "eviction"},
            "responseStatus": {"reason": "TooManyRequests", "code": 429, "message": message},
        }
    )


@pytest.mark.parametrize(
    ("line", "minutes", "status"),
    [
        (refusal(), range(15), "fail"),
        (refusal(message=None), range(-1, 14), "fail"),
        (refusal(), range(20, 35), "warn"),
        (refusal(), (0, 1, 2, 40, 41), "pass"),
        (refusal("system:serviceaccount:kube-system:descheduler"), range(60), "pass"),
        (refusal("system:serviceaccount:kube-system:vpa-updater"), range(60), "pass"),
        (refusal("system:serviceaccount:ops:rebalancer"), range(0, 60, 5), "warn"),
        (refusal(message="Too many requests, please try again later."), range(15), "pass"),
        (refusal(query="?dryRun=All"), range(15), "pass"),
    ],
)
def test_only_a_drain_that_keeps_being_refused_fails(line, minutes, status):
    refused = lines(events.eviction, *((m, line) for m in minutes))
    s = having(taken=NOW, events=Events(evictions=refused))
    assert evictions.run(s)[0].result.status == status
