"""A rule in full, for every tool and set-up."""

from collections.abc import Iterator, Mapping

from bot.diagnosis.answer import answer, differential
from bot.diagnosis.sections import (
    LOOK_FOR,
    Advice,
    Command,
    Headline,
    Section,
    finding_sections,
)
from kb.catalogue import Catalogue
from kb.format.conditions import Conditions
from kb.format.rule import FixKey, Rule, Variant
from kb.wording.template import fill_command, fill_sentence

_UNKNOWN = dict[str, str]().get


def rule_sections(rule: Rule, catalogue: Catalogue) -> Iterator[Section]:
    causes = differential(rule.causes, _UNKNOWN, catalogue)
    finding = answer(rule, _UNKNOWN, confidence="high", matched_by="", possible_causes=causes)
    _, *advice = finding_sections(finding)
    yield from (Advice("", finding.cause), *advice)
    yield from _texts({"Only where": _in_words(rule.only_for)})
    yield from _texts(_of_tools(rule.fix))
    yield from _commands(_of_tools(rule.command))
    yield from _on_request(rule)
    yield from _texts({question.asked[0]: question.answer for question in rule.questions})
    for variant in rule.variants:
        yield Headline(f"Where {_in_words(variant.when)}")
        yield from _texts({"": variant.cause, "Fix": variant.fix.get("default")})
        yield from _texts({**_of_tools(variant.fix), "Risk": variant.risk})
        yield from _commands({"To do it": variant.command.get("default")})
        yield from _commands({**_of_tools(variant.command), "Confirm": variant.confirm})
        yield from _texts({LOOK_FOR: variant.proof})
        yield from _on_request(variant)


def _on_request(part: Rule | Variant) -> Iterator[Section]:
    return _texts(
        {"Is it safe?": part.safety, "For now": part.meanwhile, "To prevent it": part.prevent}
    )


def _of_tools(texts: Mapping[FixKey, str]) -> dict[str, str]:
    return {f"With {tool}": text for tool, text in texts.items() if tool != "default"}


def _texts(texts: Mapping[str, str | None]) -> Iterator[Section]:
    return (Advice(label, fill_sentence(text, _UNKNOWN)) for label, text in texts.items() if text)


def _commands(texts: Mapping[str, str | None]) -> Iterator[Section]:
    return (Command(label, fill_command(text, _UNKNOWN)) for label, text in texts.items() if text)


def _in_words(conditions: Conditions) -> str:
    def said(option: str | None) -> str:
        return {None: "not given", "*": "given"}.get(option) or str(option).replace("!", "not ", 1)

    return ", and ".join(
        f"{name} is {' or '.join(map(said, options))}" for name, options in conditions.items()
    )
