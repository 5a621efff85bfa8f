"""The compiled catalogue: a disposable SQLite file, named by the hash of what is in it."""

import hashlib
import json
import operator
import re
import sqlite3
import threading
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import ahocorasick

from kb.data import HERE
from kb.errors import NodefailError
from kb.format.loader import BUILT_IN, load_rules, read_rule_file, rule_files
from kb.format.rule import COMPILED, Rule
from kb.phrases.data import Classifier, phrase_files
from kb.phrases.features import Features
from kb.phrases.model import Model
from kb.terms.index import Field
from kb.yaml_file import read_bytes

KEPT_FILES = 8
DESCRIBES = 0.5  # the chance from which a search is for a symptom


class Catalogue:
    """The active rules and their indexes. Threads may share one."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._lock = threading.Lock()
        self._rules: dict[str, Rule] = {}
        self._models: dict[Classifier, Model] = {}
        self._aliases: dict[str, str] = self._index("aliases")
        self.anchors: dict[str, list[tuple[str, int]]] = self._index("anchors")

    def get(self, rule_id: str) -> Rule | None:
        """The rule with this id or alias."""
        if rule_id not in self._rules:
            wanted = [rule_id, self._aliases.get(rule_id)]
            rows = self._query("select json from rules where id in (?, ?)", wanted)
            if not rows:
                return None
            self._rules[rule_id] = Rule.model_validate_json(rows[0][0], context=COMPILED)
        return self._rules[rule_id]

    def __getitem__(self, rule_id: str) -> Rule:
        if rule := self.get(rule_id):
            return rule
        raise KeyError(rule_id)

    def current_id(self, rule_id: str) -> str:
        """Of an id that was stored or written down, perhaps by an earlier release."""
        return self._aliases.get(rule_id, rule_id)

    def ids_of(self, rule_id: str) -> list[str]:
        """All that stand for the same rule."""
        current = self.current_id(rule_id)
        return [current, *(old for old, new in self._aliases.items() if new == current)]

    def rules(self) -> list[Rule]:
        return [self[rule_id] for (rule_id,) in self._query("select id from rules order by id")]

    def search(self, text: str, limit: int = 10) -> list[Rule]:
        """The symptom that the words describe, then the rules that hold them."""
        label, chance = next(iter(self.model("openings").chances(text[:1000]).items()))
        meant = [rule] if chance >= DESCRIBES and (rule := self.get(label)) else []
        holding = [rule for rule in self._holding(text, limit) if rule not in meant]
        return [*meant, *holding][:limit]

    def _holding(self, text: str, limit: int) -> list[Rule]:
        """Full-text search: rules with all of the words, or else with any."""
        quoted = [f'"{word}"' for word in re.findall(r"[^\W_]+", text)[:50]]
        sql = (
            "select id from rules_fts where rules_fts match ? "
            "order by bm25(rules_fts, 4, 4, 1, 2) limit ?"
        )
        for joint in (" AND ", " OR "):
            if quoted and (rows := self._query(sql, [joint.join(quoted), limit])):
                return [self[rule_id] for (rule_id,) in rows]
        return []

    def has_phrase(self, phrase: str) -> bool:
        """Whether the title or the advice of some rule has these words in a row."""
        words = " ".join(re.findall(r"[^\W_]+", phrase))
        sql = "select 1 from rules_fts where rules_fts match ? limit 1"
        return bool(self._query(sql, [f'{{title answer}}: "{words}"']))

    @cached_property
    def automaton(self) -> Any:
        """Finds every anchor in one pass over a paste."""
        automaton = ahocorasick.Automaton()
        for anchor in self.anchors:
            automaton.add_word(anchor, anchor)
        automaton.make_automaton()
        return automaton

    @cached_property
    def ids(self) -> list[str]:
        """The rules in the order of their TF-IDF documents."""
        return list(self._index("ids"))

    @cached_property
    def passages(self) -> list[tuple[str, int]]:
        """Each passage's rule and its place there, in the order of their TF-IDF documents."""
        return [(rule, number) for rule, number in self._index("passages")]

    @cached_property
    def listed_by(self) -> dict[str, dict[str, int]]:
        """For each cause, its place in the differential of each symptom that lists it."""
        return dict(self._index("listed_by"))

    def postings(self, field: Field, terms: Iterable[str]) -> Iterator[tuple[int, float]]:
        """For each term, the rules that hold it (as places in `ids`) and its weight in each."""
        sql = (
            "select documents, weights from terms "
            "where field = ? and term in (select value from json_each(?))"
        )
        for documents, weights in self._query(sql, [field, json.dumps(list(terms))]):
            yield from zip(array("I", documents), array("f", weights), strict=True)

    def model(self, classifier: Classifier) -> Model:
        if classifier not in self._models:
            labels, word_classes, vocabulary = self._index(classifier)
            weights = partial(self._weights, classifier)
            self._models[classifier] = Model(labels, Features(word_classes, vocabulary), weights)
        return self._models[classifier]

    def _weights(self, classifier: Classifier, features: Iterable[str]) -> list[bytes]:
        sql = (
            "select weights from phrases "
            "where classifier = ? and feature in (select value from json_each(?))"
        )
        return [row for (row,) in self._query(sql, [classifier, json.dumps(sorted(features))])]

    def _index(self, name: str) -> Any:
        return json.loads(self._query("select json from indexes where name = ?", [name])[0][0])

    def _query(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        with self._lock:
            return self._db.execute(sql, parameters).fetchall()


def load_catalogue(
    cache: Path,
    rules_dir: Path | None = None,
    extra: Sequence[Rule] = (),
    run: Callable[..., None] = operator.call,
    compiling: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> Catalogue:
    """The built-in rules, overlaid by `rules_dir` and `extra`; compiled unless `cache` has them.

    `run` calls the function that compiles, and so chooses the process. Any wait is spent within
    `compiling`.
    """
    folders = [BUILT_IN, *filter(None, [rules_dir])]
    file = cache / f"catalogue-{fingerprint(rules_dir, extra)}.db"
    with suppress(sqlite3.Error):
        return _open(file)
    for own in rule_files(rules_dir) if rules_dir else ():
        list(read_rule_file(own))  # a mistake is told at once, and not after a wait
    with compiling():
        return _compiled(file, folders, extra, run)


def _compiled(
    file: Path, folders: Sequence[Path], extra: Sequence[Rule], run: Callable[..., None]
) -> Catalogue:
    from filelock import FileLock  # imported here, as the compiler is: few starts need them

    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_name("catalogue.lock")):
            # Whoever held the lock may have just compiled the same rules.
            with suppress(sqlite3.Error):
                return _open(file)
            run(_write, file, folders, extra)
            return _open(file)
    except (OSError, sqlite3.Error):
        # A read-only or full disk makes the start slower, but is no reason not to answer.
        return build_catalogue(load_rules(folders, extra))


def build_catalogue(rules: Sequence[Rule]) -> Catalogue:
    """A catalogue of exactly these rules, in memory."""
    return Catalogue(_compile(rules))


def fingerprint(rules_dir: Path | None = None, extra: Sequence[Rule] = ()) -> str:
    """Changes with the rules, and with the code that compiles them."""
    code = [file for folder in (".", "format", "terms") for file in (HERE / folder).glob("*.py")]
    files = [*sorted(code), HERE / "synonyms.yaml", *phrase_files()]
    files += rule_files(BUILT_IN)
    files += rule_files(rules_dir) if rules_dir else []
    digest = hashlib.sha256()
    for data in [*map(read_bytes, files), *(rule.model_dump_json().encode() for rule in extra)]:
        digest.update(data + b"\0")
    return digest.hexdigest()[:20]


def _compile(rules: Sequence[Rule]) -> sqlite3.Connection:
    if not rules:
        raise NodefailError("every rule is disabled")
    from kb.compiler import compile_rules

    db = sqlite3.connect(":memory:", check_same_thread=False)
    compile_rules(rules, db)
    return db


def _open(file: Path) -> Catalogue:
    uri = f"{file.absolute().as_uri()}?mode=ro&immutable=1"
    return Catalogue(sqlite3.connect(uri, uri=True, check_same_thread=False))


def _write(file: Path, folders: Sequence[Path], extra: Sequence[Rule]) -> None:
    """Readers see the whole file or none of it."""
    draft = file.with_name("catalogue.partial")
    draft.unlink(missing_ok=True)
    _compile(load_rules(folders, extra)).execute("vacuum into ?", [str(draft)])
    draft.replace(file)
    compiled = sorted(file.parent.glob("catalogue-*.db"), key=lambda old: old.stat().st_mtime)
    for old in compiled[:-KEPT_FILES]:
        with suppress(OSError):
            old.unlink()
