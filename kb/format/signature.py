"""The signature language: literal parts with bounded gaps between them (docs/rules.md)."""

import re
import string
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod

GAP_LETTERS = 200
CAPTURE_LETTERS = 120
MAX_ALTERNATIVES = 512

_LOWER = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_IGNORED = bytes(n for n in range(256) if not (n < 128 and chr(n).isalnum()))
_GAP = re.compile(r"\.\.\.|…|\{([a-z][a-z0-9_]*)(?::(text|int|version))?\}")
_CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")


def squeeze(text: str) -> str:
    """Only the ASCII letters and digits, in lower case: what wrapping and quoting leave alone."""
    return text.encode("ascii", "ignore").translate(_LOWER, _IGNORED).decode()


@dataclass(frozen=True)
class Literal:
    letters: str
    words: str
    is_stem: bool


@dataclass(frozen=True)
class Wildcard:
    limit: int
    name: str = ""
    type: str = "token"


@dataclass(frozen=True)
class Signature:
    """`gaps[n]` stands before `parts[n]`, and the last gap after the last part."""

    parts: tuple[tuple[Literal, ...], ...]
    gaps: tuple[Wildcard | None, ...]
    anchor: int  # the part least likely to occur by chance, which is searched for first

    @property
    def captures(self) -> set[str]:
        return {gap.name for gap in self.gaps if gap and gap.name}


@lru_cache(maxsize=50_000)
def parse_signature(source: str) -> Signature:
    """Raises ValueError, with the reason, for text that is no signature."""
    parts: list[tuple[Literal, ...]] = []
    gaps: list[Wildcard | None] = [None]
    position = 0
    for gap in [*_GAP.finditer(source), None]:
        literals = _expand(source[position : gap.start() if gap else None])
        if all(literal.letters for literal in literals):
            parts.append(literals)
            gaps.append(None)
        if gap:
            position = gap.end()
            gaps[-1] = _add_gap(gaps[-1], gap)
    if not parts:
        raise ValueError(f"signature {source!r} has no literal letters or digits")
    shortest = [min(len(literal.letters) for literal in part) for part in parts]
    return Signature(tuple(parts), tuple(gaps), shortest.index(max(shortest)))


def parse_mention(source: str) -> Signature:
    """An entry of `mentions`: alternatives that need no braces."""
    return parse_signature(f"{{{source}}}" if "|" in source and "{" not in source else source)


def _add_gap(before: Wildcard | None, token: re.Match[str]) -> Wildcard:
    gap = (
        Wildcard(CAPTURE_LETTERS, token[1], token[2] or "token")
        if token[1]
        else Wildcard(GAP_LETTERS)
    )
    if before is None:
        return gap
    # With no literal between two gaps, a value is the token at its own end of the joint gap.
    return Wildcard(
        before.limit + gap.limit, before.name or gap.name, "first" if before.name else "last"
    )


def _expand(part: str) -> tuple[Literal, ...]:
    pieces = _CHOICE.split(part)
    if any(brace in piece for piece in pieces for brace in "{}"):
        raise ValueError(
            f"cannot read the braces in {part.strip()!r}: use {{name}} or {{one|other}}, "
            "with no gap inside, and leave the message's own braces out"
        )
    choices = [piece.split("|") if n % 2 else [piece] for n, piece in enumerate(pieces)]
    if prod(map(len, choices)) > MAX_ALTERNATIVES:
        raise ValueError(f"{part.strip()!r} has more than {MAX_ALTERNATIVES} combinations")
    texts = dict.fromkeys("".join(choice).strip() for choice in product(*choices))
    literals = [Literal(squeeze(text), text, text.endswith("*")) for text in texts]
    return tuple(sorted(literals, key=lambda literal: -len(literal.letters)))
