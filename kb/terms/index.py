"""Weighs each rule's words for similarity: TF-IDF, saturated and normalised as in BM25."""

from array import array
from collections.abc import Iterator, Sequence
from math import log1p
from typing import Literal

from kb.format.rule import Question, Rule
from kb.terms.words import question_words, terms, words

# "whole" is every way in which a rule puts its failure, and "story" how people tell it. The
# documents of "passage" are not rules, but their `passages`.
Field = Literal["whole", "story", "passage"]

SATURATION = 1.6
# Little: a common failure has a long rule, and cosine's full normalisation would punish it.
LENGTH_PENALTY = 0.3
PAIR_WEIGHT = 0.5  # two words in a row have already counted once each


def term_rows(rules: Sequence[Rule]) -> Iterator[tuple[Field, str, bytes, bytes]]:
    """Each field's terms, with the numbers of the rules that hold them and their weights."""
    stories = [terms("\n".join([rule.title, *rule.examples.described_as])) for rule in rules]
    wholes = [story + terms(_the_rest(rule)) for rule, story in zip(rules, stories, strict=True)]
    yield from _rows("story", stories)
    yield from _rows("whole", wholes)
    advice = (each for rule in rules for each in passages(rule))
    yield from _rows(
        "passage", [question_words("\n".join(a.asked)) + words(a.answer) for a in advice]
    )


def passages(rule: Rule) -> list[Question]:
    """All that may answer a question: its own questions, then its advice."""
    parts = passage_parts(rule)
    advice = (
        Question(asked=(rule.title,), answer=text) for text in parts if text and rule.known_as
    )
    return [*rule.questions, *advice]


def passage_parts(rule: Rule) -> tuple[str, ...]:
    return rule.cause, rule.fix["default"], rule.safety, rule.meanwhile, rule.prevent


def _the_rest(rule: Rule) -> str:
    mentions = [entry for clause in rule.match for entry in clause.mentions]
    answer = [rule.title, rule.cause, *rule.fix.values()]
    answer += [text for each in rule.variants for text in (each.cause or "", *each.fix.values())]
    return "\n".join([*answer, *rule.signatures(), *mentions, *rule.examples.match])


def _rows(field: Field, documents: list[list[str]]) -> Iterator[tuple[Field, str, bytes, bytes]]:
    # Imported here: it takes over a second, and answering needs only the weights that it leaves.
    import numpy as np
    from sklearn.feature_extraction.text import CountVectorizer

    if not any(documents):
        return
    vectorizer = CountVectorizer(analyzer=list)
    counts = vectorizer.fit_transform(documents).tocsc()
    holders, lengths = np.diff(counts.indptr), np.array([len(terms) for terms in documents])
    # At most 1, so that scores mean the same in a catalogue of any size.
    idf = np.log((len(documents) + 1) / (holders + 0.5)) / log1p(len(documents))
    idf *= [PAIR_WEIGHT if " " in term else 1 for term in vectorizer.get_feature_names_out()]
    damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * lengths / lengths.mean())
    frequency = counts.data * (SATURATION + 1) / (counts.data + damping[counts.indices])
    weights = (frequency * np.repeat(idf, holders)).tolist()
    starts, numbers = counts.indptr.tolist(), counts.indices.tolist()
    for term, column in sorted(vectorizer.vocabulary_.items()):
        postings = slice(starts[column], starts[column + 1])
        held = array("I", numbers[postings]), array("f", weights[postings])
        yield field, term, held[0].tobytes(), held[1].tobytes()
