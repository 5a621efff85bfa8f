"""The reference pages say what the product does."""

import re
from functools import cache

import pytest
from prometheus_client.metrics import MetricWrapperBase

from bot import metrics
from bot.variables import known_names, variables
from scripts.generate_docs import DOCS, PAGES, render
from tests.bot.cli.test_commands import run
from tests.loopback.bot import ROOT

MANUAL = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
FENCED = re.compile(r"(?ms)^ *```.*?^ *```")
FOLDERS = (
    "benchmarks",
    "bot",
    "checks",
    "classifiers",
    "deploy",
    "docs",
    "examples",
    "kb",
    "scripts",
    "tests",
    ".ci",
)
# One that starts at the repository's top, alone or in a command.
PATH = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, FOLDERS))})/[\w./*<>-]*")


@pytest.mark.parametrize("page", PAGES)
def test_a_generated_page_is_current(page):
    assert (DOCS / page).read_text("utf-8") == render(page), "run `make docs`"


@pytest.mark.parametrize("command", ["diagnose", "chat", "preflight"])
def test_the_readme_shows_real_output_cut_only_at_an_ellipsis(command):
    example = re.search(rf"(?s)\$ nodefail ({command}.*?)\n```", MANUAL[0].read_text("utf-8"))
    arguments, *lines = example[1].splitlines()
    typed = "\n---\n".join(line[2:] for line in lines if line.startswith("> "))
    shown = "".join(f"{line}\n" for line in lines if not line.startswith("> "))
    printed = run(*arguments.split(), stdin=typed.encode())[1]
    assert re.fullmatch(".*".join(map(re.escape, shown.split(" …"))), printed, re.S)


def test_every_variable_that_the_code_names_is_on_the_settings_page():
    source = "".join(file.read_text() for file in (ROOT / "bot").rglob("*.py"))
    assert set(re.findall(r"\bNODEFAIL_[A-Z_]*[A-Z]\b", source)) <= known_names()
    assert all(variable.meaning for variable in variables())


def test_every_metric_is_explained():
    page = (DOCS / "operating.md").read_text("utf-8")
    for metric in vars(metrics).values():
        if isinstance(metric, MetricWrapperBase):
            assert f"`{metric.describe()[0].name}" in page


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_path_that_a_page_names_exists(page):
    spans = re.findall(r"`([^`\n]+)`", FENCED.sub("", page.read_text("utf-8")))
    paths = [path for span in spans for path in PATH.findall(span)]
    assert [path for path in paths if not any(ROOT.glob(re.sub("<.*?>", "*", path)))] == []
    ends = [span for span in spans if re.fullmatch(r"[\w/]+\.py", span)]  # such as `check.py`
    assert [end for end in ends if not any(each.match(end) for each in modules())] == []


@cache
def modules():
    return [file for folder in FOLDERS for file in (ROOT / folder).rglob("*.py")]


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_inside_the_repository_leads_somewhere(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", FENCED.sub("", page.read_text("utf-8")))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def anchors(page):
    """As GitHub makes them of headings."""
    headings = re.findall(r"(?m)^#+ (.*)", FENCED.sub("", page.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
