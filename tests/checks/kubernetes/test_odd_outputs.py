"""No output, however it is cut, shuffled, mangled or typed, crashes a judge or leaks a secret.

The samples are what kubectl printed of the objects in a real API server.
"""

import json
import re
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from checks.judge import judge
from checks.sources.pasted import find_resources, snapshot_of
from tests.checks.kubernetes import api_objects as api
from tests.credentials import leaks, planted
from tests.transports import TRANSPORTS, coloured, through_slack, windows_lines

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
chances = st.integers(0, 10**9).map(Random)

SAMPLES = [file.read_text() for file in sorted(Path(__file__).with_name("samples").iterdir())]
PRINTED = [each for text in SAMPLES for each in re.split(r"(?m)^(?=\$ kubectl)", text) if each]
ODD_WORDS = ["[]", "{}", "7", "null", "[1, {a: [x]}]", "<none>", "\t", "²", "/", "map[a:b]", "-1"]
ODD_WORDS += ["9" * 30 + "d", "9" * 5000, "0x" + "f" * 5000, "v1." + "9" * 5000, "!!binary QQ=="]
ODD_VALUES = [None, True, 0, -1, 1e999, 10**30, "", "/", "²", "9" * 5000, "0001-01-01T00:00:00Z"]
ODD_VALUES += [[], {}, [None], [[]], [{}], ["a", 1], {"a": {"b": []}}, {1: 2}]
PATHS = [".kind", ".metadata", ".metadata.name", ".spec", ".spec.taints", ".spec.limits"]
PATHS += [".status.conditions", ".printed.requested.cpu", ".data.mapRoles", ".apiVersion"]
PATHS += [".spec.containers[0].resources", ".metadata.labels", ".status.allocatable.cpu"]


def cluster():
    down = api.node(1, api.condition("Ready", "False", message=api.NO_CNI), type_="g5.xlarge")
    down["spec"] = {"unschedulable": True, "taints": [{"key": "a", "effect": "NoSchedule"}]}
    waiting = api.pod("shop/db-0", nodeSelector={"team": "a"}, tolerations=[{"key": "b"}])
    return [
        *(down, api.node(2), waiting, api.pod("shop/db-1", 1, meta={"labels": {"app": "db"}})),
        api.pod("kube-system/aws-node-b7c4d", 1, "CrashLoopBackOff", 9),
        api.event(waiting, "FailedScheduling", "0/2 nodes are available: 2 Too many pods.", 1),
        *(api.daemon_set("kube-system/kube-proxy", 1), api.budget("shop/db", "db", 0)),
        *(api.webhook("guard", "Fail"), api.endpoint_slice("guard", is_ready=False)),
        *(api.node_pool("main", "16"), api.node_class("default"), api.node_claim("main-1", 12)),
        *(api.volume("pv-1", "data-db-0", "us-east-1c"), api.volume_claim("shop/data", "gp3")),
        api.aws_auth("arn:aws:iam::111122223333:role/teams/nodes"),
    ]


def dumped(data, chance):
    if chance.random() < 0.5:
        return json.dumps(data, indent=chance.choice([None, 2])) + "\n"
    return yaml.dump(json.loads(json.dumps(data)), Dumper=yaml.CSafeDumper)


def as_a_list(objects, chance):
    return dumped({"apiVersion": "v1", "items": objects, "kind": "List"}, chance)


def any_output(chance):
    if chance.random() < 0.7:
        return chance.choice(PRINTED)
    return as_a_list(chance.sample(cluster(), 3), chance)


def mangled(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(lines))
        line, odd = lines[place], chance.choice(ODD_WORDS)
        cut, word = chance.randint(0, len(line)), chance.choice(line.split() or [" "])
        lines[place] = chance.choice(
            [
                *("", "...", line[:cut], line[cut:], line.strip(), "  " + line, odd),
                *(chance.choice(lines), line[:cut] + odd, line.replace(word, odd, 1)),
                f"{line.partition(':')[0]}: {odd}",
            ]
        )
    return "\n".join(lines)


def cut(text, chance):
    start, end = sorted(chance.choices(range(len(text)), k=2))
    return chance.choice([text[:end], text[start:], text[start:end], text[:start] + text[end:]])


def shuffled(text, chance):
    first, *lines = text.split("\n")
    start = chance.randrange(len(lines))
    part = lines[start : start + 8]
    lines[start : start + 8] = chance.sample(part, len(part))
    return "\n".join([first, *lines])


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def report_of(text, catalogue):
    """A judge that crashes only skips its check, which the report of a paste leaves out."""
    snapshot = snapshot_of([each for _, each in find_resources(text)], lambda _: [])
    assert [
        each.result for each in judge(snapshot) if "not as expected" in each.result.detail
    ] == []
    return json.dumps(diagnose(text, catalogue).to_json())


def test_each_sample_is_read():
    assert [each for each in PRINTED if not any(find_resources(each))] == []


@seeded
@given(chances, st.sampled_from([mangled, cut, shuffled]))
def test_no_damaged_output_crashes_a_reader_or_a_judge(catalogue, chance, damage):
    outputs = [damage(any_output(chance), chance) for _ in range(3)]
    report_of("\n".join([*outputs, any_output(chance)]), catalogue)


@seeded
@given(chances)
def test_no_value_of_a_wrong_type_crashes_a_reader_or_a_judge(catalogue, chance):
    objects = chance.sample(cluster(), 6)
    for parent, key in chance.sample([*places(objects)], 12):
        parent[key] = chance.choice(ODD_VALUES)
    report_of(as_a_list(objects, chance), catalogue)


@seeded
@given(chances, st.sampled_from(["nodes", "pods", "nodepools", "events", "cm aws-auth"]))
def test_no_field_that_a_command_picks_crashes_a_reader_or_a_judge(catalogue, chance, kind):
    first, second = chance.sample(PATHS, 2)
    words, value = chance.choices([*ODD_WORDS, "aws-auth"], k=2), chance.choice(ODD_VALUES)
    row, deep = "   ".join(["n1", *words]), "[" * 900 + "]" * 900
    output = chance.choice(
        [
            f"-o custom-columns=NAME:.metadata.name,A:{first},B:{second}\nNAME   A   B\n{row}",
            f"-o jsonpath='{{{first}}}{{{second}}}'\n{words[0]} {deep}",
            f"-o jsonpath='{{{first}}}'\n{dumped(value, chance)}",
            f"-o yaml | yq '{first}'\n- a: {words[0]}\n  {words[1]}: b",
            f"-o json | jq '{{a: {first}, b: {second}}}'\n{dumped({'a': value, 'b': 1}, chance)}",
        ]
    )
    report_of(f"$ kubectl get {kind} {output}\n{any_output(chance)}", catalogue)


@seeded
@given(chances, st.sampled_from([str, *TRANSPORTS[:-1]]))
def test_no_secret_in_an_object_reaches_the_report(catalogue, chance, travel):
    line, secret = chance.choice(planted(chance.random()))
    objects = chance.sample(cluster(), 4)
    for parent, key in places(objects):
        is_chosen = key == "message" or chance.random() < 0.05
        if is_chosen and isinstance(parent[key], str):
            parent[key] += f" {line}"
    printed = re.sub(
        r"(?m)(initialized|Too many pods\.)$", lambda m: f"{m[0]} {line}", chance.choice(SAMPLES)
    )
    text = chance.choice([printed, as_a_list(objects, chance)])
    assert not leaks(secret, report_of(travel(text), catalogue))


@pytest.mark.parametrize(
    "output",
    [
        f"nodes -o yaml\nkind: Node\nstatus:\n  phase: 0x{'f' * 5000}",
        "cm aws-auth -o yaml | yq '.data.mapRoles'\n- a: b\n  !!binary QQ==: b",
        "nodes -o custom-columns=NAME:.metadata.name,A:.printed.requested.cpu\nNAME   A\nn1     x",
        "nodes -o jsonpath='{.spec}{.status}'\na " + "[" * 940 + "]" * 940,
    ],
    ids=["a long integer", "a binary key", "a column of our own field", "a deep value"],
)
def test_what_is_no_value_of_the_api_raises_no_alarm(catalogue, output):
    assert json.loads(report_of(f"$ kubectl get {output}", catalogue))["findings"] == []


@pytest.mark.parametrize("sample", SAMPLES, ids=["describe", "get"])
@pytest.mark.parametrize(
    "save",
    [
        windows_lines,
        coloured,
        through_slack,
        str.rstrip,
        pytest.param(lambda text: text.replace("\n", "  \n"), id="trailing blanks"),
    ],
)
def test_an_output_is_judged_alike_however_it_was_saved(catalogue, sample, save):
    clean, saved = (diagnose(text, catalogue).checks for text in (sample, save(sample)))
    assert clean and saved == clean
