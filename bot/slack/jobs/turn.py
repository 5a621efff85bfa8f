"""What every turn of a conversation does, be it a message, a click or a live check."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.child_process import run_in_child
from bot.conversation.checking import cluster_named, last_check
from bot.conversation.converse import converse
from bot.conversation.events import Checked, Message
from bot.conversation.reply import Reply
from bot.conversation.thread import Thread
from bot.diagnosis.follow_up import follow_up
from bot.diagnosis.live.plan import checked_target
from bot.diagnosis.report import Report
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job
from bot.history.prompt import Prompt
from bot.home import open_catalogue
from bot.inputs.documents import Input
from bot.slack.inbound.thread import COMMAND, Transcript
from bot.slack.jobs.memory import recall, recollect
from bot.slack.outbound import markup, render
from bot.slack.requests import CheckOrder, Place
from bot.slack.services import Services, SlowWorkError
from checks.model.target import Target
from kb.format.rule import Rule

QUICK_CHARS = 100_000
IN_PROCESS_CHARS = 1_000_000


@dataclass(frozen=True)
class Turn:
    services: Services
    transcript: Transcript
    thread: Thread
    reply: Reply
    rules: str  # the fingerprint of those that it was taken with

    def diagnosis(self, diagnosis_id: str, at: float, prompt: Prompt) -> Diagnosis:
        transcript, report = self.transcript, self.reply.report
        sources = (*(report.sources or ()), *transcript.attached.named)
        name = COMMAND if transcript.events[-1].source == COMMAND else "message"
        return Diagnosis(
            id=diagnosis_id,
            created_at=at,
            incident=transcript.incident,
            channel=transcript.place.channel,
            private=self.services.channels.get(transcript.place.channel).private,
            report=replace(report, input=name, sources=sources),
            live_account=transcript.live_account,
            prompt=replace(prompt, is_whole=transcript.attached.is_whole),
            is_counted=self._is_counted(),
        )

    def _is_counted(self) -> bool:
        """Whether the thread may be said to have ended on this reply."""
        reply, transcript = self.reply, self.transcript
        source, user = transcript.events[-1].source, transcript.place.user
        # A verdict changes what other channels are told, which is not for a guest to do.
        is_verdict = any(ruling.source == source for ruling in self.thread.rulings)
        if is_verdict and transcript.earlier and self.services.people.why_not_a_member(user):
            return False
        # To repeat the last reply would make a guest's verdict count, or outdate a live check.
        last = [_outcome(each.report) for each in transcript.earlier[-1:]]
        is_repeat = last == [_outcome(reply.report)] and not (reply.is_news or reply.closes)
        return bool(reply.sections) and not is_repeat

    def message(self, diagnosis: Diagnosis, notes: Sequence[str] = ()) -> markup.Post:
        services, reply, place = self.services, self.reply, self.transcript.place
        events, earlier = self.transcript.events, self.transcript.earlier
        is_check = isinstance(events[-1], Checked)
        is_first = all(each.rule != diagnosis.rule for each in earlier)
        memory = ""
        if reply.asks_history:
            memory = recollect(services, diagnosis, place)
        elif reply.is_news and (is_first or is_check):
            memory = recall(services, diagnosis, place)
        offers_check = (reply.is_news or is_check) and services.audience.accounts(place)
        order = CheckOrder(diagnosis=diagnosis.id, target=self._target()) if offers_check else None
        can_teach = reply.offers_teaching and services.people.is_surely_a_member(place.user)
        notes = [*dict.fromkeys([*notes, *self.transcript.notes])]
        return render.reply(reply, diagnosis.id, memory, notes, order, can_teach)

    def _target(self) -> Target | None:
        events = self.transcript.events
        if checked := last_check(events):
            return checked_target(checked)
        return cluster_named(events, self.reply, self.services.knowledge.edition.catalogue)

    def delivered(self, diagnosis: Diagnosis, place: Place) -> None:
        """`place` is where the reply stands: a command has a thread only now."""
        services, transcript = self.services, self.transcript
        is_threaded = bool(place.thread) and not transcript.earlier
        incident = place.thread if is_threaded else diagnosis.incident
        first = incident.partition(":")[2] or place.thread_ts
        url = services.slack.permalink(place.channel, first) if first else ""
        services.history.mark_delivered(diagnosis.id, incident, url, place.thread)
        # What has heard a live check is for some eyes only, so it is made again each time.
        if transcript.live_account is None and transcript.attached.is_whole:
            services.threads.save(incident, self.rules, self.thread)


def take_turn(services: Services, job: Job, transcript: Transcript) -> Turn:
    knowledge = services.knowledge
    if job.lane != "quick":
        knowledge.catch_up()
    else:
        text = " ".join(each.text for each in transcript.events if isinstance(each, Message))
        if len(text) > QUICK_CHARS or not knowledge.is_current_for(text):
            raise SlowWorkError
    edition = knowledge.edition

    def read(earlier: Report, inputs: Sequence[Input]) -> Report:
        if sum(len(each.text) for each in inputs) > IN_PROCESS_CHARS:
            with services.reading_large_text:
                return run_in_child(_follow_up_afresh, earlier, inputs, edition.taught)
        return follow_up(earlier, inputs, edition.catalogue)

    is_cached = bool(transcript.earlier)
    stored = services.threads.get(transcript.incident, edition.fingerprint) if is_cached else None
    thread, reply = converse(stored, transcript.events, edition.catalogue, read)
    return Turn(services, transcript, thread, reply, edition.fingerprint)


def _outcome(report: Report) -> tuple[list[str], str]:
    return [each.rule for each in report.answers[:1]], report.facts.get("cluster", "")


def _follow_up_afresh(earlier: Report, inputs: Sequence[Input], taught: Sequence[Rule]) -> Report:
    return follow_up(earlier, inputs, open_catalogue(taught))
