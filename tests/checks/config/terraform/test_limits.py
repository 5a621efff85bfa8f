"""Outsize Terraform and plans: the limit is named, and what is within it is still read."""

import json

import pytest

from checks.model.gap import Gap
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.files import Files
from checks.sources.config.terraform.folders import read_folders
from checks.sources.config.terraform.hcl.budget import budgets
from checks.sources.config.terraform.modules.making import keyed
from checks.sources.config.terraform.plans import read_plan
from tests.checks.config.planning import as_json, as_text, create

GROUP = 'resource "aws_eks_node_group" "web" {\n  seen = local.seen\n}\n'
MEGABYTE = 'join("", [for n in range(1000) : format("%999s", "a")])'
PLANNED = [create("aws_eks_node_group.web", disk_size=1)]


def config_of(files):
    (config,) = read_folders(Files(files), ["."], {})
    return config


def seen(config):
    return config.of("aws_eks_node_group")[0].settings["seen"]


def test_a_long_file_is_read_to_its_end_and_keeps_its_lines():
    filler = f"locals {{\n  a = 1 {' ' * 1000}\n}}\n" * 600
    config = config_of({"main.tf": f"locals {{ seen = 1 }}\n{filler}{GROUP}"})
    assert (seen(config), config.resources[0].settings.place.line, config.unread) == (1, 1802, ())


def test_an_outsize_block_is_named_and_the_others_are_read():
    config = config_of({"main.tf": f"\nlocals {{\n  seen = [{'1,' * 300_000}]\n}}\n{GROUP}"})
    (unread,) = config.unread
    assert (unread.place.line, unread.why) == (2, "a block is over the limit of 500 KB")
    assert isinstance(seen(config), Gap)


def test_an_outsize_root_is_read_no_further_and_says_so_once():
    padded = json.dumps({"locals": {}}).ljust(1_900_000)
    config = config_of({"a.tf": GROUP} | {f"b{n:02}.tf.json": padded for n in range(20)})
    (unread,) = config.unread
    assert (unread.place.file, unread.is_error, config.is_whole) == ("b11.tf.json", True, False)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f'{{"locals": {{"a": [{"1," * 200_000}1]}}}}', "over 150,000 values"),
        ('{"resource": {"a": {"b": ' + '{"content": ' * 400 + "1" + "}" * 403, "nested too deeply"),
    ],
    ids=["wide", "deep"],
)
def test_outsize_terraform_in_json_is_refused(text, why):
    assert why in config_of({"main.tf": GROUP, "more.tf.json": text}).unread[0].why


def test_a_source_in_json_may_be_nested_to_any_depth():
    text = '{"module": {"a": {"source": ' + "[" * 600 + "]" * 600 + "}}}"
    assert config_of({"main.tf": GROUP, "more.tf.json": text}).of("module")


@pytest.mark.parametrize(
    "expression",
    [
        'split("", local.big)',
        'format(replace(local.big, " ", "%"))',
        'format("%[1]q%[1]q%[1]q", local.big)',
        'jsondecode("[${replace(local.big, " ", ",")}]")',
        'yamldecode(replace(local.big, " ", "\\n"))',
        "csvdecode(local.big)",
        'file("large.dat")',
    ],
)
def test_a_value_that_would_be_outsize_is_unknown(expression):
    text = f"{GROUP}locals {{\n  big = {MEGABYTE}\n  seen = {expression}\n}}"
    assert isinstance(seen(config_of({"main.tf": text, "large.dat": "a" * 6_000_000})), Gap)


def test_what_a_public_module_makes_is_paid_for():
    text = f"""module "eks" {{
      source  = "terraform-aws-modules/eks/aws"
      version = "~> 20.0"
      eks_managed_node_group_defaults = {{ pre_bootstrap_user_data = {MEGABYTE} }}
      eks_managed_node_groups         = {{ for n in range(500) : n => {{}} }}
    }}"""
    assert "takes too long" in config_of({"main.tf": text}).unread[0].why


def test_a_map_with_more_entries_than_are_modelled_is_not_taken_for_whole():
    inputs = Settings({"groups": Settings({str(n): Settings() for n in range(501)})})
    assert dict(keyed(inputs, "groups"))[UNKNOWN].rest is not None


def test_roots_that_use_all_their_steps_leave_fewer_to_the_next():
    given = []
    for _, budget in zip(range(5), budgets(), strict=False):
        given.append(budget.left)
        budget.spend(budget.left)
    assert given == [1_000_000, 1_000_000, 300_000, 100_000, 100_000]


OUTSIZE_PLANS = {
    "1,500,000 values": lambda: as_json(PLANNED, more=[0] * 1_500_000),
    "300,000 values": lambda: as_json([create("aws_subnet.a", more=[0] * 300_000)]),
    "10,000 secret": lambda: as_json(
        PLANNED, variables={"token": {"value": [f"secret{n}" for n in range(10_001)]}}
    ),
    "5,000 resources": lambda: "".join(f"# aws_subnet.a{n} will be created\n" for n in range(5001)),
    "3,000,000 lines": lambda: as_json(PLANNED) + "\n" * 3_000_001,
    "1,000,000 lines": lambda: as_text(PLANNED) + "\n" * 1_000_000,
}


@pytest.mark.parametrize("limit", OUTSIZE_PLANS)
def test_an_outsize_plan_is_refused_with_the_limit(limit):
    (unread,) = read_plan(OUTSIZE_PLANS[limit](), "plan").unread
    assert unread.is_error and f"over the limit of {limit}" in unread.why


def test_a_long_log_that_is_no_plan_is_passed_over():
    assert read_plan("a -> null" + "\n" * 1_000_001, "log") is None
