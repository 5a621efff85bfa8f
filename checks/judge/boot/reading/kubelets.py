"""All that a pool's kubelet is given, by a script, a NodeConfig, TOML or the tool."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from checks.judge.boot.reading.parts import TOML, at, node_configs, toml_of
from checks.judge.boot.reading.shell import OPTIONS, calls_in, scripts_of
from checks.judge.boot.reading.text import (
    uncommented,
    whole_user_data,
)
from checks.model.aws.pools import Pool
from checks.model.gap import Undecided, need
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal
from kb.data import table

_ASSIGNED = re.compile(
    r"""(?m)(?:^(?:export )?KUBELET_EXTRA_ARGS=|-KubeletExtraArgs +)(?:"([^"]*)"|'([^']*)')(?!\S)"""
)
_LABELS = re.compile(r"""--node-labels[= ]["']?([\w./=,-]+)""")
_SUBSTITUTED = re.compile(r"\$\([^()]*\)|`[^`]*`|\$\{[^{}]*\}|\$[\w:]+|\{\{.{0,200}?\}\}")
_MAPS = {
    "eviction-hard": "evictionHard",
    "eviction-soft": "evictionSoft",
    "eviction-soft-grace-period": "evictionSoftGracePeriod",
    "eviction-minimum-reclaim": "evictionMinimumReclaim",
    "kube-reserved": "kubeReserved",
    "system-reserved": "systemReserved",
}
_SCALARS = {
    "image-gc-high-threshold": "imageGCHighThresholdPercent",
    "image-gc-low-threshold": "imageGCLowThresholdPercent",
    "image-gc-high-threshold-percent": "imageGCHighThresholdPercent",
    "image-gc-low-threshold-percent": "imageGCLowThresholdPercent",
    "max-pods": "maxPods",
    "container-log-max-files": "containerLogMaxFiles",
    "container-log-max-size": "containerLogMaxSize",
    "shutdown-grace-period": "shutdownGracePeriod",
    "shutdown-grace-period-for-critical-pods": "shutdownGracePeriodCriticalPods",
}


@dataclass
class KubeletSettings:
    flags: list[tuple[str, str | None]] = field(default_factory=list)  # each with its value
    strays: list[str] = field(default_factory=list)  # words that are no flag's value
    configs: list[Mapping[Any, Any]] = field(default_factory=list)  # KubeletConfigurations
    bottlerocket: Mapping[str, Any] = field(default_factory=dict)  # its settings.kubernetes

    def items(self, flag: str) -> list[str]:
        """Of a flag that takes a list with commas."""
        values = (value for name, value in self.flags if name == flag and value)
        return [item for value in values for item in value.split(",")]

    @property
    def merged(self) -> dict[str, Any]:
        """By the names of a KubeletConfiguration. A flag has the last word."""
        found: dict[str, Any] = {}
        for key, value in (pair for config in self.configs for pair in config.items()):
            are_maps = isinstance(value, dict) and isinstance(found.get(key), dict)
            found[key] = found[key] | value if are_maps else value
        names = _MAPS | _SCALARS
        found |= {names[key]: value for key, value in self.bottlerocket.items() if key in names}
        found |= {_SCALARS[name]: value for name, value in self.flags if name in _SCALARS}
        for flag in dict.fromkeys(name for name, _ in self.flags if name in _MAPS):
            sign = "<" if flag in ("eviction-hard", "eviction-soft") else "="
            pairs = (item.strip().partition(sign) for item in self.items(flag) if item)
            found[_MAPS[flag]] = {key: value for key, _, value in pairs}
        return found


def given_to_kubelet(s: Snapshot, pool: Pool) -> KubeletSettings:
    own = need(pool.launch).kubelet
    given = KubeletSettings(configs=[own.config] if own.config else [])
    _add_flags(given, " ".join(own.flags))
    try:
        _add_user_data(given, whole_user_data(s, pool))
    except Undecided:
        if not any((own.flags, own.config, own.labels, own.taints)):
            raise
    return given


def _add_user_data(given: KubeletSettings, text: str) -> None:
    for kubelet in (at(each, "spec.kubelet") for each in node_configs(text)):
        flags, config = at(kubelet, "flags"), at(kubelet, "config")
        listed = flags if isinstance(flags, list) else ()
        _add_flags(given, " ".join(each for each in listed if isinstance(each, str)))
        given.configs += [config] if isinstance(config, dict) else []
    if TOML.search(text) and isinstance(found := at(toml_of(text), "settings.kubernetes"), dict):
        given.bottlerocket = found
    for arguments in _in_scripts(text):
        _add_flags(given, arguments)


def _in_scripts(text: str) -> Iterator[str]:
    passed = [call.options.get("--kubelet-extra-args", "") for call in calls_in(text)]
    yield from (each for each in passed if each not in OPTIONS)
    for script in map(uncommented, scripts_of(text)):
        # What sed or echo is given has escapes and patterns in it.
        lines = re.sub(
            r"(?m)^.*\b(?:sed|echo|grep|awk)\b.*$", "", _SUBSTITUTED.sub(UNKNOWN, script)
        )
        assigned = ("".join(each) for each in _ASSIGNED.findall(lines))
        yield from (each for each in assigned if not each.endswith("\\"))
        if "kubectl" not in script and not any("--node-labels" in each for each in passed):
            # However they get there, the keys are as written. A value may go on after a quote.
            keys = re.findall(r"(?:^|,)([\w./-]+)=", ",".join(_LABELS.findall(script)))
            yield from (f"--node-labels={key}=" for key in keys)


def _add_flags(given: KubeletSettings, arguments: str) -> None:
    """Systemd splits them, and takes quotes away."""
    text = _SUBSTITUTED.sub(UNKNOWN, arguments).replace("\\\n", " ")
    try:
        words = shlex.split(text)[::-1]
    except ValueError:
        words = re.sub("[\"']", "", text).split()[::-1]
    is_clear = True
    while words:
        word = words.pop()
        name, equals, value = word.lstrip("-").partition("=")
        name = name.replace("_", "-")
        if word.startswith("--") and name and is_literal(name):
            takes_next = not equals and words and table("kubelet_options").get(name) != "bool"
            given.flags.append((name, words.pop() if takes_next else value if equals else None))
        elif is_clear and is_literal(word) and not word.startswith("-"):
            given.strays.append(word)
        is_clear = word.startswith("--") and is_literal(name)
