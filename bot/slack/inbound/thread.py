"""Gathers a conversation's events: its messages from Slack, and the rest from the history."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bot.conversation.events import Event, Message
from bot.diagnosis.report import Report
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job, reply_id
from bot.slack.api import Json, SlackRefusedError
from bot.slack.inbound.attached import Attached
from bot.slack.inbound.events import question_in
from bot.slack.inbound.messages import count_tables, is_ours, mentions
from bot.slack.outbound.delivery import tag_of
from bot.slack.requests import Place, Question
from bot.slack.services import Services

COMMAND = "command"  # the source of what was typed after the slash; a message's is its ts
MAX_OVERHEARD = 99  # before each mention
MAX_THREAD_MESSAGES = 1000  # the first, and the latest
MAX_THREADS = 20  # of one case in a direct message, likewise

# By a message's ts, then by the time of what came after it.
_Placed = tuple[tuple[float, float], Event]


@dataclass
class Transcript:
    """As far as whoever is asking may see it."""

    services: Services
    place: Place
    incident: str
    earlier: list[Diagnosis]  # the replies so far
    attached: Attached
    events: list[Event] = field(default_factory=list)
    latest: str = "0"  # the ts after which a click or a check takes its place
    live_account: str | None = None  # whose data it holds
    _messages: dict[str, Json] = field(default_factory=dict)
    _is_readable: bool = True

    @property
    def notes(self) -> list[str]:
        return self.attached.notes

    def fetch(self) -> None:
        place, slack = self.place, self.services.slack
        names = (self.incident, *(d.prompt.thread for d in self.earlier if d.prompt), place.thread)
        threads = [*filter(None, dict.fromkeys(name.partition(":")[2] for name in names))]
        del threads[1 : 1 - MAX_THREADS]
        for ts in threads:
            try:
                # Each page may start with the thread's first message again.
                self._messages |= {m["ts"]: m for m in slack.thread(place.channel, ts)}
            except SlackRefusedError as error:
                if error.code != "thread_not_found" or len(threads) == 1:
                    self._is_readable = False
                if ts == place.thread_ts and not self.earlier:
                    self.notes.append(f"I could not read the messages above ({error.code})")
        self.latest = self._latest()

    def has_reply_above(self, ts: str) -> bool:
        return any(float(reply["ts"]) < float(ts) for reply in self._ours())

    def gather(self, until: str, accounts: frozenset[str], but_for: str = "") -> None:
        """All that happened up to that ts. `but_for` is a message that the caller adds."""
        said = [*self._said(until, but_for)]
        self.earlier = [each for each in self.earlier if each.live_account in (None, *accounts)]
        placed = [*said, *self._kept(until, but_for)]
        self.events = [event for _, event in sorted(placed, key=lambda each: each[0])]

    def add(self, question: Question, is_mention: bool = True) -> None:
        self.events.append(self._message(question, is_mention))

    def as_slack_has_it(self, question: Question) -> Question:
        """One of a mention's two events may lack its files and tables."""
        if not question.may_lack_files or not (message := self._messages.get(question.ts)):
            return question
        whole = question_in(question.place, message)
        tables = {"text": whole.text, "secrets": whole.secrets} if count_tables(message) else {}
        return question.model_copy(update={"files": whole.files or question.files, **tables})

    def _ours(self) -> list[Json]:
        return [m for m in self._messages.values() if is_ours(m, self.services.slack.identity)]

    def _is_for_us(self, message: Json) -> bool:
        me = self.services.slack.identity
        return not is_ours(message, me) and (self.place.is_direct or mentions(message, me))

    def _latest(self) -> str:
        """The last message that the bot has written or answered, short of one that still waits.

        That one's turn reads no further than itself, and must know what was ruled out before it.
        """
        answered = max(["0", *(d.prompt.after for d in self.earlier if d.prompt)], key=float)
        ours = self._ours()
        replied = {*(tag_of(each).get("job_id") for each in ours), *(d.id for d in self.earlier)}
        waiting = (
            float(ts)
            for ts, message in self._messages.items()
            if float(ts) > float(answered) and self._is_for_us(message)
            if reply_id(f"{self.place.channel}:{ts}") not in replied
        )
        end = min(waiting, default=math.inf)
        return max([answered, *(m["ts"] for m in ours if float(m["ts"]) < end)], key=float)

    def _said(self, until: str, but_for: str) -> Iterator[_Placed]:
        me, channel = self.services.slack.identity, self.place.channel
        above = [
            message
            for ts, message in sorted(self._messages.items(), key=lambda each: float(each[0]))
            if float(ts) <= float(until) and ts != but_for
            if not is_ours(message, me) and message.get("subtype") != "tombstone"
        ]
        replies = {d.prompt.after if d.prompt else d.id: d for d in self.earlier if _is_message(d)}

        def reply_to(ts: str) -> Diagnosis | None:
            return replies.get(ts) or replies.get(reply_id(f"{channel}:{ts}"))

        for message in self._within_limits(above, reply_to):
            ts, reply = message["ts"], reply_to(message["ts"])
            place = self.place.model_copy(update={"user": message.get("user", "")})
            is_mention = bool(reply) or self._is_for_us(message)
            event = self._message(question_in(place, message), is_mention)
            yield (float(ts), 0), replace(event, is_answered=bool(reply and _has_told(reply)))

    def _within_limits(
        self, messages: list[Json], reply_to: Callable[[str], Diagnosis | None]
    ) -> list[Json]:
        """Chatter never pushes out what an earlier reply has read."""
        read, since = messages[:1], list[Json]()
        for message in messages[1:]:
            if reply_to(message["ts"]):
                read, since = [*read, *since[-MAX_OVERHEARD:], message], []
            else:
                since.append(message)
        read += since[-MAX_OVERHEARD:]
        if len(since) > MAX_OVERHEARD:
            self.notes.append(f"Of {len(since)} new messages, I read the last {MAX_OVERHEARD}")
        if len(read) > MAX_THREAD_MESSAGES:
            self.notes.append(f"I read the first message and the last {MAX_THREAD_MESSAGES - 1}")
            del read[1 : 1 - MAX_THREAD_MESSAGES]
        return read

    def _kept(self, until: str, but_for: str) -> Iterator[_Placed]:
        for each in self.earlier:
            prompt = each.prompt
            position = float(prompt.after if prompt else 0), each.created_at
            if position[0] > float(until) or (prompt and prompt.after == but_for):
                continue
            if prompt and (event := prompt.click or prompt.check):
                self.live_account = each.live_account if prompt.check else self.live_account
                yield position, event
            elif each.live_account is not None:
                continue
            elif each.report.input == COMMAND:
                text = (prompt and prompt.text) or _quoted(each.report)
                yield position, Message(COMMAND, text, is_answered=_has_told(each))
            elif not self._is_readable and each is self.earlier[0]:
                source = prompt.after if prompt else each.id
                if source not in self._messages:
                    yield position, Message(source, _quoted(each.report))

    def _message(self, question: Question, is_mention: bool) -> Message:
        source = question.ts or COMMAND
        self.attached.files += [(source, file) for file in question.files]
        self.attached.room -= len(question.text) + 2
        return Message(
            source,
            question.text,
            is_mention,
            question.secrets,
            tuple(file.id or file.url for file in question.files),
            partial(self.attached.of, source),
            is_printed=question.is_from_an_app and not is_mention,
        )


def open_transcript(
    services: Services, job: Job, place: Place, incident: str, earlier: Sequence[Diagnosis]
) -> Transcript:
    return Transcript(services, place, incident, [*earlier], Attached(services.slack, job))


def _is_message(reply: Diagnosis) -> bool:
    return not reply.prompt or reply.prompt.is_message


def _has_told(reply: Diagnosis) -> bool:
    """If not, to read its message again may give what the thread has never been told."""
    return bool(reply.report.answers) and (not reply.prompt or reply.prompt.is_whole)


def _quoted(report: Report) -> str:
    """For a question that Slack cannot give back, its thread starts from what was kept."""
    lines = [*(e for finding in report.answers for e in finding.evidence), *report.unexplained]
    lines += [line for omitted in report.omitted for line in omitted.evidence]
    facts = [f"{name}: {value}" for name, value in report.facts.items()]
    return "\n".join([*(line.text for line in lines), *facts])
