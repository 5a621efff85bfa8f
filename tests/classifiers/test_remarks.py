import time
from typing import get_args

import pytest

from classifiers.remarks.read import read_remarks
from classifiers.remarks.remark import QUESTIONS, Act
from kb.phrases.data import examples

LOG = 'E0412 08:01:02.000000    1800 kubelet.go:96] "Unable to register node" err="Unauthorized"'
TABLE = "NAME          STATUS     AGE\nip-10-0-1-2   NotReady   4m"
TOP = (
    "top - 09:12:44 up 3 days,  load average: 31.20, 28.01, 20.77\n"
    "Tasks: 412 total, 9 running, 403 sleeping, 0 stopped, 0 zombie\n"
    "%Cpu(s): 91.0 us, 8.1 sy, 0.0 ni, 0.4 id\n"
    "MiB Mem : 7800.1 total, 4120.5 free, 3100.2 used"
)
YAML = "apiVersion: policy/v1\nkind: PodDisruptionBudget\nspec:\n  minAvailable: 1"


@pytest.fixture
def read(catalogue):
    return lambda text: [(each.act, each.text) for each in read_remarks(text, catalogue).remarks]


@pytest.mark.parametrize("act", get_args(Act))
def test_every_example_is_one_remark_of_its_act(read, act):
    texts = [text for text, label in examples("remarks") if label == act]
    assert texts
    assert {text: found for text in texts if (found := read(text)) != [(act, text)]} == {}


def test_every_label_is_an_act_and_no_example_is_repeated():
    texts, labels = zip(*examples("remarks"), strict=True)
    assert set(labels) == set(get_args(Act))
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    "parts",
    [
        {"denies": "NAT is fine.", "check": "how do I check the SG?"},
        {"aside": "gke had that too,", "status": "anyway ideas?"},
        {"tells": "not joining,", "denies": "and it's not the NAT"},
        {"denies": "the nat is fine", "tells": "but the nodes can't pull images"},
        {"tried": "added the route no luck", "others": "what else could it be"},
        {"tells": "instances die at launch,", "suspects": "could it be the kms key"},
        {"tells": "gpu nodes never become ready.", "tried": "recreated the group, same thing"},
        {"aside": "ignore the dns stuff.", "tells": "the real problem is that nodes don't join"},
        {"fixed": "all back, thanks.", "prevent": "how do we stop it happening again"},
        {"command": "what's the command?", "safe": "and is it safe in prod?"},
        {"tells": "nodes aren't joining.", "denies": "it's not dns.", "status": "what next?"},
    ],
)
def test_parts_that_do_different_things_are_split(read, parts):
    assert read(" ".join(parts.values())) == list(parts.items())


@pytest.mark.parametrize(
    ("act", "text"),
    [
        ("tried", "added two nodes. pods scheduled, still degraded"),
        ("denies", "it's not the role, the entry is there, checked twice"),
        ("tried", "pruned the images and it filled up again. so not the images"),
        ("safe", "safe to detach that? no side effects?"),
        ("suspects", "we turned on network policy last night. might that be it?"),
        ("aside", "pods were getting oom killed. that was last month though"),
        ("fixed", "thanks! that fixed it"),
        ("tells", 'kubelet says "node not found. why? it is not ready" all the time'),
        ("tells", "pulls fail with `no space left on device` on two nodes"),
    ],
)
def test_one_act_stays_one_remark(read, act, text):
    assert read(text) == [(act, text)]


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("disk is at 97%", "tells"),
        ("disk is at 31%", "denies"),
        ("the subnet has 2 free ips", "tells"),
        ("the subnet has 2400 free ips", "denies"),
        ("we're using 510 of 512 vcpus", "tells"),
        ("we're using 51 of 512 vcpus", "denies"),
        ("it isn’t the nat", "denies"),
        ("nodes don’t join", "tells"),
    ],
)
def test_an_amount_or_a_negation_decides_between_trouble_and_denial(read, text, act):
    assert read(text) == [(act, text)]


@pytest.mark.parametrize(
    "text",
    [
        "do workers need a relaunch after fixing it",
        "ok so can I take that zone out of the old pool",
        "once the tag is on will the controller notice",
        "if we detach it, is the data lost",
        "whats the narrowest rule that works",
        "cli to drop the old mapping",
        "helm values pls",
        "it isn't encrypted by default, is it?",
    ],
)
def test_a_question_is_known_by_its_form(read, text):
    [(act, words)] = read(text)
    assert act in QUESTIONS
    assert words == text


@pytest.mark.parametrize(
    "text",
    [
        "can curl the endpoint from the box",
        "will try it after lunch",
        "did a restart, they crash again",
        "what we see is a timeout",
        "the old nodes can't pull and neither can we",
        "the pool is at its limit, which is odd",
        "kubectl to staging times out",
    ],
)
def test_a_statement_may_open_like_a_question(read, text):
    assert QUESTIONS.isdisjoint(act for act, _ in read(text))


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("would a larger subnet help?", "asks"),
        ("could it be the subnet?", "suspects"),
        ("what is a warm target?", "asks"),
        ("how do I confirm that it works now", "check"),
        ("can you check it now", "recheck"),
        ("the webhook's up, both pods Running", "denies"),
        ("not memory, only 3 pods on the node", "denies"),
        ("cleared. cheers", "fixed"),
        ("release is green, workers Ready ✅", "fixed"),
        ("added the policy and replaced them. the new ones do the same", "tried"),
        ("we do use our own image", "tells"),
        ("resized it and got ValidationError: Max size can't be less than desired: 3", "tells"),
    ],
)
def test_acts_that_sound_alike_are_told_apart(read, text, act):
    assert read(text) == [(act, text)]


@pytest.mark.parametrize(
    "text",
    [
        "that fixed it, thanks, all good now, still failing",
        "perfect, sorted, all green, thank you. no change",
        "corrected the arn, 0/5 joined",
        "same gateway as the nine that work",
    ],
)
def test_persistence_or_a_comparison_is_no_fix(read, text):
    assert "fixed" not in dict(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "it was still using the old key, swapped it and all good now",
        "fixed, thanks, the error no longer persists",
        "that did it, and they are still healthy",
    ],
)
def test_persistence_that_is_past_negated_or_good_leaves_a_fix(read, text):
    assert read(text) == [("fixed", text)]


@pytest.mark.parametrize("text", ["eli5 pls", "where does the 44 come from?"])
def test_asking_for_grounds_or_plain_words_is_a_why(read, text):
    assert read(text) == [("why", text)]


@pytest.mark.parametrize("paste", [LOG, TABLE, YAML, f"```\n{LOG}\n```", "```it's not dns```"])
def test_words_before_and_after_a_paste_are_remarks(catalogue, read, paste):
    text = f"here is what i see\n{paste}\nthoughts?"
    assert read(text) == [("tells", "here is what i see"), ("status", "thoughts?")]
    assert read_remarks(text, catalogue).pasted == paste


def test_words_between_pastes_are_remarks(catalogue, read):
    text = f"```\n{LOG}\n```\nthe routes are fine\n```\n{TABLE}\n```"
    assert read(text) == [("denies", "the routes are fine")]
    assert read_remarks(text, catalogue).pasted == f"```\n{LOG}\n```\n```\n{TABLE}\n```"


@pytest.mark.parametrize(
    "text",
    [
        LOG,
        TABLE,
        YAML,
        TOP,
        '{\n  "health": {"issues": []}\n}',
        "$ kubectl get pdb -A",
        "Error: No cluster found for name: web",
        "`NodeCreationFailure: Instances failed to join`",
        "```\nan unclosed fence\nit's not the nat",
        "> it could be the NAT",
        f"{LOG}\n\nThe previous state was restored.\nNo resources were changed.\n\n{LOG}",
    ],
)
def test_a_paste_alone_is_no_remark(catalogue, text):
    said = read_remarks(text, catalogue)
    assert (said.remarks, said.pasted) == ((), text)


@pytest.mark.parametrize(
    "text", ["", " \n", "Error is gone now, thanks", "at 09:41:03 they all died", "a\nb\n\nc"]
)
def test_words_alone_leave_nothing_pasted(catalogue, text):
    assert read_remarks(text, catalogue).pasted == ""


@pytest.mark.parametrize(
    "text",
    [
        'Blocks of type "gpu_options" are not expected here.',
        "Termination Reason: Client.InternalError: Client error on launch",
        "no IP addresses available in range set",
    ],
)
def test_a_bare_error_only_tells(read, text):
    assert read(text) in ([], [("tells", text)])


def test_the_ends_of_a_huge_paste_are_read(read):
    text = "kubelet log:\n```\n" + f"{LOG}\n" * 100_000 + "```\nwhy?"
    assert read(text) == [("tells", "kubelet log:"), ("why", "why?")]


@pytest.mark.parametrize(
    ("unit", "times"),
    [("x\n", 10**6), ("a b, ", 10**6), ("```", 10**6), ("hi. it fails\n", 300), ("no, why, ", 440)],
)
def test_time_is_bounded(read, unit, times):
    started = time.process_time()
    read(unit * times)
    assert time.process_time() - started < 3
