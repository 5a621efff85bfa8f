"""aws-auth beside what AWS shows: the authentication mode, the pools' roles and access entries."""

import pytest

from checks.judge import kubernetes
from checks.judge.roles.access import access_entry
from checks.model import kubernetes as m
from checks.model.aws.eks import ControlPlane
from checks.model.aws.identity import AccessEntry, Identity
from checks.model.aws.pools import Pool
from checks.model.gap import ById, Gap
from checks.model.snapshot import Snapshot

ROLE = "arn:aws:iam::111122223333:role"
BOTH, NOT_MAPPED = "API_AND_CONFIG_MAP", "node-role-not-mapped"
ENTRY, NO_ENTRY, DENIED = AccessEntry("web"), Gap("none", absent=True), Gap("no", error="denied")
NO_MAP = m.Objects(not_found=frozenset({"aws-auth"}))
UNPARSED = m.Objects((m.AwsAuth(name="aws-auth", error="at line 3"),))


def lines(*roles, groups=("system:bootstrappers", "system:nodes")):
    name = "system:node:{{EC2PrivateDNSName}}"
    entries = tuple(
        m.AwsAuthEntry("mapRoles", "rolearn", f"{ROLE}/{r}", name, groups) for r in roles
    )
    return m.Objects((m.AwsAuth(name="aws-auth", entries=entries, error="", is_whole=True),))


# The mode, the access entry of the role `web`, aws-auth, and every result that is no pass.
CASES = {
    "in neither": (BOTH, NO_ENTRY, lines("other"), [("fail", NOT_MAPPED)]),
    "no line where only lines count": ("CONFIG_MAP", ENTRY, lines(), [("fail", NOT_MAPPED)]),
    "no aws-auth and no entry": (BOTH, NO_ENTRY, NO_MAP, [("fail", NOT_MAPPED)]),
    "no line, and the entry unread": (
        BOTH,
        DENIED,
        lines(),
        [("skipped", ""), ("warn", NOT_MAPPED)],
    ),
    "a line with a path": (BOTH, NO_ENTRY, lines("eks/web"), [("fail", "aws-auth-role-has-path")]),
    "a line without groups": (
        BOTH,
        NO_ENTRY,
        lines("web", groups=()),
        [("fail", "aws-auth-node-entry-wrong")],
    ),
    "unparsed": (BOTH, NO_ENTRY, UNPARSED, [("skipped", ""), ("fail", "aws-auth-invalid")]),
    "unparsed beside entries": (BOTH, ENTRY, UNPARSED, [("warn", "aws-auth-invalid")]),
    "a wrong line of an old role": (
        BOTH,
        NO_ENTRY,
        lines("web", "eks/old"),
        [("warn", "aws-auth-role-has-path")],
    ),
    "a line": (BOTH, NO_ENTRY, lines("web"), []),
    "an entry and no line": (BOTH, ENTRY, lines(), []),
    "an entry and no aws-auth": (BOTH, ENTRY, NO_MAP, []),
    "an entry and a wrong line": (BOTH, ENTRY, lines("web", groups=()), []),
    "unparsed in API mode": ("API", ENTRY, UNPARSED, []),
    "only a line in API mode": ("API", NO_ENTRY, lines("web"), [("fail", NOT_MAPPED)]),
}


@pytest.mark.parametrize("name", CASES)
def test_each_fault_is_told_once(name):
    mode, entry, aws_auth, expected = CASES[name]
    # The pool and the class share the role, as a NodePool's instances and its class do.
    classes = m.Objects((m.NodeClass(name="default", role="web"),))
    snapshot = Snapshot(
        eks=ControlPlane(authentication_mode=mode),
        pools=(Pool("web", "self-managed", role=f"{ROLE}/web"),),
        identity=Identity(access_entries=ById({"web": entry}), account="111122223333"),
        kubernetes=m.Kubernetes(aws_auth=aws_auth, node_classes=classes, is_live=True),
    )
    results = [each.result for each in (*access_entry.run(snapshot), *kubernetes.judge(snapshot))]
    assert [(r.status, r.rule) for r in results if r.status != "pass" and r.applies] == expected
    assert expected or results[0].status == "pass"
