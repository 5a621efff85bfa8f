"""Finding and parsing JSON and YAML in a paste, whatever they mean."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from checks.sources.output.find import MAX_OUTPUTS, find_outputs
from checks.sources.output.json_output import JSON, MAX_JSON_VALUES
from checks.sources.output.output import CutList
from checks.sources.output.yaml_output import MAX_YAML_NODES, YAML, load_yaml
from checks.sources.pasted import find_resources

DATA = {"Tables": [{"Id": "a", "Routes": [{"To": "x"}, {"To": "y"}]}, {"Id": "b", "Routes": []}]}
PRINTED = {"json": json.dumps(DATA, indent=4), "yaml": yaml.safe_dump(DATA).strip()}


def outputs(text):
    return list(find_outputs(text, [JSON, YAML], lambda output: output))


@pytest.mark.parametrize("form", PRINTED)
def test_an_output_is_found_between_words_with_its_command_and_its_lines(form):
    text = f"it is broken\nme@box:~$ aws ec2 describe-tables \\\n  --ids a b --region=here\n{PRINTED[form]}\nany idea?"
    ((lines, output),) = outputs(text)
    assert (output.form, output.data) == (form, DATA)
    assert (lines.start, lines.stop) == (1, text.count("\n"))
    assert (output.option("--ids"), output.option("--region")) == (["a", "b"], ["here"])


def test_a_command_in_a_sentence_counts_but_the_sentence_stays_words():
    ((lines, output),) = outputs(f"I ran `aws ec2 describe-tables` and got:\n{PRINTED['json']}")
    assert (lines.start, output.command) == (1, ("aws", "ec2", "describe-tables"))


def test_a_command_does_not_reach_past_other_words():
    ((_, output),) = outputs(f"$ aws ec2 describe-tables\nand from another day\n{PRINTED['json']}")
    assert output.command == ()


@pytest.mark.parametrize("form", PRINTED)
def test_two_outputs_in_a_row_are_two(form):
    assert [output.data for _, output in outputs(f"{PRINTED[form]}\n{PRINTED[form]}")] == [DATA] * 2


@pytest.mark.parametrize("ending", ["", "\n...", "\n[truncated]"])
def test_a_list_that_the_text_stops_in_is_marked_as_cut(ending):
    text = PRINTED["json"][: PRINTED["json"].index('"y"')] + ending
    ((_, output),) = outputs(text)
    routes = output.data["Tables"][0]["Routes"]
    assert isinstance(routes, CutList) and routes[0] == {"To": "x"}


def test_lines_left_out_of_the_middle_leave_every_list_open():
    ((_, output),) = outputs('{\n "Routes": [\n  {"To": "x"},\n  ...\n ],\n "Id": "a"\n}')
    assert output.data == {"Routes": [{"To": "x"}], "Id": "a"}
    assert isinstance(output.data["Routes"], CutList)


def test_one_member_of_an_object_is_read_as_an_object():
    ((_, output),) = outputs('    "health": {\n        "issues": []\n    },')
    assert output.data == {"health": {"issues": []}}


def test_a_time_is_text_in_yaml_as_in_json():
    assert load_yaml("at: 2026-01-02T03:04:05Z") == {"at": "2026-01-02T03:04:05Z"}


@pytest.mark.parametrize(
    "text",
    [
        "a: &a [x, x]\n" + "".join(f"k{n}: [*a, *a]\n" for n in range(9)),
        "a:\n  b: " + "[" * 100_000,
        "a: !!python/object/apply:os.getcwd []\nb: 1",
        "a: !!int x\nb: 1",
        f"a: &a {'x' * 1000}\nb: [*a, *a]",
        f"a: [{'0,' * MAX_YAML_NODES}]",
    ],
    ids=["aliases", "depth", "python", "tag", "long alias", "values"],
)
def test_yaml_past_a_limit_is_refused(text):
    with pytest.raises(yaml.YAMLError):
        load_yaml(text)


@pytest.mark.parametrize("depth", [100, 100_000])
def test_json_that_is_too_deep_stays_lines(depth):
    assert outputs('{"a":' * depth + "1" + "}" * depth) == []


def test_json_of_too_many_values_stays_lines():
    assert outputs('{"a": [' + "0," * MAX_JSON_VALUES + "0]}") == []


def test_the_outputs_past_the_limit_stay_lines():
    assert len(outputs('{"a": 1}\n' * (MAX_OUTPUTS + 1))) == MAX_OUTPUTS


def test_a_logs_records_and_a_tools_errors_are_no_output():
    assert (
        outputs('{"level":"info","msg":"a"}\nError: it broke badly\nWarning: and again too') == []
    )


PIECES = [
    *'{}[]":,-\n |&*!',
    "\n  ",
    "...",
    "Subnets",
    "kind: Node",
    "items:",
    "$ aws ec2 describe-subnets\n",
]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(list(PRINTED.values())),
    st.lists(
        st.tuples(st.integers(0, 300), st.integers(0, 40), st.sampled_from(PIECES)), max_size=6
    ),
)
def test_damaged_structure_never_raises_and_claims_no_line_twice(text, edits):
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length :]
    for found in (outputs(text), list(find_resources(text))):
        claimed = [line for lines, _ in found for line in lines]
        assert claimed == sorted(set(claimed)) and all(n <= text.count("\n") for n in claimed)


def test_json_that_was_folded_and_annotated_by_hand_is_read_without_the_folded_parts():
    text = '{\n "Tags": {...},\n "Routes": [ ... ], // many\n "Id": "a,]#", <-- this one\n}'
    ((_, output),) = outputs(text)
    assert (output.data, output.is_cut) == ({"Tags": None, "Routes": None, "Id": "a,]#"}, True)


def test_a_command_reaches_past_a_lead_in_and_into_a_fence_that_touches_the_output():
    ((_, output),) = outputs(f"aws ec2 describe-tables\nOutput:\n```{PRINTED['json']}```")
    assert (output.data, output.command) == (DATA, ("aws", "ec2", "describe-tables"))
