"""Terraform's files as blocks. A module that many roots call is parsed once."""

from checks.model.settings import Place
from checks.sources.config.files import Files, Unreadable
from checks.sources.config.terraform.hcl.json_syntax import parse_json
from checks.sources.config.terraform.hcl.parse import parse
from checks.sources.config.terraform.hcl.syntax import Block, Parsed

MOST_NODES = 2_000_000  # of syntax that are held, which is about 8 MB of code
_LONGEST = 2_000_000
_CHARACTERS_A_NODE = 10  # a long string is one node


class ParsedFiles:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._recent: dict[str, Parsed] = {}
        self._size = 0

    def get(self, path: str, text: str | None = None) -> Parsed:
        if path not in self._recent:
            if self._size > MOST_NODES:
                self._recent, self._size = {}, 0
            try:
                found = _parsed(path, self.files.read(path) if text is None else text)
            except Unreadable as error:
                found = Parsed(Block("", (), Place(path)), problem=str(error))
            self._recent[path] = found
            self._size += found.size
        return self._recent[path]


def _parsed(path: str, text: str) -> Parsed:
    if len(text) > _LONGEST:
        raise Unreadable(f"it is over the limit of {_LONGEST // 1_000_000} MB")
    found = parse_json(text, path) if path.endswith(".json") else parse(text, path)
    return found._replace(size=max(found.size, len(text) // _CHARACTERS_A_NODE))
