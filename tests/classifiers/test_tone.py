import pytest

from classifiers.text.tone import complains, is_prose, remarks


@pytest.mark.parametrize(
    "text",
    [
        "Our workers came up on Monday but none of them joined.",
        "the second pool wont scale past three",
        "add-on degraded on a brand new cluster",
    ],
)
def test_a_persons_words_are_prose(text):
    assert is_prose(text)


@pytest.mark.parametrize(
    "text",
    [
        "The current deployment of the account is in the wrong state for this request",
        "Your request was not valid. Please check the documentation and try again.",
        "name     state     note\nweb      ready     now serving traffic",
        "InvalidState: the group is still being changed",
    ],
)
def test_a_programs_plain_words_are_not_prose(text):
    assert not is_prose(text)


def test_a_word_that_ends_like_a_negation_is_no_complaint():
    assert not complains("the current deployment in this account")
    assert complains("the deployment doesnt start")


@pytest.mark.parametrize(
    "text",
    [
        "# the nodes never join\nvpc:\n  id: a",
        "vpc:\n  id: a\nthe nodes never join",
        "the nodes never join\n\nsize = 2\nname = a",
    ],
)
def test_a_remark_on_config_needs_no_comment_sign(text):
    assert remarks(text) == "the nodes never join"
