"""What an `aws` command line asked for."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Any

from checks.model.gap import Json
from checks.sources.aws.cli.looks import UNLIKE, look
from checks.sources.aws.cli.shapes import Call, Shape, calls
from checks.sources.aws.cli.values import typed
from checks.sources.output.output import option_values

_OPERATION = re.compile(r"[a-z]+(?:-[a-z0-9]+)+")
_SHELL = re.compile(r"\|.*|&&|;|\d?>.*|#.*")
_SHORTHAND_KEY = re.compile(r"(?:^|,) *(\w+)=")
_JQ_PATH = re.compile(r"[jy]q(?: -\w+)*(?: \.((?:[\w.]|\[\d+\])*))?")
_DECODES = re.compile(r"(?:(?:jq|tr) [^|]*\| )?base64 (?:-[dD]|--decode)(?: \| (?:gunzip|zcat))?")
_ONE_PAGE = ("--max-items", "--max-results", "--max-records", "--no-paginate", "--starting-token")
_KEEP_ALL = ("", "cat", "tee", "less", "more", "column")
_KEEP_LINES = (*_KEEP_ALL, "head", "tail", "grep", "egrep", "sort", "uniq")
_VARIABLE = re.compile(r"[$<]")


@dataclass(frozen=True)
class Command:
    call: Call | None  # None for one that is not read
    only_reads: bool  # unlike create-nodegroup, which prints what describe-nodegroup does
    request: Json
    region: str
    query: str
    form: str  # the value of --output
    is_one_page: bool
    drops_end: bool  # it is piped into `head`
    drops_lines: bool  # or into `grep` or the like
    is_rewritten: bool  # or into `base64`, `awk` or the like
    is_decoded: bool  # or into `base64 -d`, and no further


@lru_cache(maxsize=8)
def command_of(words: tuple[str, ...]) -> Command | None:
    own = tuple(takewhile(lambda word: not _SHELL.fullmatch(word), words))
    line = tuple(word.removesuffix(";") for word in own)
    names = (
        (service, operation)
        for before, (service, operation) in zip(own, pairwise(line[1:]), strict=False)
        if _OPERATION.fullmatch(operation)
        and not service.startswith("-")
        and before not in ("--profile", "--region", "--output")
    )
    if own[:1] != ("aws",) or not (named := next(names, None)):
        return None
    call = next((c for c in calls().values() if (c.service, c.command) == named), None)
    region, form = (next(iter(option_values(line, name)), "") for name in ("--region", "--output"))
    query = _query(option_values(line, "--query"))
    pipe = " ".join(words[len(own) :]).partition("|")[2].strip()
    is_decoded = bool(_DECODES.fullmatch(pipe))
    pipe = pipe.partition(" |")[0] if is_decoded and pipe.startswith("jq") else pipe
    if path := _JQ_PATH.fullmatch(pipe):
        query, pipe = "|".join(filter(None, (query, path[1]))), ""
    program = pipe.partition(" ")[0]
    return Command(
        call=call,
        only_reads=named[1].startswith(("describe-", "get-", "list-")),
        request=_request(line, call.request) if call else {},
        region="" if _VARIABLE.search(region) else region,
        query=query,
        form=form,
        is_one_page=any(word.startswith(_ONE_PAGE) for word in own),
        drops_end=program == "head",
        drops_lines="|" in pipe or program not in ("head", *_KEEP_ALL),
        is_rewritten=any(
            each.strip().partition(" ")[0] not in _KEEP_LINES for each in pipe.split("| ")
        ),
        is_decoded=is_decoded,
    )


def _query(words: list[str]) -> str:
    """Words may follow it in a sentence. In double quotes, its backticks are escaped."""
    is_split = bool(words) and words[0].startswith(("'", '"')) and len(words) > 1
    query = " ".join(words)[1:].rpartition(words[0][0])[0] if is_split else "".join(words[:1])
    return query.replace("\\`", "`")


def _request(line: tuple[str, ...], shape: Shape) -> Json:
    request: Json = {}
    members = {key.lower(): key for key in shape.members}
    for option in dict.fromkeys(w.partition("=")[0] for w in line if w.startswith("--")):
        name = option.replace("-", "").lower()
        # The CLI takes any unambiguous start of an option, such as --filter or --subnet-id.
        starting = [key for lower, key in members.items() if name and lower.startswith(name)]
        if key := members.get(name) or (starting[0] if len(starting) == 1 else None):
            member = shape.members[key]
            request[key] = typed(_argument(option_values(line, option), member), member)
    return {key: value for key, value in request.items() if value is not None}


def _argument(words: list[str], shape: Shape) -> Any:
    """A shell's variable is an unknown, but `$Latest` and `$Default` are AWS's own."""
    if not shape.is_scalar and words and words[0].startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            loaded = json.loads(" ".join(words))
            return [loaded] if shape.kind == "list" and isinstance(loaded, dict) else loaded
    if shape.kind == "list":
        # In a sentence, words follow the last id.
        values = takewhile(lambda w: not w.isalpha() or look(w, shape.item) != UNLIKE, words)
        return [_argument([word], shape.item) for word in values]
    if not words:
        return True if shape.kind == "boolean" else None
    if shape.kind == "structure":
        parts = _SHORTHAND_KEY.split(words[0])
        return {
            key: _argument([v.strip("[]'\" ") for v in text.split(",")], shape.members[key])
            for key, text in zip(parts[1::2], parts[2::2], strict=True)
            if key in shape.members
        }
    word = words[0].removeprefix("\\")
    return None if _VARIABLE.search(word) and word not in ("$Latest", "$Default") else word
