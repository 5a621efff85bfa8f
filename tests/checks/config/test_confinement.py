"""A preflight that is given `within` opens nothing outside it, even in the same repository."""

import json
import os
import sys
from pathlib import Path

import pytest

from bot.diagnosis.preflight.run import preflight
from kb.errors import NodefailError
from tests.checks.config.running import rules_of, write

RULE, OUTSIDE = "ami-architecture-mismatch", "outside the folder that nodefail may read"
GROUP = """resource "aws_eks_node_group" "web" {
  ami_type       = "AL2023_x86_64_STANDARD"
  instance_types = [TYPE]
}
"""
BROKEN = GROUP.replace("TYPE", '"m7g.large"')
CLEAN = GROUP.replace("TYPE", '"m7i.large"')
BY_VARIABLE = GROUP.replace("TYPE", "var.type") + 'variable "type" {}\n'
DOWNLOADED = CLEAN + 'module "m" { source = "some/registry/module" }'
MANIFEST = ".terraform/modules/modules.json"
BEYOND = {
    "type.txt": "m7g.large",
    "a.tfvars": 'type = "m7g.large"',
    "module/main.tf": BROKEN,
    "modules/modules.json": json.dumps({"Modules": [{"Key": "m", "Dir": "../beyond/module"}]}),
    "types/m7g.large": "",
}


@pytest.fixture(scope="module")
def opened():
    """Every file that Python opens and every folder that it lists. A hook cannot be removed."""
    paths, events = [], {"open", "os.scandir", "os.listdir"}
    sys.addaudithook(lambda event, given: event in events and paths.append(given[0]))
    yield paths
    events.clear()


@pytest.fixture
def confined(tmp_path, catalogue, opened, monkeypatch):
    beyond = write(tmp_path / "beyond", BEYOND)
    home = write(tmp_path, {".git/HEAD": "", "home/.keep": ""}) / "home"
    monkeypatch.chdir(home)

    def run(files, links=None, path=".", var_files=()):
        write(home, files)
        for name, target in (links or {}).items():
            (home / name).symlink_to(target)
        opened.clear()
        try:
            return preflight(path, catalogue, var_files, within=home)
        finally:
            real = (Path(os.path.realpath(each)) for each in opened if not isinstance(each, int))
            assert [each for each in real if each == tmp_path or each.is_relative_to(beyond)] == []

    return run


@pytest.mark.parametrize(
    "path", ["..", "../beyond/module", "../beyond/module/main.tf", "../gone", "out", "out/gone"]
)
@pytest.mark.parametrize("form", [str, os.path.abspath])
def test_a_path_outside_is_an_error_that_does_not_say_whether_it_exists(confined, path, form):
    result = confined({}, {"out": "../beyond"}, form(path))
    assert (result.exit_status, result.error) == (2, f"it is {OUTSIDE}")


@pytest.mark.parametrize("path", ["a\0b", "\ud800", "x" * 5000, "loop", "trick"], ids=range(5))
def test_a_path_that_cannot_be_followed_is_an_error(confined, path):
    links = {"loop": "loop", "out": "../beyond", "trick": "loop/../out/module"}
    assert confined({}, links, path).error


def test_a_file_of_variables_outside_is_an_error(confined):
    with pytest.raises(NodefailError, match=OUTSIDE):
        confined({"main.tf": BY_VARIABLE}, var_files=["../beyond/a.tfvars"])


def typed(expression):
    return {"main.tf": GROUP.replace("TYPE", expression)}


def calling(source):
    return {"main.tf": CLEAN + f'module "m" {{ source = "{source}" }}'}


OUT = {"out": "../beyond"}
WAYS_OUT = {
    "file": (typed('file("../beyond/type.txt")'), {}),
    "file by a linked folder": (typed('file("out/type.txt")'), OUT),
    "linked file": (typed('file("a.txt")'), {"a.txt": "../beyond/type.txt"}),
    "filebase64": (typed('base64decode(filebase64("../beyond/type.txt"))'), {}),
    "templatefile": (typed('templatefile("../beyond/type.txt", {})'), {}),
    "nested template": (
        typed('templatefile("a.tftpl", {})') | {"a.tftpl": '${file("../beyond/type.txt")}'},
        {},
    ),
    "fileset": (typed('one(fileset("../beyond/types", "*"))'), {}),
    "fileset by its pattern": (typed('basename(one(fileset(".", "../beyond/types/*")))'), {}),
    "fileexists": (typed('fileexists("../beyond/type.txt") ? "m7g.large" : "m7i.large"'), {}),
    "module": (calling("../beyond/module"), {}),
    "linked module": (calling("./out/module"), OUT),
    "linked source file": ({"main.tf": CLEAN}, {"z.tf": "../beyond/module/main.tf"}),
    "download": ({"main.tf": DOWNLOADED, MANIFEST: BEYOND["modules/modules.json"]}, {}),
    "linked tfvars": ({"main.tf": BY_VARIABLE}, {"terraform.tfvars": "../beyond/a.tfvars"}),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_what_is_referred_to_outside_is_unknown_with_the_reason(confined, catalogue, way):
    result = confined(*WAYS_OUT[way])
    assert rules_of(result) == []
    assert OUTSIDE in json.dumps(result.to_json())
    assert rules_of(preflight(".", catalogue)) == [RULE]  # so the way does lead there


def test_no_roundabout_way_leads_out(confined, tmp_path):
    files = typed(f'try(file("{tmp_path}/beyond/type.txt"), file("trick.txt"))')
    files["calls.tf"] = f'module "m" {{ source = "{tmp_path}/beyond/module" }}'
    links = {".terraform": "../beyond", "env": "../beyond", "loop": "loop"}
    result = confined(files, links | {"trick.txt": "loop/../env/type.txt"})
    assert rules_of(result) == []


def test_links_and_modules_that_stay_inside_are_read(confined):
    files = {"live/main.tf": 'module "m" { source = "../current" }', "v2/main.tf": BROKEN}
    assert rules_of(confined(files, {"current": "v2"}, "live")) == [RULE]
