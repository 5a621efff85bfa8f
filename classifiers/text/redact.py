"""Masks the secrets of a text, keeping its lines."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, pairwise, starmap, takewhile

from classifiers.text.clean import SOFT_BREAK, Cleaned, cleaned, with_line_feeds
from classifiers.text.lines import blocks
from classifiers.text.patterns import searchable
from classifiers.text.secrets.blocks import secret_data
from classifiers.text.secrets.formats import known_formats
from classifiers.text.secrets.named import named_secrets
from classifiers.text.secrets.opaque import (
    decoded_text,
    password_shapes,
    public_blocks,
    random_tokens,
)
from classifiers.text.secrets.span import Span
from classifiers.text.secrets.wraps import across_breaks, to_its_end
from kb.mask import MASK

_AROUND_A_BLOCK = 100_000
_DECODINGS = 2  # a Secret's .dockerconfigjson is base64 that holds base64
_SCRIPT = re.compile(r"^#!|\S\s*\n\s*\S")
_JSON_MEMBER = re.compile(r'( *"[^"]*": )"(.*)"(,?)')
_PLAN = '{"format_version":'  # Terraform's, which is one line
_LINK = re.compile(r"https?://[^\s?]+")
_LOGIN = re.compile(r"[\w.@+-]{1,100}:\S{4,}\s?")


@dataclass(frozen=True)
class Redacted:
    text: str
    secrets: tuple[str, ...]  # the kinds of credential among what was masked


@dataclass(frozen=True)
class Scrubbed(Redacted):
    # Each block as it was cleaned and as it was masked. Of a text that no parser takes, none.
    _blocks: tuple[tuple[Cleaned, str], ...] = field(repr=False)

    @cached_property
    def as_typed(self) -> str:
        """The same lines with their escapes and timestamps, but for those that were masked."""
        steps = ((each.tidied, each.text, masked) for each, masked in self._blocks)
        return "".join(starmap(_restored, _in_whole_lines(steps))) or self.text

    @cached_property
    def with_escapes(self) -> str:
        """For a parser: likewise, without the timestamps."""
        steps = ((each.bare, each.text, masked) for each, masked in self._blocks)
        return "".join(starmap(_restored, _in_whole_lines(steps))) or self.text


def scrub(raw: str, is_parsed: bool = True) -> Scrubbed:
    """Text that is safe to log and quote: cleaned, then masked."""
    steps: Iterable[Cleaned] = map(cleaned, blocks(with_line_feeds(raw)))
    kept = list(steps) if is_parsed else []
    masked = list(_redact_blocks(each.text for each in kept or steps))
    texts = [each.text for each in masked]
    secrets = tuple(dict.fromkeys(kind for each in masked for kind in each.secrets))
    return Scrubbed("".join(texts), secrets, tuple(zip(kept, texts, strict=False)))


def for_storing(raw: str) -> Redacted:
    """Masked, with its structure and times still there to be read."""
    scrubbed = scrub(raw)
    # The first pass saw no margins. If a second finds anything, the margins go.
    is_safe = redact(scrubbed.as_typed).text == scrubbed.as_typed
    return Redacted(scrubbed.as_typed if is_safe else scrubbed.text, scrubbed.secrets)


def redact(text: str, keep_links: bool = False) -> Redacted:
    """Changes nothing but the secrets. A link that someone chose may hold a document's id."""
    return _masked(text, _secrets(text, keep_links), range(len(text)))


def _redact_blocks(texts: Iterable[str]) -> Iterator[Redacted]:
    """Each is read with the ends of its neighbours, since a secret may lie across them."""
    before = ""
    for text, following in pairwise(chain(texts, [""])):
        seen = before + text + following[:_AROUND_A_BLOCK]
        yield _masked(seen, _secrets(seen), range(len(before), len(before) + len(text)))
        before = (before + text)[-_AROUND_A_BLOCK:]


def _secrets(text: str, keep_links: bool = False) -> list[Span]:
    """In order. The sort is stable, so of two names for one secret the more exact comes first."""
    find = partial(_find, decodings=_DECODINGS)
    spans = [*find(text), *across_breaks(text, find)]
    public = public_blocks(text, searchable(text)) if spans else []
    if keep_links:
        public = sorted([*public, *(link.span() for link in _LINK.finditer(text))])
    spans = [span for span in spans if span.credential or not _is_within(span, public)]
    return sorted(spans, key=lambda span: span.start)


def _masked(text: str, spans: list[Span], part: range) -> Redacted:
    pieces: list[str] = []
    kinds: dict[str, None] = {}
    position, named_until, done = part.start, 0, 0
    for span in takewhile(lambda span: span.start < part.stop, spans):
        if span.credential and span.start >= named_until:
            kinds[span.credential], named_until = None, span.end
        if span.end > done:
            is_new, done = span.start >= done, to_its_end(text, span).end
            start, end = max(span.start, position), min(done, part.stop)
            if end > position:
                pieces += [text[position:start], MASK] if is_new and span.start in part else []
                pieces += re.findall(r"[\n\f]", text[start:end])
                position = end
    return Redacted("".join([*pieces, text[position : part.stop]]), tuple(kinds))


def _in_whole_lines(steps: Iterable[tuple[str, str, str]]) -> Iterator[tuple[str, str, str]]:
    """Joins the blocks of one long line, such as a plan, which parses only as a whole."""
    typed = clean = masked = ""
    for step in steps:
        typed, clean, masked = typed + step[0], clean + step[1], masked + step[2]
        if typed.endswith("\n"):
            yield typed, clean, masked
            typed = clean = masked = ""
    yield typed, clean, masked


def _restored(typed: str, clean: str, masked: str) -> str:
    """The lines of `typed`, but for those that masking changed."""
    if typed == clean or masked == clean:
        return masked if typed == clean else typed
    lines = zip(*(text.split("\n") for text in (typed, clean, masked)), strict=True)
    return "\n".join(own if was == now else _escaped_again(now, own) for own, was, now in lines)


def _escaped_again(masked: str, typed: str) -> str:
    """A masked line has lost its escapes, without which a member of a JSON object is none."""
    if "\\" in typed and typed.startswith(_PLAN):
        with suppress(ValueError, RecursionError):
            by_member = json.dumps(json.loads(typed), indent=1)
            return "".join(map(str.strip, scrub(by_member).as_typed.split("\n")))
    if (
        "\\" in typed
        and _JSON_MEMBER.fullmatch(typed)
        and (member := _JSON_MEMBER.fullmatch(masked))
    ):
        return member[1] + json.dumps(member[2].replace(SOFT_BREAK, "\n")) + member[3]
    return masked


def _find(text: str, decodings: int) -> Iterator[Span]:
    data = searchable(text)
    for finder in (known_formats, named_secrets, secret_data, password_shapes):
        yield from finder(text, data)
    for span in random_tokens(text, data):
        inside = decoded_text(text[span.start : span.end]) if decodings else ""
        if _LOGIN.fullmatch(inside) and not inside.startswith(("arn:", "http")):
            yield span._replace(credential="password")
        elif inside and (found := list(_find(inside, decodings - 1))):
            yield span._replace(credential=max(each.credential for each in found))
        elif not _SCRIPT.search(inside):  # user data is evidence
            yield span


def _is_within(span: Span, public: list[tuple[int, int]]) -> bool:
    before = bisect_right(public, (span.start, span.end))
    return before > 0 and span.start < public[before - 1][1]
