"""A message as it was understood."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.conversation.events import Message
from bot.conversation.thread import Ruling
from classifiers.facts.text_facts import TextFacts
from classifiers.remarks.read import read_remarks
from classifiers.remarks.remark import QUESTIONS, Remark
from classifiers.text.paste import Paste
from kb.catalogue import Catalogue
from kb.finding import Finding

SURE = 0.7  # of a remark's act, where to misread it would lose something
_SENTENCE_CHARS = 4000
_JSON_IN_A_SENTENCE = re.compile(r'(?m)^([A-Za-z][^\n"{\[=]{2,300}? )`?(\[? ?\{ ?".*[}\]])`? *$')
_BRIEF_WORDS = 5


@dataclass(frozen=True)
class Heard:
    remarks: tuple[Remark, ...] = ()
    pasted: str = ""
    has_files: bool = False
    rulings: tuple[Ruling, ...] = ()
    disputed: tuple[Finding, ...] = ()  # denied, though data shows them

    @property
    def has_paste(self) -> bool:
        return bool(self.pasted) or self.has_files

    @property
    def questions(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.act in QUESTIONS]

    @property
    def tool(self) -> str:
        return tool_in(self.remarks)

    @property
    def is_small_talk(self) -> bool:
        """Whether it reports nothing, as a greeting or a question about an earlier answer."""
        is_brief = all(len(remark.text.split()) <= _BRIEF_WORDS for remark in self.remarks)
        reports = self.has_paste or self.does("tells", "denies", "tried", "suspects", "asks")
        return bool(self.remarks) and is_brief and not reports

    def does(self, *acts: str) -> bool:
        return any(remark.act in acts for remark in self.remarks)


def hear(message: Message, catalogue: Catalogue) -> Heard:
    if message.is_printed:
        return Heard((), message.text.strip(), bool(message.file_ids))
    said = read_remarks(laid_out(message), catalogue)
    return Heard(said.remarks, said.pasted.strip(), bool(message.file_ids))


def laid_out(message: Message) -> str:
    """With JSON that ends a sentence on a line of its own, where the parsers look for it."""
    text = message.text
    return text if len(text) > _SENTENCE_CHARS else _JSON_IN_A_SENTENCE.sub(r"\1\n\2", text)


def tool_in(remarks: Iterable[Remark]) -> str:
    words = " ".join(remark.text for remark in remarks)
    return TextFacts(Paste(words)).nearest("tool", None) or ""
