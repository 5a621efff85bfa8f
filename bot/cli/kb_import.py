"""`nodefail kb import`."""

import json
import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from bot.formats.terminal import show
from bot.home import open_catalogue
from bot.importer.drafts import write_draft
from bot.importer.issues import Issue, read_issues
from bot.importer.survey import Survey
from kb.errors import NodefailError

_PROGRESS_EVERY = 50


def command(
    sources: Annotated[
        list[str],
        typer.Argument(help="Folders of text, `gh issue list --json` files or github:OWNER/NAME."),
    ],
    out: Annotated[Path, typer.Option(help="The folder for the drafts.")] = Path("drafts"),
    top: Annotated[int, typer.Option(min=0, help="Draft this many groups at most.")] = 20,
    limit: Annotated[int, typer.Option(min=1, help="Issues to read from a repository.")] = 500,
    labels: Annotated[str, typer.Option(help="Only a repository's issues with these.")] = "",
    max_wait: Annotated[int, typer.Option(help="Seconds to wait out a rate limit.")] = 3700,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Read issue threads, count the errors that are known, and draft rules for the rest.

    GITHUB_TOKEN raises GitHub's rate limit, and GITHUB_API_URL names another server.
    """
    survey = Survey(open_catalogue())
    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    stopped: BaseException | None = None
    with console.status("Reading threads") as status:
        try:
            for source in sources:
                for thread in _threads(source, limit, labels, max_wait, console.print):
                    survey.add(thread)
                    status.update(progress := f"Read {survey.threads} threads")
                    if not console.is_terminal and survey.threads % _PROGRESS_EVERY == 0:
                        console.print(progress)
        except (NodefailError, KeyboardInterrupt) as error:
            stopped = error  # what has been read is still worth its drafts
    if survey.threads:
        _report(survey, out, top, as_json)
    if stopped or not survey.threads:
        raise stopped or NodefailError(f"no threads in {', '.join(sources)}")


def _threads(
    source: str, limit: int, labels: str, max_wait: int, say: Callable[[str], None]
) -> Iterator[Issue]:
    if not source.startswith("github:"):
        return read_issues(Path(source))
    from bot.importer.github import GitHub

    url = os.environ.get("GITHUB_API_URL") or "https://api.github.com"
    token = os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN", "")
    github = GitHub(url, token.strip(), max_wait, say)
    return islice(github.issues(source.removeprefix("github:"), labels), limit)


def _report(survey: Survey, out: Path, top: int, as_json: bool) -> None:
    groups = survey.unknown_groups()
    drafts = [(group, *write_draft(group, out)) for group in groups[:top]]
    known = survey.known.most_common()
    if as_json:
        unknown = [
            {
                "sample": g[0].error,
                "count": len(g),
                "sources": [s.source for s in g],
                "draft": str(f),
            }
            for g, f, _ in drafts
        ]
        counts = [{"rule": rule, "count": count} for rule, count in known]
        print(json.dumps({"threads": survey.threads, "known": counts, "unknown": unknown}))
        return
    show(Text(f"Threads read: {survey.threads}. Known failures: {len(known)}.", "bold"))
    show(*(Text(f"{count:4}  {rule}") for rule, count in known), wrap=False)
    show(Text(f"Groups of unknown errors: {len(groups)}, the most frequent first.", "bold"))
    for group, file, is_new in drafts:
        show(Text(f"{len(group):4}  {group[0].error}"), wrap=False)
        show(Text(f"      {'wrote' if is_new else 'kept'} {file}", "dim"), wrap=False)
