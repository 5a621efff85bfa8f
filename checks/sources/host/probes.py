"""Tries with `curl`, `nc`, `nslookup`, `dig` and `nvidia-smi`, and how each ended."""

import re
from typing import Literal

from checks.model.host import API_ENDPOINT, Probe
from checks.sources.host.usage import Found

_NO_NAME = r"[Cc]ould(?: not|n't) resolve|Name or service not known|bad address"
# The first that is in the output is the result.
_OF_A_CONNECTION = {
    "unresolved": rf"{_NO_NAME}|Resolving timed out",
    "untrusted": r"SSL certificate problem",
    "answered": r'HTTP/[\d.]+ [2-4]\d\d|"kind": ?"Status"|"gitVersion"|^(?:ok|[2-4]\d\d)$'
    r"|succeeded!|Ncat: Connected to|\) open$|^Unauthorized|^Not Authorized",
    "refused": r"Connection refused",
    "timed out": r"[Tt]imed out|TIMEOUT|Timeout was reached|curl: \(28\)|Trying \S+\n(?:\^C|\Z)",
}
_OF_A_LOOKUP = {
    "resolved": r"^Name:.*\nAddress.*|ANSWER SECTION:\n.*|^\d+(?:\.\d+){3}$",
    "resolver silent": r"no servers could be reached|timed out",
    "resolver failed": r"SERVFAIL",
    "unresolved": r"NXDOMAIN|can't (?:find|resolve)",
}
_OF_A_DRIVER = {
    "absent": r"not found|No such file",
    "not loaded": r"couldn't communicate with the NVIDIA driver",
    "mismatched": r"Driver/library version mismatch",
    "faulty": r"No devices were found|Unable to determine the device handle|ERR!|GPU is lost",
    "answered": r"NVIDIA-SMI \d.*(?:\n[|+].*)*|^GPU \d+: .*",
}
_PROGRAMS = {
    r"nvidia-smi": _OF_A_DRIVER,
    r"curl|wget|nc|ncat": _OF_A_CONNECTION,
    r"nslookup|dig": _OF_A_LOOKUP,
}
_TARGET = re.compile(
    r"(?:https?://|(?<= ))([\w<>*-]+(?:\.[\w<>-]+)+|kubernetes)\.?(?:[: ](\d+)\b)?"
)
_IN_A_REPLY = re.compile(
    r"(?:connect to|resolve host:|Connected to) ([\w.-]*[a-z])\b(?: port (\d+))?"
)
_OF_THE_API = re.compile(r"(?i)[$<]\{?\w*(?:endpoint|api_?server)|/(?:healthz|livez|readyz)\b")
_IP = r"\d+(?:\.\d+){3}"
_ADDRESS = re.compile(rf"(?:Trying|connect to|Connect(?:ed|ion) to \S+) \(?({_IP})")
_IN_A_POD = re.compile(r"\b(?:exec|run) .* -- |^/ #|\b(?:from|in|inside) (?:\w+ ){1,2}pod\b", re.M)
_ELSEWHERE = re.compile(r"(?i)laptop|\bmac(?:book)?\b|my machine|locally|vpn|bastion|runner|\bci\b")


def read(text: str, command: str, lead_in: str) -> Found:
    for program, results in _PROGRAMS.items():
        if not (called := re.search(rf"\b(?:{program})\b", command or text[:200].lower())):
            continue
        matches = ((name, [*re.finditer(each, text, re.M)]) for name, each in results.items())
        result, found = next(((name, own[-1]) for name, own in matches if own), ("", None))
        asked = re.sub(r"(?:--cacert|-o) \S+", "", command[called.end() :].partition("|")[0])
        target = _TARGET.search(asked) or _IN_A_REPLY.search(text)
        name, port = target.groups("") if target else ("", "")
        if results is _OF_A_DRIVER:
            name = program
        elif not name and _OF_THE_API.search(asked):
            name = API_ENDPOINT
        if found and name:
            answers = re.findall(_IP, found[0]) if result == "resolved" else _ADDRESS.findall(text)
            address = next(iter(answers), name if name[0].isdigit() else "")
            yield found.end(), Probe(name, result, port, address, _origin(f"{lead_in}\n{command}"))
        return


def _origin(text: str) -> Literal["node", "pod", "client"]:
    return "pod" if _IN_A_POD.search(text) else "client" if _ELSEWHERE.search(text) else "node"
