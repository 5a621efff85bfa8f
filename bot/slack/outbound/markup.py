"""Text to Slack's markup, so that it stays text, and blocks that stay within Slack's limits."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.slack.api import Json

MAX_BLOCKS = 50
MAX_SECTION = 3000
MAX_MESSAGE = 7800  # as JSON; Slack has an undocumented total, which has struck at 11,341
MAX_FALLBACK = 1000

_BROADCAST = re.compile(r"@(?=(?:here|channel|everyone|group)\b(?![./]\w))", re.I | re.A)
# Slack has no escape for its emphasis marks, so those that could open a span get a look-alike.
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9_])[*_~](?=\S)")
_EMPHATIC_WORD = re.compile(rf"(?<!\S)\S*?{_EMPHASIS.pattern}\S*")
_CODE = re.compile(r"```(.*?)```|`([^`]*)`", re.S)
_LOOK_ALIKE = {"*": "∗", "_": "＿", "~": "∼"}


Ranked = tuple[int, Sequence[Json]]


@dataclass(frozen=True)
class Post:
    text: str  # for notifications, and in place of blocks that Slack refuses
    blocks: tuple[Json, ...] = ()


def escape(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _unpinged(text)


def _unpinged(text: str) -> str:
    return _BROADCAST.sub("@\u200b", text)


def plain(text: str, limit: int = 200) -> str:
    """One line with no markup at all."""
    return prose(" ".join(text.split()).replace("`", "'"), limit)


def prose(text: str, limit: int, exact: bool = False) -> str:
    """Backticks mark code. A span that does not fit is left out: half a command is another.

    With `exact`, a word that Slack would take for emphasis is set as code, to be copied as it is.
    """
    result = ""
    for number, piece in enumerate(_CODE.split(text)):
        if piece is None:
            continue
        if number % 3:
            span = code_block(piece) if number % 3 == 1 else code(piece)
            if _length(result + span) > limit:
                return result + "…"
            result += span
        elif exact and _EMPHASIS.search(piece):
            marked = _EMPHATIC_WORD.sub(r"`\g<0>`", piece.replace("`", ""))
            result = _unpinged(result + prose(marked, limit - _length(result)))
        else:
            piece = _EMPHASIS.sub(lambda mark: _LOOK_ALIKE[mark[0]], piece.replace("`", "ˋ"))
            # An empty span may have stood in between.
            result = _unpinged(result + escape(piece))
            if _length(result) > limit:
                return clip(result, limit)
    return result


def code(text: str) -> str:
    if "\n" in text.strip():
        return code_block(text)
    return f"`{escape(text.strip().replace('`', 'ˋ'))}`" if text.strip() else ""


def code_block(text: str) -> str:
    """A lone backtick, as a shell uses it, is safe inside."""
    body = re.sub("`{2,}", lambda run: "ˋ" * len(run[0]), text.strip("\n"))
    edge = "\n" if body.startswith("`") or body.endswith("`") else ""
    return f"```{edge}{escape(body)}{edge}```" if body.strip() else ""


def quote(text: str, limit: int = 400) -> str:
    return f"```{clip(escape(text.replace('`', 'ˋ')), limit)}```"


def link(url: str, label: str) -> str:
    """For the addresses of rules and of Slack itself; never for one from a paste."""
    return f"<{escape(url).replace('|', '%7C')}|{plain(label, 100)}>"


def section(text: str) -> Json:
    return {"type": "section", "text": _mrkdwn(text)}


def context(text: str) -> Json:
    return {"type": "context", "elements": [_mrkdwn(text)]}


def label(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}


def button(text: str, action_id: str, value: str) -> Json:
    return {"type": "button", "text": label(text), "action_id": action_id, "value": value}


def actions(*buttons: Json) -> Json:
    return {"type": "actions", "elements": list(buttons)}


def notice(text: str, *blocks: Json) -> Post:
    return Post(clip(text, MAX_SECTION), (section(text), *blocks))


def fit(ranked: Iterable[Ranked]) -> tuple[Json, ...]:
    """Each entry is a rank and the forms of one block, fullest first.

    Lower ranks get their room first, each in the fullest form that fits; the order stays.
    """
    entries, room = list(ranked), MAX_MESSAGE
    chosen: dict[int, Json] = {}
    for index in sorted(range(len(entries)), key=lambda n: entries[n][0]):
        for block in entries[index][1]:
            size = _length(json.dumps(block, ensure_ascii=False)) + 2
            if size <= room and len(chosen) < MAX_BLOCKS:
                chosen[index], room = block, room - size
                break
    return tuple(chosen[index] for index in sorted(chosen))


def words_of(blocks: Iterable[Json]) -> str:
    """The markup of all but their buttons."""
    texts = (block.get("text") or block["elements"][0] for block in blocks)
    return "\n".join(text["text"] for text in texts if text["type"] == "mrkdwn")


def _mrkdwn(text: str) -> Json:
    # Unless it is verbatim, Slack makes links of bare addresses and pings of bare names.
    return {"type": "mrkdwn", "text": clip(text, MAX_SECTION) or " ", "verbatim": True}


def _length(text: str) -> int:
    """In bytes, which is at least as many as in any other unit that Slack may count."""
    return len(text.encode("utf-8", "replace"))


def clip(escaped: str, limit: int) -> str:
    if _length(escaped) <= limit:
        return escaped
    cut = escaped.encode("utf-8", "replace")[: max(limit - 3, 0)].decode("utf-8", "ignore")
    # No half of an entity or a link, and no `@hereafter` that now ends early.
    return re.sub(r"&[a-z]{0,3}$|<[^>]*$|@[A-Za-z]+[./]?$", "", cut) + "…"
