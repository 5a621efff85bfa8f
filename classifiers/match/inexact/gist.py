"""What someone's first words say: a symptom, too little to go on, or that there is no incident."""

import re
from dataclasses import dataclass

from kb.catalogue import Catalogue
from kb.format.rule import Rule
from kb.phrases.data import HARMLESS, NO_INCIDENT, kind_of, questions_back
from kb.phrases.model import Model

# Chances.
LIKELY = 0.25
SPLIT = 0.1  # for the likeliest symptom, if there is likely to be one
SOME = 0.6  # for all symptoms together
SURE = 0.7
CHATTER = 0.9  # for dropping what else matched
CERTAIN = 0.95

SUBJECT_WORDS = 3  # from the start
PARTS_READ = 6

_OF_THE_WHOLE = ("over", "question", HARMLESS)  # labels that hold for each part too

# Classes of kb/phrases/openings/words.yaml.
_CALM = frozenset({"CALM", "PAST", "THEIRS"})
_TROUBLE_OF_OURS = frozenset({"OURS", "WRONG"})
_FRAMING = frozenset({"AFTERMATH", "FIXED", "SUPPOSING", "WATCHING", "OTHER_PLATFORM"})

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_CLAUSE_END = re.compile(r"[.?!,;]\s+|\sbut\s")


@dataclass(frozen=True)
class Opening:
    """With neither a rule nor a question, the words are no incident, or tell of a rare one."""

    rule: Rule | None = None
    chance: float = 0
    asks: str = ""  # the question back, for words that fit many failures
    is_chatter: bool = False  # by the classifier, to which a rare trouble can look the same
    is_calm: bool = False  # some word says so too: of the past, a plan, a review, another system
    names_trouble: bool = False


def likeliest_opening(text: str, catalogue: Catalogue) -> Opening:
    model = catalogue.model("openings")
    features = model.features(text)
    whole = _read(text, catalogue)
    if whole.rule and "OURS" not in features and _has_other_subject(text, model):
        return Opening(is_chatter=True, is_calm=whole.is_calm)
    if whole.rule or whole.asks or _FRAMING & features or "\n" in text:
        return whole
    chances = model.chances(text)
    if sum(chances.get(label, 0) for label in _OF_THE_WHOLE) >= CERTAIN:
        return whole
    # A plain symptom counts, however harmless the words beside it.
    parts = (_SENTENCE_END if _CALM & features else _CLAUSE_END).split(text)[:PARTS_READ]
    read = [_read(part, catalogue) for part in parts if model.features(part) >= _TROUBLE_OF_OURS]
    return next((each for each in read if each.rule and each.chance >= SURE), whole)


def _read(text: str, catalogue: Catalogue) -> Opening:
    model = catalogue.model("openings")
    chances, features = model.chances(text), model.features(text)
    no_incident = sum(chances.get(label, 0) for label in NO_INCIDENT)
    vague = sum(chances.get(label, 0) for label in questions_back())
    incident = sum(chance for label, chance in chances.items() if kind_of(label) == "incident")
    label = next(label for label in chances if label not in (*NO_INCIDENT, HARMLESS))
    chance = vague if label in questions_back() else chances[label]
    is_a_name = text.isalpha() and text.islower() and "WRONG" not in features and vague < LIKELY
    is_calm = bool(_CALM & features)
    is_split = incident >= SOME and chance >= SPLIT and "OURS" in features and not is_calm
    if is_a_name or (chance < max(LIKELY, no_incident + chances[HARMLESS]) and not is_split):
        return Opening(is_chatter=no_incident >= CHATTER, is_calm=is_calm)
    return Opening(
        catalogue.get(label),
        chance,
        questions_back().get(label, ""),
        is_calm=is_calm,
        names_trouble="WRONG" in features,
    )


def _has_other_subject(text: str, model: Model) -> bool:
    """Whether it starts with a name that no example has, as a product's is."""
    for word in text.split()[:SUBJECT_WORDS]:
        features = model.features(word)
        if "WRONG" in features:
            break
        if word.isalpha() and not model.knows(word):
            return True
    return False
