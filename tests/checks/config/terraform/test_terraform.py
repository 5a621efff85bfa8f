import json

import pytest

from checks.model.gap import Gap
from checks.sources.config.files import Repository
from checks.sources.config.terraform.folders import read_folders
from tests.checks.config.running import rules_of, run, write

UNDECLARED, NO_KEY = "terraform-reference-undeclared", "terraform-key-not-in-collection"
SUBNETS = """
resource "aws_subnet" "keyed" {
  for_each = toset(["a", "b"])
}
resource "aws_subnet" "counted" {
  count = 2
}
"""
SIZE = 'variable "size" {\n  default = "default"\n}\n'


def group(*lines):
    return (
        '\nresource "aws_eks_node_group" "looms" {\n' + "".join(f"  {e}\n" for e in lines) + "}\n"
    )


def configs(folder, files, var_files=None):
    root = str(write(folder, files))
    return read_folders(Repository(root), [root], var_files or {})


def groups(folder, files, var_files=None):
    (config,) = configs(folder, files, var_files)
    return {each.address: each.settings for each in config.of("aws_eks_node_group")}


def value(folder, expression, files, var_files=None):
    files = files | {"group.tf": group(f"seen = {expression}")}
    return groups(folder, files, var_files)["aws_eks_node_group.looms"]["seen"]


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        ((), "default"),
        (("terraform.tfvars",), "terraform.tfvars"),
        (("terraform.tfvars", "a.auto.tfvars"), "a.auto.tfvars"),
        (("b.auto.tfvars", "a.auto.tfvars"), "b.auto.tfvars"),
        (("terraform.tfvars", "prod.tfvars"), "prod.tfvars"),
        (("example.tfvars",), "default"),
    ],
)
def test_a_later_file_of_variables_wins(tmp_path, names, wanted):
    files = {name: f'size = "{name}"' for name in names}
    assert value(tmp_path, "var.size", {"main.tf": SIZE, **files}) == wanted


def test_a_named_file_of_variables_wins_over_all(tmp_path):
    files = {"main.tf": SIZE, "z.auto.tfvars": 'size = "auto"', "prod.tfvars": 'size = "prod"'}
    assert value(tmp_path, "var.size", files, {"own.tfvars": 'size = "own"'}) == "own"


def test_a_named_file_of_variables_in_json_may_have_any_name(tmp_path):
    assert value(tmp_path, "var.size", {"main.tf": SIZE}, {"own.json": '{"size": "own"}'}) == "own"


def test_each_other_file_of_variables_is_a_variant(tmp_path):
    files = {"main.tf": SIZE + group("seen = var.size")}
    files |= {f"envs/{name}.tfvars": f'size = "{name}"' for name in ("dev", "prod")}
    found = [each.of("aws_eks_node_group")[0].settings["seen"] for each in configs(tmp_path, files)]
    assert found == ["dev", "prod"]


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ("type = string\ndefault = 1.30", "1.3"),
        ('type = set(string)\ndefault = ["b", "a", "b"]', ["a", "b"]),
        (
            "type = object({a = optional(number, 2), b = optional(bool)})\ndefault = {}",
            {"a": 2, "b": None},
        ),
        ("type = string", Gap),
        ('default = "hidden"\nsensitive = true', Gap),
    ],
)
def test_a_variable_takes_its_type(tmp_path, body, wanted):
    found = value(tmp_path, "var.size", {"main.tf": f'variable "size" {{\n{body}\n}}'})
    assert isinstance(found, Gap) if wanted is Gap else found == wanted


@pytest.mark.parametrize(
    ("expression", "files", "wanted"),
    [
        ("local.a", {"a.tf": "locals {\n a = local.b + 1\n}", "b.tf": "locals {\n b = 1\n}"}, 2),
        ("length(aws_subnet.counted[*].id)", {"main.tf": SUBNETS}, 2),
        ("keys(aws_subnet.keyed)", {"main.tf": SUBNETS}, ["a", "b"]),
        (
            'templatefile("${path.module}/boot.tpl", {names = ["a", "b"]})',
            {"boot.tpl": "%{ for name in names }${name};%{ endfor }$${HOME}"},
            "a;b;${HOME}",
        ),
        (
            "module.inner.twice",
            {
                "main.tf": 'module "inner" {\n source = "./inner"\n size = 4\n}',
                "inner/main.tf": SIZE + 'output "twice" {\n value = var.size * 2\n}',
            },
            8,
        ),
        ("var.size", {"main.tf": SIZE, "a_override.tf": SIZE.replace('"default"', "3")}, 3),
        ("var.size", {"main.tf": SIZE, "main.tofu": SIZE.replace('"default"', "3")}, 3),
        ("local.a", {"main.tf.json": json.dumps({"locals": {"a": "${1 + 1}"}})}, 2),
        ("local.a", {"main.tf": "locals {\n a = local.b\n b = local.a\n}"}, Gap),
        ("var.size", {"main.tf": SIZE, "terraform.tfvars": "size = = 1"}, Gap),
    ],
)
def test_a_name_is_followed_through_the_folder(tmp_path, expression, files, wanted):
    found = value(tmp_path, expression, files)
    assert isinstance(found, Gap) if wanted is Gap else found == wanted


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (("count = 2", "seen = count.index"), {"[0]": 0, "[1]": 1}),
        (("count = 0",), {}),
        (("for_each = {a = 1}", "seen = each.value"), {'["a"]': 1}),
        (("count = length(timestamp())", "seen = 1"), {"[*]": 1}),
    ],
)
def test_a_block_has_an_instance_for_each_key(tmp_path, lines, wanted):
    found = groups(tmp_path, {"main.tf": group(*lines)})
    assert {name.partition("looms")[2]: each["seen"] for name, each in found.items()} == wanted


def test_dynamic_blocks_join_the_written_ones(tmp_path):
    dynamic = (
        'dynamic "taint" {\n for_each = ["b", "c"]\n iterator = t\n content {\n key = t.value\n}\n}'
    )
    (found,) = groups(tmp_path, {"main.tf": group('taint {\n key = "a"\n}', dynamic)}).values()
    assert [each["key"] for each in found["taint"]] == ["a", "b", "c"]


def test_a_module_that_calls_itself_is_read_once(tmp_path):
    (config,) = configs(tmp_path, {"main.tf": 'module "again" {\n source = "./"\n}' + group()})
    assert [each.address for each in config.of("aws_eks_node_group")] == [
        "aws_eks_node_group.looms"
    ]
    assert "calls itself" in config.unread[0].why


def test_modules_that_only_call_each_other_are_still_judged(tmp_path, catalogue):
    files = {
        "main.tf": 'module "down" { source = "./inner" }' + group(),
        "inner/main.tf": 'module "up" { source = "../" }',
    }
    assert run(tmp_path, catalogue, files).judged == ("looms",)


def test_no_part_of_a_password_in_a_modules_source_is_named(tmp_path):
    call = 'module "m" { source = "git::https://me:plum@cake@example.test/m?sshkey=tart" }'
    (config,) = configs(tmp_path, {"main.tf": call + group()})
    assert "(git::https://example.test/m)" in config.unread[0].why


@pytest.mark.parametrize("path", ["../outside.txt", "link.txt", "{top}/outside.txt", ".git/config"])
def test_no_file_outside_the_repository_is_read(tmp_path, path):
    write(tmp_path, {"outside.txt": "private", "repo/.git/config": "private"})
    (tmp_path / "repo/link.txt").symlink_to(tmp_path / "outside.txt")
    expression = f'file("{path.format(top=tmp_path.as_posix())}")'
    assert isinstance(value(tmp_path / "repo", expression, {}), Gap)


def test_a_file_that_does_not_parse_is_named_and_may_declare_anything(tmp_path, catalogue):
    files = {"main.tf": group("subnet_ids = local.gone"), "other.tf": "\n\nlocals { = }\n"}
    result = run(tmp_path, catalogue, files)
    assert (rules_of(result), result.judged, result.exit_status) == ([], ("looms",), 2)
    assert [(e.place.file[-8:], e.place.line) for e in result.unread] == [("other.tf", 3)]


def test_lines_that_end_in_a_carriage_return_alone_are_named(tmp_path):
    (config,) = configs(tmp_path, {"main.tf": group(), "terraform.tfvars": "# sizes\rsize = 1\r"})
    assert "carriage return" in config.unread[0].why


FOLDER = {
    "network.tf": SUBNETS
    + 'variable "none" {\n default = []\n}\ndata "aws_availability_zones" "all" {}',
    "module.tf": 'module "inner" {\n source = "./inner"\n}',
    "inner/main.tf": 'output "ids" {\n value = []\n}',
    "boot.tpl": "${cluster}",
}


@pytest.mark.parametrize(
    ("expression", "rule", "said"),
    [
        ("aws_subnet.keyd", UNDECLARED, "`aws_subnet.keyd`"),
        ("var.gone", UNDECLARED, "`var.gone`"),
        ("local.gone", UNDECLARED, "`local.gone`"),
        ("module.gone.id", UNDECLARED, "`module.gone`"),
        ("module.inner.id", UNDECLARED, "`module.inner.id`"),
        ('aws_subnet.keyed["c"].id', NO_KEY, "only a, b"),
        ("aws_subnet.counted[2].id", NO_KEY, "`[2]`"),
        ('lookup({a = 1}, "b")', NO_KEY, "`b`"),
        (
            'templatefile("boot.tpl", {name = 1})',
            "user-data-shell-variable-interpolated",
            "`cluster`",
        ),
        ('file("gone.sh")', "terraform-template-file-missing", "gone.sh"),
    ],
)
def test_a_reference_to_nothing_fails_its_group(tmp_path, catalogue, expression, rule, said):
    files = FOLDER | {"main.tf": group(f"tags = {{ a = {expression} }}")}
    (finding,) = run(tmp_path, catalogue, files).report.findings
    assert (finding.rule, finding.evidence[0].line) == (rule, 3)
    assert said in finding.cause and finding.subject.startswith("looms")


@pytest.mark.parametrize(
    "expression",
    [
        "try(local.gone, 1)",
        'can(aws_subnet.keyed["c"])',
        'lookup({a = 1}, "b", 2)',
        "false ? aws_subnet.counted[2].id : 1",
        "timestamp() == 1 ? aws_subnet.counted[2].id : 1",
        "data.aws_availability_zones.all.names[3]",
        "var.none[0]",
        'file("id_rsa.pub")',
    ],
)
def test_a_lookup_that_may_succeed_is_left_alone(tmp_path, catalogue, expression):
    files = FOLDER | {"main.tf": group(f"tags = {{ a = {expression} }}")}
    assert rules_of(run(tmp_path, catalogue, files)) == []


def test_a_reference_that_no_group_needs_only_warns(tmp_path, catalogue):
    other = 'resource "aws_kms_key" "logs" {\n policy = local.gone\n}'
    result = run(tmp_path, catalogue, {"main.tf": other + group()})
    assert rules_of(result) == []
    assert UNDECLARED in [each.rule for each in result.report.checks if each.status == "warn"]
