"""`nodefail mcp`: the real process, installed from a wheel, and the SDK's own client."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from bot.mcp.fitting import MOST_CHARS
from bot.mcp.tools import MAX_TEXT_CHARS
from tests.conftest import CATALOGUE_CACHE
from tests.loopback.aws import World
from tests.loopback.aws_shapes import REGION
from tests.loopback.bot import ROOT
from tests.loopback.pastes import JOIN, SECRET, TOML, UNKNOWN


class Assistant:
    """The client checks each result against its tool's output schema."""

    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def call(self, tool, **arguments):
        return self._portal.call(self._client.call_tool, tool, arguments)

    def result(self, tool, **arguments):
        result = self.call(tool, **arguments)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.call(tool, **arguments)
        assert result.is_error
        return result.content[0].text


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Outside the checkout. Only the libraries are those of the tests."""
    folder = tmp_path_factory.mktemp("install")
    run = partial(subprocess.run, cwd=ROOT, check=True, capture_output=True)
    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder])
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile"]
    run([*pip, "--target", folder / "site", *folder.glob("*.whl")])
    return folder / "site"


@pytest.fixture(scope="module")
def assistant(install):
    @contextmanager
    def start(folder, *options, mode="auto", **settings):
        env = {**os.environ, "PYTHONPATH": str(install), **settings}
        command = str(install / "bin" / "nodefail")
        server = StdioServerParameters(command=command, args=["mcp", *options], cwd=folder, env=env)
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(Client(server, mode=mode)) as client,
        ):
            yield Assistant(portal, client)

    return start


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A folder to start in, beside a broken config that is none of the server's business."""
    top = tmp_path_factory.mktemp("mcp")
    for folder in ("project/infra", "elsewhere"):
        shutil.copytree(ROOT / "examples" / "terraform", top / folder)
    (top / "project" / "link").symlink_to(top / "elsewhere")
    (top / "home").mkdir()
    (top / "home" / "catalogue").symlink_to(CATALOGUE_CACHE)
    return top / "project"


@pytest.fixture(scope="module")
def asker(assistant, project, catalogue):
    with assistant(project, NODEFAIL_HOME=str(project.parent / "home")) as running:
        yield running


def printed(folder, *arguments):
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bot", *arguments]
    return json.loads(subprocess.run(command, cwd=folder, env=env, capture_output=True).stdout)


def test_the_tools_are_typed_and_read_only_and_none_reads_aws_by_default(asker):
    tools = asker.tools()
    assert tools.keys() == {"diagnose", "preflight", "search_rules", "get_rule"}
    for tool in tools.values():
        assert tool.annotations.read_only_hint and not tool.annotations.open_world_hint
        assert tool.description and tool.output_schema["properties"]
    assert tools["diagnose"].input_schema["required"] == ["text"]
    assert tools["preflight"].input_schema["required"] == ["path"]
    assert "check" in asker.error("check", target="shop-prod")


@pytest.mark.parametrize(
    ("text", "status"),
    [(TOML, "diagnosed"), (JOIN, "symptom"), (UNKNOWN, "unknown"), ('{"a": null}', "unknown")],
)
def test_a_diagnosis_is_that_of_the_cli(asker, project, text, status):
    report = asker.result("diagnose", text=text)
    assert report["status"] == status
    assert report == printed(project, "diagnose", "--json", "--text", text)


def test_no_secret_comes_back(asker):
    report = asker.result("diagnose", text=f"Error: {TOML} with {SECRET}")
    assert report["masked_credentials"] == ["AWS access key"]
    refusals = [asker.error("get_rule", rule_id=SECRET), asker.error("preflight", path=SECRET)]
    assert SECRET not in json.dumps([report, refusals])


def test_bad_input_is_named_and_the_server_goes_on(asker):
    assert "empty" in asker.error("diagnose", text=" \n")
    assert "over the limit" in asker.error("diagnose", text="a" * (MAX_TEXT_CHARS + 1))
    assert "text" in asker.error("diagnose")
    assert "limit" in asker.error("search_rules", query="subnet", limit=0)
    assert asker.error("preflight", path="infra\0")
    assert asker.result("diagnose", text=f"\0\x1b[31m{TOML}")["status"] == "diagnosed"


def test_a_preflight_is_that_of_the_cli(asker, project):
    report = asker.result("preflight", path="infra")
    assert report["findings"] and report == printed(project, "preflight", "--json", "infra")
    assert asker.result("preflight", path=str(project / "infra"))["judged"] == report["judged"]


@pytest.mark.parametrize(
    "path", ["../elsewhere", "infra/../../elsewhere/main.tf", "link", "link/main.tf", "{top}", ".."]
)
def test_a_preflight_reads_nothing_outside_its_folder(asker, project, path):
    refusal = json.loads(asker.error("preflight", path=path.format(top=project.parent)))
    assert "outside" in refusal["error"] and not refusal["findings"] and not refusal["checks"]


def test_a_large_report_is_cut_to_fit_and_keeps_each_rule(asker, project):
    groups = [("m7g.large", 1)] * 99 + [("m7i.large", 3)]
    (project / "many.tf").write_text(
        "".join(
            f'resource "aws_eks_node_group" "g{n}" {{\n  cluster_name = "shop"\n'
            f'  ami_type = "AL2023_x86_64_STANDARD"\n  instance_types = ["{kind}"]\n'
            f"  scaling_config {{\n    min_size = {least}\n    max_size = 2\n"
            "    desired_size = 2\n  }\n}\n"
            for n, (kind, least) in enumerate(groups)
        )
    )
    whole = printed(project, "preflight", "--json", "many.tf")
    report = asker.result("preflight", path="many.tf")
    assert len(asker.call("preflight", path="many.tf").content[0].text) <= MOST_CHARS
    rules = [{finding["rule"] for finding in each["findings"]} for each in (report, whole)]
    assert rules[0] == rules[1] and len(rules[0]) > 1
    assert {check["status"] for check in report["checks"]} == {"fail"}
    for name in ("findings", "checks"):
        assert len(report[name]) + report["left_out"][name] == len(whole[name])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_unicode_is_judged(asker, project):
    shutil.copytree(project / "infra", project / "old" / os.fsdecode(b"caf\xe9"))
    finding = asker.result("preflight", path="old")["findings"][0]
    assert finding["evidence"][0]["file"].startswith("old/caf?/")


def test_a_long_argument_is_not_sent_back_whole(asker):
    assert len(asker.error("preflight", path="a" * 100_000)) < 2000


def test_variables_outside_the_folder_are_refused_too(asker):
    assert "outside" in asker.error("preflight", path="infra", var_files=["../elsewhere/main.tf"])


def test_a_rule_is_found_by_its_words_and_read_in_full(asker):
    found = asker.result("search_rules", query="nodes never join the cluster", limit=3)["rules"]
    assert len(found) == 3 and found[0]["id"] == "instances-failed-to-join"
    assert asker.result("search_rules", query='"( *') == {"rules": []}
    symptom = asker.result("get_rule", rule_id=found[0]["id"])
    assert "node-role-not-mapped" in [cause["rule"] for cause in symptom["possible_causes"]]
    assert "To prevent it" in asker.result("get_rule", rule_id="node-role-not-mapped")["more"]
    assert "did you mean node-role-not-mapped" in asker.error(
        "get_rule", rule_id="node-role-not-maped"
    )


def test_in_the_root_of_the_file_system_no_file_is_read_unless_a_folder_is_given(
    assistant, project
):
    with assistant("/", mode="legacy") as asker:
        assert "--root" in asker.error("preflight", path=str(project / "infra"))
    with assistant("/", "--root", str(project)) as asker:
        assert asker.result("preflight", path="infra")["findings"]
        assert "outside" in asker.error("preflight", path="../elsewhere")


def test_a_cluster_is_checked_once_live_checks_are_on(assistant, moto, catalogue, project):
    world = World(moto, catalogue)
    world.route()
    aws = {"AWS_ENDPOINT_URL": moto.url, "AWS_DEFAULT_REGION": REGION, "AWS_MAX_ATTEMPTS": "1"}
    with assistant(project, NODEFAIL_LIVE_CHECKS="true", **aws) as asker:
        marks = asker.tools()["check"].annotations
        assert marks.read_only_hint and marks.open_world_hint
        report = asker.result("check", target=world.name)
        assert report["findings"][0]["rule"] == "nodes-have-no-route-out"
        assert "no cluster ledger-prod" in asker.error("check", target="ledger-prod")
        assert "not a cluster's name" in asker.error("check", target="a; b")


def test_a_broken_rule_file_is_named_in_each_answer(assistant, project, tmp_path):
    (tmp_path / "ours.yaml").write_text("id: [")
    with assistant(project, NODEFAIL_RULES_DIR=str(tmp_path)) as asker:
        assert "ours.yaml" in asker.error("diagnose", text=TOML)


def test_without_the_extra_the_command_says_what_to_install():
    without = "import sys; sys.modules['mcp'] = None; from bot.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", without, "mcp"], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"") and b"nodefail[mcp]" in done.stderr
