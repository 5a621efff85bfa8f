"""Whatever a manifest or a template holds: no crash, no secret, and nothing that acts in Markdown."""

import io
import json
import re
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.diagnosis.preflight.sections import preflight_sections
from bot.formats.markdown import markdown_sections
from bot.formats.sarif import sarif
from bot.formats.terminal import print_sections
from checks.sources.config.cloudformation.functions import PURE
from checks.sources.config.yaml_settings import documents
from tests.checks.config import test_cloudformation, test_properties
from tests.checks.config.manifests import test_capa
from tests.checks.config.running import run
from tests.credentials import leaks, planted

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=15)

EKSCTL = """
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata: {name: shop, region: eu-west-1, version: "1.33", tags: {team: shop}}
availabilityZones: [eu-west-1a, eu-west-1b]
vpc: {cidr: 10.0.0.0/16, nat: {gateway: Single}, publicAccessCIDRs: [203.0.113.0/24]}
accessConfig:
  authenticationMode: CONFIG_MAP
  accessEntries: [{principalARN: "arn:aws:iam::111122223333:role/ops", type: STANDARD}]
iamIdentityMappings: [{arn: "arn:aws:iam::111122223333:role/ci", username: ci, groups: [ci]}]
addons: [{name: vpc-cni, version: latest, configurationValues: '{"env": {}}'}]
managedNodeGroups:
  - name: web
    instanceTypes: [m7g.large, m7i.large]
    labels: {team: web}
    taints: [{key: web, value: "yes", effect: NoSchedule}]
    preBootstrapCommands: [echo hello]
    iam: {attachPolicyARNs: ["arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy"]}
nodeGroups:
  - name: batch
    amiFamily: Bottlerocket
    ssh: {allow: true, publicKeyName: ops}
    bottlerocket: {settings: {kubernetes: {max-pods: 20}}}
    securityGroups: {attachIDs: [sg-0a1b2c3d]}
  - {name: old, kubeletExtraConfig: {maxPods: 20}, subnets: [eu-west-1a], volumeSize: 50}
"""
NODE_CLASS = """\
  kubelet: {maxPods: 20}
  blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 50Gi, volumeType: gp3}}]
  userData: "#!/bin/bash"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: aws-auth}
data: {mapRoles: "[{rolearn: 'arn:aws:iam::111122223333:role/nodes', groups: [a]}]"}
"""
TEXTS = {
    "eksctl": EKSCTL,
    "karpenter": test_properties.unmarked(test_properties.KARPENTER) + NODE_CLASS,
    "capa": "---\n".join(test_capa.FILES.values()),
    "cloudformation": test_cloudformation.STACK,
}
CONFIGS = {kind: json.dumps([*documents(text, "")]) for kind, text in TEXTS.items()}

words = st.sampled_from(sorted({*re.findall(r"[\w./:@-]+", "".join(TEXTS.values()))}))
functions = st.sampled_from(
    [
        *PURE,
        "Ref",
        "Condition",
        *(f"Fn::{e}" for e in ("Sub", "If", "GetAtt", "Select", "FindInMap")),
    ]
)
odd = st.sampled_from(
    ["", "²", "1.", "::/0", "10.0.0.0/99", "arn:", "${A}", "⟦", "⟦a⟧", "9" * 5000]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | odd | words,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(words | functions, inner, max_size=2)
    ),
    max_leaves=5,
)
ACTIVE = [
    "`",
    "```",
    "\n",
    "\n# ",
    "@all",
    "#12",
    "[x](y)",
    "![x](y)",
    "<img src=x>",
    "\\",
    " ",
    "a",
]
hostile = st.lists(st.sampled_from(ACTIVE), min_size=1, max_size=5).map("".join)
secrets = st.sampled_from(planted())


def slots(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from slots(holder[key])


def changed(data, kind, replacements):
    """The config with a few of its values or keys replaced, or more settings beside them."""
    config = json.loads(CONFIGS[kind])
    for value in replacements:
        places = [*slots(config)]
        holder, key = places[data.draw(st.integers(0, len(places) - 1))]
        is_mapping = isinstance(holder, dict)
        match data.draw(st.sampled_from(["value", "value", "key", "beside"])):
            case "key" if is_mapping:
                holder[str(value)] = holder.pop(key)
            case "beside" if is_mapping:
                holder[data.draw(words)] = value
            case _:
                holder[key] = value
    return yaml.dump_all(config, Dumper=yaml.CSafeDumper, sort_keys=False, width=10_000)


def judged(catalogue, files):
    with tempfile.TemporaryDirectory() as folder:
        return run(Path(folder), catalogue, files)


def in_all_formats(result):
    with redirect_stdout(io.StringIO()) as terminal:
        print_sections(preflight_sections(result))
    markdown = markdown_sections(preflight_sections(result), "")
    return terminal.getvalue() + markdown + json.dumps([result.to_json(), sarif([result])])


@pytest.mark.parametrize("kind", CONFIGS)
@seeded
@given(data=st.data(), replacements=st.lists(values, min_size=1, max_size=4))
def test_no_value_crashes_a_reader_a_check_or_a_format(catalogue, kind, data, replacements):
    assert in_all_formats(judged(catalogue, {"a.yaml": changed(data, kind, replacements)}))


@pytest.mark.parametrize("kind", CONFIGS)
@seeded
@given(data=st.data(), pair=secrets)
def test_no_secret_is_told_wherever_it_stands(catalogue, kind, data, pair):
    line, secret = pair
    result = judged(catalogue, {"a.yaml": changed(data, kind, [line] * 3)})
    assert leaks(secret, in_all_formats(result)) == []


@pytest.mark.parametrize("kind", CONFIGS)
@seeded
@given(data=st.data(), name=hostile)
def test_a_hostile_name_of_a_file_or_in_it_stays_text_in_markdown(catalogue, kind, data, name):
    text = changed(data, kind, [name] * 3).replace("name: web", f"name: {json.dumps(name)}")
    result = judged(catalogue, {f"a{name}.yaml": text})
    for block in MarkdownIt().parse(markdown_sections(preflight_sections(result), name)):
        assert block.type != "html_block" and block.tag != "h1"
        for each in block.children or ():
            assert each.type not in ("html_inline", "image") and each.attrs.get("href") != "y"
            assert each.type != "text" or not re.search("@all|#12", each.content)
