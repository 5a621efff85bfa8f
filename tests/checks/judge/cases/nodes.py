"""Launches, images, volumes and scaling."""

from dataclasses import replace

from checks.model.aws.compute import Compute, Image, InstanceType, Key, Reservation
from checks.model.aws.eks import ControlPlane, Issue, Sizes
from checks.model.aws.launches import PLAIN, Volume
from checks.model.aws.network import Network, Subnet
from checks.model.aws.pools import Instance, Member, Pool, ScalingGroup
from checks.model.aws.tags import Resource
from checks.model.gap import ById, Gap
from checks.model.target import Cluster
from tests.checks.judge.models import NOW, ago, allow, case, having, index, web

GONE = Gap("lt-1 does not exist", absent=True)
SHOP = Cluster("shop", "eu-west-1", "111122223333")
FAILED = {"status": "CREATE_FAILED", "issues": (Issue("NodeCreationFailure"),)}
BOOTSTRAP = "#!/bin/bash\n/etc/eks/bootstrap.sh shop"
LAUNCHER = {"AWS": ("arn:aws:iam::111122223333:role/AWSServiceRoleForAutoScaling",)}


def scaled(**fields):
    group = ScalingGroup("workers", **fields)
    return having(
        Pool("workers", "self-managed", (), replace(PLAIN, profile="node"), group=group),
        cluster=SHOP,
    )


def encrypted(**key):
    return having(
        web(pool={"volume_keys": ("key-1",)}), compute=Compute(keys=index(Key("key-1", **key)))
    )


@case("launch-template", "fail", "launch-template-not-found", "lt-1")
def _():
    yield having(replace(web(image=""), launch=Gap("denied", error="denied")))
    yield having(replace(web(image=""), launch=GONE))


@case("template-suits-eks", "fail", "launch-template-has-instance-profile", "node-profile")
def _():
    yield having(replace(web(profile="node-profile"), kind="self-managed"))
    yield having(web(profile="node-profile"))


@case("instance-type-once", "fail", "instance-type-set-twice", "c5.large")
def _():
    yield having(web(instance_type="c5.large", nodegroup={"instance_types": ("t3.medium",)}))
    yield having(web(instance_type="c5.large", nodegroup={"instance_types": ("m5.large",)}))


@case("instance-type-offered", "fail", "instance-type-not-in-zone", "eu-west-1a")
def _():
    types = index(
        InstanceType("m7i.large", zones=("eu-west-1b",)),
        InstanceType("m5.large", zones=("eu-west-1a",)),
    )
    parts = {
        "compute": Compute(types=types),
        "network": Network(subnets=index(Subnet("subnet-a", zone="eu-west-1a"))),
    }
    yield having(web(types=("m7i.large", "m5.large")), **parts)
    yield having(web(types=("m7i.large",)), **parts)


@case("ami-exists", "fail", "ami-not-found", "ami-1")
def _():
    yield having(web(image="resolve:ssm:/acme/ami", user_data=BOOTSTRAP))
    yield having(web(image="ami-1"), compute=Compute(ById({"ami-1": GONE})))


@case("volume-size", "fail", "volume-smaller-than-snapshot", "10 GiB")
def _():
    compute = Compute(index(Image("ami-1", volumes=(Volume("/dev/xvda", 20),))))
    for device in ("/dev/xvdb", "/dev/xvda"):
        yield having(
            web(image="ami-1", user_data=BOOTSTRAP, volumes=(Volume(device, 10),)), compute=compute
        )


@case("key-pair", "fail", "key-pair-not-found", "ops")
def _():
    yield having(web(key_pair="my ops"), compute=Compute(key_pairs=index(Resource("my ops"))))
    yield having(web(key_pair="ops"), compute=Compute(key_pairs=ById(rest=GONE)))


@case("imds-enabled", "fail", "node-metadata-service-unavailable", "HttpEndpoint")
def _():
    yield having(web(hop_limit=1))
    yield having(web(has_metadata=False))


@case("imds-tags", "suspect", "instance-metadata-tags-reject-key", "InstanceMetadataTags")
def _():
    yield having(web(has_metadata_tags=True, pool={"instances": (Instance("i-1", "running"),)}))
    yield having(web(has_metadata_tags=True))


@case("imds-hop-limit", "possible", "imds-hop-limit", "of 1")
def _():
    yield having(web(hop_limit=None))
    yield having(web(hop_limit=1))


@case("cluster-tag", "possible", "instance-missing-cluster-tag", "does not propagate")
def _():
    tags = {"kubernetes.io/cluster/shop": "shared", "team": "web"}
    yield scaled(tags=tags, unpropagated=("team",))
    yield scaled(tags=tags, unpropagated=tuple(tags))


@case("ami-architecture", "fail", "ami-architecture-mismatch", "m6g.large")
def _():
    compute = Compute(
        index(Image("ami-1", architecture="arm64")), index(InstanceType("m6g.large", ("arm64",)))
    )
    own = web(
        types=("m6g.large",),
        nodegroup={"ami_type": "CUSTOM"},
        image="ami-1",
        user_data="nodeadm init",
    )
    yield having(own, compute=compute)
    yield having(web(types=("m6g.large",), nodegroup={"ami_type": "AL2_x86_64"}), compute=compute)


@case("version-skew", "fail", "kubelet-outside-version-skew", "1.33")
def _():
    for version in ("1.28", "1.33"):
        yield having(web(nodegroup={"version": version}), eks=ControlPlane(version="1.31"))


@case("ready-to-upgrade", "possible", "al2-not-published", "1.32")
def _():
    for ami_type in ("AL2023_x86_64_STANDARD", "AL2_x86_64"):
        yield having(web(nodegroup={"version": "1.32", "ami_type": ami_type}))


@case("gpu-ami", "suspect", "gpu-driver-not-on-node", "g5.xlarge")
def _():
    for name in ("g4ad.xlarge", "g5.xlarge"):
        yield having(web(types=(name,), nodegroup={"ami_type": "AL2023_x86_64_STANDARD"}))


@case("neuron-ami", "suspect", "neuron-devices-not-available", "inf2.xlarge")
def _():
    for ami_type in ("BOTTLEROCKET_x86_64", "AL2023_x86_64_NVIDIA"):
        yield having(web(types=("inf2.xlarge",), nodegroup={"ami_type": ami_type}))


@case("taints", "possible", "pod-taint-not-tolerated", "gpu:NoSchedule")
def _():
    tainted = web(nodegroup={"taints": ("gpu:NoSchedule",)})
    yield having(tainted, replace(web(nodegroup={"taints": ()}), name="system"))
    yield having(tainted)


@case("pods-per-node", "possible", "node-pod-limit-reached", "t3.micro")
def _():
    yield having(web(types=("t3.xlarge",)))
    yield having(web(types=("t3.micro",)))


@case("disk-size", "possible", "node-disk-pressure", "20 GiB")
def _():
    yield having(web(volumes=(Volume("/dev/xvda", 4), Volume("/dev/xvdb", 100))))
    yield having(web(nodegroup={"disk_size": 20}))


@case("spot-diversity", "possible", "spot-capacity-unavailable", "m5.large")
def _():
    for is_spot in (False, True):
        yield having(web(types=("m5.large",), nodegroup={"is_spot": is_spot}))


@case("vcpu-quota", "fail", "vcpu-quota-exceeded", "of the 0 vCPUs")
def _():
    types = index(InstanceType("g5.xlarge", vcpus=4), InstanceType("m5.large", vcpus=2))
    compute = Compute(
        types=types, quotas=ById({"L-DB2E81BA": 0, "L-1216C47A": 64}), region_instances=()
    )
    for names in (("g5.xlarge", "m5.large"), ("g5.xlarge",)):
        yield having(
            web(types=names, nodegroup={"sizes": Sizes(0, 1, 2)}, pool={"instances": ()}),
            compute=compute,
        )


@case("scaling-not-suspended", "fail", "asg-process-suspended", "workers")
def _():
    yield scaled(suspended=("AZRebalance",), sizes=Sizes(0, 2, 4), members=())
    yield scaled(suspended=("Launch",), sizes=Sizes(0, 2, 4), members=(Member("i-1"),))


@case("sizes", "fail", "desired-size-out-of-range", "minimum of 3")
def _():
    yield scaled(sizes=Sizes(2, 2, 2))
    yield scaled(sizes=Sizes(3, 2, 4))


@case("room-to-grow", "possible", "autoscaler-group-at-max", "of 4")
def _():
    yield scaled(sizes=Sizes(0, 0, 1))
    yield scaled(sizes=Sizes(1, 4, 4))


@case("autoscaler-tags", "possible", "autoscaler-finds-no-groups", "cluster-autoscaler/shop")
def _():
    for name in ("shop", "shop-old"):
        yield scaled(tags={f"k8s.io/cluster-autoscaler/{key}": "" for key in ("enabled", name)})


@case("scale-in-protection", "possible", "asg-scale-in-protected", "i-2")
def _():
    yield scaled(members=(Member("i-1", weight=4),))
    yield scaled(members=(Member("i-1"), Member("i-2", is_protected=True)))


@case("health-check-type", "possible", "asg-load-balancer-check-replaces-nodes", "ELB")
def _():
    yield scaled(health_check="EC2,EBS")
    yield scaled(health_check="ELB")


@case("volume-key-state", "fail", "kms-key-disabled", "PendingDeletion")
def _():
    yield encrypted(state="Updating")
    yield encrypted(state="PendingDeletion")


@case("volume-key-policy", "fail", "ebs-kms-key-not-usable", "kms:CreateGrant")
def _():
    yield encrypted(policy=allow("kms:*", principals={"AWS": ("root",)}), grantees=LAUNCHER["AWS"])
    yield encrypted(
        policy=allow("kms:Decrypt", "kms:GenerateDataKey*", principals=LAUNCHER), grantees=()
    )


@case("secrets-key-state", "fail", "cluster-kms-key-disabled", "does not exist")
def _():
    for account in ("444455556666", SHOP.account_id):
        key = f"arn:aws:kms:eu-west-1:{account}:key/1"
        yield having(
            cluster=SHOP, eks=ControlPlane(secrets_key=key), compute=Compute(keys=ById({key: GONE}))
        )


@case("volume-performance", "suspect", "volume-iops-invalid", "16000 IOPS on 20 GiB")
def _():
    yield having(web(volumes=(Volume("/dev/xvda", 4, type="gp3", iops=3000, throughput=750),)))
    yield having(web(volumes=(Volume("/dev/xvda", 20, type="gp3", iops=16000),)))


@case("template-version", "possible", "launch-template-change-not-rolled-out", "not 10")
def _():
    yield having(web(image="", pool={"newest_version": "1"}))
    yield having(web(image="", pool={"newest_version": "10"}))


@case("root-device", "possible", "block-device-name-misses-root", "/dev/sda1")
def _():
    for ami_type, device in (("BOTTLEROCKET_x86_64", "/dev/xvdb"), ("AL2_x86_64", "/dev/sda1")):
        yield having(web(volumes=(Volume(device, 200),), nodegroup={"ami_type": ami_type}))


@case("spot-price", "possible", "spot-price-too-low", "$0.002")
def _():
    yield scaled(is_spot=True)
    yield scaled(is_spot=True, max_price="0.002")


@case("low-quota", "possible", "spot-quota-exceeded", "0 vCPUs")
def _():
    yield having(compute=Compute(quotas=ById({"L-0263D0A3": 5})))
    yield having(compute=Compute(quotas=ById({"L-3819A6DF": 0})))


@case("capacity-reservations", "possible", "capacity-reservation-unusable", "cr-1 is expired")
def _():
    old = Reservation("cr-1", "expired", 0)
    yield having(compute=Compute(reservations=(old, Reservation("cr-2", "active", 1))))
    yield having(compute=Compute(reservations=(old,)))


@case("replacing-not-suspended", "possible", "asg-replacement-suspended", "Terminate")
def _():
    yield scaled(suspended=("AZRebalance",))
    yield scaled(suspended=("AZRebalance", "Terminate"))


@case("launch-hook", "possible", "asg-lifecycle-hook-abandons-launch", "i-1 in Pending:Wait")
def _():
    yield scaled(members=(Member("i-1", state="Terminating:Wait"),))
    yield scaled(members=(Member("i-1", state="Pending:Wait"),))


@case("one-cluster-tag", "possible", "instance-has-two-cluster-tags", "cluster/old")
def _():
    for other in ("k8s.io/cluster-autoscaler/shop", "kubernetes.io/cluster/old"):
        yield scaled(tags={"kubernetes.io/cluster/shop": "owned", other: "owned"})


@case("cpu-credits", "possible", "node-cpu-credits-exhausted", "t2.large")
def _():
    yield having(web(types=("trn1.2xlarge",)))
    yield having(web(types=("t2.large",)))


@case("zone-rebalancing", "possible", "asg-rebalance-terminates-nodes", "AZRebalance")
def _():
    for suspended in (("AZRebalance",), ()):
        yield scaled(subnets=("subnet-a", "subnet-b"), suspended=suspended)


@case("room-to-shrink", "possible", "autoscaler-group-at-minimum", "of 3")
def _():
    yield scaled(sizes=Sizes(0, 0, 1))
    yield scaled(sizes=Sizes(3, 3, 9))


@case("disk-speed", "possible", "node-disk-io-throttled", "150 IOPS")
def _():
    for kind in ("gp3", "gp2"):
        yield having(web(volumes=(Volume("/dev/xvda", 50, type=kind),)))


@case("instances-joined", "fail", "instances-failed-to-join", "1 of the 2 running instances of web")
def _():
    old, new = (Instance(name, state="running", launched=ago(hours=1)) for name in ("i-1", "i-2"))
    joined = {"instances": (new, old), "outside": (), "nodes": frozenset({"i-1", "i-2"})}
    yield having(web(pool=joined), taken=NOW)
    failing = {"outside": (new,), "nodes": frozenset({"i-1"}), "failing": frozenset({"i-2"})}
    yield having(web(pool=joined | failing), taken=NOW)


@case("version-supported", "warn", "", "which EKS retired on 2026-03-23")
def _():
    for kubernetes in ("1.36", "1.29"):
        yield having(eks=ControlPlane("shop", arn="arn:aws:eks:::cluster/shop", version=kubernetes))
