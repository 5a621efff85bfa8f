"""The arguments of bootstrap.sh. It takes any word that it does not know for a cluster's name."""

import re
from collections.abc import Iterator

from checks.judge.boot.faults import (
    fatal,
    fault,
)
from checks.judge.boot.reading.shell import OPTIONS, BootstrapCall, calls_in
from checks.judge.boot.reading.text import (
    is_plain,
    own_user_data,
    quoted,
    whole_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok
from checks.judge.spelling import nearest
from checks.model.aws.pools import Pool
from checks.model.snapshot import Snapshot
from checks.model.symbols import has_unknown_lines, is_literal
from kb.data import table

_CHOICES = {
    "--ip-family": ("ipv4", "ipv6"),
    "--container-runtime": ("containerd", "dockerd", "nvidia-container-runtime"),
    "--local-disks": ("mount", "raid0", "raid10"),
    "--use-max-pods": ("true", "false"),
}
_EXTRA = "--kubelet-extra-args"
# A call that is cut off before just these asks EKS for them, and the node joins.
_ASKED_OF_EKS = re.compile(r"--b64-cluster-ca \S+ --apiserver-endpoint \S+\s*")


@check("bootstrap-arguments", each_own_boot, "bootstrap-arguments-broken")
def bootstrap_arguments(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (calls := calls_in(whole_user_data(s, pool))):
        return None
    for at, problem in (each for call in calls for each in (*_quoting(call), *_words(call))):
        detail = f"The bootstrap.sh call of {pool} {problem}."
        return fatal(pool, detail, at=at)
    return ok(f"bootstrap.sh takes the arguments of {pool}.")


def _quoting(call: BootstrapCall) -> Iterator[tuple[str, str]]:
    following = re.split("[ =]", call.next_line)[0]
    if call.stop in ("'", '"'):
        yield "bootstrap.sh", f"opens a quote ({call.stop}) that is never closed"
    is_cut = following in OPTIONS or _is_kubelet_flag(following)
    if call.stop in ("\n", "#") and is_cut and not _ASKED_OF_EKS.fullmatch(call.next_line):
        said = "as the line before does not end in a backslash"
        yield following, f"ends before `{following}`, {said}; the rest runs as another command"
    if re.search(r"(?<!\\)\n", call.options.get(_EXTRA, "")):
        yield _EXTRA, f"has a line break within the quotes of `{_EXTRA}`"
    if call.stop == "<" and "eviction" in "".join(call.words[-2:]):
        yield "eviction", "has an eviction threshold outside quotes, where `<` redirects"
    if call.unexpanded and _EXTRA in call.options:
        what = "a command's output" if call.unexpanded == "_" else f"`${call.unexpanded}`"
        yield _EXTRA, f"has {what} in single quotes, where the shell does not expand it"


def _words(call: BootstrapCall) -> Iterator[tuple[str, str]]:
    others = call.others
    for name, value in zip(call.words, (*call.words[1:], None), strict=False):
        if name in OPTIONS and (value is None or value in OPTIONS):
            yield name, f"gives `{name}` no value"
        elif name in _CHOICES and value and is_plain(value) and value.lower() not in _CHOICES[name]:
            yield name, f"gives `{name}` {quoted(value)}, not {' or '.join(_CHOICES[name][:3])}"
    for word in (each for each in others if each.startswith("--") and each != "--help"):
        name = word.partition("=")[0]
        if name in OPTIONS:
            yield name, f"joins `{name}` to its value with `=`; the script needs a space there"
        elif _is_kubelet_flag(name):
            yield name, f"has the kubelet's `{name[:60]}` outside the quotes of `{_EXTRA}`"
        elif is_literal(name) and (meant := nearest(name, OPTIONS)):
            yield name, f"has the unknown option {quoted(name)}; write `{meant}`"
        elif word == others[0]:
            yield name, f"has the unknown option {quoted(name)} in place of the cluster's name"
    if not any(others[:1]) and all(map(is_literal, call.words)):
        yield "bootstrap.sh", "lacks the cluster name, which is its first argument"


def _is_kubelet_flag(word: str) -> bool:
    return word.startswith("--") and word[2:] in table("kubelet_options")


@check("ipv6-bootstrap", each_own_boot, "bootstrap-ipv6-arguments-missing")
def ipv6_bootstrap(s: Snapshot, pool: Pool) -> Outcome | None:
    text = own_user_data(s, pool)
    # Given the endpoint and the CA, bootstrap.sh does not ask EKS about the cluster.
    if "--b64-cluster-ca" not in text or "--apiserver-endpoint" not in text:
        return None
    is_whole = all(call.is_whole for call in calls_in(text)) and not has_unknown_lines(text)
    sure = pool.is_planned and is_whole
    has_range = re.search(r"(?i)service.ipv6.cidr|dns.cluster.ip", text)
    if re.search(r"(?i)--ip-family\W+ipv6", text) and not has_range:
        detail = f"The user data of {pool} passes --ip-family ipv6 without --service-ipv6-cidr."
    elif s.is_ipv6 and not re.search(r"(?i)ip.family|service.ipv6.cidr", text):
        detail = f"The cluster is IPv6, and the user data of {pool} passes no --ip-family."
    else:
        return None
    return fault(pool, detail, sure=sure, at="bootstrap.sh")
