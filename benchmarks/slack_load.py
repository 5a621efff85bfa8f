"""`nodefail serve` on a mix of threads, against the loopback Slack: steadily and in bursts."""

import os
import statistics
import tempfile
import time
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import islice, repeat
from pathlib import Path

from benchmarks.inputs.logs import ci_log
from benchmarks.inputs.slack_threads import threads
from bot.home import open_catalogue
from tests.loopback.bot import RunningBot, wait_for
from tests.loopback.slack import LoopbackSlack
from tests.loopback.slack_limits import suspects

RATE, STEADY_THREADS = 10, 80
BURSTS, BURST_THREADS = 3, 200
LARGE_FILE_BYTES = 45_000_000
OPEN_THREADS = 15  # that take their turns in rotation


class TimedSlack(LoopbackSlack):
    def __init__(self):
        super().__init__()
        self.answered_at = defaultdict(list)  # by channel

    def api(self, method, arguments, token):
        if method == "chat.postMessage":
            self.answered_at[arguments["channel"]].append(time.monotonic())
        return super().api(method, arguments, token)


class Thread:
    """In a channel of its own. Replies keep their order, so the nth is that of the nth turn."""

    def __init__(self, bot, turns):
        self.bot, self.turns, self.channel = bot, turns, bot.slack.channel()
        self.files = {t: [bot.slack.upload("ci.log", t.file)] for t in turns if t.file_size}
        self.opening, self.asked_at = None, []

    def take(self, turn):
        bot = self.bot
        replies = bot.slack.posts(self.channel, self.opening["ts"]) if self.opening else []
        self.asked_at.append(time.monotonic())
        if turn.kind == "click" and replies and suspects(replies[-1]):
            bot.click(replies[-1], "Not this", bot.slack.new_id("U"))
        else:
            files = self.files.get(turn)
            message = bot.mention(turn.text, self.channel, self.opening, files=files)
            self.opening = self.opening or message

    @property
    def answered_at(self):
        return self.bot.slack.answered_at[self.channel]


def main():
    mix = threads(open_catalogue())
    with (
        tempfile.TemporaryDirectory() as home,
        closing(TimedSlack()) as slack,
        RunningBot(slack, Path(home)) as bot,
    ):
        steady([Thread(bot, turns) for turns in islice(mix, STEADY_THREADS)])
        for _ in range(BURSTS):
            burst([Thread(bot, turns) for turns in islice(mix, BURST_THREADS)])
        large_files(bot)


def steady(group):
    bot, turns = group[0].bot, [*in_rotation(group)]
    start, used = time.monotonic(), cpu_seconds(bot)
    for number, (thread, turn) in enumerate(turns):
        time.sleep(max(start + number / RATE - time.monotonic(), 0))
        thread.take(turn)
    bot.settle()
    waits = defaultdict(list)
    for thread in group:
        for turn, asked, answered in zip(
            thread.turns, thread.asked_at, thread.answered_at, strict=True
        ):
            waits[turn.kind].append(1000 * (answered - asked))
    cuts = statistics.quantiles([wait for each in waits.values() for wait in each], n=20)
    print(f"{RATE} a second: median {cuts[9]:.0f} ms, 95% within {cuts[18]:.0f} ms")
    for kind, each in sorted(waits.items()):
        print(f"  {len(each)} of {kind}: median {statistics.median(each):.0f} ms")
    print(f"  {1000 * (cpu_seconds(bot) - used) / len(turns):.0f} ms of CPU a reply")


def burst(group):
    bot, start = group[0].bot, time.monotonic()
    with ThreadPoolExecutor(16) as people:
        list(people.map(lambda thread: [*map(thread.take, thread.turns)], group))
    bot.settle()
    once = sum(len(thread.answered_at) == len(thread.turns) for thread in group)
    print(
        f"burst: {sum(len(thread.turns) for thread in group)} turns in "
        f"{time.monotonic() - start:.0f} s, each answered once in {once} of {len(group)} threads; "
        f"then {megabytes(bot, 'VmRSS')} MB"
    )


def large_files(bot):
    log = ci_log(LARGE_FILE_BYTES).encode()
    for message in [bot.mention(files=[bot.slack.upload("ci.log", log)]) for _ in range(4)]:
        wait_for(partial(bot.slack.posts, message["channel"], message["ts"]))
    print(
        f"four files of {len(log) / 1e6:.0f} MB at once: the server peaks at "
        f"{megabytes(bot, 'VmHWM')} MB, beside one child; then {megabytes(bot, 'VmRSS')} MB"
    )


def in_rotation(group):
    """As one thread ends, the next opens."""
    waiting = (zip(repeat(thread), thread.turns) for thread in group)
    opened = deque(islice(waiting, OPEN_THREADS))
    while opened:
        turns = opened.popleft()
        if turn := next(turns, None):
            yield turn
            opened.append(turns)
        else:
            opened.extendleft(islice(waiting, 1))


def cpu_seconds(bot):
    """With that of its children that have ended."""
    ticks = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def megabytes(bot, field):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) // 1024
