"""The functions that read files. A path is relative to the root module's folder."""

import fnmatch
import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import Any

from checks.model.config import Unread
from checks.model.gap import Gap, Undecided, need, unknown
from checks.model.settings import Place, Settings
from checks.model.symbols import symbol
from checks.sources.config.files import Files, Missing, Outside, Unreadable
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.functions.encodings import to_base64
from checks.sources.config.terraform.hcl.parse import parse_template
from checks.sources.config.terraform.hcl.syntax import Expression, free_names
from checks.sources.config.terraform.hcl.values import (
    LATER,
    Fault,
    FileText,
    Invalid,
    Set,
    check_size,
    literal,
    mapping,
    member,
    text,
)

WORKING_FOLDER = symbol("the working folder")
# Keys and credentials are kept out of a repository, and are there when it is applied.
_KEPT_OUT = re.compile(r"\.(?:pub|pem|key|crt|zip|env)$|id_(?:rsa|ed25519)|secret|token", re.I)
_LONGEST, _LONGEST_RULES = 5_000_000, 200_000  # characters
_DEEPEST = 8  # folders above a file whose rules for Git are read


@dataclass
class Reader:
    """It is also all that surrounds a template, which sees only the names that it is given."""

    files: Files
    root: str
    budget: Budget
    outside: dict[Unread, None] = field(default_factory=dict)
    _templates: dict[str, tuple[Expression, list[str]]] = field(default_factory=dict)

    def named(self, name: str, place: Place) -> Gap:
        return LATER

    def function(self, name: str, place: Place) -> Callable[..., Any] | None:
        return partial(own, self, place) if (own := _FUNCTIONS.get(name)) else None

    def path(self, given: Any) -> str:
        path = literal(text(need(given)).replace(WORKING_FOLDER, "."))
        if path.startswith(("/", "~")):
            raise Undecided("a file outside the repository is not read")
        return posixpath.normpath(f"{self.root}/{path}")

    def read(self, place: Place, given: Any) -> FileText:
        path, content = self._opened(place, given)
        check_size(len(content), _LONGEST)
        return FileText.of(content, path)

    def _opened(self, place: Place, given: Any) -> tuple[str, str]:
        path = self.path(given)
        self.budget.spend(20)
        try:
            content = self.files.read(path)
        except Unreadable as error:
            if not isinstance(error, Missing) or self._is_kept_out(path):
                raise self._not_read(place, path, error) from None
            raise Invalid(f"`{path}`, which is missing", Fault("file", path, place)) from None
        self.budget.spend(len(content) / 1000)
        self.files.used.add(path)
        return path, content

    def _not_read(self, place: Place, path: str, error: Unreadable) -> Undecided:
        why = f"`{path}` was not read: {error}"
        if isinstance(error, Outside):
            self.outside[Unread(place, why)] = None
        return Undecided(why)

    def _is_kept_out(self, path: str) -> bool:
        """Of the repository: a key, a file that Git ignores, or one of a submodule."""
        if _KEPT_OUT.search(posixpath.basename(path)):
            return True
        parts = path.split("/")
        nearest = range(max(0, len(parts) - _DEEPEST), len(parts))
        for depth, name in product(nearest, (".gitignore", ".gitmodules")):
            with suppress(Unreadable):
                rules = self.files.read("/".join([*parts[:depth], name]))
                check_size(len(rules), _LONGEST_RULES)
                self.budget.spend(len(lines := rules.splitlines()))
                patterns = (e.removeprefix("\tpath = ").strip().strip("/") for e in lines)
                inner = "/".join(["", *parts[depth:], ""])
                if any(_is_within(inner, e.removeprefix("**/")) for e in patterns if e):
                    return True
        return False

    def render(self, place: Place, template: Any, variables: Any) -> Any:
        source, file = literal(template), getattr(template, "file", "")
        self.budget.spend(len(source) / 20)
        if source not in self._templates:
            parsed = parse_template(source, Place(file, 1) if file else place)
            self._templates[source] = parsed, [*dict.fromkeys(free_names(parsed))]
        parsed, names = self._templates[source]
        given = Settings(rest=variables) if isinstance(variables, Gap) else mapping(variables)
        for name in names:
            if name not in given and given.rest is None:
                fault = Fault("template variable", name, place, file)
                raise Invalid(f"a template that is not given `{name}`", fault)
        found = Scope(self, {name: member(given, name) for name in names}).value(parsed)
        if file and isinstance(found, str) and found.count("\n") == source.count("\n"):
            return FileText.of(found, file)
        return found

    def exists(self, place: Place, given: Any) -> bool | Gap:
        """One that is missing may be kept out of the repository."""
        try:
            self._opened(place, given)
        except Invalid:
            return unknown(f"`{self.path(given)}` may exist where the config is applied")
        return True

    def matching(self, place: Place, folder: Any, pattern: Any) -> Set:
        inner, name = posixpath.split(literal(pattern))
        if re.search(r"[*?[{]", inner) or re.search(r"\*\*|\{", name):
            raise Undecided("a `fileset` of several folders is not evaluated")
        path = self.path(f"{text(need(folder))}/{inner}")
        try:
            paths = self.files.listed(path)
        except Unreadable as error:
            raise self._not_read(place, path, error) from None
        self.budget.spend(20 + len(paths))
        names = fnmatch.filter(map(posixpath.basename, paths), name)
        return Set(posixpath.join(inner, each) for each in names)


def _is_within(path: str, pattern: str) -> bool:
    return fnmatch.fnmatchcase(path, f"*/{pattern[:200]}/*")


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abspath": lambda _, __, path: (
        f"{WORKING_FOLDER}/{text(need(path))}" if text(path)[:1] != "/" else path
    ),
    "file": Reader.read,
    "filebase64": lambda reader, at, path: to_base64(reader.read(at, path)),
    "fileexists": Reader.exists,
    "fileset": Reader.matching,
    "templatefile": lambda reader, at, path, given: reader.render(at, reader.read(at, path), given),
    "templatestring": Reader.render,
}
