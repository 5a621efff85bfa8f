"""Findings, values and facts belong to one node group."""

import pytest

from bot.diagnosis.diagnose import diagnose
from tests.rulebook import rulebook

RULES = """
- id: no-join
  kind: symptom
  match: [instances failed to join]
  confirm: look {nodegroup} {launch_template} {instance_type} {region}
  causes:
    - {rule: wrong-arch, how_to_tell: Compare them.}
    - {rule: low-hops, how_to_tell: Count them., likelier_when: {setting.disk_size: 1}}
    - {rule: not-optimized, how_to_tell: Read it., likelier_with: [spot]}
- id: wrong-arch
  match: [{when: {ami_arch: x86_64, instance_arch: arm64}, unless: [ARM_64]}]
- id: low-hops
  match: [{when: {setting.hop_limit: 1}, with: no-join}]
- id: not-optimized
  outranks: [no-join]
  match: [{when: {instance_type: "t2.*"}, also: [ebs_optimized true], confidence: high}]
- id: no-nat
  match: [{when: {setting.enable_nat: false}, unless: [Error]}]
- id: full-subnet
  match: [no free addresses]
  confirm: look {subnet}
"""


@pytest.fixture(scope="module")
def ask():
    catalogue = rulebook(RULES)
    return lambda *parts: diagnose("\n".join(parts), catalogue)


def groups(**settings):
    entries = "".join(f"  {name} = {{\n    {body}\n  }}\n" for name, body in settings.items())
    return f"eks_managed_node_groups = {{\n{entries}}}"


def failure(name, message="Instances failed to join"):
    return f"Error: waiting for EKS Node Group (shop:{name}) create: {message}\n"


def found(report):
    return [(f.rule, f.subject) for f in report.findings if f.confidence != "low"]


T2, OPTIMIZED = 'instance_types = ["t2.small"]', "ebs_optimized = true"
GRAVITON = 'instance_types = ["m6g.large"]'
X86, ARM = 'ami_type = "AL2023_x86_64_STANDARD"', 'ami_type = "AL2023_ARM_64_STANDARD"'


def test_the_settings_of_two_groups_make_no_mistake_together(ask):
    assert found(ask(groups(web=T2, batch=OPTIMIZED))) == []


def test_one_groups_setting_does_not_excuse_anothers_mistake(ask):
    report = ask(groups(web=f"{ARM}\n{GRAVITON}", batch=f"{X86}\n{GRAVITON}"))
    assert found(report) == [("wrong-arch", "batch")]
    assert report.findings[0].cause == "This is in batch. It broke."
    assert report.facts["ami_type"] == "AL2023_x86_64_STANDARD"


@pytest.mark.parametrize(("default", "own", "at_fault"), [(X86, ARM, "web"), (ARM, X86, "batch")])
def test_a_default_counts_for_the_groups_that_do_not_override_it(ask, default, own, at_fault):
    defaults = f"eks_managed_node_group_defaults = {{\n  {default}\n}}"
    report = ask(defaults, groups(web=GRAVITON, batch=f"{own}\n{GRAVITON}"))
    assert found(report) == [("wrong-arch", at_fault)]


def test_only_the_failed_groups_settings_explain_its_symptom(ask):
    config = groups(web=T2, batch="hop_limit = 1")
    assert found(ask(failure("web"), config)) == [("no-join", "web")]
    assert ("low-hops", "batch") in found(ask(failure("batch"), config))


def test_a_mistake_in_another_group_comes_after_and_under_its_own_name(ask):
    report = ask(failure("web"), groups(batch=f"{T2}\n{OPTIMIZED}", web=GRAVITON))
    assert found(report) == [("no-join", "web"), ("not-optimized", "batch")]
    assert report.findings[1].cause.startswith("This is in batch, not in the group that failed.")
    assert report.findings[0].possible_causes[0].rule == "wrong-arch"
    assert (report.facts["nodegroup"], report.facts["instance_type"]) == ("web", "m6g.large")


def test_a_mistake_in_what_is_shared_is_no_groups(ask):
    config = "enable_nat = false\n" + groups(web=T2, batch=GRAVITON)
    assert found(ask(config)) == [("no-nat", "")]
    assert found(ask(failure("web"), config)) == [("no-join", "web")]


@pytest.mark.parametrize(
    ("setting", "cause"), [("disk_size = 1", "low-hops"), ('capacity = "spot"', "not-optimized")]
)
def test_a_differential_is_ordered_by_the_failed_groups_settings(ask, setting, cause):
    def likeliest(name):
        return ask(failure(name), groups(web=T2, batch=setting)).findings[0].possible_causes[0].rule

    assert (likeliest("web"), likeliest("batch")) == ("wrong-arch", cause)


def test_a_value_that_only_another_group_has_stays_unfilled(ask):
    log = (
        "aws_launch_template.batch: Creation complete after 1s [id=lt-0123456789abcdef0]\n"
        "aws_eks_node_group.batch: Creating... t2.small in eu-west-1"
    )
    assert ask(log, failure("web")).findings[0].confirm == (
        "look web <launch-template> <instance-type> eu-west-1"
    )
    assert "lt-0123456789abcdef0" in ask(log, failure("batch")).findings[0].confirm


def test_an_error_that_names_a_template_is_about_its_group(ask):
    config = groups(web=T2, batch=f'{GRAVITON}\nlaunch_template_id = "lt-0123456789abcdef0"')
    report = ask(config, "Error: instances failed to join from lt-0123456789abcdef0")
    assert found(report) == [("no-join", "batch, lt-0123456789abcdef0")]
    assert report.facts["instance_type"] == "m6g.large"


def test_a_rule_that_fails_on_two_groups_names_both_and_fills_in_one(ask):
    (finding,) = ask(failure("web"), failure("batch"), groups(web="", batch=T2)).findings
    assert finding.subject == "web, batch"
    assert finding.cause == "This is in web. Also on batch. It broke."
    assert finding.confirm == "look web <launch-template> <instance-type> <region>"


def test_with_no_group_at_fault_the_facts_are_those_that_all_share(ask):
    report = ask('cluster_name = "shop"', groups(web=T2, batch=X86))
    assert report.facts == {"tool": "terraform", "cluster": "shop"}


@pytest.mark.parametrize(
    ("message", "subject"),
    [
        ("subnet-0123abcd has no free addresses", "web, subnet-0123abcd"),
        ("subnet-0123abcd or subnet-4567abcd has no free addresses", "web"),
        ("no free addresses for sg-0123abcd\n\nWe use subnet-0123abcd", "web"),
    ],
)
def test_an_id_is_a_subject_only_if_its_own_error_leaves_no_doubt(ask, message, subject):
    assert found(ask(failure("web", message))) == [("full-subnet", subject)]


def test_of_thousands_of_groups_the_one_that_failed_is_read(ask):
    many = {f"g{n}": T2 for n in range(3000)} | {"last": f"{X86}\n{GRAVITON}"}
    assert ("wrong-arch", "last") in found(ask(groups(**many), failure("last")))
