import base64
import json

from tests.checks.aws.moto_cases.cases import case
from tests.loopback.aws_shapes import ago, event, launch_request

NO_KEY = "The key pair 'ops' does not exist"
NO_VCPUS = "Could not launch On-Demand Instances. VcpuLimitExceeded - You have requested more vCPU capacity than your current vCPU limit of 32 allows for the instance bucket that the specified instance type belongs to."


@case("cluster-health", "cluster-subnet-deleted")
def cluster_health(w):
    w.cluster["status"] = "UPDATING"
    yield
    w.cluster["health"] = {
        "issues": [
            {
                "code": "Ec2SubnetNotFound",
                "message": "We couldn't find one or more subnets currently associated with your cluster.",
            }
        ]
    }
    yield "Ec2SubnetNotFound"


@case("nodegroup-health", "instances-failed-to-join")
def nodegroup_health(w):
    w.nodegroup |= {"status": "UPDATING", "scalingConfig": {"desiredSize": 0}}
    yield
    w.issue("NodeCreationFailure", "Instances failed to join the kubernetes cluster")
    yield "CREATE_FAILED"


@case("addon-health", "addon-configuration-conflict")
def addon_health(w):
    w.addons["coredns"] = {"status": "UPDATING"}
    yield
    w.addons["coredns"] = {
        "status": "CREATE_FAILED",
        "health": {
            "issues": [
                {
                    "code": "ConfigurationConflict",
                    "message": "Conflicts found when trying to apply. Will not continue due to resolve conflicts mode.",
                }
            ]
        },
    }
    yield "coredns"


def updates(w, of_nodegroup, *history):
    """Each update is (hours ago, status, error code, message)."""
    w.stubs["eks:ListUpdates"] = lambda r: {
        "updateIds": [str(n) for n in range(len(history)) if ("nodegroupName" in r) == of_nodegroup]
    }

    def describe(request):
        hours, status, code, message = history[int(request["updateId"])]
        errors = [{"errorCode": code, "errorMessage": message}] if code else []
        return {
            "update": {
                "type": "VersionUpdate",
                "status": status,
                "createdAt": ago(hours=hours),
                "errors": errors,
                "params": [{"type": "Version", "value": "1.31"}],
            }
        }

    w.stubs["eks:DescribeUpdate"] = describe


@case("cluster-update", "cluster-health-issue")
def cluster_update(w):
    updates(w, False, (3, "Failed", "Unknown", "It did not work out"), (1, "Successful", "", ""))
    yield
    updates(w, False, (3, "Successful", "", ""), (1, "Failed", "Unknown", "It did not work out"))
    yield "It did not work out"


@case("nodegroup-update", "pod-eviction-blocked")
def nodegroup_update(w):
    failed = (
        "Failed",
        "PodEvictionFailure",
        "Reached max retries while trying to evict pods from nodes in node group web",
    )
    updates(w, True, (3, *failed), (1, "InProgress", "", ""))
    yield
    updates(w, True, (1, *failed))
    yield "PodEvictionFailure"


@case("scaling-activities", "vcpu-quota-exceeded")
def scaling_activities(w):
    def activity(minutes, status):
        return {
            "ActivityId": "a",
            "AutoScalingGroupName": group,
            "Cause": "scale",
            "Description": "Launching a new EC2 instance",
            "StartTime": ago(minutes=minutes),
            "StatusCode": status,
            "StatusMessage": NO_VCPUS,
        }

    group = w.self_managed()
    w.stubs["autoscaling:DescribeScalingActivities"] = {
        "Activities": [activity(5, "Successful"), activity(9, "Failed")]
    }
    yield
    w.stubs["autoscaling:DescribeScalingActivities"] = {
        "Activities": [activity(2, "Failed"), activity(5, "Successful")]
    }
    w.amend(
        "autoscaling:DescribeAutoScalingGroups",
        "AutoScalingGroups",
        lambda g: g.update(DesiredCapacity=2),
    )
    yield "VcpuLimitExceeded"


def end(w, code, message):
    def change(reservation):
        for instance in reservation["Instances"]:
            instance.update(
                State={"Name": "terminated"},
                StateReason={"Code": code, "Message": f"{code}: {message}"},
            )

    w.amend("ec2:DescribeInstances", "Reservations", change)


@case("instance-state", "ebs-kms-key-not-usable")
def instance_state(w):
    [node] = w.instances()
    end(w, "Server.SpotInstanceTermination", "Spot instance termination")
    yield
    end(w, "Client.InvalidKMSKey.InvalidState", "The KMS key provided is in an incorrect state")
    yield node


def console(w, text):
    w.stubs["ec2:GetConsoleOutput"] = {"Output": base64.b64encode(text.encode()).decode()}


@case("console-output", "al2023-bootstrap-script")
def console_output(w):
    [node] = w.instances(
        marks={"karpenter.sh/nodepool": "default"},
        UserData="nodeadm init",
        IamInstanceProfile={"Name": w.make_profile()},
    )
    console(
        w,
        "[ 0.9] ACPI Error: AE_NOT_FOUND, evaluating _PRS\n[ 1.2] RAS: Correctable Errors collector initialized.\nCloud-init finished\n",
    )
    yield
    w.issue(
        "NodeCreationFailure", "Instances failed to join the kubernetes cluster", *w.instances()
    )
    w.ec2.terminate_instances(InstanceIds=[node])
    console(
        w,
        "cloud-init[1402]: !!!!!!!!!! ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs.\n",
    )
    yield "bootstrap.sh has been removed"


@case("stack-events", "key-pair-not-found")
def stack_events(w):
    def stacks(*names):
        w.stubs["cloudformation:ListStacks"] = {
            "StackSummaries": [
                {
                    "StackName": name,
                    "StackStatus": "ROLLBACK_COMPLETE",
                    "CreationTime": ago(hours=1),
                }
                for name in names
            ]
        }

    reasons = ("Resource creation cancelled", NO_KEY)
    usual = {
        "StackId": "s",
        "EventId": "e",
        "StackName": "s",
        "Timestamp": ago(hours=1),
        "ResourceStatus": "CREATE_FAILED",
        "LogicalResourceId": "NodeGroup",
    }
    w.stubs["cloudformation:DescribeStackEvents"] = {
        "StackEvents": [usual | {"ResourceStatusReason": reason} for reason in reasons]
    }
    stacks(f"eksctl-{w.name}-two-cluster", f"{w.name}-billing")
    yield
    stacks(f"eksctl-{w.name}-nodegroup-web")
    yield NO_KEY


@case("launch-calls", "key-pair-not-found")
def launch_calls(w):
    ours, refused = (
        launch_request(w.name),
        {"errorCode": "Client.InvalidKeyPair.NotFound", "errorMessage": NO_KEY},
    )
    partly = {
        "CreateFleetResponse": {
            "fleetInstanceSet": {"item": {}},
            "errorSet": {"item": {"errorCode": "InsufficientInstanceCapacity"}},
        }
    }
    w.trail(
        event("RunInstances", launch_request(w.name + "-two"), 1, **refused),
        event("RunInstances", ours, 2, errorCode="Client.DryRunOperation"),
        event("CreateFleet", ours, 3, "role/karpenter", responseElements=partly),
        event("RunInstances", ours, 4),
        event("RunInstances", ours, 5, **refused),
    )
    yield
    w.trail(event("RunInstances", ours, **refused))
    yield "capa-controller"


def log(w, kind, *lines):
    w.cluster["logging"] = {"clusterLogging": [{"types": [kind], "enabled": True}]}
    w.stubs["logs:FilterLogEvents"] = {
        "events": [
            {"timestamp": int(ago(minutes=m).timestamp() * 1000), "message": text}
            for m, text in lines
        ]
    }


@case("authenticator-log", "node-role-not-mapped")
def authenticator_log(w):
    denied = 'level=warning msg="access denied" arn="{}" error="identity is not mapped"'
    log(w, "authenticator", (1, denied.format(w.role + "-intern")))
    yield
    log(w, "authenticator", (1, denied.format(w.role)))
    yield f"{w.name}-node"


@case("evictions", "pod-eviction-blocked")
def evictions(w):
    refusal = json.dumps(
        {"objectRef": {"namespace": "shop", "name": "cart-0", "subresource": "eviction"}}
    )
    log(w, "audit", (3, refusal), (1, refusal))
    yield
    log(w, "audit", *((minutes, refusal) for minutes in range(15)))
    yield "shop/cart-0"
