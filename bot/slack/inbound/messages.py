"""Reads Slack's messages: their text, wherever an app put it, and their files."""

import re
from collections.abc import Iterator
from typing import Any

from bot.inputs.files import safe_name
from bot.slack.api import BotUser, Json
from bot.slack.requests import File
from classifiers.text.redact import Redacted, for_storing

# What someone typed as `<` arrives as `&lt;`, so these are always Slack's own markup.
_MENTION = re.compile(r"<[@!#][^<>\n]{1,200}>")
_FENCE = re.compile(r"\n?```\n?")
_TEXT_KEYS = ("pretext", "title", "text", "value", "fields", "elements", "blocks", "message_blocks")
_CONTROLS = ("actions", "button", "input", "overflow", "static_select")


def message_text(message: Json) -> Redacted:
    """The text, safe to store."""
    text = message.get("text") or ""
    # A person's rich_text blocks only repeat `text`; an app's `text` is often just a summary.
    is_typed = text and not message.get("bot_id")
    blocks = [b for b in message.get("blocks") or [] if not is_typed or b["type"] != "rich_text"]
    parts = [text, *_texts(blocks)]
    for attachment in message.get("attachments") or []:
        parts += list(_texts(attachment)) or [attachment.get("fallback") or ""]
    return typed_text("\n".join(dict.fromkeys(filter(None, parts))))


def typed_text(text: str) -> Redacted:
    return for_storing(_FENCE.sub("\n", _MENTION.sub("", text)).strip())


def message_files(message: Json) -> tuple[File, ...]:
    forwarded = [f for a in message.get("attachments") or [] for f in a.get("files") or []]
    files = [*(message.get("files") or []), *forwarded]
    return tuple(read_file(file) for file in files if file.get("mode") != "tombstone")


def count_tables(message: Json) -> int:
    holders = [message, *(message.get("attachments") or [])]
    return sum("rows" in block for holder in holders for block in holder.get("blocks") or [])


def read_file(file: Json) -> File:
    return File(
        id=file.get("id") or "",
        name=safe_name(file.get("name") or file.get("title") or "the file"),
        url=file.get("url_private_download") or file.get("url_private") or "",
        size=file.get("size") or 0,
        mimetype=file.get("mimetype") or "",
        is_external=bool(file.get("is_external")),
    )


def is_ours(message: Json, me: BotUser) -> bool:
    return message.get("user") == me.user_id or message.get("bot_id", None) == me.bot_id


def mentions(message: Json, me: BotUser) -> bool:
    text = f"{message.get('text')} {message.get('blocks')}"
    return f"<@{me.user_id}>" in text or f"<@{me.user_id}|" in text


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for item in node:
            yield from _texts(item)
    elif isinstance(node, dict) and node.get("type") not in _CONTROLS:
        if node.get("type") in ("rich_text_section", "rich_text_preformatted", "rich_text_quote"):
            yield "".join(map(_inline, node.get("elements") or []))
        elif isinstance(node.get("rows"), list):  # pasted columns, which Slack made a table of
            yield "\n".join("  ".join(map(_cell, row or [])) for row in node["rows"])
        elif isinstance(node.get("title"), str) and isinstance(node.get("value"), str):
            yield f"{node['title']}: {node['value']}"
        else:
            for key in (*_TEXT_KEYS, "message"):
                yield from _texts(node.get(key))


def _cell(cell: Any) -> str:
    if isinstance(cell, dict) and cell.get("text") is None and "value" in cell:
        return str(cell["value"])
    return " ".join(_texts(cell))


def _inline(element: Json) -> str:
    if element.get("type") == "emoji":  # as the client read the `:key:` in an ARN
        return f":{element.get('name')}:"
    return str(element.get("text") or element.get("url") or "")
