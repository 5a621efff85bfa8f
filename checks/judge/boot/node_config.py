"""The NodeConfig that nodeadm reads. It drops a field that it does not know, without a word."""

import re
from collections.abc import Iterator
from ipaddress import ip_interface
from typing import Any

from checks.judge.boot.faults import (
    fatal,
    fault,
    is_wrapped,
)
from checks.judge.boot.reading.parts import (
    TOML,
    Broken,
    at,
    node_configs,
    parts_of,
    toml_of,
    yaml_of,
)
from checks.judge.boot.reading.shapes import homes_in, misfits, surest
from checks.judge.boot.reading.shell import scripts_of, written_for_nodeadm
from checks.judge.boot.reading.text import (
    is_plain,
    own_user_data,
    quoted,
    uncommented,
    whole_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok
from checks.judge.joined import unless_joined
from checks.judge.nodes.images import family_of, own_image
from checks.model.aws.pools import Pool
from checks.model.gap import NOT_SHOWN, Undecided
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, has_unknown_lines
from kb.data import table

_IDENTITY = {"apiVersion": "node.eks.aws/v1alpha1", "kind": "NodeConfig"}
_CLUSTER_FIELDS = ("name", "apiServerEndpoint", "certificateAuthority", "cidr")
_BOTTLEROCKET_FIELDS = ("cluster-name", "api-server", "cluster-certificate")
_HOMES = {
    "spec.kubelet.flags": "labels nodelabels taints nodetaints extraargs args kubeletextraargs",
    "spec.cluster.apiServerEndpoint": "endpoint apiserver",
    "spec.cluster.certificateAuthority": "ca certificateauthoritydata",
    "spec.cluster.cidr": "servicecidr serviceipv4cidr",
    "spec.kubelet": "kubeletconfig kubeletconfiguration",
}


@check("node-config-syntax", each_own_boot, "nodeadm-config-invalid")
def node_config_syntax(s: Snapshot, pool: Pool) -> Outcome | None:
    for part in (each for each in parts_of(whole_user_data(s, pool)) if each.is_node_config):
        if isinstance(read := yaml_of(part.body), Broken):
            detail = f"The NodeConfig of {pool} is not valid YAML (line {read.line}: {read.why})."
            return fatal(pool, detail, at=read.text)
        for key, problem in _problems(read[0]) if read and isinstance(read[0], dict) else ():
            if key not in _IDENTITY or (pool.is_planned and not has_unknown_lines(part.body)):
                detail = f"The NodeConfig of {pool} {problem}."
                return fault(pool, detail, unless_joined(pool), at=key).for_anyone()
        if len(read) > 1 and pool.is_planned and not is_wrapped(pool):
            detail = f"One part of {pool} has {len(read)} YAML documents; nodeadm reads the first."
            return fault(pool, detail)
    return None


def _problems(config: dict[Any, Any]) -> Iterator[tuple[str, str]]:
    for key, wanted in _IDENTITY.items():
        if (value := config.get(key)) is None:
            yield key, f"lacks `{key}: {wanted}`"
        elif value != wanted and is_plain(value):
            yield key, f"has the `{key}` {quoted(value)}, and nodeadm knows only `{wanted}`"
    for each in misfits(config, table("node_config"), "", {}):
        if not each.is_unknown:
            yield each.key, f"sets {each.says}"
    containerd = at(config, "spec.containerd.config")
    if is_plain(containerd) and isinstance(read := toml_of(containerd), Broken):
        yield "containerd", f"has a `spec.containerd.config` that is not TOML (line {read.line})"
    cidr = at(config, "spec.cluster.cidr")
    if is_plain(cidr) and re.fullmatch(r"[\d./]+", cidr) and not _is_range(cidr):
        yield "cidr", f"sets `spec.cluster.cidr` to {quoted(cidr)}, which is not a CIDR range"


def _is_range(text: str) -> bool:
    try:
        return "/" in text and bool(ip_interface(text))
    except ValueError:
        return False


@check("node-config-fields", each_own_boot, "node-setting-ignored")
def node_config_fields(s: Snapshot, pool: Pool) -> Outcome | None:
    schema, text = table("node_config"), whole_user_data(s, pool)
    if not pool.is_planned or not (configs := node_configs(text)):
        return None
    homes = homes_in(table("kubelet_config"), "spec.kubelet.config") | homes_in(schema)
    homes |= {key: home for home, keys in _HOMES.items() for key in keys.split()}
    found = surest(m for each in configs for m in misfits(each, schema, "", homes) if m.is_unknown)
    gates = (at(each, "spec.featureGates") for each in configs)
    names = (name for each in gates if isinstance(each, dict) for name in each)
    if gate := next((name for name in names if name in table("feature_gates")), None):
        detail = (
            f"The NodeConfig of {pool} has the kubelet's gate `{gate}` among nodeadm's own; it "
            "belongs in `spec.kubelet.config.featureGates`."
        )
        return fault(pool, detail, at=gate)
    if not found:
        return ok(f"nodeadm knows every field in the NodeConfig of {pool}.")
    is_cut = any(has_unknown_lines(each.body) for each in parts_of(text) if each.is_node_config)
    doubt = "" if found.is_sure and not is_cut else "It may be right all the same."
    return fault(pool, f"The NodeConfig of {pool} sets {found.says}.", doubt, at=f"{found.key}:")


@check(
    "user-data-node-config",
    each_own_boot,
    "nodeadm-cluster-details-missing",
    "nodeadm-config-missing",
    "bottlerocket-cluster-settings-missing",
)
def user_data_node_config(s: Snapshot, pool: Pool) -> Outcome | None:
    """With an AMI of its own, EKS adds nothing about the cluster."""
    if not (text := own_user_data(s, pool)) or is_wrapped(pool):
        return None
    # Only whoever brings an AMI writes the endpoint or the certificate.
    is_meant_whole = re.search("apiServerEndpoint|api-server|certificateAuth|cluster-cert", text)
    if not (is_meant_whole and pool.known_launch.image == NOT_SHOWN) and not own_image(pool):
        return None
    if pool.is_planned:
        return _planned_details(s, pool)
    rule = None
    if TOML.search(text):
        what, rule = "settings.kubernetes", "bottlerocket-cluster-settings-missing"
        missing = [key for key in _BOTTLEROCKET_FIELDS if key not in text]
    elif "node.eks.aws" in text:
        what = "NodeConfig"
        missing = [key for key in _CLUSTER_FIELDS if not re.search(rf'\b{key}"? *:', text)]
    else:
        return None
    if missing:
        detail = f"{pool} names its own AMI, and its {what} has no {listed(missing)}."
    elif "multipart/" in text and not re.search(r"application/node\.eks\.aws|nodeadm init", text):
        detail = f"The NodeConfig of {pool} is in no MIME part of type application/node.eks.aws."
        rule = "nodeadm-config-missing"
    else:
        return ok(f"The user data of {pool} describes the cluster.")
    # A script or the image may add the rest.
    return fault(pool, detail, rule=rule, sure=pool.is_troubled and "shellscript" not in text)


def _planned_details(s: Snapshot, pool: Pool) -> Outcome | None:
    text, family = whole_user_data(s, pool), family_of(s, pool)
    if TOML.search(text) and family in ("Bottlerocket", ""):
        if isinstance(read := toml_of(text), Broken):
            return None
        path, what, rule = "settings.kubernetes", "TOML", "bottlerocket-cluster-settings-missing"
        documents, is_cut = [read], has_unknown_lines(text)
        keys: tuple[str, ...] = _BOTTLEROCKET_FIELDS
        is_added = "bootstrap-co" in text  # a container or a command may set them
    elif (documents := node_configs(text)) and family in ("AL2023", ""):
        path, what, rule, keys = "spec.cluster", "NodeConfig", None, _CLUSTER_FIELDS
        yamls = (p for p in parts_of(text) if p.type != "text/x-shellscript")
        is_cut = any(has_unknown_lines(each.body) for each in yamls)
        is_added = any(re.search("nodeadm|NodeConfig", uncommented(e)) for e in scripts_of(text))
    elif documents := node_configs(written := written_for_nodeadm(text)):
        path, what, rule, keys = "spec.cluster", "NodeConfig", None, _CLUSTER_FIELDS
        is_cut, is_added = has_unknown_lines(written), False
    else:
        return None
    missing = [key for key in keys if not any(at(each, f"{path}.{key}") for each in documents)]
    if not missing:
        return ok(f"The user data of {pool} describes the cluster.")
    outer = (str(at(each, key)) for each in documents for key in ("spec", path))
    if is_cut or any(each == UNKNOWN or f"'{UNKNOWN}':" in each for each in outer):
        raise Undecided(f"a part of the user data of {pool} is not known")
    detail = f"The {what} of {pool} has no {listed(f'`{path}.{key}`' for key in missing)}."
    doubt = "A script may add the rest." if is_added else ""
    return fault(pool, detail, doubt, rule, at="cluster:" if rule is None else path)
