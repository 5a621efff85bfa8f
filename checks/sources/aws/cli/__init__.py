"""Turns what the AWS CLI printed, in any format, back into the reply that the API gave."""

from dataclasses import dataclass, field, replace
from typing import Any

from checks.model.gap import Json
from checks.sources.aws.cli.command import Command, command_of
from checks.sources.aws.cli.formats.bare import BARE
from checks.sources.aws.cli.formats.decoded import DECODED
from checks.sources.aws.cli.formats.table import TABLE
from checks.sources.aws.cli.formats.text import TEXT, TEXT_BELOW_COMMAND
from checks.sources.aws.cli.omissions import stops_early, with_empty_lists
from checks.sources.aws.cli.query.guess import guess_query
from checks.sources.aws.cli.query.rebuild import rebuild
from checks.sources.aws.cli.query.views import Each, Part, View, view_of
from checks.sources.aws.cli.shapes import Call
from checks.sources.aws.cli.values import Printed, is_printed_by, typed
from checks.sources.output.output import CutList, Format, Output, cut_at_the_end, cut_throughout

FORMATS: tuple[Format, ...] = (DECODED, TABLE, BARE, TEXT_BELOW_COMMAND, TEXT)

_NEXT_PAGE = ("NextToken", "nextToken", "IsTruncated", "Truncated")


@dataclass(frozen=True)
class Reply:
    """In the API's own shape and types, with times as text.

    A key that is missing was not shown, and one that is None is not set.
    A CutList may have had more items. In a request, a list
    that lost an item to a shell's variable is a CutList too. A table or a text prints no empty
    list, so each is restored as `[]`, up to where the output was cut.
    """

    call: str  # such as ec2:DescribeRouteTables
    data: Json
    request: Json | None = field(default=None)  # by the API's names; None without a command line
    is_projected: bool = False  # by --query, as a fragment or by a cut: it may lack keys of AWS's
    region: str = ""  # that of --region
    query: str = ""  # if all that it printed is there


def understand(output: Output) -> Reply | None:
    printed = output.data if isinstance(output.data, Printed) else None
    if not printed and output.form not in ("json", "yaml"):
        return None
    data, titled = (printed.data, printed.call) if printed else (output.data, None)
    command = command_of(output.command)
    if command and not command.call and command.only_reads and not titled:
        return None  # a user's policies, say, are printed just like a role's
    if command and (call := command.call) and titled in (None, call):
        if command.form == "yaml-stream" and isinstance(data, list) and len(data) == 1:
            data = data[0]
        view = view_of(command.query, call.reply, printed is not None)
        if view and is_printed_by(data, view.shape):
            return _reply(output, data, call, view, command)
        if (policy := _as_policy(data)) is not data:
            data, command = policy, replace(command, query="")
        # It may be the output of a later command, which was not pasted.
        if (found := guess_query(data, titled)) and found[0] != call:
            return _guessed(output, data, found, None)
        if found := guess_query(data, call):
            return _guessed(output, data, found, command)
    found = guess_query(data := _as_policy(data), titled)
    return _guessed(output, data, found, None) if found else None


def _as_policy(data: Any) -> Any:
    """Statements without their document. Only a trust policy commonly has just one."""
    items = data if isinstance(data, list) else [data]
    if not items or not all(isinstance(s, dict) and {"Effect", "Action"} <= {*s} for s in items):
        return data
    is_whole = data is items or "sts:" in str(data["Action"])
    return {"Statement": items if is_whole else CutList([data, {}])}


def _guessed(
    output: Output, data: Any, found: tuple[Call, str], command: Command | None
) -> Reply | None:
    call, query = found
    view = view_of(query, call.reply, isinstance(output.data, Printed))
    if not view or not is_printed_by(data, view.shape):
        return None
    if command and command.query:  # whatever it was, it may have dropped items
        command = replace(command, drops_lines=True)
    return _reply(output, data, call, view, command)


def _reply(
    output: Output, data: Any, call: Call, view: View, command: Command | None
) -> Reply | None:
    printed = output.data if isinstance(output.data, Printed) else None
    if (data := typed(data, view.shape)) is None:
        return None
    has_holes = bool(printed and printed.has_holes) or bool(command and command.drops_lines)
    # The readers of JSON and YAML have marked the lists that they know to be cut.
    is_cut = bool(printed and output.is_cut) or bool(command and command.drops_end)
    is_cut |= output.form != "json" and stops_early(data, view.shape, printed is not None)
    if has_holes:
        data = cut_throughout(data)
    else:
        data = cut_at_the_end(data) if is_cut else data
        data = with_empty_lists(data, view.shape, is_cut) if printed else data
    request = command.request if command else None
    lacks_keys = output.is_cut or is_cut or has_holes or bool(printed and printed.lacks_keys)
    whole = typed(rebuild(data, view, call.reply, request or {}, lacks_keys), call.reply)
    if any(map(whole.get, _NEXT_PAGE)) or (command and command.is_one_page):
        whole = {k: CutList(v) if isinstance(v, list) else v for k, v in whole.items()}
    is_projected = lacks_keys or not _shows_whole_resources(view, command)
    region = command.region if command else ""
    query = command.query if command and not lacks_keys else ""
    return Reply(call.name, whole, request, is_projected, region, query) if whole else None


def _shows_whole_resources(view: View, command: Command | None) -> bool:
    """A fragment that no query explains may have been trimmed by hand."""
    part = view.item if isinstance(view, Each) else view
    if not isinstance(part, Part):
        return False
    keys = [step for step in part.path if isinstance(step, str)]
    return not keys or (len(keys) == 1 and bool(command and command.query))
