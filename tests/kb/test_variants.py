"""Advice that depends on facts, and facts that veto a rule."""

import json

import pytest

from bot.diagnosis.answer import answer
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.erasure import without_sources
from bot.formats.rule import rule_sections
from bot.formats.terminal import print_sections
from kb.errors import NodefailError
from kb.format.loader import load_rules
from kb.lint import lint_rule
from tests.loopback.talk import Talk
from tests.rulebook import answers, ids, rulebook

RULES = """
- id: stuck
  kind: symptom
  match: [the node is stuck starting]
  meanwhile: Use a host network.
  variants: [{when: {network_plugin: cilium}, meanwhile: Use the other pool.}]
  causes:
    - {rule: no-addon, how_to_tell: There is no add-on.}
    - {rule: new-default, how_to_tell: The module changed it.}
    - {rule: reclaimed, how_to_tell: EC2 took it back.}
- id: no-addon
  match: [the plugin is not initialized]
  cause: Nothing installed it.
  fix: {default: Install the add-on., terraform: List it under addons.}
  command: {default: install add-on, terraform: addons = 1}
  risk: It restarts pods.
  safety: Nearly safe.
  confirm: list add-ons
  proof: "{cluster} has none."
  variants:
    - when: {network_plugin: [cilium, calico]}
      cause: The {network_plugin} agent is down.
      fix: Restart the agent.
      command: ""
      risk: ""
      safety: Quite safe.
      confirm: list agents
      if_unknown: With another plugin, restart it.
    - when: {terraform_aws_eks: "<21"}
      fix: {terraform: List it under cluster_addons.}
      command: {terraform: cluster_addons = 1}
      if_unknown: Before 21 it is cluster_addons.
    - {when: {tool: kops}, fix: Set spec.networking., command: ""}
- id: new-default
  match: [no add-on was bootstrapped, no add-on was bootstrapped for this cluster]
  only_for: {terraform_aws_eks: ">=21"}
- id: reclaimed
  match: [the instance was taken back]
  only_for: {capacity_type: spot}
"""
ERROR = "kubelet: the plugin is not initialized\n"


def module(version):
    return f'source = "terraform-aws-modules/eks/aws"\nversion = "{version}"\n'


@pytest.fixture(scope="module")
def book():
    return rulebook(RULES)


@pytest.mark.parametrize(
    ("context", "fix", "command"),
    [
        ("", "Install the add-on. With another plugin, restart it.", "install add-on"),
        ("aws-node is absent", "Install the add-on.", "install add-on"),
        ("we run cilium", "Restart the agent.", ""),
        ("we run cilium\n" + module("20.37.1"), "Restart the agent.", ""),
        (
            "cilium, aws-node",
            "Install the add-on. With another plugin, restart it.",
            "install add-on",
        ),
        (
            "aws-node\n" + module("21.1.0"),
            "Install the add-on. List it under addons.",
            "addons = 1",
        ),
        (
            "aws-node\n" + module("~> 20.31"),
            "Install the add-on. List it under cluster_addons.",
            "cluster_addons = 1",
        ),
        (
            "aws-node, terraform",
            "Install the add-on. List it under addons. Before 21 it is cluster_addons.",
            "addons = 1",
        ),
    ],
)
def test_the_asker_reads_only_their_own_case(context, fix, command, book):
    (finding,) = answers(ERROR + context, book)
    assert (finding.fix, finding.command) == (fix, command)


def test_a_variant_replaces_the_parts_that_it_gives_and_keeps_the_rest(book):
    (finding,) = answers(ERROR + "calico on --cluster shop", book)
    assert (finding.cause, finding.risk) == ("The calico agent is down.", "")
    assert (finding.confirm, finding.proof) == ("list agents", "shop has none.")


@pytest.mark.parametrize(
    ("context", "expected"),
    [("", ["new-default"]), (module("21.0.4"), ["new-default"]), (module("19.21.0"), [])],
)
def test_only_a_known_fact_vetoes(context, expected, book):
    assert ids("eks: no add-on was bootstrapped\n" + context, book) == expected


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        ("", ["no-addon", "new-default", "reclaimed"]),
        (module("19.21.0"), ["no-addon", "reclaimed"]),
        ('capacity_type = "ON_DEMAND"', ["no-addon", "new-default"]),
        ('capacity_type = "SPOT"', ["no-addon", "new-default", "reclaimed"]),
        ('capacity-type In ["spot", "on-demand"]', ["no-addon", "new-default", "reclaimed"]),
    ],
)
def test_a_vetoed_cause_leaves_the_differential(context, expected, book):
    (finding,) = answers("kubelet: the node is stuck starting\n" + context, book)
    assert [cause.rule for cause in finding.possible_causes] == expected


def test_a_differential_has_the_command_for_the_askers_set_up(book):
    (finding,) = answers("kubelet: the node is stuck starting\ncilium", book)
    assert finding.possible_causes[0].confirm == "list agents"


def test_a_fact_that_is_told_later_changes_the_advice(book):
    talk = Talk(book)
    assert "Install the add-on" in talk.say(ERROR)
    assert "Restart the agent" in talk.say("we use cilium on this cluster")
    assert "Quite safe" in talk.say("is it safe?")


@pytest.mark.parametrize(
    ("messages", "said", "unsaid"),
    [
        ([ERROR, "and in kops?"], "Set spec.networking", "no kops form"),
        ([ERROR, "and in eksctl?"], "no eksctl form", "spec.networking"),
        ([ERROR + "kops validate cluster", "what is the command?"], "spec.networking", "by hand"),
        ([ERROR + "cilium", "sorry, it is aws-node", "is it safe?"], "Nearly safe", "Quite safe"),
        ([ERROR + "cilium", "what can I do for now?"], "the other pool", "host network"),
        ([ERROR, "how do I check?"], "*Look for:* The cluster has none.", "list agents"),
    ],
)
def test_a_follow_up_is_answered_for_the_same_set_up(messages, said, unsaid, book):
    reply = Talk(book, *messages[:-1]).say(messages[-1])
    assert said in reply
    assert unsaid not in reply


def test_a_fact_that_is_told_later_vetoes(book):
    talk = Talk(book, "ec2: the instance was taken back")
    assert talk.lead == "reclaimed"
    talk.say('capacity_type = "ON_DEMAND"')
    assert talk.lead is None


def test_slack_shows_no_proof_without_its_command(book):
    talk = Talk(book)
    reply = talk.say("eks: no add-on was bootstrapped for this cluster\n\n" + ERROR)
    assert [finding.rule for finding in talk.reply.report.answers] == ["new-default", "no-addon"]
    assert ("Look for" in reply) == ("list add-ons" in reply)


@pytest.mark.parametrize("context", ["calico", "aws-node\n" + module("20.37.1")])
def test_the_advice_stays_when_its_message_is_deleted(context, book):
    report = erased = diagnose(f"{ERROR}{context}\n--cluster shop", book)
    for _ in range(2):
        erased = without_sources(erased, False, lambda source: True, book)
        assert erased.answers[0].fix == report.answers[0].fix
        assert "shop" not in repr(erased)


def test_a_rule_in_full_has_every_variant_and_veto(book, capsys):
    for rule in book.rules():
        print_sections(rule_sections(rule, book))
    shown = capsys.readouterr().out
    parts = ["network_plugin is cilium or calico", "list agents", "Quite safe", "type is spot"]
    assert [part for part in parts if part not in shown] == []


def test_lint_knows_the_facts_of_variants_and_vetoes():
    book = rulebook(
        "[{id: a, match: [the tag is missing], only_for: {os: x}, proof: It is., "
        "variants: [{when: {cni: x}, fix: 'Ask {whom}.'}], examples: {match: [x]}}]"
    )
    fields = [problem.split(":")[0] for problem in lint_rule(book["a"], book)]
    assert fields == ["only_for", "variants.fix", "variants.when", "proof"]


def test_a_variant_cannot_take_the_fix_away(tmp_path):
    rule = (
        "{id: a, title: A, match: [x], cause: C, fix: F, variants: [{when: {tool: kops}, fix: ''}]}"
    )
    (tmp_path / "rules.yaml").write_text(rule)
    with pytest.raises(NodefailError, match=r"variants\.0\.fix: the default cannot"):
        load_rules([tmp_path])


def test_a_config_for_another_set_up_does_not_get_the_usual_change():
    rule = rulebook(
        "[{id: a, before_apply: Write MIME., "
        "variants: [{when: {ami_family: Bottlerocket}, fix: Write TOML.}]}]"
    )["a"]
    fixes = [
        answer(rule, facts.get, confidence="high", matched_by="config", is_before_apply=True).fix
        for facts in ({}, {"ami_family": "Bottlerocket"})
    ]
    assert fixes == ["Write MIME.", "Write TOML."]


@pytest.mark.parametrize(
    ("release", "snippet", "note"),
    [
        ("19.21.0", "cloudinit_pre_nodeadm = []", "needs terraform-aws-eks 20.8.4 or later"),
        ("20.37.2", "cloudinit_pre_nodeadm = []", ""),
        ("20", "cloudinit_pre_nodeadm = []", ""),
        ("19.21.0", "instance_types = []", ""),
        ("19.21.0", 'resource "a" "b" {}\ncloudinit_pre_nodeadm = []', ""),
    ],
)
def test_a_snippet_says_which_input_the_askers_module_lacks(release, snippet, note):
    book = rulebook(
        f"[{{id: a, match: [the plugin is not initialized], command: {json.dumps(snippet)}}}]"
    )
    command = answers(ERROR + module(release), book)[0].command
    assert command == f"# cloudinit_pre_nodeadm {note}\n" * bool(note) + snippet


@pytest.mark.parametrize(("release", "name"), [("20.37.2", "cluster_addons"), ("21.0.0", "addons")])
def test_a_snippet_has_the_names_of_the_askers_module(release, name):
    book = rulebook("[{id: a, match: [the plugin is not initialized], command: addons = var.all}]")
    assert answers(ERROR + module(release), book)[0].command == f"{name} = var.all"
