"""What counts without a sign of Kubernetes or AWS."""

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Input
from tests.rulebook import ids, rulebook

BOOK = rulebook("""
- {id: short, match: [no config in chain]}
- {id: code, match: [ImageGCFailed]}
- {id: long, match: [must be in at least two different zones]}
""")
FOREIGN = "12:00:01 ERROR mailer: cannot load the templates of the newsletter: {}"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (FOREIGN.format("no config in chain"), []),
        (FOREIGN.format("no config in chain") + "\nkubelet stopped", ["short"]),
        ("why do we get this?\n" + FOREIGN.format("no config in chain"), ["short"]),
        ("no config in chain", ["short"]),
        (FOREIGN.format("ImageGCFailed"), ["code"]),
        (FOREIGN.format("must be in at least two different zones"), ["long"]),
    ],
)
def test_a_few_plain_words_need_a_sign(text, rules):
    assert ids(text, BOOK) == rules


def test_an_earlier_message_of_the_thread_is_a_sign():
    inputs = [
        Input("", "eksctl 0.200", is_context=True),
        Input("", FOREIGN.format("no config in chain")),
    ]
    assert [each.rule for each in diagnose(inputs, BOOK).findings] == ["short"]


@pytest.mark.parametrize(
    "text",
    [
        "panic: runtime error: invalid memory address or nil pointer dereference",
        "$ kubectl logs shop-0\npanic: runtime error: invalid memory address or nil pointer dereference",
        'ERROR: could not write to file "journal/0007": No space left on device',
        "failed to connect to database",
        "Error: creating RDS Cluster (eks-shop-db): InvalidParameterCombination: no such engine",
        "none of our lambdas start: Client.UnauthorizedOperation on CreateNetworkInterface",
        'sam deploy failed: Invalid principal in policy: "AWS":"arn:aws:iam::111122223333:role/ci"',
        "2026-05-04T03:12:44Z low disk watermark",
        "2026-05-04 03:12:44.120 clock skew",
        r"2026-05-04T03:12:44Z \nlow disk watermark",
        "WARNING vm.max_map_count is too low",
        "[javac] Billing - 3 error(s), 0 warning(s)",
    ],
)
def test_another_programs_line_gets_no_answer(text, catalogue):
    assert ids(text, catalogue) == []


@pytest.mark.parametrize(
    "text",
    [
        "Instances failed to join the kubernetes cluster",
        "too many pods",
        "toomanyrequests: You have reached your pull rate limit",
        "Ec2SubnetInvalidConfiguration",
        "out of IPs",
        "did not tolerate taint (taint=pool=redis:NoSchedule)",
        "exec format error",
        "2026-05-04T03:12:44Z nodes not joining",
        "error getting node",
    ],
)
def test_our_own_words_are_known_alone(text, catalogue):
    assert ids(text, catalogue)


@pytest.mark.parametrize(
    ("where", "is_ours"),
    [("ip-10-0-1-7", True), ("raspi-1", False), ("aks-pool1-0", False), ("homelab-2", False)],
)
def test_the_output_of_another_platforms_cluster_is_not_judged(where, is_ours, catalogue):
    output = f"NAME          STATUS     ROLES    AGE   VERSION\n{where:14}NotReady   <none>   3d    v1.33.2"
    assert bool(ids(output, catalogue)) == is_ours
