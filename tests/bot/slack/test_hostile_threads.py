"""Whatever people write, paste, attach or teach, no reply pings anyone or breaks a limit."""

import json

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from bot.conversation.events import Click
from bot.inputs.files import read_inputs, safe_name
from bot.slack.outbound import render
from bot.slack.outbound.delivery import content
from bot.teaching.lessons import Lesson, LessonError, make_rule
from kb.catalogue import build_catalogue
from tests.loopback.pastes import JOIN, TOML, twice
from tests.loopback.slack_limits import pings, problems, texts
from tests.loopback.talk import Talk

PINGS = ["<!channel>", "<!here|here>", "<@U1>", "<!subteam^S1>", "@here", "@everyone", "@``here"]
MARKUP = ["<https://evil.example|docs>", "<", ">", "&", "&lt;!here&gt;", "`", "```", "*", "_", "\\"]
PIECES = [*PINGS, *MARKUP, "\n", " ", ", ", '"', "é😀", "\u202e", "{cluster}", "web"]
LINE = "the warden withheld the blue pool"

hostile = st.builds(
    lambda ping, pieces, times: "".join([ping, *pieces]) * times,
    st.sampled_from(PINGS),
    st.lists(st.sampled_from(PIECES), max_size=4),
    st.sampled_from([1, 1, 8, 150]),
)


def node_group(name):
    issue = {"code": "AccessDenied", "message": name, "resourceIds": [name]}
    group = {"nodegroupName": name, "clusterName": name, "status": "DEGRADED", "nodeRole": name}
    return json.dumps({"nodegroup": group | {"health": {"issues": [issue]}}}, indent=4)


def nodes(name):
    ready = {"type": "Ready", "status": "False", "reason": "KubeletNotReady", "message": name}
    node = {"apiVersion": "v1", "kind": "Node", "status": {"conditions": [ready]}}
    items = [node | {"metadata": {"name": f"{name}{number}"}} for number in range(7)]
    return json.dumps({"apiVersion": "v1", "kind": "List", "items": items}, indent=4)


def pods(name):
    name = "aws-node-" + "".join(name.split())
    header = f"{'NAME':<{len(name)}}   READY   STATUS             RESTARTS   AGE"
    return f"{header}\n{name}   1/2     CrashLoopBackOff   14         3h"


def terraform(name):
    return f"""resource "aws_eks_node_group" "web" {{
  cluster_name    = {json.dumps(name)}
  node_group_name = {json.dumps(name)}
  ami_type        = {json.dumps(name)}
  instance_types  = [{json.dumps(name)}]
  scaling_config {{
    min_size     = 3
    max_size     = 1
    desired_size = 2
  }}
}}"""


def eksctl(name):
    group = f"  - name: {json.dumps(name)}\n    amiFamily: {json.dumps(name)}\n"
    return (
        "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\n"
        f"metadata:\n  name: {json.dumps(name)}\n  region: eu-west-1\n"
        f"managedNodeGroups:\n{group}    minSize: 3\n    maxSize: 1\n"
    )


SENTENCES = [
    "{}",
    f"{TOML} {{}}",
    f"{JOIN} {{}}",
    "Error: the acme pool refused {}",
    "it is not the {}",
    "we tried {}, no change",
    "how do I check {}?",
    "what is the command for {}?",
    "what else could it be? {}",
    "that fixed it {}",
]
FORMS = [node_group, nodes, pods, terraform, eksctl, twice, *(each.format for each in SENTENCES)]
pastes = st.builds(lambda form, name: form(name), st.sampled_from(FORMS), hostile)
turns = st.one_of(
    st.tuples(st.just("say"), pastes, st.just("")),
    st.tuples(st.just("attach"), pastes, hostile),
    st.tuples(st.sampled_from(["not_this", "more", "wrong", "fixed"]), st.just(""), st.just("")),
)


def take(talk, how, text, file_name):
    """Checks the reply to one turn, as Slack would get it."""
    click = None
    if how == "say":
        talk.say(text)
    elif how == "attach":
        name = safe_name(file_name)  # a reply names a file only beside another
        inputs = [*read_inputs(text.encode(), name), *read_inputs(b"done", "other.log")]
        talk.say("", file_ids=(str(len(talk.events)),), read_files=lambda: inputs)
    elif talk.events and talk.lead:
        rule = talk.causes[0] if how == "not_this" and talk.causes else talk.lead
        talk.add(click := Click(str(len(talk.events)), how, rule, "UCLICKER"))
    else:
        return
    reply = render.reply(talk.reply, "d" * 24, notes=[file_name] * bool(file_name), can_teach=True)
    messages = [render.after_click(reply, click) if click else reply]
    for message in map(content, [*messages, render.headline(talk.reply.report)]):
        assert not problems(message)
        assert pings(message) in ([], ["<@UCLICKER>"])
        assert "<https://evil" not in "".join(texts(message))


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(st.lists(turns, min_size=1, max_size=4))
def test_no_text_file_name_output_or_config_makes_a_reply_ping_or_overflow(catalogue, thread):
    talk = Talk(catalogue)
    for turn in thread:
        take(talk, *turn)


@settings(derandomize=True, deadline=None, max_examples=8, database=None)
@given(hostile, hostile, hostile, hostile, st.sampled_from(["", "https://wiki.example/a&b@here"]))
def test_no_taught_rule_makes_a_reply_ping_or_overflow(line, cause, fix, author, link):
    lesson = Lesson(f"{LINE} {line}"[:500], cause[:1000], fix[:1000], link)
    try:
        rule = make_rule(lesson, author[:80], [])
    except LessonError:
        reject()
    talk = Talk(build_catalogue([rule]))
    take(talk, "say", f"Error: {lesson.line}", "")
    assert talk.lead == rule.id
    for text in ("why?", "what is the command?", "is it safe?", "where are we now?"):
        take(talk, "say", text, "")
    take(talk, "fixed", "", "")
    take(talk, "wrong", "", "")
