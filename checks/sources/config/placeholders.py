"""Words that stand for a value that `sed`, a renderer or a person is yet to give.

Each language has its own pattern, as a placeholder of one, such as `${name}`, is syntax in another.
"""

import re
from copy import copy
from typing import Any

from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN

_NOUNS = (
    "NAME|IDS?|ARN|VERSION|ROLE|REGION|ZONES?|AZ|TYPES?|FAMILY|SIZE|COUNT|CLUSTER|AMI|SUBNET|HERE"
    "|LABELS|TAINTS|ARGS|PODS|CIDR|ENDPOINT"
)
# Such as CLUSTER_NAME, but not NO_SCHEDULE.
_IN_CAPITALS = (
    rf"\b(?=[A-Z0-9]{{1,30}}_)(?:[A-Z0-9]{{1,30}}_){{0,6}}(?:{_NOUNS})[A-Z0-9_]{{0,60}}\b"
)
_REPLACE_ME = r"(?i:\b(?:replace|change|fill)[-_]?(?:me|this|in|with[\w-]{0,60})\b)"
_NO_TAG = r"(?!(?i:powershell\w*|persist|script)>)"  # of Windows's user data
_IN_ANGLES = rf"<{_NO_TAG}[A-Za-z][\w -]{{2,60}}>"
# What a person or another tool fills in before the apply.
IN_HCL = re.compile(
    r"\{\{-? ?[.a-z][^{}]{0,80}\}\}"
    rf"|(?<![?<]P)(?<![?<]){_IN_ANGLES}|{_REPLACE_ME}"
    r"|(?i:\byour[_ ][\w ]{1,60}|^(?:(?:subnet|sg|vpc)-)?x{3,}$|^(?:todo|tbd)$)"
    r"|\b__[A-Z][A-Z_]{1,60}__\b"
)
# Of a template's parameter. Any of these makes the whole value unknown.
IN_A_DEFAULT = re.compile(
    r"xxx|<.{0,80}>|\.\.\.|^(?:todo|tbd|example|dummy)$|placeholder|(?:change|replace|fill)[ _-]?"
    r"(?:me|this|in\b|with)|\b(?:your|enter|insert)[ _-]|^(?:ami|subnet|sg|vpc)-(?:0*|0?1234\w*)$",
    re.I,
)
# Group 1 and `capitals` have the name, which may be a variable that the script sets itself.
IN_USER_DATA = re.compile(
    r"\$?\$\{([^{}\n]*)\}|\{\{.{0,200}?\}\}|[%]\{[^{}\n]*\}|\{%.{0,200}?%\}|<%.{0,200}?%>"
    rf"|(?<![<\w]){_IN_ANGLES}|\b__[A-Z_]+__\b"
    r"|(?<![\w+%])%[sdv]\b|(?<=\d)%%|(?<!\S)\.\.\.(?!\S)"
    rf"|(?:(?<=[=,'\"])|(?<=[=:] ))(?P<capitals>{_IN_CAPITALS})(?![=+])"
)
# What envsubst, Helm, Jinja or a person is yet to fill in.
IN_A_MANIFEST = re.compile(
    r"\$\{[^{}\n]{1,200}\}|\{\{(?! ?EC2|Session|Account|AccessKey)[^\n]{1,200}?\}\}"
    r"|\$\([^()\n]{1,200}\)|\$(?:[A-Z][A-Z0-9_]+|[a-z]\w{2,})\b|#?(?<!\{)\{[A-Za-z_][\w.]{0,60}\}#?"
    rf"|<{_NO_TAG}(?!redacted)[A-Za-z][\w .-]{{0,60}}>|<%.{{1,200}}?%>"
)
_MARKED = re.compile(
    rf"(__|--|%%?|@@?)[A-Z][A-Z0-9_]{{1,60}}\1|{_IN_CAPITALS}"
    r"|(?i:^your[-_ ][\w -]{1,60}$|\bx(?:\.x){3}\b|^(?:\w+-region|region-\w+)$)"
    rf"|{_REPLACE_ME}|(?i:\bx{{3,}}\b)|\b(?:TODO|TBD|PLACEHOLDER)\b"
    r"|^(?:subnet|sg|vpc|ami|lt|cr)-(?:0+|0?[xX*.?]+\d?|id-?\d?)$"
)
# A value, and then a comment that tells the reader to put in another.
TO_REPLACE = re.compile(
    r"(?im)^([ \t-]*[\w.-]{1,80}: +)[^\s#|>&][^#\n]{0,300}"
    r"(?=[ \t]#\s?(?:replace|change|update) (?:this |it )?(?:with|to|by) your)"
)
_BARE = re.compile(r"[A-Z][A-Z0-9_-]{2,60}|(?i:(?:your|replace|change)[-_ ]?[\w -]{1,60})")
_FOR_A_NAME = re.compile(r"NAME|CLUSTER|REPLACE|YOUR")
# To eksctl, capitals mean themselves here, or are a mistake that the judges name.
_AS_WRITTEN = """
    labels taints kubeletExtraConfig bottlerocket amiFamily type authenticationMode gateway ipFamily
    spot spotAllocationStrategy volumeType enableTypes attachPolicy"""


def masked(value: Any, takes_capitals: bool, key: str = "") -> Any:
    """A manifest's values. Where it `takes_capitals`, as in `RAID0`, they alone are no sign."""
    takes_capitals = key != "id" and (takes_capitals or key in _AS_WRITTEN.split())
    if isinstance(value, Settings):
        found = copy(value)
        found.update({name: masked(each, takes_capitals, name) for name, each in value.items()})
        return found
    if isinstance(value, list):
        return [masked(each, takes_capitals, key) for each in value]
    if type(value) is not str or "\n" in value:  # the capitals of a script are its variables
        return value
    is_bare = _BARE.fullmatch(value) and (key != "name" or _FOR_A_NAME.search(value))
    return UNKNOWN if is_bare and not takes_capitals else _MARKED.sub(UNKNOWN, value)
