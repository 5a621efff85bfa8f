"""What a kubectl command line says about its output: kinds, names, and how much was listed."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from checks.model.kubernetes import EVERY_NAMESPACE
from checks.sources.kubernetes.mapper import KINDS
from checks.sources.output.output import Output

_SHORT = {
    "no": "Node",
    "po": "Pod",
    "ds": "DaemonSet",
    "deploy": "Deployment",
    "pdb": "PodDisruptionBudget",
    "csr": "CertificateSigningRequest",
    "cm": "ConfigMap",
    "ep": "Endpoints",
    "ec2nc": "EC2NodeClass",
    "pv": "PersistentVolume",
    "pvc": "PersistentVolumeClaim",
    "sc": "StorageClass",
    "sa": "ServiceAccount",
    "ev": "Event",
}
_KINDS = _SHORT | {k.lower() + end: k for k in (*KINDS, "Event") for end in ("", "s", "es")}
_NARROWING = ("-l", "--selector", "--field-selector")
_WITH_VALUE = {*_NARROWING, "-n", "--namespace", "-o", "--output", "-L", "--label-columns"}
_WITH_VALUE |= {"--context", "--kubeconfig", "--cluster", "--sort-by", "--for", "--as"}
_WITH_VALUE |= {"-c", "--container", "--tail", "--since"}
_PICKER = re.compile(r"jsonpath(?:-as-json)?=.*|\| [jy]q .*")
_PATH = (
    r"(?:\.items\[[*\d]*\])?"
    r"\.((?:spec|status|metadata)(?:\.\w+)*(?:(?<=containers)\[[0*]?\](?:\.\w+)+)?|data\.mapRoles)"
)
_FIELD = re.compile(
    rf"""(?:"?(\w+)"?: *|[{{,] *|[jy]q (?:-\w+ |e |eval )?|\] *\| *){_PATH}(?=$|[ ,}}])"""
)
_IMPLIED = {"logs": "po", "drain": "no"}
_KEEPS_ALL = ("sort", "column", "cat", "tee", "less", "pbcopy")


def kind_named(word: str) -> str:
    """Of `po`, `pods` or `nodepool.karpenter.sh`; empty for a kind that the model lacks."""
    name, _, group = word.lower().partition(".")
    is_foreign = name.startswith("node") and group and not re.search("karpenter|eks", group)
    return "" if is_foreign else _KINDS.get(name, "")


@dataclass(frozen=True)
class Command:
    kinds: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    namespace: str = ""
    is_filtered: bool = False  # by a selector or a pipe
    node: str = ""  # that the pods were selected by
    app: str = ""  # that a label selector asks for
    label_columns: tuple[str, ...] = ()
    custom_columns: str = ""
    paths: tuple[str, ...] = ()  # of the fields that `jsonpath`, `jq` or `yq` picks
    aliases: dict[str, str] = field(default_factory=dict)  # the keys that it gives to them

    @property
    def kind(self) -> str:
        return self.kinds[0] if len(self.kinds) == 1 else ""

    @property
    def name(self) -> str:
        return self.names[0] if len(self.names) == 1 else ""


def read_command(words: tuple[str, ...]) -> Command:
    if not words or words[0] == "aws":
        return Command()
    own = tuple(takewhile(lambda word: word not in ("|", "&&", ";", "#"), words))

    def option(*flags: str) -> str:
        return next(iter(Output("", None, own).option(*flags)), "")

    pipes = [after for word, after in pairwise(words) if word == "|"]
    is_everywhere = any(word in ("-A", "--all-namespaces") or word[:3] == "-Ao" for word in own)
    node = re.search(r"spec\.nodeName==?([\w.-]+)", option("--field-selector"))
    app = re.fullmatch(r"[\w./-]*(?:app|name)=([\w.-]+)", option("-l", "--selector"))
    columns = re.search(r"custom-columns[= ](.*)", "\n".join(own))
    labels = re.findall(r"(?m)^(?:-L|--label-columns)[=\n]?(.+)", "\n".join(own))
    fields = _picked_fields(words)
    return Command(
        *_kinds_and_names(own),
        namespace=EVERY_NAMESPACE if is_everywhere else option("-n", "--namespace"),
        is_filtered=bool(option(*_NARROWING)) or any(each not in _KEEPS_ALL for each in pipes),
        node=node[1] if node else "",
        app=app[1] if app else "",
        label_columns=tuple(key for keys in labels for key in keys.split(",")),
        custom_columns=columns[1] if columns else "",
        paths=tuple(path for _, path in fields),
        aliases={alias: path for alias, path in fields if alias},
    )


def _kinds_and_names(words: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    plain = [
        word
        for before, word in pairwise(words)
        if not word.startswith("-") and before not in _WITH_VALUE
    ]
    verb, first, *rest = [*plain, "", ""]
    targets = [each for each in (first, *rest) if each]
    if "/" in first:
        kinds, names = ([t.partition("/")[n] for t in targets] for n in (0, 2))
    elif verb in _IMPLIED:
        kinds, names = [_IMPLIED[verb]], targets[:1]
    else:
        kinds, names = first.replace("all", "po,ds,deploy").split(","), targets[1:]
    known = ("Event",) if verb == "events" else tuple(dict.fromkeys(map(kind_named, kinds)))
    return known, tuple(names)


def _picked_fields(words: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each with its alias, if it has one. What is only counted or searched is not printed."""
    picker = "".join(_PICKER.findall(" ".join(words)))
    return [] if re.search(r"\| *(?:keys|length|grep|wc)", picker) else _FIELD.findall(picker)
