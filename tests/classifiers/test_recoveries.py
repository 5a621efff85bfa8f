"""The examples of kb/recoveries.yaml."""

import pytest

from classifiers.match.timeline.log import Log
from classifiers.match.timeline.milestones import milestones
from classifiers.match.timeline.records import read_record
from classifiers.text.paste import Paste
from kb.recoveries import courses, log_words, object_kinds

WORDS = ["fatal", "start", "retry", "stalled", "success", "hopes", "harmless", "routine"]
# A course that takes the rest of a program's lines may repeat the stages of another.
STAGES = {tuple(stage.example): stage for course in courses() for stage in course.stages}


@pytest.mark.parametrize("words", WORDS)
def test_each_kind_of_word_is_found_in_its_examples_and_not_in_ordinary_work(words):
    lines = [*log_words(words, "examples"), "Calculating unneeded nodes"]
    assert [line for line in lines if not read_record(0, line, line).says(words)] == lines[-1:]


@pytest.mark.parametrize("kind", object_kinds())
def test_each_kind_of_object_is_read_from_its_examples(kind):
    examples = object_kinds()[kind].examples
    assert {line: read_record(0, line, line).names.get(kind) for line in examples} == examples


@pytest.mark.parametrize("example", STAGES, ids=lambda example: example[1][:40])
def test_a_milestone_passes_the_failure_before_it_and_not_one_after_it(example):
    failure, milestone = example
    text = f"{failure}\n{milestone}"
    log = Log(Paste(text))
    assert milestone in [sign.record.text for sign in milestones(log, log.record_at(0))]
    paste = Paste(f"{milestone}\n{failure}")
    log = Log(paste)
    assert list(milestones(log, log.record_at(paste.position(len(milestone) + 1)))) == []
