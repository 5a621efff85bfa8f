"""Reads the value that starts at some place, and tells a secret from what only stands for one."""

import re
from dataclasses import dataclass

from classifiers.text.secrets.wordiness import is_words
from classifiers.text.tone import shows_trouble

_JUDGED_CHARS = 300
_QUOTED = re.compile(
    r"""[bur]?(["'`])([^\n\f]{0,300}?|[^\n\f]{0,100}+[\n\f][^\n\f]{0,60}?)\1(?![a-z0-9]|[A-Z][^a-z])"""
)
_BARE = re.compile(rf"""["'`]?(\S{{1,{_JUDGED_CHARS}}})""")
_REST = re.compile(r"""[^\s"']*""")
# The next field of a query string, a connection string or a dump, or the end of what encloses it.
_NEXT_FIELD = re.compile(r"""[&;,](?=[A-Za-z][\w.-]{1,40}=)|["'`][,:;)}\]]|,["']|</""")
_CHANGED_TO = re.compile(r"""["']?\s+[-=]>\s+""")
_CLOSING = ".,;:)}]\"'`\\"

_PLACEHOLDER = re.compile(
    r"""^(?:\$[{(]|\{\{|ENC\[|\{["'])|\$\{[A-Za-z_][\w.]{2,}(?:\}|$)|\{\{[ .]   # interpolation
    |^\$(?:[A-Z][A-Z0-9_]*|\d|env:\w+|[a-z]+(?:[A-Z][a-z]+|_[a-z]+)+|pass\w*|pwd?|token|secret)$
    |^%\w+%$|^%\(?\w*\)?[sv]$|^<(?:[A-Za-z_.|-]*$|.*>$)|^[{\[(]+[A-Za-z_ -]*[}\])]?$
    |<[a-z_-]{3,}>|^[*x•._#-]+$|x{6}|\*{3}|EXAMPLE|(?i:redacted|placeholder|omitted|\[masked)
    |^(?i:change-?me|replace[_-]?me|your[_ -][a-z_ -]*|example|sensitive|hidden|masked
         |(?:my|the|your)?[_-]?(?:pass(?:word)?|token|secret))$""",
    re.X,
)
_ELSEWHERE = re.compile(r"arn:aws|[a-z][a-z0-9+]{1,20}://|vault:|ref\+|[A-Z]:\\|(?:~|\.\.?)/")
_GLUED_LABEL = re.compile(r"(?:[A-Z][a-z]{3,})+$")
_CODE = re.compile(
    r"""(?:var|local|data|module|each|self|this|os|process|secrets|props|args|\.Values)\.[A-Za-z_]
    |[A-Za-z_][\w.]*[(\[](?:["'\w.]*[)\]]?$|["']|[a-z_]+[.(,=])|![A-Z][a-z]\w*$|[|>][+-]?$|<<
    |(?:Get|Read|New|Invoke|Convert\w+)-[A-Z]
    |[a-z]+(?:_[a-z0-9]+)+\.[\w\[\]-]+\.[a-z_]+$
    |(?:[A-Za-z_][\w\[\]-]*\.)+\w*(?i:password|secret|token|key|value|result|arn|name)$""",
    re.X,
)
# What is said of a credential, or of its type in code.
_STATES = frozenset(
    """true false yes no on off null nil none undefined unset empty blank required optional enabled
    disabled default auto always never str string bool int number object any expired missing wrong
    incorrect correct right valid unknown unavailable set eof timeout ok fine there weak long short
    read write inherit via
    """.split()  # noqa: SIM905
)
_TECHNICAL = re.compile(
    r"""(?i:base64|sha-?\d+(?::\w+)?|x509|oauth2|utf-?8|v?\d+(?:\.\d+)+\S*|\d+[a-z]{1,2}(?:\d+[a-z])*)
    |[\d:.TZ+/-]+|[\w.+-]+@[a-z0-9-]+(?:\.[a-z]+)+|\(?[\w./-]+=[^=].*""",
    re.X,
)
_SEPARATORS = re.compile(r"[-_./:,\s]+")
_ONE_WORD = re.compile(r"[A-Z]?[a-z']{1,14}|[A-Z]{1,15}")
_IDENTIFIER = re.compile(r"(?:[A-Za-z]|(?<=E[Cc])2|(?<=[Ss])3|(?<=[Kk])8|(?<=v)\d)+")
_NAME_PART = re.compile(r"[a-z0-9]{0,17}|\d+|[A-Z0-9]{1,13}")


@dataclass(frozen=True)
class Value:
    start: int
    end: int
    text: str
    is_quoted: bool

    @property
    def is_stand_in(self) -> bool:
        is_code = not self.is_quoted and _CODE.match(self.text)
        is_path = self.text.startswith("/") and self.is_name
        return bool(is_code or is_path or is_stand_in(self.text) or _ELSEWHERE.match(self.text))

    @property
    def is_state(self) -> bool:
        return self.text.lower() in _STATES or (self.text.isalpha() and shows_trouble(self.text))

    @property
    def is_name(self) -> bool:
        """Whether it reads as words, or as the name or id of something."""
        parts = _SEPARATORS.split(self.text.strip("()[]?`"))
        if len(parts) == 1:
            return bool(_ONE_WORD.fullmatch(parts[0])) or _is_identifier(parts[0])
        return all(_NAME_PART.fullmatch(part) or _is_identifier(part) for part in parts)

    def stands_out(self, shortest: int) -> bool:
        """Whether it could not be the next word of a sentence."""
        if len(self.text) < shortest or _TECHNICAL.fullmatch(self.text):
            return False
        return not self.is_name and any(map(str.isalnum, self.text))


def read_value(text: str, position: int) -> Value | None:
    quoted = _QUOTED.match(text, position)
    # Past a line break, the closing quote could as well belong to the error that follows.
    if quoted and not (re.search(r"[\n\f]", quoted[2]) and shows_trouble(quoted[2])):
        return Value(*quoted.span(2), quoted[2], True) if quoted[2].strip() else None
    if not (bare := _BARE.match(text, position)):
        return None
    start, end = bare.span(1)
    if field := _NEXT_FIELD.search(text, start, end):
        end = field.start()
    elif end - start == _JUDGED_CHARS:
        end = rest_of.end() if (rest_of := _REST.match(text, end, end + 20_000)) else end
    end = start + len(text[start:end].rstrip(_CLOSING))
    value = text[start : before_label(text, start, end)]
    return Value(start, start + len(value), value[:_JUDGED_CHARS], False) if value else None


def changed_to(text: str, old: Value) -> Value | None:
    """The second value of a plan's `"old" -> "new"`."""
    arrow = _CHANGED_TO.match(text, old.end)
    return read_value(text, arrow.end()) if arrow else None


def before_label(text: str, start: int, end: int) -> int:
    """A long token that fills its line is taken for a wrap, and gets the next line's `Error:`."""
    label = text.startswith(": ", end) and _GLUED_LABEL.search(text, max(start + 24, end - 60), end)
    for word in reversed(re.findall("[A-Z][a-z]+", label[0]) if label else []):
        if not is_words(word):
            break
        end -= len(word)
    return end


def is_stand_in(value: str) -> bool:
    return bool(_PLACEHOLDER.search(value[:_JUDGED_CHARS]))


def _is_identifier(text: str) -> bool:
    return bool(_IDENTIFIER.fullmatch(text)) and is_words(text)
