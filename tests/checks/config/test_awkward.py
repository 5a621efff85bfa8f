"""Files as people save them, secrets, text that would act in a report, and outsize input."""

import json
import os
import re

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.preflight.run import preflight
from bot.diagnosis.preflight.sections import preflight_sections
from bot.formats.markdown import markdown_sections
from bot.formats.sarif import sarif
from bot.formats.terminal import print_sections
from checks.sources.config.files import Repository
from tests.checks.config.planning import as_json, as_text, create
from tests.checks.config.running import rules_of, run, write

RULE, SECRET = "ami-architecture-mismatch", "plumcake"
ARGUMENTS = {"ami_type": "AL2023_x86_64_STANDARD", "instance_types": ["m7g.large"]}
GROUP = """resource "aws_eks_node_group" "web" {
  ami_type       = "AL2023_x86_64_STANDARD"
  instance_types = ["m7g.large"]
}
"""
EKSCTL = """apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata: {name: shop, region: eu-west-1, version: "1.33"}
managedNodeGroups:
  - name: web
    minSize: 3
    maxSize: 1
"""
STACK = """Resources:
  Web:
    Type: AWS::EKS::Nodegroup
    Properties:
      ClusterName: shop
      NodeRole: !ImportValue role
      Subnets: [!ImportValue subnet]
      AmiType: AL2023_x86_64_STANDARD
      InstanceTypes: [m7g.large]
"""
PLANNED = [create("aws_eks_node_group.web", node_group_name="web", **ARGUMENTS)]
BROKEN = {
    "main.tf": GROUP,
    "main.tf.json": json.dumps({"resource": {"aws_eks_node_group": {"web": ARGUMENTS}}}, indent=2),
    "cluster.yaml": EKSCTL,
    "STACK.YML": STACK,
    "plan.json": as_json(PLANNED, indent=2),
    "plan.txt": as_text(PLANNED),
    "web.toml": '[settings.kubernetes]\ncluster-name = "shop"\nmax-pods = "many"\n',
}
SAVED = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no final newline": lambda text: text.rstrip().encode(),
}


def with_line(line):
    return GROUP.replace("\n}", f"\n  {line}\n}}")


def placed(result):
    return [(each.rule, each.evidence[0].line) for each in result.report.findings]


def everything_said(result):
    parts = (result.to_json(), sarif([result]), [*preflight_sections(result)])
    return repr(parts)


@pytest.mark.parametrize("name", BROKEN)
def test_a_file_gives_the_same_findings_however_it_is_saved(tmp_path, catalogue, name):
    assert (clean := placed(run(tmp_path, catalogue, {name: BROKEN[name]})))
    for way, save in SAVED.items():
        (tmp_path / name).write_bytes(save(BROKEN[name]))
        assert placed(preflight(str(tmp_path), catalogue)) == clean, way


def test_a_comment_in_a_code_page_does_no_harm(tmp_path, catalogue):
    (tmp_path / "main.tf").write_bytes(f"# Zoë’s nodes\n{GROUP}".encode("cp1252"))
    assert rules_of(preflight(str(tmp_path), catalogue)) == [RULE]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("main.tf", GROUP.replace('"m7g.large"', "“m7g.large”"), "line 3 has a curly quote"),
        ("main.tf", with_line("a = 1\n<<<<<<< HEAD"), "line 5 has a mark of a merge conflict"),
        ("main.tf", GROUP.encode("utf-16-le").decode(), "UTF-16"),
        ("cluster.yaml", f"```yaml\n{EKSCTL}```", "line 1 has a Markdown fence"),
        ("cluster.yaml", EKSCTL.replace("  ", "\xa0\xa0"), "no-break space"),
        ("cluster.yaml", EKSCTL.replace("minSize: ", "minSize:\xa0"), "no-break space"),
    ],
)
def test_what_is_hard_to_see_is_named(tmp_path, catalogue, name, text, cause):
    result = run(tmp_path, catalogue, {name: text})
    assert result.exit_status == 2
    assert cause in result.unread[0].why


def test_a_number_may_have_an_exponent_and_no_point(tmp_path, catalogue):
    text = with_line('disk_size = 1e2\n  node_group_name = "web-1e2"')
    result = run(tmp_path, catalogue, {"main.tf": text})
    assert (rules_of(result), result.judged) == ([RULE], ("web-1e2",))


@pytest.mark.parametrize(
    ("variable", "given", "used"),
    [
        ('"word" { sensitive = true }', f'word = "{SECRET}"', "word"),
        ('"word" { sensitive = "true" }', f'word = "{SECRET}"', "word"),
        ('"db_password" {}', f'db_password = "{SECRET}"', "db_password"),
        ('"agent" {}', f'agent = [{{ apiKey = "{SECRET}" }}]', "agent[0].apiKey"),
        ('"word" {}', f'word = "{SECRET}', "word"),
    ],
)
def test_no_secret_of_the_variables_is_quoted(tmp_path, catalogue, variable, given, used):
    text = with_line(f'labels = {{ a = "${{var.{used}}} !" }}') + f"variable {variable}"
    result = run(tmp_path, catalogue, {"main.tf": text, "terraform.tfvars": given})
    assert RULE in rules_of(result)
    assert SECRET not in everything_said(result)


@pytest.mark.parametrize("indent", [None, 2])
def test_no_secret_of_a_plan_is_quoted(tmp_path, catalogue, indent):
    group = create("aws_eks_node_group.web", labels={"a": f"{SECRET} !"}, **ARGUMENTS)
    plan = as_json([group], indent=indent, variables={"join_token": {"value": SECRET}})
    result = run(tmp_path, catalogue, {"plan": plan})
    assert rules_of(result) == [RULE]
    assert SECRET not in everything_said(result)


@pytest.mark.parametrize("place", ["shop", "eu-west-1"])
def test_a_secret_in_place_of_the_clusters_name_or_region_is_masked(tmp_path, catalogue, place):
    token = "ghp_" + "a1B2" * 9
    more = "availabilityZones: [eu-west-1a, eu-west-1b]\naccessConfig:\n"
    more += "  {authenticationMode: CONFIG_MAP, accessEntries: [{type: STANDARD}]}"
    result = run(tmp_path, catalogue, {"a.yaml": EKSCTL.replace(place, token) + more})
    assert rules_of(result)
    assert token not in everything_said(result)


@pytest.fixture
def outside(tmp_path):
    files = {"name.txt": f"{SECRET} !", "main.tf": GROUP.replace("web", SECRET)}
    return write(tmp_path / "outside", files)


def test_nothing_leads_out_of_the_repository(tmp_path, catalogue, outside):
    paths = (
        "../outside/name.txt",
        f"{outside}/name.txt",
        "link/name.txt",
        "pipe.txt",
        "~/.profile",
    )
    labels = ", ".join(f'a{n} = file("{path}")' for n, path in enumerate(paths))
    sources = ("../outside", "./link", "./loop", "some/registry/module")
    downloads = {"Modules": [{"Key": "m3", "Dir": "../outside"}]}
    files = {
        "main.tf": with_line(f'labels = {{ {labels}, b = one(fileset("link", "*.txt")) }}'),
        "calls.tf": "\n".join(f'module "m{n}" {{ source = "{e}" }}' for n, e in enumerate(sources)),
        ".terraform/modules/modules.json": json.dumps(downloads),
    }
    folder = write(tmp_path / "repository", files)
    for name, target in (("link", outside), ("more.tf", outside / "main.tf"), ("loop", "loop")):
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe.txt")
    result = preflight(str(folder), catalogue)
    assert rules_of(result) == [RULE]
    assert SECRET not in everything_said(result)


def test_a_pasted_config_reads_no_file(catalogue, outside, monkeypatch):
    monkeypatch.chdir(outside)
    text = with_line('node_group_name = file("name.txt")') + 'module "m" {\n  source = "./"\n}\n'
    report = diagnose(text, catalogue)
    assert RULE in [each.rule for each in report.findings]
    assert SECRET not in repr(report)


def test_neither_a_value_nor_a_files_name_acts_in_a_report(tmp_path, catalogue, capsys):
    name = r"\u001b[2J\u202e <img> [here](http://example.test) @all"
    file = "\x1b[2J\u202e\udcff.tf"
    result = run(tmp_path, catalogue, {file: with_line(f'node_group_name = "{name}"')})
    print_sections(preflight_sections(result))
    markdown = markdown_sections(preflight_sections(result), "")
    assert not re.search("[\x1b\u202e\udcff]", capsys.readouterr().out + markdown)
    prose = re.sub(r"(?s)```.*?```|`[^`]*`|\\.", "", markdown)
    assert not re.search(r"<img|example\.test|@all", prose)
    assert "%FF.tf" in json.dumps(sarif([result]))


@pytest.mark.parametrize(
    "line",
    [
        "count = 1000000000",
        "labels = { for p in setproduct(range(999), range(999), range(999)) : p[0] => p... }",
        f'labels = {{ a = replace("{"a" * 60}b", "/(a+)+$/", "") }}',
        f"labels = {'[' * 5000}{']' * 5000}",
    ],
    ids=["count", "product", "pattern", "nesting"],
)
def test_a_costly_value_leaves_the_rest_to_be_judged(tmp_path, catalogue, line):
    assert rules_of(run(tmp_path, catalogue, {"main.tf": with_line(line)})) == [RULE]


def test_a_module_may_call_itself(tmp_path, catalogue):
    files = {"main.tf": GROUP + 'module "again" { source = "./" }'}
    assert set(rules_of(run(tmp_path, catalogue, files))) == {RULE}


def test_only_the_start_of_a_large_binary_is_read(tmp_path):
    (tmp_path / "kubectl").write_bytes(bytes(1_000_000))
    assert len(Repository(str(tmp_path)).read(f"{tmp_path}/kubectl")) < 10_000


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-le", "utf-16-be"])
def test_a_manifest_in_an_encoding_that_no_tool_reads_is_named(tmp_path, catalogue, encoding):
    (tmp_path / "a.yaml").write_text("apiVersion: eksctl.io/v1alpha5\n", encoding)
    (unread,) = run(tmp_path, catalogue, {}).unread
    assert unread.is_error and "UTF-8" in unread.why
