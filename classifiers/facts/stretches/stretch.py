"""A stretch of text that is about one node group, or about something that groups use."""

import re
from dataclasses import dataclass
from typing import Literal

Offsets = tuple[int, int]
# A template is a launch template, a node class or a machine template. What is unused is nobody's.
Kind = Literal["nodegroup", "nodepool", "template", "defaults", "unused"]
GROUP_KINDS = ("nodegroup", "nodepool")

# The key of a map or a list of groups, in any tool.
GROUPS_KEY = r"\w{0,40}(?:node_?groups|worker_?groups(?:_launch_template\w{0,10})?|node_?pools)"

_PLAIN_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,99}")


@dataclass(frozen=True)
class Stretch:
    kind: Kind
    start: int
    end: int
    name: str = ""  # as AWS or Kubernetes knows it
    labels: tuple[str, ...] = ()  # what its tool calls it: a key, a variable or a logical id
    address: str = ""  # Terraform's, which tells two resources with one label apart
    is_log: bool = False  # a tool printed it
    is_plan: bool = False  # it was printed, but holds settings
    is_named: bool = False  # its label is its name, or the start of it
    heading: Offsets | None = None  # the key of the map or list that it is an entry of
    family: str = ""  # groups take the defaults of their own family


def plain(name: str | None) -> str:
    """The name, unless it is an expression or was masked."""
    return name if name and _PLAIN_NAME.fullmatch(name) else ""


def family_of(key: str) -> str:
    return next((word for word in ("self", "worker") if word in key.lower()), "managed")


def kind_of(key: str) -> Kind:
    return "nodepool" if "pool" in key.lower() else "nodegroup"
