"""The plain way to do the job with the same rules, for the engine to be measured against."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process
from sklearn.feature_extraction.text import TfidfVectorizer

from kb.format.rule import Rule
from kb.format.signature import parse_signature


class Baseline:
    """Every pattern on every line, rapidfuzz against every signature, TF-IDF on the whole text."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._ids = [rule.id for rule in rules]
        self._signatures = [(r.id, c.text) for r in rules for c in r.match if c.text]
        self._patterns = [(rule_id, _regex(text)) for rule_id, text in self._signatures]
        self._vectorizer = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
        self._matrix = self._vectorizer.fit_transform(f"{r.title} {r.cause}" for r in rules)

    def diagnose(self, text: str) -> set[str]:
        lines = text.split("\n")
        found = {name for line in lines for name, regex in self._patterns if regex.search(line)}
        # Only for lines that look like errors, which flatters the baseline.
        texts = [signature for _, signature in self._signatures]
        for line in filter(re.compile(r"(?i)error|fail").search, lines):
            if near := process.extractOne(line, texts, scorer=fuzz.partial_ratio, score_cutoff=90):
                found.add(self._signatures[near[2]][0])
        scores = self._matrix @ self._vectorizer.transform([text]).T
        return found | {self._ids[scores.argmax()]}


def _regex(signature: str) -> re.Pattern[str]:
    parts = [
        "|".join(r"\W*".join(re.findall(r"[A-Za-z0-9]+", literal.words)) for literal in part)
        for part in parse_signature(signature).parts
    ]
    return re.compile(".{0,250}".join(f"(?:{part})" for part in parts), re.I)
