"""The catalogue of a running bot, kept in step with the taught rules and the rules folder."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy.exc import DBAPIError

from bot.history.team_rules import TeamRules
from bot.home import home, is_damaged, open_catalogue, rules_dir
from kb.catalogue import Catalogue, fingerprint
from kb.errors import NodefailError
from kb.format.rule import Rule
from kb.format.signature import squeeze

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Edition:
    catalogue: Catalogue
    taught: list[Rule]
    fingerprint: str
    examples: list[tuple[Rule, str]]  # each rule's examples, squeezed, to judge a lesson by


class Knowledge:
    def __init__(self, team_rules: TeamRules) -> None:
        self._team_rules = team_rules
        self._compiling = threading.Lock()
        self._broken = ""  # the fingerprint of rules that did not compile
        self.edition = _open(team_rules.all())

    def is_current_for(self, text: str) -> bool:
        """False when a rule that was just taught or removed bears on this text.

        Compiling takes seconds, and only such a question needs to wait for it.
        """
        stored, compiled = self._stored(), self.edition.taught
        if stored == compiled:
            return True
        changed = [r for r in stored if r not in compiled] + [
            r for r in compiled if r not in stored
        ]
        letters = squeeze(text)
        return not any(squeeze(line) in letters for rule in changed for line in rule.signatures())

    def catch_up(self) -> None:
        """Compiles, if a rule has been taught or removed."""
        if self._stored() != self.edition.taught:
            self.refresh()

    def refresh(self, force: bool = False) -> None:
        """Compiles, if any rule has changed. A broken rule file must not stop the answers."""
        with self._compiling:
            taught = self._stored()
            stamp = ""
            try:
                stamp = fingerprint(rules_dir(), taught)
                if force or stamp not in (self.edition.fingerprint, self._broken):
                    self.edition = _open(taught)
            except NodefailError as error:
                self._broken = stamp
                log.error("keeping the rules as they were: %s", error)

    def _stored(self) -> list[Rule]:
        """While the database is down, the rules stay as they are."""
        try:
            return self._team_rules.all()
        except DBAPIError:
            return self.edition.taught


@contextmanager
def _logged() -> Iterator[None]:
    log.info("compiling the rules, which takes about 10 seconds")
    yield


def _open(taught: list[Rule]) -> Edition:
    stamp = fingerprint(rules_dir(), taught)
    file = home() / "catalogue" / f"catalogue-{stamp}.db"
    if is_damaged(file):
        file.unlink(missing_ok=True)
    catalogue = open_catalogue(taught, _logged)
    examples = [(rule, squeeze(text)) for rule in catalogue.rules() for text in rule.examples.match]
    return Edition(catalogue, taught, stamp, examples)
