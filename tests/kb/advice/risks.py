"""Finds the steps that destroy or disturb something that runs or holds data."""

import re

from kb.wording.template import fill_command
from kb.wording.variants import readings
from tests.kb.advice.effects import destroys
from tests.kb.advice.shell import commands, quoted_commands

# What is hurt by going away. "Remove" and "replace" are also said of lines in a config.
_RUNS = (
    r"nodes?|(?:node ?|instance |scaling )groups?|instances?|machines?|pods?|\w*clusters?|stacks?"
    r"|volumes?|PVC?s?|(?:node ?)?claims?|(?:node)?pools?|namespaces?|load balancers?|VPCs?"
    r"|NAT gateways?|daemon ?sets?|deployments?|stateful ?sets?|CRDs?|finalizers?|releases?"
    r"|control plane|workloads?|add-ons?|old ones?"
)
_IS_REBUILT = rf"{_RUNS}|(?<!log )groups?|disks?|access entry|subnets?"
_IS_CONFIG = (
    r"lines?|(?<!KMS )keys?|fields?|arguments?|blocks?|settings?|flags?|options?|values?|labels?"
    r"|tags?|annotations?|taints?|tolerations?|selectors?|sections?|variables?|inputs?|attributes?"
    r"|requirements?|overrides?|comments?|characters?|spaces?|prefix|propert(?:y|ies)|ARNs?|CODE"
)
_ALWAYS = r"drain|evict|reboot|terminate|destroy|uninstall|wipe|recycle|force-(?:unlock|delete)"
_HURTS = {
    **dict.fromkeys(("remove", "drop", "strip"), _RUNS),
    **dict.fromkeys(("replace", "recreate", "re-create", "rebuild"), _IS_REBUILT),
    **dict.fromkeys(("roll", "rotate", "cycle"), rf"{_RUNS}|groups?"),
    "clear": "finalizers?",
}

# An order opens a sentence or a clause: "EKS deletes" and "pods that block a drain" are none.
_OPENS_ORDER = r"^|[.:;,!?] |\(|\b(?:and|or|then|so|first|otherwise|else|also|can|must|have to) "
_ENDS_OBJECT = (
    r"and|or|so|that|which|whose|with|without|from|in|on|of|to|for|at|by|if|when|once|after|before"
    r"|then|first|again|as|until|only|too|afterwards|yourself|left|still|you|now|instead|one at"
)
_STEP = re.compile(
    rf"(?:{_OPENS_ORDER})(?=([a-z-]+)((?: that)?(?: (?!(?:{_ENDS_OBJECT})\b)[\w'/-]+){{0,6}}))",
    re.I | re.M,
)
_OTHER_STEPS = re.compile(
    r"\b(?:take|remove|drop)\b[^.;]* (?:out of|from) (?:the |\w+'s )?state\b"
    r"|\b(?:start|run) an instance refresh|\b(?:re)?run (?:the )?(?:delete|destroy|drain)\b"
    r"|\b(?:nodes|instances) are replaced|, deleting \w+|\bto (?:roll|replace) (?:\w+ )?nodes",
    re.I,
)
_WARNING = re.compile(r"\b(?:do not|don't|never|no need to|rather than|instead of)\b[^.:;]*", re.I)


def _ends_in(nouns, phrase):
    return bool(re.search(rf"\b(?:{nouns})$", phrase, re.I))


def _is_risky(verb, thing, before):
    if re.fullmatch(_ALWAYS, verb):
        return True
    if verb == "delete":
        return not _ends_in(_IS_CONFIG, thing)
    if verb not in _HURTS or "back" in thing.split():
        return False
    if thing in ("it", "them") and _HURTS[verb] != _RUNS:
        thing = "".join(re.findall(rf"\b(?:{_IS_REBUILT}|{_IS_CONFIG})\b", before, re.I)[-1:])
    return _ends_in(_HURTS[verb], thing)


def _risky_orders(text):
    for step in _STEP.finditer(text):
        thing = re.sub(r"(?<=[a-z]) (?:CODE|NAME)$", "", step[2].strip())
        if _is_risky(step[1].lower(), "CODE" if thing == "the" else thing, text[: step.end()]):
            yield step[1] + step[2]


def risky_commands(found):
    return [str(command) for command in found if destroys(command)]


def risky_steps(prose):
    # A full stop in code must not end a warning.
    prose = _WARNING.sub("", re.sub(r"`[^`]*`", lambda code: code[0].replace(".", "_"), prose))
    text = re.sub(r"`[^`]*`", "CODE", fill_command(prose, lambda _: "NAME"))
    in_words = [*_risky_orders(text), *_OTHER_STEPS.findall(text)]
    return risky_commands(quoted_commands(prose)) + in_words


def missing_risks(rule):
    for reading in readings(rule):
        steps = [step for fix in reading.fix.values() for step in risky_steps(fix)]
        steps += [s for code in reading.command.values() for s in risky_commands(commands(code))]
        if steps and not reading.risk:
            yield f"needs a risk for: {'; '.join(dict.fromkeys(steps))}"
