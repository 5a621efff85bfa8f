"""Turns what the AWS CLI printed, in any format, back into the reply that the API gave."""

from dataclasses import dataclass, field

from checks.model.gap import Json
from checks.sources.aws.cli.command import command_of
from checks.sources.aws.cli.shapes import calls
from checks.sources.aws.cli.values import fit, typed
from checks.sources.output.output import Format, Output

FORMATS: tuple[Format, ...] = ()


@dataclass(frozen=True)
class Reply:
    """In the API's own shape and types, with times as text.

    A key that is missing was not shown. A CutList may have had more items. In a request, a list
    that lost an item to a shell's variable is a CutList too.
    """

    call: str  # such as ec2:DescribeRouteTables
    data: Json
    request: Json | None = field(default=None)  # by the API's names; None without a command line
    is_projected: bool = False  # by --query, as a fragment or by a cut: it may lack keys of AWS's
    region: str = ""  # that of --region


def understand(output: Output) -> Reply | None:
    if not isinstance(output.data, dict):
        return None
    command = command_of(output.command)
    if command and (call := command.call) and fit(output.data, call.reply):
        data = typed(output.data, call.reply)
        return Reply(call.name, data, command.request, bool(command.query), command.region)
    fitting = [call for call in calls().values() if fit(output.data, call.reply) > 1]
    if len(fitting) != 1:
        return None
    return Reply(fitting[0].name, typed(output.data, fitting[0].reply))
