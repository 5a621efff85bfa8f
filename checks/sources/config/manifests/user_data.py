"""User data on its own. Its name and its comments are all that say what it is for."""

import posixpath
import re
from textwrap import dedent

from checks.model.config import Config, Declared
from checks.model.gap import known
from checks.model.settings import Place, Settings
from checks.model.symbols import UNKNOWN
from checks.sources.aws.mappers.launches import user_data
from checks.sources.config.placeholders import IN_USER_DATA

USER_DATA = "user_data"  # the type of what is declared
_LONGEST = 200_000
_BASE64 = re.compile(r"[A-Za-z0-9+/=\s]{24,}")
_FORMS = {
    "AL2023": r"""^[ \t{]*["']?apiVersion["']?: *["']?node\.eks\.|Type: *application/node\.eks""",
    "Bottlerocket": r"^[ \t]*\[?settings\.(?:kubernetes|host-containers|bootstrap-co)"
    r"""|^[ \t]*"?cluster-certificate"? *=""",
    "Windows": r"Start-EKSBootstrap|EKSBootstrapScript",
    "": r"^[ \t-]*(?:sudo (?:-E )?)?(?:(?:/bin/)?(?:ba)?sh )?/etc/eks/bootstrap\.sh(?:\s|$)",
}
_OPENING = re.compile(
    r"(?:[ \t]*(?:#(?!!|cloud-config).*|---)?\n)*[ \t]*(?:#!|#cloud-config"
    r"|MIME-Version:|Content-Type:"
    r"""|<powershell>|\[[\w.\"-]+\]|settings\.|\{?\s*"?(?:apiVersion|kind)"?:|/etc/eks/|set -)""",
    re.I,
)
# What writes user data, or builds an image, holds the same words.
_OF_SOMETHING_ELSE = re.compile(
    r"(?m)\b(?:eksctl (?:create|delete)|terraform (?:apply|init)|kubectl (?:apply|create)"
    r"|create-(?:launch-template|nodegroup|cluster|stack)|run-instances|helm (?:install|upgrade))"
    r"|^(?:FROM \S+|```|\[package\]|\[tasks\.|\[metadata\.)"
    r"|\A(?:.*\n){0,5}kind: (?!(?i:nodeconfig))|^[ \t]+(?i:user_?data):"
    r"|^ +hybrid:|^\[settings\.ecs|<<.{0,80}(?i:user.?data.{0,80}\n(?:MIME|#!|Content-|\[settings))"
    r"|(?i:user.?data).{0,80}<<.{0,80}\n(?:MIME|#!|Content-|\[settings)"
)
_NAMED_SO = re.compile(r"(?i)user.?data")
_OF_A_FILE = re.compile(r"(?i)user.?data|\.(?:sh|toml|ya?ml|mime|ps1|cfg|\w*tpl|b64)$")
_PROSE = re.compile(r"(?m)^(?:[A-Z]|\d{4}-|[a-z]+ [a-z]+ [a-z])")
_FAMILIES = {
    "AL2023": r"al-?2023|amazon.?linux.?2023",
    "AL2": r"al2|amazon.?linux.?2",
    "Bottlerocket": "bottlerocket",
    "Ubuntu": "ubuntu",
    "Windows": "windows",
}
_HEDGE = re.compile(
    r"(?i)\b(?:not|never|later|todo|migrat\w*|instead|unlike|until|before|was|if|or|see|except"
    r"|above|below|from|older|newer)\b|n't|https?:|\+"
)
_VERSION = re.compile(
    r"(?i)(?:kubernetes|k8s|eks|kubelet|cluster|node)\b[\w ,:(-]{0,24}?\bv?(1\.[1-4]\d)\b"
)
_NO_AMI = re.compile(r"(?i)\b(?:no|without)(?: an?)? (?:custom |own )?(?:ami|image)")
_OWN_AMI = re.compile(r"(?i)self.managed|(?:custom|own|golden) ami")


def read_user_data(text: str, file: str) -> Config | None:
    if len(text) > _LONGEST:
        return None
    is_encoded = bool(_BASE64.fullmatch(text))
    plain = known(user_data(text), "") if is_encoded else text
    inner = known(user_data(plain), "") if is_encoded and _BASE64.fullmatch(plain) else plain
    name = posixpath.basename(file)
    if (family := _form_of(inner.replace("\r\n", "\n"), name)) is None:
        return None
    notes = [name.replace("_", " "), *re.findall(r"(?m)^[ \t]*#(?!!)(.*)", inner)]
    is_whole = is_encoded or _OF_A_FILE.search(name)
    if not is_whole and family == "Bottlerocket" and "\n" not in text.strip():
        return None  # a slash command joins the lines of a paste, which TOML does not survive
    template = _with_symbols(plain if is_whole else _as_excerpt(plain))
    values = {
        "user_data": template,
        "family": _family_named(notes, family) or family,
        "version": _version_named(notes),
        "group": _group_named(" ".join(notes)),
        "is_gzipped": text.lstrip().startswith("H4sI"),
    }
    lines = () if is_encoded else enumerate(template.split("\n"), 1)
    by_line = {str(number): line for number, line in lines}
    written = Settings(by_line, Place(file, 1), {key: Place(file, int(key)) for key in by_line})
    group = name.partition(".")[0] or name
    return Config("", (Declared(USER_DATA, file, Settings(values), group, (written,)),), "", False)


def _form_of(text: str, name: str) -> str | None:
    """The family that it is written for, empty if that may be several. None if it is no node's."""
    code = re.sub(r"(?m)^[ \t]*#.*", "", text)
    forms = [family for family, pattern in _FORMS.items() if re.search(pattern, code, re.M)]
    is_named = _NAMED_SO.search(name)
    if _OF_SOMETHING_ELSE.search(code) or not (_OPENING.match(text) or (is_named and forms)):
        return None
    if not forms:
        is_for_nodes = re.search(r"(?im)^[ \t]*#.*(?:node ?group|bottlerocket|EKS.optimi)", text)
        return "" if is_named and is_for_nodes and "kubectl" not in code else None
    if "" in forms and "application/node.eks.aws" not in code:
        return ""  # a script that serves either family, or writes settings to a file
    return "" if forms[0] == "Bottlerocket" and text.startswith("#!") and "<<" in code else forms[0]


def _as_excerpt(pasted: str) -> str:
    """In a message, a script may lack its start, and words may follow a document."""
    text = dedent(pasted).lstrip("\n")
    if text.startswith(("#!", "#cloud-", "<")) or re.match("(?i)MIME-|Content-", text):
        return text
    if re.search(r"(?m)^[ \t]*(?:sudo )?/etc/eks/", text):
        return f"{UNKNOWN}\n{text}"
    prose = _PROSE.search(text)
    return f"{text[: prose.start()]}{UNKNOWN}" if prose and "Content-Type" not in text else pasted


def _with_symbols(text: str) -> str:
    """It may be a template. A variable that a script sets is the script's own."""
    own = set(re.findall(r"(?m)^[ \t]*(?:export )?(\w+)=", text))
    return IN_USER_DATA.sub(lambda e: e[0] if (e[1] or e["capitals"]) in own else UNKNOWN, text)


def _family_named(notes: list[str], form: str) -> str:
    """Only where the file names one family, and plainly."""
    named = {
        (family, bool(_HEDGE.search(note)))
        for note in notes
        for family, pattern in _FAMILIES.items()
        if re.search(rf"(?i)(?<![a-z0-9])(?:{pattern})(?![a-z0-9])", note)
    }
    families = {family for family, _ in named}
    is_plain = len(families) == 1 and not any(is_hedged for _, is_hedged in named)
    return families.pop() if is_plain else form


def _version_named(notes: list[str]) -> str | None:
    named = {found for note in notes if not _HEDGE.search(note) for found in _VERSION.findall(note)}
    return named.pop() if len(named) == 1 else None


def _group_named(notes: str) -> str:
    """`managed` if EKS chooses the AMI, and `self-managed` if the user data is all there is."""
    is_managed = re.search(r"(?i)(?<![\w-])(?<!self )managed node ?group", notes)
    if is_managed and _NO_AMI.search(notes) and re.search("(?i)launch.template", notes):
        return "managed"
    is_merged = _NO_AMI.search(notes) or re.search("(?i)karpenter|merg|append|module|eksctl", notes)
    return "self-managed" if _OWN_AMI.search(notes) and not is_merged else ""
