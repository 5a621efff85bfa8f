"""Turns what the AWS CLI printed, in any format, back into the reply that the API gave."""

from dataclasses import dataclass, field

from checks.model.gap import Json
from checks.sources.output.output import Format, Output

FORMATS: tuple[Format, ...] = ()


@dataclass(frozen=True)
class Reply:
    """In the API's own shape and types, with times as text.

    A key that is missing was not shown. A CutList may have had more items.
    """

    call: str  # such as ec2:DescribeRouteTables
    data: Json
    request: Json | None = field(default=None)  # by the API's names; None without a command line
    is_projected: bool = False  # by --query, or as a fragment: it may lack keys that AWS sent


def understand(output: Output) -> Reply | None:
    return None
