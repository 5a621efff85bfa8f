"""The text of a plan, in the shapes in which it is pasted."""

import json
import re

import pytest

from checks.model.gap import Gap
from checks.sources.config.terraform.plans import read_plan
from tests.checks.config.planning import LATER, as_text, create
from tests.checks.config.running import rules_of, run

TEMPLATE = create("aws_launch_template.big", instance_type="m5.large")
GROUP = create(
    "aws_eks_node_group.web",
    instance_types=["m5.large"],
    launch_template=[{"id": LATER, "name": LATER, "version": LATER}],
)
TWICE = as_text([TEMPLATE, GROUP]) + "\nPlan: 2 to add, 0 to change, 0 to destroy.\n"
UNMAPS = """\
  # kubernetes_config_map_v1_data.aws_auth will be updated in-place
  ~ resource "kubernetes_config_map_v1_data" "aws_auth" {
      ~ data = {
          ~ "mapRoles" = <<-EOT
                - groups:
                  - system:nodes
                  rolearn: arn:aws:iam::111122223333:role/stays
              - - groups:
              -   - system:nodes
              -   rolearn: arn:aws:iam::111122223333:role/goes
            EOT
            # (1 unchanged element hidden)
        }
        # (2 unchanged attributes hidden)
    }
"""
BODY = """\
  # aws_launch_template.a will be updated in-place
  ~ resource "aws_launch_template" "a" {
      ~ image_id  = "ami-1" -> "ami-2"
      - key_name  = "ops -> old" -> null
      ~ user_data = (sensitive value)
      ~ policy    = jsonencode(
          ~ {
              - Old = 1
              + New = [
                  + "b",
                ]
            }
        )
        # (9 unchanged attributes hidden)

      + monitoring {
          + enabled = true
        }
    }
"""


def prefixed(prefix):
    return lambda text: "".join(
        prefix.format(n % 60) + line for n, line in enumerate(text.splitlines(True))
    )


SHAPES = {
    "plain": str,
    "colours": lambda text: re.sub(r"([+~#]) ", "\x1b[32m\\1\x1b[0m\x1b[0m ", text),
    "timestamps": prefixed("2026-03-01T10:00:{:02}.1234567Z "),
    "terragrunt": prefixed("10:00:{:02}.000 STDOUT [eks] tofu: "),
    "quoted": prefixed("> "),
    "windows": lambda text: text.replace("\n", "\r\n"),
    "marks first": lambda text: re.sub(r"(?m)^( {1,14})([-+~])", r"\2\1", text).replace(
        "\n~", "\n!"
    ),
    "prose": lambda text: f"It fails:\n```\n        }}\n{text}```\nError: no\n  with x = 1\n",
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("text", "rule"),
    [(TWICE, "instance-type-set-twice"), (UNMAPS, "aws-auth-overwritten-by-terraform")],
)
def test_a_plan_is_read_however_it_was_copied(tmp_path, catalogue, shape, text, rule):
    result = run(tmp_path, catalogue, {"plan.txt": "$ terraform plan\n" + SHAPES[shape](text)})
    assert rules_of(result) == [rule]
    assert "stays" not in result.report.findings[0].cause


def test_markdown_may_have_eaten_the_marks_and_the_indentation(tmp_path, catalogue):
    text = re.sub(r"(?m)^ *(# )?", "", TWICE).replace("+ ", "• ")
    assert rules_of(run(tmp_path, catalogue, {"plan.txt": text})) == ["instance-type-set-twice"]


def test_a_template_is_not_guessed_when_the_plan_may_make_another(tmp_path, catalogue):
    assert rules_of(run(tmp_path, catalogue, {"plan.txt": TWICE.replace("2 to", "3 to")})) == []


def test_both_sides_are_read_and_what_is_hidden_is_unknown():
    (change,) = read_plan(BODY, "plan.txt").changes
    before, after = change.before.settings, change.after.settings
    assert (before["image_id"], after["image_id"]) == ("ami-1", "ami-2")
    assert (before["key_name"], after["key_name"]) == ("ops -> old", None)
    assert (json.loads(before["policy"]), json.loads(after["policy"])) == (
        {"Old": 1},
        {"New": ["b"]},
    )
    assert (before.has("monitoring"), after.flag("monitoring.enabled")) == (False, True)
    assert all(isinstance(after.raw(key), Gap) for key in ("user_data", "instance_type"))
    assert after.places["image_id"].line == 3


@pytest.mark.parametrize("text", [TWICE, UNMAPS, BODY])
def test_a_plan_may_be_cut_anywhere(text):
    for cut in range(len(text)):
        for config in filter(None, (read_plan(text[:cut], ""), read_plan(text[cut:], ""))):
            assert not config.is_whole


def test_a_heading_and_one_line_are_enough():
    text = '# aws_eks_cluster.a must be replaced\n  ~ role_arn = "a" -> "b" # forces replacement'
    assert read_plan(text, "").changes[0].forced_by == ("role_arn",)


@pytest.mark.parametrize(
    "comment", ["aws_iam_role.a will be created", "aws_route.a will be destroyed some day"]
)
def test_a_comment_makes_no_plan_of_a_manifest(comment):
    assert read_plan(f"# {comment}\nkind: NodePool\n", "pool.yaml") is None


def test_what_a_new_resource_hides_is_empty():
    text = as_text([TEMPLATE]).replace("    }", "        # (1 unchanged attribute hidden)\n    }")
    assert read_plan(text, "").resources[0].settings.raw("image_id") is None


def test_drift_is_no_change():
    text = UNMAPS.replace("will be updated in-place", "has changed")
    assert read_plan(text, "plan.txt") is None
