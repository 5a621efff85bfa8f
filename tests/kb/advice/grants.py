"""Finds advice that opens a port to everyone, or grants admin rights."""

import re
from textwrap import shorten

from kb.wording.variants import readings

_EVERYONE = re.compile(r"0\.0\.0\.0/0|(?<![\w:])::/0")
_INBOUND = re.compile(r"ingress|inbound|public.?access.?cidrs|from `?(?:0\.0\.0\.0|::)/0", re.I)
_OPENS = re.compile(r"\b(?:open|allow)\b", re.I)
_OUTBOUND = re.compile(r"egress|outbound|rout(?:e|ing)|network.acl|NACL", re.I)
_ADMIN = re.compile(
    r"AdministratorAccess|IAMFullAccess|PowerUserAccess|ClusterAdminPolicy|system:masters"
    r"|cluster-admin|\badmin(?:istrator)? (?:rights|access|permissions)|\biam:\*"
    r"|Action\"? ?[:=] ?\[?\"\*\""
)
_GRANTS = re.compile(r"\b(?:attach|grant|give|add|allow|associate|bind|map|create|put)\b", re.I)
_CLUSTER_ADMIN = re.compile(r"ClusterAdminPolicy|cluster-admin|admin(?:istrator)? access")
_FOR_A_PERSON = re.compile(r"\badmin(?:istrator)?s?\b|\byour(?:self| own)\b|creator", re.I)
_WARNS = re.compile(
    r"\b(?:not|never|don't|no need|avoid|rather than|instead of|remove|revoke|drop|narrow|replace"
    r"|refus\w+|reject\w*|without)\b",
    re.I,
)


def _opens_ingress(sentence):
    is_inbound = _INBOUND.search(sentence) or _OPENS.search(sentence)
    return _EVERYONE.search(sentence) and is_inbound and not _OUTBOUND.search(sentence)


def _grants_admin(sentence):
    if _CLUSTER_ADMIN.search(sentence) and _FOR_A_PERSON.search(_ADMIN.sub("", sentence)):
        return False
    return _ADMIN.search(sentence) and _GRANTS.search(sentence)


def wide_grants(text):
    for sentence in re.split(r"(?<=[.;]) |\n(?=\S)", text):
        if not _WARNS.search(sentence):
            if _opens_ingress(sentence):
                yield f"opens ingress to everyone: {shorten(sentence, 160)}"
            if _grants_admin(sentence):
                yield f"grants admin, without saying that it is for an administrator: {shorten(sentence, 160)}"


def unsafe_grants(rule):
    for r in readings(rule):
        for text in (*r.fix.values(), *r.command.values(), *r.before_apply.values()):
            yield from wide_grants(text)
        yield from wide_grants(f"{r.meanwhile}\n{r.prevent}")
