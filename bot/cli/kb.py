"""`nodefail kb`: the knowledge base."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from bot.formats.rule import rule_named, rule_sections
from bot.formats.terminal import print_sections, prose, show
from bot.home import open_catalogue, rules_dir
from bot.teaching.examples import failed_examples
from kb.format.loader import BUILT_IN, read_rule_file, rule_files
from kb.format.rule import Rule
from kb.lint import lint_rule

app = typer.Typer(help="List, search, check and grow the rules.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]


@app.command("list")
def list_rules(as_json: AsJson = False) -> None:
    """List every active rule."""
    _print_rules(open_catalogue().rules(), as_json)


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help="Words of a message, cause or fix.")],
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many to show.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Search the rules. Exits 1 when none fits."""
    rules = open_catalogue().search(" ".join(words), limit)
    _print_rules(rules, as_json)
    if not rules:
        typer.echo("No rule has any of those words.", err=True)
        raise typer.Exit(1)


@app.command("show")
def show_rule(
    rule_id: Annotated[str, typer.Argument(metavar="RULE", help="A rule's id.")],
    as_json: AsJson = False,
) -> None:
    """Show one rule in full."""
    rule = rule_named(rule_id, catalogue := open_catalogue())
    if as_json:
        print(rule.model_dump_json(by_alias=True, exclude={"from_team_file"}))
        return
    show(Text.assemble((rule.title, "bold"), (f" · {rule.kind} · {rule.id}", "dim")))
    print_sections(rule_sections(rule, catalogue))
    show(*(prose(example, "Example") for example in rule.examples.match), indent=2)


@app.command()
def lint(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Rule files or folders. Default: the built-in and the team's rules."),
    ] = None,
) -> None:
    """Check rules, and run their examples against the whole catalogue. Exits 1 on a problem."""
    problems = checked = 0
    for path in paths or [BUILT_IN, *filter(None, [rules_dir()])]:
        rules = [(f, r) for f in rule_files(path) for _, r in read_rule_file(f) if r]
        rules = [(file, rule) for file, rule in rules if rule.status == "active"]
        is_loaded = any(
            path.resolve().is_relative_to(folder.resolve())
            for folder in filter(None, [BUILT_IN, rules_dir()])
        )
        extra = [] if is_loaded else [rule for _, rule in rules]
        catalogue = open_catalogue(extra)
        for file, written in rules:
            rule = catalogue.get(written.id)
            if not rule or rule.is_a_teams != written.is_a_teams:
                continue  # overridden or disabled by the team
            checked += 1
            for problem in [*lint_rule(rule, catalogue), *failed_examples(rule, catalogue)]:
                show(Text(f"{file}: rule {rule.id}: {problem}"), wrap=False)
                problems += 1
    print(f"{checked} rules checked, {problems} problems")
    raise typer.Exit(1 if problems else 0)


def _print_rules(rules: list[Rule], as_json: bool) -> None:
    if as_json:
        for rule in rules:
            print(json.dumps({"id": rule.id, "title": rule.title, "kind": rule.kind}))
    else:
        show(*(Text.assemble((rule.id, "cyan"), "  ", rule.title) for rule in rules), wrap=False)
