"""Slack's documented limits on messages and forms, and the total that it does not document."""

import json
import re

MAX_TOTAL = 8000


def problems(message, max_blocks=50):
    """Each way in which Slack would refuse or cut this message."""
    blocks = message.get("blocks") or []
    found = [problem for block in blocks for problem in _block_problems(block)]
    if not blocks and not message.get("text"):
        found.append("no text")
    if len(message.get("text") or "") > 4000:
        found.append("text over 4000")
    if len(blocks) > max_blocks:
        found.append("too many blocks")
    if len(json.dumps(blocks, ensure_ascii=False)) > MAX_TOTAL:
        found.append("blocks too long")
    return found


def texts(node):
    """Every text that a reader sees."""
    if isinstance(node, list):
        return [text for item in node for text in texts(item)]
    if not isinstance(node, dict):
        return []
    own = [node["text"]] if isinstance(node.get("text"), str) else []
    return own + [text for value in node.values() for text in texts(value)]


def shown(message):
    return "\n".join(texts(message.get("blocks")) or [message.get("text", "")])


def pings(message):
    found = re.findall(r"<[@!][^>]*>|@(?:here|channel|everyone)\b", "\n".join(texts(message)))
    return sorted(set(found))


def _block_problems(block):
    kind = block.get("type")
    elements = block.get("elements", [])
    if kind not in ("section", "context", "actions", "header", "divider", "input", "image"):
        yield f"unknown block {kind}"
    if kind == "section" and "fields" not in block:
        yield from _length(block["text"]["text"], 3000, "section")
    if kind == "header":
        yield from _length(block["text"]["text"], 150, "header")
    if len(block.get("fields", [])) > 10:
        yield "too many fields"
    for field in block.get("fields", []):
        yield from _length(field["text"], 2000, "field")
    if kind in ("context", "actions") and not 0 < len(elements) <= (
        10 if kind == "context" else 25
    ):
        yield f"{kind} has {len(elements)} elements"
    ids = [element["action_id"] for element in elements if "action_id" in element]
    if len(ids) != len(set(ids)):
        yield "an action_id is used twice in a block"
    for element in [*elements, *filter(None, [block.get("accessory"), block.get("element")])]:
        if element["type"] == "button":
            yield from _length(element["text"]["text"], 75, "button text")
            yield from _length(element.get("value", "-"), 2000, "button value")
        elif element["type"] == "plain_text_input":
            longest = min(element.get("max_length", 3000), 3000)
            yield from _length(element.get("initial_value", "-"), longest, "initial value")
        elif "text" in element:
            yield from _length(element["text"], 3000, "context")


def _length(text, limit, what):
    if not 0 < len(text) <= limit:
        yield f"{what} has {len(text)} characters"


def suspects(message):
    """The rules that have a "Not this" button."""
    return [b["accessory"]["value"].split()[1] for b in message["blocks"] if "accessory" in b]
