from dataclasses import replace

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Input
from classifiers.facts.reader import Facts
from classifiers.match.exact.clauses import ClauseMatcher
from classifiers.match.inexact.gist import likeliest_opening
from classifiers.match.inexact.similar import Similar
from classifiers.text.paste import Paste
from classifiers.text.split import as_one_passage
from kb.phrases.data import examples, framed, kind_of, padded, questions_back
from kb.phrases.model import Model, features_of, fit, vocabulary
from kb.phrases.spelling import corrected
from tests.rulebook import answers, ids, rulebook

EXAMPLES = examples("openings")
LABELLED = [(text, label) for text, label in EXAMPLES if kind_of(label) != label]


def test_every_label_is_a_rule_or_has_a_question_or_is_no_incident(catalogue):
    labels = {label for _, label in LABELLED}
    incidents = {label for label in labels if kind_of(label) == "incident"}
    assert incidents <= {rule.id for rule in catalogue.rules()}
    assert labels >= questions_back().keys()


def test_no_example_has_two_labels():
    labels = {text.lower(): label for text, label in EXAMPLES}
    assert [text for text, label in EXAMPLES if labels[text.lower()] != label] == []


def test_every_example_is_read_as_it_is_labelled(catalogue):
    def is_right(text, label):
        opening = likeliest_opening(text, catalogue)
        if kind_of(label) == "incident":
            return opening.rule and opening.rule.id == label
        return not opening.rule and (opening.asks or kind_of(label) != "vague")

    assert [each for each in LABELLED if not is_right(*each)] == []


def test_examples_that_are_held_out_are_mostly_read_right():
    taught, held_out = [each for n, each in enumerate(EXAMPLES) if n % 5], EXAMPLES[::5]
    features = features_of("openings")
    labels, weights = fit([*taught, *framed(taught), *padded(taught)], features, kind_of)
    model = Model(labels, features, lambda found: [weights[f] for f in found if f in weights])
    read = [(next(iter(model.chances(text))), label) for text, label in held_out]
    assert sum(kind_of(got) == kind_of(label) for got, label in read) > 0.8 * len(read)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("wrokers not joinign", "instances-failed-to-join"),
        ("nodes notready", "node-not-ready"),
        ("karpneter isnt adding nodes", "karpenter-adds-no-nodes"),
        (
            "hey, 30 pods have been pending on elm-prod since lunch, no deploys, any ideas",
            "pod-unschedulable",
        ),
        ("Nodes went NotReady. I merged a PR for the wiki, which can't be it.", "node-not-ready"),
        ("new nodes never join\n```\nfoo-agent[12]: tick 4411\n```", "instances-failed-to-join"),
    ],
)
def test_first_words_give_their_symptom(text, rule, catalogue):
    finding = answers(text, catalogue)[0]
    assert (finding.rule, finding.confidence) == (rule, "medium")
    assert finding.possible_causes


@pytest.mark.parametrize("text", ["permission denied", "AccessDenied", "deadline exceeded"])
def test_words_that_fit_many_failures_get_one_question(text, catalogue):
    report = diagnose(text, catalogue)
    assert not report.answers
    assert report.next_step.count("?") == 1
    assert report.unknown_headline == "That fits many failures"


@pytest.mark.parametrize(
    "text",
    [
        "the retro on last month's VcpuLimitExceeded outage is on monday",
        "fyi the NodeCreationFailure from yesterday is fixed",
        "how do I drain a node before an upgrade?",
        "our elasticsearch node won't join",
        "nodes",
        "quillbase ran out of disk space",
        "Karpenter wasn't adding nodes. That is fixed now.",
    ],
)
def test_what_is_no_incident_gets_no_answer(text, catalogue):
    assert ids(text, catalogue) == []


@pytest.mark.parametrize(
    "text",
    [
        '2026-03-02 09:14:07 [ℹ]  waiting for CloudFormation stack "eksctl-elm-nodegroup-web"',
        "I0302 09:14:07.100200 1 static_autoscaler.go:540] No unschedulable pods",
        "module.eks.aws_eks_addon.vpc_cni: Creating...",
        "dev:~/infra $ eksctl delete cluster elm --wait",
        "module.eks.aws_eks_addon.coredns: Creating...",
        "2026-03-02 09:14:07 [ℹ]  skipping eu-west-1c because it doesn't support c7g.large",
        "$ kubectl get pods -A",
        "configmap/aws-auth configured",
        "node/ip-10-0-1-5 cordoned\nevicting pod shop/web-1\npod/web-1 evicted\nnode/ip-10-0-1-5 drained",
        "Normal  NodeHasNoDiskPressure  2m  kubelet  Node ip-10-0-1-5 status is now: NodeHasNoDiskPressure",
        '{"level":"INFO","logger":"controller","message":"launched nodeclaim","NodeClaim":{"name":"a-1"}}',
        '  "instance-type": "m6i.2xlarge",',
        "Node group web is ACTIVE: its instances joined the cluster and are Ready",
        "EKS node i-0a1b2c3d4e5f60718: instance reachability check passed",
        "workers never join\nI0302 09:14:07.1 1 join.go:5] GET https://ci-control-plane:6443/api",
    ],
)
def test_a_routine_line_or_another_platforms_opens_nothing(text, catalogue):
    assert ids(text, catalogue) == []


def test_an_error_is_answered_whatever_is_said_beside_it(catalogue):
    error = catalogue["vcpu-quota-exceeded"].examples.match[0]
    said = "for the postmortem of last month"
    assert ids(f"{said}\n```\n{error}\n```", catalogue)[0] == "vcpu-quota-exceeded"
    assert ids([Input("", said), Input("", error)], catalogue)[0] == "vcpu-quota-exceeded"


def test_the_words_of_an_opening_order_its_causes():
    book = rulebook("""
        - id: node-not-ready
          kind: symptom
          match: [kubelet stopped posting]
          causes:
            - {rule: first, how_to_tell: One.}
            - {rule: second, how_to_tell: Two., likelier_with: [since lunch]}
        - {id: first, match: [the first message]}
        - {id: second, match: [the second message]}
    """)
    (finding,) = answers("nodes not ready since lunch", book)
    assert finding.matched_by == "opening"
    assert [cause.rule for cause in finding.possible_causes] == ["second", "first"]


def test_a_symptom_that_is_disabled_is_no_answer():
    assert ids("nodes not joining", rulebook("[{id: x, match: [some other message]}]")) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kubelte pendign", "kubelet pending"),
        ("imagepullbackof", "ImagePullBackOff"),
        ("she nods at the pots, spending", "she nods at the pots, spending"),
        ("kubelte-prod", "kubelte-prod"),
    ],
)
def test_typos_are_mended_and_english_and_names_are_not(typed, meant):
    assert corrected(typed, vocabulary("openings")) == meant


def test_search_finds_a_symptom_by_an_opening_with_typos(catalogue):
    assert catalogue.search("ndoes wont jion")[0].id == "instances-failed-to-join"


def test_a_capital_i_is_no_products_name(catalogue):
    text = "I terminate the NotReady one, the replacement is fine for a day, then the same thing"
    assert diagnose(text, catalogue).answers


def test_a_first_line_that_names_no_trouble_opens_nothing(catalogue):
    log = 'Starting kubelet.service - Kubernetes Kubelet...\nI0906 17:44:40.239731 1590 server.go:520] "Kubelet version"'
    assert ids(log, catalogue) == []


def test_a_setting_explains_a_symptom_that_was_only_described():
    book = rulebook("""
        - {id: instances-failed-to-join, kind: symptom, match: [the usual message],
           causes: [{rule: other, how_to_tell: Look.}]}
        - {id: other, match: [another message]}
        - {id: no-nat, match: [{when: {setting.enable_nat: false}, with: instances-failed-to-join}]}
    """)
    assert ids("new nodes never join\nenable_nat = false", book)[0] == "no-nat"
    assert ids("enable_nat = false", book) == []


def test_the_causes_of_a_described_symptom_count_as_listed(catalogue):
    facts = Facts(paste := Paste("nodes never join, and their role has no access entry"))
    passage = as_one_passage(paste)

    def listed(described):
        similar = Similar(paste, ClauseMatcher(paste, facts, catalogue), catalogue, [], facts)
        readings = replace(similar, described=described).readings(
            passage, similar.similarity(passage)
        )
        return {match.rule.id for match, signs in readings if signs["listed"]}

    assert listed([]) == set()
    assert "node-role-not-mapped" in listed([catalogue["instances-failed-to-join"]])
