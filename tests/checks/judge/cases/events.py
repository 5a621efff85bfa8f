"""What AWS reports and records."""

from checks.model.aws.eks import Addon, ControlPlane, Issue, Managed, Update
from checks.model.aws.events import Activity, Call, Events, Refusal, StackEvent
from checks.model.aws.pools import Instance
from checks.model.target import Cluster
from tests.checks.judge.models import NOW, ago, case, having, index, web

ISSUES = (Issue("SomeCode", "it broke", ("sg-1",)),)


def after(*pools, **events):
    return having(
        *pools or [web()], events=Events(**events), taken=NOW, cluster=Cluster("shop", "", "")
    )


def updates(*statuses):
    return tuple(
        Update("VersionUpdate", s, ago(hours=1), errors=ISSUES * (s == "Failed")) for s in statuses
    )


@case("cluster-health", "fail", "cluster-health-issue", "SomeCode: it broke (sg-1)")
def _():
    yield having(eks=ControlPlane("shop", "UPDATING", ()))
    yield having(eks=ControlPlane("shop", "ACTIVE", ISSUES))


@case("nodegroup-health", "fail", "nodegroup-create-failed", "CREATE_FAILED")
def _():
    for status in ("UPDATING", "CREATE_FAILED"):
        yield having(web(nodegroup={"status": status}))


@case("addon-health", "fail", "addon-degraded", "coredns")
def _():
    yield having(addons=index(Addon("coredns", "UPDATING", ())))
    yield having(addons=index(Addon("coredns", "DEGRADED", ISSUES)))


@case("fargate-profile-health", "fail", "fargate-profile-create-failed", "apps")
def _():
    for status in ("CREATING", "CREATE_FAILED"):
        yield having(fargate_profiles=(Managed("apps", status),))


@case("cluster-update", "fail", "cluster-health-issue", "it broke")
def _():
    yield after(cluster_updates=updates("Successful", "Failed"))
    yield after(cluster_updates=updates("Failed", "Successful"))


@case("nodegroup-update", "fail", "nodegroup-update-failed", "it broke")
def _():
    yield after(updates={"web": updates("InProgress", "Failed")})
    yield after(updates={"web": updates("Failed")})


@case("scaling-activities", "fail", "asg-launch-failed", "no room")
def _():
    failed, ended = Activity(True, True, "no room"), Activity(False, False)
    yield after(activities={"web": (Activity(True, False), failed)})
    yield after(activities={"web": (ended, failed)})


@case("scaling-terminations", "possible", "", "web")
def _():
    yield after(activities={"web": (Activity(True, False, "Launching"),)})
    yield after(activities={"web": (Activity(False, False, "an ELB health check failed"),)})


@case("instance-state", "fail", "instance-ended-at-launch", "i-1")
def _():
    for code in ("Server.SpotInstanceTermination", "Client.InvalidKMSKey.InvalidState"):
        yield after(web(pool={"instances": (Instance("i-1", "terminated", reason=Issue(code)),)}))


@case("console-output", "fail", "", "i-1")
def _():
    pool = web(pool={"instances": (Instance("i-1", "running"),), "failing": frozenset({"i-1"})})
    yield after(pool, consoles={"i-2": "of another pool"})
    yield after(pool, consoles={"i-1": "for the signatures to read"})


@case("stack-events", "fail", "cloudformation-stack-failed", "no such key")
def _():
    yield after(stacks={})
    reasons = ("Resource creation cancelled", "no such key")
    yield after(
        stacks={
            "nodes": tuple(StackEvent("Group", "CREATE_FAILED", r, ago(hours=1)) for r in reasons)
        }
    )


@case("launch-calls", "fail", "launch-call-refused", "karpenter")
def _():
    def call(minutes, pool, errors=()):
        marks = {"clusters": frozenset({"shop"}), "pools": frozenset({pool})}
        return Call(
            "1", "CreateFleet", ago(minutes=minutes), actor="karpenter", errors=errors, **marks
        )

    yield after(launches=(call(1, "gpu"), call(2, "gpu", ISSUES)))
    yield after(launches=(call(1, "web"), call(2, "gpu", ISSUES)))


@case("authenticator-log", "fail", "node-role-not-mapped", "node 2 minutes")
def _():
    for name in ("node-intern", "node"):
        yield after(
            rejections=(
                Refusal(ago(minutes=2), f"arn:aws:iam::1:role/{name}", "ARN is not mapped"),
            )
        )


@case("evictions", "fail", "pod-eviction-blocked", "shop/cart-0")
def _():
    for first in (3, 25):
        yield after(evictions=tuple(Refusal(ago(minutes=m), "shop/cart-0") for m in range(first)))
