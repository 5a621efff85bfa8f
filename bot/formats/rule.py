"""A rule in full, for every tool and set-up."""

from collections.abc import Iterator, Mapping

from rapidfuzz import process

from bot.diagnosis.answer import answer, differential
from bot.diagnosis.layout import finding_sections
from bot.diagnosis.sections import LOOK_FOR, Advice, Command, Headline, Section
from kb.catalogue import Catalogue
from kb.errors import NodefailError
from kb.finding import Finding
from kb.format.conditions import Conditions
from kb.format.rule import FixKey, Rule, Variant
from kb.wording.template import fill_command, fill_sentence

_LONGEST_ID = 200
_UNKNOWN = dict[str, str]().get


def rule_named(rule_id: str, catalogue: Catalogue) -> Rule:
    if rule := catalogue.get(rule_id[:_LONGEST_ID]):
        return rule
    closest = process.extractOne(rule_id[:_LONGEST_ID], catalogue.ids)
    hint = f"; did you mean {closest[0]}?" if closest else ""
    raise NodefailError(f"no rule {rule_id[:_LONGEST_ID]}{hint}")


def general_answer(rule: Rule, catalogue: Catalogue) -> Finding:
    """What it says when nothing is known of the asker."""
    causes = differential(rule.causes, _UNKNOWN, catalogue)
    return answer(rule, _UNKNOWN, confidence="high", matched_by="", possible_causes=causes)


def rule_sections(rule: Rule, catalogue: Catalogue) -> Iterator[Section]:
    finding = general_answer(rule, catalogue)
    _, *advice = finding_sections(finding)
    yield from (Advice("", finding.cause), *advice, *further_sections(rule))


def further_sections(rule: Rule) -> Iterator[Section]:
    """All that its general answer leaves out."""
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
