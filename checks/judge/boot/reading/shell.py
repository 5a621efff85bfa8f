"""The calls of bootstrap.sh in user data, split into words as the shell would."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from checks.judge.boot.reading.parts import parts_of, yaml_of
from checks.model.symbols import UNKNOWN, is_literal

# Each takes one value, as the next word.
OPTIONS = {
    "--apiserver-endpoint",
    "--aws-api-retry-attempts",
    "--b64-cluster-ca",
    "--cluster-id",
    "--container-runtime",
    "--containerd-config-file",
    "--dns-cluster-ip",
    "--docker-config-json",
    "--enable-docker-bridge",
    "--enable-local-outpost",
    "--ip-family",
    "--kubelet-extra-args",
    "--local-disks",
    "--mount-bpf-fs",
    "--pause-container-account",
    "--pause-container-version",
    "--service-ipv4-cidr",
    "--service-ipv6-cidr",
    "--use-max-pods",
}
_CALL = re.compile(
    r"(?m)^([ \t]*)(?:sudo (?:-E )?)?(?:(?:/usr)?(?:/bin/)?(?:ba)?sh (?:-\w+ )?|exec )?"
    r"/etc/eks/bootstrap\.sh(?=\s|$)"
)
_PIECE = re.compile(
    r"""(?P<space>(?:[ \t]|\\\n)+)|'(?P<single>[^']*)'|"(?P<double>(?:\\.|[^"\\])*)"|"""
    r"""\\(?P<escaped>.)|(?P<bare>[^\s'"\\;&|<>()]+)""",
    re.S,
)
_COMMAND = re.compile(r"\$\([^()]*\)|`[^`]*`")
_OUTPUT = "${_}"  # stands for that of a command
_VARIABLE = re.compile(r"\$\{([^{}]*)\}|\$(\w+|[@*])")
_ASSIGNMENT = re.compile(r"(?<![\w$-])([A-Za-z_]\w*)\+?=")
_CONSTANT = re.compile(
    r"""(?:export )?(\w+)(\+?)=(?:'([^'$]*)'|"([^"\\]*)"|([\w./:=,+${}-]+))[ \t]*"""
)
_HEREDOC = re.compile(
    r"""(?m)^(?=cat .{0,80}(?<!>)> ?(/[\w./-]+)).{0,200}<<-? ?['"]?(\w+)['"]?.{0,200}\n"""
    r"((?:.*\n){1,200}?)\2$"
)
_BRANCHES = re.compile(r"(?m)^[ \t]*(?:(if|case|for|while|until)\b|(fi|esac|done)\b)")
_MOST_CALLS = 8
_LONGEST_VALUE = 4000


@dataclass(frozen=True)
class BootstrapCall:
    words: tuple[str, ...]
    is_conditional: bool = False
    stop: str = ""  # the character at which the shell ends it
    next_line: str = ""
    unexpanded: str = ""  # a variable of the script's that is in single quotes

    @property
    def options(self) -> dict[str, str]:
        pairs = zip(self.words, self.words[1:], strict=False)
        return {name: value for name, value in pairs if name in OPTIONS}

    @property
    def others(self) -> list[str]:
        """The words that are no option or value. The first is taken for the cluster's name."""
        pairs = zip(("", *self.words), self.words, strict=False)
        return [word for before, word in pairs if before not in OPTIONS and word not in OPTIONS]

    @property
    def is_whole(self) -> bool:
        """No word after the cluster's name may stand for more options."""
        return all(map(is_literal, self.others[1:]))


def scripts_of(text: str) -> Iterator[str]:
    for part in parts_of(text):
        if part.is_cloud_config:
            documents = yaml_of(part.body)
            for each in documents if isinstance(documents, list) else ():
                yield from _commands(each)
        elif not part.is_node_config:
            yield part.body


def _commands(config: Any) -> Iterator[str]:
    lists = [
        config.get(k) for k in ("bootcmd", "runcmd", "write_files") if isinstance(config, dict)
    ]
    for items in (each for each in lists if isinstance(each, list)):
        texts = (each.get("content") if isinstance(each, dict) else each for each in items)
        yield "\n".join(each for each in texts if isinstance(each, str))


def written_for_nodeadm(text: str) -> str:
    """The one NodeConfig that a script writes whole and then gives to `nodeadm init`."""
    script = "\n".join(scripts_of(text))
    found = [each for each in _HEREDOC.finditer(script) if "kind: NodeConfig" in each[3]]
    is_as_written = len(found) == 1 and script.count(found[0][1]) == 2
    is_run = is_as_written and re.search(rf"nodeadm init .*file://{re.escape(found[0][1])}", script)
    return (
        re.sub(rf"{_COMMAND.pattern}|{_VARIABLE.pattern}", UNKNOWN, found[0][3]) if is_run else ""
    )


@lru_cache(64)
def calls_in(text: str) -> tuple[BootstrapCall, ...]:
    calls: list[BootstrapCall] = []
    for script in (each for each in scripts_of(text) if "bootstrap.sh" in each):
        plain = re.sub(r"(?m)(?<!\\\n)^[ \t]*#.*", "", script)
        for _ in range(4):
            plain = _COMMAND.sub(_OUTPUT, plain)
        # A line that goes on from the one before is an argument, as of sed.
        starts = [m for m in _CALL.finditer(plain) if not plain.endswith("\\\n", 0, m.start())]
        calls += [_call(plain, start) for start in starts[:_MOST_CALLS]]
    return tuple(calls)


def _call(script: str, start: re.Match[str]) -> BootstrapCall:
    before, position = script[: start.start()], start.end()
    constants = _variables(before)
    words: list[str] = []
    is_new, unexpanded = True, ""
    while (piece := _PIECE.match(script, position)) and not (is_new and piece[0][0] == "#"):
        kind, position = str(piece.lastgroup), piece.end()
        if kind == "single":
            names = ("".join(each) for each in _VARIABLE.findall(piece[kind]))
            unexpanded = unexpanded or next((n for n in names if n in (*constants, "_")), "")
        if kind != "space":
            text = _expanded(kind, piece[kind], constants)
            words[len(words) - (not is_new) :] = [text if is_new else words[-1] + text]
        is_new = kind == "space"
    stop = script[position : position + 1]
    depth = sum(1 if opens else -1 for opens, _ in _BRANCHES.findall(before))
    return BootstrapCall(
        tuple(words[:-1] if stop == ">" and words[-1:] in (["1"], ["2"]) else words),
        depth > 0 or bool(start[1]),
        stop,
        script[position:].partition("\n")[2].lstrip().partition("\n")[0],
        unexpanded,
    )


def _variables(script: str) -> dict[str, str]:
    """What they hold at its end. One that a branch or a function changes is unknown."""
    values: dict[str, str] = {}
    depth = 0
    for line in script.split("\n"):
        depth += sum(1 if opens else -1 for opens, _ in _BRANCHES.findall(line))
        assigned = dict.fromkeys(_ASSIGNMENT.findall(line), UNKNOWN)
        if (plain := _CONSTANT.fullmatch(line)) and (depth <= 0 or plain[1] not in values):
            name, appends, *texts = plain.groups("")
            text = f"${{{name}}}" * bool(appends) + "".join(texts)
            value = _expanded("double", text[:_LONGEST_VALUE], values)
            assigned = {name: value if len(value) < _LONGEST_VALUE else UNKNOWN}
        values |= assigned
    return values


def _expanded(kind: str, text: str, constants: Mapping[str, str]) -> str:
    def value(variable: re.Match[str]) -> str:
        found = constants.get(variable[1] or variable[2] or "", UNKNOWN)
        return UNKNOWN if kind == "single" or (kind == "bare" and " " in found) else found

    if kind == "double":
        text = re.sub(r'\\(["\\])|\\\n', lambda found: found[1] or "", text)
    return _VARIABLE.sub(value, text)
