"""Gathers what a question is about, from its thread and its files, and diagnoses it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.child_process import run_in_child
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.report import Report
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job
from bot.home import open_catalogue
from bot.inputs.documents import MAX_TEXT_BYTES, Input
from bot.inputs.files import read_inputs
from bot.inputs.screenshots import is_image
from bot.slack.api import Json, SlackRefusedError, SlackUnavailableError
from bot.slack.inbound.files import download
from bot.slack.inbound.messages import count_tables, is_ours, message_files, message_text
from bot.slack.requests import File, Question
from bot.slack.services import Services, SlowWorkError
from kb.errors import NodefailError
from kb.rule import Rule

COMMAND = "command"  # the source of what was typed after the slash; a message's is its ts
MAX_THREAD_MESSAGES = 100  # the first, and the latest
MAX_FILES = 10
QUICK_CHARS = 100_000
IN_PROCESS_CHARS = 1_000_000
FILE_PATIENCE_SECONDS = 30  # then the rest of the question is answered without the file


@dataclass(frozen=True)
class Asked:
    question: Question
    report: Report
    notes: tuple[str, ...]  # what could not be read, and why
    inputs: tuple[Input, ...]
    typed: Report  # of all but the screenshots, whose names and ids may be misread


@dataclass
class _Gathered:
    inputs: list[Input] = field(default_factory=list)
    files: list[tuple[File, str, bool]] = field(default_factory=list)  # its message, is it context
    secrets: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)  # the sources of the files that notes name


def read_question(
    services: Services, job: Job, question: Question, earlier: Sequence[Diagnosis]
) -> Asked:
    found = _Gathered()
    if question.is_in_thread and not question.unasked:
        question = _read_thread(services, question, earlier, found)
    asked = _read(services, job, question, found)
    if question.may_lack_files and not question.is_in_thread and not asked.report.answers:
        # Its other event would bring them, but by then we would have said that we see nothing.
        with suppress(SlackRefusedError, SlackUnavailableError):
            first = next(services.slack.thread(question.place.channel, question.ts), None)
            question = _as_slack_has_it(question, first)
        if question != asked.question:
            asked = _read(services, job, question, _Gathered())
    return asked


def _read(services: Services, job: Job, question: Question, found: _Gathered) -> Asked:
    source = question.ts or COMMAND
    found.files += [(file, source, False) for file in question.files]
    if found.files and job.lane == "quick":
        raise SlowWorkError
    _read_files(services, job, found)
    found.inputs.append(Input("", question.text, source=source))
    inputs = [each for each in found.inputs if each.text.strip()]
    report = _diagnose(services, job, inputs)
    typed = report
    if report.from_screenshot:
        typed = _diagnose(services, job, [d for d in inputs if not d.is_screenshot])
    secrets = tuple(dict.fromkeys([*question.secrets, *found.secrets, *report.secrets]))
    report = replace(report, secrets=secrets, sources=(*(report.sources or ()), *found.named))
    return Asked(question, report, tuple(found.notes), tuple(inputs), typed)


def _read_thread(
    services: Services, question: Question, earlier: Sequence[Diagnosis], found: _Gathered
) -> Question:
    place, me = question.place, services.slack.identity
    try:
        # Each page may start with the thread's first message again.
        by_ts = {m["ts"]: m for m in services.slack.thread(place.channel, place.thread_ts)}
    except SlackRefusedError as error:
        found.notes.append(f"I could not read the messages above ({error.code})")
        return question
    above = [
        message
        for ts, message in sorted(by_ts.items(), key=lambda each: float(each[0]))
        if float(ts) < float(question.ts or 0)
        and not is_ours(message, me)
        and message.get("subtype") != "tombstone"
    ]
    if len(above) > MAX_THREAD_MESSAGES:
        found.notes.append(f"I read the first message and the last {MAX_THREAD_MESSAGES - 1}")
        del above[1 : 1 - MAX_THREAD_MESSAGES]
    if earlier and earlier[0].report.input == COMMAND:
        found.inputs.append(_command_text(earlier[0].report))
    for message in above:
        text = message_text(message)
        found.inputs.append(Input("", text.text, is_context=True, source=message["ts"]))
        found.secrets += text.secrets
        found.files += [(file, message["ts"], True) for file in message_files(message)]
    return _as_slack_has_it(question, by_ts.get(question.ts))


def _as_slack_has_it(question: Question, message: Json | None) -> Question:
    if not message or not question.may_lack_files:
        return question
    text, files = message_text(message), message_files(message) or question.files
    tables = {"text": text.text, "secrets": text.secrets} if count_tables(message) else {}
    return question.model_copy(update={"files": files, **tables})


def _command_text(report: Report) -> Input:
    """A slash command leaves no message to read back, so its thread starts from what was kept."""
    lines = [*(e for finding in report.answers for e in finding.evidence), *report.unexplained]
    lines += [line for omitted in report.omitted for line in omitted.evidence]
    facts = [f"{name}: {value}" for name, value in report.facts.items()]
    text = "\n".join([*(line.text for line in lines), *facts])
    return Input("", text, is_context=True, source=COMMAND)


def _read_files(services: Services, job: Job, found: _Gathered) -> None:
    files = list({each[0].id or each[0].url: each for each in found.files}.values())
    if len(files) > MAX_FILES:
        found.notes.append(f"I read only the last {MAX_FILES} files")
    room = MAX_TEXT_BYTES - sum(len(each.text) + 2 for each in found.inputs)
    read: list[Input] = []
    for file, ts, is_context in reversed(files[-MAX_FILES:]):  # the latest get room first
        found.named.append(source := f"{ts}/{file.id}")
        try:
            inputs = _read_file(download(services.slack, file), file.name)
        except NodefailError as error:
            found.notes.append(str(error))
            continue
        except SlackUnavailableError as error:
            since = float(job.progress.setdefault("file failed at", str(time.time())))
            if error.retry_after or time.time() - since < FILE_PATIENCE_SECONDS:
                raise
            found.notes.append(f"{file.name}: Slack did not hand it over; mention me to try again")
            continue
        if (size := sum(len(each.text) + 2 for each in inputs)) > room:
            found.notes.append(f"{file.name}: left out, as the files together are over the limit")
            continue
        room -= size
        found.named.pop()
        read[:0] = [replace(each, is_context=is_context, source=source) for each in inputs]
    found.inputs += read


def _read_file(data: bytes, name: str) -> list[Input]:
    # A decoded image can take hundreds of megabytes.
    return run_in_child(read_inputs, data, name) if is_image(data) else read_inputs(data, name)


def _diagnose(services: Services, job: Job, inputs: Sequence[Input]) -> Report:
    knowledge, size = services.knowledge, sum(len(each.text) for each in inputs)
    if job.lane == "slow":
        knowledge.catch_up()
    elif size > QUICK_CHARS or not knowledge.is_current_for(" ".join(d.text for d in inputs)):
        raise SlowWorkError
    name = inputs[0].name if len(inputs) == 1 else ""
    if size > IN_PROCESS_CHARS:
        return run_in_child(_diagnose_afresh, inputs, knowledge.edition.taught, name)
    return diagnose(inputs, knowledge.edition.catalogue, name)


def _diagnose_afresh(inputs: Sequence[Input], taught: Sequence[Rule], name: str) -> Report:
    return diagnose(inputs, open_catalogue(taught), name)
