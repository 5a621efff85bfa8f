"""The engine against the plain way, against itself at ten times the size, and on awkward text."""

import json
import random
import re
import string
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks.baseline import Baseline
from benchmarks.workloads import ERROR, awkward_texts, ci_log
from bot.diagnosis.diagnose import diagnose
from bot.home import open_catalogue
from kb.catalogue import Catalogue, build_catalogue
from kb.format.rule import Rule


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The best of a few runs, which is the one that other processes disturbed least."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    catalogue, log = open_catalogue(), ci_log(1_000_000)
    rules = catalogue.rules()
    assert diagnose(log, catalogue).answers[0].rule == diagnose(ERROR, catalogue).answers[0].rule
    ours = seconds(partial(diagnose, log, catalogue))
    plain = seconds(partial(Baseline(rules).diagnose, log), runs=1)
    print(f"1 MB log, {len(rules)} rules: {ours:.2f} s, {plain / ours:.0f}x faster than plain")
    longer = seconds(partial(diagnose, ci_log(10_000_000), catalogue), runs=3)
    print(f"ten times the input: {longer / ours:.1f}x as long")
    more = seconds(partial(diagnose, log, _ten_times(rules)))
    print(f"ten times the rules: {more / ours:.1f}x as long")
    cli = seconds(partial(_python, "-m", "bot", "diagnose", "--text", ERROR))
    sklearn = seconds(partial(_python, "-c", "import sklearn"))
    print(f"CLI start to exit: {cli:.2f} s, {cli / sklearn:.2f}x the import of scikit-learn")
    for name, text in awkward_texts().items():
        print(f"{name}: {seconds(partial(diagnose, text, catalogue), runs=1):.1f} s")


def _python(*arguments: str) -> None:
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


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
