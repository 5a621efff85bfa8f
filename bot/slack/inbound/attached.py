"""A thread's files, which are downloaded only when the conversation asks for one."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.child_process import run_in_child
from bot.history.inbox import Job
from bot.inputs.documents import MAX_TEXT_BYTES, Input
from bot.inputs.files import read_inputs
from bot.inputs.screenshots import is_image
from bot.slack.api import Slack, SlackUnavailableError
from bot.slack.inbound.files import download
from bot.slack.requests import File
from bot.slack.services import SlowWorkError
from kb.errors import NodefailError

MAX_FILES = 10
FILE_PATIENCE_SECONDS = 30  # then the rest of the question is answered without the file


@dataclass
class Attached:
    slack: Slack
    job: Job
    files: list[tuple[str, File]] = field(default_factory=list)  # each with its message's ts
    room: int = MAX_TEXT_BYTES
    notes: list[str] = field(default_factory=list)  # what could not be read, and why
    named: list[str] = field(default_factory=list)  # the sources of the files that notes name
    is_whole: bool = True  # false if Slack may yet hand over a file that it did not

    def of(self, ts: str) -> list[Input]:
        has_any = any(message == ts for message, _ in self.files)
        return (
            [each for each in self._inputs if each.source.startswith(f"{ts}/")] if has_any else []
        )

    @cached_property
    def _inputs(self) -> list[Input]:
        """All at once, since they share their limits. The latest get room first."""
        if self.job.lane == "quick":
            raise SlowWorkError
        files = list({file.id or file.url: (ts, file) for ts, file in self.files}.values())
        if len(files) > MAX_FILES:
            self.notes.append(f"I read only the last {MAX_FILES} files")
        read: list[Input] = []
        for ts, file in reversed(files[-MAX_FILES:]):
            try:
                read[:0] = [replace(each, source=f"{ts}/{file.id}") for each in self._read(file)]
            except NodefailError as error:
                self.notes.append(str(error))
                self.named.append(f"{ts}/{file.id}")
        return read

    def _read(self, file: File) -> list[Input]:
        try:
            data = download(self.slack, file)
        except SlackUnavailableError as error:
            since = float(self.job.progress.setdefault("file failed at", str(time.time())))
            if error.retry_after or time.time() - since < FILE_PATIENCE_SECONDS:
                raise
            self.is_whole = False
            why = "Slack did not hand it over; mention me to try again"
            raise NodefailError(f"{file.name}: {why}") from error
        # A decoded image can take hundreds of megabytes.
        name = file.name
        inputs = (
            run_in_child(read_inputs, data, name) if is_image(data) else read_inputs(data, name)
        )
        if (size := sum(len(each.text) + 2 for each in inputs)) > self.room:
            raise NodefailError(f"{name}: left out, as the files together are over the limit")
        self.room -= size
        return inputs
