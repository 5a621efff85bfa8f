"""Credentials that their own format, or their place in a well-known command, gives away."""

import re
from collections.abc import Iterator

from classifiers.text.patterns import linear, present
from classifiers.text.secrets.span import Span
from classifiers.text.secrets.values import is_stand_in, read_value
from classifiers.text.secrets.wordiness import is_words

_IS = r"""["']?\s{0,40}(?:[=:]|=>|\s)\s{0,40}["']?"""
_ACCESS_KEY = "(?-i:(?:AKIA|ASIA)[A-Z0-9]{16})"
# The first group of each pattern is the secret.
_FORMATS = (
    ("AWS access key", rf"({_ACCESS_KEY})"),
    ("AWS secret key", rf"secret[_ -]?access[_ -]?key(?: \[\w+\])?{_IS}([A-Za-z0-9+/]{{40,}})"),
    ("AWS secret key", rf"{_ACCESS_KEY}[,:\s]+(?:[\d:TZ+-]+\s+)?([A-Za-z0-9+/]{{40}})(?:[\s,]|$)"),
    ("AWS session token", rf"(?:session|security)[_ -]?token{_IS}([A-Za-z0-9+/=%]{{32,}})"),
    ("AWS session token", r"(?-i:((?:IQoJb3JpZ2lu|F[wQ]oGZXIvYXdz)[A-Za-z0-9+/=%]{20,}))"),
    ("bearer token", r"bearer\s+([\w+/=.~-]{16,})"),
    ("Kubernetes token", r"(k8s-aws-v1\.[\w+/=-]{20,})"),
    ("JSON web token", r"(?-i:(eyJ[\w-]{8,}\.eyJ[\w-]{8,}(?:\.[\w-]*)?))"),
    ("bootstrap token", r"""(?-i:(?:^|[\s"'=])([a-z0-9]{6}\.[a-z0-9]{16})(?:[\s"']|$))"""),
    ("Slack token", r"(?-i:((?:xox[abeoprs]|xapp)-[A-Za-z0-9-]{10,}))"),
    ("Slack webhook", r"hooks\.slack\.com/(?:services|commands|actions)/([\w/]{20,})"),
    ("webhook", r"https://\S{0,80}?webhook\w{0,3}/([\w/@-]{32,})"),
    ("GitHub token", r"(?-i:(gh[opsru]_[A-Za-z0-9]{30,}|github_pat_\w{30,}))"),
    (
        "API token",
        r"(?-i:\b((?:gl[a-z]{2,4}-|pul-|dckr_pat_|npm_|pypi-|hv[sb]\.|sk-|[sr]k_live_|gls?[ac]_|AIza"
        r"|AGE-SECRET-KEY-|\w{14}\.atlasv1\.)[\w=-]{20,}))",
    ),
    ("password in a URL", r"://[^\s/:@\"]{0,100}:([^\s/\"]{1,200})@[\w\[]"),
    ("password in a URL", r"://[\w.-]{1,100}:((?:/|\d*[^\s/\"\d])[^\s\"@]{1,100})@[\w\[]"),
    ("password in a URL", r"\w:([^\s\":]{1,200})@tcp\("),
    ("token", r"://([\w-]{20,})(?::x-oauth-basic)?@\w"),
    ("password", r"^[\w.*-]+:(?:5432|\*):[\w*-]+:[\w-]+:(\S+)$"),  # .pgpass
    ("password hash", r"(\$(?:[156y]|2[aby]|apr1)\$[\w./$=]{20,})"),
    ("password", r"""echo\s+["']?[\w.-]+:([^\s"']+)["']?\s*\|\s*(?:sudo\s+)?chpasswd"""),
    ("password", r"chpasswd(?::\s+list:\s*\|-?|\s*<<\S+)\s+[\w.-]+:(\S+)"),
    ("password", r"\bget\s+secrets?\s.*base64\s+-(?:d|-decode)[^\n|>]*\n(\S{4,})$"),
    ("password", r"""echo\s+-n\s+["']?([^\s"']+)["']?\s*\|\s*base64(?:\s+-w|[ ]*$)"""),
    ("password", r"""echo\s+(?:-n\s+)?["']?([^\s"']+)["']?\s*\|[^|]{0,150}-stdin\b"""),
)
_ARGUMENTS = r"(?:\s+[^\s|;&]+){0,12}?\s+"
# Each pattern ends where a password starts.
_COMMANDS = (
    r"""(?:^|[\s"'])(?-i:-[a-zA-Z]{0,4}u\s*|-U\s+)["']?[a-z][\w.@+\\-]*:""",
    r"""--(?:(?:proxy-)?user|(?:\w+-)?creds|auth)[\s=]+["']?[a-z][\w.@+\\-]*:""",
    rf"""\b(?:login|mongo(?:sh|dump)?)["',]*{_ARGUMENTS}["']?(?-i:-p)["',]*[\s=]+""",
    rf"\b(?:mysql|mariadb)\w*{_ARGUMENTS}(?-i:-p)",
    rf"\bsqlcmd{_ARGUMENTS}(?-i:-P)\s*",
    r"\bsshpass\s+-p\s*",
    rf"\bredis-cli{_ARGUMENTS}-a\s+",
    rf"\bldap\w+{_ARGUMENTS}(?-i:-w)\s+",
    r"\bhtpasswd\s+-\w*b\w*\s+(?:\S*[./]\S*\s+)?\S+\s+",
    r"\bConvertTo-SecureString\s+(?:-\w+\s+)*",
    r"\bidentified\s+(?:with\s+\w+\s+)?by\s+(?:password\s+)?['\"]",
    r"\bunsafePlainText\(\s*",
    r"\bnet\s+user\s+\S+\s+",
    r"\bconfig\s+set\s+--secret\s+\S+\s+",
)
# Kubernetes users and ARNs hold colons, and a container runs as `user:group`.
_NO_LOGIN = re.compile(r"(?:system|arn|eks|oidc|https?):$")
_NO_PASSWORD = re.compile(r"root|nobody|nogroup|group|\d{1,5}|-.*|/[a-z]+")

_KEY_EDGE = r"\s*".join([*"PRIVATEKEY", "(?:BLOCK)?", *"--"])
_KEY_PIECE = re.compile(r"[A-Za-z0-9+/=]+")
_LAST_IN_LINE = re.compile(r"""["',]*[ \t]*(?:[\n\f]|--|$)""")
_LONGEST_PREFIX = 200  # of a line, as a journal or a CI job puts before each line of a key
_ANY_COMMAND = "|".join(f"(?:{pattern})" for pattern in _COMMANDS)
_PATTERNS = (*(pattern for _, pattern in _FORMATS), _ANY_COMMAND, _KEY_EDGE)


def known_formats(text: str, data: bytes) -> Iterator[Span]:
    found = present(_PATTERNS, data)
    for kind, pattern in _FORMATS:
        for match in linear(pattern).finditer(data) if pattern in found else ():
            value = text[slice(*match.span(1))]
            if not is_stand_in(value) and ("password" in kind or not _is_a_name(value)):
                yield Span(*match.span(1), kind)
    yield from _in_commands(text, data) if _ANY_COMMAND in found else ()
    yield from _private_keys(text, data) if _KEY_EDGE in found else ()


def _in_commands(text: str, data: bytes) -> Iterator[Span]:
    for match in linear(_ANY_COMMAND).finditer(data):
        given = read_value(text, match.end())
        if given and not (
            given.is_stand_in
            or _NO_PASSWORD.fullmatch(given.text)
            or _NO_LOGIN.search(text, *match.span())
        ):
            yield Span(given.start, given.end, "password")


def _is_a_name(value: str) -> bool:
    is_wordy = all(is_words(part) or len(part) < 3 for part in re.split(r"[_./-]", value))
    return is_wordy and ("_" in value or not value.isupper())


def _private_keys(text: str, data: bytes) -> Iterator[Span]:
    """Piece by piece, so that prefixes, and the error after a key that was cut short, stay."""
    end = 0
    for edge in linear(_KEY_EDGE).finditer(data):
        if "END" in text[max(edge.start() - 20, 0) : edge.start()] or edge.end() < end:
            continue
        end, is_open = edge.end(), False
        for piece in _KEY_PIECE.finditer(text, end):
            if piece[0] == "END" or piece.start() > end + _LONGEST_PREFIX:
                break
            is_body = len(piece[0]) >= 16 and not _is_a_name(piece[0])
            is_last = is_open and _LAST_IN_LINE.match(text, piece.end())
            if is_body or (is_last and not is_words(piece[0])):
                yield Span(*piece.span(), "private key")
                end = piece.end()
            is_open = is_body or (is_open and not is_last)
