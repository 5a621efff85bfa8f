"""A command's output in a thread, against the real process."""

import json

from tests.loopback.slack_limits import shown

BLOCKED = "Error: waiting for EKS Node Group (shop:web) version update: PodEvictionFailure: Reached max retries while trying to evict pods from nodes in node group web"
BUDGETS = """```$ kubectl get pdb -A
NAMESPACE   NAME      MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
shop        basket    N/A             1                 1                     40d
till        {}   1               N/A               {}                     9d
```"""
NOT_READY = "KubeletNotReady container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
PODS = """$ kubectl get pods -n kube-system
NAME               READY   STATUS    RESTARTS   AGE
aws-node-7f2kq     2/2     Running   0          3h
kube-proxy-x81zd   1/1     Running   0          3h"""


def test_an_output_below_an_error_names_the_resource_and_goes_with_its_message(bot):
    error = bot.mention(BLOCKED)
    bot.settle()
    output = bot.mention(BUDGETS.format("okapi-db", 0), under=error)
    reply = shown(bot.replies(error)[-1])
    assert "till/okapi-db" in reply and "nothing new" not in reply
    bot.delete(output)
    assert "okapi" not in json.dumps(bot.replies(error)) + bot.stored()


def test_a_budget_at_zero_is_no_fault_without_its_symptom(bot):
    reply = shown(bot.ask(BUDGETS.format("tapir-db", 0)))
    assert "This output shows no" in reply and "Teach" not in reply


def test_healthy_output_in_a_thread_rules_a_cause_out_once(bot):
    error = bot.mention(NOT_READY)
    bot.settle()
    bot.mention(PODS, under=error)
    assert "The data rules out" in shown(bot.replies(error)[-1])
    bot.mention("and now?", under=error)
    assert "The data rules out" not in shown(bot.replies(error)[-1])


def test_json_keeps_its_escapes_on_the_way_through_the_inbox(bot):
    roles = '- rolearn: "arn:aws:iam::111122223333:role/teams/ibis-node"\n  username: system:node:{{EC2PrivateDNSName}}\n  groups:\n  - system:bootstrappers\n  - system:nodes\n'
    auth = {"apiVersion": "v1", "data": {"mapRoles": roles}, "kind": "ConfigMap"}
    auth["metadata"] = {"name": "aws-auth", "namespace": "kube-system"}
    reply = shown(bot.ask(f"new nodes never join\n```{json.dumps(auth, indent=4)}```"))
    assert "ibis-node" in reply.split("*Fix:*")[0] and "path" in reply
