"""Finds where a block of HCL, JSON or code ends, also when it is cut short or lacks a brace."""

import re
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"""(?P<open>[{\[(])|(?P<close>[}\])])
    |<<-?(?P<heredoc>[A-Z_a-z]{2,20})[ ]*\n
    |(?P<stop>\n(?=(?:resource|module|data|variable|provider|output)[ ]"|locals[ ]\{|```|\$[ ]
        |Error:|[A-Z][a-z]*,?(?:[ ][a-z']+){2}))
    |"(?:[^"\n$]|\$\{[^}\n]{0,200}\}|\$){0,2000}+"|(?<!\w)'[^'\n]{0,300}+'
    |(?<!\S)(?:\#|//)[^\n]{0,300}""",
    re.X,
)
_ENTRY = re.compile(r"""( *)["']?[\w-]+["']? *[=:] *""")
_INDENT = re.compile(r" *\n+( *)")
_LONGEST_HEREDOC = 20_000


@dataclass
class Block:
    start: int  # of its opening bracket
    end: int
    indent: int | None = None  # of its key, if that starts a line and its body is indented further
    children: list["Block"] = field(default_factory=list)

    def own_text(self, text: str) -> str:
        """Without the blocks inside it."""
        edges = [self.start, *(e for c in self.children for e in (c.start, c.end)), self.end]
        return "{}".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))


def read_block(text: str, start: int, limit: int) -> Block:
    """The block that opens at `start`. One that never closes ends where something else begins."""
    root = Block(start, limit)
    stack, offset = [root], start + 1
    while stack and (token := _TOKEN.search(text, offset, limit)):
        offset = token.end()
        if token["open"]:
            block = Block(token.start(), limit, _indent(text, token.start()))
            if block.indent is not None and block.indent == stack[-1].indent:
                stack.pop().end = text.rfind("\n", 0, token.start())  # it lacks its closing brace
            stack[-1].children.append(block)
            stack.append(block)
        elif token["close"]:
            stack.pop().end = offset
        elif token["heredoc"]:
            closing = text.find(token["heredoc"], offset, min(offset + _LONGEST_HEREDOC, limit))
            offset = max(closing, offset)
        elif token["stop"]:
            while stack:
                stack.pop().end = token.start()
    return root


def _indent(text: str, bracket: int) -> int | None:
    if not (body := _INDENT.match(text, bracket + 1)):
        return None
    line = text.rfind("\n", max(bracket - 120, 0), bracket) + 1
    key = _ENTRY.fullmatch(text, line, bracket) if line else None
    return len(key[1]) if key and len(body[1]) > len(key[1]) else None
