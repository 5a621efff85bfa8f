import pytest

from bot.diagnosis.diagnose import diagnose
from tests.rulebook import answers, ids, rulebook


@pytest.fixture(scope="module")
def book():
    return rulebook("""
- id: no-join
  kind: symptom
  match: [instances failed to join]
  causes:
    - {rule: no-route, how_to_tell: No NAT.}
    - {rule: bad-ami, how_to_tell: Own AMI., likelier_when: {setting.ami_id: "*"}}
    - {rule: key-disabled, how_to_tell: Key state., likelier_with: [encrypted]}
    - {rule: disabled-by-the-team, how_to_tell: Never shown.}
- id: no-route
  match:
    - "node {node} has insufficient routes to reach the API server"
    - {when: {setting.enable_nat_gateway: false}, with: no-join, note: The VPC has no NAT gateway.}
  overcome_by: [node is ready]
  unless: [dry run]
  cause: "{node} is cut off."
  fix: {default: Add a route., terraform: Set enable_nat_gateway.}
  confirm: kubectl describe node {node}
- id: bad-ami
  title: The image does not fit the processor
  match: ["image {ami} failed with code BadArchitecture for this machine"]
  examples:
    described_as: [the graviton workers on eks will not boot from our intel image]
- id: key-disabled
  match: [the volume key is disabled, {mentions: ["kms|cmk", "volume*|disk*", "terminat*|die*"]}]
- {id: cancelled, priority: low, match: [resource creation cancelled]}
- id: any-denial
  kind: template
  match: [{aws: {code: "AccessDenied*"}}]
  cause: "{aws_operation} was denied."
- {id: pass-role, match: ["not allowed to iam:PassRole"]}
- {id: too-many, match: [{when: {desired_size: ">{max_size}"}}]}
""")


CUT_OFF = "node web-1 has insufficient routes to reach the API server"


def test_a_signature_decides_a_message_buried_in_other_words(book):
    finding = answers(f"{'unrelated chatter ' * 40}{CUT_OFF}", book)[0]
    assert (finding.rule, finding.matched_by, finding.confidence) == (
        "no-route",
        "signature",
        "high",
    )


def test_fuzzy_matching_decides_a_retyped_message(book):
    finding = answers("node has insuficient routs to reach the API server", book)[0]
    assert (finding.rule, finding.matched_by, finding.confidence) == ("no-route", "fuzzy", "medium")


def test_tfidf_decides_a_description_in_other_words(book):
    finding = answers(
        "our eks workers are graviton and won't boot, the image was built on intel", book
    )[0]
    assert (finding.rule, finding.matched_by, finding.confidence) == ("bad-ami", "tfidf", "medium")


def test_mentions_decide_prose_that_names_the_parts(book):
    finding = answers("instances die at once since the disks use our own cmk", book)[0]
    assert (finding.rule, finding.matched_by) == ("key-disabled", "mentions")


@pytest.mark.parametrize(
    "text",
    [
        "node has sufficient routes to reach the API server",
        "image failed with code BadSignature for this machine",
    ],
)
def test_fuzzy_matching_must_agree_on_negations_and_codes(text, book):
    assert [f for f in answers(text, book) if f.matched_by == "fuzzy"] == []


def test_a_cause_replaces_the_symptom_that_it_explains(book):
    assert ids(f"Error: instances failed to join\n\n{CUT_OFF}", book) == ["no-route"]


def test_independent_errors_are_all_reported_and_noise_comes_last(book):
    text = f"Error: Resource creation cancelled\n\nError: {CUT_OFF}\n\nError: the volume key is disabled"
    assert ids(text, book) == ["no-route", "key-disabled", "cancelled"]


def test_a_template_answers_only_where_no_cause_does(book):
    denial = "An error occurred (AccessDenied) when calling the CreateNodegroup operation: "
    assert answers(denial + "no", book)[0].cause == "CreateNodegroup was denied."
    assert ids(denial + "not allowed to iam:PassRole", book) == ["pass-role"]


def test_a_template_leads_the_symptom_that_wraps_it(book):
    text = "instances failed to join: api error AccessDenied: no"
    assert ids(text, book)[0] == "any-denial"


def test_likeness_to_a_symptoms_own_message_is_no_cause():
    book = rulebook("""
- {id: stack-failed, kind: symptom, priority: low, match: [the eks node stack has failed badly],
   causes: [{rule: other, how_to_tell: Look.}]}
- id: other
  match: [something else entirely]
  examples: {match: ["the eks node stack has failed badly, for something else entirely"]}
""")
    assert ids("Error: the eks node stack has failed badly", book) == ["stack-failed"]


def test_likeness_does_not_lift_a_messages_need_for_context():
    book = rulebook("""
- id: no-signal
  match: [{text: failed to receive the resource signal, when: {about_eks: true}}]
  examples: {described_as: [our stack failed to receive the resource signal for the batch]}
""")
    text = "our stack failed to receive the resource signal for the batch"
    assert diagnose(text, book).findings == ()
    assert ids(f"{text} of eks nodes", book) == ["no-signal"]


def test_equally_like_rules_are_only_guesses():
    story = "the graviton workers on eks will not boot from our intel image"
    entry = "- {{id: rule-{0}, match: [message number {0}], examples: {{described_as: [{1}]}}}}\n"
    book = rulebook("".join(entry.format(n, story) for n in "abc"))
    assert ids(story, book) == []


def test_an_answer_from_likeness_names_its_rival():
    story = "the graviton workers on eks will not boot from our intel image"
    entry = "- {{id: rule-{0}, match: [message number {0}], examples: {{described_as: [{1}]}}}}\n"
    others = "".join(entry.format(n, f"quite another matter {n}") for n in range(30))
    book = rulebook(entry.format("a", story) + entry.format("b", f"{story} at all") + others)
    (finding,) = answers(story, book)
    assert (finding.rule, [p.rule for p in finding.possible_causes]) == ("rule-a", ["rule-b"])


def test_a_message_leads_a_rule_that_its_passage_only_resembles(book):
    story = "our eks workers are graviton and won't boot, the image was built on intel"
    assert ids(f"{story} and it says resource creation cancelled", book)[0] == "cancelled"


def test_only_a_later_line_overcomes_an_error(book):
    assert ids(f"{CUT_OFF}\nnode is ready", book) == []
    assert ids(f"node is ready\n{CUT_OFF}", book) == ["no-route"]


def test_an_error_that_comes_back_after_recovery_stands(book):
    assert ids(f"{CUT_OFF}\nnode is ready\n" * 500 + CUT_OFF, book) == ["no-route"]


def test_a_veto_holds_only_within_its_error(book):
    assert ids(f"dry run: {CUT_OFF}", book) == []
    assert ids("dry run\n" + "copying a file\n" * 100 + CUT_OFF, book) == ["no-route"]


def test_a_setting_needs_its_symptom_and_keeps_the_rest_of_the_differential(book):
    assert ids("enable_nat_gateway = false", book) == []
    finding = answers("instances failed to join\nenable_nat_gateway = false", book)[0]
    assert finding.cause == "The node is cut off. The VPC has no NAT gateway."
    assert [p.rule for p in finding.possible_causes] == ["bad-ami", "key-disabled"]


def test_a_suspect_setting_is_no_finding_in_a_run_that_succeeded(book):
    run = "desired_size = 10\nmax_size = 9\nApply complete! Resources: 3 added."
    assert ids(run, book) == []
    assert ids(run + "\nbut no nodes ever came", book) == ["too-many"]


def test_config_that_is_commented_out_counts_for_nothing():
    book = rulebook("- {id: no-policy, match: [{text: attachPolicies, unless: [WorkerPolicy]}]}")
    assert ids("attachPolicies:\n  - WorkerPolicy", book) == []
    assert ids("attachPolicies:\n  # - WorkerPolicy", book) == ["no-policy"]
    assert ids("# attachPolicies: []", book) == []


def test_a_remark_is_a_complaint_but_a_files_documentation_is_not(book):
    remark = "# our eks workers are graviton and will not boot from an intel image\nami: x\n"
    assert ids(remark, book) == ["bad-ami"]
    assert ids(remark + "# the size\nsize: 1\n# the name\nname: a\n# the end\n", book) == []


def test_fuzzy_matching_must_agree_on_true_and_false():
    book = rulebook(
        "- {id: both-off, match: ['clusterEndpoints publicAccess false privateAccess false']}"
    )
    assert ids("fails with clusterEndpoints: publicAccess: false privateAccess: true", book) == []


def test_facts_are_compared_with_each_other(book):
    assert ids("desired_size = 10\nmax_size = 9", book) == ["too-many"]
    assert ids("desired_size = 9\nmax_size = 10", book) == []


@pytest.mark.parametrize(
    ("hint", "first"), [("", "no-route"), ("ami_id = x", "bad-ami"), ("encrypted", "key-disabled")]
)
def test_the_paste_reorders_a_differential(hint, first, book):
    assert answers(f"instances failed to join\n{hint}", book)[0].possible_causes[0].rule == first


def test_the_answer_has_the_captures_the_tools_fix_and_the_line(book):
    finding = answers(f"terraform apply\n\n{CUT_OFF}", book)[0]
    assert (finding.cause, finding.fix) == (
        "web-1 is cut off.",
        "Add a route. Set enable_nat_gateway.",
    )
    assert finding.confirm == "kubectl describe node web-1"
    assert [(e.line, e.text) for e in finding.evidence] == [(3, CUT_OFF)]


@pytest.mark.parametrize("name", ["a;reboot", "$(reboot)", "a`id`", "a'b", "*", "a|b", "a b"])
def test_a_pasted_value_cannot_change_a_command(name, book):
    finding = answers(CUT_OFF.replace("web-1", name), book)[0]
    assert finding.confirm == "kubectl describe node <node>"


@pytest.mark.parametrize(
    "context",
    [
        "creating RDS DB Instance: ",
        "google_container_node_pool.web: ",
        "redis-cli: ",
        "CreateDBSubnetGroup: ",
    ],
)
def test_another_systems_error_is_not_ours(context, book):
    assert ids(context + "instances failed to join", book) == []


def test_another_systems_error_does_not_hide_ours(book):
    text = "Error: creating RDS DB Instance: no\n\nError: EKS Node Group: instances failed to join"
    result = diagnose(text, book)
    assert [f.rule for f in result.findings] == ["no-join"]
    assert [e.line for e in result.unexplained] == [1]


@pytest.mark.parametrize("text", ["", " \n", "🙂", "Apply complete! Resources: 3 added, 0 failed."])
def test_nothing_wrong_gives_nothing(text, book):
    result = diagnose(text, book)
    assert (result.findings, result.unexplained) == ((), ())


def noise(count, start=0):
    words = (
        "".join("bdfgklmnpr"[int(digit)] + "o" for digit in str(n))
        for n in range(start, start + count)
    )
    return [f"Error: the {word} gizmo failed" for word in words]


@pytest.mark.parametrize(("before", "after"), [(300, 300), (3000, 0)])
def test_a_reworded_error_is_found_among_hundreds_and_at_the_end_of_thousands(
    catalogue, before, after
):
    reworded = "Error: Cannot specify instance types in the launch template and the API request"
    result = diagnose("\n".join([*noise(before), reworded, *noise(after, 5000)]), catalogue)
    assert [(f.rule, f.matched_by) for f in result.findings] == [
        ("instance-type-set-twice", "fuzzy")
    ]
    assert bool(result.skimmed_lines) == (before > 1000)


def test_an_aws_error_is_read_after_many_repeats_of_another():
    rules = rulebook("[{id: moat, match: [{aws: {code: MoatFullException}}]}]")
    lines = [
        *["eks: api error SlowDownException: wait"] * 200,
        "eks: api error MoatFullException: no",
    ]
    assert ids("\n".join(lines), rules) == ["moat"]


def test_a_pull_that_fails_is_ours_whatever_the_image_is_called(catalogue):
    line = (
        'Failed to pull image "postgres:16": failed to pull and unpack image "docker.io/library/postgres:16": '
        "429 Too Many Requests - toomanyrequests: You have reached your pull rate limit."
    )
    assert ids(line, catalogue) == ["registry-rate-limited"]


def test_the_role_that_a_plan_takes_out_of_aws_auth_is_named(catalogue):
    plan = """\
  # kubernetes_config_map_v1_data.aws_auth will be updated in-place
      ~ data = {
          ~ "mapRoles" = <<-EOT
                - rolearn: arn:aws:iam::111122223333:role/admins
              - - rolearn: arn:aws:iam::111122223333:role/batch-nodes
              -   groups: [system:bootstrappers, system:nodes]
"""
    (finding,) = answers(f"nodes went NotReady after this apply\n{plan}", catalogue)[:1]
    assert "The plan takes `batch-nodes` out" in finding.cause
