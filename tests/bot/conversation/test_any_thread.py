"""What holds for any sequence of turns."""

import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.conversation.checking import check_due
from bot.conversation.converse import converse
from bot.slack.outbound import render
from tests.bot.cli.test_chat import chat
from tests.credentials import leaks, planted
from tests.loopback.pastes import BOTTLEROCKET_CONFIG, JOIN, TOML, UNKNOWN
from tests.loopback.slack_limits import pings
from tests.loopback.talk import STORED, Talk

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=15)

NODES = "NAME   STATUS     ROLES    AGE   VERSION\nn1     {}   <none>   3d    v1.31.2"
SAID = [
    *("nodes not joining on shop-prod", "pods pending", "permission denied", "DiskPressure"),
    *("the NAT is fine", "not 2", "none of those", "tried that, still failing"),
    *("could it be the AMI?", "we use eksctl", "check again", "that fixed it", "thanks"),
    *("why?", "which one?", "how do I check?", "what's the command?", "is it safe?", "help"),
    *("what else could it be?", "what now?", "what is PLEG?", "has this happened before?"),
    *("we had that on staging last week", "oops, that was from another cluster", ""),
    *("it was the security group", "anything for tonight?", "and in terraform?"),
]
PASTED = [
    *(JOIN, TOML, UNKNOWN, BOTTLEROCKET_CONFIG, NODES.format("NotReady"), NODES.format("Ready   ")),
    '{"accessEntry": {"principalArn": "arn:aws:iam::111122223333:role/web", "type": "STANDARD"}}',
    "[FIRING:1] KubeNodeNotReady (cluster=shop-prod node=ip-10-0-1-2.ec2.internal)",
    "[RESOLVED] KubeNodeNotReady (cluster=shop-prod node=ip-10-0-1-2.ec2.internal)",
]
PINGS = ["<!channel>", "<@U012AB3CD>", "@here", "<!subteam^S0123|@oncall>", "&lt;!everyone&gt;"]
MARKS = ["```", "`", "\n\n", "\r\n", "\x00", "\x1b[31m", "{", '"', "?", "{cluster}", "[[", "😀"]
SECRETS = planted()

parts = st.one_of(
    st.sampled_from(SAID),
    st.sampled_from(PASTED).flatmap(lambda text: st.sampled_from([text, f"```\n{text}\n```"])),
    st.sampled_from(PINGS + MARKS) | st.text(max_size=8),
    st.sampled_from([f" {line} " for line, _ in SECRETS]),
)
texts = st.sampled_from(SAID) | st.builds(
    str.join, st.sampled_from([" ", "\n"]), st.lists(parts, min_size=1, max_size=4)
)
messages = st.tuples(st.sampled_from(["say", "say", "say", "overhear"]), texts)
clicks = st.tuples(st.just("click"), st.sampled_from(["not_this", "more", "fixed", "wrong"]))


def leaked(text):
    return [secret for _, secret in SECRETS if leaks(secret, text)]


@seeded
@given(st.sampled_from([*SAID[:4], *PASTED]), st.lists(messages | clicks, max_size=10))
def test_no_turn_leaks_or_pings_and_the_stored_thread_is_only_a_cache(catalogue, opening, turns):
    talk = Talk(catalogue)
    for kind, what in [("say", opening), *turns, ("say", "what now?")]:
        if kind == "overhear":
            talk.overhear(what)
            continue
        if kind == "click":
            talk.click(what, [*talk.thread.listed, talk.thread.lead][0])
        else:
            talk.say(what)
            check_due(talk.events, talk.reply, catalogue)
        sent = render.reply(talk.reply, "d1")
        assert not pings({"text": sent.text, "blocks": sent.blocks})
        assert not leaked(f"{sent} {talk.reply} {STORED.dump_json(talk.thread)}")
    thread, reply = converse(None, [*map(replace, talk.events)], catalogue)
    assert (thread, reply) == (talk.thread, talk.reply)


lines = st.fixed_dictionaries(
    {"text": texts, "thread": st.sampled_from(["a", "b", 1, None]), "mention": st.booleans()}
)


@settings(seeded, max_examples=2)
@given(st.lists(lines, min_size=30, max_size=60))
def test_the_threads_of_a_chat_are_answered_as_if_each_were_alone(sent):
    status, reports, err = chat(*sent)
    assert (status, err, leaked(json.dumps(reports))) == (0, "", [])
    mentions = [line for line in sent if line["mention"]]
    of_one = [each for line, each in zip(mentions, reports, strict=True) if line["thread"] == "a"]
    assert chat(*(line for line in sent if line["thread"] == "a"))[1] == of_one
