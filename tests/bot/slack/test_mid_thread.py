"""A case in mid-thread, through kills, two replicas and a crash of the database."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import pytest

from bot.history.inbox import reply_id
from bot.slack.outbound.delivery import tag_of
from tests.loopback.bot import PATIENCE, RunningBot, wait_for
from tests.loopback.pastes import JOIN, TOML, TOML_ANSWER
from tests.loopback.postgres import OwnPostgres
from tests.loopback.slack import BOT_USER, LoopbackSlack
from tests.loopback.slack_limits import shown, suspects

STATUS = "where are we now?"
DENIALS = {
    "the NAT gateway is fine": "nodes-have-no-route-out",
    "the security groups are fine": "security-group-blocks-api-server",
    "DNS is fine": "vpc-dns-disabled",
}
NAT, GROUPS, DNS = DENIALS


class Case:
    """A thread on a symptom. It notes each turn, and what that turn rules out."""

    def __init__(self, bot):
        self.slack = bot.slack
        self.opening = bot.mention(JOIN)
        self.turns = [(self._id(self.opening), None)]
        bot.settle()

    @property
    def replies(self):
        return self.slack.posts(self.opening["channel"], self.opening["ts"])

    @property
    def ruled_out(self):
        return {rule for _, rule in self.turns if rule}

    def write(self, text, **fields):
        """Slack has the message, and has not yet told the bot."""
        where = {"thread_ts": self.opening["ts"], "user": self.slack.new_id("U")}
        message = self.slack.say(
            self.opening["channel"], f"<@{BOT_USER}> {text}", **where, **fields
        )
        self.turns.append((self._id(message), DENIALS.get(text)))
        return message

    def say(self, bot, text, **fields):
        return bot.event(self.write(text, **fields))

    def press(self, bot):
        """The first "Not this" that is still open, of a cause that no words here deny."""
        reply = next(each for each in self.replies[::-1] if suspects(each))
        spoken_for = {*self.ruled_out, *DENIALS.values()}
        rule = next(each for each in suspects(reply) if each not in spoken_for)
        user = self.slack.new_id("U")
        bot.click(reply, "Not this", user, number=suspects(reply).index(rule))
        self.turns.append((f"<@{user}>", rule))

    def check(self, bot, in_order=True):
        """Each turn has one reply, and none lists what it or a reply above it has ruled out."""
        bot.settle()
        answered = [self._turn_of(reply) for reply in self.replies]
        asked = [turn for turn, _ in self.turns]
        assert sorted(answered) == sorted(asked)
        assert answered == asked or not in_order
        gone = set()
        for turn, reply in zip(answered, self.replies, strict=True):
            gone.add(dict(self.turns)[turn])
            assert not gone & {*suspects(reply)}, shown(reply)

    def go_on(self, bot, in_order=True):
        self.say(bot, STATUS)
        self.check(bot, in_order)
        assert len(suspects(self.replies[-1])) == 3

    @contextmanager
    def stuck_in(self, method):
        """The next such call takes effect and does not return. Gives a way to wait for it."""
        reached, over = threading.Event(), threading.Event()

        def hang():
            reached.set()
            over.wait(PATIENCE)

        self.slack.faults[method, self.opening["channel"]].append(hang)
        try:
            yield lambda: wait_for(reached.is_set, method)
        finally:
            over.set()

    def _id(self, message):
        return reply_id(f"{message['channel']}:{message['ts']}")

    def _turn_of(self, reply):
        first = shown(reply).split()[0]
        return first if first.startswith("<@") else tag_of(reply)["job_id"]


def narrowed(bot, other=None):
    case = Case(bot)
    case.say(other or bot, NAT)
    bot.settle()
    case.press(bot)
    case.check(bot)
    return case


@pytest.fixture(scope="module")
def replicas(tmp_path_factory):
    with closing(LoopbackSlack()) as slack, OwnPostgres() as postgres, ExitStack() as stack:
        settings = {"NODEFAIL_DATABASE_URL": postgres.url, "NODEFAIL_LEASE_SECONDS": "5"}
        bots = [RunningBot(slack, tmp_path_factory.mktemp("home"), **settings) for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            yield *pool.map(stack.enter_context, bots), postgres


def test_a_kill_before_during_or_after_a_turn_loses_and_repeats_nothing(slack, home):
    with RunningBot(slack, home, NODEFAIL_LEASE_SECONDS="3") as bot:
        before, reading, posting, pressing, after = cases = [narrowed(bot) for _ in range(5)]
        after.say(bot, GROUPS)
        bot.settle()
        with (
            reading.stuck_in("conversations.replies") as is_reading,
            posting.stuck_in("chat.postMessage") as has_posted,
            pressing.stuck_in("chat.postMessage") as has_posted_for_a_click,
        ):
            sent = [reading.say(bot, GROUPS), posting.say(bot, GROUPS)]
            pressing.press(bot)
            is_reading(), has_posted(), has_posted_for_a_click()
            for case in (reading, posting, pressing):  # these queue up behind the stuck turn
                case.press(bot)
                case.say(bot, DNS)
            bot.kill()
        sent.append(before.write(GROUPS))

        bot.start()
        for message in sent:  # Slack's own retries
            bot.event(message)
        for case in cases:
            case.go_on(bot)


def test_turns_wait_for_a_file_that_came_before_them(bot):
    case, gate = narrowed(bot), threading.Event()
    file = bot.slack.upload("apply.log", JOIN.encode(), gate)
    case.say(bot, "", files=[file])
    wait_for(lambda: any(file["id"] in call.get("path", "") for _, call in bot.slack.calls))
    case.press(bot)
    case.say(bot, DNS)
    elsewhere = bot.mention(TOML)
    wait_for(lambda: bot.slack.posts(elsewhere["channel"], elsewhere["ts"]))
    gate.set()
    case.go_on(bot)


def test_a_message_that_slack_delivers_late_brings_back_nothing_ruled_out_since(bot):
    case = Case(bot)
    late = case.write(NAT)
    case.say(bot, GROUPS)
    bot.settle()
    bot.event(late)
    case.check(bot, in_order=False)
    assert DENIALS[NAT] not in suspects(case.replies[1])
    case.go_on(bot, in_order=False)


def test_a_late_question_is_answered_if_the_case_is_as_it_was(bot):
    case = narrowed(bot)
    late = case.write("why?")
    case.say(bot, STATUS)
    bot.settle()
    assert "no kubelet registered" in shown(bot.replies(bot.event(late))[-1])


def test_replicas_take_alternate_turns(replicas):
    first, second, _ = replicas
    case = narrowed(first, second)
    case.say(second, GROUPS)
    case.press(first)
    case.say(second, DNS)
    case.go_on(first)


def test_replicas_take_simultaneous_turns(replicas):
    *bots, _ = replicas
    for case in [Case(bots[0]) for _ in range(5)]:
        messages = [case.write(text) for text in DENIALS]
        with ThreadPoolExecutor(7) as pool:
            sent = [pool.submit(bot.event, each) for each in messages for bot in bots]
            case.press(bots[1])
        assert not any(delivery.exception() for delivery in sent)
        bots[0].settle()
        case.go_on(bots[0], in_order=False)


def test_a_case_goes_on_through_a_crash_of_the_database(replicas):
    first, second, postgres = replicas
    posting, refused, held, pasted = cases = [narrowed(first, second) for _ in range(4)]

    def deliver(message, retry):
        body = json.dumps(first.envelope({**message, "type": "app_mention"}))
        return first.post(body, retry=retry).is_success

    with posting.stuck_in("chat.postMessage") as has_posted:
        posting.say(first, GROUPS)
        has_posted()
        posting.press(second)
        postgres.crash()
    try:
        retried = refused.write(GROUPS)
        assert not deliver(retried, retry=0)
        assert deliver(held.write(GROUPS), retry=3) and deliver(pasted.write(TOML), retry=3)
        wait_for(lambda: len(held.replies) == len(pasted.replies) == 4)
        assert "Likeliest" not in shown(held.replies[-1])
        assert TOML_ANSWER in shown(pasted.replies[-1])
    finally:
        postgres.start()
    wait_for(lambda: first.status("/readyz") == second.status("/readyz") == 200)
    wait_for(lambda: suspects(held.replies[-1]) and "That fixed it" in shown(pasted.replies[-1]))
    second.event(retried)
    for case in cases[:-1]:
        case.go_on(second)
    pasted.check(second)


def test_the_survivor_goes_on_with_the_turns_of_a_killed_replica(replicas):
    first, second, _ = replicas
    reading, posting = cases = [narrowed(first, second) for _ in range(2)]
    second.kill()  # so that the other one takes these turns
    with (
        reading.stuck_in("conversations.replies") as is_reading,
        posting.stuck_in("chat.postMessage") as has_posted,
    ):
        for case in cases:
            case.say(first, GROUPS)
        is_reading(), has_posted()
        first.kill()
    try:
        second.start()
        for case in cases:
            case.press(second)
            case.say(second, DNS)
            case.go_on(second)
    finally:
        first.start()
