"""A pool's user data as text, and the words in it."""

import re

from checks.judge.nodes.images import has_own_template
from checks.model.aws.pools import Pool
from checks.model.gap import known, need
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal

_LONGEST = 65_536  # four times what EC2 takes, for what is compressed
_LONGEST_QUOTE = 80
_COMMENT = re.compile(r"""(?m)^[ \t]*#.*\n?|[ \t]# [^'"\n]{0,300}$""")
_SENTENCE = re.compile(
    r"""\b((?:echo|printf|logger)(?: -\w+)? )(["'])(?!sudo |(?:ba)?sh |ex(?:ec|port) |source )"""
    r"""[A-Za-z]+:? [^"'\n]{0,300}\2"""
)


def whole_user_data(s: Snapshot, pool: Pool) -> str:
    """Empty where EKS writes all of it. Skips the check if it is not known."""
    need(s.eks)
    return _bounded(need(need(pool.launch).user_data)) if has_own_template(pool) else ""


def own_user_data(s: Snapshot, pool: Pool) -> str:
    """The same without its comments."""
    return uncommented(whole_user_data(s, pool))


def seen_user_data(pool: Pool, otherwise: str = "") -> str:
    """For a check that has something to say without it."""
    return _bounded(known(pool.known_launch.user_data, otherwise))


def _bounded(text: str) -> str:
    """With Unix line ends. The lines past the limit are unknown, so a cut is never a fault."""
    if len(text) > _LONGEST:
        text = text[: text.rfind("\n", 0, _LONGEST) + 1] + UNKNOWN
    return text.replace("\r\n", "\n")


def uncommented(text: str) -> str:
    """Without what is only said: comments, and the sentences that a script prints."""
    return _SENTENCE.sub(r"\1", _COMMENT.sub("", text))


def is_plain(value: object) -> bool:
    """Text with nothing in it that a shell, a template or the apply has yet to fill in."""
    return isinstance(value, str) and is_literal(value) and not re.search(r"\$|\{\{", value)


def quoted(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f"`{text[:_LONGEST_QUOTE]}`" if text else "an empty value"
