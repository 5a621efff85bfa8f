"""Tokens that look random and have no known harmless shape."""

import base64
import binascii
import re
import string
from collections.abc import Iterator

from classifiers.text.patterns import linear, searchable
from classifiers.text.secrets.span import Span
from classifiers.text.secrets.values import before_label, is_stand_in
from classifiers.text.secrets.wordiness import is_words

SHORTEST = 16  # in mixed case. CloudFormation's and Kubernetes's suffixes are shorter
SHORTEST_IN_ONE_CASE = 20  # an AWS id has 17 digits
SHORTEST_HEX = 32


def _marking(characters: str) -> bytes:
    return bytes(ord("x") if chr(byte) in characters else ord(" ") for byte in range(256))


# A search for a run of one letter, in a translated copy, is many times faster than for a class.
_ALPHANUMERIC = string.ascii_letters + string.digits
_TOKENS, _PARTS = _marking(_ALPHANUMERIC + "+/_-"), _marking(_ALPHANUMERIC)
_RUN = re.compile(b"x" * SHORTEST + b"x*")
_LONG_PART = b"x" * SHORTEST_IN_ONE_CASE

_PART = re.compile(r"[A-Za-z0-9]+")
_PADDING = re.compile(r"(?:=|%3D){0,2}")
_HEX = re.compile(r"[0-9a-f]+|[0-9A-F]+")
_AWS_ID = re.compile(r"(?:A(?:RO|ID|IP|NP|GP|NV)A|Z)[A-Z0-9]{12,21}")
_LEADING_WORDS = re.compile(r"(?:/?[a-z]{3,}[/_-])+")
_HEX_GOES_ON = re.compile(r"[.:/-]\w|  \S")
_HARMLESS_START = re.compile(r"sha\d+-|eksctl-|/(?:private/)?var/folders/")
_BASE64_CERTIFICATE = base64.b64encode(b"-----BEGIN CERTIFICATE").decode()[:28]
_CONTEXT = 80
_DIGEST_PREFIXES = ("sha256:", "sha512:", "sha1:", "SHA256:", "h1:", "zh:", "containerd://")
_HARMLESS_LABEL = re.compile(
    r"""(?:(?:\b|_|request|host|role|user|trace|message|version|change)u?id(?:-2)?|failure\smessage
    |-encoded-message|etag|digest|hash|checksum|sha\d*|md5|fingerprint|public[_\s-]?key
    |ssh-\w+|nistp\d+)$""",
    re.X,
)
# Hexadecimal is a digest or an id more often than a key, so less is asked of what surrounds it.
_DIGEST_NEAR = (
    r"sha|digest|hash|sum\b|commit|\brev|\bref\b|\bhead\b|git|container|sandbox|\bpod|task|image"
    r"|layer|print|version|request|trace|uid|\bids?\b|[_-]id|(?-i:[a-z]I[Dd])|shim|snapshot"
    r"|oidc|k8s\.io"
)
_WITH_A_SYMBOL = r"""[^\s"'`=(<>]*\w[!#$%&*?@^][^\s"'`)<>]*"""
_FORMAT_VERB = re.compile(r"(?<=_)%s(?=_|$)")  # as in AL2023_%s_STANDARD
_PASSWORD_SHAPE = re.compile(
    r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?!.*(?:#L?\d+$|@(?:v[\dXY]|sha)|%[0-9A-F]{2}|:\w+\*))"
    r"[\w!#$%&*?@^~+:-]{8,40}"
)
_PUBLIC_PEM = r"BEGIN\s(?:CERTIFICATE(?:\sREQUEST)?|(?:\w+\s)?PUBLIC\sKEY)-----"
_PEM_END = re.compile(r"-----(?:END|BEGIN)")
_LONGEST_PEM = 12_000
_LONGEST_DECODED = 100_000


def random_tokens(text: str, data: bytes) -> Iterator[Span]:
    parts = data.translate(_PARTS)
    for run in _RUN.finditer(data.translate(_TOKENS)):
        start, end = run.start(), before_label(text, *run.span())
        token = text[start:end]
        if token.islower() and parts.find(_LONG_PART, start, end) < 0:
            continue
        if text.endswith(_DIGEST_PREFIXES, 0, start):
            continue
        for first, last in _random_stretches(token):
            if not _is_harmless(text, start, start + first, start + last):
                padding = _PADDING.match(text, start + last)
                yield Span(start + first, padding.end() if padding else start + last)


def password_shapes(text: str, data: bytes) -> Iterator[Span]:
    """Both cases, a digit and a symbol: what a password policy asks for, and no name has."""
    for match in linear(_WITH_A_SYMBOL).finditer(data):
        token = text[slice(*match.span())]
        bare = _FORMAT_VERB.sub("", token.rstrip(".,:"))
        if _PASSWORD_SHAPE.fullmatch(bare) and not is_stand_in(token):
            yield Span(match.start(), match.start() + len(token.rstrip(".,:")))


def public_blocks(text: str, data: bytes) -> list[tuple[int, int]]:
    """Certificates and public keys in PEM, whose lines look as random as a private key's."""
    blocks = []
    for begin in linear(_PUBLIC_PEM).finditer(data):
        end = _PEM_END.search(text, begin.end(), begin.end() + _LONGEST_PEM)
        blocks += [(begin.end(), end.start())] if end and "END" in end[0] else []
    return blocks


def decoded_text(token: str) -> str:
    """What a token is the base64 of, if that is text. Its end may have been cut off."""
    body = token[:_LONGEST_DECODED].rstrip("=")
    body = body[: len(body) - (len(body) % 4 == 1)]
    try:
        data = base64.b64decode(body + "=" * (-len(body) % 4), b"-_", validate=True)
        text = data.decode()
    except (binascii.Error, ValueError):
        return ""
    return text if len(text) > 3 and "".join(text.split()).isprintable() else ""


def is_certificate(token: str) -> bool:
    # The second is `PRIVATE` at each place that it can have among base64's groups of three.
    has_key = any(letters in token for letters in ("UFJJVkFU", "BSSVZBVE", "QUklWQVR"))
    return token.startswith(_BASE64_CERTIFICATE) and not has_key


def _random_stretches(token: str) -> Iterator[tuple[int, int]]:
    """All of a token that is mostly random, or else the random parts of a name or a path."""
    parts = list(_PART.finditer(token))
    odd = [part for part in parts if not is_words(part[0])]
    mixed = sum(len(part[0]) + 1 for part in odd if _is_mixed(part[0]))
    if mixed >= SHORTEST and not is_words("".join(part[0] for part in parts)):
        words = _LEADING_WORDS.match(token)
        yield words.end() if words and is_words(words[0]) else 0, len(token)
    else:
        yield from (part.span() for part in odd if _is_long(part[0]))


def _is_mixed(part: str) -> bool:
    return part not in (part.lower(), part.upper())


def _is_long(part: str) -> bool:
    in_one_case = SHORTEST_HEX if _HEX.fullmatch(part) else SHORTEST_IN_ONE_CASE
    return len(part) >= (SHORTEST if _is_mixed(part) else in_one_case) and len(set(part)) > 5


def _is_harmless(text: str, token_start: int, start: int, end: int) -> bool:
    value, before = text[start:end], text[max(start - _CONTEXT, 0) : start]
    if _HEX.fullmatch(value):
        # In a path, a host's name or a tag, or before the file that it is the sum of.
        is_attached = before.endswith(("/", "-", "@", ".")) or _HEX_GOES_ON.match(text, end)
        if is_attached or linear(_DIGEST_NEAR).search(searchable(before)):
            return True
    lead = text[max(token_start - _CONTEXT, 0) : token_start]
    return bool(
        _HARMLESS_LABEL.search(lead.rstrip("\"']>:= \n\f\t")[-20:].lower())
        or "arn:aws" in re.split(r"[\s\"',]", lead)[-1]
        or _HARMLESS_START.match(text, token_start)
        or _AWS_ID.fullmatch(value)
        or is_stand_in(value)
        or is_certificate(value)
    )
