"""The engine against a bare scan, the plain way, and itself at ten times the size."""

import json
import random
import re
import string
from collections import deque
from functools import partial

from benchmarks.baseline import Baseline
from benchmarks.inputs.logs import ERROR, awkward_texts, ci_log, logs
from benchmarks.measuring import seconds
from bot.diagnosis.diagnose import diagnose
from bot.home import open_catalogue
from kb.catalogue import Catalogue, build_catalogue
from kb.format.rule import Rule
from kb.format.signature import squeeze


def main() -> None:
    catalogue = open_catalogue()
    expected = diagnose(ERROR, catalogue).answers[0].rule
    for name, text in logs(1_000_000).items():
        assert diagnose(text, catalogue).answers[0].rule == expected, name
        ours, bare = (seconds(partial(work, text, catalogue)) for work in (diagnose, _bare_scan))
        print(f"1 MB {name}: {ours:.3f} s, {ours / bare:.1f}x one bare scan (goal: 6)")
    rules, log = catalogue.rules(), ci_log(1_000_000)
    ours = seconds(partial(diagnose, log, catalogue))
    plain = seconds(partial(Baseline(rules).diagnose, log), runs=1)
    print(f"1 MB CI log, {len(rules)} rules: {plain / ours:.0f}x faster than the plain way")
    longer = seconds(partial(diagnose, ci_log(10_000_000), catalogue), runs=3)
    print(f"ten times the input: {longer / ours:.1f}x as long (goal: 12)")
    more = seconds(partial(diagnose, log, _ten_times(rules)))
    print(f"ten times the rules: {more / ours:.1f}x as long (goal: 3)")
    for name, text in awkward_texts().items():
        print(f"{name}: {seconds(partial(diagnose, text, catalogue), runs=1):.1f} s")


def _bare_scan(text: str, catalogue: Catalogue) -> None:
    """Lower-case it, keep letters and digits, and run the automaton once, all in C."""
    deque(catalogue.automaton.iter(squeeze(text)), maxlen=0)


def _ten_times(rules: list[Rule]) -> Catalogue:
    """Copies whose longer words are respelt, so that they are new rules and not repeats."""
    copies = list(rules)
    for copy in range(9):
        letters = "".join(random.Random(copy).sample(string.ascii_lowercase, 26))
        respell = partial(_respell, table=str.maketrans(string.ascii_lowercase, letters))
        for rule in rules:
            clauses = [c.model_copy(update={"text": respell(c.text)}) for c in rule.match if c.text]
            fields = {"id": f"{rule.id[:70]}-{copy}-{len(copies)}", "title": rule.title}
            fields |= {"cause": respell(rule.cause), "fix": respell(json.dumps(rule.fix))}
            copies.append(Rule.model_validate(fields | {"match": clauses or rule.match}))
    return build_catalogue(copies)


def _respell(text: str, table: dict[int, int]) -> str:
    return re.sub(r"(?<![{:\w])[A-Za-z]{7,}", lambda word: word[0].translate(table), text)
