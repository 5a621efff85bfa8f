"""What a person's words, or a paste, ask to have checked."""

import re
from dataclasses import dataclass, replace

from bot.diagnosis.report import Report
from checks.model.target import Target, parse_target
from classifiers.text.clean import clean
from kb.errors import NodefailError

_INSTANCE = re.compile(r"\bi-[0-9a-f]{8,17}\b")
_MOST_SUSPECTS = 20
_LONGEST_REQUEST = 600
_OPTIONS = {
    "--nodegroup": "nodegroup",
    "--nodepool": "nodepool",
    "--region": "region",
    "--account": "alias",
}
_FILLERS = ("please", "the", "my", "our", "cluster", "this", "that", "it", "again", "now")


@dataclass(frozen=True)
class CheckRequest:
    """A short message that may ask for a live check."""

    target: Target | None  # None for a bare `check`
    is_certain: bool  # false for a lone word, which may be an error's name or small talk
    problem: str = ""  # with its options


def read_check_request(text: str) -> CheckRequest | None:
    """`NAME`, an ARN, an instance, a node, or `check` with one of them; each may have options."""
    if len(text) > _LONGEST_REQUEST or "\n" in text.strip():
        return None
    words = clean(text).replace("`", " ").replace("=", " ").rstrip(" ?!.").split()
    split = next((n for n, word in enumerate(words) if word.startswith("--")), len(words))
    words, options = words[:split], words[split:]
    first = next((word for word in map(str.lower, words[:2]) if word != "please"), "")
    if is_explicit := first == "check":
        words = [word for word in words if word.lower() not in ("check", *_FILLERS)]
        if not words and not options:
            return CheckRequest(None, is_certain=True)
    target = parse_target(words[0]) if len(words) == 1 else None
    if not target:
        return None
    names, values = options[::2], options[1::2]
    if len(names) != len(values) or not _OPTIONS.keys() >= set(names):
        problem = f"`check` takes {', '.join(f'`{name} NAME`' for name in _OPTIONS)}"
        return CheckRequest(target, True, problem) if is_explicit else None
    chosen: dict[str, str] = dict(zip(map(_OPTIONS.__getitem__, names), values, strict=True))
    is_certain = is_explicit or bool(options or not target.name or target.account_id)
    return CheckRequest(replace(target, **chosen), is_certain)  # type: ignore[arg-type]


def target_named(word: str, region: str, nodegroup: str, nodepool: str) -> Target:
    """From the arguments of a command or a tool. Any but the first may be empty."""
    if not (wanted := parse_target(word)):
        raise NodefailError(f"{word[:100]!r} is not a cluster's name or ARN, or an instance id")
    if region and wanted.region not in ("", region):
        raise NodefailError(f"the target is in {wanted.region}, but the region given is {region}")
    region, nodegroup = region or wanted.region, nodegroup or wanted.nodegroup
    return replace(wanted, region=region, nodegroup=nodegroup, nodepool=nodepool)


def target_of(report: Report) -> Target | None:
    """The cluster that a paste names, or else an instance that its findings blame."""
    target = parse_target(report.facts.get("cluster") or next(iter(_suspects(report)), ""))
    return target and narrowed(target, report)


def narrowed(target: Target, report: Report) -> Target:
    """With the region, pool and failing instances of a paste, unless that is of another cluster."""
    facts = report.facts
    if target.name and facts.get("cluster", target.name) != target.name:
        return target
    has_pool = target.nodegroup or target.nodepool
    return replace(
        target,
        region=target.region or facts.get("region", ""),
        nodegroup=target.nodegroup if has_pool else facts.get("nodegroup", ""),
        nodepool=target.nodepool if has_pool else facts.get("nodepool", ""),
        suspects=_suspects(report),
    )


def _suspects(report: Report) -> tuple[str, ...]:
    lines = [e for finding in report.answers for e in finding.evidence] + [*report.unexplained]
    found = dict.fromkeys(instance for line in lines for instance in _INSTANCE.findall(line.text))
    return tuple(found)[:_MOST_SUSPECTS]
