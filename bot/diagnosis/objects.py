"""Which Kubernetes objects a message is about, when it was matched as text and by no judge."""

import re
from collections.abc import Sequence

from bot.diagnosis.judged import Explained
from bot.inputs.documents import Documents
from kb.observation import Observation

_REFERENCE = re.compile(r"""\b(?:pod|node|nodeclaim|nodepool)s?(?:/"?| ")([a-z0-9][a-z0-9.-]*\w)""")
_COMMAND = re.compile(r"(?m)^(?:[$#%>❯➜] +(.+)|(kubectl .+))\n")
_REACH = 5000  # from a command to its output's line
_MOST = 2  # among more, naming any would be a guess


def objects_meant(
    observation: Observation, documents: Documents, explained: Sequence[Explained]
) -> tuple[str, ...]:
    """The one whose text holds it, those that its line or command names, or those in trouble."""
    if observation.subject or not observation.span:
        return ()
    paste = documents.paste
    at = paste.offset(observation.span[0])
    outputs = [(d, d.resources.names) for d in documents.all if d.resources and d.resources.names]
    line = "".join(each.text for each in observation.evidence[:1])
    for document, names in outputs:
        if document.start <= at < document.end:
            own = names[:1] if len(names) == 1 else [name for name in names if name in line.split()]
            if own:
                return (own[0],)
    words = _last_command(paste.text[max(at - _REACH, 0) : at])
    if (outputs or words) and (named := _REFERENCE.findall(line)):
        return tuple(dict.fromkeys(named))[:_MOST]
    if asked := _asked_for(words):
        return (asked,)
    if not outputs:
        return ()
    judged = (each.judgement for each in explained if not each.judgement.is_quiet)
    troubled = {each.subject[:1]: None for each in judged if each.result.status != "pass"}
    shown = [name for subject in troubled for name in subject]
    shown = shown or [*dict.fromkeys(name for _, names in outputs for name in names)]
    return tuple(shown) if len(shown) <= _MOST else ()


def _last_command(before: str) -> tuple[str, ...]:
    """Its words, if it is kubectl's."""
    words = tuple("".join(*_COMMAND.findall(before)[-1:] or [""]).split())
    return words if words[:1] in (("kubectl",), ("k",)) else ()


def _asked_for(words: tuple[str, ...]) -> str:
    if {"logs", "describe", "drain"}.isdisjoint(words):
        return ""
    from checks.sources.kubernetes.kubectl.command import read_command  # slow to import

    name = read_command(words).name
    return name if re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name) else ""
