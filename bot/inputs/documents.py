"""Splits messages and files into documents: lines, resources and remarks. Secrets go first."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Literal

from checks.sources.config.openers import MAX_PASTED_CHARS, may_hold_config
from checks.sources.output.find import MAX_CHARS, may_hold_output
from classifiers.text.clean import tidy, with_line_feeds
from classifiers.text.lines import Lines, stripped_end
from classifiers.text.paste import Paste, shortened
from classifiers.text.redact import scrub
from classifiers.text.tone import is_prose, reports_trouble
from kb.errors import NodefailError
from kb.finding import Evidence

if TYPE_CHECKING:
    from checks.sources.pasted import Resources

MAX_TEXT_BYTES = 50_000_000
MAX_OUTPUT_CHARS = 15_000_000  # of all inputs. Parsed, they take five times their size
_LONGEST_REMARK = 2000
_HEAD_CHARS = 500  # of a line, among which is its time


@dataclass(frozen=True)
class Input:
    """A message or a file."""

    name: str  # empty for the text of a message
    text: str
    is_context: bool = False  # said earlier: it gives facts, but is not what is being asked
    is_screenshot: bool = False  # its ids may be misread
    source: str = ""  # an id of the message or the file, where it can be deleted again


@dataclass(frozen=True)
class Document:
    """One part of an input."""

    kind: Literal["lines", "resources", "remark"]
    input: int
    start: int  # offsets in the paste
    end: int
    resources: "Resources | None" = None


def check_size(size: int, name: str) -> None:
    if size > MAX_TEXT_BYTES:
        limit = MAX_TEXT_BYTES // 1_000_000
        raise NodefailError(f"{name}: over the limit of {limit} MB; send the part around the error")


class Documents:
    """Those of one question. They make one paste, so that their facts add up."""

    def __init__(self, inputs: Sequence[Input], name: str) -> None:
        self.inputs = [each for each in inputs if each.text and not each.text.isspace()]
        check_size(sum(len(each.text) + 2 for each in self.inputs) - 2, name)
        self._is_alone = len(self.inputs) == 1 and self.inputs[0].name in ("", name)
        self.all: list[Document] = []
        self._objects = 0  # of Kubernetes, on which one limit holds for all inputs
        self._output_chars = 0
        self.secrets: tuple[str, ...] = ()
        self._for_parsing: list[str] = []
        self._first_lines, self._starts = [1], [0]
        self._typed_lines: dict[int, Lines] = {}
        self.paste = Paste(
            "\n\n".join(map(self._read, self.inputs)),
            self._typed_head,
            self._starts[:-1] or [0],
            [(d.start, d.end) for d in self.all if d.resources],
        )

    def _read(self, origin: Input) -> str:
        """Keeps no copy of a large text."""
        is_parsed = len(origin.text) <= min(MAX_CHARS, MAX_OUTPUT_CHARS - self._output_chars)
        scrubbed = scrub(origin.text, is_parsed)
        text, start = scrubbed.text, self._starts[-1]
        found = _resources_in(scrubbed.with_escapes, self._objects) if is_parsed else []
        parts = [*_split(text, found, len(self._for_parsing), start)]
        self.all += parts
        self._objects += sum(resources.size for _, resources in found)
        self._output_chars += sum(each.end - each.start for each in parts if each.resources)
        self.secrets = tuple(dict.fromkeys((*self.secrets, *scrubbed.secrets)))
        may_be_config = start + len(text) <= MAX_PASTED_CHARS
        self._for_parsing.append(scrubbed.with_escapes if may_be_config else "")
        self._first_lines.append(self._first_lines[-1] + text.count("\n") + 2)
        self._starts.append(start + len(text) + 2)
        return text

    def _typed_head(self, line: int) -> str:
        if (number := self._input_at(line + 1)) < 0:
            return ""
        if number not in self._typed_lines:
            self._typed_lines[number] = Lines(with_line_feeds(self.inputs[number].text))
        head = self._typed_lines[number].head(line + 1 - self._first_lines[number], _HEAD_CHARS)
        return head if head.isprintable() else tidy(head)

    @cached_property
    def words(self) -> Paste:
        """All but the resources: what is said about them."""
        return Paste("\n".join(self.paste.text[a:b] for a, b in shortened(self.paste.free_text())))

    @property
    def has_complaint(self) -> bool:
        """Whether a remark reports trouble."""
        remarks = (self.paste.text[d.start : d.end] for d in self.all if d.kind == "remark")
        return any(map(reports_trouble, remarks))

    @property
    def may_hold_config(self) -> bool:
        return may_hold_config(self.paste.text)

    def for_parsing(self, number: int) -> str:
        """An input, masked, with its lines and its escapes."""
        return self._for_parsing[number]

    def position_of(self, number: int, line: int) -> int:
        """In the paste, of a line of an input, counting from 0."""
        return self.paste.position(
            self.paste.typed_line_start(self._first_lines[number] - 1 + line)
        )

    def input_of(self, evidence: Evidence) -> int:
        return self._input_at(evidence.line)

    def _input_at(self, line: int) -> int:
        return min(bisect_right(self._first_lines, line), len(self.inputs)) - 1

    def located(self, evidence: Evidence) -> Evidence:
        """A line of the paste as a line of its own message or file."""
        number = self.input_of(evidence)
        origin = self.inputs[number]
        label = f"{origin.name}: " if origin.name and not self._is_alone else ""
        line = evidence.line - self._first_lines[number] + 1
        return Evidence(line, label + evidence.text, origin.source, origin.name * bool(label))

    def sources(self, quoted: Sequence[Evidence], values: set[str]) -> tuple[str, ...]:
        """Those that gave a resource, one of these located lines, or one of these values."""
        used = {line.source for line in quoted}
        used |= {self.inputs[document.input].source for document in self.all if document.resources}
        text, spans = self.paste.text, pairwise(self._starts)
        return tuple(
            origin.source
            for origin, (start, end) in zip(self.inputs, spans, strict=True)
            if origin.source
            and (
                origin.source in used
                or any(text.find(value, start, end) >= 0 for value in values)
                or (end - start <= MAX_PASTED_CHARS and may_hold_config(text[start:end]))
            )
        )


def _resources_in(text: str, objects: int) -> list[tuple[range, "Resources"]]:
    if not may_hold_output(text):
        return []
    # Imported here: the model and its sources would add a third to the time of a plain error.
    from checks.sources.pasted import find_resources

    return list(find_resources(text, objects))


def _split(
    text: str, found: list[tuple[range, "Resources"]], number: int, base: int
) -> Iterator[Document]:
    done = 0

    def is_remark(start: int, end: int) -> bool:
        return end - start < _LONGEST_REMARK and is_prose(text[start:end])

    def free(end: int) -> Iterator[Document]:
        """Someone's own words stand on the first or the last line, or are all of it."""
        first = text.find("\n", done, end) + 1 or done
        last = text.rfind("\n", done, stripped_end(text, done, end)) + 1 or done
        cuts = (done, end) if is_remark(done, end) else (done, first, last, end)
        parts = [(a, b) for a, b in pairwise(cuts) if a < b]
        for is_said, alike in groupby(parts, key=lambda part: is_remark(*part)):
            run = list(alike)
            yield Document(
                "remark" if is_said else "lines", number, base + run[0][0], base + run[-1][1]
            )

    index = Lines(text if found else "")
    for lines, resources in found:
        start, end = index.start(lines.start), index.start(lines.stop)
        yield from free(start)
        yield Document("resources", number, base + start, base + end, resources)
        done = end
    yield from free(len(text))
