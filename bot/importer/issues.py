"""Issue threads from a folder of text files, or from the JSON that GitHub and `gh` print."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.inputs.documents import check_size
from classifiers.text.decode import decode
from kb.errors import NodefailError

SUFFIXES = (".txt", ".md", ".log", ".json", ".jsonl")

# In a text export, each post starts with its author on a line of its own: `[reporter]`.
_SPEAKER = re.compile(r"\n\n\[[\w-]{1,40}\]\n\n")
_NOT_SPACE = re.compile(r"\S")


@dataclass(frozen=True)
class Issue:
    title: str
    source: str  # a URL, or the name of a file
    posts: tuple[str, ...]  # the report, then the replies


def read_issues(path: Path) -> Iterator[Issue]:
    if not path.exists():
        raise NodefailError(f"{path}: no such file or folder (a repository is github:OWNER/NAME)")
    files = sorted(f for f in path.rglob("*") if f.suffix.lower() in SUFFIXES and f.is_file())
    for file in files if path.is_dir() else [path]:
        check_size(file.stat().st_size, str(file))
        text = decode(file.read_bytes()).replace("\r\n", "\n")
        if file.suffix.lower() in (".json", ".jsonl") or re.match(r'\s*\[\s*\{\s*"', text):
            yield from _from_json(text, file)
        elif text.strip():
            title = text.strip().partition("\n")[0]
            posts = [post for post in _SPEAKER.split(text) if post.strip() != title]
            yield Issue(title, file.name, tuple(posts or [text]))


def issue_from(issue: Any, origin: str) -> Issue:
    """`gh issue list --json` nests the comments; the REST API only counts them."""
    if not isinstance(issue, dict) or "body" not in issue:
        raise NodefailError(f"{origin}: expected issues with --json title,url,body,comments")
    comments = issue.get("comments")
    replies = [c for c in comments if isinstance(c, dict)] if isinstance(comments, list) else []
    posts = tuple(str(post.get("body") or "") for post in [issue, *replies])
    source = issue.get("html_url") or issue.get("url") or f"{origin}#{issue.get('number', '')}"
    return Issue(str(issue.get("title") or ""), str(source), posts)


def _from_json(text: str, file: Path) -> Iterator[Issue]:
    """One array, one object a line, or the pages of `gh api --paginate` end to end."""
    decoder, end = json.JSONDecoder(), 0
    while start := _NOT_SPACE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise NodefailError(f"{file}: not valid JSON: {error}") from error
        for issue in value if isinstance(value, list) else [value]:
            yield issue_from(issue, file.name)
