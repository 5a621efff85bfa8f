"""A linear classifier of phrases: fitted when the rules compile, and asked without scikit-learn."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, sqrt

from kb.phrases.data import Classifier, Example, examples, framed, kind_of, padded, word_classes
from kb.phrases.features import Features
from kb.phrases.spelling import vocabulary_of

SHARPNESS = 5  # turns margins into chances
KIND_WEIGHT = 0.7
_BIAS = "^^"

Weights = dict[str, bytes]  # by feature, one float for each label


@dataclass(frozen=True)
class Model:
    labels: Sequence[str]
    features: Features
    weights_of: Callable[[Iterable[str]], Iterable[bytes]]

    def chances(self, text: str) -> dict[str, float]:
        """By label, the likeliest first. Words that no example has make every label less sure."""
        found = {_BIAS, *self.features(text)}
        rows = [array("f", row) for row in self.weights_of(found)]
        scale = SHARPNESS / sqrt(len(found))
        odds = [exp(scale * sum(column)) for column in zip(*rows, strict=True)]
        total = sum(odds)
        rated = sorted(zip(odds, self.labels, strict=True), reverse=True)
        return {label: odd / total for odd, label in rated}

    def knows(self, word: str) -> bool:
        """Whether an example has the word, or one of its class."""
        return any(True for _ in self.weights_of(self.features(word) - self.features("")))


def fit(
    labelled: Sequence[Example], features: Features, kind: Callable[[str], str] | None = None
) -> tuple[list[str], Weights]:
    """Labels of one `kind` also share what tells it from the others, which is learnt from all."""
    # Imported here: it takes over a second, and answering needs only the weights that it leaves.
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.preprocessing import normalize
    from sklearn.svm import LinearSVC

    vectorizer = CountVectorizer(analyzer=lambda text: {_BIAS, *features(text)})
    rows = normalize(vectorizer.fit_transform(text for text, _ in labelled))
    machine = LinearSVC(C=2, fit_intercept=False, dual=True, tol=0.01, random_state=0)
    # An example that is labelled with a kind teaches only that.
    exact = [n for n, (_, label) in enumerate(labelled) if not kind or kind(label) != label]
    machine.fit(rows[exact], [labelled[n][1] for n in exact])
    labels, by_label = machine.classes_.tolist(), machine.coef_.copy()
    if kind:
        machine.fit(rows, [kind(label) for _, label in labelled])
        by_kind = dict(zip(machine.classes_, machine.coef_, strict=True))
        by_label += [KIND_WEIGHT * by_kind[kind(label)] for label in labels]
    by_feature = by_label.T.astype("float32")
    weights = {name: by_feature[n].tobytes() for name, n in sorted(vectorizer.vocabulary_.items())}
    return labels, weights


@cache
def vocabulary(classifier: Classifier) -> dict[str, str]:
    entries = [entry for each in word_classes(classifier).values() for entry in each]
    return vocabulary_of([*(text for text, _ in examples(classifier)), *entries])


def features_of(classifier: Classifier) -> Features:
    return Features(word_classes(classifier), vocabulary(classifier))


@cache
def fitted(classifier: Classifier) -> tuple[list[str], Weights]:
    written, features = examples(classifier), features_of(classifier)
    if classifier == "openings":
        return fit([*written, *framed(written), *padded(written)], features, kind_of)
    return fit(written, features)
