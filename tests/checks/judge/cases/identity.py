"""Roles, their policies, and access to the cluster."""

from dataclasses import replace

from checks.model.aws.eks import Addon, ControlPlane
from checks.model.aws.identity import (
    AccessEntry,
    Condition,
    Identity,
    PodRole,
    Policy,
    Profile,
    Role,
)
from checks.model.gap import ById, Gap
from tests.checks.judge.models import ago, allow, case, having, index, web

GONE = Gap("it is not there", absent=True)
ISSUER = "oidc.eks.eu-west-1.amazonaws.com/id/AB12"
API = ControlPlane(authentication_mode="API")
WORKER = ("ec2:DescribeInstances", "ec2:DescribeVpcs", "eks:DescribeCluster")
EVERYTHING = allow("*")


def trusting(service, **more):
    return allow("sts:AssumeRole", principals={"Service": (f"{service}.amazonaws.com",)}, **more)


def node(*policies, eks=None, identity=None, addons=(), **role):
    roles = index(Role("node", attached=policies or (EVERYTHING,), inline=(), **role))
    return having(
        web(),
        identity=Identity(roles, **identity or {}),
        eks=eks or ControlPlane(),
        addons=index(*addons),
    )


def entries(*found, eks=API, pools=None, **identity):
    listed = ById({entry.id: entry for entry in found}, GONE)
    return having(
        *(web(),) if pools is None else pools,
        eks=eks,
        identity=Identity(access_entries=listed, **identity),
    )


@case("instance-profile", "fail", "instance-has-no-credentials", "holds no role")
def _():
    pool = replace(web(profile="p"), kind="self-managed")
    for roles in (("arn:aws:iam::1:role/team/node",), ()):
        yield having(pool, identity=Identity(profiles=index(Profile("p", roles))))


@case("node-role-exists", "fail", "node-role-not-found", "node")
def _():
    yield having(
        web(role="arn:aws:iam::1:role/team/node"),
        identity=Identity(ById({"node": Role("node", arn="node")}, GONE)),
    )
    yield having(web(), identity=Identity(ById(rest=GONE)))


@case("node-role-trust", "fail", "node-role-trust-wrong", "sts:ExternalId")
def _():
    for key in ("aws:SourceAccount", "sts:ExternalId"):
        yield node(trust=trusting("ec2", conditions=(Condition("StringEquals", key, ("1",)),)))


@case("node-role-worker", "fail", "node-role-missing-policies", "explicitly denied")
def _():
    yield node(allow("iam:*", is_inverted=True))
    yield node(EVERYTHING, allow("ec2:*", allows=False))


@case("node-role-ecr", "fail", "node-role-missing-policies", "permissions boundary")
def _():
    yield node(
        allow("ec2:*", "ecr:getauthorizationtoken"),
        allow("ecr:Batch*", "ecr:Get*", resources=("arn:aws:ecr:*:*:repository/*",)),
    )
    yield node(boundary=allow("ec2:*"))


@case("cni-permissions", "fail", "cni-missing-permissions", "AmazonEKS_CNI_Policy")
def _():
    policy = allow(*WORKER, "ecr:*")
    yield node(policy, identity={"cni_role": "cni"})
    yield node(
        policy, identity={"cni_role": "", "has_oidc_provider": False}, addons=[Addon("vpc-cni")]
    )


@case("node-role-pod-identity", "possible", "pod-identity-node-role-denied", "eks-auth")
def _():
    yield node(allow("ec2:*", "ecr:*", "eks*"))
    yield node(allow("ec2:*", "ecr:*", "eks:*"))


@case("cluster-role", "fail", "cluster-role-invalid", "does not trust")
def _():
    for service in ("eks", "ec2"):
        yield having(
            eks=ControlPlane(status="CREATING", role="r"),
            identity=Identity(index(Role("r", trusting(service)))),
        )


@case(
    "cluster-role-policies", "suspect", "cluster-role-missing-permissions", "AmazonEKSClusterPolicy"
)
def _():
    for inline in ((allow("ec2:Describe*"),), ()):
        yield having(
            eks=ControlPlane(role="r"),
            identity=Identity(index(Role("r", attached=(), inline=inline))),
        )


@case("access-entry", "fail", "node-role-not-mapped", "node")
def _():
    yield entries(eks=ControlPlane(authentication_mode="API_AND_CONFIG_MAP"))
    yield entries(AccessEntry("admin"))


@case("access-entry-type", "fail", "access-entry-wrong-type", "STANDARD")
def _():
    yield entries(AccessEntry("node", "EC2_WINDOWS", ago(days=1)), AccessEntry("admin", "STANDARD"))
    yield entries(AccessEntry("node", "STANDARD"))


@case("node-access-entries", "possible", "node-role-not-mapped", "admin")
def _():
    yield entries(AccessEntry("admin"), AccessEntry("shopNodeInstanceRole"), pools=())
    yield entries(AccessEntry("admin"), pools=())


@case("caller-access", "possible", "caller-lacks-rbac", "deployer")
def _():
    yield entries(
        AccessEntry("deployer", "STANDARD", groups=("ci",), policies=()),
        pools=(),
        callers=("deployer",),
    )
    yield entries(AccessEntry("deployer", "STANDARD", groups=(), policies=()), pools=())


@case("authentication-mode", "possible", "access-entries-not-enabled", "CONFIG_MAP")
def _():
    for mode in ("API_AND_CONFIG_MAP", "CONFIG_MAP"):
        yield having(eks=ControlPlane(authentication_mode=mode))


@case("addon-installed", "possible", "cni-addon-missing", "vpc-cni")
def _():
    yield having(addons=index(Addon("coredns")))
    yield having(addons=ById({"coredns": Addon("coredns")}, GONE))


@case("kube-proxy-version", "suspect", "kube-proxy-outdated", "v1.27.1")
def _():
    for version in ("v1.30.3-eksbuild.2", "v1.27.1-eksbuild.1"):
        yield having(
            addons=index(Addon("kube-proxy", version=version)), eks=ControlPlane(version="1.32")
        )


@case("ebs-csi-role", "suspect", "ebs-csi-missing-permissions", "serviceAccountRoleArn")
def _():
    yield having(
        addons=index(Addon("aws-ebs-csi-driver", "ACTIVE", role="", pod_identities=("a-1",)))
    )
    yield having(addons=index(Addon("aws-ebs-csi-driver", "DEGRADED", role="", pod_identities=())))


@case("oidc-provider", "possible", "irsa-oidc-provider-missing", ISSUER)
def _():
    for issuer in ("", ISSUER):
        yield having(eks=ControlPlane(issuer=issuer), identity=Identity(has_oidc_provider=False))


@case("pod-role-trust", "fail", "irsa-trust-mismatch", "takes no wildcard")
def _():
    for operator, status in (("StringLike", "ACTIVE"), ("StringEquals", "DEGRADED")):
        condition = Condition(operator, f"{ISSUER}:sub", ("system:serviceaccount:kube-system:*",))
        provider = {"Federated": (f"arn:aws:iam::1:oidc-provider/{ISSUER}",)}
        trust = allow("sts:AssumeRoleWithWebIdentity", principals=provider, conditions=(condition,))
        used = PodRole("efs", "irsa", "kube-system:efs-csi", "efs-csi")
        identity = Identity(index(Role("efs", trust)), pod_roles=(used,))
        yield having(
            identity=identity,
            eks=ControlPlane(issuer=ISSUER),
            addons=index(Addon("efs-csi", status)),
        )


@case("auto-mode-entry", "possible", "automode-node-role-unauthorized", "EC2_LINUX")
def _():
    for kind in ("EC2", "EC2_LINUX"):
        yield entries(AccessEntry("node", kind), pools=[replace(web(), kind="unseen")])


@case("node-role-denials", "possible", "node-role-has-deny", "aws:SourceIp")
def _():
    for test in (("Bool", "aws:SecureTransport", ("false",)), ("NotIpAddress", "aws:SourceIp", ())):
        yield node(EVERYTHING, allow("*", allows=False, conditions=(Condition(*test),)))


@case("node-role-boundary", "possible", "permissions-boundary-denies", "fence")
def _():
    yield node()
    yield node(boundary=Policy(name="fence"))


@case("auto-mode-cluster-role", "fail", "automode-cluster-role-incomplete", "sts:TagSession")
def _():
    for actions in (("sts:*",), ("sts:AssumeRole",)):
        trust = allow(*actions, principals={"Service": ("eks.amazonaws.com",)})
        yield having(
            eks=ControlPlane(role="r", is_auto_mode=True),
            identity=Identity(index(Role("r", trust, (EVERYTHING,), ()))),
        )


@case("controller-role", "suspect", "pod-uses-node-role", "kube-system/karpenter")
def _():
    for policy in (EVERYTHING, allow(*WORKER, "ecr:*")):
        yield node(policy, identity={"roleless": ("kube-system:karpenter",)})
