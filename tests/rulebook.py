"""Small catalogues, so that an engine test does not depend on the built-in rules."""

import yaml

from bot.diagnosis.diagnose import diagnose
from kb.catalogue import build_catalogue
from kb.format.rule import Rule

DEFAULTS = {"title": "Something is wrong", "cause": "It broke.", "fix": "Mend it."}


def rulebook(text):
    return build_catalogue(
        [Rule.model_validate(DEFAULTS | entry) for entry in yaml.safe_load(text)]
    )


def answers(text, catalogue):
    return [f for f in diagnose(text, catalogue).findings if f.confidence != "low"]


def ids(text, catalogue):
    return [finding.rule for finding in answers(text, catalogue)]
